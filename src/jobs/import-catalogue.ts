import * as z from 'zod/mini'
import { mapValues } from '../common/collections.js'
import { decodeText } from '../common/decode-text.js'
import type { Location } from '../common/errors.js'
import { oneLine } from '../common/inert-text.js'
import { Problems } from '../common/mistakes.js'
import { integer, list, numeric, text } from '../manifest/schema/parts.js'
import { SWEEPABLE_SETTINGS } from '../manifest/schema/settings.js'
import { parseAt } from '../manifest/yaml/checked.js'
import { Place } from '../manifest/yaml/place.js'
import { YamlTree, type YamlValue } from '../manifest/yaml/tree.js'
import { MAX_OUTPUT_WORDS } from '../model/columns.js'
import { LIMITS } from '../model/limits.js'
import { MODE_MAXIMUM } from '../model/modes.js'
import type { Settings } from '../model/settings.js'
import { formatBits, parseValue } from '../model/values.js'

/** A probe on its way into a manifest. */
export interface ImportedProbe {
  /** Still to be made fit for an id. */
  name: string
  description?: string
  body: string
  /** Where the body stands, for messages. */
  location: Location
  modes: Record<string, string | number>
  settings: Partial<Record<keyof Settings, string | number>>
  /** Its other keys. */
  fields: Record<string, YamlValue>
}

const prose = z.optional(z.string({ error: 'text' }))

const row = z.object(
  {
    name: prose,
    input: z
      .array(z.string({ error: 'a word' }), { error: 'a list of four words' })
      .check(z.length(4, { error: 'a list of four words' })),
  },
  { error: 'an object with name and input' },
)

const probe = z.object(
  {
    id: text('text'),
    instruction: prose,
    description: prose,
    body: text('assembly'),
    output_registers: integer(1, MAX_OUTPUT_WORDS),
    wave_size: SWEEPABLE_SETTINGS.wave.schema,
    floating_point_modes: z.object(
      mapValues(MODE_MAXIMUM, (most) => integer(0, most)),
      { error: 'an object of the seven modes' },
    ),
    lds_bytes: SWEEPABLE_SETTINGS.lds.schema,
    memory: SWEEPABLE_SETTINGS.memory.schema,
    rows: list(row, 'a list of one or more rows'),
  },
  { error: 'an object with id, body and rows' },
)

const catalogue = z.object(
  { schema_version: numeric(z.literal(1, { error: '1' })), probes: list(probe, 'a list of one or more probes') },
  { error: 'an object with schema_version and probes' },
)

/** A report has the word only inside a string, where its quotes are escaped. */
export function isCatalogue(bytes: Uint8Array): boolean {
  return /"probes"\s*:\s*\[/.test(Buffer.from(bytes).toString('latin1'))
}

/** The Python tool's `probes.catalog`. JSON is YAML, whose reader knows each value's line and keeps every digit. */
export function readCatalogue(bytes: Uint8Array, file: string): ImportedProbe[] {
  const problems = new Problems()
  const tree = new YamlTree(decodeText(bytes, file), file, problems, 'the catalogue')
  const root = new Place({ tree, problems }, tree.root.value)
  const probes = root.attempt(() =>
    root.at('probes').each(parseAt(root, catalogue, 'the catalogue').probes, importProbe),
  )
  problems.throwIfAny()
  return probes()
}

function importProbe(entry: z.infer<typeof probe>, place: Place): ImportedProbe {
  const inputs = place
    .at('rows')
    .each(entry.rows, ({ input }, at) =>
      at.at('input').each(input, (word) => formatBits(parseValue(word, 'b32'), 'b32')),
    )
  const names = entry.rows.some(({ name }) => isGiven(name)) ? rowNames(entry.rows) : undefined
  return {
    name: entry.id,
    description: [entry.instruction, entry.description].filter(isGiven).join(': '),
    body: entry.body,
    location: { file: '', ...place.at('body').location },
    modes: entry.floating_point_modes,
    settings: { waveSize: entry.wave_size, ldsBytes: entry.lds_bytes, memory: entry.memory },
    fields: {
      outputs: String(entry.output_registers),
      rows: names ? Object.fromEntries(names.map((name, index) => [name, inputs[index]])) : inputs,
    },
  }
}

function isGiven(value: string | undefined): value is string {
  return value !== undefined && value !== 'null' && value.trim() !== ''
}

function rowNames(rows: { name?: string }[]): string[] {
  const taken = new DistinctNames()
  return rows.map(({ name }, index) => taken.claim(fitRowName(isGiven(name) ? name : `${index + 1}`), ' '))
}

/** A name that is all digits would move to the front of an object, and take its row along. */
export function fitRowName(name: string): string {
  const line = oneLine(name, LIMITS.rowNameLength - 12).trim()
  return /^(?:\d*|<<|__proto__)$/.test(line) ? `row ${line}`.trim() : line
}

/** Numbers the names that come again, whatever their case. */
export class DistinctNames {
  private readonly next = new Map<string, number>()

  claim(name: string, separator: string): string {
    const key = name.toLowerCase()
    const count = this.next.get(key)
    this.next.set(key, (count ?? 1) + 1)
    return count === undefined ? name : this.claim(`${name}${separator}${count}`, separator)
  }
}
