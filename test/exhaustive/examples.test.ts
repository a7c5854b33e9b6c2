import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { workspace } from '../support/command-line.js'

/** The example, over a range that the emulator gets through quickly. */
function narrowed(name: string, ranges: string) {
  const text = readFileSync(packageFile(`examples/exhaustive/${name}.yml`), 'utf8')
  expect(text).toContain('exhaust: all')
  return text.replace('exhaust: all', `exhaust: ${ranges}`)
}

const ON_EMULATOR = ['run', '--runtime', 'emulator', '--out']

test('reciprocal: a block with an approximate word has no digest, and the NaNs have one', async () => {
  const { run, json } = workspace({
    'hw-oracle.yml': narrowed('reciprocal', '{ x: { from: 0x7f7ffc00, to: 0x7f8003ff } }'),
  })
  expect((await run([...ON_EMULATOR, 'run'])).code).toBe(0)
  expect(json('run/reciprocal.json')).toMatchObject({
    schema_version: 2,
    fidelity: 'approximate',
    exhausted: { rows: 2048, block_rows: 1024, digests: [null, expect.stringMatching(/^[0-9a-f]{16}$/)] },
  })
})

test('saturate: the replacement is wrong for each NaN, and the lowest are listed', async () => {
  const { run, json } = workspace({ 'hw-oracle.yml': narrowed('med3', '{ x: { from: 0x7f7ff000, to: 0x7f800fff } }') })
  const { code, stdout } = await run([...ON_EMULATOR, 'run'])
  const { same_as } = json('run/saturate.json')
  expect([code, same_as.rows, same_as.differing_rows]).toEqual([1, 8192, 4095])
  expect(same_as.examples[0]).toEqual({ row: 4098, input: [0x7f800001, 0, 0, 0], output: [0], other: [0x3f800000] })
  expect(stdout).toMatch(/7f800001 snan +00000000 0 +3f800000 1/)
})

test('add-f16: a C++ model checks itself against the exported digests, and a flush is told as values', async () => {
  const manifest = narrowed('add-f16', '{ a: { from: 0x3ff, to: 0x400 }, b: { from: 0x8000, to: 0x87ff } }')
  // Below the second binade, an f16 is its magnitude's bits times 2^-24, so these sums are exact.
  const model = `
    #include <cstdio>
    #include "add.h"
    int main() {
      for (std::uint32_t wrong : {0u, 0x87ffu})
        for (const auto& block : kAddF16Blocks)
          std::printf("%d", block.digest == AddF16Digest(block, [=](AddF16Row& row) {
            const std::uint32_t a = row.in_a, b = row.in_b & 0x7fff;
            row.out_sum = (a >= b ? a - b : 0x8000 | (b - a)) ^ (row.in_b == wrong && a == 0x400);
          }));
    }`
  const { run, at, write } = workspace({ 'hw-oracle.yml': manifest, 'model.cpp': model })
  await run([...ON_EMULATOR, 'kept'])
  await run(['export', 'kept', '--out', 'add.h'])
  execFileSync('g++', ['-std=c++11', '-Wall', '-Wextra', '-pedantic', '-Werror', at('model.cpp'), '-o', at('model')])
  expect(execFileSync(at('model'), { encoding: 'utf8' })).toBe('11111110')

  write('hw-oracle.yml', manifest.replace('denorm16: 3', 'denorm16: 2'))
  await run([...ON_EMULATOR, 'flushed'])
  const { stdout, code } = await run(['compare', 'kept', 'flushed'])
  expect([code, stdout]).toEqual([1, expect.stringContaining('-0 and every negative denormal as b')])
  expect(stdout).toContain('product: { a: 0x3ff, b: { from: 0x8000, to: 0x83ff } }')
})
