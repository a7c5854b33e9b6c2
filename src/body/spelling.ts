// What some assemblers accept and others refuse is settled here, before any of them sees the body. Old ones take a
// single register for a lane mask in wave64, and releases differ in the names of other targets that they translate.

import type { Problem } from '../common/errors.js'
import type { ArchitectureName } from '../model/architectures.js'
import type { Body } from '../model/body.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { asPair, effectsOf, operandSpans } from './effects.js'
import { withoutLabels } from './registers.js'

const TAKES_MASK = /^v_(cmp|cndmask|addc|subb|div_scale|mad_[iu]64|\w+_co_)/

/** How an operand should be written: as it is, otherwise, or not at all. */
function fitted(operand: string, waveSize: WaveSize): string | undefined {
  if (waveSize === 32) return operand.replace(/^(vcc|exec)$/, '$1_lo').replace(/^s\[(\d+):(?!\1\])\d+\]$/, 's$1')
  return /_hi$|^s\[?\d*[13579]\]?$/.test(operand) ? undefined : asPair(operand)
}

function advice(operand: string, fit: string | undefined, waveSize: WaveSize): string {
  const rule = `in wave${waveSize} a lane mask is ${waveSize === 32 ? 'one register' : 'a pair of registers'}`
  if (!fit) return `${rule}, which cannot start at ${operand}`
  const both = /^(vcc|exec)/.exec(fit)?.[1]
  return `${rule}: write ${fit} for ${operand}${both ? `, or in a manifest \${${both}}, which suits both wave sizes` : ''}`
}

interface Spelling {
  text: string
  warning?: string
  error?: string
  /** The error is that the target has no such instruction. */
  isLacking?: boolean
}

/** Half of a pair in wave64 can only mean the pair, and is widened with a warning. Any other wrong width is an error. */
function withFittedMasks(instruction: string, waveSize: WaveSize): Spelling {
  const spans = operandSpans(instruction)
  const spelling: Spelling = { text: instruction }
  for (const position of effectsOf(instruction, waveSize).maskOperands.toReversed()) {
    const { start, text: operand } = spans[position] ?? { start: 0, text: '' }
    const fit = fitted(operand, waveSize)
    if (fit === operand) continue
    if (waveSize === 32 || !fit) return { text: instruction, error: advice(operand, fit, waveSize) }
    spelling.text = spelling.text.slice(0, start) + fit + spelling.text.slice(start + operand.length)
    spelling.warning = advice(operand, fit, waveSize)
  }
  return spelling
}

/** The architectures on which assemblers differ about the instructions below. */
const RENAMING: ArchitectureName[] = ['rdna3', 'rdna3.5', 'rdna4']
const RENAMED_ADD = /^v_(add|sub)_i16(?=_e64| )/
/** Where an assembler translates these, it makes them unsigned. */
const SIGNED_DOT = /^(v_dot[48]_i32_i)([48])(?=_e64| )/
/** LLVM 22 makes these a literal, which fills the low half. Earlier releases give the inline constant, which fills both. */
const PACKED_CONSTANT = /^v_pk_fmac_f16(?:_e32)? v(\d+),? (\S+?),? v(\d+)$/
const PACKED_FMAC = 0x78000000
const FIRST_INLINE_FLOAT = 240
const INLINE_HALVES = [...[0.5, -0.5, 1, -1, 2, -2, 4, -4].entries()].map(([index, value]) => ({
  value,
  bits: [0x3800, 0x3c00, 0x4000, 0x4400][index >> 1] + (index % 2) * 0x8000,
}))

/** The instruction as a raw word with the inline constant, where its source is one. */
function withInlineConstant(instruction: string): string | undefined {
  const [, result, constant = '', other] = PACKED_CONSTANT.exec(instruction) ?? []
  const isFloat = /^(?!0x).*[.e]/i.test(constant)
  const isInverseTwoPi = isFloat ? Math.round(Number(constant) * 2 ** 13) === 0x518 : Number(constant) === 0x3118
  const found = INLINE_HALVES.findIndex(({ value, bits }) => Number(constant) === (isFloat ? value : bits))
  const index = isInverseTwoPi ? INLINE_HALVES.length : found
  if (index < 0 || Math.max(Number(result), Number(other)) > 255) return undefined
  return `.long ${PACKED_FMAC + (Number(result) << 17) + (Number(other) << 9) + FIRST_INLINE_FLOAT + index}`
}

function spell(instruction: string, waveSize: WaveSize, { name, architecture }: Target): Spelling | undefined {
  if (TAKES_MASK.test(instruction)) return withFittedMasks(instruction, waveSize)
  if (!RENAMING.includes(architecture)) return undefined
  if (RENAMED_ADD.test(instruction)) return { text: instruction.replace(RENAMED_ADD, 'v_$1_nc_i16') }
  const raw = withInlineConstant(instruction)
  if (raw) return { text: raw }
  const [dot, stem, bits] = SIGNED_DOT.exec(instruction) ?? []
  if (!dot) return undefined
  return {
    text: instruction,
    error: `${name} has no ${dot}: write ${stem}u${bits} with neg_lo:[1,1,0]`,
    isLacking: true,
  }
}

export interface SpeltBody {
  /** Its statements keep their places. */
  body: Body
  warnings: Problem[]
  refusal?: { error: Problem; isLacking: boolean }
}

/** A body as every assembler takes it, or why none is given it. */
export function settleSpelling(body: Body, waveSize: WaveSize, target: Target): SpeltBody {
  const warnings: Problem[] = []
  if (body.trusted) return { body, warnings }
  const statements = [...body.statements]
  for (const [index, statement] of body.statements.entries()) {
    const instruction = withoutLabels(statement.assembly)
    const { text = instruction, warning, error, isLacking = false } = spell(instruction, waveSize, target) ?? {}
    const place = { file: body.file, line: statement.line }
    if (error) return { body, warnings, refusal: { error: { ...place, message: error }, isLacking } }
    if (warning) warnings.push({ ...place, message: warning })
    if (text !== instruction)
      statements[index] = { ...statement, assembly: statement.assembly.slice(0, -instruction.length) + text }
  }
  return { body: { ...body, statements }, warnings }
}

/** The likely fix for an instruction that an assembler has refused, where it has VCC or EXEC at the other width. */
export function widthHint(instruction: string): string | undefined {
  const [mnemonic] = instruction.split(' ')
  const [, name, half] = /(?<![\w@])(vcc|exec)(_lo)?\b/.exec(instruction) ?? []
  const widths = new Set(mnemonic.match(/(?<=_[bfiu])\d\d/g))
  if (!name || TAKES_MASK.test(mnemonic) || widths.size !== 1) return undefined
  if (widths.has('64')) return half && `${name}_lo is 32 bits: write ${name} for all 64`
  return half ? undefined : `${name} is 64 bits: write ${name}_lo for the low 32`
}
