import { chmodSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { lockSync } from 'proper-lockfile'
import { messageOf, OracleError } from '../common/errors.js'
import { variable } from '../common/system.js'

export type Unlock = () => Promise<void>

/** A holder refreshes its lock twice in this time, so a killed one's is free again after it. */
const STALE_MS = 10_000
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
      const file = path.join(lockFolder(), `gpu-${pciAddress.replace(/\W/g, '-')}`)
      // Losing the lock to a long stall only means sharing the GPU, which changes no result.
      const release = lockSync(file, { realpath: false, stale: STALE_MS, onCompromised: () => undefined })
      const free = (turn: Promise<void>): Promise<void> => turn.then(release).catch(() => undefined)
      return () => (freesLate ? Promise.resolve(void free(setImmediate())) : free(Promise.resolve()))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') {
        throw new OracleError(
          `The GPU cannot be locked: ${messageOf(error)}. Set HW_ORACLE_LOCK_DIR to a writable folder.`,
          'machine',
        )
      }
    }
    if (attempt === 0) onWait()
    await setTimeout(RETRY_MS, undefined, { signal })
  }
}
