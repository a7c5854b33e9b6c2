import { structuredPatch } from 'diff/lib/patch/create.js'
import { groupBy } from '../../common/collections.js'
import { counted } from '../../common/wording.js'
import { canExplain, type Change, isLabel } from '../../compare/changes.js'
import type { ReportComparison } from '../../compare/compare-reports.js'
import type { SheetDifference } from '../../compare/compare-sheets.js'
import { type CaseComparison, comparedWords } from '../../compare/comparison.js'
import { sumTallies } from '../../compare/differences.js'
import type { Disagreement } from '../../compare/disagreements.js'
import { code, joined, listed, type Phrase, quoted, series } from '../../compare/phrase.js'
import { DIGESTS, isMemory, ROWS } from '../../compare/sheets.js'
import { finding, type Finding, type FindingTable, type Listing } from './finding.js'
import {
  blockListings,
  differenceSentence,
  differingSheets,
  inexactNotes,
  isLocated,
  partNotes,
  spaceName,
  waitsNote,
  whereEnding,
} from './wording.js'

const VERDICTS = {
  definition: '',
  drift: 'the results drifted: nothing in the probe accounts for it. ',
  device: 'the devices differ. ',
  model: '',
}

/** For a case that both sides measured; undefined if there is nothing to tell. `labels` name the two sides. */
export function changeFinding(entry: CaseComparison, labels: string[], ofModel = false): Finding | undefined {
  const { result } = entry
  if (!result) return undefined
  const { reason, inexact, bodies } = result
  const edits = editPhrases(result)
  if (!reason && (ofModel || (edits.length === 0 && inexact.unstable === 0))) return undefined

  const verdict = VERDICTS[reason ?? 'definition']
  const opening: Phrase = verdict ? [verdict] : edits.length > 0 ? [...joined(edits, ', '), '. '] : []
  const told = differenceParts(opening, result.sheets, labels) ?? { summary: [...opening, agreementText(result)] }
  const isEdited = bodies !== undefined && bodies[0] !== bodies[1]
  const kind = ofModel ? 'mismatch' : reason === 'model' ? 'surprise' : reason ? 'changed' : 'remark'
  return finding(kind, entry, {
    ...told,
    notes: [...(told.notes ?? []), ...reasonNotes(result, edits), ...inexactNotes(inexact)],
    listings: [...(isEdited ? [bodyDiff(...bodies)] : []), ...(told.listings ?? [])],
    tables: [...(told.tables ?? []), ...result.additions.map(additionTable)],
    body: bodies?.[1],
    fingerprint: result.fingerprint,
  })
}

export function disagreementFinding(disagreement: Disagreement): Finding {
  const { groups, askedOtherwise, sheets, waits, body, fingerprint } = disagreement
  const labels = groups.map((devices) => listed(devices, 8))
  const others = `Not compared, since the report has another definition or other rows: ${listed(askedOtherwise, 8)}.`
  const told = differenceParts([`${labels.join(' against ')}. `], sheets, labels)
  const notes = [...(told?.notes ?? []), ...(askedOtherwise.length > 0 ? [[others]] : [])]
  return finding('disagreement', disagreement, {
    ...(told ? { ...told, notes } : { summary: [others] }),
    deviceNotes: told ? waits.map(({ label, inserted }) => waitsNote(label, inserted, body)) : [],
    among: [...groups.flat(), ...askedOtherwise],
    body,
    fingerprint,
  })
}

/** Undefined where nothing differs. */
function differenceParts(opening: Phrase, all: SheetDifference[], labels: string[]): Partial<Finding> | undefined {
  const sheets = differingSheets(all)
  if (sheets.length === 0) return undefined
  const [first] = sheets
  const isPlain = sheets.length === 1 && first.space === ROWS && first.where?.extent === 'exact'
  const leans = labels.length === 2 ? sheets.flatMap((sheet) => leanNotes(sheet, labels[1])) : []
  return {
    summary: [...opening, ...differenceSentence(first)],
    notes: [
      ...sheets.flatMap((sheet) => [
        ...(sheet === first ? [] : [differenceSentence(sheet)]),
        ...partNotes(sheet.where?.parts ?? []),
      ]),
      ...leans,
    ],
    listings: blockListings(first),
    tables: sheets.flatMap((sheet): FindingTable[] => {
      const { space, excerpt } = sheet
      const caption = isMemory(space) ? `In ${spaceName(space)}` : undefined
      return excerpt && space !== DIGESTS ? [{ caption, excerpt, labels, examples: isLocated(sheet) }] : []
    }),
    tally: first.blocks ? undefined : sumTallies(all.filter(({ space }) => space !== DIGESTS)),
    gist: isPlain && all.length === 1 ? [opening, whereEnding(first)] : undefined,
  }
}

function leanNotes({ leans, excerpt }: SheetDifference, side: string): Phrase[] {
  const isNamed = excerpt !== undefined && excerpt.outputColumns.length > 1
  return groupBy(leans, ({ lean }) => lean).map((alike) => [
    'Rounding direction',
    ...(isNamed
      ? [
          ' in ',
          ...series(
            alike.map(({ output }) => [quoted(output)]),
            'and',
          ),
        ]
      : []),
    ': the value under ',
    quoted(side),
    ` is always ${alike[0].lean}.`,
  ])
}

function agreementText(result: ReportComparison): string {
  const compared = comparedWords(result)
  const digests = result.sheets.find(({ space }) => space === DIGESTS)
  const blocks = digests ? comparedWords(digests) / 2 : 0
  if (compared + blocks === 0) return 'No word could be compared.'
  return `No difference in ${counted(compared, 'compared word')}${blocks > 0 ? ` and ${counted(blocks, 'digest')}` : ''}.`
}

function additionTable({ what, excerpt }: ReportComparison['additions'][0]): FindingTable {
  return { caption: what === 'memory' ? `Newly captured in ${spaceName(excerpt.space)}` : `Added ${what}`, excerpt }
}

function editPhrases({ edits, sheets: [{ rows }, ...further], registers }: ReportComparison): Phrase[] {
  const fields = new Set(edits.map(({ field }) => field))
  const phrases = edits.flatMap((change): Phrase[] => {
    const { field } = change
    if (field === 'body') return [[canExplain(change) ? 'body edited' : "body's comments or spacing edited"]]
    if (field === 'extra_sha256') return fields.has('extra_bytes') ? [] : [['extra bytes edited']]
    if (/_sha256$|^(same_as|exhaust)$/.test(field)) return [[code(shortName(field).replace('_sha256', '')), ' edited']]
    if (field === 'output_registers' || (field === 'sweep' && edits.length > 1)) return []
    if (isLabel(field)) return fields.has('output_registers') ? [] : [[`${field.replace('_', ' ')} edited`]]
    return [changePhrase(change)]
  })
  const inMemory = (key: 'added' | 'removed'): number => further.reduce((sum, sheet) => sum + sheet.rows[key], 0)
  const counts = [
    [rows.added, 'row', 'added'],
    [rows.removed, 'row', 'removed'],
    [rows.added + rows.removed === 0 ? rows.moved : 0, 'row', 'reordered'],
    [registers.added.length, 'output word', 'added'],
    [registers.removed.length, 'output word', 'removed'],
    [inMemory('added'), 'captured word', 'added'],
    [inMemory('removed'), 'captured word', 'removed'],
  ] as const
  return [
    ...phrases,
    ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${counted(count, noun)} ${verb}`]),
  ]
}

function shortName(field: string): string {
  return field.replace(/^(floating_point_modes|device|descriptors)\./, '')
}

function changePhrase({ field, before, after }: Change): Phrase {
  const name = code(shortName(field))
  if (typeof before === 'number' && typeof after === 'number') return [name, ` ${before} -> ${after}`]
  return [name, ' ', code(before ?? 'none'), ' -> ', code(after ?? 'none')]
}

function reasonNotes({ reason, sheets, positionMatters, setupChanges }: ReportComparison, edits: Phrase[]): Phrase[] {
  if (sheets.every(({ differing }) => differing === 0)) return []
  const notes: Phrase[] = []
  if (reason !== 'definition' && edits.length > 0)
    notes.push(['Edits that cannot change these words: ', ...joined(edits, ', '), '.'])
  if (positionMatters)
    notes.push([
      "This body's results may depend on a row's lane or on its neighbours, so the new rows or their order can account for this.",
    ])
  if (reason === 'model') return notes
  if (setupChanges.length > 0)
    notes.push(['The set-up differs: ', ...joined(setupChanges.map(changePhrase), ', '), '.'])
  else if (reason === 'drift')
    notes.push([
      'No recorded part of the set-up differs. If the body races, ',
      code('repeat'),
      ' marks the words that vary.',
    ])
  return notes
}

/** Bounds the time that two long, unrelated bodies take. */
const MAX_EDIT_LENGTH = 200

function bodyDiff(before: string, after: string): Listing {
  const patch = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: MAX_EDIT_LENGTH })
  if (!patch) return { language: 'asm', text: after }
  return { language: 'diff', text: patch.hunks.map(({ lines }) => lines.join('\n')).join('\n ...\n') }
}
