import { countCases, type Counts } from '../compare/comparison.js'
import { annotate } from '../github/log.js'
import type { CommentInput } from '../views/comment-input.js'
import type { Settings } from './settings.js'

interface Tally extends Counts {
  disagreements: number
  missing: number
}

type Condition = Exclude<Settings['failOn'][number], 'none'>

export function tally({ devices, disagreements = [], missing = [] }: CommentInput): Tally {
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name))
  const counts = countCases(devices.map(({ comparison }) => comparison))
  return { ...counts, disagreements: disputed.size, missing: missing.length }
}

/** The conditions of `fail-on` that hold. With none, everything is the same as in the baseline. */
export function conditionsOf(findings: CommentInput): Condition[] {
  const counts = tally(findings)
  const isCutShort = findings.devices.some(({ comparison }) => comparison.after.stopped !== undefined)
  const holds: Record<Condition, boolean> = {
    errors: counts.failed + counts.missing > 0 || isCutShort || findings.devices.length === 0,
    expectations: counts.unmet > 0,
    drift: counts.drifted > 0,
    changes: counts.changed + counts.new + counts.removed > 0,
  }
  return (Object.keys(holds) as Condition[]).filter((condition) => holds[condition])
}

/** Fails the step once it has done all the rest. */
export function failStep(message: string): void {
  annotate('error', message)
  process.exitCode = 1
}
