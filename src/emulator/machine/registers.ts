/** The emulator's own numbering of the scalar state: s0 to s105 come first. */
export const VCC = 106
export const TTMP = 108
export const M0 = 124
export const EXEC = 126
export const SCC = 128
/** A pair that reads as zero and drops writes. */
export const NULL = 130
export const SCALAR_SLOTS = 132

export const GENERAL_SCALARS = VCC

export const NAMED_SCALARS = new Map([
  ['vcc', VCC],
  ['vcc_lo', VCC],
  ['vcc_hi', VCC + 1],
  ['m0', M0],
  ['exec', EXEC],
  ['exec_lo', EXEC],
  ['exec_hi', EXEC + 1],
  ['src_scc', SCC],
  ['null', NULL],
])

/** Numbers a vector register after the scalar ones. */
export function vectorSlot(register: number): number {
  return SCALAR_SLOTS + register
}

export function slotName(slot: number): string {
  if (slot >= SCALAR_SLOTS) return `v${slot - SCALAR_SLOTS}`
  return [...NAMED_SCALARS].find(([, named]) => named === slot)?.[0] ?? `s${slot}`
}
