import type { WorkflowJob } from '../../../src/github/job.js'
import type { Permissions, RunRecord, User } from './repository.js'
import { EVERYTHING } from './runner.js'
import type { StandInGitHub } from './server.js'

const repository = { owner: 'project', repo: 'emulator' }

/** The action's client, in this process. */
export async function clientFor(github: StandInGitHub, permissions: Permissions = EVERYTHING, user?: User) {
  // Read on import, to choose a proxy. A loopback address takes none.
  process.env.GITHUB_API_URL = github.url
  const { connect } = await import('../../../src/github/client.js')
  return connect(github.issueToken(permissions, user), github.url, repository)
}

export function jobOf(github: StandInGitHub, { id, attempt, workflow, event }: RunRecord): WorkflowJob {
  return {
    event: event.name,
    payload: event.payload,
    repository,
    defaultBranch: 'main',
    ref: event.ref,
    commit: event.sha,
    id: 'oracle',
    isHosted: true,
    runId: id,
    attempt,
    workflow,
    repositoryUrl: 'http://gh.localhost/project/emulator',
    apiUrl: github.url,
  }
}
