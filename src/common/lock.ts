import { mkdirSync, rmdirSync, statSync, utimesSync } from 'node:fs'
import { lockSync } from 'proper-lockfile'

/** A holder refreshes its lock twice in this time, so a killed one's is free again after it. */
const STALE_MS = 10_000

/** All that the library calls. It would copy the whole of `fs` for each lock, and so load its streams and promises. */
const fs = { mkdirSync, rmdirSync, statSync, utimesSync }

/** Gives the function that frees the lock and never fails, or nothing where another process holds it. */
export function tryLock(file: string): (() => void) | undefined {
  let release: () => void
  try {
    // A holder that loses its lock to a long stall goes on.
    release = lockSync(file, { fs, realpath: false, stale: STALE_MS, onCompromised: () => undefined })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined
    throw error
  }
  return () => {
    try {
      release()
    } catch {
      // It was lost already, or else it goes stale.
    }
  }
}
