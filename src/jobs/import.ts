import fs from 'node:fs'
import path from 'node:path'
import { parseBody } from '../body/parse.js'
import { mapValues } from '../common/collections.js'
import { withUnixLineEnds } from '../common/decode-text.js'
import { OracleError, type Problem } from '../common/errors.js'
import { readFileWithin, writeWhole } from '../common/files.js'
import { counted, formatBytes, indented } from '../common/wording.js'
import { pinnedFileName, type PinnedPart, pinnedParts, rowsPart } from '../manifest/expect/pinned-values.js'
import { isReservedId, loadProbes } from '../manifest/manifest.js'
import { MANIFEST_VERSION } from '../manifest/schema/manifest.js'
import type { YamlValue } from '../manifest/yaml/tree.js'
import { itemLines } from '../manifest/yaml/write.js'
import { LIMITS } from '../model/limits.js'
import { SETTING_NAMES, SETTINGS } from '../model/settings.js'
import { bytesOf } from '../model/table.js'
import { bareTargetName } from '../model/target.js'
import { readReport } from '../report/read-report.js'
import { readRun, runFolderAt } from '../report/read-run.js'
import type { Report } from '../report/report.js'
import { DistinctNames, fitRowName, type ImportedProbe, isCatalogue, readCatalogue } from './import-catalogue.js'
import { type FindBytes, importedInputs, importedOutputs, probeOfReport, sha256Of } from './import-report.js'
import { MOST_INLINE_LINES, prepareFolder, whyNotPinned } from './pin.js'

export interface ImportOptions {
  /** The manifest to write. Long tables then go into files beside it. */
  out?: string
  /** Files that hold reports' extra bytes or texels. */
  extra?: string[]
}

type Fields = Record<string, YamlValue>

interface Answer {
  digest: string
  entry: Fields & { measured_on: string[]; targets?: string[] }
}

interface Draft extends ImportedProbe {
  id: string
  answers: Answer[]
}

/** With a manifest to write, tables go into files from here on, however short. */
const MOST_INLINE_CHARACTERS = LIMITS.manifestBytes / 4

const DRAFT_NAME = 'manifest'

/** A manifest's text, from the Python tool's catalogues, from reports and from runs. With `out`, it is written too. */
export async function importManifest(
  inputs: string[],
  { out, extra = [] }: ImportOptions = {},
): Promise<{ text: string; probes: number; warnings: Problem[] }> {
  if (out !== undefined) refuseExisting(out)
  const draft = new ManifestDraft(
    out && path.parse(out).name,
    extra.map((file) => readFileWithin(file, LIMITS.extraBytes)),
  )
  for (const input of inputs) await draft.read(input)
  const text = await draft.checkedText()
  if (out !== undefined) {
    const files = [...draft.files].map(([relative, bytes]) => ({ file: path.join(path.dirname(out), relative), bytes }))
    for (const { file } of files) refuseExisting(file)
    for (const { file, bytes } of files) {
      prepareFolder(file)
      await writeWhole(file, [bytes])
    }
    await writeWhole(out, [text])
  }
  return { text, probes: draft.probes.length, warnings: [...draft.warnings.values()] }
}

function refuseExisting(file: string): void {
  if (fs.existsSync(file))
    throw new OracleError({ file, message: 'this file exists, and import replaces none: choose another --out' })
}

class ManifestDraft {
  readonly probes: Draft[] = []
  /** By their paths from the manifest. */
  readonly files = new Map<string, Uint8Array>()
  /** By message, since the reports of a run all say the same. */
  readonly warnings = new Map<string, Problem>()
  /** The lengths of the files that the user must still supply. */
  private readonly missing = new Map<string, number>()
  private readonly ids = new DistinctNames()
  /** By what they ask, so that several GPUs' answers make one probe. */
  private readonly questions = new Map<string, Draft>()
  private readonly storedRows = new Map<string, Fields>()
  private inlineCharacters = 0

  /** `stem` names the folders beside the manifest; with none, everything goes into the manifest. */
  constructor(
    private readonly stem: string | undefined,
    private readonly supplied: Uint8Array[],
  ) {}

  async read(input: string): Promise<void> {
    const folder = runFolderAt(input)
    if (folder !== undefined) {
      const run = await readRun(folder)
      const measured = run.index.cases.filter(({ status }) => status === 'measured')
      const absent = run.index.cases.length - measured.length
      if (absent > 0) this.warn(input, `${counted(absent, 'case')} of this run gave no report, and cannot be imported`)
      for (const { name } of measured) this.addReport(await run.report(name), input)
      return
    }
    // A report may be far larger than a catalogue can be, and is streamed.
    const isNamed = input.endsWith('.catalog')
    const isSmall = (fs.statSync(input, { throwIfNoEntry: false })?.size ?? 0) <= LIMITS.manifestBytes
    const bytes = isNamed || isSmall ? readFileWithin(input, LIMITS.manifestBytes) : undefined
    if (bytes && (isNamed || isCatalogue(bytes))) for (const probe of readCatalogue(bytes, input)) this.add(probe)
    else this.addReport(await readReport(input), input)
  }

  private warn(file: string, message: string, line?: number): void {
    if (!this.warnings.has(message)) this.warnings.set(message, { file, line, message })
  }

  private add(probe: ImportedProbe): Draft {
    const safe = probe.name
      .replace(/[^\w-]+/g, '-')
      .replace(/^[_-]+|-+$/g, '')
      .slice(0, LIMITS.idLength - 8)
    const id = this.ids.claim(safe === '' || isReservedId(safe) ? `probe-${safe}`.replace(/-$/, '') : safe, '-')
    try {
      parseBody(probe.body, probe.location)
    } catch (error) {
      if (!(error instanceof OracleError)) throw error
      const { file, line } = probe.location
      this.warn(file, `the body of ${id} runs only with --trust-body: ${error.problems[0].message}`, line)
    }
    const draft = { ...probe, id, answers: [] }
    this.probes.push(draft)
    return draft
  }

  private addReport(report: Report, file: string): void {
    const { inputs, exhausted } = report
    if (inputs.count === 0) throw new OracleError({ file, message: 'this report has no rows' })
    const probe = probeOfReport(report, file, (wanted) => this.findBytes(wanted, file))
    const taken = new DistinctNames()
    const names = report.rowNames?.map((name) => taken.claim(fitRowName(name), ' '))
    const columns = importedInputs(report)
    const rowsKey = sha256Of([JSON.stringify([columns, names]), bytesOf(inputs)])
    const question = sha256Of([JSON.stringify(fieldsOf({ ...probe, description: undefined })), rowsKey])
    let draft = this.questions.get(question)
    if (!draft) {
      draft = this.add({ ...probe, name: report.name ?? path.parse(file).name })
      this.questions.set(question, draft)
      if (!exhausted) {
        const part = rowsPart({ outputs: inputs }, columns, names)
        // A file has no names.
        const rows = this.storedRows.get(rowsKey) ?? this.store(part, `rows/${draft.id}`, file, names !== undefined)
        this.storedRows.set(rowsKey, rows)
        Object.assign(draft.fields, rows)
      }
    }
    const whyNot = report.setup && whyNotPinned(report.setup)
    if (whyNot) this.warn(file, `nothing is pinned: ${whyNot}`)
    else this.addAnswer(draft, pinnedParts(report, importedOutputs(report), names), bareTargetName(report.target), file)
  }

  /** As in pinning, the first GPU's results hold for every target but those that gave others. */
  private addAnswer({ id, answers }: Draft, parts: PinnedPart[], target: string, file: string): void {
    const digest = parts.map((part) => sha256Of(part.fileChunks())).join()
    const own = answers.find(({ entry }) => entry.measured_on.includes(target))
    if (own && own.digest !== digest)
      this.warn(file, `an earlier report of ${id} on ${target} has other results, and those are pinned`)
    if (own) return
    const same = answers.find((answer) => answer.digest === digest)?.entry
    if (same) {
      for (const list of [same.measured_on, same.targets]) list?.push(target)
      return
    }
    const isFirst = answers.length === 0
    const entry: Answer['entry'] = { ...(!isFirst && { targets: [target] }), measured_on: [target] }
    for (const part of parts)
      Object.assign(entry, this.store(part, `expected/${id}${isFirst ? '' : `.${target}`}`, file))
    answers.push({ digest, entry })
  }

  private store(part: PinnedPart, name: string, file: string, isInline = false): Fields {
    const { key, lines } = part
    const isShort = lines <= MOST_INLINE_LINES && this.inlineCharacters < MOST_INLINE_CHARACTERS
    if (this.stem !== undefined && !isShort && !isInline) {
      const relative = pinnedFileName(`${this.stem}.${name}`, key)
      this.files.set(relative, Buffer.concat(Array.from(part.fileChunks(), (chunk) => Buffer.from(chunk))))
      return { [`${key}_file`]: relative }
    }
    for (const chunk of part.fileChunks()) {
      if ((this.inlineCharacters += chunk.length) > LIMITS.manifestBytes) throw this.tooLarge(file)
    }
    return { [key]: part.inline() }
  }

  private findBytes({ what, length, sha256, seen }: Parameters<FindBytes>[0], file: string): YamlValue | undefined {
    if (sha256Of([new Uint8Array(length)]) === sha256) return undefined
    const candidates = [...this.supplied, ...seen.map((bytes) => bytes.subarray(0, length))]
    const bytes = candidates.find((one) => one.length === length && sha256Of([one]) === sha256)
    const relative = `${this.stem ?? 'hw-oracle'}.rows/${sha256.slice(0, 12)}.bin`
    if (!bytes) {
      this.missing.set(relative, length)
      this.warn(
        file,
        `a report holds only the SHA-256 of its ${what}: import it again with --extra FILE, or save those ${counted(length, 'byte')} as ${relative}`,
      )
    } else if (this.stem !== undefined && length > MOST_INLINE_LINES * 4) this.files.set(relative, bytes)
    else if (length > LIMITS.manifestBytes / 4) throw this.tooLarge(file)
    else return arrayOf(bytes)
    return { file: relative }
  }

  private tooLarge(file?: string): OracleError {
    const fix =
      this.stem === undefined
        ? 'give --out, so that long tables go into files beside it'
        : 'import fewer files at a time'
    return new OracleError({
      file,
      message: `the manifest would be over the limit of ${formatBytes(LIMITS.manifestBytes)}: ${fix}`,
    })
  }

  /** What would not load is never handed out. */
  async checkedText(): Promise<string> {
    if (this.probes.length === 0) throw new OracleError('there is nothing to import: no case of this run was measured')
    const items = this.probes.map((draft) => {
      const expect = draft.answers.map(({ entry }) => entry)
      return itemLines({ id: draft.id, ...fieldsOf(draft), ...(expect.length > 0 && { expect }) })
        .map(indented)
        .join('\n')
    })
    const text = `version: ${MANIFEST_VERSION}\nprobes:\n${items.join('\n\n')}\n`
    if (Buffer.byteLength(text) > LIMITS.manifestBytes) throw this.tooLarge()
    const read = (file: string): Promise<Uint8Array> =>
      Promise.resolve(
        file === DRAFT_NAME ? Buffer.from(text) : (this.files.get(file) ?? new Uint8Array(this.missing.get(file) ?? 0)),
      )
    try {
      await loadProbes({ read, display: (file) => file }, DRAFT_NAME, { trustBody: true })
    } catch (error) {
      if (!(error instanceof OracleError)) throw error
      const starts = text.split('\n').flatMap((line, index) => (line.startsWith('  - id: ') ? [index + 1] : []))
      throw new OracleError(
        error.problems.map(({ line = 0, message }) => {
          const { id, location } =
            this.probes[
              Math.max(
                0,
                starts.findLastIndex((start) => start <= line),
              )
            ]
          return { ...location, message: `${id} cannot be a probe: ${message}` }
        }),
      )
    }
    return text
  }
}

function fieldsOf({ description, body, modes, settings, fields }: Omit<ImportedProbe, 'name'>): Fields {
  const text = withUnixLineEnds(body.replace(/^\uFEFF/, '')).replace(/(?<!\n)$/, '\n')
  // With an atomic, fine memory is no longer what goes without saying.
  const stated = SETTING_NAMES.filter(
    (name) =>
      settings[name] !== undefined &&
      (settings[name] !== SETTINGS[name].default || (name === 'memory' && /_atomic_/i.test(body))),
  )
  return {
    ...(description && { description }),
    body: text,
    modes: mapValues(modes, String),
    ...Object.fromEntries(stated.map((name) => [SETTINGS[name].key, String(settings[name])])),
    ...fields,
  }
}

function arrayOf(bytes: Uint8Array): YamlValue {
  const size = bytes.length % 4 === 0 ? 4 : 1
  const buffer = Buffer.from(bytes)
  const hex = (at: number): string =>
    `0x${buffer
      .readUIntLE(at * size, size)
      .toString(16)
      .padStart(2 * size, '0')}`
  return { [`u${8 * size}`]: Array.from({ length: bytes.length / size }, (_, at) => hex(at)) }
}
