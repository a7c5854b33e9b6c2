import { boundClause, type Clause, listClause, MAX_LISTED, orderedQuantities } from './clauses.js'
import type { Quantity } from './quantities.js'

/** A bit for each row of a sample. */
export type RowSet = Int32Array

/**
 * A clause that settles some rows. With `and`, those where it fails are all unwanted; with `or`, those where it holds
 * are all wanted.
 */
export interface Split {
  join: 'and' | 'or'
  clause: Clause
  /** The rows that it leaves open, of the kind that it settles. */
  left: RowSet
  leftCount: number
}

/** A clause, and where it holds. */
interface Tried {
  clause: Clause
  rows: RowSet
}

/** A quantity's values in the sample. */
interface Ranked {
  quantity: Quantity
  values: Float64Array
  /** The rows whose value is no NaN, lowest first and highest first. */
  orders: Int32Array[]
  /** By the rows on either side of the limit. */
  bounds: Map<number, Tried | undefined>
}

interface Indexed {
  quantity: Quantity
  distinct: number[]
  indices: Uint16Array
}

/** A few hundred rows, on which a clause is tried with some machine words. */
export class Sample {
  /** Roughly the machine operations spent on it so far. */
  work = 0
  private readonly fixed: Tried[]
  private readonly ranked: Ranked[]
  private readonly indexed: Indexed[]

  constructor(
    private readonly rows: number[],
    quantities: Quantity[],
    clauses: Clause[],
  ) {
    const cheapest = new Map<string, Tried>()
    const all = this.where(() => true)
    let latest = all
    for (const clause of clauses) {
      latest = clause.isOpposite ? latest.map((bits, i) => bits ^ all[i]) : this.where(clause.holds)
      const tried = { clause, rows: latest }
      const key = tried.rows.join()
      if (clause.cost < (cheapest.get(key)?.clause.cost ?? Infinity)) cheapest.set(key, tried)
    }
    this.fixed = [...cheapest.values()]
    this.ranked = orderedQuantities(quantities).map((quantity) => {
      const values = Float64Array.from(rows, quantity.value)
      const order = Int32Array.from(rows.keys()).filter((i) => !Number.isNaN(values[i]))
      order.sort((i, j) => values[i] - values[j] || 0)
      return { quantity, values, orders: [order, order.toReversed()], bounds: new Map() }
    })
    this.indexed = quantities.map((quantity) => {
      const values = rows.map(quantity.value)
      const places = new Map([...new Set(values)].map((value, index) => [value, index]))
      return { quantity, distinct: [...places.keys()], indices: Uint16Array.from(values, (x) => places.get(x) ?? 0) }
    })
  }

  where(holds: (row: number) => boolean): RowSet {
    const { rows } = this
    const set = new Int32Array(Math.ceil(rows.length / 32))
    for (let i = 0; i < rows.length; i++) if (holds(rows[i])) set[i >> 5] |= 1 << i
    this.work += 4 * rows.length
    return set
  }

  /** Every way to settle some of these rows with a clause that costs less than `most`. */
  splits(wanted: RowSet, unwanted: RowSet, most: number): Split[] {
    const fitted = [
      ...this.ranked.flatMap((one) => this.bounds(one, wanted, unwanted)),
      ...this.indexed.flatMap((one) => this.lists(one, wanted, unwanted, most)),
    ]
    const found: Split[] = []
    addSplits(found, this.fixed, wanted, unwanted, most)
    addSplits(found, fitted, wanted, unwanted, most)
    this.work += 8 * this.fixed.length + 4 * this.indexed.length * this.rows.length
    return found
  }

  /** From each end of the order, a limit just short of the first row whose kind is not that of the rows before it. */
  private bounds({ quantity, values, orders, bounds }: Ranked, wanted: RowSet, unwanted: RowSet): Tried[] {
    return orders.flatMap((order) => {
      const [last, next] = firstChange(order, values, wanted, unwanted)
      if (last < 0) return []
      const [inside, outside] = has(wanted, last) ? [last, next] : [next, last]
      const key = inside * this.rows.length + outside
      if (!bounds.has(key)) {
        const clause = boundClause(quantity, values[inside], values[outside])
        bounds.set(key, clause && { clause, rows: this.where(clause.holds) })
      }
      return bounds.get(key) ?? []
    })
  }

  /** The values that only wanted rows have, or only the others, where those are few enough to list. */
  private lists({ quantity, distinct, indices }: Indexed, wanted: RowSet, unwanted: RowSet, most: number): Tried[] {
    const [, onlyYes, onlyNo, shared] = valuesByKind(distinct, indices, wanted, unwanted)
    // A value that many rows share is easily named, however odd its digits.
    const mostCost = 2 * distinct.length <= indices.length ? Math.log2(distinct.length) + 1 : Infinity
    const lists =
      shared.length === 0 ? [onlyYes, onlyNo] : [onlyYes, onlyNo, shared.concat(onlyYes), shared.concat(onlyNo)]
    return lists.flatMap((values, i) => {
      const clause = listClause(quantity, values, i % 2 === 1, mostCost)
      return clause && clause.cost < most ? { clause, rows: this.where(clause.holds) } : []
    })
  }
}

function has(set: RowSet, row: number): boolean {
  return ((set[row >> 5] >> row) & 1) === 1
}

/** The rows on either side of where the leading run of one kind ends. Equal values are never parted. -1 if there is none. */
function firstChange(order: Int32Array, values: Float64Array, wanted: RowSet, unwanted: RowSet): [number, number] {
  let latest = -1
  let before = -1
  for (let i = 0; i < order.length; i++) {
    const row = order[i]
    if (!has(wanted, row) && !has(unwanted, row)) continue
    if (latest >= 0 && values[row] !== values[latest]) before = latest
    if (latest >= 0 && has(wanted, row) !== has(wanted, latest)) return [before, row]
    latest = row
  }
  // The rows of the other kind are all NaNs, of which there are clauses enough.
  return [-1, -1]
}

/** By bit: 1 for wanted rows, 2 for unwanted. A list is cut off once it is too long to be of use. */
function valuesByKind(distinct: number[], indices: Uint16Array, wanted: RowSet, unwanted: RowSet): number[][] {
  const seen = new Uint8Array(distinct.length)
  for (let row = 0; row < indices.length; row++) seen[indices[row]] |= has(wanted, row) ? 1 : has(unwanted, row) ? 2 : 0
  const lists: number[][] = [[], [], [], []]
  for (let i = 0; i < seen.length; i++) if (lists[seen[i]].length <= MAX_LISTED.axis) lists[seen[i]].push(distinct[i])
  return lists
}

function addSplits(found: Split[], candidates: Tried[], wanted: RowSet, unwanted: RowSet, most: number): void {
  for (let i = 0; i < candidates.length; i++) {
    const { clause, rows } = candidates[i]
    if (clause.cost >= most) continue
    if (!overlaps(wanted, rows, -1) && overlaps(unwanted, rows, -1))
      found.push(splitOf('and', clause, unwanted, rows, 0))
    if (!overlaps(unwanted, rows, 0) && overlaps(wanted, rows, 0)) found.push(splitOf('or', clause, wanted, rows, -1))
  }
}

// Below, a `flip` of -1 stands for the rows outside `other`.

function overlaps(set: RowSet, other: RowSet, flip: number): boolean {
  for (let i = 0; i < set.length; i++) if ((set[i] & (other[i] ^ flip)) !== 0) return true
  return false
}

function splitOf(join: Split['join'], clause: Clause, open: RowSet, other: RowSet, flip: number): Split {
  const left = new Int32Array(open.length)
  for (let i = 0; i < open.length; i++) left[i] = open[i] & (other[i] ^ flip)
  return { join, clause, left, leftCount: sizeOf(left) }
}

export function sizeOf(set: RowSet): number {
  let size = 0
  for (let i = 0; i < set.length; i++) for (let bits = set[i]; bits !== 0; bits &= bits - 1) size++
  return size
}
