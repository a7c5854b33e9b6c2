import { createHash } from 'node:crypto'
import { bytesOf, type Table } from '../model/table.js'

/** Equal for equal tables and labels, so that views can fold what they would show twice. */
export function digestOf(labels: unknown, tables: Table[]): string {
  const hash = createHash('sha1').update(JSON.stringify(labels))
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table))
  return hash.digest('hex')
}

/** The first `limit` rows that pass. */
export function rowsWhere(count: number, passes: (row: number) => boolean, limit = count): Uint32Array {
  const rows = new Uint32Array(Math.min(count, limit))
  let found = 0
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row
  return rows.subarray(0, found)
}
