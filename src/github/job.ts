import path from 'node:path'
import { context } from '@actions/github'
import type { GitHub } from './client.js'

/** What the runner says about the job that this step is in. */
export interface WorkflowJob {
  event: string
  payload: unknown
  repository: GitHub['repository']
  defaultBranch: string
  ref: string
  commit: string
  id: string
  /** On one of GitHub's own runners, which is thrown away afterwards. */
  isHosted: boolean
  runId: number
  attempt: number
  /** The workflow's file name. */
  workflow: string
  repositoryUrl: string
  apiUrl: string
}

export function currentJob(): WorkflowJob {
  const { GITHUB_REPOSITORY = '', GITHUB_REF_NAME = '', GITHUB_WORKFLOW_REF = '' } = process.env
  const [owner, repo] = GITHUB_REPOSITORY.split('/')
  return {
    event: context.eventName,
    payload: context.payload,
    repository: { owner, repo },
    // A schedule's payload may lack the repository, but it always runs on the default branch.
    defaultBranch: (context.payload.repository?.default_branch as string | undefined) ?? GITHUB_REF_NAME,
    ref: context.ref,
    commit: context.sha,
    id: context.job,
    isHosted: process.env.RUNNER_ENVIRONMENT === 'github-hosted',
    runId: context.runId,
    attempt: context.runAttempt || 1,
    workflow: path.posix.basename(GITHUB_WORKFLOW_REF.split('@refs/')[0]),
    repositoryUrl: `${context.serverUrl}/${GITHUB_REPOSITORY}`,
    apiUrl: context.apiUrl,
  }
}

export function runUrl(job: WorkflowJob, runId = job.runId): string {
  return `${job.repositoryUrl}/actions/runs/${runId}`
}

export function artifactUrl(job: WorkflowJob, artifactId: number): string {
  return `${runUrl(job)}/artifacts/${artifactId}`
}
