import { chmodSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { formatProblem } from '../../src/common/errors.js'
import { buildKernels, type BuiltKernel, isMerelyLacking } from '../../src/kernel/build.js'
import { encodingOf } from '../../src/kernel/code-object.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { parseTarget } from '../../src/model/target.js'
import type { Assembler } from '../../src/toolchain/assembler.js'
import { openAssembler } from '../../src/toolchain/open-assembler.js'
import { scratch } from '../host/fake-runner.js'
import { type BodyOptions, makeCase } from '../support/run-body.js'

afterEach(() => vi.unstubAllEnvs())

/** Leaves only these tools to be found. Each is a release of clang, or a script that stands in for one. */
function install(...clangs: (number | string)[]) {
  const folders = clangs.map((clang) => {
    const folder = scratch({})
    const major = typeof clang === 'number' ? clang : 22
    for (const tool of ['ld.lld', 'llvm-objdump']) symlinkSync(`/usr/bin/${tool}-${major}`, path.join(folder, tool))
    writeFileSync(
      path.join(folder, 'clang'),
      `#!/bin/sh\n${clang === major ? '' : clang}\nexec /usr/bin/clang-${major} "$@"\n`,
    )
    chmodSync(path.join(folder, 'clang'), 0o755)
    return folder
  })
  vi.stubEnv('PATH', folders.join(path.delimiter))
}

function build(bodies: string[], { target: name = 'gfx1030', assembler, ...options }: BodyOptions) {
  const target = parseTarget(name)
  const specs = bodies.map((body) => kernelSpec(makeCase(body, [[0]], options), target))
  return buildKernels(openAssembler(target, assembler), target, specs)
}

/** Each body's error, or its words in hex followed by its warnings. */
function verdicts(...values: Parameters<typeof build>) {
  return build(...values).map((built) => {
    if ('error' in built) return formatProblem(built.error)
    const words = encodingOf(built.object, built.kernel).map((word) => word.toString(16))
    return [words.join(' '), ...built.warnings.map(formatProblem)].join(', ')
  })
}

describe.each([
  ['comgr', 'comgr', 19],
  ['clang 19', 'clang', 19],
  ['clang 22', 'clang', 22],
] as const)('%s', (_, assembler, clang) => {
  test("widens half a mask in wave64, and tells a wrong one's fix", () => {
    install(clang)
    const bodies = [
      'v_cmp_lt_f32 vcc, v4, v5',
      'v_cmp_lt_f32 vcc_lo, v4, v5',
      'v_add_co_ci_u32 v10, vcc_lo, v4, v5, vcc_lo',
      'v_cndmask_b32 v10, v4, v5, s8',
      'v_cmp_lt_f32 s9, v4, v5',
      's_mov_b64 s[8:9], vcc_lo',
    ]
    expect(verdicts(bodies, { assembler, waveSize: 64 })).toEqual([
      '7c020b04',
      expect.stringMatching(/^7c020b04, body.s:1: in wave64 .* write vcc for vcc_lo/),
      expect.stringMatching(/^50140b04, body.s:1: in wave64 .* write vcc for vcc_lo[^:]*$/),
      expect.stringMatching(/^d501000a 220b04, body.s:1: .* write s\[8:9\] for s8/),
      expect.stringMatching(/^body.s:1: .* cannot start at s9/),
      expect.stringMatching(/^body.s:1: .* write vcc for all 64/),
    ])
  })

  test('refuses a pair in wave32, with its fix', () => {
    install(clang)
    expect(
      verdicts(['v_cmp_lt_f32 vcc, v4, v5', 'v_add_co_u32 v10, s[8:9], v4, v5', 'v_mov_b32 v10, vcc'], { assembler }),
    ).toEqual([
      expect.stringMatching(/^body.s:1: in wave32 .* write vcc_lo for vcc/),
      expect.stringMatching(/^body.s:1: in wave32 .* write s8 for s\[8:9\]/),
      expect.stringMatching(/^body.s:1: .* write vcc_lo for the low 32/),
    ])
  })

  test("takes a label with a modifier's name in an expression", () => {
    install(clang)
    const bodies = [
      'start: s_mov_b32 s8, done - start\ndone:',
      'start: v_add_f32_e64 v10, v4, v5 clamp\nclamp: v_mov_b32 v10, clamp - start',
      's_nop 0\nv_add_f32 v10, v4, high',
    ]
    expect(verdicts(bodies, { assembler })).toEqual([
      'be8803ff 8',
      'd503800a 20b04 7e1402ff 8',
      expect.stringMatching(/^body.s:2: /),
    ])
  })

  test('tells what a target lacks from a mistake', () => {
    install(clang)
    const bodies = [
      'v_mad_f32 v10, v4, v5, v6',
      'v_cmp_nge_i32 v4, v5',
      'v_mad_f32 v10, v4, v5, v6\nv_add_f32 v10, v4',
      'v_not_b32 v10.l, v4.h',
    ]
    const builds = build(bodies, { assembler }).filter((built) => 'error' in built)
    const family = { template: 'v_cmp_${op}_i32 v4, v5', params: {} }
    expect(builds.map((built) => isMerelyLacking(built, {}))).toEqual([true, false, false, true])
    expect(isMerelyLacking(builds[1], { family })).toBe(true)
  })

  test('gives the same object whether or not it has linked one like it', () => {
    install(clang)
    const target = parseTarget('gfx1030')
    const objectOf = (opened: Assembler, body: string) =>
      Buffer.from(
        (buildKernels(opened, target, [kernelSpec(makeCase(body, [[0]]), target)])[0] as BuiltKernel).object.bytes,
      )
    const used = openAssembler(target, assembler)
    const first = objectOf(used, 'v_add_f32 v10, v4, v5')
    const second = objectOf(used, 'v_mul_f32 v10, v4, v5')
    expect([
      second.equals(objectOf(openAssembler(target, assembler), 'v_mul_f32 v10, v4, v5')),
      second.equals(first),
    ]).toEqual([true, false])
  })

  test('blames no body for a missing temporary folder', () => {
    install(clang)
    const target = parseTarget('gfx1030')
    const opened = openAssembler(target, assembler)
    const missing = path.join(scratch({}), 'gone', 'for good')
    writeFileSync(path.dirname(missing), '')
    vi.stubEnv('TMPDIR', missing)
    expect(() => buildKernels(opened, target, [kernelSpec(makeCase('s_nop 0', [[0]]), target)])).toThrow(
      expect.objectContaining({ code: 'machine', message: expect.stringContaining(`${missing} is not a folder`) }),
    )
  })
})

test('a linker that cannot link anything is a broken machine', () => {
  install('case "$*" in *-c*) /usr/bin/clang-22 "$@" && echo junk > k.o; exit; esac')
  expect(() => build(['s_nop 0'], { assembler: 'clang' })).toThrow(
    expect.objectContaining({ code: 'machine', message: expect.stringContaining('cannot build even an empty kernel') }),
  )
})

describe.each(['gfx1100', 'gfx1201'])('16-bit operands on %s', (target) => {
  const BODIES = ['v_add_f16 v10, v4, v5', '.long 0x7e141784', 'v_cvt_f32_f16 v10, v4.h']
  const options = { target, assembler: 'clang' } as const

  test('clang 22 takes every form', () => {
    install(22)
    expect(verdicts(BODIES, options)).toEqual(['64140b04', '7e141784', '7e141784'])
  })

  test('clang 19 alone says what .h needs, and lists a high half as one', () => {
    install(19)
    const [plain, raw, half] = build(BODIES, options)
    expect([plain, raw]).toMatchObject([{ warnings: [] }, { listing: [{ text: 'v_cvt_f32_f16_e32 v10, v4.h' }] }])
    expect(half).toMatchObject({ error: { line: 1, message: expect.stringContaining('install clang 22') } })
  })

  test('a later clang takes over the bodies that the first cannot read', () => {
    install(19, 22)
    expect(verdicts(BODIES, options)).toEqual([
      '64140b04',
      '7e141784',
      expect.stringMatching(/^7e141784, .* clang 22\S* assembled/),
    ])
  })
})

test.each([19, 22])("clang %i treats gfx9's names and packed constants on gfx11 as the other does", (clang) => {
  install(clang)
  expect(
    verdicts(['v_add_i16 v10, v4, v5', 'v_dot4_i32_i8 v10, v4, v5, v6', 'v_pk_fmac_f16 v10, 1.0, v4'], {
      target: 'gfx1100',
      assembler: 'clang',
    }),
  ).toEqual([
    'd70d000a 20b04',
    'body.s:1: gfx1100 has no v_dot4_i32_i8: write v_dot4_i32_iu8 with neg_lo:[1,1,0]',
    '781408f2',
  ])
})

test('an assembler that wants .l and .h unless it is told otherwise still takes plain operands', () => {
  install(`case "$*" in *" -real-true16"*) ;; *-c*) /bin/sed -i 's/^v_add_f16 v[0-9]*,/v_add_f16 v0.h,/' k.s; esac`)
  expect(verdicts(['v_add_f16 v10, v4, v5'], { target: 'gfx1100', assembler: 'clang' })).toEqual(['64140b04'])
})
