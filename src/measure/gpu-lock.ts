import { chmodSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { messageOf, OracleError } from '../common/errors.js'
import { tryLock } from '../common/lock.js'
import { variable } from '../common/system.js'

export type Unlock = () => void

const RETRY_MS = 200

let freesLate = false

/**
 * Frees each lock just after its job has answered, and so while the caller reads the answer. Not for the library, whose
 * caller may block this thread while it waits for another job.
 */
export function freeLocksLate(): void {
  freesLate = true
}

/** One folder for every account on the machine, whatever its own temporary folder is. */
function lockFolder(): string {
  const shared = process.platform === 'win32' ? (variable('ProgramData') ?? tmpdir()) : '/tmp'
  const folder = variable('HW_ORACLE_LOCK_DIR') ?? path.join(shared, 'hw-oracle-locks')
  // Any account must be able to clear another's stale lock.
  if (mkdirSync(folder, { recursive: true }) !== undefined) chmodSync(folder, 0o777)
  return folder
}

/** Waits until no other job has this GPU, and returns the function that frees it. */
export async function lockGpu(pciAddress: string, onWait: () => void, signal?: AbortSignal): Promise<Unlock> {
  for (let attempt = 0; ; attempt++) {
    try {
      // Losing the lock to a long stall only means sharing the GPU, which changes no result.
      const release = tryLock(path.join(lockFolder(), `gpu-${pciAddress.replace(/\W/g, '-')}`))
      if (release) return () => (freesLate ? void setImmediate().then(release) : release())
    } catch (error) {
      throw new OracleError(
        `The GPU cannot be locked: ${messageOf(error)}. Set HW_ORACLE_LOCK_DIR to a writable folder.`,
        'machine',
      )
    }
    if (attempt === 0) onWait()
    await setTimeout(RETRY_MS, undefined, { signal })
  }
}
