import * as z from 'zod/mini'
import { type ColumnType, MAX_INPUT_WORDS, MAX_OUTPUT_WORDS, TYPE_WORDS } from '../../model/columns.js'
import { ASSEMBLER_NAMES, MODEL_RUNTIMES, RUNTIME_NAMES } from '../../model/device.js'
import { FAILURE_KINDS } from '../../model/outcome.js'
import { REGISTER_NAME } from '../../model/registers.js'
import { DEFINITION_SHAPE, matching, whole, word } from '../definition.js'
import { SCHEMA_VERSION } from '../report.js'
import { isCaseName } from '../run.js'
import { FURTHER_RESULTS } from './further-results.js'

const target = matching(/^gfx[0-9a-z]{3,5}[\w:+-]{0,40}$/, 'must be a target, such as gfx1030')
const version = z.literal([1, SCHEMA_VERSION])
const column = z.object({
  name: z.string(),
  type: z.enum(Object.keys(TYPE_WORDS) as ColumnType[]),
  register: z.optional(matching(/^([vs]\d{1,3}|m0|scc|vcc|exec|mode)$/, 'must be a register, such as s8')),
})

const setup = z.object({
  runtime: z.enum([...RUNTIME_NAMES, ...MODEL_RUNTIMES]),
  hardware_executed: z.boolean(),
  device: z.object({
    name: z.string(),
    chip_id: z.nullable(word),
    runtime_version: z.string(),
    driver_version: z.nullable(z.string()),
    target_override: z.nullable(z.string()),
  }),
  assembler: z.object({ name: z.enum([...ASSEMBLER_NAMES, 'none']), version: z.string() }),
})

export type SetupFields = z.infer<typeof setup>

export const reportSchema = z.object({
  schema_version: version,
  case: z.optional(z.string()),
  probe: z.optional(z.string()),
  description: z.optional(z.string()),
  assembly_target: target,
  ...z.partial(setup).shape,
  ...DEFINITION_SHAPE,
  body_template: z.optional(z.string()),
  params: z.optional(z.record(z.string(), z.string())),
  encoding: z.optional(z.array(word)),
  inserted_waits: z.optional(z.array(z.object({ line: whole(0), text: z.string() }))),
  workgroup_rows: z.optional(whole(1, 1024)),
  row_names: z.optional(z.array(z.string())),
  ...FURTHER_RESULTS.shape,
  input_columns: z.optional(z.array(column).check(z.maxLength(MAX_INPUT_WORDS))),
  output_columns: z.optional(z.array(column).check(z.maxLength(MAX_OUTPUT_WORDS))),
  output_registers: z.array(matching(REGISTER_NAME, 'must be a register, such as v10')).check(
    z.maxLength(MAX_OUTPUT_WORDS),
    z.refine((registers) => new Set(registers).size === registers.length, 'names a register twice'),
  ),
})

export type ReportFields = z.infer<typeof reportSchema>

export const indexSchema = z.object({
  schema_version: version,
  assembly_target: target,
  ...setup.shape,
  commit: z.optional(z.string()),
  time: z.string(),
  shard: z.optional(
    z
      .object({ index: whole(1), count: whole(1, 65536) })
      .check(z.refine(({ index, count }) => index <= count, 'has an index past its count')),
  ),
  only: z.optional(z.array(z.string())),
  stopped: z.optional(z.string()),
})

const problem = z.object({ message: z.string(), file: z.optional(z.string()), line: z.optional(whole(0)) })

const entry = {
  name: z.string().check(z.refine(isCaseName, "cannot name a file in the run's folder")),
  probe: z.string(),
  location: z.object({ file: z.string(), line: z.optional(whole(0)) }),
  warnings: z.array(problem),
}

const expectations = z.object({
  checked: whole(0),
  unmet: whole(0),
  examples: z.array(
    z.object({
      row: whole(0),
      rowName: z.optional(z.string()),
      column: z.string(),
      expected: z.string(),
      actual: z.string(),
    }),
  ),
})

export const entrySchema = z.discriminatedUnion(
  'status',
  [
    z.object({ ...entry, status: z.literal('measured'), expectations: z.optional(expectations) }),
    z.object({ ...entry, status: z.literal('skipped'), reason: z.string() }),
    z.object({ ...entry, status: z.literal('failed'), failure: z.extend(problem, { kind: z.enum(FAILURE_KINDS) }) }),
  ],
  'must be "measured", "skipped" or "failed"',
)
