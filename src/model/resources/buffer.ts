import { LIMITS } from '../limits.js'
import type { Target } from '../target.js'
import {
  type Bitfields,
  type DescriptorStyle,
  packDescriptor,
  selectFields,
  selectsInBits,
  styleOf,
  whyFieldsUnsupported,
} from './descriptor-fields.js'
import { AGREED_FORMATS, formatFields } from './formats.js'
import { type Declared, FORMAT_KEYS, recordOf, type ResourceFields, type ResourceKind, SELECT_KEYS } from './kind.js'

export interface BufferFields {
  /** Of the buffer's base, in bytes from the start of the extra bytes. */
  offset: number
  stride: number
  records: number
  /** A name, or the target's own number where targets disagree about it. */
  format: string | number
  oob_select: number
  dst_sel: string
  /** The bytes of a record that stay together, or 0 where records are not interleaved. */
  swizzle: number
  index_stride: number
  add_tid: number
}

/** A buffer that points into the extra bytes. */
export type BufferResource = Declared<'buffer', BufferFields>

const LINEAR = { swizzle: 0, index_stride: 8, add_tid: 0 }
export const BUFFER_DEFAULTS = { offset: 0, dst_sel: 'xyzw', ...LINEAR }

/** The bytes in an element of a swizzled buffer, by `SWIZZLE_ENABLE`. */
export const SWIZZLE_BYTES: Record<DescriptorStyle, (number | undefined)[]> = {
  gfx9: [0, 4],
  gfx10: [0, 4],
  'gfx10.3': [0, 4],
  gfx11: [0, 4, undefined, 16],
  gfx12: [0, 4, undefined, 16],
}

/** By gfx12's `STRIDE_SCALE`. */
export const STRIDE_SCALES = [1, 4, 8, 32]

/** How many bytes from its base the buffer's records take. */
export function bufferExtent({ fields, bitfields }: BufferResource): number {
  const { records, swizzle, index_stride: group, oob_select: check } = fields
  const stride = fields.stride * STRIDE_SCALES[bitfields.STRIDE_SCALE ?? 0]
  if (swizzle && stride) return Math.ceil(records / group) * group * Math.ceil(stride / swizzle) * swizzle
  if (check !== 3) return records * stride
  return swizzle ? Math.ceil(records / swizzle) * swizzle * group : records
}

/** gfx9 has no `OOB_SELECT`. This is the later targets' check that is nearest to the one that it applies. */
function gfx9Check({ stride, add_tid: addsLane }: BufferFields): number {
  if (addsLane) return 2
  return stride ? 1 : 3
}

function formatOf({ format, add_tid: addsLane }: BufferFields, target: Target): Bitfields | undefined {
  const style = styleOf(target)
  if (typeof format === 'number') {
    const exists = style === 'gfx10' || style === 'gfx10.3' || (style !== 'gfx9' && format < 64)
    return exists ? { FORMAT: format } : undefined
  }
  // With this bit, gfx9 reads the data format as the top of the stride.
  return style === 'gfx9' && addsLane
    ? { ...formatFields(format, target), DATA_FORMAT: 0 }
    : formatFields(format, target)
}

/** Whether release 1.0.0 could declare it. Reports then keep that release's form. */
function isPlain({ fields, bitfields }: BufferResource, target: Target): boolean {
  const isLinear = Object.entries(LINEAR).every(([key, value]) => fields[key as keyof typeof LINEAR] === value)
  const hasNumber = typeof fields.format === 'number' || AGREED_FORMATS.includes(fields.format)
  return isLinear && hasNumber && Object.keys(bitfields).length === 0 && styleOf(target) !== 'gfx9'
}

export const BUFFER: ResourceKind<BufferResource> = {
  registers: 4,
  keyed: {
    ...SELECT_KEYS,
    ...FORMAT_KEYS,
    BASE_ADDRESS: 'offset',
    STRIDE: 'stride',
    NUM_RECORDS: 'records',
    OOB_SELECT: 'oob_select',
    SWIZZLE_ENABLE: 'swizzle',
    INDEX_STRIDE: 'index_stride',
    ADD_TID_ENABLE: 'add_tid',
  },
  unsafe: /^(TYPE|RESOURCE_LEVEL|USER_VM_.*|COMPRESSION_.*|WRITE_COMPRESS_ENABLE)$/,
  isUsual: (name, fields) => fields[name] === (BUFFER_DEFAULTS as ResourceFields)[name],

  whyUnsupported({ fields, bitfields }, target) {
    const { name } = target
    if (!formatOf(fields, target)) return `${name} has no buffer format ${fields.format}`
    if (!SWIZZLE_BYTES[styleOf(target)].includes(fields.swizzle))
      return `${name} cannot swizzle in elements of ${fields.swizzle} bytes`
    if (styleOf(target) === 'gfx9' && fields.oob_select !== gfx9Check(fields))
      return `${name} has no choice of range check: for this buffer it has only oob_select ${gfx9Check(fields)}`
    return whyFieldsUnsupported('buffer', target, bitfields)
  },

  words({ fields, bitfields }, target) {
    return packDescriptor('buffer', target, {
      ...selectFields(fields.dst_sel),
      ...formatOf(fields, target),
      STRIDE: fields.stride,
      NUM_RECORDS: fields.records,
      OOB_SELECT: fields.oob_select,
      SWIZZLE_ENABLE: SWIZZLE_BYTES[styleOf(target)].indexOf(fields.swizzle),
      INDEX_STRIDE: Math.log2(fields.index_stride / 8),
      ADD_TID_ENABLE: fields.add_tid,
      RESOURCE_LEVEL: 1,
      ...bitfields,
    })
  },

  memory(buffer) {
    const { offset } = buffer.fields
    const end = offset + bufferExtent(buffer)
    return { space: 'extra', offset, end: end <= LIMITS.extraBytes ? end : offset }
  },

  record(buffer, target) {
    const words = BUFFER.words(buffer, target)
    if (!isPlain(buffer, target)) return recordOf(buffer, words)
    const { offset, stride, records, oob_select } = buffer.fields
    const format = formatOf(buffer.fields, target)?.FORMAT ?? 0
    return { register: buffer.register, offset, stride, records, format, oob_select, dst_sel: words[3] & 0xfff }
  },

  comparable(fields, sameTarget) {
    const { format, dst_sel: selects } = fields
    return {
      kind: 'buffer',
      ...LINEAR,
      ...fields,
      // Each family numbers the later formats in its own way.
      format: typeof format === 'number' ? (AGREED_FORMATS[format] ?? (sameTarget ? format : undefined)) : format,
      dst_sel: typeof selects === 'number' ? selectsInBits(selects) : selects,
    }
  },
}
