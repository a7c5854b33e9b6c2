import { Command, CommanderError } from '@commander-js/extra-typings'
import { messageOf, OracleError } from '../common/errors.js'
import { packageVersion } from '../common/package.js'
import { withUsualFlags } from '../common/tiering.js'
import type { StartedWorker } from '../measure/start-worker.js'
import { addCensusCommand } from './commands/census.js'
import { addCheckCommand } from './commands/check.js'
import { addCompareCommand } from './commands/compare.js'
import { addDevicesCommand } from './commands/devices.js'
import { addDoctorCommand } from './commands/doctor.js'
import { addExportCommand } from './commands/export.js'
import { addGuardCommand } from './commands/guard.js'
import { addImportCommand } from './commands/import.js'
import { addInitCommand } from './commands/init.js'
import { addProbeCommand } from './commands/probe.js'
import { addRunCommand } from './commands/run.js'
import { addServeCommand } from './commands/serve.js'
import { addVerifyCommand } from './commands/verify.js'
import { adoptEarlyWorker, endEarlyWorker } from './long-job.js'
import { EXIT, tell } from './output.js'

const COMMANDS = [
  addRunCommand,
  addProbeCommand,
  addCompareCommand,
  addVerifyCommand,
  addCheckCommand,
  addCensusCommand,
  addExportCommand,
  addImportCommand,
  addInitCommand,
  addDevicesCommand,
  addDoctorCommand,
  addGuardCommand,
  addServeCommand,
]

export function createProgram(): Command {
  const program = new Command('hw-oracle')
    .description('Ask an AMD GPU what a few lines of assembly really return.')
    .version(packageVersion())
    .addHelpText(
      'after',
      '\nExit codes: 0 fine; 1 differences, unmet expectations or failed cases; 2 invalid, missing or broken.',
    )
    .exitOverride()
  for (const add of COMMANDS) add(program)
  return program
}

function report(error: unknown): number {
  // The argument parser has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.broken
  tell(error instanceof OracleError ? error.message : `hw-oracle broke: ${messageOf(error)}`)
  return EXIT.broken
}

export async function run(argv: string[], worker?: StartedWorker, saveCode?: () => void): Promise<void> {
  if (worker) adoptEarlyWorker(worker)
  // Node's own exit code for a crash is 1, which here would mean "differences".
  process.on('uncaughtException', (error) => process.exit(report(error)))
  // A reader such as `head` may stop early. The verdict stands.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
  try {
    await createProgram().parseAsync(argv)
  } catch (error) {
    process.exitCode = report(error)
  }
  await endEarlyWorker()
  // A command that fails early has compiled little.
  if (saveCode && process.exitCode !== EXIT.broken && !argv.includes('--help')) withUsualFlags(saveCode)
}
