import { findTarget } from '../target.js'
import { BUFFER, type BufferResource } from './buffer.js'
import { type Bitfields, fieldLimits, type KindName } from './descriptor-fields.js'
import { formatNumbered } from './formats.js'
import { IMAGE, type ImageResource } from './image.js'
import type { ResourceFields, ResourceKind, ResourceRecord } from './kind.js'
import { SAMPLER, type SamplerResource } from './sampler.js'

/** Something whose descriptor is loaded into scalar registers before the body. */
export type Resource = BufferResource | ImageResource | SamplerResource

const KINDS: { [Kind in KindName]: ResourceKind<Extract<Resource, { kind: Kind }>> } = {
  buffer: BUFFER,
  image: IMAGE,
  sampler: SAMPLER,
}

export function kindOfResource({ kind }: Pick<Resource, 'kind'>): ResourceKind<Resource> {
  return KINDS[kind]
}

const settable: Partial<Record<KindName, Bitfields>> = {}

/** The fields that a manifest can set by Mesa's names, each with its largest value. */
export function settableFields(kind: KindName): Bitfields {
  const { keyed, unsafe } = KINDS[kind]
  return (settable[kind] ??= Object.fromEntries(
    Object.entries(fieldLimits(kind)).filter(([name]) => !(name in keyed) && !unsafe.test(name)),
  ))
}

/** Absent for a kind from a later release. */
function kindOfRecord({ kind = 'buffer' }: ResourceFields): KindName | undefined {
  return (Object.keys(KINDS) as KindName[]).find((name) => name === kind)
}

/** What a manifest would have to say to declare a recorded resource, but for its texels. */
export function shownFields(record: ResourceRecord, targetName: string): Record<string, string | number> {
  const kind = KINDS[kindOfRecord(record) ?? 'buffer']
  const fields = { ...(kind.comparable?.(record, true) ?? record) }
  const target = findTarget(targetName)
  if (target && typeof fields.format === 'number')
    fields.format = formatNumbered(fields.format, target) ?? fields.format
  const shown = Object.entries(fields).filter(
    ([name]) => !/^(register|kind|words)$/.test(name) && !kind.isUsual(name, fields),
  )
  return Object.fromEntries(shown.map(([name, value]) => [name, typeof value === 'number' ? value : String(value)]))
}

/** The fields by which an edit of a recorded resource is told, under names such as `s8.stride`. */
export function comparableFields({ register, ...recorded }: ResourceRecord, sameTarget: boolean): ResourceFields {
  const kind = kindOfRecord(recorded)
  const unset = Object.fromEntries(Object.keys(kind ? settableFields(kind) : {}).map((name) => [name, null]))
  const fields = { ...unset, ...((kind && KINDS[kind].comparable?.(recorded, sameTarget)) ?? recorded) }
  // The words follow from the fields, in each target's own way.
  const entries = Object.entries(fields).filter(([name]) => name !== 'words')
  return Object.fromEntries(entries.map(([name, value]) => [`s${register}.${name}`, value]))
}

/** Whether release 1.0.0 reads the record rightly. */
export function isVersion1Record({ kind }: ResourceRecord): boolean {
  return kind === undefined
}
