import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, OracleError } from '../../common/errors.js'
import { formatBytes } from '../../common/wording.js'
import type { ModelOptions } from '../options.js'

/** The model crashed, hung or answered badly. It costs one case. */
export class ModelFailure extends Error {
  constructor(
    message: string,
    readonly kind: 'fault' | 'timeout' = 'fault',
  ) {
    super(message)
  }
}

const LONGEST_ANSWER = 256 << 20
/** Any but the first is one too many already. */
const MOST_LINES = 16
const KEPT_STDERR = { characters: 2000, lines: 8 }
/** For a model to leave once its stdin has closed, and for the pipes of a dead one to drain. */
const LEAVING_MS = 2000
const IS_WINDOWS = process.platform === 'win32'

/** The user's program, which answers each line on its stdin with a line on its stdout. */
export class ModelProcess {
  private readonly closed: Promise<unknown>
  private readonly lines: string[] = []
  private unfinished = ''
  private stderr = ''
  private ended?: ModelFailure
  private wake?: () => void

  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    options: ModelOptions,
  ) {
    this.closed = new Promise((resolve) => child.on('close', resolve))
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text))
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR.characters)
      options.onStderr?.(text)
    })
    // A model that stops reading is dying, and its end says why.
    child.stdin.on('error', () => undefined)
    child.on('exit', (code, signal) => {
      const advice = code === 0 ? ': it must answer line after line until its stdin closes' : ''
      const failure = `the model ended with ${signal ?? `exit code ${code}`} before it answered${advice}`
      void this.drained().then(() => this.end(new ModelFailure(failure)))
    })
  }

  static async start(options: ModelOptions): Promise<ModelProcess> {
    const [program, ...flags] = options.command
    const { cwd, env } = options
    try {
      // A group of its own lets a script's children be ended with it.
      const child = spawn(program, flags, { cwd, env, detached: !IS_WINDOWS, windowsHide: true })
      await once(child, 'spawn')
      return new ModelProcess(child, options)
    } catch (error) {
      const causes: Record<string, string> = {
        ENOENT: 'there is no such program. Give the program and each of its arguments apart, after --',
        EACCES: 'it is not executable',
      }
      const cause = causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
      throw new OracleError(`The model "${program}" did not start: ${cause}`)
    }
  }

  async ask(request: Uint8Array, seconds: number): Promise<string> {
    this.child.stdin.write(request)
    const overdue = `the model gave no answer within ${seconds} s. It must end each answer with a newline and flush its stdout; --timeout allows more time`
    // After a long stall of this process, an answer that has already come still gets its turn first.
    let late = false
    const timer = setTimeout(() => setImmediate(() => ((late = true), this.wake?.())), seconds * 1000)
    while (this.lines.length === 0 && !this.ended && !late) await new Promise<void>((wake) => (this.wake = wake))
    clearTimeout(timer)
    const answer = this.lines.shift()
    if (answer === undefined) throw this.ended ?? new ModelFailure(overdue, 'timeout')
    return answer
  }

  /** Lines that nothing asked for. */
  get surplus(): string[] {
    return this.lines
  }

  get lastStderr(): string[] {
    return this.stderr.split(/\r?\n/).filter(Boolean).slice(-KEPT_STDERR.lines)
  }

  /** Lets the model finish by itself, as one that writes coverage data needs to. */
  async close(): Promise<void> {
    this.child.stdin.end()
    await this.drained()
    await this.kill()
  }

  async kill(): Promise<void> {
    const { child } = this
    const pid = child.pid as number
    try {
      if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL')
      else if (child.exitCode === null)
        spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ['/pid', `${pid}`, '/t', '/f'], {
          windowsHide: true,
        })
    } catch {
      // Nothing of it is left.
    }
    child.kill('SIGKILL')
    await this.drained()
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy()
    this.end(new ModelFailure('the model was stopped'))
  }

  private receive(text: string): void {
    if (this.ended) return
    const parts = text.split('\n')
    parts[0] = this.unfinished + parts[0]
    this.unfinished = parts.pop() as string
    // `trim` also drops a BOM.
    for (const line of parts) if (line.trim() && this.lines.length < MOST_LINES) this.lines.push(line.trim())
    if (this.unfinished.length > LONGEST_ANSWER)
      this.end(new ModelFailure(`the model wrote more than ${formatBytes(LONGEST_ANSWER)} with no newline`))
    this.wake?.()
  }

  private end(cause: ModelFailure): void {
    this.ended ??= cause
    this.wake?.()
  }

  /** A child of the model may hold its pipes open for ever. */
  private async drained(): Promise<void> {
    const timer = new AbortController()
    await Promise.race([this.closed, sleep(LEAVING_MS, undefined, timer).catch(() => undefined)])
    timer.abort()
  }
}
