// Replays results measured on a GPU through the emulator, and counts the words that it gets right.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, Option } from '@commander-js/extra-typings'
import { z } from 'zod'
import { parseBody } from '../src/body/parse.js'
import { measureCases } from '../src/measure/measure-cases.js'
import { Session } from '../src/measure/session.js'
import { deviceRequest, ownerLimits } from '../src/measure/settings.js'
import type { DeviceRequest } from '../src/measure/worker/operations.js'
import { type Case, createCase } from '../src/model/case.js'
import { MODE_NAMES } from '../src/model/modes.js'
import type { Outcome } from '../src/model/outcome.js'
import { isExact } from '../src/model/results.js'
import { tableRows } from '../src/model/rows.js'

const words = z.array(z.coerce.number<string | number>().int().min(0).max(0xffffffff))
const measurementSchema = z.object({
  gpu: z.string(),
  family: z.string(),
  body: z.string(),
  wave_size: z.literal([32, 64]),
  modes: z.record(z.enum(MODE_NAMES), z.number()),
  outputs: z.number(),
  extra_hex: z
    .string()
    .regex(/^([\da-f]{2})*$/i, 'must be pairs of hex digits')
    .default(''),
  rows: z.array(z.object({ input: words.length(4), output: words })),
})
type Measurement = z.infer<typeof measurementSchema> & { file: string }

const VERDICTS = ['right', 'wrong', 'approximate, equal', 'approximate, unequal', 'not modelled'] as const
type Verdict = (typeof VERDICTS)[number]

function readMeasurement(file: string): Measurement {
  try {
    return { ...measurementSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file)))), file }
  } catch (error) {
    throw new Error(`${file}: ${error instanceof z.ZodError ? z.prettifyError(error) : String(error)}`, {
      cause: error,
    })
  }
}

function toCase({ file, body, modes, wave_size, outputs, extra_hex, rows }: Measurement): Case {
  return createCase({
    name: 'measured',
    body: parseBody(body, { file }),
    modes,
    waveSize: wave_size,
    rows: tableRows({ count: rows.length, width: 4, words: Uint32Array.from(rows.flatMap(({ input }) => input)) }),
    outputWords: outputs,
    extra: Uint8Array.from(Buffer.from(extra_hex, 'hex')),
    timeoutSeconds: 30,
  })
}

const hex = (word: number): string => word.toString(16).padStart(8, '0')

/** A verdict for each word. What went wrong goes to stderr. */
function judge({ file, rows }: Measurement, outcome: Outcome): Verdict[] {
  if (outcome.status !== 'measured') {
    console.error(`${file}: ${outcome.status === 'failed' ? outcome.failure.message : outcome.reason}`)
    const refused = outcome.status === 'failed' && outcome.failure.kind === 'unsupported'
    return rows.flatMap(({ output }) => output.map(() => (refused ? 'not modelled' : 'wrong')))
  }
  const { outputs } = outcome.results
  return rows.flatMap(({ input, output }, row) =>
    output.map((measured, column) => {
      const emulated = outputs.words[row * outputs.width + column]
      if (!isExact(outcome.results, row * outputs.width + column))
        return `approximate, ${emulated === measured ? 'equal' : 'unequal'}` as const
      if (emulated === measured) return 'right'
      console.error(
        `${file}: row ${row + 1} (${input.map(hex).join(' ')}), v${10 + column}: measured ${hex(measured)}, emulated ${hex(emulated)}`,
      )
      return 'wrong'
    }),
  )
}

async function replay(
  measurements: Measurement[],
  assembler?: DeviceRequest['assembler'],
): Promise<Map<string, Verdict[]>> {
  const families = new Map<string, Verdict[]>()
  for (const target of new Set(measurements.map(({ gpu }) => gpu))) {
    const byCase = new Map(measurements.filter(({ gpu }) => gpu === target).map((each) => [toCase(each), each]))
    const onOutcome = (measured: Case, outcome: Outcome): void => {
      const measurement = byCase.get(measured) as Measurement
      families.set(measurement.family, [...(families.get(measurement.family) ?? []), ...judge(measurement, outcome)])
    }
    const session = await Session.open(deviceRequest({ runtime: 'emulator', target, assembler }))
    await measureCases(session, [...byCase.keys()], { limits: ownerLimits(), onOutcome })
    await session.close()
  }
  return families
}

function printTable(families: Map<string, Verdict[]>): void {
  const rows = [...[...families].sort(), ['all', [...families.values()].flat()] as const]
  const line = (name: string, cells: readonly (string | number)[]): string =>
    name.padEnd(16) + cells.map((cell, column) => String(cell).padStart(VERDICTS[column].length + 3)).join('')
  console.log(line('family', VERDICTS))
  for (const [family, verdicts] of rows) {
    console.log(
      line(
        family,
        VERDICTS.map((verdict) => verdicts.filter((each) => each === verdict).length),
      ),
    )
  }
}

const command = new Command('conformance')
  .description('Count the measured words that the emulator gets right. Exits with 1 if any is wrong.')
  .argument('<folder>', 'JSON files of measured results: see docs/emulator.md')
  .option('--only <text>', 'just the files whose names hold this', '')
  .addOption(new Option('--assembler <name>').choices(['comgr', 'clang'] as const))
  .parse()

try {
  const [folder] = command.processedArgs
  const files = readdirSync(folder).filter((name) => name.endsWith('.json') && name.includes(command.opts().only))
  if (files.length === 0) throw new Error(`${folder} has no .json files`)
  const families = await replay(
    files.map((name) => readMeasurement(join(folder, name))),
    command.opts().assembler,
  )
  printTable(families)
  process.exitCode = [...families.values()].flat().includes('wrong') ? 1 : 0
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 2
}
