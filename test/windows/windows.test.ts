// The committed bundle under Wine, with Windows' Node and koffi. One file, since the tests share a Wine prefix.
import { once } from 'node:events'
import { linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { load } from 'js-yaml'
import { packageFile } from '../../src/common/package.js'
import { Desktop, DRIVER, NODE, PACKAGE, putDlls, startWine, stopWine, TEMP, windowsPath, wine } from './desktop.js'

beforeAll(startWine)
afterAll(stopWine)

const MODES = '{ ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }'
const ADD = 'body: "v_add_f16 v10, v4, v5"'
const ROWS = 'rows: [[0x3c00, 0x3c00, 0, 0], [0x7e01, 0x3c00, 0, 0]]'
const SUMS = [[0x4000], [0x7e01]]

const manifest = (...probes: string[]) =>
  `version: 1\nmodes:\n  game: ${MODES}\nprobes:\n${probes.map((probe) => `  - { modes: game, outputs: 1, ${probe} }\n`).join('')}`
const crlf = (text: string) => text.replaceAll('\n', '\r\n')
const outputs = (report: string) => JSON.parse(report).rows.map((row: any) => row.output)

async function run(desktop: Desktop, probes = [`id: add, ${ADD}, ${ROWS}`], ...flags: string[]) {
  desktop.write('hw-oracle.yml', manifest(...probes))
  const result = await desktop.cli('run', '--out', 'the run', ...flags)
  return { ...result, index: () => JSON.parse(desktop.read('the run/run.json')) }
}

describe("AMD's DLLs", () => {
  test('HIP 6 is used where HIP 7 sees no device, with comgr 2.9, in both kinds of memory', async () => {
    const desktop = new Desktop()
    const coarse = `id: coarse, memory: coarse, wave: 64, ${ADD}, ${ROWS}`
    const { status, stderr, index } = await run(desktop, [`id: fine, ${ADD}, ${ROWS}`, coarse])
    expect([status, stderr]).toEqual([0, ''])
    for (const name of ['fine', 'coarse']) expect(outputs(desktop.read(`the run/${name}.json`))).toEqual(SUMS)
    expect(index()).toMatchObject({
      runtime: 'hip',
      hardware_executed: false,
      device: { name: 'Stand-in GPU', runtime_version: '6.2.41134' },
      assembler: { name: 'comgr', version: '2.9' },
    })
    expect(desktop.calls('hipInit')).toEqual(['amdhip64_7.dll hipInit', 'amdhip64_6.dll hipInit'])
    expect(desktop.calls('hipGetDeviceProperties')).toEqual(['amdhip64_6.dll hipGetDevicePropertiesR0600'])
    expect(desktop.calls('amd_comgr').map((call) => call.slice(-3))).toEqual(['0x8', '0x7', '0x8', '0x7'])
    expect([desktop.calls('hipHostMalloc coherent').length, desktop.calls('hipMalloc').length]).toEqual([1, 1])
  })

  test("an old driver has HIP 5's property layout and comgr's first numbering", async () => {
    const desktop = new Desktop(
      { 'amdhip64.dll': 'hip5', 'amd_comgr.dll': 'comgr' },
      { AMD_STANDIN_COMGR_MINOR: '5', AMD_STANDIN_COMGR_DROPPED: '0', HIP_STANDIN_GPUS: 'gfx1010:xnack-' },
    )
    const { index } = await run(desktop)
    expect(index().assembly_target).toBe('gfx1010')
    expect(outputs(desktop.read('the run/add.json'))).toEqual(SUMS)
    expect(desktop.calls('hipGetDeviceProperties')).toEqual(['amdhip64.dll hipGetDeviceProperties'])
    expect(desktop.calls('amd_comgr').map((call) => call.slice(-3))).toEqual(['0xa', '0x9'])
  })

  test('a comgr whose version belies its numbering still assembles', async () => {
    const desktop = new Desktop(DRIVER, { AMD_STANDIN_COMGR_MINOR: '8' })
    await run(desktop)
    expect(outputs(desktop.read('the run/add.json'))).toEqual(SUMS)
    expect(desktop.calls('amd_comgr').map((call) => call.slice(-3))).toEqual(['0xa', '0x8', '0x7'])
  })

  test("an SDK's DLLs are found under HIP_PATH, the newest first, and never those of the current folder", async () => {
    const desktop = new Desktop({}, { HIP_PATH: 'HIP SDK' })
    putDlls(desktop.work, DRIVER)
    const sdk = { 'amdhip64_6.dll': 'hip6', 'amdhip64_10.dll': 'hip6', 'amd_comgr0701.dll': 'comgr' } as const
    putDlls(path.join(desktop.work, 'HIP SDK/bin'), sdk)
    expect((await run(desktop)).status).toBe(0)
    expect(new Set(desktop.calls('').map((call) => call.split(' ')[0]))).toEqual(
      new Set(['amdhip64_10.dll', 'amd_comgr0701.dll']),
    )
  })

  test('with no driver, a run says what to install and loads nothing from the current folder', async () => {
    const desktop = new Desktop({})
    putDlls(desktop.work, DRIVER)
    const { status, stderr } = await run(desktop)
    expect([status, desktop.calls('')]).toEqual([2, []])
    expect(stderr).toContain("Install AMD's current graphics driver")
  })
})

test('a CRLF checkout gives the same report, byte for byte, and errors name its lines', async () => {
  const desktop = new Desktop()
  const files = {
    'hw-oracle.yml': manifest(
      'id: add, body_file: my probes/add.s, rows_file: my probes/add.txt',
      `id: typo, body_file: typo.s, ${ROWS}`,
    ),
    'my probes/add.s': '; a sum\nv_add_f16 v10, v4, v5\n',
    'my probes/add.txt': '0x3c00 0x3c00 0 0\n0x7e01 0x3c00 0 0\n',
    'typo.s': 'v_nop\nv_ad_f16 v10, v4, v5\n',
  }
  for (const [name, text] of Object.entries(files)) {
    desktop.write(`with lf/${name}`, text)
    desktop.write(`with crlf/${name}`, crlf(text))
  }
  await desktop.cli('run', 'with lf\\hw-oracle.yml', '--only', 'add', '--out', 'lf')
  const { status, stdout } = await desktop.cli('run', 'with crlf\\hw-oracle.yml', '--out', 'crlf')
  expect(outputs(desktop.read('crlf/add.json'))).toEqual(SUMS)
  expect(desktop.read('crlf/add.json')).toBe(desktop.read('lf/add.json'))
  expect([status, stdout]).toEqual([1, expect.stringContaining('typo.s:2')])
  expect((await desktop.cli('compare', 'lf\\add.json', 'crlf\\add.json')).status).toBe(0)
})

test("init's manifest runs, and a second run replaces the first", async () => {
  const desktop = new Desktop()
  expect((await desktop.cli('init')).status).toBe(0)
  expect((await desktop.cli('run', '--out', 'run')).status).toBe(0)
  expect((await desktop.cli('run', '--out', 'run', '--only', 'add-f16')).status).toBe(0)
  expect(readdirSync(path.join(desktop.work, 'run')).filter((name) => name.endsWith('.json'))).toEqual([
    'add-f16.json',
    'run.json',
  ])
})

describe('with an integrated GPU listed before a discrete one', () => {
  const GPUS = { HIP_STANDIN_GPUS: 'gfx1036,gfx1030' }

  test.each([
    ['the discrete one is the default', [], {}, 'gfx1030'],
    ['--device takes an index', ['--device', '0'], {}, 'gfx1036'],
    ['--target chooses', ['--target', 'gfx1036'], {}, 'gfx1036'],
    ['ROCR_VISIBLE_DEVICES hides one', [], { ROCR_VISIBLE_DEVICES: '0' }, 'gfx1036'],
  ])('%s', async (_, flags, variables, target) => {
    const desktop = new Desktop(DRIVER, { ...GPUS, ...variables })
    const { index } = await run(desktop, undefined, ...flags)
    expect(index().assembly_target).toBe(target)
    expect(desktop.calls('hipSetDevice')).toEqual([`amdhip64_6.dll hipSetDevice ${target} alone`])
  })

  test('a target that neither has is refused', async () => {
    const desktop = new Desktop(DRIVER, GPUS)
    const { status, stderr } = await run(desktop, undefined, '--target', 'gfx1100')
    expect([status, desktop.calls('hipModuleLaunchKernel')]).toEqual([2, []])
    expect(stderr).toContain('The target is gfx1100')
  })

  test('devices lists both, with their labels', async () => {
    const { gpus, labels } = JSON.parse((await new Desktop(DRIVER, GPUS).cli('devices', '--json')).stdout)
    expect(gpus).toMatchObject([
      { index: 0, target: 'gfx1036', integrated: true, default: false, runtimes: ['hip'] },
      { index: 1, target: 'gfx1030', integrated: false, default: true, runtimes: ['hip'] },
    ])
    expect(labels).toEqual(['gfx1036', 'gfx1030'])
  })
})

test('a hang, a fault, a crash and a reset each cost one case, and each worker is gone before the next', async () => {
  const desktop = new Desktop()
  const loop = 'body: "spin: s_branch spin"'
  const { status, index } = await run(desktop, [
    `id: hang, timeout: 0.3, ${loop}, ${ROWS}`,
    `id: fault, body: "v_mov_b32 v8, 0\\nv_mov_b32 v9, 0\\nglobal_store_dword v[8:9], v4, off", ${ROWS}`,
    `id: crash, body: s_code_end, ${ROWS}`,
    `id: reset, sweep: { ieee: [0, 1] }, ${loop}, ${ROWS}`,
    `id: add, ${ADD}, ${ROWS}`,
  ])
  expect(status).toBe(1)
  expect(index().cases.map((entry: any) => [entry.status, entry.failure?.kind, entry.failure?.message])).toEqual([
    ['failed', 'timeout', expect.stringContaining('0.3 s')],
    ['failed', 'fault', expect.stringContaining('hipErrorIllegalAddress')],
    ['failed', 'fault', expect.stringContaining('the worker ended')],
    ['failed', 'fault', expect.stringContaining('hipErrorLaunchFailure')],
    ['skipped', undefined, undefined],
    ['measured', undefined, undefined],
  ])
  expect(outputs(desktop.read('the run/add.json'))).toEqual(SUMS)
  expect(desktop.calls('hipSetDevice')).toEqual(Array(5).fill('amdhip64_6.dll hipSetDevice gfx1030 alone'))
  expect(readdirSync(TEMP)).toEqual([])
})

describe('doctor', () => {
  // Wine makes the usual parent, Control\Video, volatile, and reg.exe can add nothing under such a key.
  const VIDEO = 'Software\\Video\\{11111111-2222-3333-4444-555555555555}'
  const MAP = 'HKLM\\HARDWARE\\DEVICEMAP\\VIDEO'

  test('runs the known answer', async () => {
    const { status, stdout } = await new Desktop().cli('doctor')
    expect(status).toBe(0)
    expect(stdout).toMatch(/^ok +hip +C:\\windows\\System32\\amdhip64_6.dll/im)
    expect(stdout).toMatch(/^ok +kernel +the known answer is right/m)
  })

  test("a run takes the driver's version from the registry", async () => {
    const key = `${VIDEO}\\0000`
    wine('reg', 'add', `HKLM\\${key}`, '/v', 'DriverDesc', '/d', 'AMD Radeon RX 6700 XT', '/f')
    wine('reg', 'add', `HKLM\\${key}`, '/v', 'DriverVersion', '/d', '32.0.12033.1030', '/f')
    wine('reg', 'add', MAP, '/v', '\\Device\\Video7', '/d', `\\Registry\\Machine\\${key}`, '/f')
    const { index } = await run(new Desktop())
    wine('reg', 'delete', MAP, '/v', '\\Device\\Video7', '/f')
    expect(index().device.driver_version).toBe('32.0.12033.1030')
  })

  test('with no DLL, names the family of a GPU with two connectors, once', async () => {
    for (const connector of [0, 1]) {
      const key = `${VIDEO}\\000${connector}`
      wine('reg', 'add', `HKLM\\${key}`, '/v', 'DriverDesc', '/d', 'AMD Radeon RX 6700 XT', '/f')
      wine('reg', 'add', MAP, '/v', `\\Device\\Video${7 + connector}`, '/d', `\\Registry\\Machine\\${key}`, '/f')
    }
    const { status, stdout } = await new Desktop({}).cli('doctor', '--json')
    for (const number of [7, 8]) wine('reg', 'delete', MAP, '/v', `\\Device\\Video${number}`, '/f')
    const { gpus, checks } = JSON.parse(stdout)
    expect(status).toBe(2)
    expect(gpus).toMatchObject([{ name: 'AMD Radeon RX 6700 XT', target: null, family: 'RDNA2 (gfx103x)' }])
    expect(checks[1]).toMatchObject({ link: 'hip', status: 'failed', fix: expect.stringContaining('graphics driver') })
  })
})

test('guard install writes the PowerShell hook and lets it run, and the installed guard judges a job', async () => {
  const desktop = new Desktop({})
  desktop.write('my runner/.env', 'https_proxy=http://proxy.localhost\r\nhw_oracle_max_hangs=5')
  mkdirSync(path.join(desktop.work, 'my runner/externals/node24/bin'), { recursive: true })
  linkSync(NODE, path.join(desktop.work, 'my runner/externals/node24/bin/node.exe'))
  const installed = await desktop.cli('guard', 'install', 'my runner', '--repository', 'octo/emu', '--max-hangs', '1')
  expect(installed.status, installed.stderr).toBe(0)
  const folder = windowsPath(path.join(desktop.work, 'my runner-guard'))
  expect(desktop.read('my runner/.env').split('\r\n')).toEqual([
    'https_proxy=http://proxy.localhost',
    'HW_ORACLE_MAX_HANGS=1',
    `ACTIONS_RUNNER_HOOK_JOB_STARTED=${folder}\\job-started.ps1`,
    'PSExecutionPolicyPreference=RemoteSigned',
    '',
  ])
  expect(desktop.read('my runner-guard/job-started.ps1')).toBe(
    readFileSync(packageFile('templates/hooks/job-started.ps1'), 'utf8'),
  )
  const { status, stdout } = await desktop.node(
    [`${folder}\\dist\\cli\\index.js`, 'guard', 'check', `${folder}\\guard.yml`],
    {
      GITHUB_REPOSITORY: 'octo/emu',
      GITHUB_EVENT_NAME: 'push',
      GITHUB_WORKFLOW_REF: 'octo/emu/.github/workflows/hw-oracle.yml@refs/heads/main',
    },
  )
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^allowed: /)])
})

test("the action's bundle measures a CRLF workspace", async () => {
  const desktop = new Desktop()
  desktop.write('hw-oracle.yml', crlf(manifest(`id: add, ${ADD}, ${ROWS}`)))
  desktop.write('event.json', JSON.stringify({ repository: { default_branch: 'main' } }))
  for (const name of ['output', 'summary']) desktop.write(name, '')
  const action: any = load(readFileSync(packageFile('action.yml'), 'utf8'))
  const given: Record<string, string> = {
    mode: 'measure',
    upload: 'false',
    comment: 'false',
    target: 'gfx1030',
    token: 'unused',
  }
  const inputs = Object.entries<any>(action.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default ?? '',
  ])
  const inWork = (name: string) => windowsPath(path.join(desktop.work, name))
  const requests: unknown[] = []
  const server = createServer((request, response) => response.writeHead(404).end(() => requests.push(request.url)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const github = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const { status, stdout } = await desktop.node([windowsPath(path.join(PACKAGE, action.runs.main))], {
    ...Object.fromEntries(inputs),
    GITHUB_SERVER_URL: 'http://gh.localhost',
    GITHUB_API_URL: github,
    GITHUB_GRAPHQL_URL: github,
    ACTIONS_RESULTS_URL: github,
    GITHUB_REPOSITORY: 'octo/emu',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: inWork('event.json'),
    GITHUB_SHA: 'a'.repeat(40),
    GITHUB_REF: 'refs/heads/main',
    GITHUB_REF_NAME: 'main',
    GITHUB_WORKFLOW_REF: 'octo/emu/.github/workflows/hw-oracle.yml@refs/heads/main',
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_WORKSPACE: inWork('.'),
    GITHUB_OUTPUT: inWork('output'),
    GITHUB_STEP_SUMMARY: inWork('summary'),
    RUNNER_TEMP: inWork('.'),
  })
  expect([status, requests], stdout).toEqual([0, []])
  const runFolder = /^run-folder<<.*\r\n(.*)\r$/m.exec(desktop.read('output'))![1]
  const inside = path.win32.relative(inWork('.'), runFolder).replaceAll('\\', '/')
  expect(outputs(desktop.read(`${inside}/add.json`))).toEqual(SUMS)
  expect(desktop.read('summary')).toContain('7e01')
})
