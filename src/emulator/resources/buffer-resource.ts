import { notModelled } from '../fault.js'
import { OUT_OF_RANGE } from '../machine/memory.js'
import type { Wave } from '../machine/wave.js'
import type { Addressing, Shape } from '../compile/access.js'
import type { Context } from '../compile/context.js'
import { readWord, scalarSlot, vectorRegister } from '../compile/operands.js'

/** The four scalar registers that describe a buffer, on RDNA1 to RDNA3. */
interface BufferResource {
  base: number
  stride: number
  records: number
  /** Bytes in an element of a swizzled buffer; 0 where it is linear. */
  swizzleBytes: number
  /** How many records a swizzled buffer interleaves. */
  indexStride: number
  addsLane: boolean
  oobSelect: number
  hasFormat: boolean
}

export function readBufferResource(wave: Wave, slot: number): BufferResource {
  const [low, high, records, flags] = [0, 1, 2, 3].map((word) => wave.scalar(slot + word))
  const isRdna3 = wave.setup.target.generation === 11
  if (flags >>> 30) notModelled('its resource is not a buffer')
  if (isRdna3 && high >>> 30 === 2) notModelled('its resource has a reserved swizzle')
  return {
    base: low + (high & 0xffff) * 2 ** 32,
    stride: (high >>> 16) & 0x3fff,
    records,
    swizzleBytes: (isRdna3 ? [0, 4, 8, 16] : [0, 0, 4, 4])[high >>> 30],
    indexStride: 8 << ((flags >>> 21) & 3),
    addsLane: ((flags >>> 23) & 1) === 1,
    oobSelect: (flags >>> 28) & 3,
    hasFormat: ((flags >>> 12) & (isRdna3 ? 63 : 127)) !== 0,
  }
}

interface Access {
  index: number
  offset: number
  scalarOffset: number
  size: number
}

function isInRange(
  resource: BufferResource,
  { index, offset, scalarOffset, size }: Access,
  generation: number,
): boolean {
  const { records, stride, oobSelect, swizzleBytes } = resource
  if (!resource.hasFormat && !resource.addsLane) return false
  // Before RDNA3, only the first byte must be within the record.
  if (oobSelect === 0) return index < records && offset + (generation === 10 ? 1 : size) <= stride
  if (oobSelect === 1) return index < records
  if (oobSelect === 2) return records !== 0
  const left = records - scalarOffset
  return swizzleBytes && stride ? index < left && offset + size <= stride : offset + size <= left
}

function offsetInBuffer({ stride, swizzleBytes, indexStride }: BufferResource, { index, offset }: Access): number {
  if (!swizzleBytes || !stride) return (Math.imul(index, stride) + offset) >>> 0
  const [outerIndex, innerIndex] = [Math.floor(index / indexStride), index % indexStride]
  const inElement = offset % swizzleBytes
  return ((outerIndex * stride + offset - inElement) * indexStride + innerIndex * swizzleBytes + inElement) >>> 0
}

/** Takes a buffer instruction's address, resource and offset. Each word has its own range check, unless `whole`. */
export function bufferAddressing(context: Context, { count, size }: Shape, whole: boolean): Addressing {
  const [hasIndex, hasOffset] = [context.flag('idxen'), context.flag('offen')]
  const address = context.operand()
  const register = hasIndex || hasOffset ? vectorRegister(address) : 0
  const slot = scalarSlot(context.operand())
  const readScalarOffset = readWord(context.operand())
  const fixedOffset = context.integer('offset') ?? 0
  const checked = whole ? size * count : size
  return {
    space: 'global',
    locate(wave, lane, addresses) {
      const resource = readBufferResource(wave, slot)
      if (resource.addsLane ? hasIndex : resource.swizzleBytes && !hasIndex)
        notModelled('its index has two sources, or none to swizzle')
      const index = hasIndex ? wave.vector(register, lane) : Number(resource.addsLane) * lane
      const start = (hasOffset ? wave.vector(register + Number(hasIndex), lane) : 0) + fixedOffset
      const scalarOffset = readScalarOffset(wave, lane)
      for (let element = 0; element < count; element++) {
        const access = { index, offset: (start + 4 * element) >>> 0, scalarOffset, size: checked }
        const inRange =
          whole && element > 0
            ? addresses[0] !== OUT_OF_RANGE
            : isInRange(resource, access, wave.setup.target.generation)
        addresses[element] = inRange ? resource.base + scalarOffset + offsetInBuffer(resource, access) : OUT_OF_RANGE
      }
    },
  }
}
