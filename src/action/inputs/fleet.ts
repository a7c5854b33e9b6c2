import * as z from 'zod/mini'
import { OracleError } from '../../common/errors.js'
import { NAME_PART } from '../../github/artifacts.js'
import { choice, either, integer, list, mapping, named, oneOrMore, text } from '../../manifest/schema/parts.js'
import { parseYaml } from '../../manifest/yaml/checked.js'
import { RUNTIME_NAMES } from '../../model/device.js'
import { parseTarget } from '../../model/target.js'

/** GitHub's limit. */
const MAX_MATRIX_JOBS = 256

export interface FleetEntry {
  target: string
  name: string
  'runs-on': unknown
  shards: number
  optional: boolean
  runtime: string
  device: string
}

function isTarget(name: string): boolean {
  try {
    return Boolean(parseTarget(name))
  } catch {
    return false
  }
}

const TARGET = 'a supported target, such as gfx1030'
const RUNS_ON = 'a label, a list of labels, or a mapping with "group"'
const labels = oneOrMore(text(RUNS_ON), RUNS_ON)

const fleetSchema = list(
  mapping(
    {
      target: z.string({ error: TARGET }).check(z.refine(isTarget, { error: TARGET })),
      name: z.optional(text('up to 64 letters, digits and "_", in words joined by "-"', NAME_PART)),
      'runs-on': z.optional(either([labels, named(text(RUNS_ON), labels, RUNS_ON)], RUNS_ON)),
      shards: z.optional(integer(1, MAX_MATRIX_JOBS)),
      optional: z.optional(choice(['true', 'false'])),
      runtime: z.optional(choice(RUNTIME_NAMES)),
      device: z.optional(z.nullable(z.string({ error: 'an index, a target or part of a name' }))),
    },
    'a runner, such as "target: gfx1030"',
  ),
  'a YAML list of runners, such as "- target: gfx1030"',
)

export function parseFleet(source: string, file: string): FleetEntry[] {
  const fleet = parseYaml(source, file, fleetSchema, 'the fleet').value.map((entry): FleetEntry => {
    const target = parseTarget(entry.target).name
    const { name = target, 'runs-on': runsOn = ['self-hosted', target], shards = 1, runtime = '' } = entry
    const optional = entry.optional === 'true'
    return { target, name, 'runs-on': runsOn, shards, optional, runtime, device: entry.device ?? '' }
  })
  if (new Set(fleet.map(({ name }) => name.toLowerCase())).size < fleet.length)
    throw new OracleError({ file, message: 'runners with the same target each need their own "name"' })
  if (fleet.reduce((jobs, { shards }) => jobs + shards, 0) > MAX_MATRIX_JOBS)
    throw new OracleError({ file, message: `makes more than ${MAX_MATRIX_JOBS} jobs, which is GitHub's limit` })
  return fleet
}

/** A job for each shard of each runner, each in a concurrency group of its own. */
export function matrixOf(fleet: FleetEntry[], group: string): { include: object[] } {
  const include = fleet.flatMap(({ shards, ...runner }) =>
    Array.from({ length: shards }, (_, at) => {
      const shard = `${at + 1}/${shards}`
      return { ...runner, shard, group: `${group}-${runner.name}-${shard}` }
    }),
  )
  return { include }
}
