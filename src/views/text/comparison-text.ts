import { groupBy } from '../../common/collections.js'
import { inert, oneLine } from '../../common/inert-text.js'
import type { ReportComparison } from '../../compare/compare-reports.js'
import type { Comparison } from '../../compare/comparison.js'
import { hexWord } from '../../compare/decode.js'
import { notHardwareWarning } from '../../compare/device-names.js'
import { wordDifferences } from '../../compare/excerpt.js'
import type { CommentInput } from '../comment-input.js'
import { changeFinding } from '../findings/changed.js'
import { collectFindings } from '../findings/collect.js'
import { plain } from '../findings/finding.js'
import { overviewOf } from '../findings/overview.js'
import { findingLines, kindLines } from './layout.js'

/** What the comment tells, for a terminal, with at most `limit` lines in each table. */
export function renderText(input: CommentInput, limit: number): string {
  const { verdict, commits, cautions, devices, notes } = overviewOf(input)
  const top = [
    `hw-oracle: ${verdict}`,
    plain(commits),
    ...devices.map(({ title }) => `On ${title}`),
    ...cautions,
    ...notes,
  ]
  const findings = collectFindings(input).map((one) => (devices.length === 1 ? { ...one, devices: [] } : one))
  const sections = groupBy(findings, ({ kind }) => kind).flatMap((group) => kindLines(group, limit))
  return inert([...top.filter(Boolean).map((line) => oneLine(line)), ...sections].join('\n'))
}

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
