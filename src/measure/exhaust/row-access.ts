import { laneDependence } from '../../body/analysis.js'
import type { Location, Problem } from '../../common/errors.js'
import type { Body, Statement } from '../../model/body.js'
import type { Case } from '../../model/case.js'
import { wordsOf } from '../../model/columns.js'
import { homeOf, inputRegisters, maskOperand, outputRegisters } from '../../model/registers.js'
import type { WaveSize } from '../../model/settings.js'
import { UNTYPED_INPUTS } from '../../model/values.js'

// The assembly that puts a row's words into a body's registers, and takes its results out again, inside a loop.

/** Hands out registers that no body and no column uses. */
export class SpareRegisters {
  constructor(
    private readonly taken: Set<string>,
    private readonly waveSize: WaveSize,
  ) {}

  vector(): string {
    return `v${this.claim('v', 1)}`
  }

  scalar(): string {
    return `s${this.claim('s', 1)}`
  }

  pair(kind: 'v' | 's' = 'v'): { both: string; low: string; high: string } {
    const first = this.claim(kind, 2)
    return { both: `${kind}[${first}:${first + 1}]`, low: `${kind}${first}`, high: `${kind}${first + 1}` }
  }

  /** Room for a bit of each lane. */
  mask(): string {
    return this.waveSize === 32 ? this.scalar() : this.pair('s').both
  }

  /** The first few of each kind hold a lane's position. Past the last, the build refuses the register by name. */
  private claim(kind: 'v' | 's', count: number): number {
    for (let first = kind === 'v' ? 4 : 8; ; first += count) {
      const names = Array.from({ length: count }, (_, word) => `${kind}${first + word}`)
      if (names.some((name) => this.taken.has(name))) continue
      for (const name of names) this.taken.add(name)
      return first
    }
  }
}

/** Gives a register the word that a vector register holds. */
export function putIn(register: string, from: string, spare: string, waveSize: WaveSize): string[] {
  const home = homeOf(register)
  if (home.kind === 'vector') return [`v_mov_b32 ${register}, ${from}`]
  if (home.kind === 'lane-bit') return [`v_cmp_ne_u32_e64 ${maskOperand(home.mask, waveSize)}, 0, ${from}`]
  const move = register === 'scc' ? `s_bitcmp1_b32 ${spare}, 0` : `s_mov_b32 ${register}, ${spare}`
  return [`v_readfirstlane_b32 ${spare}, ${from}`, move]
}

export function clear(register: string): string {
  if (register === 'scc') return 's_cmp_lg_u32 0, 0'
  return `${homeOf(register).kind === 'vector' ? 'v' : 's'}_mov_b32 ${register}, 0`
}

/** Copies a result into a vector register. */
export function takeOut(register: string, to: string, spare: string, waveSize: WaveSize): string[] {
  const home = homeOf(register)
  if (home.kind === 'lane-bit') return [`v_cndmask_b32_e64 ${to}, 0, 1, ${maskOperand(home.mask, waveSize)}`]
  if (register === 'scc') return [`s_cselect_b32 ${spare}, 1, 0`, `v_mov_b32 ${to}, ${spare}`]
  return [`v_mov_b32 ${to}, ${register}`]
}

export function inputsOf({ inputColumns = UNTYPED_INPUTS }: Case): string[] {
  return inputRegisters(inputColumns).slice(0, wordsOf(inputColumns))
}

export function outputsOf({ outputWords, outputColumns }: Case): string[] {
  return outputRegisters(outputWords, outputColumns)
}

export function bodiesOf({ body, sameAs }: Case): Body[] {
  return sameAs ? [body, sameAs.body] : [body]
}

/** Why a loop could not give each row just what it would see as an ordinary one. */
export function whyNotExhaustible(testCase: Case): Problem | undefined {
  const { waveSize, location, rows } = testCase
  if (rows.kind !== 'exhaustive') return undefined
  const refuse = (cause: string, place: Partial<Location> = location): Problem => ({
    file: place.file,
    line: place.line,
    message: `exhaust runs many rows in each lane, so it cannot be used here: ${cause}`,
  })
  if (testCase.hazards === 'keep') return refuse('its loop needs waits, which "hazards: keep" leaves out')
  const [inputs, outputs] = [inputsOf(testCase), outputsOf(testCase)]
  const steering = [...inputs, ...outputs].find((register) => /^(exec|mode)/.test(register))
  if (steering) return refuse(`no column can be in ${steering.slice(0, 4)}`)

  // With these around it, the body is judged on how it uses its inputs, and on what it leaves in its outputs.
  const before = inputs.flatMap((register) =>
    homeOf(register).kind === 'scalar'
      ? register === 'scc'
        ? []
        : [`s_mov_b32 ${register}, 1`]
      : putIn(register, 'v255', '', waveSize),
  )
  const after = outputs.flatMap((register) => takeOut(register, 'v255', 's101', waveSize))
  const added = (lines: string[]): Statement[] =>
    lines.map((assembly) => ({ line: location.line ?? 1, textLine: 1, assembly }))
  for (const body of bodiesOf(testCase)) {
    const own = laneDependence({ ...body, statements: [...added(before), ...body.statements] }, waveSize)
    if (own) return refuse(own.message, own)
    if (laneDependence({ ...body, statements: [...added(before), ...body.statements, ...added(after)] }, waveSize))
      return refuse(
        "an output depends on the lane or on the wave's other rows. For a lane's own bit of a mask, use the type bit",
      )
  }
  return undefined
}
