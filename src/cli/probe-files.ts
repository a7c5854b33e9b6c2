import { parseBody } from '../body/parse.js'
import { decodeText } from '../common/decode-text.js'
import { formatProblem, OracleError } from '../common/errors.js'
import { readFileWithin } from '../common/files.js'
import type { DeviceOptions } from '../jobs/options.js'
import { probeCase, type ProbeOutcome, singleCase } from '../jobs/probe-case.js'
import { ownSession } from '../jobs/sessions.js'
import { partition } from '../kernel/layout.js'
import { parseRowsFile } from '../manifest/rows/rows-file.js'
import { withWorker } from '../measure/worker-process.js'
import type { Case } from '../model/case.js'
import type { Setup } from '../model/device.js'
import { LIMITS } from '../model/limits.js'
import { MODE_NAMES, type Modes } from '../model/modes.js'
import type { MeasuredOutcome } from '../model/outcome.js'
import { usesMark } from '../model/results.js'
import type { Table } from '../model/table.js'
import { createReport } from '../report/report.js'
import { reportChunks } from '../report/write-report.js'
import { untilInterrupted } from './long-job.js'
import { EXIT, print, printChunks, tell, warn } from './output.js'

type Numbers =
  'ieee' | 'dx10Clamp' | 'denorm32' | 'denorm16' | 'round32' | 'round16' | 'fp16Overflow' | 'lds' | 'outs' | 'timeout'
type Switches = 'wave64' | 'coarse' | 'json' | 'validateOnly' | 'trustBody'
type Flags = DeviceOptions & Partial<Record<Numbers, number> & Record<Switches, boolean> & { extra: string }>

const ROWS_PER_CHUNK = 8192

function requiredModes({ ieee, denorm32, denorm16, dx10Clamp, round32, round16, fp16Overflow }: Flags): Modes {
  const modes = { ieee, denorm32, denorm16, dx10_clamp: dx10Clamp, round32, round16, fp16_overflow: fp16Overflow }
  const missing = MODE_NAMES.filter((name) => modes[name] === undefined).map((name) => `--${name.replace('_', '-')}`)
  if (missing.length > 0)
    throw new OracleError(`All seven float modes are required, and these are missing: ${missing.join(', ')}`)
  return modes as Modes
}

function readCase(bodyFile: string, rowsFile: string, flags: Flags): Case {
  const modes = requiredModes(flags)
  const body = parseBody(
    decodeText(readFileWithin(bodyFile, LIMITS.bodyBytes), bodyFile),
    { file: bodyFile },
    { trusted: flags.trustBody },
  )
  return singleCase(body, parseRowsFile(readFileWithin(rowsFile, LIMITS.rowsFileBytes), rowsFile), {
    modes,
    wave: flags.wave64 ? 64 : 32,
    lds: flags.lds,
    memory: flags.coarse ? 'coarse' : 'fine',
    extra: flags.extra === undefined ? undefined : readFileWithin(flags.extra, LIMITS.extraBytes),
    outputs: flags.outs,
    timeout: flags.timeout,
  })
}

function printValidation({ rows, waveSize, modes, ldsBytes, memory, extra }: Case, json = false): void {
  const rowCount = rows.count
  const { paddedRows, workgroups } = partition(rowCount, waveSize)
  if (!json)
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

function tellCaveats({ kind, device }: Setup, { warnings, results }: MeasuredOutcome): void {
  warnings.forEach(warn)
  if (kind !== 'hardware')
    tell(
      `Not hardware: these words are from the ${kind === 'emulator' ? 'emulator' : 'stand-in GPU'} (${device.target}).`,
    )
  if (usesMark(results, 'approximate')) tell('Some of them are only approximate. --json marks which.')
  if (device.targetOverride) tell(`The target is overridden: ${device.targetOverride}.`)
}

async function printOutcome(testCase: Case, { setup, outcome }: ProbeOutcome, json = false): Promise<void> {
  if (outcome.status === 'skipped') throw new OracleError(`Nothing was measured: ${outcome.reason}`)
  if (outcome.status === 'failed') {
    tell(formatProblem(outcome.failure))
    process.exitCode = outcome.failure.kind === 'assembly' ? EXIT.broken : EXIT.differences
    return
  }
  tellCaveats(setup, outcome)
  await printChunks(json ? reportChunks(createReport(testCase, outcome, setup)) : hexLines(outcome.results.outputs))
}

export async function probeFiles(bodyFile: string, rowsFile: string, flags: Flags): Promise<void> {
  if (flags.validateOnly) return printValidation(readCase(bodyFile, rowsFile, flags), flags.json)
  await withWorker(async (worker) => {
    const testCase = readCase(bodyFile, rowsFile, flags)
    // A report names its device even when it has no rows.
    if (testCase.rows.count === 0 && !flags.json) return warn({ file: rowsFile, message: 'there are no rows' })
    const result = await untilInterrupted((signal) =>
      probeCase(testCase, { ...flags, signal, onNote: tell }, ownSession(worker)),
    )
    await printOutcome(testCase, result, flags.json)
  })
}
