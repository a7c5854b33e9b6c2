import { registersIn } from '../body/registers.js'
import type { Target } from '../model/target.js'
import { roundUp, USUAL_VECTOR_REGISTERS } from '../model/workgroups.js'

const ALL_VECTOR_REGISTERS = 256

/** The start routine finds its arguments in the scalar registers below this one, and works in them. */
const FIRST_OWN_SCALAR = 16

/** v0 to v2 and a row's usual words lie below this one. */
const FIRST_OWN_VECTOR = 8

/** Some instructions, such as gfx9's image ones, may read this far past the registers that their text shows. */
const UNSEEN_REACH = 16

/** Some numbered registers. */
export interface RegisterSet {
  vectors: Set<number>
  scalars: Set<number>
}

/** The numbered registers in some instructions, or in a list of names. */
export function registerSet(texts: string[]): RegisterSet {
  const set: RegisterSet = { vectors: new Set(), scalars: new Set() }
  for (const { kind, first, last } of texts.flatMap(registersIn)) {
    const numbers = kind === 'v' ? set.vectors : kind === 's' ? set.scalars : undefined
    // The build refuses what lies further.
    for (let number = first; number <= Math.min(last, ALL_VECTOR_REGISTERS - 1); number++) numbers?.add(number)
  }
  return set
}

export interface RegisterNeeds {
  body: RegisterSet
  /** The body may reach registers that it does not name. */
  isOpaque: boolean
  /** Inputs and descriptors. */
  loaded: RegisterSet
  stored: RegisterSet
}

/** The first registers of aligned scalar pairs. The template's first lines say what `base` and `offsets` hold. */
export interface OwnPairs {
  base: number
  offsets: number
  spare: number
}

/** Which registers the code around a body takes for itself. */
export interface RegisterPlan {
  vectorRegisters: number
  /** The registers below these numbers get a defined value. The body reads no other. */
  definedVectors: number
  definedScalars: number
  start: OwnPairs & { link: number; vectors: number[] }
  finish: OwnPairs & { vectors: number[] }
  /** The body can see the pair that returns to it from the start routine. */
  showsLink: boolean
  /** The vector register whose lanes keep `base` and `offsets` while a body runs that leaves no two pairs free. */
  spill?: number
}

/** A case leaves too few registers for the template. */
export class NoRegistersLeft extends Error {}

function range(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step)
}

function freePairs(from: number, { scalarRegisters }: Target, taken: RegisterSet[]): number[] {
  // From the top, since an index counts upwards from the register that the text shows.
  return range(from, scalarRegisters, 2)
    .reverse()
    .filter((first) => taken.every(({ scalars }) => !scalars.has(first) && !scalars.has(first + 1)))
}

function freeVectors(count: number, taken: RegisterSet): number[] {
  const free: number[] = []
  for (let number = FIRST_OWN_VECTOR; free.length < count; number++) if (!taken.vectors.has(number)) free.push(number)
  return free
}

function atLeast(count: number, pairs: number[], message: string): number[] {
  if (pairs.length < count) throw new NoRegistersLeft(`the template needs ${count} aligned pairs of ${message}`)
  return pairs
}

export function planRegisters({ body, isOpaque, loaded, stored }: RegisterNeeds, target: Target): RegisterPlan {
  const all = [body, loaded, stored]
  const top = (kind: keyof RegisterSet): number => Math.max(0, ...all.flatMap((set) => [...set[kind]]))
  const kept = freePairs(FIRST_OWN_SCALAR, target, all).slice(0, 2)

  let spill: number | undefined
  if (kept.length < 2) {
    const free = range(FIRST_OWN_VECTOR, ALL_VECTOR_REGISTERS).filter((at) => all.every((set) => !set.vectors.has(at)))
    spill = free.findLast((number) => number < USUAL_VECTOR_REGISTERS) ?? free.at(-1)
    if (spill === undefined) {
      throw new NoRegistersLeft(
        'the template needs a register that the case leaves free: any from v8 on, or two aligned pairs from s16 on',
      )
    }
    kept.length = 0
  }
  const keptFirst = (pairs: number[]): number[] => [...new Set([...kept, ...pairs])]
  const forStart = keptFirst(freePairs(FIRST_OWN_SCALAR, target, [loaded]))
  const forFinish = keptFirst(freePairs(0, target, [stored]))
  const [base, offsets, spare, link] = atLeast(4, forStart, 'scalar registers from s16 on with no input or descriptor')
  const finish = atLeast(3, forFinish, 'scalar registers with no output')

  const isWide = Math.max(top('vectors'), spill ?? 0) >= USUAL_VECTOR_REGISTERS
  const vectorRegisters = isWide ? ALL_VECTOR_REGISTERS : USUAL_VECTOR_REGISTERS
  // In steps, so that most bodies share their routines.
  const defined = (kind: keyof RegisterSet, count: number): number =>
    isOpaque ? count : Math.min(count, roundUp(top(kind) + 1 + UNSEEN_REACH, 16))
  const definedScalars = defined('scalars', target.scalarRegisters)
  return {
    vectorRegisters,
    definedVectors: defined('vectors', vectorRegisters),
    definedScalars,
    start: { base, offsets, spare, link, vectors: freeVectors(2, loaded) },
    finish: { base: finish[0], offsets: finish[1], spare: finish[2], vectors: freeVectors(5, stored) },
    showsLink: link < definedScalars,
    spill,
  }
}
