import { load } from 'js-yaml'
import * as z from 'zod'
import { RUNTIME_NAMES } from '../../model/device.js'
import { namePart, numberFrom, oneOf, parsedBy, targetName } from './input-types.js'

/** GitHub's limit. */
const MAX_MATRIX_JOBS = 256

const runnerSchema = z
  .strictObject({
    target: targetName,
    name: namePart.optional(),
    'runs-on': z.union([z.string(), z.array(z.string()), z.record(z.string(), z.unknown())]).optional(),
    shards: numberFrom(1, MAX_MATRIX_JOBS).int('must be a whole number').default(1),
    runtime: oneOf(RUNTIME_NAMES).optional(),
    device: z.coerce.string().optional(),
  })
  .transform((runner) => ({
    ...runner,
    name: runner.name ?? runner.target,
    'runs-on': runner['runs-on'] ?? ['self-hosted', runner.target],
  }))

type FleetEntry = z.output<typeof runnerSchema>

const LIST = 'must be a YAML list of runners, such as "- target: gfx1030"'

export const fleetSchema = parsedBy(
  (text) => load(text),
  z
    .array(runnerSchema, LIST)
    .min(1, LIST)
    .refine(
      (fleet) => new Set(fleet.map(({ name }) => name?.toLowerCase())).size === fleet.length,
      'runners with the same target each need their own "name"',
    )
    .refine(
      (fleet) => fleet.reduce((jobs, { shards }) => jobs + shards, 0) <= MAX_MATRIX_JOBS,
      `makes more than ${MAX_MATRIX_JOBS} jobs, which is GitHub's limit`,
    ),
)

/** A job for each shard of each runner. */
export function matrixOf(fleet: FleetEntry[]): { include: object[] } {
  const include = fleet.flatMap(({ shards, runtime = '', device = '', ...runner }) =>
    Array.from({ length: shards }, (_, at) => ({ ...runner, shard: `${at + 1}/${shards}`, runtime, device })),
  )
  return { include }
}
