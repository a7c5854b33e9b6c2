import { readFileSync } from 'node:fs'
import { fileError, OracleError } from '../../common/errors.js'
import { variable } from '../../common/system.js'
import { readPolicy, type GuardRule, sameRepository } from './policy.js'

export interface GuardVerdict {
  allowed: boolean
  reason: string
}

interface PullRequest {
  number?: number
  head?: { repo?: { full_name?: string } | null }
}

/** The runner sets these itself. A workflow's `env` does not reach its hook. */
function jobVariable(name: string): string {
  const value = variable(name)
  if (value === undefined) throw new OracleError(`${name} is not set: a runner sets it for each job`)
  return value
}

function readPullRequest(): PullRequest {
  const file = jobVariable('GITHUB_EVENT_PATH')
  try {
    return (JSON.parse(readFileSync(file, 'utf8')) as { pull_request?: PullRequest }).pull_request ?? {}
  } catch (error) {
    throw fileError(file, 'read', error)
  }
}

/** The refs from which the workflow may come. */
function refsOf(rule: GuardRule, event: string, workflowRef: string, pullRequest?: PullRequest): string[] {
  if (pullRequest) return [`refs/pull/${pullRequest.number}/merge`]
  if (event !== 'merge_group') return rule.branches.map((branch) => `refs/heads/${branch}`)
  const entry = /\/pr-\d+-[0-9a-f]{40}$/.exec(workflowRef)?.[0]
  return entry ? rule.branches.map((branch) => `refs/heads/gh-readonly-queue/${branch}${entry}`) : []
}

/** Whole strings are compared, since both a file's name and a branch's may hold an `@`. */
function isAllowedWorkflow(rule: GuardRule, workflowRef: string, refs: string[]): boolean {
  const [repository, rest] = [workflowRef.slice(0, rule.repository.length), workflowRef.slice(rule.repository.length)]
  return (
    sameRepository(repository, rule.repository) &&
    rule.workflows.some((file) => refs.some((ref) => rest === `/.github/workflows/${file}@${ref}`))
  )
}

/** Whether the policy in `file` allows the job that this process's variables describe. Throws where it cannot tell. */
export function judgeJob(file: string): GuardVerdict {
  const policy = readPolicy(file)
  const [repository, event, workflowRef] = ['GITHUB_REPOSITORY', 'GITHUB_EVENT_NAME', 'GITHUB_WORKFLOW_REF'].map(
    jobVariable,
  )
  const refuse = (reason: string): GuardVerdict => ({ allowed: false, reason })

  const ofRepository = policy.filter((rule) => sameRepository(rule.repository, repository))
  if (ofRepository.length === 0) return refuse(`the repository ${repository} is not in ${file}`)
  const ofEvent = ofRepository.filter((rule) => rule.events.includes(event))
  if (ofEvent.length === 0) return refuse(`${file} does not allow the event ${event} for ${repository}`)

  // This event runs the pull request's own copy of the workflow, so only people who can push here may cause it.
  const pullRequest = event === 'pull_request' ? readPullRequest() : undefined
  if (pullRequest && !sameRepository(pullRequest.head?.repo?.full_name ?? '', repository))
    return refuse("a fork's pull_request runs the fork's own workflow, which is never allowed")

  if (!ofEvent.some((rule) => isAllowedWorkflow(rule, workflowRef, refsOf(rule, event, workflowRef, pullRequest))))
    return refuse(`${file} does not allow the workflow ${workflowRef} on ${event}`)
  return { allowed: true, reason: `${workflowRef} on ${event}` }
}
