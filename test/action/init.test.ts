import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { init } from '../../src/jobs/init.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { folderWith, refusal } from '../manifest/manifests.js'

const WORKFLOWS = readdirSync('templates/workflows').map((name) => `.github/workflows/${name}`)

test('writes a manifest that loads, its schema and the workflows', async () => {
  const folder = folderWith({})
  expect(await init(folder)).toEqual({
    written: ['hw-oracle.yml', '.github/hw-oracle.schema.json', ...WORKFLOWS],
    kept: [],
  })
  expect(await readManifest(folder)).toHaveLength(3)
  const [, schema] = /\$schema=(.*)/.exec(readFileSync(path.join(folder, 'hw-oracle.yml'), 'utf8'))!
  expect(JSON.parse(readFileSync(path.join(folder, schema), 'utf8')).title).toBe('hw-oracle manifest')
})

test('overwrites nothing', async () => {
  const mine = ['hw-oracle.yml', WORKFLOWS[0]]
  const folder = folderWith(Object.fromEntries(mine.map((name) => [name, 'mine'])))
  expect((await init(folder)).kept).toEqual(mine)
  expect(mine.map((name) => readFileSync(path.join(folder, name), 'utf8'))).toEqual(['mine', 'mine'])
  expect((await init(folder)).written).toEqual([])
})

test('says what it cannot write', async () => {
  expect(await refusal(init(folderWith({ '.github': 'a file' })))).toEqual([expect.stringContaining('cannot write')])
})
