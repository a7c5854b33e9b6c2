import { firstLines, oneLine } from '../../common/inert-text.js'
import { counted, formatCount } from '../../common/wording.js'
import type { Decoded } from '../../compare/decode.js'
import { type Finding, type FindingTable, type Listing, scopeOf, titleOf } from '../findings/finding.js'
import { briefGridOf, type Grid } from '../findings/grid.js'
import { fence, lineStart, paragraphs, phrase, table, text } from './escape.js'

/** A longer table or listing shows its start, and folds the rest away. */
const MAX_OPEN_LINES = 16
const MAX_OPEN_MINOR_LINES = 4
const PREVIEW_LINES = 8
const MAX_TABLES = 3

/** Of a comment on GitHub, in characters. */
const [PAGE_WIDTH, CELL_PADDING] = [104, 4]

/** One finding, with at most `limit` lines in each table. With 0 it has no tables, and of listings only messages. */
export function section(one: Finding, limit: number): string {
  const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0)
  const hidden = tables.length - MAX_TABLES
  return paragraphs([
    `**${text(oneLine(titleOf(one), 200).trim() || '?')}**${phrase([scopeOf(one), ...one.summary])}`,
    one.notes.map((note) => `- ${lineStart(phrase(note))}`).join('\n'),
    ...one.listings.map((listing) => listingBlock(listing, limit)),
    ...tables.slice(0, MAX_TABLES).map((some) => tableBlock(some, limit)),
    hidden > 0 ? `<sub>Not shown: ${counted(hidden, 'more table')}.</sub>` : '',
  ])
}

function listingBlock({ language, text }: Listing, limit: number): string {
  if (language === 'text') return fence(firstLines(text, Math.max(limit, PREVIEW_LINES), 500), language)
  if (limit === 0) return ''
  const lines = firstLines(text, Math.max(limit, MAX_OPEN_LINES))
  const block = fence(lines, language)
  return lines.length > MAX_OPEN_LINES + 1 ? folded(language === 'diff' ? 'The edit' : 'The body', block) : block
}

function tableBlock(some: FindingTable, limit: number): string {
  const caption = some.caption ? `${lineStart(text(some.caption))}:` : ''
  const whole = briefGridOf(some, limit)
  if (whole.lines.length <= (some.minor ? MAX_OPEN_MINOR_LINES : MAX_OPEN_LINES))
    return paragraphs([caption, gridTable(whole), whole.cut ? `<sub>Showing ${whole.cut}.</sub>` : ''])
  const all = whole.cut ?? `all ${formatCount(whole.lines.length)} ${some.labels ? 'differences' : 'rows'}`
  const preview = some.minor ? '' : gridTable(briefGridOf(some, PREVIEW_LINES))
  return paragraphs([caption, preview, folded(`Show ${all}`, gridTable(whole))])
}

function gridTable({ headers, lines }: Grid): string {
  const lengthOf = (cell: string | Decoded): number =>
    typeof cell === 'string' ? cell.length : cell.hex.length + cell.value.length + 1
  const width = headers.reduce(
    (sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))),
    0,
  )
  // Left to itself, a narrow page breaks some cells and not others.
  const gap = width > PAGE_WIDTH ? '<br>' : ' '
  const cellText = (cell: string | Decoded): string =>
    typeof cell === 'string' ? text(oneLine(cell, 80)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`
  return table(
    headers.map((header) => text(oneLine(header, 160))),
    lines.map((line) => line.map(cellText)),
    (column) => column === 0,
  )
}

/** `summary` is our own text. */
function folded(summary: string, markdown: string): string {
  return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`
}
