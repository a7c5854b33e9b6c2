import { firstLines, oneLine } from '../../common/inert-text.js'
import { counted, formatCount } from '../../common/wording.js'
import { type Finding, type FindingTable, type Listing, notesOf, scopeOf, titleOf } from '../findings/finding.js'
import { briefGrids, type Cell, cutOf, type Grid } from '../findings/grid.js'
import { fence, lineStart, paragraphs, phrase, table, text } from './escape.js'

/** A longer table or listing shows its start, and folds the rest away. */
const MAX_OPEN_LINES = 16
const MAX_OPEN_MINOR_LINES = 4
const PREVIEW_LINES = 8
const [PREVIEW_EXAMPLES, MAX_EXAMPLE_LINES] = [4, 32]
const MAX_TABLES = 4

/** Of a comment on GitHub, in characters. */
const [PAGE_WIDTH, CELL_PADDING] = [104, 4]

/** One finding, with at most `limit` lines in each table. With 0 it has no tables, and of listings only messages. */
export function section(one: Finding, limit: number): string {
  const tables = limit === 0 ? [] : briefGrids(one.tables)
  const hidden = tables.length - MAX_TABLES
  return paragraphs([
    `**${text(oneLine(titleOf(one), 200).trim() || '?')}**${phrase([...scopeOf(one), ...one.summary])}`,
    notesOf(one)
      .map((note) => `- ${lineStart(phrase(note))}`)
      .join('\n'),
    ...one.listings.map((listing) => listingBlock(listing, limit)),
    ...tables.slice(0, MAX_TABLES).map(({ table, grid }) => tableBlock(table, grid, limit)),
    hidden > 0 ? `<sub>Not shown: ${counted(hidden, 'more table')}.</sub>` : '',
  ])
}

function listingBlock({ language, caption, text }: Listing, limit: number): string {
  if (language === 'text') return fence(firstLines(text, Math.max(limit, PREVIEW_LINES), 500), language)
  if (limit === 0) return ''
  const lines = firstLines(text, Math.max(limit, MAX_OPEN_LINES))
  const block = fence(lines, language)
  if (lines.length > MAX_OPEN_LINES + 1)
    return folded(caption ?? (language === 'diff' ? 'The edit' : 'The body'), block)
  return paragraphs([caption ? `${caption}:` : '', block])
}

function tableBlock(some: FindingTable, grid: (limit: number) => Grid, limit: number): string {
  const caption = some.caption ? `${lineStart(text(some.caption))}:` : ''
  const whole = grid(some.examples ? Math.min(limit, MAX_EXAMPLE_LINES) : limit)
  const cut = cutOf(whole)
  if (whole.shown <= (some.minor ? MAX_OPEN_MINOR_LINES : some.examples ? PREVIEW_LINES : MAX_OPEN_LINES))
    return paragraphs([caption, gridTable(whole), cut ? `<sub>Showing ${cut}.</sub>` : ''])
  const preview = some.minor ? '' : gridTable(grid(some.examples ? PREVIEW_EXAMPLES : PREVIEW_LINES))
  return paragraphs([
    caption,
    preview,
    folded(`Show ${cut ?? `all ${formatCount(whole.shown)} ${whole.noun}`}`, gridTable(whole)),
  ])
}

function gridTable({ columns, lines }: Grid): string {
  const lengthOf = (cell: Cell): number =>
    typeof cell === 'string' ? cell.length : cell.hex.length + cell.value.length + 1
  const width = columns.reduce(
    (sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))),
    0,
  )
  // Left to itself, a narrow page breaks some cells and not others.
  const gap = width > PAGE_WIDTH ? '<br>' : ' '
  const cellText = (cell: Cell): string =>
    typeof cell === 'string' ? text(oneLine(cell, 160)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`
  return table(
    columns.map(({ header }) => text(oneLine(header, 160))),
    lines.map((line) => line.map(cellText)),
    (column) => lines.every((line) => typeof line[column] === 'string' && /^\d+$/.test(line[column])),
  )
}

/** `summary` is our own text. */
function folded(summary: string, markdown: string): string {
  return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`
}
