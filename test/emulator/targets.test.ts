import { expect, test } from 'vitest'
import { hex, run } from './examples.js'

const BODY = 'v_add_f16 v10, v4, v5 | v_mov_b32 v11, -1 | v_mul_f16 v11, v4, v5 | v_lshl_or_b32 v12, v0, 4, 1'
const ROWS = [
  [0x3c00, 0x3c00],
  [0x7e01, 0x3c00],
]

test.each([
  ['gfx900', 64, 'comgr'],
  ['gfx90a', 64, 'comgr'],
  ['gfx942', 64, 'clang'],
  ['gfx1010', 32, 'comgr'],
  ['gfx1030', 64, 'comgr'],
  ['gfx1030', 64, 'clang'],
  ['gfx1100', 64, 'clang'],
  ['gfx1201', 32, 'clang'],
  ['gfx1201', 64, 'clang'],
] as const)('%s runs the template in wave%i from %s', async (target, waveSize, assembler) => {
  const upper = target.startsWith('gfx9') ? '0000' : 'ffff'
  const { words } = await run(BODY, ROWS, { target, waveSize, assembler, outputs: 3 })
  expect(words.map(hex)).toEqual([`00004000 ${upper}3c00 00000001`, `00007e01 ${upper}7e01 00000011`])
})

test.each(['gfx1030', 'gfx1201'])('each workgroup finds its own rows on %s', async (target) => {
  const rows = Array.from({ length: 2100 }, (_, row) => [row])
  expect((await run('v_mov_b32 v10, v4', rows, { target })).words).toEqual(rows)
})
