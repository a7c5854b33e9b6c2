/** An AMD GPU as the operating system lists it, with no runtime's help. */
export interface SystemGpu {
  name: string
  /** Only Linux's compute driver tells this. */
  target?: string
  /** What the name suggests, where the target is not known. */
  family?: string
  chipId?: number
  pciAddress?: string
  /** The bound kernel module on Linux; the driver's version on Windows. */
  driver?: string
}

const FAMILIES: [RegExp, string][] = [
  [/\bRX 9\d{3}|\bPRO R9\d{3}/i, 'RDNA4 (gfx120x)'],
  [/\b8[4-9]0M\b|\b80\d0S\b/i, 'RDNA3.5 (gfx115x)'],
  [/\bRX 7\d{3}|\bPRO W7[5-9]00|\b7[4-8]0M\b/i, 'RDNA3 (gfx110x)'],
  [/\bRX 6\d{3}|\bPRO W6\d{3}|\b6[1-8]0M\b/i, 'RDNA2 (gfx103x)'],
  [/\bRX 5\d{3}|\bPRO W5[3-7]00/i, 'RDNA1 (gfx101x)'],
  [/\bVega\b(?! M\b)|\bVII\b/i, 'Vega (gfx90x)'],
  [/\bRX [45]\d0(?!\d)/i, 'Polaris (gfx803), which is too old'],
]

/** A marketing name never gives the exact target: an RX 6700 XT is a gfx1031, and an RX 6700S a gfx1032. */
export function familyOf(name: string): string | undefined {
  return FAMILIES.find(([pattern]) => pattern.test(name))?.[1]
}
