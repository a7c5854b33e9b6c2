import { formatProblem, OracleError, type Problem } from '../../common/errors.js'
import { firstLines } from '../../common/inert-text.js'
import { counted } from '../../common/wording.js'
import { pullOfEvent } from '../../github/authorise.js'
import { annotate, log } from '../../github/log.js'
import { checkCases } from '../../jobs/check-cases.js'
import type { CheckedCase, CheckSummary } from '../../jobs/check-summary.js'
import { type FileSource, folderSource } from '../../manifest/files/file-source.js'
import { fence, table, text } from '../../views/markdown/escape.js'
import { annotateOnce } from '../annotations.js'
import { failStep } from '../findings.js'
import { setOutputs, writeSummary } from '../outputs.js'
import { filesByApi, readCases, readFleet, readsWorkspace, workspace } from '../sources.js'
import type { ActionStep } from '../step.js'

function sourceToCheck(step: ActionStep): FileSource {
  const pull = pullOfEvent(step.job)
  return readsWorkspace(step) ? folderSource(workspace()) : filesByApi(step, pull?.head.sha ?? step.job.commit)
}

function casesThat(status: CheckedCase['status'], { cases }: CheckSummary): CheckedCase[] {
  return cases.filter((checked) => checked.status === status)
}

function tell(step: ActionStep, summary: CheckSummary, errors: Problem[]): void {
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
  if (lines.length > 0 && step.inputs.failOn.includes('errors')) failStep(`"fail-on" has errors: ${verdict}`)
}

/** Validates and assembles. It needs no label, since nothing is executed. */
export async function check(step: ActionStep): Promise<void> {
  const { manifest, target, assembler } = step.inputs
  const targets = [...new Set([...target, ...(await readFleet(step)).map((runner) => runner.target)])]
  const cases = await readCases(sourceToCheck(step), manifest)
  if (cases instanceof OracleError)
    return tell(step, { hardware_executed: false, targets: [], cases: [], warnings: [] }, cases.problems)
  const summary = await checkCases(cases, { targets, assembler, out: step.results })
  setOutputs({ 'run-folder': step.results })
  tell(step, summary, [])
}

/** Of each listing. With lines of bounded width, that keeps the summary far below GitHub's limit. */
const MAX_LINES = 200
const STATUSES: CheckedCase['status'][] = ['assembled', 'skipped', 'failed']

function listing(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [`#### ${heading}`, fence(firstLines(lines.join('\n'), MAX_LINES), 'text')] : []
}

function targetTable({ targets, cases }: CheckSummary): string[] {
  const rows = targets.map(({ target, assembler }) => [
    target,
    text(`${assembler.name} ${assembler.version}`),
    ...STATUSES.map((status) => String(cases.filter((it) => it.target === target && it.status === status).length)),
  ])
  return rows.length > 0 ? [table(['Target', 'Assembler', 'Assembled', 'Skipped', 'Failed'], rows, (at) => at > 1)] : []
}

export function renderCheck(summary: CheckSummary, errors: string[]): { verdict: string; markdown: string } {
  const { cases, warnings } = summary
  const assembled = new Set(cases.filter(({ status }) => status === 'assembled').map(({ name }) => name))
  const outcome = errors.length > 0 ? counted(errors.length, 'error') : `${counted(assembled.size, 'case')} assembled`
  const verdict = warnings.length > 0 ? `${outcome}, ${counted(warnings.length, 'warning')}` : outcome
  const blocks = [
    `### hw-oracle check: ${verdict}`,
    'Nothing was executed.',
    ...targetTable(summary),
    ...listing('Errors', errors),
    ...listing('Warnings', warnings.map(formatProblem)),
  ]
  return { verdict, markdown: `${blocks.join('\n\n')}\n` }
}
