import type { Target } from '../target.js'
import type { Bitfields, KindName } from './descriptor-fields.js'

export type FieldValue = string | number | number[]

/** A resource as an entry of a report's `descriptors`. One with no `kind` is a buffer. */
export interface ResourceRecord {
  register: number
  [field: string]: FieldValue
}

/** Null is a field that was not set. */
export type ResourceFields = Record<string, FieldValue | null | undefined>

/** What a manifest says of one resource. */
export interface Declared<Kind extends KindName, Fields> {
  kind: Kind
  /** The first of its descriptor's scalar registers. */
  register: number
  /** By their keys in a manifest, with the defaults filled in. */
  fields: Fields
  /** Those that were set by Mesa's names. */
  bitfields: Bitfields
}

/** The memory whose address a descriptor holds. Each workgroup has its own copy. */
export type ResourceMemory =
  | { space: 'none' }
  /** From `offset` in the extra bytes. Zeros must follow them as far as `end`. The address goes in bits 47:0. */
  | { space: 'extra'; offset: number; end: number }
  /** At a multiple of 256 bytes. The address, divided by 256, goes in bits 39:0. */
  | { space: 'own'; bytes: number; contents(): Uint8Array; unpad(padded: Uint8Array): Uint8Array }

/** What each kind of resource knows of itself. */
export interface ResourceKind<Own> {
  /** How many scalar registers its descriptor takes. */
  registers: number
  /** The descriptor's fields that follow from a manifest's keys, each with that key. */
  keyed: Record<string, string>
  /** Fields that could lead the GPU outside the resource's memory, and so cannot be set. */
  unsafe: RegExp
  /** Whether a recorded field only says what leaving it out would say. */
  isUsual(name: string, fields: ResourceFields): boolean
  whyUnsupported(resource: Own, target: Target): string | undefined
  /** The descriptor, less the address. */
  words(resource: Own, target: Target): number[]
  memory(resource: Own, target: Target): ResourceMemory
  record(resource: Own, target: Target, sha256Of: (bytes: Uint8Array) => string): ResourceRecord
  /** A record's fields in the form in which they are compared with another report's, where that is another. */
  comparable?(fields: ResourceFields, sameTarget: boolean): ResourceFields
}

export function recordOf<Fields extends object>(
  { register, kind, fields, bitfields }: Declared<KindName, Fields>,
  words: number[],
): ResourceRecord {
  return { register, kind, ...fields, ...bitfields, words }
}

export const SELECT_KEYS = { DST_SEL_X: 'dst_sel', DST_SEL_Y: 'dst_sel', DST_SEL_Z: 'dst_sel', DST_SEL_W: 'dst_sel' }
export const FORMAT_KEYS = { FORMAT: 'format', DATA_FORMAT: 'format', NUM_FORMAT: 'format' }
