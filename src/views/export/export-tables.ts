import path from 'node:path'
import { groupBy } from '../../common/collections.js'
import { OracleError } from '../../common/errors.js'
import { decode, type Decoded } from '../../compare/decode.js'
import type { ViewColumn } from '../../compare/view-columns.js'
import { rowMask } from '../../model/results.js'
import { selectCases } from '../../model/selection.js'
import type { Table } from '../../model/table.js'
import { readReport } from '../../report/read-report.js'
import { readRun, runFolderAt } from '../../report/read-run.js'
import type { Report } from '../../report/report.js'
import { listed } from '../findings/finding.js'
import { type ExportFormat, type Language, LANGUAGES } from './languages.js'
import { type ExportSource, identifiers, planTable, type TablePlan } from './plan.js'

const ROWS_PER_CHUNK = 4096

interface Exportable {
  sources: ExportSource[]
  /** What the tables lack: cases that were not measured, or the rest of a partial run. */
  gaps: string[]
  /** A case failed, or the run was cut short. */
  failed: boolean
}

/** A report file, or the chosen probes of a run. */
export async function openExportable(name: string, only: string[] = []): Promise<Exportable> {
  const folder = runFolderAt(name)
  if (folder === undefined) {
    if (only.length > 0)
      throw new OracleError({ file: name, message: 'is one report, and --only chooses among the cases of a run' })
    const report = await readReport(name)
    const probe = report.name ?? path.basename(name, '.json')
    return { sources: [{ probe, cases: [() => Promise.resolve(report)], remarks: [] }], gaps: [], failed: false }
  }

  const run = await readRun(folder)
  const { cases, stopped, shard } = run.index
  const names = new Set(selectCases(cases, { only }).map(({ name }) => name))
  const chosen = cases.filter(({ name }) => names.has(name))
  const partial = [
    ...(stopped === undefined ? [] : [`The run is incomplete: ${stopped}`]),
    ...(shard && shard.count > 1 ? [`The run is only shard ${shard.index}/${shard.count}.`] : []),
  ]
  const probes = groupBy(chosen, ({ probe }) => probe).map((entries) => {
    const absent = entries
      .filter(({ status }) => status !== 'measured')
      .map(({ name, status }) => `${name} (${status})`)
    return {
      probe: entries[0].probe,
      cases: entries.filter(({ status }) => status === 'measured').map((entry) => () => run.report(entry.name)),
      remarks: [...partial, ...(absent.length > 0 ? [`Left out: ${listed(absent, 8)}.`] : [])],
    }
  })
  const sources = probes.filter((probe) => probe.cases.length > 0)
  if (sources.length === 0) throw new OracleError({ file: name, message: 'has no measured case to export' })
  const failed = stopped !== undefined || chosen.some(({ status }) => status === 'failed')
  return { sources, gaps: [...new Set(probes.flatMap(({ remarks }) => remarks))], failed }
}

/** A table for each probe, headed by how it was measured. Every report is checked before the first chunk. */
export async function* exportTables(sources: ExportSource[], format: ExportFormat): AsyncIterable<string> {
  if (format === 'csv' && sources.length > 1)
    throw new OracleError(
      `a CSV file holds one table: choose one of ${listed(
        sources.map(({ probe }) => probe),
        8,
      )} with --only`,
    )
  const language = LANGUAGES[format]
  const names = identifiers(sources.map(({ probe }) => probe))
  const plans: TablePlan[] = []
  for (const source of sources) plans.push(await planTable(source))

  yield language.preamble
  for (const [table, plan] of plans.entries()) {
    yield language.open(names[table], plan)
    for (const [i, load] of sources[table].cases.entries())
      yield* rowChunks(language, names[table], plan, plan.points[i], await load())
    yield language.close
  }
}

function* rowChunks(
  language: Language,
  name: string,
  plan: TablePlan,
  point: (string | number)[],
  report: Report,
): Iterable<string> {
  const axes = point.map((value) => (typeof value === 'number' ? String(value) : language.text(value)))
  let chunk = ''
  for (let row = 0; row < report.inputs.count; row++) {
    const [inputs, outputs] = [decodeRow(report.inputs, row, plan.inputs), decodeRow(report.outputs, row, plan.outputs)]
    const words = [...inputs, ...outputs].map(({ hex }) => `0x${hex}`)
    const marks = plan.marks.map((mark) => `0x${rowMask(report, row, mark).toString(16)}`)
    chunk += language.row(name, plan.fields, [...axes, ...words, ...marks], remarkOf(inputs, outputs))
    if ((row + 1) % ROWS_PER_CHUNK > 0) continue
    yield chunk
    chunk = ''
  }
  yield chunk
}

function decodeRow({ words, width }: Table, row: number, columns: ViewColumn[]): Decoded[] {
  return columns.map(({ type, word }) => decode(type, words, row * width + word))
}

/** Raw words keep their place as `_`, but for those at the end. */
function remarkOf(inputs: Decoded[], outputs: Decoded[]): string {
  const [from, to] = [inputs, outputs].map((values) =>
    values
      .map(({ value }) => value || '_')
      .join(', ')
      .replace(/(^_|, _)+$/, ''),
  )
  return to ? `${from} -> ${to}`.trim() : from
}
