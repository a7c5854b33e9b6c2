import type { Command } from '@commander-js/extra-typings'
import { DEFAULT_RULE } from '../../host/guard/events.js'
import type { Initialised, InitOptions } from '../../jobs/init.js'
import { print } from '../output.js'
import { listed } from '../shared-options.js'

const WORKFLOW = '.github/workflows/hw-oracle.yml'

/** Double quotes mean the same to sh, PowerShell and cmd. */
function word(text: string): string {
  return /^[\w./,:-]+$/.test(text) ? text : `"${text}"`
}

function leftToEdit(done: Initialised, options: InitOptions, fleetFile: string): string[] {
  const { written, kept, branch, targets } = done
  const isNew = written.includes(WORKFLOW)
  const keptOurs = kept.filter((file) => file === fleetFile || file.startsWith('.github/workflows/'))
  return [
    keptOurs.length > 0 &&
      `Kept as they were, whatever the flags say: ${keptOurs.join(', ')}. Delete one to have it written anew.`,
    isNew &&
      !options.action &&
      'In .github/workflows/hw-oracle*.yml, replace OWNER with the account that publishes the action (or use --action).',
    written.includes(fleetFile) &&
      !options.targets &&
      `In ${fleetFile}, list your GPUs' targets in place of ${targets[0]} (or use --target).`,
    isNew &&
      done.isBranchGuessed &&
      `Git does not say which branch is the default, so ${WORKFLOW} names ${branch}. If that is wrong, change it there and in the guard's line below (or use --branch).`,
  ].filter((line) => line !== false)
}

function nextSteps({ action, targets, branch, repository }: Initialised, { mergeQueue }: InitOptions): string[] {
  const label = (name: string, description: string): string =>
    `  gh label create ${name} --force --description "${description}"${repository ? ` --repo ${repository}` : ''}`
  const guard = [
    `--repository ${repository ?? 'OWNER/NAME'}`,
    ...(DEFAULT_RULE.branches.includes(branch) ? [] : [`--branch ${word(branch)}`]),
    ...(mergeQueue ? [`--event "${[...DEFAULT_RULE.events, 'merge_group'].join()}"`] : []),
  ]
  return [
    'Make the labels:',
    label('hw-oracle', 'Measure the probes. If nothing starts, comment /hw-oracle COMMIT'),
    ...(targets.length > 1
      ? targets.map((target) => label(`hw-oracle:${target}`, `Measure the probes on ${target} only`))
      : []),
    `On each GPU machine, guard the runner${repository ? '' : ', with this repository as OWNER/NAME'}:`,
    `  hw-oracle guard install ~/actions-runner ${guard.join(' ')}`,
    `Then merge these files into ${branch}, which publishes the first baseline.`,
    'Try the probes with no GPU and no package.json:',
    `  npx --yes "github:${action.replace('@', '#')}" run --runtime emulator --out run`,
  ]
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter manifest and workflows, overwriting nothing')
    .argument('[folder]', "the repository's root", '.')
    .option('--action <owner/name>', 'the repository that publishes the action, perhaps with @REF (default: @v1)')
    .option('--target <gfx...>', "the targets of the fleet's GPUs", listed)
    .option('--branch <name>', "the repository's default branch (default: as git tells it)")
    .option('--own-branches', "measure pull requests from the repository's own branches with no label")
    .option('--merge-queue', 'measure in the merge queue too, so that it can require the status')
    .action(async (folder, { target: targets, ...flags }) => {
      const { init, FLEET_FILE } = await import('../../jobs/init.js')
      const options = { ...flags, targets }
      const done = await init(folder, options)
      for (const file of done.written) print(`wrote ${file}`)
      for (const file of done.kept) print(`kept  ${file}`)
      const edits = leftToEdit(done, options, FLEET_FILE)
      const toEdit = edits.length > 0 ? ['Left to do:', ...edits.map((line) => `  ${line}`)] : []
      for (const line of ['', ...toEdit, ...nextSteps(done, options)]) print(line)
    })
}
