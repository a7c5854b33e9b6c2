import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { DEFAULT_MODES } from '../support/run-body.js'

function conformance(files: Record<string, object>) {
  const folder = mkdtempSync(path.join(tmpdir(), 'conformance-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(folder, name), JSON.stringify(content))
  return spawnSync(process.execPath, ['--import=tsx', 'scripts/conformance.ts', folder], { encoding: 'utf8' })
}

/** Made-up results, for rows whose first word is 3. */
function claim(family: string, body: string, outputs: string[]) {
  const rows = outputs.map((output) => ({ input: ['0x3', 0, 0, 0], output: [output] }))
  return { gpu: 'gfx1036', family, body, wave_size: 32, modes: DEFAULT_MODES, outputs: 1, rows }
}

test('counts each kind of word by family, and names the wrong ones', () => {
  const { status, stdout, stderr } = conformance({
    'add.json': claim('integer', 'v_add_nc_u32 v10, v4, v4', ['0x6', '0x6', '0x7']),
    'sqrt.json': claim('float', 'v_sqrt_f32 v10, 4.0', ['0x40000000', '0x40000001']),
    'extra.json': {
      ...claim('memory', 'global_load_dword v10, v3, s[4:5] offset:extra_offset', ['0x78563412']),
      extra_hex: '12345678',
    },
    'clock.json': claim('float', 's_memtime s[8:9]', ['0x0']),
  })
  const counts = stdout.trim().split('\n').slice(1)
  expect(counts.map((line) => line.replace(/ +/g, ' '))).toEqual([
    'float 0 0 1 1 1',
    'integer 2 1 0 0 0',
    'memory 1 0 0 0 0',
    'all 3 1 1 1 1',
  ])
  expect(stderr).toMatch(/add.json: row 3 .* measured 00000007, emulated 00000006/)
  expect(status).toBe(1)
})

test('names the file and field that it cannot read', () => {
  const { status, stderr } = conformance({ 'bad.json': { ...claim('integer', 's_nop 0', []), wave_size: 16 } })
  expect(stderr).toMatch(/bad.json: .*\n.*wave_size/)
  expect(status).toBe(2)
})
