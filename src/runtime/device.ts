export const RUNTIME_NAMES = ['hsa', 'hip', 'emulator'] as const
export type RuntimeName = (typeof RUNTIME_NAMES)[number]

/** What a report says about the device that it came from. */
export interface Device {
  name: string
  target: string
  /** The PCI device id; null where the runtime does not tell. */
  chipId: number | null
  runtimeVersion: string
  driverVersion: string | null
  /** Such as `HSA_OVERRIDE_GFX_VERSION=10.3.0`, when something makes `target` other than the silicon's own. */
  targetOverride: string | null
}

/** The same for the same kind of GPU on any machine, and safe in file and artifact names. */
export function deviceKey({ target, chipId, name }: Device): string {
  const chip = chipId === null ? name.toLowerCase().replace(/[^a-z0-9]+/g, '') : chipId.toString(16).padStart(4, '0')
  return `${target}-${chip}`
}
