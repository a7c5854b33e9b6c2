import { packDescriptor, whyFieldsUnsupported } from './descriptor-fields.js'
import { whyNoImages } from './image.js'
import { type Declared, recordOf, type ResourceKind } from './kind.js'

// Each list is in the order of the descriptor's numbers.

export const FILTERS = ['point', 'bilinear', 'aniso_point', 'aniso_bilinear'] as const
export const DEPTH_FILTERS = ['none', 'point', 'linear'] as const
export const MIP_FILTERS = [...DEPTH_FILTERS, 'point_aniso_adj'] as const
// prettier-ignore
export const CLAMPS = [
  'wrap', 'mirror', 'last_texel', 'mirror_once_last_texel', 'half_border', 'mirror_once_half_border', 'border', 'mirror_once_border',
] as const
export const BORDERS = ['transparent_black', 'opaque_black', 'opaque_white'] as const
// prettier-ignore
export const COMPARES = ['never', 'less', 'equal', 'less_equal', 'greater', 'not_equal', 'greater_equal', 'always'] as const

export type Clamp = (typeof CLAMPS)[number]

export interface SamplerFields {
  mag_filter: (typeof FILTERS)[number]
  min_filter: (typeof FILTERS)[number]
  z_filter: (typeof DEPTH_FILTERS)[number]
  mip_filter: (typeof MIP_FILTERS)[number]
  clamp_x: Clamp
  clamp_y: Clamp
  clamp_z: Clamp
  border: (typeof BORDERS)[number]
  min_lod: number
  max_lod: number
  lod_bias: number
  compare: (typeof COMPARES)[number]
  unnormalized: number
}

export type SamplerResource = Declared<'sampler', SamplerFields>

/** A descriptor holds levels of detail in 256ths. */
export const LOD_STEPS = 256
export const HIGHEST_LOD = 16 - 1 / LOD_STEPS
/** The bias is signed, and this many steps make it wrap. */
export const BIAS_STEPS = 2 ** 14

export const SAMPLER_DEFAULTS: SamplerFields = {
  mag_filter: 'point',
  min_filter: 'point',
  z_filter: 'none',
  mip_filter: 'none',
  clamp_x: 'wrap',
  clamp_y: 'wrap',
  clamp_z: 'wrap',
  border: 'transparent_black',
  min_lod: 0,
  max_lod: HIGHEST_LOD,
  lod_bias: 0,
  compare: 'never',
  unnormalized: 0,
}

export const SAMPLER: ResourceKind<SamplerResource> = {
  registers: 4,
  keyed: {
    XY_MAG_FILTER: 'mag_filter',
    XY_MIN_FILTER: 'min_filter',
    Z_FILTER: 'z_filter',
    MIP_FILTER: 'mip_filter',
    CLAMP_X: 'clamp_x',
    CLAMP_Y: 'clamp_y',
    CLAMP_Z: 'clamp_z',
    BORDER_COLOR_TYPE: 'border',
    MIN_LOD: 'min_lod',
    MAX_LOD: 'max_lod',
    LOD_BIAS: 'lod_bias',
    DEPTH_COMPARE_FUNC: 'compare',
    FORCE_UNNORMALIZED: 'unnormalized',
  },
  // It indexes a table whose address only the driver can set.
  unsafe: /^BORDER_COLOR_PTR$/,
  isUsual: (name, fields) => fields[name] === SAMPLER_DEFAULTS[name as keyof SamplerFields],

  whyUnsupported: ({ bitfields }, target) => whyNoImages(target) ?? whyFieldsUnsupported('sampler', target, bitfields),

  words({ fields, bitfields }, target) {
    return packDescriptor('sampler', target, {
      XY_MAG_FILTER: FILTERS.indexOf(fields.mag_filter),
      XY_MIN_FILTER: FILTERS.indexOf(fields.min_filter),
      Z_FILTER: DEPTH_FILTERS.indexOf(fields.z_filter),
      MIP_FILTER: MIP_FILTERS.indexOf(fields.mip_filter),
      CLAMP_X: CLAMPS.indexOf(fields.clamp_x),
      CLAMP_Y: CLAMPS.indexOf(fields.clamp_y),
      CLAMP_Z: CLAMPS.indexOf(fields.clamp_z),
      BORDER_COLOR_TYPE: BORDERS.indexOf(fields.border),
      MIN_LOD: fields.min_lod * LOD_STEPS,
      MAX_LOD: fields.max_lod * LOD_STEPS,
      LOD_BIAS: fields.lod_bias * LOD_STEPS + BIAS_STEPS,
      DEPTH_COMPARE_FUNC: COMPARES.indexOf(fields.compare),
      FORCE_UNNORMALIZED: fields.unnormalized,
      ...bitfields,
    })
  },

  memory: () => ({ space: 'none' }),
  record: (sampler, target) => recordOf(sampler, SAMPLER.words(sampler, target)),
}
