import { parseBody } from '../body/parse.js'
import { formatProblem, OracleError, type Problem } from '../common/errors.js'
import { quote, suggest } from '../common/mistakes.js'
import { counted, formatBytes, formatCount } from '../common/wording.js'
import { casesFromOptions } from '../manifest/manifest.js'
import { probeSchema } from '../manifest/schema/manifest.js'
import { deviceRequest } from '../measure/settings.js'
import type { Case } from '../model/case.js'
import { USUAL_OUTPUT_WORDS } from '../model/columns.js'
import type { Setup } from '../model/device.js'
import { LIMITS } from '../model/limits.js'
import { MODE_NAMES } from '../model/modes.js'
import type { MeasuredOutcome, Outcome } from '../model/outcome.js'
import { hasMark, isExact, type Mark, type Results, usesMark } from '../model/results.js'
import { type Rows, tableRows } from '../model/rows.js'
import type { Table } from '../model/table.js'
import type { CompareOptions, ComparisonResult } from './compare.js'
import type {
  DeviceOptions,
  FamilyOptions,
  ProbedCase,
  ProbeOptions,
  ProbeResult,
  RunManifestOptions,
  RunResult,
  VerifyModelOptions,
} from './options.js'
import { probeCases } from './probe-case.js'
import { keptSession } from './sessions.js'

const DEVICE_OPTIONS = ['runtime', 'assembler', 'device', 'target']
const MEASURING_OPTIONS = [...DEVICE_OPTIONS, 'trustBody', 'signal']

/** A manifest's keys, less those that name files or serve a run. */
const PROBE_KEYS = Object.keys(probeSchema.shape).filter(
  (key) => !/^(id|description|targets|expect|.*_file)$/.test(key),
)

const lend = keptSession()
const emitted = new Set<string>()

/** An unknown option was always ignored, so it is no error. It goes to stderr too, since few read a result's warnings. */
function warnOfUnknown(options: object, known: readonly string[], name: string, noun = 'option'): Problem[] {
  const unknown = Object.entries(options).filter(([key, value]) => value !== undefined && !known.includes(key))
  return unknown.map(([key]) => {
    const message = `${name}() has no ${noun} ${quote(key)}, and ignores it${suggest(key, known)}`
    if (!emitted.has(message)) process.emitWarning(message, 'HwOracleWarning')
    emitted.add(message)
    return { message }
  })
}

/** Untyped rows skip the manifest's reader, which would take each word through its text. */
function wordRows(rows: readonly ArrayLike<unknown>[]): Rows {
  if (rows.length > LIMITS.rowsPerCase)
    throw new OracleError(`the rows are over the limit of ${formatCount(LIMITS.rowsPerCase)}`)
  const words = new Uint32Array(rows.length * 4)
  for (const [index, row] of rows.entries()) {
    if (row?.length !== 4 || Array.from(row).some((word) => typeof word !== 'number' || word >>> 0 !== word))
      throw new OracleError(`row ${index + 1} must be four whole numbers from 0 to 0xffffffff`)
    words.set(row as ArrayLike<number>, index * 4)
  }
  return tableRows({ count: rows.length, width: 4, words })
}

/** A copy, since the worker is not sent again an array that it has seen, and the caller may change this one. */
function ownBytes(extra: Uint8Array): Uint8Array {
  if (extra.length <= LIMITS.extraBytes) return new Uint8Array(extra)
  throw new OracleError(`the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`)
}

function casesOf(options: FamilyOptions): Promise<Case[]> {
  const { body, rows, extra, inputs, outputs, capture, trustBody } = options
  const given = {
    // A body with params is parsed once for each of their values.
    body:
      typeof body === 'string' && !options.params && !/\$\{(vcc|exec|wave)\}/.test(body)
        ? parseBody(body, { file: 'body' }, { trusted: trustBody })
        : undefined,
    rows: Array.isArray(rows) && !inputs ? wordRows(rows) : undefined,
    extra: extra instanceof Uint8Array ? ownBytes(extra) : undefined,
  }
  const keys = Object.entries(options).filter(([key]) => PROBE_KEYS.includes(key) && !given[key as keyof typeof given])
  const modes = options.modes && Object.fromEntries(MODE_NAMES.map((name) => [name, options.modes?.[name]]))
  const fields = { ...Object.fromEntries(keys), modes, outputs: outputs ?? (capture ? undefined : USUAL_OUTPUT_WORDS) }
  return casesFromOptions(fields, given, { trustBody })
}

/** A program cannot write `0x3f800000` apart from 1065353216, as a manifest can. */
function bitsTakenAsNumbers({ inputs, rows }: FamilyOptions): Problem[] {
  return Object.entries(inputs ?? {}).flatMap(([name, type], column) => {
    const looksLikeBits = (cell: unknown): boolean =>
      Number.isInteger(cell) && Number(cell) >= 2 ** 24 && Number(cell) < 2 ** 32
    const row =
      /^f32\b/.test(type) &&
      (Object.values(rows ?? []) as ArrayLike<unknown>[]).find((row) => looksLikeBits(row?.[column]))
    if (!row) return []
    const number = row[column] as number
    return { message: `${name} is ${number}.0 in a row. For raw bits, give the text '0x${number.toString(16)}'` }
  })
}

function warningsOf(options: FamilyOptions, name: string): Problem[] {
  return [
    ...warnOfUnknown(options, [...PROBE_KEYS, ...MEASURING_OPTIONS], name),
    ...(typeof options.modes === 'object' ? warnOfUnknown(options.modes ?? {}, MODE_NAMES, name, 'mode') : []),
    ...bitsTakenAsNumbers(options),
  ]
}

function listsOf({ count, width, words }: Table): number[][] {
  const all = Array.from(words.subarray(0, count * width))
  return Array.from({ length: count }, (_, row) => all.slice(row * width, (row + 1) * width))
}

function markedWords(results: Results, mark: Mark): number[][] | undefined {
  if (!usesMark(results, mark)) return undefined
  const { count, width } = results.outputs
  const places = [...Array(width).keys()]
  return Array.from({ length: count }, (_, row) => places.filter((word) => hasMark(results, row * width + word, mark)))
}

function resultOf(testCase: Case, outcome: MeasuredOutcome, setup: Setup, warnings: Problem[]): ProbeResult {
  const { results } = outcome
  const { captured, exhausted, sameAs } = results
  const approximateWords = markedWords(results, 'approximate')
  const further = {
    inputs: testCase.inputColumns || testCase.rows.kind !== 'table' ? listsOf(outcome.inputs) : undefined,
    rowNames: testCase.rowNames,
    approximateWords,
    unstableWords: markedWords(results, 'unstable'),
    insertedWaits: outcome.insertedWaits,
    captured: captured?.map(({ space, workgroup, contents }) => ({
      space,
      workgroup,
      words: [...contents.outputs.words],
      inexact: [...contents.outputs.words.keys()].filter((at) => !isExact(contents, at)),
    })),
    exhausted: exhausted && { rows: exhausted.rows, blockRows: exhausted.blockRows, digests: exhausted.digests },
    sameAs,
  }
  return {
    outputs: listsOf(results.outputs),
    hardwareExecuted: setup.kind === 'hardware',
    approximate: approximateWords?.map(
      (words) => words.reduce((mask, word) => mask | (1 << Math.min(word, 31)), 0) >>> 0,
    ),
    warnings: [...warnings, ...(testCase.warnings ?? []), ...outcome.warnings],
    setup,
    ...Object.fromEntries(Object.entries(further).filter(([, value]) => value !== undefined)),
  }
}

function noResult(outcome: Exclude<Outcome, MeasuredOutcome>, signal?: AbortSignal): OracleError {
  if (outcome.status === 'failed') return new OracleError(outcome.failure, 'no-result')
  return new OracleError(outcome.reason, signal?.aborted ? 'cancelled' : 'no-result')
}

/** Runs one body over some rows. Throws an `OracleError` where there is no answer. */
export async function probe(options: ProbeOptions): Promise<ProbeResult> {
  const warnings = warningsOf(options, 'probe')
  const cases = await casesOf(options)
  if (cases.length > 1)
    throw new OracleError(`these options make ${counted(cases.length, 'case')}, and probe() runs one: call probeAll()`)
  if (cases[0].rows.count === 0) return { outputs: [], hardwareExecuted: false, warnings }
  const { setup, outcomes } = await probeCases(cases, options, lend)
  if (outcomes[0].status !== 'measured') throw noResult(outcomes[0], options.signal)
  return resultOf(cases[0], outcomes[0], setup, warnings)
}

/** Runs a probe with `params` or a `sweep`, and gives each of its cases. One that fails is listed, not thrown. */
export async function probeAll(options: FamilyOptions): Promise<ProbedCase[]> {
  const warnings = warningsOf(options, 'probeAll')
  const cases = await casesOf(options)
  const { setup, outcomes } = await probeCases(cases, options, lend)
  return outcomes.map((outcome, index) => {
    const { sweep } = cases[index]
    return outcome.status === 'measured'
      ? { sweep, status: 'measured', ...resultOf(cases[index], outcome, setup, warnings) }
      : {
          sweep,
          status: outcome.status,
          reason: outcome.status === 'failed' ? formatProblem(outcome.failure) : outcome.reason,
        }
  })
}

/** Opens the device that the other functions would use, and describes it. */
export async function device(options: DeviceOptions = {}): Promise<Setup> {
  warnOfUnknown(options, DEVICE_OPTIONS, 'device')
  return lend(deviceRequest(options), (session) => Promise.resolve(structuredClone(session.opened.setup)))
}

/** Measures a manifest into the folder `out`. A case that fails is listed as failed, not thrown. */
export async function run(options: RunManifestOptions): Promise<RunResult> {
  warnOfUnknown(options, [...MEASURING_OPTIONS, 'manifest', 'out', 'only', 'shard', 'onProgress', 'onRows'], 'run')
  if (typeof options.out !== 'string') throw new OracleError('run() needs "out": the folder that the run goes into')
  const { runManifest } = await import('./run-cases.js')
  const { index, folder } = await runManifest(options.manifest ?? 'hw-oracle.yml', options, lend)
  return { ...index, hardwareExecuted: index.setup.kind === 'hardware', folder }
}

/** Compares two report files, or two runs' folders, bit for bit. */
export async function compare(before: string, after: string, options: CompareOptions = {}): Promise<ComparisonResult> {
  warnOfUnknown(options, ['allowChanges', 'maxDifferences'], 'compare')
  return (await import('./compare.js')).compare(before, after, options)
}

/** Gives each of a manifest's cases to the model that `command` starts, and compares its words with measured ones. */
export async function verify(options: VerifyModelOptions): Promise<ComparisonResult> {
  const judging = ['manifest', 'against', 'target', 'only', 'ulps', 'timeout', 'maxDifferences', 'out', 'trustBody']
  warnOfUnknown(options, [...judging, 'command', 'cwd', 'env', 'signal', 'onStderr', 'onProgress'], 'verify')
  const [{ verifyManifest }, { comparisonJson }] = await Promise.all([
    import('./verify/verify.js'),
    import('../views/comparison-json.js'),
  ])
  const {
    manifest = 'hw-oracle.yml',
    timeout,
    maxDifferences = 20,
    onStderr = (text) => process.stderr.write(text),
  } = options
  const onNote = (note: string): void => process.emitWarning(note, 'HwOracleWarning')
  const comparison = await verifyManifest(manifest, {
    ...options,
    timeoutSeconds: timeout,
    wantedRows: maxDifferences,
    onStderr,
    onNote,
  })
  return comparisonJson(comparison, maxDifferences)
}
