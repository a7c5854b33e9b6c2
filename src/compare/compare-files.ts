import fs from 'node:fs'
import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { oneLine } from '../common/inert-text.js'
import { isSameTable } from '../model/table.js'
import { readReport, readReportBlocks } from '../report/read-report.js'
import type { Report } from '../report/report.js'
import { definitionChanges, isLabel } from './changes.js'
import { compareSources, heldReport, type ReportSource } from './compare-reports.js'
import { Examiner } from './compare-sheets.js'
import { type Comparison, describeReport } from './comparison.js'
import { isSameRow } from './pair-rows.js'

/** Two reports, as a comparison of one case. Unless changes are allowed, they must answer the very same question. */
export async function compareFiles(
  beforePath: string,
  afterPath: string,
  allowChanges: boolean,
  wantedRows?: number,
): Promise<Required<Comparison>> {
  const check = (before: Report, after: Report): void => {
    const mismatches = allowChanges ? [] : findMismatches(before, after)
    if (mismatches.length === 0) return
    throw new OracleError(
      `${beforePath} and ${afterPath} differ in ${mismatches.join(', ')}: pass --allow-changes to compare them anyway`,
    )
  }
  const { before, after, result } = await compareSources([await sourceAt(beforePath), await sourceAt(afterPath)], {
    examiner: new Examiner(wantedRows),
    check,
  })
  const { name = path.basename(afterPath, '.json'), probe = name } = after
  return {
    before: { target: before.target, setup: before.setup },
    after: { target: after.target, setup: after.setup },
    cases: [{ name, probe, status: result.reason ? 'changed' : 'same', ...describeReport(after), result }],
    results: [],
  }
}

/** A pipe can be read only once. */
async function sourceAt(file: string): Promise<ReportSource> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return heldReport(await readReport(file))
  return { blocks: () => readReportBlocks(file), whole: () => readReport(file) }
}

function findMismatches(before: Report, after: Report): string[] {
  const settings = definitionChanges(before, after)
    .filter(({ field }) => !isLabel(field))
    .map((change) =>
      /^body$|_sha256$/.test(change.field)
        ? change.field
        : oneLine(`${change.field} (${change.before} and ${change.after})`),
    )
  const [a, b] = [before.inputs, after.inputs]
  if (a.count !== b.count) return [...settings, `rows (${a.count} and ${b.count} of them)`]
  for (let row = isSameTable(a, b) ? a.count : 0; row < a.count; row++)
    if (!isSameRow(a, row, b, row)) return [...settings, `rows[${row}].input (row ${row + 1})`]
  return settings
}
