import type { BuiltKernel } from '../kernel/build.js'
import { encodingOf, type Kernel } from '../kernel/code-object.js'
import { partition, slotLayout } from '../kernel/layout.js'
import { findTraps, writtenInstructions } from '../kernel/traps.js'
import type { Case, Table } from '../probe/case.js'
import type { Measured } from './outcome.js'
import type { Piece, PieceResult } from './worker/executor.js'

export type RunPiece = (piece: Piece) => Promise<PieceResult>

const MOST_WORKGROUPS = 64
const MOST_BYTES = 16 << 20
const BRIEF_EXTRA_BYTES = 64 << 10

/** A dispatch is kept about this short, so that a slow body freezes no desktop and trips no watchdog. */
const DISPATCH_MS = 100

/** How many workgroups of a kernel fit in that time. A kernel's first dispatch is of one. */
const paces = new WeakMap<Kernel, number>()

async function runRows(
  testCase: Case,
  { object, kernel }: BuiltKernel,
  inputs: Table,
  timeoutMs: number,
  run: RunPiece,
): Promise<Pick<Measured, 'outputs' | 'approximate'>> {
  const { rowCount, waveSize, modes, memory, extra, outputWords } = testCase
  const { paddedRows, capacity } = partition(rowCount, waveSize)
  const layout = slotLayout(testCase)
  const outputs = { count: rowCount, width: outputWords, words: new Uint32Array(rowCount * outputWords) }
  let approximate: Uint16Array | undefined

  for (let firstRow = 0; firstRow < paddedRows;) {
    const lanes = Math.min(capacity, paddedRows - firstRow)
    const room = [paces.get(kernel) ?? 1, MOST_WORKGROUPS, MOST_BYTES / layout.stride, (paddedRows - firstRow) / lanes]
    const workgroups = Math.max(1, Math.floor(Math.min(...room)))
    const count = Math.min(workgroups * lanes, rowCount - firstRow)
    const { width } = inputs
    const rows = { count, width, words: inputs.words.subarray(firstRow * width, (firstRow + count) * width) }
    const launch = { kernel, layout, workgroups, lanes, memory, timeoutMs }
    const result = await run({ object, launch, waveSize, modes, firstRow, rows, extra, outputWords })
    paces.set(kernel, (workgroups * Math.min(DISPATCH_MS, timeoutMs / 10)) / result.milliseconds)
    outputs.words.set(result.outputs, firstRow * outputWords)
    if (result.approximate?.some(Boolean)) (approximate ??= new Uint16Array(rowCount)).set(result.approximate, firstRow)
    firstRow += workgroups * lanes
  }
  return { outputs, approximate }
}

/** Whether the case is one small dispatch, which can be queued behind others. */
export function isBrief({ rowCount, waveSize, repeat, extra }: Case): boolean {
  return repeat === 1 && partition(rowCount, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES
}

/** Runs all of a case's rows, as often as it asks. The results are the first time's. */
export async function measureCase(
  testCase: Case,
  built: BuiltKernel,
  timeoutMs: number,
  run: RunPiece,
): Promise<Measured> {
  const { object, kernel } = built
  const warnings = [...built.warnings, ...findTraps(testCase, writtenInstructions(testCase.body))]
  const inputs = testCase.rows()
  const first = await runRows(testCase, built, inputs, timeoutMs, run)
  const { count, width, words } = first.outputs
  let unstable: Uint16Array | undefined
  for (let time = 1; time < testCase.repeat; time++) {
    const again = (await runRows(testCase, built, inputs, timeoutMs, run)).outputs.words
    for (let at = 0; at < words.length; at++) {
      if (again[at] !== words[at]) (unstable ??= new Uint16Array(count))[Math.floor(at / width)] |= 1 << (at % width)
    }
  }
  return { status: 'measured', inputs, ...first, encoding: encodingOf(object, kernel), unstable, warnings }
}
