import { oneLine } from '../common/inert-text.js'
import type { Setup } from '../model/device.js'
import type { Origin } from './changes.js'

const MARKS = { hardware: '', 'stand-in': 'stand-in', emulator: 'emulated', model: 'modelled' }

const WARNINGS = {
  'stand-in': "these results come from the stand-in driver, which runs kernels in software under AMD's runtime",
  emulator: 'these results are emulated',
  model: 'these results come from a software model',
}

/** Such as `Radeon RX 6700 XT (gfx1031), HSA`. Says so if it is not hardware. */
export function deviceTitle({ target, setup, pinned }: Origin): string {
  if (pinned) return `the results pinned for ${target}`
  if (!setup) return `an unrecorded device (${target})`
  const runtime = setup.kind === 'emulator' || setup.kind === 'model' ? '' : `, ${setup.runtime.toUpperCase()}`
  return `${nameOf(setup)} (${target})${runtime}${setup.kind === 'hardware' ? '' : ', not hardware'}`
}

/** Such as `gfx1030`, or `gfx1030 (emulated)`. */
export function targetText({ target, setup }: Origin): string {
  return setup && setup.kind !== 'hardware' ? `${target} (${MARKS[setup.kind]})` : target
}

/** The shortest labels that tell these devices apart, each marked if it is not hardware. */
export function deviceLabels(sources: Origin[]): string[] {
  const marked = (name: string, { setup }: Origin): string => `${setup ? MARKS[setup.kind] : ''} ${name}`.trim()
  const short = sources.map((source) => marked(source.target, source))
  const long = sources.map((source) =>
    marked(`${source.setup ? nameOf(source.setup) : ''} ${source.target}`.trim(), source),
  )
  const count = (labels: string[], label: string): number => labels.filter((other) => other === label).length
  return sources.map((_, i) => {
    if (count(short, short[i]) === 1) return short[i]
    return count(long, long[i]) === 1 ? long[i] : `${long[i]} (${count(long.slice(0, i + 1), long[i])})`
  })
}

/** The sentence that every view and export carries when results did not come from a GPU. */
export function notHardwareWarning(sources: Origin[]): string | undefined {
  const kinds = new Set(sources.map(({ setup }) => setup?.kind ?? 'hardware'))
  const [only] = kinds
  const marks = kinds.has('model') ? 'emulated, stand-in or modelled' : 'emulated or stand-in'
  if (kinds.size > 1) return `Not all hardware: no GPU produced the results marked ${marks}.`
  return kinds.size === 0 || only === 'hardware' ? undefined : `Not hardware: ${WARNINGS[only]}. No GPU produced them.`
}

function nameOf({ device }: Setup): string {
  return oneLine(device.name, 64).trim()
}
