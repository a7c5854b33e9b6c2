import type { Modes } from '../../probe/modes.js'
import { notModelled } from '../fault.js'
import type { Bits, Format } from '../float/format.js'
import { KEEP_RESULTS, keepsDenormals, round } from '../float/round.js'
import type { Wave } from '../machine/wave.js'
import type { Context } from './context.js'
import type { LaneOperation } from './lane-operation.js'
import { wordOf } from './operands.js'
import { sdwaDestination } from './sdwa.js'
import { saturate, type Type } from './types.js'

export type Finish = (value: Bits, modes: Modes) => Bits
export type Write = (wave: Wave, lane: number, value: Bits) => void

/** Applies `mul:2`, `mul:4`, `div:2` and then `clamp`. Absent where the instruction has none. */
export function compileOutputModifiers(context: Context, { result, clamp }: LaneOperation): Finish | undefined {
  const format = result?.format
  if (format) {
    const scale = Math.log2((context.integer('mul') ?? 1) / (context.integer('div') ?? 1))
    if (scale && context.generation >= 12) notModelled('an output multiplier on gfx12')
    if (!context.flag('clamp')) return scale ? (bits, modes) => scaled(format, modes, bits, scale) : undefined
    return (bits, modes) => clamped(format, modes, scaled(format, modes, bits, scale))
  }
  if (!result || !clamp || !context.flag('clamp') || clamp === 'no-effect') return undefined
  return (value) => (typeof value === 'bigint' ? saturateBig(result, value) : saturate(result, value))
}

function scaled(format: Format, modes: Modes, bits: Bits, scale: number): Bits {
  if (scale === 0 || modes.ieee || keepsDenormals(format, modes, KEEP_RESULTS)) return bits
  const value = format.decode(bits)
  // Adding zero turns -0 into +0, as the multiplier does.
  return Number.isNaN(value) ? bits : format.encode(round(format, modes, value, 0, scale) + 0)
}

function clamped(format: Format, modes: Modes, bits: Bits): Bits {
  const value = format.decode(bits)
  if (Number.isNaN(value)) return modes.dx10_clamp ? format.encode(0) : bits
  return format.encode(Math.min(1, Math.max(0, value)))
}

function saturateBig(type: Type, value: bigint): bigint {
  if (type.wrap(value) === value) return value
  const limit = 1n << BigInt(type.signed ? type.bits - 1 : type.bits)
  return value < 0n ? -limit : limit - 1n
}

export function compileDestination(context: Context, register: number, type: Type, high: boolean): Write {
  if (high && type.bits !== 16) notModelled('op_sel picks a half of a result that has none')
  if (type.bits > 32) {
    return (wave, lane, value) => {
      for (let word = 0; word < type.bits / 32; word++)
        wave.setVector(register + word, lane, wordOf(BigInt(value), word))
    }
  }
  const own = type.bits === 16 ? 0xffff : -1
  if (context.isSdwa) {
    const write = sdwaDestination(context, register)
    return (wave, lane, value) => write(wave, lane, Number(value) & own)
  }
  const shift = high ? 16 : 0
  // A 16-bit result clears the other half on gfx9, and keeps it later.
  const field = context.generation === 9 ? -1 : own << shift
  return (wave, lane, value) => wave.setVector(register, lane, (Number(value) & own) << shift, field)
}
