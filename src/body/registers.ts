import type { Location } from '../common/errors.js'
import { LABEL_PREFIX } from '../model/body.js'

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
  return COMPUTED_REGISTER.test(text)
}

/** An instruction's text, absent where it is not known. */
export interface PlacedText {
  text?: string
  location: Location
}

const LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`)

export function withoutLabels(assembly: string): string {
  return assembly.replace(LABELS, '')
}

export function isRaw(assembly: string): boolean {
  return withoutLabels(assembly).startsWith('.long')
}
