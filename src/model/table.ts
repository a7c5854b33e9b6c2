/** `count` rows of `width` words each, one row after another. */
export interface Table {
  count: number
  width: number
  words: Uint32Array
}

export function bytesOf({ words, count, width }: Table): Buffer {
  return Buffer.from(words.buffer, words.byteOffset, count * width * 4)
}

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'))

/** Eight digits, with no `0x`. */
export function hexWord(word: number): string {
  return HEX_BYTES[word >>> 24] + HEX_BYTES[(word >>> 16) & 255] + HEX_BYTES[(word >>> 8) & 255] + HEX_BYTES[word & 255]
}

export function isSameTable(a: Table, b: Table): boolean {
  return a.count === b.count && a.width === b.width && (a.words === b.words || bytesOf(a).equals(bytesOf(b)))
}

/** Some rows that follow one another, in the same memory. */
export function sliceTable({ width, words }: Table, first: number, count: number): Table {
  return { count, width, words: words.subarray(first * width, (first + count) * width) }
}

/** Fills `to` with some rows' elements, from an array that has one for each word of a table of this width. */
export function pickInto<Elements extends Uint32Array | Uint8Array>(
  to: Elements,
  from: Elements,
  width: number,
  rows: Uint32Array,
  words: number[],
): Elements {
  for (let i = 0, at = 0; i < rows.length; i++)
    for (let w = 0, start = rows[i] * width; w < words.length; w++) to[at++] = from[start + words[w]]
  return to
}

/** A copy of some rows, and of some or all of their words. */
export function pickTable(table: Table, rows: Uint32Array, words = [...Array(table.width).keys()]): Table {
  const picked = pickInto(new Uint32Array(rows.length * words.length), table.words, table.width, rows, words)
  return { count: rows.length, width: words.length, words: picked }
}
