import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { messageOf, OracleError } from '../common/errors.js'
import type { GitHub } from './client.js'
import { sizeCheckFor, unpack } from './unpack.js'

export interface Artifact extends ArtifactName {
  id: number
  name: string
  digest?: string | null
}

/** A run's measurements under one key that have not expired, newest first. */
export async function listArtifacts({ api, repository }: GitHub, runId: number, key: string): Promise<Artifact[]> {
  const query = { ...repository, run_id: runId, per_page: 100 }
  const all = await api.paginate(api.rest.actions.listWorkflowRunArtifacts, query)
  return all
    .flatMap(({ id, name, digest, expired }) => {
      const fields = parseArtifactName(name)
      return fields?.key === key && !expired ? [{ ...fields, id, name, digest }] : []
    })
    .sort((a, b) => b.attempt - a.attempt || b.id - a.id)
}

/** Gives the artifact's id. */
export async function uploadFolder(name: string, folder: string, retentionDays?: number): Promise<number> {
  const { DefaultArtifactClient } = await import('@actions/artifact')
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name))
  try {
    const { id } = await new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays })
    return Number(id)
  } catch (error) {
    const cause = /\(409\)/.test(messageOf(error))
      ? 'another step of this run has taken that name. Give each step its own "name" or "key"'
      : messageOf(error)
    throw new OracleError(`Could not upload the artifact ${name}: ${cause}`)
  }
}

/** Gives the archive's digest. */
async function saveArchive({ api, repository }: GitHub, id: number, file: string, maxBytes: number): Promise<string> {
  const query = { ...repository, artifact_id: id, archive_format: 'zip' }
  const { data } = await api.rest.actions.downloadArtifact({ ...query, request: { parseSuccessResponseBody: false } })
  const checkSize = await sizeCheckFor(file, maxBytes)
  const hash = createHash('sha256')
  async function* counted(): AsyncIterable<Uint8Array> {
    let bytes = 0
    for await (const chunk of data as AsyncIterable<Uint8Array>) {
      bytes += chunk.length
      checkSize(bytes)
      hash.update(chunk)
      yield chunk
    }
  }
  await pipeline(counted, createWriteStream(file))
  return `sha256:${hash.digest('hex')}`
}

/**
 * Unpacks the wanted files of an artifact into a new folder. The artifact client's own download is not used: it
 * unpacks as it goes, before either the digest or the size is known.
 */
export async function downloadArtifact(
  github: GitHub,
  artifact: Artifact,
  folder: string,
  maxBytes: number,
  wanted: (file: string) => boolean,
): Promise<void> {
  const archive = `${folder}.zip`
  try {
    const digest = await saveArchive(github, artifact.id, archive, maxBytes)
    if (digest !== artifact.digest) throw new OracleError('its digest is not the one that GitHub recorded')
    await unpack(archive, folder, maxBytes, wanted)
  } finally {
    await rm(archive, { force: true })
  }
}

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
