import { spawnSync } from 'node:child_process'

function llvmMc(target: string, flags: string[], input: string): string[] {
  const features = /^gfx1[12]/.test(target) ? ['-mattr=+real-true16'] : []
  const all = ['-triple=amdgcn', `-mcpu=${target}`, ...features, ...flags]
  const { stdout, error } = spawnSync('llvm-mc-22', all, {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: ['pipe', 'pipe', 'ignore'],
  })
  if (error) throw error
  const lines = stdout.split('\n').filter((line) => !/invalid/i.test(line))
  return lines
    .flatMap((line) => line.match(/\b[sv]_\w+/g) ?? [])
    .map((name) => name.replace(/_(e32|e64|dpp|sdwa)$/, ''))
}

const upTo = (count: number) => [...Array(count).keys()]
const [V16, V24, V32] = [272, 280, 288]

/** Every opcode of every ALU encoding, with a few choices of operands, since most opcodes accept only some. */
function* encodings(target: string): Generator<number[]> {
  const isGfx9 = target.startsWith('gfx9')
  for (const op of upTo(256)) {
    for (const operands of [0x8000c, 0xc, 0x80000]) yield [0xbe800000 | (op << 8) | operands]
    for (const operands of [(8 << 17) | V16, 0]) yield [0x7e000000 | (op << 9) | operands]
    yield [0x7c000000 | (op << 17) | (24 << 9) | V16]
  }
  for (const op of upTo(96)) yield [0x80000000 | (op << 23) | 0x8100c]
  for (const op of upTo(29)) yield [0xb0000000 | (op << 23) | 0x80001]
  for (const op of upTo(128)) yield [0xbf000000 | (op << 16) | 0x100c]
  for (const op of upTo(62)) yield [(op << 25) | (8 << 17) | (24 << 9) | V16]
  for (const [a, b, c] of [
    [V16, V24, V32],
    [V16, V24, 0],
    [V16, 0, 0],
    [12, 0, 0],
  ]) {
    const sources = a | (b << 9) | (c << 18)
    for (const op of upTo(1024)) yield [(isGfx9 ? 0xd0000008 : 0xd4000008) | (op << 16), sources]
    for (const op of upTo(128)) yield [(isGfx9 ? 0xd3804008 : 0xcc004008) | (op << 16), sources | (3 << 27)]
  }
  // v_writelane_b32 takes only scalar sources.
  yield [isGfx9 ? 0xd28a0008 : 0xd7610008, 12 | (129 << 9)]
  if (/^gfx1[12]/.test(target)) {
    for (const op of upTo(32))
      yield [0xc8000000 | (8 << 22) | (op << 17) | V16, (8 << 24) | (4 << 17) | (25 << 9) | 273]
  }
}

/** The mnemonics that LLVM 22's disassembler finds in the scalar and vector ALU encodings of a target. */
export function knownMnemonics(target: string): Set<string> {
  // Brackets keep each try apart. The last word is a literal where one is needed, and otherwise an s_nop.
  const tries = [...encodings(target)].map(
    (words) => `[${new Uint8Array(Uint32Array.of(...words, 0xbf800000).buffer).join(' ')}]`,
  )
  return new Set(llvmMc(target, ['--disassemble'], tries.join('\n')))
}

/** The mnemonics of those lines that assemble, as the target names them. */
export function assembledMnemonics(target: string, waveSize: number, lines: string[]): string[] {
  return llvmMc(target, [`-mattr=+wavefrontsize${waveSize}`], lines.join('\n'))
}
