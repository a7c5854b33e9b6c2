import { expect, test } from 'vitest'
import { workspace } from '../support/command-line.js'

const ONLY = ['--only', 'select', '--only', 'vector-2xf64-to-f64', '--only', 'scalar-transcendental-f32']

test('the folder is a run, and the summary does not pass the stand-in off as a GPU', async () => {
  const { run, json } = workspace()
  const { code, stdout } = await run(['census', '--out', 'mine', ...ONLY], { standIn: [] })
  expect(code).toBe(0)
  expect(stdout).toMatch(/^Stand-in GPU \(gfx1030\): 3 instructions in 18 cases; 40 more are not for this target/)
  expect(stdout).toMatch(/agrees on all [\d,]{5} words[^]*This is not hardware/)
  expect(json('mine/run.json')).toMatchObject({ hardware_executed: false, assembly_target: 'gfx1030' })
})
