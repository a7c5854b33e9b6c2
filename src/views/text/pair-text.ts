import type { ReportComparison } from '../../compare/compare-reports.js'
import type { Comparison } from '../../compare/comparison.js'
import { hexWord } from '../../compare/decode.js'
import { notHardwareWarning } from '../../compare/device-names.js'
import { wordDifferences } from '../../compare/word-differences.js'
import { changeFinding } from '../findings/changed.js'
import { findingLines } from './layout.js'

/** Two reports: the Python tool's `lines`, and `remarks` on why the words differ. */
export function pairText(
  { before, after, cases: [entry] }: Required<Comparison>,
  limit: number,
): { lines: string[]; remarks: string[] } {
  const warning = notHardwareWarning([before, after])
  const finding = changeFinding(entry, [])
  return {
    lines: [...(entry.result ? wordLines(entry.result, limit) : []), ...(warning ? [warning] : [])],
    remarks: finding ? findingLines(finding, 0) : [],
  }
}

/** Scripts parse these, so no plurals are corrected and no digits grouped. */
function wordLines({ rows, registers, differing, differences, inexact }: ReportComparison, limit: number): string[] {
  const shown = wordDifferences(differences, limit)
  const ignored = inexact.approximate + inexact.unstable
  return [
    `Compared ${rows.compared} rows x ${registers.compared} registers: ${differing} differing words`,
    ...shown.map(
      ({ row, register, before, after }) => `row ${row}, ${register}: 0x${hexWord(before)} -> 0x${hexWord(after)}`,
    ),
    ...(shown.length < differing ? [`... ${differing - shown.length} more differing words`] : []),
    ...(ignored > 0 ? [`Not compared: ${inexact.approximate} approximate and ${inexact.unstable} unstable words`] : []),
  ]
}
