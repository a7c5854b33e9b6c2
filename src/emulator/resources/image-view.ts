import { type Bitfields, selectsOf, styleOf } from '../../model/resources/descriptor-fields.js'
import { formatNumbered, type TexelFormat } from '../../model/resources/formats.js'
import { layOutImage, type Level, usualPitch } from '../../model/resources/image-layout.js'
import { BORDER_SWIZZLES, type Dim, DIMS, FIRST_IMAGE_TYPE, statesPitch } from '../../model/resources/image.js'
import type { Target } from '../../model/target.js'
import { registerRange, takeCachePolicy } from '../compile/access.js'
import type { Context } from '../compile/context.js'
import { notModelled } from '../fault.js'
import type { Wave } from '../machine/wave.js'
import { refuseFields, takeDescriptor } from './descriptors.js'
import { modelledFormat } from './texels.js'

/** An image as instructions see it: from its base level and its base layer on. */
export interface ImageView {
  dim: Dim
  format: TexelFormat
  selects: string
  borderSwizzle: string | undefined
  levels: Level[]
  /** Of the first slice. */
  base: number
  sliceBytes: number
}

/** The coordinates that address a texel of each kind of image: x, y and the slice. */
export const AXES: Record<Dim, string> = {
  '1d': 'x',
  '2d': 'xy',
  '3d': 'xys',
  cube: 'xys',
  '1d_array': 'xs',
  '2d_array': 'xys',
}

const UNKNOWN_FIELDS = [
  'MIN_LOD',
  'ARRAY_PITCH',
  'CORNER_SAMPLES',
  'PRT_DEFAULT',
  'COMPRESSION_EN',
  'WRITE_COMPRESS_ENABLE',
]

function viewOf(fields: Bitfields, dim: Dim, target: Target): ImageView {
  if (fields.TYPE !== FIRST_IMAGE_TYPE + DIMS.indexOf(dim)) notModelled(`its descriptor is not that of a ${dim} image`)
  if (fields.SW_MODE) notModelled('its image is tiled')
  refuseFields('image', fields, UNKNOWN_FIELDS)
  const format = modelledFormat(formatNumbered(fields.FORMAT, target))
  const style = styleOf(target)
  const hasSlices = AXES[dim].includes('s')
  const shape = {
    texelBytes: format.bytes,
    width: fields.WIDTH + 1,
    height: fields.HEIGHT + 1,
    slices: hasSlices ? fields.DEPTH + 1 : 1,
    isVolume: dim === '3d',
    levels: fields.MAX_MIP + 1,
  }
  const lastColumn = hasSlices ? 0 : fields.DEPTH + (fields.PITCH_MSB ?? 0) * 2 ** 13
  const pitch = lastColumn >= shape.width ? (lastColumn + 1) * format.bytes : usualPitch(shape)
  const hasOwnPitch = pitch !== usualPitch(shape)
  const isSound =
    format.bytes !== 12 &&
    (statesPitch(style, dim) || lastColumn === 0) &&
    (!hasOwnPitch || (pitch % 256 === 0 && shape.levels === 1)) &&
    (AXES[dim].includes('y') || shape.height === 1) &&
    fields.BASE_LEVEL <= fields.LAST_LEVEL &&
    fields.LAST_LEVEL < shape.levels &&
    fields.BASE_ARRAY < (shape.isVolume ? 1 : shape.slices)
  if (!isSound) notModelled("the sizes in its image's descriptor do not fit together")
  const { levels, sliceBytes } = layOutImage(shape, style, hasOwnPitch ? pitch : undefined)
  return {
    dim,
    format,
    selects: selectsOf(fields),
    borderSwizzle: BORDER_SWIZZLES[fields.BC_SWIZZLE],
    levels: levels
      .slice(fields.BASE_LEVEL, fields.LAST_LEVEL + 1)
      .map((level) => ({ ...level, slices: level.slices - fields.BASE_ARRAY })),
    base: fields.BASE_ADDRESS * 256 + fields.BASE_ARRAY * sliceBytes,
    sliceBytes,
  }
}

export function texelAddress(
  { base, sliceBytes, format }: ImageView,
  level: Level,
  x: number,
  y: number,
  slice: number,
): number {
  return base + slice * sliceBytes + level.offset + y * level.pitch + x * format.bytes
}

export interface ImageOperands {
  dim: Dim
  /** The components that `dmask` picks. */
  picked: number[]
  /** The address's registers, in order. */
  registers: number[]
  view(wave: Wave): ImageView
}

/** Takes what follows the data: the address, which has `besides` words more than the coordinates, and the descriptor. */
export function takeImageOperands(context: Context, besides: number | 'level-alone'): ImageOperands {
  takeCachePolicy(context)
  const named = context.modifier('dim')?.replace('SQ_RSRC_IMG_', '').toLowerCase()
  const dim = DIMS.find((name) => name === named) ?? notModelled('the emulator does not know multisampled images')
  const mask = context.integer('dmask') ?? notModelled('its dmask picks nothing')
  const registers = [...context.operand().matchAll(/v\[?(\d+)(?::(\d+))?/g)].flatMap(([, first, last = first]) =>
    registerRange(Number(first), Number(last) - Number(first) + 1),
  )
  if (context.flag('a16')) notModelled('the emulator does not know 16-bit addresses')
  const needed = besides === 'level-alone' ? 1 : AXES[dim].length + besides
  if (registers.length < needed) notModelled(`its address needs ${needed} registers`)
  return {
    dim,
    picked: [0, 1, 2, 3].filter((component) => (mask >> component) & 1),
    registers: registers.slice(0, needed),
    view: takeDescriptor(context, 'image', (fields) => viewOf(fields, dim, context.placement.target)),
  }
}

/** Values in the order of an address, as x, y and the slice. */
export function byAxis(dim: Dim, values: number[]): [x: number, y: number, slice: number] {
  const axes = AXES[dim]
  return [values[0], axes.includes('y') ? values[1] : 0, axes.includes('s') ? values[axes.length - 1] : 0]
}
