import { randomInt } from 'node:crypto'
import type { Table } from '../model/table.js'

const UNPAIRED = -1
const DIGIT_BITS = 11

/** Rows, and a hash of each one's input. */
interface Hashed {
  rows: Int32Array
  hashes: Int32Array
}

/**
 * For each row of `after`, the row of `before` with the same input, or -1. A row pairs with the one in its own place
 * if it can, and other duplicates pair in order. The narrower table counts as filled with zeros.
 */
export function pairRows(before: Table, after: Table): Int32Array {
  const partners = new Int32Array(after.count).fill(UNPAIRED)
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row

  // Sorting and merging reads memory in order, where a hash table would miss the cache at every step.
  // The seed keeps a file from being made to collide; the pairing does not depend on it.
  const seed = randomInt(2 ** 30)
  const [was, is] = [before, after].map((table) => sortedByHash(hashMoved(table, partners, seed)))
  merge(before, was, after, is, partners)
  return partners
}

export function isSameRow(a: Table, rowA: number, b: Table, rowB: number): boolean {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false
  }
  return true
}

function merge(before: Table, was: Hashed, after: Table, is: Hashed, partners: Int32Array): void {
  const { rows, hashes } = was
  for (let i = 0, first = 0; i < is.rows.length; i++) {
    const hash = is.hashes[i]
    while (first < rows.length && (hashes[first] < hash || rows[first] === UNPAIRED)) first++
    for (let at = first; at < rows.length && hashes[at] === hash; at++) {
      if (rows[at] === UNPAIRED || !isSameRow(before, rows[at], after, is.rows[i])) continue
      partners[is.rows[i]] = rows[at]
      rows[at] = UNPAIRED
      break
    }
  }
}

/** The rows that did not pair in place. Zero words add nothing to a hash, so that the width does not matter. */
function hashMoved({ count, width, words }: Table, partners: Int32Array, seed: number): Hashed {
  const [rows, hashes] = [new Int32Array(count), new Int32Array(count)]
  let found = 0
  for (let row = 0; row < count; row++) {
    if (row < partners.length && partners[row] === row) continue
    let hash = seed
    for (let word = 0, at = row * width; word < width; word++, at++) {
      if (words[at] === 0) continue
      hash = Math.imul((hash + word) ^ words[at], 0x85ebca6b)
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35)
      hash ^= hash >>> 16
    }
    rows[found] = row
    hashes[found++] = hash >>> 1
  }
  return { rows: rows.subarray(0, found), hashes: hashes.subarray(0, found) }
}

/** A radix sort, which keeps duplicates in order. */
function sortedByHash(from: Hashed): Hashed {
  let to: Hashed = { rows: new Int32Array(from.rows.length), hashes: new Int32Array(from.rows.length) }
  for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
    sortByDigit(from, to, shift)
    ;[from, to] = [to, from]
  }
  return from
}

function sortByDigit({ rows, hashes }: Hashed, to: Hashed, shift: number): void {
  const mask = (1 << DIGIT_BITS) - 1
  const starts = new Int32Array(mask + 2)
  for (let i = 0; i < hashes.length; i++) starts[((hashes[i] >> shift) & mask) + 1]++
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1]
  for (let i = 0; i < hashes.length; i++) {
    const at = starts[(hashes[i] >> shift) & mask]++
    to.rows[at] = rows[i]
    to.hashes[at] = hashes[i]
  }
}
