import { Option, type Command } from '@commander-js/extra-typings'
import { EXIT, print } from '../output.js'

export function addDevicesCommand(program: Command): void {
  program
    .command('devices')
    .description("list this machine's AMD GPUs, and the labels to give its runner")
    .addOption(new Option('--runtime <name>', 'whose indexes and default to show').choices(['hsa', 'hip'] as const))
    .option('--json', 'print the list as JSON')
    .action(async ({ runtime, json }) => {
      const { describeDevices, listDevices } = await import('../../host/devices.js')
      const list = await listDevices(runtime)
      print(json ? JSON.stringify(list, null, 2) : describeDevices(list))
      if (list.labels.length === 0) process.exitCode = EXIT.broken
    })
}
