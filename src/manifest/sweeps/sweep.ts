import type * as z from 'zod/mini'
import { mapValues } from '../../common/collections.js'
import { quote, suggest } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import type { Axis, AxisValue, SweepPoint } from '../../model/case.js'
import { LIMITS } from '../../model/limits.js'
import { MODE_MAXIMUM } from '../../model/modes.js'
import { BUFFER_FIELDS } from '../resources/schema.js'
import { AXIS_VALUES, type ModeSets, type ProbeFields } from '../schema/manifest.js'
import { parseAt, type Section } from '../yaml/section.js'
import { needed, type Site } from '../yaml/site.js'

const upTo = (highest: number): number[] => Array.from({ length: highest + 1 }, (_, value) => value)

const ALL_VALUES: Partial<Record<string, AxisValue[]>> = {
  ...mapValues(MODE_MAXIMUM, upTo),
  wave: [32, 64],
  memory: ['fine', 'coarse'],
  oob_select: upTo(3),
}

/** The axes come in a fixed order, so that reordering the manifest's keys renames no case. */
export function parseSweep(probe: Section<ProbeFields>, modeSets: () => ModeSets): Axis[] {
  const sweep = probe.get('sweep')
  if (!sweep) return []
  const site = probe.site.at('sweep')
  const known = axisNames(Object.keys(probe.get('buffers') ?? {}).sort())
  const attempts = Object.entries(sweep).map(([name, values]) =>
    site.at(name).attempt(() => {
      if (!known.includes(name)) site.at(name).refuse(unknownAxis(name, known))
      return {
        name,
        values: values === 'all' ? allValues(name, site.at(name), modeSets) : givenValues(name, values, site.at(name)),
      }
    }),
  )
  const axes = attempts.map(needed).sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name))
  if (countPoints(axes) > LIMITS.casesPerProbe) {
    const [count, limit] = [countPoints(axes), LIMITS.casesPerProbe].map(formatCount)
    site.refuse(`this sweep makes ${count} cases, over the limit of ${limit} a probe`)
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

export function parseAxisValue(axis: string, site: Site): AxisValue {
  const schema: z.ZodMiniType<AxisValue> = AXIS_VALUES[settingOf(axis) as keyof typeof AXIS_VALUES]
  return parseAt(site, schema, `each value of ${quote(axis)}`)
}

function settingOf(axis: string): string {
  return axis.slice(axis.indexOf('.') + 1)
}

function axisNames(registers: string[]): string[] {
  const settings = Object.keys(AXIS_VALUES).filter((name) => registers.length > 0 || !BUFFER_FIELDS.includes(name))
  return [...settings, ...registers.flatMap((register) => BUFFER_FIELDS.map((field) => `${register}.${field}`))]
}

function unknownAxis(name: string, known: string[]): string {
  if (BUFFER_FIELDS.includes(name)) return `sweeping "${name}" needs a descriptor under "buffers"`
  return `${quote(name)} cannot be swept${suggest(name, known)}`
}

function allValues(axis: string, site: Site, modeSets: () => ModeSets): AxisValue[] {
  const values = axis === 'modes' ? Object.keys(modeSets()) : ALL_VALUES[settingOf(axis)]
  return values?.length
    ? distinct(values, site)
    : site.refuse(`"all" has no meaning for "${axis}" here: list its values`)
}

function givenValues(axis: string, values: unknown[], site: Site): AxisValue[] {
  return distinct(
    site.each(values, (_, valueSite) => parseAxisValue(axis, valueSite)),
    site,
  )
}

/** Values become parts of file names, so those that differ only by case count as the same. */
function distinct(values: AxisValue[], site: Site): AxisValue[] {
  const seen = new Set<string>()
  for (const [index, value] of values.entries()) {
    const folded = String(value).toLowerCase()
    if (seen.has(folded)) site.at(index).refuse(`"${value}" is in this sweep twice`)
    seen.add(folded)
  }
  return values
}
