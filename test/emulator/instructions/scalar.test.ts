import { describe, expect, test } from 'vitest'
import { SCALAR_ALU } from '../../../src/emulator/instructions/scalar/alu.js'
import { CONTROL } from '../../../src/emulator/instructions/scalar/control.js'
import { MODE_REGISTER } from '../../../src/emulator/instructions/scalar/mode-register.js'
import { TEST_RUNTIME } from '../../support/run-body.js'
import { type Example, examples, f32, GFX10, GFX12, lanes, NOT_RDNA1, reachesEvery, run, WAIT } from '../examples.js'
import {
  bitsOf,
  forEach,
  formulas,
  type Formulas,
  fromBits,
  INTEGER_ROWS,
  joined,
  keep,
  rowByRow,
  signed,
  unsigned,
} from '../formulas.js'

/** The inputs go to s8 to s11. The outputs are s12, s13 and SCC. */
function scalar([body, ...rest]: Example): Example {
  const inputs = [0, 1, 2, 3].map((word) => `v_readfirstlane_b32 s${8 + word}, v${4 + word}`).join(' | ')
  return [
    `${inputs} | ${body} | s_cselect_b32 s14, 1, 0 | v_mov_b32 v10, s12 | v_mov_b32 v11, s13 | v_mov_b32 v12, s14`,
    ...rest,
  ]
}

const SET_SCC = 's_cmp_eq_u32 0, 0'

describe('scalar ALU', () => {
  const table: Example[] = [
    ['s_add_u32 s12, s8, s9', [-1, 2], [1, 0, 1]],
    ['s_add_i32 s12, s8, s9', [-1, 2], [1, 0, 0]],
    ['s_add_i32 s12, s8, s9', [0x7fffffff, 1], [0x80000000, 0, 1]],
    ['s_sub_i32 s12, s8, s9', [0x80000000, 1], [0x7fffffff, 0, 1]],
    ['s_add_u32 s12, s8, s10 | s_addc_u32 s13, s9, s11', [-1, 1, 1, 2], [0, 4, 0]],
    ['s_sub_u32 s12, s8, s10 | s_subb_u32 s13, s9, s11', [0, 2, 1, 2], [-1, -1, 1]],
    ['s_min_i32 s12, s8, s9', [-1, 1], [-1, 0, 1]],
    ['s_max_u32 s12, s9, s8', [-1, 1], [-1, 0, 0]],
    ['s_mul_i32 s12, s8, s9 | s_mul_hi_i32 s13, s8, s9', [-2, 3], [-6, -1, 0]],
    ['s_mul_hi_u32 s12, s8, s9', [-2, 3], [2, 0, 0]],
    ['s_absdiff_i32 s12, s8, s9', [0x80000000, 1], [0x7fffffff, 0, 1]],
    ['s_abs_i32 s12, s8', [0x80000000], [0x80000000, 0, 1]],
    ['s_lshl2_add_u32 s12, s8, s9', [0x40000001, 1], [5, 0, 1]],
    ['s_andn2_b64 s[12:13], s[8:9], s[10:11]', [15, 255, 5, 15], [10, 240, 1]],
    ['s_xnor_b32 s12, s8, s9', [0xffff, 0xffff0000], [0, 0, 0]],
    ['s_lshl_b64 s[12:13], s[8:9], s10', [3, 0, 64 + 31], [0x80000000, 1, 1]],
    ['s_ashr_i64 s[12:13], s[8:9], 36', [0, 0x80000000], [0xf8000000, -1, 1]],
    ['s_bfe_i32 s12, s8, s9', [0xf00, 0x40008], [-1, 0, 1]],
    ['s_bfe_i64 s[12:13], s[8:9], s10', [0, 8, 0x80000 + 28], [-128, -1, 1]],
    ['s_bfe_u32 s12, s8, s9', [-1, 8], [0, 0, 0]],
    ['s_bfm_b64 s[12:13], 8, 28', [], [0xf0000000, 15, 0]],
    ['s_brev_b64 s[12:13], s[8:9]', [1, 2], [0x40000000, 0x80000000, 0]],
    ['s_bcnt1_i32_b64 s12, s[8:9]', [7, -1], [35, 0, 1]],
    ['s_ff1_i32_b64 s12, s[8:9] | s_ff1_i32_b32 s13, s8', [0, 4], [34, -1, 0]],
    ['s_flbit_i32_b32 s12, s8 | s_flbit_i32 s13, s9', [0xffff, 0xffff0000], [16, 16, 0]],
    ['s_wqm_b32 s12, s8 | s_quadmask_b32 s13, s8', [0x20000104], [0xf0000f0f, 0x85, 1]],
    ['s_bitreplicate_b64_b32 s[12:13], s8', [0x80000005], [0x33, 0xc0000000, 0]],
    ['s_bitset1_b64 s[12:13], 33 | s_bitcmp1_b64 s[12:13], 33', [], [0, 2, 1]],
    ['s_pack_lh_b32_b16 s12, s8, s9 | s_sext_i32_i8 s13, s8', [0x11112282, 0x33334444], [0x33332282, 0xffffff82, 0]],
    ['s_movk_i32 s12, 0xfffe | s_mulk_i32 s12, 3 | s_addk_i32 s12, 1', [], [-5, 0, 0]],
    ['s_cmpk_eq_i32 s8, 0xffff', [-1], [0, 0, 1]],
    ['s_cmpk_eq_u32 s8, 0xffff', [-1], [0, 0, 0]],
    ['s_cmp_lg_u64 s[8:9], s[10:11]', [1, 2, 1, 3], [0, 0, 1]],
    [`s_cmov_b32 s12, 5 | ${SET_SCC} | s_cmov_b32 s13, 6`, [], [0, 6, 1]],
    ['s_mov_b64 s[12:13], -2', [], [-2, -1, 0]],
    ['s_mov_b64 s[12:13], 1.0', [], [0, 0x3ff00000, 0]],
    ['s_mov_b64 s[12:13], 0x12345678', [], [0x12345678, 0, 0]],
    ['s_mov_b32 m0, 2 | s_nop 0 | s_movrels_b32 s12, s8 | s_movreld_b32 s11, s8', [1, 2, 3], [3, 1, 0]],
    ['s_and_saveexec_b32 s12, s8 | s_mov_b32 s13, exec_lo', [5], [-1, 5, 1]],
    ['s_andn1_wrexec_b32 s12, s8', [6], [~6, 0, 1]],
    ['s_ff0_i32_b32 s12, s8', [7], [3, 0, 0], GFX10],
  ]
  examples(table.map(scalar))
})

describe('control flow', () => {
  examples([
    [
      'again: v_add_nc_u32 v10, v10, v4 | s_add_u32 s8, s8, 1 | s_cmp_lt_u32 s8, 5000 | s_cbranch_scc1 again',
      [3],
      [15000],
    ],
    ['v_cmp_eq_u32 vcc_lo, 9, v4 | s_cbranch_vccz over | v_mov_b32 v10, 1 | over: v_mov_b32 v11, 2', [3], [0, 2]],
    [
      's_call_b64 s[8:9], sub | v_add_nc_u32 v10, 1, v10 | s_branch end | sub: v_mov_b32 v10, 4 | s_setpc_b64 s[8:9] | end: s_nop 0',
      [],
      [5],
    ],
    ['s_getpc_b64 s[8:9] | s_getpc_b64 s[10:11] | s_sub_u32 s8, s10, s8 | v_mov_b32 v10, s8', [], [4]],
  ])
  lanes(
    'v_cmpx_gt_u32 40, v0 | s_cbranch_execz over | v_mov_b32 v10, 7 | over: s_nop 0',
    (lane) => (lane < 40 ? 7 : 0),
    { waveSize: 64 },
  )
  lanes(
    'v_mov_b32 v8, v0 | again: v_cmpx_ne_u32 0, v8 | v_add_nc_u32 v10, 2, v10 | v_add_nc_u32 v8, -1, v8 | s_cbranch_execnz again',
    (lane) => 2 * lane,
  )
})

describe('the MODE register', () => {
  examples([
    ['s_round_mode 1 | v_add_f32 v10, v4, v5', [f32(1), f32(2 ** -30)], [f32(1) + 1]],
    ['s_denorm_mode 3 | v_add_f32 v10, v4, v4 | v_add_f16 v11, v4, v4', [1], [2, 0]],
    ['s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1 | s_nop 3 | v_add_f16 v10, v4, v4', [0x7bff], [0x7bff]],
    [
      's_movk_i32 s9, 0x5a | s_setreg_b32 hwreg(1, 0, 8), s9 | s_getreg_b32 s8, hwreg(1, 1, 9) | v_mov_b32 v10, s8',
      [],
      [0x2d],
      GFX12,
    ],
    ['s_getreg_b32 s8, hwreg(HW_REG_MODE, 0, 10) | v_mov_b32 v10, s8', [], [0x1c8], { modes: { round16: 2 } }],
  ])
})

/** `a` and `b` are the sources, `old` the destination and `scc` the flag before. Gives the result, and SCC if it is set. */
type Scalar = (given: {
  a: bigint
  b: bigint
  old: bigint
  scc: number
}) => bigint | number | [bigint | number, boolean]

const operand = (first: number, bits: number) => (bits === 64 ? `s[${first}:${first + 1}]` : `s${first}`)

/** `widths` are those of the destination and the sources, with 0 for none. `immediate` is a last operand. */
function onScalars(widths: number[], table: Record<string, Scalar>, immediate = '') {
  const operands = widths.flatMap((bits, at) => (bits ? operand([12, 8, 10][at], bits) : []))
  const cut = (value: bigint, at: number) => BigInt.asUintN(widths[at] || 32, value)
  return forEach(Object.entries(table), ([name, compute]) => ({
    [`s_mov_b64 s[12:13], s[10:11] | s_bitcmp1_b32 s9, 0 | ${name} ${[...operands, immediate].filter(Boolean).join(', ')}
      s_cselect_b32 s14, 1, 0 | ${keep('s14', 's12', ...(widths[0] === 64 ? ['s13'] : []))}`]: (row) => {
      const [first, second, scc] = [joined(row[0], row[1]), joined(row[2], row[3]), row[1] % 2]
      const given = compute({ a: cut(first, 1), b: cut(second, 2), old: cut(second, 0), scc })
      const [result, flag] = Array.isArray(given) ? given : [given, scc]
      return [Number(flag), widths[0] === 64 ? BigInt(result) : unsigned(result)]
    },
  }))
}

const LOGIC: Record<string, (a: number, b: number) => boolean> = {
  and: (a, b) => a + b === 2,
  or: (a, b) => a + b > 0,
  xor: (a, b) => a !== b,
  nand: (a, b) => a + b < 2,
  nor: (a, b) => a + b === 0,
  xnor: (a, b) => a === b,
  andn2: (a, b) => a > b,
  orn2: (a, b) => a >= b,
  andn1: (a, b) => a < b,
  orn1: (a, b) => a <= b,
}
const combined = (name: string, a: bigint, b: bigint, bits: number) =>
  fromBits(bitsOf(a, bits).map((bit, at) => Number(LOGIC[name](bit, bitsOf(b, bits)[at]))))

const ORDERS = { eq: [0], lg: [-1, 1], gt: [1], ge: [0, 1], lt: [-1], le: [-1, 0] }

describe('each scalar instruction agrees with its formula', () => {
  const ofWidth = (bits: number): Formulas => {
    const flagged = (value: bigint | number): [bigint, boolean] => [
      BigInt(value),
      BigInt.asUintN(bits, BigInt(value)) > 0,
    ]
    const power = (amount: bigint) => 2n ** (amount % BigInt(bits))
    const quads = (a: bigint) =>
      Array.from({ length: bits / 4 }, (_, at) => Math.max(...bitsOf(a, bits).slice(4 * at, 4 * at + 4)))
    const field = (a: bigint, b: bigint, fill: number) => {
      const picked = [...bitsOf(a, bits), ...Array(200).fill(fill * bitsOf(a, bits)[bits - 1])]
        .slice(Number(b % BigInt(bits)))
        .slice(0, Number(b / 0x10000n) % 128)
      return flagged(fromBits([...picked, ...Array(bits).fill(fill * (picked.at(-1) ?? 0))].slice(0, bits)))
    }
    const B = `b${bits}`
    return {
      ...onScalars([bits, bits, bits], {
        ...Object.fromEntries(
          Object.keys(LOGIC)
            .slice(0, 8)
            .map((name): [string, Scalar] => [`s_${name}_${B}`, ({ a, b }) => flagged(combined(name, a, b, bits))]),
        ),
        [`s_cselect_${B}`]: ({ a, b, scc }) => (scc ? a : b),
      }),
      ...onScalars([bits, bits], {
        [`s_cmov_${B}`]: ({ a, old, scc }) => (scc ? a : old),
        [`s_not_${B}`]: ({ a }) => flagged(-1n - a),
        [`s_brev_${B}`]: ({ a }) => fromBits(bitsOf(a, bits).reverse()),
        [`s_quadmask_${B}`]: ({ a }) => flagged(fromBits(quads(a))),
        [`s_wqm_${B}`]: ({ a }) => flagged(fromBits(quads(a).flatMap((bit) => [bit, bit, bit, bit]))),
      }),
      ...onScalars([bits, bits, 32], {
        [`s_lshl_${B}`]: ({ a, b }) => flagged(a * power(b)),
        [`s_lshr_${B}`]: ({ a, b }) => flagged(a / power(b)),
        [`s_ashr_i${bits}`]: ({ a, b }) => field(a, (b % BigInt(bits)) + 0x7f0000n, 1),
        [`s_bfe_u${bits}`]: ({ a, b }) => field(a, b, 0),
        [`s_bfe_i${bits}`]: ({ a, b }) => field(a, b, 1),
      }),
      ...onScalars([bits, 32, 32], { [`s_bfm_${B}`]: ({ a, b }) => (power(a) - 1n) * power(b) }),
      ...onScalars([bits, 32], {
        [`s_bitset0_${B}`]: ({ a, old }) => combined('andn2', old, power(a), bits),
        [`s_bitset1_${B}`]: ({ a, old }) => combined('or', old, power(a), bits),
      }),
      ...onScalars([0, bits, 32], {
        [`s_bitcmp0_${B}`]: ({ a, b, old }) => [old, (a / power(b)) % 2n === 0n],
        [`s_bitcmp1_${B}`]: ({ a, b, old }) => [old, (a / power(b)) % 2n === 1n],
      }),
      ...onScalars([32, bits], {
        [`s_bcnt0_i32_${B}`]: ({ a }) => flagged(bitsOf(a, bits).filter((bit) => !bit).length),
        [`s_bcnt1_i32_${B}`]: ({ a }) => flagged(bitsOf(a, bits).filter((bit) => bit).length),
        [`s_ff1_i32_${B}`]: ({ a }) => bitsOf(a, bits).indexOf(1),
        [`s_flbit_i32_${B}`]: ({ a }) => bitsOf(a, bits).reverse().indexOf(1),
        [bits === 64 ? 's_flbit_i32_i64' : 's_flbit_i32']: ({ a }) =>
          bitsOf(a, bits)
            .reverse()
            .findIndex((bit, _, all) => bit !== all[0]),
      }),
    }
  }
  const ofSign = ({ suffix, read }: { suffix: string; read: typeof signed }): Formulas => ({
    ...forEach(Object.entries(ORDERS), ([name, signs]) => ({
      ...onScalars([0, 32, 32], {
        [`s_cmp_${name}_${suffix}`]: ({ a, b, old }) => [old, signs.includes(Math.sign(read(a) - read(b)))],
      }),
      ...onScalars(
        [0, 32],
        { [`s_cmpk_${name}_${suffix}`]: ({ a, old }) => [old, signs.includes(Math.sign(read(a) - read(0xffff, 16)))] },
        '0xffff',
      ),
    })),
    ...onScalars([32, 32, 32], {
      [`s_min_${suffix}`]: ({ a, b }) => [Math.min(read(a), read(b)), read(a) < read(b)],
    }),
    ...onScalars([32, 32], { [`s_max_${suffix}`]: ({ a }) => [Math.max(read(a), 1000), read(a) > 1000] }, '1000'),
  })
  const half = (value: bigint, high: number) => unsigned(value >> BigInt(16 * high), 16)
  const packing = (names: string[]) =>
    forEach(names, (name) =>
      onScalars([32, 32, 32], {
        [`s_pack_${name}_b32_b16`]: ({ a, b }) =>
          half(a, 'lh'.indexOf(name[0])) + 0x10000 * half(b, 'lh'.indexOf(name[1])),
      }),
    )
  const rows = [[5, 6, 5, 6], [7, 1, 7, 2], ...INTEGER_ROWS.slice(2)]
  formulas(
    {
      ...forEach([32, 64], ofWidth),
      ...forEach(
        [
          { suffix: 'u32', read: unsigned },
          { suffix: 'i32', read: signed },
        ],
        ofSign,
      ),
      ...forEach([1n, 2n, 3n, 4n], (shift) =>
        onScalars([32, 32, 32], {
          [`s_lshl${shift}_add_u32`]: ({ a, b }) => [a * 2n ** shift + b, a * 2n ** shift + b > 0xffffffff],
        }),
      ),
      ...packing(['ll', 'lh', 'hh']),
      ...onScalars([32], { s_cmovk_i32: ({ old, scc }) => (scc ? -2 : old) }, '0xfffe'),
      ...onScalars([32, 32], { s_sext_i32_i16: ({ a }) => signed(a, 16) }),
      ...onScalars([0, 64, 64], { s_cmp_eq_u64: ({ a, b, old }) => [old, a === b] }),
    },
    rows,
    { wrap: rowByRow },
  )
  formulas(onScalars([32, 64], { s_ff0_i32_b64: ({ a }) => bitsOf(a, 64).indexOf(0) }), rows, {
    ...GFX10,
    wrap: rowByRow,
  })
  formulas(
    {
      ...packing(['hl']),
      ...onScalars([64, 64, 64], {
        s_add_nc_u64: ({ a, b }) => a + b,
        s_sub_nc_u64: ({ a, b }) => a - b,
        s_mul_u64: ({ a, b }) => a * b,
      }),
    },
    rows,
    { ...GFX12, wrap: rowByRow },
  )

  const onExec = (name: string, ending: 'saveexec' | 'wrexec') =>
    forEach([32, 64], (bits) => ({
      [`s_mov_b64 exec, s[10:11] | s_${name}_${ending}_b${bits} ${operand(12, bits)}, ${operand(8, bits)}
        s_cselect_b32 s14, 1, 0 | s_mov_b64 s[16:17], exec | s_mov_b64 exec, -1 | ${keep('s14', 's12', 's16', 's17')}`]:
        (row) => {
          const exec = joined(row[2], row[3])
          const mask = combined(name, joined(row[0], row[1]), exec, bits)
          return [
            Number(mask > 0),
            unsigned(ending === 'wrexec' ? mask : exec),
            bits === 64 ? mask : joined(Number(mask), row[3]),
          ]
        },
    }))
  formulas(
    {
      ...forEach(Object.keys(LOGIC), (name) => onExec(name, 'saveexec')),
      ...forEach(['andn1', 'andn2'], (name) => onExec(name, 'wrexec')),
    },
    rows,
    { waveSize: 64, wrap: rowByRow },
  )

  const relative: Example[] = [
    ['s_mov_b32 m0, 2 | s_nop 0 | s_movrels_b64 s[12:13], s[8:9]', [1, 2, 3, 4], [3, 4, 0]],
    ['s_mov_b32 m0, 2 | s_nop 0 | s_movreld_b64 s[10:11], s[8:9]', [1, 2, 3, 4], [1, 2, 0]],
    ['s_mov_b32 m0, 0x10003 | s_nop 0 | s_movrelsd_2_b32 s12, s8', [1, 2, 3, 4], [0, 4, 0]],
  ]
  examples(relative.map(scalar))
})

describe('branches', () => {
  const skips = (condition: string, setUp: string) =>
    `${setUp} | s_cbranch_${condition} over_${condition} | s_bitset1_b32 s8, ${condition.length} | over_${condition}: s_nop 0`
  const body = [skips('scc0', 's_cmp_lg_u32 s9, 0'), skips('vccnz', 'v_cmp_ne_u32 vcc_lo, 0, v4')].join(' | ')
  examples([
    [`v_readfirstlane_b32 s9, v4 | ${body} | v_mov_b32 v10, s8`, [0], [1 << 5]],
    [`v_readfirstlane_b32 s9, v4 | ${body} | v_mov_b32 v10, s8`, [1], [1 << 4]],
    // The first call only finds the address of the second's routine.
    [
      's_call_b64 s[8:9], go | v_add_nc_u32 v10, 3, v10 | s_setpc_b64 s[10:11] | go: s_swappc_b64 s[10:11], s[8:9] | v_add_nc_u32 v10, v10, v10',
      [],
      [6],
    ],
  ])
})

describe('each wait covers its loads, and hints change nothing', () => {
  const [GLOBAL, SHARED, SCALAR] = [
    'global_load_dword v8, v1, s[4:5]',
    'ds_write_b32 v2, v4 | ds_read_b32 v8, v2',
    's_load_dword s8, s[4:5], 0',
  ]
  const after = (...steps: string[][]): Example => [
    steps
      .map(([load, wait]) => `${load} | ${wait} | v_add_nc_u32 v10, ${load === SCALAR ? 's8' : 'v8'}, v10`)
      .join(' | '),
    [5],
    [5 * steps.length],
  ]
  const COPY = 'v_mov_b32 v8, v4'
  examples([
    after(
      [GLOBAL, 's_waitcnt_vmcnt null, 0'],
      [SHARED, 's_waitcnt_lgkmcnt null, 0'],
      [SCALAR, WAIT],
      [GLOBAL, 's_wait_idle'],
    ),
    after([
      COPY,
      's_waitcnt_vscnt null, 0 | s_waitcnt_expcnt null, 0 | s_barrier | s_nop 3 | v_nop | s_sleep 1 | s_waitcnt_depctr 0xfffe',
    ]),
    after([COPY, 's_incperflevel 0 | s_decperflevel 0 | s_icache_inv | s_dcache_inv | buffer_gl0_inv']),
    [...after([COPY, 's_inst_prefetch 3']), NOT_RDNA1] as Example,
  ])
  examples(
    [
      after(
        [GLOBAL, 's_wait_loadcnt 0'],
        [SHARED, 's_wait_dscnt 0'],
        [SCALAR, 's_wait_kmcnt 0'],
        [GLOBAL, 's_wait_loadcnt_dscnt 0'],
        [SHARED, 's_wait_storecnt_dscnt 0'],
        [
          COPY,
          's_wait_storecnt 0 | s_wait_samplecnt 0 | s_wait_bvhcnt 0 | s_wait_expcnt 0 | s_wait_alu 0xfffe | global_inv',
        ],
        [COPY, 's_barrier_signal -1 | s_barrier_wait -1'],
      ),
    ],
    GFX12,
  )

  test.skipIf(TEST_RUNTIME !== 'emulator').each(['s_trap 2', 's_code_end'])('%s would stop a GPU', async (body) => {
    await expect(run(body, [[]])).rejects.toThrow(/^fault: .*would stop the GPU/)
  })
})

reachesEvery(SCALAR_ALU, CONTROL, MODE_REGISTER)
