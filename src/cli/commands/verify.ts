import { type Command, Option } from '@commander-js/extra-typings'
import { OracleError } from '../../common/errors.js'
import { renderComparison, VIEW_FORMATS } from '../../views/render.js'
import { startProgress, untilInterrupted } from '../long-job.js'
import { EXIT, printChunks, tell } from '../output.js'
import { DEFAULT_MANIFEST, listed, trustBodyOption, wholeNumber } from '../shared-options.js'

/** The parser drops the `--` between the manifest and the model's command, so it is looked for in the arguments. */
function splitOperands(operands: string[], argv: string[]): { manifest: string; command: string[] } {
  const command = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : []
  const own = operands.slice(0, operands.length - command.length)
  if (command.length === 0 || own.length > 1)
    throw new OracleError(
      "Put the model's command last, after --, as in: hw-oracle verify --against run -- python3 model.py",
    )
  return { manifest: own[0] ?? DEFAULT_MANIFEST, command }
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check your own emulator or model against measured results, with no GPU')
    .usage('[options] [manifest] -- <command...>')
    .argument('[manifest]', `the manifest (default: "${DEFAULT_MANIFEST}")`)
    .argument('[command...]', 'starts the model, which answers in JSON lines')
    .option('--against <run>', "a measured run's folder; by default the manifest's pinned results")
    .option('--target <gfx>', 'whose pinned results; by default HW_ORACLE_TARGET, or the one that they name')
    .option('--only <pattern>', 'a probe or case, where * matches anything; may be repeated', listed)
    .option('--ulps <n>', 'how far a float may be off, where the manifest does not say', wholeNumber(0, 2 ** 32))
    .option('--timeout <seconds>', 'for each answer (default: 60)', Number)
    .addOption(new Option('--format <format>', 'as for compare').choices(VIEW_FORMATS).default('text' as const))
    .option('--max-differences <n>', 'how many to list for each case; all are counted', wholeNumber(0, 2 ** 28))
    .option('--out <folder>', "keep the model's answers there, as a run")
    .addOption(trustBodyOption)
    .action(async (_manifest, _command, { format, maxDifferences, timeout, ...flags }, self) => {
      const { manifest, command } = splitOperands(self.args, process.argv)
      const [{ verifyManifest }, { countCases, isIdentical }] = await Promise.all([
        import('../../jobs/verify/verify.js'),
        import('../../compare/comparison.js'),
      ])
      const progress = await startProgress()
      const listeners = {
        onNote: tell,
        onStderr: (text: string) => process.stderr.write(text),
        onProgress: progress.cases,
      }
      const options = { ...flags, ...listeners, command, timeoutSeconds: timeout, wantedRows: maxDifferences }
      const comparison = await untilInterrupted((signal) => verifyManifest(manifest, { ...options, signal })).finally(
        progress.stop,
      )
      await printChunks(await renderComparison(comparison, format, maxDifferences))
      const { changed, failed } = countCases([comparison])
      if (!isIdentical(comparison)) process.exitCode = changed + failed > 0 ? EXIT.differences : EXIT.broken
    })
}
