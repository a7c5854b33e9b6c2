import { describe } from 'vitest'
import { GLOBAL_MEMORY } from '../../../src/emulator/instructions/memory/global.js'
import { type Example, examples, f32, GFX10, GFX11, GFX12, lanes, NOT_RDNA1, reachesEvery, WAIT } from '../examples.js'
import { forEach, formulas, INTEGER_ROWS } from '../formulas.js'
import { afterAtomic, type Atomic, ATOMIC_ROWS, ATOMICS, PART_LOADS, PART_STORES } from '../memory-formulas.js'

const STORED = 's_waitcnt_vscnt null, 0'
const ROW = [0x8192a3b4, 2, 3, 4]

describe('global and flat memory', () => {
  const address = 'v_add_co_u32 v8, vcc_lo, s4, v1 | v_add_co_ci_u32 v9, vcc_lo, s5, v3, vcc_lo'
  const atomic = ([operation, ...rest]: Example): Example => [
    `${operation}, s[4:5] glc | ${WAIT} | global_load_dword v10, v1, s[4:5] glc dlc`,
    ...rest,
  ]
  const atomics: Example[] = [
    ['global_atomic_sub v11, v1, v5', [1, 3], [-2, 1]],
    ['global_atomic_csub v11, v1, v5', [1, 3], [0, 1], NOT_RDNA1],
    ['global_atomic_smax v11, v1, v5', [-1, 3], [3, -1]],
    ['global_atomic_cmpswap v11, v1, v[6:7]', [1, 0, 9, 1], [9, 1]],
    ['global_atomic_swap_x2 v[11:12], v1, v[6:7]', [1, 2, 3, 4], [3, 1, 2]],
    ['global_atomic_fmin v11, v1, v5', [f32(2), f32(-1)], [f32(-1), f32(2)]],
    ['global_atomic_add_f32 v11, v1, v5', [f32(2), f32(-1)], [f32(1), f32(2)], GFX11],
  ]
  examples(
    [
      ['global_load_sbyte v10, v1, s[4:5] offset:3 | global_load_ushort v11, v1, s[4:5]', ROW, [0xffffff81, 0xa3b4]],
      ['v_mov_b32 v10, 7 | global_load_short_d16_hi v10, v1, s[4:5]', ROW, [0xa3b40007]],
      [`${address} | global_load_dwordx3 v[10:12], v[8:9], off offset:4`, ROW, [2, 3, 4]],
      [
        `${address} | flat_store_short v[8:9], v4 offset:6 | ${STORED} | flat_load_dword v10, v[8:9] offset:4 glc dlc`,
        ROW,
        [0xa3b40002],
        NOT_RDNA1,
      ],
      ['v_add_nc_u32 v8, 16, v1 | global_load_dword v10, v8, s[4:5] offset:-4', ROW, [4]],
      ...atomics.map(atomic),
    ],
    { memory: 'coarse' },
  )
})

describe.each(['global', 'flat'])('each %s instruction agrees with its formula', (kind) => {
  const [ADDRESS, OFF] = ['v[8:9]', kind === 'global' ? ', off' : '']
  const wrap = (body: string) =>
    `v_add_co_u32 v8, vcc_lo, s4, v1 | v_add_co_ci_u32 v9, vcc_lo, s5, v3, vcc_lo | ${body}`
  const settings = { wrap, memory: 'coarse' } as const
  const load = (ending: string, into: string) => `${kind}_load_${ending} ${into}, ${ADDRESS}${OFF} glc dlc | ${WAIT}`
  const store = (ending: string, data: string) => `${kind}_store_${ending} ${ADDRESS}, ${data}${OFF} | ${STORED}`
  const FRESH = store('dwordx4', 'v[4:7]')
  formulas(
    {
      ...forEach(PART_LOADS, ([, ending, loaded]) => ({
        [`v_mov_b32 $0, v5 | ${load(ending, '$0')}`]: ([a, b]) => loaded(b, a),
      })),
      ...forEach(PART_STORES, ([, ending, stored]) => ({
        [`${FRESH} | ${store(ending, 'v5')} | ${load('dword', '$0')}`]: ([a, b]) => stored(a, b),
      })),
      [`${FRESH} | ${store('dword', 'v7')} | ${load('dwordx2', '$01')}`]: ([, b, , d]) => [d, b],
      [`${FRESH} | ${store('dwordx2', 'v[6:7]')} | ${load('dwordx3', '$02')}`]: ([, , c, d]) => [c, d, c],
      [`${FRESH} | ${store('dwordx3', 'v[5:7]')} | ${load('dwordx4', '$03')}`]: ([, b, c, d]) => [b, c, d, d],
    },
    INTEGER_ROWS,
    settings,
  )

  const atomics = (stem: string, atomic: Atomic, widths = [32, 64]) =>
    forEach(widths, (bits) => {
      // A compare-and-swap stores zero, and compares with the data.
      const [setUp, data] = stem.endsWith('cmpswap')
        ? [
            `v_mov_b32 v40, 0 | v_mov_b32 v41, ${bits === 64 ? 0 : 'v6'} | v_mov_b32 v42, v6 | v_mov_b32 v43, v7`,
            `v[40:${bits === 64 ? 43 : 41}]`,
          ]
        : ['s_nop 0', bits === 64 ? 'v[6:7]' : 'v6']
      const name = `${kind}_atomic_${stem}${bits === 64 ? '_x2 $23' : ' $2'}`
      return {
        [`${FRESH} | ${setUp} | ${name}, ${ADDRESS}, ${data}${OFF} glc | ${WAIT} | ${load('dwordx2', '$01')}`]:
          afterAtomic(atomic, bits, true),
      }
    })
  const clearIfEqual: Atomic = (old, data) => (old === data ? 0n : old)
  const shared = ATOMICS.flatMap(([, stem, atomic]) => (stem ? [{ stem, atomic }] : []))
  const all = [
    ...shared,
    { stem: 'swap', atomic: (_: bigint, data: bigint) => data },
    ...['cmpswap', 'fcmpswap'].map((stem) => ({ stem, atomic: clearIfEqual })),
  ]
  formulas(
    forEach(all, ({ stem, atomic }) => atomics(stem, atomic, stem[0] === 'f' ? [32] : [32, 64])),
    ATOMIC_ROWS,
    settings,
  )
  formulas(
    forEach(all, ({ stem, atomic }) => atomics(stem, atomic, stem[0] === 'f' ? [64] : [])),
    ATOMIC_ROWS,
    { ...settings, ...GFX10 },
  )
  formulas(
    atomics('add_f32', (old, data, { asFloat }) => BigInt(f32(asFloat(old) + asFloat(data))), [32]),
    ATOMIC_ROWS,
    { ...settings, ...GFX11 },
  )
})

describe('by lane', () => {
  lanes(
    `global_store_dword_addtid v4, s[4:5] offset:4 | ${STORED} | global_load_dword_addtid v10, s[4:5] offset:4 glc dlc`,
    (lane) => 100 + lane,
    NOT_RDNA1,
  )
})

describe('gfx12', () => {
  const atomic = (name: string) =>
    `global_atomic_${name} v11, v1, v5, s[4:5] th:TH_ATOMIC_RETURN | s_wait_loadcnt 0 | global_load_b32 v10, v1, s[4:5] th:TH_LOAD_NT scope:SCOPE_DEV`
  examples(
    [
      [atomic('sub_clamp_u32'), [1, 3], [0, 1]],
      [atomic('max_num_f32'), [f32(-2), f32(-1)], [f32(-1), f32(-2)]],
    ],
    { ...GFX12, memory: 'coarse' },
  )
})

reachesEvery(GLOBAL_MEMORY)
