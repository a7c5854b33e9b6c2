import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { promisify } from 'node:util'
import { OracleError } from '../common/errors.js'
import { locateManifest } from '../manifest/files/file-source.js'
import { readManifest } from '../manifest/manifest.js'
import type { Builder } from '../measure/builder.js'
import { measureCases } from '../measure/measure-cases.js'
import type { Session } from '../measure/session.js'
import { deviceRequest, ownerLimits, type OwnerLimits } from '../measure/settings.js'
import type { Case, SizedCase } from '../model/case.js'
import { checkExpectations } from '../model/expectations.js'
import type { Outcome } from '../model/outcome.js'
import { selectCases } from '../model/selection.js'
import { createReport } from '../report/report.js'
import { caseEntry, type CaseEntry, type Run, type RunIndex } from '../report/run.js'
import { createRunWriter, type RunWriter } from '../report/write-run.js'
import type { RunOptions } from './options.js'
import { ownSession, type SessionLender } from './sessions.js'

export interface RecordedRun extends Run {
  /** Where the run is. Absent where an earlier run is kept and nothing was measured. */
  folder?: string
  /** It was cancelled, or the machine broke under it. */
  interrupted: boolean
}

/** An interrupted run replaces no earlier one. */
async function putAway(
  writer: RunWriter,
  index: RunIndex,
  interrupted: boolean,
  options: RunOptions,
): Promise<RecordedRun> {
  if (!interrupted || !writer.hasEarlierRun())
    return { ...(await writer.finish(index)), folder: options.out, interrupted }
  if (!index.cases.some(({ status }) => status === 'measured')) {
    options.onNote?.('The earlier run is kept.')
    return { index, report: (name) => Promise.reject(new OracleError(`${name} was not measured`)), interrupted }
  }
  const folder = await writer.moveBeside()
  const run = await writer.finish(index)
  options.onNote?.(`The earlier run is kept. What this one measured before it stopped is in ${folder}`)
  return { ...run, folder, interrupted }
}

async function record(
  session: Session,
  cases: Case[],
  writer: RunWriter,
  limits: OwnerLimits,
  options: RunOptions,
): Promise<{ index: RunIndex; interrupted: boolean }> {
  const { setup, notes } = session.opened
  const { commit, shard, only, signal, onNote } = options
  const time = new Date().toISOString()
  const entries: CaseEntry[] = []
  const onOutcome = (testCase: Case, outcome: Outcome): void => {
    const measured = outcome.status === 'measured' ? outcome : undefined
    if (measured) {
      const report = createReport(testCase, measured, setup)
      writer.add(testCase.name, report)
      options.onReport?.(report)
    }
    const expectations = measured && checkExpectations(testCase.expectations, setup.device.target, measured.results)
    const entry = caseEntry(testCase, outcome, expectations)
    if (testCase.warnings) entry.warnings = [...testCase.warnings, ...entry.warnings]
    entries.push(entry)
    options.onProgress?.(entries.length, cases.length)
  }
  options.onStart?.(setup, notes)
  const [first, second] = cases.slice(0, 2).map(({ rows }) => rows)
  if (first === second && first?.kind === 'table') writer.anticipate(first.table)
  let broken = false
  const onBroken = (): void => void (broken = true)
  const onRowProgress = ({ name }: Case, done: number, total: number): void => options.onRows?.(done, total, name)
  const stopped = await measureCases(session, cases, { limits, signal, onOutcome, onNote, onBroken, onRowProgress })
  const index = { setup, commit, time, shard, only: only?.length ? only : undefined, stopped, cases: entries }
  return { index, interrupted: stopped !== undefined && (broken || Boolean(signal?.aborted)) }
}

/** Measures the chosen cases into a run's folder. */
export async function runCases(
  all: Case[],
  options: RunOptions,
  lend: SessionLender = ownSession(),
): Promise<RecordedRun> {
  const cases = selectCases(all, options)
  const [request, limits] = [deviceRequest(options), ownerLimits()]
  const writer = await createRunWriter(options.out)
  try {
    const { index, interrupted } = await lend(request, (session) => record(session, cases, writer, limits, options))
    return await putAway(writer, index, interrupted, options)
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
export async function checkedOutCommit(root: string): Promise<string | undefined> {
  return existsSync(path.join(root, '.git')) ? git(root, '--git-dir=.git', 'rev-parse', '--verify', 'HEAD') : undefined
}

const PROBES_PER_TURN = 8

/** Has kernels built as early as can be, which for a long manifest is while the rest of it is read. */
async function readBuildingAhead(manifest: string, coming: Promise<Builder>, trustBody?: boolean): Promise<Case[]> {
  const backlog: SizedCase[] = []
  let [builder, probes] = [undefined as Builder | undefined, 0]
  void coming.then((came) => (builder = came))
  const all = await readManifest(manifest, trustBody, async (cases) => {
    backlog.push(...cases)
    if (++probes % PROBES_PER_TURN > 0) return
    // The worker's replies come in only as the loop turns.
    await setImmediate()
    if (builder) backlog.splice(0, builder.foresee(backlog))
  })
  void coming.then((came) => came.foresee(backlog, { areLast: true }))
  await setImmediate()
  return all
}

/** Measures a manifest on disk. */
export async function runManifest(
  manifest: string,
  options: RunOptions & { trustBody?: boolean },
  lend: SessionLender,
): Promise<RecordedRun> {
  const runsAll = !options.only?.length && !options.shard
  const [commit, cases] = await Promise.all([
    checkedOutCommit(locateManifest(manifest).root),
    runsAll && lend.builder
      ? readBuildingAhead(manifest, lend.builder, options.trustBody)
      : readManifest(manifest, options.trustBody),
  ])
  return runCases(cases, { commit, ...options }, lend)
}
