import { isSameTable } from '../model/table.js'
import type { Report } from '../report/report.js'
import type { Run } from '../report/run.js'
import { Agreement } from './agreement.js'
import { canExplain, definitionChanges } from './changes.js'
import { deviceLabels } from './device-names.js'
import { Differences, type Tally } from './differences.js'
import { type Excerpt, Excerpter, fingerprintOf } from './excerpt.js'
import { outputColumnsOf } from './view-columns.js'

/** A case on which devices give different answers to the same question. */
export interface Disagreement extends Tally {
  name: string
  probe: string
  /** The devices that agree with each other, by label; one for each side of the excerpt. */
  groups: string[][]
  /** Devices whose report has another definition or other rows, and so was not compared. */
  askedOtherwise: string[]
  excerpt: Excerpt
  fingerprint: string
}

interface Member {
  run: Run
  label: string
}

/** One run for each device, all of one commit. Hardware, stand-ins and the emulator are each compared among themselves. */
export async function findDisagreements(runs: Run[]): Promise<Disagreement[]> {
  const labels = deviceLabels(runs.map(({ index: { setup } }) => ({ target: setup.device.target, setup })))
  const shared = new Map<string, { name: string; probe: string; members: Member[] }>()
  runs.forEach((run, i) => {
    for (const { name, probe, status } of run.index.cases) {
      const key = `${run.index.setup.kind} ${name}`
      const members = [...(shared.get(key)?.members ?? []), { run, label: labels[i] }]
      if (status === 'measured') shared.set(key, { name, probe, members })
    }
  })
  const excerpter = new Excerpter()
  const found: Disagreement[] = []
  for (const { name, probe, members } of shared.values()) {
    const split = members.length > 1 && (await compareDevices(name, members, excerpter))
    if (split) found.push({ name, probe, ...split })
  }
  return found
}

async function compareDevices(
  name: string,
  members: Member[],
  excerpter: Excerpter,
): Promise<Omit<Disagreement, 'name' | 'probe'> | undefined> {
  const first = await members[0].run.report(name)
  const agreement = new Agreement()
  const groups: string[][] = []
  const askedOtherwise: string[] = []
  for (const [i, { run, label }] of members.entries()) {
    const report = i === 0 ? first : await run.report(name)
    if (isSameQuestion(first, report)) (groups[agreement.add(report)] ??= []).push(label)
    else askedOtherwise.push(label)
  }
  if (groups.length === 1 && askedOtherwise.length === 0) return undefined

  const sides = agreement.groups
  const found = new Differences(outputColumnsOf(first), first.inputs.count)
  sides.forEach((side, i) => sides.slice(i + 1).forEach((other) => found.add(side, other)))
  const fingerprint = fingerprintOf([groups, askedOtherwise], [first.inputs, ...sides.map(({ outputs }) => outputs)])
  return { ...found.tally(), groups, askedOtherwise, excerpt: excerpter.differences(first, sides, found), fingerprint }
}

function isSameQuestion(a: Report, b: Report): boolean {
  return (
    isSameTable(a.inputs, b.inputs) &&
    String(a.outputRegisters) === String(b.outputRegisters) &&
    !definitionChanges(a, b).some(canExplain)
  )
}
