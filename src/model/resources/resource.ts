import { BUFFER, type BufferResource } from './buffer.js'
import type { ResourceFields, ResourceKind, ResourceRecord } from './kind.js'

/** Something whose descriptor is loaded into scalar registers before the body. */
export type Resource = BufferResource

const KINDS: { [Kind in Resource['kind']]: ResourceKind<Extract<Resource, { kind: Kind }>> } = { buffer: BUFFER }

export function kindOfResource({ kind }: Resource): ResourceKind<Resource> {
  return KINDS[kind]
}

/** The fields by which an edit of a recorded resource is told, under names such as `s8.stride`. */
export function comparableFields({ register, ...fields }: ResourceRecord, sameTarget: boolean): ResourceFields {
  const kind = Object.entries(KINDS).find(([name]) => name === (fields.kind ?? 'buffer'))?.[1]
  const entries = Object.entries(kind?.comparable(fields, sameTarget) ?? fields)
  return Object.fromEntries(entries.map(([name, value]) => [`s${register}.${name}`, value]))
}

/** Whether release 1.0.0 reads the record rightly. */
export function isVersion1Record({ kind }: ResourceRecord): boolean {
  return kind === undefined
}
