import fs from 'node:fs'
import path from 'node:path'
import { fileError, OracleError } from '../common/errors.js'
import { deviceKey } from '../model/device.js'
import { LIMITS } from '../model/limits.js'
import type { JsonStream } from './json/json-stream.js'
import { check, readDocument } from './json/read-document.js'
import { entrySchema, indexSchema } from './json/schemas.js'
import { readReport, readReportBlocks, readSetup } from './read-report.js'
import type { Report } from './report.js'
import { type CaseEntry, INDEX_FILE, reportFileName, type Run, type RunIndex } from './run.js'

const MAX_INDEX_BYTES = 256 << 20

/** The run that a user's path names, by its folder or its index; undefined for any other file. */
export function runFolderAt(name: string): string | undefined {
  try {
    if (fs.statSync(name).isDirectory()) return name
  } catch (error) {
    throw fileError(name, 'read', error)
  }
  return path.basename(name) === INDEX_FILE ? path.dirname(name) : undefined
}

/** Reads a run's index. The folder is untrusted, and each report is read and checked when it is asked for. */
export async function readRun(folder: string): Promise<Run> {
  if (!fs.existsSync(path.join(folder, INDEX_FILE)))
    throw new OracleError({ file: folder, message: `is not a run: it has no ${INDEX_FILE}` })
  const file = plainFile(folder, INDEX_FILE)
  const kind = { name: "a run's index", schema: indexSchema, listName: 'cases', readList: readEntries }
  const [fields, cases] = await readDocument(file, kind)
  const { commit, time, shard, only, stopped } = fields
  const index = { setup: readSetup(file, fields.assembly_target, fields), commit, time, shard, only, stopped, cases }
  return {
    index,
    report: (name) => readCase(folder, index, name),
    blocks: (name) => readCaseBlocks(folder, index, name),
  }
}

export async function readCase(folder: string, index: RunIndex, name: string): Promise<Report> {
  const file = plainFile(folder, reportFileName(name))
  return ofRun(index, file, await readReport(file))
}

export async function* readCaseBlocks(folder: string, index: RunIndex, name: string): AsyncGenerator<Report> {
  const file = plainFile(folder, reportFileName(name))
  for await (const block of readReportBlocks(file)) yield ofRun(index, file, block)
}

function ofRun({ setup }: RunIndex, file: string, report: Report): Report {
  if (report.setup?.kind === setup.kind && deviceKey(report.setup.device) === deviceKey(setup.device)) return report
  throw new OracleError({ file, message: `does not come from the device that ${INDEX_FILE} names` })
}

function readEntries(stream: JsonStream): CaseEntry[] {
  const entries = new Map<string, CaseEntry>()
  if (stream.peek() === ']') return []
  do {
    const field = `cases[${entries.size}]`
    if (entries.size === LIMITS.cases) throw stream.error(`${field} is past the limit of ${LIMITS.cases} cases`)
    const value = stream.value(field, MAX_INDEX_BYTES - stream.position)
    const entry = check(entrySchema, value, (message, keys) => stream.error(field + (keys.length ? '.' : '') + message))
    if (entries.has(entry.name)) throw stream.error(`${field}.name is given twice`)
    entries.set(entry.name, entry)
  } while (stream.accept(','))
  return [...entries.values()]
}

/** A link could lead out of the folder, and a pipe would never end. */
function plainFile(folder: string, name: string): string {
  const file = path.join(folder, name)
  const stats = fs.lstatSync(file, { throwIfNoEntry: false })
  if (stats?.isFile()) return file
  throw new OracleError({ file, message: stats ? 'is not a plain file' : `is missing, though ${INDEX_FILE} lists it` })
}
