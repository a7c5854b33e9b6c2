import { keyedBy } from '../common/collections.js'
import { LIMITS } from './limits.js'

export type WaveSize = 32 | 64
export type MemoryKind = 'fine' | 'coarse'

/** How a case runs, besides its body, its float modes, its memory's contents and its rows. */
export interface Settings {
  waveSize: WaveSize
  ldsBytes: number
  memory: MemoryKind
  timeoutSeconds: number
  repeat: number
  padding: 'zeros' | 'inactive'
  hazards: 'wait' | 'keep'
  unsupported: 'fail' | 'skip'
}

export type Domain<Value> =
  | { kind: 'choice'; choices: readonly Value[] }
  | { kind: 'whole'; least: number; most: number }
  | { kind: 'seconds'; most: number }

export interface Setting<Value> {
  /** In a manifest, and in the library's options. */
  key: string
  help: string
  domain: Domain<Value>
  default: Value
  sweeps: boolean
  /**
   * Its field in a report; null for a setting that cannot change a word. An `optional` one is always written, but the
   * Python tool's reports lack it. An `unusual` one is written only where it is not the default.
   */
  report: { field: string; presence: 'required' | 'optional' | 'unusual' } | null
}

/** The manifest's schema, the report, its reader and the list of edits all derive from this. */
export const SETTINGS: { [Name in keyof Settings]: Setting<Settings[Name]> } = {
  waveSize: {
    key: 'wave',
    help: 'The wave size.',
    domain: { kind: 'choice', choices: [32, 64] },
    default: 32,
    sweeps: true,
    report: { field: 'wave_size', presence: 'required' },
  },
  ldsBytes: {
    key: 'lds',
    help: 'Bytes of LDS.',
    domain: { kind: 'whole', least: 0, most: LIMITS.ldsBytes },
    default: 4096,
    sweeps: true,
    report: { field: 'lds_bytes', presence: 'required' },
  },
  memory: {
    key: 'memory',
    help: 'The kind of memory. A body with a global, flat or buffer atomic gets coarse by default.',
    domain: { kind: 'choice', choices: ['fine', 'coarse'] },
    default: 'fine',
    sweeps: true,
    report: { field: 'memory', presence: 'required' },
  },
  timeoutSeconds: {
    key: 'timeout',
    help: 'Seconds before a dispatch counts as hung.',
    domain: { kind: 'seconds', most: LIMITS.timeoutSeconds },
    default: 10,
    sweeps: false,
    report: null,
  },
  repeat: {
    key: 'repeat',
    help: 'Runs each case this many times and marks the words that vary.',
    domain: { kind: 'whole', least: 1, most: LIMITS.repeat },
    default: 1,
    sweeps: false,
    report: { field: 'repeat', presence: 'optional' },
  },
  padding: {
    key: 'padding',
    help: 'Whether the lanes past the last row run the body on zeros, or start with their bit of EXEC clear.',
    domain: { kind: 'choice', choices: ['zeros', 'inactive'] },
    default: 'zeros',
    sweeps: true,
    report: { field: 'padding', presence: 'unusual' },
  },
  hazards: {
    key: 'hazards',
    help: 'Whether the waits that the target needs between instructions are inserted, or the body is kept as it is.',
    domain: { kind: 'choice', choices: ['wait', 'keep'] },
    default: 'wait',
    sweeps: true,
    report: { field: 'hazards', presence: 'unusual' },
  },
  unsupported: {
    key: 'unsupported',
    help: 'Whether a case that needs what the target lacks fails there, or is skipped.',
    domain: { kind: 'choice', choices: ['fail', 'skip'] },
    default: 'fail',
    sweeps: false,
    report: null,
  },
}

export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof Settings)[]

/** Every setting: what `valueOf` gives for it, or else its default. The values must already be checked. */
export function settingsFrom(valueOf: (setting: Setting<unknown>, name: keyof Settings) => unknown): Settings {
  return keyedBy(SETTING_NAMES, (name) => valueOf(SETTINGS[name], name) ?? SETTINGS[name].default) as Settings
}

export const DEFAULT_SETTINGS = settingsFrom(() => undefined)
