import { expect, test } from 'vitest'
import { Comparer } from '../../src/jobs/census.js'
import { addMark, type Results } from '../../src/model/results.js'
import { tableOf } from '../../src/model/rows.js'
import { makeCase } from '../support/run-body.js'

const resultsOf = (...words: number[]): Results => ({
  outputs: { count: words.length, width: 1, words: Uint32Array.from(words) },
})

function caseOf(name: string, mnemonic: string) {
  const family = { template: 'v_${op} v10, v4', params: {} }
  return makeCase(`${mnemonic} v10, v4`, [[7], [8], [9]], { name, family, inputColumns: [{ name: 'a', type: 'u32' }] })
}

test('only exact words count, and an instruction is told once, with its first differing row', () => {
  const comparer = new Comparer()
  const add = (name: string, mnemonic: string, gpu: Results, results: Results) => {
    const testCase = caseOf(name, mnemonic)
    comparer.add(testCase, gpu, {
      status: 'measured',
      inputs: tableOf(testCase.rows),
      results,
      encoding: [],
      warnings: [],
    })
  }
  const approximate = resultsOf(1, 2, 3)
  addMark(approximate, 0, 'approximate')
  add('same', 'v_not_b32', resultsOf(1, 2, 3), resultsOf(1, 2, 3))
  add('wrong', 'v_not_b32', resultsOf(1, 5, 6), resultsOf(1, 2, 3))
  add('close', 'v_rcp_f32', resultsOf(0, 2, 3), approximate)
  comparer.add(caseOf('declined', 'v_prng_b32'), resultsOf(1, 2, 3), { status: 'skipped', reason: 'not modelled' })

  expect(comparer.result()).toEqual({
    exact_words: 8,
    differing_words: 2,
    approximate_words: 1,
    not_modelled: ['v_prng_b32'],
    disagreements: [
      {
        instruction: 'v_not_b32',
        cases: ['wrong'],
        cases_compared: 2,
        differing_rows: 2,
        example: { row: 2, input: [8], gpu: [5], emulator: [2] },
      },
    ],
  })
})
