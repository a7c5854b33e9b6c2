import { expect, test } from 'vitest'
import { GFX10 as RDNA1_AND_2, GFX11 as RDNA3_AND_3_5, RDNA } from '../../src/emulator/architectures.js'
import type { InstructionGroup } from '../../src/emulator/instructions/table.js'
import type { ArchitectureName } from '../../src/model/architectures.js'
import { TARGETS } from '../../src/model/target.js'
import { type BodyOptions, runBody, sessionFor, TEST_RUNTIME } from '../support/run-body.js'

export interface Options extends BodyOptions {
  /** Where the body means what the test says: gfx10 and gfx11, unless stated. */
  on?: ArchitectureName[]
}

/** A body, with ` | ` between its lines; one row; and the first output words. */
export type Example = [body: string, input: number[], output: number[], options?: Options]

export const GFX10: Options = { on: RDNA1_AND_2 }
export const GFX11: Options = { on: RDNA3_AND_3_5 }
export const GFX12: Options = { on: ['rdna4'] }
export const SINCE_GFX11: Options = { on: [...RDNA3_AND_3_5, 'rdna4'] }
export const ANY_RDNA: Options = { on: RDNA }
export const RDNA1: Options = { on: ['rdna1'] }
export const RDNA2: Options = { on: ['rdna2'] }
export const NOT_RDNA1: Options = { on: ['rdna2', ...RDNA3_AND_3_5] }
export const WAIT = 's_waitcnt vmcnt(0) lgkmcnt(0)'

export const hex = (words: number[]) => words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(' ')

const TESTED = (await sessionFor()).target

const suitsTested = ({ on = [...RDNA1_AND_2, ...RDNA3_AND_3_5] }: Options) => on.includes(TESTED.architecture)

/** `test`, for a body with these options. A GPU of another architecture skips it; the emulator becomes that one. */
export const testOn = (options: Options) => test.skipIf(TEST_RUNTIME !== 'emulator' && !suitsTested(options))

function deviceFor(options: Options): BodyOptions {
  if (options.target) return { runtime: 'emulator' }
  if (suitsTested(options)) return {}
  if (TEST_RUNTIME !== 'emulator') throw new Error(`${TESTED.name} cannot run this test: declare it with testOn`)
  return { target: TARGETS.find(({ architecture }) => architecture === (options.on?.[0] ?? 'rdna2'))!.name }
}

/** The mnemonics that have run. Every kernel ends with the first. */
const reached = new Set(['s_endpgm'])

/** Runs a body on the device under test. One that names a `target` is a test of the emulator alone. */
export async function run(body: string, rows: number[][], options: Options = {}) {
  for (const [name] of body.matchAll(/\b[a-z]\w+/g)) reached.add(name.replace(/(_e32|_e64)?(_sdwa|_dpp)?$/, ''))
  return runBody(body.replaceAll(' | ', '\n'), rows, { ...options, ...deviceFor(options) })
}

export function examples(table: Example[], shared: Options = {}) {
  for (const [body, input, output, options] of table) {
    const modes = { ...shared.modes, ...options?.modes }
    testOn({ ...shared, ...options })(`${body} (${hex(input)}) ${JSON.stringify(modes)}`, async () => {
      const { words, approximate } = await run(body, [input], { ...shared, ...options, modes, outputs: output.length })
      expect(hex(words[0])).toBe(hex(output))
      expect(approximate?.[0] ?? 0, 'the mask of approximate words').toBe(0)
    })
  }
}

/** Runs a wave whose lanes have 100 + their index in v4, and checks each lane's v10. */
export function lanes(body: string, expected: (lane: number) => number, options: Options = {}) {
  const size = options.waveSize ?? 32
  testOn(options)(`${body} in wave${size}`, async () => {
    const rows = Array.from({ length: size }, (_, lane) => [100 + lane])
    const { words, approximate } = await run(body, rows, options)
    expect(words.flat()).toEqual(rows.map((_, lane) => expected(lane) >>> 0))
    expect(approximate).toBeUndefined()
  })
}

/** Ends a file of tests: it fails for each entry of these groups that no body in the file has named. */
export function reachesEvery(...groups: InstructionGroup[]) {
  test.skipIf(TEST_RUNTIME !== 'emulator').each(groups)('the tests reach every entry of $title', ({ instructions }) => {
    const isReached = (spellings: string) => spellings.split(' ').some((name) => reached.has(name))
    expect(Object.keys(instructions).filter((spellings) => !isReached(spellings))).toEqual([])
  })
}

export const f32 = (value: number) => new Uint32Array(Float32Array.of(value).buffer)[0]
export const f64 = (value: number) => [...new Uint32Array(Float64Array.of(value).buffer)]
