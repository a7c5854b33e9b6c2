import type { Phrase } from '../phrase.js'
import { type Clause, fixedClauses } from './clauses.js'
import { type Formula, formulaHolds, formulaPhrase } from './formula.js'
import type { Quantity } from './quantities.js'
import { type RowSet, Sample, sizeOf, type Split } from './sample.js'

/** What is known of each row. A condition may say anything of one that is `UNKNOWN`. */
export const [UNWANTED, WANTED, UNKNOWN] = [0, 1, 2]

/** Holds in every wanted row. It is exact if `matching` is `wanted`. */
export interface Condition {
  /** Such as "where `a` is a NaN" or "in lanes 0 to 15". */
  phrase: Phrase
  wanted: number
  matching: number
}

/** Among fewer rows than this, something fits by chance whatever differs. */
const LEAST_ROWS = 4
/** Of each label. */
const SAMPLE_ROWS = 128
const WHOLE_ROWS = 512
const MAX_ROUNDS = 10
const MISSES_PER_ROUND = 48
const BLOCK_ROWS = 128

/** How many splits are followed at each depth. One more clause may close the formula. */
const BRANCHES = [8, 6, 3]
const MAX_COST = 28
const MAX_BRIEF_COST = 13
/** How much more than it would to name the wanted rows one by one a single clause may cost, and a longer formula. */
const [COST_ALLOWED, COST_ALLOWED_JOINED] = [4, 1.5]

/** The work that searches may do: enough for any few, and then in proportion to the rows that they are about. */
export class Effort {
  constructor(public left = 16_000_000) {}

  earn(rows: number): void {
    this.left += 50_000 + 4 * rows
  }
}

/**
 * Looks for a short formula that tells some rows from the others. It guesses from a sample and checks against every
 * row; rows that prove a guess wrong join the sample for the next.
 */
export class ConditionSearch {
  private clauses?: Clause[]
  private whole?: Sample

  constructor(
    private readonly quantities: Quantity[],
    private readonly effort: Effort,
  ) {}

  /** A `brief` one has about two clauses, rather than up to four. */
  exact(labels: Uint8Array, brief = false): Condition | undefined {
    return this.find(labels, true, brief ? MAX_BRIEF_COST : MAX_COST)
  }

  /** For where no exact one is found: one that rules out most of the unwanted rows. */
  necessary(labels: Uint8Array): Condition | undefined {
    return this.find(labels, false, MAX_COST)
  }

  private find(labels: Uint8Array, exact: boolean, mostCost: number): Condition | undefined {
    const counts = countLabels(labels)
    const [unwanted, wanted] = counts
    if (wanted === 0 || unwanted === 0) return undefined
    // To list the axes' values that matter is always shorter than to list the cases.
    const ofCases = this.quantities.every(({ kind }) => kind === 'axis')
    if (!ofCases && wanted + unwanted < LEAST_ROWS) return undefined
    const evidence = log2Choose(wanted + unwanted, wanted)
    const most = ofCases ? mostCost : Math.min(mostCost, evidence + COST_ALLOWED)
    const rows =
      labels.length <= WHOLE_ROWS
        ? undefined
        : [WANTED, UNWANTED].flatMap((label) => scatteredRows(labels, label, counts[label]))

    for (let round = 0; round < MAX_ROUNDS; round++) {
      const sample = rows ? this.sampleOf(rows) : (this.whole ??= this.sampleOf([...labels.keys()]))
      const [yes, no] = [WANTED, UNWANTED].map((label) => sample.where((row) => labels[row] === label))
      const formula = exact ? cheapestFormula(sample, yes, no, most, this.effort) : narrowing(sample, yes, no, counts)
      this.effort.left -= sample.work
      sample.work = 0
      if (!formula || (exact && !ofCases && formula.length > 1 && costOf(formula) > evidence + COST_ALLOWED_JOINED))
        return undefined
      // Where few rows are wanted, most wrong guesses fail on those alone.
      const few = wanted < labels.length / 16 ? missedRows(formula, labels) : []
      const { misses, matching, tried } =
        few.length > 0 ? { misses: few, matching: 0, tried: wanted } : check(formula, labels, exact)
      this.effort.left -= 4 * tried
      if (misses.length === 0)
        return matching - wanted <= unwanted / 2 ? { phrase: formulaPhrase(formula), wanted, matching } : undefined
      if (!rows || (this.effort.left < 0 && round > 0)) return undefined
      rows.push(...misses)
    }
    return undefined
  }

  private sampleOf(rows: number[]): Sample {
    return new Sample(rows, this.quantities, (this.clauses ??= fixedClauses(this.quantities)))
  }
}

function costOf(formula: Formula): number {
  return formula.reduce((sum, { clause }) => sum + clause.cost, formula.length - 1)
}

function log2Choose(count: number, chosen: number): number {
  let bits = 0
  for (let i = 0; i < Math.min(chosen, count - chosen) && bits < MAX_COST; i++) bits += Math.log2((count - i) / (i + 1))
  return bits
}

/** The unwanted and the wanted. */
function countLabels(labels: Uint8Array): number[] {
  let wanted = 0
  let unknown = 0
  for (let row = 0; row < labels.length; row++) {
    wanted += labels[row] & WANTED
    unknown += labels[row] >> 1
  }
  return [labels.length - wanted - unknown, wanted]
}

/** Rows with this label from all over the table, at places that follow no period. */
function scatteredRows(labels: Uint8Array, label: number, count: number): number[] {
  const rows: number[] = []
  const first = labels.indexOf(label)
  const stretch = count <= SAMPLE_ROWS ? 0 : (labels.lastIndexOf(label) - first) / SAMPLE_ROWS
  for (let row = first; row >= 0;) {
    const taken = rows.push(row)
    row = labels.indexOf(label, Math.max(row + 1, first + Math.floor((taken + ((taken * 0.618034) % 1)) * stretch)))
  }
  return rows
}

/** Some of the wanted rows of which the formula does not hold. */
function missedRows(formula: Formula, labels: Uint8Array): number[] {
  const missed: number[] = []
  for (let row = labels.indexOf(WANTED); row >= 0; row = labels.indexOf(WANTED, row + 1))
    if (!formulaHolds(formula, row)) missed.push(row)
  const stride = Math.ceil(missed.length / MISSES_PER_ROUND)
  return missed.filter((_, i) => i % stride === 0)
}

/** Tries every row, unless it finds enough misses first. It takes blocks out of order, so that those are of all kinds. */
function check(
  formula: Formula,
  labels: Uint8Array,
  exact: boolean,
): { misses: number[]; matching: number; tried: number } {
  const found = { misses: [] as number[], matching: 0, tried: 0 }
  const blocks = 2 ** Math.ceil(Math.log2(Math.ceil(labels.length / BLOCK_ROWS)))
  const stride = Math.floor(blocks * 0.618034) | 1
  for (let i = 0; i < blocks && found.misses.length < MISSES_PER_ROUND; i++) {
    const start = ((i * stride) % blocks) * BLOCK_ROWS
    const end = Math.min(start + BLOCK_ROWS, labels.length)
    found.matching += checkBlock(formula, labels, start, end, exact, found.misses)
    found.tried += Math.max(0, end - start)
  }
  return found
}

/** Returns how many rows match, and adds a few of those that it gets wrong to `misses`. */
function checkBlock(
  formula: Formula,
  labels: Uint8Array,
  start: number,
  end: number,
  exact: boolean,
  misses: number[],
): number {
  let matching = 0
  for (let row = start, wrong = 0; row < end; row++) {
    if (labels[row] === UNKNOWN) continue
    const holds = formulaHolds(formula, row)
    if (holds) matching++
    if ((holds ? exact && labels[row] === UNWANTED : labels[row] === WANTED) && wrong++ % 16 === 0) misses.push(row)
  }
  return matching
}

/** The cheapest that is found of those that are exact on the sample, and change between `and` and `or` at most once. */
function cheapestFormula(sample: Sample, yes: RowSet, no: RowSet, most: number, effort: Effort): Formula | undefined {
  let best: Formula | undefined
  const extend = (formula: Formula, spent: number, wanted: RowSet, unwanted: RowSet): void => {
    const previous = formula.at(-1)?.join
    const splits = sample.splits(wanted, unwanted, most - spent)
    for (const { clause } of splits.filter(({ leftCount }) => leftCount === 0)) {
      if (spent + clause.cost >= most) continue
      best = [...formula, { join: previous ?? 'and', clause }]
      most = spent + clause.cost
    }
    const hasTurned = previous !== formula[0]?.join
    const sizes = { and: sizeOf(unwanted), or: sizeOf(wanted) }
    const promise = ({ join, clause, leftCount }: Split): number =>
      Math.sqrt(1 - leftCount / sizes[join]) - clause.cost / 20
    // Some clause always settles a few rows by chance. To follow those would be most of the work.
    const pays = ({ join, clause, leftCount }: Split): boolean =>
      (sizes[join] - leftCount) * Math.log2((sizes.and + sizes.or) / sizes[join]) >= clause.cost - COST_ALLOWED
    const open = splits.filter((split) => split.leftCount > 0 && (!hasTurned || split.join === previous) && pays(split))
    for (const split of distinct(
      open.sort((a, b) => promise(b) - promise(a)),
      BRANCHES[formula.length] ?? 0,
    )) {
      const { join, clause, left } = split
      // Each further clause makes a sentence harder to read.
      const cost = spent + clause.cost + (previous && join !== previous ? 2 : 1)
      if (cost + 2 >= most || sample.work > effort.left) continue
      extend([...formula, { join, clause }], cost, join === 'or' ? left : wanted, join === 'and' ? left : unwanted)
    }
  }
  extend([], 0, yes, no)
  return best
}

/** The first that each leave other rows open. */
function distinct(splits: Split[], most: number): Split[] {
  const kept: Split[] = []
  for (const split of splits) {
    if (kept.length === most) break
    if (!kept.some(({ left }) => left.every((bits, i) => bits === split.left[i]))) kept.push(split)
  }
  return kept
}

/** One or two clauses that hold in all wanted rows, and each rule out more than chance and their cost would. */
function narrowing(sample: Sample, yes: RowSet, no: RowSet, [unwanted, wanted]: number[]): Formula | undefined {
  const formula: Formula = []
  const weight = unwanted / sizeOf(no)
  while (formula.length < 2) {
    const open = sizeOf(no)
    const gain = ({ clause, leftCount }: Split): number =>
      Math.min(wanted, 16) * Math.log2((wanted + weight * open) / (wanted + weight * leftCount)) - clause.cost
    const [best] = sample
      .splits(yes, no, MAX_COST / 2)
      .filter((split) => split.join === 'and' && split.leftCount <= 0.6 * open && gain(split) > COST_ALLOWED / 2)
      .sort((a, b) => gain(b) - gain(a))
    if (!best) break
    formula.push({ join: best.join, clause: best.clause })
    no = best.left
  }
  return formula.length > 0 ? formula : undefined
}
