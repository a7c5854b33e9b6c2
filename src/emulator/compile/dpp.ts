import { notModelled } from '../fault.js'
import type { Wave } from '../machine/wave.js'
import type { Context } from './context.js'
import type { Route } from './sources.js'

/** How DPP feeds an instruction's first source from another lane. */
export interface Dpp {
  route: Route
  /** Of the active lanes, those that are written. */
  lanes(wave: Wave): readonly number[]
}

/** For each control, the position in its row of 16 that a lane reads. It may fall outside the row. */
const ROW_CONTROLS: Record<string, (position: number, amount: number) => number> = {
  row_shl: (position, amount) => position + amount,
  row_shr: (position, amount) => position - amount,
  row_ror: (position, amount) => (position - amount) & 15,
  row_share: (_, amount) => amount,
  row_xmask: (position, amount) => position ^ amount,
  row_mirror: (position) => 15 - position,
  row_half_mirror: (position) => position ^ 7,
}

const NO_LANE = -1

export function compileDpp(context: Context): Dpp | undefined {
  const eight = context.list('dpp8')
  const sourceOf = eight ? (lane: number) => (lane & ~7) | eight[lane & 7] : rowPattern(context)
  if (!sourceOf) return undefined
  refuseErrata(context)
  const sources = Array.from({ length: context.placement.lanes }, (_, lane) => sourceOf(lane))
  const fetchesInactive = context.flag('fi')
  const readsZero = eight !== undefined || context.flag('bound_ctrl')
  const rows = context.integer('row_mask') ?? 15
  const banks = context.integer('bank_mask') ?? 15
  const hasSource = (wave: Wave, lane: number): boolean =>
    sources[lane] !== NO_LANE && (fetchesInactive || wave.isActive(sources[lane]))
  const isEnabled = (lane: number): boolean => ((rows >> (lane >> 4)) & (banks >> ((lane >> 2) & 3)) & 1) === 1
  return {
    route: (read) => (wave, lane) => (hasSource(wave, lane) ? read(wave, sources[lane]) : 0),
    lanes: (wave) => wave.activeLanes().filter((lane) => isEnabled(lane) && (readsZero || hasSource(wave, lane))),
  }
}

function refuseErrata({ mnemonic, rules, placement }: Context): void {
  if (!rules.routesOperands) notModelled(`DPP on ${placement.target.name}`)
  if (/^v_subrev_.*_u/.test(mnemonic) || (/^v_.sh.rev/.test(mnemonic) && rules.errata.includes('dpp-on-shifts')))
    notModelled('against the manual, DPP is reported to permute its second source')
  if (mnemonic === 'v_pk_fmac_f16' && rules.errata.includes('dpp-on-packed-fmac'))
    notModelled('against the manual, DPP is reported not to work on it')
}

function rowPattern(context: Context): ((lane: number) => number) | undefined {
  const quad = context.list('quad_perm')
  if (quad) return (lane) => (lane & ~3) | quad[lane & 3]
  for (const [name, control] of Object.entries(ROW_CONTROLS)) {
    const amount = context.modifier(name)
    if (amount === undefined) continue
    return (lane) => {
      const position = control(lane & 15, Number(amount))
      return position < 0 || position > 15 ? NO_LANE : (lane & ~15) | position
    }
  }
  return undefined
}
