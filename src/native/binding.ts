import { existsSync } from 'node:fs'
import type * as Koffi from 'koffi'
import type { LibraryHandle } from 'koffi'
import { OracleError } from '../common/errors.js'
import { packageFile } from '../common/package.js'

/** A C function's result type, then its arguments' types. Handles and enums travel as integers of their size. */
export type Signature = readonly [result: string, ...parameters: string[]]

type NativeArgument = boolean | number | bigint | string | string[] | ArrayBufferView | null | undefined

type NativeFunction = (...values: NativeArgument[]) => number

export type Bound<Table> = Record<keyof Table, NativeFunction>

/** Looks each function up when it is first called, so that a table can list some that only newer libraries have. */
export function bind<Table extends Record<string, Signature>>(library: LibraryHandle, table: Table): Bound<Table> {
  const entries = Object.entries(table).map(([name, [result, ...parameters]]) => {
    let call: NativeFunction | undefined
    const find = (): NativeFunction => library.func(name, result, parameters)
    return [name, (...values: NativeArgument[]) => (call ??= find())(...values)]
  })
  return Object.fromEntries(entries) as Bound<Table>
}

/** The same functions, throwing where they return a status other than 0. */
export function checked<Table>(functions: Bound<Table>, describe: (status: number) => string): Bound<Table> {
  const entries = Object.entries<NativeFunction>(functions).map(([name, call]) => [
    name,
    (...values: NativeArgument[]) => {
      const status = call(...values)
      if (status !== 0) throw new Error(`${name}: ${describe(status)}`)
      return status
    },
  ])
  return Object.fromEntries(entries) as Bound<Table>
}

export function hasFunction(library: LibraryHandle, name: string): boolean {
  try {
    library.symbol(name)
    return true
  } catch {
    return false
  }
}

/** Native code cannot be given a new small array until V8 has moved it off its heap, which is slow. */
const spareOuts: BigUint64Array[] = []

/** The value that a call leaves in a 64-bit out-parameter: a handle, a pointer or a size. */
export function out64(call: (out: BigUint64Array) => unknown): bigint {
  const out = spareOuts.pop() ?? new BigUint64Array(1)
  out[0] = 0n
  call(out)
  spareOuts.push(out)
  return out[0]
}

export function out32(call: (out: Uint32Array) => unknown): number {
  const out = new Uint32Array(1)
  call(out)
  return out[0]
}

/** The text that a call leaves in a `char` array. */
export function outText(bytes: number, call: (out: Buffer) => unknown): string {
  const out = Buffer.alloc(bytes)
  call(out)
  return textAt(out, 0)
}

export function textAt(bytes: Buffer, offset: number): string {
  return bytes.toString('utf8', offset, bytes.indexOf(0, offset))
}

/** The text whose address a call leaves in a `const char **`. */
export function outTextPointer(call: (out: BigUint64Array) => unknown): string {
  const address = out64(call)
  return address === 0n ? '' : koffi().decode.string(address)
}

export function bytesAt(address: bigint, length: number): Uint8Array {
  return new Uint8Array(koffi().view(address, length))
}

/** A C function pointer that stays valid until it is given to `koffi().unregister`. */
export function callback<Values extends unknown[]>(
  [result, ...parameters]: Signature,
  body: (...values: Values) => unknown,
): bigint {
  return koffi().register(body, koffi().pointer(koffi().proto(result, parameters)))
}

let loaded: typeof Koffi | undefined

/** koffi's own loader searches node_modules, which an action does not have, so the package carries the addon. */
export function koffi(): typeof Koffi {
  if (loaded) return loaded
  const platform = `${process.platform}-${process.arch}`
  const addon = packageFile(`dist/native/${platform}/koffi.node`)
  if (!existsSync(addon)) throw new OracleError(`AMD's libraries cannot be called on ${platform}`, 'machine')
  const module = { exports: {} }
  process.dlopen(module, addon)
  loaded = module.exports as typeof Koffi
  return loaded
}
