import type { InstructionGroup } from './table.js'

export { each, spell } from './table.js'
export type Family = Omit<InstructionGroup, 'file' | 'on'>
