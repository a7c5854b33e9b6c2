import type { SweepPoint } from '../model/case.js'
import type { InsertedWait } from '../model/outcome.js'
import type { Results } from '../model/results.js'
import type { Report } from '../report/report.js'
import type { Run } from '../report/run.js'
import { Agreement } from './agreement.js'
import { canExplain, definitionChanges } from './changes.js'
import { differencesAmong, Examiner, type SheetDifference } from './compare-sheets.js'
import { deviceLabels } from './device-names.js'
import { fingerprintOf } from './excerpt.js'
import { haveOneShape, sheetsOf } from './sheets.js'

/** A case on which devices give different answers to the same question. */
export interface Disagreement {
  name: string
  probe: string
  sweep: SweepPoint
  body: string
  /** The devices that agree with each other, by label; one group for each side of the excerpts. */
  groups: string[][]
  /** Devices whose report has another definition or other rows, and so was not compared. */
  askedOtherwise: string[]
  /** What each device's body was given, for those that were given any. */
  waits: { label: string; inserted: InsertedWait[] }[]
  /** Over all sheets. */
  differing: number
  sheets: SheetDifference[]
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
  const examiner = new Examiner()
  const found: Disagreement[] = []
  for (const { name, probe, members } of shared.values()) {
    const split = members.length > 1 && (await compareDevices(name, members, examiner))
    if (split) found.push({ name, probe, ...split })
  }
  return found
}

async function compareDevices(
  name: string,
  members: Member[],
  examiner: Examiner,
): Promise<Omit<Disagreement, 'name' | 'probe'> | undefined> {
  const first = await members[0].run.report(name)
  const frames = sheetsOf(first)
  const agreement = new Agreement()
  const found: Pick<Disagreement, 'groups' | 'askedOtherwise' | 'waits'> = { groups: [], askedOtherwise: [], waits: [] }
  for (const [i, { run, label }] of members.entries()) {
    const report = i === 0 ? first : await run.report(name)
    const sheets = i === 0 ? frames : sheetsOf(report)
    if (isSameQuestion(first, report) && haveOneShape(frames, sheets))
      (found.groups[agreement.add(sheets)] ??= []).push(label)
    else found.askedOtherwise.push(label)
    if (report.insertedWaits?.length) found.waits.push({ label, inserted: report.insertedWaits })
  }
  if (found.groups.length === 1 && found.askedOtherwise.length === 0) return undefined

  const sheets = frames.map((frame, index) => {
    const sides = agreement.groups.map((answer) => answer[index])
    const pairs = sides.flatMap((side, i) => sides.slice(i + 1).map((other): [Results, Results] => [side, other]))
    const differences = differencesAmong(frame, pairs)
    const sheet = examiner.describe(frame, differences)
    return sheet.differing > 0
      ? { ...sheet, excerpt: examiner.excerpter.differences(frame, sides, differences) }
      : sheet
  })
  const tables = [first.inputs, ...agreement.groups.flat().map(({ outputs }) => outputs)]
  return {
    ...found,
    sweep: first.definition.sweep,
    body: first.family?.template ?? first.definition.body,
    differing: sheets.reduce((sum, { differing }) => sum + differing, 0),
    sheets,
    fingerprint: fingerprintOf([found.groups, found.askedOtherwise], tables),
  }
}

function isSameQuestion(a: Report, b: Report): boolean {
  return String(a.outputRegisters) === String(b.outputRegisters) && !definitionChanges(a, b).some(canExplain)
}
