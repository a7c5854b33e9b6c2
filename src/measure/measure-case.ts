import { findTraps, writtenInstructions } from '../body/warnings.js'
import type { BuiltKernel } from '../kernel/build.js'
import { encodingOf, type Kernel } from '../kernel/code-object.js'
import { partition, slotLayout } from '../kernel/layout.js'
import type { Case } from '../model/case.js'
import type { MeasuredOutcome } from '../model/outcome.js'
import { addMark, emptyResults, placeResults, type Results } from '../model/results.js'
import { tableOf } from '../model/rows.js'
import type { Table } from '../model/table.js'
import type { Piece, TimedResults } from './worker/executor.js'

export type RunPiece = (piece: Piece) => Promise<TimedResults>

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
): Promise<Results> {
  const rowCount = inputs.count
  const { waveSize, modes, memory, extra, outputWords } = testCase
  const { paddedRows, capacity } = partition(rowCount, waveSize)
  const layout = slotLayout(testCase)
  const results = emptyResults(rowCount, outputWords)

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
    placeResults(results, result.results, firstRow)
    firstRow += workgroups * lanes
  }
  return results
}

/** Whether the case is one small dispatch, which can be queued behind others. */
export function isBrief({ rows, waveSize, repeat, extra }: Case): boolean {
  return repeat === 1 && partition(rows.count, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES
}

/** Runs all of a case's rows, as often as it asks. The results are the first time's. */
export async function measureCase(
  testCase: Case,
  built: BuiltKernel,
  timeoutMs: number,
  run: RunPiece,
): Promise<MeasuredOutcome> {
  const { object, kernel } = built
  const warnings = [...built.warnings, ...findTraps(testCase, writtenInstructions(testCase.body))]
  const inputs = tableOf(testCase.rows)
  const results = await runRows(testCase, built, inputs, timeoutMs, run)
  const { words } = results.outputs
  for (let time = 1; time < testCase.repeat; time++) {
    const again = (await runRows(testCase, built, inputs, timeoutMs, run)).outputs.words
    for (let at = 0; at < words.length; at++) {
      if (again[at] !== words[at]) addMark(results, at, 'unstable')
    }
  }
  return { status: 'measured', inputs, results, encoding: encodingOf(object, kernel), warnings }
}
