import { OracleError } from '../common/errors.js'
import { formatBytes, formatCount } from '../common/wording.js'
import { measureCases } from '../measure/measure-cases.js'
import { deviceRequest, ownerLimits } from '../measure/settings.js'
import type { Body } from '../model/body.js'
import { type Case, createCase } from '../model/case.js'
import { MAX_OUTPUT_WORDS, USUAL_OUTPUT_WORDS } from '../model/columns.js'
import type { Setup } from '../model/device.js'
import { LIMITS } from '../model/limits.js'
import { MODE_MAXIMUM, MODE_NAMES, type Modes } from '../model/modes.js'
import type { Outcome } from '../model/outcome.js'
import { tableRows } from '../model/rows.js'
import type { MemoryKind, WaveSize } from '../model/settings.js'
import type { Table } from '../model/table.js'
import type { DeviceOptions } from './options.js'
import type { SessionLender } from './sessions.js'

/** How a single body runs. The modes have no default: a table pinned under an unintended mode is wrong. */
export interface ProbeSettings {
  modes: Modes
  /** 32 by default. */
  wave?: WaveSize
  /** In bytes; 4096 by default. */
  lds?: number
  /** `fine` by default. */
  memory?: MemoryKind
  /** Bytes that follow the rows in the input. */
  extra?: Uint8Array
  /** How many registers from v10 are results; all 16 by default. */
  outputs?: number
  /** For each dispatch, in seconds; 10 by default. */
  timeout?: number
}

const NAME = 'probe'

function checkSettings(
  { modes, wave, lds, memory, extra, outputs, timeout }: Required<ProbeSettings>,
  rows: Table,
): void {
  const between = (name: string, value: number, least: number, most: number): string | false =>
    !(Number.isInteger(value) && value >= least && value <= most) &&
    `${name} must be a whole number from ${least} to ${most}`
  const mistakes = [
    ...MODE_NAMES.map((name) => between(`the mode ${name}`, modes?.[name], 0, MODE_MAXIMUM[name])),
    between('lds', lds, 0, LIMITS.ldsBytes),
    between('outputs', outputs, 1, MAX_OUTPUT_WORDS),
    ![32, 64].includes(wave) && 'wave must be 32 or 64',
    !['fine', 'coarse'].includes(memory) && 'memory must be fine or coarse',
    !(timeout > 0 && timeout <= LIMITS.timeoutSeconds) &&
      `timeout must be above 0 and at most ${LIMITS.timeoutSeconds}`,
    !(extra instanceof Uint8Array) && 'extra must be a Uint8Array',
    extra.length > LIMITS.extraBytes && `the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`,
    rows.count > LIMITS.rowsPerCase && `the rows are over the limit of ${formatCount(LIMITS.rowsPerCase)}`,
  ].filter((mistake) => mistake !== false)
  if (mistakes.length > 0) throw new OracleError(mistakes.map((message) => ({ message })))
}

/** The case for a body that is in no manifest. */
export function singleCase(body: Body, rows: Table, settings: ProbeSettings): Case {
  const {
    modes,
    wave = 32,
    lds = 4096,
    memory = 'fine',
    extra = new Uint8Array(),
    outputs = USUAL_OUTPUT_WORDS,
    timeout = 10,
  } = settings
  checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows)
  return createCase({
    name: NAME,
    body,
    modes: Object.fromEntries(MODE_NAMES.map((name) => [name, modes[name]])) as Modes,
    waveSize: wave,
    ldsBytes: lds,
    memory,
    // A copy, since the worker is not sent again an array that it has seen, and the caller may change this one.
    extra: new Uint8Array(extra),
    rows: tableRows(rows),
    outputWords: outputs,
    timeoutSeconds: timeout,
  })
}

export interface ProbeOutcome {
  setup: Setup
  outcome: Outcome
}

export function probeCase(
  testCase: Case,
  options: DeviceOptions & { signal?: AbortSignal; onNote?: (note: string) => void },
  lend: SessionLender,
): Promise<ProbeOutcome> {
  const [request, limits] = [deviceRequest(options), ownerLimits()]
  const { signal, onNote } = options
  return lend(request, async (session) => {
    const outcomes: Outcome[] = []
    for (const note of session.opened.notes) onNote?.(note)
    await measureCases(session, [testCase], {
      limits,
      signal,
      onNote,
      onOutcome: (_, outcome) => void outcomes.push(outcome),
    })
    return { setup: session.opened.setup, outcome: outcomes[0] }
  })
}
