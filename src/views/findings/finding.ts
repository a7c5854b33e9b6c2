import { counted, formatCount } from '../../common/wording.js'
import type { Tally } from '../../compare/differences.js'
import type { Excerpt } from '../../compare/excerpt.js'
import type { MarkCounts } from '../../model/results.js'

/** Plain text with spans of code. A view escapes all of it. */
export type Phrase = (string | { code: string })[]

/** The kinds of finding, in the order that views list them, each with its heading. */
export const HEADINGS = {
  error: 'Errors in the manifest',
  failed: 'Failed',
  unmet: 'Unmet expectations',
  changed: 'Changed',
  disagreement: 'Where the GPUs disagree',
  new: 'New',
  surprise: 'Where the results surprise the emulator',
  removed: 'Removed',
  warning: 'Warnings',
  remark: 'The same, with remarks',
  skipped: 'Skipped',
}

export type FindingKind = keyof typeof HEADINGS

export interface Listing {
  language: 'asm' | 'diff' | 'text'
  text: string
}

export interface FindingTable {
  caption?: string
  /** Where it is about only some of the finding's cases. */
  cases?: string[]
  excerpt: Excerpt
  /** One for each side, where there are several. */
  labels?: string[]
  /** Short views fold it away. */
  minor?: boolean
}

/** One thing to tell, worded once for the terminal, the comment and the page. */
export interface Finding {
  kind: FindingKind
  probe: string
  cases: string[]
  devices: string[]
  /** Of a disagreement, whose summary names its devices. */
  among?: string[]
  summary: Phrase
  notes: Phrase[]
  listings: Listing[]
  tables: FindingTable[]
  /** Of the words behind the tables. */
  fingerprint: string
}

export function finding(kind: FindingKind, about: { name?: string; probe: string }, parts: Partial<Finding>): Finding {
  const cases = about.name === undefined ? [] : [about.name]
  return {
    kind,
    probe: about.probe,
    cases,
    devices: [],
    summary: [],
    notes: [],
    listings: [],
    tables: [],
    fingerprint: '',
    ...parts,
  }
}

export function titleOf({ probe, cases }: Finding): string {
  return cases.length === 1 ? cases[0] : probe
}

/** What stands between the title and the summary, such as ` (8 cases) on gfx1030: `. */
export function scopeOf({ cases, devices }: Finding): string {
  const count = cases.length > 1 ? ` (${counted(cases.length, 'case')})` : ''
  return `${count}${devices.length > 0 ? ` on ${listed(devices, 8)}` : ''}: `
}

export function code(text: string | number): { code: string } {
  return { code: String(text) }
}

export function plain(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.code)).join('')
}

export function listed(items: string[], most: number): string {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : ''
  return items.slice(0, most).join(', ') + more
}

export function joined(phrases: Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, i) => (i === 0 ? phrase : [separator, ...phrase]))
}

const MAX_CAUSES = 6

/** Such as ` (2 flushed denormals, 1 by 1 ulp)`; empty if no cause is known. */
export function causesText({ causes }: Tally): string {
  if (causes.every(({ cause }) => cause === 'other')) return ''
  const texts = causes.map(({ cause, words }) => {
    if (cause.endsWith('ulp')) return `${formatCount(words)} by ${cause}`
    if (cause === 'sign of zero') return `${counted(words, 'sign')} of zero`
    return cause === 'other' ? `${formatCount(words)} other` : counted(words, cause)
  })
  return ` (${listed(texts, MAX_CAUSES)})`
}

export function shareText({ differing, words }: Tally): string {
  return `${formatCount(differing)} of ${counted(words, 'word')}`
}

export function tallyText(tally: Tally): string {
  return `${shareText(tally)} ${tally.differing === 1 ? 'differs' : 'differ'}${causesText(tally)}.`
}

export function inexactNotes({ approximate, unstable }: MarkCounts): Phrase[] {
  const notes: Phrase[] = []
  if (unstable > 0) notes.push([`Unstable between repeats, and never compared: ${counted(unstable, 'word')}.`])
  if (approximate > 0)
    notes.push([`Only approximated by the emulator, and never compared: ${counted(approximate, 'word')}.`])
  return notes
}
