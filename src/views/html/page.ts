import { createHash } from 'node:crypto'
import { firstLines, oneLine } from '../../common/inert-text.js'
import type { Phrase } from '../../compare/phrase.js'
import { inertJson } from '../../report/json/to-json.js'
import type { CommentInput } from '../comment-input.js'
import { collectFindings } from '../findings/collect.js'
import {
  type Finding,
  type FindingTable,
  HEADINGS,
  type Listing,
  notesOf,
  scopeOf,
  titleOf,
} from '../findings/finding.js'
import { cutOf, type GridColumn, gridOf } from '../findings/grid.js'
import { type Overview, overviewOf } from '../findings/overview.js'
import { PAGE_SCRIPT } from './page-script.js'
import { PAGE_STYLE } from './page-style.js'

/** Shared among the page's tables. */
const MAX_CELLS = 1_500_000
const MAX_LISTING_LINES = 2000
const LINE_WIDTH = 400

interface PageTable {
  caption?: string
  cases?: string[]
  columns: GridColumn[]
  lines: (string | [hex: string, value: string])[][]
  cut?: string
}

interface PageSection {
  heading: string
  title: string
  names: string[]
  gpus: string[]
  summary: Phrase
  /** The probe's body, where no listing has it. */
  body?: string
  notes: Phrase[]
  listings: Listing[]
  tables: PageTable[]
}

/** One self-contained page, to filter by case, output, cause and GPU. */
export function renderHtml(input: CommentInput): string {
  const overview = overviewOf(input)
  const findings = collectFindings(input)
  const cellsEach = fairShare(
    findings.flatMap(({ tables }) => tables.map(sizeOf).map(([lines, cells]) => lines * cells)),
  )
  const sections = findings.map((one) => sectionOf(one, cellsEach))
  const tables = sections.flatMap((section) => section.tables)
  const outputs = [
    ...tables.flatMap(({ columns }) => columns.flatMap(({ output }) => output ?? [])),
    ...cellsIn(tables, 'output name'),
  ]

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allowed(PAGE_STYLE)}; script-src ${allowed(PAGE_SCRIPT)}">
<title>hw-oracle: ${overview.verdict}</title>
<style>${PAGE_STYLE}</style>
<header>${header(overview)}</header>
<form>
<label>Case <input name="name" type="search" placeholder="part of a name"></label>
<label>Output ${select('column', new Set(outputs))}</label>
<label>Cause ${select('cause', cellsIn(tables, 'cause'))}</label>
<label>GPU ${select('gpu', new Set(sections.flatMap(({ gpus }) => gpus)))}</label>
<label><input name="bits" type="checkbox" checked> Bits</label>
<output class="count"></output>
</form>
<main><noscript>The tables need JavaScript.</noscript></main>
<script id="data" type="application/json">${inertJson(JSON.stringify(sections)).replaceAll('<', '\\u003c')}</script>
<script>${PAGE_SCRIPT}</script>
</html>
`
}

function cellsIn(tables: PageTable[], holds: GridColumn['holds']): Set<string> {
  const found = new Set<string>()
  for (const { columns, lines } of tables) {
    const at = columns.findIndex((column) => column.holds === holds)
    if (at >= 0) for (const line of lines) found.add(String(line[at]))
  }
  return found
}

/** How many lines the table has in all, and roughly how many cells in each. */
function sizeOf({ excerpt, byOutcome }: FindingTable): [lines: number, cells: number] {
  const { inputColumns, outputColumns, sides, causes, total } = excerpt
  if (byOutcome) return [sides.length, 16]
  return [total, 1 + inputColumns.length + (causes ? sides.length + 2 : outputColumns.length)]
}

/** The most cells that each table may have, such that the small ones stay whole. */
function fairShare(sizes: number[]): number {
  let room = MAX_CELLS
  for (const [i, size] of sizes.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (sizes.length - i))
    if (size > share) return share
    room -= size
  }
  return MAX_CELLS
}

function sectionOf(one: Finding, cellsEach: number): PageSection {
  const bounded = (text: string): string => firstLines(text, MAX_LISTING_LINES, 1000).join('\n')
  return {
    heading: HEADINGS[one.kind],
    title: titleOf(one),
    names: [one.probe, ...one.cases],
    gpus: one.among ?? one.devices,
    summary: [...scopeOf(one), ...one.summary],
    body: one.body && bounded(one.body),
    notes: notesOf(one),
    listings: one.listings.map((listing) => ({ ...listing, text: bounded(listing.text) })),
    tables: one.tables.map((table) => {
      const grid = gridOf({ ...table, examples: false }, Math.ceil(cellsEach / sizeOf(table)[1]), LINE_WIDTH)
      return {
        caption: [table.part?.label, table.caption].filter(Boolean).join(': '),
        cases: table.part?.cases,
        columns: grid.columns,
        lines: grid.lines.map((line) => line.map((cell) => (typeof cell === 'string' ? cell : [cell.hex, cell.value]))),
        cut: cutOf(grid),
      }
    }),
  }
}

function header({ verdict, commits, cautions, headers, devices, notes }: Overview): string {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`
  const rows = devices.map(({ title, counts }) => row('td', [title, ...counts]))
  return [
    `<h1>hw-oracle: ${verdict}</h1>`,
    `<p>${commits.map((part) => (typeof part === 'string' ? escape(part) : `<code>${escape(part.code)}</code>`)).join('')}</p>`,
    ...cautions.map((caution) => `<p class="caution">${escape(caution)}</p>`),
    `<div class="scroll"><table>${row('th', ['GPU', ...headers])}${rows.join('')}</table></div>`,
    ...notes.map((note) => `<p>${escape(note)}</p>`),
  ].join('\n')
}

function select(name: string, values: Set<string>): string {
  const options = [...values]
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((value) => `<option value="${escape(value)}">${escape(value)}</option>`)
  return `<select name="${name}"><option value="">any</option>${options.join('')}</select>`
}

function escape(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

function allowed(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`
}
