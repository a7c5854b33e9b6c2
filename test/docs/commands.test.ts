import { spawnSync } from 'node:child_process'
import { chmodSync, cpSync, readdirSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { workspace } from '../support/command-line.js'
import { firstUnprinted, type Instruction, instructionsOf } from './page.js'

/** Every other command in the manual is run, as it is written, on the stand-in GPU. */
const NOT_RUN: [RegExp, string][] = [
  [
    /^(scripts\/test|npm (test|ci|run)|\.ci\/run)|npm run test:gpu/,
    "these are the project's own checks, which CI runs",
  ],
  [/^scripts\/demo/, 'test/cli/run.test.ts runs it'],
  [/^(npm|pip) install|^git clone/, 'it needs github.com; test/package and test/python install from a local git URL'],
  [/^sudo |^exit$/, "it changes the machine's packages, accounts or services"],
  [/^powershell/, 'it needs Windows; test/windows runs the same commands under Wine'],
  [/actions-runner|^\.\/config\.sh/, "it needs GitHub's runner; test/host runs the guard's commands on a made-up one"],
  [/hw-oracle census (?!.*--only)/, 'a whole census takes a minute or two; the page also shows a part, which is run'],
  [/conformance\.ts FOLDER/, 'it needs measured words; test/emulator/conformance.test.ts runs it on a sample'],
]

const PAGES = [
  ...['README.md', 'CONTRIBUTING.md', 'SECURITY.md'],
  ...readdirSync(packageFile('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]

const isRun = (one: Instruction) => one.kind === 'run' && !NOT_RUN.some(([pattern]) => pattern.test(one.command))

/** A folder in which the package is installed, with what the pages name of a checkout. */
function readersFolder() {
  const folder = workspace({
    'bin/hw-oracle': `#!/bin/sh\nexec node '${packageFile('dist/cli/index.js')}' "$@"\n`,
    'bin/npx': '#!/bin/sh\nexec "$@"\n',
    'node_modules/.keep': '',
  })
  const { at } = folder
  for (const program of readdirSync(at('bin'))) chmodSync(at('bin', program), 0o755)
  cpSync(packageFile('examples'), at('examples'), { recursive: true })
  for (const name of ['dist', 'python', 'src', 'test', 'templates']) symlinkSync(packageFile(name), at(name))
  symlinkSync(packageFile('.'), at('node_modules/hw-oracle-action'))
  const PATH = [at('bin'), packageFile('node_modules/.bin'), process.env.PATH].join(':')
  const env = { ...process.env, PATH, PYTHONPATH: packageFile('python'), PYTHONDONTWRITEBYTECODE: '1' }
  const shell = (command: string) => {
    const script = ['bash', '-c', `exec 2>&1\n${command.replace(/^scripts\//, packageFile('scripts/'))}`]
    const [program, ...rest] = command.includes('with-stand-in-gpu')
      ? script
      : [packageFile('scripts/with-stand-in-gpu'), ...script]
    return spawnSync(program, rest, { cwd: at('.'), env, encoding: 'utf8' })
  }
  return { ...folder, shell }
}

function exitCodes(command: string): number[] {
  const stated = /# exit code (\d)/.exec(command)
  if (stated) return [Number(stated[1])]
  return /hw-oracle (compare|verify|census) /.test(command) ? [0, 1] : [0]
}

test.each(PAGES.filter((page) => instructionsOf(page).some(isRun)))('the commands of %s work', (page) => {
  const { write, text, shell } = readersFolder()
  let saved = ''
  for (const one of instructionsOf(page)) {
    const place = `${page}:${one.line}`
    if (one.kind === 'save') write((saved = one.file), one.text)
    else if (one.kind === 'edit' && saved) {
      expect(text(saved), place).toContain(one.before)
      write(
        saved,
        text(saved).replace(one.before, () => one.after),
      )
    } else if (one.kind === 'run' && isRun(one)) {
      const { status, stdout } = shell(one.command)
      expect.soft(exitCodes(one.command), `${place}\n${stdout}`).toContain(status)
      expect.soft(firstUnprinted(one.shown ?? [], stdout), `${place}\n${stdout}`).toBeUndefined()
    }
  }
})

test('each reason not to run a command still has its command', () => {
  const commands = PAGES.flatMap(instructionsOf).flatMap((one) => (one.kind === 'run' ? one.command : []))
  expect(NOT_RUN.filter(([pattern]) => !commands.some((command) => pattern.test(command)))).toEqual([])
})

test('output that a page shows must be printed, and in that order', () => {
  expect(firstUnprinted(['a (1)', '...', 'c ... e'], 'a (1)\nb\nc d e\n')).toBeUndefined()
  expect(firstUnprinted(['b', 'a'], 'a\nb\n')).toBe('a')
  expect(firstUnprinted(['a.c'], 'abc\n')).toBe('a.c')
})
