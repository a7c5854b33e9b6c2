import type * as z from 'zod/mini'
import type { AxisValue, SweepPoint } from '../../model/case.js'
import type { Resource } from '../../model/resources/resource.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import type { ProbeFields } from '../schema/manifest.js'
import type { CheckedMapping } from '../yaml/checked.js'
import { resourcesAt } from './buffers.js'
import { BUFFER_FIELDS, bufferValues } from './schema.js'

export interface ResourceAxis {
  /** A field, or one resource's field, as in `s8.stride`. */
  name: string
  schema: z.ZodMiniType<AxisValue>
  /** What `all` stands for. */
  all?: AxisValue[]
}

export interface ResourcePlan {
  /** The most memory that the resources of one case have besides the extra bytes. */
  bytes: number
  /** For each point of the sweep. */
  resources: Resource[][]
}

/** The fields that a probe can sweep, in the order that case names list them. */
export function resourceAxes(probe: CheckedMapping<ProbeFields>): ResourceAxis[] {
  const prefixes = Object.keys(probe.get('buffers') ?? {})
    .sort()
    .map((register) => `${register}.`)
  return (prefixes.length > 0 ? ['', ...prefixes] : []).flatMap((prefix) =>
    Object.entries(bufferValues).map(([field, schema]) => ({
      name: prefix + field,
      schema,
      all: field === 'oob_select' ? [0, 1, 2, 3] : undefined,
    })),
  )
}

/** For an unknown axis that would be known if the probe declared the right resource. */
export function missingResource(axis: string): string | undefined {
  return BUFFER_FIELDS.includes(axis) ? `sweeping "${axis}" needs a descriptor under "buffers"` : undefined
}

export function planResources(
  probe: CheckedMapping<ProbeFields>,
  { points, extraBytes }: { points: SweepPoint[]; extraBytes: number; files: ManifestFiles },
): Promise<ResourcePlan> {
  return Promise.resolve({ bytes: 0, resources: points.map((point) => resourcesAt(point, probe, extraBytes)) })
}
