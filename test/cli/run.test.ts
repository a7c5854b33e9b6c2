import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { rowEstimator } from '../../src/jobs/run-progress.js'
import { manifestOf, workspace } from '../support/command-line.js'

const SUM = 'v_add_nc_u32 v10, v4, v5'
const RUN = ['run', '--runtime', 'emulator', '--out', 'run']

test("the README's first command measures the examples and shows the comment", () => {
  const output = execFileSync(packageFile('scripts/demo'), { encoding: 'utf8' })
  expect(output).toMatch(/00004000[^]*00007e01[^]*### hw-oracle: 1 case changed, 1 new[^]*`denorm16` 3 -> 0/)
})

test('the examples give the same rows on hsa, hip and the emulator', async () => {
  const { run, json, at } = workspace()
  const results = []
  for (const runtime of ['emulator', 'hsa', 'hip']) {
    const flags = ['run', packageFile('examples/hw-oracle.yml'), '--runtime', runtime, '--out', runtime]
    expect((await run(flags, { standIn: [] })).code).toBe(0)
    results.push(readdirSync(at(runtime)).map((file) => json(`${runtime}/${file}`).rows))
    expect(json(`${runtime}/add-f16.json`)).toMatchObject({ runtime, hardware_executed: false })
  }
  expect(results[0][0].slice(0, 2).map((row: any) => row.output)).toEqual([[0x4000], [0x7e01]])
  expect(results).toEqual([results[0], results[0], results[0]])
})

test('cases that share a build, a queue or their rows give the bytes that each gives alone', async () => {
  const body = (index: number) =>
    `v_mov_b32 v8, extra_offset\nglobal_load_dword v11, v8, s[4:5]\nv_add_f32 v10, ${index}.1, v4`
  const probes = [5, 5, 3000, 5].map((count, index) => [
    `p${index}`,
    {
      body: body(index),
      outputs: 2,
      rows_file: `${count}.txt`,
      extra_file: `${index % 3}.bin`,
      sweep: { round32: [1, 2] },
    },
  ])
  const rows = (count: number) =>
    Array.from({ length: count }, (_, row) => `${0x3e000001 + row * 9973} 0 0 0`).join('\n')
  const files = { '5.txt': rows(5), '3000.txt': rows(3000), '0.bin': 'zero', '1.bin': 'one.', '2.bin': 'two.' }
  const { run, json, text } = workspace({ ...manifestOf(Object.fromEntries(probes)), ...files })
  expect((await run(['run', '--out', 'together'], { standIn: [] })).code).toBe(0)
  const { cases } = json('together/run.json')
  expect(cases).toHaveLength(8)
  for (const { name } of cases) {
    await run(['run', '--only', name, '--out', 'alone'], { standIn: [] })
    expect(text(`alone/${name}.json`)).toBe(text(`together/${name}.json`))
  }
})

test.each([
  [
    { HW_ORACLE_HSA: '/missing/hsa.so' },
    /HW_ORACLE_HSA: \/missing\/hsa.so[^]*apt install libhsa-runtime64-1[^]*emulator/,
  ],
  [{ ROCR_VISIBLE_DEVICES: '-1' }, /hsa runtime found no AMD GPU[^]*\/dev\/kfd[^]*emulator/],
  [{ HW_ORACLE_RUNTIME: 'hip', ROCR_VISIBLE_DEVICES: '-1' }, /hip runtime found no AMD GPU/],
  [{ HW_ORACLE_RUNTIME: 'cuda' }, /HW_ORACLE_RUNTIME is "cuda"/],
  [{ HW_ORACLE_RUNTIME: 'emulator', HW_ORACLE_MAX_TIMEOUT: 'short' }, /HW_ORACLE_MAX_TIMEOUT is "short"/],
])('with %j it exits with 2, says why, and leaves nothing', async (env, message) => {
  const { run, at } = workspace(manifestOf({ sum: SUM }))
  const { code, stdout, stderr } = await run(['run', '--out', 'run'], { env })
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
  expect(stderr).toMatch(message)
  expect(readdirSync(at('.'), { recursive: true }).sort()).toEqual(['hw-oracle.yml', 'tmp'])
})

test('failed and skipped cases are listed with their reasons, and the rest are measured', async () => {
  const { run, json, text } = workspace(
    manifestOf({ bad: 's_nop 0\nv_nonsense v1', other: { body: SUM, targets: ['gfx11*'] }, sum: SUM }),
  )
  const { code, stdout } = await run(RUN)
  const line =
    text('hw-oracle.yml')
      .split('\n')
      .findIndex((content) => content.includes('v_nonsense')) + 1
  expect(code).toBe(1)
  expect(stdout).toContain(`hw-oracle.yml:${line}`)
  expect(json('run/run.json').cases).toMatchObject([
    { status: 'failed', failure: { kind: 'assembly', file: 'hw-oracle.yml', line } },
    { status: 'skipped', reason: 'its targets are gfx11*' },
    { status: 'measured' },
  ])
})

test('wave32 on gfx9 is unsupported, not run as something else', async () => {
  const { run, json } = workspace(
    manifestOf({ narrow: 'v_mov_b32 v10, v4', wide: { body: 'v_mov_b32 v10, v4', wave: 64 } }),
  )
  await run([...RUN, '--target', 'gfx906'])
  expect(json('run/run.json').cases).toMatchObject([{ failure: { kind: 'unsupported' } }, { status: 'measured' }])
})

test('shards together hold each case once, and --only chooses', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `p${index}`)
  const { run, json } = workspace(manifestOf(Object.fromEntries(names.map((name) => [name, SUM]))))
  const measured = async (...flags: string[]) => {
    await run([...RUN, ...flags])
    return json('run/run.json').cases.map(({ name }: any) => name)
  }
  expect([...(await measured('--shard', '1/2')), ...(await measured('--shard', '2/2'))].sort()).toEqual(
    names.toSorted(),
  )
  expect(await measured('--only', 'p1*', '--only', 'p3')).toEqual(['p1', 'p3', 'p10', 'p11'])
  expect((await run([...RUN, '--shard', '0/2'])).code).toBe(2)
})

test('an unmet expectation exits with 1, and --update pins nothing but hardware results', async () => {
  const files = (word: number) => manifestOf({ sum: { body: SUM, expect: [[word]] } })
  expect((await workspace(files(7)).run(RUN)).code).toBe(0)
  const { run, text } = workspace(files(8))
  expect((await run(RUN)).code).toBe(1)
  expect(await run([...RUN, '--update'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('only results from hardware'),
  })
  expect((await run(['run', '--out', 'run', '--update'], { standIn: [] })).code).toBe(2)
  expect(text('hw-oracle.yml')).toBe(files(8)['hw-oracle.yml'])
})

test('a folder of other files is not taken for a run', async () => {
  const { run, at } = workspace({ ...manifestOf({ sum: SUM }), 'run/notes.txt': 'mine' })
  expect((await run(RUN)).code).toBe(2)
  expect(existsSync(at('run/notes.txt'))).toBe(true)
})

test('progress through every input has an estimate, from the pace of that case alone', () => {
  const times = [5000, 7000, 8000, 9000]
  const estimate = rowEstimator(() => times.shift()!)
  expect([
    estimate(10, 1000, 'a'),
    estimate(20, 1000, 'a'),
    estimate(100, 1000, 'b'),
    estimate(200, 1000, 'b'),
  ]).toEqual([
    'a: 1% of 1,000 inputs',
    'a: 2% of 1,000 inputs, about 3 minutes left',
    'b: 10% of 1,000 inputs',
    'b: 20% of 1,000 inputs, about 8 seconds left',
  ])
})

test("a rows file's warnings are shown, and a second body that differs is an unmet expectation", async () => {
  const probes = { sum: { body: SUM, same_as: 'v_or_b32 v10, v4, v5', rows_file: 'rows.txt' } }
  const { run, json } = workspace({ ...manifestOf(probes), 'rows.txt': 'sums to try\n1 2 0 0\n1 1 0 0\n' })
  const { code, stdout, stderr } = await run(RUN)
  expect(code).toBe(1)
  expect(stdout + stderr).toMatch(/rows.txt:1.*"sums to try"/)
  expect(json('run/run.json').cases[0].expectations).toMatchObject({ unmet: 1, examples: [{ row: 2 }] })
})
