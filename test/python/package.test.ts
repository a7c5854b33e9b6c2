import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile, packageVersion } from '../../src/common/package.js'
import { workspace } from '../support/command-line.js'
import { DEFAULT_MODES } from '../support/run-body.js'

/** scripts/set-up puts it there, with numpy, pip and hatchling. */
const PYTHON = packageFile('.cache/python/bin/python')
const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' }

test('from a checkout, the package passes its own tests on the stand-in GPU', () => {
  const { status, stderr } = spawnSync(
    packageFile('scripts/with-stand-in-gpu'),
    [PYTHON, packageFile('test/python/test_package.py')],
    { env: { ...env, PYTHONPATH: packageFile('python') }, encoding: 'utf8' },
  )
  expect(stderr).toMatch(/Ran \d\d+ tests[^]*\nOK\n/)
  expect(status).toBe(0)
})

test('a wheel that pip builds from a git URL carries the bundle, and needs only Node', () => {
  const { at } = workspace()
  const shell = (program: string, flags: string[], variables = {}) =>
    execFileSync(program, flags, { cwd: at('tmp'), env: { ...env, ...variables }, encoding: 'utf8', stdio: 'pipe' })
  const parts = ['pyproject.toml', 'package.json', 'hw-oracle.schema.json', '.gitignore', 'LICENSE', 'docs/python.md']
  for (const part of [...parts, 'python', 'templates', 'dist/cli', 'dist/worker', 'dist/native'])
    cpSync(packageFile(part), at('source', part), { recursive: true })
  const git = ['-C', at('source'), '-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  for (const flags of ['init -q', 'add .', 'commit -qm Copy']) shell('git', [...git, ...flags.split(' ')])

  const pip = ['-m', 'pip', '--disable-pip-version-check', '--no-cache-dir']
  shell(PYTHON, [...pip, 'wheel', '--no-index', '--no-build-isolation', `git+file://${encodeURI(at('source'))}`])
  const wheel = `hw_oracle-${packageVersion()}-py3-none-any.whl`
  expect(readdirSync(at('tmp'))).toEqual([wheel])
  shell(PYTHON, [...pip, 'install', '--no-index', '--target', at('site'), wheel])

  const installed = { PYTHONPATH: at('site'), HW_ORACLE_RUNTIME: 'emulator' }
  const call = `hw_oracle.run("v_add_f16 v10, v4, v5", [(0x3c00, 0x3c00, 0, 0)], **${JSON.stringify(DEFAULT_MODES)})`
  // -S leaves out every other installed package.
  expect(shell(PYTHON, ['-S', '-c', `import hw_oracle; print(hex(${call}[0][0]))`], installed)).toBe('0x4000\n')
  expect(shell(at('site/bin/hw-oracle'), ['init'], installed)).toContain('hw-oracle.yml')
  expect(readdirSync(at('site/hw_oracle'))).toContain('py.typed')
})
