import { pointText, type SweepPoint } from '../model/case.js'

/** A case of a sweep, and the group of equal results that it fell in. */
export interface Placed {
  point: SweepPoint
  group: number
}

/** The pairs of groups that changing only this axis leads between. Undefined if no two cases differ in it alone. */
export function pairsAlong(axis: string, cases: Placed[]): [number, number][] | undefined {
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
export function nameGroup(group: number, cases: Placed[], axes: string[]): string {
  const members = cases.filter((placed) => placed.group === group)
  const valuesIn = (some: Placed[], axis: string): (string | number)[] => [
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
