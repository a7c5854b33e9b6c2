import { withUnixLineEnds } from '../common/decode-text.js'
import { type Location, OracleError } from '../common/errors.js'
import { Mistake, Problems } from '../common/mistakes.js'
import { formatBytes, formatCount } from '../common/wording.js'
import type { Body, Statement } from '../model/body.js'
import { LIMITS } from '../model/limits.js'
import { regenerateInstruction } from './grammar.js'
import { Labels } from './labels.js'
import { type Token, tokenize } from './tokens.js'
import { BRANCH, MNEMONIC } from './vocabulary.js'

interface BodyOptions {
  trusted?: boolean
  /** The whole text stands on one line of its file, as a quoted string with escapes does. */
  oneLine?: boolean
}

type LineOf = (index: number) => number

/**
 * Parses a body by an allow-list grammar. Only the statements reach the assembler, and they are written anew from the
 * tokens, so nothing that the grammar did not see can hide in them. `location.line` is that of the text's first line.
 */
export function parseBody(source: string, location: Location, { trusted = false, oneLine }: BodyOptions = {}): Body {
  const { file, line: firstLine = 1 } = location
  if (Buffer.byteLength(source) > LIMITS.bodyBytes) {
    throw new OracleError({ ...location, message: `the body is over the limit of ${formatBytes(LIMITS.bodyBytes)}` })
  }
  const text = withUnixLineEnds(source.replace(/^\uFEFF/, '')).replace(/(?<!\n)$/, '\n')
  const lineOf: LineOf = (index) => firstLine + (oneLine ? 0 : index)
  const statements = trusted ? ownLines(text, lineOf) : parseStatements(text, file, lineOf)
  return { text, file, statements, trusted }
}

function ownLines(text: string, lineOf: LineOf): Statement[] {
  const lines = text.split('\n').slice(0, -1)
  return lines.map((assembly, index) => ({ line: lineOf(index), textLine: index + 1, assembly }))
}

function parseStatements(text: string, file: string, lineOf: LineOf): Statement[] {
  refuseControlCharacters(text, file, lineOf)
  const lines = tokenize(text).map(({ line, tokens }) => ({
    line: lineOf(line),
    textLine: line + 1,
    ...splitLabels(tokens),
  }))
  const labels = new Labels(lines.flatMap(({ names }) => names))
  const problems = new Problems()
  const statements: Statement[] = []
  for (const { line, textLine, names, instruction } of lines) {
    try {
      checkExtent(instruction)
      const parts = names.map((name) => `${labels.define(name)}:`)
      if (instruction.length > 0) parts.push(regenerateInstruction(instruction, labels))
      // A statement has one label at most.
      const last = parts.splice(instruction.length > 0 ? -2 : -1).join(' ')
      for (const assembly of [...parts, last]) statements.push({ line, textLine, assembly })
    } catch (error) {
      problems.record(error, () => ({ file, line }))
    }
  }
  problems.throwIfAny()
  return statements
}

function refuseControlCharacters(text: string, file: string, lineOf: LineOf): void {
  const found = /[^\P{Cc}\n\t]/u.exec(text)
  if (!found) return
  const line = lineOf(text.slice(0, found.index).split('\n').length - 1)
  const code = found[0].charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()
  throw new OracleError({ file, line, message: `the control character U+${code} is not allowed in a body` })
}

function splitLabels(tokens: Token[]): { names: string[]; instruction: Token[] } {
  const names: string[] = []
  while (tokens[2 * names.length + 1]?.text === ':') names.push(tokens[2 * names.length].text)
  return { names, instruction: tokens.slice(2 * names.length) }
}

function checkExtent(tokens: Token[]): void {
  if (tokens.at(-1)?.text.startsWith('/*')) throw new Mistake('this /* comment is never closed')
  const length = tokens.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0)
  if (length > LIMITS.statementLength) {
    throw new Mistake(`this statement is over the limit of ${formatCount(LIMITS.statementLength)} characters`)
  }
}

/** Whether some text reads as one whole instruction, rather than as words about one. */
export function isInstruction(text: string): boolean {
  const tokens = tokenize(text).at(0)?.tokens ?? []
  const [head, ...operands] = tokens.map((token) => token.text)
  if (!MNEMONIC.test(head ?? '')) return false
  if (operands.length === 0) return /^(s_(barrier|endpgm)|v_nop)$/i.test(head)
  try {
    return Boolean(regenerateInstruction(tokens, new Labels(BRANCH.test(head) ? operands.slice(-1) : [])))
  } catch (error) {
    if (error instanceof Mistake) return false
    throw error
  }
}
