import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import * as library from '../../src/index.js'
import { DEFAULT_MODES } from '../support/run-body.js'

const SUM = { body: 'v_add_nc_u32 v10, v4, v5', rows: [[3, 4, 0, 0]], modes: DEFAULT_MODES, outputs: 1 }

function workers() {
  const children = readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8').split(' ').filter(Boolean)
  return children.filter((child) => readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('worker/main'))
}

afterEach(() => vi.unstubAllEnvs())

test('the exports are few, since each is a promise', () => {
  expect(Object.keys(library).sort()).toEqual([
    'OracleError',
    'compare',
    'device',
    'probe',
    'probeAll',
    'run',
    'verify',
  ])
})

test('calls share one worker, also when they overlap or fail', async () => {
  const emulated = { ...SUM, runtime: 'emulator' } as const
  await library.probe(emulated)
  const before = workers()
  await expect(library.probe({ ...emulated, body: 's_nop 0\nv_nonsense' })).rejects.toThrow(
    'body:2: invalid instruction',
  )
  const results = await Promise.all([1, 2, 3].map((word) => library.probe({ ...emulated, rows: [[word, 10, 0, 0]] })))
  expect(results.map(({ outputs }) => outputs)).toEqual([[[11]], [[12]], [[13]]])
  expect(before).toHaveLength(1)
  expect(workers()).toEqual(before)
})

test('the variables are read on each call, and empty means unset', async () => {
  const target = async () => (await library.probe(SUM)).setup!.device.target
  vi.stubEnv('HW_ORACLE_RUNTIME', 'emulator')
  vi.stubEnv('HW_ORACLE_TARGET', 'gfx1010')
  expect(await target()).toBe('gfx1010')
  vi.stubEnv('HW_ORACLE_TARGET', '')
  expect(await target()).toBe('gfx1030')
  vi.stubEnv('HW_ORACLE_RUNTIME', '')
  vi.stubEnv('HW_ORACLE_HSA', '/missing/hsa.so')
  await expect(target()).rejects.toThrow('The hsa runtime found no AMD GPU')
})

test('extra bytes that are changed between calls are sent again', async () => {
  const extra = Uint8Array.of(1, 0, 0, 0)
  const body = 'v_mov_b32 v8, extra_offset\nglobal_load_dword v10, v8, s[4:5]'
  const read = async () => (await library.probe({ ...SUM, body, extra, runtime: 'emulator' })).outputs
  expect(await read()).toEqual([[1]])
  extra[0] = 2
  expect(await read()).toEqual([[2]])
})

test('no rows give no results', async () => {
  expect(await library.probe({ ...SUM, rows: [] })).toEqual({ outputs: [], hardwareExecuted: false, warnings: [] })
})

test('approximate words are marked', async () => {
  const body = 'v_mov_b32 v10, v4\nv_sin_f32 v11, v4'
  const { approximate } = await library.probe({
    ...SUM,
    body,
    rows: [[0x3dcccccd, 0, 0, 0]],
    outputs: 2,
    runtime: 'emulator',
  })
  expect(approximate).toEqual([0b10])
})

test.each([
  [{ rows: [[1, 2, 3]] }, /row 1 must be four/],
  [{ rows: [[1, 2, 3, -1]] }, /row 1 must be four/],
  [{ rows: [[1, 2, 3, 1.5]] }, /row 1 must be four/],
  [{ rows: [[1, 2, 3, 2 ** 32]] }, /row 1 must be four/],
  [{ modes: { ...DEFAULT_MODES, round16: undefined } }, /lacks round16/],
  [{ wave: 16 }, /"wave" must be 32 or 64/],
  [{ runtime: 'cuda' }, /one of hsa, hip, emulator/],
])('%j is refused', async (change: any, message) => {
  await expect(library.probe({ ...SUM, ...change })).rejects.toThrow(message)
})

test('an unknown option is ignored as it always was, with a warning that names the nearest', async () => {
  const emitted = vi.spyOn(process, 'emitWarning').mockImplementation(() => undefined)
  const options = { ...SUM, runtime: 'emulator', wave64: true, modes: { ...DEFAULT_MODES, denorm64: 3 } } as any
  for (let call = 0; call < 2; call++) {
    const { outputs, warnings } = await library.probe(options)
    expect(outputs).toEqual([[7]])
    expect(warnings.map(({ message }) => message)).toEqual([
      'probe() has no option "wave64", and ignores it: did you mean "wave"?',
      expect.stringContaining('no mode "denorm64"'),
    ])
  }
  await expect(library.compare('absent', 'absent', { maxDiffs: 1 } as any)).rejects.toThrow('absent')
  await expect(library.run({ output: 'run' } as any)).rejects.toThrow('needs "out"')
  expect(emitted.mock.calls.map(([message]) => /mean "(\w+)"/.exec(String(message))?.[1])).toEqual([
    'wave',
    expect.stringMatching(/^denorm/),
    'maxDifferences',
    'out',
  ])
  emitted.mockRestore()
})
