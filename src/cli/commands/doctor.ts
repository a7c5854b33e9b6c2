import type { Command } from '@commander-js/extra-typings'
import { EXIT, print } from '../output.js'
import { withDeviceOptions } from '../shared-options.js'

export function addDoctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description('check each link from the driver to a known answer, and say how to fix a broken one')
    .option('--json', 'print everything as JSON, for a bug report')
  withDeviceOptions(command).action(async ({ json, ...options }) => {
    const [{ diagnose }, { describeDiagnosis }] = await Promise.all([
      import('../../host/doctor/diagnose.js'),
      import('../../host/doctor/diagnosis.js'),
    ])
    const diagnosis = await diagnose(options)
    print(json ? JSON.stringify(diagnosis, null, 2) : describeDiagnosis(diagnosis))
    if (!diagnosis.ready) process.exitCode = EXIT.broken
  })
}
