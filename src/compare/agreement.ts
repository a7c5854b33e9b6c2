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
