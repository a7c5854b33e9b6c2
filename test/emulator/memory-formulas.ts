// What the loads, stores and atomics of every kind of memory do, for a row that starts in memory.
import { joined, signed, unsigned } from './formulas.js'

/** Gives a register from its old word and the word in memory. By the ending of the mnemonic for the LDS, and for global memory. */
export const PART_LOADS: [lds: string, global: string, load: (old: number, stored: number) => number][] = [
  ['u8', 'ubyte', (_, stored) => unsigned(stored, 8)],
  ['i8', 'sbyte', (_, stored) => signed(stored, 8)],
  ['u16', 'ushort', (_, stored) => unsigned(stored, 16)],
  ['i16', 'sshort', (_, stored) => signed(stored, 16)],
  ...(
    [
      ['u8', 'ubyte', unsigned, 8],
      ['i8', 'sbyte', signed, 8],
      ['u16', 'short', unsigned, 16],
    ] as const
  ).flatMap(([lds, global, read, bits]): typeof PART_LOADS => [
    [`${lds}_d16`, `${global}_d16`, (old, stored) => old - (old % 0x10000) + unsigned(read(stored, bits), 16)],
    [`${lds}_d16_hi`, `${global}_d16_hi`, (old, stored) => (old % 0x10000) + 0x10000 * read(stored, bits)],
  ]),
]

/** Gives the word in memory from its old value and the register. */
export const PART_STORES = (
  [
    ['b8', 'byte', 0x100],
    ['b16', 'short', 0x10000],
  ] as const
).flatMap(([lds, global, size]): typeof PART_LOADS => [
  [lds, global, (old, data) => old - (old % size) + (data % size)],
  [`${lds}_d16_hi`, `${global}_d16_hi`, (old, data) => old - (old % size) + (Math.floor(data / 0x10000) % size)],
])

/** The new value. `asSigned` and `asFloat` say what a value of this width means. */
export type Atomic = (
  old: bigint,
  data: bigint,
  meaning: { asSigned: (value: bigint) => bigint; asFloat: (value: bigint) => number },
) => bigint

/** By the stem for the LDS, and for global memory where it has one. */
export const ATOMICS: [lds: string, global: string | undefined, atomic: Atomic][] = [
  ['add_u', 'add', (old, data) => old + data],
  ['sub_u', 'sub', (old, data) => old - data],
  ['rsub_u', undefined, (old, data) => data - old],
  ['inc_u', 'inc', (old, data) => (old < data ? old + 1n : 0n)],
  ['dec_u', 'dec', (old, data) => (old > 0 && old <= data ? old - 1n : data)],
  ['and_b', 'and', (old, data) => old & data],
  ['or_b', 'or', (old, data) => old | data],
  ['xor_b', 'xor', (old, data) => old ^ data],
  ['min_u', 'umin', (old, data) => (old < data ? old : data)],
  ['max_u', 'umax', (old, data) => (old < data ? data : old)],
  ['min_i', 'smin', (old, data, { asSigned }) => (asSigned(old) < asSigned(data) ? old : data)],
  ['max_i', 'smax', (old, data, { asSigned }) => (asSigned(old) < asSigned(data) ? data : old)],
  ['min_f', 'fmin', (old, data, { asFloat }) => (asFloat(old) < asFloat(data) ? old : data)],
  ['max_f', 'fmax', (old, data, { asFloat }) => (asFloat(old) < asFloat(data) ? data : old)],
]

/** Every word and pair of words is a normal float. The last row has equal values. */
export const ATOMIC_ROWS = [
  [0x3f800000, 0x40100000, 0xc0400000, 0xbff00000],
  [0xc1000000, 0xc0200000, 0x40a00000, 0x40300000],
  [0x40000000, 0x40080000, 0x40400000, 0x40180000],
  [0xbf000000, 0xc0100000, 0xbf000000, 0xc0100000],
]

/** The memory starts as v[4:5], and the data is v[6:7]. Gives the memory's two words after it, and then the old value. */
export function afterAtomic(atomic: Atomic, bits: number, returns: boolean) {
  const asFloat = (value: bigint) => new (bits === 64 ? Float64Array : Float32Array)(BigUint64Array.of(value).buffer)[0]
  return ([a, b, c, d]: number[]) => {
    const [old, data] = [joined(a, b), joined(c, d)].map((value) => BigInt.asUintN(bits, value))
    const value = atomic(old, data, { asSigned: (value) => BigInt.asIntN(bits, value), asFloat })
    return [...(bits === 64 ? [value] : [unsigned(value), b]), ...(returns ? [a, b].slice(0, bits / 32) : [])]
  }
}
