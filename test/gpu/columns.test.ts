// Every expected word here follows from the rows by plain arithmetic, so these tests also hold on a real GPU.
import { describe, expect, test } from 'vitest'
import { columns, makeCase, measureAll, runBody, sessionFor } from '../support/run-body.js'

const { target } = await sessionFor()
const WAIT = target.counters === 'separate' ? 's_wait_dscnt 0' : 's_waitcnt lgkmcnt(0)'
const BARRIER = target.hasSplitBarrier ? 's_barrier_signal -1\ns_barrier_wait -1' : 's_barrier'
const LAST = target.scalarRegisters - 1

const upTo = (length: number) => Array.from({ length }, (_, at) => at)
const counting = (length: number) => upTo(length).map((row) => [row])
const mixed = (row: number, word: number) => Math.imul(row * 97 + word + 1, 0x9e3779b9) >>> 0

describe.each(target.waveSizes)('in wave%i', (waveSize) => {
  const [vcc, exec, mask] = waveSize === 32 ? ['vcc_lo', 'exec_lo', 's20'] : ['vcc', 'exec', 's[20:21]']
  const capacity = waveSize === 32 ? 1024 : 512
  const run: typeof runBody = (body, rows, options) => runBody(body, rows, { waveSize, ...options })
  const placed = async (inputs: string[], outputs: string[], body: string, rows: number[][], options = {}) => {
    const width = outputs.length + outputs.filter((text) => text.includes('64 ')).length
    const all = { inputColumns: columns(inputs), outputColumns: columns(outputs), outputs: width, ...options }
    return run(body, rows, all)
  }

  test('64 words go in and 96 come out, through any vector registers', async () => {
    const inputs = upTo(64).map((word) => `u32 in v${(word * 37) % 128}`)
    const outputs = upTo(96).map((word) => inputs[(word * 5) % 64])
    const rows = upTo(capacity + 3).map((row) => upTo(64).map((word) => mixed(row, word)))
    const { words } = await placed(inputs, outputs, 's_nop 0', rows)
    expect(words).toEqual(rows.map((row) => upTo(96).map((word) => row[(word * 5) % 64])))
  })

  test('64 words go in and 96 come out, through scalar registers', async () => {
    const [inputs, outputs] = [upTo(64).map((word) => `u32 in s${word}`), upTo(96).map((word) => `u32 in s${word}`)]
    const rows = upTo(3).map((row) => upTo(64).map((word) => mixed(row, word)))
    const { words } = await placed(inputs, outputs, 's_nop 0', rows)
    expect(words).toEqual(rows.map((row) => [...row, ...Array(32).fill(0)]))
  })

  test('a scalar input gives each row a wave, in whose first lane it is', async () => {
    const rows = upTo(150).map((row) => [mixed(row, 0), mixed(row, 1), row + 1])
    const body = 's_add_u32 s10, s8, s9\nv_readlane_b32 s11, v4, 1\nv_mov_b32 v10, v4'
    const outputs = ['u32 in s10', 'bit in scc', 'u32', 'u32 in v0', 'u32 in s11']
    const { words } = await placed(['u32 in s8', 'u32 in s9', 'u32'], outputs, body, rows)
    expect(words).toEqual(rows.map(([a, b, c]) => [(a + b) >>> 0, Number(a + b >= 2 ** 32), c, 0, 0]))
  })

  test('m0, scc, vcc and exec start as a row says, and end as the body leaves them', async () => {
    const state = ['u32 in m0', 'bit in scc', 'u64 in vcc', 'u32 in exec']
    const rows = upTo(6).map((row) => [mixed(row, 0), row % 2, mixed(row, 1), mixed(row, 2), row && mixed(row, 3)])
    const { words } = await placed(state, [...state, 'u32'], 'v_mov_b32 v10, 7', rows)
    expect(words).toEqual(rows.map((row) => [...row, row[4] & 1 ? 7 : 0]))
  })

  test('VCCZ follows an input in vcc', async () => {
    const body = 's_cbranch_vccz done\nv_mov_b32 v10, 1\ndone:'
    expect((await placed(['u32 in vcc'], ['u32'], body, [[0], [4]])).words).toEqual([[0], [1]])
  })

  test('an input in mode sets the float modes, and no other bit', async () => {
    // 1 + 2^-24 is a tie, which only rounding up (1) takes to the next float.
    const rows = [0, 1, 0x8000f3, 0x1000_1001].map((mode) => [mode, 0x3f800000, 0x33800000])
    const inputs = ['u32 in mode', 'f32', 'f32']
    const { words, warnings } = await placed(inputs, ['f32', 'u32 in mode'], 'v_add_f32 v10, v4, v5', rows)
    expect(words).toEqual([
      [0x3f800000, 0],
      [0x3f800001, 1],
      [0x3f800000, 0x8000f3],
      [0x3f800001, 1],
    ])
    expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringMatching(/^row 4 has bits of mode/))
  })

  test("each lane has its own bit of a mask, and sees its wave's scalar results", async () => {
    const rows = upTo(150).map((row) => [mixed(row, 0) >>> 31, mixed(row, 1) >>> 31, Number(row % 3 > 0)])
    const bits = ['bit in vcc', 'bit in s20', 'bit in exec']
    const body = `s_xor_b${waveSize} ${mask}, ${mask}, ${vcc}\ns_bcnt1_i32_b${waveSize} s8, ${exec}\nv_mov_b32 v10, 1`
    const { words } = await placed(bits, [...bits, 'u32', 'u32 in s8'], body, rows)
    const wave = (row: number) => rows.slice(row - (row % waveSize)).slice(0, waveSize)
    const active = (row: number) => wave(row).filter(([, , on]) => on).length
    expect(words).toEqual(rows.map(([a, b, on], row) => [a, a ^ b, on, on, active(row)]))
  })

  test.each([
    ['zeros', [capacity, waveSize]],
    ['inactive', [capacity, 3]],
  ] as const)('with padding: %s, the LDS counts %j lanes', async (padding, counts) => {
    const options = { padding, outputs: 0, ldsBytes: 10, capture: ['lds'] }
    const { captured } = await run('v_mov_b32 v8, 1\nds_add_u32 v3, v8 offset:4', counting(capacity + 3), options)
    expect(captured!.map(({ workgroup, contents }) => [workgroup, ...contents.outputs.words])).toEqual(
      counts.map((count, workgroup) => [workgroup, 0, count, 0]),
    )
  })

  test.each(['fine', 'coarse'] as const)("each row's own extra bytes are captured from %s memory", async (memory) => {
    const body = 'v_mov_b32 v8, extra_offset\nv_mov_b32 v9, s8\nglobal_store_byte v8, v9, s[4:5] offset:4'
    const options = { memory, padding: 'inactive', extra: Uint8Array.of(1, 2, 3, 4, 5, 6), capture: ['extra'] }
    const { captured } = await placed(['u32 in s8'], [], body, [[0x11], [0x22], [0x33]], options)
    expect(captured!.map(({ contents, initial }) => [...contents.outputs.words, ...initial!])).toEqual(
      [0x611, 0x622, 0x633].map((word) => [0x04030201, word, 0x04030201, 0x605]),
    )
  })

  test('the LDS is captured after the last wave, even if others ended before its barriers', async () => {
    const body = `v_readfirstlane_b32 s8, v0\ns_cmp_eq_u32 s8, ${2 * waveSize}\ns_cbranch_scc1 stay\ns_endpgm
      stay: ${BARRIER}\n${BARRIER}\nv_lshlrev_b32 v8, 9, v0\nv_and_b32 v8, 0xffff, v8\nds_write_b32 v8, v4\n${WAIT}`
    const { captured } = await run(body, counting(3 * waveSize), { outputs: 0, ldsBytes: 65536, capture: ['lds'] })
    const expected = new Uint32Array(16384)
    for (const lane of upTo(waveSize)) expected[((2 * waveSize + lane) * 128) % 16384] = 2 * waveSize + lane
    expect(captured![0].contents.outputs.words).toEqual(expected)
  })

  test('every vector register starts at zero and can be used, in workgroups of half the size', async () => {
    const body = [
      ...upTo(256).flatMap((at) => (at < 8 ? [] : `v_or_b32 v3, v${at}, v3\nv_mov_b32 v${at}, v4`)),
      'v_mov_b32 v10, v255\nv_mov_b32 v11, v0\nv_mov_b32 v12, v3',
    ]
    const { words, workgroupRows } = await run(body.join('\n'), counting(capacity / 2 + 2), { outputs: 3 })
    expect(workgroupRows).toBe(capacity / 2)
    expect(words).toEqual(upTo(capacity / 2 + 2).map((row) => [row, row % (capacity / 2), 0]))
  })

  test('every scalar register starts at zero and can be used', async () => {
    const reads = upTo(LAST + 1).flatMap((at) => (at >= 4 && at < 8 ? [] : `v_or_b32 v10, s${at}, v10`))
    const writes = upTo(LAST + 1).map((at) => `s_mov_b32 s${at}, ${1000 + at}`)
    const body = [...reads, ...writes, 'v_mov_b32 v11, v4'].join('\n')
    const outputs = ['u32', 'u32', 'u32 in s0', `u32 in s${LAST}`]
    const { words, workgroupRows } = await placed(['u32'], outputs, body, counting(70))
    expect([words, workgroupRows]).toEqual([upTo(70).map((row) => [0, row, 1000, 1000 + LAST]), undefined])
  })

  test('raw words may name the last registers too', async () => {
    // v_mov_b32 v200, v4; v_mov_b32 v10, v200; v_mov_b32 v11, sLAST
    const body = `.long 0x7f900304, 0x7e1403c8, ${0x7e160200 + LAST}`
    const { words, workgroupRows } = await run(body, counting(capacity), { outputs: 2 })
    expect([words, workgroupRows]).toEqual([upTo(capacity).map((row) => [row, 0]), capacity / 2])
  })

  test("s_endpgm ends the body, and stays in the body's encoding", async () => {
    const { encoding } = await run('s_endpgm', [[0]])
    const skipped = (words: number) => `v_mov_b32 v10, v4\ns_endpgm\n${'v_mov_b32 v10, 0\n'.repeat(words)}`
    const bodies = [skipped(0), skipped(63), skipped(1).replace('s_endpgm', `.long ${encoding[0]}`)]
    const cases = bodies.map((body) => makeCase(body, [[5]], { waveSize }))
    const outcomes: any[] = await measureAll([...cases, makeCase(skipped(2), [[5]], { waveSize, trusted: true })])
    expect(outcomes.map((one) => [one.results.outputs.words[0], one.encoding[1]])).toEqual(
      Array(4).fill([5, encoding[0]]),
    )
    expect([0xbf810000, 0xbfb00000]).toContain(encoding[0])
  })
})
