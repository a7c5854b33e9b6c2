import fs from 'node:fs'
import path from 'node:path'
import { fileError, OracleError } from './errors.js'
import { STOP_SIGNALS } from './system.js'
import { formatBytes } from './wording.js'

/** A file that the user named, wherever it lies. Its size is checked first. */
export function readFileWithin(file: string, maxBytes: number): Uint8Array {
  try {
    if (fs.statSync(file).size <= maxBytes) return fs.readFileSync(file)
  } catch (error) {
    throw fileError(file, 'read', error)
  }
  throw new OracleError({ file, message: `this file is over the limit of ${formatBytes(maxBytes)}` })
}

/** Through links, and on systems that ignore case. Devices and pipes, such as /dev/null, hold nothing to lose. */
function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((file) => (fs.existsSync(file) ? fs.statSync(file, { bigint: true }) : undefined))
  if (!a || !b || !(a.isFile() || a.isDirectory())) return false
  // Some network file systems give every file the number 0.
  return a.ino === 0n
    ? fs.realpathSync.native(first) === fs.realpathSync.native(second)
    : a.ino === b.ino && a.dev === b.dev
}

/** Call it before any work. An input that is a folder stands for a run: the folder, and the JSON files in it. */
export function refuseToOverwrite(output: string | undefined, inputs: (string | undefined)[]): void {
  if (output === undefined || !fs.existsSync(output)) return
  const real = fs.realpathSync(output)
  const inRun = (input: string): boolean => /\.json$/i.test(real) && isSameFile(path.dirname(real), input)
  const lost = inputs.find((input) => input !== undefined && (isSameFile(output, input) || inRun(input)))
  if (lost !== undefined)
    throw new OracleError({
      file: output,
      message: `writing here would overwrite the input ${lost}: choose another --out`,
    })
}

type Chunks = Iterable<Uint8Array | string>

/** Synchronous, since a run writes hundreds of small files and a trip to the thread pool costs more than each. */
export function writeChunks(file: string, chunks: Chunks): void {
  const descriptor = fs.openSync(file, 'w')
  try {
    for (const chunk of chunks) fs.writeFileSync(descriptor, chunk)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** The file appears whole or not at all, also after Ctrl-C. A pipe or a device is written to, not replaced. */
export async function writeWhole(file: string, chunks: Chunks | AsyncIterable<Uint8Array | string>): Promise<void> {
  let temporary: string | undefined
  const tidy = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
    if (temporary) fs.rmSync(temporary, { force: true })
  }
  const stop = (signal: NodeJS.Signals): void => {
    tidy()
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal)
  }
  try {
    const existing = fs.statSync(file, { throwIfNoEntry: false })
    if (existing && !existing.isFile()) return await fs.promises.writeFile(file, chunks)
    const destination = existing ? fs.realpathSync(file) : file
    temporary = `${destination}.${process.pid}.partial`
    for (const signal of STOP_SIGNALS) process.prependListener(signal, stop)
    // Made at once, so that it cannot appear after a signal has been handled.
    fs.writeFileSync(temporary, '')
    await fs.promises.writeFile(temporary, chunks, { flag: 'r+' })
    fs.renameSync(temporary, destination)
  } catch (error) {
    throw fileError(file, 'write', error)
  } finally {
    tidy()
  }
}
