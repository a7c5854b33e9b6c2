import type { Target } from '../target.js'

export type FieldValue = string | number | number[]

/** A resource as an entry of a report's `descriptors`. One with no `kind` is a buffer. */
export interface ResourceRecord {
  register: number
  [field: string]: FieldValue
}

export type ResourceFields = Record<string, FieldValue | undefined>

/** What each kind of resource knows of itself. */
export interface ResourceKind<Own> {
  whyUnsupported(resource: Own, target: Target): string | undefined
  /** The descriptor, less the address. */
  words(resource: Own, target: Target): number[]
  record(resource: Own, target: Target): ResourceRecord
  /** Of a record's fields, those whose difference from another report's is an edit. */
  comparable(fields: ResourceFields, sameTarget: boolean): ResourceFields
}
