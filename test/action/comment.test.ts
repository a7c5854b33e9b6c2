import { beforeEach, expect, test } from 'vitest'
import { explainFailure } from '../../src/github/client.js'
import { postComment, roomInComment } from '../../src/github/comment.js'
import { clientFor } from '../support/stand-in-github/client.js'
import { refuse } from '../support/stand-in-github/http.js'
import { USERS, type User } from '../support/stand-in-github/repository.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const STAMP = { key: 'hw-oracle', order: 5, attempt: 1 }
const texts = () => github.comments.map(({ body }) => body.replace(/^<!--.*-->\n/, ''))

function seed(text: string, { user = USERS.actions, key = 'hw-oracle', order = 5, attempt = 1 } = {}) {
  const body = `<!-- hw-oracle key=${key} order=${order} attempt=${attempt} -->\n${text}`
  github.comments.push({ id: github.nextId(), pull: 1, user, body })
}

async function post(text: string, user?: User, mayCreate = true) {
  return (await postComment(await clientFor(github, undefined, user), 1, STAMP, text, mayCreate)).action
}

test('fills the room that it promises, to the last character', async () => {
  seed('old')
  await post('x'.repeat(roomInComment(STAMP)))
  expect(github.comments[0].body).toHaveLength(65_536)
})

test.each([{ order: 6 }, { attempt: 2 }])('leaves the answer to a newer request: %o', async (newer) => {
  seed('newer', newer)
  expect(await post('late')).toBe('superseded')
  expect(texts()).toEqual(['newer'])
})

test.each([
  ["the job's token", USERS.actions, USERS.actions],
  ["an app's token", USERS.app, USERS.app],
  ['a personal token', USERS.maintainer, USERS.maintainer],
  ["an app's token, after the job's", USERS.actions, USERS.app],
])('finds its own comment on the second page under %s', async (_, before, now) => {
  for (let id = 0; id < 120; id++) github.comments.push({ id, pull: 1, user: USERS.stranger, body: 'ping' })
  seed('old', { user: before, order: 4 })
  expect(await post('new', now)).toBe('updated')
  expect(texts().slice(120)).toEqual(['new'])
})

test("neither heeds nor edits a stranger's copy of the marker, or another key's comment", async () => {
  seed('forged', { user: USERS.stranger, order: 999 })
  seed('images', { key: 'hw-oracle-images' })
  expect(await post('ours')).toBe('created')
  expect(texts()).toEqual(['forged', 'images', 'ours'])
})

test('a quiet result starts no comment, but corrects an old one', async () => {
  expect(await post('same', undefined, false)).toBe('withheld')
  expect(texts()).toEqual([])
  seed('changed')
  await post('same', undefined, false)
  expect(texts()).toEqual(['same'])
})

test('leaves one comment when a post succeeds but its answer is a 502', async () => {
  github.intercept(/^POST/, (usual) => usual() && refuse(502, 'Bad Gateway'), 1)
  await post('once')
  expect(github.requests.filter((line) => line.startsWith('POST'))).toHaveLength(2)
  expect(texts()).toEqual(['once'])
})

test('waits out a secondary rate limit, and a primary one that lifts soon', async () => {
  seed('old')
  github.rateLimit = { remaining: 0, resetsAt: Date.now() + 500 }
  github.writesPerMinute = 1
  await post('new')
  await post('newer')
  expect(texts()).toEqual(['newer'])
  expect(github.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(3)
})

test('does not hold a runner for a rate limit that lifts in an hour', async () => {
  github.rateLimit.remaining = 0
  expect(await post('new').catch(explainFailure)).toMatch(/^GET \S+ failed \(403\): API rate limit exceeded[^.]*$/)
  expect(github.requests).toHaveLength(1)
})
