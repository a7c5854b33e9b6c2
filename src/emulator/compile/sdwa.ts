import { notModelled } from '../fault.js'
import type { Bits } from '../float/format.js'
import type { Wave } from '../machine/wave.js'
import type { Context } from './context.js'
import type { Read } from './operands.js'
import type { Type } from './types.js'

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

export function sdwaDestination(
  context: Context,
  register: number,
  type: Type,
): (wave: Wave, lane: number, value: Bits) => void {
  const { shift, width } = fieldOf(context, 'dst_sel')
  const spare = 32 - width
  const field = (-1 >>> spare) << shift
  const unused = context.modifier('dst_unused') ?? ''
  if (!['UNUSED_PAD', 'UNUSED_SEXT', 'UNUSED_PRESERVE'].includes(unused))
    notModelled(`the emulator does not know dst_unused:${unused}`)
  const extendsSign = unused === 'UNUSED_SEXT'
  const clampsInteger = !type.format && / clamp\b/.test(context.text)
  return (wave, lane, value) => {
    const word = Number(value) & (type.bits === 16 ? 0xffff : -1)
    // No manual says whether a 16-bit result that is given the whole register keeps, clears or extends into its high half.
    if (width > type.bits && (wave.vector(register, lane) >>> 16 || ((type.signed || extendsSign) && word >>> 15)))
      wave.approximate = true
    // Nor whether `clamp` saturates at the field's width.
    if (clampsInteger && width < type.bits && word >>> (width - Number(type.signed))) wave.approximate = true
    const placed = extendsSign ? ((word << spare) >> spare) << shift : (word << shift) & field
    wave.setVector(register, lane, placed, unused === 'UNUSED_PRESERVE' ? field : -1)
  }
}
