import { type Command, InvalidArgumentError } from '@commander-js/extra-typings'
import { messageOf } from '../../common/errors.js'
import { oneLine } from '../../common/inert-text.js'
import { DEFAULT_RULE, GUARD_EVENTS } from '../../host/guard/events.js'
import type { Installed } from '../../host/guard/install.js'
import { EXIT, print, tell } from '../output.js'
import { listed, wholeNumber } from '../shared-options.js'

function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text)
  throw new InvalidArgumentError('It must be a number of seconds above 0.')
}

function describe({ policyFile, rules, envFile, variables }: Installed): string {
  return [
    `${policyFile} allows:`,
    ...rules.map(
      ({ repository, workflows, branches, events }) =>
        `  ${repository}: ${workflows.join(', ')} from ${branches.join(', ')}, on ${events.join(', ')}`,
    ),
    `${envFile} sets:`,
    ...Object.entries(variables).map(([name, value]) => `  ${name}=${value}`),
  ].join('\n')
}

function addInstall(guard: Command): void {
  const { workflows, branches, events } = DEFAULT_RULE
  guard
    .command('install')
    .description("install the job-started hook beside a runner, and name it in the runner's .env")
    .argument('<runner>', "the runner's folder")
    .requiredOption('--repository <owner/name>', 'whose jobs to allow; run this again to add another')
    .option('--workflow <file>', `a file in .github/workflows; may be repeated (default: ${workflows.join()})`, listed)
    .option('--branch <name>', `a branch that it may come from; may be repeated (default: ${branches.join()})`, listed)
    .option('--event <name>', `of ${GUARD_EVENTS.join(', ')}; may be repeated (default: ${events.join()})`, listed)
    .option('--max-timeout <seconds>', "cap a probe's timeout", seconds)
    .option('--max-hangs <count>', 'stop a run after this many hangs', wholeNumber(1, 1000))
    .option('--max-exhaust <seconds>', 'cap the time of one exhaustive case', seconds)
    .option('--folder <folder>', "where the guard goes (default: the runner's folder, with -guard added)")
    .option('--replace-hook', "replace the runner's existing job-started hook")
    .action(async (runner, { repository, workflow = workflows, branch = branches, event = events, ...options }) => {
      const { installGuard } = await import('../../host/guard/install.js')
      const rule = { repository, workflows: workflow, branches: branch, events: event }
      print(describe(await installGuard(runner, { rule, ...options })))
      tell('A runner reads .env only as it starts: if it is running, restart it.')
    })
}

/** The hooks read this one line, and take nothing but `allowed:` with exit code 0 for a yes. */
function addCheck(guard: Command): void {
  guard
    .command('check')
    .description('say whether the job that the GITHUB_ variables describe is allowed; it ends nothing itself')
    .argument('<policy>', 'a guard.yml')
    .action(async (file) => {
      try {
        const { allowed, reason } = (await import('../../host/guard/verdict.js')).judgeJob(file)
        print(`${allowed ? 'allowed' : 'refused'}: ${oneLine(reason)}`)
        process.exitCode = allowed ? EXIT.fine : EXIT.differences
      } catch (error) {
        print(`refused: ${oneLine(messageOf(error).replaceAll('\n', '; '))}`)
        process.exitCode = EXIT.broken
      }
    })
}

export function addGuardCommand(program: Command): void {
  const guard = program
    .command('guard')
    .description('make a self-hosted runner refuse jobs that its owner has not allowed')
  addInstall(guard)
  addCheck(guard)
}
