import { inputWidth, TYPE_WORDS, type Column } from './columns.js'
import type { WaveSize } from './settings.js'

// Which register holds which word of a row. A register goes by its name in assembly, such as `v10` or `vcc_hi`, and a
// lane's own bit of a mask as `vcc[lane]` or `s10[lane]`.

export type WordHome =
  | { kind: 'vector'; number: number }
  /** One for the whole wave: `s8`, `m0`, `scc`, `mode`, or a half of `vcc` or `exec`. */
  | { kind: 'scalar'; register: string }
  /** The mask is `vcc`, `exec`, or starts at a numbered scalar register. */
  | { kind: 'lane-bit'; mask: string }

const LANE_BIT = '[lane]'

export const REGISTER_NAME =
  /^(?:[vs](?:0|[1-9]\d{0,2})|m0|scc|mode|(?:vcc|exec)_(?:lo|hi)|(?:s\d{1,3}|vcc|exec)\[lane\])$/

/** The vector register of the nth input word that names none: v4 to v9, then on from v26, past the usual outputs. */
export function inputRegister(word: number): number {
  return word < 6 ? 4 + word : 20 + word
}

export function outputRegister(word: number): number {
  return 10 + word
}

function namedRegisters(register: string, { type }: Column): string[] {
  const isMask = register === 'vcc' || register === 'exec'
  if (type === 'bit' && (isMask || /^s\d/.test(register))) return [register + LANE_BIT]
  const next = register.replace(/\d+/, (number) => String(Number(number) + 1))
  return (isMask ? [`${register}_lo`, `${register}_hi`] : [register, next]).slice(0, TYPE_WORDS[type])
}

function assign(columns: Column[], usual: (word: number) => number): string[] {
  let unnamed = 0
  return columns.flatMap((column) =>
    column.register
      ? namedRegisters(column.register, column)
      : Array.from({ length: TYPE_WORDS[column.type] }, () => `v${usual(unnamed++)}`),
  )
}

function usualRegisters(width: number, usual: (word: number) => number): string[] {
  const registers: string[] = []
  for (let word = 0; word < width; word++) registers.push(`v${usual(word)}`)
  return registers
}

export function namesRegisters(columns?: Column[]): columns is Column[] {
  return columns?.some(({ register }) => register !== undefined) ?? false
}

/** Where columns name registers, the zeros that fill a row up to four words have none. */
export function inputRegisters(columns?: Column[], width = inputWidth(columns)): string[] {
  return namesRegisters(columns) ? assign(columns, inputRegister) : usualRegisters(width, inputRegister)
}

export function outputRegisters(width: number, columns?: Column[]): string[] {
  return namesRegisters(columns) ? assign(columns, outputRegister) : usualRegisters(width, outputRegister)
}

export function homeOf(register: string): WordHome {
  if (register.endsWith(LANE_BIT)) return { kind: 'lane-bit', mask: register.slice(0, -LANE_BIT.length) }
  const number = vectorNumber(register)
  return Number.isNaN(number) ? { kind: 'scalar', register } : { kind: 'vector', number }
}

/** A mask as an operand, from `vcc`, `exec` or its first scalar register. */
export function maskOperand(mask: string, waveSize: WaveSize): string {
  if (!mask.startsWith('s')) return waveSize === 32 ? `${mask}_lo` : mask
  const first = Number(mask.slice(1))
  return waveSize === 32 ? mask : `s[${first}:${first + 1}]`
}

/** The whole registers behind some words. A lane's bit is in a mask of one or two. */
export function registersBehind(registers: string[], waveSize: WaveSize): string[] {
  return registers.flatMap((register) => {
    const home = homeOf(register)
    if (home.kind !== 'lane-bit') return register
    const first = Number(home.mask.slice(1))
    const halves = Number.isNaN(first) ? [`${home.mask}_lo`, `${home.mask}_hi`] : [`s${first}`, `s${first + 1}`]
    return halves.slice(0, waveSize / 32)
  })
}

/** A scalar input gives each row a wave of its own. */
export function hasScalarInput(columns?: Column[]): boolean {
  return namesRegisters(columns) && inputRegisters(columns).some((register) => homeOf(register).kind === 'scalar')
}

/** The number of a vector register, and NaN for any other. */
export function vectorNumber(register: string): number {
  return /^v\d+$/.test(register) ? Number(register.slice(1)) : NaN
}
