import type { Modes } from '../../model/modes.js'
import { notModelled } from '../fault.js'
import { type AccessSize, OUT_OF_RANGE, type Space } from '../machine/memory.js'
import { Queue } from '../machine/pending-loads.js'
import { vectorSlot } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import type { Context, Execute } from './context.js'
import { joinWords, type Read, wordOf } from './operands.js'
import { I16, I8, type Type, U16, U32, U8 } from './types.js'

/** What one lane moves: `count` elements of `size` bytes, each in its own register. */
export interface Shape {
  count: number
  size: AccessSize
  /** Extends a loaded element. */
  type: Type<number>
  /** Only this half of the register takes part. */
  half?: 'low' | 'high'
}

/** Where a lane's elements are. */
export interface Addressing {
  space: Space
  /** Puts each element's address in `addresses`. Gives a bit for each element whose value rests on a guess. */
  locate(wave: Wave, lane: number, addresses: Float64Array): number
  /** Where else a GPU may take an element to be, if that is in doubt. */
  elsewhere?(addresses: Float64Array, element: number): number | undefined
}

/** A read-modify-write. */
export interface Update {
  /** The new value, from the old one and the instruction's data. */
  apply(old: bigint, data: bigint, second: bigint, modes: Modes): bigint
  /** Whether updates of one value leave the same result in any order, given all the values that take part. */
  commutes?(values: bigint[]): boolean
  /** Whether the result for these values rests on a guess. They are the old, the new, and the data. */
  isOpen?(values: bigint[], wave: Wave, space: Space): boolean
}

export function words(count: number): Shape {
  return { count, size: 4, type: U32 }
}

export function part(name: 'u8' | 'i8' | 'u16' | 'i16', half?: Shape['half']): Shape {
  const type = { u8: U8, i8: I8, u16: U16, i16: I16 }[name]
  return { count: 1, size: type.bits === 8 ? 1 : 2, type, half }
}

/** Whether a misaligned access is carried out, or moved down to a boundary, is a setting of the driver's. */
export function alignedDown(addresses: Float64Array, element: number, alignment: number): number | undefined {
  const excess = addresses[0] & (alignment - 1)
  return excess ? addresses[element] - excess : undefined
}

/** Elements of global memory that follow one another from one address. */
export function consecutive({ count, size }: Shape, start: Read<number>): Addressing {
  return {
    space: 'global',
    locate(wave, lane, addresses) {
      const address = start(wave, lane)
      for (let element = 0; element < count; element++) addresses[element] = address + 4 * element
      return 0
    },
    elsewhere: (addresses, element) => alignedDown(addresses, element, size),
  }
}

/** Cache policies change no value. */
export function takeCachePolicy(context: Context): void {
  for (const name of ['glc', 'slc', 'dlc', 'sc0', 'sc1', 'nt', 'scope', 'th']) context.flag(name)
}

function queueOf(space: Space): Queue {
  return space === 'lds' ? Queue.lds : Queue.vector
}

function countStore(wave: Wave, space: Space): void {
  if (space === 'lds' || wave.setup.target.counters === 'combined') wave.loads.issue(queueOf(space))
}

/** Fills in a lane's addresses, and gives a bit for each element that is in doubt. */
function locateLane(wave: Wave, lane: number, addressing: Addressing, addresses: Float64Array, size: number): number {
  wave.approximate = false
  let doubts = addressing.locate(wave, lane, addresses)
  for (let element = 0; element < addresses.length; element++) {
    if (wave.approximate || (doubts >> element) & 1)
      wave.memory.requireMapped(addressing.space, addresses[element], size)
    if (addressing.elsewhere?.(addresses, element) !== undefined) doubts |= 1 << element
  }
  return doubts
}

/** As `locateLane`. The other places that the write may go to are added to `strays`. */
function locateWrite(
  wave: Wave,
  lane: number,
  addressing: Addressing,
  addresses: Float64Array,
  { size, strays }: { size: number; strays: number[] },
): number {
  const doubts = locateLane(wave, lane, addressing, addresses, size)
  wave.steer()
  if (doubts)
    strays.push(...[...addresses.keys()].flatMap((element) => addressing.elsewhere?.(addresses, element) ?? []))
  return doubts
}

export function load(first: number, { count, size, type, half }: Shape, addressing: Addressing): Execute {
  const { space } = addressing
  const shift = half === 'high' ? 16 : 0
  const field = half ? 0xffff << shift : -1
  const addresses = new Float64Array(count)
  return (wave) => {
    if (half && wave.setup.rules.halves === 'cleared')
      notModelled("with ECC memory it clears the register's other half")
    for (const lane of wave.activeLanes()) {
      const doubts = locateLane(wave, lane, addressing, addresses, size)
      const approximateAddress = wave.approximate
      for (let element = 0; element < count; element++) {
        wave.approximate = approximateAddress || ((doubts >> element) & 1) === 1
        const value = type.wrap(wave.memory.load(space, addresses[element], size, wave))
        wave.deliver(first + element, lane, value << shift, field)
      }
    }
    wave.loads.issue(queueOf(space), vectorSlot(first), count)
  }
}

export type Put = (address: number, size: AccessSize, word: number, approximate: boolean) => void

/** One instruction's stores: the address, size, word and doubt of each. Kept between calls, to spare allocation. */
const puts = new Float64Array(4 * 64 * 16)

/**
 * Carries out and counts one instruction's stores, which `each` puts for every active lane. No manual says which of two
 * stores to one place wins, so where they differ the word is approximate.
 */
export function storeLanes(wave: Wave, space: Space, each: (lane: number, put: Put) => void): void {
  const { memory } = wave
  let [length, highest, mayOverlap] = [0, 0, false]
  const put: Put = (address, size, word, approximate) => {
    if (address === OUT_OF_RANGE) return
    wave.approximate = approximate
    memory.store(space, address, size, word, wave)
    mayOverlap ||= address < highest
    highest = address + size
    puts[length++] = address
    puts[length++] = size
    puts[length++] = word
    puts[length++] = Number(approximate)
  }
  for (const lane of wave.activeLanes()) each(lane, put)
  for (let at = 0; mayOverlap && at < length; at += 4) {
    const [address, size] = [puts[at], puts[at + 1] as AccessSize]
    const wasReplaced = (memory.load(space, address, size, wave) ^ puts[at + 2]) << (32 - 8 * size) !== 0
    if (wasReplaced || puts[at + 3]) memory.doubt(space, address, size)
  }
  countStore(wave, space)
}

export function store(registers: number[], { count, size, half }: Shape, addressing: Addressing): Execute {
  const shift = half === 'high' ? 16 : 0
  const addresses = new Float64Array(count)
  return (wave) => {
    const write = { size, strays: [] }
    storeLanes(wave, addressing.space, (lane, put) => {
      const doubts = locateWrite(wave, lane, addressing, addresses, write)
      for (let element = 0; element < count; element++) {
        wave.approximate = ((doubts >> element) & 1) === 1
        const word = wave.vector(registers[element], lane) >>> shift
        put(addresses[element], size, word, wave.approximate)
      }
    })
    for (const stray of write.strays) wave.memory.doubt(addressing.space, stray, size)
  }
}

export function registerRange(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index)
}

interface Atomic {
  /** Words in the value. */
  count: number
  update: Update
  /** The first register of each data operand. */
  data: number[]
  /** Where the old value goes. */
  returns?: number
}

/** One lane's part in an atomic. */
interface Turn {
  lane: number
  addresses: Float64Array
  operands: bigint[]
  old: bigint
  changed: boolean
  approximateOld: boolean
}

/** Lanes take their turns from the lowest up. No manual promises that, so what depends on it is approximate. */
export function atomic({ count, update, data, returns }: Atomic, addressing: Addressing): Execute {
  const { space } = addressing
  const takeTurn = (wave: Wave, lane: number, strays: number[]): Turn => {
    const addresses = new Float64Array(count)
    const doubts = locateWrite(wave, lane, addressing, addresses, { size: 4, strays })
    if (addresses[0] % (4 * count) > 0) notModelled('its address is not a multiple of its size')
    wave.approximate ||= doubts !== 0
    const old = joinWords(count, (word) => wave.memory.load(space, addresses[word], 4, wave))
    const approximateOld = wave.approximate
    const operands = data.map((register) => joinWords(count, (word) => wave.vector(register + word, lane)))
    const value = BigInt.asUintN(32 * count, update.apply(old, operands[0], operands.at(1) ?? 0n, wave.modes))
    if (update.isOpen?.([old, value, ...operands], wave, space)) wave.approximate = true
    for (let word = 0; word < count; word++) wave.memory.store(space, addresses[word], 4, wordOf(value, word), wave)
    return { lane, addresses, operands, old, changed: value !== old || wave.approximate, approximateOld }
  }
  return (wave) => {
    const strays: number[] = []
    const turns = wave.activeLanes().map((lane) => takeTurn(wave, lane, strays))
    for (const rivals of contested(turns)) {
      for (const turn of rivals) turn.approximateOld = true
      const isAlike = rivals.every(({ operands }) => operands.every((value, at) => value === rivals[0].operands[at]))
      const values = rivals.flatMap(({ old, operands }) => [old, ...operands])
      if (!isAlike && !update.commutes?.(values)) strays.push(...rivals[0].addresses)
    }
    for (const stray of strays) wave.memory.doubt(space, stray, 4)
    if (returns === undefined) return countStore(wave, space)
    for (const { lane, old, approximateOld } of turns) {
      wave.approximate = approximateOld
      for (let word = 0; word < count; word++) wave.deliver(returns + word, lane, wordOf(old, word))
    }
    wave.loads.issue(queueOf(space), vectorSlot(returns), count)
  }
}

/** The groups of lanes that share a value and change it. */
function contested(turns: Turn[]): Turn[][] {
  const byAddress = new Map<number, Turn[]>()
  for (const turn of turns) byAddress.set(turn.addresses[0], [...(byAddress.get(turn.addresses[0]) ?? []), turn])
  byAddress.delete(OUT_OF_RANGE)
  return [...byAddress.values()].filter((rivals) => rivals.length > 1 && rivals.some(({ changed }) => changed))
}
