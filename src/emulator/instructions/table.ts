import type { ArchitectureName } from '../../model/architectures.js'
import type { Compiler } from '../compile/context.js'
import type { LaneOperation } from '../compile/lane-operation.js'

export type Semantics = Compiler | LaneOperation

/** By mnemonic. Where architectures spell one instruction differently, the key has each spelling, with spaces between. */
export type InstructionTable = Record<string, Semantics>

/** One heading of the list of supported instructions. */
export interface InstructionGroup {
  title: string
  /** Where it is defined, from `src/emulator/`. */
  file: string
  /** The architectures on which the emulator runs it. */
  on: ArchitectureName[]
  note?: string
  instructions: InstructionTable
}

/** Merges the tables that `build` gives for each item. */
export function each<Item>(items: readonly Item[], build: (item: Item) => InstructionTable): InstructionTable {
  return Object.fromEntries(items.flatMap((item) => Object.entries(build(item))))
}

/** Builds a table's key from a pattern: `spell('s_*_b32', 'andn2 and_not1')` names both mnemonics. */
export function spell(pattern: string, stems: string): string {
  return stems.replace(/\S+/g, (stem) => pattern.replace('*', stem))
}
