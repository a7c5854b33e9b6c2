// Each release of LLVM prints, hides or refuses some encodings in its own way. The results must not depend on that.
import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { parseTarget } from '../../src/model/target.js'
import type { AssemblerTool } from '../../src/toolchain/assembler.js'
import { openClangs } from '../../src/toolchain/clang.js'
import { openComgr } from '../../src/toolchain/comgr.js'
import { runBare } from './bare.js'

/** A line, or its words; and what it leaves in v10. */
type Example = [instruction: string | number[], result: number]

// As f16 halves, high first: v4 is 2 and 1, v5 is 4 and 3, v10 is 8 and 6, and v132 is the f32 0.5.
const START = { v4: 0x40003c00, v5: 0x44004200, v10: 0x48004600, v132: 0x3f000000 }

const HALVES: Example[] = [
  ['v_cvt_f32_f16_e32 v10, v4.h', 0x40000000],
  ['v_cvt_f16_f32_e32 v10.h, v132', 0x38004600],
  ['v_add_f16_e32 v10.l, v4.l, v5.h', 0x48004500],
  ['v_fmac_f16_e32 v10.h, v4.h, v5.l', 0x4b004600],
  ['v_fmamk_f16 v10.h, v4.h, 0x4200, v5.h', 0x49004600],
  ['v_mul_f16_dpp v10.h, v4.h, v5.l row_xmask:1', 0x46004600],
  ['v_add_f16_e64 v10.h, -v4.h, v132.h', 0xb4004600],
  ['v_mov_b16_e64 v10.h, v4.h', 0x40004600],
  ['v_swap_b16 v10.l, v10.h', 0x46004800],
  ['v_xor_b16 v10.l, v4.h, v5.h', 0x48000400],
  ['v_cmp_eq_f16_e32 vcc_lo, 2.0, v4.h\nv_cndmask_b32 v10, 0, 1, vcc_lo', 1],
  ['v_cmp_class_f16_e64 vcc_lo, v4.l, v10.h\nv_cndmask_b32 v10, 0, 1, vcc_lo', 0],
]

const CONSTANTS: Example[] = [
  // v_pk_add_u16 v10, 1.0, v4: inline, and then the literal that is sometimes printed for it.
  [[0xcc0a400a, 0x180208f2], 0x7f803c00],
  [[0xcc0a400a, 0x180208ff, 0x3c00], 0x40007800],
  // v_pk_fmac_f16 v10, 0x3c00, v4, which is printed with 1.0.
  [[0x781408ff, 0x3c00], 0x48004700],
  // v_mov_b32 v10, 5 as a literal.
  [[0x7e1402ff, 5], 5],
]

const GFX10: Example[] = [
  // v_pk_fmac_f16 v10, v4, v5 with DPP, and v_add_nc_u16's sibling v_max_u16 v10, v4, v5 op_sel:[0,1,1].
  [[0x78140afa, 0xff004b04], 0x4c004880],
  [[0xd709500a, 0x00020b04], 0x44004600],
  ['ds_swizzle_b32 v10, v4 offset:0xc020\ns_waitcnt lgkmcnt(0)', START.v4],
]

function assemble(target: string, examples: Example[]) {
  const spelt = ([instruction]: Example) =>
    typeof instruction === 'string' ? instruction : `.long ${instruction.join()}`
  const source = [
    'v_mov_b32 v0, 0',
    ...Object.entries(START).map(([register, word]) => `v_mov_b32 ${register}, ${word}`),
    ...examples.flatMap((example, at) => [
      `v_mov_b32 v10, ${START.v10}`,
      spelt(example),
      `global_store_dword v0, v10, s[0:1] offset:${4 * at}`,
    ]),
    's_endpgm',
  ].join('\n')
  const flags = [
    '-triple=amdgcn',
    `-mcpu=${target}`,
    '-filetype=obj',
    ...(target === 'gfx1030' ? [] : ['-mattr=+real-true16']),
  ]
  const object = execFileSync('llvm-mc-22', flags, { input: source })
  return new Uint8Array(execFileSync('llvm-objcopy-22', ['-O', 'binary', '-j', '.text', '-', '-'], { input: object }))
}

function open(target: string, release: string): AssemblerTool {
  const tool =
    release === 'comgr'
      ? openComgr(parseTarget(target), [])
      : [...openClangs(parseTarget(target), [])].find(({ version }) => version.startsWith(release))
  return tool ?? expect.fail(`${release} is not installed, or does not know ${target}`)
}

describe.each([
  ['gfx1030', ['comgr', '19', '22'], [...CONSTANTS, ...GFX10]],
  ['gfx1100', ['19', '22'], [...CONSTANTS, ...HALVES]],
  ['gfx1201', ['19', '22'], HALVES],
] as [string, string[], Example[]][])('%s', (target, releases, examples) => {
  test.each(releases)('with the disassembler of %s', (release) => {
    const [tool, bytes] = [open(target, release), assemble(target, examples)]
    const decoderFor = (code: Uint8Array) => tool.decoder(code, 32)
    const { words, approximate } = runBare(
      { bytes, decode: decoderFor(bytes), decoderFor },
      { target, words: examples.length },
    )
    expect(examples.map(([instruction], at) => [instruction, words[at]])).toEqual(examples)
    expect(approximate).not.toContain(1)
  })
})
