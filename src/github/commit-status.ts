import { explainFailure, isForbidden, isRateLimited, type GitHub } from './client.js'
import { runUrl, type WorkflowJob } from './job.js'
import { annotate, log } from './log.js'

export interface CommitStatus {
  commit: string
  context: string
  /** `error` is for a request that got no answer, and `failure` for an answer that is bad. */
  state: 'pending' | 'success' | 'failure' | 'error'
  description: string
}

const MAX_DESCRIPTION_LENGTH = 140

/** These events' jobs are among the commit's checks anyway, so a workflow may well do without the status. */
const EVENTS_WITH_CHECKS = ['pull_request', 'pull_request_target', 'merge_group']

/** Sets the status, unless a newer run has set it, or an `error` would replace this run's verdict. False only then. */
export async function showStatus(github: GitHub, job: WorkflowJob, status: CommitStatus): Promise<boolean> {
  const { api, repository } = github
  const { commit, context, state, description } = status
  try {
    const { data } = await api.rest.repos.getCombinedStatusForRef({ ...repository, ref: commit, per_page: 100 })
    const shown = data.statuses.find((it) => it.context === context)
    const shownRun = Number(/\/actions\/runs\/(\d+)$/.exec(shown?.target_url ?? '')?.[1])
    const isVerdict = shownRun === job.runId && (shown?.state === 'success' || shown?.state === 'failure')
    if (shownRun > job.runId || (isVerdict && state === 'error')) return false
    await api.rest.repos.createCommitStatus({
      ...repository,
      sha: commit,
      context,
      state,
      // GitHub refuses characters of four bytes here.
      description: description.replace(/[\u{10000}-\u{10ffff}]/gu, '').slice(0, MAX_DESCRIPTION_LENGTH),
      target_url: runUrl(job),
    })
  } catch (error) {
    if (isRateLimited(error)) throw error
    const message = `The verdict is not shown as a commit status: ${explainFailure(error)}`
    if (isForbidden(error) && EVENTS_WITH_CHECKS.includes(job.event)) log(message)
    else annotate('notice', message)
  }
  return true
}
