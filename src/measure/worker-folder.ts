import { type ChildProcess, spawn } from 'node:child_process'
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  statfsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
} from 'node:fs'
import type { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { variable } from '../common/system.js'
import { temporaryFolderError } from '../toolchain/temporary-folder.js'

const LONGEST_LOG = 1000

/** Its input ends when this process does, however that happens. The last line names the process group to end. */
const JANITOR =
  'while read -r line; do group=$line; done; [ -z "$group" ] || kill -s KILL -- "-$group" 2>/dev/null; rm -rf -- "$@"'

/**
 * A killed command cannot clean up, and a worker in the emulator or in a library does not notice that it is alone. A
 * shell that only waits costs a hundredth of a thread or a third Node. Windows ends a process's children itself.
 */
function startJanitor(folders: string[]): ChildProcess | undefined {
  if (process.platform === 'win32') return undefined
  // It shares stderr, so that whoever reads the command's output to its end finds the cleaning done.
  const janitor = spawn('/bin/sh', ['-c', JANITOR, 'hw-oracle-janitor', ...folders], {
    stdio: ['pipe', 'ignore', 'inherit'],
    env: { PATH: process.env.PATH },
    cwd: '/',
    detached: true,
  })
  // With no shell, an idle worker still cleans up after itself.
  janitor.on('error', () => undefined).unref()
  ;(janitor.stdin as Socket | undefined)?.on('error', () => undefined).unref()
  return janitor
}

const SHARED_MEMORY = '/dev/shm'

/** A container's is often 64 MiB, and shared with others. */
const SHARED_MEMORY_ROOM = 256 << 20

/** comgr makes and removes several folders for each build, which on a disk is half of a small build's time. */
function mayUseSharedMemory(): boolean {
  if (process.platform !== 'linux' || ['TMPDIR', 'TMP', 'TEMP'].some(variable)) return false
  try {
    accessSync(SHARED_MEMORY, constants.W_OK)
    const { bavail, bsize } = statfsSync(SHARED_MEMORY)
    return bavail * bsize >= SHARED_MEMORY_ROOM
  } catch {
    return false
  }
}

/** A worker's temporary folder, with the log of what its libraries print. Neither it nor the worker outlasts us. */
export class WorkerFolder {
  /** Its current folder, where a runtime's core dump lands. */
  readonly path = path.resolve(tmpdir(), `hw-oracle-${Math.random().toString(36).slice(2)}`)
  /** For the assemblers' files: in memory, unless the user has chosen a temporary folder. */
  readonly scratch = mayUseSharedMemory() ? path.join(SHARED_MEMORY, path.basename(this.path)) : this.path
  private readonly folders = [...new Set([this.path, this.scratch])]
  private janitor?: ChildProcess
  /** A file, not a pipe: what a library printed is there to read the moment that the process dies. */
  readonly log: number
  private logRead = 0
  private removed = false

  constructor() {
    try {
      for (const folder of this.folders) mkdirSync(folder, { mode: 0o700 })
      this.log = openSync(path.join(this.path, 'log'), 'a+')
    } catch (error) {
      this.removeFolders()
      throw temporaryFolderError(error)
    }
  }

  /** Names the process that works here, or none once it has ended, since its number may be given to another. */
  setTenant(pid: number | undefined): void {
    if (this.removed) return
    this.janitor ??= startJanitor(this.folders)
    this.janitor?.stdin?.write(`${pid ?? ''}\n`)
  }

  /** The start of what has been printed since this was last asked. */
  readLog(): string {
    if (this.removed) return ''
    const bytes = Buffer.alloc(LONGEST_LOG)
    const length = readSync(this.log, bytes, 0, LONGEST_LOG, this.logRead)
    this.logRead = fstatSync(this.log).size
    return bytes.toString('utf8', 0, length).trim()
  }

  remove(): void {
    if (this.removed) return
    this.removed = true
    closeSync(this.log)
    this.removeFolders()
    this.janitor?.kill('SIGKILL')
  }

  private removeFolders(): void {
    for (const folder of this.folders)
      if (existsSync(folder)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
