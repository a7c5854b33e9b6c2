import { parseBody } from '../../src/body/parse.js'
import { formatProblem } from '../../src/common/errors.js'
import { measureCases } from '../../src/measure/measure-cases.js'
import { Session } from '../../src/measure/session.js'
import { deviceRequest, ownerLimits } from '../../src/measure/settings.js'
import type { DeviceRequest } from '../../src/measure/worker/operations.js'
import { type Case, createCase } from '../../src/model/case.js'
import type { Column } from '../../src/model/columns.js'
import type { RuntimeName } from '../../src/model/device.js'
import type { Modes } from '../../src/model/modes.js'
import type { Outcome } from '../../src/model/outcome.js'
import { tableRows } from '../../src/model/rows.js'
import { masksOf } from './reports.js'

/** The one switch that moves the suite from the emulator to a GPU, or to the stand-in for one. */
export const TEST_RUNTIME = (process.env.HW_ORACLE_TEST_RUNTIME || 'emulator') as RuntimeName

export const DEFAULT_MODES: Modes = {
  ieee: 0,
  denorm32: 0,
  denorm16: 3,
  dx10_clamp: 1,
  round32: 0,
  round16: 0,
  fp16_overflow: 0,
}

export interface BodyOptions extends Partial<Omit<Case, 'modes' | 'body' | 'rows'>>, Partial<DeviceRequest> {
  modes?: Partial<Modes>
  outputs?: number
  trusted?: boolean
}

/** From such as `f32` and `u32 in s8`. */
export function columns(texts: string[]) {
  return texts.map((text, at) => {
    const [type, register] = text.split(' in ')
    return { name: `c${at}`, type, register } as Column
  })
}

/** Short rows are filled with zeros. */
export function makeCase(body: string, rows: number[][], options: BodyOptions = {}): Case {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 4)
  const words = new Uint32Array(rows.length * width)
  rows.forEach((row, index) => words.set(row, index * width))
  return createCase({
    name: 'test',
    location: { file: 'hw-oracle.yml', line: 1 },
    inputColumns: width > 4 ? Array.from({ length: width }, (_, at) => ({ name: `in${at}`, type: 'b32' })) : undefined,
    outputWords: options.outputs ?? 1,
    timeoutSeconds: 30,
    ...options,
    body: parseBody(body, { file: 'body.s' }, { trusted: options.trusted }),
    modes: { ...DEFAULT_MODES, ...options.modes },
    rows: tableRows({ count: rows.length, width, words }),
  })
}

const sessions = new Map<string, Promise<Session>>()
let queue: Promise<unknown> = Promise.resolve()

export function sessionFor({
  runtime = TEST_RUNTIME,
  assembler,
  target,
}: Partial<DeviceRequest> = {}): Promise<Session> {
  const request = deviceRequest({ runtime, assembler, target })
  const key = JSON.stringify(request)
  if (!sessions.has(key)) sessions.set(key, Session.open(request))
  return sessions.get(key)!
}

export function measureAll(cases: Case[], device: Partial<DeviceRequest> = {}): Promise<Outcome[]> {
  const measure = async () => {
    const outcomes: Outcome[] = []
    const onOutcome = (_: Case, outcome: Outcome) => void outcomes.push(outcome)
    await measureCases(await sessionFor(device), cases, { limits: ownerLimits(), onOutcome })
    return outcomes
  }
  return (queue = queue.then(measure, measure))
}

/** Each row's output words. A failed case throws an error that starts `KIND: body.s:LINE:`. */
export async function runBody(body: string, rows: number[][], options: BodyOptions = {}) {
  const [outcome] = await measureAll([makeCase(body, rows, options)], options)
  if (outcome.status === 'skipped') throw new Error(`skipped: ${outcome.reason}`)
  if (outcome.status === 'failed') throw new Error(`${outcome.failure.kind}: ${formatProblem(outcome.failure)}`)
  const { results } = outcome
  const { width, words } = results.outputs
  const marks = { approximate: masksOf(results, 'approximate'), unstable: masksOf(results, 'unstable') }
  return {
    ...outcome,
    ...results,
    ...marks,
    words: rows.map((_, row) => [...words.subarray(row * width, (row + 1) * width)]),
  }
}
