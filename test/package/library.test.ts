import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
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

describe("a manifest's keys", () => {
  const emulated = { modes: DEFAULT_MODES, runtime: 'emulator' } as const

  test('scalar columns and named rows', async () => {
    const result = await library.probe({
      ...emulated,
      body: 's_add_u32 s10, s8, s9',
      inputs: { a: 'u32 in s8', b: 'u32 in s9' },
      outputs: { sum: 'u32 in s10', carry: 'bit in scc' },
      rows: { wraps: [0xffffffff, 2], plain: [1, 2] },
    })
    expect(result).toMatchObject({
      rowNames: ['wraps', 'plain'],
      outputs: [
        [1, 1],
        [3, 0],
      ],
    })
  })

  test('params give a case each, and one that fails is listed', async () => {
    const family = {
      ...emulated,
      body: 'v_cmp_${op}_f32 ${vcc}, v4, v5',
      params: { op: ['lt', 'nge', 'nonsense'] },
      inputs: { a: 'f32', b: 'f32' },
      outputs: { holds: 'bit in vcc' },
      rows: [
        ['nan', 1],
        [0x3f800000, 2],
      ],
    }
    expect(await library.probeAll(family)).toMatchObject([
      { sweep: { op: 'lt' }, outputs: [[0], [0]], warnings: [{ message: expect.stringContaining("'0x3f800000'") }] },
      { sweep: { op: 'nge' }, outputs: [[1], [0]] },
      { status: 'failed', reason: expect.stringContaining('invalid instruction') },
    ])
    await expect(library.probe(family)).rejects.toThrow('call probeAll()')
  })

  test('buffers, inactive padding and capture', async () => {
    const { captured } = await library.probe({
      ...emulated,
      body: 'buffer_store_dword v4, v5, s[8:11], 0 offen',
      ...{ padding: 'inactive', capture: ['extra'], extra: Uint8Array.of(9, 0, 0, 0, 0, 0, 0, 0) },
      buffers: { s8: { stride: 0, records: 8, format: '32_UINT', oob_select: 3 } },
      rows: [[0x22, 4, 0, 0]],
    })
    expect(captured).toEqual([{ space: 'extra', workgroup: 0, words: [9, 0x22], inexact: [] }])
  })

  test('images', async () => {
    const { outputs } = await library.probe({
      ...emulated,
      body: 'image_load v10, v[4:5], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D',
      images: { s8: { format: '32_UINT', width: 2, height: 1, texels: { u32: [5, 6] } } },
      rows: [[1, 0, 0, 0]],
      outputs: 1,
    })
    expect(outputs).toEqual([[6]])
  })

  test('exhaust and same_as', async () => {
    const { exhausted, sameAs } = await library.probe({
      ...emulated,
      body: 'v_min_u32 v10, 1000, v4',
      same_as: 'v_mov_b32 v10, v4',
      ...{ inputs: { x: 'u32' }, outputs: { y: 'u32' }, exhaust: { x: { from: 0, to: 1023 } } },
    })
    expect(exhausted).toEqual({ rows: 1024, blockRows: 1024, digests: [expect.stringMatching(/^[0-9a-f]{16}$/)] })
    expect([sameAs!.differingRows, sameAs!.examples[0].input[0]]).toEqual([23, 1001])
  })

  test('a mark past the 32nd word is not lost', async () => {
    const wide = { ...emulated, body: 'v_sin_f32 v49, v4', rows: [[0x3dcccccd, 0, 0, 0]], outputs: 40 }
    expect(await library.probe(wide)).toMatchObject({ approximateWords: [[39]], approximate: [2 ** 31] })
  })

  test('an atomic gets coarse memory unless fine is stated, and hazards can be kept', async () => {
    const body = 'v_rcp_f32 v8, v4\nv_add_f32 v10, v8, v8\nglobal_atomic_or_b32 v1, v4, s[4:5]'
    const usual = await library.probe({ ...SUM, ...emulated, target: 'gfx1100', body })
    const stated = await library.probe({
      ...SUM,
      ...emulated,
      target: 'gfx1100',
      body,
      memory: 'fine',
      hazards: 'keep',
    })
    expect([usual.insertedWaits?.[0].line, stated.insertedWaits]).toEqual([2, undefined])
    expect([usual, stated].map(({ warnings }) => JSON.stringify(warnings).includes('coarse'))).toEqual([false, true])
  })
})
