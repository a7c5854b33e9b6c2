import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parseFleet } from '../../src/action/inputs/fleet.js'
import { readPolicy } from '../../src/host/guard/policy.js'
import { init } from '../../src/jobs/init.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { CLI, FakeRunner, scratch } from '../host/fake-runner.js'
import { readWorkflow } from '../support/stand-in-github/workflow.js'
import { manifest, probe } from './project.js'

const WORKFLOWS = readdirSync('templates/workflows').map((name) => `.github/workflows/${name}`)

function repository(files: Record<string, string>, ...commands: string[]) {
  const folder = scratch(files)
  for (const command of commands) execFileSync('git', ['-C', folder, ...command.split(' ')], { stdio: 'ignore' })
  return folder
}

const initByCommand = (folder: string, ...flags: string[]) =>
  spawnSync(process.execPath, [CLI, 'init', folder, ...flags], { encoding: 'utf8' })

test('writes a manifest that loads, its schema, the fleet and the workflows', async () => {
  const folder = scratch()
  expect(await init(folder)).toMatchObject({
    written: ['hw-oracle.yml', '.github/hw-oracle.schema.json', '.github/hw-oracle-fleet.yml', ...WORKFLOWS],
    kept: [],
  })
  expect(await readManifest(folder)).toHaveLength(3)
  const [, schema] = /\$schema=(.*)/.exec(readFileSync(path.join(folder, 'hw-oracle.yml'), 'utf8'))!
  expect(JSON.parse(readFileSync(path.join(folder, schema), 'utf8')).title).toBe('hw-oracle manifest')
})

test('with its flags it leaves nothing to edit, and the guard that it names lets the workflow through', () => {
  const bodies = ['tests/gpu [1]/a.s', 'b.s']
  const folder = repository(
    {
      ...manifest(bodies.map((file, i) => probe(`p${i}`, '').replace('body: ', `body_file: "${file}"`))),
      ...Object.fromEntries(bodies.map((file) => [file, 'v_nop'])),
    },
    'init --initial-branch topic',
    'remote add origin git@github.com:octo/emu.git',
    'symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/master',
  )
  const { stdout } = initByCommand(
    folder,
    '--action',
    'acme/oracle',
    '--target',
    'gfx1030',
    'GFX1100',
    '--own-branches',
    '--merge-queue',
  )
  const read = (file: string) => readFileSync(path.join(folder, file), 'utf8')
  expect(stdout + WORKFLOWS.map(read).join()).not.toMatch(/OWNER|\bmain\b|Left to do/)
  expect(WORKFLOWS.map(read).join()).not.toMatch(/gfx1100/)
  expect(parseFleet(read('.github/hw-oracle-fleet.yml'), '').map(({ target }) => target)).toEqual([
    'gfx1030',
    'gfx1100',
  ])
  expect(stdout).toMatch(/gh label create hw-oracle .*--repo octo\/emu\n.*hw-oracle:gfx1030 .*\n.*hw-oracle:gfx1100 /)
  expect(stdout).toContain('npx --yes "github:acme/oracle#v1" run')

  const { on, jobs } = readWorkflow(path.join(folder, '.github/workflows/hw-oracle.yml'))
  expect(jobs.plan.steps[0]).toMatchObject({ uses: 'acme/oracle@v1', with: { 'require-label': 'forks' } })
  expect(on.push.paths).toEqual(expect.arrayContaining(['b.s', 'tests/gpu \\[1\\]/**']))
  const runner = new FakeRunner()
  runner.install(.../guard install \S+ (.*)/.exec(stdout)![1].replaceAll('"', '').split(' '))
  const [rule] = readPolicy(path.join(runner.guard, 'guard.yml'))
  expect([rule.repository, rule.branches, rule.events.sort()]).toEqual([
    'octo/emu',
    on.push.branches,
    Object.keys(on).sort(),
  ])
})

test('with no flags it says what is left to do', () => {
  const { stdout } = initByCommand(repository({}, 'init --initial-branch trunk'))
  expect(stdout).toMatch(
    /Left to do:\n.*replace OWNER.*\n.*list your GPUs' targets.*\n.*names trunk[^]*--branch trunk\n/,
  )
})

test.each([
  [{ action: 'https://github.com/acme/oracle' }, /OWNER\/NAME/],
  [{ targets: ['rdna2'] }, /not a supported target/],
  [{ branch: 'release/*' }, /not a branch's name/],
])('refuses %o before it writes anything', async (options, message) => {
  const folder = scratch()
  await expect(init(folder, options)).rejects.toThrow(message)
  expect(readdirSync(folder)).toEqual([])
})

test('overwrites nothing', async () => {
  const mine = ['hw-oracle.yml', WORKFLOWS[0]]
  const folder = scratch(Object.fromEntries(mine.map((name) => [name, 'mine'])))
  expect((await init(folder)).kept).toEqual(mine)
  expect(mine.map((name) => readFileSync(path.join(folder, name), 'utf8'))).toEqual(['mine', 'mine'])
  expect((await init(folder)).written).toEqual([])
})

test('says what it cannot write', async () => {
  await expect(init(scratch({ '.github': 'a file' }))).rejects.toThrow('cannot write')
})
