import type { Location, Problem } from '../common/errors.js'
import type { Body } from './body.js'
import type { Column } from './columns.js'
import type { Expectation } from './expectations.js'
import type { Modes } from './modes.js'
import type { Resource } from './resources/resource.js'
import type { Rows } from './rows.js'
import { DEFAULT_SETTINGS, type Settings } from './settings.js'

export type AxisValue = string | number

export interface Axis {
  /** A setting, or one resource's field, as in `s8.stride`. */
  name: string
  values: AxisValue[]
}

/** A value on each of a sweep's axes. */
export type SweepPoint = Record<string, AxisValue>

/** What makes a case one of a family of bodies. */
export interface Family {
  /** The body as it was written. */
  template: string
  /** The text that stands for each param in this case. */
  params: Record<string, string>
}

/** A body that must give the same outputs as the case's own. */
export interface SecondBody {
  body: Body
  /** For each output word, the bits that count. */
  masks: number[]
  /** Any two NaNs in a float column count as the same. */
  nansAlike: boolean
}

/** A probe at one point of its sweep. */
export interface Case extends Settings {
  name: string
  probe: string
  description?: string
  /** Of the probe's entry in the manifest. */
  location: Location
  /** Empty without a sweep. */
  sweep: SweepPoint
  /** With the params' texts in it. */
  body: Body
  /** Present where the probe has `params`. Each of them is an axis of `sweep` too. */
  family?: Family
  sameAs?: SecondBody
  modes: Modes
  extra: Uint8Array
  resources: Resource[]
  rows: Rows
  rowNames?: string[]
  /** Absent where the manifest declares none. */
  inputColumns?: Column[]
  outputColumns?: Column[]
  /** May be 0 where something is captured. */
  outputWords: number
  /** What to read back once every wave has finished: `extra`, `lds`, or an image's register, such as `s8`. */
  capture?: string[]
  /** Other targets skip the case. Entries are exact targets, or prefixes ending in `*`. */
  targets?: string[]
  /** Those that cover this case. The last that covers a target is the one that counts there. */
  expectations: Expectation[]
  /** From reading the manifest and its files. */
  warnings?: Problem[]
}

type CaseParts = Pick<Case, 'name' | 'body' | 'modes' | 'rows' | 'outputWords'> & Partial<Case>

/** A case that is in no manifest. */
export function createCase(parts: CaseParts): Case {
  const { name, body } = parts
  const empty = { sweep: {}, extra: new Uint8Array(), resources: [], expectations: [] }
  return { probe: name, location: { file: body.file }, ...DEFAULT_SETTINGS, ...empty, ...parts }
}

export function pointText(point: [string, AxisValue][]): string {
  return point.map(([axis, value]) => `${axis}=${value}`).join(' ')
}

/** Enough of a case to build its kernel, which needs only the number of extra bytes. */
export type SizedCase = Omit<Case, 'extra'> & { extra: { length: number } }
