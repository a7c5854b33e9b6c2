import { randomInt } from 'node:crypto'
import type { Table } from '../../probe/case.js'

const UNPAIRED = -1

/**
 * For each row of `after`, the row of `before` with the same input, or -1. A row pairs with the one in its own place
 * if it can, and other duplicates pair in order. The narrower table counts as filled with zeros.
 */
export function pairRows(before: Table, after: Table): Int32Array {
  const partners = new Int32Array(after.count).fill(UNPAIRED)
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row

  const waiting = new WaitingRows(before)
  for (let row = before.count - 1; row >= 0; row--) if (row >= after.count || partners[row] !== row) waiting.add(row)
  for (let row = 0; row < after.count; row++) if (partners[row] === UNPAIRED) partners[row] = waiting.take(after, row)
  return partners
}

export function isSameRow(a: Table, rowA: number, b: Table, rowB: number): boolean {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false
  }
  return true
}

/** An open-addressed table of inputs, each with its stack of rows. A Map would need a string a row. */
class WaitingRows {
  /** Row + 1 of each input's next row, negated once its stack is empty; 0 for a free slot. */
  private readonly slots: Int32Array
  private readonly below: Int32Array
  /** So that no file can be made to collide. The pairing does not depend on it. */
  private readonly seed = randomInt(2 ** 31)

  constructor(private readonly table: Table) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * table.count + 1)))
    this.below = new Int32Array(table.count)
  }

  add(row: number): void {
    const slot = this.find(this.table, row)
    this.below[row] = this.slots[slot]
    this.slots[slot] = row + 1
  }

  take(table: Table, row: number): number {
    const slot = this.find(table, row)
    const top = this.slots[slot]
    if (top <= 0) return UNPAIRED
    this.slots[slot] = this.below[top - 1] || -top
    return top - 1
  }

  private find(table: Table, row: number): number {
    const { slots } = this
    let hash = this.seed
    for (let word = 0; word < table.width; word++) {
      const value = table.words[row * table.width + word]
      if (value === 0) continue
      hash = Math.imul((hash + word) ^ value, 0x85ebca6b)
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35)
      hash ^= hash >>> 16
    }
    let slot = hash & (slots.length - 1)
    while (slots[slot] !== 0 && !isSameRow(this.table, Math.abs(slots[slot]) - 1, table, row))
      slot = (slot + 1) & (slots.length - 1)
    return slot
  }
}
