import * as z from 'zod/mini'
import { MAX_OUTPUT_WORDS, TYPE_WORDS } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { RESOURCE_KEYS } from '../resources/schema.js'
import { CheckedMapping } from '../yaml/checked.js'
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
import { modes, settingKeys } from './settings.js'
import { columnName, extraPart, name, path, range, rows, targets, value, valueSet } from './values.js'

export const MANIFEST_VERSION = 1

const types = Object.keys(TYPE_WORDS)
const columns = named(
  columnName,
  text(
    `one of ${types.join(', ')}, alone or with its register, as in "u32 in s8"`,
    new RegExp(`^(?:${types.join('|')})(?: +in +\\S+)?$`),
  ),
  'a mapping of names to types, such as { a: f32 }',
)

const assembly = text('assembly, on one line or under "body: |"')
const param = either(
  [list(value, 'a list of one or more texts'), named(z.string(), value, 'a mapping')],
  'a list of texts, a range such as { from: 0, to: 3 }, or a mapping of names to texts',
)
const space = text("extra, lds, or an image's register, such as s8", /^(?:extra|lds|s\d{1,3})$/)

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

const axisValues = either([z.literal('all'), list(value, 'a list of one or more values')], 'all, or a list of values')
const axisName = text('the name of a sweep axis')
const perColumn = <T>(item: z.ZodMiniType<T>, error: string): z.ZodMiniType<T | Record<string, T>> =>
  either([item, named(columnName, item, error)], `${error}, or one for each column by name`)

const mask = perColumn(value, 'raw bits')

const secondBody = mapping(
  {
    body: optional(assembly, 'The second body.'),
    body_file: optional(path, 'The second body, in a file.'),
    mask: optional(mask, 'The bits to compare.'),
    nans: optional(choice(['exact', 'alike']), 'Whether any two NaNs count as the same.', { default: 'exact' }),
  },
  'a mapping with body or body_file',
)

const words = list(value, 'a list of words')
const changes = either(
  [words, named(z.string(), either([value, words], 'a word or a list of words'), 'a mapping')],
  'a list of words, or a mapping of byte offsets to words',
)
const captured = named(
  space,
  either([changes, list(changes, 'a list')], 'words, words by byte offset, or a list of those for each workgroup'),
  'a mapping such as { extra: [1, 2] }',
)

export const expectation = mapping(
  {
    targets: optional(targets, 'The targets that this applies to. By default, all.'),
    when: optional(
      named(axisName, oneOrMore(value, 'a value or a list of values'), 'a mapping of sweep axes to values'),
      'The cases of the sweep that this applies to. By default, all.',
    ),
    mask: optional(mask, 'The bits to check.'),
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
    captured: optional(
      captured,
      'The words that the body changes in captured memory. All others must stay as they were.',
    ),
    captured_file: optional(path, 'The same in a file.'),
    digests: optional(list(value, 'a list of digests'), 'With "exhaust": the digest of each block of rows.'),
    digests_file: optional(path, 'The same in a file, a digest a line.'),
  },
  'a mapping with rows or rows_file',
)

const namedRows = named(
  text('the name of a row', new RegExp(`^(?!(?:${Object.keys(expectation.shape).join('|')})$)`)),
  z.unknown(),
  'a mapping',
)

export const probeSchema = mapping(
  {
    id: described(name, 'Names the probe and its reports.'),
    description: optional(z.string({ error: 'text' }), 'The question that the probe asks.'),
    body: optional(assembly, 'The assembly under test. By default it reads v4 to v7 and writes from v10 on.'),
    body_file: optional(path, 'The body, in a file.'),
    params: optional(
      named(columnName, param, 'a mapping of names to lists, such as { op: [lt, eq] }'),
      'Texts that stand for ${name} in the body. Each combination makes a case.',
    ),
    modes: optional(
      either([name, modes], 'the name of a mode set, or a mapping of float modes'),
      'The float modes: a named set, or a mapping.',
    ),
    ...settingKeys,
    inputs: optional(columns, 'Named, typed input columns. By default, four untyped words.'),
    outputs: optional(
      either(
        [integer(1, MAX_OUTPUT_WORDS), columns],
        `a count from 1 to ${MAX_OUTPUT_WORDS}, or a mapping of names to types`,
      ),
      'How many words from v10 on are reported, or named, typed columns. It may be left out with "capture".',
    ),
    rows: optional(rows, 'The inputs, a row for each lane. Rows may have names.'),
    rows_file: optional(path, 'The rows in a file, a row a line.'),
    generate: optional(
      oneOrMore(
        either([choice(['special', 'all']), generator], 'special, all, or a mapping with product or random'),
        'special, all, a mapping with product or random, or a list of those',
      ),
      'Generated rows.',
    ),
    exhaust: optional(
      either(
        [z.literal('all'), named(columnName, either([value, range], 'all, a value or a range'), 'a mapping')],
        'all, or a range or a value for each column',
      ),
      'Tries every combination of these inputs on the GPU, and keeps digests of the outputs.',
    ),
    same_as: optional(
      either([assembly, secondBody], 'a body, or a mapping with body or body_file'),
      'A second body that must give the same outputs.',
    ),
    capture: optional(
      oneOrMore(space, "extra, lds, an image's register, or a list of those"),
      'Memory to report after the body.',
    ),
    extra: optional(
      oneOrMore(extraPart, 'a list of arrays and files'),
      'Extra bytes after the rows: arrays and files, end to end.',
    ),
    extra_file: optional(path, 'The extra bytes, in one file.'),
    ...RESOURCE_KEYS,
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
          namedRows,
        ],
        'a list of rows, or one or more mappings with rows or rows_file',
      ),
      'Pinned results: a list of rows, or expectations of which the last that applies is checked.',
    ),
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
export type ProbeKeys = CheckedMapping<ProbeFields>
export type CapturedFields = z.infer<typeof captured>
export type GeneratorFields = z.infer<typeof generator>
export type ExpectationFields = z.infer<typeof expectation>
