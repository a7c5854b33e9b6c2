import { oneLine } from '../../common/inert-text.js'
import type { Phrase } from '../../compare/phrase.js'

/** GitHub finds mentions, references, links and emoji in the rendered text, so a backslash does not stop them. This does. */
const WORD_JOINER = '\u2060'

/** Text that stays text anywhere in a paragraph, a list item or a table's cell. */
export function text(raw: string): string {
  return oneLine(raw)
    .replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bgh(?=-\d)/gi, `$&${WORD_JOINER}`)
    .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&')
    .replace(/[&<]/g, (character) => (character === '&' ? '&amp;' : '&lt;'))
}

/** Backticks only where nothing inside could end them, split a cell or pass for a comment's marker. */
function codeSpan(raw: string): string {
  const line = oneLine(raw, 200).trim()
  return /^[^`|\\<]+$/.test(line) ? `\`${line}\`` : `<code>${text(line)}</code>`
}

export function phrase(parts: Phrase): string {
  return parts.map((part) => (typeof part === 'string' ? text(part) : codeSpan(part.code))).join('')
}

/** Keeps escaped text at the start of a block from opening a heading, a list, a quote or a rule. */
export function lineStart(markdown: string): string {
  return markdown
    .trimStart()
    .replace(/^[-+=>#]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
}

/** `lines` are printable, and hold no line ends. */
export function fence(lines: string[], language: string): string {
  const body = lines.join('\n').replaceAll('<!--', `<${WORD_JOINER}!--`)
  const marks = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3))
  return `${marks}${language}\n${body}\n${marks}`
}

export function link(label: string, url: string): string {
  if (!/^https?:\/\//.test(url)) return label
  return `[${label}](${url.replace(/[^\w:/.?=%#+-]/gu, (character) => (character === '&' ? '&amp;' : Buffer.from(character).toString('hex').replace(/../g, '%$&')))})`
}

export function paragraphs(blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n')
}

/** The cells are Markdown already. */
export function table(headers: string[], rows: string[][], rightAligned: (column: number) => boolean): string {
  const rule = headers.map((_, column) => (rightAligned(column) ? '--:' : '---'))
  return [headers, rule, ...rows]
    .map((cells) => `|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|`)
    .join('\n')
}
