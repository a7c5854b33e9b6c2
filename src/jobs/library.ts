import { parseBody } from '../body/parse.js'
import { OracleError, type Problem } from '../common/errors.js'
import type { Setup } from '../model/device.js'
import { rowMask } from '../model/results.js'
import type { Table } from '../model/table.js'
import type { RunIndex } from '../report/run.js'
import type { DeviceOptions, RunOptions } from './options.js'
import { probeCase, type ProbeSettings, singleCase } from './probe-case.js'
import { keptSession } from './sessions.js'

export interface ProbeOptions extends ProbeSettings, DeviceOptions {
  /** The assembly under test. */
  body: string
  /** Four unsigned 32-bit words a row. */
  rows: readonly ArrayLike<number>[]
  /** Allows macros and directives. Only for bodies of your own. */
  trustBody?: boolean
  signal?: AbortSignal
}

export interface ProbeResult {
  /** Each row's output words. */
  outputs: number[][]
  /** Only a GPU gives true. */
  hardwareExecuted: boolean
  /** For each row, a bit for each word that the emulator only approximates. Absent when there is none. */
  approximate?: number[]
  /** What may mislead in the body, such as a load that is not waited for. */
  warnings: Problem[]
  /** Absent when there were no rows, and so nothing ran. */
  setup?: Setup
}

export interface RunManifestOptions extends Omit<RunOptions, 'commit' | 'onStart' | 'onNote' | 'onReport'> {
  /** `hw-oracle.yml` by default. */
  manifest?: string
  /** Allows macros and directives. Only for bodies of your own. */
  trustBody?: boolean
}

export interface RunResult extends RunIndex {
  /** Only a GPU gives true. */
  hardwareExecuted: boolean
}

const lend = keptSession()

function tableOf(rows: ProbeOptions['rows']): Table {
  const words = new Uint32Array(rows.length * 4)
  rows.forEach((row, index) => {
    if (row.length !== 4 || Array.from(row).some((word) => typeof word !== 'number' || word >>> 0 !== word)) {
      throw new OracleError(`row ${index + 1} must be four whole numbers from 0 to 0xffffffff`)
    }
    words.set(row, index * 4)
  })
  return { count: rows.length, width: 4, words }
}

/** Runs one body over some rows. Throws an `OracleError` where there is no answer. */
export async function probe(options: ProbeOptions): Promise<ProbeResult> {
  const body = parseBody(options.body, { file: 'body' }, { trusted: options.trustBody })
  const testCase = singleCase(body, tableOf(options.rows), options)
  if (testCase.rows.count === 0) return { outputs: [], hardwareExecuted: false, warnings: [] }
  const { setup, outcome } = await probeCase(testCase, options, lend)
  if (outcome.status !== 'measured')
    throw new OracleError(outcome.status === 'failed' ? outcome.failure : outcome.reason, 'no-result')
  const { results } = outcome
  const { count, width, words } = results.outputs
  return {
    outputs: Array.from({ length: count }, (_, row) => [...words.subarray(row * width, (row + 1) * width)]),
    hardwareExecuted: setup.kind === 'hardware',
    approximate:
      results.marks && Array.from({ length: count }, (_, row) => Number(rowMask(results, row, 'approximate'))),
    warnings: outcome.warnings,
    setup,
  }
}

/** Measures a manifest into the folder `out`. A case that fails is listed as failed, not thrown. */
export async function run({ manifest = 'hw-oracle.yml', ...options }: RunManifestOptions): Promise<RunResult> {
  const { runManifest } = await import('./run-cases.js')
  const { index } = await runManifest(manifest, options, lend)
  return { ...index, hardwareExecuted: index.setup.kind === 'hardware' }
}
