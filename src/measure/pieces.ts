import { findWarnings, writtenInstructions } from '../body/warnings.js'
import type { BuiltKernel } from '../kernel/build.js'
import { encodingOf, type Kernel } from '../kernel/code-object.js'
import { partition, slotLayout } from '../kernel/layout.js'
import type { Case } from '../model/case.js'
import type { MeasuredOutcome } from '../model/outcome.js'
import { addMark, emptyResults, placeResults, type Results } from '../model/results.js'
import { tableOf } from '../model/rows.js'
import type { Table } from '../model/table.js'
import type { Piece, TimedResults } from './worker/executor.js'

export type RunPiece = (piece: Piece, rows: Table) => Promise<TimedResults>

const MOST_WORKGROUPS = 64
const MOST_BYTES = 16 << 20
const BRIEF_EXTRA_BYTES = 64 << 10

/** A dispatch is kept about this short, so that a slow body freezes no desktop and trips no watchdog. */
const DISPATCH_MS = 100

/** How many workgroups of a kernel fit in that time. A kernel's first dispatch is of one. */
const paces = new WeakMap<Kernel, number>()

/** A sweep's cases mostly cut the same rows alike, and the worker is not sent again a table that it holds. */
let latestCut: { words: WeakRef<Uint32Array>; firstRow: number; rows: WeakRef<Table> } | undefined

function cut(inputs: Table, firstRow: number, count: number): Table {
  if (count === inputs.count) return inputs
  const { width, words } = inputs
  const known = latestCut?.words.deref() === words && latestCut.firstRow === firstRow && latestCut.rows.deref()
  if (known && known.count === count) return known
  const rows = { count, width, words: words.subarray(firstRow * width, (firstRow + count) * width) }
  latestCut = { words: new WeakRef(words), firstRow, rows: new WeakRef(rows) }
  return rows
}

async function runRows(
  testCase: Case,
  { kernel }: BuiltKernel,
  inputs: Table,
  timeoutMs: number,
  run: RunPiece,
): Promise<Results> {
  const rowCount = inputs.count
  const { waveSize, modes, memory, outputWords } = testCase
  const { paddedRows, capacity } = partition(rowCount, waveSize)
  const layout = slotLayout(testCase)
  const results = emptyResults(rowCount, outputWords)

  for (let firstRow = 0; firstRow < paddedRows;) {
    const lanes = Math.min(capacity, paddedRows - firstRow)
    const room = [paces.get(kernel) ?? 1, MOST_WORKGROUPS, MOST_BYTES / layout.stride, (paddedRows - firstRow) / lanes]
    const workgroups = Math.max(1, Math.floor(Math.min(...room)))
    const count = Math.min(workgroups * lanes, rowCount - firstRow)
    const launch = { kernel, layout, workgroups, lanes, memory, timeoutMs }
    const result = await run({ launch, modes, firstRow, count, outputWords }, cut(inputs, firstRow, count))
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
export async function measureInPieces(
  testCase: Case,
  built: BuiltKernel,
  timeoutMs: number,
  run: RunPiece,
): Promise<MeasuredOutcome> {
  const { object, kernel } = built
  const warnings = [...built.warnings, ...findWarnings(testCase, writtenInstructions(testCase.body))]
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
