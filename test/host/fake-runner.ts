import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { packageFile } from '../../src/common/package.js'

export const CLI = packageFile('dist/cli/index.js')

export const ALLOWED_JOB = {
  GITHUB_REPOSITORY: 'octo/emu',
  GITHUB_EVENT_NAME: 'workflow_run',
  GITHUB_WORKFLOW_REF: 'octo/emu/.github/workflows/hw-oracle.yml@refs/heads/main',
  GITHUB_RUN_ID: '77',
}

/**
 * A hook's ancestors, outermost first: copies of the shell under these names. A hook may kill only the nearest
 * Runner.Worker. The outer one shows that, and stands between the hook and any real runner that these tests run on.
 */
const ANCESTORS = ['outer/Runner.Worker', 'Runner.Worker', 'Runner.Worker2', 'runner.worker', 'A Runner.Worker']

export function scratch(files: Record<string, string> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'hw-oracle-host-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    writeFileSync(path.join(root, name), text)
  }
  return root
}

/** A runner's folder, with the processes that a job runs under. */
export class FakeRunner {
  readonly root = scratch()
  readonly folder = path.join(this.root, 'runner')
  readonly guard = path.join(this.root, 'runner-guard')
  readonly workspace = path.join(this.folder, '_work')

  constructor() {
    for (const name of ['externals/node24/bin', '_diag', '_work', 'bin/outer'])
      mkdirSync(path.join(this.folder, name), { recursive: true })
    for (const name of ['node', 'node.exe'])
      symlinkSync(process.execPath, path.join(this.folder, 'externals/node24/bin', name))
    for (const name of ANCESTORS) copyFileSync('/bin/sh', path.join(this.folder, 'bin', name))
  }

  /** Also tells which ancestors did not live to run a next step. */
  underWorker(command: string[], variables: Record<string, string | undefined> = {}) {
    const script = '"$@"; code=$?; echo "went on: $0"; exit $code'
    const [program, ...flags] = [
      ...ANCESTORS.flatMap((name) => [path.join(this.folder, 'bin', name), '-c', script, name]),
      ...command,
    ]
    const env = { PATH: process.env.PATH, HOME: this.root, ...variables }
    const { status, stdout, stderr } = spawnSync(program, flags, { cwd: this.workspace, env, encoding: 'utf8' })
    const killed = ANCESTORS.filter((name) => !stdout.includes(`went on: ${name}\n`))
    return { status, stdout: stdout.replace(/^went on: .*\n/gm, ''), stderr, killed }
  }

  install(...flags: string[]) {
    return this.underWorker([
      process.execPath,
      CLI,
      'guard',
      'install',
      this.folder,
      '--repository',
      'octo/emu',
      ...flags,
    ])
  }
}
