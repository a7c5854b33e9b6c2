import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { emulate } from '../../src/emulator/emulate.js'
import { GROUPS } from '../../src/emulator/instruction-set.js'
import { parseTarget } from '../../src/model/target.js'

/** Runs bare instructions of 8 bytes each, with no template, and gives the 16 bytes of kernel arguments. */
function runBare(lines: string[], bytes = new Uint8Array(8 * lines.length + 8), userScalars = 2) {
  const descriptor = new Uint32Array(16)
    .fill(4, 0, 1)
    .fill(3, 12, 13)
    .fill(userScalars << 1, 13, 14)
  const region = { address: 2 ** 40, bytes: new Uint8Array(16), approximate: new Uint8Array(4) }
  const work = emulate({
    target: parseTarget('gfx1030'),
    code: { address: 0, bytes, decode: (offset) => ({ text: lines[offset / 8] ?? 's_endpgm', bytes: 8 }) },
    entry: 0,
    descriptor: new Uint8Array(descriptor.buffer),
    kernargAddress: region.address,
    workgroups: 3,
    workgroupSize: 64,
    regionsOf: () => [region],
    timeoutMs: 1000,
  })
  return { ...work, words: [...new Uint32Array(region.bytes.buffer)] }
}

test('registers and LDS start as junk, so only the template can make them zero', () => {
  const { words } = runBare([
    'v_mov_b32_e32 v0, 0',
    'v_mov_b32_e32 v5, s20',
    'ds_read_b32 v6, v0',
    's_waitcnt lgkmcnt(0)',
    'global_store_dwordx3 v0, v[4:6], s[0:1]',
  ])
  expect(words).toEqual([0xbad0c0de, 0xbad0c0de, 0xbad0c0de, 0])
})

test("the workgroup's number follows the user registers", () => {
  const lines = ['v_mov_b32_e32 v0, 0', 'v_mov_b32_e32 v1, s15', 'global_store_dword v0, v1, s[0:1]']
  expect(runBare(lines, undefined, 15)).toEqual({ words: [2, 0, 0, 0], vectorInstructions: 3 * 2 })
})

test('op_sel bits that the disassembler drops are refused', () => {
  const encoded = (first: number) => new Uint8Array(Uint32Array.of(first, 0x00020b04).buffer)
  expect(() => runBare(['v_mul_lo_u16 v10, v4, v5'], encoded(0xd705080a))).toThrow(/op_sel bits/)
  expect(() => runBare(['v_mul_lo_u16 v10, v4, v5'], encoded(0xd705000a))).not.toThrow()
  expect(() => runBare(['v_add_co_u32 v10, s8, v4, v5'], encoded(0xd70f080a))).not.toThrow()
})

test('a packed constant that is printed as a literal, but is not one, is refused', () => {
  expect(() => runBare(['v_pk_add_u16 v10, 0x3c00, v5'])).toThrow(/misprints its constant/)
  expect(() => runBare(['v_pk_add_u16 v10, 3, v5'])).not.toThrow()
})

test('the tables name each mnemonic once, and LLVM knows them all', () => {
  const names = GROUPS.flatMap(({ instructions }) => Object.keys(instructions).flatMap((key) => key.split(' ')))
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])

  const { stderr } = spawnSync('llvm-mc-19', ['-triple=amdgcn', '-mcpu=gfx1100'], {
    input: [...names, 'v_made_up'].join('\n'),
    encoding: 'utf8',
  })
  expect([...stderr.matchAll(/error: invalid instruction.*\n(\S+)/g)].map(([, name]) => name)).toEqual(['v_made_up'])
})
