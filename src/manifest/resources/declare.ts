import { Mistake } from '../../common/mistakes.js'
import { counted, formatBytes } from '../../common/wording.js'
import type { AxisValue } from '../../model/case.js'
import { LIMITS } from '../../model/limits.js'
import { BUFFER_DEFAULTS, type BufferFields } from '../../model/resources/buffer.js'
import type { Bitfields, KindName } from '../../model/resources/descriptor-fields.js'
import { AGREED_FORMATS } from '../../model/resources/formats.js'
import {
  type Dim,
  IMAGE_DEFAULTS,
  type ImageFields,
  layoutOfImage,
  shapeOf,
  usualSelects,
} from '../../model/resources/image.js'
import { type Resource, settableFields } from '../../model/resources/resource.js'
import { SAMPLER_DEFAULTS, type SamplerFields } from '../../model/resources/sampler.js'
import { resourceKeys } from './schema.js'

// Turns the keys that were stated or swept into a resource: fills in the defaults, and refuses what does not fit together.

export type StatedKeys = Record<string, AxisValue | undefined>

function stated<Fields, Key extends keyof Fields & string>(
  given: Partial<Fields>,
  keys: Key[],
  subject: string,
): Pick<Fields, Key> {
  const missing = keys.filter((key) => given[key] === undefined)
  if (missing.length > 0) throw new Mistake(`${subject} lacks ${missing.join(', ')}: state or sweep each`)
  return given as Pick<Fields, Key>
}

function bufferFields(given: Partial<BufferFields>, subject: string): BufferFields {
  const { format, ...rest } = stated(given, ['stride', 'records', 'format', 'oob_select'], subject)
  return {
    ...BUFFER_DEFAULTS,
    ...rest,
    format: typeof format === 'number' ? (AGREED_FORMATS[format] ?? format) : format,
  }
}

/** The sizes besides the width that each kind of image has. */
const SIZES: Record<Dim, string[]> = {
  '1d': [],
  '2d': ['height'],
  '3d': ['height', 'depth'],
  cube: ['height', 'layers'],
  '1d_array': ['layers'],
  '2d_array': ['height', 'layers'],
}

function impliedDim({ height, depth, layers }: Partial<ImageFields>): Dim {
  if (depth) return '3d'
  return `${height ? '2d' : '1d'}${layers ? '_array' : ''}`
}

function imageFields(given: Partial<ImageFields>, subject: string): ImageFields {
  const { format, width } = stated(given, ['format', 'width'], subject)
  const { dim = impliedDim(given), levels = 1 } = given
  const cube = dim === 'cube' && { height: width, layers: 6 }
  const implied = { last_level: levels - 1, dst_sel: usualSelects(format) }
  const fields = { format, dim, width, ...IMAGE_DEFAULTS, ...cube, ...implied, ...given }
  const flaw = flawOf(fields)
  if (flaw) throw new Mistake(`${subject} ${flaw}`)
  return fields
}

function flawOf(fields: ImageFields): string | undefined {
  const { dim, width, height, depth, layers, levels, base_level: base, last_level: last } = fields
  const stray = (['height', 'depth', 'layers'] as const).find((key) => fields[key] > 1 && !SIZES[dim].includes(key))
  if (stray) return `is ${dim}, and so has no ${stray}`
  if (dim === 'cube' && width !== height) return 'is a cube, so its height must equal its width'
  if (dim === 'cube' && (layers % 6 > 0 || fields.base_layer % 6 > 0))
    return 'is a cube, so its layers and base_layer count faces, in multiples of 6'
  const most = Math.floor(Math.log2(Math.max(width, height, depth))) + 1
  if (levels > most) return `has ${levels} levels, but its size allows only ${most}`
  if (last >= levels) return `has ${counted(levels, 'level')}, so last_level is at most ${levels - 1}`
  if (base > last) return `has base_level ${base}, which is past its last level, ${last}`
  if (fields.base_layer >= layers) return `has ${counted(layers, 'layer')}, so base_layer is at most ${layers - 1}`
  if (paddedBytes(fields) > LIMITS.extraBytes)
    return `is over the limit of ${formatBytes(LIMITS.extraBytes)}, with each row padded to a multiple of 256 bytes`
  return undefined
}

/** On the targets that pad it most. */
export function paddedBytes(fields: ImageFields): number {
  return layoutOfImage(fields, 'gfx9').sliceBytes * shapeOf(fields).slices
}

/** Each set of keys overrides those before it. Within one, `clamp_x` overrides `clamp`. */
export function declareResource(kind: KindName, register: number, sets: StatedKeys[]): Resource {
  const given: StatedKeys = {}
  const bitfields: Bitfields = {}
  for (const keys of sets) {
    for (const [key, { sets: meant = [key] }] of Object.entries(resourceKeys(kind))) {
      const value = keys[key]
      if (value === undefined) continue
      if (key in settableFields(kind)) bitfields[key] = Number(value)
      else for (const each of meant) given[each] = value
    }
  }
  const subject = `the ${kind} s${register}`
  if (kind === 'buffer') return { kind, register, bitfields, fields: bufferFields(given, subject) }
  if (kind === 'image') return { kind, register, bitfields, fields: imageFields(given, subject) }
  return { kind, register, bitfields, fields: { ...SAMPLER_DEFAULTS, ...(given as Partial<SamplerFields>) } }
}
