import { countMarks, type MarkCounts } from '../model/results.js'
import { isSameTable } from '../model/table.js'
import type { Definition } from '../report/definition.js'
import type { Report } from '../report/report.js'
import { Agreement, nameGroup, pairsAlong, type SweptCase } from './agreement.js'
import { Differences, type Tally } from './differences.js'
import { type Excerpt, type Excerpter, fingerprintOf } from './excerpt.js'
import { outputColumnsOf } from './view-columns.js'

/** What a probe returned: one table, or for a sweep, which axes change which results. */
export interface ProbeResults {
  probe: string
  cases: string[]
  description?: string
  /** Of the first case. */
  definition: Definition
  /** The float modes and `wave_size` that are not the same in every case. */
  varying: string[]
  rowCount: number
  inexact: MarkCounts
  /** An axis has no `effect` if no two cases differ in it alone. */
  axes: { name: string; effect?: Tally }[]
  /** Cases whose results were past what fits in memory, and which the axes do not cover. */
  unexamined: number
  /** The values that the sweep changes, a side for each distinct outcome. */
  swept?: { excerpt: Excerpt; labels: string[]; outcomes: number }
  /** The rows that are the same in every case. */
  steady: Excerpt
  fingerprint: string
}

const MAX_KEPT_WORDS = 1 << 25
const MAX_GROUPS = 512
const MAX_SIDES = 8

/** Takes a probe's reports one at a time, and keeps only their distinct results. */
class ProbeCollector {
  private readonly agreement: Agreement
  private readonly names: string[] = []
  private readonly placed: SweptCase[] = []
  private readonly varying = new Set<string>()

  constructor(
    private readonly probe: string,
    private readonly first: Report,
  ) {
    const fitting = Math.floor(MAX_KEPT_WORDS / first.outputs.words.length)
    this.agreement = new Agreement(Math.max(2, Math.min(fitting, MAX_GROUPS)))
  }

  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name: string, report: Report): boolean {
    const { first } = this
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join())
      if (axes === '' || axes !== firstAxes || report.probe !== first.probe) return false
      if (report.outputs.width !== first.outputs.width || !isSameTable(report.inputs, first.inputs)) return false
    }
    const [settings, firstSettings] = [report, first].map(settingsOf)
    for (const setting in settings) if (settings[setting] !== firstSettings[setting]) this.varying.add(setting)
    this.names.push(name)
    const group = this.agreement.add(report)
    if (group >= 0) this.placed.push({ point: report.definition.sweep, group })
    return true
  }

  finish(excerpter: Excerpter): ProbeResults {
    const { first, placed, names } = this
    const { groups } = this.agreement
    const columns = outputColumnsOf(first)
    const between = (pairs: [number, number][]): Differences =>
      pairs.reduce((found, [a, b]) => found.add(groups[a], groups[b]), new Differences(columns, first.inputs.count))

    const swept = Object.keys(first.definition.sweep).filter((axis) =>
      placed.some(({ point }) => point[axis] !== placed[0].point[axis]),
    )
    const pairs = swept.map((axis) => pairsAlong(axis, placed))
    const axes = swept.map((name, i) => ({ name, effect: pairs[i] && between(pairs[i]).tally() }))
    const all = between([
      ...groups.map((_, group): [number, number] => [0, group]),
      ...pairs.flatMap((some) => some ?? []),
    ])
    const complete =
      placed.length === swept.reduce((size, axis) => size * new Set(placed.map(({ point }) => point[axis])).size, 1)
    const mattering = axes.filter(({ effect }) => !complete || effect?.differing !== 0).map(({ name }) => name)
    const sides = groups.slice(0, MAX_SIDES)
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      definition: first.definition,
      varying: [...this.varying],
      rowCount: first.inputs.count,
      inexact: countMarks(groups),
      axes,
      unexamined: names.length - placed.length,
      swept:
        groups.length > 1
          ? {
              excerpt: excerpter.differences(first, sides, all),
              labels: sides.map((_, group) => nameGroup(group, placed, mattering)),
              outcomes: groups.length,
            }
          : undefined,
      steady: excerpter.results({ ...first, ...groups[0] }, (row) => !all.inRow(row)),
      fingerprint: fingerprintOf([names, placed], [first.inputs, ...groups.map(({ outputs }) => outputs)]),
    }
  }
}

function settingsOf({ definition }: Report): Record<string, number | undefined> {
  return { ...definition.modes, wave_size: definition.waveSize }
}

/** Turns a stream of reports, with each probe's together, into one entry a probe. */
export class ResultsCollector {
  private readonly finished: ProbeResults[] = []
  private current?: ProbeCollector

  constructor(private readonly excerpter: Excerpter) {}

  add(name: string, report: Report): void {
    if (this.current?.add(name, report)) return
    this.finish()
    this.current = new ProbeCollector(report.probe ?? name, report)
    this.current.add(name, report)
  }

  finish(): ProbeResults[] {
    if (this.current) this.finished.push(this.current.finish(this.excerpter))
    this.current = undefined
    return this.finished
  }
}
