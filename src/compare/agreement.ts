import { groupBy } from '../common/collections.js'
import { type AxisValue, pointText, type SweepPoint } from '../model/case.js'
import { isExact, pooledResults, type Results } from '../model/results.js'
import { isSameTable } from '../model/table.js'
import { fingerprintOf } from './excerpt.js'

/** All that one case gave on one device: the results of each of its sheets. */
export type Answer = Results[]

/** Sorts answers of one shape into groups, such that any two in a group agree on every word that both know exactly. */
export class Agreement {
  /** For each group, what its members together know. */
  readonly groups: Answer[] = []
  private readonly byFingerprint = new Map<string, number>()
  private hasMarks = false

  constructor(private readonly maxGroups = Infinity) {}

  /** Returns the group's index, or -1 when it would be one too many. */
  add(sheets: Results[]): number {
    const answer = sheets.map(({ outputs, marks }) => ({ outputs, marks }))
    this.hasMarks ||= answer.some(({ marks }) => marks)
    const index = this.groupOf(answer)
    if (index >= this.maxGroups) return -1
    // Otherwise two that disagree could both join a third whose word is unstable.
    this.groups[index] = this.groups.at(index)?.map((results, i) => pooledResults(results, answer[i])) ?? answer
    return index
  }

  private groupOf(answer: Answer): number {
    const { groups, byFingerprint } = this
    const isLookedUp = !this.hasMarks && groups.length > FEW_GROUPS
    if (!isLookedUp) {
      const index = groups.findIndex((group) => group.every((results, i) => agree(results, answer[i])))
      return index < 0 ? groups.length : index
    }
    const keyOf = (one: Answer): string =>
      fingerprintOf(
        '',
        one.map(({ outputs }) => outputs),
      )
    while (byFingerprint.size < groups.length) byFingerprint.set(keyOf(groups[byFingerprint.size]), byFingerprint.size)
    return byFingerprint.get(keyOf(answer)) ?? groups.length
  }
}

/** Up to here it is quicker to compare with each group than to hash. */
const FEW_GROUPS = 8

function agree(a: Results, b: Results): boolean {
  if (!a.marks && !b.marks) return isSameTable(a.outputs, b.outputs)
  const [wordsA, wordsB] = [a.outputs.words, b.outputs.words]
  for (let at = 0; at < wordsA.length; at++)
    if (wordsA[at] !== wordsB[at] && isExact(a, at) && isExact(b, at)) return false
  return true
}

/** A case of a sweep, and the group of equal answers that it fell in. */
export interface SweptCase {
  point: SweepPoint
  group: number
}

/** The sets of cases that differ in this axis alone. */
export function linesAlong(axis: string, cases: SweptCase[]): SweptCase[][] {
  const others = Object.keys(cases[0].point).filter((name) => name !== axis)
  return groupBy(cases, ({ point }) => JSON.stringify(others.map((name) => point[name]))).filter(
    ({ length }) => length > 1,
  )
}

/** The pairs of groups that these lines lead between. */
export function pairsIn(lines: SweptCase[][]): [number, number][] {
  const pairs = new Map<string, [number, number]>()
  for (const line of lines) {
    const [first, ...rest] = new Set(line.map(({ group }) => group))
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other])
  }
  return [...pairs.values()]
}

const MAX_POINTS_NAMED = 3
const MAX_VALUES_NAMED = 6

/** Names each group by the axes that matter, such as `ieee=1 denorm32=0/2`. */
export function nameGroups(cases: SweptCase[], axes: string[]): string[] {
  const valuesIn = (some: SweptCase[], axis: string): AxisValue[] => [...new Set(some.map(({ point }) => point[axis]))]
  const sizes = axes.map((axis) => valuesIn(cases, axis).length)
  const textOf = ({ point }: SweptCase): string => pointText(axes.map((axis) => [axis, point[axis]]))
  return groupBy(cases, ({ group }) => String(group)).map((members) => {
    const points = [...new Set(members.map(textOf))]
    if (points.length === 1) return points[0]
    const limits = axes
      .map((axis) => ({ axis, values: valuesIn(members, axis) }))
      .filter(({ values }, i) => values.length < sizes[i])
    const isInside = ({ point }: SweptCase): boolean => limits.every(({ axis, values }) => values.includes(point[axis]))
    if (cases.every((one) => one.group === members[0].group || !isInside(one)))
      return pointText(limits.map(({ axis, values }) => [axis, valuesText(values)]))
    const shown = points.join().length > 60 ? 1 : MAX_POINTS_NAMED
    return points.slice(0, shown).join(' or ') + (points.length > shown ? ` or ${points.length - shown} more` : '')
  })
}

function valuesText(values: AxisValue[]): string {
  const more = values.length > MAX_VALUES_NAMED ? `/(${values.length - MAX_VALUES_NAMED} more)` : ''
  return values.slice(0, MAX_VALUES_NAMED).join('/') + more
}
