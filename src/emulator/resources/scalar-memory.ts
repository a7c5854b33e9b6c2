import type { ArchitectureName } from '../../model/architectures.js'
import { GFX9, GFX9_TO_GFX12 } from '../architectures.js'
import { part, type Shape, takeCachePolicy, words } from '../compile/access.js'
import { type Compiler, type Context, toInteger } from '../compile/context.js'
import { isConstant, readWord, scalarAddress, scalarSlot } from '../compile/operands.js'
import { notModelled } from '../fault.js'
import { each, type InstructionGroup, spell } from '../instructions/table.js'
import { OUT_OF_RANGE } from '../machine/memory.js'
import { Queue } from '../machine/pending-loads.js'
import type { Wave } from '../machine/wave.js'

/** Where a word that starts inside a buffer and ends outside it is known to be out of range. */
const CHECKS_WHOLE_WORD: ArchitectureName[] = ['rdna2', 'rdna4']

/** Takes the base operand, and gives the bytes that can be read from it. */
type Base = (text: string) => (wave: Wave) => { base: number; bytes: number }

const pointer: Base = (text) => {
  const address = scalarAddress(text)
  return (wave) => ({ base: address(wave, 0), bytes: Infinity })
}

/** Of a descriptor, only the base, the stride and the records count. */
const buffer: Base = (text) => {
  const slot = scalarSlot(text)
  return (wave) => {
    const [low, high, records] = [0, 1, 2].map((word) => wave.scalar(slot + word))
    return { base: low + (high & 0xffff) * 2 ** 32, bytes: ((high >>> 16) & 0x3fff || 1) * records }
  }
}

function takeOffsets(context: Context): [fixed: number, read: (wave: Wave, lane: number) => number] {
  const text = context.operand()
  const fixed = (context.integer('offset') ?? 0) + (isConstant(text) ? toInteger(text) : 0)
  return [fixed, readWord(isConstant(text) ? 'null' : text)]
}

function loadScalars({ count, size, type }: Shape, takeBase: Base): Compiler {
  const align = (value: number): number => size * Math.floor(value / size)
  return (context) => {
    const first = scalarSlot(context.operand())
    const readBase = takeBase(context.operand())
    const [fixed, readOffset] = takeOffsets(context)
    takeCachePolicy(context)
    const { architecture } = context.placement.target
    const [checksWhole, alignsEach] = [CHECKS_WHOLE_WORD.includes(architecture), !GFX9.includes(architecture)]
    if (fixed < 0 && takeBase === buffer) notModelled("a negative offset is illegal in a buffer's scalar load")
    return (wave) => {
      const { base, bytes } = readBase(wave)
      const varying = readOffset(wave, 0)
      const start = align(fixed) + align(varying)
      if (start < 0) notModelled('its offsets add up to less than 0, which gives no defined value')
      const isMoved = !alignsEach && align(base + fixed + varying) !== align(base) + start
      const hasApproximateAddress = wave.approximate || isMoved
      for (let element = 0; element < count; element++) {
        const offset = start + 4 * element
        const address = offset + size <= bytes ? align(base) + offset : OUT_OF_RANGE
        const straddles = offset < bytes && address === OUT_OF_RANGE
        const mayWrap =
          offset >= 2 ** 32 || (takeBase === buffer && offset + size > bytes % 2 ** 32 && bytes >= 2 ** 32)
        // The scalar cache does not see vector stores.
        wave.approximate =
          hasApproximateAddress || (straddles && !checksWhole) || mayWrap || wave.memory.wasStored(address)
        wave.setScalar(first + element, type.wrap(wave.memory.load('global', address, size, wave)))
      }
      wave.loads.issue(Queue.scalar, first, count)
    }
  }
}

const SHAPES: Record<string, Shape> = {
  'dword b32': words(1),
  'dwordx2 b64': words(2),
  b96: words(3),
  'dwordx4 b128': words(4),
  'dwordx8 b256': words(8),
  'dwordx16 b512': words(16),
  u8: part('u8'),
  i8: part('i8'),
  u16: part('u16'),
  i16: part('i16'),
}

export const SCALAR_MEMORY: InstructionGroup = {
  title: 'Scalar memory',
  file: 'resources/scalar-memory.ts',
  on: GFX9_TO_GFX12,
  instructions: each(Object.entries(SHAPES), ([stems, shape]) => ({
    [spell('s_load_*', stems)]: loadScalars(shape, pointer),
    [spell('s_buffer_load_*', stems)]: loadScalars(shape, buffer),
  })),
}
