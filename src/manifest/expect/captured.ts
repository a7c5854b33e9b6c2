import { decodeText } from '../../common/decode-text.js'
import { OracleError } from '../../common/errors.js'
import { Mistake, Problems, quote } from '../../common/mistakes.js'
import { formatBytes } from '../../common/wording.js'
import type { ExpectedCapture } from '../../model/expectations.js'
import { LIMITS } from '../../model/limits.js'
import { parseValue } from '../../model/values.js'
import { ANY_VALUE } from '../rows/cells.js'
import type { CapturedFields } from '../schema/manifest.js'
import type { Place } from '../yaml/place.js'

// An expectation's `captured` and `captured_file`: the words that a body changes, by their byte offset.

type Changes = ExpectedCapture['workgroups'][number]
type Words = (string | number)[]

export function inlineCaptures(written: CapturedFields, capture: string[], place: Place): ExpectedCapture[] {
  return place.eachEntry(written, (contents, at, space) => {
    checkSpace(space, capture)
    const isList = Array.isArray(contents) && contents.some((item) => typeof item === 'object')
    const workgroups = (isList ? contents : [contents]) as (Words | Record<string, Words | string>)[]
    const convert = (one: (typeof workgroups)[number], where: Place): Changes => {
      const changes: Changes = new Map()
      if (typeof one !== 'object')
        throw new Mistake('each workgroup needs its words by offset, such as { 0x10: [1, 2] }')
      where.eachEntry(Array.isArray(one) ? { 0: one } : one, (words, _, offset) =>
        addWords(changes, offset, [words].flat()),
      )
      return changes
    }
    return { space, workgroups: isList ? at.each(workgroups, convert) : [convert(workgroups[0], at)] }
  })
}

/** Each line has a space, a workgroup, and then a byte offset and the words from there on, if any changed. */
export function parseCapturedFile(bytes: Uint8Array, file: string, capture: string[]): ExpectedCapture[] {
  const spaces = new Map<string, Changes[]>()
  parseWordLines(bytes, file, ([space, workgroup = '', offset, ...words]) => {
    checkSpace(space, capture)
    const workgroups = spaces.get(space) ?? []
    spaces.set(space, workgroups)
    if (!/^\d+$/.test(workgroup) || Number(workgroup) > workgroups.length || (offset && words.length === 0))
      throw new Mistake(
        'a line has a space, a workgroup in order from 0, an offset and words, as in: lds 0 0x10 0x1 0x2',
      )
    const changes = (workgroups[Number(workgroup)] ??= new Map())
    if (offset) addWords(changes, offset, words)
  })
  return [...spaces].map(([space, workgroups]) => ({ space, workgroups }))
}

/** Converts the words of each line that has any besides a comment. */
export function parseWordLines<T>(bytes: Uint8Array, file: string, convert: (words: string[]) => T): T[] {
  const problems = new Problems()
  const converted: T[] = []
  for (const [index, line] of decodeText(bytes, file).split('\n').entries()) {
    const content = line.replace(/(?:^|\s)#.*/, '').trim()
    try {
      if (content !== '') converted.push(convert(content.split(/\s+/)))
    } catch (error) {
      problems.record(error, () => ({ file, line: index + 1 }))
    }
  }
  problems.throwIfAny()
  if (converted.length === 0) throw new OracleError({ file, message: 'this file is empty' })
  return converted
}

function checkSpace(space: string, capture: string[]): void {
  if (!capture.includes(space)) throw new Mistake(`the probe does not capture ${quote(space)}`)
}

function addWords(changes: Changes, offset: string, words: Words): void {
  const first = Number(parseValue(offset, 'u32')) / 4
  if (!Number.isInteger(first))
    throw new Mistake(`the offset ${quote(offset)} must be a multiple of 4, since it counts bytes`)
  if ((first + words.length) * 4 > LIMITS.capturedBytes)
    throw new Mistake(`these words lie past the limit of ${formatBytes(LIMITS.capturedBytes)}`)
  words.forEach((text, index) => {
    if (changes.has(first + index)) throw new Mistake(`the word at byte ${4 * (first + index)} is given twice`)
    changes.set(first + index, text === ANY_VALUE ? null : Number(parseValue(String(text), 'b32')))
  })
}
