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

test('a device that answers only zeros is shown its first wrong row, with exit code 1', async () => {
  const flags = ['census', '--out', 'mine', '--only', 'select']
  const { code, stdout } = await workspace().run(flags, { standIn: ['--no-execute'] })
  expect(code).toBe(1)
  expect(stdout).toMatch(/v_cndmask_b32: \d+ rows, in 2 of 2 cases\n.*row 4\n/)
  expect(stdout).toContain('in 00000000 00000001 00000001: GPU 00000000, emulator 00000001')
  expect(stdout).toMatch(/The GPU differs on \d+ of the \d+ words/)
})
