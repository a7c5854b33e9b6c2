#!/usr/bin/env node
// Kept small: the worker is a second Node, and starts before this one has loaded the rest of the program.
import { codeCacheFolder, loadBundle } from '../common/code-cache.js'
import { packageFile } from '../common/package.js'
import { STOP_SIGNALS } from '../common/system.js'
import { type StartedWorker, startWorker } from '../measure/start-worker.js'
import type * as Program from './program.js'

/** Never `guard`, which must run nothing that a job could have written. */
const CACHED_COMMANDS = ['run', 'probe', 'serve', 'compare', 'verify', 'check', 'export']

const command = process.argv[2]
const cacheFolder = CACHED_COMMANDS.includes(command) ? codeCacheFolder() : undefined

/** Keeps a signal until the program listens for it. */
const hold = (): void => undefined

function startEarly(): StartedWorker | undefined {
  if (!['run', 'probe'].includes(command) || process.argv.includes('--validate-only')) return undefined
  for (const signal of STOP_SIGNALS) process.on(signal, hold)
  try {
    return startWorker(cacheFolder)
  } catch {
    // The command tries again, and tells the cause.
    return undefined
  }
}

const worker = startEarly()
const program = loadBundle<typeof Program>(packageFile('dist/cli/program.js'), command, cacheFolder)
void program.exports.run(process.argv, worker, program.saveCode)
for (const signal of STOP_SIGNALS) process.off(signal, hold)
// With all written, this spares Node the freeing of its heap.
process.once('beforeExit', () => process.exit())
