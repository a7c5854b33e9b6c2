import { isDeepStrictEqual } from 'node:util'
import { messageOf, OracleError } from '../common/errors.js'
import type { BuiltKernel } from '../kernel/build.js'
import type { CodeObject } from '../kernel/code-object.js'
import { parseTarget, type Target } from '../kernel/target.js'
import type { Case, WaveSize } from '../probe/case.js'
import { prepareCases, type Prepared } from './builder.js'
import { dispatchFailure, withLog } from './failure.js'
import { knownAnswerCase, wrongAnswers } from './known-answer.js'
import { measureCase } from './measure-case.js'
import type { Outcome } from './outcome.js'
import { WorkerProcess } from './worker-process.js'
import type { Piece, PieceResult } from './worker/executor.js'
import type { DeviceRequest, OpenedDevice } from './worker/operations.js'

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
      : new OracleError(`The ${request.runtime} runtime did not start: ${cause}`)
  }
}

/** An open device. Its worker is replaced whenever it is lost or a GPU has faulted under it. */
export class Session {
  readonly target: Target
  private readonly objects = new Map<WaveSize, CodeObject>()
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
    return new Session(request, await openDevice(worker, request), worker)
  }

  prepare(cases: Case[]): AsyncGenerator<[Case, Prepared][]> {
    return prepareCases(cases, this.target, () => this.livingWorker())
  }

  async measure(testCase: Case, built: BuiltKernel, timeoutMs: number): Promise<Outcome> {
    const worker = await this.livingWorker()
    const run = async (piece: Piece): Promise<PieceResult> => {
      if (this.objects.get(piece.waveSize) !== built.object) {
        await worker.call(GRACE_MS, 'useObject', built.object)
        this.objects.set(piece.waveSize, built.object)
      }
      return worker.call(timeoutMs + GRACE_MS, 'run', piece)
    }
    try {
      return await measureCase(testCase, built, timeoutMs, run)
    } catch (error) {
      const failure = dispatchFailure(error, worker.readLog(), testCase, built.kernel)
      // A faulted GPU context is beyond use, and a stray store may have hit anything in it.
      if (this.request.runtime !== 'emulator') await worker.close()
      if (error instanceof OracleError) throw error
      return { status: 'failed', failure }
    }
  }

  /** Runs the known-answer kernel, and says what is wrong, if anything is. */
  async checkHealth(): Promise<string | undefined> {
    try {
      for await (const [[testCase, prepared]] of this.prepare([knownAnswerCase(this.target)])) {
        const outcome =
          'status' in prepared ? prepared : await this.measure(testCase, prepared, testCase.timeoutSeconds * 1000)
        if (outcome.status !== 'measured') return outcome.status === 'failed' ? outcome.failure.message : outcome.reason
        const wrong = wrongAnswers(outcome.outputs)
        if (wrong > 0) return `${wrong} of ${outcome.outputs.words.length} words are wrong`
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
    if (this.closed) throw new OracleError('The run was cancelled')
    this.objects.clear()
    this.worker = new WorkerProcess()
    const { setup, pciAddress } = await openDevice(this.worker, this.request)
    // A GPU that drops off the bus leaves the choice to the next one, whose words must not go under this one's name.
    if (pciAddress !== this.opened.pciAddress || !isDeepStrictEqual(setup, this.opened.setup)) {
      await this.worker.close()
      throw new OracleError(`${this.opened.setup.device.name} is no longer there`)
    }
    return this.worker
  }
}
