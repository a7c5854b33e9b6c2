import { Mistake } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import type { Case } from '../../model/case.js'
import { type Column, inputWidth } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { type Rows, tableRows } from '../../model/rows.js'
import { cellText, storeValue } from '../../model/values.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import { planExhaustiveRows } from '../generators/exhaust.js'
import { planGeneratedRows } from '../generators/generate.js'
import type { ProbeKeys } from '../schema/manifest.js'
import { soleKey } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'
import { checkCellCount, splitCells } from './cells.js'
import { parseRowsFile } from './rows-file.js'

export type ProbeRows = Pick<Case, 'rows' | 'rowNames'>

export async function planRows(keys: ProbeKeys, columns: Column[], files: ManifestFiles): Promise<ProbeRows> {
  const key = soleKey(['rows', 'rows_file', 'generate', 'exhaust'], (name) => keys.get(name), keys.place)
  const place = keys.place.at(key)
  const planned = await place.attemptAsync(async () => {
    const [generate, exhaust, path] = [keys.get('generate'), keys.get('exhaust'), keys.get('rows_file')]
    if (generate) return { rows: checkCount(planGeneratedRows(generate, columns, place)) }
    if (exhaust) return { rows: planExhaustiveRows(keys, exhaust, columns) }
    if (!path) return inlineRows(keys.get('rows') ?? [], columns, place)
    const { bytes, file } = await files.read(path, LIMITS.rowsFileBytes, place)
    const table = files.once(['rows', file, columns], () => parseRowsFile(bytes, file, columns))
    return { rows: checkCount(tableRows(table)) }
  })
  return planned()
}

function checkCount(plan: Rows): Rows {
  if (plan.count === 0) throw new Mistake('this file has no rows')
  if (plan.count <= LIMITS.rowsPerCase) return plan
  throw new Mistake(
    `this makes ${formatCount(plan.count)} rows, over the limit of ${formatCount(LIMITS.rowsPerCase)} a case`,
  )
}

export type WrittenRows = unknown[] | Record<string, unknown>

function inlineRows(written: WrittenRows, columns: Column[], place: Place): ProbeRows {
  const width = inputWidth(columns)
  const count = Array.isArray(written) ? written.length : Object.keys(written).length
  const words = new Uint32Array(count * width)
  const rowNames = eachInlineRow(written, columns, place, (cells, row) =>
    cells.reduce((at, cell, column) => storeValue(words, at, cell, columns[column].type), row * width),
  )
  return { rows: tableRows({ count, width, words }), rowNames }
}

/** Hands each row's cells to `take`, and returns the rows' names if they have any. */
export function eachInlineRow(
  written: WrittenRows,
  columns: Column[],
  place: Place,
  take: (cells: string[], row: number, name?: string) => unknown,
): string[] | undefined {
  if (Array.isArray(written)) {
    place.each(written, (row, _, index) => void take(inlineCells(row, columns), index))
    return undefined
  }
  let index = 0
  const names = place.eachEntry(written, (row, _, name) => {
    take(inlineCells(row, columns), index++, name)
    return name
  })
  return names.length > 0 ? names : place.refuse('there are no rows here')
}

/** A row of the manifest is a list, or else text as a rows file has it. */
function inlineCells(row: unknown, columns: Column[]): string[] {
  const cells: unknown = typeof row === 'string' ? splitCells(row) : row
  if (!Array.isArray(cells)) throw new Mistake('a row must be a list of values, such as [1, 2, 3, 4]')
  checkCellCount(cells, columns)
  return cells.map((cell, index) => cellText(cell, columns[index].type))
}
