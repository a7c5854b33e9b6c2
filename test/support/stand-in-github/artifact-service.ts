import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { ZipFile } from 'yazl'
import { NOT_FOUND, ok, type Call, type Reply } from './http.js'
import type { Repository } from './repository.js'

const DEFAULT_RETENTION_MS = 90 * 86_400_000

export function digestOf(zip: Buffer) {
  return `sha256:${createHash('sha256').update(zip).digest('hex')}`
}

/** `ACTIONS_RUNTIME_TOKEN`, unsigned. */
export function runtimeToken(runId: number) {
  const parts = [{ alg: 'none' }, { scp: `Actions.Results:${runId}:1` }]
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.`
}

function twirpError(status: number, code: string, msg: string): Reply {
  return { status, body: { code, msg } }
}

/** The Twirp service and the blob store that `@actions/artifact` uploads to. */
export class ArtifactService {
  private blocks = new Map<string, Buffer>()

  constructor(private repo: Repository) {}

  answerTwirp({ url, headers, body, storage }: Call): Reply {
    const request = JSON.parse(body.toString())
    const runId = Number(request.workflow_run_backend_id)
    if (headers.authorization !== `Bearer ${runtimeToken(runId)}`)
      return twirpError(401, 'unauthenticated', 'bad token')
    const existing = this.repo.artifacts.find((it) => it.runId === runId && it.name === request.name)

    if (url.pathname.endsWith('/CreateArtifact')) {
      if (existing)
        return twirpError(409, 'already_exists', 'an artifact with this name already exists on the workflow run')
      if (this.repo.isStorageFull) return twirpError(403, 'resource_exhausted', 'insufficient usage to create artifact')
      const expiresAt = request.expires_at ? Date.parse(request.expires_at) : this.repo.now + DEFAULT_RETENTION_MS
      const id = this.repo.nextId()
      this.repo.artifacts.push({
        id,
        runId,
        name: request.name,
        expiresAt,
        zip: Buffer.alloc(0),
        mimeType: request.mime_type,
      })
      return ok({ ok: true, signed_upload_url: `${storage}/blobs/artifacts/${id}?sig=signature` })
    }
    if (!url.pathname.endsWith('/FinalizeArtifact') || !existing) return twirpError(404, 'not_found', 'not found')
    if (request.hash !== digestOf(existing.zip)) return twirpError(400, 'invalid_argument', 'wrong hash')
    existing.digest = request.hash
    return ok({ ok: true, artifact_id: String(existing.id) })
  }

  /** A commit's files under one folder, as `git archive` gives them: less those that `.gitattributes` keeps out. */
  async answerArchive({ url }: Call): Promise<Reply> {
    const sha = url.pathname.split('/').at(-1)!
    const { files } = this.repo.git.commits.get(sha)!
    const ignored = [...String(files['.gitattributes']).matchAll(/^(\S+) export-ignore$/gm)].map(([, start]) => start)
    const kept = Object.entries(files).flatMap(([file, content]) =>
      (typeof content === 'string' || content instanceof Uint8Array) && !ignored.some((it) => file.startsWith(it))
        ? [[`project-emulator-${sha.slice(0, 7)}/${file}`, Buffer.from(content)]]
        : [],
    )
    return { status: 200, body: await zipOf(Object.fromEntries(kept), false) }
  }

  answerBlob({ method, url, body }: Call): Reply {
    const artifact = this.repo.artifacts.find(({ id }) => url.pathname === `/blobs/artifacts/${id}`)
    if (!artifact) return NOT_FOUND
    if (method === 'GET')
      return { status: 200, body: artifact.zip, headers: { 'content-type': artifact.mimeType ?? 'application/zip' } }
    if (url.searchParams.get('comp') === 'block') this.blocks.set(url.searchParams.get('blockid')!, body)
    else {
      const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)]
      artifact.zip = Buffer.concat(ids.map(([, id]) => this.blocks.get(id)!))
    }
    return { status: 201 }
  }
}

export function zipOf(files: Record<string, string | Buffer>, compress = true) {
  const zip = new ZipFile()
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, { compress })
  zip.end()
  return buffer(zip.outputStream)
}

/** An artifact that something other than the action uploaded. */
export function plantArtifact(repo: Repository, runId: number, name: string, zip: Buffer = Buffer.alloc(0)) {
  const artifact = {
    id: repo.nextId(),
    runId,
    name,
    zip,
    digest: digestOf(zip),
    expiresAt: repo.now + DEFAULT_RETENTION_MS,
  }
  repo.artifacts.push(artifact)
  return artifact
}
