import type { CommentInput } from './comment-input.js'
import type { Comparison } from './compare/comparison.js'
import { deviceLabels } from './values/device-names.js'
import { relationOf } from './compare/changes.js'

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
