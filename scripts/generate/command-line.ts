import { readFileSync } from 'node:fs'
import type { Command } from '@commander-js/extra-typings'
import { format, resolveConfig } from 'prettier'
import { createProgram } from '../../src/cli/program.js'

const PAGE = 'docs/command-line.md'
const MARKER = '<!-- What follows is made from the source by `npm run generate`. -->'

function sections(command: Command, path: string): string[] {
  const help = command.createHelp()
  const escape = (text: string): string => text.replaceAll('|', '\\|').replaceAll('*', '\\*')
  const rows = [
    ...help.visibleArguments(command).map((argument) => [argument.name(), help.argumentDescription(argument)]),
    ...command.options.map((option) => [option.flags, help.optionDescription(option)]),
  ].map(([name, meaning]) => `| \`${name.replaceAll('|', '\\|')}\` | ${escape(meaning)} |`)
  const description = command.description()
  return [
    `### ${path}`,
    `\`hw-oracle ${path} ${command.usage()}\`: ${description}.`,
    ...(rows.length > 0 ? [['| Argument | Meaning |', '| --- | --- |', ...rows].join('\n')] : []),
    ...command.commands.flatMap((inner) => sections(inner as Command, `${path} ${inner.name()}`)),
  ]
}

export default async function generate(): Promise<Record<string, string>> {
  const [written] = readFileSync(PAGE, 'utf8').split(MARKER)
  const commands = createProgram().commands.flatMap((command) => sections(command as Command, command.name()))
  const text = [written + MARKER, ...commands].join('\n\n')
  return { [PAGE]: await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }) }
}
