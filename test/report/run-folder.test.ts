import { spawnSync } from 'node:child_process'
import fs, { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { mergeShards } from '../../src/report/merge-runs.js'
import { readRun } from '../../src/report/read-run.js'
import { PAGE_FILE } from '../../src/report/run.js'
import { createRunWriter } from '../../src/report/write-run.js'
import { makeReport, makeRun, makeSetup, saveRun, writeReport } from '../support/reports.js'
import { scratch } from '../support/scratch.js'

const contents = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')])

/** Starts a run in another process, adds a report of 5,000 rows, and then does `ending`. */
function writeElsewhere(folder: string, ending: string, shellPrefix = '') {
  const script = `
    import { createRunWriter } from './src/report/write-run.ts'
    import { makeReport } from './test/support/reports.ts'
    const writer = await createRunWriter(process.argv[1])
    try {
      writer.add('large', makeReport({ rows: Array(5000).fill([[1], [2]]) }))
      ${ending}
    } catch (error) {
      console.log(error.message)
    }
    await writer.discard()`
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, folder]
  return spawnSync('sh', ['-c', `${shellPrefix} exec "$@"`, 'sh', ...node], { encoding: 'utf8' })
}

describe('writing a run', () => {
  test('reads back whole', async () => {
    const path = scratch()
    const run = makeRun(
      [
        { expectations: { checked: 2, unmet: 1, examples: [{ row: 1, column: 'v10', expected: '1', actual: '2' }] } },
        { name: 'b.ieee=1', failure: { kind: 'assembly', message: 'no', file: 'b.s', line: 2 } },
        { name: 'c', skipped: 'only for gfx11*' },
        { name: 'd', warnings: [{ message: 'careful' }] },
      ],
      { commit: 'abc', shard: { index: 1, count: 2 }, only: ['*'], stopped: 'cancelled' },
    )
    const written = await saveRun(path('deep', 'run'), run)
    const back = await readRun(path('deep', 'run'))
    expect(back.index).toEqual(run.index)
    expect(await back.report('d')).toEqual(await run.report('d'))
    expect(await written.report('d')).toEqual(await run.report('d'))
  })

  test('replaces an earlier run, page and all, but keeps a file that appeared meanwhile', async () => {
    const path = scratch()
    await saveRun(path('run'), makeRun([{ name: 'old' }]))
    writeFileSync(path('run', PAGE_FILE), 'page')
    const writer = await createRunWriter(path('run'))
    writeFileSync(path('run', 'notes.txt'), 'mine')
    writer.add('add-f16', makeReport())
    await writer.finish(makeRun().index)
    await writer.discard()
    expect([readdirSync(path()), readdirSync(path('run'))]).toEqual([
      ['run'],
      ['add-f16.json', 'notes.txt', 'run.json'],
    ])
  })

  test('waits for a folder that is briefly held, and keeps both runs if it cannot be replaced', async () => {
    const path = scratch()
    const refusal = (code: string) => () => {
      throw Object.assign(new Error(`${code}: refused, rename`), { code })
    }
    const rename = vi.spyOn(fs, 'renameSync').mockImplementationOnce(refusal('EPERM'))
    onTestFinished(() => rename.mockRestore())
    await saveRun(path('run'), makeRun())
    const earlier = contents(path('run'))

    rename.mockImplementationOnce(refusal('EACCES'))
    const writer = await createRunWriter(path('run'))
    await expect(writer.finish(makeRun([]).index)).rejects.toThrow('the results are in')
    await writer.discard()
    expect(contents(path('run'))).toEqual(earlier)
    expect((await readRun(path(readdirSync(path())[0]))).index.cases).toEqual([])
  })

  test('writes through a link to the folder', async () => {
    const path = scratch()
    mkdirSync(path('real'))
    symlinkSync(path('real'), path('link'))
    await saveRun(path('link'), makeRun())
    expect(readdirSync(path('real'))).toEqual(['add-f16.json', 'run.json'])
  })

  test.each(['notes.txt', 'package.json', 'run.json', PAGE_FILE])(
    "refuses a folder with someone's %s",
    async (name) => {
      const path = scratch()
      writeFileSync(path(name), '{"cases": []}')
      await expect(createRunWriter(path())).rejects.toThrow(`holds "${name}"`)
      await expect(createRunWriter(path(name))).rejects.toThrow('is a file')
    },
  )

  test.each(['run', 'RUN', '../up', 'a/b', ''])('refuses a case named "%s"', async (name) => {
    const writer = await createRunWriter(scratch()('run'))
    expect(() => writer.add(name, makeReport())).toThrow("cannot name a report's file")
  })

  test('a kill or a full disk leaves the earlier run, and the next run clears up', async () => {
    const path = scratch()
    await saveRun(path('run'), makeRun())
    const earlier = contents(path('run'))

    expect(writeElsewhere(path('run'), '', "trap '' XFSZ; ulimit -f 100;").stdout).toContain('large.json: cannot write')
    expect([readdirSync(path()), contents(path('run'))]).toEqual([['run'], earlier])

    expect(writeElsewhere(path('run'), "process.kill(process.pid, 'SIGKILL')").signal).toBe('SIGKILL')
    expect(contents(path('run'))).toEqual(earlier)

    // As if it had died between its two renames.
    const [staging] = readdirSync(path())
    renameSync(path('run'), path(staging.replace(/new$/, 'old')))
    await (await createRunWriter(path('run'))).discard()
    expect([readdirSync(path()), contents(path('run'))]).toEqual([['run'], earlier])
  })
})

describe('reading a run', () => {
  async function saved() {
    const path = scratch()
    await saveRun(path('run'), makeRun([{ name: 'a' }, { name: 'b' }]))
    return path
  }

  test.each([
    ['"name":"b"', '"name":"../b"', 'cases[1].name cannot name a file'],
    ['"name":"b"', '"name":"a"', 'cases[1].name is given twice'],
    ['"measured"', '"fine"', 'cases[0].status must be'],
    ['"measured"', '"failed"', 'cases[0].failure is missing'],
    ['"schema_version": 1', '"schema_version": 3', 'newer release'],
    ['"Test GPU"', '"Stand-in GPU"', 'hardware_executed is true'],
    ['"gfx1030"', '"<b>"', 'assembly_target must be a target'],
  ])('refuses an index with %s made %s', async (from, to, message) => {
    const path = await saved()
    writeFileSync(path('run', 'run.json'), readFileSync(path('run', 'run.json'), 'utf8').replace(from, to))
    await expect(readRun(path('run'))).rejects.toThrow(message)
  })

  test('refuses a report that is absent, a link, or from another device', async () => {
    const path = await saved()
    const run = await readRun(path('run'))
    renameSync(path('run', 'a.json'), path('outside.json'))
    await expect(run.report('a')).rejects.toThrow('a.json: is missing')
    symlinkSync(path('outside.json'), path('run', 'a.json'))
    await expect(run.report('a')).rejects.toThrow('is not a plain file')
    await writeReport(path('run', 'b.json'), makeReport({ setup: makeSetup({ kind: 'stand-in' }) }))
    await expect(run.report('b')).rejects.toThrow('does not come from the device')
  })

  test('a folder with no index is not a run', async () => {
    const path = await saved()
    rmSync(path('run', 'run.json'))
    await expect(readRun(path('run'))).rejects.toThrow('is not a run')
  })
})

describe('merging shards', () => {
  const shard = (index: number, name: string, setup = makeSetup()) =>
    makeRun([{ name }], { shard: { index, count: 2 }, setup })

  test('all of them make a whole run', async () => {
    const run = mergeShards([shard(2, 'b'), shard(1, 'a')])
    expect([run.index.shard, run.index.stopped, run.index.cases.map(({ name }) => name)]).toEqual([
      undefined,
      undefined,
      ['a', 'b'],
    ])
    expect([(await run.report('a')).name, (await run.report('b')).name]).toEqual(['a', 'b'])
  })

  test('one twice is still not all', () => {
    expect(mergeShards([shard(1, 'a'), shard(1, 'a')]).index.stopped).toBe('shard 2/2 never reported')
  })

  test('shards of different devices are refused', () => {
    expect(() => mergeShards([shard(1, 'a'), shard(2, 'b', makeSetup({ chipId: 1 }))])).toThrow('not shards of one')
  })
})
