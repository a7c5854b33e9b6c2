import type { ReportComparison } from '../compare/compare-reports.js'
import type { Comparison } from '../compare/comparison.js'
import { wordDifferences } from '../compare/word-differences.js'
import { hexWord } from '../values/decode.js'
import { notHardwareWarning } from '../values/device-names.js'

/** Two reports in the Python tool's lines, which scripts parse: no plurals are corrected and no digits grouped. */
export function wordLines({ before, after }: Comparison, result: ReportComparison, limit: number): string[] {
  const { rows, registers, differing, differences, inexact } = result
  const shown = wordDifferences(differences, limit)
  const ignored = inexact.approximate + inexact.unstable
  return [
    `Compared ${rows.compared} rows x ${registers.compared} registers: ${differing} differing words`,
    ...shown.map(
      ({ row, register, before, after }) => `row ${row}, ${register}: 0x${hexWord(before)} -> 0x${hexWord(after)}`,
    ),
    shown.length < differing ? `... ${differing - shown.length} more differing words` : undefined,
    ignored > 0 ? `Not compared: ${inexact.approximate} approximate and ${inexact.unstable} unstable words` : undefined,
    notHardwareWarning(before ? [before, after] : [after]),
  ].filter((line) => line !== undefined)
}
