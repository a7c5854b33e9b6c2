import { writtenInstructions } from '../body/registers.js'
import { findWarnings } from '../body/warnings.js'
import type { Problem } from '../common/errors.js'
import { encodingOf, type Kernel } from '../kernel/code-object.js'
import { floatModeBits } from '../kernel/kernel-spec.js'
import type { Case } from '../model/case.js'
import type { MeasuredOutcome } from '../model/outcome.js'
import { inputRegisters } from '../model/registers.js'
import { addMark, type Capture, emptyResults, placeResults, type Results } from '../model/results.js'
import { tableOf } from '../model/rows.js'
import { sliceTable, type Table } from '../model/table.js'
import type { Target } from '../model/target.js'
import { partition, roundUp } from '../model/workgroups.js'
import type { PreparedKernel } from './builder.js'
import type { Piece, TimedResults } from './worker/executor.js'

/** A case whose kernel is built. */
export interface ReadyCase {
  testCase: Case
  built: PreparedKernel
  timeoutMs: number
  /** Hears each dispatch's own time. */
  onDispatch?: (milliseconds: number) => void
}

export type RunPiece = (piece: Piece, rows: Table) => Promise<TimedResults>

const MOST_LANES = 65536
const MOST_BYTES = 16 << 20
const BRIEF_BYTES = 256 << 10

/** A dispatch is kept about this short, so that a slow body freezes no desktop and trips no watchdog. */
const DISPATCH_MS = 100

/** How many workgroups of a kernel fit in that time. A kernel's first dispatch is of one. */
const paces = new WeakMap<Kernel, number>()

/** A sweep's cases mostly cut the same rows alike, and the worker is not sent again a table that it holds. */
let latestCut: { words: WeakRef<Uint32Array>; firstRow: number; rows: WeakRef<Table> } | undefined

/** The rows to send for a piece. A short table goes whole, so that it goes only once however it is cut. */
function rowsToSend(inputs: Table, firstRow: number, count: number): Table {
  if (inputs.count <= MOST_LANES) return inputs
  const known = latestCut?.words.deref() === inputs.words && latestCut.firstRow === firstRow && latestCut.rows.deref()
  if (known && known.count === count) return known
  const rows = sliceTable(inputs, firstRow, count)
  latestCut = { words: new WeakRef(inputs.words), firstRow, rows: new WeakRef(rows) }
  return rows
}

async function runRows(
  { testCase, built: { object, kernel }, timeoutMs, onDispatch }: ReadyCase,
  inputs: Table,
  run: RunPiece,
): Promise<Results> {
  const { waveSize, modes, memory, outputWords, capture } = testCase
  const { capacity, rowsPerWorkgroup, stride } = kernel.layout
  const settings = { kernel: object.kernels.indexOf(kernel), modes, memory, timeoutMs, capture }
  let results: Results | undefined
  const captured: Capture[][] = []

  for (let firstRow = 0; firstRow < inputs.count;) {
    const left = roundUp(inputs.count - firstRow, rowsPerWorkgroup === 1 ? 1 : waveSize)
    const lanes = Math.min(capacity, roundUp(left, waveSize))
    const room = [paces.get(kernel) ?? 1, MOST_LANES / lanes, MOST_BYTES / stride, left / rowsPerWorkgroup]
    const workgroups = Math.max(1, Math.floor(Math.min(...room)))
    const count = Math.min(workgroups * rowsPerWorkgroup, inputs.count - firstRow)
    const part = await run(
      { workgroups, lanes, firstRow, rowCount: count, ...settings },
      rowsToSend(inputs, firstRow, count),
    )
    paces.set(kernel, (workgroups * Math.min(DISPATCH_MS, timeoutMs / 10)) / part.milliseconds)
    onDispatch?.(part.milliseconds)
    if (count === inputs.count) return part.results
    placeResults((results ??= emptyResults(inputs.count, outputWords)), part.results, firstRow)
    captured.push(part.results.captured ?? [])
    firstRow += count
  }
  results ??= emptyResults(0, outputWords)
  if (capture?.length)
    results.captured = capture.flatMap((name) => captured.flat().filter(({ space }) => space === name))
  return results
}

function markUnstable(first: Results, again: Results): void {
  const [words, others] = [first.outputs.words, again.outputs.words]
  for (let at = 0; at < words.length; at++) if (others[at] !== words[at]) addMark(first, at, 'unstable')
  again.captured?.forEach(({ contents }, at) => markUnstable((first.captured as Capture[])[at].contents, contents))
}

/** The template gives MODE only its float modes, and a row that asks for more must not seem to have had it. */
function ignoredModeBits({ inputColumns, location }: Case, { count, width, words }: Table, target: Target): Problem[] {
  const word = inputRegisters(inputColumns).indexOf('mode')
  const taken = floatModeBits(target)
  for (let row = 0; word >= 0 && row < count; row++) {
    if ((words[row * width + word] & ~taken) === 0) continue
    const message = `row ${row + 1} has bits of mode that are ignored: on ${target.name} only 0x${taken.toString(16)} are set`
    return [{ ...location, message }]
  }
  return []
}

/** Whether the case is one small dispatch, which can be queued behind others. */
export function isBrief({ rows, repeat }: Case, { kernel: { layout } }: PreparedKernel): boolean {
  return repeat === 1 && rows.count <= layout.rowsPerWorkgroup && layout.stride <= BRIEF_BYTES
}

/** Runs all of a case's rows, as often as it asks. The results are the first time's. */
export async function measureInPieces(ready: ReadyCase, target: Target, run: RunPiece): Promise<MeasuredOutcome> {
  const { testCase, built } = ready
  const { object, kernel, insertedWaits } = built
  const inputs = tableOf(testCase.rows)
  const warningsOf = (): Problem[] =>
    built.warnings.concat(
      findWarnings(testCase, built.listing ?? writtenInstructions(testCase.body)),
      ignoredModeBits(testCase, inputs, target),
    )
  // The body is read once the call has left, while the worker runs it.
  const [results, warnings] = await Promise.all([runRows(ready, inputs, run), Promise.resolve().then(warningsOf)])
  for (let time = 1; time < testCase.repeat; time++) markUnstable(results, await runRows(ready, inputs, run))
  const { rowsPerWorkgroup } = kernel.layout
  const usual = partition(inputs.count, testCase.waveSize, testCase).rowsPerWorkgroup
  const workgroupRows = rowsPerWorkgroup === usual ? undefined : rowsPerWorkgroup
  const encoding = encodingOf(object, kernel)
  return { status: 'measured', inputs, results, encoding, insertedWaits, workgroupRows, warnings }
}
