import { boundClause, type Clause, listClause, orderedQuantities } from './clauses.js'
import type { Quantity } from './quantities.js'

/** A bit for each row of a sample. */
export type RowSet = Int32Array

/** A clause that settles some rows. With `and`, those where it fails are all unwanted; with `or`, those where it holds are all wanted. */
export interface Split {
  join: 'and' | 'or'
  clause: Clause
  /** The rows that it leaves open, of the kind that it settles. */
  left: RowSet
  leftCount: number
}

interface Sampled {
  quantity: Quantity
  values: Float64Array
}

/** A few hundred rows, on which a clause is tried with some machine words. */
export class Sample {
  /** Roughly the machine operations spent on it so far. */
  work = 0
  private readonly fixed: { clause: Clause; rows: RowSet }[]
  private readonly ordered: Sampled[]
  private readonly listable: (Sampled & { distinct: number[]; indices: Uint16Array })[]

  constructor(
    readonly rows: number[],
    quantities: Quantity[],
    clauses: Clause[],
  ) {
    const cheapest = new Map<string, { clause: Clause; rows: RowSet }>()
    for (const clause of clauses) {
      const set = this.where(clause.holds)
      const key = set.join()
      if (clause.cost < (cheapest.get(key)?.clause.cost ?? Infinity)) cheapest.set(key, { clause, rows: set })
    }
    this.fixed = [...cheapest.values()]
    const sampled = (quantity: Quantity): Sampled => ({ quantity, values: Float64Array.from(rows, quantity.value) })
    this.ordered = orderedQuantities(quantities).map(sampled)
    this.listable = quantities.map(sampled).map((one) => {
      const places = new Map([...new Set(one.values)].map((value, index) => [value, index]))
      return { ...one, distinct: [...places.keys()], indices: Uint16Array.from(one.values, (x) => places.get(x) ?? 0) }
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
    const found: Split[] = []
    const [yes, no] = [membersOf(wanted), membersOf(unwanted)]
    const offer = (clause: Clause | undefined, known?: RowSet): void => {
      if (!clause || clause.cost >= most) return
      const holds = known ?? this.where(clause.holds)
      for (const join of ['and', 'or'] as const) {
        if (join === 'and' ? overlaps(wanted, holds, -1) : overlaps(unwanted, holds, 0)) continue
        const left =
          join === 'and' ? unwanted.map((bits, i) => bits & holds[i]) : wanted.map((bits, i) => bits & ~holds[i])
        const leftCount = sizeOf(left)
        if (leftCount < (join === 'and' ? no : yes).length) found.push({ join, clause, left, leftCount })
      }
    }
    for (const { clause, rows } of this.fixed) offer(clause, rows)
    for (const one of this.ordered) for (const clause of fittedBounds(one, yes, no)) offer(clause)
    for (const { quantity, distinct, indices } of this.listable) {
      const seen = new Uint8Array(distinct.length)
      for (const i of yes) seen[indices[i]] |= 1
      for (const i of no) seen[indices[i]] |= 2
      const [onlyYes, onlyNo, shared] = [1, 2, 3].map((mark) => distinct.filter((_, index) => seen[index] === mark))
      // A value that many rows share is easily named, however odd its digits.
      const mostCost = 2 * distinct.length <= this.rows.length ? Math.log2(distinct.length) + 1 : Infinity
      const list = (values: number[], negated: boolean): void => offer(listClause(quantity, values, negated, mostCost))
      list(onlyYes, false)
      list(onlyNo, true)
      if (shared.length === 0) continue
      list(shared.concat(onlyYes), false)
      list(shared.concat(onlyNo), true)
    }
    this.work += 8 * this.fixed.length + 4 * (this.ordered.length + this.listable.length) * (yes.length + no.length)
    return found
  }
}

/** In each direction: the bound that just takes in every wanted row, and the one that just shuts out every other. */
function fittedBounds({ quantity, values }: Sampled, yes: number[], no: number[]): (Clause | undefined)[] {
  return [1, -1].flatMap((sign) => {
    let [leastYes, mostNo, noBelow, yesAbove] = [Infinity, -Infinity, NaN, NaN]
    for (const i of yes) leastYes = Math.min(leastYes, sign * values[i])
    for (const i of no) {
      const x = sign * values[i]
      if (x > mostNo) mostNo = x
      if (x < leastYes && !(x <= noBelow)) noBelow = x
    }
    for (const i of yes) if (sign * values[i] > mostNo && !(sign * values[i] >= yesAbove)) yesAbove = sign * values[i]
    const bound = (inside: number, outside: number): Clause | undefined =>
      Number.isNaN(inside) || Number.isNaN(outside)
        ? undefined
        : boundClause(quantity, sign * inside + 0, sign * outside + 0)
    return yesAbove === leastYes ? [bound(leastYes, noBelow)] : [bound(leastYes, noBelow), bound(yesAbove, mostNo)]
  })
}

/** With `flip` -1, whether it overlaps the rows outside `other`. */
function overlaps(set: RowSet, other: RowSet, flip: number): boolean {
  for (let i = 0; i < set.length; i++) if ((set[i] & (other[i] ^ flip)) !== 0) return true
  return false
}

function membersOf(set: RowSet): number[] {
  const members: number[] = []
  for (let i = 0; i < set.length; i++)
    for (let bits = set[i]; bits !== 0; bits &= bits - 1) members.push(32 * i + 31 - Math.clz32(bits & -bits))
  return members
}

export function sizeOf(set: RowSet): number {
  let size = 0
  for (let i = 0; i < set.length; i++) for (let bits = set[i]; bits !== 0; bits &= bits - 1) size++
  return size
}
