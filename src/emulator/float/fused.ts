import type { Modes } from '../../model/modes.js'
import { exponentOf, F64_FORMAT, type Format, hasMinus, powerOfTwo, significandOf } from './format.js'
import { Direction, directionOf, round } from './round.js'

/** `(a * b + c) * 2^scale`, rounded once. An invalid operation gives NaN. */
export function fusedMultiplyAdd(format: Format, modes: Modes, a: number, b: number, c: number, scale = 0): number {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return a * b + c
  if (!Number.isFinite(c)) return c
  if (format === F64_FORMAT && a !== 0 && b !== 0) return fuseWide(modes, a, b, c, scale)
  // The product of two f32 values fits a double, and Knuth's two-sum recovers what the addition loses.
  const product = a * b
  const sum = product + c
  if (sum === 0) return hasMinus(product) === hasMinus(c) ? c : cancelled(format, modes)
  const part = sum - product
  return round(format, modes, sum, product - (sum - part) + (c - part), scale)
}

export function add(format: Format, modes: Modes, a: number, b: number): number {
  return fusedMultiplyAdd(format, modes, a, 1, b)
}

export function multiply(format: Format, modes: Modes, a: number, b: number): number {
  return fusedMultiplyAdd(format, modes, a, b, hasMinus(a) === hasMinus(b) ? 0 : -0)
}

/** The sum of two opposite values. */
function cancelled(format: Format, modes: Modes): number {
  return directionOf(format, modes) === Direction.down ? -0 : 0
}

/** `integer * 2^exponent`. */
interface Exact {
  integer: bigint
  exponent: number
}

function toExact(value: number): Exact {
  if (value === 0) return { integer: 0n, exponent: 0 }
  return { integer: BigInt(significandOf(value) * powerOfTwo(52)), exponent: exponentOf(value) - 52 }
}

function fuseWide(modes: Modes, a: number, b: number, c: number, scale: number): number {
  const [x, y, addend] = [a, b, c].map(toExact)
  const product = { integer: x.integer * y.integer, exponent: x.exponent + y.exponent }
  const exponent = Math.min(product.exponent, addend.exponent)
  const aligned = (term: Exact): bigint => term.integer << BigInt(term.exponent - exponent)
  const sum = aligned(product) + aligned(addend)
  return sum === 0n ? cancelled(F64_FORMAT, modes) : roundExact(F64_FORMAT, modes, sum, exponent + scale)
}

/** Rounds `integer * 2^exponent`. */
export function roundExact(format: Format, modes: Modes, integer: bigint, exponent: number): number {
  // Shorten it to fit a double's range. A last bit of 1 stands for whatever was cut.
  const cut = BigInt(Math.max(0, integer.toString(16).length * 4 - 128))
  const kept = integer >> cut
  const short = kept << cut === integer ? kept : kept | 1n
  const nearest = Number(short)
  return round(format, modes, nearest, Number(short - BigInt(nearest)), exponent + Number(cut))
}
