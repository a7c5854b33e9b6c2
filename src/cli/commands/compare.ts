import { Option, type Command } from '@commander-js/extra-typings'
import { inert } from '../../common/inert-text.js'
import type { Comparison } from '../../compare/comparison.js'
import { EXIT, printChunks, tell } from '../output.js'
import { wholeNumber } from '../shared-options.js'

const FORMATS = ['text', 'markdown', 'json', 'html'] as const

async function render(
  comparison: Required<Comparison>,
  format: (typeof FORMATS)[number],
  limit: number,
): Promise<string> {
  const input = (await import('../../views/comment-input.js')).viewOf(comparison)
  switch (format) {
    case 'text':
      return `${(await import('../../views/text/comparison-text.js')).renderText(input, limit)}\n`
    case 'markdown': {
      const { MAX_COMMENT_LENGTH, renderComment } = await import('../../views/markdown/comment.js')
      return renderComment(input, MAX_COMMENT_LENGTH)
    }
    case 'json':
      return (await import('../../views/comparison-json.js')).comparisonText(comparison, limit)
    case 'html':
      return (await import('../../views/html/page.js')).renderHtml(input)
  }
}

/** Two reports of the same question keep the Python tool's lines on stdout, so the causes go to stderr. */
async function renderPair(comparison: Required<Comparison>, limit: number, allowChanges: boolean): Promise<string> {
  const { pairText } = await import('../../views/text/comparison-text.js')
  const { lines, remarks } = pairText(comparison, limit)
  if (!allowChanges) remarks.forEach(tell)
  return inert(`${[...lines, ...(allowChanges ? remarks : [])].join('\n')}\n`)
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('compare two reports, or two runs, bit for bit')
    .argument('<before>', "a report file, or a run's folder")
    .argument('<after>', 'another of the same kind')
    .addOption(
      new Option('--format <format>', "markdown is the pull request's comment")
        .choices(FORMATS)
        .default('text' as const),
    )
    .option(
      '--max-differences <n>',
      'how many to list for each case (20 in text and JSON); all are counted',
      wholeNumber(0, 2 ** 28),
    )
    .option('--allow-changes', 'compare two reports even if their settings or inputs differ')
    .option('--out <file>', 'write to this file rather than stdout')
    .action(async (before, after, { format, maxDifferences, allowChanges = false, out }) => {
      const { comparePaths, DEFAULT_MAX_DIFFERENCES } = await import('../../jobs/compare.js')
      const { isIdentical } = await import('../../compare/comparison.js')
      const { runFolderAt } = await import('../../report/read-run.js')
      const { writeWhole } = await import('../../common/files.js')
      const limit = maxDifferences ?? DEFAULT_MAX_DIFFERENCES
      const comparison = await comparePaths(before, after, allowChanges, maxDifferences)
      const ofRuns = runFolderAt(after) !== undefined
      const text = await (format === 'text' && !ofRuns
        ? renderPair(comparison, limit, allowChanges)
        : render(comparison, format, limit))
      await (out === undefined ? printChunks([text]) : writeWhole(out, [text]))
      if (!isIdentical(comparison)) process.exitCode = EXIT.differences
    })
}
