import { isMapping } from '../../common/collections.js'
import { type Location, OracleError, type Problem } from '../../common/errors.js'
import type { Problems } from '../../common/mistakes.js'
import { type YamlNode, type YamlTree, type YamlValue } from './tree.js'

/**
 * Gives a step's result, or throws its mistakes again. Whatever needs a failed step then fails for the same reason,
 * which is told once, while the steps that do not need it go on and find their own mistakes.
 */
export type Attempted<T> = () => T

interface Document {
  problems: Problems
  warnings?: Problem[]
  /** Absent for values that a program gave, which have no lines. */
  tree?: YamlTree
}

/** A value in a document, which is told what is wrong with it. */
export class Place {
  constructor(
    private readonly document: Document,
    readonly value: YamlValue,
    private readonly from?: { parent: Place; step: string | number },
  ) {}

  get tree(): YamlTree | undefined {
    return this.document.tree
  }

  /** Found only when asked for, since a table may have millions of places. */
  get node(): YamlNode | undefined {
    if (!this.from) return this.tree?.root
    const { parent, step } = this.from
    return typeof step === 'number' ? parent.node?.items?.at(step) : parent.node?.entries?.get(step)
  }

  /** The key that it stands under, if it is in a mapping. */
  get key(): string | undefined {
    return typeof this.from?.step === 'string' ? this.from.step : undefined
  }

  get location(): Partial<Location> {
    const { node, tree } = this
    return node && tree ? tree.locate((node.key ?? node).start) : {}
  }

  has(step: PropertyKey): boolean {
    const { value } = this
    if (typeof step === 'number') return Array.isArray(value) && step < value.length
    return isMapping(value) && Object.hasOwn(value, step)
  }

  /** The place at a path from here, or the last one on the way that exists. */
  at(...steps: PropertyKey[]): Place {
    const step = steps.shift()
    if (step === undefined || typeof step === 'symbol' || !this.has(step)) return this
    const child = new Place(this.document, (this.value as Record<string, YamlValue>)[step], { parent: this, step })
    return steps.length > 0 ? child.at(...steps) : child
  }

  /** Records a mistake, and goes on. */
  complain(message: string): void {
    this.document.problems.add(this.location, message)
  }

  /** For what is valid, but may not be what was meant. */
  warn(...warnings: Problem[]): void {
    for (const warning of warnings)
      (this.document.warnings ??= []).push(warning.file ? warning : { ...this.location, ...warning })
  }

  /** The warnings since the last call. */
  takeWarnings(): Problem[] | undefined {
    const { warnings } = this.document
    this.document.warnings = undefined
    return warnings
  }

  /** Ends the step in hand. */
  refuse(message: string): never {
    throw new OracleError({ ...this.location, message })
  }

  /** Runs a step, and records its mistakes: here, unless they have a place of their own. */
  attempt<T>(step: () => T): Attempted<T> {
    try {
      const result = step()
      return () => result
    } catch (error) {
      return this.failed(error)
    }
  }

  attemptAsync<T>(step: () => Promise<T>): Promise<Attempted<T>> {
    return step().then(
      (result) => () => result,
      (error: unknown) => this.failed(error),
    )
  }

  /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
  each<Item, T>(items: Item[], convert: (item: Item, place: Place, index: number) => T): T[] {
    let failure: Attempted<never> | undefined
    const converted = items.map((item, index) => {
      const place = this.at(index)
      try {
        return convert(item, place, index)
      } catch (error) {
        failure = place.failed(error)
        return undefined
      }
    })
    return failure ? failure() : (converted as T[])
  }

  /** The same for the mapping here, in the order that it was written. */
  eachEntry<Item, T>(entries: Record<string, Item>, convert: (item: Item, place: Place, key: string) => T): T[] {
    let keys = Object.keys(entries)
    // An object lists the keys that are numbers first.
    if (/^\d+$/.test(keys[0] ?? '') && this.node?.entries) keys = [...this.node.entries.keys()]
    const attempts = keys.map((key) => this.at(key).attempt(() => convert(entries[key], this.at(key), key)))
    return attempts.map((attempt) => attempt())
  }

  async eachAsync<Item, T>(items: Item[], convert: (item: Item, place: Place) => Promise<T>): Promise<T[]> {
    let failure: Attempted<never> | undefined
    const converted: T[] = []
    for (const [index, item] of items.entries()) {
      const place = this.at(index)
      try {
        converted.push(await convert(item, place))
      } catch (error) {
        failure = place.failed(error)
      }
    }
    return failure ? failure() : converted
  }

  /** Records a caught mistake. */
  failed(error: unknown): Attempted<never> {
    const placed = this.document.problems.record(error, () => this.location)
    return () => {
      throw new OracleError(placed)
    }
  }
}
