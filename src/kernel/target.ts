import { OracleError } from '../common/errors.js'

export interface Target {
  /** Such as `gfx1030`, with no features. */
  name: string
  generation: 9 | 10 | 11 | 12
  /** gfx90a and gfx94x on, whose vector registers are shared with the accumulators. */
  hasAccumulators: boolean
}

/** The targets that the template is written for, with each one's `EF_AMDGPU_MACH` in a code object's ELF header. */
// prettier-ignore
export const ELF_MACHINES: Record<string, number> = {
  gfx900: 0x2c, gfx902: 0x2d, gfx904: 0x2e, gfx906: 0x2f, gfx908: 0x30, gfx909: 0x31, gfx90a: 0x3f, gfx90c: 0x32,
  gfx940: 0x40, gfx941: 0x4b, gfx942: 0x4c, gfx950: 0x4f,
  gfx1010: 0x33, gfx1011: 0x34, gfx1012: 0x35, gfx1013: 0x42,
  gfx1030: 0x36, gfx1031: 0x37, gfx1032: 0x38, gfx1033: 0x39, gfx1034: 0x3e, gfx1035: 0x3d, gfx1036: 0x45,
  gfx1100: 0x41, gfx1101: 0x46, gfx1102: 0x47, gfx1103: 0x44,
  gfx1150: 0x43, gfx1151: 0x4a, gfx1152: 0x55, gfx1153: 0x58,
  gfx1200: 0x48, gfx1201: 0x4e,
}

/** Drops features, as in `gfx90a:xnack-`. */
export function bareTargetName(text: string): string {
  return text.toLowerCase().split(':')[0]
}

export function isSupported(target: string): boolean {
  return Object.hasOwn(ELF_MACHINES, target)
}

export function parseTarget(text: string): Target {
  const name = bareTargetName(text)
  if (!isSupported(name)) {
    throw new OracleError(`"${text}" is not a supported target. These are: ${Object.keys(ELF_MACHINES).join(', ')}`)
  }
  const generation = Number(name.slice(3, -2)) as Target['generation']
  return { name, generation, hasAccumulators: /^gfx9(0a|[45].)$/.test(name) }
}
