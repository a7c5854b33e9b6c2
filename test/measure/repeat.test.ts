import { expect, test } from 'vitest'
import { buildKernels, type BuiltKernel } from '../../src/kernel/build.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { measureInPieces } from '../../src/measure/pieces.js'
import { emptyResults } from '../../src/model/results.js'
import { parseTarget } from '../../src/model/target.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { makeTable, masksOf } from '../support/reports.js'
import { makeCase } from '../support/run-body.js'

const target = parseTarget('gfx1030')
const build = (testCase: any) =>
  buildKernels(openAssembler(target), target, [kernelSpec(testCase, target)])[0] as BuiltKernel

test('a word that differs in any repeat is unstable, and keeps its first value', async () => {
  const testCase = makeCase('v_mov_b32 v10, v4\nv_mov_b32 v11, v4', [[0], [0], [0]], { outputs: 2, repeat: 3 })
  const answers = [
    [1, 2, 3, 4, 5, 6],
    [1, 2, 3, 9, 5, 6],
    [1, 2, 3, 4, 9, 6],
  ]
  const race = async () => ({ results: { outputs: makeTable([answers.shift()!]) }, milliseconds: 1 })
  const { results } = await measureInPieces(testCase, build(testCase), 1000, race)
  expect([[...results.outputs.words], masksOf(results, 'unstable')]).toEqual([
    [1, 2, 3, 4, 5, 6],
    [0, 0b10, 0b01],
  ])
})

test.each([
  [0.1, [1, 64, 35]],
  [40, [1, ...Array(49).fill(2), 1]],
])('a kernel that takes %f ms a workgroup is dispatched in short pieces', async (each, expected) => {
  const testCase = makeCase('v_mov_b32 v10, v4', Array(100 * 1024).fill([0]))
  const sizes: number[] = []
  await measureInPieces(testCase, build(testCase), 10_000, async ({ launch, count }) => {
    sizes.push(launch.workgroups)
    return { results: emptyResults(count, 1), milliseconds: each * launch.workgroups }
  })
  expect(sizes).toEqual(expected)
})
