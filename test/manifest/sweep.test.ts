import { expect, test } from 'vitest'
import { tableOf } from '../../src/model/rows.js'
import { entry, HEAD, loadProbe, loadText, MODES, refusal } from './manifests.js'

test("names and order do not depend on the order of the sweep's keys", async () => {
  const cases = await loadProbe({ sweep: '{ wave: all, round32: [3], ieee: [1, 0] }' })
  expect(cases.map(({ name, modes, waveSize }) => [name, modes.ieee, modes.round32, waveSize])).toEqual([
    ['p.ieee=1.round32=3.wave=32', 1, 3, 32],
    ['p.ieee=1.round32=3.wave=64', 1, 3, 64],
    ['p.ieee=0.round32=3.wave=32', 0, 3, 32],
    ['p.ieee=0.round32=3.wave=64', 0, 3, 64],
  ])
  expect(cases[1].sweep).toEqual({ ieee: 1, round32: 3, wave: 64 })
})

test('named sets, with one mode swept over them', async () => {
  const head = HEAD.replace('probes:', `  strict: ${MODES.replace('ieee: 0', 'ieee: 1')}\nprobes:`)
  const cases = await loadText(
    head + entry({ modes: null, sweep: '{ denorm16: [1], modes: all, memory: [coarse], lds: [0] }' }),
  )
  expect(cases).toMatchObject([
    {
      name: 'p.modes=game.denorm16=1.lds=0.memory=coarse',
      modes: { ieee: 0, denorm16: 1 },
      ldsBytes: 0,
      memory: 'coarse',
    },
    { name: 'p.modes=strict.denorm16=1.lds=0.memory=coarse', modes: { ieee: 1, denorm16: 1 } },
  ])
})

test("a sweep's cases share their body, extra bytes and rows, and only the last rows are kept", async () => {
  const swept = entry({ sweep: '{ ieee: all }', generate: '{ random: 4 }', extra: '{ u32: 1 }' })
  const [a, b, other] = await loadText(HEAD + swept + entry({ id: 'q', generate: '{ random: 4 }' }))
  const rows = tableOf(a.rows)
  expect([b.body === a.body, b.extra === a.extra, tableOf(b.rows) === rows]).toEqual([true, true, true])
  tableOf(other.rows)
  expect(tableOf(a.rows)).not.toBe(rows)
  expect(tableOf(a.rows)).toEqual(rows)
})

test.each([
  ['{ iee: all }', '"iee" cannot be swept: did you mean "ieee"?'],
  ['{ ieee: [2] }', 'each value of "ieee" must be 0 or 1, not "2"'],
  ['{ ieee: [1, 0x1] }', '"1" is in this sweep twice'],
  ['{ ieee: [] }', 'but it is empty'],
  ['{ lds: all }', '"all" has no meaning for "lds"'],
  ['{ stride: [4] }', 'needs a descriptor under "buffers"'],
  ['{ modes: [game] }', 'give only one of'],
])('refuses the sweep %s', async (sweep, message) => {
  expect(await refusal(loadProbe({ sweep }))).toEqual([expect.stringContaining(message)])
})
