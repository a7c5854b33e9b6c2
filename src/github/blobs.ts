import { createHash } from 'node:crypto'
import type { GitHub } from './client.js'

export async function readBlob({ api, repository }: GitHub, sha: string): Promise<Uint8Array> {
  const { data } = await api.rest.git.getBlob({ ...repository, file_sha: sha })
  return Buffer.from(data.content, 'base64')
}

function gitHash(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

/** Many blobs in one request. GraphQL gives only text, so a blob is kept where that text has the blob's own hash. */
export async function readTextBlobs({ api, repository }: GitHub, shas: string[]): Promise<Map<string, Uint8Array>> {
  const fields = shas.map((sha, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`)
  const answer = await api.graphql<{ repository: Record<string, { text: string | null } | null> }>(
    `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`,
    repository,
  )
  const blobs = Object.values(answer.repository).map((blob) => Buffer.from(blob?.text ?? ''))
  return new Map(blobs.map((bytes) => [gitHash(bytes), bytes]))
}
