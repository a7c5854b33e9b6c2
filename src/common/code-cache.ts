// Compiling a bundle takes longer than a small run does, so V8's bytecode is kept from one command to the next. Node's
// own cache for this needs Node 22.

import fs from 'node:fs'
import path from 'node:path'
import { Script } from 'node:vm'
import { variable } from './system.js'

/** A few releases' worth. */
const MOST_FILES = 16
const SUFFIX = '.v8cache'

export interface LoadedBundle<Exports> {
  exports: Exports
  /** Keeps what has been compiled so far, unless that came from the cache. It never fails. */
  saveCode: () => void
}

/** None where the account has no folder for caches, or has told Node to keep no code. */
export function codeCacheFolder(): string | undefined {
  if (variable('NODE_DISABLE_COMPILE_CACHE')) return undefined
  const home = variable('HOME')
  const caches =
    process.platform === 'win32'
      ? variable('LOCALAPPDATA')
      : (variable('XDG_CACHE_HOME') ?? (home && path.join(home, '.cache')))
  return caches && path.isAbsolute(caches) ? path.join(caches, 'hw-oracle') : undefined
}

/** The cache is code, so nobody else may have written it. Under sudo, the home folder can be another account's. */
function isOwn({ uid, mode }: fs.Stats): boolean {
  return !process.geteuid || (uid === process.geteuid() && (mode & 0o022) === 0)
}

/** A file holds the source and then its bytecode, because V8 checks only the source's length. */
function readCode(file: string, source: Buffer): Buffer | undefined {
  try {
    if (![path.dirname(file), file].every((name) => isOwn(fs.statSync(name)))) return undefined
    const kept = fs.readFileSync(file)
    return kept.subarray(0, source.length).equals(source) ? kept.subarray(source.length) : undefined
  } catch {
    return undefined
  }
}

function removeOldest(folder: string): void {
  const files = fs.readdirSync(folder).flatMap((name) => (name.includes(SUFFIX) ? path.join(folder, name) : []))
  const dated = files.map((file) => ({ file, time: fs.statSync(file).mtimeMs })).sort((a, b) => b.time - a.time)
  for (const { file } of dated.slice(MOST_FILES)) fs.rmSync(file)
}

function writeCode(file: string, source: Buffer, script: Script): void {
  const folder = path.dirname(file)
  try {
    let existing = folder
    while (!fs.existsSync(existing) && existing !== path.dirname(existing)) existing = path.dirname(existing)
    if (process.geteuid && fs.statSync(existing).uid !== process.geteuid()) return
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
    // V8 would run a half-written file, so it gets its name only once it is whole on the disk.
    const partial = `${file}.${process.pid}`
    fs.writeFileSync(partial, Buffer.concat([source, script.createCachedData()]), { mode: 0o600, flush: true })
    fs.renameSync(partial, file)
    removeOldest(folder)
  } catch {
    // The next command compiles again.
  }
}

/** Runs a CommonJS bundle. Each `purpose` has its own cache, since it compiles other functions. */
export function loadBundle<Exports>(bundle: string, purpose: string, folder?: string): LoadedBundle<Exports> {
  const source = fs.readFileSync(bundle)
  const file = folder && path.join(folder, `${purpose}-${source.length}-${process.version}-${process.arch}${SUFFIX}`)
  const cachedData = file ? readCode(file, source) : undefined
  const text = `(function (module, require, __filename) {${source.toString()}\n})`
  const script = new Script(text, { filename: bundle, cachedData })
  const module = { exports: {} as Exports }
  ;(script.runInThisContext() as (...values: unknown[]) => void)(module, require, bundle)
  let isSaved = cachedData !== undefined && !script.cachedDataRejected
  const saveCode = (): void => {
    if (file && !isSaved) writeCode(file, source, script)
    isSaved = true
  }
  return { exports: module.exports, saveCode }
}
