import { createHash } from 'node:crypto'
import { formatCount } from '../../common/wording.js'
import type { SweepPoint } from '../../model/case.js'
import { isSameTable, type Table } from '../../model/table.js'
import type { Differences, Tally } from '../differences.js'
import type { Phrase } from '../phrase.js'
import { isMemory, type SheetFrame } from '../sheets.js'
import { axisQuantities, inputQuantities, laneQuantity } from './quantities.js'
import { type Condition, ConditionSearch, Effort, UNKNOWN, UNWANTED, WANTED } from './search.js'

/** Which rows differ. */
export interface Where {
  /** Such as "exactly where `a` is a NaN". Absent if no short condition was found. */
  phrase?: Phrase
  /** `all` rows differ; `exact` ones; or only `some` of those that the phrase takes in, or that no phrase describes. */
  extent: 'all' | 'exact' | 'some'
  /** Where no condition is exact for all differences: those for one output, or one cause. */
  parts: { output?: string; cause?: string; phrase: Phrase; exact: boolean }[]
}

const MAX_PARTS = 4
/** For each row, to pick out a part. */
const PART_WORK = 6
/** Of the rows that a part's condition takes in. Below this it tells too little to be worth a line. */
const LEAST_SHARE = 0.25
/** The cases of a sweep share their rows, and often what differs in them. Up to this size both are remembered. */
const MAX_REMEMBERED_WORDS = 1 << 18

interface Prepared {
  key: string
  inputs: Table
  searches: ConditionSearch[]
  known: Map<string, Condition | undefined>
}

/** Says where a comparison's differences lie, and bounds the work that this takes in all. */
export class Locator {
  private readonly prepared = new Map<string, Prepared>()

  constructor(private readonly effort = new Effort()) {}

  locate(frame: SheetFrame, found: Differences, { causes }: Tally): Where {
    const labels = found.labels()
    this.effort.earn(labels.length)
    const prepared = this.prepare(frame)
    const columns = found.differingColumns
    const noun = isMemory(frame.space) ? 'words' : 'rows'
    const isAll = !labels.includes(UNWANTED)
    const exact = isAll ? undefined : this.find(prepared, labels, 'exact')
    if (exact) return { phrase: phraseOf(exact, noun), extent: 'exact', parts: [] }

    const necessary = isAll ? undefined : this.find(prepared, labels, 'necessary')
    const subjects =
      columns.length > 1
        ? columns.map((column) => ({ output: column.name, labels: () => found.labels([column]) }))
        : causes.map(({ cause }) => ({ cause, labels: () => found.labels(columns, cause) }))
    const parts = (subjects.length > 1 ? subjects : []).slice(0, MAX_PARTS).flatMap(({ labels, ...subject }) => {
      if (this.effort.left < PART_WORK * found.rowCount) return []
      const some = labels()
      this.effort.left -= PART_WORK * some.length
      const one = this.find(prepared, some, 'brief') ?? this.find(prepared, some, 'necessary')
      const isNews =
        one &&
        (one.matching === one.wanted ||
          (one.matching !== necessary?.matching && one.wanted >= LEAST_SHARE * one.matching))
      return isNews ? { ...subject, phrase: phraseOf(one, noun), exact: one.matching === one.wanted } : []
    })
    const every = `${isMemory(frame.space) ? 'at every offset' : 'in every row'}${labels.includes(UNKNOWN) ? ' that was compared' : ''}`
    if (isAll) return { phrase: [every], extent: 'all', parts }
    const extent = necessary && necessary.matching === necessary.wanted ? 'exact' : 'some'
    return { phrase: necessary && phraseOf(necessary, noun), extent, parts }
  }

  private prepare({ space, inputs, inputColumns, lanes, places }: SheetFrame): Prepared {
    const key = JSON.stringify([inputColumns, lanes])
    const last = this.prepared.get(space)
    if (!places && last?.key === key && isSameTable(last.inputs, inputs)) return last
    const columns = inputColumns.filter(({ role, isUnread }) => role !== 'initial' && !isUnread)
    // Within a wave or so the lane is little more than the row's number, which would patch up any formula.
    const isApart = lanes && inputs.count < (lanes.likely ? 1 : 2) * lanes.waveSize
    const lane = lanes ? [laneQuantity({ ...lanes, likely: lanes.likely && !isApart }, places)] : []
    const values = inputQuantities(columns, inputs)
    const searches = (isApart ? [values, lane] : [[...values, ...lane]]).map(
      (some) => new ConditionSearch(some, this.effort),
    )
    const prepared = { key, inputs, searches, known: new Map() }
    if (!places && inputs.words.length <= MAX_REMEMBERED_WORDS) this.prepared.set(space, prepared)
    return prepared
  }

  private find(prepared: Prepared, labels: Uint8Array, kind: 'exact' | 'brief' | 'necessary'): Condition | undefined {
    const { searches, known } = prepared
    const search = (): Condition | undefined =>
      kind === 'necessary'
        ? searches[0].necessary(labels)
        : (searches[0].exact(labels, kind === 'brief') ?? searches.at(1)?.exact(labels, true))
    if (labels.length > MAX_REMEMBERED_WORDS) return search()
    const key = kind + createHash('sha1').update(labels).digest('base64')
    if (!known.has(key)) known.set(key, search())
    return known.get(key)
  }
}

function phraseOf({ phrase, wanted, matching }: Condition, noun: string): Phrase {
  if (matching === wanted) return ['exactly ', ...phrase]
  return ['only ', ...phrase, ` (${formatCount(wanted)} of those ${formatCount(matching)} ${noun})`]
}

/** Describes sets of a sweep's cases by their axes. */
export class CaseLocator {
  private readonly search: ConditionSearch

  constructor(private readonly points: SweepPoint[]) {
    this.search = new ConditionSearch(axisQuantities(points), new Effort())
  }

  /** Such as "where `ieee` is 1". Undefined if they are all chosen, or if no short condition picks out just these. */
  locate(isChosen: (index: number) => boolean): Phrase | undefined {
    return this.search.exact(
      Uint8Array.from(this.points, (_, i) => (isChosen(i) ? WANTED : UNWANTED)),
      true,
    )?.phrase
  }
}
