import { groupBy } from '../../common/collections.js'
import { formatCount } from '../../common/wording.js'
import { CAUSE_NAMES } from '../../compare/causes.js'
import { decode, type Decoded } from '../../compare/decode.js'
import type { Excerpt } from '../../compare/excerpt.js'
import { ROWS } from '../../compare/sheets.js'
import type { ViewColumn } from '../../compare/view-columns.js'
import { TYPE_WORDS } from '../../model/columns.js'
import { markOf, type Results } from '../../model/results.js'
import type { FindingTable } from './finding.js'

export type Cell = string | Decoded

/** What a grid's column holds. A `side` is one of several values that are compared along the line. */
export interface GridColumn {
  header: string
  holds: 'label' | 'input' | 'output name' | 'result' | 'side' | 'cause'
  /** Where all its values belong to one output. */
  output?: string
}

/** A table ready to show. Plain results take a line a row, differences a line a value, and many outcomes a line each. */
export interface Grid {
  columns: GridColumn[]
  lines: Cell[][]
  /** How many of the things that `noun` names are shown, and how many there are. */
  shown: number
  total: number
  noun: string
}

/** Such as `8 of 196 rows`, if some are left out. */
export function cutOf({ shown, total, noun }: Grid): string | undefined {
  return shown < total ? `${formatCount(shown)} of ${formatCount(total)} ${noun}` : undefined
}

/** One value of an excerpt. */
interface Spot {
  line: number
  column: ViewColumn
  cause: number
}

/** How far to look for a rare cause to show. */
const SPOTS_SEARCHED = 4096

/** `width` is roughly how many characters a line may have, where there is a choice. */
export function gridOf(table: FindingTable, limit: number, width = 100): Grid {
  const { excerpt, labels = [], causeless } = table
  const { outputColumns, rows, sides, total } = excerpt
  if (table.byOutcome) return outcomeGrid(table, limit, width)
  if (!excerpt.causes) {
    const length = Math.min(rows.length, limit)
    const chosen = Array.from({ length }, (_, i) => (table.examples ? Math.floor((i * rows.length) / length) : i))
    const lines = chosen.map((line) => [
      ...inputCells(excerpt, line),
      ...outputColumns.map((column) => resultAt(sides[0], line, column)),
    ])
    const results = outputColumns.map(({ name }): GridColumn => ({ header: name, holds: 'result', output: name }))
    return {
      columns: [...inputHeaders(excerpt), ...results],
      lines,
      shown: lines.length,
      total,
      noun: excerpt.space === ROWS ? 'rows' : 'words',
    }
  }

  const named = outputColumns.length > 1
  const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit, table.examples).map(
    ({ line, column, cause }) => [
      ...inputCells(excerpt, line),
      ...(named ? [column.name] : []),
      ...sides.map((side) => resultAt(side, line, column)),
      ...(causeless ? [] : [CAUSE_NAMES[cause]]),
    ],
  )
  const columns: GridColumn[] = [
    ...inputHeaders(excerpt),
    ...(named ? [{ header: 'Output', holds: 'output name' as const }] : []),
    ...labels.map((header) => ({ header, holds: 'side' as const, output: named ? undefined : outputColumns[0].name })),
    ...(causeless ? [] : [{ header: 'Cause', holds: 'cause' as const }]),
  ]
  return { columns, lines, shown: lines.length, total, noun: 'differences' }
}

/**
 * What short views show of a finding's tables. Those that tell the same of different cases become one, with a column
 * for the case; and a column of causes is dropped where it would only say `other`.
 */
export function briefGrids(tables: FindingTable[]): { table: FindingTable; grid: (limit: number) => Grid }[] {
  const shown = tables.filter(({ excerpt }) => excerpt.total > 0)
  const keyOf = (table: FindingTable, i: number): unknown =>
    table.part ? JSON.stringify([table.caption, gridOf(table, 0).columns]) : i
  return groupBy(shown, keyOf).map((stack) => ({
    table: { ...stack[0], examples: stack.every(({ examples }) => examples) },
    grid: (limit) => withoutIdleCauses(stack[0].part ? stackedGrid(stack, limit) : gridOf(stack[0], limit)),
  }))
}

/** Takes as many lines from each table. */
function stackedGrid(tables: FindingTable[], limit: number): Grid {
  const some = tables.slice(0, limit)
  const grids = some.map((table, i) => gridOf(table, Math.ceil((limit - i) / some.length)))
  const { columns, noun } = grids.at(0) ?? gridOf(tables[0], 0)
  return {
    columns: [{ header: 'Case', holds: 'label' }, ...columns],
    lines: grids.flatMap(({ lines }, i) => lines.map((line) => [some[i].part?.label ?? '', ...line])),
    shown: grids.reduce((sum, { shown }) => sum + shown, 0),
    total: tables.reduce((sum, { excerpt }) => sum + excerpt.total, 0),
    noun,
  }
}

function withoutIdleCauses(grid: Grid): Grid {
  if (grid.columns.at(-1)?.holds !== 'cause' || grid.lines.some((line) => line.at(-1) !== 'other')) return grid
  return { ...grid, columns: grid.columns.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) }
}

function inputHeaders({ space, inputColumns }: Excerpt): GridColumn[] {
  const inputs = inputColumns.map(({ name }): GridColumn => ({ header: name, holds: 'input' }))
  return space === ROWS ? [{ header: 'Row', holds: 'label' }, ...inputs] : inputs
}

function inputCells(excerpt: Excerpt, line: number): Cell[] {
  const cells = excerpt.inputColumns.map((column) => inputAt(excerpt, line, column))
  return excerpt.space === ROWS ? [rowLabel(excerpt, line), ...cells] : cells
}

function rowLabel({ rows, names }: Excerpt, line: number): string {
  return names?.[line] ? `${rows[line] + 1} ${names[line]}` : String(rows[line] + 1)
}

function inputAt({ inputs }: Excerpt, line: number, { type, word, role }: ViewColumn): Cell {
  const at = line * inputs.width + word
  return role === 'place' ? String(inputs.words[at]) : decode(type, inputs.words, at)
}

function resultAt(results: Results, line: number, { type, word }: ViewColumn): Decoded {
  const at = line * results.outputs.width + word
  const mark = markOf(results, at, TYPE_WORDS[type])
  if (mark === 'unknown') return { hex: '?', value: '' }
  const decoded = decode(type, results.outputs.words, at)
  return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded
}

function spotsOf({ causes = new Uint8Array(), outputColumns, rows }: Excerpt, limit: number): Spot[] {
  const spots: Spot[] = []
  const width = causes.length / rows.length
  for (let line = 0; line < rows.length && spots.length < limit; line++) {
    for (const column of outputColumns) {
      const at = line * width + column.word
      const cause = causes[at] || causes[at + TYPE_WORDS[column.type] - 1]
      if (cause !== 0) spots.push({ line, column, cause })
    }
  }
  return spots
}

/**
 * Takes from each cause in turn, so that a short table shows them all, and keeps the rows' order. Mere examples are
 * `spread` over each cause's rows, since neighbours tend to be alike.
 */
function varied(spots: Spot[], limit: number, spread = false): Spot[] {
  if (spots.length <= limit) return spots
  const byCause = groupBy(spots, ({ cause }) => cause)
  const shares = byCause.map(() => 0)
  for (let i = 0, left = limit; left > 0; i = (i + 1) % shares.length) {
    if (shares[i] === byCause[i].length) continue
    shares[i]++
    left--
  }
  const chosen = byCause.flatMap((all, i) =>
    Array.from({ length: shares[i] }, (_, n) => all[spread ? Math.floor((n * all.length) / shares[i]) : n]),
  )
  return chosen.sort((a, b) => a.line - b.line || a.column.word - b.column.word)
}

/** A line for each outcome, under a line for each input, and a column for each of the values that tell most of them apart. */
function outcomeGrid({ excerpt, labels = [] }: FindingTable, limit: number, width: number): Grid {
  const { inputColumns, outputColumns, sides, space } = excerpt
  const shown = sides.slice(0, limit)
  const cellsOf = ({ line, column }: Spot): Cell[] => [
    ...inputColumns.map((input) => inputAt(excerpt, line, input)),
    ...shown.map((side) => resultAt(side, line, column)),
  ]
  const names = [...inputColumns.map(({ name, role }) => (role ? name : `input ${name}`)), ...labels.slice(0, limit)]
  const lengthOf = (cell: Cell): number => (typeof cell === 'string' ? cell : `${cell.hex} ${cell.value}`).length
  const widest = (cells: Cell[]): number => cells.reduce((most, cell) => Math.max(most, lengthOf(cell)), 8) + 2

  const chosen: { spot: Spot; cells: Cell[] }[] = []
  let room = width - widest(names)
  for (const spot of tellingSpots(excerpt)) {
    const cells = cellsOf(spot)
    room -= widest(cells)
    if (room < 0 && chosen.length >= LEAST_SPOTS) break
    chosen.push({ spot, cells })
  }
  chosen.sort(({ spot: a }, { spot: b }) => a.line - b.line || a.column.word - b.column.word)
  const columns = chosen.map(({ spot: { line, column } }): GridColumn => {
    const output = outputColumns.length > 1 ? ` ${column.name}` : ''
    return {
      header: space === ROWS ? `row ${rowLabel(excerpt, line)}${output}` : 'word',
      holds: 'result',
      output: column.name,
    }
  })
  return {
    columns: [{ header: 'Outcome', holds: 'label' }, ...columns],
    lines: names.map((name, i) => [name, ...chosen.map(({ cells }) => cells[i])]),
    shown: shown.length,
    total: sides.length,
    noun: 'outcomes',
  }
}

const [LEAST_SPOTS, MOST_SPOTS] = [2, 24]
const MAX_VALUES_WEIGHED = 1 << 16
const tellingSpotsOf = new WeakMap<Excerpt, Spot[]>()

/** Each next one splits most of the outcomes that those before it leave alike. */
function tellingSpots(excerpt: Excerpt): Spot[] {
  const known = tellingSpotsOf.get(excerpt)
  if (known) return known
  const { sides } = excerpt
  const all = spotsOf(excerpt, SPOTS_SEARCHED)
  const left = varied(all, Math.max(MOST_SPOTS, Math.floor(MAX_VALUES_WEIGHED / sides.length)), true).map((spot) => {
    const at = spot.line * sides[0].outputs.width + spot.column.word
    const last = at + TYPE_WORDS[spot.column.type] - 1
    return {
      spot,
      values: renumbered(sides.map(({ outputs: { words } }) => words[at] + (last > at ? 0.618 * words[last] : 0))),
    }
  })
  const chosen: Spot[] = []
  let classes = sides.map(() => 0)
  while (left.length > 0 && chosen.length < MOST_SPOTS) {
    const splits = left.map(({ values }) => renumbered(classes.map((one, side) => one * sides.length + values[side])))
    const sizes = splits.map((split) => split.reduce((most, one) => Math.max(most, one)))
    const best = sizes.indexOf(Math.max(...sizes))
    const isNews = sizes[best] > classes.reduce((most, one) => Math.max(most, one))
    if (!isNews) break
    classes = splits[best]
    chosen.push(left.splice(best, 1)[0].spot)
  }
  const rest = left.map(({ spot }) => spot)
  const spots = [...chosen, ...varied(rest, MOST_SPOTS - chosen.length, true)]
  tellingSpotsOf.set(excerpt, spots)
  return spots
}

/** Equal numbers become equal indices, from 0 in the order of their first appearance. */
function renumbered(numbers: number[]): number[] {
  const indices = new Map<number, number>()
  return numbers.map((number) => indices.get(number) ?? indices.set(number, indices.size).size - 1)
}
