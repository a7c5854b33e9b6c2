import { Mistake } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import { type Column, type ColumnType, inputWidth, MAX_INPUT_WORDS, wordsOf } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { type Rows, tableRows } from '../../model/rows.js'
import type { Table } from '../../model/table.js'
import { cellText, storeValue } from '../../model/values.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import { planGeneratedRows } from '../generators/generate.js'
import type { ProbeKeys } from '../schema/manifest.js'
import { soleKey } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'
import { checkCellCount, splitCells } from './cells.js'
import { parseRowsFile } from './rows-file.js'

export function toColumns(types: Record<string, ColumnType>, mostWords: number = MAX_INPUT_WORDS): Column[] {
  const columns = Object.entries(types).map(([name, type]) => ({ name, type }))
  const words = wordsOf(columns)
  if (words === 0 || words > mostWords)
    throw new Mistake(`these columns take ${words} words, but must take 1 to ${mostWords}`)
  return columns
}

export async function planRows(probe: ProbeKeys, columns: Column[], files: ManifestFiles): Promise<Rows> {
  const key = soleKey(['rows', 'rows_file', 'generate'], (name) => probe.get(name), probe.place)
  const place = probe.place.at(key)
  const rows = await place.attemptAsync(async () => {
    const [generate, path] = [probe.get('generate'), probe.get('rows_file')]
    if (generate) return checkCount(planGeneratedRows(generate, columns, place))
    if (!path) return tableRows(inlineTable(probe.get('rows') ?? [], columns, place))
    const { bytes, file } = await files.read(path, LIMITS.rowsFileBytes, place)
    return checkCount(tableRows(files.once(['rows', file, columns], () => parseRowsFile(bytes, file, columns))))
  })
  return rows()
}

function checkCount(plan: Rows): Rows {
  if (plan.count === 0) throw new Mistake('this file has no rows')
  if (plan.count <= LIMITS.rowsPerCase) return plan
  throw new Mistake(
    `this makes ${formatCount(plan.count)} rows, over the limit of ${formatCount(LIMITS.rowsPerCase)} a case`,
  )
}

function inlineTable(rows: unknown[], columns: Column[], place: Place): Table {
  const width = inputWidth(columns)
  const words = new Uint32Array(rows.length * width)
  place.each(rows, (row, _, index) =>
    inlineCells(row, columns).reduce(
      (at, cell, column) => storeValue(words, at, cell, columns[column].type),
      index * width,
    ),
  )
  return { count: rows.length, width, words }
}

/** A row of the manifest is a list, or else text as a rows file has it. */
export function inlineCells(row: unknown, columns: Column[]): string[] {
  const cells: unknown = typeof row === 'string' ? splitCells(row) : row
  if (!Array.isArray(cells)) throw new Mistake('a row must be a list of values, such as [1, 2, 3, 4]')
  checkCellCount(cells, columns)
  return cells.map((cell, index) => cellText(cell, columns[index].type))
}
