import type { ResourceKind } from './kind.js'

const KINDS = ['UNORM', 'SNORM', 'USCALED', 'SSCALED', 'UINT', 'SINT', 'FLOAT']

function formats(layout: string, kinds: string[]): string[] {
  return kinds.map((kind) => `${layout}_${kind}`)
}

/** A buffer that points into the extra bytes. */
export interface BufferResource {
  kind: 'buffer'
  /** The first of its descriptor's four scalar registers. */
  register: number
  /** Of the buffer's base, in bytes from the start of the extra bytes. */
  offset: number
  stride: number
  records: number
  /** The target's own number for the format. */
  format: number
  oobSelect: number
  /** Four 3-bit selectors, x lowest. */
  dstSel: number
}

/** Buffer formats by number, as far as gfx10, gfx11 and gfx12 agree. */
export const BUFFER_FORMATS = [
  'INVALID',
  ...formats('8', KINDS.slice(0, 6)),
  ...formats('16', KINDS),
  ...formats('8_8', KINDS.slice(0, 6)),
  ...formats('32', KINDS.slice(4)),
  ...formats('16_16', KINDS),
]

export const BUFFER: ResourceKind<BufferResource> = {
  whyUnsupported({ format }, { name, generation }) {
    if (generation === 9) return `${name} has no RDNA buffer descriptors`
    return generation >= 11 && format > 63 ? `${name} has no buffer format ${format}` : undefined
  },
  words({ stride, records, format, oobSelect, dstSel }, target) {
    const resourceLevel = target.generation === 10 ? 1 << 24 : 0
    return [0, stride << 16, records, dstSel | (format << 12) | resourceLevel | (oobSelect << 28)].map(
      (word) => word >>> 0,
    )
  },
  memory: ({ offset }) => ({ space: 'extra', offset, end: offset }),
  record({ register, offset, stride, records, format, oobSelect, dstSel }) {
    return { register, offset, stride, records, format, oob_select: oobSelect, dst_sel: dstSel }
  },
  // Each family numbers its formats in its own way.
  comparable: (fields, sameTarget) => (sameTarget ? fields : { ...fields, format: undefined }),
}
