import { expect, test } from 'vitest'
import { type BodyOptions, runBody, sessionFor } from '../support/run-body.js'

export interface Options extends BodyOptions {
  /** For a body that only this generation runs. The emulator stands in where the GPU under test is of another. */
  generation?: 10 | 11
}

/** A body, with ` | ` between its lines; one row; and the first output words. */
export type Example = [body: string, input: number[], output: number[], options?: Options]

export const GFX10: Options = { generation: 10 }
export const GFX11: Options = { generation: 11 }
export const WAIT = 's_waitcnt vmcnt(0) lgkmcnt(0)'

export const hex = (words: number[]) => words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(' ')

const NOT_ON_RDNA1 = /v_fma_legacy|v_dot|_csub/

async function deviceFor(body: string, { generation, target }: Options): Promise<BodyOptions> {
  if (target) return { runtime: 'emulator' }
  const tested = (await sessionFor()).target
  if (generation !== 11 && tested.name.startsWith('gfx101') && NOT_ON_RDNA1.test(body))
    return { runtime: 'emulator', target: 'gfx1030' }
  const isMet = !generation || tested.generation === generation
  return isMet ? {} : { runtime: 'emulator', target: generation === 10 ? 'gfx1030' : 'gfx1100' }
}

export async function run(body: string, rows: number[][], options: Options = {}) {
  return runBody(body.replaceAll(' | ', '\n'), rows, { ...options, ...(await deviceFor(body, options)) })
}

export function examples(table: Example[], shared: Options = {}) {
  for (const [body, input, output, options] of table) {
    const modes = { ...shared.modes, ...options?.modes }
    test(`${body} (${hex(input)}) ${JSON.stringify(modes)}`, async () => {
      const { words } = await run(body, [input], { ...shared, ...options, modes, outputs: output.length })
      expect(hex(words[0])).toBe(hex(output))
    })
  }
}

/** Runs a wave whose lanes have 100 + their index in v4, and checks each lane's v10. */
export function lanes(body: string, expected: (lane: number) => number, options: Options = {}) {
  const size = options.waveSize ?? 32
  test(`${body} in wave${size}`, async () => {
    const rows = Array.from({ length: size }, (_, lane) => [100 + lane])
    const { words } = await run(body, rows, options)
    expect(words.flat()).toEqual(rows.map((_, lane) => expected(lane) >>> 0))
  })
}

export const f32 = (value: number) => new Uint32Array(Float32Array.of(value).buffer)[0]
export const f64 = (value: number) => [...new Uint32Array(Float64Array.of(value).buffer)]
