import type * as ChildProcesses from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

/** How a user, a terminal or a runner asks a command to stop. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** An environment variable, read now. Empty means unset. */
export function variable(name: string): string | undefined {
  return process.env[name] || undefined
}

/** A system file's text, or none where it is missing or closed to this account. */
export function systemText(file: string): string {
  try {
    return readFileSync(file, 'utf8').trim()
  } catch {
    return ''
  }
}

export function systemFolder(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : []
}

/** Loads `node:child_process` only when it is needed: the worker seldom needs it, and starts sooner without. */
export function childProcesses(): typeof ChildProcesses {
  return createRequire(import.meta.filename)('node:child_process') as typeof ChildProcesses
}

/** Milliseconds on a steady clock. The first use of `performance` would cost the worker 2 ms. */
export function clock(): number {
  return process.uptime() * 1000
}
