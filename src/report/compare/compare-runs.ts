import type { CaseEntry, Run, RunIndex } from '../run.js'
import { relationOf } from './changes.js'
import { compareReports } from './compare-reports.js'
import { describe, type CaseComparison, type Comparison, type Side } from './comparison.js'
import { Excerpter } from './excerpt.js'
import { ResultsCollector } from './probe-results.js'

/**
 * Reads one pair of reports at a time. With no baseline, every measured case is new. With an emulated run as `before`,
 * the changed cases are where the other surprises the model. `rowsEach` replaces the default bound on excerpts.
 */
export async function compareRuns(before: Run | undefined, after: Run, rowsEach?: number): Promise<Comparison> {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) }
  const againstModel = sides.before !== undefined && relationOf(sides.before, sides.after) === 'model'
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]))
  const excerpter = new Excerpter(rowsEach)
  const fresh = new ResultsCollector(excerpter)
  const cases: CaseComparison[] = []

  for (const entry of after.index.cases) {
    const { name } = entry
    const was = earlier.get(name)
    earlier.delete(name)
    const own = describe(entry)
    const unmodelled = againstModel ? notModelled(sides.after.setup?.kind === 'emulator' ? entry : was) : undefined
    if (unmodelled && (sides.after.setup?.kind === 'emulator' || entry.status === 'measured')) {
      cases.push({ ...own, status: 'skipped', failure: undefined, note: unmodelled })
    } else if (entry.status !== 'measured') {
      cases.push(own)
    } else if (before && was?.status === 'measured') {
      const result = compareReports(await before.report(name), await after.report(name), excerpter)
      cases.push({ ...own, status: result.reason ? 'changed' : 'same', result })
    } else {
      fresh.add(name, await after.report(name))
      cases.push({ ...own, note: before && whyNoBaseline(before.index, was) })
    }
  }

  const gap = gapIn(after.index)
  for (const { name, probe } of earlier.values())
    cases.push(
      gap
        ? { name, probe, status: 'skipped', note: `not in this run, which ${gap}` }
        : { name, probe, status: 'removed' },
    )
  return { ...sides, cases, results: fresh.finish() }
}

function sideOf({ setup, commit, time, shard, only, stopped }: RunIndex): Side {
  return { target: setup.device.target, setup, commit, time, shard, only, stopped }
}

function notModelled(entry?: CaseEntry): string | undefined {
  return entry?.status === 'failed' && entry.failure.kind === 'unsupported'
    ? `the emulator has no answer: ${entry.failure.message}`
    : undefined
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
