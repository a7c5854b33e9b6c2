import { isMapping } from '../../common/collections.js'
import { printable } from '../../common/inert-text.js'
import { indented } from '../../common/wording.js'
import type { YamlValue } from './tree.js'

// YAML as people write a manifest: a row a line, and everything short in brackets.

const PLAIN = /^-?[\w.][\w.=*/+-]*(?: [\w.=*/+-]+)*$/
/** Outside brackets, commas and brackets are text too. */
const PLAIN_PROSE = /^\w(?:[\w.,;=*/+()[\]?!'|-]|:(?=\w)| (?=[^\s#]))*$/
/** What another reader would take for no text. */
const KEYWORD = /^(?:null|true|false)$/i

function quoted(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]|#(?=#\[)/g, escaped)
}

export function flowText(value: YamlValue): string {
  if (Array.isArray(value)) return `[${value.map(flowText).join(', ')}]`
  if (!isMapping(value)) return value === null ? '' : PLAIN.test(value) && !KEYWORD.test(value) ? value : quoted(value)
  const entries = Object.entries(value).map(([key, entry]) => `${flowText(key)}: ${flowText(entry)}`)
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
}

export function blockLines(value: YamlValue): string[] {
  if (Array.isArray(value)) return value.flatMap(itemLines)
  if (!isMapping(value)) return [flowText(value)]
  return Object.entries(value).flatMap(([key, entry]) => entryLines(key, entry))
}

function entryLines(key: string, value: YamlValue): string[] {
  const [first, ...rest] = valueLines(value)
  return [`${flowText(key)}:${first}`, ...rest]
}

/** What follows a key's colon. */
export function valueLines(value: YamlValue): string[] {
  if (typeof value === 'string') return textLines(value)
  const isNested = value !== null && Object.values(value).some((item) => typeof item === 'object')
  return isNested ? ['', ...blockLines(value).map(indented)] : [` ${flowText(value)}`]
}

export function itemLines(item: YamlValue): string[] {
  const lines = isMapping(item) && Object.keys(item).length > 0 ? blockLines(item) : [flowText(item)]
  return [`- ${lines[0]}`, ...lines.slice(1).map(indented)]
}

function textLines(text: string): string[] {
  if (PLAIN_PROSE.test(text) && !KEYWORD.test(text)) return [` ${text}`]
  const isLiteral =
    /\S/.test(text) && text.endsWith('\n') && printable(text) === text && !/[\ufeff\ufffe\uffff]/.test(text)
  if (!isLiteral) return [` ${flowText(text)}`]
  const indicators = (/^\s/.test(text) ? '2' : '') + (text.endsWith('\n\n') ? '+' : '')
  return [` |${indicators}`, ...text.slice(0, -1).split('\n').map(indented)]
}
