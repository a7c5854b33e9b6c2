// LLVM's text leaves some of a vector instruction's bits out, or prints them misleadingly, and each release in its own
// way. These are read from the instruction's words.
import type { Decoder, Instruction } from '../../toolchain/assembler.js'
import type { Rules } from '../architectures.js'

/** `short` is VOP1, VOP2 or VOPC, `long` is VOP3, and `packed` is VOP3P. */
export type VectorForm = 'short' | 'long' | 'packed'

const FORMS: Partial<Record<number, VectorForm>> = { 0b110100: 'long', 0b110101: 'long', 0b110011: 'packed' }

export function formOf([first]: Uint32Array): VectorForm | undefined {
  return first >>> 31 ? FORMS[first >>> 26] : 'short'
}

/** Codes that a source's field can hold. */
const ZERO = 128
const MINUS_ONE = 193
const FIRST_FLOAT = 240
const SDWA = 249
const DPP = [233, 234, 250]
const LITERAL = 255
const FLOATS = ['0.5', '-0.5', '1.0', '-1.0', '2.0', '-2.0', '4.0', '-4.0', '0.15915494']

function sourceCodes(words: Uint32Array): number[] {
  const [first, second] = words
  const form = formOf(words)
  if (form !== 'short') return form ? [0, 9, 18].map((shift) => (second >>> shift) & 0x1ff) : []
  return (first & 0x1ff) === SDWA ? [second & 0xff, (first >>> 9) & 0xff] : [first & 0x1ff]
}

/**
 * A constant source as it is encoded: a literal in hex, and an inline constant in decimal. LLVM prints either as the
 * other where it believes that they have one value.
 */
export function encodedConstant(words: Uint32Array, position: number): string | undefined {
  const code = sourceCodes(words).at(position) ?? 0
  if (code === LITERAL) return `0x${words[words.length - 1].toString(16)}`
  if (code >= ZERO && code < MINUS_ONE + 16) return String(code < MINUS_ONE ? code - ZERO : MINUS_ONE - 1 - code)
  return FLOATS[code - FIRST_FLOAT]
}

const OP_SEL_SHIFT = 11

/** A long instruction's `op_sel`: a bit for each of three sources, and then one for the result. */
export function opSelOf(words: Uint32Array): number {
  return formOf(words) === 'long' ? (words[0] >>> OP_SEL_SHIFT) & 15 : 0
}

/** Whether a long instruction on gfx10 is a short one, written out. */
export function isPromoted([first]: Uint32Array): boolean {
  const opcode = (first >>> 16) & 0x3ff
  return opcode < 0x140 || (opcode >= 0x180 && opcode < 0x200)
}

const [VOPC, VOP1] = [0x3e, 0x3f]

/** The word and the first bit of each vector register in a short instruction, in the order of its text. */
function registerFields([first]: Uint32Array): [word: number, shift: number][] {
  const fields: [number, number][] = []
  if (first >>> 25 !== VOPC) fields.push([0, 17])
  if (first & 0x100) fields.push([0, 0])
  if (DPP.includes(first & 0x1ff)) fields.push([1, 0])
  if (first >>> 25 !== VOP1) fields.push([0, 9])
  return fields
}

/** Opcodes that LLVM 19 cannot decode, each with one that takes the same operands. `mask` covers the opcode's bits. */
const SUBSTITUTES = [
  { name: 'v_pk_fmac_f16_dpp', mask: 0xfe000000, bits: 0x78000000, by: 'v_add_f32_dpp', byBits: 0x06000000 },
  { name: 'v_mov_b16_e64', mask: 0xffff0000, bits: 0xd59c0000, by: 'v_not_b16_e64', byBits: 0xd5e90000 },
  { name: 'v_swap_b16', mask: 0xfe01fe00, bits: 0x7e00cc00, by: 'v_not_b16_e32', byBits: 0x7e00d200 },
]

/**
 * For a valid instruction that LLVM cannot decode: decodes a near one, with no high halves and perhaps another opcode,
 * and puts the difference back into its text.
 */
export function decodeNearby(
  words: Uint32Array,
  rules: Rules,
  decoderFor: (bytes: Uint8Array) => Decoder,
): Instruction | undefined {
  const near = words.slice()
  const substitute = SUBSTITUTES.find(({ mask, bits }) => (words[0] & mask) >>> 0 === bits)
  if (substitute) near[0] ^= substitute.bits ^ substitute.byBits
  const form = rules.halves === 'named' ? formOf(words) : undefined
  const fields = form === 'short' ? registerFields(words) : []
  for (const [word, shift] of fields) near[word] &= ~(0x80 << shift)
  if (form === 'long') near[0] &= ~(15 << OP_SEL_SHIFT)
  if (near.every((word, index) => word === words[index])) return undefined

  const { text = '', bytes = 0 } = decoderFor(new Uint8Array(near.buffer))(0) ?? {}
  if (substitute ? !text.startsWith(substitute.by) : !/^v_\w+16/.test(text)) return undefined
  const named = substitute ? text.replace(substitute.by, substitute.name) : text
  const registers = fields.map(([word, shift]) => `v${(words[word] >>> shift) & 0xff}`)
  return { text: named.replace(/\bv\d+(\.l)?/g, (printed) => registers.shift() ?? printed), bytes }
}
