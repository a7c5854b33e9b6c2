import type { ArchitectureName } from '../architectures.js'
import type { Target } from '../target.js'
import {
  type Bitfields,
  type DescriptorStyle,
  packDescriptor,
  selectFields,
  styleOf,
  whyFieldsUnsupported,
} from './descriptor-fields.js'
import { describeFormat, formatFields } from './formats.js'
import { forEachRow, type ImageLayout, type ImageShape, layOutImage, texelBytesOf, usualPitch } from './image-layout.js'
import { type Declared, FORMAT_KEYS, recordOf, type ResourceFields, type ResourceKind, SELECT_KEYS } from './kind.js'

/** In the order of a descriptor's `TYPE`, from `FIRST_IMAGE_TYPE`. An instruction's `dim` has them in upper case. */
export const DIMS = ['1d', '2d', '3d', 'cube', '1d_array', '2d_array'] as const
export const FIRST_IMAGE_TYPE = 8
export type Dim = (typeof DIMS)[number]

export interface ImageFields {
  format: string
  dim: Dim
  width: number
  height: number
  depth: number
  /** A cube counts each face. */
  layers: number
  levels: number
  base_level: number
  last_level: number
  base_layer: number
  dst_sel: string
}

export interface ImageResource extends Declared<'image', ImageFields> {
  /** With no padding. Absent where all are zero. */
  texels?: Uint8Array
}

export const IMAGE_DEFAULTS = { height: 1, depth: 1, layers: 1, levels: 1, base_level: 0, base_layer: 0 }

/** Reads a channel that the format lacks as 0, or as 1 for alpha, as graphics APIs do. */
export function usualSelects(format: string): string {
  const { length } = describeFormat(format).widths
  return 'xyzw'.slice(0, length) + '0001'.slice(length)
}

/** By `BC_SWIZZLE`: which of the border colour's components each channel takes. */
export const BORDER_SWIZZLES = ['xyzw', 'xwyz', 'wzyx', 'wxyz', 'zyxw', 'yxwz']

const WITHOUT_IMAGES: ArchitectureName[] = ['cdna3', 'cdna4']

export function whyNoImages({ name, architecture }: Target): string | undefined {
  return WITHOUT_IMAGES.includes(architecture) ? `${name} has no image instructions` : undefined
}

export function shapeOf({ format, dim, width, height, depth, layers, levels }: ImageFields): ImageShape {
  const { bytes } = describeFormat(format)
  return { texelBytes: bytes, width, height, slices: depth * layers, isVolume: dim === '3d', levels }
}

/** From gfx10.3 on, an image of one slice and one level has its pitch where others have their depth. */
export function statesPitch(style: DescriptorStyle, dim: Dim): boolean {
  return style !== 'gfx9' && style !== 'gfx10' && (dim === '1d' || dim === '2d')
}

function statedPitch(fields: ImageFields, style: DescriptorStyle): number | undefined {
  return statesPitch(style, fields.dim) && fields.levels === 1 ? usualPitch(shapeOf(fields)) : undefined
}

export function layoutOfImage(fields: ImageFields, style: DescriptorStyle): ImageLayout {
  return layOutImage(shapeOf(fields), style, statedPitch(fields, style))
}

/** Keeps the border colour's alpha in the component that `dst_sel` makes alpha, as AMD's runtime does. */
function borderSwizzle(selects: string): string {
  if (selects === 'xxxx' || selects === 'xxxw' || /^xy.[^x]/.test(selects)) return 'xyzw'
  if (selects[3] === 'x') return selects[2] === 'y' ? 'wzyx' : 'wxyz'
  return ['xwyz', 'yxwz', 'zyxw'][selects.indexOf('x')] ?? 'xyzw'
}

function pitchFields(fields: ImageFields, style: DescriptorStyle): Bitfields {
  const shape = shapeOf(fields)
  const pitch = usualPitch(shape)
  const last = pitch / shape.texelBytes - 1
  if (style === 'gfx9') {
    // With several levels, the field holds the height of the whole chain. For 1D, AMD's runtime gives a height of 0 - 1.
    const PITCH = fields.levels > 1 ? layoutOfImage(fields, style).sliceBytes / pitch - 1 : last
    return { PITCH, ...(fields.dim.startsWith('1d') && { HEIGHT: 0x3fff }) }
  }
  if (statedPitch(fields, style) === undefined) return {}
  const low = style === 'gfx12' ? 2 ** 14 : 2 ** 13
  return { DEPTH: last % low, PITCH_MSB: Math.floor(last / low) }
}

export const IMAGE: ResourceKind<ImageResource> = {
  registers: 8,
  keyed: {
    ...SELECT_KEYS,
    ...FORMAT_KEYS,
    TYPE: 'dim',
    WIDTH: 'width',
    HEIGHT: 'height',
    DEPTH: 'depth',
    MAX_MIP: 'levels',
    BASE_LEVEL: 'base_level',
    LAST_LEVEL: 'last_level',
    BASE_ARRAY: 'base_layer',
  },
  unsafe:
    /^(BASE_ADDRESS|SW_MODE|PITCH.*|RESOURCE_LEVEL|BIG_PAGE|NO_EDGE_CLAMP|META_.*|COMPRESSION_.*|WRITE_COMPRESS_ENABLE)$/,
  isUsual(name, fields) {
    const dst_sel = usualSelects(String(fields.format))
    const usual: ResourceFields = { ...IMAGE_DEFAULTS, last_level: Number(fields.levels) - 1, dst_sel }
    return name.startsWith('texel') || fields[name] === usual[name]
  },

  whyUnsupported({ fields: { format }, bitfields }, target) {
    const missing = formatFields(format, target) ? undefined : `${target.name} has no image format ${format}`
    return whyNoImages(target) ?? missing ?? whyFieldsUnsupported('image', target, bitfields)
  },

  words({ fields, bitfields }, target) {
    return packDescriptor('image', target, {
      ...selectFields(fields.dst_sel),
      ...formatFields(fields.format, target),
      TYPE: FIRST_IMAGE_TYPE + DIMS.indexOf(fields.dim),
      WIDTH: fields.width - 1,
      HEIGHT: fields.height - 1,
      DEPTH: fields.depth * fields.layers - 1,
      MAX_MIP: fields.levels - 1,
      BASE_LEVEL: fields.base_level,
      LAST_LEVEL: fields.last_level,
      BASE_ARRAY: fields.base_layer,
      BC_SWIZZLE: BORDER_SWIZZLES.indexOf(borderSwizzle(fields.dst_sel)),
      RESOURCE_LEVEL: 1,
      ...pitchFields(fields, styleOf(target)),
      ...bitfields,
    })
  },

  memory({ fields, texels }, target) {
    const shape = shapeOf(fields)
    const layout = layoutOfImage(fields, styleOf(target))
    const bytes = layout.sliceBytes * shape.slices
    return {
      space: 'own',
      bytes,
      contents() {
        const padded = new Uint8Array(bytes)
        if (texels)
          forEachRow(layout, shape.texelBytes, (from, to, length) =>
            padded.set(texels.subarray(from, from + length), to),
          )
        return padded
      },
      unpad(padded) {
        const unpadded = new Uint8Array(texelBytesOf(shape))
        forEachRow(layout, shape.texelBytes, (to, from, length) =>
          unpadded.set(padded.subarray(from, from + length), to),
        )
        return unpadded
      },
    }
  },

  record(image, target, sha256Of) {
    const texels = image.texels ?? new Uint8Array(texelBytesOf(shapeOf(image.fields)))
    return {
      ...recordOf(image, IMAGE.words(image, target)),
      texel_bytes: texels.length,
      texels_sha256: sha256Of(texels),
    }
  },
}
