import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compareRuns } from '../../src/compare/compare-runs.js'
import { sumTallies } from '../../src/compare/differences.js'
import { readRun } from '../../src/report/read-run.js'
import { workspace } from '../support/command-line.js'

test('under a tenth of the words that the example studies sweep are put down to `other`', async () => {
  const { at, run } = workspace()
  const studies = readdirSync('examples/studies').map((name) => `${process.cwd()}/examples/studies/${name}`)
  const effects = []
  for (const [i, study] of studies.filter((file) => readFileSync(file, 'utf8').includes('sweep:')).entries()) {
    await run(['run', study, '--runtime', 'emulator', '--out', at(String(i))])
    const { results } = await compareRuns(undefined, await readRun(at(String(i))))
    effects.push(
      ...results.flatMap(({ axes }) => axes.flatMap(({ sheets = [] }) => sheets)).filter(({ differing }) => differing),
    )
  }
  const otherIn = ({ causes, differing }: ReturnType<typeof sumTallies>) =>
    (causes.find(({ cause }) => cause === 'other')?.words ?? 0) / differing
  expect(effects.length).toBeGreaterThan(10)
  expect(otherIn(sumTallies(effects))).toBeLessThan(0.1)
  // One study has most of the words, so the axes are also weighed alike.
  expect(effects.reduce((sum, effect) => sum + otherIn(effect), 0) / effects.length).toBeLessThan(0.1)
})
