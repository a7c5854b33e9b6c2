import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { isMapping } from '../common/collections.js'
import { messageOf, OracleError } from '../common/errors.js'
import { quote, suggest } from '../common/mistakes.js'
import { freeLocksLate } from '../measure/gpu-lock.js'
import * as library from './library.js'

type Options = Record<string, unknown>

/** JSON has no bytes. */
function withBytes({ extra_hex: hex, ...options }: Options): Options {
  if (hex === undefined) return options
  const extra = Buffer.from(typeof hex === 'string' ? hex : '', 'hex')
  if (extra.length * 2 !== (hex as string)?.length) throw new OracleError('"extra_hex" must be two hex digits a byte')
  return { ...options, extra }
}

function paths(options: Options, ...names: string[]): string[] {
  return names.map((name) => {
    if (typeof options[name] === 'string') return options[name]
    throw new OracleError(`"${name}" must be a path`)
  })
}

/** The library checks its own options, so they are passed on as they come. */
const METHODS: Record<string, (options: Options, signal: AbortSignal) => Promise<unknown>> = {
  probe: (options, signal) => library.probe({ ...withBytes(options), signal } as never),
  probeAll: (options, signal) => library.probeAll({ ...withBytes(options), signal } as never),
  device: (options) => library.device(options),
  run: (options, signal) => library.run({ ...options, signal } as never),
  verify: (options, signal) => library.verify({ ...options, signal } as never),
  compare(options) {
    const [before, after] = paths(options, 'before', 'after')
    return library.compare(before, after, { ...options, before: undefined, after: undefined } as object)
  },
}

function parseRequest(line: string): Options {
  let request: unknown
  try {
    request = JSON.parse(line)
  } catch (error) {
    throw new OracleError(`the request is not JSON: ${messageOf(error)}`)
  }
  if (isMapping(request)) return request
  throw new OracleError('a request must be an object with "method" and "options"')
}

async function perform({ method, options = {}, cwd }: Options, signal: AbortSignal): Promise<unknown> {
  const name = String(method)
  if (!Object.hasOwn(METHODS, name))
    throw new OracleError(`there is no method ${quote(name)}${suggest(name, Object.keys(METHODS))}`)
  if (!isMapping(options)) throw new OracleError('"options" must be an object')
  const home = process.cwd()
  try {
    if (cwd !== undefined) process.chdir(cwd as string)
  } catch {
    throw new OracleError(`"cwd" must be a folder, and ${JSON.stringify(cwd)} is none`)
  }
  try {
    return await METHODS[name](options, signal)
  } finally {
    // Windows cannot remove a folder while a process is in it.
    process.chdir(home)
  }
}

async function answer(line: string, signal: AbortSignal): Promise<Options> {
  let id: unknown
  try {
    const request = parseRequest(line)
    id = request.id
    return { id, result: await perform(request, signal) }
  } catch (error) {
    const { code, message, problems } =
      error instanceof OracleError ? error : new OracleError(`hw-oracle broke: ${messageOf(error)}`, 'machine')
    return { id, error: { code, message, problems } }
  }
}

/** The library for other languages: a line of JSON for each line of `requests`, in turn, until they end. */
export async function* serve(requests: Readable, signal: AbortSignal): AsyncGenerator<string> {
  freeLocksLate()
  for await (const line of createInterface({ input: requests, crlfDelay: Infinity, signal })) {
    if (signal.aborted) return
    // `trim` also drops the BOM that PowerShell puts first in a pipe.
    if (line.trim()) yield `${JSON.stringify(await answer(line.trim(), signal))}\n`
  }
}
