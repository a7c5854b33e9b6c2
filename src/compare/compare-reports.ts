import { isLaneIndependent } from '../body/reading.js'
import { countMarks, type MarkCounts, pickResults, type Results } from '../model/results.js'
import { isSameTable } from '../model/table.js'
import type { Report } from '../report/report.js'
import { canExplain, type Change, definitionChanges, relationOf, setupChanges } from './changes.js'
import { Differences, type Tally } from './differences.js'
import { type Excerpt, Excerpter, fingerprintOf, rowsWhere } from './excerpt.js'
import { pairRows } from './pair-rows.js'
import { outputColumnsOf } from './view-columns.js'

/** Why results differ: the question changed, or else the same device, another one or the emulator answers otherwise. */
export type Reason = 'definition' | 'drift' | 'device' | 'model'

export interface ReportComparison extends Tally {
  /** Absent when the results are the same, even if the definition was edited. */
  reason?: Reason
  edits: Change[]
  setupChanges: Change[]
  rows: { compared: number; added: number; removed: number; moved: number }
  registers: { compared: number; added: string[]; removed: string[] }
  /** Rows came, went or moved, and the body's results may depend on that. */
  positionMatters: boolean
  /** Among the compared words. */
  inexact: MarkCounts
  differences?: Excerpt
  addedRows?: Excerpt
  addedOutputs?: Excerpt
  /** Of both sides' words; empty when they are the same. */
  fingerprint: string
}

const UNEXPLAINED = { history: 'drift', devices: 'device', emulator: 'model' } as const

export function compareReports(before: Report, after: Report, excerpter = new Excerpter()): ReportComparison {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register))
  const registers = {
    compared: shared.length,
    added: after.outputRegisters.filter((register) => !shared.includes(register)),
    removed: before.outputRegisters.filter((register) => !shared.includes(register)),
  }
  const { sides, places, partners, rows } = align(before, after, shared)
  const found = new Differences(outputColumnsOf(after, shared), rows.compared).add(...sides)
  const tally = found.tally()

  const edits = definitionChanges(before, after)
  const explanations = edits.filter(canExplain)
  const positionMatters = rows.added + rows.removed + rows.moved > 0 && !isLaneIndependent(after.definition.body)
  const resized = rows.added + rows.removed + registers.added.length + registers.removed.length > 0
  let reason: Reason | undefined = resized || tally.differing > 0 ? 'definition' : undefined
  if (tally.differing > 0 && explanations.length === 0 && !positionMatters)
    reason = UNEXPLAINED[relationOf(before, after)]

  return {
    ...tally,
    reason,
    edits,
    setupChanges: setupChanges(before, after, explanations.length === 0 && !positionMatters),
    rows,
    registers,
    positionMatters,
    inexact: countMarks(sides),
    differences: tally.differing > 0 ? excerpter.differences(after, sides, found, places, shared) : undefined,
    addedRows: partners && rows.added > 0 ? excerpter.results(after, (row) => partners[row] < 0) : undefined,
    addedOutputs: registers.added.length > 0 ? excerpter.results(after, undefined, registers.added) : undefined,
    fingerprint: reason ? fingerprintOf(after.outputRegisters, [after.inputs, after.outputs, sides[0].outputs]) : '',
  }
}

interface Alignment {
  sides: [Results, Results]
  rows: ReportComparison['rows']
  /** The row of `after` behind each row of the sides. Both are absent when the reports line up as they are. */
  places?: Uint32Array
  partners?: Int32Array
}

/** Cuts both reports down to the rows and registers that they share, in the order of `after`. */
function align(before: Report, after: Report, registers: string[]): Alignment {
  const { count } = after.inputs
  if (isSameTable(before.inputs, after.inputs) && String(before.outputRegisters) === String(after.outputRegisters))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 } }

  const partners = pairRows(before.inputs, after.inputs)
  const places = rowsWhere(count, (row) => partners[row] >= 0)
  const pick = (report: Report, rows: Uint32Array): Results =>
    pickResults(
      report,
      rows,
      registers.map((register) => report.outputRegisters.indexOf(register)),
    )
  const compared = places.length
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0)
  return {
    sides: [
      pick(
        before,
        places.map((row) => partners[row]),
      ),
      pick(after, places),
    ],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    places,
    partners,
  }
}
