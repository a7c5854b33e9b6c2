import * as z from 'zod/mini'
import { LIMITS } from '../../model/limits.js'
import { VALUE_TYPES, type ValueType } from '../../model/values.js'
import { ROW_NAME } from '../rows/cells.js'
import { described, either, integer, list, mapping, named, oneOrMore, optional, text } from './parts.js'

// The kinds of value that several of the manifest's keys take.

export const name = text(
  `letters, digits, "-" and "_", at most ${LIMITS.idLength}, starting with a letter or a digit`,
  new RegExp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,${LIMITS.idLength - 1}}$`),
)
export const columnName = text('a letter and then up to 31 letters, digits or "_"', /^[A-Za-z][A-Za-z0-9_]{0,31}$/)
export const path = text('a path relative to the manifest')
export const targets = oneOrMore(
  text(
    'a target such as gfx1030, or a prefix such as gfx11*',
    /^gfx(?:(?:9|1[0-9])[0-9][0-9a-f]|(?:[19][0-9a-f]{0,3})?\*)$/,
  ),
  'a target such as gfx1030 or gfx11*, or a list of them',
)

// Values are checked by their column's type, later. YAML's numbers appear here only for editors.
export const value = either([z.string(), z.number()], 'a value')
const rowName = text(`one line of at most ${LIMITS.rowNameLength} characters`, ROW_NAME)
export const rows = either(
  [list(z.unknown(), 'a list of one or more rows'), named(rowName, z.unknown(), 'a mapping')],
  'a list of rows, or a mapping of names to rows',
)

export const range = mapping(
  {
    from: described(value, 'The first value.'),
    to: described(value, 'The last value, where the steps reach it.'),
    step: optional(value, 'The distance between values. 1 by default for integers and raw bits.'),
  },
  'a range',
)
export const valueSet = oneOrMore(
  either([value, range, z.array(value)], 'a value or a range'),
  'special, all, a value, a range, or a list of those',
)

const arrays = VALUE_TYPES.filter((type) => type !== 'bit').map((type) => [
  type,
  optional(valueSet, `An array of ${type} values, little-endian.`),
])

export const extraPart = mapping(
  {
    file: optional(path, "A file's bytes."),
    zeros: optional(integer(1, LIMITS.extraBytes), 'This many zero bytes.'),
    ...(Object.fromEntries(arrays) as Record<Exclude<ValueType, 'bit'>, z.ZodMiniOptional<typeof valueSet>>),
  },
  'a mapping such as { u32: [1, 2] } or { file: table.bin }',
)

export type ExtraPartFields = z.infer<typeof extraPart>
export type RangeFields = z.infer<typeof range>
export type ValueSetFields = z.infer<typeof valueSet>
