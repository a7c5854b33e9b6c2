/** What a measuring job's artifact holds, as its name tells: enough to choose one without downloading any. */
export interface ArtifactName {
  key: string
  /** Tells apart the runners of a fleet, also those with identical GPUs. */
  runner: string
  shard: { index: number; count: number }
  /** The result kind and the device, such as `hardware-gfx1030-73bf`, or `failed`. */
  device: string
  attempt: number
}

/** Of a key or a runner's name. It has no dot, which parts the name's fields, and no `--`, which ends HTML comments. */
export const NAME_PART = /^(?=.{1,64}$)[A-Za-z0-9_]+(-[A-Za-z0-9_]+)*$/

export function formatArtifactName({ key, runner, shard, device, attempt }: ArtifactName): string {
  return `${key}.${runner}.${device}.shard${shard.index}of${shard.count}.attempt${attempt}`
}

export function parseArtifactName(name: string): ArtifactName | undefined {
  const match = /^([\w-]+)\.([\w-]+)\.([\w-]+)\.shard(\d{1,3})of(\d{1,3})\.attempt(\d{1,4})$/.exec(name)
  if (!match) return undefined
  const [key, runner, device] = match.slice(1)
  const [index, count, attempt] = match.slice(4).map(Number)
  return index >= 1 && index <= count ? { key, runner, device, shard: { index, count }, attempt } : undefined
}
