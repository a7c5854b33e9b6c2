import { formatProblem, OracleError, type Problem } from '../../common/errors.js'
import { annotate, log } from '../../github/log.js'
import { checkCases } from '../../jobs/check-cases.js'
import type { CheckedCase, CheckSummary } from '../../jobs/check-summary.js'
import type { FileSource } from '../../manifest/files/file-source.js'
import { folderSource } from '../../manifest/files/folder-source.js'
import { annotateOnce } from '../annotations.js'
import { renderCheck } from '../check-summary.js'
import { setOutputs, writeSummary } from '../outputs.js'
import { readCases, readsWorkspace, sourceOf, workspace } from '../sources.js'
import type { Step } from '../step.js'
import { failStep } from '../verdict.js'

function sourceToCheck(step: Step): FileSource {
  const { pull_request: pull } = step.job.payload as { pull_request?: { head: { sha: string } } }
  return readsWorkspace(step) ? folderSource(workspace()) : sourceOf(step, pull?.head.sha ?? step.job.commit)
}

function casesThat(status: CheckedCase['status'], { cases }: CheckSummary): CheckedCase[] {
  return cases.filter((checked) => checked.status === status)
}

function tell(step: Step, summary: CheckSummary, errors: Problem[]): void {
  const failed = casesThat('failed', summary)
  const failures = failed.flatMap(({ name, target, problem }): [string, Problem][] =>
    problem ? [[`${name} on ${target}`, problem]] : [],
  )
  for (const problem of errors) annotate('error', problem)
  annotateOnce('error', failures)
  for (const problem of summary.warnings) annotate('warning', problem)

  const lines = [...errors.map(formatProblem), ...failures.map(([who, problem]) => `${who}: ${formatProblem(problem)}`)]
  const { verdict, markdown } = renderCheck(summary, lines)
  writeSummary(markdown)
  log(`hw-oracle check: ${verdict}`)
  const count = (cases: CheckedCase[]): number => new Set(cases.map(({ name }) => name)).size
  setOutputs({ failed: count(failed), skipped: count(casesThat('skipped', summary)), 'hardware-executed': false })
  if (lines.length > 0 && step.settings.failOn.includes('errors')) failStep(`"fail-on" has errors: ${verdict}`)
}

/** Validates and assembles. It needs no label, since nothing is executed. */
export async function check(step: Step): Promise<void> {
  const { manifest, target: targets, assembler } = step.settings
  const cases = await readCases(sourceToCheck(step), manifest)
  if (cases instanceof OracleError)
    return tell(step, { hardware_executed: false, targets: [], cases: [], warnings: [] }, cases.problems)
  const summary = await checkCases(cases, { targets, assembler, out: step.results })
  setOutputs({ 'run-folder': step.results })
  tell(step, summary, [])
}
