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
const PACKED_CONSTANT = /^v_pk_fmac_f16\S* v\d+,? -?(0\.5|[124]\.0|0\.159\d+)[, ]/

function spell(instruction: string, waveSize: WaveSize, { name, architecture }: Target): Spelling | undefined {
  if (TAKES_MASK.test(instruction)) return withFittedMasks(instruction, waveSize)
  if (!RENAMING.includes(architecture)) return undefined
  if (RENAMED_ADD.test(instruction)) return { text: instruction.replace(RENAMED_ADD, 'v_$1_nc_i16') }
  if (PACKED_CONSTANT.test(instruction)) {
    const fix = 'write its bits, such as 0x3c003c00 or 0x3c00'
    return { text: instruction, warning: `assemblers differ on whether this constant fills both halves: ${fix}` }
  }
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
