import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { locateManifest } from '../manifest/files/file-source.js'
import { readManifest } from '../manifest/manifest.js'
import { measureCases } from '../measure/measure-cases.js'
import type { Session } from '../measure/session.js'
import { deviceRequest, ownerLimits, type OwnerLimits } from '../measure/settings.js'
import type { Case } from '../model/case.js'
import { checkExpectations } from '../model/expectations.js'
import type { Outcome } from '../model/outcome.js'
import { selectCases } from '../model/selection.js'
import { createReport } from '../report/report.js'
import { caseEntry, type CaseEntry, type Run } from '../report/run.js'
import { createRunWriter, type RunWriter } from '../report/write-run.js'
import type { RunOptions } from './options.js'
import { ownSession, type SessionLender } from './sessions.js'

async function record(
  session: Session,
  cases: Case[],
  writer: RunWriter,
  limits: OwnerLimits,
  options: RunOptions,
): Promise<Run> {
  const { setup, notes } = session.opened
  const { commit, shard, only, signal } = options
  const time = new Date().toISOString()
  const entries: CaseEntry[] = []
  const onOutcome = (testCase: Case, outcome: Outcome): void => {
    const measured = outcome.status === 'measured' ? outcome : undefined
    if (measured) {
      const report = createReport(testCase, measured, setup)
      writer.add(testCase.name, report)
      options.onReport?.(report)
    }
    entries.push(
      caseEntry(
        testCase,
        outcome,
        measured && checkExpectations(testCase.expectations, setup.device.target, measured.results),
      ),
    )
    options.onProgress?.(entries.length, cases.length)
  }
  options.onStart?.(setup, notes)
  const stopped = await measureCases(session, cases, {
    limits,
    signal,
    onOutcome,
    onNote: (note) => options.onNote?.(note),
  })
  const beside = stopped && signal?.aborted && (await writer.spareEarlierRun())
  if (beside) options.onNote?.(`The earlier run is kept. What was measured before the cancellation is in ${beside}`)
  return writer.finish({ setup, commit, time, shard, only: only?.length ? only : undefined, stopped, cases: entries })
}

/** Measures the chosen cases into a run's folder. */
export async function runCases(all: Case[], options: RunOptions, lend: SessionLender = ownSession()): Promise<Run> {
  const cases = selectCases(all, options)
  const [request, limits] = [deviceRequest(options), ownerLimits()]
  const writer = await createRunWriter(options.out)
  try {
    return await lend(request, (session) => record(session, cases, writer, limits, options))
  } finally {
    await writer.discard()
  }
}

/** What git prints in a folder. Absent where it fails, as outside a repository, or is not installed. */
export async function git(folder: string, ...flags: string[]): Promise<string | undefined> {
  // Windows looks for a program in its current folder first, so that must not be a checkout.
  const options = { cwd: path.dirname(process.execPath), windowsHide: true }
  try {
    return (await promisify(execFile)('git', ['-C', path.resolve(folder), ...flags], options)).stdout.trim()
  } catch {
    return undefined
  }
}

/** The commit of the work tree whose root this is. A work tree further up does not count. */
export function checkedOutCommit(root: string): Promise<string | undefined> {
  return git(root, '--git-dir=.git', 'rev-parse', '--verify', 'HEAD')
}

/** Measures a manifest on disk. */
export async function runManifest(
  manifest: string,
  options: RunOptions & { trustBody?: boolean },
  lend: SessionLender,
): Promise<Run> {
  const [commit, cases] = await Promise.all([
    checkedOutCommit(locateManifest(manifest).root),
    readManifest(manifest, options.trustBody),
  ])
  return runCases(cases, { commit, ...options }, lend)
}
