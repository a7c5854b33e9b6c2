import type { Modes } from '../../model/modes.js'
import { notModelled } from '../fault.js'
import type { Bits, Format } from '../float/format.js'
import { flush, KEEP_RESULTS, keepsDenormals, round } from '../float/round.js'
import type { Wave } from '../machine/wave.js'
import type { Context } from './context.js'
import type { LaneOperation } from './lane-operation.js'
import { wordOf } from './operands.js'
import { sdwaDestination } from './sdwa.js'
import { saturate, type Type } from './types.js'

type Finish = (value: Bits, modes: Modes) => Bits
export type Write = (wave: Wave, lane: number, value: Bits) => void

/** Applies `mul:2`, `mul:4`, `div:2` and then `clamp`. Absent where the instruction has none. */
export function compileOutputModifiers(context: Context, { result, clamp }: LaneOperation): Finish | undefined {
  const scale = Math.log2((context.integer('mul') ?? 1) / (context.integer('div') ?? 1))
  if (scale && context.rules.multiplier === 'always')
    notModelled('the emulator knows output multipliers only up to gfx11')
  if (result?.format) return floatModifiers(result, result.format, scale, context.flag('clamp'))
  // An integer ignores the multiplier.
  if (!clamp || !context.flag('clamp') || clamp === 'no-effect' || !result) return undefined
  return (value) => (typeof value === 'bigint' ? saturateBig(result, value) : saturate(result, value))
}

function floatModifiers({ layout }: Type, format: Format, scale: number, clamps: boolean): Finish | undefined {
  if (!clamps && !scale) return undefined
  if (layout === 'pair') {
    if (scale) notModelled('it multiplies a packed result')
    const half = (bits: number, modes: Modes): number => Number(clamped(format, modes, bits & 0xffff))
    return (bits, modes) => half(Number(bits), modes) | (half(Number(bits) >>> 16, modes) << 16)
  }
  if (!clamps) return (bits, modes) => scaled(format, modes, bits, scale)
  return (bits, modes) => clamped(format, modes, scaled(format, modes, bits, scale))
}

/** The multiplier acts only outside IEEE mode and where results are flushed. It turns -0 into +0. */
function scaled(format: Format, modes: Modes, bits: Bits, scale: number): Bits {
  if (scale === 0 || modes.ieee || keepsDenormals(format, modes, KEEP_RESULTS)) return bits
  const value = flush(format, format.decode(bits))
  return Number.isNaN(value) ? bits : format.encode(round(format, modes, value + 0, 0, scale))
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
  const field = context.rules.halves === 'cleared' ? -1 : own << shift
  return (wave, lane, value) => wave.setVector(register, lane, (Number(value) & own) << shift, field)
}
