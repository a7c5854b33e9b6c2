import type { ChildProcess } from 'node:child_process'
import type { Socket } from 'node:net'
import { DispatchError } from '../backends/backend.js'
import { messageOf, OracleError } from '../common/errors.js'
import { CHANNEL, framed, messageReader } from './channel.js'
import {
  type Answer,
  handleIssuer,
  type Operation,
  type Values,
  type WorkerCall,
  type WorkerReply,
} from './protocol.js'
import { HAS_PROCESS_GROUPS, startWorker } from './start-worker.js'
import type { WorkerFolder } from './worker-folder.js'

/** The worker died of what it was doing, or was killed at a call's deadline. */
export class WorkerLost extends Error {
  constructor(
    message: string,
    readonly overdue: boolean,
  ) {
    super(message)
  }
}

/** A process stuck in the GPU's driver can outlast even SIGKILL. */
const EXIT_WAIT_MS = 2000

/** The worker starts on these while the next are made. */
const MOST_TOGETHER = 32

/** No body or library sends SIGKILL. The system does, when it is out of memory. */
function causeOfEnd(code: number | null, signal: NodeJS.Signals | null): WorkerLost | OracleError {
  return signal === 'SIGKILL'
    ? new OracleError('The worker process was killed from outside. The machine may be out of memory.', 'machine')
    : new WorkerLost(`the worker ended with ${signal ?? `exit code ${code}`}`, false)
}

/** The process in which every native call happens. It answers calls in turn, and while idle keeps no program alive. */
export class WorkerProcess {
  private readonly folder: WorkerFolder
  readonly handleOf = handleIssuer()
  private readonly child: ChildProcess
  private readonly pipe?: Socket
  private readonly exited: Promise<void>
  private lost?: Error
  private readonly waiting: { deadlineMs: number; settle: (outcome: WorkerReply | Error) => void }[] = []
  private readonly unsent: WorkerCall[] = []
  private timer?: NodeJS.Timeout

  constructor({ folder, child } = startWorker()) {
    this.folder = folder
    this.child = child
    // Where the worker did not start there may be no pipe. Where the pipe breaks, the worker's end says why.
    this.pipe = (child.stdio as unknown[] | undefined)?.[CHANNEL] as Socket | undefined
    const repliesIn = messageReader<WorkerReply>()
    this.pipe?.on('error', () => undefined).unref()
    this.pipe?.on('data', (chunk: Buffer) => {
      const replies = repliesIn(chunk)
      for (const reply of replies) this.waiting.shift()?.settle(reply)
      if (replies.length > 0) this.watchDeadline()
    })
    this.child.on('exit', () => this.folder.setTenant(undefined))
    this.exited = new Promise((resolve) => {
      const end = (cause: Error): void => {
        this.lose(cause)
        resolve()
      }
      this.child.on('error', (error) => end(new OracleError(`The worker did not start: ${error.message}`, 'machine')))
      // Unlike `exit`, this comes after the last reply, so the oldest call that is still waiting is the one at fault.
      this.child.on('close', (code, signal) => end(causeOfEnd(code, signal)))
    })
    this.child.unref()
  }

  get alive(): boolean {
    return this.lost === undefined
  }

  async call<Name extends Operation>(
    deadlineMs: number,
    operation: Name,
    ...values: Values<Name>
  ): Promise<Answer<Name>> {
    if (this.lost) throw this.lost
    const reply = await new Promise<WorkerReply | Error>((settle) => {
      if (this.waiting.push({ deadlineMs, settle }) === 1) this.watchDeadline()
      const unsent = this.unsent.push({ operation, values })
      if (unsent === 1) void Promise.resolve().then(() => this.send())
      else if (unsent === MOST_TOGETHER) this.send()
    })
    if (reply instanceof Error) throw reply
    if ('oracleError' in reply)
      throw new OracleError(reply.oracleError.problems, reply.oracleError.code, reply.oracleError.attempts)
    if ('error' in reply) throw new Error(reply.error)
    if ('result' in reply) return reply.result as Answer<Name>
    throw new DispatchError(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset)
  }

  /** The start of what the libraries have printed since this was last asked. */
  readLog(): string {
    return this.folder.readLog()
  }

  /** An error's message, followed by what the libraries printed before it. */
  explain(error: unknown, log = this.readLog()): string {
    return log ? `${messageOf(error)}: ${log}` : messageOf(error)
  }

  /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
  async close(): Promise<void> {
    this.lose(new WorkerLost('the worker was stopped', false))
    let timer: NodeJS.Timeout | undefined
    await Promise.race([this.exited, new Promise((resolve) => (timer = setTimeout(resolve, EXIT_WAIT_MS)))])
    clearTimeout(timer)
    this.folder.remove()
  }

  /** For the program's end. Freeing an idle worker takes the system a while, but its folder can already go. */
  async dismiss(): Promise<void> {
    // Windows cannot remove a folder while a process is in it.
    if (!this.alive || this.waiting.length > 0 || process.platform === 'win32') return this.close()
    this.lose(new WorkerLost('the worker was stopped', false))
    this.folder.remove()
  }

  /** Calls that are made together travel together, since a message costs more than a small case does. */
  private send(): void {
    if (this.unsent.length > 0) for (const bytes of framed(this.unsent.splice(0))) this.pipe?.write(bytes)
  }

  private lose(cause: Error): void {
    const { pid, exitCode, signalCode } = this.child
    try {
      if (pid && exitCode === null && signalCode === null) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL')
    } catch {
      // It has just ended by itself.
    }
    this.lost ??= cause
    for (const { settle } of this.waiting.splice(0)) settle(this.lost)
    this.watchDeadline()
  }

  /** A call's time starts when it is the oldest. */
  private watchDeadline(): void {
    clearTimeout(this.timer)
    const oldest = this.waiting.at(0)
    if (!oldest) return
    const expire = (): void => {
      if (this.waiting[0] === oldest)
        this.lose(new WorkerLost(`the worker gave no answer within ${oldest.deadlineMs / 1000} s`, true))
    }
    // After a long stall of this process, a reply that has already come still gets its turn first.
    this.timer = setTimeout(() => setImmediate(expire), oldest.deadlineMs)
  }
}
