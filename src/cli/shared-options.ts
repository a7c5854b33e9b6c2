import { type Command, InvalidArgumentError, Option, type OptionValues } from '@commander-js/extra-typings'
import type { DeviceOptions } from '../jobs/options.js'
import { ASSEMBLER_NAMES, RUNTIME_NAMES } from '../model/device.js'

export const DEFAULT_MANIFEST = 'hw-oracle.yml'

export const assemblerOption = new Option('--assembler <name>', 'by default, the first that knows the target').choices(
  ASSEMBLER_NAMES,
)

export const trustBodyOption = new Option('--trust-body', 'allow macros and directives; only for bodies of your own')

export function withDeviceOptions<Values extends unknown[], Options extends OptionValues>(
  command: Command<Values, Options>,
): Command<Values, Options & DeviceOptions> {
  const runtime = new Option('--runtime <name>', 'by default HW_ORACLE_RUNTIME, else hip on Windows and hsa elsewhere')
  return command
    .addOption(runtime.choices(RUNTIME_NAMES))
    .addOption(assemblerOption)
    .option('--device <device>', 'an index, a target or part of a name; by default the first discrete GPU')
    .option('--target <gfx>', "the target that the GPU must have, or the emulator's (gfx1030)") as unknown as Command<
    Values,
    Options & DeviceOptions
  >
}

/** Decimal or `0x` hex. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|0x[\da-f]+)$/i.test(text) ? Number(text) : NaN
    if (value >= least && value <= most) return value
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }
}

/** Lets an option be repeated, or list its values with commas. */
export function listed(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').filter(Boolean)]
}
