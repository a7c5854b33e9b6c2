// npm run bench [-- --scale]: the host's overhead, on the stand-in driver with no instruction executed.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { partition, slotLayout } from '../src/kernel/layout.js'
import { createWorkload, type Workload } from './workloads.js'
import { megabytes, seconds, type Command } from './timing.js'

const RUNTIMES = ['hsa', 'hip'] as const
const CLI: Command = [process.execPath, 'dist/cli/index.js']
const root = mkdtempSync(path.join(tmpdir(), 'hw-oracle-bench-'))
const at = (...parts: string[]): string => path.join(root, ...parts)

function emptyFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
}

function buildFloors({ folder }: Workload): void {
  const flags = { hsa: ['-lhsa-runtime64'], hip: ['-DUSE_HIP', '-D__HIP_PLATFORM_AMD__', '-lamdhip64'] }
  for (const runtime of RUNTIMES)
    execFileSync('cc', ['-O2', '-w', 'bench/floor.c', '-o', at(`floor-${runtime}`), ...flags[runtime]])
  execFileSync(CLI[0], [CLI[1], 'check', folder, '--target', 'gfx1030', '--out', at('built')])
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

async function cells(command: Command, floor: () => Command, before?: () => void): Promise<string[]> {
  const [time, memory] = [seconds(command, before), await megabytes(command)]
  return [
    `${time.toFixed(2)} s, ${memory.toFixed(0)} MB`,
    `${seconds(floor(), () => emptyFolder(at('floor'))).toFixed(2)} s`,
  ]
}

function printRow(row: string[]): void {
  console.log(`| ${row.join(' | ')} |`)
}

async function timeJob(job: Workload): Promise<void> {
  const row = [job.title]
  for (const runtime of RUNTIMES) {
    const command: Command = [...CLI, 'run', job.folder, '--runtime', runtime, '--out', at('run')]
    row.push(
      ...(await cells(
        command,
        () => floorCommand(job, runtime),
        () => emptyFolder(at('run')),
      )),
    )
  }
  printRow(row)
}

async function timeComparison(): Promise<void> {
  const reports = [firstReport(), at('copy.json')]
  cpSync(reports[0], reports[1])
  printRow([
    'comparing two such reports',
    ...(await cells([...CLI, 'compare', ...reports], () => [at('floor-hsa'), 'read', ...reports])),
    '',
    '',
  ])
}

try {
  const smallest = createWorkload(root, 'one body, 2 rows', { rows: 2 })
  buildFloors(smallest)
  printRow(['Work', 'HSA', 'Floor', 'HIP', 'Floor'])
  printRow(Array<string>(5).fill('---'))
  await timeJob(smallest)
  await timeJob(
    createWorkload(root, '480 bodies x 64 rows, 256 extra bytes each', { bodies: 480, rows: 64, extraBytes: 256 }),
  )
  await timeJob(createWorkload(root, 'one body x 65,536 rows x 16 mode sets', { rows: 65536, sweep: true }))
  await timeJob(createWorkload(root, '1,048,576 rows from a file to a report', { rows: 2 ** 20 }))
  await timeComparison()
  if (process.argv.includes('--scale')) {
    await timeJob(
      createWorkload(root, '4,800 bodies x 64 rows, 256 extra bytes each', { bodies: 4800, rows: 64, extraBytes: 256 }),
    )
    await timeJob(createWorkload(root, '10,485,760 rows from a file to a report', { rows: 10 * 2 ** 20 }))
    await timeComparison()
  }
} finally {
  rmSync(root, { recursive: true, force: true })
}
