import { describe, expect } from 'vitest'
import { LDS } from '../../../src/emulator/instructions/memory/lds.js'
import {
  type Example,
  examples,
  f32,
  GFX10,
  GFX11,
  GFX12,
  lanes,
  RDNA2,
  reachesEvery,
  run,
  testOn,
  WAIT,
} from '../examples.js'
import { forEach, formulas, INTEGER_ROWS } from '../formulas.js'
import { afterAtomic, type Atomic, ATOMIC_ROWS, ATOMICS, PART_LOADS, PART_STORES } from '../memory-formulas.js'

/** Each lane has 64 bytes at v2, which start with its row. */
function onRow([body, ...rest]: Example): Example {
  return [`ds_write_b128 v2, v[4:7] | ${WAIT} | ${body} | ${WAIT}`, ...rest]
}

/** The outputs are the new word and the old. */
function atomic([operation, ...rest]: Example): Example {
  return onRow([`${operation} | ds_read_b32 v10, v2`, ...rest])
}

describe('loads and stores', () => {
  const row = [0x8192a3b4, 2, 3, 4]
  const table: Example[] = [
    [
      'ds_read_u8 v10, v2 offset:1 | ds_read_i8 v11, v2 offset:1 | ds_read_i16 v12, v2 offset:2',
      row,
      [0xa3, 0xffffffa3, 0xffff8192],
    ],
    ['ds_read_i8_d16 v10, v2 | ds_read_u16_d16_hi v10, v2 offset:4', row, [0x0002ffb4]],
    ['ds_write_b8_d16_hi v2, v4 offset:5 | ds_read_b64 v[10:11], v2', row, [0x8192a3b4, 0x9202]],
    ['ds_read2_b32 v[10:11], v2 offset0:3 offset1:1', row, [4, 2]],
    [
      'ds_write2_b64 v2, v[4:5], v[6:7] offset0:3 offset1:2 | ds_read_b128 v[10:13], v2 offset:16',
      row,
      [3, 4, 0x8192a3b4, 2],
    ],
    [
      'ds_write2st64_b32 v2, v5, v6 offset0:8 offset1:0 | ds_read_b32 v10, v2 offset:2048 | ds_read_b32 v11, v2',
      row,
      [2, 3],
    ],
    [
      'ds_wrxchg2_rtn_b32 v[10:11], v2, v4, v4 offset0:1 offset1:2 | ds_read_b32 v12, v2 offset:8',
      row,
      [2, 3, 0x8192a3b4],
    ],
    ['ds_write_b32 v2, v4 offset:32768 | v_mov_b32 v10, 1 | ds_read_b32 v10, v2 offset:32768', row, [0]],
  ]
  examples(table.map(onRow))
  lanes(
    `s_mov_b32 m0, 8 | s_nop 0 | ds_write_addtid_b32 v4 offset:4 | v_lshlrev_b32 v8, 2, v0 | ds_read_b32 v10, v8 offset:12 | ${WAIT}`,
    (lane) => 100 + lane,
  )
})

describe('atomics', () => {
  const table: Example[] = [
    ['ds_add_rtn_u32 v11, v2, v5', [-1, 3], [2, -1]],
    ['ds_rsub_rtn_u32 v11, v2, v5', [1, 3], [2, 1]],
    ['ds_inc_rtn_u32 v11, v2, v5', [3, 3], [0, 3]],
    ['ds_dec_rtn_u32 v11, v2, v5', [0, 3], [3, 0]],
    ['ds_min_i32 v2, v5', [1, -1], [-1]],
    ['ds_min_u32 v2, v5', [1, -1], [1]],
    ['ds_mskor_b32 v2, v5, v6', [0xff, 0x0f, 0x101], [0x1f1]],
    ['ds_wrap_rtn_b32 v11, v2, v5, v6', [2, 3, 10], [12, 2]],
    ['ds_wrxchg_rtn_b32 v11, v2, v5', [1, 2], [2, 1]],
    ['ds_cmpst_rtn_b32 v11, v2, v5, v6', [1, 1, 9], [9, 1], GFX10],
    ['ds_cmpstore_rtn_b32 v11, v2, v5, v6', [1, 9, 1], [9, 1], GFX11],
    ['ds_cmpst_f32 v2, v5, v6', [0, f32(-0), 9], [9], GFX10],
    ['ds_add_f32 v2, v5', [f32(1), f32(2 ** -30)], [f32(1)], { modes: { round32: 1 } }],
    ['ds_min_f32 v2, v5', [0x7fc00000, f32(2)], [f32(2)], RDNA2],
    // Measured on a gfx1036 by the contributors to AnyPS5: of two signalling NaNs, the new one stays.
    ['ds_max_f32 v2, v5', [0x7f800123, 0xff800001], [0xffc00001], RDNA2],
  ]
  examples(table.map(atomic))
  examples([onRow(['ds_add_u64 v2, v[6:7] | ds_max_rtn_i64 v[10:11], v2, v[6:7]', [-1, 1, 1, 0], [0, 2]])])
  lanes(`ds_add_u32 v3, v4 | ds_read_b32 v10, v3 | ${WAIT}`, () => 3200 + 496)
  lanes(`ds_append v8 | ds_append v8 | ds_consume v10 | ${WAIT}`, () => 64)
})

testOn({}).each([32, 64] as const)('a barrier lets wave%i waves exchange rows', async (waveSize) => {
  const rows = Array.from({ length: 256 }, (_, row) => [row * 3])
  const body = `v_lshlrev_b32 v8, 2, v0 | ds_write_b32 v8, v4 | ${WAIT} | s_barrier | v_sub_nc_u32 v8, 1020, v8 | ds_read_b32 v10, v8`
  expect((await run(body, rows, { waveSize })).words).toEqual(rows.toReversed())
})

describe('each instruction agrees with its formula', () => {
  /** The lane's bytes at v8, and those 256 and 512 bytes on, start as its row. */
  const fresh = (lines: string) =>
    `${[0, 256, 512].map((at) => `ds_write_b128 v8, v[4:7] offset:${at}`).join(' | ')} | ${lines} | ${WAIT}`
  const wrap = (body: string) => `v_lshlrev_b32 v8, 4, v0 | v_cmpx_gt_u32 16, v0 | ${body}`
  const rows = INTEGER_ROWS.slice(0, 16)
  formulas(
    {
      ...forEach(PART_LOADS, ([ending, , load]) => ({
        [fresh(`v_mov_b32 $0, v5 | ds_read_${ending} $0, v8`)]: ([a, b]) => load(b, a),
      })),
      ...forEach(PART_STORES, ([ending, , store]) => ({
        [fresh(`ds_write_${ending} v8, v5 | ds_read_b32 $0, v8`)]: ([a, b]) => store(a, b),
      })),
      [fresh('ds_write_b64 v8, v[6:7] | ds_read_b96 $02, v8')]: ([, , c, d]) => [c, d, c],
      [fresh('ds_write_b96 v8, v[5:7] | ds_read_b128 $03, v8')]: ([, b, c, d]) => [b, c, d, d],
      [fresh('ds_write2_b32 v8, v4, v5 offset0:3 offset1:2 | ds_read2_b64 $03, v8 offset0:1')]: ([a, b]) => [
        b,
        a,
        a,
        b,
      ],
      [fresh('ds_write_b32 v8, v7 offset:256 | ds_read2st64_b32 $01, v8 offset0:1')]: ([a, , , d]) => [d, a],
      [fresh('ds_write2st64_b64 v8, v[6:7], v[5:6] offset0:1 | ds_read2st64_b64 $03, v8 offset1:1')]: ([, b, c, d]) => [
        b,
        c,
        c,
        d,
      ],
      [fresh('ds_wrxchg2_rtn_b64 $03, v8, v[4:5], v[5:6] offset0:1 | ds_read_b128 $47, v8')]: ([a, b, c, d]) => [
        c,
        d,
        a,
        b,
        b,
        c,
        a,
        b,
      ],
      [fresh('ds_wrxchg2st64_rtn_b32 $01, v8, v5, v6 offset0:1 | ds_read2st64_b32 $23, v8 offset1:1')]: ([a, b, c]) => [
        a,
        a,
        c,
        b,
      ],
      [fresh('ds_wrxchg2st64_rtn_b64 $03, v8, v[5:6], v[6:7] offset0:1 | ds_read_b64 $45, v8 offset:512')]: ([
        a,
        b,
        c,
      ]) => [a, b, a, b, b, c],
      [fresh('s_mov_b32 m0, 4 | s_nop 0 | ds_read_addtid_b32 $0 offset:252')]: (_, lane) => rows[lane >> 2][lane & 3],
    },
    rows,
    { wrap },
  )

  const atomics = (stem: string, atomic: Atomic, order = [6], widths = [32, 64], forms = [false, true]) =>
    forEach(widths, (bits) =>
      forEach(forms, (returns) => {
        const data = order.map((first) => (bits === 64 ? `v[${first}:${first + 1}]` : `v${first}`)).join(', ')
        const name = returns
          ? `${stem.replace(/_.$/, '_rtn$&')}${bits} ${bits === 64 ? '$23' : '$2'},`
          : `${stem}${bits}`
        return {
          [`ds_write_b64 v8, v[4:5] | ds_${name} v8, ${data} | ds_read_b64 $01, v8`]: afterAtomic(
            atomic,
            bits,
            returns,
          ),
        }
      }),
    )
  // The value to compare is the data, and the one to store is zero.
  const clearIfEqual: Atomic = (old, data) => (old === data ? 0n : old)
  formulas(
    {
      ...forEach(ATOMICS, ([stem, , atomic]) => atomics(stem, atomic)),
      ...atomics('mskor_b', (old, mask) => old - (old & mask), [6, 40]),
      ...atomics('wrxchg_b', (_, data) => data, [6], [32, 64], [true]),
      ...atomics('add_f', (old, data, { asFloat }) => BigInt(f32(asFloat(old) + asFloat(data))), [6], [32]),
    },
    ATOMIC_ROWS,
    { wrap },
  )
  formulas(
    forEach(['cmpst_b', 'cmpst_f'], (stem) => atomics(stem, clearIfEqual, [6, 40])),
    ATOMIC_ROWS,
    { ...GFX10, wrap },
  )
  formulas(
    forEach(['cmpstore_b', 'cmpstore_f'], (stem) => atomics(stem, clearIfEqual, [40, 6])),
    ATOMIC_ROWS,
    { ...GFX11, wrap },
  )
  const subtractToZero: Atomic = (old, data) => (old > data ? old - data : 0n)
  formulas(atomics('sub_clamp_u', subtractToZero, [6], [32]), ATOMIC_ROWS, { ...GFX12, wrap })
  formulas(
    forEach(ATOMICS.slice(-2), ([stem, , atomic]) => atomics(stem.replace('_f', '_num_f'), atomic, [6], [32])),
    ATOMIC_ROWS,
    { ...GFX12, wrap },
  )
})

reachesEvery(LDS)
