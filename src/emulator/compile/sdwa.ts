import { notModelled } from '../fault.js'
import type { Wave } from '../machine/wave.js'
import type { Context } from './context.js'
import type { Read } from './operands.js'

interface SdwaField {
  shift: number
  width: number
}

function fieldOf(context: Context, modifier: string): SdwaField {
  const name = context.modifier(modifier) ?? 'DWORD'
  if (name === 'DWORD') return { shift: 0, width: 32 }
  const [, unit, index] = /^(BYTE|WORD)_(\d)$/.exec(name) ?? notModelled(`the emulator does not know ${name}`)
  const width = unit === 'BYTE' ? 8 : 16
  return { shift: Number(index) * width, width }
}

export function sdwaSource(
  context: Context,
  position: number,
  signExtended: boolean,
  read: Read<number>,
): Read<number> {
  const { shift, width } = fieldOf(context, `src${position}_sel`)
  const spare = 32 - width
  if (signExtended) return (wave, lane) => ((read(wave, lane) << (spare - shift)) >> spare) >>> 0
  return (wave, lane) => (read(wave, lane) << (spare - shift)) >>> spare
}

export function sdwaDestination(context: Context, register: number): (wave: Wave, lane: number, word: number) => void {
  const { shift, width } = fieldOf(context, 'dst_sel')
  const spare = 32 - width
  const field = (-1 >>> spare) << shift
  const unused = context.modifier('dst_unused')
  switch (unused) {
    case 'UNUSED_PAD':
      return (wave, lane, word) => wave.setVector(register, lane, (word << shift) & field)
    case 'UNUSED_SEXT':
      return (wave, lane, word) => wave.setVector(register, lane, ((word << spare) >> spare) << shift)
    case 'UNUSED_PRESERVE':
      return (wave, lane, word) => wave.setVector(register, lane, word << shift, field)
    default:
      return notModelled(`the emulator does not know dst_unused:${unused}`)
  }
}
