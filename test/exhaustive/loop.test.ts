import { expect, test } from 'vitest'
import { parseBody } from '../../src/body/parse.js'
import { buildKernels, type BuiltKernel } from '../../src/kernel/build.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { loopOver } from '../../src/measure/exhaust/loop.js'
import type { Column } from '../../src/model/columns.js'
import { blockDigest } from '../../src/model/exhaustive.js'
import { exhaustiveRows } from '../../src/model/rows.js'
import { parseTarget } from '../../src/model/target.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { leftoverWaits } from '../support/llvm-hazards.js'
import { makeTable } from '../support/reports.js'
import { makeCase, measureAll } from '../support/run-body.js'

const column = (type: Column['type'], register?: string): Column => ({ name: `${type}${register}`, type, register })

const SHAPES: [body: string, inputs: Column[], outputs: Column[], other?: string][] = [
  ['v_rcp_f32 v10, v4', [column('f32')], [column('f32')]],
  [
    'v_sqrt_f64 v[10:11], v[4:5]',
    [column('f64'), column('bit', 'vcc')],
    [column('f64'), column('bit', 'vcc')],
    'v_exp_f32 v10, v4',
  ],
  [
    's_add_u32 s10, s8, s9\ns_setreg_b32 hwreg(HW_REG_MODE), s8',
    [column('u32', 's8'), column('bit', 'scc')],
    [column('u32', 's10'), column('bit', 'scc')],
  ],
  ['v_cmpx_lt_f32 0, v4\nv_log_f32 v10, v4', [column('f32')], [column('f32')]],
]

test.each<[string, 32 | 64]>([
  ['gfx900', 64],
  ['gfx942', 64],
  ['gfx1010', 32],
  ['gfx1030', 64],
  ['gfx1100', 32],
  ['gfx1100', 64],
  ['gfx1151', 32],
  ['gfx1201', 32],
  ['gfx1201', 64],
])('LLVM 22 finds no wait missing in the loop on %s in wave%i', (name, waveSize) => {
  const target = parseTarget(name)
  const specs = SHAPES.map(([body, inputColumns, outputColumns, other]) => {
    const ranges = inputColumns.map(() => ({ first: 0n, step: 1n, count: 2 }))
    const outputs = outputColumns.reduce((words, { type }) => words + (type === 'f64' ? 2 : 1), 0)
    const sameAs = other ? { body: parseBody(other, { file: 'b' }), masks: [-1, -1, 1], nansAlike: true } : undefined
    const text = target.generation === 9 ? body.replace('v_cmpx_lt_f32', '$& vcc,') : body
    const testCase = makeCase(text, [[0]], { waveSize, inputColumns, outputColumns, outputs, sameAs })
    return kernelSpec({ ...testCase, ...loopOver(testCase, inputColumns, ranges).testCase }, target)
  })
  const builds = buildKernels(openAssembler(target, 'clang'), target, specs)
  expect(builds.filter((build) => 'error' in build)).toEqual([])
  expect(leftoverWaits((builds[0] as BuiltKernel).object, target)).toEqual(SHAPES.map(() => []))
})

test('every architecture and wave size gives one digest', async () => {
  const inputColumns = [column('u32')]
  const rows = exhaustiveRows(inputColumns, [{ first: 0xfffffe00n, step: 1n, count: 512 }])
  const digests = new Set()
  for (const [target, waveSize] of [
    ['gfx900', 64],
    ['gfx1010', 64],
    ['gfx1100', 32],
    ['gfx1201', 32],
  ] as const) {
    const testCase = { ...makeCase('v_not_b32 v10, v4', [], { inputColumns, waveSize }), rows }
    const [outcome] = await measureAll([testCase], { runtime: 'emulator', target })
    digests.add(outcome.status === 'measured' ? outcome.results.exhausted?.digests[0] : outcome)
  }
  expect([...digests]).toEqual([blockDigest(makeTable(Array.from({ length: 512 }, (_, row) => [511 - row])))])
})
