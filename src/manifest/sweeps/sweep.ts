import { quote, suggest } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import type { Axis, AxisValue, SweepPoint } from '../../model/case.js'
import { LIMITS } from '../../model/limits.js'
import { MODE_NAMES, type Modes } from '../../model/modes.js'
import { missingResource, resourceAxes } from '../resources/resources.js'
import type { ModeSets, ProbeKeys } from '../schema/manifest.js'
import { type Sweepable, SWEEPABLE_SETTINGS } from '../schema/settings.js'
import { name as setName } from '../schema/values.js'
import { parseAt } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'

/** An axis, and how its values are written, for `when`. */
export type ProbeAxis = Axis & Pick<Sweepable, 'schema'>

/** The axes come in a fixed order, so that reordering the manifest's keys renames no case. */
export function parseSweep(probe: ProbeKeys, modeSets: () => ModeSets): ProbeAxis[] {
  const sweep = probe.get('sweep')
  if (!sweep) return []
  const place = probe.place.at('sweep')
  const sweepables: Record<string, Sweepable> = {
    modes: { schema: setName, all: sweep.modes === 'all' ? Object.keys(modeSets()) : undefined },
    ...SWEEPABLE_SETTINGS,
    ...Object.fromEntries(resourceAxes(probe).map((axis) => [axis.name, axis])),
  }
  const known = Object.keys(sweepables)
  const attempts = Object.entries(sweep).map(([name, values]) =>
    place.at(name).attempt(() => {
      if (!known.includes(name))
        place.at(name).refuse(missingResource(name) ?? `${quote(name)} cannot be swept${suggest(name, known)}`)
      return parseAxis(name, sweepables[name], values, place.at(name))
    }),
  )
  const axes = attempts.map((axis) => axis()).sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name))
  if (countPoints(axes) > LIMITS.casesPerProbe) {
    const [count, limit] = [countPoints(axes), LIMITS.casesPerProbe].map(formatCount)
    place.refuse(`this sweep makes ${count} cases, over the limit of ${limit} a probe`)
  }
  return axes
}

export function countPoints(axes: Axis[]): number {
  return axes.reduce((product, { values }) => product * values.length, 1)
}

/** Every combination. The first axis changes slowest. */
export function pointsOf(axes: Axis[]): SweepPoint[] {
  return axes.reduce<SweepPoint[]>(
    (points, { name, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))),
    [{}],
  )
}

export function caseName(id: string, point: SweepPoint): string {
  return [id, ...Object.entries(point).map(([axis, value]) => `${axis}=${value}`)].join('.')
}

export function parseAxisValue({ name, schema }: Omit<ProbeAxis, 'values'>, place: Place): AxisValue {
  return parseAt(place, schema, `each value of ${quote(name)}`)
}

function parseAxis(name: string, { schema, all = [] }: Sweepable, given: 'all' | unknown[], place: Place): ProbeAxis {
  const values = given === 'all' ? [...all] : place.each(given, (_, item) => parseAxisValue({ name, schema }, item))
  if (values.length === 0) place.refuse(`"all" has no meaning for "${name}" here: list its values`)
  return { name, schema, values: distinct(values, place) }
}

/** Values become parts of file names, so those that differ only by case count as the same. */
function distinct(values: AxisValue[], place: Place): AxisValue[] {
  const seen = new Set<string>()
  for (const [index, value] of values.entries()) {
    const folded = String(value).toLowerCase()
    if (seen.has(folded)) place.at(index).refuse(`"${value}" is in this sweep twice`)
    seen.add(folded)
  }
  return values
}

/** A swept mode overrides the probe's own. */
export function modesAt(point: SweepPoint, probe: ProbeKeys, modeSets: () => ModeSets): Modes {
  const own = probe.get('modes')
  const isSwept = 'modes' in point
  const place = isSwept ? probe.place.at('sweep', 'modes') : probe.place.at('modes')
  if (isSwept && own) place.refuse('give only one of the probe\'s "modes" and a sweep over "modes"')
  const chosen = isSwept ? String(point.modes) : own
  const base = typeof chosen === 'string' ? namedSet(chosen, modeSets(), place) : chosen
  const modes = Object.fromEntries(MODE_NAMES.map((name) => [name, point[name] ?? base?.[name]]))
  const missing = MODE_NAMES.filter((name) => modes[name] === undefined)
  if (missing.length === 0) return modes as Modes
  if (!chosen) place.refuse(`"modes" is missing: state or sweep each of ${missing.join(', ')}`)
  const subject = typeof chosen === 'string' ? `the mode set "${chosen}"` : '"modes"'
  return place.refuse(`${subject} lacks ${missing.join(', ')}: all seven modes must be stated or swept`)
}

function namedSet(name: string, sets: ModeSets, place: Place): Partial<Modes> {
  if (Object.hasOwn(sets, name)) return sets[name]
  const hint = suggest(name, Object.keys(sets)) || ': name it under "modes" at the top of the manifest'
  return place.refuse(`there is no mode set ${quote(name)}${hint}`)
}
