import { formatCount } from '../../probe/limits.js'
import { counted, scopeOf, titleOf, type Finding, type FindingTable, type Listing } from '../findings/finding.js'
import { gridOf, type Grid } from '../findings/grid.js'
import { firstLines, oneLine } from '../values/plain-text.js'
import { codeSpan, fence, lineStart, phrase, table, text } from './escape.js'

/** A longer table or listing shows its start, and folds the rest away. */
const MAX_OPEN_LINES = 16
const PREVIEW_LINES = 8
const MAX_TABLES = 3

/** One finding, with at most `limit` lines in each table. With 0 it has no tables, and of listings only messages. */
export function section(one: Finding, limit: number): string {
  const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0)
  const hidden = tables.length - MAX_TABLES
  return [
    `**${text(oneLine(titleOf(one), 200).trim() || '?')}**${phrase([scopeOf(one), ...one.summary])}`,
    one.notes.map((note) => `- ${lineStart(phrase(note))}`).join('\n'),
    ...one.listings.map((listing) => listingBlock(listing, limit)),
    ...tables.slice(0, MAX_TABLES).map((some) => tableBlock(some, limit)),
    hidden > 0 ? `<sub>Not shown: ${counted(hidden, 'more table')}.</sub>` : '',
  ]
    .filter(Boolean)
    .join('\n\n')
}

function listingBlock({ language, text }: Listing, limit: number): string {
  if (language === 'text') return fence(firstLines(text, Math.max(limit, PREVIEW_LINES), 500), language)
  if (limit === 0) return ''
  const lines = firstLines(text, Math.max(limit, MAX_OPEN_LINES))
  const block = fence(lines, language)
  return lines.length > MAX_OPEN_LINES + 1 ? folded(language === 'diff' ? 'The edit' : 'The body', block) : block
}

function tableBlock(some: FindingTable, limit: number): string {
  const caption = some.caption ? `${lineStart(text(some.caption))}:\n\n` : ''
  const whole = gridOf(some, limit)
  if (whole.lines.length <= MAX_OPEN_LINES)
    return caption + gridTable(whole) + (whole.cut ? `\n\n<sub>Showing ${whole.cut}.</sub>` : '')
  const all = whole.cut ?? `all ${formatCount(whole.lines.length)} ${some.labels ? 'differences' : 'rows'}`
  return `${caption}${gridTable(gridOf(some, PREVIEW_LINES))}\n\n${folded(`Show ${all}`, gridTable(whole))}`
}

function gridTable({ headers, lines }: Grid): string {
  const cells = lines.map((line) =>
    line.map((cell) =>
      typeof cell === 'string' ? text(oneLine(cell, 80)) : `${codeSpan(cell.hex)} ${cell.value}`.trim(),
    ),
  )
  return table(
    headers.map((header) => text(oneLine(header, 160))),
    cells,
    (column) => column === 0,
  )
}

/** `summary` is our own text. */
function folded(summary: string, markdown: string): string {
  return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`
}
