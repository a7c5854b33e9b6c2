import { beforeEach, expect, test } from 'vitest'
import { CommitFiles } from '../../src/github/commit-files.js'
import { clientFor } from '../support/stand-in-github/client.js'
import type { Files } from '../support/stand-in-github/git.js'
import { ok } from '../support/stand-in-github/http.js'
import { scratchFolder } from '../support/stand-in-github/runner.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

async function readerOf(files: Files) {
  const source = new CommitFiles(await clientFor(github), github.push(files).sha, { blobs: new Map(), scratchFolder })
  return async (file: string, limit = 1000) => Buffer.from(await source.read(file, limit))
}

const FILES: Files = {
  'probes/deep/a.s': 'v_nop\n',
  'probes/bytes.bin': Uint8Array.of(0, 0xff, 0xfe, 13, 10),
  'probes/alias.s': { link: '../shortcut/a.s' },
  shortcut: { link: 'probes/deep' },
  up: { link: '../secret' },
  absolute: { link: '/etc/passwd' },
  loop: { link: 'loop' },
  vendor: { submodule: '1'.repeat(40) },
  large: 'x'.repeat(1001),
  pointer: 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n',
}

test.each([100_000, 2])('reads exact bytes and follows links, with trees cut at %i entries', async (treeLimit) => {
  github.treeLimit = treeLimit
  const read = await readerOf(FILES)
  expect(await read('probes/bytes.bin')).toEqual(Buffer.from([0, 0xff, 0xfe, 13, 10]))
  expect(String(await read('probes/alias.s'))).toBe('v_nop\n')
})

test.each([
  ['absent', /^absent: no such file in commit [0-9a-f]{7}$/],
  ['large/below', /no such file/],
  ['probes', /is a folder/],
  ['up', /leaves the repository/],
  ['absolute', /leaves the repository/],
  ['loop', /loop of links/],
  ['vendor/a.s', /submodule/],
  ['pointer', /Git LFS/],
])('refuses %s', async (file, message) => {
  await expect((await readerOf(FILES))(file)).rejects.toThrow(message)
})

test('refuses a large file without fetching it', async () => {
  await expect((await readerOf(FILES))('large')).rejects.toThrow(/over the limit of 1,000 bytes/)
  expect(github.requests).toEqual([expect.stringContaining('/git/trees/')])
})

test('reads hundreds of files in a few requests, each byte for byte', async () => {
  const files: Record<string, Buffer> = {}
  for (let i = 0; i < 300; i++) files[`bodies/${i}/body.s`] = Buffer.from(`v_mov_b32 v10, ${i}\r\n`)
  files['bodies/latin-1.s'] = Buffer.from('; é\n', 'latin1')
  files['bodies/binary.s'] = Buffer.from([1, 0, 2])
  const read = await readerOf(files)
  for (const [name, bytes] of Object.entries(files)) expect(await read(name)).toEqual(bytes)
  expect(github.requests.length).toBeLessThan(20)
})

const many = (count: number, contents: (i: number) => Buffer) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`rows/${i}.txt`, contents(i)]))

async function expectEveryByte(files: Record<string, Buffer>, more: Files = {}) {
  const read = await readerOf({ ...files, ...more })
  for (const [name, bytes] of Object.entries(files)) expect(bytes.equals(await read(name, Infinity))).toBe(true)
}

test.each([
  ['binary', many(300, (i) => Buffer.from(`\0${i}`))],
  ['longer than GraphQL serves', many(20, (i) => Buffer.alloc(512_001, `${i} `))],
])('files that are %s come from one archive, whose download may drop', async (_, files) => {
  github.drop(/archives/)
  await expectEveryByte(files)
  expect(github.charged).toBeLessThanOrEqual(12)
})

test('files that the archive leaves out, or that GraphQL fails on, are still read', async () => {
  github.intercept(/graphql/, () => ok({ data: null, errors: [{ message: 'Timeout' }] }), 1)
  await expectEveryByte(
    many(30, (i) => Buffer.from(`${i}\n`)),
    { '.gitattributes': 'rows/ export-ignore\n' },
  )
})
