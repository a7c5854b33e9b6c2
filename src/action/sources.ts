import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { variable } from '../common/system.js'
import { CommitFiles } from '../github/commit-files.js'
import { type FileSource, folderSource } from '../manifest/files/file-source.js'
import { loadManifest } from '../manifest/manifest.js'
import type { Case } from '../model/case.js'
import type { ActionStep } from './step.js'

export function workspace(): string {
  return variable('GITHUB_WORKSPACE') ?? process.cwd()
}

/** Absent where the workspace is no git checkout. */
export function workspaceCommit(): string | undefined {
  const gitFolder = path.join(workspace(), '.git')
  if (!existsSync(gitFolder)) return undefined
  // Not from inside the workspace, where Windows would look for git first.
  const options = { cwd: path.dirname(process.execPath), encoding: 'utf8' } as const
  const { status, stdout } = spawnSync('git', ['--git-dir', gitFolder, 'rev-parse', 'HEAD'], options)
  return status === 0 ? stdout.trim() : undefined
}

export function readsWorkspace({ inputs: { source, mode }, isOffline }: ActionStep): boolean {
  return source === 'workspace' || (source === 'auto' && (mode === 'check' || isOffline))
}

/** A commit's files. A workspace that holds another commit is refused, since its results would get this one's name. */
export function filesOf(step: ActionStep, commit: string): FileSource {
  if (!readsWorkspace(step)) return new CommitFiles(step.github, commit)
  const checkedOut = workspaceCommit() ?? commit
  if (checkedOut === commit) return folderSource(workspace())
  throw new OracleError(
    `The workspace holds ${checkedOut.slice(0, 7)}, but ${commit.slice(0, 7)} is to be measured. ` +
      'Give actions/checkout that commit as its "ref", or leave out "source: workspace"',
  )
}

/** A broken manifest is a result to tell, so its error is returned. */
export async function readCases(source: FileSource, manifest: string): Promise<Case[] | OracleError> {
  try {
    return await loadManifest(source, manifest)
  } catch (error) {
    if (error instanceof OracleError) return error
    throw error
  }
}
