import { formatProblem, type Problem } from '../../common/errors.js'
import { counted } from '../../common/wording.js'
import type { Case } from '../../model/case.js'
import type { Column } from '../../model/columns.js'
import type { ResultKind } from '../../model/device.js'
import {
  blockDigest,
  blockRowsFor,
  type Exhausted,
  formatDigest,
  type InputRange,
  rowsAt,
  rowsIn,
} from '../../model/exhaustive.js'
import type { Failure, MeasuredOutcome, Outcome } from '../../model/outcome.js'
import type { Results } from '../../model/results.js'
import { tableOf, tableRows } from '../../model/rows.js'
import type { Table } from '../../model/table.js'
import { type Fold, RowFolder } from './folding.js'
import { loopOver } from './loop.js'
import { bodiesOf, whyNotExhaustible } from './row-access.js'
import { byInputs, compareBodies, type Differing, MOST_EXAMPLES } from './same-as.js'

// `exhaust` and `same_as` are measured as other, ordinary cases, so that every runtime has them alike.

export interface DerivedMeasuring {
  kind: ResultKind
  measure(derived: Case, onDispatch?: (milliseconds: number) => void): Promise<Outcome>
  /** The longest that this machine's owner lets a case take. */
  maxSeconds?: number
  signal?: AbortSignal
  onProgress?(doneRows: number, totalRows: number): void
}

/** Ends a case with the outcome of one that it needed. */
class Unfinished extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.status)
  }
}

/** Few enough to run as ordinary rows. */
const LISTED_ROWS = 16_384
const PARTS_WHEN_NARROWING = 64
const CHECKED_ROWS = 1024

class DerivedCase {
  constructor(
    private readonly testCase: Case,
    private readonly measuring: DerivedMeasuring,
  ) {}

  async measure(derived: Case, onDispatch?: (milliseconds: number) => void): Promise<MeasuredOutcome> {
    this.measuring.signal?.throwIfAborted()
    const outcome = await this.measuring.measure(derived, onDispatch)
    if (outcome.status !== 'measured') throw new Unfinished(outcome)
    return outcome
  }

  /** Each body's outcome. */
  async onRows(inputs: Table, bodies = bodiesOf(this.testCase)): Promise<MeasuredOutcome[]> {
    const outcomes: MeasuredOutcome[] = []
    for (const body of bodies) {
      const capture = body === this.testCase.body ? this.testCase.capture : undefined
      outcomes.push(await this.measure({ ...this.testCase, body, capture, sameAs: undefined, rows: tableRows(inputs) }))
    }
    return outcomes
  }

  fail(kind: Failure['kind'], problem: Problem): never {
    throw new Unfinished({ status: 'failed', failure: { kind, ...this.testCase.location, ...problem } })
  }
}

/** Every row of a product of ranges. */
class Exhaustion {
  private readonly rows: number
  private readonly folder: RowFolder
  private readonly start = performance.now()

  constructor(
    private readonly testCase: Case,
    private readonly derived: DerivedCase,
    private readonly measuring: DerivedMeasuring,
    private readonly columns: Column[],
    private readonly ranges: InputRange[],
  ) {
    this.rows = rowsIn(ranges)
    const loop = loopOver(testCase, columns, ranges)
    this.folder = new RowFolder(loop, columns, ranges, async (rows) => {
      this.keepToTime()
      let milliseconds = 0
      const { results } = await derived.measure(
        { ...loop.testCase, rows: tableRows(rows) },
        (time) => (milliseconds += time),
      )
      return { results, milliseconds }
    })
  }

  async run(): Promise<{ exhausted: Exhausted; differing: Differing }> {
    const { rows, ranges } = this
    if (this.measuring.kind === 'hardware') await this.checkLoop()
    const blockRows = blockRowsFor(rows)
    let done = 0
    const folds = await this.folder.fold(0, rows, blockRows, (more) =>
      this.measuring.onProgress?.((done += more), rows),
    )
    const digests = folds.map(({ sums, isExact }) => (isExact.sums ? formatDigest(...sums) : null))
    const differing = { differingRows: 0, undecidedRows: 0, examples: [] }
    for (const fold of folds) await this.tally(fold, differing)
    return { exhausted: { rows, blockRows, ranges, digests }, differing }
  }

  private keepToTime(): void {
    const { maxSeconds = Infinity } = this.measuring
    if (performance.now() - this.start <= maxSeconds * 1000) return
    this.derived.fail('unsupported', {
      message: `${counted(this.rows, 'row')} take longer than the ${maxSeconds} s that this machine allows (HW_ORACLE_MAX_EXHAUST): narrow the ranges`,
    })
  }

  private inputs(first: number, end: number): Table {
    return rowsAt(
      this.columns,
      this.ranges,
      Array.from({ length: end - first }, (_, row) => first + row),
    )
  }

  /** A digest cannot be checked by eye, so a GPU first shows that the loop agrees with ordinary rows. */
  private async checkLoop(): Promise<void> {
    const end = Math.min(this.rows, CHECKED_ROWS)
    const [{ results }] = await this.derived.onRows(this.inputs(0, end), [this.testCase.body])
    const [{ sums, isExact }] = await this.folder.fold(0, end, end)
    if (results.marks || !isExact.sums || formatDigest(...sums) === blockDigest(results.outputs)) return
    this.derived.fail('fault', {
      message: 'in a loop, the first rows gave other results than they gave as ordinary rows',
    })
  }

  /** Adds a block's rows to the total, and its lowest differing ones to the examples while there is room. */
  private async tally(fold: Fold, total: Differing): Promise<void> {
    if (fold.isExact.count) {
      total.differingRows += fold.differingRows
      return this.findExamples(fold, total.examples)
    }
    // One word that is not exact spoils a lane's whole count, so the block is judged row by row.
    for (let first = fold.first; first < fold.end; first += LISTED_ROWS) {
      const found = await this.compare(first, Math.min(fold.end, first + LISTED_ROWS), total.examples)
      total.differingRows += found.differingRows
      total.undecidedRows += found.undecidedRows
    }
  }

  private async findExamples({ first, end, differingRows }: Fold, examples: Differing['examples']): Promise<void> {
    if (differingRows === 0 || examples.length === MOST_EXAMPLES) return
    if (end - first <= LISTED_ROWS) return void (await this.compare(first, end, examples))
    const partRows = Math.max(LISTED_ROWS, Math.ceil((end - first) / PARTS_WHEN_NARROWING))
    for (const part of await this.folder.fold(first, end, partRows)) await this.findExamples(part, examples)
  }

  private async compare(first: number, end: number, examples: Differing['examples']): Promise<Differing> {
    this.keepToTime()
    const inputs = this.inputs(first, end)
    const outcomes = await this.derived.onRows(inputs)
    const found = compareBodies(
      this.testCase,
      inputs,
      outcomes.map(({ results }) => results),
    )
    for (const example of found.examples.slice(0, MOST_EXAMPLES - examples.length))
      examples.push({ ...example, row: first + example.row })
    return found
  }
}

async function measureWhole(testCase: Case, measuring: DerivedMeasuring): Promise<Outcome> {
  const { rows, sameAs } = testCase
  const derived = new DerivedCase(testCase, measuring)
  const inputs = tableOf(rows)
  const obstacle = whyNotExhaustible(testCase)
  if (obstacle) derived.fail('assembly', obstacle)
  const outcomes = await derived.onRows(inputs)

  const all =
    rows.kind === 'exhaustive'
      ? await new Exhaustion(testCase, derived, measuring, rows.columns, rows.ranges).run()
      : undefined
  const results: Results = { ...outcomes[0].results, exhausted: all?.exhausted }
  if (sameAs) {
    const sides = outcomes.map((outcome) => outcome.results)
    const differing = all?.differing ?? compareBodies(testCase, inputs, sides, byInputs(inputs, testCase.inputColumns))
    results.sameAs = { ...sameAs, body: sameAs.body.text, rows: all?.exhausted.rows ?? inputs.count, ...differing }
  }
  const warnings = new Map(outcomes.flatMap((outcome) => outcome.warnings).map((one) => [formatProblem(one), one]))
  return { ...outcomes[0], results, warnings: [...warnings.values()] }
}

/** Measures a case that has `exhaust`, `same_as` or both. */
export async function measureDerived(testCase: Case, measuring: DerivedMeasuring): Promise<Outcome> {
  try {
    return await measureWhole(testCase, measuring)
  } catch (error) {
    if (error instanceof Unfinished) return error.outcome
    throw error
  }
}
