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
  type Update,
  words,
} from '../../compile/access.js'
import type { Compiler, Context } from '../../compile/context.js'
import { readWord, vectorRegister } from '../../compile/operands.js'
import { notModelled } from '../../fault.js'
import { Queue } from '../../machine/pending-loads.js'
import { M0, vectorSlot } from '../../machine/registers.js'
import { each, type InstructionGroup, type InstructionTable, spell } from '../table.js'
import { updatesOf } from './atomics.js'

/** Takes the address operand, if there is one, and the offsets. */
type Address = (context: Context, shape: Shape) => Addressing

const oneAddress: Address = (context, { count, size }) => {
  const base = readWord(context.operand())
  const offset = context.integer('offset') ?? 0
  const alignment = count > 1 && context.rules.hasLdsMisalignedBug ? size * (count === 3 ? 4 : count) : 1
  return consecutive('lds', count, (wave, lane) => aligned((base(wave, lane) + offset) >>> 0, alignment))
}

/** The shape's words are two values, each at its own offset in steps of `stride` values. */
function twoAddresses(stride: number): Address {
  return (context, { count }) => {
    const base = readWord(context.operand())
    const perValue = count / 2
    const offsets = ['offset0', 'offset1'].flatMap((name) => {
      const first = (context.integer(name) ?? 0) * stride * perValue
      return registerRange(first, perValue).map((word) => 4 * word)
    })
    return {
      space: 'lds',
      locate(wave, lane, addresses) {
        const address = aligned(base(wave, lane), 4)
        offsets.forEach((offset, word) => (addresses[word] = (address + offset) >>> 0))
      },
    }
  }
}

const byLane: Address = (context) => {
  const offset = context.integer('offset') ?? 0
  return consecutive('lds', 1, (wave, lane) => aligned((wave.scalar(M0) & 0xffff) + offset + 4 * lane, 4))
}

function aligned(address: number, alignment: number): number {
  return address % alignment ? notModelled(`LDS address ${address} is not a multiple of ${alignment}`) : address
}

function read(shape: Shape, address = oneAddress): Compiler {
  return (context) => load(vectorRegister(context.operand()), shape, address(context, shape))
}

/** The registers of all the operands that are left, which share the shape's words equally. */
function takeData(context: Context, { count }: Shape): number[] {
  const operands = context.operandsLeft
  return Array.from({ length: operands }, () =>
    registerRange(vectorRegister(context.operand()), count / operands),
  ).flat()
}

function write(shape: Shape, address = oneAddress): Compiler {
  return (context) => {
    const addressing = address(context, shape)
    return store(takeData(context, shape), shape, addressing)
  }
}

function modify(count: number, update: Update, returning: boolean): Compiler {
  return (context) => {
    const returns = returning ? vectorRegister(context.operand()) : undefined
    const addressing = oneAddress(context, words(count))
    const data = Array.from({ length: context.operandsLeft }, () => vectorRegister(context.operand()))
    return atomic({ count, update, data, returns }, addressing)
  }
}

function exchangeTwo(shape: Shape, address: Address): Compiler {
  return (context) => {
    const first = vectorRegister(context.operand())
    const addressing = address(context, shape)
    const data = takeData(context, shape)
    const addresses = new Float64Array(shape.count)
    return (wave) => {
      for (const lane of wave.activeLanes()) {
        wave.approximate = false
        addressing.locate(wave, lane, addresses)
        wave.steer()
        const values = data.map((register) => wave.vector(register, lane))
        const old = addresses.map((at) => wave.memory.load('lds', at, 4, wave))
        values.forEach((value, word) => wave.memory.store('lds', addresses[word], 4, value, wave))
        old.forEach((value, word) => wave.deliver(first + word, lane, value))
      }
      wave.loads.issue(Queue.lds, vectorSlot(first), shape.count)
    }
  }
}

/** Moves a counter by the number of active lanes, and gives each of them its old value. */
function count(direction: 1 | -1): Compiler {
  return (context) => {
    const register = vectorRegister(context.operand())
    const offset = context.integer('offset') ?? 0
    return (wave) => {
      const address = aligned((wave.scalar(M0) & 0xffff) + offset, 4)
      wave.steer()
      const old = wave.memory.load('lds', address, 4, wave)
      wave.memory.store('lds', address, 4, old + direction * wave.activeLanes().length, wave)
      for (const lane of wave.activeLanes()) wave.deliver(register, lane, old)
      wave.loads.issue(Queue.lds, vectorSlot(register), 1)
    }
  }
}

function ofEachWidth(bits: number): InstructionTable {
  const size = bits / 32
  const updates = updatesOf(bits)
  // ds_cmpst takes the value to compare first; its successor ds_cmpstore takes it last.
  const comparingFirst =
    (update: Update): Update =>
    (old, expected, data, modes) =>
      update(old, data, expected, modes)
  const named: Record<string, Update> = {
    ...Object.fromEntries((['add', 'sub', 'rsub', 'inc', 'dec'] as const).map((name) => [`${name}_u`, updates[name]])),
    ...Object.fromEntries((['and', 'or', 'xor', 'mskor'] as const).map((name) => [`${name}_b`, updates[name]])),
    min_u: updates.umin,
    max_u: updates.umax,
    min_i: updates.smin,
    max_i: updates.smax,
    min_f: updates.fmin,
    max_f: updates.fmax,
    cmpst_b: comparingFirst(updates.cmpswap),
    cmpst_f: comparingFirst(updates.fcmpswap),
    cmpstore_b: updates.cmpswap,
    cmpstore_f: updates.fcmpswap,
    ...(bits === 32 && { add_f: updates.fadd }),
  }
  return {
    ...each(Object.entries(named), ([name, update]) => ({
      [`ds_${name}${bits}`]: modify(size, update, false),
      [`ds_${name.replace('_', '_rtn_')}${bits}`]: modify(size, update, true),
    })),
    [spell(`ds_*_rtn_b${bits}`, 'wrxchg storexchg')]: modify(size, updates.swap, true),
    ...each([1, 64], (stride) => {
      const [before, after] = stride === 1 ? ['2', '_2addr'] : ['2st64', '_2addr_stride64']
      const form = [words(2 * size), twoAddresses(stride)] as const
      return {
        [spell(`ds_*_b${bits}`, `read${before} load${after}`)]: read(...form),
        [spell(`ds_*_b${bits}`, `write${before} store${after}`)]: write(...form),
        [spell(`ds_*_rtn_b${bits}`, `wrxchg${before} storexchg${after}`)]: exchangeTwo(...form),
      }
    }),
  }
}

const reads = (suffix: string): string => spell(`ds_*_${suffix}`, 'read load')
const writes = (suffix: string): string => spell(`ds_*_${suffix}`, 'write store')

export const LDS: InstructionGroup = {
  title: 'LDS',
  file: 'instructions/memory/lds.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([1, 2, 3, 4], (size) => ({
      [reads(`b${32 * size}`)]: read(words(size)),
      [writes(`b${32 * size}`)]: write(words(size)),
    })),
    ...each(['u8', 'i8', 'u16', 'i16'] as const, (name) => ({ [reads(name)]: read(part(name)) })),
    ...each(['u8', 'i8', 'u16'] as const, (name) => ({
      [reads(`${name}_d16`)]: read(part(name, 'low')),
      [reads(`${name}_d16_hi`)]: read(part(name, 'high')),
    })),
    ...each([8, 16] as const, (bits) => ({
      [writes(`b${bits}`)]: write(part(`u${bits}`)),
      [writes(`b${bits}_d16_hi`)]: write(part(`u${bits}`, 'high')),
    })),
    [reads('addtid_b32')]: read(words(1), byLane),
    [writes('addtid_b32')]: write(words(1), byLane),
    ...each([32, 64], ofEachWidth),
    ds_wrap_rtn_b32: modify(1, updatesOf(32).wrap, true),
    ds_append: count(1),
    ds_consume: count(-1),
  },
}
