import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { packageFile } from '../common/package.js'
import { locateManifest } from '../manifest/files/folder-source.js'
import type { Run } from '../report/run.js'
import type { RunOptions } from './options.js'
import { readManifest } from './read-manifest.js'
import { runCases } from './run-cases.js'
import type { SessionLender } from './sessions.js'

/** Absent outside a repository, and where git is not installed. */
async function checkedOutCommit(manifest: string): Promise<string | undefined> {
  const flags = ['-C', locateManifest(manifest).root, 'rev-parse', '--verify', 'HEAD']
  try {
    // Windows looks for a program in its current folder first, so that is not the checkout.
    return (await promisify(execFile)('git', flags, { cwd: packageFile('.'), windowsHide: true })).stdout.trim()
  } catch {
    return undefined
  }
}

/** Measures a manifest on disk. */
export async function runManifest(
  manifest: string,
  options: RunOptions & { trustBody?: boolean },
  lend: SessionLender,
): Promise<Run> {
  const [commit, cases] = await Promise.all([checkedOutCommit(manifest), readManifest(manifest, options.trustBody)])
  return runCases(cases, { commit, ...options }, lend)
}
