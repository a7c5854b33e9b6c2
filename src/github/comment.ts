import { isRateLimited, unlessForbidden, unlessMissing, type GitHub } from './client.js'

const MAX_COMMENT_LENGTH = 65_536

/** Says whose comment this is, and which request it answers. */
export interface CommentMarker {
  key: string
  order: number
  attempt: number
}

export interface OwnComment extends CommentMarker {
  id: number
  url: string
  /** What follows the marker. */
  text: string
}

export interface Posted {
  action: 'created' | 'updated' | 'superseded' | 'withheld'
  url?: string
}

const MARKER = /^<!-- hw-oracle key=(\S+) order=(\d+) attempt=(\d+) -->\r?\n?/

function markerOf({ key, order, attempt }: CommentMarker): string {
  return `<!-- hw-oracle key=${key} order=${order} attempt=${attempt} -->\n`
}

/** A reply says why a request got no results. It is a comment of its own, so that it is seen below the request. */
function replyKey(key: string): string {
  return `${key}/reply`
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
  return (await api.rest.users.getAuthenticated().catch(unlessForbidden))?.data.id
}

/** Anyone can type the marker, so it counts only from an app or from the token's own user. Newest first. */
async function findOwn(
  github: GitHub,
  pull: number,
  key: string,
): Promise<Record<'results' | 'replies', OwnComment[]>> {
  const { api, repository } = github
  const query = { ...repository, issue_number: pull, per_page: 100 }
  const comments = await api.paginate(api.rest.issues.listComments, query)
  const marked = comments.flatMap(({ id, body = '', user, html_url: url }) => {
    const match = MARKER.exec(body)
    if (!user || !match || ![key, replyKey(key)].includes(match[1])) return []
    return { id, url, user, key: match[1], order: +match[2], attempt: +match[3], text: body.slice(match[0].length) }
  })
  const self = marked.some(({ user }) => user.type !== 'Bot') ? await tokenUser(github) : undefined
  const own = marked.filter(({ user }) => user.type === 'Bot' || user.id === self).sort(newestFirst)
  return { results: own.filter((it) => it.key === key), replies: own.filter((it) => it.key !== key) }
}

export async function findComment(github: GitHub, pull: number, key: string): Promise<OwnComment | undefined> {
  return (await findOwn(github, pull, key)).results.at(0)
}

export async function editComment(github: GitHub, id: number, marker: CommentMarker, text: string): Promise<void> {
  await github.api.rest.issues.updateComment({ ...github.repository, comment_id: id, body: markerOf(marker) + text })
}

async function remove({ api, repository }: GitHub, comments: OwnComment[]): Promise<void> {
  for (const { id } of comments)
    await api.rest.issues.deleteComment({ ...repository, comment_id: id }).catch(unlessMissing)
}

/** Two runs can each find no comment, and a retried request can post twice: the newest request's comment stays. */
async function create(github: GitHub, pull: number, marker: CommentMarker, text: string): Promise<Posted> {
  const { api, repository } = github
  const body = markerOf(marker) + text
  const { data: created } = await api.rest.issues.createComment({ ...repository, issue_number: pull, body })
  const [kept, ...duplicates] = (await findOwn(github, pull, marker.key)).results
  await remove(github, duplicates)
  return { action: 'created', url: duplicates.length > 0 ? kept.url : created.html_url }
}

/**
 * Keeps one comment for each key on a pull request, unless it already answers a newer request. Replies to this
 * request and to earlier ones go, since there are results now.
 */
export async function postComment(
  github: GitHub,
  pull: number,
  marker: CommentMarker,
  text: string,
  mayCreate: boolean,
): Promise<Posted> {
  const { results, replies } = await findOwn(github, pull, marker.key)
  const own = results.at(0)
  if (own && newestFirst(own, marker) < 0) return { action: 'superseded', url: own.url }
  let posted: Posted = { action: 'withheld' }
  if (own) {
    await editComment(github, own.id, marker, text)
    posted = { action: 'updated', url: own.url }
  } else if (mayCreate) posted = await create(github, pull, marker, text)
  await remove(
    github,
    replies.filter(({ order }) => order <= marker.order),
  )
  return posted
}

/** GraphQL has an allowance of its own, so it can still say that the other is spent. */
async function createByGraphql({ api, repository }: GitHub, pull: number, body: string): Promise<void> {
  const found = await api.graphql<{ repository: { pullRequest: { id: string } } }>(
    'query ($owner: String!, $repo: String!, $pull: Int!) ' +
      '{ repository(owner: $owner, name: $repo) { pullRequest(number: $pull) { id } } }',
    { ...repository, pull },
  )
  await api.graphql(
    'mutation ($id: ID!, $body: String!) { addComment(input: { subjectId: $id, body: $body }) { clientMutationId } }',
    { id: found.repository.pullRequest.id, body },
  )
}

/** Posts a reply, unless a newer request has its results already, or `isRepeat` says that the last reply will do. */
export async function postReply(
  github: GitHub,
  pull: number,
  marker: CommentMarker,
  text: string,
  isRepeat: (last: OwnComment) => boolean,
): Promise<void> {
  const body = markerOf({ ...marker, key: replyKey(marker.key) }) + text
  if (github.allowance.remaining === 0) return createByGraphql(github, pull, body)
  try {
    const { results, replies } = await findOwn(github, pull, marker.key)
    if (results.some(({ order }) => order > marker.order) || replies.slice(0, 1).some(isRepeat)) return
    await github.api.rest.issues.createComment({ ...github.repository, issue_number: pull, body })
  } catch (error) {
    if (!isRateLimited(error)) throw error
    await createByGraphql(github, pull, body)
  }
}
