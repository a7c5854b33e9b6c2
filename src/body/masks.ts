// A lane mask is one register in wave32 and a pair in wave64. Old assemblers take a single one in wave64 too, and new
// ones do not, so the width is settled here, before any of them sees the body.

import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { WaveSize } from '../model/settings.js'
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

/** Half of a pair in wave64 can only mean the pair, and is widened with a warning. Any other wrong width is an error. */
export function fitMasks(body: Body, waveSize: WaveSize): { body: Body; warnings: Problem[]; error?: Problem } {
  const warnings: Problem[] = []
  if (body.trusted) return { body, warnings }
  let { statements } = body
  for (const [index, statement] of body.statements.entries()) {
    const instruction = withoutLabels(statement.assembly)
    if (!TAKES_MASK.test(instruction)) continue
    const spans = operandSpans(instruction)
    let text = instruction
    for (const position of effectsOf(instruction, waveSize).maskOperands.toReversed()) {
      const { start, text: operand } = spans[position] ?? { start: 0, text: '' }
      const fit = fitted(operand, waveSize)
      if (fit === operand) continue
      const problem = { file: body.file, line: statement.line, message: advice(operand, fit, waveSize) }
      if (waveSize === 32 || !fit) return { body, warnings, error: problem }
      if (warnings.at(-1)?.message !== problem.message) warnings.push(problem)
      text = text.slice(0, start) + fit + text.slice(start + operand.length)
    }
    if (text === instruction) continue
    if (statements === body.statements) statements = [...statements]
    statements[index] = { ...statement, assembly: statement.assembly.slice(0, -instruction.length) + text }
  }
  return { body: statements === body.statements ? body : { ...body, statements }, warnings }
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
