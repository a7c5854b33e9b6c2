import { type Command, Option } from '@commander-js/extra-typings'
import { formatProblem } from '../../common/errors.js'
import { inert } from '../../common/inert-text.js'
import { variable } from '../../common/system.js'
import type { CheckSummary } from '../../jobs/check-summary.js'
import { EXIT, print, warn } from '../output.js'
import { assemblerOption, DEFAULT_MANIFEST, listed, trustBodyOption } from '../shared-options.js'

function describe({ targets, cases }: CheckSummary): string {
  const lines = targets.flatMap(({ target, assembler }) => {
    const own = cases.filter((checked) => checked.target === target)
    const counts = ['assembled', 'skipped', 'failed']
      .map((status) => [own.filter((checked) => checked.status === status).length, status] as const)
      .filter(([count, status]) => count > 0 || status === 'assembled')
    const details = own.flatMap(({ name, status, problem }) =>
      problem ? [`  ${name} ${status}: ${formatProblem(problem)}`] : [],
    )
    return [
      `${target}, ${assembler.name} ${assembler.version}: ${counts.map((pair) => pair.join(' ')).join(', ')}`,
      ...details,
    ]
  })
  return [...lines, 'Nothing was executed.'].join('\n')
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('validate a manifest and assemble it for each target, with no GPU')
    .argument('[manifest]', 'the manifest', DEFAULT_MANIFEST)
    .addOption(new Option('--target <gfx...>', 'the targets; by default HW_ORACLE_TARGET').argParser(listed))
    .addOption(assemblerOption)
    .option('--out <folder>', 'keep check.json, the code objects and their disassembly')
    .option('--json', 'print the summary as JSON')
    .addOption(trustBodyOption)
    .action(async (file, { target, assembler, out, json, trustBody }) => {
      const [{ readManifest }, { checkCases }] = await Promise.all([
        import('../../manifest/manifest.js'),
        import('../../jobs/check-cases.js'),
      ])
      const targets = target ?? listed(variable('HW_ORACLE_TARGET') ?? '')
      // The list of targets swallows a manifest that is named after it.
      const trailing = /\.ya?ml$/.test(targets.at(-1) ?? '') ? targets.pop() : undefined
      const summary = await checkCases(await readManifest(trailing ?? file, trustBody), { targets, assembler, out })
      summary.warnings.forEach(warn)
      print(json ? JSON.stringify(summary, null, 2) : inert(describe(summary)))
      if (summary.cases.some(({ status }) => status === 'failed')) process.exitCode = EXIT.differences
    })
}
