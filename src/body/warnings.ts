import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Case } from '../model/case.js'
import { USUAL_OUTPUT_WORDS } from '../model/columns.js'
import { outputRegister } from '../model/registers.js'
import { findUnwaitedLoads } from './load-waits.js'
import { type PlacedText, registersIn, writtenInstructions } from './registers.js'

const FLOAT_LITERAL = /(?<![\w.])(\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)(?![\w.])/g
const INLINE_INVERSE_TWO_PI = 0.15915494309189532
const FLOAT_ATOMIC = /^(global|flat|buffer)_atomic_(f(min|max|cmpswap)|\w+_b?f(16|32|64))/
const WRITES_NO_VECTOR_REGISTER = /^(?!.*_rtn_)(ds_(write|store)|(global|flat|buffer|scratch|image)_store|v_cmpx)/
const WRITES_BY_INDEX = /^(v_movrel(d|sd)|v_swaprel|s_set_gpr_idx_on)/

export { writtenInstructions }

/** LLVM warns of these too, but up to version 19 with no line, and so with no way to tell whose body it means. */
export function truncatedLiterals(body: Body): Problem[] {
  return writtenInstructions(body).flatMap(({ text = '', location }) => {
    const literals = /^v_\w+_f64(_e\d\d)? /.test(text) ? (text.match(FLOAT_LITERAL) ?? []) : []
    return literals.flatMap((literal) => {
      const value = Float64Array.of(Number(literal))
      if (value[0] === INLINE_INVERSE_TWO_PI) return []
      new Uint32Array(value.buffer)[0] = 0
      const message = `an f64 literal keeps only its high 32 bits, so ${literal} becomes ${value[0]}`
      return value[0] === Number(literal) ? [] : [{ ...location, message }]
    })
  })
}

function floatAtomics({ memory }: Case, instructions: PlacedText[]): Problem[] {
  if (memory !== 'fine') return []
  return instructions.flatMap(({ text = '', location }) => {
    const message = `${text.split(' ')[0]} may silently do nothing in fine memory: set memory to coarse`
    return FLOAT_ATOMIC.test(text) ? [{ ...location, message }] : []
  })
}

function destinations(text: string): number[] {
  if (WRITES_NO_VECTOR_REGISTER.test(text)) return []
  const written = text.split('::').flatMap((half) => registersIn(half.includes('v_swap') ? half : half.split(',')[0]))
  return written.flatMap(({ kind, first, last }) =>
    kind === 'v' ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : [],
  )
}

function unwrittenOutputs({ outputWords, location }: Case, instructions: PlacedText[]): Problem[] {
  if (instructions.some(({ text }) => text === undefined || WRITES_BY_INDEX.test(text))) return []
  const written = new Set(instructions.flatMap(({ text = '' }) => destinations(text)))
  const unwritten = Array.from({ length: outputWords }, (_, word) => outputRegister(word)).filter(
    (at) => !written.has(at),
  )
  // Asking for every output is how one says "whatever there is".
  if (unwritten.length === 0 || (outputWords === USUAL_OUTPUT_WORDS && unwritten.length < outputWords)) return []
  return [{ ...location, message: `the body never writes the output ${unwritten.map((at) => `v${at}`).join(', ')}` }]
}

/** What assembles, runs, and then gives words that mean something other than what their author thinks. */
export function findWarnings(testCase: Case, instructions: PlacedText[]): Problem[] {
  return [
    ...floatAtomics(testCase, instructions),
    ...findUnwaitedLoads(instructions),
    ...unwrittenOutputs(testCase, instructions),
  ]
}
