import { expect, test } from 'vitest'
import { parseBody } from '../../src/body/parse.js'
import { type DerivedMeasuring, measureDerived } from '../../src/measure/exhaust/derived.js'
import { whyNotExhaustible } from '../../src/measure/exhaust/row-access.js'
import type { Case } from '../../src/model/case.js'
import type { Column } from '../../src/model/columns.js'
import { emptyResults } from '../../src/model/results.js'
import { exhaustiveRows, tableOf } from '../../src/model/rows.js'
import { makeCase } from '../support/run-body.js'

const X: Column[] = [{ name: 'x', type: 'u32' }]
const everyWord = (body = 'v_mov_b32 v10, v4', parts: Partial<Case> = {}): Case => ({
  ...makeCase(body, [], { inputColumns: X }),
  rows: exhaustiveRows(X, [{ first: 0n, step: 1n, count: 2 ** 32 }]),
  ...parts,
})

/** A device that executes nothing, and claims a time in proportion to the rows that its lanes were to try. */
function idleDevice(rowsPerMs: number, options: Partial<DerivedMeasuring> = {}) {
  const dispatches: number[] = []
  const measuring: DerivedMeasuring = {
    kind: 'stand-in',
    async measure(derived, onDispatch) {
      const inputs = tableOf(derived.rows)
      if (onDispatch) {
        const rows = inputs.words.reduce((sum, word, at) => sum + (at % inputs.width === 2 ? word : 0), 0)
        onDispatch(dispatches[dispatches.push(rows / rowsPerMs) - 1])
      }
      return {
        status: 'measured',
        inputs,
        results: emptyResults(inputs.count, derived.outputWords),
        encoding: [],
        warnings: [],
      }
    },
    ...options,
  }
  return { measuring, dispatches }
}

test('dispatches grow to about 100 ms and stay there, and progress reaches the last row', async () => {
  let progress: number[] = []
  const { measuring, dispatches } = idleDevice(4e6, { onProgress: (...told) => (progress = told) })
  expect(await measureDerived(everyWord(), measuring)).toMatchObject({ results: { exhausted: { blockRows: 2 ** 20 } } })
  expect(Math.max(...dispatches)).toBeLessThan(142)
  expect(Math.min(...dispatches.slice(-5, -1))).toBeGreaterThan(70)
  expect(progress).toEqual([2 ** 32, 2 ** 32])
})

test("the owner's cap fails the case, and a cancellation ends it", async () => {
  const capped = await measureDerived(everyWord(), idleDevice(1, { maxSeconds: 1e-9 }).measuring)
  expect(capped).toMatchObject({
    failure: { kind: 'unsupported', message: expect.stringContaining('HW_ORACLE_MAX_EXHAUST') },
  })
  const controller = new AbortController()
  const { measuring, dispatches } = idleDevice(1, { signal: controller.signal, onProgress: () => controller.abort() })
  await expect(measureDerived(everyWord(), measuring)).rejects.toThrow('aborted')
  expect(dispatches).toHaveLength(1)
})

test('a GPU whose loop disagrees with its ordinary rows gives no digest', async () => {
  const outcome = await measureDerived(everyWord(), idleDevice(4e6, { kind: 'hardware' }).measuring)
  expect(outcome).toMatchObject({ status: 'failed', failure: { kind: 'fault' } })
})

test.each<[string, Partial<Case>, string]>([
  ['v_add_nc_u32 v10, v4, v0', {}, 'where the lane is'],
  ['v_mov_b32 v10, v4 row_shr:1', {}, 'other lanes'],
  ['ds_read_b32 v10, v4', {}, 'uses memory'],
  ['.long 0x7e140304', {}, 'cannot be told'],
  ['v_cmp_eq_u32 s10, 0, v4', { outputColumns: [{ name: 'mask', type: 'u32', register: 's10' }] }, 'use the type bit'],
  ['v_nop', { outputColumns: [{ name: 'lane', type: 'u32', register: 'v0' }] }, 'depends on the lane'],
  ['v_mov_b32 v10, v4', { hazards: 'keep' }, 'hazards: keep'],
  [
    'v_mov_b32 v10, v4',
    { sameAs: { body: parseBody('v_mov_b32 v10, v1', { file: 'b' }), masks: [-1], nansAlike: false } },
    'where the lane is',
  ],
])('%s is refused', (body, parts, cause) => {
  expect(whyNotExhaustible(everyWord(body, parts))?.message).toContain(cause)
})
