import { parseBody } from '../body/parse.js'
import { decodeText } from '../common/decode-text.js'
import { formatProblem, OracleError } from '../common/errors.js'
import { readFileWithin } from '../common/files.js'
import type { MeasuringOptions } from '../jobs/options.js'
import { probeCases } from '../jobs/probe-case.js'
import type { SessionLender } from '../jobs/sessions.js'
import { casesFromOptions } from '../manifest/manifest.js'
import { parseRowsFile } from '../manifest/rows/rows-file.js'
import type { Case } from '../model/case.js'
import { USUAL_OUTPUT_WORDS } from '../model/columns.js'
import type { Setup } from '../model/device.js'
import { LIMITS } from '../model/limits.js'
import { MODE_NAMES, type Modes } from '../model/modes.js'
import type { MeasuredOutcome } from '../model/outcome.js'
import { usesMark } from '../model/results.js'
import { tableRows } from '../model/rows.js'
import type { Table } from '../model/table.js'
import { partition } from '../model/workgroups.js'
import { createReport } from '../report/report.js'
import { reportChunks } from '../report/write-report.js'
import { EXIT, print, tell, warn } from './output.js'

type Numbers = 'ieee' | 'dx10Clamp' | 'denorm32' | 'denorm16' | 'round32' | 'round16' | 'fp16Overflow' | 'lds' | 'outs'
type Switches = 'wave64' | 'coarse' | 'json' | 'trustBody'
type Texts = 'extra' | 'timeout' | 'hazards'
type Flags = MeasuringOptions & Partial<Record<Numbers, number> & Record<Switches, boolean> & Record<Texts, string>>

const ROWS_PER_CHUNK = 8192

function requiredModes({ ieee, denorm32, denorm16, dx10Clamp, round32, round16, fp16Overflow }: Flags): Modes {
  const modes = { ieee, denorm32, denorm16, dx10_clamp: dx10Clamp, round32, round16, fp16_overflow: fp16Overflow }
  const missing = MODE_NAMES.filter((name) => modes[name] === undefined).map((name) => `--${name.replace('_', '-')}`)
  if (missing.length > 0)
    throw new OracleError(`All seven float modes are required, and these are missing: ${missing.join(', ')}`)
  return modes as Modes
}

async function readCase(bodyFile: string, rowsFile: string, flags: Flags): Promise<Case> {
  const modes = requiredModes(flags)
  const body = parseBody(
    decodeText(readFileWithin(bodyFile, LIMITS.bodyBytes), bodyFile),
    { file: bodyFile },
    { trusted: flags.trustBody },
  )
  const { warnings, count, width, words } = parseRowsFile(readFileWithin(rowsFile, LIMITS.rowsFileBytes), rowsFile)
  const extra = flags.extra === undefined ? undefined : readFileWithin(flags.extra, LIMITS.extraBytes)
  const { wave64, coarse, lds, timeout, hazards, outs = USUAL_OUTPUT_WORDS } = flags
  // The memory is always stated: the Python tool's is fine unless --coarse is given.
  const options = {
    modes,
    wave: wave64 ? 64 : 32,
    memory: coarse ? 'coarse' : 'fine',
    lds,
    timeout,
    hazards,
    outputs: outs,
  }
  const [testCase] = await casesFromOptions(options, { body, rows: tableRows({ count, width, words }), extra })
  for (const warning of [...warnings, ...(testCase.warnings ?? [])]) warn(warning)
  return testCase
}

export async function validateFiles(bodyFile: string, rowsFile: string, flags: Flags): Promise<void> {
  const {
    rows: { count: rowCount },
    waveSize,
    modes,
    ldsBytes,
    memory,
    extra,
  } = await readCase(bodyFile, rowsFile, flags)
  const { paddedRows, workgroups } = partition(rowCount, waveSize)
  if (!flags.json)
    return print(
      `Valid, and not executed: rows ${rowCount}, padded rows ${paddedRows}, dispatches ${workgroups}, wave${waveSize}`,
    )
  const summary = {
    validation_only: true,
    rows: rowCount,
    padded_rows: paddedRows,
    dispatches: workgroups,
    wave_size: waveSize,
    floating_point_modes: modes,
    lds_bytes: ldsBytes,
    memory,
    extra_bytes: extra.length,
  }
  print(JSON.stringify(summary, null, 2))
}

function* hexLines({ words, width }: Table): Iterable<Uint8Array> {
  for (let first = 0; first < words.length; first += ROWS_PER_CHUNK * width) {
    const part = words.slice(first, first + ROWS_PER_CHUNK * width)
    const digits = Buffer.from(Buffer.from(part.buffer).swap32().toString('hex'))
    const text = Buffer.alloc(part.length * 9, ' ')
    for (let at = 0; at < digits.length; at++) text[at + (at >> 3)] = digits[at]
    for (let end = width * 9; end <= text.length; end += width * 9) text[end - 1] = 0x0a
    yield text
  }
}

function tellCaveats(
  { kind, device }: Setup,
  { warnings, results, insertedWaits = [] }: MeasuredOutcome,
  file: string,
): void {
  warnings.forEach(warn)
  for (const { line, text } of insertedWaits)
    tell(formatProblem({ file, line, message: `inserted before this line: ${text}` }))
  if (insertedWaits.length > 0) tell(`${device.target} needs such waits. --hazards keep runs the body without them.`)
  if (kind !== 'hardware')
    tell(
      `Not hardware: these words are from the ${kind === 'emulator' ? 'emulator' : 'stand-in GPU'} (${device.target}).`,
    )
  if (usesMark(results, 'approximate')) tell('Some of them are only approximate. --json marks which.')
  if (device.targetOverride) tell(`The target is overridden: ${device.targetOverride}.`)
}

/** Gives what is to be printed, so that Ctrl-C is not held back while a slow reader gets it. */
export async function probeFiles(
  bodyFile: string,
  rowsFile: string,
  flags: Flags,
  lend: SessionLender,
): Promise<Iterable<Uint8Array>> {
  const testCase = await readCase(bodyFile, rowsFile, flags)
  // A report names its device even when it has no rows.
  if (testCase.rows.count === 0 && !flags.json) {
    warn({ file: rowsFile, message: 'there are no rows' })
    return []
  }
  const {
    setup,
    outcomes: [outcome],
  } = await probeCases([testCase], { ...flags, onNote: tell }, lend)
  if (outcome.status === 'skipped') throw new OracleError(`Nothing was measured: ${outcome.reason}`, 'no-result')
  if (outcome.status === 'failed') {
    tell(formatProblem(outcome.failure))
    process.exitCode = outcome.failure.kind === 'assembly' ? EXIT.broken : EXIT.differences
    return []
  }
  tellCaveats(setup, outcome, bodyFile)
  return flags.json ? reportChunks(createReport(testCase, outcome, setup)) : hexLines(outcome.results.outputs)
}
