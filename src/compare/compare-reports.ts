import { isLaneIndependent } from '../body/reading.js'
import { LIMITS } from '../model/limits.js'
import { countMarks, MARK_NAMES, type MarkCounts } from '../model/results.js'
import { isSameTable } from '../model/table.js'
import type { Report } from '../report/report.js'
import { canExplain, type Change, definitionChanges, relationOf, setupChanges } from './changes.js'
import { align, Examiner, type Rereading, SheetComparer, type SheetComparison } from './compare-sheets.js'
import { sumTallies, type Tally, type Tolerance } from './differences.js'
import { type Excerpt, fingerprintOf } from './excerpt.js'
import { DIGESTS, domainOf, furtherSheets, isMemory, isWritten, ROWS, rowsSheet, type Sheet } from './sheets.js'
import { allInputColumns, inputColumnsOf } from './view-columns.js'

/**
 * Why results differ: the question changed; or else the same device answers otherwise, another device does, or a model
 * does, be it our emulator or the user's.
 */
export type Reason = 'definition' | 'drift' | 'device' | 'model'

/** The tally is of the rows' outputs and of captured memory. */
export interface ReportComparison extends Tally {
  /** Absent when the results are the same, even if the definition was edited. */
  reason?: Reason
  edits: Change[]
  setupChanges: Change[]
  /** Each side's body, where there is something to tell. Of a family, as it was written. */
  bodies?: [string, string]
  registers: { compared: number; added: string[]; removed: string[] }
  /** Rows came, went or moved, and the body's results may depend on that. */
  positionMatters: boolean
  inexact: MarkCounts
  /** The rows, and then whatever else both sides have. */
  sheets: SheetComparison[]
  /** Results that only the later side has. */
  additions: { what: 'rows' | 'outputs' | 'memory'; excerpt: Excerpt }[]
  /** Of both sides' words; empty when they are the same. */
  fingerprint: string
}

/** A report that can be read any number of times. */
export interface ReportSource {
  blocks(): AsyncIterable<Report> | Iterable<Report>
  whole(): Promise<Report> | Report
}

export function heldReport(report: Report): ReportSource {
  return { blocks: () => [report], whole: () => report }
}

interface Options {
  examiner?: Examiner
  /** One for each output column. */
  tolerances?: Tolerance[]
}

/** The two reports' first blocks come with it, for their fields. */
export interface SourceComparison {
  result: ReportComparison
  after: Report
  before: Report
}

/**
 * Holds one block of each report's outputs at a time, as long as both have the same rows. Otherwise it reads both
 * whole. `check` sees the reports, or their first blocks, before they are compared.
 */
export async function compareSources(
  sources: [before: ReportSource, after: ReportSource],
  options: Options & { check?: (before: Report, after: Report) => void },
): Promise<SourceComparison> {
  const { examiner = new Examiner(), tolerances, check } = options
  const whole = (before: Report, after: Report): SourceComparison => {
    check?.(before, after)
    return { before, after, result: compareReports(before, after, { examiner, tolerances }, sources) }
  }
  let first: [Report, Report] | undefined
  let rows: RowsComparer | undefined
  for await (const pair of inStep(sources)) {
    if (!pair || (first && !(lineUp(...first) && lineUp(...pair))))
      return whole(await sources[0].whole(), await sources[1].whole())
    if (first && !rows) check?.(...first)
    if (first) (rows ??= new RowsComparer(first, examiner, tolerances)).add(...pair)
    first ??= pair
  }
  const [before, after] = first as [Report, Report]
  if (!rows) return whole(before, after)
  const sheet = rows.finish(rereadingBlocks(sources))
  return { before, after, result: conclude(before, after, sheet, [], examiner, sources) }
}

/** Gives undefined if one ends before the other. */
async function* inStep(sources: ReportSource[]): AsyncGenerator<[Report, Report] | undefined> {
  const [a, b] = sources.map(async function* (source) {
    yield* source.blocks()
  })
  try {
    for (;;) {
      const [before, after] = [await a.next(), await b.next()]
      if (before.done && after.done) return
      yield before.done || after.done ? undefined : [before.value, after.value]
    }
  } finally {
    await Promise.all([a.return(), b.return()])
  }
}

function lineUp(before: Report, after: Report): boolean {
  return String(before.outputRegisters) === String(after.outputRegisters) && isSameTable(before.inputs, after.inputs)
}

/** For reports in blocks. It keeps the inputs, which conditions are checked against. */
class RowsComparer {
  private readonly comparer: SheetComparer
  private readonly head: Report
  private readonly words: Uint32Array
  private readonly names: string[] = []
  private count = 0

  constructor(first: [Report, Report], examiner: Examiner, tolerances?: Tolerance[]) {
    this.head = first[1]
    // A word that is zero all through one block may be in use in the next.
    const frame = { ...rowsSheet(this.head), inputColumns: allInputColumns(this.head) }
    this.comparer = new SheetComparer(frame, examiner, tolerances)
    // Pages that stay untouched cost nothing.
    this.words = new Uint32Array(LIMITS.rowsPerCase * this.head.inputs.width)
    this.add(...first)
  }

  add(before: Report, after: Report): void {
    this.comparer.add(before, after)
    this.words.set(after.inputs.words, this.count * after.inputs.width)
    for (const name of after.rowNames ?? []) this.names.push(name)
    this.count += after.inputs.count
  }

  finish(reread: Rereading): SheetComparison {
    const { count, head, comparer } = this
    const { width } = head.inputs
    const inputs = { count, width, words: this.words.subarray(0, count * width) }
    const names = head.rowNames && this.names
    const frame = { ...rowsSheet(head), inputs, names, inputColumns: inputColumnsOf({ ...head, inputs }) }
    return comparer.finish(frame, { compared: count, added: 0, removed: 0, moved: 0 }, reread)
  }
}

function rereadingBlocks(sources: ReportSource[]): Rereading {
  return async function* () {
    let first = 0
    for await (const pair of inStep(sources)) {
      if (!pair) return
      const places = Uint32Array.from({ length: pair[1].inputs.count }, (_, row) => first + row)
      yield [rowsSheet(pair[0]), { ...rowsSheet(pair[1]), places }]
      first += places.length
    }
  }
}

function rereadingWhole(sources: ReportSource[] | undefined, space: string): Rereading | undefined {
  if (!sources) return undefined
  return async function* () {
    const [before, after] = [await sources[0].whole(), await sources[1].whole()]
    const pairs = space === ROWS ? [sharedRows(before, after)] : sharedSheets(before, after)
    for (const pair of pairs) if (pair[0].space === space) yield align(...pair).sides
  }
}

function sharedRows(before: Report, after: Report): [Sheet, Sheet] {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register))
  return [rowsSheet(before, shared), rowsSheet(after, shared)]
}

/** Apart from the rows. Digests of other inputs have nothing to do with each other. */
function sharedSheets(before: Report, after: Report): [Sheet, Sheet][] {
  const earlier = furtherSheets(before).filter(({ space }) => space !== DIGESTS || domainOf(before) === domainOf(after))
  return furtherSheets(after).flatMap((sheet) =>
    earlier.filter(({ space }) => space === sheet.space).map((was): [Sheet, Sheet] => [was, sheet]),
  )
}

export function compareReports(
  before: Report,
  after: Report,
  { examiner = new Examiner(), tolerances }: Options = {},
  sources?: ReportSource[],
): ReportComparison {
  const { excerpter } = examiner
  const alignment = align(...sharedRows(before, after))
  const [was, is] = alignment.sides
  const comparer = new SheetComparer(is, examiner, tolerances, is.inputs.count)
  comparer.add(was, is)
  const rows = comparer.finish(is, alignment.rows, rereadingWhole(sources, ROWS))

  const additions: ReportComparison['additions'] = []
  const addedRegisters = after.outputRegisters.filter((register) => !before.outputRegisters.includes(register))
  if (rows.rows.added > 0 && after.outputs.width > 0)
    additions.push({ what: 'rows', excerpt: excerpter.results(rowsSheet(after), alignment.isAdded) })
  if (addedRegisters.length > 0)
    additions.push({ what: 'outputs', excerpt: excerpter.results(rowsSheet(after, addedRegisters)) })
  return conclude(before, after, rows, additions, examiner, sources)
}

const UNEXPLAINED = { history: 'drift', devices: 'device', emulator: 'model', model: 'model' } as const

function conclude(
  before: Report,
  after: Report,
  rows: SheetComparison,
  additions: ReportComparison['additions'],
  examiner: Examiner,
  sources?: ReportSource[],
): ReportComparison {
  const relation = relationOf(before, after)
  const memory = compareFurther(before, after, examiner, sources)
  const sheets = [rows, ...memory.sheets]
  const ofWords = sheets.filter(({ space }) => space !== DIGESTS)
  const only = (a: Report, b: Report): string[] => a.outputRegisters.filter((name) => !b.outputRegisters.includes(name))
  const [added, removed] = [only(after, before), only(before, after)]
  const registers = { compared: after.outputRegisters.length - added.length, added, removed }

  // A user's model is asked the very same question, but need not answer with more than rows.
  const edits = definitionChanges(before, after).filter(({ field }) => relation !== 'model' || field !== 'exhaust')
  const shifted = rows.rows.added + rows.rows.removed + rows.rows.moved > 0
  const positionMatters = shifted && !isLaneIndependent(after.definition.body)
  const isExplained = positionMatters || edits.some(canExplain)
  const isResized =
    sheets.some((sheet) => sheet.rows.added + sheet.rows.removed > 0) ||
    added.length + removed.length > 0 ||
    edits.some(({ field }) => field === 'capture' || field === 'exhaust')
  const differs = sheets.some(({ differing }) => differing > 0)
  const reason = differs && !isExplained ? UNEXPLAINED[relation] : differs || isResized ? 'definition' : undefined

  const inexact = countMarks([])
  for (const sheet of ofWords) for (const mark of MARK_NAMES) inexact[mark] += sheet.inexact[mark]
  const all = [...additions, ...memory.additions]
  const shown = all.flatMap(({ excerpt }) => [excerpt.inputs, excerpt.sides[0].outputs])
  const fingerprints = sheets.map(({ fingerprint }) => fingerprint)
  return {
    ...sumTallies(ofWords),
    reason,
    edits,
    setupChanges: setupChanges(before, after, !isExplained),
    bodies: reason || edits.length > 0 ? bodyTextsToDiff(before, after) : undefined,
    registers,
    positionMatters,
    inexact,
    sheets,
    additions: all,
    fingerprint: reason ? fingerprintOf([after.outputRegisters, fingerprints], shown) : '',
  }
}

function compareFurther(
  before: Report,
  after: Report,
  examiner: Examiner,
  sources?: ReportSource[],
): Pick<ReportComparison, 'sheets' | 'additions'> {
  const additions: ReportComparison['additions'] = []
  const show = (sheet: Sheet, isAdded: (row: number) => boolean): void => {
    const excerpt = examiner.excerpter.results(sheet, (row) => isAdded(row) && isWritten(sheet, row))
    additions.push({ what: 'memory', excerpt })
  }
  const pairs = sharedSheets(before, after)
  const sheets = pairs.map((pair) => {
    const { sides, rows, isAdded } = align(...pair)
    const comparer = new SheetComparer(sides[1], examiner, undefined, rows.compared)
    comparer.add(...sides)
    if (rows.added > 0) show(pair[1], isAdded)
    return comparer.finish(sides[1], rows, rereadingWhole(sources, pair[1].space))
  })
  const isNew = (space: string): boolean => isMemory(space) && !sheets.some((sheet) => sheet.space === space)
  if (after.captured?.some(({ space }) => isNew(space)))
    for (const sheet of furtherSheets(after)) if (isNew(sheet.space)) show(sheet, () => true)
  return { sheets, additions }
}

/** A family's template stands for its cases' bodies, unless only a param's text was edited. */
function bodyTextsToDiff(before: Report, after: Report): [string, string] {
  const [was, is] = [before.definition.body, after.definition.body]
  if (!before.family || !after.family || (before.family.template === after.family.template) !== (was === is))
    return [was, is]
  return [before.family.template, after.family.template]
}
