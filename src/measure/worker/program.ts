import { rmSync } from 'node:fs'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { DispatchError } from '../../backends/backend.js'
import { messageOf, OracleError } from '../../common/errors.js'
import { withUsualFlags } from '../../common/tiering.js'
import { receive, send } from '../channel.js'
import { handleResolver, type WorkerCall, type WorkerReply } from '../protocol.js'
import { operations } from './operations.js'

const valueOf = handleResolver()

async function answer({ operation, values }: WorkerCall): Promise<WorkerReply> {
  try {
    return { result: await (operations[operation] as (...values: unknown[]) => unknown)(...values.map(valueOf)) }
  } catch (error) {
    if (error instanceof OracleError)
      return { oracleError: { problems: error.problems, code: error.code, attempts: error.attempts } }
    if (!(error instanceof DispatchError)) return { error: messageOf(error) }
    return { dispatchError: { kind: error.kind, message: error.message, offset: error.offset } }
  }
}

/** With the supervisor gone, nobody else cleans up. The runtimes' exit handlers would wait on a hung GPU. */
function leave(folder: string, scratch: string): void {
  try {
    process.chdir(path.dirname(folder))
    for (const own of [folder, scratch]) rmSync(own, { recursive: true, force: true })
  } finally {
    process.kill(process.pid, 'SIGKILL')
  }
}

/** Answers the supervisor's calls until it is gone. */
export async function work(folder: string, scratch: string, beforeKernels?: () => void): Promise<void> {
  // comgr's temporary files and the runtimes' core dumps all land in folders that the supervisor removes.
  for (const name of ['TMPDIR', 'TMP', 'TEMP']) process.env[name] = scratch
  process.chdir(folder)

  // On Windows Ctrl-C reaches this process too. Dying of it would look like a case's fault, so the supervisor decides.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined)

  try {
    for (;;) {
      for (const call of receive() as WorkerCall[]) {
        if (call.operation === 'run' && beforeKernels) {
          withUsualFlags(beforeKernels)
          beforeKernels = undefined
        }
        // A reply has left before the next call starts, so a crash loses no earlier answer.
        send(await answer(call))
      }
      // Node frees some native memory only as its loop turns.
      await setImmediate()
    }
  } finally {
    leave(folder, scratch)
  }
}
