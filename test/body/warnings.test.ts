import { expect, test } from 'vitest'
import { findWarnings, writtenInstructions } from '../../src/body/warnings.js'
import { formatProblem } from '../../src/common/errors.js'
import { type BodyOptions, makeCase } from '../support/run-body.js'

function traps(lines: string[], options: BodyOptions = {}) {
  const testCase = makeCase(lines.join('\n'), [[0]], options)
  return findWarnings(testCase, writtenInstructions(testCase.body)).map(formatProblem)
}

const LOAD = 'global_load_dword v8, v1, s[4:5]'
const USE = 'v_mov_b32 v10, v8'

test.each([
  [[LOAD, USE], 'body.s:2: v8'],
  [[LOAD, 's_waitcnt lgkmcnt(0)', USE], 'body.s:3: v8'],
  [['global_load_dword v9, v1, s[4:5]', LOAD, 's_waitcnt vmcnt(1)', USE], 'body.s:4: v8'],
  [['ds_read_b64 v[8:9], v1', 'v_mov_b32 v10, v9'], 'body.s:2: v8'],
  [['s_load_dword s8, s[4:5], 0', 'v_mov_b32 v10, s8'], 'body.s:2: s8'],
  [['global_atomic_add v8, v1, v4, s[4:5] glc', USE], 'body.s:2: v8'],
  [['ds_load_b32 v8, v1', 's_wait_loadcnt 0', USE], 'body.s:3: v8'],
])('%j uses a load too early', (lines, place) => {
  expect(traps(lines)).toEqual([expect.stringContaining(`${place} is used before its load is waited for`)])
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
])('%j has no trap', (lines) => {
  expect(traps(lines)).toEqual([])
})

test('a global float atomic needs coarse memory', () => {
  const lines = ['global_atomic_fmax v10, v1, v4, s[4:5] glc']
  expect(traps(lines)).toEqual([expect.stringMatching(/^body.s:1: global_atomic_fmax .* coarse/)])
  expect(traps(lines, { memory: 'coarse' })).toEqual([])
})

test('outputs that are never written are named', () => {
  const lines = ['v_add_f64 v[10:11], v[4:5], v[6:7]', 'ds_write_b32 v12, v13']
  expect(traps(lines, { outputs: 4 })).toEqual(['hw-oracle.yml:1: the body never writes the output v12, v13'])
})
