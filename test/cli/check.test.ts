import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { readMode } from '../../src/kernel/kernel-descriptor.js'
import { readElf } from '../../src/toolchain/elf.js'
import { manifestOf, workspace } from '../support/command-line.js'

test('each target gets its own verdict, in a summary that says that nothing ran', async () => {
  const mad = 'v_mad_f32 v10, v4, v5, v6'
  const { run } = workspace(manifestOf({ mad, limited: { body: mad, targets: ['gfx101*'] } }))
  const { code, stdout } = await run(['check', '--json', '--target', 'gfx1010', 'gfx1100'])
  expect(code).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({
    hardware_executed: false,
    cases: [
      { name: 'mad', target: 'gfx1010', status: 'assembled' },
      { name: 'limited', target: 'gfx1010', status: 'assembled' },
      {
        name: 'mad',
        target: 'gfx1100',
        status: 'failed',
        problem: { file: 'hw-oracle.yml', message: expect.stringContaining('not supported') },
      },
      { name: 'limited', target: 'gfx1100', status: 'skipped' },
    ],
  })
})

test("--out keeps each case's code object, with its modes, and its disassembly", async () => {
  const { run, at, text, json } = workspace(
    manifestOf({ add: { body: 'v_add_f16 v10, v4, v5', sweep: { round16: [1, 3] } } }),
  )
  expect((await run(['check', '--target', 'gfx1030', '--out', 'built'])).code).toBe(0)
  const names = json('built/check.json').cases.map(({ name }: any) => name)
  const modes = names.map((name: string) => {
    const object = readFileSync(at('built/gfx1030', `${name}.hsaco`))
    return readMode(object.subarray(readElf(object).symbols.get('hw_oracle_0.kd')), 'round16')
  })
  expect(modes).toEqual([1, 3])
  expect(text(`built/gfx1030/${names[0]}.s`)).toMatch(/v_add_f16_e32 v10, v4, v5 +; 64140b04, line \d+/)
})

test('each warning is given once, and a .long is looked into', async () => {
  const { run } = workspace(
    manifestOf({ raw: '.long 0x0c140b04', steady: '.long 0x7e140304', lost: '.long 0x7e160304' }),
  )
  const { code, stderr } = await run(['check', '--target', 'gfx1013,gfx1030'])
  expect(code).toBe(0)
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/warning: the body never writes the output v10/),
    expect.stringMatching(/decodes differently: on gfx1013 as v_mac_legacy_f32.*on gfx1030 as v_fmac_legacy_f32/),
  ])
})

test('a second body and an exhaustive probe are checked too', async () => {
  const manifest = manifestOf({ second: { body: 'v_mov_b32 v10, v4', same_as: 'v_nonsense v10' } })['hw-oracle.yml']
  const exhaustive = `  - { id: lanes, body: 'v_mov_b32 v10, v0', modes: usual, inputs: { x: u16 }, outputs: 1, exhaust: all }\n`
  const { code, stdout } = await workspace({ 'hw-oracle.yml': manifest + exhaustive }).run([
    'check',
    '--target',
    'gfx1030',
  ])
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/2 failed\n {2}second failed: .*v_nonsense.*\n {2}lanes failed: .*lane/),
  ])
})

test('a runtime that is older than the GPU is told so', async () => {
  const { run } = workspace(manifestOf({ move: 'v_mov_b32 v10, v4' }))
  const { code, stderr } = await run(['run', '--out', 'out'], { standIn: ['--target', 'gfx1201'] })
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('The driver has gfx1201, so this runtime is probably older'),
  ])
})

test('the manifest may follow the targets', async () => {
  const { run } = workspace({ 'other.yml': manifestOf({ move: 'v_mov_b32 v10, v4' })['hw-oracle.yml'] })
  expect((await run(['check', '--target', 'gfx1030', 'other.yml'])).stdout).toContain('1 assembled')
})

test.each([
  [[], /at least one target/],
  [['--target', 'gfx1099'], /not a supported target/],
  [['--target', 'gfx1201', '--assembler', 'comgr'], /No assembler for gfx1201/],
])('%j exits with 2', async (flags, message) => {
  const result = await workspace(manifestOf({ move: 'v_mov_b32 v10, v4' })).run(['check', ...flags])
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) })
})

const examples = readdirSync(packageFile('examples'), { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.yml'),
)

test.each(examples)('the example %s passes with no warning', async (file) => {
  const result = await workspace().run(['check', packageFile(`examples/${file}`), '--target', 'gfx1030', 'gfx1100'])
  expect(result).toMatchObject({ code: 0, stderr: '' })
})
