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
