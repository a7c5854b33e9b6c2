import type { Command } from '@commander-js/extra-typings'
import { inert } from '../../common/inert-text.js'
import { counted, formatCount } from '../../common/wording.js'
import type { Census, Disagreement } from '../../jobs/census.js'
import { hexWord } from '../../model/table.js'
import { EXIT, print, tell } from '../output.js'
import { listed, withDeviceOptions } from '../shared-options.js'

const MOST_NAMES = 12

function words(values: number[]): string {
  return values.map(hexWord).join(' ')
}

function disagreementLines({ instruction, cases, cases_compared, differing_rows, example }: Disagreement): string[] {
  return [
    `${instruction}: ${counted(differing_rows, 'row')}, in ${cases.length} of ${counted(cases_compared, 'case')}`,
    `  ${cases[0]}, row ${example.row}`,
    `  in ${words(example.input)}: GPU ${words(example.gpu)}, emulator ${words(example.emulator)}`,
  ]
}

function comparisonLines(comparison: NonNullable<Census['comparison']>): string[] {
  const { exact_words, differing_words, approximate_words, not_modelled, disagreements } = comparison
  const exact = `${counted(exact_words, 'word')} that the emulator calls exact`
  const names = not_modelled.slice(0, MOST_NAMES).join(', ') + (not_modelled.length > MOST_NAMES ? ', ...' : '')
  return [
    ...disagreements.flatMap(disagreementLines),
    ...(disagreements.length > 0 ? [''] : []),
    disagreements.length > 0
      ? `The GPU differs on ${formatCount(differing_words)} of the ${exact}, in ${counted(disagreements.length, 'instruction')}.`
      : `The GPU agrees on all ${exact}.`,
    `Not compared: ${counted(approximate_words, 'word')} that the emulator only approximates.`,
    ...(names
      ? [`Not modelled, in some case or in all: ${counted(not_modelled.length, 'instruction')} (${names}).`]
      : []),
  ]
}

const CAVEATS: Partial<Record<Census['kind'], string>> = {
  'stand-in': 'This is not hardware: the stand-in driver runs the emulator, so agreement shows nothing about a GPU.',
  emulator: 'This is not hardware, so there is nothing to compare the emulator with.',
}

function describe(
  { device, target, kind, stopped, instructions, cases, failures, comparison }: Census,
  out: string,
): string {
  const skipped = `${formatCount(cases.skipped)} more are not for this target`
  return [
    `${device} (${target}): ${counted(instructions, 'instruction')} in ${counted(cases.measured, 'case')}; ${skipped}.`,
    '',
    ...failures.map(({ name, message }) => `${name} failed: ${message}`),
    ...(comparison ? comparisonLines(comparison) : []),
    ...(stopped ? [`The census stopped early: ${stopped}`] : []),
    CAVEATS[kind] ?? [],
    `The results are in ${out}`,
  ]
    .flat()
    .join('\n')
}

export function addCensusCommand(program: Command): void {
  const command = program
    .command('census')
    .description('ask the GPU about every ALU instruction, and list where the emulator disagrees')
    .requiredOption('--out <folder>', "where the GPU's run goes; an earlier run there is replaced")
    .option('--only <pattern>', 'a probe or case, where * matches anything; may be repeated', listed)
    .option('--json', 'print the summary as JSON')
  withDeviceOptions(command).action(async ({ json, ...flags }) => {
    const [{ takeCensus }, { startProgress, untilInterrupted }] = await Promise.all([
      import('../../jobs/census.js'),
      import('../long-job.js'),
    ])
    const progress = await startProgress()
    const census = await untilInterrupted((signal) =>
      takeCensus({
        ...flags,
        signal,
        onStart: (_, notes) => notes.forEach(tell),
        onNote: tell,
        onProgress: progress.cases,
      }),
    ).finally(progress.stop)
    print(json ? JSON.stringify(census, null, 2) : inert(describe(census, flags.out)))
    if (census.stopped) process.exitCode = EXIT.broken
    else if (census.failures.length > 0 || census.comparison?.disagreements.length) process.exitCode = EXIT.differences
  })
}
