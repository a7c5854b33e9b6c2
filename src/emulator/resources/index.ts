import { BUFFERS, TYPED_BUFFERS } from './buffers.js'
import { IMAGES } from './images.js'
import { SAMPLING } from './sampling.js'
import { SCALAR_MEMORY } from './scalar-memory.js'

export const RESOURCE_GROUPS = [SCALAR_MEMORY, BUFFERS, TYPED_BUFFERS, IMAGES, SAMPLING]
