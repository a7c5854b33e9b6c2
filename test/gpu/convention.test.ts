import { describe, expect, test } from 'vitest'
import { buffer, image } from '../resources/declare.js'
import { columns, runBody, sessionFor } from '../support/run-body.js'

const counting = (length: number) => Array.from({ length }, (_, row) => [row])
const bytesOf = (...words: number[]) => new Uint8Array(Uint32Array.from(words).buffer)
const { target } = await sessionFor()
const WAIT = target.counters !== 'separate' ? 's_waitcnt vmcnt(0) lgkmcnt(0)' : 's_wait_loadcnt 0\ns_wait_dscnt 0'
const WAVE_SIZES = target.waveSizes

describe.each(WAVE_SIZES)('in wave%i', (waveSize) => {
  const run: typeof runBody = (body, rows, options) => runBody(body, rows, { waveSize, ...options })
  const capacity = waveSize === 32 ? 1024 : 512

  test('a row arrives in v4 to v7, and the lane in v0, v1 and v2', async () => {
    const body = [4, 5, 6, 7, 0, 1, 2].map((from, index) => `v_mov_b32 v${10 + index}, v${from}`).join('\n')
    const rows = Array.from({ length: 70 }, (_, row) => [row, ~row >>> 0, row << 20, 7])
    const { words } = await run(body, rows, { outputs: 8 })
    expect(words).toEqual(rows.map((row, lane) => [...row, lane, 16 * lane, 64 * lane, 0]))
  })

  test('all sixteen outputs are stored', async () => {
    const values = Array.from({ length: 16 }, (_, index) => 100 + index)
    const { words } = await run(values.map((value) => `v_mov_b32 v${value - 90}, ${value}`).join('\n'), [[0]], {
      outputs: 16,
    })
    expect(words).toEqual([values])
  })

  test('every other register starts at zero', async () => {
    const vectors = [3, ...Array.from({ length: 120 }, (_, index) => index + 8)].map((index) => `v${index}`)
    const scalars = Array.from({ length: 48 }, (_, index) => `s${index}`).filter((name) => !/^s[4-7]$/.test(name))
    const body = [...vectors, ...scalars, 'm0', 'vcc_lo', 'vcc_hi'].map((name) => `v_or_b32 v10, ${name}, v10`)
    const { words } = await run(['s_cselect_b32 s0, 1, s0', ...body].join('\n'), counting(100))
    expect(new Set(words.flat())).toEqual(new Set([0]))
  })

  test.each([4, 4096, 65536])('%i bytes of LDS start at zero, whatever the last case left', async (ldsBytes) => {
    const address = `v_lshlrev_b32 v8, 10, v0\nv_or_b32 v8, 0x3fc, v8\nv_min_u32 v8, ${ldsBytes - 4}, v8`
    await run(`${address}\nv_mov_b32 v9, -1\nds_write_b32 v8, v9`, counting(64), { ldsBytes })
    const { words } = await run(`${address}\nds_read_b32 v10, v8\n${WAIT}`, counting(64), { ldsBytes })
    expect(new Set(words.flat())).toEqual(new Set([0]))
  })

  test('a body with no LDS runs', async () => {
    expect((await run('v_mov_b32 v10, v4', [[9]], { ldsBytes: 0 })).words).toEqual([[9]])
  })

  test('a body that clobbers v0, v2, s[6:7] and EXEC still reports', async () => {
    const body = 'v_mov_b32 v10, v4\nv_mov_b32 v0, 0\nv_mov_b32 v2, -1\ns_mov_b64 s[6:7], 0\ns_mov_b64 exec, 0'
    expect((await run(body, counting(200))).words).toEqual(counting(200))
  })

  test('a load that the body leaves outstanding is waited for', async () => {
    const { words, warnings } = await run('global_load_dword v10, v1, s[4:5]', counting(3))
    expect({ words, warnings }).toEqual({ words: counting(3), warnings: [] })
  })

  test.each(['fine', 'coarse'] as const)('rows past one workgroup are split, in %s memory', async (memory) => {
    const rows = counting(5 * 1024 + 1)
    const { words } = await run('v_mov_b32 v10, v4\nv_mov_b32 v11, v0', rows, { outputs: 2, memory })
    expect(words).toEqual(rows.map(([row]) => [row, row % capacity]))
  })

  test.each([
    [3, waveSize],
    [capacity, capacity],
    [capacity + 1, capacity],
  ])('with %i rows the extra bytes follow %i', async (count, padded) => {
    const body = `v_mov_b32 v8, ${16 * padded}\nglobal_load_dword v10, v8, s[4:5] offset:4\nv_mov_b32 v11, extra_offset`
    const { words } = await run(body, counting(count), { outputs: 2, extra: bytesOf(1, 0xfeedface) })
    expect(words).toEqual(counting(count).map(() => [0xfeedface, 16 * padded]))
  })

  test('padding rows are zero', async () => {
    await run('v_mov_b32 v10, v4', Array(waveSize).fill([5, 5, 5, 5]))
    expect(
      (await run('global_load_dwordx4 v[10:13], v3, s[4:5] offset:16', [[1, 1, 1, 1]], { outputs: 4 })).words,
    ).toEqual([[0, 0, 0, 0]])
  })

  test('each workgroup starts from fresh extra bytes', async () => {
    const body = `v_lshlrev_b32 v8, 2, v0\nv_or_b32 v8, extra_offset, v8\nglobal_load_dword v10, v8, s[4:5]\n${WAIT}\nglobal_store_dword v8, v4, s[4:5]`
    const { words } = await run(body, counting(3 * capacity), { extra: bytesOf(...Array(capacity).fill(77)) })
    expect(new Set(words.flat())).toEqual(new Set([77]))
  })

  test('inputs past four words arrive in v8, v9 and from v26, and leave the extra bytes in place', async () => {
    const rows = Array.from({ length: capacity + 5 }, (_, row) =>
      Array.from({ length: 16 }, (_, word) => row * 16 + word),
    )
    const moves = [7, 8, 9, 26, 35, 3].map((from, index) => `v_mov_b32 v${10 + index}, v${from}`)
    const body = [...moves, 'v_mov_b32 v3, extra_offset', 'global_load_ubyte v16, v3, s[4:5] offset:2'].join('\n')
    const { words } = await run(body, rows, { outputs: 7, extra: Uint8Array.of(1, 2, 3) })
    expect(words).toEqual(rows.map((row) => [row[3], row[4], row[5], row[6], row[15], 0, 3]))
  })
})

test.each([0, 4, 12, 96])('a buffer descriptor in s%i points into the extra bytes', async (register) => {
  const resources = [buffer(register, { offset: 4, stride: 8, records: 2, format: '32_UINT', oob_select: 1 })]
  const options = { resources, extra: bytesOf(10, 11, 12, 13, 14, 15, 16, 17), waveSize: WAVE_SIZES[0] }
  const body = `buffer_load_dword v10, v4, s[${register}:${register + 3}], s20 idxen`
  expect((await runBody(body, counting(2), options)).words).toEqual([[11], [13]])
})

// The emulator models no others' image instructions, and their syntax differs.
test.runIf([10, 11].includes(target.generation)).each(['fine', 'coarse'] as const)(
  'each workgroup has its own image in %s memory, which is captured unpadded',
  async (memory) => {
    const resources = [image(0, { format: '8_UINT', width: 3, height: 2 }, Uint8Array.of(1, 2, 3, 4, 5, 6))]
    const inputColumns = columns(['u32', 'u32', 'u32 in s8'])
    const options = { resources, inputColumns, memory, padding: 'inactive', outputs: 0 } as const
    const body = 'v_mov_b32 v6, s8\nimage_store v6, v[4:5], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm'
    const { captured } = await runBody(
      body,
      [
        [1, 0, 0xaa],
        [2, 1, 0xbb],
      ],
      { ...options, capture: ['s0'] },
    )
    expect(captured!.map(({ contents, initial }) => [...contents.outputs.words, ...initial!])).toEqual([
      [0x0403aa01, 0x0605, 0x04030201, 0x0605],
      [0x04030201, 0xbb05, 0x04030201, 0x0605],
    ])
  },
)
