import { formatProblem, type Problem } from '../../common/errors.js'
import { formatCount } from '../../common/wording.js'
import type { CaseComparison } from '../../compare/comparison.js'
import type { ExpectationResult } from '../../model/expectations.js'
import { code, finding, type Finding, type Phrase } from './finding.js'

const FAILURES = {
  assembly: 'it does not assemble.',
  fault: 'it faulted.',
  timeout: 'it ran out of time.',
  unsupported: 'it is not supported.',
}

const MAX_EXAMPLES = 8

/** All that there is to tell of a case apart from its words. */
export function statusFindings(entry: CaseComparison): Finding[] {
  const { status, failure, expectations, warnings = [], note } = entry
  const found = warnings.map((warning) => finding('warning', entry, { summary: problemPhrase(warning) }))
  if (failure) {
    const listings = [{ language: 'text' as const, text: formatProblem(failure) }]
    found.push(finding('failed', entry, { summary: [FAILURES[failure.kind]], listings }))
  }
  if (expectations?.unmet) found.push(finding('unmet', entry, unmetParts(expectations)))
  if (status === 'skipped') found.push(finding('skipped', entry, { summary: [note ?? ''] }))
  if (status === 'removed') found.push(finding('removed', entry, { summary: [note ?? 'no longer in the manifest.'] }))
  return found
}

function problemPhrase({ file, line, message }: Problem): Phrase {
  return file === undefined ? [message] : [code(line === undefined ? file : `${file}:${line}`), ` ${message}`]
}

function unmetParts({ checked, unmet, examples }: ExpectationResult): Partial<Finding> {
  const notes = examples.slice(0, MAX_EXAMPLES).map(({ row, column, expected, actual }): Phrase => {
    return [`Row ${row}, `, code(column), ': expected ', code(expected), ', got ', code(actual), '.']
  })
  return {
    summary: [`${formatCount(unmet)} of ${formatCount(checked)} pinned values ${unmet === 1 ? 'is' : 'are'} not met.`],
    notes,
  }
}
