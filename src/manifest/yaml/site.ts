import { type Location, OracleError } from '../../common/errors.js'
import type { Problems } from '../../common/mistakes.js'
import type { YamlNode, YamlTree } from './tree.js'

/** A place in the manifest, which is told what is wrong there. */
export class Site {
  constructor(
    readonly tree: YamlTree,
    readonly node: YamlNode,
    private readonly problems: Problems,
  ) {}

  get location(): Location {
    return this.tree.locate((this.node.key ?? this.node).start)
  }

  /** The place at a path from here, or the last one on the way that exists. */
  at(...path: PropertyKey[]): Site {
    let { node } = this
    for (const step of path) {
      const child = typeof step === 'number' ? node.items?.[step] : node.entries?.get(String(step))
      if (!child) break
      node = child
    }
    return new Site(this.tree, node, this.problems)
  }

  complain(message: string): void {
    this.problems.add(this.location, message)
  }

  /** Ends the step in hand. */
  refuse(message: string): never {
    throw new OracleError({ ...this.location, message })
  }

  /** The step's result, or undefined once its mistake is recorded here. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step()
    } catch (error) {
      this.problems.record(error, () => this.location)
      return undefined
    }
  }

  async attemptAsync<T>(step: () => Promise<T>): Promise<T | undefined> {
    try {
      return await step()
    } catch (error) {
      this.problems.record(error, () => this.location)
      return undefined
    }
  }

  /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
  each<Item, T>(items: Item[], convert: (item: Item, site: Site, index: number) => T): T[] {
    return items
      .map((item, index) => {
        const site = this.at(index)
        return site.attempt(() => convert(item, site, index))
      })
      .map(needed)
  }
}

/** Ends the step in hand, with no further message, where what it needs has already been reported as wrong. */
export function needed<T>(value: T | undefined): T {
  if (value === undefined) throw new OracleError([])
  return value
}
