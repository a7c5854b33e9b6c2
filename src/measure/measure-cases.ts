import { setImmediate } from 'node:timers/promises'
import { WATCHDOG_MS } from '../backends/backend.js'
import { messageOf } from '../common/errors.js'
import type { Case } from '../model/case.js'
import { inputWidth } from '../model/columns.js'
import type { Failure, Outcome } from '../model/outcome.js'
import type { Prepared, PreparedKernel } from './builder.js'
import type { Unlock } from './gpu-lock.js'
import { isBrief, type ReadyCase } from './pieces.js'
import type { Session } from './session.js'
import type { OwnerLimits } from './settings.js'

export interface MeasureOptions {
  limits: OwnerLimits
  signal?: AbortSignal
  /** Called for every case, in order, while the next one is being measured. */
  onOutcome(testCase: Case, outcome: Outcome): Promise<void> | void
  onNote?: (note: string) => void
  /** How far an exhaustive case has come. */
  onRowProgress?: (testCase: Case, doneRows: number, totalRows: number) => void
  /** The machine broke after the first outcome, and that is why the run stops. */
  onBroken?: (error: unknown) => void
}

const MOST_QUEUED = 128

/** Small cases are measured this far ahead of their writing, so that the next batch is built meanwhile. */
const AHEAD = { cases: 512, words: 1 << 18 }

/** Cases this small are written in less time than a turn of the loop is worth. */
const [FEW_WORDS, SMALL_CASES_PER_TURN] = [2048, 8]

/** A runtime may report Windows' reset of a busy GPU as a fault. */
function isHang({ kind, message }: Failure, elapsedMs: number): boolean {
  if (kind === 'timeout') return true
  return kind === 'fault' && (/GPU Hang/i.test(message) || (process.platform === 'win32' && elapsedMs > WATCHDOG_MS))
}

/** Such a case is measured as several others. */
function isDerived({ rows, sameAs }: Case): boolean {
  return rows.kind === 'exhaustive' || sameAs !== undefined
}

/** About how many words a case's outcome holds. One with captures may be large, and one that is derived, long. */
function sizeOf(testCase: Case): number {
  const { rows, inputColumns, outputWords, capture } = testCase
  return capture?.length || isDerived(testCase) ? AHEAD.words : rows.count * (inputWidth(inputColumns) + outputWords)
}

/** Decides what runs next: which cases are queued together, and what may still run after a failure. */
class Scheduler {
  private readonly hung = new Map<string, string>()
  stopped?: string
  /** Kernels are built meanwhile, but none is dispatched before this. */
  locked?: Promise<unknown>

  constructor(
    private readonly session: Session,
    private readonly options: MeasureOptions,
  ) {}

  /** In the cases' order, until the run is stopped. */
  async *outcomes(cases: Case[]): AsyncGenerator<Outcome, undefined> {
    for await (const batch of this.session.builder.prepare(cases)) {
      await this.locked
      for (let next = 0; next < batch.length;) {
        const ready = this.leadingCases(batch.slice(next, next + MOST_QUEUED))
        for await (const outcome of this.outcomesOf(ready, batch[next])) {
          next++
          yield outcome
        }
        if (this.stopped) return
      }
    }
  }

  /** The first case if it is to run, with those that can be queued behind it. */
  private leadingCases(candidates: [Case, Prepared][]): ReadyCase[] {
    const ready: ReadyCase[] = []
    for (const [testCase, built] of candidates) {
      if ('status' in built || this.hung.has(testCase.probe)) break
      // A worker that needs a restart runs nothing after a failure, so what was queued behind it can be sent again.
      const queueable = this.session.traits.needsRestart && !isDerived(testCase) && isBrief(testCase, built)
      if (queueable || ready.length === 0) ready.push(this.ready(testCase, built))
      if (!queueable) break
    }
    return ready
  }

  private ready(testCase: Case, built: PreparedKernel): ReadyCase {
    const timeoutMs = Math.min(testCase.timeoutSeconds, this.options.limits.maxTimeoutSeconds) * 1000
    return { testCase, built, timeoutMs }
  }

  /** Those of the ready cases up to the first failure, or else that of the one case that is not to run. */
  private async *outcomesOf(ready: ReadyCase[], [testCase, prepared]: [Case, Prepared]): AsyncGenerator<Outcome> {
    if ('status' in prepared) yield prepared
    else if (ready.length === 0) yield { status: 'skipped', reason: `${this.hung.get(testCase.probe)} hung` }
    else if (isDerived(testCase)) yield await this.measureDerived(testCase)
    else yield* this.measure(ready)
  }

  private async measureDerived(testCase: Case): Promise<Outcome> {
    const { measureDerived } = await import('./exhaust/derived.js')
    const { limits, signal, onRowProgress } = this.options
    return measureDerived(testCase, {
      kind: this.session.opened.setup.kind,
      maxSeconds: limits.maxExhaustSeconds,
      signal,
      onProgress: (doneRows, totalRows) => onRowProgress?.(testCase, doneRows, totalRows),
      measure: async (derived, onDispatch) => {
        const built = await this.session.builder.prepareOne(derived)
        if ('status' in built) return built
        return (await this.measure([{ ...this.ready(derived, built), onDispatch }]).next()).value as Outcome
      },
    })
  }

  private async *measure(ready: ReadyCase[]): AsyncGenerator<Outcome, undefined> {
    let [index, start] = [0, performance.now()]
    for await (const outcome of this.session.measure(ready)) {
      const { testCase } = ready[index++]
      if (outcome.status === 'failed') {
        if (isHang(outcome.failure, performance.now() - start)) this.hung.set(testCase.probe, testCase.name)
        if (this.session.traits.needsRestart) this.stopped = await this.reasonToStop(testCase)
      }
      start = performance.now()
      yield outcome
    }
  }

  private async reasonToStop({ name }: Case): Promise<string | undefined> {
    if (this.hung.size >= this.options.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`
    const trouble = await this.session.checkHealth()
    return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`
  }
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
  const scheduler = new Scheduler(session, options)
  const stream = scheduler.outcomes(cases)
  const waiting = `Waiting for another job to finish with ${session.opened.setup.device.name}.`
  let done = 0
  let unlock: Unlock | undefined
  const asked: Promise<{ outcome?: Outcome } | { error: unknown }>[] = []
  let wordsAhead = 0
  const askAhead = (): void => {
    while (done + asked.length < cases.length && asked.length < AHEAD.cases) {
      const words = sizeOf(cases[done + asked.length])
      if (asked.length > 0 && wordsAhead + words > AHEAD.words) return
      wordsAhead += words
      asked.push(
        stream.next().then(
          ({ value }) => ({ outcome: value }),
          (error: unknown) => ({ error }),
        ),
      )
    }
  }

  signal?.addEventListener('abort', cancel)
  try {
    signal?.throwIfAborted()
    const locked = setImmediate().then(() => session.lock(() => options.onNote?.(waiting), signal))
    scheduler.locked = locked
    askAhead()
    unlock = await locked
    for (let answer = await asked.shift(); answer && !signal?.aborted; answer = await asked.shift()) {
      if ('error' in answer) {
        // Once there are results to keep, a broken set-up stops the run instead of failing it.
        if (done === 0) throw answer.error
        scheduler.stopped = messageOf(answer.error)
        options.onBroken?.(answer.error)
      }
      if ('error' in answer || !answer.outcome) break
      const testCase = cases[done++]
      const words = sizeOf(testCase)
      wordsAhead -= words
      askAhead()
      // One turn of the loop lets the next call leave, so that the worker is busy while this outcome is written.
      if (words > FEW_WORDS || done % SMALL_CASES_PER_TURN === 0) await setImmediate()
      await options.onOutcome(testCase, answer.outcome)
    }
  } catch (error) {
    await session.close()
    if (!signal?.aborted) throw error
  } finally {
    signal?.removeEventListener('abort', cancel)
    unlock?.()
  }

  const stopped = signal?.aborted && done < cases.length ? 'the run was cancelled' : scheduler.stopped
  for (const testCase of cases.slice(done))
    await options.onOutcome(testCase, { status: 'skipped', reason: stopped as string })
  return stopped
}
