import type { Target } from '../target.js'

export type FieldValue = string | number | number[]

/** A resource as an entry of a report's `descriptors`. One with no `kind` is a buffer. */
export interface ResourceRecord {
  register: number
  [field: string]: FieldValue
}

export type ResourceFields = Record<string, FieldValue | undefined>

/** The memory whose address a descriptor holds. Each workgroup has its own copy. */
export type ResourceMemory =
  | { space: 'none' }
  /** From `offset` in the extra bytes. Zeros must follow them as far as `end`. The address goes in bits 47:0. */
  | { space: 'extra'; offset: number; end: number }
  /** At a multiple of 256 bytes. The address, divided by 256, goes in bits 39:0. */
  | { space: 'own'; bytes: number; contents(): Uint8Array; unpad(padded: Uint8Array): Uint8Array }

/** What each kind of resource knows of itself. */
export interface ResourceKind<Own> {
  whyUnsupported(resource: Own, target: Target): string | undefined
  /** The descriptor, less the address. */
  words(resource: Own, target: Target): number[]
  memory(resource: Own, target: Target): ResourceMemory
  record(resource: Own, target: Target): ResourceRecord
  /** Of a record's fields, those whose difference from another report's is an edit. */
  comparable(fields: ResourceFields, sameTarget: boolean): ResourceFields
}
