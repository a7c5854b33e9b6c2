import { readFileSync, writeFileSync } from 'node:fs'
import { Command } from '@commander-js/extra-typings'
import { describe, expect, test, vi } from 'vitest'
import { addCompareCommand } from '../../src/cli/commands/compare.js'
import { compare } from '../../src/jobs/compare.js'
import { makeReport, makeRun, makeSetup, saveRun, writeReport, type ReportParts } from '../support/reports.js'
import { scratch } from '../support/scratch.js'

async function command(...args: string[]) {
  const program = new Command().exitOverride()
  addCompareCommand(program)
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    vi.spyOn(process[name], 'write').mockImplementation((chunk) => Boolean((output[name] += chunk)) || true)
  try {
    await program.parseAsync(args, { from: 'user' })
    return { ...output, code: process.exitCode ?? 0 }
  } finally {
    vi.restoreAllMocks()
    process.exitCode = undefined
  }
}

const rows = (first: number, last: number): ReportParts['rows'] => [
  [[1], [first, 0]],
  [[2], [0, 0]],
  [[3], [0, last]],
]
const BEFORE = { body: 'v_add_f32 v10, v4, v5\nv_sub_f32 v11, v4, v5\n', rows: rows(1, 0x7fc00000) }
const AFTER = { ...BEFORE, rows: rows(0, 0xffc00000) }

async function files(after: ReportParts) {
  const path = scratch()
  await writeReport(path('a.json'), makeReport(BEFORE))
  await writeReport(path('b.json'), makeReport({ ...BEFORE, ...after }))
  return [path('a.json'), path('b.json')] as const
}

describe('compare, of two reports', () => {
  test("prints the Python tool's lines, and the causes beside them", async () => {
    const { stdout, stderr, code } = await command('compare', ...(await files(AFTER)))
    expect(stdout).toBe(
      'Assembly targets: gfx1030 -> gfx1030\nCompared 3 rows x 2 registers: 2 differing words\nrow 1, v10: 0x00000001 -> 0x00000000\nrow 3, v11: 0x7fc00000 -> 0xffc00000\n',
    )
    expect([stderr, code]).toEqual([expect.stringContaining('1 NaN sign, 1 flushed denormal'), 1])
  })

  test('targets may differ', async () => {
    const result = await command('compare', ...(await files({ setup: makeSetup({ target: 'gfx1201' }) })))
    expect(result).toEqual({
      stdout: 'Assembly targets: gfx1030 -> gfx1201\nCompared 3 rows x 2 registers: 0 differing words\n',
      stderr: '',
      code: 0,
    })
  })

  test('--max-differences bounds the list, not the count or the verdict', async () => {
    const result = await command('compare', ...(await files(AFTER)), '--max-differences', '0')
    expect(result).toMatchObject({
      stdout:
        'Assembly targets: gfx1030 -> gfx1030\nCompared 3 rows x 2 registers: 2 differing words\n2 additional differing words omitted\n',
      code: 1,
    })
  })

  test.each<[ReportParts, string]>([
    [{ modes: { ieee: 1 } }, 'floating_point_modes.ieee (0 and 1)'],
    [{ body: `${BEFORE.body}; why\n` }, 'body'],
    [{ waveSize: 64 }, 'wave_size'],
    [{ extraSha256: '0'.repeat(64) }, 'extra_sha256'],
    [{ outputRegisters: ['v10', 'v12'] }, 'output_registers'],
    [{ rows: BEFORE.rows!.slice(1) }, 'rows (3 and 2 of them)'],
    [{ rows: BEFORE.rows!.toReversed() }, 'rows[0].input'],
  ])('another question is an error unless allowed: %#', async (change, field) => {
    const paths = await files(change)
    await expect(command('compare', ...paths)).rejects.toThrow(`differ in ${field}`)
    expect((await command('compare', ...paths, '--allow-changes')).stdout).toMatch(
      /\nCompared .* 0 differing words\nadd-f16: /,
    )
  })

  test("the Python tool's report compares with one of ours", async () => {
    const [a, b] = await files({ sweep: { ieee: 0 }, outputColumns: [{ name: 'sum', type: 'f32' }] })
    const ours =
      /^ {2}"(case|probe|runtime|hardware_executed|device|assembler|encoding|descriptors|sweep|repeat)":.*\n/gm
    writeFileSync(a, readFileSync(a, 'utf8').replace(ours, ''))
    expect(await compare(a, b)).toMatchObject({
      identical: true,
      before: { hardware_executed: null },
      after: { hardware_executed: true },
    })
  })

  test.each([
    ['text', /not all hardware/i],
    ['markdown', /not all hardware/i],
    ['html', /not all hardware/i],
    ['json', /"hardware_executed": false/],
  ])('%s marks an emulated side', async (format, mark) => {
    const paths = await files({ ...AFTER, setup: makeSetup({ kind: 'emulator' }) })
    expect(await command('compare', ...paths, '--format', format)).toMatchObject({
      stdout: expect.stringMatching(mark),
      code: 1,
    })
  })
})

describe('of runs', () => {
  async function runs() {
    const path = scratch()
    await saveRun(path('a'), makeRun([BEFORE, { name: 'other' }]))
    await saveRun(
      path('b'),
      makeRun([
        { ...AFTER, modes: { denorm32: 3 } },
        { name: 'other' },
        { name: 'typo', failure: { kind: 'assembly', message: 'no' } },
      ]),
    )
    return path
  }

  test('compare shows decoded differences, and its JSON is what the library returns', async () => {
    const path = await runs()
    const { stdout, code } = await command('compare', path('a'), path('b', 'run.json'))
    expect([stdout.split('\n')[0], code]).toEqual(['hw-oracle: 1 case changed, 1 failed, 1 the same', 1])
    expect(stdout).toMatch(/v11 +7fc00000 nan +ffc00000 -nan +NaN sign/)
    expect((await command('compare', path('a'), path('a'))).code).toBe(0)

    await command(
      'compare',
      path('a'),
      path('b'),
      '--format',
      'json',
      '--max-differences',
      '1',
      '--out',
      path('out.json'),
    )
    const result = await compare(path('a'), path('b'), { maxDifferences: 1 })
    expect(JSON.parse(readFileSync(path('out.json'), 'utf8'))).toEqual(result)
    expect(result.cases[0]).toMatchObject({
      reason: 'definition',
      causes: { 'NaN sign': 1 },
      words: { differing: 2 },
      differences: [{ row: 1 }],
    })
  })

  test('--out never replaces what is being compared', async () => {
    const path = await runs()
    const [report, other] = [path('a', 'other.json'), path('b', 'other.json')]
    const kept = readFileSync(report, 'utf8')
    await expect(command('compare', report, other, '--out', report)).rejects.toThrow(/other\.json/)
    await expect(command('compare', path('b'), path('a'), '--out', report)).rejects.toThrow(/other\.json/)
    expect(readFileSync(report, 'utf8')).toBe(kept)
  })

  test('compare refuses a run against a report, and a missing path', async () => {
    const path = await runs()
    await expect(compare(path('a'), path('b', 'other.json'))).rejects.toThrow('compare two runs or two reports')
    await expect(compare(path('a'), path('c'))).rejects.toThrow('c: cannot read: no such file')
  })
})
