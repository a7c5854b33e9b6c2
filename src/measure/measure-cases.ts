import { setImmediate } from 'node:timers/promises'
import { messageOf } from '../common/errors.js'
import type { BuiltKernel } from '../kernel/build.js'
import type { Case } from '../probe/case.js'
import type { Failure, Outcome } from './outcome.js'
import type { Session } from './session.js'
import type { OwnerLimits } from './settings.js'

export interface MeasureOptions {
  limits: OwnerLimits
  signal?: AbortSignal
  /** Called for every case, in order, while the next one is being measured. */
  onOutcome(testCase: Case, outcome: Outcome): Promise<void> | void
  onNote?(note: string): void
}

/** Windows resets a GPU that is busy for 2 s, which the runtime then reports as a fault. */
const WATCHDOG_MS = 1900

function isHang({ kind, message }: Failure, elapsedMs: number): boolean {
  if (kind === 'timeout') return true
  return kind === 'fault' && (/GPU Hang/i.test(message) || (process.platform === 'win32' && elapsedMs > WATCHDOG_MS))
}

/** Decides, from how cases have failed so far, what may still run. */
class FaultPolicy {
  private readonly hung = new Map<string, string>()
  stopped?: string

  constructor(
    private readonly session: Session,
    private readonly limits: OwnerLimits,
  ) {}

  async measure(testCase: Case, built: BuiltKernel): Promise<Outcome> {
    const sibling = this.hung.get(testCase.probe)
    if (sibling) return { status: 'skipped', reason: `${sibling} hung` }
    const start = performance.now()
    const timeoutMs = Math.min(testCase.timeoutSeconds, this.limits.maxTimeoutSeconds) * 1000
    const outcome = await this.session.measure(testCase, built, timeoutMs)
    if (outcome.status !== 'failed') return outcome
    if (isHang(outcome.failure, performance.now() - start)) this.hung.set(testCase.probe, testCase.name)
    if (this.session.opened.setup.kind !== 'emulator') this.stopped = await this.reasonToStop(testCase)
    return outcome
  }

  private async reasonToStop({ name }: Case): Promise<string | undefined> {
    if (this.hung.size >= this.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`
    const trouble = await this.session.checkHealth()
    return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`
  }
}

async function* outcomes(session: Session, cases: Case[], policy: FaultPolicy): AsyncGenerator<Outcome, undefined> {
  for await (const batch of session.prepare(cases)) {
    for (const [testCase, prepared] of batch) {
      yield 'status' in prepared ? prepared : await policy.measure(testCase, prepared)
      if (policy.stopped) return
    }
  }
}

async function lock(
  { opened }: Session,
  { onNote, signal }: MeasureOptions,
): Promise<(() => Promise<void>) | undefined> {
  if (opened.pciAddress === undefined) return undefined
  const { lockGpu } = await import('./gpu-lock.js')
  return lockGpu(
    opened.pciAddress,
    () => onNote?.(`Waiting for another job to finish with ${opened.setup.device.name}.`),
    signal,
  )
}

/**
 * Gives every case an outcome. A case's fault costs only that case. Where the run cannot go on, the rest are skipped,
 * and this returns the reason.
 */
export async function measureCases(
  session: Session,
  cases: Case[],
  options: MeasureOptions,
): Promise<string | undefined> {
  const { signal } = options
  const cancel = (): void => void session.close()
  const policy = new FaultPolicy(session, options.limits)
  const stream = outcomes(session, cases, policy)
  let done = 0
  let unlock: Awaited<ReturnType<typeof lock>>
  // Once there are results to keep, a broken set-up stops the run instead of failing it.
  const next = (): Promise<Outcome | undefined> =>
    stream.next().then(
      ({ value }) => value,
      (error: unknown) => {
        if (done === 0) throw error
        policy.stopped = messageOf(error)
        return undefined
      },
    )

  signal?.addEventListener('abort', cancel)
  try {
    signal?.throwIfAborted()
    unlock = await lock(session, options)
    for (let outcome = await next(); outcome && !signal?.aborted;) {
      const testCase = cases[done++]
      const following = next()
      // One turn of the loop lets the next request leave, so that the worker is busy while this outcome is written.
      await setImmediate()
      await options.onOutcome(testCase, outcome)
      outcome = await following
    }
  } catch (error) {
    await session.close()
    if (!signal?.aborted) throw error
  } finally {
    signal?.removeEventListener('abort', cancel)
    await unlock?.()
  }

  const stopped = signal?.aborted && done < cases.length ? 'the run was cancelled' : policy.stopped
  for (const testCase of cases.slice(done))
    await options.onOutcome(testCase, { status: 'skipped', reason: stopped as string })
  return stopped
}
