import { withUnixLineEnds } from './decode-text.js'

/** Keeps text from a manifest or a report from driving the terminal, or a runner that reads the log. */
export function inert(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}

/** Line separators, and the marks that make text display in another order than it has. */
const DECEIVING = /[\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu

/** A stranger's text with only printable characters, tabs and line feeds. */
export function printable(text: string): string {
  return inert(withUnixLineEnds(text)).replace(DECEIVING, '\uFFFD')
}

export function oneLine(text: string, most = 1000): string {
  return printable((text.length > most ? `${text.slice(0, most)}...` : text).replace(/\s+/g, ' '))
}

/** The first lines of a listing, and then a line that counts the rest. */
export function firstLines(text: string, most: number, width = 240): string[] {
  const lines = text.trimEnd().split(/\r\n?|\n/)
  const shown = lines.slice(0, most).map((line) => printable(line.length > width ? `${line.slice(0, width)}...` : line))
  return lines.length > most ? [...shown, `... and ${lines.length - most} more lines`] : shown
}
