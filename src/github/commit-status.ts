import { explainFailure, type GitHub } from './client.js'
import { runUrl, type WorkflowJob } from './job.js'
import { annotate } from './log.js'

interface CommitStatus {
  commit: string
  key: string
  state: 'pending' | 'success' | 'failure'
  description: string
}

const MAX_DESCRIPTION_LENGTH = 140

/** A `workflow_run` run is not among a pull request's checks, so its verdict gets there as a commit status. */
export async function showStatus({ api, repository }: GitHub, job: WorkflowJob, status: CommitStatus): Promise<void> {
  if (job.event !== 'workflow_run') return
  try {
    await api.rest.repos.createCommitStatus({
      ...repository,
      sha: status.commit,
      context: status.key,
      state: status.state,
      description: status.description.slice(0, MAX_DESCRIPTION_LENGTH),
      target_url: runUrl(job),
    })
  } catch (error) {
    annotate('notice', `The verdict is not shown among the pull request's checks: ${explainFailure(error)}`)
  }
}
