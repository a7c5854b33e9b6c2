import { Mistake } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import type { Case } from '../../model/case.js'
import { type Column, inputWidth } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { type Rows, tableRows } from '../../model/rows.js'
import { cellText, storeValue, UNTYPED_INPUTS } from '../../model/values.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import { planExhaustiveRows } from '../generators/exhaust.js'
import { planGeneratedRows } from '../generators/generate.js'
import type { ProbeKeys } from '../schema/manifest.js'
import { soleKey } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'
import { checkCellCount, gluedComment, PastedWords, refuseOctal, splitLine } from './cells.js'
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
    const { rows, warnings, rowNames } = files.once(['rows', file, columns === UNTYPED_INPUTS || columns], () => {
      const { warnings, rowNames, ...table } = parseRowsFile(bytes, file, columns)
      return { rows: tableRows(table), warnings, rowNames }
    })
    place.warn(...warnings)
    return { rows: checkCount(rows), rowNames }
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
  const pasted = new PastedWords<Place>(columns.map(({ type }) => type))
  let count = 0
  const read = (row: unknown, at: Place, name?: string): string | undefined => {
    const cells = inlineCells(row, columns, at)
    take(cells, count++, name)
    pasted.look(cells, at)
    return name
  }
  let names: string[] | undefined
  if (Array.isArray(written)) place.each(written, (row, at) => read(row, at))
  else names = place.eachEntry(written, read) as string[]
  if (count === 0) place.refuse('there are no rows here')
  const warning = pasted.warning(count)
  warning?.where.warn({ message: warning.message })
  return names
}

/** A row of the manifest is a list, or else text as a rows file has it. */
function inlineCells(row: unknown, columns: Column[], place: Place): string[] {
  if (Array.isArray(row)) {
    checkCellCount(row, columns)
    return row.map((cell, index) => cellText(cell, columns[index].type))
  }
  if (typeof row !== 'string') throw new Mistake('a row must be a list of values, such as [1, 2, 3, 4]')
  const line = splitLine(row)
  if (line.names) throw new Mistake('a row must be a list of values with no names, such as [1, 2, 3, 4]')
  refuseOctal(line)
  checkCellCount(line.cells, columns, line.comment)
  if (line.isCommentGlued) place.warn({ message: gluedComment(line) })
  return line.cells
}
