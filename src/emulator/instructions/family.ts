import type { Compiler } from '../compile/context.js'
import type { LaneOperation } from '../compile/lane-operation.js'

export type Definition = Compiler | LaneOperation

/** By mnemonic. Where generations spell one instruction differently, the key has each spelling, with spaces between. */
export type Table = Record<string, Definition>

/** One heading of the list of supported instructions. */
export interface Family {
  title: string
  note?: string
  instructions: Table
}

/** Merges the tables that `build` gives for each item. */
export function each<Item>(items: readonly Item[], build: (item: Item) => Table): Table {
  return Object.fromEntries(items.flatMap((item) => Object.entries(build(item))))
}

/** Builds a table's key from a pattern: `spell('s_*_b32', 'andn2 and_not1')` names both mnemonics. */
export function spell(pattern: string, stems: string): string {
  return stems.replace(/\S+/g, (stem) => pattern.replace('*', stem))
}
