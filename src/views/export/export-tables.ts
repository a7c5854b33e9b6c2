import path from 'node:path'
import { groupBy } from '../../common/collections.js'
import { OracleError } from '../../common/errors.js'
import { listed } from '../../compare/phrase.js'
import type { AxisValue } from '../../model/case.js'
import { selectCases } from '../../model/selection.js'
import { readReport } from '../../report/read-report.js'
import { readRun, runFolderAt } from '../../report/read-run.js'
import type { Report } from '../../report/report.js'
import { digestFunction } from './digest-function.js'
import { type ExportFormat, LANGUAGES, TABLE_NAMES, type TableName, type TablePlan } from './languages.js'
import { LineWriter } from './line-writer.js'
import { type ExportSource, identifiers, planProbe, type ProbePlan } from './plan.js'
import { type TableKind, TABLES } from './tables.js'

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
  // A probe of one case is asked for it twice running.
  let latest: { name: string; report: Promise<Report> } | undefined
  const report = (name: string): Promise<Report> =>
    (latest = latest?.name === name ? latest : { name, report: run.report(name) }).report
  const probes = groupBy(chosen, ({ probe }) => probe).map((entries) => {
    const absent = entries
      .filter(({ status }) => status !== 'measured')
      .map(({ name, status }) => `${name} (${status})`)
    return {
      probe: entries[0].probe,
      cases: entries.filter(({ status }) => status === 'measured').map((entry) => () => report(entry.name)),
      remarks: [...partial, ...(absent.length > 0 ? [`Left out: ${listed(absent, 8)}.`] : [])],
    }
  })
  const sources = probes.filter((probe) => probe.cases.length > 0)
  if (sources.length === 0) throw new OracleError({ file: name, message: 'has no measured case to export' })
  const failed = stopped !== undefined || chosen.some(({ status }) => status === 'failed')
  return { sources, gaps: [...new Set(probes.flatMap(({ remarks }) => remarks))], failed }
}

/** The tables of each probe, headed by how it was measured. Every report is checked before the first chunk. */
export async function* exportTables(
  sources: ExportSource[],
  format: ExportFormat,
  only?: TableName,
): AsyncIterable<string | Uint8Array> {
  const probes = sources.map(({ probe }) => probe)
  if (format === 'csv' && probes.length > 1)
    throw new OracleError(`a CSV file holds one table: choose one of ${listed(probes, 8)} with --only`)
  const names = identifiers(probes)
  const plans: [ProbePlan, Map<TableName, TablePlan>][] = []
  for (const [index, source] of sources.entries()) plans.push(await planTables(source, names[index], only))
  if (plans.every(([, tables]) => tables.size === 0))
    throw new OracleError(`none of these probes has a table of ${only}`)
  const offered = [...plans[0][1].keys()]
  if (format === 'csv' && offered.length > 1)
    throw new OracleError(`a CSV file holds one table: choose ${offered.join(' or ')} with --table`)

  const language = LANGUAGES[format]
  yield language.preamble
  for (const [index, [plan, tables]] of plans.entries()) {
    for (const [kind, table] of tables) {
      yield language.open(table)
      const out = new LineWriter(language.line(table), table.fields.length)
      for (const [at, load] of sources[index].cases.entries())
        yield* caseChunks(out, TABLES[kind], await load(), plan, plan.points[at])
      yield out.take()
      yield language.close
    }
    const [rows, digests] = [tables.get('rows'), tables.get('digests')]
    if (format === 'cpp' && rows && digests) yield digestFunction(plan, names[index], rows, digests)
  }
}

async function planTables(
  source: ExportSource,
  name: string,
  only?: TableName,
): Promise<[ProbePlan, Map<TableName, TablePlan>]> {
  const counts = new Map<TableName, number>()
  const plan = await planProbe(source, (report) => {
    for (const kind of only ? [only] : TABLE_NAMES) {
      const count = TABLES[kind].count(report)
      if (count !== undefined) counts.set(kind, (counts.get(kind) ?? 0) + count)
    }
  })
  const tables = [...counts].map(([kind, lineCount], index): [TableName, TablePlan] => {
    const fields = [...plan.axes, ...TABLES[kind].fields(plan)]
    const names = identifiers(fields.map((field) => field.name))
    const heading = index === 0 ? plan.heading : []
    return [
      kind,
      {
        name: `${name}_${TABLES[kind].noun}`,
        heading,
        fields: fields.map(({ type }, at) => ({ name: names[at], type })),
        lineCount,
      },
    ]
  })
  return [plan, new Map(tables)]
}

function* caseChunks(
  out: LineWriter,
  kind: TableKind,
  report: Report,
  plan: ProbePlan,
  point: AxisValue[],
): Iterable<Uint8Array> {
  const count = kind.count(report) ?? 0
  if (count === 0) return
  const write = kind.lines(report, plan)
  for (let line = 0; line < count; line++) {
    for (const value of point) out.plain(value)
    if (out.end(write(out, line))) yield out.take()
  }
}
