import type { Problem } from '../common/errors.js'
import { type PlacedText, type RegisterRange, registersIn } from './registers.js'

type Counter = 'vector' | 'sample' | 'lds' | 'scalar'

interface Pending {
  counter: Counter
  /** Absent for an operation that only takes a place in the count, such as an LDS store. */
  destination?: RegisterRange
}

const LOADS: [RegExp, Counter][] = [
  [/^image_(sample|gather|get_lod|msaa)/, 'sample'],
  [/^(global|flat|t?buffer|scratch|image)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|get)/i, 'vector'],
  [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, 'lds'],
  [/^s_(buffer_)?load/, 'scalar'],
]

const WAITS: [RegExp, Counter[]][] = [
  [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)/, ['vector', 'sample']],
  [/^s_wait_loadcnt(?:_dscnt)? (\w+)/, ['vector']],
  [/^s_wait_samplecnt (\w+)/, ['sample']],
  [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ['lds', 'scalar']],
  [/^s_wait_(?:\w+_)?dscnt (\w+)/, ['lds']],
  [/^s_wait_kmcnt (\w+)/, ['scalar']],
  [/^s_waitcnt (0|0x0)$/, ['vector', 'sample', 'lds', 'scalar']],
]

/** Loads of one kind return in order, so a wait for n leaves only the latest n. */
function afterWaits(pending: Pending[], text: string): Pending[] {
  return WAITS.reduce((left, [pattern, counters]) => {
    const count = pattern.exec(text)?.slice(1).find(Boolean)
    if (count === undefined) return left
    const counted = left.filter(({ counter }) => counters.includes(counter))
    const finished = counted.slice(0, Math.max(0, counted.length - (Number(count) || 0)))
    return left.filter((load) => !finished.includes(load))
  }, pending)
}

function overlap(a: RegisterRange, b: RegisterRange): boolean {
  return a.kind === b.kind && a.first <= b.last && b.first <= a.last
}

/** The counters saturate here, so the hardware itself waits for older loads. */
const MOST_PENDING = 64

/** Reads the body from top to bottom. Where control may come from elsewhere, it assumes the best. */
export function findUnwaitedLoads(instructions: PlacedText[]): Problem[] {
  const problems: Problem[] = []
  let pending: Pending[] = []
  for (const { text, location } of instructions) {
    if (text === undefined || /^s_(branch|setpc|endpgm)/.test(text)) {
      pending = []
      continue
    }
    const counter = LOADS.find(([pattern]) => pattern.test(text))?.[1]
    if (!counter && pending.length === 0) continue
    pending = afterWaits(pending, text).slice(-MOST_PENDING)
    const registers = registersIn(text)
    const used = counter ? registers.slice(1) : registers
    const early = pending.find(({ destination }) => destination && used.some((range) => overlap(range, destination)))
    if (early?.destination) {
      const register = `${early.destination.kind}${early.destination.first}`
      problems.push({
        ...location,
        message: `${register} is used before its load is waited for: add a wait, such as s_waitcnt`,
      })
      early.destination = undefined
    }
    if (counter) pending.push({ counter, destination: registers[0] })
    else if (text.startsWith('ds_')) pending.push({ counter: 'lds' })
  }
  return problems
}
