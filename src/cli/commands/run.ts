import { InvalidArgumentError, type Command } from '@commander-js/extra-typings'
import type { Shard } from '../../jobs/options.js'
import { withDevice } from '../long-job.js'
import { DEFAULT_MANIFEST, listed, trustBodyOption, withDeviceOptions } from '../shared-options.js'

function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number)
  if (index >= 1 && index <= count) return { index, count }
  throw new InvalidArgumentError('Shards count from 1, as in 1/2 and 2/2.')
}

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description("measure a manifest's probes into a folder of reports")
    .argument('[manifest]', 'the manifest', DEFAULT_MANIFEST)
    .requiredOption('--out <folder>', 'where the run goes; an earlier run there is replaced')
    .option('--only <pattern>', 'a probe or case, where * matches anything; may be repeated', listed)
    .option('--shard <i/n>', 'the i-th of n parts of the cases', parseShard)
    .option('--update', "pin the results as the manifest's expectations; hardware only")
    .addOption(trustBodyOption)
  withDeviceOptions(command).action((manifest, flags) =>
    withDevice(flags, async (lend, signal) =>
      (await import('../run-and-print.js')).runAndPrint(manifest, { ...flags, signal }, lend),
    ),
  )
}
