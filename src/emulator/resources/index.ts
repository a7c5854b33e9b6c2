import { SCALAR_MEMORY } from '../instructions/scalar-memory.js'
import { BUFFERS } from '../instructions/vector-memory.js'

export const RESOURCE_GROUPS = [SCALAR_MEMORY, BUFFERS]
