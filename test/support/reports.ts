import { createHash } from 'node:crypto'
import { writeWhole } from '../../src/common/files.js'
import { type Device, modelSetup, type Setup } from '../../src/model/device.js'
import type { ExpectationResult } from '../../src/model/expectations.js'
import type { Modes } from '../../src/model/modes.js'
import type { Failure } from '../../src/model/outcome.js'
import { outputRegisters } from '../../src/model/registers.js'
import { addMark, type Mark, MARK_NAMES, type Results, rowMask, usesMark } from '../../src/model/results.js'
import type { Table } from '../../src/model/table.js'
import type { Definition } from '../../src/report/definition.js'
import type { Report } from '../../src/report/report.js'
import type { CaseEntry, Run, RunIndex } from '../../src/report/run.js'
import { ReportEncoder } from '../../src/report/write-report.js'
import { createRunWriter } from '../../src/report/write-run.js'

// Builders of made-up reports and runs. Nothing here was measured, whatever its `kind` says.

export const GAME_MODES: Modes = {
  ieee: 0,
  denorm32: 0,
  denorm16: 3,
  dx10_clamp: 1,
  round32: 0,
  round16: 0,
  fp16_overflow: 0,
}

export function makeSetup({ kind = 'hardware', ...device }: Partial<Device> & { kind?: Setup['kind'] } = {}): Setup {
  if (kind === 'model') return modelSetup('model', device.name ?? 'model.py', device.target ?? 'gfx1030')
  return {
    runtime: kind === 'emulator' ? 'emulator' : 'hsa',
    kind,
    device: {
      name: { hardware: 'Test GPU', 'stand-in': 'Stand-in GPU', emulator: 'Emulator' }[kind],
      target: 'gfx1030',
      chipId: kind === 'emulator' ? null : 0x73bf,
      runtimeVersion: '1.1',
      driverVersion: kind === 'emulator' ? null : '6.1.0',
      targetOverride: null,
      ...device,
    },
    assembler: { name: 'comgr', version: '2.4' },
  }
}

/** Short rows are filled with zeros. */
export function makeTable(rows: number[][], leastWidth = 1): Table {
  const width = rows.reduce((most, row) => Math.max(most, row.length), leastWidth)
  const words = new Uint32Array(rows.length * width)
  rows.forEach((row, i) => words.set(row, i * width))
  return { count: rows.length, width, words }
}

export type ReportParts = Partial<
  Omit<Report, 'definition' | 'target'> & Definition & Record<Mark, ArrayLike<number>>
> & {
  /** Each row's input words and output words. */
  rows?: [number[], number[]][]
}

const ADD_F16: [number[], number[]][] = [
  [[0x3c00, 0x3c00], [0x4000]],
  [[0x7e01, 0x3c00], [0x7e01]],
]

/** By default, `add-f16` with two rows. `modes` need only name those that differ from `GAME_MODES`. */
export function makeReport(parts: ReportParts = {}): Report {
  const { name = 'add-f16', rows = ADD_F16, setup = makeSetup(), body = 'v_add_f16 v10, v4, v5\n' } = parts
  const outputs = parts.outputs ?? makeTable(rows.map(([, output]) => output))
  return {
    name,
    probe: parts.probe ?? name,
    description: parts.description,
    target: setup.device.target,
    setup,
    definition: {
      body,
      modes: { ...GAME_MODES, ...parts.modes },
      waveSize: parts.waveSize ?? 32,
      ldsBytes: parts.ldsBytes ?? 4096,
      memory: parts.memory ?? 'fine',
      extraBytes: parts.extraBytes ?? 0,
      extraSha256: parts.extraSha256 ?? createHash('sha256').digest('hex'),
      descriptors: parts.descriptors ?? [],
      sweep: parts.sweep ?? {},
      repeat: parts.repeat ?? 1,
      padding: parts.padding ?? 'zeros',
      hazards: parts.hazards ?? 'wait',
      capture: parts.capture ?? [],
    },
    family: parts.family,
    insertedWaits: parts.insertedWaits,
    rowNames: parts.rowNames,
    captured: parts.captured,
    exhausted: parts.exhausted,
    sameAs: parts.sameAs,
    encoding: parts.encoding ?? [createHash('sha256').update(body).digest().readUInt32LE()],
    inputColumns: parts.inputColumns,
    outputColumns: parts.outputColumns,
    outputRegisters: parts.outputRegisters ?? outputRegisters(outputs.width, parts.outputColumns),
    inputs:
      parts.inputs ??
      makeTable(
        rows.map(([input]) => input),
        4,
      ),
    ...markedResults(outputs, parts),
  }
}

export type CaseParts = ReportParts & {
  failure?: Failure
  skipped?: string
  expectations?: ExpectationResult
  warnings?: CaseEntry['warnings']
}

/** A run in memory. Its reports take the run's set-up. */
export function makeRun(cases: CaseParts[] = [{}], index: Partial<RunIndex> = {}): Run {
  const setup = index.setup ?? makeSetup()
  const reports = cases.map((parts) => makeReport({ ...parts, setup }))
  const entries = cases.map(({ failure, skipped, expectations, warnings = [] }, i): CaseEntry => {
    const location = { file: 'hw-oracle.yml', line: 3 + i }
    const entry = { name: reports[i].name!, probe: reports[i].probe!, location, warnings }
    if (failure) return { ...entry, status: 'failed', failure }
    return skipped ? { ...entry, status: 'skipped', reason: skipped } : { ...entry, status: 'measured', expectations }
  })
  const byName = new Map(reports.map((report) => [report.name, report]))
  return {
    index: { time: '2026-01-01T00:00:00.000Z', ...index, setup, cases: entries },
    report: async (name) => byName.get(name)!,
  }
}

export async function saveRun(folder: string, run: Run): Promise<Run> {
  const writer = await createRunWriter(folder)
  for (const { name, status } of run.index.cases) if (status === 'measured') writer.add(name, await run.report(name))
  return writer.finish(run.index)
}

export function writeReport(path: string, report: Report): Promise<void> {
  return writeWhole(path, new ReportEncoder().chunks(report))
}

/** Results whose marks are given as a bit for each word of each row. */
export function markedResults(outputs: Table, masks: Partial<Record<Mark, ArrayLike<number>>> = {}): Results {
  const results: Results = { outputs }
  for (const mark of MARK_NAMES) {
    outputs.words.forEach((_, at) => {
      const mask = masks[mark]?.[Math.floor(at / outputs.width)] ?? 0
      if (Math.floor(mask / 2 ** (at % outputs.width)) % 2) addMark(results, at, mark)
    })
  }
  return results
}

/** The reverse: undefined where no word has the mark. */
export function masksOf(results: Results, mark: Mark) {
  if (!usesMark(results, mark)) return undefined
  return Array.from({ length: results.outputs.count }, (_, row) => Number(rowMask(results, row, mark)))
}
