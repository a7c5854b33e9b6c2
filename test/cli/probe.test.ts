import { expect, test } from 'vitest'
import { MODE_FLAGS, workspace } from '../support/command-line.js'
import { DEFAULT_MODES } from '../support/run-body.js'

const FILES = { 'body.s': 'v_add_f16 v10, v4, v5\n', 'rows.txt': '0x3c00 0x3c00 0 08\n0x7e01 15360 0 0\n' }
const PROBE = ['probe', 'body.s', 'rows.txt', ...MODE_FLAGS]
const EMULATED = { env: { HW_ORACLE_RUNTIME: 'emulator' } }
const NO_LIBRARIES = { env: { HW_ORACLE_HSA: '/missing/hsa.so', HW_ORACLE_COMGR: '/missing/comgr.so' } }

test('it prints a line of hex words for each row, and says when they are not from hardware', async () => {
  const { run } = workspace(FILES)
  expect(await run([...PROBE, '--outs', '2'], EMULATED)).toEqual({
    code: 0,
    stdout: '00004000 00000000\n00007e01 00000000\n',
    stderr: expect.stringContaining('Not hardware'),
  })
  expect((await run(PROBE, { standIn: [] })).stdout).toMatch(/^00004000( 0{8}){15}\n00007e01( 0{8}){15}\n$/)
})

test('--json prints a report, the same each time', async () => {
  const { run } = workspace({ ...FILES, 'extra.bin': 'abc' })
  const flags = [...PROBE, '--json', '--outs', '1', '--wave64', '--coarse', '--lds', '0x100', '--extra', 'extra.bin']
  const { stdout } = await run(flags, { standIn: [] })
  expect(JSON.parse(stdout)).toMatchObject({
    schema_version: 1,
    assembly_target: 'gfx1030',
    hardware_executed: false,
    wave_size: 64,
    floating_point_modes: DEFAULT_MODES,
    lds_bytes: 256,
    memory: 'coarse',
    body: FILES['body.s'],
    extra_bytes: 3,
    extra_sha256: 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
    output_registers: ['v10'],
    rows: [
      { input: [15360, 15360, 0, 8], output: [16384] },
      { input: [0x7e01, 15360, 0, 0], output: [0x7e01] },
    ],
  })
  expect((await run(flags, { standIn: [] })).stdout).toBe(stdout)
})

test.each([
  [[], 1056, 2, 32],
  [['--wave64'], 1088, 3, 64],
])('--validate-only %j loads no library', async (flags, padded, dispatches, wave) => {
  const { run } = workspace({ ...FILES, 'rows.txt': '1 2 3 4\n'.repeat(1025) })
  const { code, stdout } = await run([...PROBE, ...flags, '--validate-only', '--json'], NO_LIBRARIES)
  expect(code).toBe(0)
  expect(JSON.parse(stdout)).toEqual({
    validation_only: true,
    rows: 1025,
    padded_rows: padded,
    dispatches,
    wave_size: wave,
    floating_point_modes: DEFAULT_MODES,
    lds_bytes: 4096,
    memory: 'fine',
    extra_bytes: 0,
  })
})

test('no rows give no lines, even with no GPU', async () => {
  expect(await workspace({ ...FILES, 'rows.txt': '' }).run(PROBE)).toEqual({
    code: 0,
    stdout: '',
    stderr: 'rows.txt: warning: there are no rows\n',
  })
})

test.each([
  [PROBE.slice(0, -4), {}, /missing: --round16, --fp16-overflow/],
  [[...PROBE, '--denorm32', '4'], {}, /--denorm32.*from 0 to 3/],
  [[...PROBE, '--outs', '97'], {}, /--outs.*from 1 to 96/],
  [[...PROBE, '--lds', '65537'], {}, /--lds/],
  [[...PROBE, '--timeout', 'soon'], {}, /"timeout" must be a number of seconds above 0/],
  [[...PROBE, '--extra', 'absent.bin'], {}, /^absent.bin: /],
  [[...PROBE, '--target', 'gfx803'], {}, /"gfx803" is not a supported target/],
  [PROBE, { 'rows.txt': '1 2 3 4\n1 2 3\n' }, /^rows.txt:2: /],
  [PROBE, { 'body.s': 's_nop 0\n.incbin "rows.txt"\n' }, /^body.s:2: /],
])('bad input %# exits with 2 before any library is looked for', async (flags, files, message) => {
  const { code, stdout, stderr } = await workspace({ ...FILES, ...files }).run(flags, NO_LIBRARIES)
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
  expect(stderr).toMatch(message)
  expect(stderr).not.toMatch(/\n\s+at |missing\/hsa/)
})

test('a body that does not assemble exits with 2, and one that faults with 1', async () => {
  const { run, write } = workspace(FILES)
  write('body.s', '\uFEFF; saved on Windows\r\nv_nonsense v1\r\n')
  expect(await run(PROBE, EMULATED)).toEqual({
    code: 2,
    stdout: '',
    stderr: 'body.s:2: invalid instruction: v_nonsense v1\n',
  })
  write('body.s', 's_nop 0\nglobal_store_dword v[8:9], v4, off\n')
  expect(await run(PROBE, EMULATED)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^body.s:2: /),
  })
})

test('it lists the waits that it inserts, unless hazards are kept, and warns of an atomic and of doubtful rows', async () => {
  const body = 'v_rcp_f32 v8, v4\nv_add_f32 v10, v8, v8\nglobal_atomic_or_b32 v1, v4, s[4:5]\n'
  const { run } = workspace({ 'body.s': body, 'rows.txt': '40000000 0 0 0\n' })
  const flags = [...PROBE, '--target', 'gfx1100', '--json']
  const usual = await run(flags, EMULATED)
  expect(usual.stderr).toMatch(/^rows.txt:1: warning: .*0x40000000/m)
  expect(usual.stderr).toMatch(/^body.s:2: inserted before this line: s_waitcnt_depctr/m)
  expect(usual.stderr).toMatch(/^body.s:3: warning: .*coarse/m)
  expect(JSON.parse(usual.stdout)).toMatchObject({ memory: 'fine', inserted_waits: [{ line: 2 }] })

  const kept = await run([...flags, '--hazards', 'keep', '--coarse'], EMULATED)
  expect(kept.stderr).toMatch(/^body.s:2: warning: gfx1100 needs/m)
  expect(kept.stderr).not.toMatch(/inserted before|coarse/)
  expect(JSON.parse(kept.stdout)).not.toHaveProperty('inserted_waits')
})
