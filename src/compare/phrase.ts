import { formatCount } from '../common/wording.js'

/** Plain text with spans of code. A view escapes all of it. A `quoted` span keeps its backticks in plain text. */
export type Phrase = (string | { code: string; quoted?: boolean })[]

export function code(text: string | number): Phrase[0] {
  return { code: String(text) }
}

/** For a name within a sentence, where a bare `a` would read as a word. */
export function quoted(name: string): Phrase[0] {
  return { code: name, quoted: true }
}

export function plain(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.quoted ? `\`${part.code}\`` : part.code)).join('')
}

export function joined(phrases: Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, i) => (i === 0 ? phrase : [separator, ...phrase]))
}

/** Such as `a, b or c`. */
export function series(phrases: Phrase[], conjunction: string): Phrase {
  if (phrases.length < 2) return phrases.flat()
  return [...joined(phrases.slice(0, -1), ', '), ` ${conjunction} `, ...phrases[phrases.length - 1]]
}

export function listed(items: string[], most: number): string {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : ''
  return items.slice(0, most).join(', ') + more
}
