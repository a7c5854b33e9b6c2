import { groupBy } from '../../common/collections.js'
import { inert, oneLine } from '../../common/inert-text.js'
import { indented } from '../../common/wording.js'
import type { ReportComparison } from '../../compare/compare-reports.js'
import type { Comparison } from '../../compare/comparison.js'
import { notHardwareWarning } from '../../compare/device-names.js'
import { type DifferingWord, differingWords } from '../../compare/excerpt.js'
import { plain } from '../../compare/phrase.js'
import { DIGESTS, OFFSET, ROWS, WORKGROUP } from '../../compare/sheets.js'
import { hexWord } from '../../model/table.js'
import { type CommentInput, viewOf } from '../comment-input.js'
import { changeFinding } from '../findings/changed.js'
import { collectFindings } from '../findings/collect.js'
import type { Finding, FindingTable } from '../findings/finding.js'
import { cutOf, gridOf } from '../findings/grid.js'
import { overviewOf } from '../findings/overview.js'
import { aligned, cellText, findingLines, headingLines, kindLines } from './layout.js'

const USUAL_LINES = 20

function chunkOf(lines: string[]): string {
  return lines.length > 0 ? `${inert(lines.join('\n'))}\n` : ''
}

/** What the comment tells, for a terminal. With a `limit`, each case's table has that many lines, however many that is. */
export async function* renderText(input: CommentInput, limit?: number): AsyncGenerator<string> {
  const { verdict, commits, cautions, devices, notes } = overviewOf(input)
  const top = [`hw-oracle: ${verdict}`, plain(commits), ...devices.map(({ line }) => line), ...cautions, ...notes]
  yield chunkOf(top.filter(Boolean).map((line) => oneLine(line)))
  const findings = collectFindings(input).map((one) => (devices.length === 1 ? { ...one, devices: [] } : one))
  for (const group of groupBy(findings, ({ kind }) => kind)) {
    if (limit) yield* fullLines(group, limit)
    else yield chunkOf(kindLines(group, limit ?? USUAL_LINES))
  }
}

async function* fullLines(findings: Finding[], limit: number): AsyncGenerator<string> {
  yield chunkOf(headingLines(findings[0]))
  for (const [i, one] of findings.entries()) {
    yield chunkOf(findingLines(one, 0))
    const tables = one.tables.filter(({ excerpt }) => excerpt.total > 0)
    for (const table of tables) yield* fullTable(table, limit)
    if (tables.length > 0 && i + 1 < findings.length) yield '\n'
  }
}

/** It is aligned a piece at a time, so a column may widen on the way. */
async function* fullTable(table: FindingTable, limit: number): AsyncGenerator<string> {
  const caption = [table.part?.label, table.caption].filter(Boolean).join(': ')
  yield chunkOf(['', ...(caption ? [indented(`${oneLine(caption)}:`)] : [])])
  const widths: number[] = []
  let shown = 0
  for await (const excerpt of table.excerpt.whole?.() ?? [table.excerpt]) {
    const grid = gridOf({ ...table, excerpt, examples: false }, limit - shown)
    const lines = shown === 0 ? [grid.columns.map(({ header }) => header), ...grid.lines] : grid.lines
    const texts = lines.map((line) => line.map(cellText))
    yield chunkOf(aligned(texts, widths).map(indented))
    shown += grid.shown
    if (shown === limit) break
  }
  const cut = cutOf({ ...gridOf(table, 0), shown })
  if (cut) yield chunkOf([indented(`... showing ${cut}`)])
}

/** Two reports, in the Python tool's lines. Scripts parse these, so no plurals are corrected and no digits grouped. */
export async function* renderPair(
  { before, after, cases }: Required<Comparison>,
  limit = USUAL_LINES,
): AsyncGenerator<string> {
  const { sheets, registers, inexact } = cases[0].result as ReportComparison
  yield chunkOf([oneLine(`Assembly targets: ${before.target} -> ${after.target}`)])
  let omitted = 0
  for (const { space, rows, differing, blocks, excerpt } of sheets) {
    if (space === DIGESTS) {
      yield `Compared ${rows.compared} digests: ${blocks?.differing ?? 0} differing blocks\n`
      continue
    }
    const size = space === ROWS ? `rows x ${registers.compared} registers` : `words of ${space}`
    yield `Compared ${rows.compared} ${size}: ${differing} differing words\n`
    omitted += differing
    for await (const words of differingWords(excerpt, limit)) {
      yield `${words.map(wordLine).join('\n')}\n`
      omitted -= words.length
    }
  }
  const unknown = inexact.unknown > 0 ? `, and ${inexact.unknown} unknown` : ''
  const ignored = `Not compared: ${inexact.approximate} approximate and ${inexact.unstable} unstable words${unknown}`
  const last = [
    Object.values(inexact).some(Boolean) && ignored,
    notHardwareWarning([before, after]),
    omitted > 0 && `${omitted} additional differing words omitted`,
  ]
  yield chunkOf(last.filter((line) => typeof line === 'string'))
}

function wordLine({ excerpt: { space, rows, inputs, sides }, line, at, register }: DifferingWord): string {
  const input = (word: number): number => inputs.words[line * inputs.width + word]
  const place =
    space === ROWS
      ? `row ${rows[line] + 1}, ${register}`
      : `${space}, workgroup ${input(WORKGROUP)}, offset ${input(OFFSET)}`
  return `${place}: 0x${hexWord(sides[0].outputs.words[at])} -> 0x${hexWord(sides[1].outputs.words[at])}`
}

/** Why and where two reports' words differ. */
export function pairRemarks(comparison: Required<Comparison>): string[] {
  const { base, head } = viewOf(comparison)
  const finding = changeFinding(comparison.cases[0], [base?.label ?? '', head.label])
  return finding ? findingLines(finding, 0).map(inert) : []
}
