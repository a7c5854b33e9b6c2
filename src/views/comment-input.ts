import type { Problem } from '../common/errors.js'
import { relationOf } from '../compare/changes.js'
import type { Comparison } from '../compare/comparison.js'
import { deviceLabels } from '../compare/device-names.js'
import type { Disagreement } from '../compare/disagreements.js'

export interface DeviceComparison {
  /** From `compareRuns(baseline, run)`. */
  comparison: Comparison
  /** Which baseline was used, or why there is none, as a plain sentence. */
  baseline?: string
  /** Where this device's reports can be downloaded: one for each shard. */
  artifactUrls?: string[]
  /** From `compareRuns(emulatedRun, run)`. */
  surprises?: Comparison
}

/** What a comment, a job summary or a page tells. Every string is plain text, and is escaped by the view. */
export interface CommentInput {
  /** `label` heads the column of its results, as in `this pull request`. */
  head: { commit?: string; label: string }
  /** `label` is such as `main`. Absent when nothing was compared. */
  base?: { commit?: string; label: string }
  devices: DeviceComparison[]
  /** Runners or shards that never reported, such as `gfx1100, shard 2/2`. */
  missing?: string[]
  /** From `findDisagreements`. Absent if they were not looked for. */
  disagreements?: Disagreement[]
  /** The manifest's errors. */
  errors?: Problem[]
  /** From reading the manifest. */
  warnings?: Problem[]
  /** Whole sentences on optional runners that gave nothing. They leave the verdict as it is. */
  absent?: string[]
  notices?: string[]
  /** Where the page of results opens. */
  pageUrl?: string
  /** A patch that pins the hardware's new or changed results, and the command that applies it. */
  patch?: { cases: number; command: string; url: string }
}

/** One comparison, as the command line shows it. Other devices' columns take their names. */
export function viewOf(comparison: Required<Comparison>): CommentInput {
  const { before, after } = comparison
  const labels = relationOf(before, after) === 'history' ? ['before', 'after'] : deviceLabels([before, after])
  return {
    base: { label: labels[0], commit: before.commit },
    head: { label: labels[1], commit: after.commit },
    devices: [{ comparison }],
  }
}
