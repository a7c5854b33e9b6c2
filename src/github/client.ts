import { getOctokit } from '@actions/github'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { OracleError } from '../common/errors.js'
import { log } from './log.js'

/** The API, for one repository. */
export interface GitHub {
  api: ReturnType<typeof getOctokit>
  repository: { owner: string; repo: string }
}

const MAX_RATE_LIMIT_WAIT_SECONDS = 300
const MAX_RATE_LIMIT_RETRIES = 3

function waitForRateLimit(seconds: number, _request: unknown, _api: unknown, retries: number): boolean {
  const worthIt = seconds <= MAX_RATE_LIMIT_WAIT_SECONDS && retries < MAX_RATE_LIMIT_RETRIES
  log(`GitHub's rate limit lifts in ${seconds} s: ${worthIt ? 'waiting' : 'giving up'}.`)
  return worthIt
}

export function connect(token: string, baseUrl: string, repository: GitHub['repository']): GitHub {
  if (!token) throw new OracleError('The input "token" is empty: leave it out to use the job\'s own token')
  const options = {
    baseUrl,
    throttle: { onRateLimit: waitForRateLimit, onSecondaryRateLimit: waitForRateLimit },
    // A 429 is the throttling plugin's to retry, once the limit lifts.
    retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
  }
  return { api: getOctokit(token, options, retry, throttling), repository }
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined
}

/** The token lacks a permission. A rate limit is a 403 too. */
export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && !/rate limit/i.test((error as Error).message)
}

/** Says what failed, and which permission to grant where GitHub refused it. */
export function explainFailure(error: unknown): string {
  const { message, request, response } = error as Error & {
    request?: { method: string; url: string }
    response?: { headers: Record<string, string | undefined> }
  }
  if (!request) return message
  const permission = isForbidden(error) ? response?.headers['x-accepted-github-permissions'] : undefined
  const fix = permission ? `. Give the job's token this permission: ${permission}` : ''
  return `${request.method} ${new URL(request.url).pathname} failed (${statusOf(error)}): ${message}${fix}`
}
