import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { variable } from '../common/system.js'
import { ASSEMBLER_NAMES, RUNTIME_NAMES } from '../model/device.js'
import { parseTarget } from '../model/target.js'
import type { DeviceRequest } from './worker/operations.js'

/** What a machine's owner allows a manifest to do to the GPU. */
export interface OwnerLimits {
  maxTimeoutSeconds: number
  maxHangs: number
  maxExhaustSeconds?: number
}

/** Windows crashes after more than five resets in a minute. */
const DEFAULT_MAX_HANGS = 3

function oneOf<Name extends string>(what: string, value: string, names: readonly Name[]): Name {
  if (!names.includes(value as Name))
    throw new OracleError(`${what} is "${value}": it must be one of ${names.join(', ')}`)
  return value as Name
}

function positiveVariable(name: string): number | undefined {
  const text = variable(name)
  if (text !== undefined && !(Number(text) > 0))
    throw new OracleError(`${name} is "${text}": it must be a number above 0`)
  return text === undefined ? undefined : Number(text)
}

/** Options first, then the variables, then the defaults. The emulator is never a default. */
export function deviceRequest(options: Partial<DeviceRequest>): DeviceRequest {
  const runtime = options.runtime ?? variable('HW_ORACLE_RUNTIME') ?? (process.platform === 'win32' ? 'hip' : 'hsa')
  const target = options.target ?? variable('HW_ORACLE_TARGET')
  return {
    runtime: oneOf(options.runtime ? 'The runtime' : 'HW_ORACLE_RUNTIME', runtime, RUNTIME_NAMES),
    assembler: options.assembler && oneOf('The assembler', options.assembler, ASSEMBLER_NAMES),
    device: options.device,
    target: target && parseTarget(target).name,
  }
}

export function ownerLimits(): OwnerLimits {
  return {
    maxTimeoutSeconds: positiveVariable('HW_ORACLE_MAX_TIMEOUT') ?? Infinity,
    maxHangs: positiveVariable('HW_ORACLE_MAX_HANGS') ?? DEFAULT_MAX_HANGS,
    maxExhaustSeconds: positiveVariable('HW_ORACLE_MAX_EXHAUST'),
  }
}

const ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/
const ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/

/** XNACK would let a kernel reach all of the worker's memory. */
const REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/

const PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/

/** All that the worker, and so a pull request's kernel, gets of this process's variables. */
export function workerEnvironment(
  variables: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): Record<string, string> {
  const windows = platform === 'win32'
  const environment: Record<string, string> = { AMD_COMGR_CACHE: '0' }
  for (const [spelling, value] of Object.entries(variables)) {
    const name = windows ? spelling.toUpperCase() : spelling
    if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || (windows && ALLOWED_ON_WINDOWS.test(name)))) continue
    // The worker has a current folder of its own. A bare library name is left to the system's search.
    const relative = PATH_VALUED.test(name) && (name.endsWith('_PATH') || path.basename(value) !== value)
    environment[name] = relative ? path.resolve(value) : value
  }
  // On Linux HIP indexes the list that ROCr has already filtered. Windows has no ROCr.
  if (windows && environment.ROCR_VISIBLE_DEVICES) environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES
  return environment
}
