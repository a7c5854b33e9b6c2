import { declareResource, type StatedKeys } from '../../src/manifest/resources/declare.js'
import type { Resource } from '../../src/model/resources/resource.js'

// Resources as a manifest would declare them.

export const buffer = (register: number, keys: StatedKeys) => declareResource('buffer', register, [keys])
export const sampler = (register: number, keys: StatedKeys = {}) => declareResource('sampler', register, [keys])

export function image(register: number, keys: StatedKeys, texels?: ArrayBufferView) {
  const bytes = texels && new Uint8Array(texels.buffer, texels.byteOffset, texels.byteLength)
  return { ...declareResource('image', register, [keys]), texels: bytes } as Resource
}
