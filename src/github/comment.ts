import { statusOf, type GitHub } from './client.js'

const MAX_COMMENT_LENGTH = 65_536

/** Says whose comment this is, and which request it answers. */
interface CommentMarker {
  key: string
  order: number
  attempt: number
}

interface OwnComment extends CommentMarker {
  id: number
  url: string
}

export interface Posted {
  action: 'created' | 'updated' | 'superseded' | 'withheld'
  url?: string
}

const MARKER = /^<!-- hw-oracle key=(\S+) order=(\d+) attempt=(\d+) -->/

function markerOf({ key, order, attempt }: CommentMarker): string {
  return `<!-- hw-oracle key=${key} order=${order} attempt=${attempt} -->\n`
}

/** How long the text of a comment with this marker may be. */
export function roomInComment(marker: CommentMarker): number {
  return MAX_COMMENT_LENGTH - markerOf(marker).length
}

function newestFirst(a: CommentMarker, b: CommentMarker): number {
  return b.order - a.order || b.attempt - a.attempt
}

/** A personal token's user. An app's token, such as the job's own, has none. */
async function tokenUser({ api }: GitHub): Promise<number | undefined> {
  try {
    return (await api.rest.users.getAuthenticated()).data.id
  } catch (error) {
    if (statusOf(error) === 403) return undefined
    throw error
  }
}

/** Anyone can type the marker, so it counts only from an app or from the token's own user. */
async function findOwnComments(github: GitHub, pull: number, key: string): Promise<OwnComment[]> {
  const { api, repository } = github
  const query = { ...repository, issue_number: pull, per_page: 100 }
  const comments = await api.paginate(api.rest.issues.listComments, query)
  const marked = comments.flatMap(({ id, body, user, html_url: url }) => {
    const match = MARKER.exec(body ?? '')
    return user && match?.[1] === key ? [{ id, url, user, key, order: +match[2], attempt: +match[3] }] : []
  })
  const self = marked.some(({ user }) => user.type !== 'Bot') ? await tokenUser(github) : undefined
  return marked.filter(({ user }) => user.type === 'Bot' || user.id === self).sort(newestFirst)
}

/** Two runs can each find no comment, and a retried request can post twice: the newest request's comment stays. */
async function create(github: GitHub, pull: number, key: string, body: string): Promise<Posted> {
  const { api, repository } = github
  const { data: created } = await api.rest.issues.createComment({ ...repository, issue_number: pull, body })
  const [kept, ...duplicates] = await findOwnComments(github, pull, key)
  for (const { id } of duplicates) {
    await api.rest.issues.deleteComment({ ...repository, comment_id: id }).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error
    })
  }
  return { action: 'created', url: duplicates.length > 0 ? kept.url : created.html_url }
}

/** Keeps one comment for each key on a pull request, unless it already answers a newer request. */
export async function postComment(
  github: GitHub,
  pull: number,
  marker: CommentMarker,
  text: string,
  mayCreate: boolean,
): Promise<Posted> {
  const body = markerOf(marker) + text
  const own = (await findOwnComments(github, pull, marker.key)).at(0)
  if (!own) return mayCreate ? create(github, pull, marker.key, body) : { action: 'withheld' }
  if (newestFirst(own, marker) < 0) return { action: 'superseded', url: own.url }
  await github.api.rest.issues.updateComment({ ...github.repository, comment_id: own.id, body })
  return { action: 'updated', url: own.url }
}
