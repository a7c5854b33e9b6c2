// Rows are padded to whole waves with rows of zeros, which run the body too. This finds where their stores can be seen.

import type { WaveSize } from '../model/settings.js'
import { type Effects, effectsOf, isAtomic, usesDpp } from './effects.js'
import { isVectorRegister, type PlacedText, registerNamesIn } from './registers.js'

/** `stride * lane + offset`, and `extra_offset` on top where `inExtra`. */
interface LaneAddress {
  stride: number
  offset: number
  inExtra: boolean
}

interface Access {
  instruction: PlacedText
  space: 'lds' | 'memory'
  stores: boolean
  loads: boolean
  /** The scalar registers that the address counts from. */
  base: string
  bytes: number
  address?: LaneAddress
}

type Addresses = Map<string, LaneAddress>

function valueOf(operand: string, known: Addresses): LaneAddress | undefined {
  if (operand === 'extra_offset') return { stride: 0, offset: 0, inExtra: true }
  return /^(0|[1-9]\d*|0x[\da-f]+)$/.test(operand)
    ? { stride: 0, offset: Number(operand), inExtra: false }
    : known.get(operand)
}

function scaled(value?: LaneAddress, factor?: LaneAddress, isShift = false): LaneAddress | undefined {
  if (!value || value.inExtra || factor?.stride !== 0 || factor.inExtra) return undefined
  const times = isShift ? 2 ** factor.offset : factor.offset
  return { stride: value.stride * times, offset: value.offset * times, inExtra: false }
}

function sum(a?: LaneAddress, b?: LaneAddress): LaneAddress | undefined {
  if (!a || !b || (a.inExtra && b.inExtra)) return undefined
  return { stride: a.stride + b.stride, offset: a.offset + b.offset, inExtra: a.inExtra || b.inExtra }
}

/** The few instructions with which a body makes a lane's own address. */
function resultOf({ text, mnemonic, operands }: Effects, known: Addresses): LaneAddress | undefined {
  if (usesDpp(text) || text.includes('_sel')) return undefined
  const [, a, b, c] = operands.map((operand) => valueOf(operand, known))
  if (mnemonic === 'v_mov_b32') return a
  if (mnemonic === 'v_lshlrev_b32') return scaled(b, a, true)
  if (mnemonic === 'v_lshl_add_u32') return sum(scaled(a, b, true), c)
  if (/^v_add(_nc)?_u32$/.test(mnemonic)) return sum(a, b)
  return /^v_mul_(lo_u32|u32_u24)$/.test(mnemonic) ? (scaled(a, b) ?? scaled(b, a)) : undefined
}

function bytesOf(mnemonic: string): number {
  const [, words] = /(?:dword|_)x(\d+)/.exec(mnemonic) ?? []
  const [, bits] = /_[bfiu](\d+)/.exec(mnemonic) ?? []
  return words
    ? 4 * Number(words)
    : bits
      ? Number(bits) / 8
      : /byte/.test(mnemonic)
        ? 1
        : /short/.test(mnemonic)
          ? 2
          : 4
}

function accessOf(instruction: PlacedText, effects: Effects, known: Addresses): Access | undefined {
  const { text, mnemonic, unit, operands, writes } = effects
  if ((unit !== 'lds' && unit !== 'memory') || /swizzle|permute|nop|_inv|_wb|_gl\d|resinfo|scratch/.test(mnemonic))
    return undefined
  const stores =
    isAtomic(mnemonic) ||
    (unit === 'lds' ? !/^l?ds_(read|load|param|direct)/.test(mnemonic) : mnemonic.includes('_store'))
  const loads = writes.length > 0
  const access: Access = { instruction, space: unit, stores, loads, base: '', bytes: bytesOf(mnemonic) }
  const isBuffer = mnemonic.startsWith('buffer_')
  if (!/^(ds|global|buffer)_/.test(mnemonic) || /2(addr|st64|_)|format|idxen|addtid/.test(text)) return access
  const at = isBuffer || loads ? 1 : 0
  const offset = valueOf(/ offset ?: ?(\S+)/.exec(text)?.[1] ?? '0', known)
  const base = operands.slice(at + 1).filter((operand) => !registerNamesIn(operand).some(isVectorRegister))
  return { ...access, base: base.join(), address: sum(known.get(operands[at]), offset) }
}

function accessesIn(instructions: PlacedText[], waveSize: WaveSize, inputs: string[]): Access[] {
  const strides = Object.entries({ v0: 1, v1: 16, v2: 64 }).filter(([register]) => !inputs.includes(register))
  const known: Addresses = new Map(
    strides.map(([register, stride]) => [register, { stride, offset: 0, inExtra: false }]),
  )
  return instructions.flatMap((instruction) => {
    if (!instruction.text) return []
    const effects = effectsOf(instruction.text, waveSize)
    const [access, result] = [accessOf(instruction, effects, known), resultOf(effects, known)]
    for (const register of effects.writes) known.delete(register)
    if (result) known.set(effects.writes[0], result)
    return access ?? []
  })
}

/** Padding lanes come after every row, so a row is safe from a store that lies wholly above what it loads. */
function staysApart(store: Access, load: Access): boolean {
  if (store.space !== load.space) return true
  // A lane's own output is apart from the input and the extra bytes.
  if (store.base === 's[6:7]' && store.address?.stride && load.base !== store.base) return true
  const [to, from] = [store.address, load.address]
  if (!to || !from || store.base !== load.base || to.inExtra !== from.inExtra) return false
  return to.stride > 0 && from.stride <= to.stride && from.offset + load.bytes <= to.offset + to.stride
}

/** Comparing each store with each load stays quick up to here. */
const MOST_KINDS = 256

function distinct(accesses: Access[]): Access[] {
  const keyed = accesses.map((access) => [JSON.stringify({ ...access, instruction: 0 }), access] as const)
  return [...new Map(keyed.toReversed()).values()].toReversed().slice(0, MOST_KINDS)
}

/** A store by which a padding lane can change a row's results, or what is captured. */
export function visibleStore(
  instructions: PlacedText[],
  waveSize: WaveSize,
  { inputs, capture }: { inputs: string[]; capture: string[] },
): PlacedText | undefined {
  if (!instructions.some(({ text = '' }) => /^(?![sv]_)\w/.test(text))) return undefined
  const accesses = accessesIn(instructions, waveSize, inputs)
  const loads = distinct(accesses.filter((access) => access.loads))
  const isCaptured = ({ space }: Access): boolean => capture.some((name) => (name === 'lds') === (space === 'lds'))
  const stores = distinct(accesses.filter((access) => access.stores))
  return stores.find((store) => isCaptured(store) || loads.some((load) => !staysApart(store, load)))?.instruction
}
