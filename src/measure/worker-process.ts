import { type ChildProcess, fork } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { DispatchError } from '../backends/backend.js'
import { messageOf, OracleError } from '../common/errors.js'
import { packageFile } from '../common/package.js'
import {
  type Answer,
  handleIssuer,
  type Operation,
  type Values,
  type WorkerCall,
  type WorkerReply,
} from './protocol.js'
import { workerEnvironment } from './settings.js'

/** The worker died, or was killed at a call's deadline. */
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
const LONGEST_LOG = 1000

function spawnWorker(folder: string, log: number): ChildProcess {
  const fromSource = import.meta.url.endsWith('.ts')
  return fork(packageFile(fromSource ? 'src/measure/worker/main.ts' : 'dist/worker/index.js'), [folder], {
    execArgv: fromSource ? ['--import', 'tsx'] : [],
    cwd: fromSource ? packageFile('.') : folder,
    env: workerEnvironment(),
    serialization: 'advanced',
    // A file, not a pipe: what a library printed is there to read the moment that the process dies.
    stdio: ['ignore', log, log, 'ipc'],
  })
}

/** The process in which every native call happens. It answers calls in turn, and while idle keeps no program alive. */
export class WorkerProcess {
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'hw-oracle-'))
  private readonly logFile = path.join(this.folder, 'log')
  private readonly child: ChildProcess
  private readonly exited: Promise<void>
  private logRead = 0
  private closed = false
  private lost?: WorkerLost
  private readonly waiting: { deadlineMs: number; settle: (outcome: WorkerReply | WorkerLost) => void }[] = []
  private timer?: NodeJS.Timeout
  readonly handleOf = handleIssuer()

  constructor() {
    const log = openSync(this.logFile, 'a')
    this.child = spawnWorker(this.folder, log)
    closeSync(log)
    this.child.on('message', (reply: WorkerReply) => {
      this.waiting.shift()?.settle(reply)
      this.watchDeadline()
    })
    this.exited = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.lose(new WorkerLost(cause, false))
        resolve()
      }
      this.child.on('error', (error) => end(`the worker did not start (${error.message})`))
      // Unlike `exit`, this comes after the last reply, so the oldest call that is still waiting is the one at fault.
      this.child.on('close', (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`))
    })
    this.child.unref()
    this.child.channel?.unref()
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
    const reply = await new Promise<WorkerReply | WorkerLost>((settle) => {
      if (this.waiting.push({ deadlineMs, settle }) === 1) this.watchDeadline()
      // A failed send means that the worker is dying, and its end says why.
      this.child.send({ operation, values } satisfies WorkerCall, () => undefined)
    })
    if (reply instanceof WorkerLost) throw reply
    if ('oracleError' in reply)
      throw new OracleError(reply.oracleError.problems, reply.oracleError.code, reply.oracleError.attempts)
    if ('error' in reply) throw new Error(reply.error)
    if ('result' in reply) return reply.result as Answer<Name>
    throw new DispatchError(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset)
  }

  /** The start of what the libraries have printed since this was last asked. */
  readLog(): string {
    if (this.closed) return ''
    const log = readFileSync(this.logFile)
    const text = log.toString('utf8', this.logRead, this.logRead + LONGEST_LOG)
    this.logRead = log.length
    return text.trim()
  }

  /** An error's message, followed by what the libraries printed before it. */
  explain(error: unknown, log = this.readLog()): string {
    return log ? `${messageOf(error)}: ${log}` : messageOf(error)
  }

  /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
  async close(): Promise<void> {
    this.closed = true
    this.lose(new WorkerLost('the worker was stopped', false))
    let timer: NodeJS.Timeout | undefined
    await Promise.race([this.exited, new Promise((resolve) => (timer = setTimeout(resolve, EXIT_WAIT_MS)))])
    clearTimeout(timer)
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }

  private lose(cause: WorkerLost): void {
    this.lost ??= cause
    this.child.kill('SIGKILL')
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

/** For one job that needs the libraries but no session. */
export async function withWorker<Result>(use: (worker: WorkerProcess) => Promise<Result>): Promise<Result> {
  const worker = new WorkerProcess()
  try {
    return await use(worker)
  } finally {
    await worker.close()
  }
}
