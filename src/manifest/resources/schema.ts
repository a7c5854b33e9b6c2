import * as z from 'zod/mini'
import { mapValues } from '../../common/collections.js'
import { nearest, quote, suggest } from '../../common/mistakes.js'
import type { AxisValue } from '../../model/case.js'
import { LIMITS } from '../../model/limits.js'
import { BUFFER_DEFAULTS } from '../../model/resources/buffer.js'
import type { KindName } from '../../model/resources/descriptor-fields.js'
import { BUFFER_FORMATS, IMAGE_FORMATS, isOnEveryTarget } from '../../model/resources/formats.js'
import { DIMS, IMAGE_DEFAULTS } from '../../model/resources/image.js'
import { kindOfResource, settableFields } from '../../model/resources/resource.js'
import {
  BORDERS,
  CLAMPS,
  COMPARES,
  DEPTH_FILTERS,
  FILTERS,
  HIGHEST_LOD,
  LOD_STEPS,
  MIP_FILTERS,
  SAMPLER_DEFAULTS,
} from '../../model/resources/sampler.js'
import { choice, integer, named, numeric, oneOrMore, optional, text } from '../schema/parts.js'
import { extraPart } from '../schema/values.js'

/** One key of a resource. Every one can be swept. */
export interface ResourceKey {
  schema: z.ZodMiniType<AxisValue>
  help: string
  /** What `all` stands for in a sweep. */
  all?: readonly AxisValue[]
  /** The keys that it sets together. */
  sets?: string[]
}

type Keys = Record<string, ResourceKey>

function oneOf(names: readonly string[], help: string, sets?: string[]): ResourceKey {
  return { schema: choice(names), help, all: names, sets }
}

function whole(lowest: number, highest: number, help: string): ResourceKey {
  const count = highest - lowest + 1
  const all = count <= 16 ? Array.from({ length: count }, (_, index) => lowest + index) : undefined
  return { schema: integer(lowest, highest), help, all }
}

/** `false` and `true` stand for the first two of the numbers. */
function switched(numbers: number[], error: string, help: string): ResourceKey {
  const read = z.transform((value): unknown => numbers[['false', 'true'].indexOf(String(value))] ?? value)
  // The booleans are here for editors.
  const schema = z.pipe(read, z.union([numeric(z.literal(numbers)), z.boolean()], { error }))
  return { schema: schema as z.ZodMiniType<number>, help, all: numbers.slice(0, 2) }
}

const flag = (help: string): ResourceKey => switched([0, 1], 'true or false', help)

function levelOfDetail(lowest: number, highest: number, help: string): ResourceKey {
  const error = `a multiple of 1/${LOD_STEPS} from ${lowest} to ${highest}`
  const read = z.transform((value) => (/^[-+]?\d*\.?\d+$/.test(String(value)) ? Number(value) + 0 : value))
  const fits = z.refine<number>((lod) => lod >= lowest && lod <= highest && Number.isInteger(lod * LOD_STEPS), {
    error,
  })
  return { schema: z.pipe(read, z.number({ error }).check(fits)), help }
}

function likeliestFormat(typed: unknown, formats: string[]): string {
  const stem = String(typed).replace(/^\w*?FMT_|^\w*?FORMAT_/i, '')
  const lowered = formats.map((name) => name.toLowerCase())
  return nearest(stem, lowered)?.toUpperCase() ?? '8_8_8_8_UNORM'
}

const dstSel = {
  schema: text('four of x, y, z, w, 0 and 1, such as xyzw', /^[xyzw01]{4}$/),
  help: 'What each of the four components reads.',
}

const bufferKeys = (): Keys => ({
  offset: whole(0, LIMITS.extraBytes, "The buffer's base, in bytes from the start of the extra bytes."),
  stride: whole(0, 2 ** 14 - 1, 'Bytes from one record to the next.'),
  records: whole(0, 2 ** 32 - 1, "The descriptor's NUM_RECORDS."),
  format: {
    schema: z.union([integer(0, 127), z.enum(BUFFER_FORMATS)], {
      error: ({ input }) => `a number from 0 to 127, or a name such as ${likeliestFormat(input, BUFFER_FORMATS)}`,
    }),
    help: "The format's name, or the target's number for it.",
    all: BUFFER_FORMATS.filter(isOnEveryTarget),
  },
  oob_select: whole(0, 3, 'Which range check applies.'),
  dst_sel: dstSel,
  swizzle: switched(
    [0, 4, 16],
    'true, false, 4 or 16',
    'Interleaves records in elements of this many bytes. True is 4.',
  ),
  index_stride: {
    schema: numeric(z.literal([8, 16, 32, 64], { error: '8, 16, 32 or 64' })),
    help: 'How many records a swizzled buffer interleaves.',
    all: [8, 16, 32, 64],
  },
  add_tid: flag("Adds the lane's number to the index."),
})

const imageKeys = (): Keys => ({
  format: {
    schema: z.enum(IMAGE_FORMATS, {
      error: ({ input }) => `the name of an image format, such as ${likeliestFormat(input, IMAGE_FORMATS)}`,
    }),
    help: "The format's name.",
    all: IMAGE_FORMATS.filter(isOnEveryTarget),
  },
  dim: { schema: choice(DIMS), help: 'The kind of image. By default it follows from height, depth and layers.' },
  width: whole(1, 16_384, 'Texels in a row of the first level.'),
  height: whole(1, 16_384, 'Rows of the first level.'),
  depth: whole(1, 2048, 'Slices of the first level of a 3D image.'),
  layers: whole(1, 2048, 'Layers of an array, or faces of one or more cubes.'),
  levels: { schema: integer(1, 15), help: 'Mip levels.' },
  base_level: { schema: integer(0, 14), help: 'The level that instructions count as 0.' },
  last_level: { schema: integer(0, 14), help: 'The last level that instructions can reach.' },
  base_layer: whole(0, 2047, 'The layer that instructions count as 0.'),
  dst_sel: dstSel,
})

const samplerKeys = (): Keys => ({
  filter: oneOf(FILTERS, 'Sets mag_filter and min_filter.', ['mag_filter', 'min_filter']),
  mag_filter: oneOf(FILTERS, 'The filter at a level of detail of 0 or less.'),
  min_filter: oneOf(FILTERS, 'The filter at a level of detail above 0.'),
  z_filter: oneOf(DEPTH_FILTERS, 'The filter between the slices of a 3D image. With none, the others apply.'),
  mip_filter: oneOf(MIP_FILTERS, 'The filter between levels. With none, only the base level is read.'),
  clamp: oneOf(CLAMPS, 'Sets clamp_x, clamp_y and clamp_z.', ['clamp_x', 'clamp_y', 'clamp_z']),
  clamp_x: oneOf(CLAMPS, 'What lies outside the image along x.'),
  clamp_y: oneOf(CLAMPS, 'What lies outside the image along y.'),
  clamp_z: oneOf(CLAMPS, 'What lies outside the image along z.'),
  border: oneOf(BORDERS, "The border's colour."),
  min_lod: levelOfDetail(0, HIGHEST_LOD, 'The lowest level of detail.'),
  max_lod: levelOfDetail(0, HIGHEST_LOD, 'The highest level of detail.'),
  lod_bias: levelOfDetail(-32, 32 - 1 / LOD_STEPS, 'Added to the level of detail.'),
  compare: oneOf(COMPARES, 'The depth comparison of the _c instructions.'),
  unnormalized: flag('Coordinates count texels, and do not run from 0 to 1.'),
})

const OWN_KEYS: Record<KindName, () => Keys> = { buffer: bufferKeys, image: imageKeys, sampler: samplerKeys }
const made: Partial<Record<KindName, Keys>> = {}

export const KINDS = Object.keys(OWN_KEYS) as KindName[]

/** In the order that case names list them. Few manifests have resources, so the schemas are made on demand. */
export function resourceKeys(kind: KindName): Keys {
  return (made[kind] ??= {
    ...OWN_KEYS[kind](),
    ...mapValues(settableFields(kind), (largest) => whole(0, largest, "By Mesa's name.")),
  })
}

/** Why one of Mesa's names is no key. */
export function whyNotSettable(kind: KindName, name: string): string | undefined {
  const { keyed, unsafe } = kindOfResource({ kind })
  const stem = name.replace(/_(LO|HI)$/, '')
  if (Object.hasOwn(keyed, stem)) return `${name} is set by the key "${keyed[stem]}"`
  if (unsafe.test(stem)) return `${name} cannot be set, since it could lead the GPU outside the ${kind}'s memory`
  return Object.hasOwn(resourceKeys(kind), stem) && stem !== name ? `set ${name} as part of ${stem}` : undefined
}

const REGISTERS = Array.from({ length: 26 }, (_, index) => `s${4 * index}`)

function declarations<More extends z.core.$ZodShape>(
  kind: KindName,
  defaults: object,
  more: More,
): z.ZodMiniType<Record<string, z.infer<z.ZodMiniObject<More>> & Record<string, unknown>>> {
  const keys = mapValues(resourceKeys(kind), ({ schema, help }, key) =>
    optional(schema, help, key in defaults ? { default: (defaults as Record<string, unknown>)[key] } : {}),
  )
  const shape = { ...keys, ...more }
  const unknown = (key: string): string => {
    const hint = Object.hasOwn(shape, key.toUpperCase())
      ? `: did you mean "${key.toUpperCase()}"?`
      : suggest(key, Object.keys(shape))
    return whyNotSettable(kind, key) ?? `unknown key ${quote(key)}${hint}`
  }
  const fields = z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.map(unknown).join('\n') : 'a mapping of descriptor fields',
  })
  const count = kindOfResource({ kind }).registers === 8 ? 'eight' : 'four'
  const register = text(
    `the first of ${count} scalar registers: s0, s4, s8 and so on to s100`,
    new RegExp(`^(?:${REGISTERS.join('|')})$`),
  )
  return named(register, fields as never, 'a mapping of registers to descriptors')
}

const texels = optional(
  oneOrMore(extraPart, 'a list of arrays and files'),
  'The bytes of each level, slice and row in turn, with no padding. By default, zeros.',
)

/** A probe's keys for its resources. */
export const RESOURCE_KEYS = {
  buffers: optional(
    z.lazy(() => declarations('buffer', BUFFER_DEFAULTS, {})),
    'Buffer descriptors over the extra bytes, by their first scalar register.',
  ),
  images: optional(
    z.lazy(() => declarations('image', IMAGE_DEFAULTS, { texels })),
    'Images, by the first scalar register of their descriptor.',
  ),
  samplers: optional(
    z.lazy(() => declarations('sampler', SAMPLER_DEFAULTS, {})),
    'Samplers, by their first scalar register.',
  ),
}
