import fs from 'node:fs'
import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { INDEX_FILE, PAGE_FILE, reportFileName } from './run.js'

const LONGEST_PAUSE_MS = 2000
const DESKTOP_LITTER = ['.DS_Store', 'Thumbs.db', 'desktop.ini']

/**
 * A run is written beside its folder and swapped in by renaming, so the folder never holds parts of two runs.
 * Returns the folder's real path.
 */
export function claimFolder(name: string): string {
  fs.mkdirSync(path.dirname(path.resolve(name)), { recursive: true })
  const folder = fs.existsSync(name) ? fs.realpathSync(name) : path.resolve(name)
  clearLeftovers(folder)
  if (!fs.existsSync(folder)) return folder

  const refuse = (message: string): OracleError => new OracleError({ file: name, message })
  const stats = fs.statSync(folder)
  if (!stats.isDirectory()) throw refuse('is a file, and a run needs a folder')
  const [stranger] = strangersIn(folder)
  if (stranger) throw refuse(`holds "${stranger}", which is no part of an earlier run: name a new or empty folder`)
  if (folder === fs.realpathSync('.') || stats.dev !== fs.statSync(path.dirname(folder)).dev)
    throw refuse(
      `is the current folder or a mount point, and a run replaces its folder: name one inside it, such as ${path.join(name, 'run')}`,
    )
  return folder
}

export function makeStagingFolder(folder: string): string {
  const staging = `${hiddenPrefix(folder)}${process.pid}-${process.hrtime.bigint()}.new`
  fs.mkdirSync(staging)
  return staging
}

export function swapIn(staging: string, folder: string): void {
  if (!fs.existsSync(folder)) return rename(staging, folder)
  const earlier = staging.replace(/new$/, 'old')
  // Someone may have put files there while the run was measured.
  const strangers = strangersIn(folder)
  rename(folder, earlier)
  try {
    rename(staging, folder)
  } catch (error) {
    rename(earlier, folder)
    throw error
  }
  for (const name of strangers) fs.renameSync(path.join(earlier, name), path.join(folder, name))
  removeFolder(earlier)
}

/** On Windows a virus scanner holds new files open for a moment, and their folder cannot be renamed meanwhile. */
function rename(from: string, to: string, pause = 10): void {
  try {
    fs.renameSync(from, to)
  } catch (error) {
    if (pause > LONGEST_PAUSE_MS || !['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? ''))
      throw error
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    rename(from, to, 2 * pause)
  }
}

export function removeFolder(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}

function hiddenPrefix(folder: string): string {
  return path.join(path.dirname(folder), `.${path.basename(folder)}.hw-oracle-`)
}

/** Removes what killed writers left, and puts back a run whose writer died between the two renames. */
function clearLeftovers(folder: string): void {
  const prefix = hiddenPrefix(folder)
  for (const name of fs.readdirSync(path.dirname(folder))) {
    const leftover = path.join(path.dirname(folder), name)
    const match = leftover.startsWith(prefix) && /^(\d+)-\d+\.(new|old)$/.exec(leftover.slice(prefix.length))
    if (!match || isAlive(Number(match[1]))) continue
    if (match[2] === 'old' && !fs.existsSync(folder)) fs.renameSync(leftover, folder)
    else removeFolder(leftover)
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

function strangersIn(folder: string): string[] {
  const known = new Set([...DESKTOP_LITTER, ...filesOfRun(folder)])
  return fs.readdirSync(folder).filter((name) => !known.has(name))
}

function filesOfRun(folder: string): string[] {
  try {
    const text = new TextDecoder().decode(fs.readFileSync(path.join(folder, INDEX_FILE)))
    const index = JSON.parse(text) as { hardware_executed?: boolean; cases: { name: string }[] }
    if (index.hardware_executed === undefined) return []
    return [INDEX_FILE, PAGE_FILE, ...index.cases.map(({ name }) => reportFileName(name))]
  } catch {
    // With no index of ours, nothing in the folder is ours to replace.
    return []
  }
}
