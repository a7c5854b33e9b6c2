import * as z from 'zod/mini'
import { keyedBy } from '../../common/collections.js'
import { quote, suggest } from '../../common/mistakes.js'
import type { Axis, AxisValue, SweepPoint } from '../../model/case.js'
import { LIMITS } from '../../model/limits.js'
import { MODE_NAMES, type Modes } from '../../model/modes.js'
import { missingResource, resourceAxes } from '../resources/resources.js'
import type { ModeSets, ProbeKeys } from '../schema/manifest.js'
import { type Sweepable, SWEEPABLE_SETTINGS } from '../schema/settings.js'
import { name as setName } from '../schema/values.js'
import { parseAt } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'
import { type Param, paramValue, parseParams, tooManyCases } from './params.js'

/** An axis, and how its values are written, for `when`. */
export type ProbeAxis = Axis & Pick<Sweepable, 'schema'>

export interface Sweep {
  /** The params' come first. */
  axes: ProbeAxis[]
  params: Param[]
}

const paramSchema = z.pipe(z.string({ error: 'text' }), z.transform(paramValue))

export function parseSweep(probe: ProbeKeys, modeSets: () => ModeSets): Sweep {
  const { place } = probe
  const settings = place.attempt(() => settingAxes(probe, modeSets))
  const params = parseParams(probe)
  const axes = [
    ...params.map(({ name, texts }) => ({ name, schema: paramSchema, values: [...texts.keys()] })),
    ...settings(),
  ]
  if (countPoints(axes) > LIMITS.casesPerProbe)
    place.at(place.has('sweep') ? 'sweep' : 'params').refuse(tooManyCases('this sweep', countPoints(axes)))
  return { axes, params }
}

/** The axes come in a fixed order, so that reordering the manifest's keys renames no case. */
function settingAxes(probe: ProbeKeys, modeSets: () => ModeSets): ProbeAxis[] {
  const sweep = probe.get('sweep')
  if (!sweep) return []
  const place = probe.place.at('sweep')
  const sweepables: Record<string, Sweepable> = {
    modes: { schema: setName, all: sweep.modes === 'all' ? Object.keys(modeSets()) : undefined },
    ...SWEEPABLE_SETTINGS,
    ...Object.fromEntries(resourceAxes(probe).map((axis) => [axis.name, axis])),
  }
  const known = Object.keys(sweepables)
  const axes = place.eachEntry(sweep, (values, at, name) => {
    if (known.includes(name)) return parseAxis(name, sweepables[name], values, at)
    const hint = Object.hasOwn(probe.get('params') ?? {}, name) ? ': it is a param' : suggest(name, known)
    return at.refuse(missingResource(name) ?? `${quote(name)} cannot be swept${hint}`)
  })
  return axes.sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name))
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
  const modes = keyedBy(MODE_NAMES, (name) => point[name] ?? base?.[name])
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
