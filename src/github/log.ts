import * as core from '@actions/core'
import { formatProblem, type Problem } from '../common/errors.js'
import { inert } from '../common/inert-text.js'

type Level = 'error' | 'warning' | 'notice'

/** GitHub shows ten annotations of a level for each step, and drops the rest. */
const MAX_ANNOTATIONS = 10
const annotations: Record<Level, number> = { error: 0, warning: 0, notice: 0 }

/** The runner's string comparison may pass over invisible characters, so they must not hide a `::`. */
function plain(text: string): string {
  return inert(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
}

export function log(text: string): void {
  core.info(plain(text))
}

/** Marks the problem's line in the pull request where it has one. */
export function annotate(level: Level, problem: Problem | string): void {
  const { file, line, message }: Problem = typeof problem === 'string' ? { message: problem } : problem
  const text = formatProblem({ file, line, message })
  if (++annotations[level] > MAX_ANNOTATIONS) log(`${level}: ${text}`)
  else core[level](plain(text), { title: 'hw-oracle', file: file && plain(file), startLine: line })
}
