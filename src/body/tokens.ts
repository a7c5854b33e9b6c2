export interface Token {
  text: string
  /** Space or a comment stood before it. The assembler reads `v0 -1` and `dim:2D` by their spacing. */
  spaced: boolean
}

interface TokenLine {
  /** From 0. */
  line: number
  tokens: Token[]
}

const SKIPPED = String.raw`[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`
const SIGNED_EXPONENT = String.raw`(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`
const TOKEN = String.raw`${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`
const SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, 'giu')

/** Splits a body into its statements' tokens, dropping comments. Any other character becomes a token of its own. */
export function tokenize(text: string): TokenLine[] {
  const lines: TokenLine[] = []
  let line = 0
  let current: TokenLine | undefined
  let spaced = false
  // `matchAll` would copy the pattern, which takes longer than a short body does.
  SCANNER.lastIndex = 0
  for (let found = SCANNER.exec(text); found; found = SCANNER.exec(text)) {
    const { 0: match, 1: skipped } = found
    if (match === '\n') {
      current = undefined
      line++
    } else if (skipped) {
      if (skipped.startsWith('/*')) line += skipped.split('\n').length - 1
    } else {
      if (!current) lines.push((current = { line, tokens: [] }))
      current.tokens.push({ text: match, spaced })
    }
    spaced = Boolean(skipped)
  }
  return lines
}
