import { firstLines, oneLine } from '../../common/inert-text.js'
import { counted, indented } from '../../common/wording.js'
import { plain } from '../../compare/phrase.js'
import { type Finding, type FindingTable, HEADINGS, notesOf, scopeOf, titleOf } from '../findings/finding.js'
import { briefGrids, type Cell, cutOf } from '../findings/grid.js'

const MAX_LISTING_LINES = 24
const MAX_MINOR_LINES = 6
const EXAMPLES_PER_SIDE = 4
const MAX_TABLES = 4
/** Row numbers and causes, of which a table may have millions, need no cleaning. */
const PLAIN_WORDS = /^\w{1,40}(?: \w{1,20}){0,4}$/

/** `widths` are the least for each column, and grow to what these rows need. */
export function aligned(rows: string[][], widths: number[] = []): string[] {
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)))
  return rows.map((row) => row.reduce((line, cell, column) => line + cell.padEnd(widths[column] + 2), '').trimEnd())
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string'
    ? PLAIN_WORDS.test(cell)
      ? cell
      : oneLine(cell, 160)
    : cell.value
      ? `${cell.hex} ${cell.value}`
      : cell.hex
}

/** A finding as lines of text, with at most `limit` lines in each table. */
export function findingLines(one: Finding, limit: number): string[] {
  const tables = limit === 0 ? [] : briefGrids(one.tables)
  const details = [
    ...notesOf(one).map((note) => oneLine(plain(note))),
    ...one.listings.flatMap(({ caption, text }) => [
      ...(caption ? [`${caption}:`] : []),
      ...firstLines(text, MAX_LISTING_LINES, 500).map((line) => `| ${line}`.trimEnd()),
    ]),
    ...tables.slice(0, MAX_TABLES).flatMap(({ table, grid }) => {
      const shown = grid(Math.min(limit, mostLines(table)))
      const cut = cutOf(shown)
      return [
        '',
        ...(table.caption ? [`${oneLine(table.caption)}:`] : []),
        ...aligned([shown.columns.map(({ header }) => header), ...shown.lines].map((line) => line.map(cellText))),
        ...(cut ? [`... showing ${cut}`] : []),
      ]
    }),
    ...(tables.length > MAX_TABLES ? [`... and ${counted(tables.length - MAX_TABLES, 'more table')}`] : []),
  ]
  return [oneLine(plain([titleOf(one), ...scopeOf(one), ...one.summary])), ...details.map(indented)]
}

function mostLines({ minor, examples, excerpt }: FindingTable): number {
  if (minor) return MAX_MINOR_LINES
  const few = EXAMPLES_PER_SIDE * Math.max(2, excerpt.sides.length)
  return examples && excerpt.total > 1.5 * few ? few : Infinity
}

export function headingLines({ kind }: Finding): string[] {
  return ['', `== ${HEADINGS[kind]} ==`]
}

/** Findings of one kind, under their heading. */
export function kindLines(findings: Finding[], limit: number, most = Infinity): string[] {
  const blocks = findings.slice(0, most).map((one) => findingLines(one, limit))
  return [
    ...headingLines(findings[0]),
    ...blocks.flatMap((lines, i) => (blocks[i - 1]?.length > 1 ? ['', ...lines] : lines)),
    ...(findings.length > most ? [`... and ${findings.length - most} more`] : []),
  ]
}
