/** How many words each column type takes. A 16-bit value lies in the low half of its word. */
export const TYPE_WORDS = {
  b32: 1,
  u16: 1,
  i16: 1,
  u32: 1,
  i32: 1,
  u64: 2,
  i64: 2,
  f16: 1,
  bf16: 1,
  f32: 1,
  f64: 2,
  u16x2: 1,
  i16x2: 1,
  f16x2: 1,
  bf16x2: 1,
  bit: 1,
} as const

export type ColumnType = keyof typeof TYPE_WORDS

/** Columns fill a row's words in order, with no gaps; a 64-bit value has its low word first. */
export interface Column {
  name: string
  type: ColumnType
  /** Its first register, where the manifest names one: `v40`, `s8`, `m0`, `scc`, `vcc`, `exec` or `mode`. */
  register?: string
}

export const MAX_INPUT_WORDS = 64
export const MAX_OUTPUT_WORDS = 96

/** v10 to v25: the results of a single body that names no count. */
export const USUAL_OUTPUT_WORDS = 16

export function wordsOf(columns: Column[] = []): number {
  return columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0)
}

/** A row of inputs is never narrower than v4 to v7. */
export function inputWidth(columns?: Column[]): number {
  return Math.max(4, wordsOf(columns))
}
