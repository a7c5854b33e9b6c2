import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml'
import { expect, test } from 'vitest'
import schemaFiles from '../../scripts/generate/schema.js'
import { kernelSpec } from '../../src/kernel/kernel-spec.js'
import { renderSource } from '../../src/kernel/source.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { runsOn } from '../../src/model/selection.js'
import { parseTarget } from '../../src/model/target.js'
import { entry, HEAD } from './manifests.js'

const EXAMPLES = [
  'templates/hw-oracle.yml',
  'examples/hw-oracle.yml',
  'examples/edited/hw-oracle.yml',
  ...readdirSync('examples/studies').map((name) => `examples/studies/${name}`),
]

const FURTHER_EXAMPLES = ['families', 'resources', 'exhaustive', 'verify'].flatMap((folder) =>
  readdirSync(`examples/${folder}`).flatMap((name) => (name.endsWith('.yml') ? `examples/${folder}/${name}` : [])),
)

const validate = new Ajv().compile(JSON.parse(schemaFiles()['hw-oracle.schema.json']))

test.each(EXAMPLES)('%s assembles, and suits the JSON Schema', async (file) => {
  validate(load(readFileSync(file, 'utf8')))
  expect(validate.errors).toBeNull()
  const cases = await readManifest(file)
  expect(cases.flatMap(({ warnings = [] }) => warnings)).toEqual([])
  for (const target of ['gfx1030', 'gfx1100'].map(parseTarget)) {
    const specs = cases
      .filter((one) => one.waveSize === 32 && runsOn(one, target.name))
      .map((one) => kernelSpec(one, target))
    if (specs.length === 0 && target.name !== 'gfx1030') continue
    const flags = [
      '-triple=amdgcn-amd-amdhsa',
      `-mcpu=${target.name}`,
      '--amdhsa-code-object-version=4',
      '-filetype=null',
    ]
    const { status, stderr } = spawnSync('llvm-mc-19', flags, { input: renderSource(specs, target).text })
    expect([status, stderr.toString()]).toEqual([0, ''])
  }
})

test.each(FURTHER_EXAMPLES)('%s suits the JSON Schema', (file) => {
  validate(load(readFileSync(file, 'utf8'), { schema: CORE_SCHEMA.withTags(mergeTag) }))
  expect(validate.errors).toBeNull()
})

test.each([{ bdy: 'x' }, { wave: '48' }, { id: null }, { modes: '{ ieee: 2 }' }, { inputs: '{ a: f33 }' }])(
  'the JSON Schema refuses %j',
  (fields) => {
    expect(validate(load(HEAD + entry(fields)))).toBe(false)
  },
)
