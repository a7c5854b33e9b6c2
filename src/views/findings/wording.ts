import { counted, formatCount } from '../../common/wording.js'
import { causeWording } from '../../compare/causes.js'
import type { SheetDifference } from '../../compare/compare-sheets.js'
import { rangesText } from '../../compare/comparison.js'
import type { Where } from '../../compare/conditions/where.js'
import type { Tally } from '../../compare/differences.js'
import { code, joined, type Phrase, quoted } from '../../compare/phrase.js'
import { isMemory } from '../../compare/sheets.js'
import type { InsertedWait } from '../../model/outcome.js'
import type { MarkCounts } from '../../model/results.js'
import type { Listing } from './finding.js'

// The sentences that several kinds of finding share.

const MAX_CAUSES = 5
const MAX_WAITS = 3

/** Such as ` (2 flushed denormals, 1 by 1 ulp)`; empty if no cause is known. */
export function causesText({ causes }: Tally): string {
  if (causes.every(({ cause }) => cause === 'other')) return ''
  const texts = causes.map(({ cause, words }) => `${formatCount(words)} ${causeWording(cause, words)}`)
  if (texts.length <= MAX_CAUSES + 1) return ` (${texts.join(', ')})`
  const rest = causes.slice(MAX_CAUSES).reduce((sum, { words }) => sum + words, 0)
  return ` (${texts.slice(0, MAX_CAUSES).join(', ')}, ${formatCount(rest)} for other causes)`
}

export function tallyText(tally: Tally, of = ''): string {
  const share = `${formatCount(tally.differing)} of ${counted(tally.words, 'word')}`
  return `${share}${of} ${tally.differing === 1 ? 'differs' : 'differ'}${causesText(tally)}`
}

export function spaceName(space: string): string {
  return space === 'extra' ? 'the extra bytes' : space === 'lds' ? 'the LDS' : `the image in ${space}`
}

function ofText({ space, sampled }: SheetDifference): string {
  return sampled ? ' in the sample' : isMemory(space) ? ` of ${spaceName(space)}` : ''
}

/** How a sentence on a sheet's differences ends. */
export function whereEnding({ where, blocks, differing, words }: SheetDifference): Phrase {
  if (blocks) return [`, within ${rangesText(blocks.ranges)}.`]
  return where?.phrase && differing < words ? [', ', ...where.phrase, '.'] : ['.']
}

function blocksText({ words }: SheetDifference, differing: number): string {
  return `${formatCount(differing)} of ${counted(words / 2, 'block')} of inputs`
}

/** Such as "3 of 5 words differ (3 quiet bits), exactly where `a` is a NaN." */
export function differenceSentence(sheet: SheetDifference): Phrase {
  const count = sheet.blocks?.differing
  const start = count
    ? `${blocksText(sheet, count)} ${count === 1 ? 'differs' : 'differ'}`
    : tallyText(sheet, ofText(sheet))
  return [start, ...whereEnding(sheet)]
}

/** Such as "`ieee` changes 3 of 5 words (3 quiet bits), exactly where `a` is a NaN." */
export function effectSentence(axis: string, sheet: SheetDifference, withCauses: boolean): Phrase {
  const share = sheet.blocks
    ? blocksText(sheet, sheet.blocks.differing)
    : `${formatCount(sheet.differing)} of ${counted(sheet.words, 'word')}${ofText(sheet)}`
  return [code(axis), ` changes ${share}${withCauses ? causesText(sheet) : ''}`, ...whereEnding(sheet)]
}

/** Digests come first, since they speak for every input and the rows only for a sample. */
export function differingSheets(sheets: SheetDifference[]): SheetDifference[] {
  return sheets.filter(({ differing }) => differing > 0).sort((a, b) => Number(!a.blocks) - Number(!b.blocks))
}

/** Such as "Sign of zero: exactly where `a` is -0." */
export function partNotes(parts: Where['parts']): Phrase[] {
  return parts.map(({ output, cause = '', phrase }) => [
    output === undefined ? cause[0].toUpperCase() + cause.slice(1) : quoted(output),
    ': ',
    ...phrase,
    '.',
  ])
}

/** Whether a condition says something of which rows differ, so that a few examples of them are enough. */
export function isLocated({ where, sampled }: SheetDifference): boolean {
  return sampled || (where !== undefined && ((where.phrase && where.extent !== 'all') || where.parts.length > 0))
}

export function blockListings({ blocks }: SheetDifference): Listing[] {
  return blocks?.probe
    ? [{ language: 'yaml', caption: 'This probe lists the first such block', text: blocks.probe }]
    : []
}

export function inexactNotes({ approximate, unstable, unknown }: MarkCounts): Phrase[] {
  const notes = [
    ['Unstable between repeats', unstable],
    ['Only approximated by the emulator', approximate],
    ['Unknown to the model, or not pinned', unknown],
  ] as const
  return notes.flatMap(([why, words]) =>
    words > 0 ? [[`${why}, and never compared: ${counted(words, 'word')}.`]] : [],
  )
}

/** `whose` is such as `gfx1100`. */
export function waitsNote(whose: string, waits: InsertedWait[], body: string): Phrase {
  const lines = body.trimEnd().split('\n').length
  const places = waits.slice(0, MAX_WAITS).map(({ line, text }): Phrase => {
    return [code(text), line > lines ? ' at the end' : ` before line ${line}`]
  })
  const more = waits.length > MAX_WAITS ? ` and ${formatCount(waits.length - MAX_WAITS)} more` : ''
  return [`Waits inserted for ${whose}: `, ...joined(places, ', '), `${more}.`]
}
