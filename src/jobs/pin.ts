import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { fileError, OracleError } from '../common/errors.js'
import { writeWhole } from '../common/files.js'
import { formatBytes } from '../common/wording.js'
import { pinnedCells, PinnedEntries, type StoreRows, withEntries } from '../manifest/expect/pin-entries.js'
import { locateManifest } from '../manifest/files/file-source.js'
import { casesOf, loadProbes } from '../manifest/manifest.js'
import type { Probe } from '../manifest/probe.js'
import type { Case } from '../model/case.js'
import type { Column } from '../model/columns.js'
import { kindOf, type Setup } from '../model/device.js'
import { checkExpectations } from '../model/expectations.js'
import { LIMITS } from '../model/limits.js'
import { tableOf } from '../model/rows.js'
import { parseTarget } from '../model/target.js'
import { definitionOf } from '../report/definition.js'
import { readRun } from '../report/read-run.js'
import type { Report } from '../report/report.js'

/** Over all of a probe's cases. More would bury the manifest, and go into files beside it. */
const MOST_INLINE_ROWS = 64
const ROWS_PER_CHUNK = 4096
const BYTES_PER_WORD = '0x00000000 '.length

/** A table that is still to be written, by its path from the manifest. */
type PendingFiles = Map<string, { name: string; columns: Column[] }>

/** Pins a hardware run's results in the manifest that it measured. Returns the number of cases whose pins changed. */
export async function pinExpectations(manifestPath: string, runFolder: string): Promise<{ pinned: number }> {
  const run = await readRun(runFolder)
  const { setup } = run.index
  refuseUnpinnable(setup, runFolder)
  const { source, manifest, root } = locateManifest(manifestPath)
  // No body is assembled here, and the run may have been made with the grammar lifted.
  const { probes, tree } = await loadProbes(source, manifest, { trustBody: true })
  const measured = new Set(run.index.cases.filter(({ status }) => status === 'measured').map(({ name }) => name))
  const changes = new Map<Probe, PinnedEntries>()
  const files: PendingFiles = new Map()
  let pinned = 0

  for (const probe of probes) {
    const entries = new PinnedEntries(probe, setup.device.target)
    for (const testCase of casesOf([probe]).filter(({ name }) => measured.has(name))) {
      const report = await run.report(testCase.name)
      refuseStale(testCase, report, setup)
      if (!pinCase(testCase, report, entries, rowStore(probe, testCase, report, manifest, files))) continue
      changes.set(probe, entries)
      pinned++
    }
  }
  if (pinned === 0) return { pinned }

  const file = path.join(root, manifest)
  const text = inOriginalForm(withEntries(tree, changes), file)
  for (const [relative, { name, columns }] of files) {
    await writeTable(path.join(path.dirname(file), relative), await run.report(name), columns)
  }
  await writeWhole(file, [text])
  return { pinned }
}

function refuseUnpinnable(setup: Setup, file: string): void {
  const kind = kindOf(setup)
  const { targetOverride } = setup.device
  if (kind !== 'hardware') {
    throw new OracleError({
      file,
      message: `only a GPU's results are pinned, and these come from the ${kind === 'emulator' ? kind : 'stand-in driver'}`,
    })
  }
  if (targetOverride) {
    throw new OracleError({
      file,
      message: `results are pinned by target, which ${targetOverride} hides: measure without it`,
    })
  }
}

function refuseStale(testCase: Case, report: Report, setup: Setup): void {
  const { inputs, outputs, definition } = report
  const asked = definitionOf(testCase, parseTarget(setup.device.target))
  const isSame = isDeepStrictEqual(asked, definition) && isDeepStrictEqual(tableOf(testCase.rows).words, inputs.words)
  if (!isSame || outputs.width !== testCase.outputWords) {
    throw new OracleError({
      ...testCase.location,
      message: `${testCase.name} has changed since this run: measure it again`,
    })
  }
}

/** Returns whether anything changed. */
function pinCase(testCase: Case, report: Report, entries: PinnedEntries, store: StoreRows): boolean {
  const result = checkExpectations(testCase.expectations, report.target, report)
  if (entries.applyTo(testCase.sweep) && result?.unmet === 0) return entries.confirm(testCase.sweep)
  entries.pin(testCase.sweep, store)
  return true
}

function rowStore(
  { cases, outputs: columns }: Probe,
  testCase: Case,
  report: Report,
  manifest: string,
  files: PendingFiles,
): StoreRows {
  const { name, location } = testCase
  const { outputs, target } = report
  return ({ targeted, hadFile }): ReturnType<StoreRows> => {
    if (!hadFile && outputs.count * cases.length <= MOST_INLINE_ROWS) {
      return { rows: Array.from({ length: outputs.count }, (_, row) => pinnedCells(report, row, columns)) }
    }
    if (outputs.words.length * BYTES_PER_WORD > LIMITS.rowsFileBytes) {
      throw new OracleError({
        ...location,
        message: `${name} has too many results for a file of ${formatBytes(LIMITS.rowsFileBytes)}`,
      })
    }
    const relative = `${path.posix.parse(manifest).name}.expected/${name}${targeted ? `.${target}` : ''}.txt`
    files.set(relative, { name, columns })
    return { rows_file: relative }
  }
}

/** With the BOM and line ends that the file has. */
function inOriginalForm(text: string, file: string): string {
  const bytes = fs.readFileSync(file)
  if (!isUtf8(bytes))
    throw new OracleError({ file, message: 'save the manifest as UTF-8, so that pinning keeps its text' })
  const original = bytes.toString()
  return (
    (original.startsWith('\uFEFF') ? '\uFEFF' : '') + (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
  )
}

async function writeTable(file: string, report: Report, columns: Column[]): Promise<void> {
  const link = [path.dirname(file), file].find((one) => fs.lstatSync(one, { throwIfNoEntry: false })?.isSymbolicLink())
  if (link) throw new OracleError({ file: link, message: 'is a link, and pinned results are not written through one' })
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true })
  } catch (error) {
    throw fileError(path.dirname(file), 'write', error)
  }
  await writeWhole(file, tableChunks(report, columns))
}

function* tableChunks(report: Report, columns: Column[]): Generator<string> {
  const { outputs } = report
  yield `# ${columns.map(({ name }) => name).join(' ')}\n`
  for (let first = 0; first < outputs.count; first += ROWS_PER_CHUNK) {
    const length = Math.min(ROWS_PER_CHUNK, outputs.count - first)
    yield Array.from({ length }, (_, row) => `${pinnedCells(report, first + row, columns).join(' ')}\n`).join('')
  }
}
