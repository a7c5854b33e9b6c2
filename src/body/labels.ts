import { Mistake, quote } from '../common/mistakes.js'
import { EXTRA_OFFSET_SYMBOL, LABEL_PREFIX } from '../model/body.js'
import { REGISTER } from './vocabulary.js'

const NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i
const NUMERIC = /^\d{1,9}$/
const NUMERIC_USE = /^(\d{1,9})([bf])$/

/** A body's own labels. A numeric label may be defined many times, so each definition gets a name of its own. */
export class Labels {
  private readonly total = new Map<string, number>()
  private readonly passed = new Map<string, number>()

  constructor(definitions: string[]) {
    for (const name of definitions) this.total.set(name, (this.total.get(name) ?? 0) + 1)
  }

  get names(): string[] {
    return [...this.total.keys()]
  }

  /** Call `define` and `use` in the order of the text. */
  define(name: string): string {
    const earlier = this.passed.get(name) ?? 0
    this.passed.set(name, earlier + 1)
    if (NUMERIC.test(name)) return `${LABEL_PREFIX}${name}_${earlier}`
    if (!NAME.test(name) || REGISTER.test(name) || name === EXTRA_OFFSET_SYMBOL) {
      throw new Mistake(`${quote(name)} cannot be the name of a label`)
    }
    if (earlier > 0) throw new Mistake(`the label ${quote(name)} is defined twice`)
    return LABEL_PREFIX + name
  }

  /** Undefined where the word is none of the body's labels. */
  use(word: string): string | undefined {
    const numeric = NUMERIC_USE.exec(word)
    if (!numeric) return NAME.test(word) && this.total.has(word) ? LABEL_PREFIX + word : undefined
    const [, name, direction] = numeric
    const index = (this.passed.get(name) ?? 0) - (direction === 'b' ? 1 : 0)
    if (index < 0 || index >= (this.total.get(name) ?? 0)) {
      throw new Mistake(`"${word}" needs a label "${name}:" ${direction === 'b' ? 'before' : 'after'} it`)
    }
    return `${LABEL_PREFIX}${name}_${index}`
  }
}
