import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { rulesOf } from '../../src/emulator/architectures.js'
import { GROUPS } from '../../src/emulator/instruction-set.js'
import { parseTarget, type Target } from '../../src/model/target.js'
import { runBare } from './bare.js'

/** Instructions as a disassembler would print them, with no encoding behind them. */
function printed(lines: string[]) {
  const decode = (offset: number) => ({ text: lines[offset / 8] ?? 's_endpgm', bytes: 8 })
  return { bytes: new Uint8Array(8 * lines.length + 8), decode, decoderFor: () => decode }
}

test('registers and LDS start as junk, so only the template can make them zero', () => {
  const { words, approximate } = runBare(
    printed([
      'v_mov_b32_e32 v0, 0',
      'v_mov_b32_e32 v5, s20',
      'ds_read_b32 v6, v0',
      's_waitcnt lgkmcnt(0)',
      'global_store_dwordx3 v0, v[4:6], s[0:1]',
    ]),
  )
  expect(words).toEqual([0xbad0c0de, 0xbad0c0de, 0xbad0c0de, 0])
  // A body can reach scalar registers that the template leaves alone, such as the trap handler's.
  expect(approximate[1]).toBe(1)
})

test("the workgroup's number follows the user registers, and vector instructions are counted", () => {
  const code = printed(['v_mov_b32_e32 v0, 0', 'v_mov_b32_e32 v1, s15', 'global_store_dword v0, v1, s[0:1]'])
  expect(runBare(code, { userScalars: 15, workgroups: 3 })).toMatchObject({
    words: [2, 0, 0, 0],
    vectorInstructions: 6,
  })
})

test('an architecture that is not listed runs nothing', () => {
  const future = { ...parseTarget('gfx1201'), architecture: 'rdna9' } as unknown as Target
  expect(() => rulesOf(future)).toThrow('the emulator does not know rdna9')
})

test('the tables name each mnemonic once, and LLVM knows them all', () => {
  const names = GROUPS.flatMap(({ instructions }) => Object.keys(instructions).flatMap((key) => key.split(' ')))
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])

  const { stderr } = spawnSync('llvm-mc-22', ['-triple=amdgcn', '-mcpu=gfx1100'], {
    input: [...names, 'v_made_up'].join('\n'),
    encoding: 'utf8',
  })
  expect([...stderr.matchAll(/error: invalid instruction.*\n(\S+)/g)].map(([, name]) => name)).toEqual(['v_made_up'])
})

test.each(GROUPS)(
  '$title is defined in the file that it names, and some test reaches every entry of it',
  async (group) => {
    const exported = Object.entries(await import(/* @vite-ignore */ path.resolve('src/emulator', group.file)))
    const [name] = exported.find(([, value]) => value === group) ?? []
    const claims = readdirSync('test', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.test.ts'))
      .flatMap(
        (file) =>
          /^reachesEvery\(([^)]*)\)/m.exec(readFileSync(path.join('test', file), 'utf8'))?.[1].match(/\w+/g) ?? [],
      )
    expect(claims).toContain(name)
  },
)
