import { setImmediate } from 'node:timers/promises'
import { messageOf } from '../common/errors.js'
import type { Case } from '../model/case.js'
import type { Outcome } from '../model/outcome.js'
import { Scheduler } from './scheduler.js'
import type { Session } from './session.js'
import type { OwnerLimits } from './settings.js'

export interface MeasureOptions {
  limits: OwnerLimits
  signal?: AbortSignal
  /** Called for every case, in order, while the next one is being measured. */
  onOutcome(testCase: Case, outcome: Outcome): Promise<void> | void
  onNote?: (note: string) => void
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
  const scheduler = new Scheduler(session, options.limits)
  const stream = scheduler.outcomes(cases)
  let done = 0
  let unlock: Awaited<ReturnType<typeof lock>>
  // Once there are results to keep, a broken set-up stops the run instead of failing it.
  const next = (): Promise<Outcome | undefined> =>
    stream.next().then(
      ({ value }) => value,
      (error: unknown) => {
        if (done === 0) throw error
        scheduler.stopped = messageOf(error)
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

  const stopped = signal?.aborted && done < cases.length ? 'the run was cancelled' : scheduler.stopped
  for (const testCase of cases.slice(done))
    await options.onOutcome(testCase, { status: 'skipped', reason: stopped as string })
  return stopped
}
