import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { load } from 'js-yaml'
import { runtimeToken } from './artifact-service.js'
import { UPSTREAM, type Permissions, type RunRecord } from './repository.js'
import type { StandInGitHub } from './server.js'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
export const ACTION = load(readFileSync(path.join(ROOT, 'action.yml'), 'utf8')) as any

/** The committed bundle, unless `ACTION_FROM_SOURCE` is set. */
const ENTRY = process.env.ACTION_FROM_SOURCE
  ? ['--import', pathToFileURL(path.join(ROOT, 'node_modules/tsx/dist/loader.mjs')).href, `${ROOT}src/action/main.ts`]
  : [path.join(ROOT, ACTION.runs.main)]

/** A step is over before optimising pays: without it, one takes a fifth less processor time. */
const NODE_FLAGS = ['--liftoff-only', '--no-opt', '--single-threaded-gc', '--min-semi-space-size=32']

export interface StepOptions {
  inputs?: Record<string, string | number | boolean>
  permissions?: Permissions
  job?: string
  /** The target of a stand-in GPU to run with. */
  gpu?: string
  /** A command that goes before the action's, inside the stand-in GPU's. */
  wrapper?: string[]
  /** Files in the workspace. */
  checkout?: Record<string, string>
  env?: Record<string, string>
  onSpawn?(child: ChildProcess): void
}

export type StepResult = Awaited<ReturnType<typeof runStep>>

export const EVERYTHING: Permissions = {
  contents: 'read',
  actions: 'read',
  'pull-requests': 'write',
  checks: 'read',
  statuses: 'write',
}

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'hw-oracle test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

function jobToken(github: StandInGitHub, { event }: RunRecord, permissions: Permissions) {
  const readOnly = event.name === 'pull_request' && event.head.repo.id !== UPSTREAM.id
  return github.issueToken(
    readOnly ? Object.fromEntries(Object.keys(permissions).map((it) => [it, 'read'])) : permissions,
  )
}

function inputVariables(given: StepOptions['inputs'] = {}, token: string) {
  const unknown = Object.keys(given).filter((name) => !(name in ACTION.inputs))
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`)
  return Object.fromEntries(
    Object.entries<any>(ACTION.inputs).map(([name, input]) => {
      const value = String(given[name] ?? input.default ?? '').replace('${{ github.token }}', token)
      return [`INPUT_${name.toUpperCase()}`, value]
    }),
  )
}

/** What a runner tells its job-started hook too. */
export function jobVariables({ id, workflow, event }: RunRecord) {
  return {
    GITHUB_REPOSITORY: UPSTREAM.full_name,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_WORKFLOW_REF: `${UPSTREAM.full_name}/.github/workflows/${workflow}@${event.ref}`,
    GITHUB_RUN_ID: String(id),
  }
}

/** Built from scratch, with every URL on loopback, so that no client's default can apply. */
function environment(github: StandInGitHub, run: RunRecord, step: StepOptions, home: string) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    NODE_COMPILE_CACHE: path.join(ROOT, '.cache/node-compile-cache'),
    TMPDIR: path.join(home, 'tmp'),
    HW_ORACLE_LOCK_DIR: path.join(home, 'locks'),
    RUNNER_TEMP: path.join(home, 'temp'),
    GITHUB_ACTIONS: 'true',
    GITHUB_SERVER_URL: 'http://gh.localhost',
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(run.id),
    RUNNER_ENVIRONMENT: 'github-hosted',
    ...jobVariables(run),
    GITHUB_EVENT_PATH: path.join(home, 'event.json'),
    GITHUB_SHA: run.event.sha,
    GITHUB_REF: run.event.ref,
    GITHUB_REF_NAME: run.event.ref.replace(/^refs\/\w+\//, ''),
    GITHUB_RUN_ATTEMPT: String(run.attempt),
    GITHUB_JOB: step.job ?? 'oracle',
    GITHUB_WORKSPACE: path.join(home, 'workspace'),
    GITHUB_OUTPUT: path.join(home, 'output'),
    GITHUB_STEP_SUMMARY: path.join(home, 'summary'),
    ...inputVariables(step.inputs, jobToken(github, run, step.permissions ?? EVERYTHING)),
    ...step.env,
  }
}

interface LogCommand {
  name: string
  properties: Record<string, string>
  message: string
}

/** The commands that a runner would obey: `::` at the start of a trimmed line, and `##[` anywhere in one. */
export function commandsIn(log: string): LogCommand[] {
  return log.split(/\r\n|[\r\n]/).flatMap((line) => {
    const visible = line.replace(/[\p{Cf}\u0085]/gu, '').trim()
    const match = /^::(\S*?)(?: (.*?))?::(.*)$/s.exec(visible) ?? /##\[(\S*?)(?: (.*?))?\](.*)$/s.exec(visible)
    if (!match) return []
    const pairs = match[2]?.split(',').map((pair) => pair.split('=').map(unescape)) ?? []
    return { name: match[1], properties: Object.fromEntries(pairs), message: unescape(match[3]) }
  })
}

function unescape(text: string) {
  return text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)
}

/** Runs the action as a runner would, and reads what a runner would. */
export async function runStep(github: StandInGitHub, run: RunRecord, step: StepOptions = {}) {
  const env = environment(github, run, step, scratchFolder())
  for (const folder of [env.TMPDIR, env.HW_ORACLE_LOCK_DIR, env.RUNNER_TEMP, env.GITHUB_WORKSPACE])
    mkdirSync(folder, { recursive: true })
  for (const file of [env.GITHUB_OUTPUT, env.GITHUB_STEP_SUMMARY]) writeFileSync(file, '')
  writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify(run.event.payload))
  for (const [name, content] of Object.entries(step.checkout ?? {})) {
    const file = path.join(env.GITHUB_WORKSPACE, name)
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(file, content)
  }

  const gpu = step.gpu ? [path.join(ROOT, 'scripts/with-stand-in-gpu'), '--target', step.gpu] : []
  const [program, ...args] = [...gpu, ...(step.wrapper ?? []), process.execPath, ...NODE_FLAGS, ...ENTRY]
  const child = spawn(program, args, { env, cwd: env.GITHUB_WORKSPACE, stdio: ['ignore', 'pipe', 'pipe'] })
  const streams = [child.stdout, child.stderr].map((stream) => text(stream))
  step.onSpawn?.(child)
  const [code] = await once(child, 'close')

  const log = (await Promise.all(streams)).join('')
  const commands = commandsIn(log)
  const messages = (level: string) => commands.filter(({ name }) => name === level).map(({ message }) => message)
  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)
  const outputs: Record<string, string> = Object.fromEntries([...written].map(([, name, , value]) => [name, value]))
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')
  if (Buffer.byteLength(summary) > 2 ** 20) throw new Error('The job summary is over 1 MiB')
  const undeclared = Object.keys(outputs).filter((name) => !(name in ACTION.outputs))
  if (undeclared.length > 0) throw new Error(`action.yml has no output ${undeclared}`)
  const [errors, warnings, notices] = ['error', 'warning', 'notice'].map(messages)
  // A job's output that holds one of these is not passed on.
  const secrets = [(env as Record<string, string>).INPUT_TOKEN, ...messages('add-mask')].filter(Boolean)
  return { code: code as number | null, log, commands, errors, warnings, notices, outputs, summary, secrets, env }
}
