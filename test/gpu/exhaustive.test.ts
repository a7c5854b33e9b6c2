import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseBody } from '../../src/body/parse.js'
import type { Case } from '../../src/model/case.js'
import { type Column, wordsOf } from '../../src/model/columns.js'
import { blockDigest, type InputRange, rowsAt, rowsIn } from '../../src/model/exhaustive.js'
import type { MeasuredOutcome } from '../../src/model/outcome.js'
import { exhaustiveRows, tableRows } from '../../src/model/rows.js'
import { makeCase, measureAll, sessionFor } from '../support/run-body.js'

const { target } = await sessionFor()

const columnsOf = (text: string) =>
  text.split(', ').map((one, at): Column => {
    const [type, register] = one.split(' in ')
    return { name: `c${at}`, type: type as Column['type'], register }
  })
const range = (first: number | bigint, count: number, step = 1): InputRange => ({
  first: BigInt(first),
  step: BigInt(step),
  count,
})

describe.each(target.waveSizes)('in wave%i', (waveSize) => {
  const [vcc, exec] = waveSize === 32 ? ['vcc_lo', 'exec_lo'] : ['vcc', 'exec']

  function exhaustive(
    body: string,
    inputs: string,
    outputs: string,
    ranges: InputRange[],
    other?: string,
    more = {},
  ): Case {
    const [inputColumns, outputColumns] = [inputs, outputs].map(columnsOf)
    const outputWords = wordsOf(outputColumns)
    const sameAs = other && {
      body: parseBody(other, { file: 'other.s' }),
      masks: Array(outputWords).fill(0xffffffff),
      nansAlike: false,
      ...more,
    }
    const testCase = makeCase(body, [], { waveSize, inputColumns, outputColumns, outputWords })
    return { ...testCase, rows: exhaustiveRows(inputColumns, ranges), sameAs: sameAs || undefined }
  }

  const listed = (testCase: Case, ranges: InputRange[]): Case => ({
    ...testCase,
    rows: tableRows(rowsAt(testCase.inputColumns!, ranges, [...Array(rowsIn(ranges)).keys()])),
  })

  async function resultsOf(...cases: Case[]) {
    const outcomes = await measureAll(cases)
    expect(outcomes.filter(({ status }) => status !== 'measured')).toEqual([])
    return outcomes.map((outcome) => (outcome as MeasuredOutcome).results)
  }

  test.each<[string, string, string, string, InputRange[]]>([
    ['one range, with a short last block', 'v_mul_f32 v10, v4, v4', 'f32', 'f32', [range(0x3f7fff00, 6000)]],
    [
      'ragged ranges, a step and a constant',
      'v_mad_u32_u24 v10, v4, v5, v6\nv_xor_b32 v11, v7, v5',
      'u32, u32, u32, u32',
      'u32, u32',
      [range(5, 7), range(100, 37, 3), range(9, 1), range(0, 11)],
    ],
    [
      'a body that spoils its input and reads its zeros',
      'v_xor_b32 v9, v9, v4\nv_lshl_or_b32 v10, v9, 3, v10\nv_not_b32 v4, v4',
      'u32',
      'u32',
      [range(1, 1500)],
    ],
    [
      'a 64-bit carry, and 16 bits that wrap',
      'v_xor_b32 v10, v4, v6\nv_mov_b32 v11, v5',
      'u64, i16',
      'u64',
      [range(0x1fffffff0n, 100), range(0xfffa, 12)],
    ],
    [
      'masks in and out',
      `v_cndmask_b32 v10, 7, v4, ${vcc}\nv_cmp_lt_u32 ${vcc}, 300, v4`,
      'u32, bit in vcc',
      'u32, bit in vcc',
      [range(0, 600), range(0, 2)],
    ],
    [
      'a body that narrows EXEC',
      `v_cmp_lt_u32 ${vcc}, 500, v4\ns_mov_b${waveSize} ${exec}, ${vcc}\nv_mov_b32 v10, v4`,
      'u32',
      'u32',
      [range(0, 1100)],
    ],
    [
      'scalars',
      's_addc_u32 s10, s8, s9',
      'u32 in s8, u32 in s9, bit in scc',
      'u32 in s10, bit in scc',
      [range(0xfffffffc, 4), range(0, 5), range(0, 2)],
    ],
  ])('the digests are those of ordinary rows: %s', async (_, body, inputs, outputs, ranges) => {
    const testCase = exhaustive(body, inputs, outputs, ranges)
    const [{ exhausted }, { outputs: all }] = await resultsOf(testCase, listed(testCase, ranges))
    const blocks = Array.from({ length: Math.ceil(all.count / 1024) }, (_, block) => {
      const words = all.words.subarray(block * 1024 * all.width, (block + 1) * 1024 * all.width)
      return blockDigest({ count: words.length / all.width, width: all.width, words })
    })
    expect(exhausted).toEqual({ rows: rowsIn(ranges), blockRows: 1024, ranges, digests: blocks })
  })

  const ROWS = 5000
  test.each([0, ROWS - 1, ...fc.sample(fc.noBias(fc.nat(ROWS - 1)), { seed: waveSize, numRuns: 1 })])(
    'one wrong input is found at index %i',
    async (index) => {
      const [x, ranges] = [70_000 + index, [range(70_000, ROWS)]]
      const planted = `v_cmp_eq_u32 ${vcc}, ${x}, v4\nv_cndmask_b32 v9, 0, 1, ${vcc}\nv_xor_b32 v10, v4, v9`
      const [right, wrong] = await resultsOf(
        exhaustive('v_mov_b32 v10, v4', 'u32', 'u32', ranges, planted),
        exhaustive(planted, 'u32', 'u32', ranges),
      )
      const examples = [{ row: index + 1, input: [x, 0, 0, 0], output: [x], other: [x ^ 1] }]
      expect(right.sameAs).toMatchObject({ rows: ROWS, differingRows: 1, undecidedRows: 0, examples })
      const differing = right.exhausted!.digests.flatMap((digest, block) =>
        digest === wrong.exhausted!.digests[block] ? [] : block,
      )
      expect(differing).toEqual([index >> 10])
    },
  )

  // Each range starts 19 values below infinity, so that 20 of its 100 are no NaN.
  test.each<[string, string, string, InputRange, object, number]>([
    ['every bit counts', 'f32', 'v_xor_b32 v10, 0x80000000, v4', range(0x7f800000 - 19, 100), {}, 100],
    [
      'a mask hides the sign',
      'f32',
      'v_xor_b32 v10, 0x80000000, v4',
      range(0x7f800000 - 19, 100),
      { masks: [0x7fffffff] },
      0,
    ],
    [
      'f32 NaNs are alike',
      'f32',
      'v_xor_b32 v10, 0x80000000, v4',
      range(0x7f800000 - 19, 100),
      { nansAlike: true },
      20,
    ],
    [
      'so is each half of a pair',
      'f16x2',
      'v_xor_b32 v10, 0x80000000, v4',
      range((0x7c00 - 19) * 65536, 100, 65536),
      { nansAlike: true },
      20,
    ],
    [
      'an f64 NaN may have only low bits',
      'f64',
      'v_mov_b32 v10, v4\nv_xor_b32 v11, 0x80000000, v5',
      range(0x7ff0000000000000n - 19n, 100),
      { nansAlike: true },
      20,
    ],
  ])('same_as, where %s', async (_, type, other, values, options, differingRows) => {
    const body = type === 'f64' ? 'v_mov_b32 v10, v4\nv_mov_b32 v11, v5' : 'v_mov_b32 v10, v4'
    const testCase = exhaustive(body, type, type, [values], other, options)
    const [looped, ordinary] = await resultsOf(testCase, listed(testCase, [values]))
    expect(looped.sameAs).toMatchObject({ rows: 100, differingRows })
    expect(looped.sameAs!.examples.map(({ row }) => row)).toEqual(differingRows ? [1, 2, 3, 4, 5, 6, 7, 8] : [])
    expect(ordinary.sameAs).toEqual(looped.sameAs)
  })
})
