import { LIMITS } from '../model/limits.js'
import {
  countMarks,
  emptyResults,
  MARK_NAMES,
  type MarkCounts,
  pickResults,
  placeResults,
  type Results,
} from '../model/results.js'
import { isSameTable, type Table } from '../model/table.js'
import type { Lean } from './causes.js'
import { Effort } from './conditions/search.js'
import { Locator, type Where } from './conditions/where.js'
import { Differences, type Tally, type Tolerance, type Verdicts } from './differences.js'
import { describeBlocks } from './digests.js'
import { differingRows, type Excerpt, Excerpter, excerptOf, fingerprintOf, rowsWhere } from './excerpt.js'
import { pairRows } from './pair-rows.js'
import { DIGESTS, keysOf, pickSheet, type Sheet, type SheetColumns, type SheetFrame } from './sheets.js'

/** How much differs in a sheet, why, and where. */
export interface SheetDifference extends Tally {
  space: string
  /** The rows are a sample of all inputs. */
  sampled: boolean
  where?: Where
  /** For each output whose values are all rounded one way: how the second side's lie to the first's. */
  leans: { output: string; lean: Lean }[]
  /** Of digests that differ. */
  blocks?: ReturnType<typeof describeBlocks> & { differing: number }
  /** Absent where nothing differs. */
  excerpt?: Excerpt
}

/** Of two sides. */
export interface SheetComparison extends SheetDifference {
  rows: Alignment['rows']
  inexact: MarkCounts
  /** Words that differ, but within `mask` or `ulps`. */
  tolerated: number
  /** Of both sides' words; empty when they are the same. */
  fingerprint: string
}

/** One for a whole comparison, since it bounds the memory that excerpts take and the time that conditions do. */
export class Examiner {
  readonly excerpter: Excerpter
  private readonly locator: Locator

  constructor(wantedRows?: number, effort?: Effort) {
    this.locator = new Locator(effort)
    this.excerpter = new Excerpter(wantedRows)
  }

  describe(frame: SheetFrame, found: Differences): SheetDifference {
    const { space, exhaustive } = frame
    const { tally, values } = found.count()
    const leans = [...found.leans].map(([{ name }, lean]) => ({ output: name, lean }))
    const common = { ...tally, space, leans, sampled: exhaustive !== undefined && space !== DIGESTS }
    if (values === 0 || common.sampled) return common
    if (!exhaustive) return { ...common, where: this.locator.locate(frame, found, tally) }
    const blocks = { ...describeBlocks(exhaustive, [...differingRows(found)]), differing: values }
    return { ...common, causes: [], blocks }
  }
}

const MANY_ROWS = 4096

/** What differs within any of these pairs of sides. */
export function differencesAmong(frame: SheetFrame, pairs: [Results, Results][]): Differences {
  const { inputs } = frame
  const all = new Differences(frame, inputs.count)
  all.rowCount = inputs.count
  for (const [a, b] of pairs) {
    const one = new Differences(frame, inputs.count)
    // Causes draw on all of a pair's words. In a large table, those that no earlier pair had are evidence enough.
    if (!one.add(inputs, a, b, inputs.count > MANY_ROWS ? all : undefined)) continue
    if (pairs.length === 1) return one.settle()
    all.include(one.settle())
  }
  return all
}

export interface Alignment {
  /** Both sheets, cut down to the rows that they share, in the later one's order. */
  sides: [Sheet, Sheet]
  rows: { compared: number; added: number; removed: number; moved: number }
  isAdded: (row: number) => boolean
}

export function align(before: Sheet, after: Sheet): Alignment {
  const { count } = after.inputs
  if (isSameTable(before.inputs, after.inputs))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 }, isAdded: () => false }

  const partners = pairRows(keysOf(before), keysOf(after))
  const places = rowsWhere(count, (row) => partners[row] >= 0)
  const earlierPlaces = places.map((row) => partners[row])
  const compared = places.length
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0)
  return {
    sides: [pickSheet(before, earlierPlaces), pickSheet(after, places)],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    isAdded: (row) => partners[row] < 0,
  }
}

/** Reads two aligned sheets again, a block of rows at a time. */
export type Rereading = () => AsyncIterable<[Sheet, Sheet]>

/** Compares two aligned sheets, whole or a block of rows at a time. Of their outputs it keeps only an excerpt. */
export class SheetComparer {
  private readonly found: Differences
  private readonly inexact = countMarks([])
  private readonly kept: { rows: Uint32Array; sides: Results[] }[] = []
  private room: number
  private fingerprint = ''

  constructor(
    first: SheetFrame,
    private readonly examiner: Examiner,
    private readonly tolerances?: Tolerance[],
    capacity: number = LIMITS.rowsPerCase,
  ) {
    const { inputColumns, outputColumns } = first
    this.found = new Differences({ inputColumns, outputColumns }, capacity, tolerances)
    this.room = examiner.excerpter.room(first, 2 * this.found.width)
  }

  add(before: Results, after: Results & { inputs: Table }): void {
    const { found, inexact } = this
    const first = found.rowCount
    const marked = countMarks([before, after])
    for (const mark of MARK_NAMES) inexact[mark] += marked[mark]
    if (!found.add(after.inputs, before, after)) return
    this.fingerprint = fingerprintOf([this.fingerprint, first], [after.inputs, before.outputs, after.outputs])
    if (this.room === 0) return
    const rows = differingRows(found, this.room, first)
    this.room -= rows.length
    this.kept.push({
      rows: rows.map((row) => first + row),
      sides: [before, after].map((side) => pickResults(side, rows)),
    })
  }

  /** `frame` has all the rows. */
  finish(frame: SheetFrame, rows: Alignment['rows'], reread?: Rereading): SheetComparison {
    const { found, examiner, inexact, fingerprint } = this
    const difference = examiner.describe(frame, found.settle())
    const excerpt = difference.differing > 0 ? this.excerpt(frame, reread) : undefined
    return { ...difference, excerpt, rows, inexact, tolerated: found.tolerated, fingerprint }
  }

  private excerpt(frame: SheetFrame, reread?: Rereading): Excerpt {
    const { found, kept } = this
    const { excerpter } = this.examiner
    const rows = new Uint32Array(kept.reduce((sum, piece) => sum + piece.rows.length, 0))
    const sides = [0, 1].map(() => emptyResults(rows.length, found.width))
    let next = 0
    for (const piece of kept) {
      rows.set(piece.rows, next)
      sides.forEach((side, i) => placeResults(side, piece.sides[i], next))
      next += piece.rows.length
    }
    const excerpt = { ...excerptOf(frame, rows, sides, found.count().values), causes: found.causesIn(rows) }
    const isShort = this.room === 0 && rows.length < (excerpter.wantedRows ?? 0)
    const columns = { inputColumns: excerpt.inputColumns, outputColumns: excerpt.outputColumns }
    const whole = isShort && reread ? relisting(reread, columns, found.verdicts, this.tolerances) : undefined
    return excerpter.charge({ ...excerpt, whole })
  }
}

const RELISTED_ROWS = 4096

/** Apart from its caller, so that it holds on to no rows. */
function relisting(
  reread: Rereading,
  columns: SheetColumns,
  verdicts: Verdicts,
  tolerances?: Tolerance[],
): Excerpt['whole'] {
  return async function* () {
    for await (const sheets of reread()) {
      const { count } = sheets[1].inputs
      for (let first = 0; first < count; first += RELISTED_ROWS) {
        const some = Uint32Array.from({ length: Math.min(RELISTED_ROWS, count - first) }, (_, row) => first + row)
        const [before, after] = sheets.map((sheet) => pickSheet(sheet, some))
        const found = new Differences(columns, some.length, tolerances)
        if (found.add(after.inputs, before, after))
          yield new Excerpter().differences({ ...after, ...columns }, [before, after], found.settle(verdicts))
      }
    }
  }
}
