import { OracleError } from '../../common/errors.js'
import { kindOf, type Setup } from '../../model/device.js'
import type { SetupFields } from './schemas.js'

export function readSetup(file: string, target: string, fields: SetupFields): Setup {
  const { runtime, hardware_executed: hardware, device, assembler } = fields
  const claimed: Setup = {
    runtime,
    kind: hardware ? 'hardware' : 'stand-in',
    device: {
      name: device.name,
      target,
      chipId: device.chip_id,
      runtimeVersion: device.runtime_version,
      driverVersion: device.driver_version,
      targetOverride: device.target_override,
    },
    assembler,
  }
  const kind = kindOf(claimed)
  if (hardware && kind !== 'hardware')
    throw new OracleError({ file, message: `hardware_executed is true, but the results come from the ${kind}` })
  return { ...claimed, kind }
}
