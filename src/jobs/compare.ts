import { OracleError } from '../common/errors.js'
import { compareFiles } from '../compare/compare-files.js'
import { compareRuns } from '../compare/compare-runs.js'
import type { Comparison } from '../compare/comparison.js'
import { readRun, runFolderAt } from '../report/read-run.js'
import { comparisonJson, type ComparisonResult } from '../views/comparison-json.js'
import { DEFAULT_MAX_DIFFERENCES } from '../views/render.js'

export type { ComparedCase, ComparisonResult } from '../views/comparison-json.js'

export interface CompareOptions {
  /** Compare two reports even if their settings or inputs differ. Runs always may. */
  allowChanges?: boolean
  /** How many differing words to list for each case; all are counted. 20 by default. */
  maxDifferences?: number
}

/** Compares two report files, or two runs' folders, bit for bit. */
export async function compare(before: string, after: string, options: CompareOptions = {}): Promise<ComparisonResult> {
  const { allowChanges = false, maxDifferences = DEFAULT_MAX_DIFFERENCES } = options
  if (!(maxDifferences >= 0) || Math.floor(maxDifferences) !== maxDifferences)
    throw new OracleError(`maxDifferences must be a whole number from 0 up, not ${maxDifferences}`)
  return comparisonJson(await comparePaths(before, after, allowChanges, maxDifferences), maxDifferences)
}

/** No view will show more than `wantedRows` of a table. */
export async function comparePaths(
  before: string,
  after: string,
  allowChanges: boolean,
  wantedRows?: number,
): Promise<Required<Comparison>> {
  const [earlier, later] = [runFolderAt(before), runFolderAt(after)]
  if (earlier === undefined && later === undefined) return compareFiles(before, after, allowChanges, wantedRows)
  if (earlier === undefined || later === undefined)
    throw new OracleError(
      `${earlier ?? later} is a run and ${earlier ? after : before} is a file: compare two runs or two reports`,
    )
  return (await compareRuns(await readRun(earlier), await readRun(later), wantedRows)) as Required<Comparison>
}
