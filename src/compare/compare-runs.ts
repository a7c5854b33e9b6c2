import { blocksOf, type CaseEntry, type Run, type RunIndex } from '../report/run.js'
import { relationOf } from './changes.js'
import { compareSources, type ReportSource } from './compare-reports.js'
import { Examiner } from './compare-sheets.js'
import { type CaseComparison, type Comparison, describeCase, describeReport, type Side } from './comparison.js'
import { ResultsCollector } from './probe-results.js'

/**
 * Reads one pair of reports at a time. With no baseline, every measured case is new. With an emulated run as `before`,
 * a changed case is one that the emulator predicts wrongly. No view will show more than `wantedRows` of a table.
 */
export async function compareRuns(before: Run | undefined, after: Run, wantedRows?: number): Promise<Comparison> {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) }
  const againstEmulator = sides.before !== undefined && relationOf(sides.before, sides.after) === 'emulator'
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]))
  const examiner = new Examiner(wantedRows)
  const fresh = new ResultsCollector(examiner)
  const cases: CaseComparison[] = []

  for (const entry of after.index.cases) {
    const { name } = entry
    const was = earlier.get(name)
    earlier.delete(name)
    const own = describeCase(entry)
    const unmodelled = againstEmulator ? whyUnmodelled(after.index, entry, was) : undefined
    if (unmodelled) {
      cases.push({ ...own, status: 'skipped', failure: undefined, note: unmodelled })
    } else if (entry.status !== 'measured') {
      cases.push(own)
    } else if (before && was?.status === 'measured') {
      const { result, after: report } = await compareSources([sourceIn(before, name), sourceIn(after, name)], {
        examiner,
      })
      cases.push({ ...own, ...describeReport(report), status: result.reason ? 'changed' : 'same', result })
    } else {
      const report = await after.report(name)
      fresh.add(name, report)
      cases.push({ ...own, ...describeReport(report), note: before && whyNoBaseline(before.index, was) })
    }
  }

  return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() }
}

function sourceIn(run: Run, name: string): ReportSource {
  return { blocks: () => blocksOf(run, name), whole: () => run.report(name) }
}

function absentCases(entries: CaseEntry[], index: RunIndex): CaseComparison[] {
  const gap = gapIn(index)
  const probes = new Set(index.cases.map(({ probe }) => probe))
  return entries.map(({ name, probe }) => {
    if (gap) return { name, probe, status: 'skipped', note: `not in this run, which ${gap}` }
    return { name, probe, status: 'removed', note: probes.has(probe) ? "the probe's sweep has changed." : undefined }
  })
}

function sideOf({ setup, commit, time, shard, only, stopped }: RunIndex): Side {
  return { target: setup.device.target, setup, commit, time, shard, only, stopped }
}

/** Against a GPU, a case that the emulator does not model is no failure. The GPU's own failure still is one. */
function whyUnmodelled({ setup }: RunIndex, entry: CaseEntry, was?: CaseEntry): string | undefined {
  const emulated = setup.kind === 'emulator' ? entry : entry.status === 'measured' ? was : undefined
  if (emulated?.status !== 'failed' || emulated.failure.kind !== 'unsupported') return undefined
  return `the emulator has no answer: ${emulated.failure.message}`
}

function whyNoBaseline(index: RunIndex, was?: CaseEntry): string | undefined {
  if (was) return was.status === 'failed' ? 'it failed in the baseline' : 'the baseline skipped it'
  const gap = gapIn(index)
  return gap && `not in the baseline, which ${gap}`
}

/** Why the run may lack cases that its manifest has. */
function gapIn({ shard, only, stopped }: RunIndex): string | undefined {
  if (stopped !== undefined) return 'is incomplete'
  if (shard && shard.count > 1) return `is shard ${shard.index}/${shard.count}`
  return only?.length ? 'has only chosen probes' : undefined
}
