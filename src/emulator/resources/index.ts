import type { InstructionGroup } from '../instructions/table.js'
import { SCALAR_MEMORY } from './scalar-memory.js'
import { BUFFERS } from './buffers.js'

export const RESOURCE_GROUPS: Pick<InstructionGroup, 'title' | 'instructions'>[] = [SCALAR_MEMORY, BUFFERS]
