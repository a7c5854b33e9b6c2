const KINDS = ['UNORM', 'SNORM', 'USCALED', 'SSCALED', 'UINT', 'SINT', 'FLOAT']

function formats(layout: string, kinds: string[]): string[] {
  return kinds.map((kind) => `${layout}_${kind}`)
}

/** Buffer formats by number, as far as gfx10, gfx11 and gfx12 agree. */
export const BUFFER_FORMATS = [
  'INVALID',
  ...formats('8', KINDS.slice(0, 6)),
  ...formats('16', KINDS),
  ...formats('8_8', KINDS.slice(0, 6)),
  ...formats('32', KINDS.slice(4)),
  ...formats('16_16', KINDS),
]
