import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { expect, test } from 'vitest'
import { ALLOWED_JOB } from '../host/fake-runner.js'
import { manifestOf, workspace } from '../support/command-line.js'

function withCache() {
  const space = workspace(manifestOf({ add: 'v_add_nc_u32 v10, v4, v5' }))
  const folder = space.at('caches/hw-oracle')
  const env = { XDG_CACHE_HOME: space.at('caches'), NODE_DISABLE_COMPILE_CACHE: '', HW_ORACLE_RUNTIME: 'emulator' }
  const files = () => (existsSync(folder) ? readdirSync(folder).map((name) => `${folder}/${name}`) : [])
  async function add(more = {}) {
    const { code, stderr } = await space.run(['run', '--out', 'run'], { env: { ...env, ...more } })
    expect([code, stderr]).toEqual([0, ''])
    expect(space.json('run/add.json').rows[0].output).toEqual([7])
  }
  // A file that is written again is another file.
  const identities = () => files().map((file) => [file, statSync(file).ino, statSync(file).mtimeMs])
  return { ...space, folder, env, files, add, identities }
}

test('the first run keeps its code and the worker’s, for this account alone, and V8 accepts both', async () => {
  const { add, folder, files, identities } = withCache()
  await add()
  expect(files()).toEqual([expect.stringMatching(/\/run-/), expect.stringMatching(/\/worker-/)])
  expect([folder, ...files()].map((file) => statSync(file).mode & 0o777)).toEqual([0o700, 0o600, 0o600])
  const first = identities()
  await add()
  expect(identities()).toEqual(first)
})

test('the code that a long manifest keeps, with V8’s flags changed for it, is accepted too', async () => {
  const { add, at, identities } = withCache()
  appendFileSync(at('hw-oracle.yml'), '\n# a remark'.repeat(2000))
  await add()
  const first = identities()
  expect(first).toHaveLength(2)
  await add()
  expect(identities()).toEqual(first)
})

test.each<[string, (file: string) => void]>([
  ['is cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, -1000))],
  ['is empty', (file) => writeFileSync(file, '')],
  [
    'is of other source of the same length',
    (file) => writeFileSync(file, readFileSync(file).fill(' ', 100, 101).fill('x', 101, 102)),
  ],
  ['others may write', (file) => chmodSync(file, 0o666)],
])('a file that %s is not run, but replaced', async (_, spoil) => {
  const { add, files, identities } = withCache()
  await add()
  files().forEach(spoil)
  const spoilt = identities()
  await add()
  expect(identities()).toHaveLength(2)
  for (const identity of identities()) expect(spoilt).not.toContainEqual(identity)
})

test('a cache that is switched off, or cannot be written, costs only time', async () => {
  const { add, files, write } = withCache()
  await add({ NODE_DISABLE_COMPILE_CACHE: '1' })
  expect(files()).toEqual([])
  write('caches', 'a file, where a folder should be')
  await add()
})

test('the guard keeps no code, and so runs none that a job has left', async () => {
  const { run, write, env, files } = withCache()
  const rule = { repository: 'octo/emu', workflows: ['hw-oracle.yml'], branches: ['main'], events: ['workflow_run'] }
  write('guard.yml', JSON.stringify({ version: 1, allow: [rule] }))
  write('event.json', '{}')
  const job = { ...env, ...ALLOWED_JOB, GITHUB_EVENT_PATH: 'event.json' }
  expect((await run(['guard', 'check', 'guard.yml'], { env: job })).stdout).toMatch(/^allowed/)
  expect(files()).toEqual([])
})

test('the oldest files make room, and nothing else in the folder is touched', async () => {
  const { add, folder, files } = withCache()
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  for (const [age, name] of [...Array.from({ length: 20 }, (_, age) => `old-${age}.v8cache`), 'notes.txt'].entries()) {
    writeFileSync(`${folder}/${name}`, '')
    utimesSync(`${folder}/${name}`, 1000 - age, 1000 - age)
  }
  await add()
  const names = files().map((file) => file.slice(folder.length + 1))
  expect(names).toHaveLength(17)
  expect(names).toEqual(expect.arrayContaining(['notes.txt', 'old-0.v8cache', 'old-13.v8cache']))
})
