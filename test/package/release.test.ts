import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { workspace } from '../support/command-line.js'

test('a release tags its version once, and moves the major tag', () => {
  const { at, write } = workspace({ 'work/package.json': '' })
  const shell = (program: string, ...flags: string[]) =>
    execFileSync(program, flags, { cwd: at('work'), encoding: 'utf8', stdio: 'pipe' }).trim()
  const commit = (version: string) => {
    write('work/package.json', JSON.stringify({ version }))
    shell('git', 'add', '.')
    shell(
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--allow-empty',
      '-qm',
      version,
    )
    return shell('git', 'rev-parse', 'HEAD')
  }
  const release = () => shell(packageFile('scripts/tag-release'))
  shell('git', 'init', '-q')
  shell('git', 'init', '-q', '--bare', at('origin'))
  shell('git', 'remote', 'add', 'origin', at('origin'))

  const first = commit('1.0.0')
  expect(release()).toBe('v1.0.0')
  const second = commit('1.1.0')
  expect(release()).toBe('v1.1.0')
  commit('1.1.0')
  expect(release).toThrow('already released')
  commit('1.2.0-beta')
  expect(release).toThrow("not a release's version")
  expect(shell('git', '-C', at('origin'), 'rev-parse', 'v1.0.0', 'v1.1.0', 'v1').split('\n')).toEqual([
    first,
    second,
    second,
  ])
})
