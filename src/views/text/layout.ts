import { firstLines, oneLine } from '../../common/inert-text.js'
import { counted } from '../../common/wording.js'
import type { Decoded } from '../../compare/decode.js'
import { type Finding, type FindingTable, HEADINGS, plain, scopeOf, titleOf } from '../findings/finding.js'
import { briefGridOf } from '../findings/grid.js'

const MAX_LISTING_LINES = 24
const MAX_MINOR_LINES = 6
const MAX_TABLES = 3

export function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0))
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  )
}

/** A finding as lines of text, with at most `limit` lines in each table. */
export function findingLines(one: Finding, limit: number): string[] {
  const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0)
  const details = [
    ...one.notes.map((note) => oneLine(plain(note))),
    ...one.listings.flatMap(({ text }) => firstLines(text, MAX_LISTING_LINES, 500).map((line) => `| ${line}`)),
    ...tables.slice(0, MAX_TABLES).flatMap((table) => ['', ...tableLines(table, limit)]),
    ...(tables.length > MAX_TABLES ? [`... and ${counted(tables.length - MAX_TABLES, 'more table')}`] : []),
  ]
  return [oneLine(titleOf(one) + scopeOf(one) + plain(one.summary)), ...details.map((line) => `  ${line}`.trimEnd())]
}

/** Findings of one kind, under their heading. */
export function kindLines(findings: Finding[], limit: number, most = Infinity): string[] {
  const blocks = findings.slice(0, most).map((one) => findingLines(one, limit))
  return [
    '',
    `== ${HEADINGS[findings[0].kind]} ==`,
    ...blocks.flatMap((lines, i) => (blocks[i - 1]?.length > 1 ? ['', ...lines] : lines)),
    ...(findings.length > most ? [`... and ${findings.length - most} more`] : []),
  ]
}

function tableLines(table: FindingTable, limit: number): string[] {
  const { headers, lines, cut } = briefGridOf(table, table.minor ? Math.min(limit, MAX_MINOR_LINES) : limit)
  const cellText = (cell: string | Decoded): string =>
    typeof cell === 'string' ? oneLine(cell, 160) : `${cell.hex} ${cell.value}`.trim()
  return [
    ...(table.caption ? [`${oneLine(table.caption)}:`] : []),
    ...aligned([headers, ...lines].map((line) => line.map(cellText))),
    ...(cut ? [`... showing ${cut}`] : []),
  ]
}
