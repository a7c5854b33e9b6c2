import { groupBy } from '../../common/collections.js'
import { inert, oneLine } from '../../common/inert-text.js'
import type { CommentInput } from '../comment-input.js'
import { collectFindings } from '../findings/collect.js'
import { plain } from '../findings/finding.js'
import { overviewOf } from '../findings/overview.js'
import { kindLines } from './layout.js'

/** What the comment tells, for a terminal, with at most `limit` lines in each table. */
export function renderText(input: CommentInput, limit: number): string {
  const { verdict, commits, cautions, devices, notes } = overviewOf(input)
  const top = [
    `hw-oracle: ${verdict}`,
    plain(commits),
    ...devices.map(({ title }) => `On ${title}`),
    ...cautions,
    ...notes,
  ]
  const findings = collectFindings(input).map((one) => (devices.length === 1 ? { ...one, devices: [] } : one))
  const sections = groupBy(findings, ({ kind }) => kind).flatMap((group) => kindLines(group, limit))
  return inert([...top.filter(Boolean).map((line) => oneLine(line)), ...sections].join('\n'))
}
