import { SCALAR_MEMORY } from './scalar-memory.js'
import { BUFFERS } from './buffers.js'

export const RESOURCE_GROUPS = [SCALAR_MEMORY, BUFFERS]
