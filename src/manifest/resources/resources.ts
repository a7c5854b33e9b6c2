import * as z from 'zod/mini'
import { groupBy } from '../../common/collections.js'
import { counted } from '../../common/wording.js'
import type { AxisValue, SweepPoint } from '../../model/case.js'
import type { KindName } from '../../model/resources/descriptor-fields.js'
import { texelBytesOf } from '../../model/resources/image-layout.js'
import { type ImageResource, shapeOf } from '../../model/resources/image.js'
import { kindOfResource, type Resource } from '../../model/resources/resource.js'
import { planBytes } from '../extra.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import type { ProbeKeys } from '../schema/manifest.js'
import type { Attempted, Place } from '../yaml/place.js'
import { declareResource, paddedBytes, type StatedKeys } from './declare.js'
import { KINDS, resourceKeys, whyNotSettable } from './schema.js'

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

interface Context {
  points: SweepPoint[]
  extraBytes: number
  files: ManifestFiles
}

/** One entry under `buffers`, `images` or `samplers`. */
interface Entry {
  kind: KindName
  name: string
  register: number
  keys: StatedKeys
  place: Place
}

function entriesOf(probe: ProbeKeys): Entry[] {
  return KINDS.flatMap((kind) =>
    Object.entries(probe.get(`${kind}s`) ?? {}).map(([name, keys]) => ({
      kind,
      name,
      register: Number(name.slice(1)),
      keys: keys as StatedKeys,
      place: probe.place.at(`${kind}s`, name),
    })),
  )
}

/** The fields that a probe can sweep, in the order that case names list them. */
export function resourceAxes(probe: ProbeKeys): ResourceAxis[] {
  const entries = entriesOf(probe)
  const axesOf = (kind: KindName, prefix: string): ResourceAxis[] =>
    Object.entries(resourceKeys(kind)).map(([key, { schema, all }]) => ({
      name: prefix + key,
      schema,
      all: all && [...all],
    }))
  const bare = [...new Set(entries.map(({ kind }) => kind))].flatMap((kind) => axesOf(kind, ''))
  return [
    ...groupBy(bare, ({ name }) => name).map(sharedAxis),
    ...entries.sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap(({ kind, name }) => axesOf(kind, `${name}.`)),
  ]
}

/** A key that buffers and images both have takes the values that suit both. */
function sharedAxis([first, second]: ResourceAxis[]): ResourceAxis {
  if (!second) return first
  const schema = z.pipe(first.schema, second.schema as z.ZodMiniType<AxisValue, AxisValue>)
  return { ...first, schema, all: first.all?.filter((value) => second.all?.includes(value)) }
}

/** For an unknown axis that is a field of some descriptor: why it cannot be swept here. */
export function missingResource(axis: string): string | undefined {
  const key = axis.replace(/^s\d+\./, '')
  const kinds = KINDS.filter((kind) => Object.hasOwn(resourceKeys(kind), key))
  if (kinds.length === 0) return KINDS.map((kind) => whyNotSettable(kind, key)).find(Boolean)
  return `sweeping "${axis}" needs a descriptor under ${kinds.map((kind) => `"${kind}s"`).join(' or ')}`
}

export async function planResources(probe: ProbeKeys, context: Context): Promise<ResourcePlan> {
  const entries = entriesOf(probe).sort((a, b) => a.register - b.register)
  if (entries.length === 0) return { bytes: 0, resources: context.points.map(() => []) }
  refuseOverlaps(entries)
  const attempts: Attempted<Resource[]>[] = []
  for (const entry of entries)
    attempts.push(await entry.place.attemptAsync(() => resourceAtEachPoint(entry, probe, context)))
  const resources = context.points.map((_, index) => attempts.map((attempt) => attempt()[index]))
  const sizes = resources.map((own) =>
    own.reduce((sum, resource) => sum + (resource.kind === 'image' ? paddedBytes(resource.fields) : 0), 0),
  )
  return { bytes: Math.max(0, ...sizes), resources }
}

function refuseOverlaps(sorted: Entry[]): void {
  for (const [index, { kind, name, register, place }] of sorted.slice(1).entries()) {
    const before = sorted[index]
    const last = before.register + kindOfResource(before).registers - 1
    if (register <= last)
      place.refuse(`the ${kind} ${name} overlaps the ${before.kind} in s[${before.register}:${last}]`)
  }
}

/** A swept field overrides every resource's own, and one that names a resource overrides that. */
async function resourceAtEachPoint(
  { kind, name, register, keys, place }: Entry,
  probe: ProbeKeys,
  { points, extraBytes, files }: Context,
): Promise<Resource[]> {
  const resources = points.map((point) => {
    const named = Object.entries(point).flatMap(([axis, value]) =>
      axis.startsWith(`${name}.`) ? [[axis.slice(name.length + 1), value] as const] : [],
    )
    return declareResource(kind, register, [keys, point, Object.fromEntries(named)])
  })
  for (const resource of resources) {
    if (resource.kind !== 'buffer' || resource.fields.offset < extraBytes) continue
    place.refuse(
      `the buffer ${name} starts at byte ${resource.fields.offset} of the extra bytes, but the probe has ${counted(extraBytes, 'extra byte')}`,
    )
  }
  const parts = kind === 'image' ? probe.get('images')?.[name].texels : undefined
  if (!parts) return resources
  const texels = await planBytes(parts, 'texels', place.at('texels'), files)
  const images = resources as ImageResource[]
  const sizes = images.map(({ fields }) => texelBytesOf(shapeOf(fields)))
  const largest = Math.max(...sizes)
  if (texels.length !== largest) {
    const { fields } = images[sizes.indexOf(largest)]
    const each = shapeOf(fields).texelBytes
    const need = `${counted(largest / each, 'texel')} of ${fields.format}${fields.levels > 1 ? ` in its ${fields.levels} levels` : ''}`
    place
      .at('texels')
      .refuse(
        `the image ${name} has ${need}, which take ${counted(largest, 'byte')}, but "texels" has ${counted(texels.length, 'byte')}`,
      )
  }
  const bytes = texels.make()
  // Where a sweep changes the size, a smaller image takes the first of the bytes.
  const bySize = new Map(sizes.map((size) => [size, bytes.subarray(0, size)]))
  return images.map((image, index) => ({ ...image, texels: bySize.get(sizes[index]) }))
}
