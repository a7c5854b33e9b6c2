import { groupBy } from '../../common/collections.js'
import { counted } from '../../common/wording.js'
import { code, type Finding, HEADINGS, listed, titleOf } from './finding.js'

const MAX_CASES_NAMED = 6
const MAX_SEPARATE = 2
const MAX_VARIANTS = 16

/** Tells once what several of a probe's cases have in common. */
export function foldCases(findings: Finding[]): Finding[] {
  const alike = groupBy(findings, contentKey).map((group) => ({
    ...group[0],
    cases: [...new Set(group.flatMap(({ cases }) => cases))],
  }))
  const byProbe = groupBy(alike, (one, i) =>
    one.tables.length > 0 && one.kind !== 'new' ? `${one.kind} ${one.probe}` : String(i),
  )
  return byProbe.flatMap((group) => (group.length > MAX_SEPARATE ? [foldVariants(group)] : group.map(nameCases)))
}

/** Tells once what several devices have in common, and puts the findings in the order of their kinds. */
export function foldDevices(findings: Finding[]): Finding[] {
  const kinds = Object.keys(HEADINGS)
  return groupBy(findings, (one) => contentKey(one) + JSON.stringify(one.cases))
    .map((group) => ({ ...group[0], devices: group.flatMap(({ devices }) => devices) }))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind))
}

function contentKey({ kind, probe, summary, notes, listings, tables, fingerprint }: Finding): string {
  return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), fingerprint])
}

function nameCases(one: Finding): Finding {
  if (one.cases.length < 2 || ['new', 'warning', 'skipped'].includes(one.kind)) return one
  return { ...one, notes: [...one.notes, ['In ', code(listed(one.cases, MAX_CASES_NAMED)), '.']] }
}

/** A sweep whose cases differ in many ways gets a line for each way. Short views show only its first tables. */
function foldVariants(group: Finding[]): Finding {
  const names = (one: Finding): string => (one.cases.length > 1 ? listed(one.cases, 2) : titleOf(one))
  const variants = group.slice(0, MAX_VARIANTS).map((one) => [code(names(one)), ': ', ...one.summary])
  if (group.length > MAX_VARIANTS) variants.push([`And ${counted(group.length - MAX_VARIANTS, 'more way')}.`])
  const distinct = <T>(items: T[]): T[] => groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first)
  return {
    ...group[0],
    cases: group.flatMap(({ cases }) => cases),
    summary: [`its cases differ in ${group.length} ways.`],
    notes: [...variants, ...distinct(group.flatMap(({ notes }) => notes)).slice(0, MAX_VARIANTS)],
    listings: distinct(group.flatMap(({ listings }) => listings)).slice(0, 1),
    tables: group.flatMap((one) =>
      one.tables.map((table) => ({
        ...table,
        cases: one.cases,
        caption: [names(one), table.caption].filter(Boolean).join(': '),
      })),
    ),
    fingerprint: group.map(({ fingerprint }) => fingerprint).join(),
  }
}
