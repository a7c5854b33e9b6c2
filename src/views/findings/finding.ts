import { counted, formatCount } from '../../common/wording.js'
import type { Tally } from '../../compare/differences.js'
import type { Excerpt } from '../../compare/excerpt.js'
import { listed, type Phrase } from '../../compare/phrase.js'

/** The kinds of finding, in the order that views list them, each with its heading. */
export const HEADINGS = {
  error: 'Errors in the manifest',
  failed: 'Failed',
  unmet: 'Unmet expectations',
  changed: 'Changed',
  mismatch: 'Where the model differs',
  disagreement: 'Where the GPUs disagree',
  new: 'New',
  sameAs: 'Checked against same_as',
  surprise: 'Where the results surprise the emulator',
  removed: 'Removed',
  warning: 'Warnings',
  remark: 'The same, with remarks',
  declined: 'Declined by the model',
  skipped: 'Skipped',
}

export type FindingKind = keyof typeof HEADINGS

export interface Listing {
  language: 'asm' | 'diff' | 'yaml' | 'text'
  caption?: string
  text: string
}

export interface FindingTable {
  caption?: string
  /** Where it is about only some of the finding's cases: those, and a short name for them. */
  part?: { cases: string[]; label: string }
  excerpt: Excerpt
  /** One for each side, where there are several. */
  labels?: string[]
  /** The sides are many, and each takes a line rather than a column. */
  byOutcome?: boolean
  /** The sides come from different instructions, so there is no cause to tell. */
  causeless?: boolean
  /** A condition already says which rows these are, so short views give only a few. */
  examples?: boolean
  /** Short views fold it away. */
  minor?: boolean
}

/** One thing to tell, worded once for the terminal, the comment and the page. */
export interface Finding {
  kind: FindingKind
  probe: string
  cases: string[]
  /** Which of the probe's cases these are, if not all: how many it has, and a condition on its axes if one fits. */
  scope?: { of: number; where?: Phrase }
  devices: string[]
  /** In place of `devices`, where the summary names them. */
  among?: string[]
  summary: Phrase
  notes: Phrase[]
  /** Notes that may differ between devices that otherwise share the finding. */
  deviceNotes: Phrase[]
  listings: Listing[]
  tables: FindingTable[]
  /** For the page, where no listing has it. */
  body?: string
  /** Of the words that differ in each of its cases. */
  tally?: Tally
  /** The summary's words before and after the tally, if they say exactly which rows differ. Cases that share them are told together. */
  gist?: [Phrase, Phrase]
  /** Of the words behind the tables. */
  fingerprint: string
}

export function finding(kind: FindingKind, about: { name?: string; probe: string }, parts: Partial<Finding>): Finding {
  const cases = about.name === undefined ? [] : [about.name]
  const empty = { devices: [], summary: [], notes: [], deviceNotes: [], listings: [], tables: [], fingerprint: '' }
  return { kind, probe: about.probe, cases, ...empty, ...parts }
}

export function titleOf({ probe, cases }: Finding): string {
  return cases.length === 1 ? cases[0] : probe
}

/** What stands between the title and the summary, such as ` (8 cases) on gfx1030: `. */
export function scopeOf({ cases, scope, devices }: Finding): Phrase {
  const count = scope ? `${formatCount(cases.length)} of ${counted(scope.of, 'case')}` : counted(cases.length, 'case')
  const which = cases.length > 1 ? [` (${count}`, ...(scope?.where ? [', ', ...scope.where] : []), ')'] : []
  return [...which, `${devices.length > 0 ? ` on ${listed(devices, 8)}` : ''}: `]
}

export function notesOf({ notes, deviceNotes }: Finding): Phrase[] {
  return [...notes, ...deviceNotes]
}
