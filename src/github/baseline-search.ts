import { groupBy } from '../common/collections.js'
import { listArtifacts, resultsAmong, type ResultsArtifact } from './artifacts.js'
import { unlessMissing, type GitHub } from './client.js'

export interface RunQuery {
  /** The commit whose results are wanted. */
  commit: string
  /** Whether an ancestor's results will do. */
  ancestors: boolean
  /** Only runs that started before this one count. */
  beforeRun?: number
  workflow: string
  defaultBranch: string
}

export interface PublishedRun {
  commit: string
  runId: number
  artifacts: Awaited<ReturnType<typeof listArtifacts>>
}

interface TrustedRun {
  id: number
  head_sha: string
}

/**
 * A fork's branch can be named like the default branch, and a run that measured a fork, asked for by a label, a comment
 * or by hand, carries the default branch's name and commit. Only these events measure what that branch really held.
 */
const TRUSTED_EVENTS = ['push', 'schedule']
/** Each costs a request. */
const MAX_RUNS_SEARCHED = 8

export async function mergeBase({ api, repository }: GitHub, base: string, head: string): Promise<string> {
  const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 }
  return (await api.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha
}

/** The first page of each list, newest first. A workflow that has never run is missing. */
async function trustedRuns({ api, repository }: GitHub, query: RunQuery, filters: object[]): Promise<TrustedRun[]> {
  const list = { ...repository, workflow_id: query.workflow, per_page: 100 }
  const pages = await Promise.all(
    filters.map((filter) => api.rest.actions.listWorkflowRuns({ ...list, ...filter }).catch(unlessMissing)),
  )
  return pages
    .flatMap((page) => page?.data.workflow_runs ?? [])
    .filter((run) => TRUSTED_EVENTS.includes(run.event) && run.head_branch === query.defaultBranch)
    .filter((run) => run.head_repository.id === run.repository.id && run.id < (query.beforeRun ?? Infinity))
    .sort((a, b) => b.id - a.id)
}

/** Nearest first, and some twice. More is asked for only when the commit's own runs will not do. */
async function* candidateRuns(github: GitHub, query: RunQuery): AsyncIterable<TrustedRun> {
  const { commit, ancestors } = query
  const byEvent = TRUSTED_EVENTS.map((event) => ({ event, branch: query.defaultBranch }))
  const ofCommit = byEvent.map((filter) => ({ ...filter, head_sha: commit }))
  yield* (await trustedRuns(github, query, ofCommit)).slice(0, MAX_RUNS_SEARCHED / 2)

  // Filtered lists come from a search index that can lag. The plain list is current, but reaches less far back.
  const runs = await trustedRuns(github, query, [{}, ...(ancestors ? byEvent : [])])
  const runsOf = (sha: string): TrustedRun[] => runs.filter((run) => run.head_sha === sha)
  yield* runsOf(commit).slice(0, MAX_RUNS_SEARCHED / 2)
  if (!ancestors || runs.length === 0) return
  const { data: history } = await github.api.rest.repos.listCommits({
    ...github.repository,
    sha: commit,
    per_page: 100,
  })
  yield* history.flatMap(({ sha }) => (sha === commit ? [] : runsOf(sha)))
}

/** The default branch's runs of a commit or its ancestors, nearest first. */
export async function* publishedRuns(github: GitHub, query: RunQuery): AsyncIterable<PublishedRun> {
  const searched = new Set<number>()
  for await (const { id, head_sha: commit } of candidateRuns(github, query)) {
    if (searched.has(id)) continue
    yield { commit, runId: id, artifacts: await listArtifacts(github, id) }
    if (searched.add(id).size === MAX_RUNS_SEARCHED) return
  }
}

/** For each runner and device of which the run has every shard, those shards in order. */
export function wholeMeasurements({ artifacts }: PublishedRun, key: string): ResultsArtifact[][] {
  const groups = groupBy(resultsAmong(artifacts, key), (it) => `${it.runner} ${it.device} ${it.shard.count}`)
  return groups.flatMap((group) => {
    const shards = Array.from({ length: group[0].shard.count }, (_, at) =>
      group.find((it) => it.shard.index === at + 1),
    )
    return shards.every((artifact) => artifact !== undefined) ? [shards] : []
  })
}
