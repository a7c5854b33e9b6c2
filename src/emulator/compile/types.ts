import { type Bits, F16_FORMAT, F32_FORMAT, F64_FORMAT, type Format } from '../float/format.js'

/** How an operand's bits are read. Values of 64 bits and more are bigints. A float's value is its bit pattern. */
export interface Type<V extends Bits = Bits> {
  bits: number
  signed: boolean
  /** Gives meaning to float constants and modifiers. */
  format?: Format<V>
  /** A `pair` is two 16-bit halves; a `mixed` operand is an f32 or an f16, by `op_sel_hi`. */
  layout?: 'pair' | 'mixed'
  /** Keeps the type's low bits, and extends its sign. */
  wrap(value: V): V
}

export interface FloatType<V extends Bits = Bits> extends Type<V> {
  format: Format<V>
}

function narrow(bits: number, signed: boolean): Type<number> {
  const spare = 32 - bits
  return { bits, signed, wrap: signed ? (value) => (value << spare) >> spare : (value) => (value << spare) >>> spare }
}

export function big(bits: number, signed: boolean): Type<bigint> {
  return { bits, signed, wrap: (value) => (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value)) }
}

export const U8 = narrow(8, false)
export const I8 = narrow(8, true)
export const U16 = narrow(16, false)
export const I16 = narrow(16, true)
export const U24 = narrow(24, false)
export const I24 = narrow(24, true)
export const U32 = narrow(32, false)
export const I32 = narrow(32, true)
export const U64 = big(64, false)
export const I64 = big(64, true)
export const F16: FloatType<number> = { ...U16, format: F16_FORMAT }
export const F32: FloatType<number> = { ...U32, format: F32_FORMAT }
export const F64: FloatType<bigint> = { ...U64, format: F64_FORMAT }
export const FLOATS: FloatType[] = [F16, F32, F64]

export function pairOf(half: Type<number>): Type<number> {
  return { ...U32, format: half.format, layout: 'pair' }
}

/** As it ends a mnemonic: `u16`, `i32`, `f64`. */
export function suffixOf({ format, signed, bits }: Type): string {
  return `${format ? 'f' : signed ? 'i' : 'u'}${bits}`
}

/** The nearest integer that a type of up to 32 bits holds. */
export function saturate({ bits, signed }: Type, value: number): number {
  const limit = 2 ** (signed ? bits - 1 : bits)
  return Math.max(signed ? -limit : 0, Math.min(limit - 1, value))
}
