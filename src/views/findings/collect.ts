import { groupBy } from '../../common/collections.js'
import { formatProblem } from '../../common/errors.js'
import { counted } from '../../common/wording.js'
import { type Comparison, isOfModel } from '../../compare/comparison.js'
import { deviceLabels } from '../../compare/device-names.js'
import type { CommentInput, DeviceComparison } from '../comment-input.js'
import { changeFinding, disagreementFinding } from './changed.js'
import { finding, type Finding } from './finding.js'
import { foldCases, foldDevices } from './fold.js'
import { resultsFinding } from './results.js'
import { problemPhrase, statusFindings } from './status.js'

/** Everything below the overview, in the order that views show it. */
export function collectFindings(input: CommentInput): Finding[] {
  const { devices, disagreements = [], errors = [], warnings = [] } = input
  const labels = deviceLabels(devices.map(({ comparison }) => comparison.after))
  const sides = [input.base?.label ?? 'baseline', input.head.label]
  const manifest = groupBy(errors, ({ file }) => file ?? '').map((problems) => {
    const listings = [{ language: 'text' as const, text: problems.map(formatProblem).join('\n') }]
    const summary = [`${counted(problems.length, 'error')}.`]
    return finding('error', { probe: problems[0].file ?? 'manifest' }, { summary, listings })
  })
  const measured = devices.flatMap(({ comparison }) => comparison.cases.filter(({ sweep }) => sweep))
  const members = groupBy(measured, ({ name }) => name).map(([first]) => first)
  return foldDevices([
    ...manifest,
    ...warnings.map((warning) => finding('warning', { probe: 'The manifest' }, { summary: problemPhrase(warning) })),
    ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
    ...foldCases(disagreements.map(disagreementFinding), members),
  ])
}

function deviceFindings({ comparison, surprises }: DeviceComparison, label: string, sides: string[]): Finding[] {
  const { before, after, cases } = comparison
  const ofModel = isOfModel(comparison)
  const headers = ofModel && before ? [before.pinned ? 'pinned' : deviceLabels([before])[0], 'model'] : sides
  const surprising = surprises?.cases.filter(({ result }) => result?.reason === 'model') ?? []
  const findings = [
    ...cases.flatMap((entry) => [...statusFindings(entry, after), changeFinding(entry, headers, ofModel) ?? []].flat()),
    ...newFindings(comparison),
    ...surprising.flatMap((entry) => changeFinding(entry, ['emulator', label]) ?? []),
  ]
  const devices = [ofModel ? headers[0] : label]
  return foldCases(findings, cases).map((one) => (one.among ? { ...one, among: devices } : { ...one, devices }))
}

function newFindings({ cases, results }: Comparison): Finding[] {
  const notes = new Map(cases.map(({ name, note }) => [name, note]))
  return results.map(resultsFinding).map((one) => {
    const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []))
    return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] }
  })
}
