import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { OracleError } from '../common/errors.js'
import { tryLock } from '../common/lock.js'
import { INDEX_FILE, PAGE_FILE, reportFileName } from './run.js'

const LONGEST_PAUSE_MS = 2000
const RETRY_MS = 20
const DESKTOP_LITTER = ['.DS_Store', 'Thumbs.db', 'desktop.ini']

/**
 * A run is written beside its folder and swapped in by renaming, so the folder never holds parts of two runs.
 * Returns the folder's real path.
 */
export async function claimFolder(name: string): Promise<string> {
  fs.mkdirSync(path.dirname(path.resolve(name)), { recursive: true })
  const folder = realPath(path.resolve(name))
  const refuse = (message: string): OracleError => new OracleError({ file: name, message })
  const stats = fs.statSync(folder, { throwIfNoEntry: false })
  if (stats && !stats.isDirectory()) throw refuse('is a file, and a run needs a folder')
  if (stats && (folder === fs.realpathSync('.') || stats.dev !== fs.statSync(path.dirname(folder)).dev))
    throw refuse(
      `is the current folder or a mount point, and a run replaces its folder: name one inside it, such as ${path.join(name, 'run')}`,
    )
  await alone(folder, () => {
    clearLeftovers(folder)
    const [stranger] = fs.existsSync(folder) ? strangersIn(folder) : []
    if (stranger) throw refuse(`holds "${stranger}", which is no part of an earlier run: name a new or empty folder`)
  })
  return folder
}

/** Also of a folder that is not there, as while another run is swapped in. */
function realPath(folder: string): string {
  const parent = fs.realpathSync(path.dirname(folder))
  const named = path.join(parent, path.basename(folder))
  if (!fs.lstatSync(named, { throwIfNoEntry: false })?.isSymbolicLink()) return named
  return realPath(path.resolve(parent, fs.readlinkSync(named)))
}

/** Two runs into one folder take turns to look at it and to replace it, so the later one wins whole. */
async function alone(folder: string, change: () => void): Promise<void> {
  const release = tryLock(`${hiddenPrefix(folder)}turn`)
  if (!release) {
    await setTimeout(RETRY_MS)
    return alone(folder, change)
  }
  try {
    change()
  } finally {
    release()
  }
}

export function makeStagingFolder(folder: string): string {
  const staging = `${hiddenPrefix(folder)}${process.pid}-${process.hrtime.bigint()}.new`
  fs.mkdirSync(staging)
  return staging
}

export async function swapIn(staging: string, folder: string): Promise<void> {
  const earlier = staging.replace(/new$/, 'old')
  await alone(folder, () => {
    if (!fs.existsSync(folder)) return rename(staging, folder)
    rename(folder, earlier)
    try {
      rename(staging, folder)
    } catch (error) {
      rename(earlier, folder)
      throw error
    }
    // Someone may have put files there while the run was measured.
    for (const name of strangersIn(earlier)) {
      const taken = fs.existsSync(path.join(folder, name))
      fs.renameSync(path.join(earlier, name), path.join(folder, taken ? `${name}.kept` : name))
    }
  })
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
