import type { ArchitectureName } from '../../model/architectures.js'
import type { Bitfields } from '../../model/resources/descriptor-fields.js'
import type { Level } from '../../model/resources/image-layout.js'
import {
  BIAS_STEPS,
  BORDERS,
  type Clamp,
  CLAMPS,
  COMPARES,
  DEPTH_FILTERS,
  FILTERS,
  LOD_STEPS,
  type SamplerFields,
} from '../../model/resources/sampler.js'
import { GFX10, GFX11 } from '../architectures.js'
import type { Compiler } from '../compile/context.js'
import { vectorRegister } from '../compile/operands.js'
import { notModelled } from '../fault.js'
import { F32_FORMAT } from '../float/format.js'
import { each, type InstructionGroup } from '../instructions/table.js'
import type { Wave } from '../machine/wave.js'
import { refuseFields, takeDescriptor } from './descriptors.js'
import { AXES, byAxis, type ImageView, takeImageOperands, texelAddress } from './image-view.js'
import { reading } from './images.js'
import {
  type Component,
  doubted,
  floatComponent,
  holdsIntegers,
  loadTexel,
  one,
  select,
  valueOf,
  ZERO,
} from './texels.js'

// Sampling at a stated level. A GPU works in fixed point, so a choice of texel or level is exact only where it is clear
// by a margin. Whatever is blended is approximate.

/** Two steps of the eight fraction bits that the hardware keeps. */
const MARGIN = 1 / 128
/** Past these, the fixed-point forms may overflow. */
const FARTHEST_TEXEL = 2 ** 14
const FARTHEST_LOD = 16
/** Where a level of detail that ends in a half was measured to round up. */
const ROUNDS_HALF_UP: ArchitectureName[] = ['rdna2']

// prettier-ignore
const UNKNOWN_FIELDS = [
  'MAX_ANISO_RATIO', 'MC_COORD_TRUNC', 'FORCE_DEGAMMA', 'SKIP_DEGAMMA', 'FILTER_MODE', 'PERF_MIP', 'PERF_Z', 'LOD_BIAS_SEC',
  'MIP_POINT_PRECLAMP',
]

interface Sampler extends SamplerFields {
  truncates: boolean
}

function samplerOf(fields: Bitfields): Sampler {
  refuseFields('sampler', fields, UNKNOWN_FIELDS)
  const named = <Name>(names: readonly Name[], field: string): Name =>
    names[fields[field]] ??
    notModelled(`the emulator does not know ${field} ${fields[field]} in its sampler descriptor`)
  return {
    mag_filter: named(FILTERS.slice(0, 2), 'XY_MAG_FILTER'),
    min_filter: named(FILTERS.slice(0, 2), 'XY_MIN_FILTER'),
    z_filter: named(DEPTH_FILTERS, 'Z_FILTER'),
    mip_filter: named(DEPTH_FILTERS, 'MIP_FILTER'),
    clamp_x: named(CLAMPS, 'CLAMP_X'),
    clamp_y: named(CLAMPS, 'CLAMP_Y'),
    clamp_z: named(CLAMPS, 'CLAMP_Z'),
    border: named(BORDERS, 'BORDER_COLOR_TYPE'),
    min_lod: fields.MIN_LOD / LOD_STEPS,
    max_lod: fields.MAX_LOD / LOD_STEPS,
    lod_bias: (((fields.LOD_BIAS + BIAS_STEPS / 2) % BIAS_STEPS) - BIAS_STEPS / 2) / LOD_STEPS,
    compare: named(COMPARES, 'DEPTH_COMPARE_FUNC'),
    unnormalized: fields.FORCE_UNNORMALIZED,
    truncates: fields.TRUNC_COORD === 1,
  }
}

/** One lane's question to the sampler. */
interface Lookup {
  wave: Wave
  view: ImageView
  sampler: Sampler
  /** Along x, y and the slices. */
  coordinates: number[]
  /** Whole texels to add to each. */
  offsets: number[]
  countsTexels: boolean
  /** Absent for `_lz`. */
  lod?: number
  /** What `_c` compares with. */
  reference?: number
  /** Set by each choice that rests on a guess. */
  isGuess: boolean
}

/** A texel or a level, and its share of a blend. A texel outside the image is the border, and has no index. */
interface Tap {
  index?: number
  weight: number
}

const clamp = (value: number, lowest: number, highest: number): number => Math.max(lowest, Math.min(highest, value))
const modulo = (value: number, size: number): number => ((value % size) + size) % size

function between(position: number, indexOf: (whole: number) => number | undefined): Tap[] {
  const fixed = Math.round(position * LOD_STEPS) / LOD_STEPS
  const low = Math.floor(fixed)
  return [
    { index: indexOf(low), weight: low + 1 - fixed },
    { index: indexOf(low + 1), weight: fixed - low },
  ]
}

/** The levels to read, and whether texels are blended within them. */
function chooseLevels(lookup: Lookup): { levels: Tap[]; blends: boolean } {
  const { sampler, view, lod: stated } = lookup
  const limited = (lod: number): number => clamp(lod || 0, sampler.min_lod, sampler.max_lod)
  const lod = limited((stated ?? 0) + sampler.lod_bias)
  const last = sampler.mip_filter === 'none' ? 0 : view.levels.length - 1
  const levelAt = (at: number): number => clamp(Math.floor(at + 0.5), 0, last)
  const filterAt = (at: number): string => (at > 0 ? sampler.min_filter : sampler.mag_filter)

  // No manual says whether the bias applies to a stated level, the limits to level zero, or the limits before rounding.
  const others = [limited(stated ?? 0), stated === undefined ? 0 : lod]
  const limitedLast = Math.min(last, Math.floor(limited((stated ?? 0) + sampler.lod_bias + 0.5)))
  const near = [lod + MARGIN, ROUNDS_HALF_UP.includes(lookup.wave.setup.target.architecture) ? lod : lod - MARGIN]
  const isWild = !(Math.abs(stated ?? 0) <= FARTHEST_LOD) || sampler.min_lod > sampler.max_lod
  const hasTwoFilters = sampler.min_filter !== sampler.mag_filter
  lookup.isGuess ||=
    [...others, ...near].some((other) => levelAt(other) !== levelAt(lod)) ||
    limitedLast !== levelAt(lod) ||
    (isWild && last > 0) ||
    (hasTwoFilters &&
      (isWild ||
        (lod > 0 && lod < MARGIN) ||
        [...others, stated ?? 0].some((other) => filterAt(other) !== filterAt(lod)))) ||
    (lookup.countsTexels && levelAt(lod) > 0)

  const blendsLevels = sampler.mip_filter === 'linear' && last > 0
  return {
    levels: blendsLevels ? between(lod, (whole) => clamp(whole, 0, last)) : [{ index: levelAt(lod), weight: 1 }],
    blends: filterAt(lod) === 'bilinear',
  }
}

function texelIndex(whole: number, size: number, mode: Clamp): number | undefined {
  if (mode === 'wrap') return modulo(whole, size)
  if (mode === 'mirror') return Math.min(modulo(whole, 2 * size), modulo(-1 - whole, 2 * size))
  const index = mode.startsWith('mirror_once') && whole < 0 ? -1 - whole : whole
  if (mode.endsWith('last_texel')) return clamp(index, 0, size - 1)
  return index >= 0 && index < size ? index : undefined
}

/** The texels along one axis: the one that holds the coordinate, or the two whose centres lie around it. */
function tapsAlong(lookup: Lookup, axis: number, size: number, takesTwo: boolean): Tap[] {
  const { sampler, view, countsTexels } = lookup
  const isCube = view.dim === 'cube'
  const mode = isCube ? 'last_texel' : [sampler.clamp_x, sampler.clamp_y, sampler.clamp_z][axis]
  // A cube's faces run from 1 to 2.
  const scaled = (lookup.coordinates[axis] - Number(isCube)) * (countsTexels ? 1 : size) + lookup.offsets[axis]
  const isTame = Math.abs(scaled) <= FARTHEST_TEXEL
  let position = isTame ? scaled : clamp(scaled || 0, -(2 ** 40), 2 ** 40)
  if (mode.endsWith('half_border'))
    position = clamp(mode === 'half_border' ? position : Math.abs(position), 0, size - MARGIN / 4)
  const indexOf = (whole: number): number | undefined => texelIndex(whole, size, mode)

  const start = takesTwo ? position - 0.5 : position
  const reach = takesTwo ? 0.5 : 0
  const isInside = scaled - reach >= 0 && scaled + reach < size
  const isOnEdge = isInside && Number.isInteger(start)
  const first = Math.floor(start)
  const isClear = [start + MARGIN, isOnEdge ? start : start - MARGIN].every(
    (near) =>
      indexOf(Math.floor(near)) === indexOf(first) &&
      (!takesTwo || indexOf(Math.floor(near) + 1) === indexOf(first + 1)),
  )
  const isKnownOutside = mode === 'last_texel' || mode === 'border' || (!countsTexels && !mode.endsWith('half_border'))
  lookup.isGuess ||= isCube || !isTame || !isClear || !(isInside || isKnownOutside)
  return takesTwo ? between(start, indexOf) : [{ index: indexOf(first), weight: 1 }]
}

function layerOf(lookup: Lookup, { slices }: Level): Tap[] {
  const stated = lookup.coordinates[2]
  const whole = Math.round(stated) || 0
  // A cube's coordinate is its face plus eight times its place in the array.
  const index = clamp(lookup.view.dim === 'cube' ? 6 * Math.floor(whole / 8) + (whole % 8) : whole, 0, slices - 1) || 0
  lookup.isGuess ||= index !== stated
  return [{ index, weight: 1 }]
}

function borderOf({ view, sampler }: Lookup): Component[] {
  const { format, borderSwizzle } = view
  return format.widths.map((_, channel) => {
    const isAlpha = (borderSwizzle ?? notModelled('its image has a reserved BC_SWIZZLE'))[channel] === 'w'
    if (sampler.border === 'transparent_black' || (sampler.border === 'opaque_black' && !isAlpha)) return ZERO
    return holdsIntegers(format) || format.encoding.endsWith('SCALED') ? doubted(one(format)) : one(format)
  })
}

/** A depth comparison takes the place of every channel, though only of the first is that known. */
function compared({ view, sampler }: Lookup, reference: number, [depth]: Component[]): Component[] {
  const stored = valueOf(depth)
  // The function's number has a bit for each of less, equal and greater.
  const outcome = reference < stored ? 1 : reference === stored ? 2 : 4
  const isPlain = Math.abs(reference) >= F32_FORMAT.smallestNormal || reference === 0
  const isKnown = view.format.name === '32_FLOAT' && isPlain && !depth.approximate
  return [floatComponent(COMPARES.indexOf(sampler.compare) & outcome ? 1 : 0, !isKnown)]
}

function fetchTexel(lookup: Lookup, level: Level, [x, y, slice]: Tap[]): Component[] {
  const { wave, view, reference } = lookup
  const isBorder = x.index === undefined || y.index === undefined || slice.index === undefined
  const address = isBorder ? 0 : texelAddress(view, level, x.index ?? 0, y.index ?? 0, slice.index ?? 0)
  const channels = isBorder
    ? borderOf(lookup)
    : loadTexel(wave, view.format, (element) => address + 4 * element, 'sampler')
  if (reference === undefined) return channels
  if (holdsIntegers(view.format)) notModelled('it compares integers')
  return compared(lookup, reference, channels)
}

function tapsIn(lookup: Lookup, level: Level, takesTwo: boolean): Tap[][] {
  const { view, sampler } = lookup
  const blendsSlices = sampler.z_filter === 'none' ? takesTwo : sampler.z_filter === 'linear'
  return [
    tapsAlong(lookup, 0, level.width, takesTwo),
    AXES[view.dim].includes('y') ? tapsAlong(lookup, 1, level.height, takesTwo) : [{ index: 0, weight: 1 }],
    view.dim === '3d' ? tapsAlong(lookup, 2, level.slices, blendsSlices) : layerOf(lookup, level),
  ]
}

function sample(lookup: Lookup, picked: number[]): Component[] {
  const { view } = lookup
  const { levels, blends } = chooseLevels(lookup)
  const texels = levels.flatMap(({ index = 0, weight }) => {
    const level = view.levels[index]
    const [xs, ys, slices] = tapsIn(lookup, level, blends)
    const corners = slices.flatMap((slice) => ys.flatMap((y) => xs.map((x) => [x, y, slice])))
    return corners.map((taps) => ({
      channels: fetchTexel(lookup, level, taps),
      weight: taps.reduce((product, tap) => product * tap.weight, weight),
    }))
  })
  if (texels.length > 1 && holdsIntegers(view.format)) notModelled('it filters integers')
  const blended = (_: Component, channel: number): Component =>
    floatComponent(
      texels.reduce((sum, { channels, weight }) => sum + (weight && weight * valueOf(channels[channel])), 0),
      true,
    )
  const channels = texels.length > 1 ? texels[0].channels.map(blended) : texels[0].channels
  const components = select(view.selects, view.format, channels)
  return picked.map((index) => components[index])
}

/** One component of each of the four texels that a bilinear filter would blend, anticlockwise from the lower left. */
function gather(lookup: Lookup, picked: number[]): Component[] {
  const { view, sampler } = lookup
  if (picked.length !== 1 || view.dim === '3d' || !AXES[view.dim].includes('y'))
    notModelled('a gather takes one component of a 2D image')
  const { levels } = chooseLevels(lookup)
  const { index = 0 } = levels[0]
  lookup.isGuess ||= sampler.truncates || index > 0 || (levels.length > 1 && levels[1].weight > 0)
  const level = view.levels[index]
  const [[left, right], [top, bottom], [slice]] = tapsIn(lookup, level, true)
  // prettier-ignore
  return [[left, bottom], [right, bottom], [right, top], [left, top]].map(
    ([x, y]) => select(view.selects, view.format, fetchTexel(lookup, level, [x, y, slice]))[picked[0]],
  )
}

interface Form {
  compares: boolean
  statesLod: boolean
  hasOffsets: boolean
}

/** The address holds the offsets, the reference, the coordinates and the level of detail, in that order. */
function lookUp(read: typeof sample, { compares, statesLod, hasOffsets }: Form): Compiler {
  return (context) => {
    const first = vectorRegister(context.operand())
    const operands = takeImageOperands(context, Number(compares) + Number(statesLod) + Number(hasOffsets))
    const readSampler = takeDescriptor(context, 'sampler', samplerOf)
    const isUnnormalized = context.flag('unorm')
    const halves = context.flag('d16') ? 'low' : undefined
    return reading({ first, count: read === gather ? 4 : operands.picked.length, halves }, operands, (wave, lane) => {
      const [view, sampler] = [operands.view(wave), readSampler(wave)]
      const words = operands.registers.map((register) => wave.vector(register, lane))
      const packed = hasOffsets ? (words.shift() ?? 0) : 0
      const values = words.map((word) => F32_FORMAT.decode(word))
      const lookup: Lookup = {
        wave,
        view,
        sampler,
        offsets: [26, 18, 10].map((shift) => (packed << shift) >> 26),
        reference: compares ? values.shift() : undefined,
        lod: statesLod ? values.pop() : undefined,
        coordinates: byAxis(view.dim, values),
        countsTexels: isUnnormalized || sampler.unnormalized === 1,
        isGuess: compares && (operands.picked.at(-1) !== 0 || view.selects[0] !== 'x'),
      }
      const components = read(lookup, operands.picked)
      return lookup.isGuess ? components.map(doubted) : components
    })
  }
}

export const SAMPLING: InstructionGroup = {
  title: 'Sampling and gathering',
  file: 'resources/sampling.ts',
  on: [...GFX10, ...GFX11],
  note: 'At a stated level only. Filtered results are approximate.',
  instructions: each(Object.entries({ sample, gather4: gather }), ([verb, read]) =>
    each(['l', 'lz', 'l_o', 'lz_o', 'c_l', 'c_lz', 'c_l_o', 'c_lz_o'], (suffix) => ({
      [`image_${verb}_${suffix}`]: lookUp(read, {
        compares: suffix.startsWith('c'),
        statesLod: !suffix.includes('lz'),
        hasOffsets: suffix.endsWith('o'),
      }),
    })),
  ),
}
