import { describe, expect, test } from 'vitest'
import type { StatedKeys } from '../../src/manifest/resources/declare.js'
import { type Options, run } from '../emulator/examples.js'
import { buffer } from './declare.js'
import { ADDRESSES, marked, type Marked, type MarkedRow } from './marked.js'

// The values called measured were published by the Leonida project (docs/buffer_bounds.md and its probes).

const at = (address: number) => 0x1000 + address

function on(target: string, keys: StatedKeys): Options {
  const waveSize = target.startsWith('gfx9') ? 64 : 32
  return { target, waveSize, extra: ADDRESSES, resources: [buffer(8, { format: '32_UINT', ...keys })] }
}

/** Each row holds an index and an offset. s12 holds the scalar offset. */
function loads(target: string, keys: StatedKeys, flags: string, rows: [number[], ...Marked[]][], scalarOffset = 0) {
  const count = rows[0].length - 1
  const address = { 'idxen offen': 'v[4:5]', offen: 'v5', '': 'off' }[flags.replace(/ ?offset.*/, '')]
  const data = count > 1 ? `dwordx${count} v[10:${9 + count}]` : 'dword v10'
  const body = `s_mov_b32 s12, ${scalarOffset} | buffer_load_${data}, ${address}, s[8:11], s12 ${flags}`
  const table = rows.map(([input, ...output]): MarkedRow => [input, output])
  marked(`${target} ${JSON.stringify(keys)} ${flags} + ${scalarOffset}`, body, table, on(target, keys))
}

const BOTH = 'idxen offen'

// prettier-ignore
describe.each(['gfx1010', 'gfx1030', 'gfx1100', 'gfx1201'])('range checks on %s', (target) => {
  loads(target, { stride: 18, records: 2, oob_select: 0 }, BOTH, [[[0, 12], at(12)], [[0, 16], 0], [[2, 0], 0], [[0, 2], '~'], [[0, 22], 0]])
  loads(target, { stride: 8, records: 2, oob_select: 1 }, BOTH, [[[1, 40], at(48)], [[2, 0], 0]])
  loads(target, { stride: 8, records: 1, oob_select: 2 }, BOTH, [[[9, 40], at(112)]])
  loads(target, { stride: 8, records: 0, oob_select: 2 }, BOTH, [[[0, 0], 0]])
  loads(target, { stride: 0, records: 26, oob_select: 3 }, 'offen', [[[0, 8], at(16), at(20)], [[0, 12], at(20), 0], [[0, 16], 0, 0]], 8)
  // Whether the index counts is not known.
  loads(target, { stride: 8, records: 16, oob_select: 3 }, BOTH, [[[1, 4], at(12)], [[2, 0], '~'], [[0, 16], 0]])
  loads(target, { stride: 0, records: 16, oob_select: 3, format: 'INVALID' }, 'offen', [[[0, 0], 0]])
})

// prettier-ignore
describe('gfx9', () => {
  loads('gfx942', { stride: 0, records: 10, oob_select: 3 }, 'offen', [[[0, 0], at(0), at(4), '~', 0]])
  loads('gfx900', { stride: 0, records: 16, oob_select: 3 }, 'offen', [[[0, 4], at(12)], [[0, 8], '~'], [[0, 16], 0]], 8)
  loads('gfx900', { stride: 8, records: 2, oob_select: 1 }, BOTH, [[[1, 4], at(12)], [[2, 0], 0], [[0, 8], '~']])
  loads('gfx900', { stride: 8, records: 0, oob_select: 2, add_tid: 1, swizzle: 4, index_stride: 64 }, 'offen', [[[0, 4], at(256)], [[0, 4], at(260)]])
})

// prettier-ignore
describe('swizzles', () => {
  const swizzled = { stride: 16, records: 16, oob_select: 0, swizzle: 4 }
  for (const target of ['gfx1010', 'gfx1030', 'gfx1100', 'gfx1201']) {
    const measured = (word: number) => (target === 'gfx1030' ? word : '~')
    loads(target, swizzled, BOTH, [[[1, 4], at(36), measured(at(40))], [[9, 12], at(128 + 96 + 4), 0]])
    loads(target, swizzled, 'offen', [[[0, 0], at(0)], [[0, 4], measured(at(4))]])
    loads(target, { ...swizzled, stride: 0, records: 64, oob_select: 3 }, BOTH, [[[2, 48], measured(at(0x188))]])
    loads(target, { ...swizzled, stride: 18 }, BOTH, [[[1, 4], at(36)], [[9, 4], measured(at(0xb4))]])
    loads(target, { stride: 4, records: 8, oob_select: 1, add_tid: 1 }, BOTH, [[[2, 0], at(8)], [[2, 0], measured(at(8))]])
    loads(target, { stride: 0, records: 64, oob_select: 3 }, 'offen offset:8', [[[0, -4], measured(at(4))]])
    // gfx12's manual adds the scalar offset before the swizzle.
    loads(target, swizzled, BOTH, [[[1, 4], target === 'gfx1201' ? '~' : at(256 + 36)]], 256)
  }
  loads('gfx1100', { ...swizzled, stride: 32, swizzle: 16 }, BOTH, [[[1, 16], at(144), at(148)], [[1, 12], at(28), '~']])
  loads('gfx1030', { ...swizzled, add_tid: 1 }, 'offen', [[[0, 4], at(32), '~'], [[0, 4], at(36), '~']])
  loads('gfx1030', { stride: 16, records: 4, oob_select: 2 }, BOTH, [[[0x10000001, 0], '~']])
  loads('gfx1201', { stride: 4, records: 4, oob_select: 0, STRIDE_SCALE: 2 }, BOTH, [[[1, 28], at(60)], [[1, 32], 0]])
})

describe('stores', () => {
  const raw = { stride: 0, records: 18, oob_select: 3 }
  const body = (store: string) =>
    `${store} | s_waitcnt_vscnt null, 0 | s_mov_b32 s10, 64 | buffer_load_dwordx4 v[10:13], off, s[8:11], 0 offset:8 glc dlc`
  const across = body('buffer_store_dwordx3 v[4:6], off, s[8:11], 0 offset:12')
  marked(
    'across the end, on gfx11',
    across,
    [
      [
        [1, 2, 3],
        [at(8), 1, at(16), at(20)],
      ],
    ],
    on('gfx1100', raw),
  )
  marked(
    'across the end, on gfx10',
    across,
    [
      [
        [1, 2, 3],
        [at(8), 1, '~', at(20)],
      ],
    ],
    on('gfx1030', raw),
  )
  const misaligned = body('buffer_store_dword v4, off, s[8:11], 0 offset:10')
  marked('misaligned', misaligned, [[[1], ['~', '~', at(16), at(20)]]], on('gfx1030', raw))
  const twice = body('buffer_store_dword v4, v5, s[8:11], 0 offen')
  const rows = [
    [1, 8],
    [2, 8],
    [3, 12],
    [3, 12],
  ].map((input): MarkedRow => [input, ['~', 3, at(16), at(20)]])
  marked('by two lanes to one word', twice, rows, on('gfx1030', raw))
})

describe('scalar loads', () => {
  const body = (lines: string) =>
    `s_mov_b32 s12, 14 | ${lines} | s_waitcnt lgkmcnt(0) | v_mov_b32 v10, s20 | v_mov_b32 v11, s21`
  const raw = { stride: 0, records: 22, oob_select: 3 }
  const ranged = body('s_buffer_load_dword s20, s[8:11], s12 offset:2 | s_buffer_load_dword s21, s[8:11], 20')
  marked('each offset is aligned, and a word must fit', ranged, [[[], [at(12), 0]]], on('gfx1030', raw))
  marked('on gfx11, a word that straddles is a guess', ranged, [[[], [at(12), '~']]], on('gfx1100', raw))
  marked('on gfx9, so is the alignment', ranged, [[[], ['~', '~']]], on('gfx900', raw))
  const pair = body('s_buffer_load_dwordx2 s[20:21], s[8:11], 14')
  marked(
    'the base is aligned too, and the stride counts',
    pair,
    [[[], [at(12), 0]]],
    on('gfx1030', { stride: 8, records: 2, oob_select: 0, offset: 2 }),
  )
  const stale = body(
    'buffer_store_dword v4, off, s[8:11], 0 | s_waitcnt_vscnt null, 0 | s_buffer_load_dwordx2 s[20:21], s[8:11], 0',
  )
  marked('a word that a vector store changed may be stale', stale, [[[5], ['~', at(4)]]], on('gfx1030', raw))
})

test.each([
  ['s_bitset1_b32 s11, 31 | buffer_load_dword v10, off, s[8:11], 0', 'not that of a buffer'],
  ['s_bitset1_b32 s9, 31 | buffer_load_dword v10, off, s[8:11], 0', 'reserved swizzle'],
  ['buffer_atomic_add v10, off, s[8:11], 0 offset:2', 'not a multiple of its size'],
  ['buffer_load_format_x v10, off, s[8:11], 0 offset:2', 'not a multiple of 4'],
  ['s_load_dword s20, s[4:5], -4', 'less than 0'],
])('declines %s', async (body, reason) => {
  await expect(run(body, [[]], on('gfx1100', { stride: 0, records: 16, oob_select: 3 }))).rejects.toThrow(reason)
})
