import type { Case } from '../../model/case.js'
import { type Column, TYPE_WORDS, wordsOf } from '../../model/columns.js'
import { infinity } from '../../model/floats.js'
import { isExact, type Results, type SameAs } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import { layoutOf, UNTYPED_INPUTS } from '../../model/values.js'

/** Where a float's magnitude lies in a row of outputs. A wide one has more fraction in the word before. */
export interface FloatField {
  word: number
  shift: number
  width: number
  isWide: boolean
  infinity: number
}

/** Some bits of an output word that must be equal, unless `float` is a NaN on both sides. */
export interface ComparedField {
  word: number
  mask: number
  float?: FloatField
}

export type Differing = Pick<SameAs, 'differingRows' | 'undecidedRows' | 'examples'>

export const MOST_EXAMPLES = 8

export function comparedFields({ sameAs, outputColumns = [], outputWords }: Case): ComparedField[] {
  const fields: ComparedField[] = []
  const masks = Array.from({ length: outputWords }, (_, word) => sameAs?.masks[word] ?? -1)
  const claim = (word: number, bits: number, float: FloatField): void => {
    fields.push({ word, mask: masks[word] & bits, float })
    masks[word] &= ~bits
  }
  let word = 0
  for (const { type } of sameAs?.nansAlike ? outputColumns : []) {
    const { float, elements, elementBits } = layoutOf(type)
    for (let element = 0; float && element < elements; element++) {
      const isWide = elementBits === 64
      const [shift, width] = [element * elementBits, Math.min(elementBits, 32) - 1]
      const top = Number(infinity(float) >> (isWide ? 32n : 0n))
      const field = { word: word + Number(isWide), shift, width, isWide, infinity: top }
      claim(word, (2 ** (width + 1) - 1) << shift, field)
      if (isWide) claim(word + 1, -1, field)
    }
    word += TYPE_WORDS[type]
  }
  return [...fields, ...masks.map((mask, word) => ({ word, mask }))].filter(({ mask }) => mask !== 0)
}

function isNan(words: Uint32Array, at: number, { word, shift, width, isWide, infinity }: FloatField): boolean {
  const magnitude = (words[at + word] >>> shift) & (2 ** width - 1)
  return (magnitude | Number(isWide && words[at + word - 1] !== 0)) > infinity
}

function judgeRow(fields: ComparedField[], own: Results, other: Results, at: number): 'same' | 'differs' | 'undecided' {
  let verdict: 'same' | 'undecided' = 'same'
  const [a, b] = [own.outputs.words, other.outputs.words]
  for (const { word, mask, float } of fields) {
    const [first, words] = float?.isWide ? [at + float.word - 1, 2] : [at + word, 1]
    if (!isExact(own, first, words) || !isExact(other, first, words)) verdict = 'undecided'
    else if ((a[at + word] ^ b[at + word]) & mask && !(float && isNan(a, at, float) && isNan(b, at, float)))
      return 'differs'
  }
  return verdict
}

/** Orders rows by their columns' bits, the first column first. */
export function byInputs(
  { words, width }: Table,
  columns: Column[] = UNTYPED_INPUTS,
): (a: number, b: number) => number {
  const order = columns.flatMap(({ type }, column) => {
    const word = wordsOf(columns.slice(0, column))
    return TYPE_WORDS[type] === 2 ? [word + 1, word] : [word]
  })
  return (a, b) => {
    for (const word of order)
      if (words[a * width + word] !== words[b * width + word]) return words[a * width + word] - words[b * width + word]
    return a - b
  }
}

/** Two bodies' results for the same rows. The examples are the first in the given order. */
export function compareBodies(
  testCase: Case,
  inputs: Table,
  [own, other]: Results[],
  order: (a: number, b: number) => number = (a, b) => a - b,
): Differing {
  const fields = comparedFields(testCase)
  const lowest: number[] = []
  let [differingRows, undecidedRows] = [0, 0]
  for (let row = 0; row < inputs.count; row++) {
    const verdict = judgeRow(fields, own, other, row * own.outputs.width)
    if (verdict === 'undecided') undecidedRows++
    if (verdict !== 'differs') continue
    differingRows++
    if (lowest.length === MOST_EXAMPLES && order(row, lowest[MOST_EXAMPLES - 1]) > 0) continue
    lowest.push(row)
    lowest.sort(order).splice(MOST_EXAMPLES)
  }
  const wordsAt = ({ words, width }: Table, row: number): number[] => [
    ...words.subarray(row * width, (row + 1) * width),
  ]
  const examples = lowest.map((row) => ({
    row: row + 1,
    input: wordsAt(inputs, row),
    output: wordsAt(own.outputs, row),
    other: wordsAt(other.outputs, row),
  }))
  return { differingRows, undecidedRows, examples }
}
