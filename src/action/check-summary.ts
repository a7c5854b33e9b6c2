import { formatProblem } from '../common/errors.js'
import { firstLines } from '../common/inert-text.js'
import { counted } from '../common/wording.js'
import type { CheckedCase, CheckSummary } from '../jobs/check-summary.js'
import { fence, table, text } from '../views/markdown/escape.js'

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
