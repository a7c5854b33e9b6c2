import type { Exhausted } from './exhaustive.js'
import { pickInto, pickTable, type Table } from './table.js'

/**
 * Why a word cannot be trusted to its last bit: the emulator only approximates it, it varied between repeats, or a
 * user's model gave no answer. Of a word's several marks, the last is the one that is told.
 */
export const MARK_NAMES = ['approximate', 'unstable', 'unknown'] as const
export type Mark = (typeof MARK_NAMES)[number]

/** A byte for each output word, with a bit for each kind of mark. Only this module reads those bits. */
export type Marks = Uint8Array

/** The words that a case gave, wherever they came from. */
export interface Results {
  outputs: Table
  /** Absent when no word is marked. */
  marks?: Marks
  /** In the order of the case's `capture`, and then by workgroup. */
  captured?: Capture[]
  /** Present where every input was tried. `outputs` are then those of a sample. */
  exhausted?: Exhausted
  sameAs?: SameAs
}

/** One workgroup's copy of some memory, after the body. */
export interface Capture {
  /** As in `Case.capture`. */
  space: string
  /** From 0. */
  workgroup: number
  /** A row for each word, with the last filled up with zeros. An image is unpadded. */
  contents: Results
  /** The same words before the body; absent where all were zero. */
  initial?: Uint32Array
}

/** How a second body's outputs compare with the first's. */
export interface SameAs {
  body: string
  masks: number[]
  nansAlike: boolean
  /** How many inputs were tried. */
  rows: number
  differingRows: number
  /** Those that a word which is not exact keeps from being judged. */
  undecidedRows: number
  /** Lowest inputs first. `row` counts from 1. */
  examples: { row: number; input: number[]; output: number[]; other: number[] }[]
}

export type MarkCounts = Record<Mark, number>

const BITS = Object.fromEntries(MARK_NAMES.map((name, index) => [name, 1 << index])) as Record<Mark, number>

// Below, `at` is a word's index in `outputs.words`.

export function addMark(results: Results, at: number, mark: Mark): void {
  ;(results.marks ??= new Uint8Array(results.outputs.words.length))[at] |= BITS[mark]
}

export function hasMark({ marks }: Results, at: number, mark: Mark): boolean {
  return marks !== undefined && (marks[at] & BITS[mark]) !== 0
}

/** Whether a word, or each of a value's words, has no mark. */
export function isExact({ marks }: Results, at: number, words = 1): boolean {
  if (marks) for (let word = at; word < at + words; word++) if (marks[word] !== 0) return false
  return true
}

/** The mark to tell of a word or a value. */
export function markOf({ marks }: Results, at: number, words = 1): Mark | undefined {
  let bits = 0
  if (marks) for (let word = at; word < at + words; word++) bits |= marks[word]
  return bits === 0 ? undefined : MARK_NAMES[31 - Math.clz32(bits)]
}

export function usesMark({ marks }: Results, mark: Mark): boolean {
  return marks?.some((bits) => bits & BITS[mark]) ?? false
}

/** A bit for each of a row's words that has the mark, as exports and the library give it. */
export function rowMask(results: Results, row: number, mark: Mark): bigint {
  const { width } = results.outputs
  let mask = 0n
  for (let word = 0; word < width; word++) if (hasMark(results, row * width + word, mark)) mask |= 1n << BigInt(word)
  return mask
}

/** The words that are marked in any of `sides`, each counted once. */
export function countMarks(sides: Results[]): MarkCounts {
  const counts = MARK_NAMES.map(() => 0)
  const all = sides.flatMap(({ marks }) => (marks ? [marks] : []))
  for (let at = 0, end = all[0]?.length ?? 0; at < end; at++) {
    let bits = 0
    for (let side = 0; side < all.length; side++) bits |= all[side][at]
    if (bits !== 0) counts[31 - Math.clz32(bits)]++
  }
  return Object.fromEntries(MARK_NAMES.map((name, index) => [name, counts[index]])) as MarkCounts
}

export function emptyResults(count: number, width: number): Results {
  return { outputs: { count, width, words: new Uint32Array(count * width) } }
}

/** Puts some rows' results in their place among all. */
export function placeResults(all: Results, part: Results, firstRow: number): void {
  const at = firstRow * all.outputs.width
  all.outputs.words.set(part.outputs.words, at)
  if (part.marks) (all.marks ??= new Uint8Array(all.outputs.words.length)).set(part.marks, at)
}

/** A copy of some rows, and of some or all of their words. */
export function pickResults(
  { outputs, marks }: Results,
  rows: Uint32Array,
  words = [...Array(outputs.width).keys()],
): Results {
  return {
    outputs: pickTable(outputs, rows, words),
    marks: marks && pickInto(new Uint8Array(rows.length * words.length), marks, outputs.width, rows, words),
  }
}

/** What two results that agree know together: a word stays marked only where neither has it exactly. */
export function pooledResults(first: Results, second: Results): Results {
  if (!first.marks) return first
  const words = first.outputs.words.map((word, at) => (isExact(first, at) ? word : second.outputs.words[at]))
  return {
    outputs: { ...first.outputs, words },
    marks: first.marks.map((bits, at) => (isExact(second, at) ? 0 : bits)),
  }
}
