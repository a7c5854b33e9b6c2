import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ALLOWED_JOB, CLI, FakeRunner } from './fake-runner.js'

const POLICY = `version: 1
allow:
  - repository: octo/emu
    workflows: [hw-oracle.yml]
    branches: [main]
    events: [push, workflow_run, pull_request, merge_group]
  - repository: octo/emu
    workflows: [nightly.yml]
    branches: [next]
    events: [schedule]
`

const ref = (text: string, repository = 'octo/emu') => ({
  GITHUB_WORKFLOW_REF: `${repository}/.github/workflows/${text}`,
})
const PULL = { GITHUB_EVENT_NAME: 'pull_request', ...ref('hw-oracle.yml@refs/pull/7/merge') }
const queued = (branch: string) => ({
  GITHUB_EVENT_NAME: 'merge_group',
  ...ref(`hw-oracle.yml@refs/heads/gh-readonly-queue/${branch}/pr-7-${'a'.repeat(40)}`),
})
const from = (name: string | null) => ({ pull_request: { number: 7, head: { repo: name && { full_name: name } } } })

function check(variables: Record<string, string | undefined>, payload: object = {}, policy: string | Buffer = POLICY) {
  const runner = new FakeRunner()
  writeFileSync(`${runner.workspace}/guard.yml`, policy)
  writeFileSync(`${runner.workspace}/event.json`, JSON.stringify(payload))
  const job = { ...ALLOWED_JOB, GITHUB_EVENT_PATH: 'event.json', ...variables }
  const { status, stdout, killed } = runner.underWorker([process.execPath, CLI, 'guard', 'check', 'guard.yml'], job)
  expect([killed, stdout.split('\n').length]).toEqual([[], 2])
  return `${status} ${stdout.trim()}`
}

test.each([
  ["the default branch's workflow", {}, {}],
  [
    'the repository in another case',
    { GITHUB_REPOSITORY: 'Octo/Emu', ...ref('hw-oracle.yml@refs/heads/main', 'Octo/Emu') },
    {},
  ],
  ["a second entry's job", { GITHUB_EVENT_NAME: 'schedule', ...ref('nightly.yml@refs/heads/next') }, {}],
  ["a pull request from the repository's own branch", PULL, from('octo/emu')],
  ["the allowed branch's merge queue", queued('main'), {}],
])('allows %s', (_, variables, payload) => expect(check(variables, payload)).toMatch(/^0 allowed: /))

test.each([
  ['another repository', { GITHUB_REPOSITORY: 'octo/emu2' }, {}, 'the repository octo/emu2'],
  ['another event', { GITHUB_EVENT_NAME: 'pull_request_review' }, {}, 'the event pull_request_review'],
  ['another workflow', ref('ci.yml@refs/heads/main'), {}, 'the workflow'],
  ["another repository's workflow", ref('hw-oracle.yml@refs/heads/main', 'octo/emu2'), {}, 'the workflow'],
  ['another branch', ref('hw-oracle.yml@refs/heads/main2'), {}, 'the workflow'],
  ['the branch in another case', ref('hw-oracle.yml@refs/heads/Main'), {}, 'the workflow'],
  ['a tag named as the branch', ref('hw-oracle.yml@refs/tags/main'), {}, 'the workflow'],
  ['a branch that ends as the allowed ref', ref('hw-oracle.yml@refs/heads/x@refs/heads/main'), {}, 'the workflow'],
  ['a mix of two entries', { GITHUB_EVENT_NAME: 'schedule' }, {}, 'the workflow'],
  [
    "a pull request's ref under another event",
    ref('hw-oracle.yml@refs/pull/7/merge'),
    from('octo/emu'),
    'the workflow',
  ],
  ["another branch's merge queue", queued('main/x'), {}, 'the workflow'],
  ["a push to a queue's branch", { ...queued('main'), GITHUB_EVENT_NAME: 'push' }, {}, 'the workflow'],
  ["a fork's pull request", PULL, from('stranger/emu'), "a fork's"],
  ["a deleted fork's pull request", PULL, from(null), "a fork's"],
  ['a pull request with no payload', PULL, {}, "a fork's"],
])('refuses %s', (_, variables, payload, reason) =>
  expect(check(variables, payload)).toMatch(new RegExp(`^1 refused: .*${reason}`)),
)

test("a workflow's name stays text in the log", () => {
  expect(check(ref('a\n::error::##[error]\x1b.yml@refs/heads/main'))).toContain('a ::error::## [error]\uFFFD.yml')
})

test('a job that lacks a variable is refused', () => {
  expect(check({ GITHUB_WORKFLOW_REF: undefined })).toMatch(/^2 refused: GITHUB_WORKFLOW_REF is not set/)
})

test('a policy saved with a BOM and CRLF is the same policy', () => {
  expect(check({}, {}, `\ufeff${POLICY.replaceAll('\n', '\r\n')}`)).toMatch(/^0 allowed: /)
})

test.each([
  ['an empty file', '', 'guard.yml: the policy is empty'],
  ['a later version', POLICY.replace('1', '2'), 'guard.yml:1: "version" must be 1'],
  ['a mistyped key', POLICY.replace('branches: [next]', 'branch: [next]'), 'guard.yml:9: unknown key "branch"'],
  [
    'a mistyped event',
    POLICY.replace('schedule', 'shedule'),
    'guard.yml:10: each entry of "events" must be one of .*, not "shedule"',
  ],
  ['a repeated key', `${POLICY}allow: []\n`, 'guard.yml:11: '],
  ['UTF-16', Buffer.from(`\ufeff${POLICY}`, 'utf16le'), 'guard.yml: this file is UTF-16'],
  ['a huge file', POLICY + '#'.repeat(70_000), 'over the limit of 64 KiB'],
])('a policy with %s allows nothing', (_, policy, message) => {
  expect(check({}, {}, policy)).toMatch(new RegExp(`^2 refused: .*${message}`))
})
