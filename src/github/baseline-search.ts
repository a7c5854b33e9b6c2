import { listArtifacts, type Artifact } from './artifacts.js'
import { statusOf, type GitHub } from './client.js'

export interface BaselineQuery {
  /** The commit whose results are wanted. */
  commit: string
  /** Whether an ancestor's results will do. */
  ancestors: boolean
  /** Only runs that started before this one count. */
  beforeRun?: number
  workflow: string
  defaultBranch: string
  key: string
  device: string
  /** Preferred among identical GPUs, since it is likely to have the same driver. */
  runner: string
}

/** Every shard of one device's measurement of a commit. */
export interface PublishedBaseline {
  commit: string
  runId: number
  artifacts: Artifact[]
}

interface TrustedRun {
  id: number
  head_sha: string
}

/**
 * A fork's branch can be named like the default branch, and a `workflow_run` run that measured a fork carries the
 * default branch's name and commit. Only these events measure what the default branch really held.
 */
const TRUSTED_EVENTS = ['push', 'schedule']
/** Each costs a request. */
const MAX_RUNS_SEARCHED = 8

export async function mergeBase({ api, repository }: GitHub, base: string, head: string): Promise<string> {
  const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 }
  return (await api.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha
}

/** Newest first. */
async function trustedRuns({ api, repository }: GitHub, query: BaselineQuery, commit?: string): Promise<TrustedRun[]> {
  const filter = { ...repository, workflow_id: query.workflow, branch: query.defaultBranch, head_sha: commit }
  try {
    const pages = await Promise.all(
      TRUSTED_EVENTS.map((event) => api.rest.actions.listWorkflowRuns({ ...filter, event, per_page: 100 })),
    )
    return pages
      .flatMap(({ data }) => data.workflow_runs)
      .filter((run) => run.head_repository.id === run.repository.id && run.id < (query.beforeRun ?? Infinity))
      .sort((a, b) => b.id - a.id)
  } catch (error) {
    // The workflow has never run on the default branch.
    if (statusOf(error) === 404) return []
    throw error
  }
}

/** Nearest first. The history is asked for only when the commit's own runs will not do. */
async function* candidateRuns(github: GitHub, query: BaselineQuery): AsyncIterable<TrustedRun> {
  yield* (await trustedRuns(github, query, query.commit)).slice(0, MAX_RUNS_SEARCHED / 2)
  if (!query.ancestors) return
  const [{ data: history }, runs] = await Promise.all([
    github.api.rest.repos.listCommits({ ...github.repository, sha: query.commit, per_page: 100 }),
    trustedRuns(github, query),
  ])
  yield* history.flatMap(({ sha }) => (sha === query.commit ? [] : runs.filter((run) => run.head_sha === sha)))
}

function allShardsOf({ runner, shard: { count } }: Artifact, artifacts: Artifact[]): Artifact[] | undefined {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count)
  const shards = Array.from({ length: count }, (_, at) => own.find(({ shard }) => shard.index === at + 1))
  return shards.every((artifact) => artifact !== undefined) ? shards : undefined
}

/** The default branch's measurements for a device, best first. */
export async function* publishedBaselines(github: GitHub, query: BaselineQuery): AsyncIterable<PublishedBaseline> {
  let searched = 0
  for await (const run of candidateRuns(github, query)) {
    const ofDevice = (await listArtifacts(github, run.id, query.key)).filter(({ device }) => device === query.device)
    const preferred = [...ofDevice.filter(({ runner }) => runner === query.runner), ...ofDevice]
    const artifacts = preferred.map((artifact) => allShardsOf(artifact, ofDevice)).find(Boolean)
    if (artifacts) yield { commit: run.head_sha, runId: run.id, artifacts }
    if (++searched === MAX_RUNS_SEARCHED) return
  }
}
