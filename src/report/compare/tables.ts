import { createHash } from 'node:crypto'
import type { Table } from '../../probe/case.js'
import type { Results } from '../report.js'

export function isSameTable(a: Table, b: Table): boolean {
  return a.count === b.count && a.width === b.width && (a.words === b.words || bytesOf(a).equals(bytesOf(b)))
}

/** Equal for equal tables and labels, so that views can fold what they would show twice. */
export function digestOf(labels: unknown, tables: Table[]): string {
  const hash = createHash('sha1').update(JSON.stringify(labels))
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table))
  return hash.digest('hex')
}

function bytesOf({ words, count, width }: Table): Buffer {
  return Buffer.from(words.buffer, words.byteOffset, count * width * 4)
}

/** A copy of some rows, and of some or all of their words. */
export function pickTable(table: Table, rows: Uint32Array, columns = [...Array(table.width).keys()]): Table {
  const width = columns.length
  const words = new Uint32Array(rows.length * width)
  for (let i = 0, at = 0; i < rows.length; i++)
    for (let c = 0, from = rows[i] * table.width; c < width; c++) words[at++] = table.words[from + columns[c]]
  return { count: rows.length, width, words }
}

export function pickResults(
  results: Results,
  rows: Uint32Array,
  columns = [...Array(results.outputs.width).keys()],
): Results {
  const pickMasks = (masks?: Uint16Array): Uint16Array | undefined =>
    masks &&
    Uint16Array.from(rows, (row) => columns.reduce((mask, from, to) => mask | (((masks[row] >> from) & 1) << to), 0))
  return {
    outputs: pickTable(results.outputs, rows, columns),
    approximate: pickMasks(results.approximate),
    unstable: pickMasks(results.unstable),
  }
}

/** The first `limit` rows that pass. */
export function rowsWhere(count: number, passes: (row: number) => boolean, limit = count): Uint32Array {
  const rows = new Uint32Array(Math.min(count, limit))
  let found = 0
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row
  return rows.subarray(0, found)
}

/** A bit for each of the row's words that is approximate or unstable. */
export function inexactMask({ approximate, unstable }: Results, row: number): number {
  return (approximate?.[row] ?? 0) | (unstable?.[row] ?? 0)
}

export interface InexactWords {
  approximate: number
  unstable: number
}

/** The words that are marked in any of `sides`. One that has both marks counts as unstable. */
export function countInexact(sides: Results[]): InexactWords {
  const counts = { approximate: 0, unstable: 0 }
  const marked = sides.filter(({ approximate, unstable }) => approximate ?? unstable)
  for (let row = 0; row < (marked[0]?.outputs.count ?? 0); row++) {
    let [approximate, unstable] = [0, 0]
    for (const side of marked) {
      approximate |= side.approximate?.[row] ?? 0
      unstable |= side.unstable?.[row] ?? 0
    }
    counts.approximate += countBits(approximate & ~unstable)
    counts.unstable += countBits(unstable)
  }
  return counts
}

function countBits(mask: number): number {
  let count = 0
  for (; mask !== 0; mask &= mask - 1) count++
  return count
}
