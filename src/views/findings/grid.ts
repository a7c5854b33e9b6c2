import { formatCount } from '../../common/wording.js'
import { CAUSE_NAMES } from '../../compare/causes.js'
import { decode, type Decoded } from '../../compare/decode.js'
import type { Excerpt } from '../../compare/excerpt.js'
import type { ViewColumn } from '../../compare/view-columns.js'
import { TYPE_WORDS } from '../../model/columns.js'
import { markOf, type Results } from '../../model/results.js'
import type { FindingTable } from './finding.js'

/** A table ready to show. Plain results take a line a row, and differences a line a value. */
export interface Grid {
  headers: string[]
  /** Decoded values, between the row's number and any output name or cause. */
  lines: (string | Decoded)[][]
  /** Such as `8 of 196 rows`, if some are left out. */
  cut?: string
}

interface Spot {
  line: number
  column: ViewColumn
  cause: number
}

/** How far to look for a rare cause to show. */
const SPOTS_SEARCHED = 4096

export function gridOf({ excerpt, labels = [] }: FindingTable, limit: number): Grid {
  const { inputColumns, outputColumns, inputs, rows, sides, total } = excerpt
  const start = (line: number): (string | Decoded)[] => [
    String(rows[line] + 1),
    ...inputColumns.map(({ type, word }) => decode(type, inputs.words, line * inputs.width + word)),
  ]
  const headers = ['Row', ...inputColumns.map(({ name }) => name)]
  const cut = (shown: number, noun: string): string | undefined =>
    shown < total ? `${formatCount(shown)} of ${formatCount(total)} ${noun}` : undefined

  if (!excerpt.causes) {
    const lines = Array.from({ length: Math.min(rows.length, limit) }, (_, line) => [
      ...start(line),
      ...outputColumns.map((column) => resultAt(sides[0], line, column)),
    ])
    return { headers: [...headers, ...outputColumns.map(({ name }) => name)], lines, cut: cut(lines.length, 'rows') }
  }

  const named = outputColumns.length > 1
  const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit).map(({ line, column, cause }) => [
    ...start(line),
    ...(named ? [column.name] : []),
    ...sides.map((side) => resultAt(side, line, column)),
    CAUSE_NAMES[cause],
  ])
  return {
    headers: [...headers, ...(named ? ['Output'] : []), ...labels, 'Cause'],
    lines,
    cut: cut(lines.length, 'differences'),
  }
}

/** Drops the column of causes where it would only say `other`. */
export function briefGridOf(table: FindingTable, limit: number): Grid {
  const grid = gridOf(table, limit)
  if (!table.excerpt.causes || grid.lines.some((line) => line.at(-1) !== 'other')) return grid
  return { ...grid, headers: grid.headers.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) }
}

function resultAt(results: Results, line: number, { type, word }: ViewColumn): Decoded {
  const at = line * results.outputs.width + word
  const decoded = decode(type, results.outputs.words, at)
  const mark = markOf(results, at, TYPE_WORDS[type])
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

/** Takes from each cause in turn, so that a short table shows them all, and keeps the rows' order. */
function varied(spots: Spot[], limit: number): Spot[] {
  if (spots.length <= limit) return spots
  const seen = new Uint32Array(CAUSE_NAMES.length)
  const ranked = spots.map((spot, order) => ({ spot, order, rank: seen[spot.cause]++ }))
  const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit)
  return chosen.sort((a, b) => a.order - b.order).map(({ spot }) => spot)
}
