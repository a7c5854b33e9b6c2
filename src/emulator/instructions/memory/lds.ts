import { GFX9_TO_GFX12 } from '../../architectures.js'
import {
  type Addressing,
  alignedDown,
  atomic,
  load,
  part,
  registerRange,
  type Shape,
  store,
  type Update,
  words,
} from '../../compile/access.js'
import type { Compiler, Context } from '../../compile/context.js'
import { type Read, readWord, vectorRegister } from '../../compile/operands.js'
import { notModelled } from '../../fault.js'
import { Queue } from '../../machine/pending-loads.js'
import { M0, vectorSlot } from '../../machine/registers.js'
import { each, type InstructionGroup, type InstructionTable, spell } from '../table.js'
import { updatesOf } from './atomics.js'

/** Takes the address operand, if there is one, and the offsets. */
type Address = (context: Context, shape: Shape) => Addressing

/** No manual says whether an address wraps here, or is out of range. */
const ADDRESS_SPACE = 0x10000

/** The elements lie at `offsets` from the address in `base`. Each value that they make up has `valueBytes` bytes. */
function inLds(context: Context, base: Read<number>, offsets: number[], valueBytes: number): Addressing {
  const alignment = valueBytes === 12 ? 16 : valueBytes
  const mustAlign = valueBytes > 4 && context.rules.errata.includes('lds-misaligned')
  return {
    space: 'lds',
    locate(wave, lane, addresses) {
      const address = base(wave, lane)
      let inRange = 0
      for (let element = 0; element < offsets.length; element++) {
        addresses[element] = (address + offsets[element]) >>> 0
        if (addresses[element] < wave.setup.ldsBytes) inRange++
      }
      if (mustAlign) aligned(addresses[0], alignment)
      // An access that is partly out of range may be dropped whole.
      return inRange % offsets.length ? -1 : 0
    },
    elsewhere: (addresses, element) =>
      addresses[element] >= ADDRESS_SPACE
        ? addresses[element] % ADDRESS_SPACE
        : alignedDown(addresses, element, alignment),
  }
}

const wordOffsets = (first: number, count: number): number[] => registerRange(0, count).map((word) => first + 4 * word)

const oneAddress: Address = (context, { count, size }) =>
  inLds(context, readWord(context.operand()), wordOffsets(context.integer('offset') ?? 0, count), count * size)

/** The shape's words are two values, each at its own offset in steps of `stride` values. */
function twoAddresses(stride: number): Address {
  return (context, { count }) => {
    const valueBytes = 2 * count
    const offsets = ['offset0', 'offset1'].flatMap((name) =>
      wordOffsets((context.integer(name) ?? 0) * stride * valueBytes, count / 2),
    )
    return inLds(context, readWord(context.operand()), offsets, valueBytes)
  }
}

const byLane: Address = (context) =>
  inLds(context, (wave, lane) => (wave.scalar(M0) & 0xffff) + 4 * lane, [context.integer('offset') ?? 0], 4)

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

/** Two swaps, which both read their data before either returns a value. */
function exchangeTwo(shape: Shape, address: Address): Compiler {
  return (context) => {
    const first = vectorRegister(context.operand())
    const addressing = address(context, shape)
    const data = takeData(context, shape)
    return (wave) => {
      const turns = wave.activeLanes().map((lane) => {
        const addresses = new Float64Array(shape.count)
        wave.approximate = false
        const straddles = addressing.locate(wave, lane, addresses)
        if (straddles || addresses.some((_, element) => addressing.elsewhere?.(addresses, element) !== undefined))
          notModelled('its address is misaligned, or partly out of range')
        wave.steer()
        return { lane, addresses: [...addresses], approximateAddress: wave.approximate }
      })
      const all = turns.flatMap(({ addresses }) => addresses)
      const shared = new Set(all.filter((at, index) => all.indexOf(at) !== index))
      for (const { lane, addresses, approximateAddress } of turns) {
        wave.approximate = approximateAddress || addresses.some((at) => shared.has(at))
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
  const comparingFirst = (update: Update): Update => ({
    ...update,
    apply: (old, expected, data, modes) => update.apply(old, data, expected, modes),
  })
  const named: Record<string, Update> = {
    ...Object.fromEntries((['add', 'sub', 'rsub', 'inc', 'dec'] as const).map((name) => [`${name}_u`, updates[name]])),
    ...Object.fromEntries((['and', 'or', 'xor', 'mskor'] as const).map((name) => [`${name}_b`, updates[name]])),
    min_u: updates.umin,
    max_u: updates.umax,
    min_i: updates.smin,
    max_i: updates.smax,
    'min_f min_num_f': updates.fmin,
    'max_f max_num_f': updates.fmax,
    cmpst_b: comparingFirst(updates.cmpswap),
    cmpst_f: comparingFirst(updates.fcmpswap),
    cmpstore_b: updates.cmpswap,
    cmpstore_f: updates.fcmpswap,
    ...(bits === 32 && { add_f: updates.fadd }),
  }
  return {
    ...each(Object.entries(named), ([stems, update]) => ({
      [spell(`ds_*${bits}`, stems)]: modify(size, update, false),
      [spell(`ds_*${bits}`, stems.replace(/_[biuf]\b/g, '_rtn$&'))]: modify(size, update, true),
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
    ds_sub_clamp_u32: modify(1, updatesOf(32).csub, false),
    ds_sub_clamp_rtn_u32: modify(1, updatesOf(32).csub, true),
    ds_append: count(1),
    ds_consume: count(-1),
  },
}
