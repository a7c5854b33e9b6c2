import type { ArchitectureName } from '../architectures.js'
import type { Target } from '../target.js'

// Where each field of a descriptor lies. The names and bits are those of Mesa's src/amd/registers.

export type KindName = 'buffer' | 'image' | 'sampler'
export type DescriptorStyle = 'gfx9' | 'gfx10' | 'gfx10.3' | 'gfx11' | 'gfx12'

/** Values by Mesa's names. */
export type Bitfields = Record<string, number>

const STYLES: Record<ArchitectureName, DescriptorStyle> = {
  gcn5: 'gfx9',
  cdna1: 'gfx9',
  cdna2: 'gfx9',
  cdna3: 'gfx9',
  cdna4: 'gfx9',
  rdna1: 'gfx10',
  rdna2: 'gfx10.3',
  rdna3: 'gfx11',
  'rdna3.5': 'gfx11',
  rdna4: 'gfx12',
}

export function styleOf({ architecture }: Target): DescriptorStyle {
  return STYLES[architecture]
}

const SELECTS = 'DST_SEL_X:0-2 DST_SEL_Y:3-5 DST_SEL_Z:6-8 DST_SEL_W:9-11'

function bufferWords(swizzle: string, flags: string): string[] {
  const last = `${SELECTS} INDEX_STRIDE:21-22 ADD_TID_ENABLE:23 TYPE:30-31 ${flags}`
  return ['BASE_ADDRESS_LO:0-31', `BASE_ADDRESS_HI:0-15 STRIDE:16-29 ${swizzle}`, 'NUM_RECORDS:0-31', last]
}

function imageWords(one: string, two: string, three: string, ...rest: string[]): string[] {
  const common = `${SELECTS} SW_MODE:20-24 TYPE:28-31`
  return ['BASE_ADDRESS_LO:0-31', `BASE_ADDRESS_HI:0-7 ${one}`, two, `${common} ${three}`, ...rest, '']
}

function samplerWords(zero: string, one: string, two: string, three: string): string[] {
  return [
    'CLAMP_X:0-2 CLAMP_Y:3-5 CLAMP_Z:6-8 MAX_ANISO_RATIO:9-11 DEPTH_COMPARE_FUNC:12-14 FORCE_UNNORMALIZED:15 ' +
      'ANISO_THRESHOLD:16-18 MC_COORD_TRUNC:19 FORCE_DEGAMMA:20 ANISO_BIAS:21-26 TRUNC_COORD:27 ' +
      `DISABLE_CUBE_WRAP:28 FILTER_MODE:29-30 ${zero}`,
    `PERF_Z:28-31 ${one}`,
    `LOD_BIAS:0-13 LOD_BIAS_SEC:14-19 XY_MAG_FILTER:20-21 XY_MIN_FILTER:22-23 Z_FILTER:24-25 MIP_FILTER:26-27 ${two}`,
    `BORDER_COLOR_TYPE:30-31 ${three}`,
  ]
}

const OLD_SWIZZLE = 'CACHE_SWIZZLE:30 SWIZZLE_ENABLE:31'
const LEVELS = 'BASE_LEVEL:12-15 LAST_LEVEL:16-19'
const LODS = 'MIN_LOD:0-11 MAX_LOD:12-23 PERF_MIP:24-27'
const COMPRESSION =
  'ITERATE_256:10 MAX_UNCOMPRESSED_BLOCK_SIZE:15-16 MAX_COMPRESSED_BLOCK_SIZE:17-18 META_PIPE_ALIGNED:19 ' +
  'WRITE_COMPRESS_ENABLE:20 COMPRESSION_EN:21 ALPHA_IS_ON_MSB:22 COLOR_TRANSFORM:23'

function gfx10Image(four: string, five: string, six: string): string[] {
  return imageWords(
    'MIN_LOD:8-19 FORMAT:20-28 WIDTH_LO:30-31',
    'WIDTH_HI:0-11 HEIGHT:14-27 RESOURCE_LEVEL:31',
    `${LEVELS} BC_SWIZZLE:25-27`,
    `DEPTH:0-12 BASE_ARRAY:16-28 ${four}`,
    `ARRAY_PITCH:0 MAX_MIP:4-7 MIN_LOD_WARN:8-19 PERF_MOD:20-22 CORNER_SAMPLES:23 LOD_HDW_CNT_EN:25 PRT_DEFAULT:26 ${five}`,
    `COUNTER_BANK_ID:0-7 ${COMPRESSION} ${six}`,
  )
}

const GFX10_SAMPLER = samplerWords(
  'SKIP_DEGAMMA:31',
  LODS,
  'MIP_POINT_PRECLAMP:28 ANISO_OVERRIDE:29 BLEND_ZERO_PRT:30',
  'BORDER_COLOR_PTR:0-11',
)

/** A text for each word. A field split into `_LO` and `_HI` goes by its stem. */
const WORDS: Record<KindName, Record<DescriptorStyle, string[]>> = {
  buffer: {
    gfx9: bufferWords(OLD_SWIZZLE, 'NUM_FORMAT:12-14 DATA_FORMAT:15-18 USER_VM_ENABLE:19 USER_VM_MODE:20 NV:27'),
    gfx10: bufferWords(OLD_SWIZZLE, 'FORMAT:12-18 RESOURCE_LEVEL:24 OOB_SELECT:28-29'),
    'gfx10.3': bufferWords(OLD_SWIZZLE, 'FORMAT:12-18 RESOURCE_LEVEL:24 LLC_NOALLOC:26-27 OOB_SELECT:28-29'),
    gfx11: bufferWords('SWIZZLE_ENABLE:30-31', 'FORMAT:12-17 LLC_NOALLOC:26-27 OOB_SELECT:28-29'),
    gfx12: bufferWords(
      'SWIZZLE_ENABLE:30-31',
      'FORMAT:12-17 STRIDE_SCALE:18-19 WRITE_COMPRESS_ENABLE:24 COMPRESSION_EN:25 COMPRESSION_ACCESS_MODE:26-27 OOB_SELECT:28-29',
    ),
  },
  image: {
    gfx9: imageWords(
      'MIN_LOD:8-19 DATA_FORMAT:20-25 NUM_FORMAT:26-29 NV:30 META_DIRECT:31',
      'WIDTH:0-13 HEIGHT:14-27 PERF_MOD:28-30',
      LEVELS,
      'DEPTH:0-12 PITCH:13-28 BC_SWIZZLE:29-31',
      'BASE_ARRAY:0-12 META_DATA_ADDRESS:17-24 META_LINEAR:25 META_PIPE_ALIGNED:26 META_RB_ALIGNED:27 MAX_MIP:28-31',
      'MIN_LOD_WARN:0-11 COUNTER_BANK_ID:12-19 LOD_HDW_CNT_EN:20 COMPRESSION_EN:21 ALPHA_IS_ON_MSB:22 ' +
        'COLOR_TRANSFORM:23 LOST_ALPHA_BITS:24-27 LOST_COLOR_BITS:28-31',
    ),
    gfx10: gfx10Image('', '', ''),
    'gfx10.3': gfx10Image('PITCH_MSB:13', 'BIG_PAGE:31', 'LLC_NOALLOC:8-9'),
    gfx11: imageWords(
      'LLC_NOALLOC:13-14 BIG_PAGE:15 MAX_MIP:16-19 FORMAT:20-27 WIDTH_LO:30-31',
      'WIDTH_HI:0-11 HEIGHT:14-27',
      `${LEVELS} BC_SWIZZLE:25-27`,
      'DEPTH:0-12 PITCH_MSB:13 BASE_ARRAY:16-28',
      'ARRAY_PITCH:0 MIN_LOD_WARN:8-19 PERF_MOD:20-22 CORNER_SAMPLES:23 PRT_DEFAULT:26 MIN_LOD_LO:27-31',
      `MIN_LOD_HI:0-6 SAMPLE_PATTERN_OFFSET:11-14 ${COMPRESSION}`,
    ),
    gfx12: imageWords(
      'MAX_MIP:12-16 FORMAT:17-24 BASE_LEVEL:25-29 WIDTH_LO:30-31',
      'WIDTH_HI:0-13 HEIGHT:14-29',
      'NO_EDGE_CLAMP:12 LAST_LEVEL:15-19 BC_SWIZZLE:25-27',
      'DEPTH:0-13 PITCH_MSB:14-15 BASE_ARRAY:16-29',
      'UAV3D:4 MIN_LOD_WARN:5-17 PERF_MOD:20-22 CORNER_SAMPLES:23 MIN_LOD_LO:26-31',
      'MIN_LOD_HI:0-6 SAMPLE_PATTERN_OFFSET:11-14 MAX_UNCOMPRESSED_BLOCK_SIZE:15 MAX_COMPRESSED_BLOCK_SIZE:17-18 ' +
        'WRITE_COMPRESS_ENABLE:20 COMPRESSION_EN:21 COMPRESSION_ACCESS_MODE:22-23',
    ),
  },
  sampler: {
    gfx9: samplerWords(
      'COMPAT_MODE:31',
      LODS,
      'MIP_POINT_PRECLAMP:28 BLEND_ZERO_PRT:29 FILTER_PREC_FIX:30 ANISO_OVERRIDE:31',
      'BORDER_COLOR_PTR:0-11 SKIP_DEGAMMA:12',
    ),
    gfx10: GFX10_SAMPLER,
    'gfx10.3': GFX10_SAMPLER,
    gfx11: samplerWords('SKIP_DEGAMMA:31', LODS, 'ANISO_OVERRIDE:29 BLEND_PRT:30', 'BORDER_COLOR_PTR:18-29'),
    gfx12: samplerWords(
      'SKIP_DEGAMMA:31',
      'MIN_LOD:0-12 MAX_LOD:13-25',
      'ANISO_OVERRIDE:29 PERF_MIP_LO:30-31',
      'PERF_MIP_HI:0-1 BORDER_COLOR_PTR:18-29',
    ),
  },
}

/** Some of a field's bits. */
interface Piece {
  word: number
  shift: number
  /** How many values they can hold. */
  size: number
}

const layouts = new Map<string[], Map<string, Piece[]>>()

/** Each field's pieces, lowest first. */
function layoutOf(kind: KindName, style: DescriptorStyle): Map<string, Piece[]> {
  const words = WORDS[kind][style]
  let layout = layouts.get(words)
  if (layout) return layout
  layouts.set(words, (layout = new Map<string, Piece[]>()))
  for (const [word, text] of words.entries()) {
    for (const [, name, low, high = low] of text.matchAll(/(\w+?)(?:_LO|_HI)?:(\d+)(?:-(\d+))?/g)) {
      const piece = { word, shift: Number(low), size: 2 ** (Number(high) - Number(low) + 1) }
      layout.set(name, [...(layout.get(name) ?? []), piece])
    }
  }
  return layout
}

const largestIn = (pieces: Piece[]): number => pieces.reduce((product, { size }) => product * size, 1) - 1

/** Every field that some target has, with the largest value that it holds on any. */
export function fieldLimits(kind: KindName): Bitfields {
  const limits: Bitfields = {}
  for (const style of new Set(Object.values(STYLES))) {
    for (const [name, pieces] of layoutOf(kind, style)) limits[name] = Math.max(limits[name] ?? 0, largestIn(pieces))
  }
  return limits
}

export function whyFieldsUnsupported(kind: KindName, target: Target, fields: Bitfields): string | undefined {
  const layout = layoutOf(kind, styleOf(target))
  for (const [name, value] of Object.entries(fields)) {
    const pieces = layout.get(name)
    if (!pieces) return `${target.name} has no ${kind} field ${name}`
    if (value > largestIn(pieces)) return `on ${target.name} the ${kind} field ${name} is at most ${largestIn(pieces)}`
  }
  return undefined
}

/** Leaves out the fields that the target does not have. */
export function packDescriptor(kind: KindName, target: Target, fields: Bitfields): number[] {
  const words = WORDS[kind][styleOf(target)].map(() => 0)
  for (const [name, pieces] of layoutOf(kind, styleOf(target))) {
    let rest = fields[name] ?? 0
    for (const { word, shift, size } of pieces) {
      words[word] += (rest % size) * 2 ** shift
      rest = Math.floor(rest / size)
    }
  }
  return words
}

export function unpackDescriptor(kind: KindName, target: Target, words: ArrayLike<number>): Bitfields {
  const fields: Bitfields = {}
  for (const [name, pieces] of layoutOf(kind, styleOf(target))) {
    fields[name] = pieces.reduceRight(
      (high, { word, shift, size }) => high * size + ((words[word] >>> shift) % size),
      0,
    )
  }
  return fields
}

const SELECTORS = '01??xyzw'
const COMPONENTS = ['X', 'Y', 'Z', 'W']

/** From a text such as `zyx1`. */
export function selectFields(dstSel: string): Bitfields {
  return Object.fromEntries(COMPONENTS.map((name, index) => [`DST_SEL_${name}`, SELECTORS.indexOf(dstSel[index])]))
}

/** A reserved selector is `?`. */
export function selectsOf(fields: Bitfields): string {
  return COMPONENTS.map((name) => SELECTORS[fields[`DST_SEL_${name}`]]).join('')
}

/** From the twelve bits that the four selectors take. */
export function selectsInBits(bits: number): string {
  return COMPONENTS.map((_, index) => SELECTORS[(bits >>> (3 * index)) & 7]).join('')
}
