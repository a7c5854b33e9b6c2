import type { Location, Problem } from '../common/errors.js'
import { counted } from '../common/wording.js'
import type { SweepPoint } from '../model/case.js'
import type { ExpectationResult } from '../model/expectations.js'
import type { Failure } from '../model/outcome.js'
import { MARK_NAMES, type SameAs } from '../model/results.js'
import type { Table } from '../model/table.js'
import type { Report } from '../report/report.js'
import type { CaseEntry, RunIndex } from '../report/run.js'
import { type Origin, relationOf } from './changes.js'
import type { ReportComparison } from './compare-reports.js'
import { Differences } from './differences.js'
import { type Excerpt, Excerpter } from './excerpt.js'
import { plain } from './phrase.js'
import type { ProbeResults } from './probe-results.js'
import { ROWS, rowsSheet } from './sheets.js'

/** Only a user's model has `declined` cases. */
export type CaseStatus = 'same' | 'changed' | 'new' | 'removed' | 'failed' | 'skipped' | 'declined'

export interface CaseComparison {
  name: string
  probe: string
  status: CaseStatus
  location?: Location
  /** Why it was skipped or removed, or why a new case that the baseline knows has nothing to be compared with. */
  note?: string
  failure?: Failure
  expectations?: ExpectationResult
  warnings?: Problem[]
  /** Of a case that the later side measured. */
  sweep?: SweepPoint
  sameAs?: SameAsVerdict
  /** Of a case that both sides measured. */
  result?: ReportComparison
}

/** How a case's second body compares with its first. */
export interface SameAsVerdict extends Omit<SameAs, 'examples'> {
  /** Every input of some ranges was tried, rather than the rows of a table. */
  exhaustive: boolean
  firstBody: string
  counterexamples: Excerpt
}

export type Side = Origin & Partial<Pick<RunIndex, 'commit' | 'time' | 'shard' | 'only' | 'stopped'>>

/** All that any view needs. It holds excerpts, and no reports. */
export interface Comparison {
  before?: Side
  after: Side
  cases: CaseComparison[]
  /** Of the new cases. */
  results: ProbeResults[]
}

/** The case as its own run tells it, with nothing to compare it with. */
export function describeCase(entry: CaseEntry): CaseComparison {
  const { name, probe, location, warnings } = entry
  const common = { name, probe, location, warnings }
  if (entry.status === 'failed') return { status: 'failed', failure: entry.failure, ...common }
  if (entry.status === 'skipped') return { status: 'skipped', note: entry.reason, ...common }
  return { status: 'new', expectations: entry.expectations, ...common }
}

/** What a measured case's report adds to its entry. */
export function describeReport(report: Report): Pick<CaseComparison, 'sweep' | 'sameAs'> {
  const { definition, sameAs } = report
  return { sweep: definition.sweep, sameAs: sameAs && sameAsVerdict(report, sameAs) }
}

function sameAsVerdict(report: Report, { examples, ...counts }: SameAs): SameAsVerdict {
  const table = (key: 'input' | 'output' | 'other', width: number): Table => {
    return { count: examples.length, width, words: Uint32Array.from(examples.flatMap((example) => example[key])) }
  }
  const inputs = table('input', report.inputs.width)
  const [first, second] = (['output', 'other'] as const).map((key) => ({ outputs: table(key, report.outputs.width) }))
  const frame = { ...rowsSheet(report), inputs, names: undefined, exhaustive: undefined }
  const tolerances = frame.outputColumns.map(({ word }) => {
    const [low, high] = [word, word + 1].map((at) => BigInt(counts.masks.at(at) ?? 0xffffffff))
    return { mask: (high << 32n) | low, ulps: 0, nansAlike: counts.nansAlike }
  })
  const found = new Differences(frame, inputs.count, tolerances)
  found.add(inputs, first, second)
  const excerpt = new Excerpter().differences(frame, [first, second], found.settle())
  const rows = Array.from(excerpt.rows, (line) => examples[line].row - 1)
  const names = report.rowNames && rows.map((row) => report.rowNames?.[row] ?? '')
  return {
    ...counts,
    firstBody: report.definition.body,
    exhaustive: report.exhausted !== undefined,
    counterexamples: { ...excerpt, rows, names },
  }
}

/** Those that are exact on both sides. */
export function comparedWords({ words, inexact }: Pick<ReportComparison, 'words' | 'inexact'>): number {
  return MARK_NAMES.reduce((left, mark) => left - inexact[mark], words)
}

/** Which inputs a changed case differs for, as a sentence with names in backticks; null if no short one was found. */
export function whereOf({ result }: CaseComparison): string | null {
  const differing = result?.sheets.filter((sheet) => sheet.differing > 0 && !sheet.sampled) ?? []
  const sentences = differing.flatMap(({ space, where, blocks }) => {
    if (blocks) return `within ${rangesText(blocks.ranges)}`
    return where?.phrase ? `${space === ROWS ? '' : `in \`${space}\`, `}${plain(where.phrase)}` : []
  })
  return sentences.length > 0 && sentences.length === differing.length ? sentences.join('; ') : null
}

const MAX_RANGES = 4

export function rangesText(ranges: string[]): string {
  const more = ranges.length > MAX_RANGES ? `; and ${counted(ranges.length - MAX_RANGES, 'more range')}` : ''
  return ranges.slice(0, MAX_RANGES).join('; ') + more
}

/** Of cases. `drifted` are among the `changed`, and `unmet` are those with an unmet expectation. */
export type Counts = Record<CaseStatus | 'drifted' | 'unmet', number>

/**
 * With several devices, a case counts once under each status that it has on any of them. The exceptions: it counts as
 * the same only if no device has more to tell, and as skipped only if every device skipped it.
 */
export function countCases(comparisons: Comparison[]): Counts {
  const cases = comparisons.flatMap((comparison) => comparison.cases)
  const count = (passes: (entry: CaseComparison) => unknown): number =>
    new Set(cases.filter(passes).map(({ name }) => name)).size
  const notable = count(({ status }) => status !== 'same' && status !== 'skipped')
  const unskipped = count(({ status }) => status !== 'skipped')
  return {
    changed: count(({ status }) => status === 'changed'),
    drifted: count(({ result }) => result?.reason === 'drift'),
    new: count(({ status }) => status === 'new'),
    removed: count(({ status }) => status === 'removed'),
    failed: count(({ status }) => status === 'failed'),
    declined: count(({ status }) => status === 'declined'),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations, sameAs }) => expectations?.unmet || sameAs?.differingRows),
  }
}

/** Whether it checks a user's model, which is then the later side. */
export function isOfModel({ before, after }: Comparison): boolean {
  return before !== undefined && after.setup?.kind === 'model' && relationOf(before, after) === 'model'
}

/** Something was compared; nothing differs, failed or is unmet; and the later run was not cut short. */
export function isIdentical(comparison: Comparison): boolean {
  const { changed, new: added, removed, failed, unmet, same } = countCases([comparison])
  const compared = same > 0 || (comparison.cases.length === 0 && !isOfModel(comparison))
  return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === undefined
}
