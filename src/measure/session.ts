import { isDeepStrictEqual } from 'node:util'
import { messageOf, OracleError } from '../common/errors.js'
import type { BuiltKernel } from '../kernel/build.js'
import type { Case } from '../model/case.js'
import { RUNTIMES } from '../model/device.js'
import type { Outcome } from '../model/outcome.js'
import { parseTarget, type Target } from '../model/target.js'
import { prepareCases, type Prepared } from './builder.js'
import { dispatchFailure, withLog } from './failure.js'
import { knownAnswerCase, wrongAnswers } from './known-answer.js'
import { measureCase } from './measure-case.js'
import { pieceAbridger } from './piece-abridger.js'
import { WorkerProcess } from './worker-process.js'
import type { DeviceRequest, OpenedDevice } from './worker/operations.js'

export interface Job {
  testCase: Case
  built: BuiltKernel
  timeoutMs: number
}

const OPEN_DEADLINE_MS = 60_000

/** The worker times each dispatch itself. This much later, it is taken to be stuck in a library. */
const GRACE_MS = 15_000

async function openDevice(worker: WorkerProcess, request: DeviceRequest): Promise<OpenedDevice> {
  try {
    const opened = await worker.call(OPEN_DEADLINE_MS, 'openDevice', request)
    // What the libraries print as they start is no case's doing.
    worker.readLog()
    return opened
  } catch (error) {
    const cause = withLog(messageOf(error), worker.readLog())
    await worker.close()
    throw error instanceof OracleError
      ? error
      : new OracleError(`The ${request.runtime} runtime did not start: ${cause}`, 'machine')
  }
}

/** An open device. Its worker is replaced whenever it is lost or a GPU has faulted under it. */
export class Session {
  readonly target: Target
  private abridge = pieceAbridger()
  closed = false

  private constructor(
    private readonly request: DeviceRequest,
    readonly opened: OpenedDevice,
    private worker: WorkerProcess,
  ) {
    this.target = parseTarget(opened.setup.device.target)
  }

  /** Takes over a worker that has loaded no library yet. */
  static async open(request: DeviceRequest, worker = new WorkerProcess()): Promise<Session> {
    // The lock's library loads while the worker loads AMD's.
    const [opened] = await Promise.all([
      openDevice(worker, request),
      RUNTIMES[request.runtime].needsLock && import('./gpu-lock.js'),
    ])
    return new Session(request, opened, worker)
  }

  prepare(cases: Case[]): AsyncGenerator<[Case, Prepared][]> {
    return prepareCases(cases, this.target, () => this.livingWorker())
  }

  /**
   * Queues all the jobs at once, so that the worker never waits for the next, and ends with the first that fails.
   * Several jobs must each be a single dispatch on a GPU. Those behind a failure never reach it.
   */
  async *measure(jobs: Job[]): AsyncGenerator<Outcome, undefined> {
    const worker = await this.livingWorker()
    const { abridge } = this
    const queued = jobs.map(({ testCase, built, timeoutMs }) =>
      measureCase(testCase, built, timeoutMs, (piece) =>
        worker.call(timeoutMs + GRACE_MS, 'run', abridge(piece)),
      ).catch((error: unknown) => ({ error })),
    )
    for (const [index, { testCase, built }] of jobs.entries()) {
      const result = await queued[index]
      if (!('error' in result)) {
        yield result
        continue
      }
      const failure = dispatchFailure(result.error, worker.readLog(), testCase, built.kernel)
      // A faulted GPU context is beyond use, and a stray store may have hit anything in it.
      if (RUNTIMES[this.request.runtime].needsRestart) await worker.close()
      if (result.error instanceof OracleError) throw result.error
      yield { status: 'failed', failure }
      return
    }
  }

  /** Runs the known-answer kernel, and says what is wrong, if anything is. */
  async checkHealth(): Promise<string | undefined> {
    try {
      for await (const [[testCase, prepared]] of this.prepare([knownAnswerCase(this.target)])) {
        const timeoutMs = testCase.timeoutSeconds * 1000
        const outcome =
          'status' in prepared
            ? prepared
            : ((await this.measure([{ testCase, built: prepared, timeoutMs }]).next()).value as Outcome)
        if (outcome.status !== 'measured') return outcome.status === 'failed' ? outcome.failure.message : outcome.reason
        const wrong = wrongAnswers(outcome.results.outputs)
        if (wrong > 0) return `${wrong} of ${outcome.results.outputs.words.length} words are wrong`
      }
      return undefined
    } catch (error) {
      return messageOf(error).split('\n')[0]
    }
  }

  /** Also ends a call that is under way. */
  async close(): Promise<void> {
    this.closed = true
    await this.worker.close()
  }

  private async livingWorker(): Promise<WorkerProcess> {
    if (this.worker.alive) return this.worker
    await this.worker.close()
    if (this.closed) throw new OracleError('The run was cancelled', 'cancelled')
    this.abridge = pieceAbridger()
    this.worker = new WorkerProcess()
    const { setup, pciAddress } = await openDevice(this.worker, this.request)
    // A GPU that drops off the bus leaves the choice to the next one, whose words must not go under this one's name.
    if (pciAddress !== this.opened.pciAddress || !isDeepStrictEqual(setup, this.opened.setup)) {
      await this.worker.close()
      throw new OracleError(`${this.opened.setup.device.name} is no longer there`, 'machine')
    }
    return this.worker
  }
}
