import type { Modes } from '../../model/modes.js'
import { notModelled } from '../fault.js'
import type { AccessSize, Space } from '../machine/memory.js'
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
  /** Puts each element's address in `addresses`. */
  locate(wave: Wave, lane: number, addresses: Float64Array): void
}

/** A read-modify-write: the new value, from the old one and the instruction's data. */
export type Update = (old: bigint, data: bigint, second: bigint, modes: Modes) => bigint

export function words(count: number): Shape {
  return { count, size: 4, type: U32 }
}

export function part(name: 'u8' | 'i8' | 'u16' | 'i16', half?: Shape['half']): Shape {
  const type = { u8: U8, i8: I8, u16: U16, i16: I16 }[name]
  return { count: 1, size: type.bits === 8 ? 1 : 2, type, half }
}

/** Elements that follow one another from one address. */
export function consecutive(space: Space, count: number, start: Read<number>): Addressing {
  return {
    space,
    locate(wave, lane, addresses) {
      const address = start(wave, lane)
      for (let element = 0; element < count; element++) addresses[element] = address + 4 * element
    },
  }
}

/** Cache policies change no value. */
export function takeCachePolicy(context: Context): void {
  for (const name of ['glc', 'slc', 'dlc', 'sc0', 'sc1', 'nt', 'scope']) context.flag(name)
}

function queueOf(space: Space): Queue {
  return space === 'lds' ? Queue.lds : Queue.vector
}

function countStore(wave: Wave, space: Space): void {
  if (space === 'lds' || wave.setup.rules.counters === 'shared') wave.loads.issue(queueOf(space))
}

export function load(first: number, { count, size, type, half }: Shape, addressing: Addressing): Execute {
  const { space } = addressing
  const shift = half === 'high' ? 16 : 0
  const field = half ? 0xffff << shift : -1
  const addresses = new Float64Array(count)
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      wave.approximate = false
      addressing.locate(wave, lane, addresses)
      const approximateAddress = wave.approximate
      for (let element = 0; element < count; element++) {
        wave.approximate = approximateAddress
        const value = type.wrap(wave.memory.load(space, addresses[element], size, wave))
        wave.deliver(first + element, lane, value << shift, field)
      }
    }
    wave.loads.issue(queueOf(space), vectorSlot(first), count)
  }
}

/** Where lanes store to one address, the highest wins. */
export function store(registers: number[], { count, size, half }: Shape, addressing: Addressing): Execute {
  const { space } = addressing
  const shift = half === 'high' ? 16 : 0
  const addresses = new Float64Array(count)
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      locateWrite(wave, lane, addressing, addresses)
      for (let element = 0; element < count; element++) {
        wave.approximate = false
        wave.memory.store(space, addresses[element], size, wave.vector(registers[element], lane) >>> shift, wave)
      }
    }
    countStore(wave, space)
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

/** Lanes take their turns from the lowest up. */
export function atomic({ count, update, data, returns }: Atomic, addressing: Addressing): Execute {
  const { space } = addressing
  const addresses = new Float64Array(count)
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      locateWrite(wave, lane, addressing, addresses)
      if (addresses[0] % (4 * count) > 0) notModelled('its address is not a multiple of its size')
      const old = joinWords(count, (word) => wave.memory.load(space, addresses[word], 4, wave))
      const approximateOld = wave.approximate
      const [first, second = 0n] = data.map((register) =>
        joinWords(count, (word) => wave.vector(register + word, lane)),
      )
      const value = update(old, first, second, wave.modes)
      for (let word = 0; word < count; word++) wave.memory.store(space, addresses[word], 4, wordOf(value, word), wave)
      wave.approximate = approximateOld
      if (returns !== undefined)
        for (let word = 0; word < count; word++) wave.deliver(returns + word, lane, wordOf(old, word))
    }
    if (returns === undefined) countStore(wave, space)
    else wave.loads.issue(queueOf(space), vectorSlot(returns), count)
  }
}

function locateWrite(wave: Wave, lane: number, addressing: Addressing, addresses: Float64Array): void {
  wave.approximate = false
  addressing.locate(wave, lane, addresses)
  wave.steer()
}
