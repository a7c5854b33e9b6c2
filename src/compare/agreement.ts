import { pointText, type SweepPoint } from '../model/case.js'
import { isExact, pooledResults, type Results } from '../model/results.js'
import { isSameTable } from '../model/table.js'

/** Sorts results of one shape into groups, such that any two in a group agree on every word that both know exactly. */
export class Agreement {
  /** For each group, what its members together know. */
  readonly groups: Results[] = []

  constructor(private readonly maxGroups = Infinity) {}

  /** Returns the group's index, or -1 when it would be one too many. */
  add({ outputs, marks }: Results): number {
    const results = { outputs, marks }
    const index = this.groups.findIndex((group) => agree(group, results))
    if (index < 0) return this.groups.length < this.maxGroups ? this.groups.push(results) - 1 : -1
    // Otherwise two that disagree could both join a third whose word is unstable.
    this.groups[index] = pooledResults(this.groups[index], results)
    return index
  }
}

function agree(a: Results, b: Results): boolean {
  if (isSameTable(a.outputs, b.outputs)) return true
  if (!a.marks && !b.marks) return false
  return a.outputs.words.every((word, at) => word === b.outputs.words[at] || !isExact(a, at) || !isExact(b, at))
}

/** A case of a sweep, and the group of equal results that it fell in. */
export interface SweptCase {
  point: SweepPoint
  group: number
}

/** The pairs of groups that changing only this axis leads between. Undefined if no two cases differ in it alone. */
export function pairsAlong(axis: string, cases: SweptCase[]): [number, number][] | undefined {
  const lines = new Map<string, Set<number>>()
  for (const { point, group } of cases) {
    const others = pointText(
      Object.entries(point)
        .filter(([name]) => name !== axis)
        .sort(),
    )
    lines.set(others, (lines.get(others) ?? new Set<number>()).add(group))
  }
  if (lines.size === cases.length) return undefined
  const pairs = new Map<string, [number, number]>()
  for (const line of lines.values()) {
    const [first, ...rest] = [...line].sort((a, b) => a - b)
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other])
  }
  return [...pairs.values()]
}

const MAX_POINTS_NAMED = 3

/** Names a group by the axes that matter, such as `ieee=1 denorm32=0/2`. */
export function nameGroup(group: number, cases: SweptCase[], axes: string[]): string {
  const members = cases.filter((placed) => placed.group === group)
  const valuesIn = (some: SweptCase[], axis: string): (string | number)[] => [
    ...new Set(some.map(({ point }) => point[axis])),
  ]
  const limits = axes
    .map((axis) => ({ axis, values: valuesIn(members, axis) }))
    .filter(({ axis, values }) => values.length < valuesIn(cases, axis).length)
  const inside = cases.filter(({ point }) => limits.every(({ axis, values }) => values.includes(point[axis])))
  if (inside.length === members.length) return pointText(limits.map(({ axis, values }) => [axis, values.join('/')]))

  const points = [...new Set(members.map(({ point }) => pointText(axes.map((axis) => [axis, point[axis]]))))]
  const more = points.length > MAX_POINTS_NAMED ? ` or ${points.length - MAX_POINTS_NAMED} more` : ''
  return points.slice(0, MAX_POINTS_NAMED).join(' or ') + more
}
