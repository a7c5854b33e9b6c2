import { GFX10, GFX11 } from '../architectures.js'
import { atomic } from '../compile/access.js'
import type { Compiler, Context } from '../compile/context.js'
import { vectorRegister } from '../compile/operands.js'
import { notModelled } from '../fault.js'
import { updatesOf } from '../instructions/memory/atomics.js'
import { each, type InstructionGroup } from '../instructions/table.js'
import { OUT_OF_RANGE } from '../machine/memory.js'
import { Queue } from '../machine/pending-loads.js'
import { vectorSlot } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import { AXES, byAxis, type ImageOperands, type ImageView, takeImageOperands, texelAddress } from './image-view.js'
import {
  type Component,
  deliverComponents,
  doubted,
  elementsOf,
  encodeTexel,
  loadTexel,
  readComponents,
  type Registers,
  registersTaken,
  select,
  storeTexels,
  ZERO,
} from './texels.js'

interface Located {
  view: ImageView
  /** Out of range for a texel outside the image. */
  address: number
  /** Drivers count on a write outside the image being dropped, but the manual speaks of clamping, which would lead here. */
  nearest?: number
}

function locate(wave: Wave, lane: number, operands: ImageOperands): Located {
  wave.approximate = false
  const view = operands.view(wave)
  const words = operands.registers.map((register) => wave.vector(register, lane))
  const [x, y, slice] = byAxis(view.dim, words)
  const wanted = words[AXES[view.dim].length] ?? 0
  const level = view.levels[Math.min(wanted, view.levels.length - 1)]
  if (wanted < view.levels.length && x < level.width && y < level.height && slice < level.slices)
    return { view, address: texelAddress(view, level, x, y, slice) }
  const within = (coordinate: number, size: number): number => Math.max(0, Math.min(coordinate | 0, size - 1))
  const nearest = texelAddress(
    view,
    level,
    within(x, level.width),
    within(y, level.height),
    within(slice, level.slices),
  )
  return { view, address: OUT_OF_RANGE, nearest }
}

/** Takes the data's operand and the rest of an instruction that has no sampler, for which `unorm` changes nothing. */
function takeOperands(context: Context, besides: number | 'level-alone'): [Registers, ImageOperands] {
  const first = vectorRegister(context.operand())
  const operands = takeImageOperands(context, besides)
  context.flag('unorm')
  return [{ first, count: operands.picked.length, halves: context.flag('d16') ? 'low' : undefined }, operands]
}

/** An instruction that gives each lane some components of an image. */
export function reading(
  registers: Registers,
  operands: ImageOperands,
  read: (wave: Wave, lane: number) => Component[],
): (wave: Wave) => void {
  return (wave) => {
    for (const lane of wave.activeLanes()) {
      wave.approximate = false
      const components = read(wave, lane)
      deliverComponents(wave, lane, registers, operands.view(wave).format, components)
    }
    wave.loads.issue(Queue.vector, vectorSlot(registers.first), registersTaken(registers))
  }
}

function loadImage(levelWords: number): Compiler {
  return (context) => {
    const [registers, operands] = takeOperands(context, levelWords)
    return reading(registers, operands, (wave, lane) => {
      const { view, address } = locate(wave, lane, operands)
      const components = select(
        view.selects,
        view.format,
        loadTexel(wave, view.format, (element) => address + 4 * element, 'image'),
      )
      return operands.picked.map((index) => (address === OUT_OF_RANGE ? doubted(components[index]) : components[index]))
    })
  }
}

function storeImage(levelWords: number): Compiler {
  return (context) => {
    const [registers, operands] = takeOperands(context, levelWords)
    const { picked } = operands
    if (registers.halves && picked.at(-1) !== picked.length - 1)
      notModelled('the manuals disagree about this dmask with d16')
    return (wave) =>
      storeTexels(wave, (lane, put, strays) => {
        const { view, address, nearest } = locate(wave, lane, operands)
        wave.steer()
        if (nearest !== undefined) strays.push({ address: nearest, size: view.format.bytes })
        const given = readComponents(wave, lane, registers, view.format)
        const components = [0, 1, 2, 3].map((index) => given[picked.indexOf(index)] ?? ZERO)
        for (const [element, { word, approximate }] of encodeTexel(
          wave,
          view.format,
          view.selects,
          components,
        ).entries())
          put(address + 4 * element, elementsOf(view.format).size, word, approximate)
      })
  }
}

/** The width, the height, the slices and the number of levels. A size that this kind of image lacks is a guess. */
const sizesOfImage: Compiler = (context) => {
  const [registers, operands] = takeOperands(context, 'level-alone')
  if (registers.halves) notModelled('it has no d16 form')
  return reading(registers, operands, (wave, lane) => {
    const { dim, levels } = operands.view(wave)
    const level = levels.at(wave.vector(operands.registers[0], lane))
    const sizes = level ? [level.width, dim === '1d_array' ? level.slices : level.height, level.slices] : [0, 0, 0]
    const isKnown = [true, AXES[dim].includes('y'), dim === '3d' || dim === '2d_array', true]
    return operands.picked.map((index) => ({
      word: sizes[index] ?? levels.length,
      approximate: !level || !isKnown[index],
    }))
  })
}

const ATOMICS = [
  'swap',
  'cmpswap',
  'add',
  'sub',
  'smin',
  'umin',
  'smax',
  'umax',
  'and',
  'or',
  'xor',
  'inc',
  'dec',
] as const

function modifyImage(name: (typeof ATOMICS)[number]): Compiler {
  return (context) => {
    const returns = context.flag('glc')
    const [{ first, count: given, halves }, operands] = takeOperands(context, 0)
    const count = name === 'cmpswap' ? given / 2 : given
    if (halves || (count !== 1 && count !== 2) || operands.picked.at(-1) !== given - 1)
      notModelled('its dmask is illegal for an atomic')
    const data = name === 'cmpswap' ? [first, first + count] : [first]
    let stray: number | undefined
    return atomic(
      { count, update: updatesOf(32 * count)[name], data, returns: returns ? first : undefined },
      {
        space: 'global',
        locate(wave, lane, addresses) {
          const { view, address, nearest } = locate(wave, lane, operands)
          if (
            !new RegExp(`^32${count === 2 ? '_32' : ''}_[US]INT$`).test(view.format.name) ||
            !view.selects.startsWith('xy'.slice(0, count))
          )
            notModelled(`the emulator knows it only on ${32 * count} bits of integers, in their own order`)
          for (let word = 0; word < count; word++) addresses[word] = address + 4 * word
          stray = nearest
          return 0
        },
        elsewhere: (_, word) => stray && stray + 4 * word,
      },
    )
  }
}

export const IMAGES: InstructionGroup = {
  title: 'Images',
  file: 'resources/images.ts',
  on: [...GFX10, ...GFX11],
  note: 'For linear images only. Most conversions that must round are approximate.',
  instructions: {
    image_load: loadImage(0),
    image_load_mip: loadImage(1),
    image_store: storeImage(0),
    image_store_mip: storeImage(1),
    image_get_resinfo: sizesOfImage,
    ...each(ATOMICS, (name) => ({ [`image_atomic_${name}`]: modifyImage(name) })),
  },
}
