import { inert, oneLine } from '../../common/inert-text.js'
import { counted, formatCount } from '../../common/wording.js'
import type { Origin } from '../../compare/changes.js'
import { Examiner } from '../../compare/compare-sheets.js'
import { type CaseComparison, describeCase, describeReport } from '../../compare/comparison.js'
import { Effort } from '../../compare/conditions/search.js'
import { deviceTitle, notHardwareWarning } from '../../compare/device-names.js'
import { ResultsCollector } from '../../compare/probe-results.js'
import type { Report } from '../../report/report.js'
import type { CaseEntry, RunIndex } from '../../report/run.js'
import type { Finding, FindingKind } from '../findings/finding.js'
import { foldCases } from '../findings/fold.js'
import { resultsFinding } from '../findings/results.js'
import { pinnedPart, statusFindings } from '../findings/status.js'
import { findingLines, kindLines } from './layout.js'

const MAX_PROBES = 24
const MAX_FINDINGS = 20
/** Shared among the probes' tables. */
const TABLE_LINES = 96
const [LEAST_LINES, MOST_LINES] = [6, 64]
const COUNTEREXAMPLE_LINES = 8
const ROWS_KEPT = 1024
/** Less than a comparison's, since every run pays for it. */
const SEARCH_EFFORT = 2_500_000

/** The worst comes last, where a terminal leaves it in view. */
const KINDS: FindingKind[] = ['skipped', 'warning', 'sameAs', 'unmet', 'failed']

export interface RunSummary {
  add(report: Report): void
  render(index: RunIndex): string
}

/**
 * What `hw-oracle run` prints. Nothing is read back:
 *
 *     const summary = createRunSummary()
 *     summary.add(report)                  // each report as it is made, a probe's cases one after another
 *     print(summary.render(run.index))     // once, at the end; no final newline
 *
 * It keeps the arrays of the current probe's reports, so do not reuse those. Probes past the first 24 cost nothing.
 */
export function createRunSummary(): RunSummary {
  const collector = new ResultsCollector(new Examiner(ROWS_KEPT, new Effort(SEARCH_EFFORT)))
  const probes = new Map<string, boolean>()
  const described = new Map<string, Partial<CaseComparison>>()
  return {
    add(report) {
      const { name = '', probe = name } = report
      described.set(name, describeReport(report))
      if (!probes.has(probe)) probes.set(probe, probes.size < MAX_PROBES)
      if (probes.get(probe)) collector.add(name, report)
    },
    render(index) {
      const results = collector.finish().slice(0, MAX_PROBES).map(resultsFinding)
      const unshown = probes.size - new Set(results.map(({ probe }) => probe)).size
      const cases = index.cases.map((entry) => Object.assign(describeCase(entry), described.get(entry.name)))
      return inert(
        [
          ...deviceLines(index),
          ...resultLines(results),
          ...(unshown > 0 ? ['', `... and ${counted(unshown, 'more probe')}, in the reports`] : []),
          ...statusLines(cases, { target: index.setup.device.target, setup: index.setup }),
          '',
          totalLine(index, cases),
        ].join('\n'),
      )
    },
  }
}

function deviceLines({ setup }: RunIndex): string[] {
  const { target, targetOverride } = setup.device
  return [
    `${deviceTitle({ target, setup })}; assembled by ${setup.assembler.name} ${setup.assembler.version}`,
    notHardwareWarning([{ target, setup }]),
    targetOverride ? `The target is overridden (${targetOverride}), so the silicon may be of another.` : undefined,
  ].flatMap((line) => (line === undefined ? [] : oneLine(line)))
}

function resultLines(results: Finding[]): string[] {
  const limit = Math.max(LEAST_LINES, Math.min(Math.floor(TABLE_LINES / results.length), MOST_LINES))
  // The user has the manifest at hand, so the bodies are left out.
  return results.flatMap((one) => ['', ...findingLines({ ...one, listings: [] }, limit)])
}

function statusLines(cases: CaseComparison[], origin: Origin): string[] {
  const findings = foldCases(
    cases.flatMap((entry) => statusFindings(entry, origin)),
    cases,
  ).map((one) => (one.among ? { ...one, listings: [] } : one))
  return KINDS.flatMap((kind) => {
    const group = findings.filter((one) => one.kind === kind)
    return group.length > 0 ? kindLines(group, COUNTEREXAMPLE_LINES, MAX_FINDINGS) : []
  })
}

function totalLine({ cases, stopped, setup }: RunIndex, described: CaseComparison[]): string {
  const count = (status: CaseEntry['status']): number => cases.filter((entry) => entry.status === status).length
  const pinned = described.map(pinnedPart)
  const refuted = described.filter(({ sameAs }) => sameAs?.differingRows).length
  const [checked, unmet] = (['checked', 'unmet'] as const).map((key) => pinned.reduce((sum, one) => sum + one[key], 0))
  const verb = { hardware: 'measured', 'stand-in': 'run on the stand-in', emulator: 'emulated', model: 'modelled' }[
    setup.kind
  ]
  const parts = [
    `${counted(count('measured'), 'case')} ${verb}`,
    count('failed') > 0 && `${formatCount(count('failed'))} failed`,
    count('skipped') > 0 && `${formatCount(count('skipped'))} skipped`,
    checked > 0 && `${formatCount(checked - unmet)} of ${counted(checked, 'pinned value')} met`,
    refuted > 0 && `${formatCount(refuted)} with counterexamples`,
  ]
  return oneLine(`${parts.filter(Boolean).join(', ')}.${stopped === undefined ? '' : ` Stopped early: ${stopped}`}`)
}
