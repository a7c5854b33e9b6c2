import { notModelled } from '../fault.js'
import { EXEC, GENERAL_SCALARS, M0, SCC } from '../machine/registers.js'
import type { Compiler } from './context.js'
import { isConstant, readBig, readWord, scalarSlot, setScalars } from './operands.js'
import { big, type Type } from './types.js'

export type ScalarType = Type<bigint>
export type Binary = (a: bigint, b: bigint) => bigint
/** SCC, from the exact result, the result as it is stored, and the sources. */
type SccRule = (exact: bigint, stored: bigint, a: bigint, b: bigint) => boolean

export const U32 = big(32, false)
export const I32 = big(32, true)
export const nonZero: SccRule = (_, stored) => stored !== 0n
export const outOfRange: SccRule = (exact, stored) => exact !== stored

/** The named ones are sources that the text does not list, or lists in 16 bits. */
type ScalarSource = ScalarType | 'scc' | 'destination' | 'signed16' | 'unsigned16'

export function scalar(
  result: ScalarType | undefined,
  sources: ScalarSource[],
  compute: (a: bigint, b: bigint, c: bigint) => bigint | number | boolean,
  scc?: SccRule,
  isSccOpen?: (a: bigint, b: bigint) => boolean,
): Compiler {
  return (context) => {
    const destination = result ? context.operand() : 'null'
    const slot = scalarSlot(destination)
    const [a, b, c] = sources.map((source) => {
      if (source === 'scc') return readBig('src_scc', U32)
      if (source === 'destination') return readBig(destination, result ?? U32)
      if (typeof source === 'object') return readBig(context.operand(), source)
      const value = big(16, source === 'signed16').wrap(BigInt(context.integerOperand()))
      return () => value
    })
    const type = result ?? U32
    return (wave) => {
      const x = a(wave, 0)
      const y = sources.length > 1 ? b(wave, 0) : 0n
      const exact = BigInt(compute(x, y, sources.length > 2 ? c(wave, 0) : 0n))
      const stored = type.wrap(exact)
      setScalars(wave, slot, type.bits, stored)
      if (isSccOpen?.(x, y)) wave.approximate = true
      if (scc) wave.setScalar(SCC, Number(scc(exact, stored, x, y)))
    }
  }
}

/** Moves are most of the kernel template, so they avoid bigints where they can. */
export function move(type: ScalarType): Compiler {
  return (context) => {
    const slot = scalarSlot(context.operand())
    const source = context.operand()
    if (type.bits === 32 || source === '0') {
      const read = readWord(source)
      return (wave) => {
        for (let word = 0; word < type.bits / 32; word++) wave.setScalar(slot + word, read(wave, 0))
      }
    }
    const read = readBig(source, type)
    return (wave) => setScalars(wave, slot, type.bits, read(wave, 0))
  }
}

/** Combines a source with EXEC into EXEC. The destination gets the old mask, or else the new. */
export function updateExec(type: ScalarType, combine: Binary, saves: 'old' | 'new'): Compiler {
  return (context) => {
    const slot = scalarSlot(context.operand())
    if (slot === EXEC && saves === 'old') notModelled('it writes EXEC twice')
    const [source, exec] = [context.operand(), 'exec'].map((text) => readBig(text, type))
    return (wave) => {
      const old = exec(wave, 0)
      const mask = type.wrap(combine(source(wave, 0), old))
      setScalars(wave, slot, type.bits, saves === 'old' ? old : mask)
      setScalars(wave, EXEC, type.bits, mask)
      wave.setScalar(SCC, Number(mask !== 0n))
    }
  }
}

/** A move whose registers are displaced by parts of M0. */
export function moveRelative(words: number, displace: (m0: number) => [source: number, destination: number]): Compiler {
  return (context) => {
    const destination = scalarSlot(context.operand())
    const text = context.operand()
    const constant = isConstant(text) ? readBig(text, big(32 * words, false)) : undefined
    const source = constant ? 0 : scalarSlot(text)
    return (wave) => {
      const [from, to] = displace(wave.scalar(M0))
      wave.steer()
      const slots = [source + from, destination + to]
      if (
        (from && slots[0] + words > GENERAL_SCALARS) ||
        (to && slots[1] + words > GENERAL_SCALARS) ||
        (from | to) % words
      )
        notModelled('M0 leads past the scalar registers, or to an odd pair')
      if (constant) return setScalars(wave, slots[1], 32 * words, constant(wave, 0))
      for (let word = 0; word < words; word++) wave.setScalar(slots[1] + word, wave.scalar(slots[0] + word))
    }
  }
}
