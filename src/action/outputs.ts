import { writeFileSync } from 'node:fs'
import * as core from '@actions/core'
import { variable } from '../common/system.js'

export const OUTPUT_NAMES = [
  'approved',
  'commit',
  'pull-request',
  'matrix',
  'required-matrix',
  'optional-matrix',
  'plan',
  'changed',
  'drifted',
  'new',
  'removed',
  'failed',
  'skipped',
  'same',
  'unmet',
  'disagreements',
  'missing',
  'absent',
  'fixed',
  'broken',
  'hardware-executed',
  'run-folder',
  'artifact-name',
  'artifact-id',
  'artifact-url',
  'page-url',
  'patch-url',
  'comment-url',
] as const

/** GitHub's limit for one step. */
export const MAX_SUMMARY_BYTES = 2 ** 20

/** Objects are written as JSON. */
export function setOutputs(outputs: Partial<Record<(typeof OUTPUT_NAMES)[number], unknown>>): void {
  for (const name of OUTPUT_NAMES) if (outputs[name] !== undefined) core.setOutput(name, outputs[name])
}

export function writeSummary(markdown: string): void {
  const file = variable('GITHUB_STEP_SUMMARY')
  if (file) writeFileSync(file, markdown)
}
