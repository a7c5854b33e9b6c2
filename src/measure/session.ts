import { isDeepStrictEqual } from 'node:util'
import { DispatchError } from '../backends/backend.js'
import { messageOf, OracleError } from '../common/errors.js'
import { locate } from '../kernel/code-object.js'
import { type RuntimeName, RUNTIMES, type RuntimeTraits } from '../model/device.js'
import type { Failure, Outcome } from '../model/outcome.js'
import { parseTarget, type Target } from '../model/target.js'
import { Builder } from './builder.js'
import type { Unlock } from './gpu-lock.js'
import { knownAnswerCase, wrongAnswers } from './known-answer.js'
import { measureInPieces, type ReadyCase } from './pieces.js'
import { Supervisor, TOOL_DEADLINE_MS } from './supervisor.js'
import { WorkerLost, type WorkerProcess } from './worker-process.js'
import type { DeviceRequest, OpenedDevice } from './worker/operations.js'

/** The worker times each dispatch itself. This much later, it is taken to be stuck in a library. */
const GRACE_MS = 15_000

/** Opens the device on each worker that it is given, and makes sure that it is the same one every time. */
function deviceOpener(
  request: DeviceRequest,
  onTarget: (target: string) => void,
): (worker: WorkerProcess) => Promise<OpenedDevice> {
  let first: OpenedDevice | undefined
  return async (worker) => {
    const blame = (error: unknown): never => {
      if (error instanceof OracleError) throw error
      throw new OracleError(`The ${request.runtime} runtime did not start: ${worker.explain(error)}`, 'machine')
    }
    const finding = worker.call(TOOL_DEADLINE_MS, 'findDevice', request)
    const opening = worker.call(TOOL_DEADLINE_MS, 'openDevice')
    // With no device found this fails too, but only the first failure tells why.
    opening.catch(() => undefined)
    onTarget(await finding.catch(blame))
    const opened = await opening.catch(blame)
    // What the libraries print as they start is no case's doing.
    worker.readLog()
    if (!first) return (first = opened)
    // A GPU that drops off the bus leaves the choice to the next one, whose words must not go under this one's name.
    if (opened.pciAddress !== first.pciAddress || !isDeepStrictEqual(opened.setup, first.setup))
      throw new OracleError(`${first.setup.device.name} is no longer there`, 'machine')
    return opened
  }
}

/** The runtimes print a fault and abort. Around the one sentence that matters they dump the process's memory map. */
function reportedFault(log: string): string | undefined {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0]
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, '')
}

/** Why a dispatch gave no results. */
function dispatchFailure(error: unknown, worker: WorkerProcess, { testCase, built }: ReadyCase): Failure {
  const { body, location } = testCase
  const log = worker.readLog()
  // A runtime can print a fault and then stall instead of aborting, so the log outranks a time-out.
  const fault = reportedFault(log)
  if (fault) return { kind: 'fault', ...location, message: fault }
  if (error instanceof DispatchError) {
    const place = locate(body, built.kernel, error.offset ?? -1)
    return { kind: error.kind, ...(place.line === undefined ? location : place), message: error.message }
  }
  const kind = error instanceof WorkerLost && error.overdue ? 'timeout' : 'fault'
  return { kind, ...location, message: worker.explain(error, log) }
}

/** An open device. */
export class Session {
  readonly target: Target
  readonly traits: RuntimeTraits

  private constructor(
    readonly opened: OpenedDevice,
    readonly builder: Builder,
    private readonly supervisor: Supervisor,
  ) {
    this.target = parseTarget(opened.setup.device.target)
    this.traits = RUNTIMES[opened.setup.runtime as RuntimeName]
  }

  /** Takes over a supervisor whose worker has loaded no library yet. `onBuilder` hears before the device is open. */
  static async open(
    request: DeviceRequest,
    supervisor = new Supervisor(),
    onBuilder?: (builder: Builder) => void,
  ): Promise<Session> {
    let builder!: Builder
    const onTarget = (target: string): void => {
      if (builder) return
      builder = new Builder(parseTarget(target), supervisor)
      onBuilder?.(builder)
    }
    try {
      // The lock's library loads while the worker loads AMD's.
      const [opened] = await Promise.all([
        supervisor.open(deviceOpener(request, onTarget)),
        RUNTIMES[request.runtime].needsLock && import('./gpu-lock.js'),
      ])
      return new Session(opened, builder, supervisor)
    } catch (error) {
      await supervisor.close()
      throw error
    }
  }

  get closed(): boolean {
    return this.supervisor.closed
  }

  /** Waits until no other job has the device, where its runtime asks for that. */
  async lock(onWait: () => void, signal?: AbortSignal): Promise<Unlock | undefined> {
    if (!this.traits.needsLock) return undefined
    const { lockGpu } = await import('./gpu-lock.js')
    return lockGpu(this.opened.pciAddress ?? this.opened.setup.runtime, onWait, signal)
  }

  /**
   * Queues all the cases at once, so that the worker never waits for the next, and ends with the first that fails.
   * Several cases must each be a single dispatch on a GPU. Those behind a failure never reach it.
   */
  async *measure(cases: ReadyCase[]): AsyncGenerator<Outcome, undefined> {
    const worker = await this.supervisor.worker()
    const { handleOf } = worker
    const queued = cases.map(({ testCase, built, timeoutMs }, index) =>
      measureInPieces(cases[index], this.target, (piece, rows) =>
        worker.call(
          timeoutMs + GRACE_MS,
          'run',
          piece,
          handleOf(built.object),
          handleOf(rows),
          handleOf(testCase.extra),
          testCase.resources.length > 0 ? handleOf(testCase.resources) : [],
        ),
      ).catch((error: unknown) => ({ error })),
    )
    for (const [index, ready] of cases.entries()) {
      const result = await queued[index]
      if (!('error' in result)) {
        yield result
        continue
      }
      const failure = dispatchFailure(result.error, worker, ready)
      // A faulted GPU context is beyond use, and a stray store may have hit anything in it.
      if (this.traits.needsRestart) await worker.close()
      if (result.error instanceof OracleError) throw result.error
      yield { status: 'failed', failure }
      return
    }
  }

  /** Runs the known-answer kernel, and says what is wrong, if anything is. */
  async checkHealth(): Promise<string | undefined> {
    try {
      const testCase = knownAnswerCase(this.target)
      const built = await this.builder.prepareOne(testCase)
      const timeoutMs = testCase.timeoutSeconds * 1000
      const outcome =
        'status' in built ? built : ((await this.measure([{ testCase, built, timeoutMs }]).next()).value as Outcome)
      if (outcome.status !== 'measured') return outcome.status === 'failed' ? outcome.failure.message : outcome.reason
      const wrong = wrongAnswers(outcome.results.outputs)
      return wrong > 0 ? `${wrong} of ${outcome.results.outputs.words.length} words are wrong` : undefined
    } catch (error) {
      return messageOf(error).split('\n')[0]
    }
  }

  /** Also ends a call that is under way. */
  close(): Promise<void> {
    return this.supervisor.close()
  }
}
