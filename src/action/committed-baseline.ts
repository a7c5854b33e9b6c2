import { readdirSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { CommitSource } from '../github/commit-source.js'
import { annotate } from '../github/log.js'
import { folderSource } from '../manifest/files/folder-source.js'
import { readRun } from '../report/read-run.js'
import { INDEX_FILE, reportFileName, type Run } from '../report/run.js'
import { deviceOf } from './artifact-layout.js'
import { readsWorkspace, workspace } from './sources.js'
import type { Step } from './step.js'

interface Files {
  /** Empty where there is no such folder. */
  list(folder: string): Promise<string[]>
  read(file: string, maxBytes: number): Promise<Uint8Array>
}

function workspaceFiles(): Files {
  const list = (folder: string): Promise<string[]> => {
    const inside = path.join(workspace(), folder)
    return Promise.resolve(statSync(inside, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(inside) : [])
  }
  return { ...folderSource(workspace()), list }
}

/** Fetches the reports only if the index is the device's. */
async function fetchRun(step: Step, files: Files, folder: string, device: string): Promise<Run | undefined> {
  const copy = step.scratchFolder()
  const fetch = async (name: string): Promise<void> =>
    writeFileSync(path.join(copy, name), await files.read(path.posix.join(folder, name), step.maxArtifactBytes))
  await fetch(INDEX_FILE)
  const run = await readRun(copy)
  if (deviceOf(run) !== device) return undefined
  for (const { name, status } of run.index.cases) if (status === 'measured') await fetch(reportFileName(name))
  return run
}

/**
 * The device's run in a folder that is a run, or that holds one for each device. It is read from the base commit, so
 * that a pull request cannot choose its own baseline.
 */
export async function committedRun(
  step: Step,
  baseCommit: string,
  parent: string,
  device: string,
): Promise<{ run: Run; folder: string } | undefined> {
  const files =
    readsWorkspace(step) && !step.settings.plan ? workspaceFiles() : new CommitSource(step.github, baseCommit)
  const inside = (await files.list(parent)).map((name) => path.posix.join(parent, name))
  for (const folder of [parent, ...inside]) {
    if (!(await files.list(folder)).includes(INDEX_FILE)) continue
    const run = await fetchRun(step, files, folder, device)
    if (run) return { run, folder }
  }
  annotate('warning', `The baseline folder ${parent} holds no run of ${device}.`)
  return undefined
}
