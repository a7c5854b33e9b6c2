import { formatNumbered, type TexelFormat } from '../../model/resources/formats.js'
import { GFX9_TO_GFX12, RDNA } from '../architectures.js'
import { takeCachePolicy } from '../compile/access.js'
import type { Compiler, Context } from '../compile/context.js'
import { vectorRegister } from '../compile/operands.js'
import { notModelled } from '../fault.js'
import { memoryInstructions } from '../instructions/memory/global.js'
import { each, type InstructionGroup, spell } from '../instructions/table.js'
import { OUT_OF_RANGE } from '../machine/memory.js'
import { Queue } from '../machine/pending-loads.js'
import { vectorSlot } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import { bufferAddressing, takeBufferOperands } from './buffer-addressing.js'
import {
  conversionRules,
  deliverComponents,
  doubted,
  elementsOf,
  encodeTexel,
  loadTexel,
  modelledFormat,
  readComponents,
  type Registers,
  registersTaken,
  select,
  storeTexels,
  type Stray,
  ZERO,
} from './texels.js'

export const BUFFERS: InstructionGroup = {
  title: 'Untyped buffers',
  file: 'resources/buffers.ts',
  on: GFX9_TO_GFX12,
  instructions: memoryInstructions({
    prefix: 'buffer',
    takeOperands(context, { count, size }, use) {
      takeCachePolicy(context)
      const register = vectorRegister(context.operand())
      return [register, bufferAddressing(context, { count, size, use, checked: use === 'atomic' ? 'whole' : 'each' })]
    },
  }),
}

/** One lane's texel in a buffer. */
interface Texel {
  format: TexelFormat
  selects: string
  addresses: Float64Array
  /** A bit for each element whose address rests on a guess. */
  doubts: number
}

/** LLVM prints no format where it is 1, and a number where it has no name. */
function takeFormat(context: Context): TexelFormat {
  const text = context.modifier('format') ?? '[BUF_FMT_8_UNORM]'
  return modelledFormat(/^\[BUF_FMT_(\w+)\]$/.exec(text)?.[1])
}

/** A `tbuffer` instruction ignores the descriptor's format and `dst_sel`. */
const hasOwnFormat = ({ mnemonic }: Context): boolean => mnemonic.startsWith('tbuffer')

function takeTexel(
  context: Context,
  components: number,
  use: 'load' | 'store',
): (wave: Wave, lane: number, strays?: Stray[]) => Texel {
  takeCachePolicy(context)
  const own = hasOwnFormat(context) ? takeFormat(context) : undefined
  const operands = takeBufferOperands(context)
  const formats = new Map<number, TexelFormat>()
  const addresses = new Float64Array(4)
  return (wave, lane, strays) => {
    wave.approximate = false
    const view = operands.view(wave)
    if (!view.format) notModelled('its descriptor has no format, and so is unbound')
    const format = own ?? formats.get(view.format) ?? modelledFormat(formatNumbered(view.format, wave.setup.target))
    formats.set(view.format, format)
    const { count, size } = elementsOf(format)
    const checked = components < format.widths.length ? 'part' : 'whole'
    const doubts = operands.locate(wave, lane, { count, size, use, checked }, addresses, (address) =>
      strays?.push({ address, size }),
    )
    if (doubts || wave.approximate) wave.memory.requireMapped('global', addresses[0], format.bytes)
    if (addresses[0] % size > 0) notModelled(`its address is not a multiple of ${size}, which can hang a GPU`)
    return { format, selects: own ? 'xyzw' : view.selects, addresses, doubts }
  }
}

function loadTyped(shape: Omit<Registers, 'first'>): Compiler {
  return (context) => {
    const registers = { ...shape, first: vectorRegister(context.operand()) }
    const locate = takeTexel(context, shape.count, 'load')
    return (wave) => {
      for (const lane of wave.activeLanes()) {
        const { format, selects, addresses, doubts } = locate(wave, lane)
        const channels = loadTexel(wave, format, (element) => addresses[element], 'buffer', doubts)
        const spare = addresses[0] === OUT_OF_RANGE && !doubts && !hasOwnFormat(context) ? ZERO : doubted(ZERO)
        if (hasOwnFormat(context) || addresses[0] === OUT_OF_RANGE) channels.push(spare, spare, spare)
        deliverComponents(wave, lane, registers, format, select(selects, format, channels))
      }
      wave.loads.issue(Queue.vector, vectorSlot(registers.first), registersTaken(registers))
    }
  }
}

function storeTyped(shape: Omit<Registers, 'first'>): Compiler {
  return (context) => {
    const registers = { ...shape, first: vectorRegister(context.operand()) }
    const locate = takeTexel(context, shape.count, 'store')
    return (wave) =>
      storeTexels(wave, (lane, put, strays) => {
        const { format, selects, addresses, doubts } = locate(wave, lane, strays)
        wave.steer()
        const given = readComponents(wave, lane, registers, format)
        const { tbufferFill } = conversionRules(wave)
        const fill = tbufferFill === 'first' ? given[0] : ZERO
        const spare = tbufferFill && hasOwnFormat(context) ? fill : doubted(fill)
        const elements = encodeTexel(wave, format, selects, [...given, spare, spare, spare])
        for (const [element, { word, approximate }] of elements.entries())
          put(addresses[element], elementsOf(format).size, word, approximate || ((doubts >> element) & 1) === 1)
      })
  }
}

export const TYPED_BUFFERS: InstructionGroup = {
  title: 'Typed buffers',
  file: 'resources/buffers.ts',
  on: RDNA,
  note: 'Most conversions that must round are approximate.',
  instructions: each(Object.entries({ load: loadTyped, store: storeTyped }), ([verb, compile]) => ({
    ...each(['buffer', 'tbuffer'], (prefix) =>
      each(['x', 'xy', 'xyz', 'xyzw'], (components) => {
        const count = components.length
        return {
          [`${prefix}_${verb}_format_${components}`]: compile({ count }),
          [spell(`${prefix}_${verb}_*_${components}`, 'format_d16 d16_format')]: compile({
            count,
            halves: 'low',
            keepsSpareHalf: count === 1,
          }),
        }
      }),
    ),
    [spell(`buffer_${verb}_*_x`, 'format_d16_hi d16_hi_format')]: compile({
      count: 1,
      halves: 'high',
      keepsSpareHalf: true,
    }),
  })),
}
