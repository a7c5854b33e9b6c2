import { expect, test } from 'vitest'
import { LIMITS } from '../../src/model/limits.js'
import { entry, HEAD, loadProbe, loadText, refusal } from './manifests.js'

const EVERY_MODE =
  'ieee: all, dx10_clamp: all, denorm32: all, denorm16: all, round32: all, round16: all, fp16_overflow: all'
const probes = (count: number, fields: Record<string, string>) =>
  HEAD + Array.from({ length: count }, (_, index) => entry({ id: `p${index}`, ...fields })).join('')
const doubling = Array.from({ length: 60 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`)

test.each([
  ['this file is over the limit of 4 MiB', '#'.repeat(LIMITS.manifestBytes + 1)],
  ['nested more than 32 deep', `a: ${'['.repeat(100_000)}`],
  ['aliases expand the manifest past the limit of 16 MiB', `a0: &a0 x\n${doubling.join('')}`],
  ['8,192 cases, over the limit of 4,096', probes(1, { sweep: `{ ${EVERY_MODE}, wave: all, memory: all }` })],
  ['over the limit of 50,000 cases', probes(100, { sweep: `{ ${EVERY_MODE} }` })],
  ['4,294,967,296 rows, over the limit of 16,777,216', probes(1, { inputs: '{ a: f16, b: f16 }', generate: 'all' })],
  ['over the limit of 268,435,456 rows', probes(1, { generate: '{ random: 16777216 }', repeat: '17' })],
  ['the extra bytes are over the limit of 16 MiB', probes(1, { extra: '{ u32: all }' })],
  ['over the limit of 512 MiB of extra bytes', probes(33, { extra: '{ u32: { from: 1, to: 4194304 } }' })],
  ['64 GiB of extra bytes to copy', probes(1, { generate: '{ random: 16777216 }', extra: '{ zeros: 16777216 }' })],
  ['over the limit of 16 MiB of bodies', probes(65, { body_file: 'long.s' })],
])('%s', async (message, text) => {
  const files = { 'long.s': `;${' '.repeat(LIMITS.bodyBytes - 2)}\n` }
  expect(await refusal(loadText(text, files))).toEqual([expect.stringContaining(message)])
})

test('case names stay short enough for a file', async () => {
  const sweep = `{ ${EVERY_MODE.replaceAll('all', '[0]')}, wave: [32], lds: [65536], memory: [coarse], records: [4294967295] }`
  const buffers = '{ s8: { stride: 0, format: 1, oob_select: 0 } }'
  expect(await refusal(loadProbe({ sweep, buffers, id: 'x'.repeat(64), extra: '{ zeros: 4 }' }))).toEqual([
    'm.yml:5: this sweep makes case names of more than 180 characters',
  ])
})

test('one mistake that spoils thousands of probes is told once, without trying them all', async () => {
  expect(await refusal(loadText(probes(3000, {}).replace('ieee: 0', 'ieee: 2')))).toEqual([
    'm.yml:3: "ieee" must be 0 or 1, not "2"',
    'stopped after 1 error',
  ])
})

test('ten thousand probes load', async () => {
  expect(await loadText(probes(10_000, {}))).toHaveLength(10_000)
})

test.each([
  { targets: `[${'1,'.repeat(200_000)}]` },
  { inputs: `{ ${Array.from({ length: 150_000 }, (_, at) => `c${at}: x`).join(', ')} }` },
])('a very long list of mistakes is cut short', async (fields) => {
  expect((await refusal(loadProbe(fields as Record<string, string>)))[0]).toMatch(/^m.yml:5: .* must be /)
})
