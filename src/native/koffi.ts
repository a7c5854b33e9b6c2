import { existsSync } from 'node:fs'
import type * as Koffi from 'koffi'
import { OracleError } from '../common/errors.js'
import { packageFile } from '../common/package.js'

let loaded: typeof Koffi | undefined

/** koffi's own loader searches node_modules, which an action does not have, so the package carries the addon. */
export function koffi(): typeof Koffi {
  if (loaded) return loaded
  const platform = `${process.platform}-${process.arch}`
  const addon = packageFile(`dist/native/${platform}/koffi.node`)
  if (!existsSync(addon)) throw new OracleError(`AMD's libraries cannot be called on ${platform}`)
  const module = { exports: {} }
  process.dlopen(module, addon)
  loaded = module.exports as typeof Koffi
  return loaded
}
