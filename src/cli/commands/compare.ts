import { Option, type Command } from '@commander-js/extra-typings'
import type { Comparison } from '../../compare/comparison.js'
import { renderComparison, VIEW_FORMATS } from '../../views/render.js'
import { EXIT, printChunks, tell } from '../output.js'
import { wholeNumber } from '../shared-options.js'

/** Two reports of the same question keep the Python tool's lines on stdout, so the causes go to stderr. */
async function* pairChunks(
  comparison: Required<Comparison>,
  allowChanges: boolean,
  limit?: number,
): AsyncGenerator<string> {
  const { pairRemarks, renderPair } = await import('../../views/text/comparison-text.js')
  yield* renderPair(comparison, limit)
  for (const remark of pairRemarks(comparison)) {
    if (allowChanges) yield `${remark}\n`
    else tell(remark)
  }
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('compare two reports, or two runs, bit for bit')
    .argument('<before>', "a report file, or a run's folder")
    .argument('<after>', 'another of the same kind')
    .addOption(
      new Option('--format <format>', "markdown is the pull request's comment")
        .choices(VIEW_FORMATS)
        .default('text' as const),
    )
    .option(
      '--max-differences <n>',
      'how many to list for each case (20 in text and JSON); all are counted',
      wholeNumber(0, 2 ** 31),
    )
    .option('--allow-changes', 'compare two reports even if their settings or inputs differ')
    .option('--out <file>', 'write to this file rather than stdout')
    .action(async (before, after, { format, maxDifferences, allowChanges = false, out }) => {
      const { comparePaths } = await import('../../jobs/compare.js')
      const { isIdentical } = await import('../../compare/comparison.js')
      const { runFolderAt } = await import('../../report/read-run.js')
      const { refuseToOverwrite, writeWhole } = await import('../../common/files.js')
      refuseToOverwrite(out, [runFolderAt(before) ?? before, runFolderAt(after) ?? after])
      const comparison = await comparePaths(before, after, allowChanges, maxDifferences)
      const chunks =
        format === 'text' && runFolderAt(after) === undefined
          ? pairChunks(comparison, allowChanges, maxDifferences)
          : await renderComparison(comparison, format, maxDifferences)
      await (out === undefined ? printChunks(chunks) : writeWhole(out, chunks))
      if (!isIdentical(comparison)) process.exitCode = EXIT.differences
    })
}
