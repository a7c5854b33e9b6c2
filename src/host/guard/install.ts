import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { cp, rm } from 'node:fs/promises'
import path from 'node:path'
import { fileError, OracleError } from '../../common/errors.js'
import { writeWhole } from '../../common/files.js'
import { packageFile } from '../../common/package.js'
import { checkRule, policyWith, readPolicy, type GuardRule } from './policy.js'
import { RunnerEnv } from './runner-env.js'

export interface InstallOptions {
  rule: GuardRule
  folder?: string
  maxTimeout?: number
  maxHangs?: number
  maxExhaust?: number
  replaceHook?: boolean
}

export interface Installed {
  policyFile: string
  rules: GuardRule[]
  envFile: string
  /** What was set in `.env`. */
  variables: Record<string, string>
}

const WINDOWS = process.platform === 'win32'
const HOOK_VARIABLE = 'ACTIONS_RUNNER_HOOK_JOB_STARTED'
const HOOK = WINDOWS ? 'job-started.ps1' : 'job-started.sh'
const POLICY = 'guard.yml'
const RUNNER_FOLDER = 'runner-folder.txt'

/** A copy, since a checkout or npx's cache may change or vanish under the hook. */
const PROGRAM = ['package.json', 'dist/cli']

/** The one that the hook will choose. */
function runnersNode(runner: string): string {
  const externals = path.join(runner, 'externals')
  if (!existsSync(externals))
    throw new OracleError({ file: runner, message: "this is not a runner's folder: it has no externals/" })
  const node = readdirSync(externals)
    .filter((name) => /^node[2-9]\d$/.test(name))
    .sort()
    .map((name) => path.join(externals, name, 'bin', WINDOWS ? 'node.exe' : 'node'))
    .findLast((file) => existsSync(file))
  if (node) return node
  throw new OracleError({ file: externals, message: 'there is no Node 20 or newer here: update the runner' })
}

function checkFolder(folder: string, runner: string): void {
  const refuse = (reason: string): never => {
    throw new OracleError({ file: folder, message: `${reason}: choose another with --folder` })
  }
  const fromRunner = path.relative(runner, folder)
  if (fromRunner.split(path.sep)[0] !== '..' && !path.isAbsolute(fromRunner))
    refuse("the guard's folder must lie outside the runner's, which jobs and updates write to")
  // The runner pastes the hook's path into a command line: bare on Linux, in single quotes on Windows.
  if (WINDOWS ? /['\u2018-\u201b]/.test(folder) : /[\s"\\]/.test(folder))
    refuse(`a runner cannot start a hook whose path has ${WINDOWS ? 'an apostrophe' : 'a space or a quote'}`)
  const isOurs = [RUNNER_FOLDER, POLICY].some((name) => existsSync(path.join(folder, name)))
  if (!isOurs && existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    refuse('this holds something else')
  if (isOurs && PROGRAM.some((name) => path.join(folder, name) === packageFile(name)))
    refuse('this is the copy of hw-oracle that is running')
}

/** Not with cpSync, which in Node 22 on Windows ends the process at a path outside ASCII. */
async function copyGuard(folder: string, runner: string): Promise<void> {
  mkdirSync(folder, { recursive: true })
  writeFileSync(path.join(folder, RUNNER_FOLDER), `${runner}\n`)
  await rm(path.join(folder, 'dist/cli'), { recursive: true, force: true })
  for (const name of PROGRAM) await cp(packageFile(name), path.join(folder, name), { recursive: true })
}

/** Whatever the umask, the runner's account must read these, and only their owner may write them. */
function setModes(folder: string): void {
  const program = readdirSync(path.join(folder, 'dist/cli')).map((name) => `dist/cli/${name}`)
  for (const name of ['.', 'dist', 'dist/cli', HOOK]) chmodSync(path.join(folder, name), 0o755)
  for (const name of ['package.json', POLICY, RUNNER_FOLDER, ...program]) chmodSync(path.join(folder, name), 0o644)
}

/** Asks the copy, with the runner's Node and as its account, about a made-up job. The hook is not run. */
function tryGuard(folder: string, runner: string, node: string, rule: GuardRule): void {
  const { uid, gid } = statSync(runner)
  const flags = [path.join(folder, 'dist/cli/index.js'), 'guard', 'check', path.join(folder, POLICY)]
  const { stdout, stderr, error } = spawnSync(node, flags, {
    ...(process.getuid?.() === 0 ? { uid, gid } : {}),
    env: { GITHUB_REPOSITORY: rule.repository, GITHUB_EVENT_NAME: 'none', GITHUB_WORKFLOW_REF: 'none' },
    encoding: 'utf8',
  })
  if (!error && stdout.includes('does not allow the event none')) return
  const cause = error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? (stdout.trim() || 'it gave no verdict')
  throw new OracleError({ file: folder, message: `the runner's account cannot run the guard here: ${cause}` })
}

function variablesFor(env: RunnerEnv, hook: string, options: InstallOptions): Record<string, string> {
  const existing = env.get(HOOK_VARIABLE)
  if (existing !== undefined && path.relative(existing, hook) !== '' && !options.replaceHook) {
    const message = `the runner already has the hook ${existing}, and takes only one: --replace-hook replaces it`
    throw new OracleError({ file: env.file, message })
  }
  const variables: Record<string, string> = { [HOOK_VARIABLE]: hook }
  // A desktop's default policy runs no script at all, and a hook that does not start cannot end a job.
  if (WINDOWS) variables.PSExecutionPolicyPreference = env.get('PSExecutionPolicyPreference') ?? 'RemoteSigned'
  if (options.maxTimeout !== undefined) variables.HW_ORACLE_MAX_TIMEOUT = String(options.maxTimeout)
  if (options.maxHangs !== undefined) variables.HW_ORACLE_MAX_HANGS = String(options.maxHangs)
  if (options.maxExhaust !== undefined) variables.HW_ORACLE_MAX_EXHAUST = String(options.maxExhaust)
  return variables
}

/** Checks everything before it writes anything, and touches the runner's `.env` last. */
export async function installGuard(runnerFolder: string, options: InstallOptions): Promise<Installed> {
  const { rule } = options
  checkRule(rule)
  const runner = path.resolve(runnerFolder)
  const node = runnersNode(runner)
  const folder = path.resolve(options.folder ?? `${runner}-guard`)
  checkFolder(folder, runner)
  const [hook, policyFile] = [path.join(folder, HOOK), path.join(folder, POLICY)]
  const env = new RunnerEnv(path.join(runner, '.env'))
  const variables = variablesFor(env, hook, options)
  const policy = policyWith(policyFile, rule)

  try {
    await copyGuard(folder, runner)
    // Written, not copied: Windows' copy keeps a download's mark, and PowerShell would then refuse the script.
    await writeWhole(hook, [readFileSync(packageFile(`templates/hooks/${HOOK}`))])
    await writeWhole(policyFile, [policy])
    setModes(folder)
  } catch (error) {
    throw fileError(folder, 'write', error)
  }
  tryGuard(folder, runner, node, rule)

  for (const [name, value] of Object.entries(variables)) env.set(name, value)
  env.save()
  return { policyFile, rules: readPolicy(policyFile), envFile: env.file, variables }
}
