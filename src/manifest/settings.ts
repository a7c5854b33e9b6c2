import { quote, suggest } from '../common/mistakes.js'
import type { SweepPoint } from '../model/case.js'
import { MODE_NAMES, type Modes } from '../model/modes.js'
import type { ModeSets, ProbeFields } from './schema/manifest.js'
import type { Section } from './yaml/section.js'
import type { Site } from './yaml/site.js'

/** A swept mode overrides the probe's own. */
export function modesAt(point: SweepPoint, probe: Section<ProbeFields>, modeSets: () => ModeSets): Modes {
  const own = probe.get('modes')
  const isSwept = 'modes' in point
  const site = isSwept ? probe.site.at('sweep', 'modes') : probe.site.at('modes')
  if (isSwept && own) site.refuse('give only one of the probe\'s "modes" and a sweep over "modes"')
  const chosen = isSwept ? String(point.modes) : own
  const base = typeof chosen === 'string' ? namedSet(chosen, modeSets(), site) : chosen
  const modes = Object.fromEntries(MODE_NAMES.map((name) => [name, point[name] ?? base?.[name]]))
  const missing = MODE_NAMES.filter((name) => modes[name] === undefined)
  if (missing.length === 0) return modes as Modes
  if (!chosen) site.refuse(`"modes" is missing: state or sweep each of ${missing.join(', ')}`)
  const subject = typeof chosen === 'string' ? `the mode set "${chosen}"` : '"modes"'
  return site.refuse(`${subject} lacks ${missing.join(', ')}: all seven modes must be stated or swept`)
}

function namedSet(name: string, sets: ModeSets, site: Site): Partial<Modes> {
  if (Object.hasOwn(sets, name)) return sets[name]
  const hint = suggest(name, Object.keys(sets)) || ': name it under "modes" at the top of the manifest'
  return site.refuse(`there is no mode set ${quote(name)}${hint}`)
}
