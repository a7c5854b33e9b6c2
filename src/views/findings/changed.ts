import { structuredPatch } from 'diff/lib/patch/create.js'
import { counted } from '../../common/wording.js'
import { canExplain, isLabel, type Change } from '../../compare/changes.js'
import type { ReportComparison } from '../../compare/compare-reports.js'
import type { CaseComparison } from '../../compare/comparison.js'
import type { Disagreement } from '../../compare/disagreements.js'
import {
  code,
  finding,
  inexactNotes,
  joined,
  listed,
  tallyText,
  type Finding,
  type FindingTable,
  type Listing,
  type Phrase,
} from './finding.js'

const VERDICTS = {
  definition: '',
  drift: 'the results drifted: nothing in the probe accounts for it. ',
  device: 'the devices differ. ',
  model: '',
}

/** For a case that both sides measured; undefined if there is nothing to tell. `labels` name the two sides. */
export function changeFinding(entry: CaseComparison, labels: string[]): Finding | undefined {
  const { result } = entry
  if (!result) return undefined
  const { reason, differing, words, inexact } = result
  const edits = editPhrases(result)
  if (!reason && edits.length === 0 && inexact.unstable === 0) return undefined

  const compared = words - inexact.approximate - inexact.unstable
  const agreement =
    compared === 0 ? 'No word could be compared.' : `No difference in ${counted(compared, 'compared word')}.`
  const verdict = VERDICTS[reason ?? 'definition']
  const cause: Phrase = verdict ? [verdict] : edits.length > 0 ? [...joined(edits, ', '), '. '] : []
  const notes = [...reasonNotes(result, edits), ...inexactNotes(inexact)]
  return finding(reason === 'model' ? 'surprise' : reason ? 'changed' : 'remark', entry, {
    summary: [...cause, differing > 0 ? tallyText(result) : agreement],
    notes,
    listings: result.edits.filter(({ field }) => field === 'body').map(bodyDiff),
    tables: tablesOf(result, labels),
    fingerprint: result.fingerprint,
  })
}

export function disagreementFinding(disagreement: Disagreement): Finding {
  const { groups, askedOtherwise, excerpt, fingerprint, differing } = disagreement
  const labels = groups.map((devices) => listed(devices, 8))
  const others = `Not compared, since the report has another definition or other rows: ${listed(askedOtherwise, 8)}.`
  return finding('disagreement', disagreement, {
    summary: [differing > 0 ? `${labels.join(' against ')}. ${tallyText(disagreement)}` : others],
    notes: differing > 0 && askedOtherwise.length > 0 ? [[others]] : [],
    among: [...groups.flat(), ...askedOtherwise],
    tables: [{ excerpt, labels }],
    fingerprint,
  })
}

function editPhrases({ edits, rows, registers }: ReportComparison): Phrase[] {
  const fields = new Set(edits.map(({ field }) => field))
  const phrases = edits.flatMap((change): Phrase[] => {
    if (change.field === 'body') return [[canExplain(change) ? 'body edited' : "body's comments or spacing edited"]]
    if (change.field === 'extra_sha256') return fields.has('extra_bytes') ? [] : [['extra bytes edited']]
    if (change.field === 'output_registers' || (change.field === 'sweep' && edits.length > 1)) return []
    if (isLabel(change.field))
      return fields.has('output_registers') ? [] : [[`${change.field.replace('_', ' ')} edited`]]
    return [changePhrase(change)]
  })
  const counts = [
    [rows.added, 'row', 'added'],
    [rows.removed, 'row', 'removed'],
    [rows.added + rows.removed === 0 ? rows.moved : 0, 'row', 'reordered'],
    [registers.added.length, 'output word', 'added'],
    [registers.removed.length, 'output word', 'removed'],
  ] as const
  return [
    ...phrases,
    ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${counted(count, noun)} ${verb}`]),
  ]
}

function changePhrase({ field, before, after }: Change): Phrase {
  const name = code(field.replace(/^(floating_point_modes|device)\./, ''))
  if (typeof before === 'number' && typeof after === 'number') return [name, ` ${before} -> ${after}`]
  return [name, ' ', code(before ?? 'none'), ' -> ', code(after ?? 'none')]
}

function reasonNotes(
  { reason, differing, positionMatters, setupChanges }: ReportComparison,
  edits: Phrase[],
): Phrase[] {
  if (differing === 0) return []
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

function tablesOf({ differences, addedRows, addedOutputs }: ReportComparison, labels: string[]): FindingTable[] {
  return [
    differences && { excerpt: differences, labels },
    addedRows && { caption: 'Added rows', excerpt: addedRows },
    addedOutputs && { caption: 'Added outputs', excerpt: addedOutputs },
  ].filter((table) => table !== undefined)
}

/** Bounds the time that two long, unrelated bodies take. */
const MAX_EDIT_LENGTH = 200

function bodyDiff({ before, after }: Change): Listing {
  const options = { context: 2, maxEditLength: MAX_EDIT_LENGTH }
  const patch = structuredPatch('', '', String(before), String(after), '', '', options)
  if (!patch) return { language: 'asm', text: String(after) }
  return { language: 'diff', text: patch.hunks.map(({ lines }) => lines.join('\n')).join('\n ...\n') }
}
