import { isUtf8 } from 'node:buffer'
import { NOT_FOUND, ok, page, refuse, type Call, type Reply } from './http.js'
import {
  describeRun,
  timestamp,
  UPSTREAM,
  USERS,
  type Permissions,
  type Pull,
  type Repository,
  type User,
} from './repository.js'

interface Context {
  repo: Repository
  call: Call
  user: User
  permissions: Permissions
  json: any
  query: Record<string, string>
  /** Where a recursive tree is cut off. GitHub's is 100,000 entries. */
  treeLimit: number
}

type Handler = (context: Context, ...parameters: string[]) => Reply

const TOO_LONG = refuse(422, 'Validation Failed: Body is too long (maximum is 65536 characters)')
const BASE_ROLES: Record<string, string> = { maintain: 'write', triage: 'read' }

function describeComment(comment: Repository['comments'][0]) {
  return { ...comment, html_url: `http://gh.localhost/${UPSTREAM.full_name}/pull/${comment.pull}#${comment.id}` }
}

const getTree: Handler = ({ repo: { git, branches }, query, treeLimit }, name) => {
  const sha = git.commits.get(branches[name] ?? name)?.tree ?? name
  if (!git.trees.has(sha)) return NOT_FOUND
  const tree = git.listTree(sha, 'recursive' in query)
  const truncated = 'recursive' in query && tree.length > treeLimit
  return ok({ sha, truncated, tree: truncated ? tree.slice(0, treeLimit) : tree })
}

const getBlob: Handler = ({ repo }, sha) => {
  const content = repo.git.blobs.get(sha)?.toString('base64').replace(/.{60}/g, '$&\n')
  return content === undefined ? NOT_FOUND : ok({ sha, encoding: 'base64', content })
}

const compare: Handler = ({ repo }, range) => {
  const ends = range.split('...').map((name) => repo.branches[name] ?? name)
  if (!ends.every((sha) => repo.git.commits.has(sha))) return NOT_FOUND
  return ok({ merge_base_commit: { sha: repo.git.mergeBase(ends[0], ends[1]) } })
}

const listCommits: Handler = ({ repo, call, query }) => {
  if (!repo.git.commits.has(query.sha)) return NOT_FOUND
  const commits = repo.git.history(query.sha).map((sha) => ({ sha }))
  return page(call, commits)
}

const listPulls: Handler = ({ repo, call, query }) =>
  page(
    call,
    repo.pulls.filter(
      ({ state, head }) => state === query.state && `${head.repo.owner.login}:${head.ref}` === query.head,
    ),
  )

const getPermission: Handler = (_, login) => {
  const role = Object.values(USERS).find((user) => user.login === login)?.role
  return role ? ok({ role_name: role, permission: BASE_ROLES[role] ?? role }) : NOT_FOUND
}

const listTimeline: Handler = ({ repo, call }, number) =>
  page(
    call,
    repo.timeline.filter(({ pull }) => pull === +number),
  )

const removeLabel: Handler = ({ repo, user }, number, name) => {
  const pull = repo.pulls[+number - 1]
  if (!pull.labels.some((label) => label.name === name)) return refuse(404, 'Label does not exist')
  repo.unlabel(pull, name, user)
  return ok(pull.labels)
}

const listComments: Handler = ({ repo, call }, number) =>
  page(call, repo.comments.filter(({ pull }) => pull === +number).map(describeComment))

const createComment: Handler = ({ repo, user, json }, number) => {
  if (json.body.length > 65_536) return TOO_LONG
  const comment = { id: repo.nextId(), pull: +number, user, body: json.body }
  repo.comments.push(comment)
  return ok(describeComment(comment), 201)
}

const updateComment: Handler = ({ repo, json }, id) => {
  const comment = repo.comments.find((it) => it.id === +id)
  if (!comment) return NOT_FOUND
  return json.body.length > 65_536 ? TOO_LONG : ok(describeComment(Object.assign(comment, { body: json.body })))
}

const deleteComment: Handler = ({ repo }, id) => {
  if (!repo.comments.some((it) => it.id === +id)) return NOT_FOUND
  repo.comments = repo.comments.filter((it) => it.id !== +id)
  return { status: 204 }
}

const createStatus: Handler = ({ repo, json }, sha) => {
  if (json.description.length > 140) return refuse(422, 'Validation Failed: description is too long')
  repo.statuses.push({ sha, ...json })
  return ok(json, 201)
}

const listRuns: Handler = ({ repo, call, query }, workflow) => {
  const all = repo.runs.filter((run) => run.workflow === workflow).map(describeRun)
  const isFiltered = ['event', 'branch', 'head_sha'].some((filter) => filter in query)
  const matching = all.filter(
    (run) =>
      (!isFiltered || run.id <= repo.lastIndexedRun) &&
      run.event === (query.event ?? run.event) &&
      run.head_branch === (query.branch ?? run.head_branch) &&
      run.head_sha === (query.head_sha ?? run.head_sha),
  )
  return all.length > 0 ? page(call, matching.reverse(), 'workflow_runs') : NOT_FOUND
}

const listArtifacts: Handler = ({ repo, call }, runId) => {
  const artifacts = repo.artifacts
    .filter((artifact) => artifact.runId === +runId && artifact.digest)
    .map(({ id, name, digest, zip, expiresAt }) => {
      return {
        id,
        name,
        digest,
        size_in_bytes: zip.length,
        expires_at: timestamp(expiresAt),
        expired: expiresAt < repo.now,
      }
    })
  return page(call, artifacts, 'artifacts')
}

const downloadArtifact: Handler = ({ repo, call }, id) => {
  const artifact = repo.artifacts.find((it) => it.id === +id)
  if (!artifact) return NOT_FOUND
  if (artifact.expiresAt < repo.now) return refuse(410, 'Artifact has expired')
  return { status: 302, headers: { location: `${call.storage}/blobs/artifacts/${id}?sig=signature` } }
}

const downloadArchive: Handler = ({ repo, call }, sha) =>
  repo.git.commits.has(sha) ? { status: 302, headers: { location: `${call.storage}/archives/${sha}` } } : NOT_FOUND

const getContents: Handler = ({ repo, query }, file) => {
  const text = repo.git.commits.get(query.ref)?.files[file]
  return typeof text === 'string' ? ok({ type: 'file', content: Buffer.from(text).toString('base64') }) : NOT_FOUND
}

/** Forks share their objects with the repository, so an abbreviation must be unique among all of them. */
const getCommit: Handler = ({ repo }, ref) => {
  const [sha, ...others] = [...repo.git.commits.keys()].filter((it) => it.startsWith(ref))
  return sha && others.length === 0 ? ok({ sha }) : refuse(422, `No commit found for SHA: ${ref}`)
}

const getPull: Handler = ({ repo }, number) => {
  const pull = repo.pulls.at(+number - 1)
  return pull ? ok({ ...pull, base: { ...pull.base, sha: repo.branches[pull.base.ref] } }) : NOT_FOUND
}

const react: Handler = ({ repo, json }, id) => {
  repo.reactions.push({ comment: +id, content: json.content })
  return ok(json, 201)
}

const getStatuses: Handler = ({ repo, call }, sha) => page(call, Object.values(repo.statusesOf(sha)), 'statuses')

const listJobs: Handler = ({ repo, call }, runId) => {
  const { jobs } = repo.runs.find(({ id }) => id === +runId)!
  return page(
    call,
    jobs.map((job) => ({ ...job, annotations: undefined })),
    'jobs',
  )
}

const listAnnotations: Handler = ({ repo, call }, jobId) => {
  const { annotations } = repo.runs.flatMap(({ jobs }) => jobs).find(({ id }) => id === +jobId)!
  return page(
    call,
    annotations.map((message) => ({ annotation_level: 'failure', message })),
  )
}

const MAX_BLOB_TEXT = 512_000
/** Ours: GitHub ends a query after ten seconds, at a size that it does not state. */
const MAX_GRAPHQL_ANSWER = 8 * 2 ** 20

/** A failed query is a 200 too. */
const graphqlError = (message: string) => ok({ data: null, errors: [{ message }] })

function blobTexts({ git }: Repository, query: string) {
  const asked = query.matchAll(/(\w+): object\(oid: "(\w+)"\) \{ \.\.\. on Blob \{ text \} \}/g)
  const fields = [...asked].map(([, alias, sha]) => {
    const bytes = git.blobs.get(sha)!.subarray(0, MAX_BLOB_TEXT)
    return [alias, { text: bytes.includes(0) ? null : bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1') }] as const
  })
  const size = fields.reduce((sum, [, { text }]) => sum + (text?.length ?? 0), 0)
  return size > MAX_GRAPHQL_ANSWER
    ? graphqlError('Something went wrong while executing your query. This may be the result of a timeout.')
    : ok({ data: { repository: Object.fromEntries(fields) } })
}

/** Only the queries that the action makes. */
const graphql: Handler = ({ repo, user, permissions, json: { query, variables } }) => {
  const node = ({ node_id, number, head, labels }: Pull) => ({
    id: node_id,
    number,
    headRepository: { databaseId: head.repo.id },
    labels: { nodes: labels },
  })
  if (query.includes('addComment')) {
    if (permissions['pull-requests'] !== 'write') return graphqlError(NOT_ACCESSIBLE)
    const { number } = repo.pulls.find(({ node_id }) => node_id === variables.id)!
    repo.comments.push({ id: repo.nextId(), pull: number, user, body: variables.body })
    return ok({ data: { addComment: { clientMutationId: null } } })
  }
  if (query.includes('pullRequest('))
    return ok({ data: { repository: { pullRequest: node(repo.pulls[variables.pull - 1]) } } })
  if (!query.includes('pullRequests(')) return blobTexts(repo, query)
  const nodes = repo.pulls.filter(({ head, state }) => head.ref === variables.branch && state === 'open').map(node)
  return ok({ data: { repository: { pullRequests: { nodes } } } })
}

const NOT_ACCESSIBLE = 'Resource not accessible by integration'
const getUser: Handler = ({ user }) => (user.type === 'User' ? ok(user) : refuse(403, NOT_ACCESSIBLE))

/** Method and path (`~` is the repository, `*` a parameter), the permission that it takes, and its handler. */
const ROUTES: [string, string | undefined, Handler][] = [
  ['GET /user', undefined, getUser],
  ['POST /graphql', 'contents=read', graphql],
  ['GET ~/git/trees/*', 'contents=read', getTree],
  ['GET ~/git/blobs/*', 'contents=read', getBlob],
  ['GET ~/zipball/*', 'contents=read', downloadArchive],
  ['GET ~/contents/*', 'contents=read', getContents],
  ['GET ~/compare/*', 'contents=read', compare],
  ['GET ~/commits/*', 'contents=read', getCommit],
  ['GET ~/commits', 'contents=read', listCommits],
  ['GET ~/collaborators/*/permission', undefined, getPermission],
  ['GET ~/pulls', 'pull-requests=read', listPulls],
  ['GET ~/pulls/*', 'pull-requests=read', getPull],
  ['GET ~/issues/*/timeline', 'pull-requests=read', listTimeline],
  ['DELETE ~/issues/*/labels/*', 'pull-requests=write', removeLabel],
  ['GET ~/issues/*/comments', 'pull-requests=read', listComments],
  ['POST ~/issues/*/comments', 'pull-requests=write', createComment],
  ['PATCH ~/issues/comments/*', 'pull-requests=write', updateComment],
  ['DELETE ~/issues/comments/*', 'pull-requests=write', deleteComment],
  ['POST ~/issues/comments/*/reactions', 'pull-requests=write', react],
  ['GET ~/commits/*/status', 'statuses=read', getStatuses],
  ['GET ~/check-runs/*/annotations', 'checks=read', listAnnotations],
  ['GET ~/actions/runs/*/jobs', 'actions=read', listJobs],
  ['POST ~/statuses/*', 'statuses=write', createStatus],
  ['GET ~/actions/workflows/*/runs', 'actions=read', listRuns],
  ['GET ~/actions/runs/*/artifacts', 'actions=read', listArtifacts],
  ['GET ~/actions/artifacts/*/zip', 'actions=read', downloadArtifact],
]

/** Permissions are as on a private repository, where nothing can be read without one. */
export function answerRest(repo: Repository, call: Call, treeLimit: number): Reply {
  const token = repo.tokens.get(call.headers.authorization?.split(' ')[1] ?? '')
  if (!token) return refuse(401, 'Bad credentials')
  for (const [route, permission, handler] of ROUTES) {
    const pattern = route.replace('~', `/repos/${UPSTREAM.full_name}`).replaceAll('*', '([^/]+)')
    const match = new RegExp(`^${pattern}$`).exec(`${call.method} ${call.url.pathname}`)
    if (!match) continue
    const [scope, level] = permission?.split('=') ?? []
    if (permission && ![level, 'write'].includes(token.permissions[scope])) {
      return refuse(403, NOT_ACCESSIBLE, { 'x-accepted-github-permissions': permission })
    }
    const json = call.body.length > 0 ? JSON.parse(call.body.toString()) : undefined
    const query = Object.fromEntries(call.url.searchParams)
    return handler({ repo, call, ...token, json, query, treeLimit }, ...match.slice(1).map(decodeURIComponent))
  }
  return NOT_FOUND
}
