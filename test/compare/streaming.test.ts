import { expect, test } from 'vitest'
import { compareRuns } from '../../src/compare/compare-runs.js'
import type { Comparison } from '../../src/compare/comparison.js'
import { pickResults } from '../../src/model/results.js'
import { pickTable } from '../../src/model/table.js'
import type { Run } from '../../src/report/run.js'
import { comparisonJson } from '../../src/views/comparison-json.js'
import { renderComparison, type ViewFormat } from '../../src/views/render.js'
import { type CaseParts, makeRun } from '../support/reports.js'

/** The second input is zero until late, and every seventh row's word is unstable. */
function table(count: number, output: (row: number) => number): CaseParts {
  return {
    body: 'v_add_nc_u32 v10, v4, v5\n',
    inputs: { count, width: 4, words: new Uint32Array(4 * count).map((_, at) => [at >> 2, at >> 11, 0, 0][at % 4]) },
    outputs: { count, width: 1, words: new Uint32Array(count).map((_, row) => output(row)) },
    unstable: new Uint8Array(count).map((_, row) => Number(row % 7 === 0)),
  }
}

/** Unless `mayBeWhole`, reading a report whole is an error. */
function inBlocks(run: Run, size: number, mayBeWhole = false): Run {
  return {
    index: run.index,
    report: (name) => (mayBeWhole ? run.report(name) : Promise.reject(new Error('read whole'))),
    async *blocks(name) {
      const report = await run.report(name)
      for (let first = 0; first < report.inputs.count; first += size) {
        const rows = Uint32Array.from({ length: Math.min(size, report.inputs.count - first) }, (_, i) => first + i)
        yield { ...report, inputs: pickTable(report.inputs, rows), ...pickResults(report, rows) }
      }
    },
  }
}

const json = async (before: Run, after: Run, limit: number) =>
  comparisonJson((await compareRuns(before, after, limit)) as Required<Comparison>, limit)

test('reports in blocks compare as they do whole, and are never read whole', async () => {
  const [before, after] = [makeRun([table(1000, () => 5)]), makeRun([table(1000, (row) => (row >= 512 ? 6 : 5))])]
  const whole = await json(before, after, 300)
  expect(whole.cases[0]).toMatchObject({
    words: { differing: 419, unstable: 143 },
    where: expect.stringMatching(/^exactly/),
  })
  expect(await json(inBlocks(before, 128), inBlocks(after, 128), 300)).toEqual(whole)
})

test.each([1000, 1024, 1100])('reports whose rows part ways late are paired all the same: %i rows', async (count) => {
  const [before, after] = [makeRun([table(count, () => 5)]), makeRun([table(1200, (row) => row & 7)])]
  expect(await json(inBlocks(before, 128, true), inBlocks(after, 128, true), 9)).toEqual(await json(before, after, 9))
})

test('more differences than an excerpt holds are listed in pieces', async () => {
  const runs = [makeRun([table(84_000, () => 5)]), makeRun([table(84_000, () => 9)])]
  async function listed(format: ViewFormat, [before, after]: Run[]) {
    const comparison = (await compareRuns(before, after, 70_000)) as Required<Comparison>
    const chunks: string[] = []
    for await (const chunk of await renderComparison(comparison, format, 70_000)) chunks.push(chunk)
    expect(Math.max(...chunks.map(({ length }) => length))).toBeLessThan(1 << 20)
    return chunks.join('')
  }
  const expected = [...Array(84_000).keys()]
    .filter((row) => row % 7 !== 0)
    .slice(0, 70_000)
    .map((row) => row + 1)
    .join()
  const { cases } = JSON.parse(
    await listed(
      'json',
      runs.map((run) => inBlocks(run, 30_000)),
    ),
  )
  expect(cases[0].differences.map(({ row }: { row: number }) => row).join() === expected).toBe(true)
  const text = await listed('text', runs)
  expect(text.match(/(?<=^ {2})\d+(?= )/gm)!.join() === expected).toBe(true)
  expect(text).toMatch(/showing 70,000 of 72,000 differences\n$/)
})
