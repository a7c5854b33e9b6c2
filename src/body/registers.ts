import type { Location } from '../common/errors.js'
import { type Body, LABEL_PREFIX } from '../model/body.js'
import type { WaveSize } from '../model/settings.js'

const REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g

const COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/

export interface RegisterRange {
  kind: string
  first: number
  last: number
}

/** The numbered registers in an instruction's text, in order. */
export function registersIn(text: string): RegisterRange[] {
  return [...text.matchAll(REGISTER)].map(([, kind, single, first = single, last = first]) => ({
    kind,
    first: Number(first),
    last: Number(last),
  }))
}

/** Such as `v[100 + 100]`, whose number the text does not show. */
export function hasComputedRegister(text: string): boolean {
  return text.includes('[') && COMPUTED_REGISTER.test(text)
}

const SPECIAL = String.raw`(?:src_)?(?:(vcc|exec)(_lo|_hi|z)?|(m0|scc|lds_direct))`
const NAMED_REGISTER = new RegExp(
  String.raw`(?<![\w.@$])(?:(v|s|a|ttmp)(?:(\d+)|\[(\d+)(?::(\d+))?\])|${SPECIAL})(?!\w)`,
  'g',
)

/** The assembler refuses a longer range, so the rest of one need not be spelt out. */
const LONGEST_RANGE = 32

/** Every register that some text names, a word each: `v4`, `v5`, `vcc_lo`, `vcc_hi`, `m0`. */
export function registerNamesIn(text: string): string[] {
  const names: string[] = []
  for (const [, kind, single, first = single, last = first, pair, half, other] of text.matchAll(NAMED_REGISTER)) {
    if (other) names.push(other === 'lds_direct' ? 'm0' : other)
    else if (pair) names.push(...(half?.startsWith('_') ? [pair + half] : [`${pair}_lo`, `${pair}_hi`]))
    else {
      const count = Math.min(Number(last) - Number(first) + 1, LONGEST_RANGE)
      for (let word = 0; word < count; word++) names.push(kind + (Number(first) + word))
    }
  }
  return names
}

export function isVectorRegister(register: string): boolean {
  return /^[va]\d/.test(register)
}

/** The halves of VCC or EXEC that hold a wave's lanes. */
export function laneMask(name: 'vcc' | 'exec', waveSize: WaveSize): string[] {
  return waveSize === 32 ? [`${name}_lo`] : [`${name}_lo`, `${name}_hi`]
}

/** An instruction's text, absent where it is not known, and empty for a label that stands alone. */
export interface PlacedText {
  text?: string
  location: Location
  /** A branch may lead here. */
  isDestination?: boolean
}

const LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`)

export function withoutLabels(assembly: string): string {
  return assembly.startsWith(LABEL_PREFIX) ? assembly.replace(LABELS, '') : assembly
}

export function isRaw(assembly: string): boolean {
  return withoutLabels(assembly).startsWith('.long')
}

/** A sweep's cases ask about one body in turn. */
let latest: { body: Body; instructions: PlacedText[] } | undefined

/** A body's instructions as they were written, one for each statement, for where no disassembly is at hand. */
export function writtenInstructions(body: Body): PlacedText[] {
  if (latest?.body !== body) latest = { body, instructions: placeStatements(body) }
  return latest.instructions
}

function placeStatements({ statements, file, trusted }: Body): PlacedText[] {
  if (trusted) return [{ location: { file } }]
  return statements.map(({ assembly, line }) => ({
    text: isRaw(assembly) || hasComputedRegister(assembly) ? undefined : withoutLabels(assembly).toLowerCase(),
    location: { file, line },
    isDestination: assembly.startsWith(LABEL_PREFIX),
  }))
}
