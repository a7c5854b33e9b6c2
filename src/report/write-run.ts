import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileError, OracleError } from '../common/errors.js'
import { writeChunks } from '../common/files.js'
import { indexText } from './json/to-json.js'
import type { Report } from './report.js'
import { claimFolder, makeStagingFolder, removeFolder, swapIn } from './run-folder.js'
import { INDEX_FILE, isCaseName, reportFileName, type Run, type RunIndex } from './run.js'
import { borrowedChunks } from './write-report.js'

export interface RunWriter {
  add(name: string, report: Report): void
  /** Replaces the folder's earlier run with this one. */
  finish(index: RunIndex): Promise<Run>
  /** If the folder holds an earlier run, makes `finish` write beside it instead, and says where. */
  spareEarlierRun(): Promise<string | undefined>
  /** Leaves the folder as it was. Does nothing after `finish`, so it suits a `finally`. */
  discard(): Promise<void>
}

/** Call it before measuring: it refuses a folder that holds anything but an earlier run. */
export async function createRunWriter(name: string): Promise<RunWriter> {
  let folder = await attempt(name, () => claimFolder(name))
  const staging = await attempt(name, () => makeStagingFolder(folder))
  let whole = false
  return {
    add(caseName, report) {
      if (!isCaseName(caseName)) throw new OracleError(`"${caseName}" cannot name a report's file: rename the probe`)
      try {
        writeChunks(path.join(staging, reportFileName(caseName)), borrowedChunks(report))
      } catch (error) {
        throw fileError(path.join(name, reportFileName(caseName)), 'write', error)
      }
    },
    finish: (index) =>
      attempt(name, () => {
        writeChunks(path.join(staging, INDEX_FILE), [indexText(index)])
        whole = true
        try {
          swapIn(staging, folder)
        } catch (error) {
          if (!existsSync(staging)) throw error
          throw new OracleError(
            `${fileError(name, 'write', error).message}. Until the next run, the results are in ${staging}`,
          )
        }
        return { index, report: async (caseName) => (await import('./read-run.js')).readCase(folder, index, caseName) }
      }),
    spareEarlierRun: () =>
      attempt(name, () =>
        existsSync(path.join(folder, INDEX_FILE)) ? (folder = claimFolder(`${folder}.partial`)) : undefined,
      ),
    discard: () => attempt(name, () => (whole ? undefined : removeFolder(staging))),
  }
}

function attempt<T>(folder: string, write: () => T): Promise<T> {
  try {
    return Promise.resolve(write())
  } catch (error) {
    return Promise.reject(fileError(folder, 'write', error))
  }
}
