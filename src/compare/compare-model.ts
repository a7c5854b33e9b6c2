import { addMark, type Capture, emptyResults } from '../model/results.js'
import type { Report } from '../report/report.js'
import type { CaseEntry } from '../report/run.js'
import { compareSources, heldReport } from './compare-reports.js'
import { Examiner } from './compare-sheets.js'
import { type CaseComparison, comparedWords, type Comparison, describeCase, type Side } from './comparison.js'
import type { Tolerance } from './differences.js'

/** One case's results, as they should be and as the user's model gave them. Both have the same rows and columns. */
export interface ModelAnswer {
  truth: Report
  model: Report
  /** One for each output column. */
  tolerances?: Tolerance[]
}

/** Compares a user's model with the truth, one case at a time. */
export class ModelComparer {
  private readonly examiner: Examiner
  private readonly cases: CaseComparison[] = []

  /** No view will show more than `wantedRows` of a table. */
  constructor(
    private readonly truth: Side,
    private readonly model: Side,
    wantedRows?: number,
  ) {
    this.examiner = new Examiner(wantedRows)
  }

  /** An entry that failed as `unsupported` is one that the model declined. */
  async add(entry: CaseEntry, answer?: ModelAnswer): Promise<void> {
    const own = describeCase(entry)
    if (answer) this.cases.push({ ...own, ...(await this.judge(answer)) })
    else if (own.failure?.kind !== 'unsupported') this.cases.push(own)
    else this.cases.push({ ...own, status: 'declined', failure: undefined, note: own.failure.message })
  }

  /** `stopped` says why the cases ended early. */
  finish(stopped = this.model.stopped): Required<Comparison> {
    return { before: this.truth, after: { ...this.model, stopped }, cases: this.cases, results: [] }
  }

  private async judge({ truth, model, tolerances }: ModelAnswer): Promise<Partial<CaseComparison>> {
    const { result } = await compareSources([heldReport(truth), heldReport(withAllCaptures(model, truth))], {
      examiner: this.examiner,
      tolerances,
    })
    const { sweep } = truth.definition
    if (result.reason || comparedWords(result) > 0) return { status: result.reason ? 'changed' : 'same', sweep, result }
    return result.inexact.unknown > 0
      ? { status: 'declined', note: 'the model knows none of its words.', sweep, result }
      : { status: 'skipped', note: 'none of its words is known exactly, so nothing was compared.', sweep, result }
  }
}

/** Memory that the model says nothing of is unknown to it. */
function withAllCaptures(model: Report, truth: Report): Report {
  const keyOf = ({ space, workgroup }: Capture): string => `${space} ${workgroup}`
  const given = new Map(model.captured?.map((capture) => [keyOf(capture), capture.contents]))
  const captured = truth.captured?.map((capture) => {
    const contents = given.get(keyOf(capture)) ?? emptyResults(capture.contents.outputs.count, 1)
    if (!given.has(keyOf(capture))) for (let at = 0; at < contents.outputs.count; at++) addMark(contents, at, 'unknown')
    return { ...capture, contents }
  })
  return { ...model, captured }
}
