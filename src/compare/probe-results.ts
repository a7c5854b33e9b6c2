import { groupBy } from '../common/collections.js'
import type { InsertedWait } from '../model/outcome.js'
import { shownFields } from '../model/resources/resource.js'
import { addMark, countMarks, isExact, MARK_NAMES, type MarkCounts, type Results, usesMark } from '../model/results.js'
import type { Definition } from '../report/definition.js'
import type { Report } from '../report/report.js'
import { Agreement, linesAlong, nameGroups, pairsIn, type SweptCase } from './agreement.js'
import { differencesAmong, type Examiner, type SheetDifference } from './compare-sheets.js'
import { WANTED } from './conditions/search.js'
import { CaseLocator } from './conditions/where.js'
import { Differences } from './differences.js'
import { describeBlocks } from './digests.js'
import { type Excerpt, fingerprintOf } from './excerpt.js'
import type { Phrase } from './phrase.js'
import { DIGESTS, haveOneShape, isMemory, isWritten, type Sheet, sheetsOf } from './sheets.js'

/** What a probe returned: one table, or for a sweep, which axes change which results. */
export interface ProbeResults {
  probe: string
  cases: string[]
  description?: string
  target: string
  /** Of the first case. */
  definition: Definition
  /** Of a family, as it was written. */
  body: string
  /** The float modes, `wave_size` and resources' fields (`s8.stride`) that are not the same in every case. */
  varying: string[]
  /** Each distinct list, and how many cases have it. */
  waits: { inserted: InsertedWait[]; cases: number }[]
  rowCount: number
  /** Where every input was tried, and the rows are a sample. `inexact` counts the blocks with no digest. */
  exhausted?: { rows: number; blocks: number; inexact: number; ranges: string[] }
  inexact: MarkCounts
  axes: AxisEffect[]
  /** A name for each set of cases that have the same results. */
  outcomes: string[]
  /** Cases whose results were past what fits in memory, and which the axes do not cover. */
  unexamined: number
  sheets: SheetResults[]
  fingerprint: string
}

export interface AxisEffect {
  name: string
  isParam: boolean
  /** What differs between cases that differ in this axis alone. Absent if no two do. */
  sheets?: SheetDifference[]
  /** Where it changes something only under some combinations of the other axes: how many, and which if that is short. */
  among?: { mattering: number; of: number; where?: Phrase }
  /** Each set of its values that never give different results. */
  alike: string[][]
}

export interface SheetResults {
  /** The values that the sweep changes, with a side for each outcome. */
  swept?: Excerpt
  /** The rows that are the same in every case. Of memory, only the words that the body changed. */
  steady: Excerpt
  rowCount: number
}

const MAX_KEPT_WORDS = 1 << 25

/** Takes a probe's reports one at a time, and keeps only their distinct results. */
class ProbeCollector {
  private readonly agreement: Agreement
  private readonly sheets: Sheet[]
  /** By outcome and sheet, where `isApproximated`. */
  private readonly approximated: (Results | undefined)[][] = []
  /** By sheet: all that any axis changes. */
  private readonly alongAxes: (Differences | undefined)[] = []
  private readonly names: string[] = []
  private readonly placed: SweptCase[] = []
  private readonly varying = new Set<string>()
  private readonly waits: InsertedWait[][] = []
  private readonly settings: Record<string, unknown>

  constructor(
    private readonly probe: string,
    private readonly first: Report,
  ) {
    this.sheets = sheetsOf(first)
    this.settings = settingsOf(first)
    const words = this.sheets.reduce((sum, { outputs }) => sum + outputs.words.length, 0)
    this.agreement = new Agreement(Math.max(2, Math.floor(MAX_KEPT_WORDS / words)))
  }

  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name: string, report: Report): boolean {
    const { first } = this
    const sheets = report === first ? this.sheets : sheetsOf(report)
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join())
      if (axes === '' || axes !== firstAxes || report.probe !== first.probe || !haveOneShape(sheets, this.sheets))
        return false
    }
    const settings = settingsOf(report)
    for (const key in { ...settings, ...this.settings }) if (settings[key] !== this.settings[key]) this.varying.add(key)
    this.names.push(name)
    if (report.insertedWaits?.length) this.waits.push(report.insertedWaits)
    const group = this.agreement.add(
      sheets.map((sheet) => (isApproximated(sheet) ? { outputs: sheet.outputs } : sheet)),
    )
    if (group < 0) return true
    this.placed.push({ point: report.definition.sweep, group })
    sheets.forEach((sheet, i) => isApproximated(sheet) && this.keepApproximations(sheet, group, i))
    return true
  }

  private keepApproximations(sheet: Sheet, group: number, index: number): void {
    const kept = ((this.approximated[group] ??= [])[index] ??= { outputs: sheet.outputs })
    for (let at = 0; at < sheet.outputs.words.length; at++) if (!isExact(sheet, at)) addMark(kept, at, 'approximate')
  }

  /** Each outcome's results in one sheet, with all their marks. */
  private shownIn(index: number): Results[] {
    return this.agreement.groups.map((answer, group) => this.approximated.at(group)?.[index] ?? answer[index])
  }

  finish(examiner: Examiner): ProbeResults {
    const { first, placed, names, sheets } = this
    const { groups } = this.agreement
    const sizeOf = (axis: string): number => new Set(placed.map(({ point }) => point[axis])).size
    const swept = Object.keys(first.definition.sweep).filter((axis) => sizeOf(axis) > 1)
    const axes = swept.map((axis) => this.effectOf(axis, examiner))
    const isComplete = placed.length === swept.reduce((size, axis) => size * sizeOf(axis), 1)
    const mattering = axes.filter((axis) => !isComplete || !axis.sheets?.every(({ differing }) => differing === 0))
    const inexact = countMarks([])
    for (const [i, { space }] of sheets.entries()) {
      const counts = countMarks(space === DIGESTS ? [] : this.shownIn(i))
      for (const mark of MARK_NAMES) inexact[mark] += counts[mark]
    }
    const tables = [...sheets.map(({ inputs }) => inputs), ...groups.flat().map(({ outputs }) => outputs)]
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      target: first.target,
      definition: first.definition,
      body: (names.length > 1 && first.family?.template) || first.definition.body,
      varying: [...this.varying],
      waits: groupBy(this.waits, (waits) => JSON.stringify(waits)).map((all) => ({
        inserted: all[0],
        cases: all.length,
      })),
      rowCount: first.inputs.count,
      exhausted: this.exhausted(),
      inexact,
      axes,
      outcomes: nameGroups(
        placed,
        mattering.map(({ name }) => name),
      ),
      unexamined: names.length - placed.length,
      sheets: sheets.flatMap((sheet, i) =>
        sheet.space === DIGESTS || sheet.outputs.width === 0 ? [] : this.resultsIn(i, isComplete, examiner),
      ),
      fingerprint: fingerprintOf([names, placed], tables),
    }
  }

  private sidesOf(sheet: number, pairs: [number, number][]): [Results, Results][] {
    const { groups } = this.agreement
    return pairs.map(([a, b]) => [groups[a][sheet], groups[b][sheet]])
  }

  private effectOf(name: string, examiner: Examiner): AxisEffect {
    const isParam = Object.hasOwn(this.first.family?.params ?? {}, name)
    const lines = linesAlong(name, this.placed)
    if (lines.length === 0) return { name, isParam, alike: [] }
    const pairs = pairsIn(lines)
    const sheets = this.sheets.map((sheet, i) => {
      const lanes = this.varying.has('wave_size') && sheet.lanes ? { ...sheet.lanes, waveSize: 64 } : sheet.lanes
      // Lanes are those of wave64 only where the wave size is what is being changed.
      const frame = { ...sheet, lanes: name === 'wave' || !this.varying.has('wave_size') ? lanes : undefined }
      const found = differencesAmong(frame, this.sidesOf(i, pairs))
      ;(this.alongAxes[i] ??= differencesAmong(sheet, [])).include(found)
      return examiner.describe(frame, found)
    })
    const others = lines.map(([{ point }]) =>
      Object.fromEntries(Object.entries(point).filter(([axis]) => axis !== name)),
    )
    const matters = lines.map((line) => line.some(({ group }) => group !== line[0].group))
    const mattering = matters.filter(Boolean).length
    const where = new CaseLocator(others).locate((i) => matters[i])
    const among = mattering < lines.length ? { mattering, of: lines.length, where } : undefined
    return { name, isParam, sheets, among, alike: valuesAlike(name, lines) }
  }

  private resultsIn(index: number, isComplete: boolean, { excerpter }: Examiner): SheetResults {
    const sides = this.shownIn(index)
    const sheet = { ...this.sheets[index], ...sides[0] }
    const found = this.alongAxes.at(index) ?? differencesAmong(sheet, [])
    // Where cases are missing, the axes need not lead from one outcome to every other.
    const pairs = isComplete ? [] : sides.slice(1).map((_, i): [number, number] => [0, i + 1])
    found.include(differencesAmong(sheet, this.sidesOf(index, pairs)))
    const labels = found.labels()
    const isShown = (row: number): boolean => !isMemory(sheet.space) || isWritten(sheet, row)
    const isSwept = labels.includes(WANTED)
    const isSteady = (row: number): boolean => labels[row] !== WANTED && isShown(row)
    return {
      swept: isSwept ? excerpter.differences(sheet, sides, found) : undefined,
      steady: excerpter.results(sheet, isSwept || isMemory(sheet.space) ? isSteady : undefined),
      rowCount: sheet.inputs.count,
    }
  }

  private exhausted(): ProbeResults['exhausted'] {
    const { first } = this
    if (!first.exhausted) return undefined
    const { rows, digests } = first.exhausted
    const marked = countMarks(this.agreement.groups.map((answer) => answer[answer.length - 1]))
    const { ranges } = describeBlocks(first, [...digests.keys()])
    return { rows, blocks: digests.length, inexact: marked.approximate / 2, ranges }
  }
}

/**
 * Within one sweep the emulator's approximations are compared like any other words, though shown with their mark.
 * Otherwise a study of filtering would seem to give the same in every case.
 */
function isApproximated(sheet: Sheet): boolean {
  return sheet.space !== DIGESTS && usesMark(sheet, 'approximate') && !usesMark(sheet, 'unstable')
}

/** Only where every line has every value can it be said that two never differ. */
function valuesAlike(axis: string, lines: SweptCase[][]): string[][] {
  const values = lines[0].map(({ point }) => point[axis])
  if (!lines.every((line) => line.length === values.length && line.every(({ point }, i) => point[axis] === values[i])))
    return []
  return groupBy(values.map(String), (_, i) => lines.map((line) => line[i].group).join()).filter(
    ({ length }) => length > 1,
  )
}

function settingsOf({ definition, target }: Report): Record<string, unknown> {
  const fields = definition.descriptors.flatMap((record) =>
    Object.entries(shownFields(record, target)).map(([name, value]) => [`s${record.register}.${name}`, value] as const),
  )
  return { ...definition.modes, wave_size: definition.waveSize, ...Object.fromEntries(fields) }
}

/** Turns a stream of reports, with each probe's together, into one entry a probe. */
export class ResultsCollector {
  private readonly finished: ProbeResults[] = []
  private current?: ProbeCollector

  constructor(private readonly examiner: Examiner) {}

  add(name: string, report: Report): void {
    if (this.current?.add(name, report)) return
    this.finish()
    this.current = new ProbeCollector(report.probe ?? name, report)
    this.current.add(name, report)
  }

  finish(): ProbeResults[] {
    if (this.current) this.finished.push(this.current.finish(this.examiner))
    this.current = undefined
    return this.finished
  }
}
