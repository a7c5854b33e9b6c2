import { GFX9_TO_GFX12 } from '../architectures.js'
import { takeCachePolicy } from '../compile/access.js'
import { readBufferResource } from './buffer-resource.js'
import { type Compiler, type Context, toInteger } from '../compile/context.js'
import { isConstant, readWord, scalarAddress, scalarSlot } from '../compile/operands.js'
import { OUT_OF_RANGE } from '../machine/memory.js'
import { Queue } from '../machine/pending-loads.js'
import type { Wave } from '../machine/wave.js'
import { each, type InstructionGroup, spell } from '../instructions/table.js'

/** Takes the base operand, and gives the address of the word at a byte offset from it. */
type Base = (text: string) => (wave: Wave, offset: number) => number

/** Scalar loads ignore an address's two lowest bits. */
const toWord = (address: number): number => 4 * Math.floor(address / 4)

const pointer: Base = (text) => {
  const base = scalarAddress(text)
  return (wave, offset) => toWord(base(wave, 0) + offset)
}

const buffer: Base = (text) => {
  const slot = scalarSlot(text)
  return (wave, offset) => {
    const { base, stride, records } = readBufferResource(wave, slot)
    return offset >= 0 && toWord(offset) < (stride || 1) * records ? toWord(base) + toWord(offset) : OUT_OF_RANGE
  }
}

function takeOffset(context: Context): (wave: Wave) => number {
  const text = context.operand()
  const fixed = (context.integer('offset') ?? 0) + (isConstant(text) ? toInteger(text) : 0)
  const read = readWord(isConstant(text) ? 'null' : text)
  return (wave) => fixed + read(wave, 0)
}

function loadScalars(count: number, base: Base): Compiler {
  return (context) => {
    const first = scalarSlot(context.operand())
    const locate = base(context.operand())
    const offset = takeOffset(context)
    takeCachePolicy(context)
    return (wave) => {
      const addresses = Array.from({ length: count }, (_, word) => locate(wave, offset(wave) + 4 * word))
      const approximateAddress = wave.approximate
      addresses.forEach((address, word) => {
        wave.approximate = approximateAddress
        wave.setScalar(first + word, wave.memory.load('global', address, 4, wave))
      })
      wave.loads.issue(Queue.scalar, first, count)
    }
  }
}

export const SCALAR_MEMORY: InstructionGroup = {
  title: 'Scalar memory',
  file: 'resources/scalar-memory.ts',
  on: GFX9_TO_GFX12,
  instructions: each([1, 2, 4, 8, 16], (count) => {
    const stems = `${count === 1 ? 'dword' : `dwordx${count}`} b${32 * count}`
    return {
      [spell('s_load_*', stems)]: loadScalars(count, pointer),
      [spell('s_buffer_load_*', stems)]: loadScalars(count, buffer),
    }
  }),
}
