import { createHash } from 'node:crypto'
import * as z from 'zod/mini'
import { keyedBy } from '../common/collections.js'
import { type Case, pointText, type SweepPoint } from '../model/case.js'
import { MODE_MAXIMUM, MODE_NAMES, type Modes } from '../model/modes.js'
import type { ResourceRecord } from '../model/resources/kind.js'
import { comparableFields, isVersion1Record, kindOfResource, type Resource } from '../model/resources/resource.js'
import { type Setting, SETTING_NAMES, type Settings, SETTINGS } from '../model/settings.js'
import { modesOf, type Target } from '../model/target.js'

type PlainSettings = Omit<Settings, 'timeoutSeconds' | 'unsupported'>

/** What the device was asked, besides the rows. */
export interface Definition extends PlainSettings {
  body: string
  /** All seven, less those that the target does not have. */
  modes: Partial<Modes>
  extraBytes: number
  extraSha256: string
  descriptors: ResourceRecord[]
  sweep: SweepPoint
  capture: string[]
}

/** Values by the names under which their edits are told. What is undefined on either side is no edit. */
export type Comparable = Record<string, string | number | null | undefined>

/** One part of a definition: how it is taken from a case, stored, read back and compared. */
interface Part<Value> {
  field: string
  of(testCase: Case, target: Target): Value
  schema: z.ZodMiniType<Value>
  /** Release 1.0.0 knows nothing of this part: it is left out where it has this value. */
  usual?: Value
  /** By default the value itself, under the name of its field. */
  comparable?(value: Value, sameTarget: boolean): Comparable
}

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most))
export const matching = (pattern: RegExp, error: string): z.ZodMiniString => z.string().check(z.regex(pattern, error))
export const word = whole(0, 0xffffffff)

export const space = matching(/^(extra|lds|s\d{1,3})$/, 'must be extra, lds or a scalar register')

function settingPart(name: keyof PlainSettings): Part<unknown> {
  const { report, domain, default: usual } = SETTINGS[name] as Setting<string | number>
  const schema: z.ZodMiniType =
    domain.kind === 'choice'
      ? z.literal(domain.choices)
      : domain.kind === 'whole'
        ? whole(domain.least, domain.most)
        : z.number()
  return {
    field: report?.field ?? name,
    of: (testCase) => testCase[name],
    usual: report?.presence === 'unusual' ? usual : undefined,
    schema: report?.presence === 'required' ? schema : z._default(schema, usual),
  }
}

const { repeat, ...settings } = Object.fromEntries(
  SETTING_NAMES.filter((name) => SETTINGS[name].report).map((name) => [name, settingPart(name as keyof PlainSettings)]),
) as { [Name in keyof PlainSettings]: Part<PlainSettings[Name]> }

/** Many cases share their extra bytes. */
const hashes = new WeakMap<Uint8Array, string>()

function sha256Of(bytes: Uint8Array): string {
  const hash = hashes.get(bytes) ?? createHash('sha256').update(bytes).digest('hex')
  hashes.set(bytes, hash)
  return hash
}

export function resourceRecord(resource: Resource, target: Target): ResourceRecord {
  return kindOfResource(resource).record(resource, target, sha256Of)
}

const BUFFER_FIELDS = ['offset', 'stride', 'records', 'format', 'oob_select', 'dst_sel']
const resource = z.catchall(
  z.object({ register: word, kind: z.string() }),
  z.union([z.string(), z.number(), z.array(z.number())]),
)
const plainBuffer = z.object({ register: word, ...Object.fromEntries(BUFFER_FIELDS.map((field) => [field, word])) })

/** In the order that edits are told. The type makes sure that no part is left out of any of the three. */
const PARTS: { [Name in keyof Definition]-?: Part<Definition[Name]> } = {
  body: {
    field: 'body',
    of: ({ body }) => body.text,
    schema: z.string().check(
      z.overwrite((text: string) =>
        text
          .replace(/^\uFEFF/, '')
          .replaceAll('\r\n', '\n')
          .replace(/(?<!\n)$/, '\n'),
      ),
    ),
  },
  modes: {
    field: 'floating_point_modes',
    of: ({ modes }, target) => keyedBy(modesOf(target.name), (name) => modes[name]),
    schema: z.object(Object.fromEntries(MODE_NAMES.map((name) => [name, z.nullish(whole(0, MODE_MAXIMUM[name]))]))),
    comparable: (modes) => Object.fromEntries(MODE_NAMES.map((name) => [`floating_point_modes.${name}`, modes[name]])),
  },
  ...settings,
  extraBytes: { field: 'extra_bytes', of: ({ extra }) => extra.length, schema: whole(0) },
  extraSha256: {
    field: 'extra_sha256',
    of: ({ extra }) => sha256Of(extra),
    schema: matching(/^[0-9a-f]{64}$/i, 'must be 64 hex digits').check(z.toLowerCase()),
  },
  descriptors: {
    field: 'descriptors',
    of: ({ resources }, target) => resources.map((resource) => resourceRecord(resource, target)),
    schema: z._default(z.array(z.union([resource, plainBuffer])).check(z.maxLength(32)), []),
    comparable(records, sameTarget) {
      const sorted = records.toSorted((a, b) => a.register - b.register)
      const fields = sorted.flatMap((record) => Object.entries(comparableFields(record, sameTarget)))
      return {
        descriptors: sorted.map(({ register }) => `s${register}`).join(', ') || null,
        ...Object.fromEntries(
          fields.map(([name, value]) => [`descriptors.${name}`, Array.isArray(value) ? value.join(', ') : value]),
        ),
      }
    },
  },
  sweep: {
    field: 'sweep',
    of: ({ sweep }) => sweep,
    schema: z._default(
      z
        .record(z.string(), z.union([z.string(), z.number()]))
        .check(z.refine((sweep) => Object.keys(sweep).length <= 64, 'has too many axes')),
      {},
    ),
    comparable: (sweep) => ({ sweep: pointText(Object.entries(sweep).sort()) || undefined }),
  },
  repeat,
  capture: {
    field: 'capture',
    of: ({ capture = [] }) => capture,
    schema: z._default(z.array(space).check(z.maxLength(32)), []),
    usual: [],
    comparable: (spaces) => ({ capture: spaces.join(', ') || null }),
  },
}

const ENTRIES = (Object.entries(PARTS) as [keyof Definition, Part<unknown>][]).map(([name, part]) => ({ name, part }))

function isUsual(value: unknown, { usual }: Part<unknown>): boolean {
  return value === usual || (typeof usual === 'object' && JSON.stringify(value) === JSON.stringify(usual))
}

function assemble(valueOf: (part: Part<unknown>) => unknown): Definition {
  const definition: Record<string, unknown> = {}
  for (const { name, part } of ENTRIES) definition[name] = valueOf(part)
  return definition as unknown as Definition
}

export function definitionOf(testCase: Case, target: Target): Definition {
  return assemble((part) => part.of(testCase, target))
}

export function definitionFields(definition: Definition): Record<string, unknown> {
  const fields: Record<string, unknown> = {}
  for (const { name, part } of ENTRIES) if (!isUsual(definition[name], part)) fields[part.field] = definition[name]
  return fields
}

/** Whether a reader of version 1 would take it for another question than it is. */
export function isPastVersion1(definition: Definition): boolean {
  return (
    definition.descriptors.some((record) => !isVersion1Record(record)) ||
    ENTRIES.some(({ name, part }) => part.usual !== undefined && !isUsual(definition[name], part))
  )
}

export const DEFINITION_SHAPE = Object.fromEntries(ENTRIES.map(({ part }) => [part.field, part.schema]))

/** From fields that have passed `DEFINITION_SHAPE`. */
export function readDefinition(fields: Record<string, unknown>, target: string): Definition {
  const definition = assemble(({ field }) => fields[field])
  return { ...definition, modes: Object.fromEntries(modesOf(target).map((name) => [name, definition.modes[name]])) }
}

export function comparableDefinition(definition: Definition, sameTarget: boolean): Comparable {
  const parts = ENTRIES.map(
    ({ name, part }) => part.comparable?.(definition[name], sameTarget) ?? { [part.field]: definition[name] },
  )
  return Object.assign({}, ...parts) as Comparable
}
