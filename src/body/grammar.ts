import { Mistake, quote, suggest } from '../common/mistakes.js'
import { EXTRA_OFFSET_SYMBOL } from '../model/body.js'
import { LIMITS } from '../model/limits.js'
import type { Labels } from './labels.js'
import type { Token } from './tokens.js'
import * as words from './vocabulary.js'

const CLOSER: Record<string, string> = { '(': ')', '[': ']' }

/** Writes one instruction or `.long` again from its tokens, or throws a `Mistake`. */
export function regenerateInstruction([head, ...operands]: Token[], labels: Labels): string {
  const isData = head.text.toLowerCase() === '.long'
  if (!isData) checkMnemonic(head.text)
  checkPunctuation(operands)
  if (isData) checkData(operands)
  const texts = operands.map(({ text, spaced }, index) => {
    const operand = /^[\w.]/.test(text) ? regenerateWord(head.text, operands, index, labels) : text
    return spaced || index === 0 ? ` ${operand}` : operand
  })
  return head.text.toLowerCase() + texts.join('')
}

function checkMnemonic(text: string): void {
  if (words.MNEMONIC.test(text)) return
  checkCharacters(text)
  if (!text.startsWith('.')) throw new Mistake(`${quote(text)} is not an instruction`)
  throw new Mistake(`the directive ${quote(text)} is not allowed: a body holds only labels, instructions and .long`)
}

function checkCharacters(text: string): void {
  if (/^[\w.][\w.+-]*$/.test(text) || words.PUNCTUATION.has(text)) return
  throw new Mistake(`${quote(text)} is not allowed in a body, outside comments`)
}

function checkPunctuation(operands: Token[]): void {
  const open: string[] = []
  for (const [index, { text }] of operands.entries()) {
    if (text === '(' || text === '[') open.push(text)
    else if (text === ')' || text === ']') {
      if (CLOSER[open.pop() ?? ''] !== text) throw new Mistake(`this "${text}" closes nothing`)
    } else if (text === '/' || text === '%') checkDivisor(operands.slice(index + 1).map((token) => token.text))
    else if (text === '::') checkSecondHalf(operands, index)
    else if (!isSwizzlePattern(operands, index)) checkCharacters(text)
    if (open.length > LIMITS.bracketNesting) {
      throw new Mistake(`brackets are nested more than ${LIMITS.bracketNesting} deep`)
    }
  }
  if (open.length > 0) throw new Mistake(`a "${open[0]}" is never closed`)
}

/** Dividing the lowest 64-bit number by -1 kills the assembler, so a divisor has to show that it is not -1. */
function checkDivisor(rest: string[]): void {
  const [first, second] = rest
  if (first === '-' && words.INTEGER.test(second ?? '') && Number(second) > 1 && Number(second) < 2 ** 53) return
  if (isPositive(first === '(' ? rest.slice(1, rest.indexOf(')')) : [first ?? ''])) return
  throw new Mistake('a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)')
}

/** Whether positive numbers are only added, multiplied and shifted left, and cannot overflow. */
function isPositive(texts: string[]): boolean {
  let bound = 1
  for (const [index, text] of texts.entries()) {
    if (['+', '*', '<<'].includes(text)) continue
    if (!words.INTEGER.test(text) || Number(text) === 0) return false
    bound *= texts.slice(0, index).findLast((before) => before !== '+') === '<<' ? 2 ** Number(text) : Number(text) + 1
  }
  return bound < 2 ** 62
}

/** Straight after the mnemonic, `::` would make a label of it. */
function checkSecondHalf(operands: Token[], index: number): void {
  if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? '')) {
    throw new Mistake('"::" must stand between two v_dual_ instructions')
  }
}

/** The one string in the instruction set, as in `swizzle(BITMASK_PERM, "01pip")`. */
function isSwizzlePattern(operands: Token[], index: number): boolean {
  const [mode, comma, pattern] = [-2, -1, 0].map((distance) => operands[index + distance]?.text)
  return mode === 'BITMASK_PERM' && comma === ',' && /^"[01pi]{5}"$/.test(pattern)
}

function checkData(operands: Token[]): void {
  const other = operands.find(({ text }) => !words.INTEGER.test(text) && !words.PUNCTUATION.has(text))
  if (other || operands.length === 0) {
    throw new Mistake(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${quote(other.text)}` : ''}`)
  }
}

function regenerateWord(mnemonic: string, operands: Token[], index: number, labels: Labels): string {
  const { text } = operands[index]
  if (words.INTEGER.test(text) || words.FLOAT.test(text) || words.REGISTER.test(text)) return text
  if (text === EXTRA_OFFSET_SYMBOL || isSyntax(operands, index)) return text
  const isBranch = words.BRANCH.test(mnemonic)
  if (!isBranch && isKeyword(mnemonic, operands, index)) return text
  if (!isBranch && words.CONSTANT.test(text) && takesConstant(operands, index)) return text
  const label = labels.use(text)
  if (label) return label
  if (isBranch) throw new Mistake(`the label ${quote(text)} is not defined${suggest(text, labels.names)}`)
  throw new Mistake(`${quote(text)} is not a register, a number, a modifier or a label of this body`)
}

/** A label may share a keyword's name, such as `done`. Where no keyword can stand, the assembler would see a symbol. */
function isKeyword(mnemonic: string, operands: Token[], index: number): boolean {
  const { text } = operands[index]
  if (!words.KEYWORD.test(text)) return false
  if (/^s_version$/i.test(mnemonic)) return true
  const [before, after] = [operands[index - 1]?.text ?? '', operands[index + 1]?.text ?? '']
  if (words.OPERATOR.test(before) || words.OPERATOR.test(after) || before === '(' || before === ':') return false
  if (/^s_/i.test(mnemonic)) return words.CACHE_FLAG.test(text)
  // A vector instruction's flags follow at least a result and a source.
  const isPastOperands = operands.slice(0, index - (before === ',' ? 1 : 0)).some((token) => token.text === ',')
  return !/^v_(?!interp)/i.test(mnemonic) || (words.VECTOR_FLAG.test(text) && (isPastOperands || before !== ','))
}

/** A word that the next token makes part of the syntax: `offset:`, `hwreg(`, `v[`, or a VOPD pair's second half. */
function isSyntax(operands: Token[], index: number): boolean {
  const { text } = operands[index]
  const next = operands[index + 1]?.text
  if (operands[index - 1]?.text === '::') return true
  if (next === '[') return /^(?:v|s|a|acc|ttmp)$/.test(text)
  return (next === ':' || next === '(') && /^(?!hw_oracle)[a-z]\w*$/.test(text)
}

/** After `modifier:`, and inside `modifier:[...]` or `function(...)`. */
function takesConstant(operands: Token[], index: number): boolean {
  if (operands[index - 1]?.text === ':') return true
  const opener = operands.findLastIndex(({ text }, at) => at < index && '([])'.includes(text))
  const before = operands[opener - 1]?.text ?? ''
  if (operands[opener]?.text === '[') return before === ':'
  return operands[opener]?.text === '(' && /^[a-z]/.test(before) && !words.OPERAND_FUNCTION.test(before)
}
