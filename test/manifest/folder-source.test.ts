import { symlinkSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { folderSource, locateManifest } from '../../src/manifest/files/file-source.js'
import { folderWith, refusal } from './manifests.js'

function repository() {
  const folder = folderWith({ 'repo/.git/config': 'x', 'repo/d/hw-oracle.yml': 'abc', 'outside.txt': 'x' })
  const root = path.join(folder, 'repo')
  const links = { in: 'd/hw-oracle.yml', out: '../outside.txt', up: '..', git: '.git/config' }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(root, name))
  return root
}

test('follows a link inside the repository', async () => {
  expect(Buffer.from(await folderSource(repository()).read('in', 3)).toString()).toBe('abc')
})

test.each([
  ['out', 'this path leads out of the repository'],
  ['up/outside.txt', 'this path leads out of the repository'],
  ['git', 'files in .git cannot be used'],
  ['d', 'this is not a regular file'],
  ['none', 'there is no such file'],
  ['in', 'this file is over the limit of 2 bytes'],
])('refuses %s', async (file, message) => {
  expect(await refusal(folderSource(repository()).read(file, 2))).toEqual([`${file}: ${message}`])
})

test("the root is the work tree, or else the manifest's folder", () => {
  const root = repository()
  const { source, manifest } = locateManifest(path.join(root, 'd'))
  expect(manifest).toBe('d/hw-oracle.yml')
  expect(source.display(manifest)).toBe(path.relative('.', path.join(root, manifest)))
  expect(locateManifest(path.join(root, '../outside.txt'))).toMatchObject({
    manifest: 'outside.txt',
    root: path.dirname(root),
  })
})
