import { randomInt } from 'node:crypto'
import type { Table } from '../../probe/case.js'

const UNPAIRED = -1
const BATCH = 256

/**
 * For each row of `after`, the row of `before` with the same input, or -1. A row pairs with the one in its own place
 * if it can, and other duplicates pair in order. The narrower table counts as filled with zeros.
 */
export function pairRows(before: Table, after: Table): Int32Array {
  const partners = new Int32Array(after.count).fill(UNPAIRED)
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row

  // The seed keeps any file from being made to collide. The pairing does not depend on it.
  const seed = randomInt(2 ** 30)
  const waiting = new WaitingRows(before, hashRows(before, seed))
  for (let row = before.count - 1; row >= 0; row--) if (row >= after.count || partners[row] !== row) waiting.add(row)
  const hashes = hashRows(after, seed)
  for (let row = 0; row < after.count; row++) {
    if (row % BATCH === 0) waiting.prefetch(hashes, row)
    if (partners[row] === UNPAIRED) partners[row] = waiting.take(after, row, hashes[row])
  }
  return partners
}

export function isSameRow(a: Table, rowA: number, b: Table, rowB: number): boolean {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false
  }
  return true
}

/** Zero words add nothing, so that the width does not matter. */
function hashRows({ count, width, words }: Table, seed: number): Int32Array {
  const hashes = new Int32Array(count)
  for (let row = 0, at = 0; row < count; row++) {
    let hash = seed
    for (let word = 0; word < width; word++, at++) {
      if (words[at] === 0) continue
      hash = Math.imul((hash + word) ^ words[at], 0x85ebca6b)
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35)
      hash ^= hash >>> 16
    }
    hashes[row] = hash
  }
  return hashes
}

/** An open-addressed table of inputs, each with its stack of rows. A Map would need a string a row. */
class WaitingRows {
  /** Pairs: an input's hash, then its next row + 1, which is negated once the stack is empty and 0 in a free slot. */
  private readonly slots: Int32Array
  private readonly below: Int32Array
  private readonly mask: number
  /** Keeps the loads in `prefetch` from being optimised away. */
  touched = 0

  constructor(
    private readonly table: Table,
    private readonly hashes: Int32Array,
  ) {
    this.slots = new Int32Array(2 << Math.ceil(Math.log2(1.5 * table.count + 1)))
    this.below = new Int32Array(table.count)
    this.mask = this.slots.length - 2
  }

  add(row: number): void {
    const slot = this.find(this.table, row, this.hashes[row])
    this.below[row] = this.slots[slot + 1]
    this.slots[slot] = this.hashes[row]
    this.slots[slot + 1] = row + 1
  }

  take(table: Table, row: number, hash: number): number {
    const slot = this.find(table, row, hash)
    const top = this.slots[slot + 1]
    if (top <= 0) return UNPAIRED
    this.slots[slot + 1] = this.below[top - 1] || -top
    return top - 1
  }

  /** Loads what the next lookups will need in one tight loop, where the cache misses overlap. */
  prefetch(hashes: Int32Array, first: number): void {
    const { slots, below, table, mask } = this
    let sum = 0
    for (let row = first; row < Math.min(first + BATCH, hashes.length); row++) {
      const top = slots[(hashes[row] & mask) + 1]
      if (top > 0) sum ^= table.words[(top - 1) * table.width] ^ below[top - 1]
    }
    this.touched ^= sum
  }

  private find(table: Table, row: number, hash: number): number {
    const { slots, mask } = this
    let slot = hash & mask
    while (
      slots[slot + 1] !== 0 &&
      (slots[slot] !== hash || !isSameRow(this.table, Math.abs(slots[slot + 1]) - 1, table, row))
    )
      slot = (slot + 2) & mask
    return slot
  }
}
