import { expect, test } from 'vitest'
import { runsOn, selectCases } from '../../src/model/selection.js'
import { entry, HEAD, loadText, refusal } from './manifests.js'

const load = () =>
  loadText(HEAD + entry({ id: 'add', sweep: '{ round32: all }' }) + entry({ id: 'add-f16' }) + entry({ id: 'mul' }))
const names = async (selection: Parameters<typeof selectCases>[1]) =>
  selectCases(await load(), selection).map(({ name }) => name)

test('by id, name or pattern', async () => {
  expect(await names({ only: ['add'] })).toHaveLength(4)
  expect(await names({ only: ['mul', '*=3', 'a*-*6'] })).toEqual(['add.round32=3', 'add-f16', 'mul'])
})

test('a pattern that matches nothing is an error', async () => {
  expect(await refusal(names({ only: ['add', 'mull', 'mu*ul'] }))).toEqual([
    'no probe or case matches "mull": did you mean "mul"?',
    expect.stringContaining('"mu*ul"'),
  ])
})

test("shards part the cases by their names' SHA-256", async () => {
  expect(await names({ shard: { index: 1, count: 2 } })).toEqual(['add.round32=1', 'add.round32=3', 'add-f16', 'mul'])
  expect(await names({ shard: { index: 2, count: 2 } })).toEqual(['add.round32=0', 'add.round32=2'])
  expect(await refusal(names({ shard: { index: 0, count: 2 } }))).toEqual([expect.stringContaining('count from 1')])
})

test('targets', () => {
  const on = (target: string) => runsOn({ targets: ['gfx90a', 'gfx11*'] }, target)
  expect(['gfx90a:xnack-', 'gfx1151', 'gfx1030', 'gfx900'].map(on)).toEqual([true, true, false, false])
  expect(runsOn({}, 'gfx1030')).toBe(true)
})
