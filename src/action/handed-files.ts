import { createHash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { OracleError, type Problem } from '../common/errors.js'
import { downloadArtifact, uploadFolder, type Artifact } from '../github/artifacts.js'
import type { FileSource } from '../manifest/files/file-source.js'
import type { ActionStep } from './step.js'

/** How reading a file went: the hash of its contents, or what was wrong. */
type Reading = string | Problem[]

/** For each commit, its files' readings by path. The contents lie beside it, named by their hashes. */
type HandedIndex = Record<string, [file: string, reading: Reading][]>

const INDEX = 'files.json'
/** A job waits a day for its runner at most. One that is re-run later reads the commit itself. */
const RETENTION_DAYS = 2

function sha256(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex')
}

/** Notes what is read through it, and keeps the contents in `folder`, if there is one. */
export class RecordedFiles implements FileSource {
  readonly readings = new Map<string, Reading>()

  constructor(
    private readonly files: FileSource,
    private readonly folder?: string,
  ) {}

  display(file: string): string {
    return this.files.display(file)
  }

  async read(file: string, maxBytes: number): Promise<Uint8Array> {
    const bytes = await this.files.read(file, maxBytes).catch((error: unknown) => {
      if (error instanceof OracleError) this.readings.set(file, error.problems)
      throw error
    })
    const hash = sha256(bytes)
    this.readings.set(file, hash)
    if (this.folder) await writeFile(path.join(this.folder, hash), bytes)
    return bytes
  }

  /** The same for two commits only if a manifest asks the same in both. */
  get digest(): string {
    const lines = [...this.readings].map(([file, reading]) => `${file}\0${typeof reading === 'string' ? reading : ''}`)
    return sha256(lines.sort().join('\0')).slice(0, 32)
  }
}

/** The artifact's name starts so. A later run can thus tell what a published run measured, with no download. */
export function handedFilesPrefix(key: string, digest: string): string {
  return `${key}.files.${digest}.`
}

/** Uploads what the planning job read into `folder`, so that no other job need ask the API for it. */
export async function handOn(
  { inputs, job }: ActionStep,
  folder: string,
  digest: string,
  commits: Record<string, RecordedFiles>,
): Promise<Artifact> {
  const index = Object.entries(commits).map(([commit, { readings }]) => [commit, [...readings]])
  await writeFile(path.join(folder, INDEX), JSON.stringify(Object.fromEntries(index)))
  const name = `${handedFilesPrefix(inputs.key, digest)}${job.id}.attempt${job.attempt}`
  return uploadFolder(name, folder, Math.min(inputs.retentionDays ?? Infinity, RETENTION_DAYS))
}

/** A commit's files as the planning job read them. */
export class HandedFiles implements FileSource {
  constructor(
    private readonly folder: string,
    private readonly readings: Map<string, Reading>,
  ) {}

  display(file: string): string {
    return file
  }

  has(file: string): Promise<boolean> {
    return Promise.resolve(this.readings.has(file))
  }

  /** The planning job has held each file to the same limit. */
  async read(file: string): Promise<Uint8Array> {
    const reading = this.readings.get(file) ?? [{ file, message: 'is not among the files that the plan read' }]
    if (typeof reading !== 'string') throw new OracleError(reading)
    return readFile(path.join(this.folder, reading))
  }
}

/** By commit. The plan holds the artifact's digest, so what comes is what the planning job wrote. */
export async function receiveFiles(step: ActionStep, artifact: Artifact): Promise<Map<string, HandedFiles>> {
  const folder = path.join(step.scratchFolder(), 'files')
  await downloadArtifact(step.github, artifact, folder, step.maxArtifactBytes)
  const index = JSON.parse(await readFile(path.join(folder, INDEX), 'utf8')) as HandedIndex
  return new Map(
    Object.entries(index).map(([commit, readings]) => [commit, new HandedFiles(folder, new Map(readings))]),
  )
}
