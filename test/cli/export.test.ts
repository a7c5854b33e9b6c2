import { expect, test } from 'vitest'
import { workspace } from '../support/command-line.js'
import { makeRun, saveRun } from '../support/reports.js'

async function withRun() {
  const folder = workspace()
  const cases = [{}, { name: 'other' }, { name: 'typo', failure: { kind: 'assembly' as const, message: 'no' } }]
  await saveRun(folder.at('run'), makeRun(cases))
  return folder
}

test('export takes the format from --out, chooses with --only, and tells what it left out', async () => {
  const { run, text } = await withRun()
  expect((await run(['export', 'run', '--only', 'oth*', '--out', 't.py'])).code).toBe(0)
  expect(text('t.py').match(/^\w+ = \[/gm)).toEqual(['OTHER_ROWS = ['])
  expect(await run(['export', 'run', '--format', 'rust'])).toMatchObject({
    stderr: 'warning: Left out: typo (failed).\n',
    code: 1,
  })
  expect((await run(['export', 'run/other.json', '--format', 'csv'])).stdout).toContain('0x3c00,0x3c00')
})

test.each([
  [['run'], 'Choose a --format'],
  [['run', '--format', 'csv', '--only', 'typo'], 'no measured case'],
  [['run', '--format', 'cpp', '--table', 'digests'], 'has a table of digests'],
  [['run/other.json', '--format', 'cpp', '--out', 'run/other.json'], 'other.json'],
])('export %j is refused, and changes nothing', async (flags, message) => {
  const { run, text } = await withRun()
  const before = text('run/other.json')
  expect(await run(['export', ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
  expect(text('run/other.json')).toBe(before)
})
