import { unlessForbidden, type GitHub } from './client.js'

/** Another job of this run, as the API lists it. */
export interface ListedJob {
  id: number
  name: string
  status: string
  conclusion: string | null
  steps?: { name: string; conclusion: string | null }[]
}

/** What the runner does around a job's own steps. "Set up runner" is its job-started hook. */
const RUNNER_STEPS = ['Set up job', 'Set up runner', 'Complete runner', 'Complete job']

export async function listJobs({ api, repository }: GitHub, runId: number): Promise<ListedJob[]> {
  return api.paginate(api.rest.actions.listJobsForWorkflowRun, { ...repository, run_id: runId, per_page: 100 })
}

/** A cancelled job may have been replaced, timed out, or waited a day for its runner: only its annotations tell. */
async function firstError({ api, repository }: GitHub, { id }: ListedJob): Promise<string | undefined> {
  const answer = await api.rest.checks.listAnnotations({ ...repository, check_run_id: id }).catch(unlessForbidden)
  const errors = answer?.data.flatMap((it) => (it.annotation_level === 'failure' && it.message) || []) ?? []
  return errors.find((message) => /maximum execution time|higher priority|canceled by/.test(message)) ?? errors.at(0)
}

export interface Ending {
  /** Follows the job's name, and has no full stop. */
  cause: string
  /** By a newer request or by a person, and so by no fault of its own. */
  calledOff?: 'replaced' | 'cancelled'
}

/** Why a job that has ended sent nothing. */
export async function endingOf(github: GitHub, job: ListedJob, event: string): Promise<Ending> {
  const fault = (cause: string): Ending => ({ cause })
  if (job.conclusion === 'success') return fault('ended, but uploaded no results')
  if (job.conclusion === 'skipped') return fault('was skipped')
  const error = (await firstError(github, job))?.replace(/\.$/, '')
  const said = error ? ` (${error})` : ''
  if (job.conclusion !== 'failure') {
    if (error?.includes('higher priority')) return { cause: 'was replaced by a newer request', calledOff: 'replaced' }
    if (error?.includes('maximum execution time')) return fault(`ran out of time${said}`)
    return error
      ? { cause: `was cancelled${said}`, calledOff: 'cancelled' }
      : fault('was cancelled, or ran out of time')
  }
  const hasBegun = job.steps?.some(({ name, conclusion }) => !RUNNER_STEPS.includes(name) && conclusion !== 'skipped')
  if (hasBegun) return fault(`failed${said}`)
  return fault(
    `failed before its first step${said}. The runner's guard may have refused it: the guard must allow the ` +
      `event ${event}, and keeps its reason in _diag/hw-oracle-guard.log on that machine`,
  )
}
