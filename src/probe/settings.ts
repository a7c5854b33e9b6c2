import { counted } from '../common/counts.js'
import { BUFFER_FORMATS } from './buffer-formats.js'
import type { BufferDescriptor } from './case.js'
import { quote, suggest } from './mistakes.js'
import { MODE_NAMES, type Modes } from './modes.js'
import { BUFFER_FIELDS, type BufferFields, type ModeSets, type ProbeFields } from './schema.js'
import type { Section } from './section.js'
import type { Site } from './site.js'
import type { Point } from './sweep.js'

const SELECTORS: Record<string, number> = { 0: 0, 1: 1, x: 4, y: 5, z: 6, w: 7 }

/** A swept mode overrides the probe's own. */
export function modesAt(point: Point, probe: Section<ProbeFields>, modeSets: () => ModeSets): Modes {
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

/** A swept field overrides every buffer's own, and one that names a buffer overrides that. */
export function descriptorsAt(point: Point, probe: Section<ProbeFields>, extraBytes: number): BufferDescriptor[] {
  const descriptors = Object.entries(probe.get('buffers') ?? {}).map(([register, own]) => {
    const swept = BUFFER_FIELDS.map((field) => [field, point[`${register}.${field}`] ?? point[field]])
    const fields: BufferFields = {
      ...own,
      ...(Object.fromEntries(swept.filter(([, value]) => value !== undefined)) as BufferFields),
    }
    return toDescriptor(register, fields, extraBytes, probe.site.at('buffers', register))
  })
  return descriptors.sort((a, b) => a.register - b.register)
}

function toDescriptor(register: string, fields: BufferFields, extraBytes: number, site: Site): BufferDescriptor {
  const { offset = 0, stride, records, format, oob_select: oobSelect, dst_sel: selectors = 'xyzw' } = fields
  if (stride === undefined || records === undefined || format === undefined || oobSelect === undefined) {
    const missing = (['stride', 'records', 'format', 'oob_select'] as const).filter((key) => fields[key] === undefined)
    return site.refuse(`the buffer ${register} lacks ${missing.join(', ')}: state or sweep each`)
  }
  if (offset >= extraBytes) {
    site.refuse(
      `the buffer ${register} starts at byte ${offset} of the extra bytes, but the probe has ${counted(extraBytes, 'extra byte')}`,
    )
  }
  return {
    register: Number(register.slice(1)),
    offset,
    stride,
    records,
    format: typeof format === 'number' ? format : BUFFER_FORMATS.indexOf(format),
    oobSelect,
    dstSel: [...selectors].reduce((bits, selector, index) => bits | (SELECTORS[selector] << (3 * index)), 0),
  }
}
