import type { Target } from '../target.js'
import { type Bitfields, type DescriptorStyle, styleOf } from './descriptor-fields.js'

// A format's name gives its channels' widths from the highest bits down, and then how they are read.

const INTEGERS = 'UNORM SNORM USCALED SSCALED UINT SINT'
const ANY = `${INTEGERS} FLOAT`
const WIDE = 'UINT SINT FLOAT'

function named(table: [layout: string, encodings: string][]): string[] {
  return table.flatMap(([layout, encodings]) => encodings.split(' ').map((encoding) => `${layout}_${encoding}`))
}

/** By number, as far as gfx10, gfx11 and gfx12 agree. */
// prettier-ignore
export const AGREED_FORMATS = ['INVALID', ...named([['8', INTEGERS], ['16', ANY], ['8_8', INTEGERS], ['32', WIDE], ['16_16', ANY]])]

// prettier-ignore
const LAST_FORMATS = named([
  ['2_10_10_10', INTEGERS], ['8_8_8_8', INTEGERS], ['32_32', WIDE], ['16_16_16_16', ANY], ['32_32_32', WIDE], ['32_32_32_32', WIDE],
])

// prettier-ignore
export const BUFFER_FORMATS = [
  ...AGREED_FORMATS, ...named([['10_11_11', ANY], ['11_11_10', ANY], ['10_10_10_2', INTEGERS]]), ...LAST_FORMATS,
]

// prettier-ignore
const GFX11_BUFFER_FORMATS = [
  ...AGREED_FORMATS, ...named([['10_11_11', 'FLOAT'], ['11_11_10', 'FLOAT'], ['10_10_10_2', 'UNORM SNORM UINT SINT']]), ...LAST_FORMATS,
]

/** The formats that only images have, by their distance from the first. Those under a byte a texel are left out. */
// prettier-ignore
const IMAGE_ONLY = [
  '8_SRGB', '8_8_SRGB', '8_8_8_8_SRGB', '6E4_FLOAT', '5_9_9_9_FLOAT', '5_6_5_UNORM', '1_5_5_5_UNORM', '5_5_5_1_UNORM',
  '4_4_4_4_UNORM', '4_4_UNORM', '', '', '32_FLOAT_CLAMP', '8_24_UNORM', '8_24_UINT', '24_8_UNORM', '24_8_UINT',
  'X24_8_32_UINT', 'X24_8_32_FLOAT',
]

/** No image has texels of 12 bytes. */
export const IMAGE_FORMATS = [...BUFFER_FORMATS, ...IMAGE_ONLY].filter((name) =>
  /^(?!32_32_32_[A-Z]|6E4|INVALID)./.test(name),
)

const GFX10_NUMBERING = [...BUFFER_FORMATS, ...Array<string>(128 - BUFFER_FORMATS.length).fill(''), ...IMAGE_ONLY]
const GFX11_NUMBERING = [...GFX11_BUFFER_FORMATS, ...IMAGE_ONLY.filter((name) => name !== '6E4_FLOAT')]

const NUMBERINGS: Partial<Record<DescriptorStyle, string[]>> = {
  gfx10: GFX10_NUMBERING,
  'gfx10.3': GFX10_NUMBERING,
  gfx11: GFX11_NUMBERING,
  gfx12: GFX11_NUMBERING,
}

/** gfx9 numbers the widths and the encoding apart. */
// prettier-ignore
const GFX9_LAYOUTS: Bitfields = {
  '8': 1, '16': 2, '8_8': 3, '32': 4, '16_16': 5, '10_11_11': 6, '11_11_10': 7, '10_10_10_2': 8, '2_10_10_10': 9,
  '8_8_8_8': 10, '32_32': 11, '16_16_16_16': 12, '32_32_32': 13, '32_32_32_32': 14, '5_6_5': 16, '1_5_5_5': 17,
  '5_5_5_1': 18, '4_4_4_4': 19, '8_24': 20, '24_8': 21, X24_8_32: 22, '5_9_9_9': 34, '4_4': 57,
}
const GFX9_ENCODINGS: Bitfields = { UNORM: 0, SNORM: 1, USCALED: 2, SSCALED: 3, UINT: 4, SINT: 5, FLOAT: 7, SRGB: 9 }

export type Encoding = 'UNORM' | 'SNORM' | 'USCALED' | 'SSCALED' | 'UINT' | 'SINT' | 'FLOAT' | 'FLOAT_CLAMP' | 'SRGB'

export interface TexelFormat {
  name: string
  /** Such as `2_10_10_10`. */
  layout: string
  /** Each channel's bits. The first is x, and lies lowest. */
  widths: number[]
  bytes: number
  encoding: Encoding
}

export function describeFormat(name: string): TexelFormat {
  const [, layout = '', encoding] = /^(.*\d)_(\D+)$/.exec(name) ?? []
  const widths = (layout.match(/\d+/g) ?? []).map(Number).reverse()
  const bytes = widths.reduce((sum, width) => sum + width, 0) / 8
  // The shared exponent and the padding are no channels.
  if (layout === '5_9_9_9' || layout.startsWith('X')) widths.pop()
  return { name, layout, widths, bytes, encoding: encoding as Encoding }
}

/** What a descriptor says for a format, or nothing where the target lacks it. */
export function formatFields(name: string, target: Target): Bitfields | undefined {
  const numbering = NUMBERINGS[styleOf(target)]
  if (numbering) return numbering.includes(name) ? { FORMAT: numbering.indexOf(name) } : undefined
  if (name === 'INVALID') return {}
  const { layout, encoding } = describeFormat(name)
  if (!(encoding in GFX9_ENCODINGS)) return undefined
  return { DATA_FORMAT: GFX9_LAYOUTS[layout], NUM_FORMAT: GFX9_ENCODINGS[encoding] }
}

/** The format that a number means on a target from gfx10 on. */
export function formatNumbered(number: number, target: Target): string | undefined {
  return NUMBERINGS[styleOf(target)]?.[number] || undefined
}

export function isOnEveryTarget(name: string): boolean {
  return name !== 'INVALID' && GFX11_NUMBERING.includes(name) && describeFormat(name).encoding in GFX9_ENCODINGS
}
