import { CAUSE_NAMES } from './cause.js'
import type { Excerpt } from './excerpt.js'

export interface WordDifference {
  /** In the later report, from 1. */
  row: number
  input: number[]
  register: string
  before: number
  after: number
  cause: string
}

/** The first differing words of a two-sided excerpt, row by row. */
export function wordDifferences(excerpt: Excerpt | undefined, limit: number): WordDifference[] {
  if (!excerpt?.causes) return []
  const { causes, rows, inputs, sides, outputColumns } = excerpt
  const registers = outputColumns.flatMap((column) => column.registers)
  const found: WordDifference[] = []
  for (let at = 0; at < causes.length && found.length < limit; at++) {
    if (causes[at] === 0) continue
    const line = Math.floor(at / registers.length)
    found.push({
      row: rows[line] + 1,
      input: [...inputs.words.subarray(line * inputs.width, (line + 1) * inputs.width)],
      register: registers[at % registers.length],
      before: sides[0].outputs.words[at],
      after: sides[1].outputs.words[at],
      cause: CAUSE_NAMES[causes[at]],
    })
  }
  return found
}
