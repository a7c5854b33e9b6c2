import { packageFile } from '../common/package.js'
import { readManifest } from '../manifest/manifest.js'
import { measureCases } from '../measure/measure-cases.js'
import { deviceRequest, ownerLimits } from '../measure/settings.js'
import type { Case } from '../model/case.js'
import type { Setup } from '../model/device.js'
import type { Outcome } from '../model/outcome.js'
import { wordsOf } from '../model/columns.js'
import { isExact, type Results } from '../model/results.js'
import type { Table } from '../model/table.js'
import type { RunIndex } from '../report/run.js'
import type { RunOptions } from './options.js'
import { runCases } from './run-cases.js'
import { ownSession } from './sessions.js'

export const CENSUS_MANIFEST = 'templates/census.yml'

/** One instruction on which the GPU and the emulator differ. This is also its JSON. */
export interface Disagreement {
  instruction: string
  /** The cases that differ, of all that ask this instruction. */
  cases: string[]
  cases_compared: number
  differing_rows: number
  /** The first differing row of the first of `cases`. Rows count from 1. */
  example: { row: number; input: number[]; gpu: number[]; emulator: number[] }
}

/** Also the JSON of `census`. */
export interface Census {
  schema_version: 1
  device: string
  target: string
  kind: Setup['kind']
  /** Why it ended early, if it did. */
  stopped: string | null
  instructions: number
  cases: { measured: number; skipped: number; failed: number }
  failures: { name: string; message: string }[]
  /** Null where the emulator was the device, or the run ended early. */
  comparison: {
    exact_words: number
    differing_words: number
    /** The emulator only approximates these, so they are not compared. */
    approximate_words: number
    /** The instructions that the emulator declines in some case. */
    not_modelled: string[]
    disagreements: Disagreement[]
  } | null
}

/** The statement that a case asks about: the one that its params fill in. */
export function instructionOf({ body, family }: Case): string {
  const line = family?.template.split('\n').findIndex((text) => /\$\{(op|to)\}/.test(text)) ?? 0
  return body.text.split('\n')[line]
}

function mnemonicOf(testCase: Case): string {
  const mnemonics = instructionOf(testCase).match(/\b[sv]_\w+/g) ?? []
  return mnemonics.find((mnemonic) => mnemonic !== 'v_dual_mov_b32') ?? testCase.name
}

function rowOf({ width, words }: Table, row: number, count = width): number[] {
  return [...words.subarray(row * width, row * width + count)]
}

/** Tallies the emulator's outcomes against what the GPU gave. */
export class Comparer {
  private readonly counts = { exact_words: 0, differing_words: 0, approximate_words: 0 }
  private readonly declined = new Set<string>()
  private readonly compared = new Map<string, number>()
  private readonly found = new Map<string, Disagreement>()

  add(testCase: Case, gpu: Results, outcome: Outcome): void {
    const instruction = mnemonicOf(testCase)
    if (outcome.status !== 'measured') return void this.declined.add(instruction)
    this.compared.set(instruction, (this.compared.get(instruction) ?? 0) + 1)
    const { width, words } = outcome.results.outputs
    const rows = new Set<number>()
    for (const [at, word] of words.entries()) {
      const exact = isExact(outcome.results, at)
      this.counts[exact ? 'exact_words' : 'approximate_words']++
      if (!exact || word === gpu.outputs.words[at]) continue
      this.counts.differing_words++
      rows.add(Math.floor(at / width))
    }
    const [row] = rows
    if (rows.size === 0) return

    const example = {
      row: row + 1,
      input: rowOf(outcome.inputs, row, wordsOf(testCase.inputColumns)),
      gpu: rowOf(gpu.outputs, row),
      emulator: rowOf(outcome.results.outputs, row),
    }
    const entry = this.found.get(instruction) ?? {
      instruction,
      cases: [],
      cases_compared: 0,
      differing_rows: 0,
      example,
    }
    entry.cases.push(testCase.name)
    entry.differing_rows += rows.size
    this.found.set(instruction, entry)
  }

  result(): Census['comparison'] {
    const disagreements = [...this.found.values()].map((entry) => ({
      ...entry,
      cases_compared: this.compared.get(entry.instruction) ?? 0,
    }))
    return { ...this.counts, not_modelled: [...this.declined], disagreements }
  }
}

function summarise({ setup, stopped, cases }: RunIndex, measured: Case[]): Omit<Census, 'comparison'> {
  const failures = cases.flatMap((entry) =>
    entry.status === 'failed' ? { name: entry.name, message: entry.failure.message } : [],
  )
  return {
    schema_version: 1,
    device: setup.device.name,
    target: setup.device.target,
    kind: setup.kind,
    stopped: stopped ?? null,
    instructions: new Set(measured.map(mnemonicOf)).size,
    cases: {
      measured: measured.length,
      skipped: cases.length - measured.length - failures.length,
      failed: failures.length,
    },
    failures,
  }
}

/** Measures the shipped manifest into a run's folder, and then asks the emulator the same. */
export async function takeCensus(options: RunOptions): Promise<Census> {
  const cases = await readManifest(packageFile(CENSUS_MANIFEST))
  const answers = new Map<string | undefined, Results>()
  // The emulator's half counts as much towards the progress as the GPU's.
  const shares = deviceRequest(options).runtime === 'emulator' ? 1 : 2
  const { index } = await runCases(cases, {
    ...options,
    onReport: ({ name, outputs }) => answers.set(name, { outputs }),
    onProgress: (done, total) => options.onProgress?.(Math.floor(done / shares), total),
  })
  const measured = cases.filter(({ name }) => answers.has(name))
  const census = summarise(index, measured)
  if (shares === 1 || census.stopped) return { ...census, comparison: null }

  const comparer = new Comparer()
  let done = 0
  const onOutcome = (testCase: Case, outcome: Outcome): void => {
    comparer.add(testCase, answers.get(testCase.name) as Results, outcome)
    options.onProgress?.(Math.floor((index.cases.length * (1 + ++done / measured.length)) / 2), index.cases.length)
  }
  const request = deviceRequest({ runtime: 'emulator', target: census.target, assembler: options.assembler })
  const stopped = await ownSession()(request, (session) =>
    measureCases(session, measured, { limits: ownerLimits(), signal: options.signal, onOutcome }),
  )
  return { ...census, stopped: stopped ?? null, comparison: stopped ? null : comparer.result() }
}
