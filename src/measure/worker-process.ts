import { fork, type ChildProcess } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { packageFile } from '../common/package-files.js'
import { DispatchError } from '../runtime/runtime.js'
import type { Operations, Reply, Request } from './protocol.js'
import { workerEnvironment } from './worker-environment.js'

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

/** The process in which every native call happens, one call at a time. While idle it keeps no program alive. */
export class WorkerProcess {
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'hw-oracle-'))
  private readonly logFile = path.join(this.folder, 'log')
  private readonly child: ChildProcess
  private readonly exited: Promise<void>
  private logRead = 0
  private closed = false
  private lost?: WorkerLost
  private settle?: (outcome: Reply | WorkerLost) => void

  constructor() {
    const log = openSync(this.logFile, 'a')
    this.child = spawnWorker(this.folder, log)
    closeSync(log)
    this.child.on('message', (reply: Reply) => this.settle?.(reply))
    this.exited = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.lose(new WorkerLost(cause, false))
        resolve()
      }
      this.child.on('error', (error) => end(`the worker did not start (${error.message})`))
      this.child.on('exit', (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`))
    })
    this.child.unref()
    this.child.channel?.unref()
  }

  get alive(): boolean {
    return this.lost === undefined
  }

  async call<Name extends keyof Operations>(
    deadlineMs: number,
    operation: Name,
    ...values: Parameters<Operations[Name]>
  ): Promise<Awaited<ReturnType<Operations[Name]>>> {
    if (this.lost) throw this.lost
    // After a long stall of this process, a reply that is already waiting still gets its turn first.
    const expire = (): unknown =>
      setImmediate(
        () =>
          this.settle === settle &&
          this.lose(new WorkerLost(`the worker gave no answer within ${deadlineMs / 1000} s`, true)),
      )
    const timer = setTimeout(expire, deadlineMs)
    let settle: WorkerProcess['settle']
    const reply = await new Promise<Reply | WorkerLost>((resolve) => {
      this.settle = settle = resolve
      // A failed send means that the worker is dying, and its exit says why.
      this.child.send({ operation, values } satisfies Request, () => undefined)
    })
    clearTimeout(timer)
    this.settle = undefined
    if (reply instanceof WorkerLost) throw reply
    if ('problems' in reply) throw new OracleError(reply.problems)
    if ('error' in reply) throw new Error(reply.error)
    if ('result' in reply) return reply.result as Awaited<ReturnType<Operations[Name]>>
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
    this.settle?.(this.lost)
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
