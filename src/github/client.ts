import { getOctokit } from '@actions/github'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { OracleError } from '../common/errors.js'
import { log } from './log.js'

type Api = ReturnType<typeof getOctokit>
type Plugin = Parameters<typeof getOctokit>[2]

/** The API, for one repository. */
export interface GitHub {
  api: Api
  repository: { owner: string; repo: string }
  /** What is left of the hour's REST requests, as the last answer told. All of a repository's workflows share them. */
  allowance: { remaining: number; resetsAt: number }
}

const MAX_RATE_LIMIT_RETRIES = 3

/** The plugin would leave a second between writes, which GitHub asks only of clients that make many. */
const UNSPACED = { key: () => ({ schedule: () => Promise.resolve() }) }

/** Octokit takes a JSON answer that was cut short for a string, and then for an empty list. This has it retried. */
const wholeAnswers: Plugin = (api) => {
  api.hook.after('request', ({ headers, data }, request) => {
    if (headers['content-type']?.includes('json') && typeof data === 'string')
      throw Object.assign(new Error('the answer was cut short'), { status: 500, request })
  })
}

/** A run's jobs and artifacts are asked for again and again. An answer of "not modified" costs no request. */
function askConditionally(api: Api): void {
  const answers = new Map<string, Awaited<ReturnType<Api['request']>>>()
  api.hook.wrap('request', async (send, options) => {
    const { url } = api.request.endpoint(options)
    if (!url.includes('/actions/runs/')) return send(options)
    const earlier = answers.get(url)
    if (earlier?.headers.etag) options.headers['if-none-match'] = earlier.headers.etag
    const answer = await Promise.resolve(send(options)).catch((error: unknown) => {
      if (earlier && statusOf(error) === 304) return earlier
      throw error
    })
    answers.set(url, answer)
    // Pagination edits what it is given.
    return structuredClone(answer)
  })
}

export function connect(token: string, baseUrl: string, repository: GitHub['repository'], waitMinutes = 5): GitHub {
  if (!token) throw new OracleError('The input "token" is empty: leave it out to use the job\'s own token')
  const allowance = { remaining: Infinity, resetsAt: 0 }
  const wait = (seconds: number, _request: unknown, _api: unknown, retries: number): boolean => {
    const isWorthIt = seconds <= waitMinutes * 60 && retries < MAX_RATE_LIMIT_RETRIES
    log(`GitHub's rate limit lifts in ${seconds} s: ${isWorthIt ? 'waiting' : 'giving up'}.`)
    Object.assign(allowance, { remaining: 0, resetsAt: Date.now() + seconds * 1000 })
    return isWorthIt
  }
  const options = {
    baseUrl,
    throttle: { onRateLimit: wait, onSecondaryRateLimit: wait, write: UNSPACED as never },
    // A 429 is the throttling plugin's to retry, once the limit lifts.
    retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
  }
  const api = getOctokit(token, options, wholeAnswers, retry, throttling)
  askConditionally(api)
  api.hook.after('request', ({ headers }) => {
    if (headers['x-ratelimit-resource'] !== 'core') return
    allowance.remaining = Number(headers['x-ratelimit-remaining'])
    allowance.resetsAt = Number(headers['x-ratelimit-reset']) * 1000
  })
  return { api, repository, allowance }
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined
}

/** For a request's `catch`: nothing, where GitHub has no such thing. */
export function unlessMissing(error: unknown): undefined {
  if (statusOf(error) === 404) return undefined
  throw error
}

/** Only the message tells a secondary rate limit from a missing permission. */
export function isRateLimited(error: unknown): boolean {
  return statusOf(error) === 429 || (statusOf(error) === 403 && /rate limit/i.test((error as Error).message))
}

/** The token lacks a permission. */
export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && !isRateLimited(error)
}

/** For the `catch` of a request that the work can do without: nothing, where the token lacks the permission. */
export function unlessForbidden(error: unknown): undefined {
  if (isForbidden(error)) return undefined
  throw error
}

/** Says what failed, and which permission to grant where GitHub refused it. */
export function explainFailure(error: unknown): string {
  const { message, request, response } = error as Error & {
    request?: { method: string; url?: string }
    response?: { headers: Record<string, string | undefined> }
  }
  if (!request?.url) return message
  const permission = isForbidden(error) ? response?.headers['x-accepted-github-permissions'] : undefined
  const fix = permission ? `. Give the job's token this permission: ${permission}` : ''
  return `${request.method} ${request.url.replace(/^\w+:\/\/[^/]+|\?.*/g, '')} failed (${statusOf(error)}): ${message}${fix}`
}
