import { groupBy } from '../../common/collections.js'
import { counted, formatCount } from '../../common/wording.js'
import type { CaseComparison } from '../../compare/comparison.js'
import { CaseLocator } from '../../compare/conditions/where.js'
import { sumTallies } from '../../compare/differences.js'
import { code, listed, type Phrase, plain } from '../../compare/phrase.js'
import type { SweepPoint } from '../../model/case.js'
import { type Finding, type FindingTable, HEADINGS } from './finding.js'
import { tallyText } from './wording.js'

const MAX_CASES_NAMED = 6
/** A probe whose cases go more ways than this gets one finding, with a line for each of the first ways. */
const MAX_SEPARATE = 4
const MAX_SEPARATE_WARNINGS = 8
const MAX_WAYS = 8
const MAX_MESSAGES = 3

type Member = Pick<CaseComparison, 'name' | 'probe' | 'sweep'>

/** All of a probe's cases, so that some of them can be told by their axes. */
class Sweep {
  private locator?: CaseLocator | null

  constructor(private readonly members: Member[]) {}

  scopeOf(cases: string[]): Finding['scope'] {
    const { members } = this
    if (cases.length < 2 || cases.length >= members.length) return undefined
    this.locator ??= this.prepare()
    const chosen = new Set(cases)
    return { of: members.length, where: this.locator?.locate((i) => chosen.has(members[i].name)) }
  }

  private prepare(): CaseLocator | null {
    const axes = Object.keys(this.members.find(({ sweep }) => sweep)?.sweep ?? {})
    const points = this.members
      .map((member) => member.sweep ?? pointInName(member, axes))
      .filter((point) => point !== undefined)
    return axes.length > 0 && points.length === this.members.length ? new CaseLocator(points) : null
  }
}

/** A case with no report has its point only in its name. */
function pointInName({ name, probe }: Member, axes: string[]): SweepPoint | undefined {
  const point: SweepPoint = {}
  let end = name.length
  for (const axis of axes.toReversed()) {
    const start = name.lastIndexOf(`.${axis}=`, end - 1)
    if (start < probe.length) return undefined
    point[axis] = name.slice(start + axis.length + 2, end)
    end = start
  }
  return end === probe.length ? point : undefined
}

/** Tells once what several of a probe's cases have in common. `members` are all cases, told of or not. */
export function foldCases(findings: Finding[], members: Member[]): Finding[] {
  const sweeps = new Map(groupBy(members, ({ probe }) => probe).map((all) => [all[0].probe, new Sweep(all)]))
  return groupBy(findings, ({ kind, probe }) => `${kind} ${probe}`).flatMap((group) => {
    const [{ kind, probe }] = group
    if (kind === 'new') return group
    const sweep = sweeps.get(probe) ?? new Sweep([])
    const ways = groupBy(group, wayKey).map(foldWay)
    const isMany = ways.length > (kind === 'warning' ? MAX_SEPARATE_WARNINGS : MAX_SEPARATE) && casesOf(ways).length > 1
    return (isMany ? [foldWays(ways, sweep)] : ways).map((one) => withScope(one, sweep))
  })
}

/** Tells once what several devices have in common, and puts the findings in the order of their kinds. */
export function foldDevices(findings: Finding[]): Finding[] {
  const kinds = Object.keys(HEADINGS)
  return groupBy(findings, (one) => contentKey(one) + JSON.stringify(one.cases))
    .map((group) => ({
      ...group[0],
      devices: group.flatMap(({ devices }) => devices),
      deviceNotes: distinct(group.flatMap(({ deviceNotes }) => deviceNotes)),
    }))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind))
}

function contentKey({ kind, probe, summary, notes, listings, tables, fingerprint }: Finding): string {
  return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), fingerprint])
}

function wayKey(one: Finding): string {
  return one.gist ? JSON.stringify([one.gist, one.notes, one.listings]) : contentKey(one)
}

function distinct<Item>(items: Item[]): Item[] {
  return groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first)
}

function casesOf(findings: Finding[]): string[] {
  return [...new Set(findings.flatMap(({ cases }) => cases))]
}

/** Cases that have the very same words, or that differ under the same condition. Its tally is of them all. */
function foldWay(group: Finding[]): Finding {
  const [first] = group
  const tally = first.tally && sumTallies(group.flatMap((one) => one.tally ?? []))
  const whole = { ...first, cases: casesOf(group), tally }
  const alike = first.gist ? groupBy(group, contentKey).map((same) => ({ ...same[0], cases: casesOf(same) })) : []
  if (alike.length < 2 || !first.gist || !tally) return whole
  const [opening, ending] = first.gist
  return { ...whole, ...partsOf(alike), summary: [...opening, tallyText(tally, ' in all'), ...ending] }
}

function partsOf(parts: Finding[]): Pick<Finding, 'tables' | 'fingerprint'> {
  const tablesOf = ({ tables, cases, probe }: Finding): FindingTable[] =>
    tables.map((table) => ({ part: { cases, label: shortNames(cases, probe) }, ...table }))
  return { tables: parts.flatMap(tablesOf), fingerprint: parts.map(({ fingerprint }) => fingerprint).join() }
}

function shortNames(cases: string[], probe: string, most = 1): string {
  const short = (name: string): string => (name.startsWith(`${probe}.`) ? name.slice(probe.length + 1) : name)
  return listed(cases.map(short), most)
}

function foldWays(ways: Finding[], sweep: Sweep): Finding {
  const [first] = ways
  const tallies = ways.flatMap(({ tally }) => tally ?? [])
  const isOneSummary = distinct(ways.map(({ summary }) => summary)).length === 1
  const lines = ways.slice(0, MAX_WAYS).map(({ cases, probe, summary }): Phrase => {
    const where = sweep.scopeOf(cases)?.where
    return [
      ...(where ? [`${counted(cases.length, 'case')} `, ...where] : [code(shortNames(cases, probe, 2))]),
      ': ',
      ...summary,
    ]
  })
  if (ways.length > MAX_WAYS) lines.push([`And ${counted(casesOf(ways.slice(MAX_WAYS)).length, 'more case')}.`])
  const inWays = `in ${formatCount(ways.length)} ways`
  const summary =
    tallies.length > 0
      ? [`its cases differ ${inWays}. In all, ${tallyText(sumTallies(tallies))}.`]
      : isOneSummary
        ? first.summary
        : [`it goes ${inWays}.`]
  const notes = ways.map((one) => new Set(one.notes.map(plain)))
  const listings = distinct(ways.flatMap((one) => one.listings))
  return {
    ...first,
    ...partsOf(ways),
    cases: casesOf(ways),
    summary,
    notes: [
      ...(isOneSummary && tallies.length === 0 ? [] : lines),
      ...first.notes.filter((note) => notes.every((own) => own.has(plain(note)))),
    ],
    listings: listings.slice(0, listings[0]?.language === 'text' ? MAX_MESSAGES : 1),
  }
}

function withScope(one: Finding, sweep: Sweep): Finding {
  const scope = sweep.scopeOf(one.cases)
  if (!scope || scope.where) return { ...one, scope }
  return { ...one, scope, notes: [...one.notes, ['In ', code(shortNames(one.cases, one.probe, MAX_CASES_NAMED)), '.']] }
}
