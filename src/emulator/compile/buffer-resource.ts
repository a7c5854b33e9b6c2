export { bufferAddressing } from '../resources/buffer-resource.js'
