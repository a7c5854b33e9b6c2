import { isUtf8 } from 'node:buffer'
import { NOT_FOUND, ok, page, refuse, type Call, type Reply } from './http.js'
import { describeRun, timestamp, UPSTREAM, USERS, type Repository, type User } from './repository.js'

interface Context {
  repo: Repository
  call: Call
  user: User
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

const getTree: Handler = ({ repo: { git }, query, treeLimit }, name) => {
  const sha = git.commits.get(name)?.tree ?? name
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
  const [base, head] = ends.map((sha) => repo.git.history(sha))
  return ok({ merge_base_commit: { sha: head.find((sha) => base.includes(sha)) } })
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
  const matching = all.filter(
    (run) =>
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
  return { status: 302, headers: { location: `${call.url.origin}/blobs/artifacts/${id}?sig=signature` } }
}

/** Only the query for many blobs' text. */
const graphql: Handler = ({ repo, json }) => {
  const asked = json.query.matchAll(/(\w+): object\(oid: "(\w+)"\) \{ \.\.\. on Blob \{ text \} \}/g)
  const fields = [...asked].map(([, alias, sha]) => {
    const bytes = repo.git.blobs.get(sha)!
    return [alias, { text: bytes.includes(0) ? null : bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1') }]
  })
  return ok({ data: { repository: Object.fromEntries(fields) } })
}

const NOT_ACCESSIBLE = 'Resource not accessible by integration'
const getUser: Handler = ({ user }) => (user.type === 'User' ? ok(user) : refuse(403, NOT_ACCESSIBLE))

/** Method and path (`~` is the repository, `*` a parameter), the permission that it takes, and its handler. */
const ROUTES: [string, string | undefined, Handler][] = [
  ['GET /user', undefined, getUser],
  ['POST /graphql', 'contents=read', graphql],
  ['GET ~/git/trees/*', 'contents=read', getTree],
  ['GET ~/git/blobs/*', 'contents=read', getBlob],
  ['GET ~/compare/*', 'contents=read', compare],
  ['GET ~/commits', 'contents=read', listCommits],
  ['GET ~/collaborators/*/permission', undefined, getPermission],
  ['GET ~/pulls', 'pull-requests=read', listPulls],
  ['GET ~/issues/*/timeline', 'pull-requests=read', listTimeline],
  ['DELETE ~/issues/*/labels/*', 'pull-requests=write', removeLabel],
  ['GET ~/issues/*/comments', 'pull-requests=read', listComments],
  ['POST ~/issues/*/comments', 'pull-requests=write', createComment],
  ['PATCH ~/issues/comments/*', 'pull-requests=write', updateComment],
  ['DELETE ~/issues/comments/*', 'pull-requests=write', deleteComment],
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
    return handler({ repo, call, user: token.user, json, query, treeLimit }, ...match.slice(1).map(decodeURIComponent))
  }
  return NOT_FOUND
}
