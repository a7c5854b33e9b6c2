import { readFileSync } from 'node:fs'
import { packageFile } from '../../src/common/package.js'

/** What a reader of a page does with one of its blocks, or with one command in a block. */
export type Instruction = { line: number } & (
  | { kind: 'save'; file: string; text: string }
  /** Of the file that was saved last. */
  | { kind: 'edit'; before: string; after: string }
  | { kind: 'run'; command: string; shown?: string[] }
)

const INTERPRETERS: Record<string, string> = { js: 'node --input-type=module', python: 'python3' }
const SHELLS = ['sh', 'bash', 'powershell']

function commandsIn(lines: string[], first: number, prompt: string): Instruction[] {
  const commands: (Instruction & { kind: 'run' })[] = []
  lines.forEach((text, index) => {
    const last = commands.at(-1)
    if (last?.command.endsWith('\\')) last.command += `\n${text}`
    else if (!text.startsWith(prompt)) last?.shown?.push(text)
    else if (!/^\s*(#|$)/.test(text))
      commands.push({ kind: 'run', line: first + index, command: text.slice(prompt.length), shown: [] })
  })
  return commands
}

function instructionsIn(language: string, lines: string[], line: number): Instruction[] {
  const text = `${lines.join('\n')}\n`
  const named = /^(?:#|\/\/|;) ([\w./-]+\.\w+)\n/.exec(text)?.[1]
  const file = named ?? (language === 'yaml' && /^version: 1$/m.test(text) ? 'hw-oracle.yml' : undefined)
  if (file) return [{ kind: 'save', line, file, text }]
  if (language === 'diff') {
    const without = (sign: string) => lines.flatMap((one) => (one.startsWith(sign) ? [] : one.slice(1))).join('\n')
    return [{ kind: 'edit', line, before: without('+'), after: without('-') }]
  }
  if (language in INTERPRETERS) return [{ kind: 'run', line, command: `${INTERPRETERS[language]} <<'END'\n${text}END` }]
  if (language === 'powershell') return [{ kind: 'run', line, command: `powershell\n${text}` }]
  if (language === 'console') return commandsIn(lines, line, '$ ')
  return SHELLS.includes(language) ? commandsIn(lines, line, '') : []
}

export function instructionsOf(page: string): Instruction[] {
  const text = readFileSync(packageFile(page), 'utf8')
  return [...text.matchAll(/^( *)```(\w*)\n([^]*?)\n *```$/gm)].flatMap(({ 1: indent, 2: language, 3: block, index }) =>
    instructionsIn(
      language,
      block.split('\n').map((line) => line.slice(indent.length)),
      text.slice(0, index).split('\n').length + 1,
    ),
  )
}

/** The first line that a page shows and the command did not print in its place. `...` stands for any text. */
export function firstUnprinted(shown: string[], output: string): string | undefined {
  const printed = output.split('\n').map((line) => line.trimEnd())
  let next = 0
  return shown.find((line) => {
    if (['', '...'].includes(line.trim())) return false
    const parts = line.trimEnd().split('...')
    const pattern = new RegExp(`^${parts.map((part) => part.replace(/\W/g, '\\$&')).join('.*')}$`)
    next = printed.findIndex((one, index) => index >= next && pattern.test(one)) + 1
    return next === 0
  })
}
