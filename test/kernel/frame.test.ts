// The code around a body, on every architecture: LLVM must find no wait missing, and the emulator must run it.
import { describe, expect, test } from 'vitest'
import { buildKernels, type BuiltKernel } from '../../src/kernel/build.js'
import { descriptorOf, encodingOf, textOf, withModes } from '../../src/kernel/code-object.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { neverStored } from '../../src/measure/worker/executor.js'
import { ARCHITECTURES } from '../../src/model/architectures.js'
import { RUNTIMES } from '../../src/model/device.js'
import { parseTarget } from '../../src/model/target.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { buffer, image, sampler } from '../resources/declare.js'
import { leftoverWaits } from '../support/llvm-hazards.js'
import {
  type BodyOptions,
  columns,
  DEFAULT_MODES,
  makeCase,
  measureAll,
  runBody,
  sessionFor,
} from '../support/run-body.js'

const upTo = (length: number) => Array.from({ length }, (_, at) => at)
const placed = (inputs: string[], outputs = inputs): BodyOptions => ({
  inputColumns: columns(inputs),
  outputColumns: columns(outputs),
  outputs: outputs.length,
})

const SCALARS = ['u32 in s0', 'u32 in m0', 'bit in scc', 'u32 in vcc', 'u32 in mode', 'u32 in exec', 'u32 in v0']
const RAW = { stride: 0, records: 4, format: '32_UINT', oob_select: 3 }
const BITS = ['bit in vcc', 'bit in s8', 'bit in exec', 'u32 in v4']
const everyScalar = (count: number) =>
  upTo(count)
    .map((at) => `s_mov_b32 s${at}, s${at}`)
    .join('\n')

const MACHINES = Object.values(ARCHITECTURES).flatMap(({ targets, waveSizes }) =>
  waveSizes.map((waveSize) => [Object.keys(targets).at(-1)!, waveSize] as const),
)

const assemblers = new Map<string, ReturnType<typeof openAssembler>>()

function assemblerFor(name: string) {
  if (!assemblers.has(name)) assemblers.set(name, openAssembler(parseTarget(name), 'clang'))
  return assemblers.get(name)!
}

function build(name: string, probes: [string, BodyOptions][]) {
  const target = parseTarget(name)
  const specs = probes.map(([body, options]) => kernelSpec(makeCase(body, [[0]], options), target))
  return buildKernels(assemblerFor(name), target, specs) as BuiltKernel[]
}

test.each(MACHINES)('LLVM finds no wait missing around a body on %s in wave%i', (name, waveSize) => {
  const target = parseTarget(name)
  const [vcc, pair] = waveSize === 32 ? ['vcc_lo', 's100'] : ['vcc', 's[100:101]']
  const resources = [buffer(0, RAW), image(8, { format: '32_UINT', width: 2 }), sampler(16, {})]
  const frames: BodyOptions[] = [
    { outputs: 20, padding: 'inactive', capture: ['lds'] },
    { ...placed(SCALARS), capture: ['lds'] },
    placed(BITS),
    { resources, extra: new Uint8Array(4) },
  ]
  // Each starts and ends with what is most at risk from, or most puts at risk, the code beside it.
  const bodies = [
    `v_cmpx_eq_u32_e64 ${target.waveSizes.includes(32) ? '' : 'vcc, '}v4, v5\nv_rcp_f32 v10, v4`,
    `v_mov_b32_dpp v10, v8 row_shr:1 row_mask:0xf bank_mask:0xf\nv_cmp_eq_u32 ${vcc}, v4, v5`,
    `v_readlane_b32 s8, v4, s8\nv_readfirstlane_b32 s0, v4\ns_endpgm\ns_setreg_b32 hwreg(1, 0, 4), s0`,
    `ds_write_b32 v3, v4\nv_div_fmas_f32 v10, v4, v5, v6\nglobal_store_dwordx4 v2, v[8:11], s[6:7]`,
    `${everyScalar(target.scalarRegisters)}\nv_cndmask_b32_e64 v10, 0, v4, ${pair}`,
  ]
  const built = build(
    name,
    frames.flatMap((frame) => bodies.map((body) => [body, { ...frame, waveSize }] as any)),
  )
  expect(built.filter((one) => 'error' in one)).toEqual([])
  expect(leftoverWaits(withModes(built[0].object, target, DEFAULT_MODES), target).flat()).toEqual([])
})

test.each([
  ['gfx906', 64],
  ['gfx942', 64],
  ['gfx1010', 32],
  ['gfx1100', 32],
  ['gfx1151', 64],
  ['gfx1201', 32],
  ['gfx1201', 64],
] as const)('every kind of column passes through an emulated %s in wave%i', async (target, waveSize) => {
  const scalarRows = upTo(3).map((row) => [row + 10, row + 20, row % 2, row + 30, row, 2 * row + 1, row + 40])
  const bitRows = upTo(70).map((row) => [row % 2, (row >> 1) % 2, (row >> 2) % 2, row])
  const body = everyScalar(parseTarget(target).scalarRegisters)
  const cases = [
    makeCase(body, scalarRows, { ...placed(SCALARS), waveSize }),
    makeCase('ds_add_u32 v3, v4', bitRows, { ...placed(BITS), waveSize, capture: ['lds'], ldsBytes: 4 }),
  ]
  const [scalars, bits]: any[] = await measureAll(cases, { runtime: 'emulator', target })
  expect([...scalars.results.outputs.words]).toEqual(scalarRows.flat())
  expect([...bits.results.outputs.words]).toEqual(bitRows.flat())
  const sum = bitRows.reduce((total, [, , on, row]) => total + on * row, 0)
  expect([...bits.results.captured[0].contents.outputs.words]).toEqual([sum])
  expect([scalars.results.marks, bits.results.marks]).toEqual([undefined, undefined])
})

describe('inserted waits', () => {
  const body = 's_branch over\nv_rcp_f32 v8, v4\nover: v_rcp_f32 v9, v4\nagain: v_mov_b32 v10, v9\ns_cbranch_scc1 over'

  test("are run and reported, and leave the encoding the body's own words", async () => {
    const run = (hazards: 'wait' | 'keep') =>
      runBody(body, [[0x40000000]], { runtime: 'emulator', target: 'gfx1100', hazards })
    const [waited, kept] = [await run('wait'), await run('keep')]
    expect(waited.insertedWaits).toEqual([{ line: 4, text: expect.stringContaining('s_waitcnt_depctr') }])
    expect([waited.words, waited.encoding, waited.warnings]).toEqual([[[0x3f000000]], kept.encoding, []])
    expect([kept.insertedWaits, kept.warnings.map(({ line }) => line)]).toEqual([undefined, [4]])
  })

  test('do not move a fault off its line', async () => {
    const faulty = `${body}\nglobal_store_dword v[12:13], v4, off\ns_nop 0`
    await expect(runBody(faulty, [[0]], { runtime: 'emulator', target: 'gfx1100' })).rejects.toThrow('fault: body.s:6:')
  })
})

test('a compiled kernel does not free its vector registers before they are stored', () => {
  const [{ object, kernel }] = build('gfx1100', [['s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)\ns_endpgm', {}]])
  const loaded = withModes(object, parseTarget('gfx1100'), DEFAULT_MODES)
  const decode = assemblerFor('gfx1100').decoder(textOf(loaded), 32)
  expect(kernel.marks.slice(0, 2).map((offset) => decode(offset)!.text)).toEqual(['s_nop 0', 's_branch 0'])
  expect(encodingOf(object, kernel)).toEqual([0xbfb60003, 0xbfb00000])
})

// The first two figures are those of llc's own kernels; the third is Mesa's, and LLVM's for gfx950.
test.each([
  ['gfx1100', 32, 15, 1024],
  ['gfx1102', 32, 15, 1024],
  ['gfx1100', 64, 2, 1024],
  ['gfx1030', 32, 2, 1024],
  ['gfx1010', 32, 2, 512],
  ['gfx906', 64, 2, 512],
  ['gfx950', 64, 2, 1280],
] as const)('%s in wave%i gets %i user registers, and LDS in blocks of %i bytes', (name, waveSize, user, block) => {
  const [{ object, kernel }] = build(name, [['s_nop 0', { waveSize, ldsBytes: 4 }]])
  const descriptor = Buffer.from(descriptorOf(object, kernel))
  expect([(descriptor[52] >> 1) & 31, descriptor.readUInt32LE(0)]).toEqual([user, block])
})

test.each([
  ['gfx906', placed(['u32 in s102']), /^unsupported: .*gfx906 has no s102/],
  ['gfx1030', placed(['bit in s9']), /^unsupported: .*s9 is odd/],
  ['gfx1030', placed(['bit in s8', 'u32 in s9']), /^unsupported: .*s9 cannot hold two things/],
  ['gfx1030', { ...placed(['u32 in s9']), resources: [buffer(8, RAW)] }, /s9 cannot hold two things/],
  ['gfx906', { waveSize: 32, unsupported: 'skip' }, /^skipped: gfx906 has no wave32/],
] as const)('on %s, columns or settings that do not fit are told of (%#)', async (target, options, message) => {
  await expect(
    runBody('s_nop 0', [[0]], { runtime: 'emulator', target, waveSize: 64, ...options } as any),
  ).rejects.toThrow(message)
})

test('an instruction that the target lacks is skipped where the probe asks, and a slip is not', async () => {
  const cases = ['v_mac_f32 v10, v4, v5', 'v_add_f32 v10, v4'].map((body) =>
    makeCase(body, [[0]], { unsupported: 'skip' }),
  )
  expect(await measureAll(cases, { runtime: 'emulator', target: 'gfx1030' })).toMatchObject([
    { status: 'skipped', reason: expect.stringMatching(/^gfx1030 lacks it: .*v_mac_f32/) },
    { status: 'failed', failure: { kind: 'assembly' } },
  ])
})

test("a table in a body's own code keeps a word that reads as s_endpgm", async () => {
  const { builder } = await sessionFor({ runtime: 'emulator', target: 'gfx1030' })
  const body = 's_getpc_b64 s[8:9]\ns_endpgm\n.long 0xbf810000'
  const { kernel } = (await builder.prepareOne(makeCase(body, [[0]]))) as BuiltKernel
  expect(kernel.endings).toEqual([{ offset: kernel.marks[1], endsWave: true }])
})

test('a body that leaves no register free is told so', async () => {
  const body = `${everyScalar(106)}\n${upTo(256)
    .map((at) => `v_mov_b32 v${at}, 0`)
    .join('\n')}`
  const options = { runtime: 'emulator', target: 'gfx1030' } as const
  await expect(runBody(body, [[0]], options)).rejects.toThrow(/^assembly: .*leaves free/)
  expect((await runBody(`${body.replace('v200', 'v0')}\nv_mov_b32 v10, 3`, [[0]], options)).words).toEqual([[3]])
})

test('on Windows, a missing stamp may be a reset', () => {
  expect(neverStored(1, 2100, RUNTIMES.hip, 'win32')).toMatchObject({
    kind: 'timeout',
    message: expect.stringMatching(/reset/),
  })
  expect(neverStored(1, 5, RUNTIMES.hip, 'win32').message).toMatch(/reset the GPU.* or its wave ended/)
  expect(neverStored(1, 2100, RUNTIMES.hip, 'linux').message).not.toMatch(/reset/)
  expect(neverStored(1, 2100, RUNTIMES.emulator, 'win32').kind).toBe('fault')
})
