import { expect, test } from 'vitest'
import { buildKernels, type BuiltKernel } from '../../src/kernel/build.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { measureInPieces, type RunPiece } from '../../src/measure/pieces.js'
import { emptyResults } from '../../src/model/results.js'
import { parseTarget } from '../../src/model/target.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { makeTable, masksOf } from '../support/reports.js'
import { makeCase } from '../support/run-body.js'

const target = parseTarget('gfx1030')

function measure(testCase: any, run: RunPiece) {
  const built = buildKernels(openAssembler(target), target, [kernelSpec(testCase, target)])[0] as BuiltKernel
  return measureInPieces({ testCase, built, timeoutMs: 10_000 }, target, run)
}

test('a word that differs in any repeat is unstable, and keeps its first value', async () => {
  const options = { outputs: 2, repeat: 3, capture: ['extra'] }
  const testCase = makeCase('v_mov_b32 v10, v4\nv_mov_b32 v11, v4', [[0], [0], [0]], options)
  const answers = [
    [1, 2, 3, 4, 5, 6],
    [1, 2, 3, 9, 5, 6],
    [1, 2, 3, 4, 9, 6],
  ]
  const { results } = await measure(testCase, async () => {
    const words = answers.shift()!
    const contents = { outputs: makeTable(words.slice(2, 4).map((word) => [word])) }
    const captured = [{ space: 'extra', workgroup: 0, contents }]
    return { results: { outputs: { count: 3, width: 2, words: Uint32Array.from(words) }, captured }, milliseconds: 1 }
  })
  expect([[...results.outputs.words], masksOf(results, 'unstable')]).toEqual([
    [1, 2, 3, 4, 5, 6],
    [0, 0b10, 0b01],
  ])
  expect(masksOf(results.captured![0].contents, 'unstable')).toEqual([0, 1])
})

test.each([
  [0.1, [1, 64, 35]],
  [40, [1, ...Array(49).fill(2), 1]],
])('a kernel that takes %f ms a workgroup is dispatched in short pieces', async (each, expected) => {
  const sizes: number[] = []
  await measure(makeCase('v_mov_b32 v10, v4', Array(100 * 1024).fill([0])), async ({ workgroups }, rows) => {
    sizes.push(workgroups)
    return { results: emptyResults(rows.count, 1), milliseconds: each * workgroups }
  })
  expect(sizes).toEqual(expected)
})
