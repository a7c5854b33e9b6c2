import { OracleError } from '../common/errors.js'
import type { AssemblerName, Setup } from '../model/device.js'
import type { Answer, Operation, Values } from './protocol.js'
import type { StartedWorker } from './start-worker.js'
import { WorkerProcess } from './worker-process.js'

/** Loading a library, or building or listing a batch of kernels. */
export const TOOL_DEADLINE_MS = 60_000

/** Owns the worker: starts it at once, replaces it whenever it is lost, and ends it. */
export class Supervisor {
  private setUp?: (worker: WorkerProcess) => Promise<unknown>
  private current: WorkerProcess
  closed = false

  constructor(started?: StartedWorker) {
    this.current = new WorkerProcess(started)
  }

  /** Runs `setUp` now, and again on each worker that replaces this one. */
  async open<Result>(setUp: (worker: WorkerProcess) => Promise<Result>): Promise<Result> {
    const result = await setUp(await this.worker())
    this.setUp = setUp
    return result
  }

  /** For work that needs an assembler and no device. */
  openAssembler(target: string, name?: AssemblerName): Promise<Setup['assembler']> {
    return this.open((worker) => worker.call(TOOL_DEADLINE_MS, 'useAssembler', target, name))
  }

  /** A living worker that is set up. Calls that must reach one process, or be queued, go to it directly. */
  async worker(): Promise<WorkerProcess> {
    if (this.current.alive) return this.current
    await this.current.close()
    if (this.closed) throw new OracleError('The run was cancelled', 'cancelled')
    this.current = new WorkerProcess()
    try {
      await this.setUp?.(this.current)
    } catch (error) {
      await this.current.close()
      throw error
    }
    return this.current
  }

  async call<Name extends Operation>(deadlineMs: number, name: Name, ...values: Values<Name>): Promise<Answer<Name>> {
    return (await this.worker()).call(deadlineMs, name, ...values)
  }

  /** An error's message, followed by what the libraries printed before it. */
  explain(error: unknown): string {
    return this.current.explain(error)
  }

  /** Also ends a call that is under way. */
  async close(): Promise<void> {
    this.closed = true
    await this.current.close()
  }

  /** The same for a program that is about to end, and need not see the worker gone. */
  async dismiss(): Promise<void> {
    this.closed = true
    await this.current.dismiss()
  }
}

/** A worker for as long as `use` runs. */
export async function supervise<Result>(use: (supervisor: Supervisor) => Promise<Result>): Promise<Result> {
  const supervisor = new Supervisor()
  try {
    return await use(supervisor)
  } finally {
    await supervisor.close()
  }
}
