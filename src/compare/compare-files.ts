import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { oneLine } from '../common/inert-text.js'
import { isSameTable } from '../model/table.js'
import { readReport } from '../report/read-report.js'
import type { Report } from '../report/report.js'
import { definitionChanges, isLabel } from './changes.js'
import { compareReports } from './compare-reports.js'
import type { Comparison } from './comparison.js'
import { Excerpter } from './excerpt.js'
import { isSameRow } from './pair-rows.js'

/** Two reports, as a comparison of one case. Unless changes are allowed, they must answer the very same question. */
export async function compareFiles(
  beforePath: string,
  afterPath: string,
  allowChanges: boolean,
  rowsEach?: number,
): Promise<Required<Comparison>> {
  const before = await readReport(beforePath)
  const after = await readReport(afterPath)
  const mismatches = allowChanges ? [] : findMismatches(before, after)
  if (mismatches.length > 0)
    throw new OracleError(
      `${beforePath} and ${afterPath} differ in ${mismatches.join(', ')}: pass --allow-changes to compare them anyway`,
    )

  const result = compareReports(before, after, new Excerpter(rowsEach))
  const { name = path.basename(afterPath, '.json'), probe = name } = after
  return {
    before: { target: before.target, setup: before.setup },
    after: { target: after.target, setup: after.setup },
    cases: [{ name, probe, status: result.reason ? 'changed' : 'same', result }],
    results: [],
  }
}

function findMismatches(before: Report, after: Report): string[] {
  const settings = definitionChanges(before, after)
    .filter(({ field }) => !isLabel(field))
    .map((change) =>
      /^(body|extra_sha256)$/.test(change.field)
        ? change.field
        : oneLine(`${change.field} (${change.before} and ${change.after})`),
    )
  const [a, b] = [before.inputs, after.inputs]
  if (a.count !== b.count) return [...settings, `rows (${a.count} and ${b.count} of them)`]
  for (let row = isSameTable(a, b) ? a.count : 0; row < a.count; row++)
    if (!isSameRow(a, row, b, row)) return [...settings, `rows[${row}].input (row ${row + 1})`]
  return settings
}
