import { inputWidth, type Column } from './columns.js'

// Which register holds which word of a row. A register goes by its name in assembly, such as `v10`.

/** The number of the vector register for an input word: v4 to v9, then on from v26, past the outputs. */
export function inputRegister(word: number): number {
  return word < 6 ? 4 + word : 20 + word
}

export function outputRegister(word: number): number {
  return 10 + word
}

export function inputRegisters(columns?: Column[], width = inputWidth(columns)): string[] {
  return Array.from({ length: width }, (_, word) => `v${inputRegister(word)}`)
}

export function outputRegisters(width: number): string[] {
  return Array.from({ length: width }, (_, word) => `v${outputRegister(word)}`)
}

/** The number of a vector register, and NaN for any other. */
export function vectorNumber(register: string): number {
  return /^v\d+$/.test(register) ? Number(register.slice(1)) : NaN
}
