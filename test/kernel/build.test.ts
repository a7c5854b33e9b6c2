import { describe, expect, test } from 'vitest'
import { formatProblem } from '../../src/common/errors.js'
import { buildKernels, type BuiltKernel } from '../../src/kernel/build.js'
import { descriptorOf, encodingOf, textOf, withModes } from '../../src/kernel/code-object.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { MODE_MAXIMUM } from '../../src/model/modes.js'
import { parseTarget, TARGETS } from '../../src/model/target.js'
import { readElf } from '../../src/toolchain/elf.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { type BodyOptions, DEFAULT_MODES, makeCase, runBody } from '../support/run-body.js'

const assemblers = new Map<string, ReturnType<typeof openAssembler>>()

function toolchain({ target: name = 'gfx1030', assembler }: BodyOptions) {
  const target = parseTarget(name)
  if (!assemblers.has(name + assembler)) assemblers.set(name + assembler, openAssembler(target, assembler))
  return { target, assembler: assemblers.get(name + assembler)! }
}

function build(bodies: string[], options: BodyOptions = {}) {
  const { target, assembler } = toolchain(options)
  return buildKernels(
    assembler,
    target,
    bodies.map((body) => kernelSpec(makeCase(body, [[0]], options), target)),
  )
}

const verdicts = (...values: Parameters<typeof build>) =>
  build(...values).map((built) =>
    'error' in built ? formatProblem(built.error) : encodingOf(built.object, built.kernel),
  )

test.each(TARGETS.map(({ name }) => name))(
  'the template builds for %s, with the ELF number that we expect',
  (target) => {
    const [built] = build(['s_nop 3'], { target, waveSize: 64, assembler: 'clang' }) as BuiltKernel[]
    expect(encodingOf(built.object, built.kernel)).toEqual([0xbf800003])
  },
)

test.each([
  ['gfx906', 64],
  ['gfx90a', 64],
  ['gfx942', 64],
  ['gfx1010', 32],
  ['gfx1100', 32],
  ['gfx1100', 64],
  ['gfx1201', 32],
  ['gfx1201', 64],
] as const)('the template runs on an emulated %s in wave%i', async (target, waveSize) => {
  const rows = Array.from({ length: 1100 }, (_, row) => [row, 0, 0, 0, 2 * row])
  const { words } = await runBody('v_mov_b32 v10, v4\nv_mov_b32 v11, v8', rows, {
    runtime: 'emulator',
    target,
    waveSize,
    outputs: 2,
  })
  expect(words).toEqual(rows.map(([row]) => [row, 2 * row]))
})

test.each([32, 64] as const)('both assemblers make the same code and descriptor in wave%i', (waveSize) => {
  const [comgr, clang] = (['comgr', 'clang'] as const).map((assembler) => {
    const [{ object, kernel }] = build(['v_add_f16 v10, v4, v5'], { assembler, waveSize }) as BuiltKernel[]
    // Bytes 16 to 23 hold the distance to the code, which is the linker's choice.
    return [[...textOf(object)], [...descriptorOf(object, kernel)].toSpliced(16, 8)]
  })
  expect(comgr).toEqual(clang)
})

test("patched modes are the bits that the assembler's own directives set", () => {
  const directives = {
    ieee: 'ieee_mode',
    dx10_clamp: 'dx10_clamp',
    fp16_overflow: 'fp16_overflow',
    denorm32: 'float_denorm_mode_32',
    denorm16: 'float_denorm_mode_16_64',
    round32: 'float_round_mode_32',
    round16: 'float_round_mode_16_64',
  }
  const { target, assembler } = toolchain({})
  const [{ object, kernel }] = build(['s_nop 0']) as BuiltKernel[]
  for (const [name, maximum] of Object.entries(MODE_MAXIMUM)) {
    for (let value = 0; value <= maximum; value++) {
      const modes: any = { ...DEFAULT_MODES, [name]: value }
      const fields = Object.entries(directives).map(([mode, directive]) => `.amdhsa_${directive} ${modes[mode]}`)
      const source = [
        '.text\n.globl k\n.p2align 8\nk: s_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k',
        '.amdhsa_next_free_vgpr 128',
        '.amdhsa_next_free_sgpr 64',
        ...fields,
        '.end_amdhsa_kernel',
      ]
      const reference = assembler.assemble(source.join('\n'), 32).object!
      const at = readElf(reference).symbols.get('k.kd')!
      expect([...descriptorOf(withModes(object, target, modes), kernel).subarray(48, 52)]).toEqual([
        ...reference.subarray(at + 48, at + 52),
      ])
    }
  }
})

test('on gfx12, ieee and dx10_clamp set no bit', () => {
  const [{ object, kernel }] = build(['s_nop 0'], { target: 'gfx1201' }) as BuiltKernel[]
  const patched = (value: number) =>
    descriptorOf(
      withModes(object, parseTarget('gfx1201'), { ...DEFAULT_MODES, ieee: value, dx10_clamp: value }),
      kernel,
    )
  expect(patched(1)).toEqual(patched(0))
  expect(patched(1)[50] & 0xa0).toBe(0)
})

describe.each(['comgr', 'clang'] as const)('%s', (assembler) => {
  test("a bad body fails alone, at the user's line", () => {
    const bodies = [
      's_nop 1',
      '; a comment\n\nagain: v_mov_b32 v10, v4\nv_nonsense v1',
      'again: s_branch again',
      'v_add_f32 v10, v4',
    ]
    expect(verdicts(bodies, { assembler })).toEqual([
      [0xbf800001],
      'body.s:4: invalid instruction: v_nonsense v1',
      [0xbf82ffff],
      expect.stringMatching(/^body.s:1: too few operands/),
    ])
  })

  test.each([
    ['v_mov_b32 v256, 0', 'v256'],
    ['v_add_f64 v[255:256], v[4:5], v[6:7]', 'v256'],
    ['s_mov_b32 s106, 0', 's106'],
    ['s_load_dwordx8 s[100:107], s[4:5], 0', 's107'],
    ['v_accvgpr_write_b32 a0, 0', 'a0'],
  ])('%s is refused', (line, register) => {
    expect(verdicts([`s_nop 0\n${line}`], { assembler })).toEqual([
      expect.stringContaining(`body.s:2: ${register} does not exist`),
    ])
  })

  test('the last registers, and raw words that do not decode, are allowed', () => {
    const bodies = ['v_mov_b32 v255, s105', '.long 0x78140afa, 0xff004b04', '.long 0x7e1402ff\n.long 0x7f900280']
    expect(verdicts(bodies, { assembler })).toEqual([[0x7ffe0269], [0x78140afa, 0xff004b04], [0x7e1402ff, 0x7f900280]])
  })

  test('a raw word that lacks its literal is refused', () => {
    expect(verdicts(['.long 0x7e1402ff'], { assembler })).toEqual(['body.s:1: the last instruction lacks a word'])
  })

  test('a truncated f64 literal is shown as a warning', () => {
    const [built] = build(
      ['s_nop 0\nv_fract_f64 v[10:11], 0.1\nv_fract_f64 v[10:11], 1.5\nv_cvt_f64_f32 v[10:11], 0.1'],
      { assembler },
    ) as BuiltKernel[]
    expect(built.warnings.map(formatProblem)).toEqual([
      'body.s:2: an f64 literal keeps only its high 32 bits, so 0.1 becomes 0.09999996423721313',
    ])
  })

  test('bodies too long for one branch are split over code objects', () => {
    const body = Array(7000).fill('v_fma_f32 v10, v4, v5, v6').join('\n')
    expect(verdicts([body, body, body], { assembler }).map((words) => words.length)).toEqual([14000, 14000, 14000])
  })

  test('a trusted body may use macros', async () => {
    const options = { runtime: 'emulator', assembler, trusted: true } as const
    const macro = '.macro twice to\nv_add_nc_u32 \\to, v4, v4\n.endm\n'
    expect((await runBody(`${macro}twice v10`, [[21]], options)).words).toEqual([[42]])
    await expect(runBody(`${macro}twice s1`, [[21]], options)).rejects.toThrow('body.s:4: invalid operand')
    await expect(runBody('s_branch nowhere', [[21]], options)).rejects.toThrow(/assembly: .*nowhere/s)
    await expect(runBody('.end', [[21]], options)).rejects.toThrow('assembly: ')
  })
})

test('the first assembler that knows the target is used, and a named one is not replaced', () => {
  expect(toolchain({ target: 'gfx1030' }).assembler.name).toBe('comgr')
  expect(toolchain({ target: 'gfx1201' }).assembler.name).toBe('clang')
  expect(() => toolchain({ target: 'gfx1201', assembler: 'comgr' })).toThrow(/comgr 2\.\d.* does not know gfx1201/)
})
