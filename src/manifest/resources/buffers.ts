import { counted } from '../../common/wording.js'
import type { SweepPoint } from '../../model/case.js'
import { BUFFER_FORMATS, type BufferResource } from '../../model/resources/buffer.js'
import type { ProbeFields } from '../schema/manifest.js'
import type { CheckedMapping } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'
import { BUFFER_FIELDS, type BufferFields } from './schema.js'

const SELECTORS: Record<string, number> = { 0: 0, 1: 1, x: 4, y: 5, z: 6, w: 7 }

/** A swept field overrides every buffer's own, and one that names a buffer overrides that. */
export function resourcesAt(
  point: SweepPoint,
  probe: CheckedMapping<ProbeFields>,
  extraBytes: number,
): BufferResource[] {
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

function toDescriptor(register: string, fields: BufferFields, extraBytes: number, site: Place): BufferResource {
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
    kind: 'buffer',
    register: Number(register.slice(1)),
    offset,
    stride,
    records,
    format: typeof format === 'number' ? format : BUFFER_FORMATS.indexOf(format),
    oobSelect,
    dstSel: [...selectors].reduce((bits, selector, index) => bits | (SELECTORS[selector] << (3 * index)), 0),
  }
}
