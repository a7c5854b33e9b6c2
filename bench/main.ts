// npm run bench [-- [--against COMMIT] [--scale] [--seconds N]]: the host's overhead, on the stand-in driver with
// nothing executed.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { slotLayout } from '../src/kernel/layout.js'
import type { ColumnType } from '../src/model/columns.js'
import { partition } from '../src/model/workgroups.js'
import { vectorInstructionsPerRow } from './loop-cost.js'
import { START_UP_STEPS } from './start-up.js'
import { type Command, megabytes, seconds, secondsOfEach } from './timing.js'
import { createWorkload, differingManifests, scalarManifest, type Workload } from './workloads.js'

const RUNTIMES = ['hsa', 'hip'] as const
const { values } = parseArgs({
  options: { against: { type: 'string' }, scale: { type: 'boolean' }, seconds: { type: 'string' } },
})
const { against, scale } = values
const rowSeconds = values.seconds === undefined ? undefined : Number(values.seconds)
if (Number.isNaN(rowSeconds)) throw new Error('--seconds takes a number')
const root = mkdtempSync(path.join(tmpdir(), 'hw-oracle-bench-'))
const at = (...parts: string[]): string => path.join(root, ...parts)
const CLI: Command = [process.execPath, 'dist/cli/index.js']
const EARLIER_CLI: Command = [process.execPath, at('earlier/dist/cli/index.js')]

// The code cache starts empty, whatever has been run on this machine.
process.env.XDG_CACHE_HOME = at('caches')

function emptyFolders(): void {
  for (const folder of [at('run'), at('floor')]) {
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder)
  }
}

function prepare({ folder }: Workload): void {
  const flags = { hsa: ['-lhsa-runtime64'], hip: ['-DUSE_HIP', '-D__HIP_PLATFORM_AMD__', '-lamdhip64'] }
  for (const runtime of RUNTIMES)
    execFileSync('cc', ['-O2', '-w', 'bench/floor.c', '-o', at(`floor-${runtime}`), ...flags[runtime]])
  execFileSync(CLI[0], [CLI[1], 'check', folder, '--target', 'gfx1030', '--out', at('built')])
  if (!against) return
  execFileSync('git', ['archive', '--prefix=earlier/', '-o', at('earlier.tar'), against])
  execFileSync('tar', ['-xf', at('earlier.tar'), '-C', root])
}

function firstReport(): string {
  return at('run', readdirSync(at('run')).filter((name) => name !== 'run.json')[0])
}

function floorCommand({ folder, cases, rows, extraBytes }: Workload, runtime: string): Command {
  const { workgroups, capacity } = partition(rows, 32)
  const { stride, input, stamps } = slotLayout({
    rows: { count: rows },
    waveSize: 32,
    extra: new Uint8Array(extraBytes),
  })
  const numbers = [cases, workgroups, capacity, stride, input, stamps, statSync(firstReport()).size]
  const files = [at('built/gfx1030/probe-0.hsaco'), path.join(folder, 'rows.txt'), at('floor')]
  return [at(`floor-${runtime}`), 'run', ...files, ...numbers.map(String)]
}

function printRow(row: string[]): void {
  console.log(`| ${row.join(' | ')} |`)
}

interface Comparisons {
  floor?: () => Command
  /** The earlier commit has the same command. */
  earlier?: boolean
  before?: () => void
}

/** `flags` follow the command line's own name. */
async function timeRow(
  title: string,
  flags: string[],
  { floor, earlier = true, before }: Comparisons = {},
): Promise<void> {
  // An untimed run fills the code cache, and shows the floor how much to write.
  spawnSync(CLI[0], [CLI[1], ...flags], { stdio: 'ignore' })
  before?.()
  const memory = await megabytes([...CLI, ...flags])
  const others: Command[] = [
    ...(floor ? [floor()] : []),
    ...(against && earlier ? [[...EARLIER_CLI, ...flags] as Command] : []),
  ]
  const [time, ...rest] = secondsOfEach([[...CLI, ...flags], ...others], before, rowSeconds)
  const [least, was] = floor ? rest : [undefined, ...rest]
  const cell = (time?: number): string => (time === undefined ? '' : `${time.toFixed(2)} s`)
  const earlierCells = against ? [cell(was), was ? (time / was).toFixed(2) : ''] : []
  printRow([title, cell(time), `${memory.toFixed(0)} MB`, cell(least), ...earlierCells])
}

const runFlags = (manifest: string, runtime = 'hsa'): string[] => [
  'run',
  manifest,
  '--runtime',
  runtime,
  '--out',
  at('run'),
]

async function timeRuns(workload: Workload): Promise<void> {
  for (const runtime of RUNTIMES) {
    const options = { floor: () => floorCommand(workload, runtime), before: emptyFolders }
    await timeRow(`${workload.title}, on ${runtime.toUpperCase()}`, runFlags(workload.folder, runtime), options)
  }
}

/** Leaves a run of the manifest in its place. */
function measure(manifest: string): void {
  execFileSync(CLI[0], [CLI[1], ...runFlags(manifest)])
}

async function timeComparison({ folder }: Workload): Promise<void> {
  measure(folder)
  const reports = [firstReport(), at('copy.json')]
  cpSync(reports[0], reports[1])
  await timeRow('comparing two such reports', ['compare', ...reports], {
    floor: () => [at('floor-hsa'), 'read', ...reports],
  })
}

/** Both sides come from the emulator. About a quarter of the rows differ, by a condition that has to be searched for. */
async function timeDifferences(): Promise<void> {
  const runs = differingManifests(root).map((manifest) => {
    execFileSync(CLI[0], [CLI[1], 'run', manifest, '--runtime', 'emulator', '--out', `${manifest}.run`])
    return `${manifest}.run`
  })
  await timeRow('comparing two such reports that differ', ['compare', ...runs])
}

try {
  const smallest = createWorkload(root, 'one body, 2 rows', { rows: 2 })
  const million = createWorkload(root, '1,048,576 rows from a file to a report', { rows: 2 ** 20 })
  prepare(smallest)
  const headers = ['Work', 'Time', 'Memory', 'Floor', ...(against ? [against, 'Ratio'] : [])]
  for (const row of [headers, headers.map(() => '---')]) printRow(row)
  await timeRow(`${smallest.title}, with an empty code cache`, runFlags(smallest.folder), {
    before: () => rmSync(at('caches'), { recursive: true, force: true }),
  })
  await timeRuns(smallest)
  await timeRuns(
    createWorkload(root, '480 bodies x 64 rows, 256 extra bytes each', { bodies: 480, rows: 64, extraBytes: 256 }),
  )
  await timeRuns(createWorkload(root, 'one body x 65,536 rows x 16 mode sets', { rows: 65536, sweep: true }))
  await timeRuns(million)
  await timeComparison(million)
  await timeDifferences()
  await timeRow('exporting one as C++', ['export', firstReport(), '--out', at('table.h')])
  const model = ['--', 'python3', 'bench/model.py', '0']
  await timeRow('verifying a model against it', ['verify', million.folder, '--against', at('run'), ...model], {
    earlier: false,
  })
  printRow([
    '480 calls from Python, each with another body',
    `${seconds(['python3', 'bench/python-calls.py']).toFixed(2)} s`,
  ])
  await timeRow('65,536 rows with a scalar input', runFlags(scalarManifest(root)), { earlier: false })
  await timeRow('exhaust, over 2^32 rows', runFlags('examples/exhaustive/reciprocal.yml'), { earlier: false })
  if (scale) {
    const tenMillion = createWorkload(root, '10,485,760 rows from a file to a report', { rows: 10 * 2 ** 20 })
    await timeRuns(
      createWorkload(root, '4,800 bodies x 64 rows, 256 extra bytes each', { bodies: 4800, rows: 64, extraBytes: 256 }),
    )
    await timeRuns(tenMillion)
    await timeComparison(tenMillion)
  }

  console.log('\nStart-up with no code of ours, each step on top of the last:')
  const times = secondsOfEach(Object.values(START_UP_STEPS))
  Object.keys(START_UP_STEPS).forEach((step, index) => console.log(`  ${times[index].toFixed(3)} s  ${step}`))
  if (process.env.NODE_EXTRA_CA_CERTS)
    console.log(
      'NODE_EXTRA_CA_CERTS is set, so every time above includes the certificates that Node reads as it starts.',
    )

  console.log('\nVector instructions for each row of exhaust, as the emulator counts them:')
  const bodies: [string, ColumnType[]][] = [
    ['v_rcp_f32 v10, v4', ['f32']],
    ['v_add_f16 v10, v4, v5', ['f16', 'f16']],
    ['v_med3_f32 v10, v4, v5, v6', ['f32', 'f32', 'f32']],
  ]
  for (const [body, types] of bodies) console.log(`  ${vectorInstructionsPerRow(body, types).toFixed(2)}  ${body}`)
} finally {
  rmSync(root, { recursive: true, force: true })
}
