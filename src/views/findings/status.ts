import { formatProblem, type Problem } from '../../common/errors.js'
import { counted, formatCount } from '../../common/wording.js'
import type { Origin } from '../../compare/changes.js'
import type { CaseComparison, SameAsVerdict } from '../../compare/comparison.js'
import { deviceLabels, targetText } from '../../compare/device-names.js'
import { fingerprintOf } from '../../compare/excerpt.js'
import { code, type Phrase } from '../../compare/phrase.js'
import type { ExpectationResult } from '../../model/expectations.js'
import { finding, type Finding } from './finding.js'

const FAILURES = {
  assembly: 'it does not assemble.',
  fault: 'it faulted.',
  timeout: 'it ran out of time.',
  unsupported: 'it is not supported.',
}

const MODEL_FAILURES = { ...FAILURES, fault: 'the model failed.', timeout: 'the model did not answer in time.' }

const MAX_EXAMPLES = 8

/** All that there is to tell of a case on one device, apart from its words. */
export function statusFindings(entry: CaseComparison, origin: Origin): Finding[] {
  const { status, failure, expectations, sameAs, warnings = [], note } = entry
  const found = warnings.map((warning) => finding('warning', entry, { summary: problemPhrase(warning) }))
  if (failure) {
    const listings = [{ language: 'text' as const, text: formatProblem(failure) }]
    const summaries = origin.setup?.kind === 'model' ? MODEL_FAILURES : FAILURES
    found.push(finding('failed', entry, { summary: [summaries[failure.kind]], listings }))
  }
  const pinned = pinnedPart(entry)
  if (expectations && pinned.unmet > 0) found.push(finding('unmet', entry, unmetParts({ ...expectations, ...pinned })))
  if (sameAs) found.push(finding(sameAs.differingRows > 0 ? 'unmet' : 'sameAs', entry, sameAsParts(sameAs, origin)))
  if (status === 'skipped' || status === 'declined') found.push(finding(status, entry, { summary: [note ?? ''] }))
  if (status === 'removed') found.push(finding('removed', entry, { summary: [note ?? 'no longer in the manifest.'] }))
  return found
}

/** The counts of a case's expectations, less `same_as`, which has a verdict of its own. */
export function pinnedPart({ expectations, sameAs }: CaseComparison): { checked: number; unmet: number } {
  const { checked = 0, unmet = 0 } = expectations ?? {}
  if (!sameAs || !expectations) return { checked, unmet }
  return { checked: checked - (sameAs.rows - sameAs.undecidedRows), unmet: unmet - sameAs.differingRows }
}

export function problemPhrase({ file, line, message }: Problem): Phrase {
  return file === undefined ? [message] : [code(line === undefined ? file : `${file}:${line}`), ` ${message}`]
}

function unmetParts({ checked, unmet, examples }: ExpectationResult): Partial<Finding> {
  const notes = examples
    .slice(0, Math.min(unmet, MAX_EXAMPLES))
    .map(({ row, rowName, column, expected, actual }): Phrase => {
      const place = row === 0 ? [`In ${column}`] : [`Row ${row}${rowName ? ` (${rowName})` : ''}, `, code(column)]
      return [...place, ': expected ', code(expected), ', got ', code(actual), '.']
    })
  return {
    summary: [`${formatCount(unmet)} of ${formatCount(checked)} pinned values ${unmet === 1 ? 'is' : 'are'} not met.`],
    notes,
  }
}

/** Such as `the same for all 65,536 inputs on gfx1030`. */
export function sameAsText({ rows, differingRows, undecidedRows, exhaustive }: SameAsVerdict, origin: Origin): string {
  const noun = exhaustive ? 'input' : 'row'
  const on = `on ${targetText(origin)}`
  if (differingRows > 0) return `differ for ${formatCount(differingRows)} of ${counted(rows, noun)} ${on}`
  if (undecidedRows === 0) return `the same for ${rows === 1 ? `the one ${noun}` : `all ${counted(rows, noun)}`} ${on}`
  const judged = undecidedRows === rows ? 'none' : `only ${formatCount(rows - undecidedRows)}`
  return `not known to be the same ${on}: ${judged} of ${counted(rows, noun)} could be judged`
}

function sameAsParts(verdict: SameAsVerdict, origin: Origin): Partial<Finding> {
  const { body, masks, nansAlike, differingRows, undecidedRows, counterexamples } = verdict
  const notes = [
    masks.some((mask) => mask !== 0xffffffff) && 'Only the bits under the mask count.',
    nansAlike && 'Any two NaNs count as the same.',
    undecidedRows > 0 && `Not judged, since a word is approximate or unstable: ${counted(undecidedRows, 'row')}.`,
  ]
  const caption = differingRows > counterexamples.rows.length ? 'The lowest counterexamples' : 'The counterexamples'
  return {
    summary: [`the two bodies ${differingRows > 0 ? '' : 'are '}${sameAsText(verdict, origin)}.`],
    among: deviceLabels([origin]),
    body: verdict.firstBody,
    notes: notes.flatMap((note) => (note ? [[note]] : [])),
    listings: differingRows > 0 ? [{ language: 'asm', caption: 'The second body', text: body }] : [],
    tables: [{ caption, excerpt: counterexamples, labels: ['body', 'same_as'] }],
    fingerprint: fingerprintOf('', [counterexamples.inputs, ...counterexamples.sides.map(({ outputs }) => outputs)]),
  }
}
