import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { fileError, OracleError } from '../common/errors.js'
import { writeWhole } from '../common/files.js'
import { formatBytes } from '../common/wording.js'
import { type ExpectEntry, PinnedEntries, type StoreResults, withEntries } from '../manifest/expect/pin-entries.js'
import { pinnedFileName, pinnedParts } from '../manifest/expect/pinned-values.js'
import { type FileSource, locateManifest } from '../manifest/files/file-source.js'
import { casesOf, loadProbes } from '../manifest/manifest.js'
import type { Probe } from '../manifest/probe.js'
import type { Case } from '../model/case.js'
import type { Column } from '../model/columns.js'
import { kindOf, type Setup } from '../model/device.js'
import { checkExpectations } from '../model/expectations.js'
import { LIMITS } from '../model/limits.js'
import { inputRegisters, outputRegisters } from '../model/registers.js'
import { tableOf } from '../model/rows.js'
import { isSameTable } from '../model/table.js'
import { parseTarget } from '../model/target.js'
import { definitionOf } from '../report/definition.js'
import { readRun } from '../report/read-run.js'
import type { Report } from '../report/report.js'
import type { Run } from '../report/run.js'

/** Over all of a probe's cases. More would bury the manifest, and go into files beside it. */
export const MOST_INLINE_LINES = 64
const BYTES_PER_WORD = '0x00000000 '.length
/** Well below the longest string. */
const MOST_TEXT_BYTES = 256 * 2 ** 20

/** By its path from the repository's root. A text is made only when it is wanted, since all may not fit in memory. */
type PendingFiles = Map<string, () => Promise<Iterable<string>>>

/** Pins a hardware run's results in the manifest that it measured. Returns the number of cases whose pins changed. */
export async function pinExpectations(manifestPath: string, runFolder: string): Promise<{ pinned: number }> {
  const run = await readRun(runFolder)
  refuseUnpinnable(run.index.setup, runFolder)
  const { source, manifest, root } = locateManifest(manifestPath)
  const { pinned, files } = await planPins(source, manifest, run)
  for (const [relative, chunks] of files) {
    const file = path.join(root, relative)
    if (relative !== manifest) prepareFolder(file)
    await writeWhole(file, await chunks())
  }
  return { pinned }
}

/** The same with nothing written: the new text of each file to write, by its path from the repository's root. */
export async function pinnedTexts(
  source: FileSource,
  manifestPath: string,
  run: Run,
): Promise<{ pinned: number; files: Map<string, string> }> {
  refuseUnpinnable(run.index.setup)
  const { pinned, files } = await planPins(source, manifestPath, run)
  const texts = new Map<string, string>()
  let bytes = 0
  for (const [file, chunks] of files) {
    let text = ''
    for (const chunk of await chunks()) {
      if ((bytes += chunk.length) > MOST_TEXT_BYTES)
        throw new OracleError(
          `these results are over ${formatBytes(MOST_TEXT_BYTES)} as text: pin them with run --update`,
        )
      text += chunk
    }
    texts.set(file, text)
  }
  return { pinned, files: texts }
}

/** The manifest comes last, so that it never names a file that is not yet written. */
async function planPins(
  source: FileSource,
  manifest: string,
  run: Run,
): Promise<{ pinned: number; files: PendingFiles }> {
  const { setup } = run.index
  // No body is assembled here, and the run may have been made with the grammar lifted.
  const { probes, tree, bytes } = await loadProbes(source, manifest, { trustBody: true })
  const measured = new Set(run.index.cases.filter(({ status }) => status === 'measured').map(({ name }) => name))
  const changes = new Map<Probe, PinnedEntries>()
  const files: PendingFiles = new Map()
  let pinned = 0

  for (const probe of probes.filter(({ cases }) => cases.some(({ name }) => measured.has(name)))) {
    const entries = new PinnedEntries(probe, setup.device.target)
    for (const testCase of casesOf([probe]).filter(({ name }) => measured.has(name))) {
      const report = await run.report(testCase.name)
      refuseStale(testCase, report, setup)
      const { sweep } = testCase
      // A second body that differs is no fault of what is pinned.
      const unmet = checkExpectations(testCase.expectations, report.target, { ...report, sameAs: undefined })?.unmet
      if (unmet === 0 && entries.cover(sweep, report)) {
        if (!entries.confirm(sweep)) continue
      } else entries.pin(sweep, storeOf(probe, testCase, report, { run, manifest, files }))
      changes.set(probe, entries)
      pinned++
    }
  }
  if (pinned > 0) {
    const text = inOriginalForm(withEntries(tree, changes), bytes, tree.file)
    files.set(manifest, () => Promise.resolve([text]))
  }
  return { pinned, files }
}

/** Undefined for a GPU that is what it says. */
export function whyNotPinned(setup: Setup): string | undefined {
  const kind = kindOf(setup)
  const { targetOverride } = setup.device
  const origin = { emulator: 'the emulator', 'stand-in': 'the stand-in driver', model: 'a model' }
  if (kind !== 'hardware') return `only a GPU's results are pinned, and these come from ${origin[kind]}`
  return targetOverride ? `results are pinned by target, which ${targetOverride} hides: measure without it` : undefined
}

function refuseUnpinnable(setup: Setup, file?: string): void {
  const message = whyNotPinned(setup)
  if (message) throw new OracleError({ file, message })
}

function refuseStale(testCase: Case, report: Report, setup: Setup): void {
  const { rows, inputColumns, outputColumns, outputWords } = testCase
  const asked = [
    definitionOf(testCase, parseTarget(setup.device.target)),
    inputRegisters(inputColumns),
    outputRegisters(outputWords, outputColumns),
    rows.kind === 'exhaustive' ? rows.ranges : undefined,
  ]
  const answered = [
    report.definition,
    inputRegisters(report.inputColumns),
    report.outputRegisters,
    report.exhausted?.ranges,
  ]
  if (isDeepStrictEqual(asked, answered) && isSameTable(tableOf(rows), report.inputs)) return
  throw new OracleError({
    ...testCase.location,
    message: `${testCase.name} has changed since this run: measure it again`,
  })
}

function storeOf(
  { cases, outputs: columns }: Probe,
  { name, location, rowNames }: Case,
  report: Report,
  { run, manifest, files }: { run: Run; manifest: string; files: PendingFiles },
): StoreResults {
  const { dir, name: manifestName } = path.posix.parse(manifest)
  return (keys, { targeted, old }) => {
    const stored: ExpectEntry = {}
    for (const [index, part] of pinnedParts(report, columns, rowNames).entries()) {
      const { key } = part
      if (!keys.includes(key)) continue
      if (!(`${key}_file` in old) && part.lines * cases.length <= MOST_INLINE_LINES) {
        stored[key] = part.inline()
        continue
      }
      if (key === 'rows' && report.outputs.words.length * BYTES_PER_WORD > LIMITS.rowsFileBytes) {
        const message = `${name} has too many results for a file of ${formatBytes(LIMITS.rowsFileBytes)}`
        throw new OracleError({ ...location, message })
      }
      const relative = pinnedFileName(`${manifestName}.expected/${name}${targeted ? `.${report.target}` : ''}`, key)
      files.set(path.posix.join(dir, relative), rereading(run, name, columns, index))
      stored[`${key}_file`] = relative
    }
    return stored
  }
}

/** In a scope of its own, so that it holds on to no report. */
function rereading(run: Run, name: string, columns: Column[], part: number): () => Promise<Iterable<string>> {
  return async () => pinnedParts(await run.report(name), columns)[part].fileChunks()
}

/** With the BOM and line ends that the file has. */
function inOriginalForm(text: string, bytes: Uint8Array, file: string): string {
  if (!isUtf8(bytes))
    throw new OracleError({ file, message: 'save the manifest as UTF-8, so that pinning keeps its text' })
  const original = Buffer.from(bytes).toString()
  return (
    (original.startsWith('\uFEFF') ? '\uFEFF' : '') + (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
  )
}

/** For a file beside a manifest. */
export function prepareFolder(file: string): void {
  const link = [path.dirname(file), file].find((one) => fs.lstatSync(one, { throwIfNoEntry: false })?.isSymbolicLink())
  if (link) throw new OracleError({ file: link, message: 'is a link, and pinned results are not written through one' })
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true })
  } catch (error) {
    throw fileError(path.dirname(file), 'write', error)
  }
}
