import { groupBy } from '../../common/collections.js'
import { counted, formatCount } from '../../common/wording.js'
import { relationOf } from '../../compare/changes.js'
import { type Comparison, countCases } from '../../compare/comparison.js'
import { deviceLabels, deviceTitle, notHardwareWarning } from '../../compare/device-names.js'
import type { CommentInput, DeviceComparison } from '../comment-input.js'
import { code, joined, listed, type Phrase } from './finding.js'

/** The top of every view. */
export interface Overview {
  verdict: string
  commits: Phrase
  /** Whatever would make the results mislead. */
  cautions: string[]
  /** After the column of devices. */
  headers: string[]
  devices: { title: string; counts: string[]; urls: string[] }[]
  notes: string[]
}

const COLUMNS = ['Changed', 'New', 'Removed', 'Failed', 'Unmet', 'Skipped', 'Same'] as const

export function overviewOf(input: CommentInput): Overview {
  const comparisons = input.devices.map(({ comparison }) => comparison)
  const labels = deviceLabels(comparisons.map(({ after }) => after))
  const counts = comparisons.map((comparison) => countCases([comparison]))
  const countIn = (device: number, header: (typeof COLUMNS)[number]): number =>
    counts[device][header.toLowerCase() as Lowercase<typeof header>]
  const headers = COLUMNS.filter(
    (header) => !['Unmet', 'Skipped'].includes(header) || counts.some((_, i) => countIn(i, header) > 0),
  )
  return {
    verdict: verdictOf(input, comparisons),
    commits: commitsOf(input),
    cautions: [
      notHardwareWarning(comparisons.flatMap(({ before, after }) => (before ? [before, after] : after))),
      input.missing?.length ? `Never reported: ${input.missing.join('; ')}.` : undefined,
      ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, labels[i])),
    ].filter((caution) => caution !== undefined),
    headers,
    devices: input.devices.map(({ comparison, artifactUrls = [] }, i) => ({
      title: deviceTitle(comparison.after),
      counts: headers.map((header) => (countIn(i, header) > 0 ? formatCount(countIn(i, header)) : '')),
      urls: artifactUrls,
    })),
    notes: [
      ...perDevice(
        input.devices.map(({ baseline }) => baseline),
        labels,
      ),
      ...perDevice(input.devices.map(modelNote), labels),
      ...perDevice(comparisons.map(approximateNote), labels),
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

function commitsOf({ head, base }: CommentInput): Phrase {
  if (!head.commit && !base?.commit) return []
  const short = (commit: string): Phrase[0] => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit)
  const against = base && [code(base.label), ...(base.commit ? [' at ', short(base.commit)] : [])]
  return joined([[head.commit ? short(head.commit) : code(head.label)], ...(against ? [against] : [])], ' against ')
}

function cautionsOf({ before, after }: Comparison, label: string): (string | undefined)[] {
  const override = after.setup?.device.targetOverride
  return [
    after.stopped !== undefined ? `The run on ${label} is incomplete: ${after.stopped}` : undefined,
    override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : undefined,
    before && relationOf(before, after) !== 'history'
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

function modelNote({ surprises }: DeviceComparison): string | undefined {
  if (!surprises) return undefined
  const compared = surprises.cases.flatMap(({ result }) => result ?? [])
  const differing = compared.filter(({ reason }) => reason === 'model').length
  return `The emulator models ${counted(compared.length, 'measured case')}, and is surprised by ${differing === 0 ? 'none' : formatCount(differing)}.`
}

function approximateNote({ cases }: Comparison): string | undefined {
  const words = cases.reduce((sum, { result }) => sum + (result?.inexact.approximate ?? 0), 0)
  return words > 0 ? `Left out of the comparison as approximate: ${counted(words, 'word')}.` : undefined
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
