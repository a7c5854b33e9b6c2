import * as z from 'zod/mini'
import { mapValues } from '../../common/collections.js'
import { type ColumnType, MAX_OUTPUT_WORDS, TYPE_WORDS } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { MODE_MAXIMUM, type ModeName } from '../../model/modes.js'
import { buffer, bufferValues } from '../resources/schema.js'
import {
  choice,
  described,
  either,
  integer,
  list,
  mapping,
  named,
  numeric,
  oneOrMore,
  optional,
  text,
} from './parts.js'
import { columnName, name, path, rows, targets, value, valueSet } from './values.js'

export const MANIFEST_VERSION = 1
export const DEFAULTS = { wave: 32, lds: 4096, memory: 'fine', timeout: 10, repeat: 1 } as const

const DENORMALS = '0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.'
const ROUNDING = '0 to nearest even; 1 up; 2 down; 3 toward zero.'
const MODE_HELP: Record<ModeName, string> = {
  ieee: '1 quiets and propagates signalling NaNs as IEEE 754 does.',
  denorm32: `f32 denormals: ${DENORMALS}`,
  denorm16: `f16 and f64 denormals: ${DENORMALS}`,
  dx10_clamp: '1 makes the clamp modifier turn NaN into zero.',
  round32: `f32 rounding: ${ROUNDING}`,
  round16: `f16 and f64 rounding: ${ROUNDING}`,
  fp16_overflow: '1 makes an f16 overflow give the largest finite value instead of infinity.',
}

const modeValues = mapValues(MODE_MAXIMUM, (maximum) => integer(0, maximum))
const modes = mapping(
  mapValues(modeValues, (mode, key) => optional(mode, MODE_HELP[key])),
  'a mapping of float modes',
)

const wave = numeric(z.literal([32, 64], { error: '32 or 64' }))
const lds = integer(0, LIMITS.ldsBytes)
const memory = choice(['fine', 'coarse'])
const columns = named(
  columnName,
  choice(Object.keys(TYPE_WORDS) as ColumnType[]),
  'a mapping of names to types, such as { a: f32 }',
)

const generator = mapping(
  {
    product: optional(
      either(
        [choice(['special', 'all']), named(columnName, valueSet, 'a mapping')],
        'special, all, or values for each column',
      ),
      "Every combination of the columns' values. The first column changes slowest.",
    ),
    random: optional(integer(1, LIMITS.rowsPerCase), 'This many rows of seeded random bits.'),
    seed: optional(integer(0, 2 ** 32 - 1), 'The seed for random rows.', { default: 0 }),
    pick: optional(
      named(columnName, valueSet, 'a mapping of columns to values'),
      'Values that random rows draw from, by column.',
    ),
  },
  'a mapping with product or random',
)

const extraPart = mapping(
  {
    file: optional(path, "A file's bytes."),
    zeros: optional(integer(1, LIMITS.extraBytes), 'This many zero bytes.'),
    ...mapValues(TYPE_WORDS, (_, type) => optional(valueSet, `An array of ${type} values, little-endian.`)),
  },
  'a mapping such as { u32: [1, 2] } or { file: table.bin }',
)

/** What a sweep can vary, in the order that case names list it. */
export const AXIS_VALUES = { modes: name, ...modeValues, wave, lds, memory, ...bufferValues }

const axisValues = either([z.literal('all'), list(value, 'a list of one or more values')], 'all, or a list of values')
const axisName = text('the name of a sweep axis')
const perColumn = <T>(item: z.ZodMiniType<T>, error: string): z.ZodMiniType<T | Record<string, T>> =>
  either([item, named(columnName, item, error)], `${error}, or one for each column by name`)

const expectation = mapping(
  {
    targets: optional(targets, 'The targets that this applies to. By default, all.'),
    when: optional(
      named(axisName, oneOrMore(value, 'a value or a list of values'), 'a mapping of sweep axes to values'),
      'The cases of the sweep that this applies to. By default, all.',
    ),
    mask: optional(perColumn(value, 'raw bits'), 'The bits to check.'),
    ulps: optional(
      perColumn(integer(0, 2 ** 32 - 1), 'a whole number'),
      'How many units in the last place a float may be off.',
    ),
    measured_on: optional(
      list(text('a target'), 'a list of targets'),
      'The GPUs that gave these words. "run --update" keeps it.',
    ),
    rows: optional(rows, 'The outputs of each row. "any" leaves one unchecked.'),
    rows_file: optional(path, 'The same in a file, a row a line.'),
  },
  'a mapping with rows or rows_file',
)

const seconds = `a number of seconds above 0, at most ${LIMITS.timeoutSeconds}`

export const probeSchema = mapping(
  {
    id: described(name, 'Names the probe and its reports.'),
    description: optional(z.string({ error: 'text' }), 'The question that the probe asks.'),
    body: optional(
      text('assembly, on one line or under "body: |"'),
      'The assembly under test. It reads v4 to v7 and writes v10 to v25.',
    ),
    body_file: optional(path, 'The body, in a file.'),
    modes: optional(
      either([name, modes], 'the name of a mode set, or a mapping of float modes'),
      'The float modes: a named set, or a mapping.',
    ),
    wave: optional(wave, 'The wave size.', { default: DEFAULTS.wave }),
    lds: optional(lds, 'Bytes of LDS.', { default: DEFAULTS.lds }),
    memory: optional(memory, 'The kind of memory. Global float atomics need coarse.', { default: DEFAULTS.memory }),
    inputs: optional(columns, 'Named, typed input columns. By default, four untyped words.'),
    outputs: described(
      either(
        [integer(1, MAX_OUTPUT_WORDS), columns],
        `a count from 1 to ${MAX_OUTPUT_WORDS}, or a mapping of names to types`,
      ),
      'How many words from v10 on are reported, or named, typed columns.',
    ),
    rows: optional(rows, 'The inputs, a row for each lane.'),
    rows_file: optional(path, 'The rows in a file, a row a line.'),
    generate: optional(
      oneOrMore(
        either([choice(['special', 'all']), generator], 'special, all, or a mapping with product or random'),
        'special, all, a mapping with product or random, or a list of those',
      ),
      'Generated rows.',
    ),
    extra: optional(
      oneOrMore(extraPart, 'a list of arrays and files'),
      'Extra bytes after the rows: arrays and files, end to end.',
    ),
    extra_file: optional(path, 'The extra bytes, in one file.'),
    buffers: optional(
      named(
        text('the first of four scalar registers: s8, s12 and so on to s44', /^s(?:8|12|16|20|24|28|32|36|40|44)$/),
        buffer,
        'a mapping of registers to descriptors',
      ),
      'Buffer descriptors over the extra bytes, by their first scalar register.',
    ),
    sweep: optional(
      named(axisName, axisValues, 'a mapping of axes to values'),
      'Makes a case for each combination of these values.',
    ),
    targets: optional(targets, 'Other targets skip the probe.'),
    expect: optional(
      either(
        [
          expectation,
          list(either([value, z.array(z.unknown()), expectation], 'a row or a mapping'), 'a list of one or more rows'),
        ],
        'a list of rows, or one or more mappings with rows or rows_file',
      ),
      'Pinned results: a list of rows, or expectations of which the last that applies is checked.',
    ),
    timeout: optional(
      numeric(
        z
          .number({ error: seconds })
          .check(z.gt(0, { error: seconds }), z.lte(LIMITS.timeoutSeconds, { error: seconds })),
      ),
      'Seconds before a dispatch counts as hung.',
      { default: DEFAULTS.timeout },
    ),
    repeat: optional(integer(1, LIMITS.repeat), 'Runs each case this many times and marks the words that vary.', {
      default: DEFAULTS.repeat,
    }),
  },
  'a mapping with id, body, modes, outputs and rows',
)

/** The top level, with a given schema for its probes: loading checks each by itself. */
export function manifestSchema<T>(probe: z.ZodMiniType<T>): z.ZodMiniObject<{
  version: z.ZodMiniType<number>
  modes: z.ZodMiniOptional<z.ZodMiniType<ModeSets>>
  probes: z.ZodMiniType<T[]>
}> {
  return mapping(
    {
      version: described(
        numeric(z.literal(MANIFEST_VERSION, { error: `${MANIFEST_VERSION}` })),
        "The version of the manifest's format.",
      ),
      modes: optional(
        named(name, modes, 'a mapping of names to sets of modes, such as game: { ieee: 0, ... }'),
        'Named sets of float modes.',
      ),
      probes: described(z.array(probe, { error: 'a list of probes' }), 'The probes.'),
    },
    'a mapping with version and probes',
  )
}

export type ModeSets = Record<string, z.infer<typeof modes>>
export type ProbeFields = z.infer<typeof probeSchema>
export type GeneratorFields = z.infer<typeof generator>
export type ExtraPartFields = z.infer<typeof extraPart>
export type ExpectationFields = z.infer<typeof expectation>
