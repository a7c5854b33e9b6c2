import * as z from 'zod/mini'
import { LIMITS } from '../../model/limits.js'
import { BUFFER_FORMATS } from '../../model/resources/buffer.js'
import { choice, either, integer, mapping, named, optional, text } from '../schema/parts.js'

export const bufferValues = {
  offset: integer(0, LIMITS.extraBytes),
  stride: integer(0, 2 ** 14 - 1),
  records: integer(0, 2 ** 32 - 1),
  format: either([integer(0, 127), choice(BUFFER_FORMATS)], 'a number from 0 to 127, or a name such as 32_FLOAT'),
  oob_select: integer(0, 3),
  dst_sel: text('four of x, y, z, w, 0 and 1, such as xyzw', /^[xyzw01]{4}$/),
}

export const buffer = mapping(
  {
    offset: optional(bufferValues.offset, "The buffer's base, in bytes from the start of the extra bytes.", {
      default: 0,
    }),
    stride: optional(bufferValues.stride, 'Bytes from one record to the next.'),
    records: optional(bufferValues.records, "The descriptor's NUM_RECORDS."),
    format: optional(bufferValues.format, "The target's number for the format, or a name."),
    oob_select: optional(bufferValues.oob_select, 'Which range check applies.'),
    dst_sel: optional(bufferValues.dst_sel, 'What each of the four components reads.', { default: 'xyzw' }),
  },
  'a mapping of descriptor fields',
)

export const BUFFER_FIELDS = Object.keys(bufferValues)

export type BufferFields = z.infer<typeof buffer>

/** A probe's keys for its resources. */
export const RESOURCE_KEYS = {
  buffers: optional(
    named(
      text('the first of four scalar registers: s8, s12 and so on to s44', /^s(?:8|12|16|20|24|28|32|36|40|44)$/),
      buffer,
      'a mapping of registers to descriptors',
    ),
    'Buffer descriptors over the extra bytes, by their first scalar register.',
  ),
}
