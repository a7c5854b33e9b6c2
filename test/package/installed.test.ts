import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { workspace } from '../support/command-line.js'
import { DEFAULT_MODES } from '../support/run-body.js'

const root = packageFile('.')
const shell = (cwd: string, program: string, ...flags: string[]) =>
  execFileSync(program, flags, { cwd, encoding: 'utf8', stdio: 'pipe' })

const PROGRAM = `
import { compare, OracleError, probe, run, type Modes } from 'hw-oracle-action'
const modes: Modes = ${JSON.stringify(DEFAULT_MODES)}
const result = await probe({ body: 'v_add_f16 v10, v4, v5', rows: [[0x3c00, 0x3c00, 0, 0]], modes, outputs: 1, runtime: 'emulator' })
const again = await run({ out: 'again', runtime: 'emulator' })
// @ts-expect-error the modes are required
const refused = await probe({ body: 's_nop 0', rows: [] }).catch((error: unknown) => error instanceof OracleError)
console.log(JSON.stringify([result.outputs, result.hardwareExecuted, again.cases[0].status, (await compare('run', 'again')).identical, refused]))
`

const SOURCES: Record<string, (folder: string) => string> = {
  'npm pack': (folder) => `${folder}/${shell(root, 'npm', 'pack', '--silent', '--pack-destination', folder).trim()}`,
  // A copy of the tracked files, so that edits not yet committed are tested too.
  'a git URL': (folder) => {
    for (const file of shell(root, 'git', 'ls-files', '-z').split('\0').filter(Boolean))
      cpSync(packageFile(file), `${folder}/${file}`)
    shell(folder, 'git', 'init', '-q')
    shell(folder, 'git', 'add', '.')
    shell(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Copy')
    return `git+file://${folder}`
  },
}

test.each(Object.keys(SOURCES))('installed from %s, the command line and the typed library work', (source) => {
  const { at } = workspace({ 'project/package.json': '{ "type": "module" }', 'project/use.ts': PROGRAM })
  const project = at('project')
  shell(project, 'npm', 'install', '--offline', SOURCES[source](at('tmp')))
  expect(readdirSync(`${project}/node_modules`).filter((name) => !name.startsWith('.'))).toEqual(['hw-oracle-action'])

  expect(shell(project, 'npx', '--offline', 'hw-oracle', 'init')).toMatch(
    /wrote hw-oracle.yml[^]*wrote .github\/workflows\//,
  )
  expect(shell(project, 'npx', '--offline', 'hw-oracle', 'run', '--runtime', 'emulator', '--out', 'run')).toMatch(
    /cases? emulated/,
  )

  shell(
    project,
    packageFile('node_modules/.bin/tsc'),
    'use.ts',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  )
  expect(JSON.parse(shell(project, 'node', 'use.js'))).toEqual([[[0x4000]], false, 'measured', true, true])
})
