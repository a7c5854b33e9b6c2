import { type Command, Option } from '@commander-js/extra-typings'
import { MAX_OUTPUT_WORDS } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { MODE_MAXIMUM } from '../../model/modes.js'
import { withDevice } from '../long-job.js'
import { printChunks } from '../output.js'
import { trustBodyOption, wholeNumber, withDeviceOptions } from '../shared-options.js'

const DENORMALS = '0 flush both, 1 keep inputs, 2 keep results, 3 keep both'
const ROUNDING = '0 nearest even, 1 up, 2 down, 3 toward zero'

export function addProbeCommand(program: Command): void {
  const mode = (name: keyof typeof MODE_MAXIMUM): ((text: string) => number) => wholeNumber(0, MODE_MAXIMUM[name])
  const command = program
    .command('probe')
    .description('run one body over a file of rows, and print a line of hex words for each row')
    .argument('<body>', 'a file of assembly')
    .argument('<rows>', 'a file of four words a line, decimal or 0x hex')
    .option('--ieee <0|1>', 'IEEE mode (all seven modes are required)', mode('ieee'))
    .option('--dx10-clamp <0|1>', 'clamp turns NaN into 0', mode('dx10_clamp'))
    .option('--denorm32 <0-3>', `f32 denormals: ${DENORMALS}`, mode('denorm32'))
    .option('--denorm16 <0-3>', 'the same for f16 and f64', mode('denorm16'))
    .option('--round32 <0-3>', `f32 rounding: ${ROUNDING}`, mode('round32'))
    .option('--round16 <0-3>', 'the same for f16 and f64', mode('round16'))
    .option('--fp16-overflow <0|1>', 'f16 overflow gives the largest finite value', mode('fp16_overflow'))
    .option('--wave64', 'run in wave64')
    .option('--coarse', 'use coarse-grained memory, as atomics in memory need')
    .addOption(
      new Option('--hazards <what>', 'keep: insert no waits between the instructions').choices([
        'wait',
        'keep',
      ] as const),
    )
    .option('--lds <bytes>', 'the size of the LDS (default: 4096)', wholeNumber(0, LIMITS.ldsBytes))
    .option('--extra <file>', 'bytes that follow the rows in the input')
    .option('--outs <count>', 'how many registers from v10 to print (default: 16)', wholeNumber(1, MAX_OUTPUT_WORDS))
    .option('--timeout <seconds>', 'for each dispatch (default: 10)')
    .option('--json', 'print a report')
    .option('--validate-only', 'check the input and load no library')
    .addOption(trustBodyOption)
  withDeviceOptions(command).action(async (body, rows, flags) => {
    if (flags.validateOnly) return (await import('../probe-files.js')).validateFiles(body, rows, flags)
    const result = await withDevice(flags, async (lend, signal) =>
      (await import('../probe-files.js')).probeFiles(body, rows, { ...flags, signal }, lend),
    )
    await printChunks(result)
  })
}
