import { groupBy } from '../../common/collections.js'
import { counted, formatCount } from '../../common/wording.js'
import { relationOf } from '../../compare/changes.js'
import { type Comparison, countCases, type Counts, isOfModel, type Side } from '../../compare/comparison.js'
import { deviceLabels, deviceTitle, notHardwareWarning, targetText } from '../../compare/device-names.js'
import { code, joined, listed, type Phrase } from '../../compare/phrase.js'
import { DIGESTS } from '../../compare/sheets.js'
import { type Mark, MARK_NAMES } from '../../model/results.js'
import type { CommentInput, DeviceComparison } from '../comment-input.js'

/** The top of every view. */
export interface Overview {
  verdict: string
  commits: Phrase
  /** Whatever would make the results mislead. */
  cautions: string[]
  /** After the column of devices. */
  headers: string[]
  /** `line` is the title as a sentence of its own. */
  devices: { title: string; line: string; counts: string[]; urls: string[] }[]
  notes: string[]
}

type Counted = Exclude<keyof Counts, 'drifted'>

const COLUMNS: Counted[] = ['changed', 'new', 'removed', 'failed', 'unmet', 'skipped', 'same']
const MODEL_COLUMNS: Counted[] = ['same', 'changed', 'failed', 'declined', 'skipped']
const MODEL_HEADERS: Partial<Record<Counted, string>> = { same: 'Matches', changed: 'Differs' }

export function overviewOf(input: CommentInput): Overview {
  const comparisons = input.devices.map(({ comparison }) => comparison)
  const ofModel = comparisons.length > 0 && comparisons.every(isOfModel)
  // A model is plainly no GPU. What a reader needs to know is what it was checked against.
  const subjects = comparisons.map(({ before, after }) => (ofModel && before) || after)
  const labels = deviceLabels(subjects)
  const counts = comparisons.map((comparison) => countCases([comparison]))
  const columns = (ofModel ? MODEL_COLUMNS : COLUMNS).filter(
    (column) => !['unmet', 'skipped'].includes(column) || counts.some((count) => count[column] > 0),
  )
  return {
    verdict: ofModel ? modelVerdict(comparisons, subjects) : verdictOf(input, comparisons),
    commits: commitsOf(input, ofModel),
    cautions: [
      ofModel
        ? notHardwareWarning(subjects)?.replace('these results', 'the results that the model was checked against')
        : notHardwareWarning(comparisons.flatMap(({ before, after }) => (before ? [before, after] : after))),
      input.missing?.length ? `Never reported: ${input.missing.join('; ')}.` : undefined,
      ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, subjects[i], labels[i])),
    ].filter((caution) => caution !== undefined),
    headers: columns.map((column) => (ofModel && MODEL_HEADERS[column]) || column[0].toUpperCase() + column.slice(1)),
    devices: input.devices.map(({ artifactUrls = [] }, i) => ({
      title: deviceTitle(subjects[i]),
      line: `${ofModel ? 'Against' : 'On'} ${deviceTitle(subjects[i])}`,
      counts: columns.map((column) => (counts[i][column] > 0 ? formatCount(counts[i][column]) : '')),
      urls: artifactUrls,
    })),
    notes: [
      ...perDevice(
        input.devices.map(({ baseline }) => baseline),
        labels,
      ),
      ...perDevice(input.devices.map(emulatorNote), labels),
      ...perDevice(comparisons.map(uncomparedNote), labels),
      ...perDevice(comparisons.map(toleratedNote), labels),
      ...(input.absent ?? []),
      ...agreementNote(input, comparisons),
      ...(input.notices ?? []),
    ],
  }
}

function verdictOf({ errors = [], missing = [], disagreements = [] }: CommentInput, comparisons: Comparison[]): string {
  const counts = countCases(comparisons)
  const overTime = comparisons.every(({ before, after }) => !before || relationOf(before, after) === 'history')
  const changed = overTime ? 'changed' : 'different'
  const parts = [
    [counts.changed, counts.drifted > 0 ? `changed (${formatCount(counts.drifted)} drifted)` : changed],
    [counts.failed, 'failed'],
    [counts.new, 'new'],
    [counts.removed, 'removed'],
    [counts.skipped, 'skipped'],
    [counts.same, 'the same'],
  ] as const
  const cases = parts
    .filter(([count]) => count > 0)
    .map(([count, word], i) => {
      if (i > 0) return `${formatCount(count)} ${word}`
      return word === 'new' ? counted(count, 'new case') : `${counted(count, 'case')} ${word}`
    })
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name)).size
  return [
    errors.length > 0 && `${counted(errors.length, 'error')} in the manifest`,
    cases.length > 0 ? cases.join(', ') : errors.length === 0 && 'nothing was measured',
    counts.unmet > 0 && `${formatCount(counts.unmet)} with unmet expectations`,
    disputed > 0 && `GPUs disagree on ${formatCount(disputed)}`,
    (missing.length > 0 || comparisons.some(({ after }) => after.stopped !== undefined)) && 'incomplete',
  ]
    .filter(Boolean)
    .join('; ')
}

/** Such as `the model matches gfx1030 on 6 of 8 cases; 1 differs, 1 declined`. */
function modelVerdict(comparisons: Comparison[], truths: Side[]): string {
  const { same, changed, failed, declined, skipped } = countCases(comparisons)
  const asked = new Set(comparisons.flatMap(({ cases }) => cases.map(({ name }) => name))).size - skipped
  const truth = listed([...new Set(truths.map((side) => (side.pinned ? deviceTitle(side) : targetText(side))))], 4)
  const share =
    same === asked && same > 1 ? `all ${counted(same, 'case')}` : `${formatCount(same)} of ${counted(asked, 'case')}`
  const rest = [
    [changed, changed === 1 ? 'differs' : 'differ'],
    [failed, 'failed'],
    [declined, 'declined'],
    [skipped, 'skipped'],
  ] as const
  return [
    same + changed > 0 ? `the model matches ${truth} on ${share}` : `nothing could be compared with ${truth}`,
    rest.flatMap(([count, word]) => (count > 0 ? `${formatCount(count)} ${word}` : [])).join(', '),
    comparisons.some(({ after }) => after.stopped !== undefined) && 'incomplete',
  ]
    .filter(Boolean)
    .join('; ')
}

function commitsOf({ head, base }: CommentInput, ofModel: boolean): Phrase {
  if (!head.commit && !base?.commit) return []
  const short = (commit: string): Phrase[0] => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit)
  if (ofModel && !head.commit && base?.commit) return ['The results are from ', short(base.commit), '.']
  const against = base && [code(base.label), ...(base.commit ? [' at ', short(base.commit)] : [])]
  return joined([[head.commit ? short(head.commit) : code(head.label)], ...(against ? [against] : [])], ' against ')
}

function cautionsOf({ before, after }: Comparison, subject: Side, label: string): (string | undefined)[] {
  const override = subject.setup?.device.targetOverride
  return [
    after.stopped !== undefined
      ? `The ${subject === after ? 'run on' : 'check against'} ${label} is incomplete: ${after.stopped}`
      : undefined,
    override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : undefined,
    before && subject === after && relationOf(before, after) !== 'history'
      ? `Before: ${deviceTitle(before)}. After: ${deviceTitle(after)}. They are not one device, so a difference is not drift.`
      : undefined,
  ]
}

/** A sentence that holds for every device is told once, with no names. */
function perDevice(sentences: (string | undefined)[], labels: string[]): string[] {
  const told = sentences.flatMap((sentence, i) => (sentence ? [{ sentence, label: labels[i] }] : []))
  return groupBy(told, ({ sentence }) => sentence).map((group) => {
    const names = listed(
      group.map(({ label }) => label),
      8,
    )
    return group.length === labels.length ? group[0].sentence : `${names}: ${group[0].sentence}`
  })
}

function emulatorNote({ surprises }: DeviceComparison): string | undefined {
  if (!surprises) return undefined
  const compared = surprises.cases.flatMap(({ result }) => result ?? [])
  const differing = compared.filter(({ reason }) => reason === 'model').length
  return `The emulator models ${counted(compared.length, 'measured case')}, and is surprised by ${differing === 0 ? 'none' : formatCount(differing)}.`
}

function uncomparedNote(comparison: Comparison): string | undefined {
  const sheets = comparison.cases.flatMap(({ result }) => result?.sheets ?? [])
  const count = (mark: Mark, ofDigests = false): number =>
    sheets.reduce((sum, { space, inexact }) => sum + ((space === DIGESTS) === ofDigests ? inexact[mark] : 0), 0)
  // Other comparisons have a remark for each case with unstable words.
  const marks = MARK_NAMES.filter((mark) => count(mark) > 0 && (mark !== 'unstable' || isOfModel(comparison)))
  const blocks = count('approximate', true) / 2
  const sentences = [
    ...marks.map((mark) => `Left out of the comparison as ${mark}: ${counted(count(mark), 'word')}.`),
    ...(blocks > 0 ? [`Left out for want of a digest: ${counted(blocks, 'block')} of inputs.`] : []),
  ]
  return sentences.join(' ') || undefined
}

function toleratedNote({ cases }: Comparison): string | undefined {
  const words = cases.reduce((sum, { result }) => sum + (result?.sheets[0].tolerated ?? 0), 0)
  return words > 0
    ? `Different, but within the mask or the ulps that the manifest allows: ${counted(words, 'word')}.`
    : undefined
}

function agreementNote({ disagreements }: CommentInput, comparisons: Comparison[]): string[] {
  const measured = comparisons.flatMap(({ cases, after }) =>
    cases
      .filter(({ status }) => ['same', 'changed', 'new'].includes(status))
      .map(({ name }) => `${after.setup?.kind} ${name}`),
  )
  const shared = groupBy(measured, (key) => key).filter((devices) => devices.length > 1).length
  return disagreements?.length === 0 && shared > 0
    ? [`The GPUs agree with each other on the ${counted(shared, 'case')} that they share.`]
    : []
}
