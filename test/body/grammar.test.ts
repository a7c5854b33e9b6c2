import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseBody } from '../../src/body/parse.js'
import { OracleError } from '../../src/common/errors.js'
import { LABEL_PREFIX } from '../../src/model/body.js'
import { LIMITS } from '../../src/model/limits.js'
import { refusal, SEEDED } from '../manifest/manifests.js'

const parse = (text: string) => parseBody(text, { file: 'b.s' })
const assembly = (text: string) => parse(text).statements.map((statement) => statement.assembly)

/** The code that LLVM makes of a text, as the hex dump of its object's text section. */
function encode(text: string, target: string) {
  const flags = ['-triple=amdgcn-amd-amdhsa', `-mcpu=${target}`, '-filetype=obj', '-o', '-']
  const object = spawnSync('llvm-mc-19', flags, { input: text })
  expect(object.error).toBeUndefined()
  expect(object.stderr.toString()).toBe('')
  return spawnSync('llvm-readelf-19', ['-x', '.text', '-'], { input: object.stdout }).stdout.toString()
}

const ORDINARY = {
  gfx900: `v_mad_f32 v10, -|v4|, neg(v5), abs(v6) clamp div:2
    v_mov_b32_dpp v10, v4 row_bcast:15 row_mask:0xa bank_mask:0xf
    s_set_gpr_idx_on s8, gpr_idx(SRC0,DST)
    tbuffer_load_format_x v10, off, s[8:11], 0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]
    v_interp_p1_f32 v10, v4, attr0.x
    exp mrt0 v4, v5, off, off done vm`,
  gfx942: `v_mfma_f32_4x4x1_16b_f32 a[0:3], v4, v5, a[0:3] cbsz:1 abid:1
    v_accvgpr_read_b32 v10, acc0
    global_load_dword v10, v1, s[4:5] sc0 sc1 nt`,
  gfx1030: `; it's a "comment", with \\ and é
    # so is this
    V_ADD_F32 v10, 1.5e-3, v4 // and this
    v_add_f32 /* over
       two lines */ v10, .5, v4
    v_mul_f32 v10, 0x1.8p+1, v4
    v_mov_b32 v10, 16 * 64 + (1 << 4) - 9 / 2 % 3 + 1024 / (4 * 4) + 64 / (1 << 2) + 8 / -2
    v_and_b32 v10, ~0b101 & 0xFF | 1 ^ 2, v4
    v_add_f16_sdwa v10, v4, v5 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:WORD_1
    v_mov_b32_sdwa v10, sext(v4) src0_sel:BYTE_0
    v_mov_b32_dpp v10, v4 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:0 fi:1
    v_mov_b32_dpp v10, v4 dpp8:[7,6,5,4,3,2,1,0]
    v_mov_b32_dpp v10, v4 row_half_mirror
    v_pk_fma_f16 v10, v4, v5, v6 op_sel:[1,0,0] neg_hi:[0,1,0]
    ds_swizzle_b32 v10, v4 offset:swizzle(BITMASK_PERM, "01pip")
    s_getreg_b32 s8, hwreg(HW_REG_MODE, 0, 8)
    s_waitcnt vmcnt(0) & lgkmcnt(0)
    s_waitcnt_vscnt null, 0
    image_load v[10:13], [v4, v6, v5], s[8:15] dmask:0xf dim:2D_ARRAY unorm
    global_load_dword v10, v[4:5], off offset:-8 glc dlc
    .LONG 0x7e000000 | (10 << 17) | 0x280, 0xbf800000
    1: s_cbranch_scc0 1f
    s_branch 1b
    1: .Lagain: done:
    s_cbranch_execz done
    exp null off, off, off, off done
    s_branch 1b
    s_call_b64 s[8:9], .Lagain
    s_mov_b32 s8, done - .Lagain`,
  gfx1100: `v_dual_mul_f32 v10, v4, v5 :: v_dual_add_f32 v11, v5, v6
    s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
    s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
    s_waitcnt_depctr depctr_va_vdst(0)
    lds_param_load v10, attr0.x wait_vdst:15`,
  gfx1201: `global_load_b32 v10, v1, s[4:5] th:TH_LOAD_NT scope:SCOPE_SYS
    s_wait_loadcnt 0x0
    s_barrier_signal -1
    export mrt0 v4, v5, off, off done`,
}

describe('ordinary assembly', () => {
  test.each(Object.entries(ORDINARY))('assembles for %s to the same code as the text itself', (target, text) => {
    const original = encode(`${text}\n`, target)
    expect(original).toContain('0x00000000')
    expect(encode(`${assembly(text).join('\n').replaceAll(LABEL_PREFIX, '.Lown_')}\n`, target)).toBe(original)
  })

  test('keeps its lines, and gets its labels prefixed', () => {
    const body = parseBody('\uFEFFloop:\r\n\r\n/* a\r\nb */ 1: x: s_branch loop\r\ns_branch 1b', {
      file: 'm.yml',
      line: 10,
    })
    expect(body.text).toBe('loop:\n\n/* a\nb */ 1: x: s_branch loop\ns_branch 1b\n')
    expect(body.statements).toEqual([
      { line: 10, textLine: 1, assembly: '@@loop:' },
      { line: 13, textLine: 4, assembly: '@@1_0:' },
      { line: 13, textLine: 4, assembly: '@@x: s_branch @@loop' },
      { line: 14, textLine: 5, assembly: 's_branch @@1_0' },
    ])
  })

  test("may use the extra bytes' offset", () => {
    expect(assembly('s_load_dword s8, s[4:5], extra_offset+4')).toEqual(['s_load_dword s8, s[4:5], extra_offset+4'])
  })
})

test.each([
  ['.incbin "f"', 'the directive ".incbin" is not allowed'],
  ['.INCLUDE "f"', 'the directive ".INCLUDE" is not allowed'],
  ['v_x : .incbin "f"', 'the directive ".incbin" is not allowed'],
  ['".incbin" "f"', 'is not allowed in a body'],
  ['v_nop ; c\r.end', 'b.s:2: the directive ".end"'],
  ['v_x = 5', '"=" is not allowed'],
  ['v_x :: v_dual_mov_b32 v1, v2', '"::" must stand between'],
  ['hw_oracle_end', 'is not an instruction'],
  ['s_branch .Lhw_oracle_finish', 'the label ".Lhw_oracle_finish" is not defined'],
  ['s_mov_b32 s0, hw_oracle_wave', 'is not a register'],
  ['s_mov_b32 s0, hw_oracle_wave(1)', 'is not a register'],
  ['s_mov_b32 s0, .amdgcn.next_free_vgpr', 'is not a register'],
  ['s_branch .', 'is not defined'],
  ['v_mov_b32 v10, V4', '"V4" is not a register'],
  ['v_mov_b32 v10, abs(FOO)', '"FOO" is not a register'],
  ['s_branch @@x', '"@" is not allowed'],
  ['s_mov_b32 s0, (-9223372036854775807-1)/-1', 'a divisor must be'],
  ['s_mov_b32 s0, (1<<63)%0xffffffffffffffff', 'a divisor must be'],
  ['s_mov_b32 s0, (1<<63)/(0-1)', 'a divisor must be'],
  ['s_mov_b32 s0, (1<<63)/(0xffffffff * 0x100000001)', 'a divisor must be'],
  ['s_mov_b32 s0, 1/', 'a divisor must be'],
  [`s_mov_b32 s0, ${'('.repeat(17)}1${')'.repeat(17)}`, 'nested more than 16 deep'],
  [`s_mov_b32 s0, ${'-'.repeat(1024)}1`, 'over the limit of 1,024 characters'],
  ['v_mov_b32 v10, v[4', 'a "[" is never closed'],
  ['v_nop /* open', 'this /* comment is never closed'],
  ['v_nop\n; \u001b[2J', 'b.s:2: the control character U+001B'],
  ['.long x\nx:', '.long takes whole numbers'],
  ['.long', '.long takes whole numbers'],
  ['a:\na:', 'b.s:2: the label "a" is defined twice'],
  ['loop:\ns_branch lopp', 'b.s:2: the label "lopp" is not defined: did you mean "loop"?'],
  ['s_branch 1b\n1:', '"1b" needs a label "1:" before it'],
  ['1:\ns_branch 1f', '"1f" needs a label "1:" after it'],
  ['extra_offset:', 'cannot be the name of a label'],
  ['v1:', 'cannot be the name of a label'],
])('refuses %j', async (text, message) => {
  expect(await refusal(() => parse(text))).toEqual([expect.stringContaining(message)])
})

test('refuses a body past the limit', async () => {
  expect(await refusal(() => parse('\n'.repeat(LIMITS.bodyBytes + 1)))).toEqual([
    'b.s: the body is over the limit of 256 KiB',
  ])
})

test('a trusted body keeps its own lines', () => {
  expect(parseBody('.rept 2\n v_nop\n.endr', { file: 'b.s' }, { trusted: true })).toMatchObject({
    trusted: true,
    statements: ['.rept 2', ' v_nop', '.endr'].map((text, index) => ({ line: index + 1, assembly: text })),
  })
})

test('whatever is accepted holds no directive but .long, no comment and no foreign symbol', () => {
  const usual = fc.constantFrom(
    '\nv_nop ',
    '\ns_branch ',
    '\n.long 1',
    ' ',
    'v1 ',
    ', ',
    '1 ',
    '+',
    '*',
    '/2',
    '\nx:',
    ' x ',
  )
  const odd = fc.constantFrom(
    ...'.incbin .set .L1 hw_oracle_0 : :: = " \\ ; # // /* */ / \r \n @ ( ) 1b . \u2028 \u212a'.split(' '),
  )
  const piece = fc.oneof({ arbitrary: usual, weight: 5 }, odd)
  let accepted = 0
  const holds = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    let lines: string[]
    try {
      lines = assembly(`v_nop ${pieces.join('')}`)
    } catch (error) {
      return void expect(error).toBeInstanceOf(OracleError)
    }
    accepted++
    for (const line of lines) {
      const rest = line.replace(/^@@[\w.]+: ?/, '').replace(/@@[\w.]+/g, 'label')
      expect(rest).toMatch(/^$|^(?:\.long|[sv]_\w+)(?: [^:].*)?$/)
      expect(rest).not.toMatch(/[^ -~]|["\\;#=@]|\/[/*]|hw_oracle|.\.[a-z]{2}/)
    }
  })
  fc.assert(holds, { ...SEEDED, numRuns: 5000 })
  expect(accepted).toBeGreaterThan(1000)
})
