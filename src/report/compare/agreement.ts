import type { Results } from '../report.js'
import { inexactMask, isSameTable } from './tables.js'

/** Sorts results of one shape into groups, such that any two in a group agree on every word that both know exactly. */
export class Agreement {
  /** For each group, what its members together know. */
  readonly groups: Results[] = []

  constructor(private readonly maxGroups = Infinity) {}

  /** Returns the group's index, or -1 when it would be one too many. */
  add({ outputs, approximate, unstable }: Results): number {
    const results = { outputs, approximate, unstable }
    const index = this.groups.findIndex((group) => agree(group, results))
    if (index < 0) return this.groups.length < this.maxGroups ? this.groups.push(results) - 1 : -1
    this.groups[index] = pooled(this.groups[index], results)
    return index
  }
}

function isExact({ approximate, unstable }: Results): boolean {
  return !approximate && !unstable
}

function agree(a: Results, b: Results): boolean {
  if (isSameTable(a.outputs, b.outputs)) return true
  if (isExact(a) && isExact(b)) return false
  const { width } = a.outputs
  return a.outputs.words.every((word, at) => {
    const row = Math.floor(at / width)
    return word === b.outputs.words[at] || (((inexactMask(a, row) | inexactMask(b, row)) >> (at % width)) & 1) === 1
  })
}

/** Without this, two that disagree could both join a third whose word is unstable. */
function pooled(group: Results, member: Results): Results {
  if (isExact(group)) return group
  const { width } = group.outputs
  const words = group.outputs.words.map((word, at) =>
    (inexactMask(group, Math.floor(at / width)) >> (at % width)) & 1 ? member.outputs.words[at] : word,
  )
  const narrowed = (masks?: Uint16Array): Uint16Array | undefined =>
    masks?.map((mask, row) => mask & inexactMask(member, row))
  return {
    outputs: { ...group.outputs, words },
    approximate: narrowed(group.approximate),
    unstable: narrowed(group.unstable),
  }
}
