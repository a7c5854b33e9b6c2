import { GFX9_TO_GFX12 } from '../../architectures.js'
import {
  type Addressing,
  atomic,
  consecutive,
  load,
  part,
  registerRange,
  type Shape,
  store,
  takeCachePolicy,
  type Update,
  words,
} from '../../compile/access.js'
import type { Compiler, Context } from '../../compile/context.js'
import { type Read, scalarAddress, vectorRegister } from '../../compile/operands.js'
import { notModelled } from '../../fault.js'
import { each, type InstructionGroup, type InstructionTable, spell } from '../table.js'
import { updatesOf } from './atomics.js'

/** How one kind of memory instruction lists its operands. */
export interface MemoryKind {
  /** Starts its mnemonics. */
  prefix: 'global' | 'flat' | 'buffer'
  /** Takes the data register and the address. */
  takeOperands(context: Context, shape: Shape, use: 'load' | 'store' | 'atomic'): [number, Addressing]
}

/** By the end of the mnemonic, as it is spelt before gfx11 and from then on. */
const WHOLE_WORDS = {
  'dword b32': words(1),
  'dwordx2 b64': words(2),
  'dwordx3 b96': words(3),
  'dwordx4 b128': words(4),
}

const LOADS: Record<string, Shape> = {
  ...WHOLE_WORDS,
  'ubyte u8': part('u8'),
  'sbyte i8': part('i8'),
  'ushort u16': part('u16'),
  'sshort i16': part('i16'),
  'ubyte_d16 d16_u8': part('u8', 'low'),
  'sbyte_d16 d16_i8': part('i8', 'low'),
  'short_d16 d16_b16': part('u16', 'low'),
  'ubyte_d16_hi d16_hi_u8': part('u8', 'high'),
  'sbyte_d16_hi d16_hi_i8': part('i8', 'high'),
  'short_d16_hi d16_hi_b16': part('u16', 'high'),
}

const STORES: Record<string, Shape> = {
  ...WHOLE_WORDS,
  'byte b8': part('u8'),
  'short b16': part('u16'),
  'byte_d16_hi d16_hi_b8': part('u8', 'high'),
  'short_d16_hi d16_hi_b16': part('u16', 'high'),
}

/** Each update's name before gfx11, which is also the emulator's, and its later names without their width. */
const ATOMICS = {
  swap: 'swap_b',
  cmpswap: 'cmpswap_b',
  add: 'add_u',
  sub: 'sub_u',
  smin: 'min_i',
  umin: 'min_u',
  smax: 'max_i',
  umax: 'max_u',
  and: 'and_b',
  or: 'or_b',
  xor: 'xor_b',
  inc: 'inc_u',
  dec: 'dec_u',
  fcmpswap: 'cmpswap_f',
  fmin: 'min_f min_num_f',
  fmax: 'max_f max_num_f',
} as const

/** A 64-bit address in vector registers, or a 32-bit offset in one from a scalar base. */
function flatAddressing(context: Context, address: string, shape: Shape): Addressing {
  const register = vectorRegister(address)
  const scalar = context.operandsLeft ? context.operand() : 'off'
  const base: Read<number> =
    scalar === 'off' ? (wave, lane) => wave.vector(register + 1, lane) * 2 ** 32 : scalarAddress(scalar)
  const offset = context.integer('offset') ?? 0
  if (offset && context.mnemonic.startsWith('flat_') && context.rules.errata.includes('flat-offset'))
    notModelled("this GPU may ignore a flat instruction's offset")
  return consecutive(shape, (wave, lane) => base(wave, lane) + wave.vector(register, lane) + offset)
}

function byLane(context: Context): Addressing {
  const base = scalarAddress(context.operand())
  const offset = context.integer('offset') ?? 0
  takeCachePolicy(context)
  return consecutive(words(1), (wave, lane) => base(wave, lane) + offset + 4 * lane)
}

/** Writes list the address first. */
const takeFlatOperands: MemoryKind['takeOperands'] = (context, shape, use) => {
  takeCachePolicy(context)
  const first = context.operand()
  const [data, address] = use === 'load' ? [first, context.operand()] : [context.operand(), first]
  return [vectorRegister(data), flatAddressing(context, address, shape)]
}

function loadFrom(kind: MemoryKind, shape: Shape): Compiler {
  return (context) => {
    const [register, addressing] = kind.takeOperands(context, shape, 'load')
    return load(register, shape, addressing)
  }
}

function storeTo(kind: MemoryKind, shape: Shape): Compiler {
  return (context) => {
    const [register, addressing] = kind.takeOperands(context, shape, 'store')
    return store(registerRange(register, shape.count), shape, addressing)
  }
}

function modify(kind: MemoryKind, count: number, update: Update, compares = false): Compiler {
  return (context) => {
    const returning = context.flag('glc') || context.flag('sc0') || /RETURN/.test(context.modifier('th') ?? '')
    const separate = returning && kind.prefix !== 'buffer' ? vectorRegister(context.operand()) : undefined
    const [register, addressing] = kind.takeOperands(context, words(count), 'atomic')
    const data = compares ? [register, register + count] : [register]
    return atomic({ count, update, data, returns: returning ? (separate ?? register) : undefined }, addressing)
  }
}

function atomicsOf(kind: MemoryKind, bits: number): InstructionTable {
  const updates = updatesOf(bits)
  return each(Object.keys(ATOMICS) as (keyof typeof ATOMICS)[], (name) => {
    const isDropped = bits === 64 && name.startsWith('f')
    const later = isDropped ? [] : ATOMICS[name].split(' ').map((stem) => `${stem}${bits}`)
    const stems = [bits === 64 ? `${name}_x2` : name, ...later].join(' ')
    return {
      [spell(`${kind.prefix}_atomic_*`, stems)]: modify(kind, bits / 32, updates[name], name.endsWith('cmpswap')),
    }
  })
}

/** The loads, stores and atomics that global, flat and buffer memory share. */
export function memoryInstructions(kind: MemoryKind): InstructionTable {
  const { csub, fadd } = updatesOf(32)
  return {
    ...each(Object.entries(LOADS), ([stems, shape]) => ({
      [spell(`${kind.prefix}_load_*`, stems)]: loadFrom(kind, shape),
    })),
    ...each(Object.entries(STORES), ([stems, shape]) => ({
      [spell(`${kind.prefix}_store_*`, stems)]: storeTo(kind, shape),
    })),
    ...each([32, 64], (bits) => atomicsOf(kind, bits)),
    [`${kind.prefix}_atomic_add_f32`]: modify(kind, 1, fadd),
    ...(kind.prefix !== 'flat' && {
      [spell(`${kind.prefix}_atomic_*`, 'csub csub_u32 sub_clamp_u32')]: modify(kind, 1, csub),
    }),
  }
}

export const GLOBAL_MEMORY: InstructionGroup = {
  title: 'Global and flat memory',
  file: 'instructions/memory/global.ts',
  on: GFX9_TO_GFX12,
  note: 'A flat address must be a global one. Atomics act as they do in coarse memory.',
  instructions: {
    ...each(['global', 'flat'] as const, (prefix) => memoryInstructions({ prefix, takeOperands: takeFlatOperands })),
    'global_load_dword_addtid global_load_addtid_b32': (context) =>
      load(vectorRegister(context.operand()), words(1), byLane(context)),
    'global_store_dword_addtid global_store_addtid_b32': (context) =>
      store([vectorRegister(context.operand())], words(1), byLane(context)),
  },
}
