import type { YamlValue } from './tree.js'

// The parser returns all of its events at once, at over 100 bytes each, and a dense table has one for every two
// characters. So in a long text, runs of plain items are hidden from it, and each is parsed when its list is reached.

const FOLD_FROM_LENGTH = 128 * 1024

// None of these characters can start a comment, a string, an anchor or a line, so hiding them changes no structure.
const WORDS = String.raw`[\w.+-]{1,100}(?: [\w.+-]{1,100}){0,64}`
const INSIDE = String.raw`(?:[\w.+:, -]|\[[\w.+:, -]{0,500}\]){0,2000}`
const ITEM = String.raw`(?:${WORDS}|\[${INSIDE}\]|\{${INSIDE}\})`
const IN_BRACKETS = String.raw`(?<=[[,] {0,8})${ITEM}(?: {0,8}, {0,8}${ITEM}){0,63}(?= {0,8}[,\]])`
const ON_ITS_LINE = String.raw`(?<=\n {0,64}- )\[${INSIDE}\](?=\n| +#)`
const RUN = new RegExp(`${IN_BRACKETS}|${ON_ITS_LINE}`, 'g')

export interface FoldedText {
  /** Of the same length, with one word in place of each run. */
  text: string
  /** At the offset where a run starts, where it ends; otherwise 0. */
  runEnds: Uint32Array
}

export function foldRuns(text: string): FoldedText {
  if (text.length < FOLD_FROM_LENGTH) return { text, runEnds: new Uint32Array() }
  const runEnds = new Uint32Array(text.length)
  const characters = Buffer.from(text, 'utf16le')
  const units = new Uint16Array(characters.buffer, characters.byteOffset, text.length)
  for (const { 0: run, index: start } of text.matchAll(RUN)) {
    runEnds[start] = start + run.length
    units.fill('x'.charCodeAt(0), start, runEnds[start])
  }
  return { text: characters.toString('utf16le'), runEnds }
}

/** The values of a run of words and lists, several times faster than by its events. Undefined for any other run. */
export function plainValues(run: string): YamlValue[] | undefined {
  if (/[:{]/.test(run)) return undefined
  try {
    return JSON.parse(`[${run.replace(/[\w.+-]+(?: +[\w.+-]+)*/g, '"$&"')}]`) as YamlValue[]
  } catch {
    return undefined
  }
}
