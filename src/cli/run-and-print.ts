import { statSync } from 'node:fs'
import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { optimiseOnlyHotCode } from '../common/tiering.js'
import type { RunOptions } from '../jobs/options.js'
import { runManifest } from '../jobs/run-cases.js'
import type { SessionLender } from '../jobs/sessions.js'
import { locateManifest } from '../manifest/files/file-source.js'
import type { Setup } from '../model/device.js'
import type { Report } from '../report/report.js'
import type { RunIndex } from '../report/run.js'
import type { RunSummary } from '../views/text/run-summary.js'
import { startProgress } from './long-job.js'
import { EXIT, print, tell } from './output.js'

type Flags = RunOptions & { update?: boolean; trustBody?: boolean }

function exitCode({ stopped, cases }: RunIndex, willBeMet = false): number {
  const failed = cases.some(({ status }) => status === 'failed')
  const unmet = cases.some((entry) => entry.status === 'measured' && entry.expectations?.unmet)
  if (failed || (unmet && !willBeMet)) return EXIT.differences
  return stopped ? EXIT.broken : EXIT.fine
}

/** About a hundred short probes. */
const LONG_MANIFEST_BYTES = 12_000

function isLong(given: string): boolean {
  const { root, manifest } = locateManifest(given)
  try {
    return statSync(path.join(root, manifest)).size > LONG_MANIFEST_BYTES
  } catch {
    // Reading it tells the cause.
    return false
  }
}

export async function runAndPrint(manifest: string, flags: Flags, lendDevice: SessionLender): Promise<void> {
  let summary!: RunSummary
  // Pinning meets every other expectation, but cannot make two bodies agree.
  let bodiesDiffer = false
  // The views load while this process would only wait for the worker to load AMD's libraries.
  const lend: SessionLender = (request, use) => {
    const views = import('../views/text/run-summary.js')
    return lendDevice(request, async (session) => {
      summary = (await views).createRunSummary()
      return use(session)
    })
  }
  lend.builder = lendDevice.builder
  const progress = await startProgress()
  const onStart = ({ kind }: Setup, notes: string[]): void => {
    if (flags.update && kind !== 'hardware')
      throw new OracleError(`--update pins only results from hardware, and this is the ${kind}`)
    notes.forEach(tell)
  }
  const listeners = {
    onStart,
    onNote: tell,
    onReport(report: Report) {
      summary.add(report)
      if (report.sameAs?.differingRows) bodiesDiffer = true
    },
    onProgress: progress.cases,
    onRows: progress.rows,
  }
  if (isLong(manifest)) optimiseOnlyHotCode()
  const { index, interrupted } = await runManifest(manifest, { ...flags, ...listeners }, lend).finally(progress.stop)
  print(summary.render(index))
  if (interrupted) tell(`Stopped: ${index.stopped}`)
  process.exitCode = interrupted ? EXIT.broken : exitCode(index, flags.update && !bodiesDiffer)

  if (flags.update && !index.stopped) {
    const { pinExpectations } = await import('../jobs/pin.js')
    const { pinned } = await pinExpectations(manifest, flags.out)
    tell(`Pinned new results for ${pinned} of ${index.cases.length} cases.`)
  }
}
