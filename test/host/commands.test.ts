// `devices` and `doctor` on AMD's own libraries, over the stand-in driver.
import { spawnSync } from 'node:child_process'
import { describe, expect, test, vi } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { lockGpu } from '../../src/measure/gpu-lock.js'
import { CLI, scratch } from './fake-runner.js'

const TWO = ['gfx90c', 'gfx1030']
const NO_RUNTIME = { HW_ORACLE_HSA: '/nowhere/hsa.so', HW_ORACLE_HIP: '/nowhere/hip.so' }

function onGpus(targets: string[], flags: string[], variables: Record<string, string> = {}, wrapper: string[] = []) {
  const command = [...targets.flatMap((target) => ['--target', target]), ...wrapper, process.execPath, CLI, ...flags]
  const env = { PATH: process.env.PATH, ...variables }
  return spawnSync(packageFile('scripts/with-stand-in-gpu'), command, { env, encoding: 'utf8' })
}

function doctor(targets: string[], flags: string[] = [], variables = {}, wrapper: string[] = []) {
  const { status, stdout } = onGpus(targets, ['doctor', '--json', ...flags], variables, wrapper)
  const diagnosis = JSON.parse(stdout)
  expect(status).toBe(diagnosis.ready ? 0 : 2)
  // A machine that runs these tests may have real GPUs on its bus, which the stand-in's driver lacks.
  const checks = diagnosis.checks.filter(({ link, status }: any) => link !== 'driver' || status === 'ok')
  const having = (wanted: string) => checks.filter(({ status }: any) => status === wanted)
  return { ...diagnosis, checks, failed: having('failed'), warnings: having('warning') }
}

const containing = (text: string) => expect.stringContaining(text)

describe('devices', () => {
  const list = (targets: string[], variables = {}) => {
    const { status, stdout } = onGpus(targets, ['devices', '--json'], variables)
    const { gpus, labels } = JSON.parse(stdout)
    return { status, labels, gpus: gpus.filter(({ target }: any) => target) }
  }

  test('lists each GPU once under both runtimes, and prefers the discrete one', () => {
    expect(list([...TWO, 'gfx1030'])).toMatchObject({
      status: 0,
      labels: TWO,
      gpus: [
        { index: 0, target: 'gfx90c', integrated: true, default: false, runtimes: ['hsa', 'hip'], labels: ['gfx90c'] },
        { index: 1, target: 'gfx1030', integrated: false, default: true, runtimes: ['hsa', 'hip'], chip_id: 0x1030 },
        { index: 2, target: 'gfx1030', default: false, pci_address: '0000:05:00.0' },
      ],
    })
  })

  test('states the choice and the labels', () => {
    const { stdout } = onGpus(TWO, ['devices'])
    expect(stdout).toMatch(/^1 \* +Stand-in GPU +gfx1030 +discrete +0000:04:00.0 +hsa, hip +gfx1030$/m)
    expect(stdout).toContain('* The default, as the first discrete GPU.')
    expect(stdout).toContain('--labels gfx90c,gfx1030')
  })

  test('says when only the other runtime works', () => {
    expect(onGpus(['gfx1030'], ['devices'], { HW_ORACLE_HSA: '/nowhere/hsa.so' }).stdout).toContain(
      'set HW_ORACLE_RUNTIME=hip',
    )
  })

  test('flags an override, and labels the runner with the target that jobs will get', () => {
    expect(list(['gfx1031'], { HSA_OVERRIDE_GFX_VERSION: '10.3.0' }).gpus).toMatchObject([
      { target: 'gfx1030', target_override: 'HSA_OVERRIDE_GFX_VERSION=10.3.0 on gfx1031', labels: ['gfx1030'] },
    ])
  })

  test('with no runtime it still gives the target, and no label', () => {
    expect(list(['gfx1031'], NO_RUNTIME)).toMatchObject({
      status: 2,
      labels: [],
      gpus: [{ target: 'gfx1031', runtimes: [] }],
    })
  })
})

describe('doctor', () => {
  test.each(['hsa', 'hip'])('passes every link on %s, and runs the kernel on each GPU', (runtime) => {
    const { ready, checks } = doctor(TWO, ['--runtime', runtime])
    const other = runtime === 'hsa' ? 'hip' : 'hsa'
    expect(checks.map(({ link, status }: any) => `${status} ${link}`)).toEqual(
      ['driver', 'access', runtime, other, 'device', 'assembler', 'kernel', 'assembler', 'kernel'].map(
        (link) => `ok ${link}`,
      ),
    )
    expect([ready, checks[6].summary, checks[8].summary]).toEqual([
      true,
      containing('gfx1030), which is not hardware'),
      containing('gfx90c'),
    ])
  })

  test('finds a GPU that gives wrong answers', () => {
    expect(doctor(['gfx1030'], [], {}, ['--no-execute']).failed).toMatchObject([
      { link: 'kernel', summary: containing('words are wrong') },
    ])
  })

  test('with no runtime it names the GPU, and still tries the assembler for its target', () => {
    const { failed, checks } = doctor(['gfx1031'], [], NO_RUNTIME)
    expect(failed).toMatchObject([{ link: 'hsa', summary: 'no library loads', fix: 'correct or unset HW_ORACLE_HSA' }])
    expect(checks).toContainEqual({ link: 'driver', status: 'ok', summary: containing('(gfx1031)') })
    expect(checks).toContainEqual({ link: 'assembler', status: 'ok', summary: containing('knows gfx1031') })
  })

  test('needs only one runtime, and points at the one that works', () => {
    expect(doctor(['gfx1030'], [], { HW_ORACLE_HIP: '/nowhere/hip.so' })).toMatchObject({ ready: true, warnings: [] })
    expect(doctor(['gfx1030'], [], { HW_ORACLE_HSA: '/nowhere/hsa.so' }).failed).toMatchObject([
      { fix: containing('HW_ORACLE_RUNTIME=hip') },
    ])
  })

  test('blames the variable that hides a GPU', () => {
    expect(doctor(['gfx1030'], [], { ROCR_VISIBLE_DEVICES: '5' }).failed).toMatchObject([
      { link: 'hsa', summary: containing('finds no GPU'), fix: 'correct or unset ROCR_VISIBLE_DEVICES=5' },
    ])
    expect(doctor(TWO, [], { ROCR_VISIBLE_DEVICES: '1' }).warnings).toMatchObject([
      { link: 'hsa', summary: containing('gfx90c') },
    ])
  })

  test('says when the libraries are older than the GPU', () => {
    expect(doctor(['gfx1201'], ['--assembler', 'comgr']).failed).toMatchObject([
      { link: 'hsa', fix: containing('older than the GPU') },
      { link: 'assembler', summary: 'none knows gfx1201', details: [containing('does not know gfx1201')] },
    ])
  })

  test('blames a missing assembler, not the GPU', () => {
    const { failed } = doctor(['gfx1030'], ['--assembler', 'comgr'], { HW_ORACLE_COMGR: '/nowhere/comgr.so' })
    expect(failed).toMatchObject([{ link: 'assembler', details: [containing('/nowhere/comgr.so')] }])
  })

  test('fails on a target that no GPU has, and on a bad cap', () => {
    expect(doctor(['gfx1030'], ['--target', 'gfx1100'], { HW_ORACLE_MAX_HANGS: 'few' }).failed).toMatchObject([
      { link: 'settings', summary: containing('HW_ORACLE_MAX_HANGS') },
      { link: 'device', details: ['0: Stand-in GPU (gfx1030)'] },
    ])
  })

  test('warns of an override, and its JSON holds no secret', () => {
    const { warnings, variables } = doctor(['gfx1031'], [], {
      HSA_OVERRIDE_GFX_VERSION: '10.3.0',
      HW_ORACLE_TOKEN: 'a',
      MY_KEY: 'b',
    })
    expect(warnings).toMatchObject([{ link: 'device', details: [containing('10.3.0 on gfx1031')] }])
    expect(Object.keys(variables).filter((name) => /OVERRIDE|TOKEN|KEY|^PATH/.test(name))).toEqual([
      'HSA_OVERRIDE_GFX_VERSION',
    ])
  })

  test('neither waits for a busy GPU nor runs on it', async () => {
    const locks = scratch()
    vi.stubEnv('HW_ORACLE_LOCK_DIR', locks)
    const unlock = await lockGpu('0000:03:00.0', () => {})
    vi.unstubAllEnvs()
    const { status, stdout } = onGpus(['gfx1030'], ['doctor'], { HW_ORACLE_LOCK_DIR: locks })
    unlock()
    expect(status).toBe(0)
    expect(stdout).toMatch(/^warning +kernel +not run: another job is using Stand-in GPU/m)
    expect(stdout).toContain('no kernel was run')
  })

  test('checks the emulator with no word of drivers', () => {
    expect(doctor(['gfx1030'], ['--runtime', 'emulator']).checks).toMatchObject([
      { link: 'assembler', status: 'ok' },
      { link: 'kernel', status: 'ok', summary: containing('not hardware') },
    ])
  })
})
