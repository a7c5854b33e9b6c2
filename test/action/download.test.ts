import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { downloadArtifact, listArtifacts } from '../../src/github/artifacts.js'
import { sizeCheckFor } from '../../src/github/unpack.js'
import { plantArtifact, zipOf } from '../support/stand-in-github/artifact-service.js'
import { clientFor } from '../support/stand-in-github/client.js'
import { scratchFolder } from '../support/stand-in-github/runner.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'

const MIB = 2 ** 20
let github: StandInGitHub
let folder: string

beforeEach(async () => {
  github = await StandInGitHub.start()
  folder = scratchFolder()
})

async function download(zip: Buffer, served = zip) {
  plantArtifact(github, 1, 'hw-oracle.a.hardware-gfx1030-73bf.shard1of1.attempt1', zip).zip = served
  const client = await clientFor(github)
  const [artifact] = await listArtifacts(client, 1)
  await downloadArtifact(client, artifact, path.join(folder, 'out'), MIB, (file) => !file.endsWith('.html'))
}

const written = () => readdirSync(folder, { recursive: true })

test('unpacks the wanted files and keeps no archive', async () => {
  await download(await zipOf({ 'run/run.json': '{}', 'report.html': 'x'.repeat(2 * MIB) }))
  expect(written()).toEqual(['out', 'out/run', 'out/run/run.json'])
  expect(readFileSync(path.join(folder, 'out/run/run.json'), 'utf8')).toBe('{}')
})

test('starts again when the connection drops, in the download or in the list before it', async () => {
  github.drop(/artifacts$/)
  github.drop(/blobs/, 2)
  await download(await zipOf({ a: '1' }))
  expect(readFileSync(path.join(folder, 'out/a'), 'utf8')).toBe('1')
})

test('unpacks nothing whose digest is wrong', async () => {
  await expect(download(await zipOf({ a: '1' }), await zipOf({ a: '2' }))).rejects.toThrow(/digest/)
  expect(written()).toEqual([])
})

test('writes nothing of a small archive that would unpack past the limit', async () => {
  const zip = await zipOf({ a: Buffer.alloc(MIB / 2), b: Buffer.alloc(MIB / 2), c: '1' })
  expect(zip.length).toBeLessThan(5000)
  await expect(download(zip)).rejects.toThrow(/more than 1 MiB.*max-artifact-size/)
  expect(written()).toEqual([])
})

test('refuses what the disk has no room for, whatever the limit', async () => {
  const checkSize = await sizeCheckFor(path.join(folder, 'out'), Infinity)
  expect(() => checkSize(MIB)).not.toThrow()
  expect(() => checkSize(2 ** 60)).toThrow(/fill the disk/)
  expect(() => checkSize(0, 2 ** 50)).toThrow(/fill the disk/)
})

test('stops an entry that outgrows its stated size', async () => {
  const zip = await zipOf({ a: Buffer.alloc(16 * MIB) })
  const UNCOMPRESSED_SIZE = 24
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + UNCOMPRESSED_SIZE)
  await expect(download(zip)).rejects.toThrow(/too many bytes/)
  expect(readFileSync(path.join(folder, 'out/a')).length).toBeLessThanOrEqual(100)
})

test('stops an archive that is itself past the limit', async () => {
  await expect(download(Buffer.alloc(2 * MIB))).rejects.toThrow(/more than 1 MiB/)
  expect(written()).toEqual([])
})

test.each(['../x', '..\\x'])('refuses an entry named %s', async (name) => {
  const zip = await zipOf({ QQQQ: '1' })
  await expect(download(Buffer.from(zip.toString('latin1').replaceAll('QQQQ', name), 'latin1'))).rejects.toThrow(
    /invalid/,
  )
  expect(written()).toEqual([])
})
