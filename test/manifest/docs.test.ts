import { readFileSync } from 'node:fs'
import { dump, FAILSAFE_SCHEMA, load } from 'js-yaml'
import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { formatBytes, formatCount } from '../../src/common/wording.js'
import { parseRowsFile } from '../../src/manifest/rows/rows-file.js'
import { manifestSchema, probeSchema } from '../../src/manifest/schema/manifest.js'
import { LIMITS } from '../../src/model/limits.js'
import { entry, HEAD, loadText, rowsOf } from './manifests.js'

const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8')

/** The cells of the table that has a given first heading, in a section. */
function table(name: string, section: string, heading: string) {
  const lines = page(name).split(`\n## ${section}\n`)[1].split('\n')
  const start = lines.findIndex((line) => line.startsWith(`| ${heading} `)) + 2
  return lines.slice(start, lines.indexOf('', start)).map((line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  )
}

/** The mapping in the schema that has a given key. */
function mappingWith(key: string, schema: any = z.toJSONSchema(manifestSchema(probeSchema), { io: 'output' })): any {
  if (schema.properties?.[key]) return schema
  const inner = Object.values(schema).filter((value) => value && typeof value === 'object')
  return inner.map((value) => mappingWith(key, value)).find(Boolean)
}

test.each([
  ['Top-level keys', 'probes'],
  ['Probe keys', 'id'],
  ['Generated rows', 'product'],
])('"%s" has the keys and defaults of the schema', (section, key) => {
  const { properties, required = [] } = mappingWith(key)
  const keys = Object.keys(properties).map((name) => [
    name,
    required.includes(name) ? 'required' : `${properties[name].default ?? ''}`,
  ])
  expect(
    table('manifest', section, 'Key')
      .map((cells) => cells.slice(0, 2))
      .sort(),
  ).toEqual(keys.sort())
})

test.each([
  ['Float modes', 'ieee'],
  ['Expectations', 'ulps'],
])('"%s" has the keys of the schema', (section, key) => {
  expect(table('manifest', section, 'Key').map(([name]) => name)).toEqual(Object.keys(mappingWith(key).properties))
})

test('the table of limits has each constant, in order', () => {
  const limits = Object.entries(LIMITS).map(([name, limit]) =>
    (name.endsWith('Bytes') ? formatBytes : formatCount)(limit),
  )
  expect(table('limits', 'Manifests', 'What').map(([, limit]) => limit)).toEqual(limits)
})

const SNIPPETS = ['manifest', 'studies'].flatMap((name) =>
  [...page(name).matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text),
)

test.each(SNIPPETS)('the manual can be followed: %j', async (snippet) => {
  const read = (text: string): any => load(text, { schema: FAILSAFE_SCHEMA })
  const manifest = read(HEAD + entry({ rows: snippet.includes('generate:') ? null : '[1 2 3 4, 5 6 7 8]' }))
  Object.assign(snippet.startsWith('version') ? manifest : manifest.probes[0], read(snippet))
  expect(await loadText(dump(manifest), { 'table.bin': 'x' })).not.toEqual([])
})

test('the rows files of the manual are read, with no warning', () => {
  const columns = ['a', 'b'].map((name) => ({ name, type: 'b32' as const }))
  const [plain, pasted] = [...page('rows').matchAll(/```text\n(.*?)```/gs)].map(([, text]) => Buffer.from(text))
  const tables = [
    parseRowsFile(
      plain,
      'r',
      columns.map(({ name }) => ({ name, type: 'f16' })),
    ),
    parseRowsFile(pasted, 'r', columns),
  ]
  expect(tables.map((table) => [rowsOf(table).map(([a, b]) => [a, b]), table.warnings])).toEqual([
    [
      [
        [0x7bff, 0x3c00],
        [0x7bfe, 0x3c00],
      ],
      [],
    ],
    [
      [
        [0x3f800000, 0],
        [0x3f800000, 5],
        [1000, 15],
        [1, 2],
      ],
      [],
    ],
  ])
})
