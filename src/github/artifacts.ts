import { readdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { messageOf, OracleError } from '../common/errors.js'
import type { GitHub } from './client.js'
import { download } from './download.js'
import { unpack } from './unpack.js'

/** What it takes to download an artifact. */
export interface Artifact {
  id: number
  name: string
  digest?: string | null
}

/** What a measuring job's artifact holds, as its name tells: enough to choose one without downloading any. */
export interface ResultsName {
  key: string
  /** Tells apart the runners of a fleet, also those with identical GPUs. */
  runner: string
  shard: { index: number; count: number }
  /** The result kind and the device, such as `hardware-gfx1030-73bf`, or `failed`. */
  device: string
  attempt: number
}

export type ResultsArtifact = Artifact & ResultsName

type ListedArtifact = Artifact & { expired: boolean }

/** Of a key or a runner's name. It has no dot, which parts the name's fields, and no `--`, which ends HTML comments. */
export const NAME_PART = /^(?=.{1,64}$)[A-Za-z0-9_]+(-[A-Za-z0-9_]+)*$/

export function formatResultsName({ key, runner, shard, device, attempt }: ResultsName): string {
  return `${key}.${runner}.${device}.shard${shard.index}of${shard.count}.attempt${attempt}`
}

export function parseResultsName(name: string): ResultsName | undefined {
  const match = /^([\w-]+)\.([\w-]+)\.([\w-]+)\.shard(\d{1,3})of(\d{1,3})\.attempt(\d{1,4})$/.exec(name)
  if (!match) return undefined
  const [key, runner, device] = match.slice(1)
  const [index, count, attempt] = match.slice(4).map(Number)
  return index >= 1 && index <= count ? { key, runner, device, shard: { index, count }, attempt } : undefined
}

/** Newest first. */
export async function listArtifacts({ api, repository }: GitHub, runId: number): Promise<ListedArtifact[]> {
  const query = { ...repository, run_id: runId, per_page: 100 }
  const all = await api.paginate(api.rest.actions.listWorkflowRunArtifacts, query)
  return all.sort((a, b) => b.id - a.id)
}

/** The measurements under one key that have not expired, the last attempt's first. */
export function resultsAmong(artifacts: ListedArtifact[], key: string): ResultsArtifact[] {
  return artifacts
    .flatMap(({ id, name, digest, expired }) => {
      const fields = parseResultsName(name)
      return fields?.key === key && !expired ? [{ ...fields, id, name, digest }] : []
    })
    .sort((a, b) => b.attempt - a.attempt)
}

async function upload(
  name: string,
  files: string[],
  folder: string,
  options: { retentionDays?: number; skipArchive?: boolean },
): Promise<Artifact> {
  const { DefaultArtifactClient } = await import('@actions/artifact')
  try {
    const { id, digest } = await new DefaultArtifactClient().uploadArtifact(name, files, folder, options)
    return { id: Number(id), name, digest: `sha256:${digest}` }
  } catch (error) {
    const cause = /\(409\)/.test(messageOf(error))
      ? 'another step of this run has taken that name. Give each step its own "name" or "key"'
      : messageOf(error)
    throw new OracleError(`Could not upload the artifact ${name}: ${cause}`, 'machine')
  }
}

export async function uploadFolder(name: string, folder: string, retentionDays?: number): Promise<Artifact> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name))
  return upload(name, files, folder, { retentionDays })
}

/** With no archive around it, so that a browser opens it. The artifact takes the file's name. */
export function uploadFile(file: string, retentionDays?: number): Promise<Artifact> {
  return upload(path.basename(file), [file], path.dirname(file), { retentionDays, skipArchive: true })
}

/**
 * Unpacks the wanted files of an artifact into a new folder. The artifact client's own download is not used: it
 * unpacks as it goes, before either the digest or the size is known.
 */
export async function downloadArtifact(
  { api, repository }: GitHub,
  artifact: Artifact,
  folder: string,
  maxBytes: number,
  wanted: (file: string) => boolean = () => true,
): Promise<void> {
  const archive = `${folder}.zip`
  const query = { ...repository, artifact_id: artifact.id, archive_format: 'zip' }
  try {
    const digest = await download((raw) => api.rest.actions.downloadArtifact({ ...query, ...raw }), archive, maxBytes)
    if (digest !== artifact.digest) throw new OracleError('its digest is not the one that GitHub recorded')
    await unpack(archive, folder, maxBytes, wanted)
  } finally {
    await rm(archive, { force: true })
  }
}
