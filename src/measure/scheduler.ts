import type { Case } from '../model/case.js'
import type { Failure, Outcome } from '../model/outcome.js'
import type { Prepared } from './builder.js'
import { isBrief } from './measure-case.js'
import type { Job, Session } from './session.js'
import type { OwnerLimits } from './settings.js'

/** Windows resets a GPU that is busy for 2 s, which the runtime then reports as a fault. */
const WATCHDOG_MS = 1900
const MOST_QUEUED = 128

function isHang({ kind, message }: Failure, elapsedMs: number): boolean {
  if (kind === 'timeout') return true
  return kind === 'fault' && (/GPU Hang/i.test(message) || (process.platform === 'win32' && elapsedMs > WATCHDOG_MS))
}

/** Decides what runs next: which cases are queued together, and what may still run after a failure. */
export class Scheduler {
  private readonly hung = new Map<string, string>()
  private readonly onGpu: boolean
  stopped?: string

  constructor(
    private readonly session: Session,
    private readonly limits: OwnerLimits,
  ) {
    this.onGpu = session.opened.setup.kind !== 'emulator'
  }

  /** In the cases' order, until the run is stopped. */
  async *outcomes(cases: Case[]): AsyncGenerator<Outcome, undefined> {
    for await (const batch of this.session.prepare(cases)) {
      for (let next = 0; next < batch.length;) {
        const jobs = this.leadingJobs(batch.slice(next, next + MOST_QUEUED))
        for await (const outcome of jobs.length > 0 ? this.measure(jobs) : [this.notRun(batch[next])]) {
          next++
          yield outcome
        }
        if (this.stopped) return
      }
    }
  }

  /** The first case if it is to run, with those that can be queued behind it. */
  private leadingJobs(candidates: [Case, Prepared][]): Job[] {
    const jobs: Job[] = []
    for (const [testCase, built] of candidates) {
      if ('status' in built || this.hung.has(testCase.probe)) break
      const queueable = this.onGpu && isBrief(testCase)
      const timeoutMs = Math.min(testCase.timeoutSeconds, this.limits.maxTimeoutSeconds) * 1000
      if (queueable || jobs.length === 0) jobs.push({ testCase, built, timeoutMs })
      if (!queueable) break
    }
    return jobs
  }

  private notRun([{ probe }, prepared]: [Case, Prepared]): Outcome {
    return 'status' in prepared ? prepared : { status: 'skipped', reason: `${this.hung.get(probe)} hung` }
  }

  private async *measure(jobs: Job[]): AsyncGenerator<Outcome, undefined> {
    let [index, start] = [0, performance.now()]
    for await (const outcome of this.session.measure(jobs)) {
      const { testCase } = jobs[index++]
      if (outcome.status === 'failed') {
        if (isHang(outcome.failure, performance.now() - start)) this.hung.set(testCase.probe, testCase.name)
        if (this.onGpu) this.stopped = await this.reasonToStop(testCase)
      }
      start = performance.now()
      yield outcome
    }
  }

  private async reasonToStop({ name }: Case): Promise<string | undefined> {
    if (this.hung.size >= this.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`
    const trouble = await this.session.checkHealth()
    return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`
  }
}
