import type { Modes } from '../../model/modes.js'
import { notModelled } from '../fault.js'
import type { Bits, Format } from '../float/format.js'
import { flush, KEEP_RESULTS, keepsDenormals, round } from '../float/round.js'
import type { Wave } from '../machine/wave.js'
import type { Context } from './context.js'
import type { Lane, LaneOperation } from './lane-operation.js'
import { wordOf } from './operands.js'
import { sdwaDestination } from './sdwa.js'
import { saturate, type Type } from './types.js'

type Finish = (value: Bits, lane: Lane) => Bits
export type Write = (wave: Wave, lane: number, value: Bits) => void

/** Applies `mul:2`, `mul:4`, `div:2` and then `clamp`. Absent where the instruction has none. */
export function compileOutputModifiers(context: Context, { result, clamp }: LaneOperation): Finish | undefined {
  const scale = Math.log2((context.integer('mul') ?? 1) / (context.integer('div') ?? 1))
  if (result?.format) return floatModifiers(result, result.format, scale, context.flag('clamp'))
  // An integer ignores the multiplier.
  if (!clamp || !context.flag('clamp') || clamp === 'no-effect' || !result) return undefined
  return (value, lane) => {
    const saturated = typeof value === 'bigint' ? saturateBig(result, value) : saturate(result, value)
    lane.approximate ||= clamp === 'may-saturate' && saturated !== value
    return saturated
  }
}

function floatModifiers({ layout }: Type, format: Format, scale: number, clamps: boolean): Finish | undefined {
  if (!clamps && !scale) return undefined
  if (layout === 'pair') {
    if (scale) notModelled('it multiplies a packed result')
    // These are conversions into both halves, of which the manuals do not say that they clamp.
    return (bits, lane) => {
      const [low, high] = [0, 16].map((shift) => Number(clamped(format, lane.modes, (Number(bits) >>> shift) & 0xffff)))
      lane.approximate ||= (low | (high << 16)) !== (Number(bits) | 0)
      return low | (high << 16)
    }
  }
  if (!clamps) return (bits, lane) => scaled(format, lane, bits, scale)
  return (bits, lane) => clamped(format, lane.modes, scale ? scaled(format, lane, bits, scale) : bits)
}

/** The multiplier flushes denormals, before and after, and turns -0 into +0. */
function scaled(format: Format, lane: Lane, bits: Bits, scale: number): Bits {
  const { modes, waveModes, rules } = lane
  const isByMode = rules.multiplier === 'by-mode'
  if (isByMode && (modes.ieee || keepsDenormals(format, modes, KEEP_RESULTS))) return bits
  const value = flush(format, format.decode(bits))
  if (Number.isNaN(value)) return bits
  const result = round(format, { ...modes, denorm32: 0, denorm16: 0 }, value + 0, 0, scale)
  // By the manuals this mode turns the multiplier off, though the instruction flushes anyway. On gfx12, where it is
  // on, a result that was rounded up from a denormal may have been flushed first.
  if (keepsDenormals(format, waveModes, KEEP_RESULTS))
    lane.approximate ||= isByMode || Math.abs(value) === format.smallestNormal
  // A saturated result may have been scaled first.
  if (format.bits === 16 && modes.fp16_overflow && scale < 0) lane.approximate ||= Math.abs(value) === format.largest
  if (!rules.measured.includes('nans')) lane.approximate ||= result === 0 || Math.abs(result) >= format.largest
  return format.encode(result)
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
  if (context.isSdwa) return sdwaDestination(context, register, type)
  const shift = high ? 16 : 0
  const field = context.rules.halves === 'cleared' ? -1 : own << shift
  return (wave, lane, value) => wave.setVector(register, lane, (Number(value) & own) << shift, field)
}
