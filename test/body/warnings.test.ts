import { describe, expect, test } from 'vitest'
import { writtenInstructions } from '../../src/body/registers.js'
import { findWarnings, textWarnings } from '../../src/body/warnings.js'
import { formatProblem } from '../../src/common/errors.js'
import { type BodyOptions, makeCase } from '../support/run-body.js'

const FULL_WAVE = Array.from({ length: 32 }, (_, row) => [row, 7])

function warnings(lines: string[], options: BodyOptions = {}, rows = FULL_WAVE) {
  const testCase = makeCase(lines.join('\n'), rows, { memory: 'coarse', ...options })
  return [...textWarnings(testCase.body), ...findWarnings(testCase, writtenInstructions(testCase.body))].map(
    formatProblem,
  )
}

const LOAD = 'global_load_dword v8, v1, s[4:5]'
const SAMPLE = 'image_sample_lz v8, v[4:5], s[8:15], s[16:19] dmask:1 dim:SQ_RSRC_IMG_2D'
const USE = 'v_mov_b32 v10, v8'
const only = (pattern: RegExp, all: string[]) => all.filter((warning) => pattern.test(warning))

test.each([
  [[LOAD, USE], 'body.s:2: v8'],
  [[LOAD, 's_waitcnt lgkmcnt(0)', USE], 'body.s:3: v8'],
  [['global_load_dword v9, v1, s[4:5]', LOAD, 's_waitcnt vmcnt(1)', USE], 'body.s:4: v8'],
  [['ds_read_b64 v[8:9], v1', 'v_mov_b32 v10, v9'], 'body.s:2: v8'],
  [['s_load_dword s8, s[4:5], 0', 'v_mov_b32 v10, s8'], 'body.s:2: s8'],
  [['global_atomic_add v8, v1, v4, s[4:5] glc', USE], 'body.s:2: v8'],
  [['ds_load_b32 v8, v1', 's_wait_loadcnt 0', USE], 'body.s:3: v8'],
  [[SAMPLE, 's_wait_loadcnt 0', USE], 'body.s:3: v8'],
])('%j uses a load too early', (lines, place) => {
  expect(only(/waited/, warnings(lines))).toEqual([
    expect.stringContaining(`${place} is used before its load is waited for`),
  ])
})

test.each([
  [[LOAD, 's_waitcnt vmcnt(0)', USE]],
  [[LOAD, 's_waitcnt 0', USE]],
  [[LOAD, 'global_load_dword v9, v1, s[4:5]', 's_waitcnt vmcnt(1)', USE]],
  [['ds_read_b32 v8, v1', 'ds_write_b32 v1, v4', 's_waitcnt lgkmcnt(1)', USE]],
  [['ds_load_b32 v8, v1', 's_wait_loadcnt_dscnt 0x0', USE]],
  [['global_load_dword v10, v1, s[4:5]']],
  [['global_atomic_add v1, v4, s[4:5]', 'v_mov_b32 v10, v1']],
  [['v_dual_mov_b32 v9, v4 :: v_dual_mov_b32 v10, v5']],
  [['.long 0x7e140304']],
])('%j has no warning', (lines) => {
  expect(warnings(lines)).toEqual([])
})

test.each([
  'global_atomic_fmax v10, v1, v4, s[4:5] glc',
  'global_atomic_umin v10, v1, v4, s[4:5] glc',
  'flat_atomic_xor v10, v[4:5], v6 glc',
  'buffer_atomic_inc v10, v1, s[8:11], 0 offen glc',
])('%s needs coarse memory', (line) => {
  expect(only(/coarse/, warnings([line], { memory: 'fine' }))).toEqual([
    expect.stringContaining(`body.s:1: ${line.split(' ')[0]} may`),
  ])
  expect(only(/coarse/, warnings([line]))).toEqual([])
})

describe('outputs that are never written', () => {
  test('are named', () => {
    const lines = ['v_add_f64 v[10:11], v[4:5], v[6:7]', 'ds_write_b32 v12, v13']
    expect(warnings(lines, { outputs: 4 })).toEqual(['hw-oracle.yml:1: the body never writes the output v12, v13'])
  })

  test('may be any register, unless it is an input too', () => {
    const outputColumns = ['s10', 'scc', 'vcc'].map((register) => ({ name: register, type: 'bit' as const, register }))
    const options = { outputs: 3, outputColumns }
    expect(warnings(['s_mov_b32 s10, 1'], options)).toEqual([expect.stringMatching(/output scc, vcc_lo$/)])
    expect(warnings(['s_add_u32 s10, 1, 2', 'v_cmp_eq_u32 v4, v5'], options)).toEqual([])
    expect(warnings(['s_mov_b32 s10, 1'], { ...options, inputColumns: outputColumns.slice(1) })).toEqual([])
  })
})

describe('padding lanes', () => {
  const padding = (lines: string[], options?: BodyOptions, rows = [[0], [4]]) =>
    only(/padding/, warnings(lines, options, rows))
  const SHARED = ['v_mov_b32 v9, 0', 'ds_write_b32 v4, v5', 'ds_read_b32 v10, v4']

  test.each([
    [SHARED, 2],
    [['v_mov_b32 v9, 0', 'global_atomic_add v10, v9, v4, s[4:5] glc'], 2],
    [['buffer_store_dword v5, v4, s[8:11], 0 offen', 'global_load_dword v10, v1, s[4:5]'], 1],
    [['v_lshlrev_b32 v9, 2, v0', 'ds_write_b32 v9, v4', 'ds_read_b32 v10, v9 offset:4'], 2],
    [['v_lshlrev_b32 v9, 2, v0', 'ds_write_b32 v9, v4', 'ds_read_b64 v[10:11], v9'], 2],
    [['v_mov_b32 v1, v4', 'ds_write_b32 v1, v5', 'ds_read_b32 v10, v1'], 2],
  ])('reach a result in %j', (lines, line) => {
    expect(padding(lines)).toEqual([
      expect.stringMatching(`^body.s:${line}: 30 padding lanes .* set padding to inactive`),
    ])
  })

  test.each([
    [['ds_write_b32 v1, v4', 'ds_min_rtn_f32 v10, v1, v5', 'ds_read_b32 v11, v1 offset:12']],
    [
      [
        'v_lshl_add_u32 v9, v0, 2, extra_offset',
        'global_store_dword v9, v4, s[4:5]',
        'global_load_dword v10, v9, s[4:5]',
      ],
    ],
    [['ds_write_b32 v4, v5', 'global_load_dword v10, v4, s[4:5]']],
    [['ds_bpermute_b32 v10, v4, v5']],
  ])('reach none in %j', (lines) => {
    expect(padding(lines)).toEqual([])
  })

  test('show in whatever is captured', () => {
    expect(padding(['ds_write_b32 v1, v4'], { capture: ['lds'] })).toHaveLength(1)
    expect(padding(['ds_write_b32 v1, v4'], { capture: ['extra'] })).toEqual([])
  })

  test('do not exist in a full wave, and do nothing when inactive', () => {
    expect([padding(SHARED, {}, FULL_WAVE), padding(SHARED, { padding: 'inactive' })]).toEqual([[], []])
    expect(padding(SHARED, { waveSize: 64 }, FULL_WAVE)).toEqual([expect.stringContaining('32 padding lanes')])
  })
})

describe('v_readfirstlane', () => {
  const body = (source: string) => [
    `v_not_b32 v9, ${source}`,
    'v_readfirstlane_b32 s8, v9',
    's_abs_i32 s9, s8',
    'v_mov_b32 v10, s9',
  ]

  test('into scalar code loses the rows after the first', () => {
    expect(warnings(body('v4'))).toEqual([expect.stringMatching(/^body.s:2: v_readfirstlane_b32 .* the rows differ/)])
  })

  test('is sound where the word is the same in every row, or is the thing measured, or a loop takes each lane', () => {
    const loop = [
      'again:',
      ...body('v4').slice(0, 3),
      'v_cmpx_ne_u32 s8, v9',
      's_cbranch_execnz again',
      'v_mov_b32 v10, s9',
    ]
    const measured = ['v_readfirstlane_b32 s8, v4', 'v_mov_b32 v10, s8']
    expect([body('v5'), measured, loop].map((lines) => warnings(lines))).toEqual([[], [], []])
  })
})

test.each([
  ['v_mov_b32 v10, v4; v_add_f32 v10, v10, v5', 1],
  ['v_mov_b32 v10, v4 ; s_waitcnt vmcnt(0) ; and more', 1],
  ['l: v_mov_b32 v10, v4; s_cbranch_scc1 l', 1],
  ['v_mov_b32 v10, v4 ; v_mov_b32 copies its source', 0],
  ['v_mov_b32 v10, v4 ; v_mov_b32', 0],
  ['v_mov_b32 v10, v4 // not this; v_mov_b32 v10, v5', 0],
  ['; v_mov_b32 v10, v5\nv_mov_b32 v10, v4', 0],
  ['.long 0x7e140304 ; v_mov_b32 v10, v4', 0],
])('%j hides %i instructions', (line, count) => {
  expect(warnings([line])).toEqual(Array(count).fill(expect.stringMatching(/^body.s:1: ";" starts a comment/)))
})
