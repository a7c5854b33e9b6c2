/** The seven float modes, in the order reports list them, with each one's largest value. */
export const MODE_MAXIMUM = {
  ieee: 1,
  denorm32: 3,
  denorm16: 3,
  dx10_clamp: 1,
  round32: 3,
  round16: 3,
  fp16_overflow: 1,
} as const

export type ModeName = keyof typeof MODE_MAXIMUM
export type Modes = Record<ModeName, number>

export const MODE_NAMES = Object.keys(MODE_MAXIMUM) as ModeName[]
