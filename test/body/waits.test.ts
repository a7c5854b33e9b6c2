import { describe, expect, test } from 'vitest'
import { planWaits } from '../../src/body/waits.js'
import { formatProblem } from '../../src/common/errors.js'
import { buildKernels } from '../../src/kernel/build.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { parseTarget } from '../../src/model/target.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { leftoverWaits } from '../support/llvm-hazards.js'
import { type BodyOptions, makeCase, runBody } from '../support/run-body.js'
import { randomBodies } from './random-bodies.js'

/** More make a more thorough search, after a change to the rules. */
const BODIES = Number(process.env.HW_ORACLE_TEST_BODIES ?? 12)
const KEPT = Math.ceil(BODIES / 2)

function build(name: string, bodies: [string, BodyOptions][]) {
  const target = parseTarget(name)
  const specs = bodies.map(([body, options]) => kernelSpec(makeCase(body, [[0]], options), target))
  return buildKernels(openAssembler(target, 'clang'), target, specs).map((built, index) => {
    if ('error' in built) throw new Error(formatProblem(built.error))
    return { ...built, waits: specs[index].waits, warnings: [...built.warnings, ...specs[index].warnings] }
  })
}

/** First and last instructions that could meet a hazard of the template's. */
const BORDERS = [
  'v_cmpx_lt_f32 v4, v5',
  'v_rcp_f32 v0, v4',
  'v_rcp_f32 v10, v4',
  'v_mov_b32 v10, v3 row_shl:1',
  'v_readlane_b32 s4, v4, s5',
  'v_cndmask_b32 v10, v4, v5',
  'global_store_dwordx4 v2, v[0:3], s[6:7]',
  'ds_write_b32 v1, v4',
  's_load_dword s8, s[4:5], 0',
  's_mov_b32 exec_lo, s4',
]

test.each([
  ['gfx900', 64],
  ['gfx908', 64],
  ['gfx90a', 64],
  ['gfx942', 64],
  ['gfx950', 64],
  ['gfx1010', 32],
  ['gfx1010', 64],
  ['gfx1030', 32],
  ['gfx1030', 64],
  ['gfx1100', 32],
  ['gfx1100', 64],
  ['gfx1151', 32],
  ['gfx1151', 64],
  ['gfx1201', 32],
  ['gfx1201', 64],
] as const)('LLVM 22 finds no wait to add to whole kernels for %s in wave%i', (target, waveSize) => {
  const random = randomBodies(target, waveSize, BODIES)
  const builds = build(target, [
    ...[...BORDERS, ...random].map((body): [string, BodyOptions] => [body, { waveSize }]),
    ...random.slice(0, KEPT).map((body): [string, BodyOptions] => [body, { waveSize, hazards: 'keep' }]),
  ])
  const objects = [...new Set(builds.map(({ object }) => object))]
  const leftovers = objects.flatMap((object) => leftoverWaits(object, parseTarget(target)))
  expect(leftovers.slice(0, -KEPT).flat()).toEqual([])

  // The same bodies with no waits show that LLVM is looking, and that we warn of whatever it finds.
  const flagged = builds.slice(-KEPT).filter((_, index) => leftovers.at(index - KEPT)!.length > 0)
  expect(flagged.filter(({ warnings }) => warnings.length === 0)).toEqual([])
  if (target !== 'gfx1030' && `${target} ${waveSize}` !== 'gfx1151 32') expect(flagged.length).toBeGreaterThan(0)
})

const USE_OF_RCP = 'v_rcp_f32 v9, v4\nv_add_f32 v10, v9, v5'
const VA_VDST = 's_waitcnt_depctr depctr_va_vdst(0)'

test.each([
  ['gfx1100', USE_OF_RCP, [[2, VA_VDST]]],
  ['gfx1030', USE_OF_RCP, []],
  ['gfx1151', USE_OF_RCP, []],
  ['gfx942', USE_OF_RCP, [[2, 's_nop 0']]],
  ['gfx1100', `v_rcp_f32 v9, v4\n${VA_VDST}\nv_add_f32 v10, v9, v5`, []],
  ['gfx1100', 'again:\nv_add_f32 v10, v9, v5\nv_rcp_f32 v9, v4\ns_cbranch_scc1 again', [[2, VA_VDST]]],
  ['gfx900', 'v_mov_b32 v10, v4\nv_mov_b32 v10, v5 row_shl:1', [[2, 's_nop 1']]],
  ['gfx900', 'v_cmp_lt_f32 vcc, v4, v5\ns_nop 0\nv_div_fmas_f32 v10, v4, v5, v6', [[3, 's_nop 2']]],
])('%s gets only the waits that %j needs', (target, body, waits) => {
  const plan = planWaits(makeCase(body, [[0]], { waveSize: 64 }), parseTarget(target))
  expect(plan.waits.map(({ line, text }) => [line, text])).toEqual(waits)
})

describe('where a wait could change the meaning', () => {
  const CASES: [string, BodyOptions, string][] = [
    [USE_OF_RCP, { hazards: 'keep' }, 'body.s:2: .* hazards is set to keep'],
    ['.long 0x7e125504\nv_add_f32 v10, v9, v5', {}, 'body.s:2: .* raw words'],
    [`s_cbranch_scc1 2\n${USE_OF_RCP}`, {}, 'body.s:3: .* branches by a number'],
    ['v_add_f32 v10, v9, v5\nv_rcp_f32 v9, v4\ns_cbranch_scc1 -3', {}, 'body.s:1: .* branches by a number'],
    [`s_getpc_b64 s[8:9]\n${USE_OF_RCP}`, {}, 'body.s:3: .* addresses in its own code'],
    [`a: ${USE_OF_RCP}\nb: s_mov_b32 s8, b - a`, {}, 'body.s:2: .* computes with a label'],
    [`s_clause 1\n${USE_OF_RCP}`, {}, 'body.s:3: .* break a clause'],
    [USE_OF_RCP, { trusted: true }, 'body.s: .* is trusted'],
  ]

  test('it is only warned of', () => {
    const builds = [CASES.slice(0, -1), CASES.slice(-1)].flatMap((group) =>
      build(
        'gfx1100',
        group.map(([body, options]) => [body, options]),
      ),
    )
    expect(builds.map(({ waits, warnings }) => [waits, warnings.map(formatProblem)])).toEqual(
      CASES.map(([, , warning]) => [[], [expect.stringMatching(warning)]]),
    )
  })

  test('nothing is said where none is needed', () => {
    const builds = build('gfx1100', [['.long 0x7e120304\nv_add_f32 v10, v9, v5', {}]])
    expect(builds[0].warnings).toEqual([])
  })
})

test('inserted waits run, are reported, and stay out of the encoding', async () => {
  const run = (hazards: 'wait' | 'keep') =>
    runBody(`; 1 / x + y\n${USE_OF_RCP}`, [[0x40000000, 0x3f800000]], {
      runtime: 'emulator',
      target: 'gfx1100',
      hazards,
    })
  const [waited, kept] = [await run('wait'), await run('keep')]
  expect(waited).toMatchObject({ words: [[0x3fc00000]], insertedWaits: [{ line: 3, text: VA_VDST }], warnings: [] })
  expect([waited.encoding, kept.insertedWaits]).toEqual([kept.encoding, undefined])
})
