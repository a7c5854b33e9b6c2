import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileError, OracleError } from '../common/errors.js'
import { writeChunks } from '../common/files.js'
import type { Table } from '../model/table.js'
import { indexText } from './json/to-json.js'
import type { Report } from './report.js'
import { claimFolder, makeStagingFolder, removeFolder, swapIn } from './run-folder.js'
import { INDEX_FILE, isCaseName, reportFileName, type Run, type RunIndex } from './run.js'
import { ReportEncoder } from './write-report.js'

export interface RunWriter {
  /** A hint: the first reports will share these inputs. */
  anticipate(inputs: Table): void
  add(name: string, report: Report): void
  /** Replaces the folder's earlier run with this one. */
  finish(index: RunIndex): Promise<Run>
  hasEarlierRun(): boolean
  /** Makes `finish` write beside the folder instead, and says where. */
  moveBeside(): Promise<string>
  /** Leaves the folder as it was. Does nothing after `finish`, so it suits a `finally`. */
  discard(): Promise<void>
}

/** Call it before measuring: it refuses a folder that holds anything but an earlier run. */
export async function createRunWriter(name: string): Promise<RunWriter> {
  let folder = await attempt(name, () => claimFolder(name))
  const staging = await attempt(name, () => makeStagingFolder(folder))
  const encoder = new ReportEncoder()
  let whole = false
  return {
    anticipate: (inputs) => void encoder.anticipate(inputs),
    add(caseName, report) {
      if (!isCaseName(caseName)) throw new OracleError(`"${caseName}" cannot name a report's file: rename the probe`)
      try {
        writeChunks(staging + path.sep + reportFileName(caseName), encoder.chunks(report))
      } catch (error) {
        throw fileError(path.join(name, reportFileName(caseName)), 'write', error)
      }
    },
    finish: (index) =>
      attempt(name, async () => {
        writeChunks(path.join(staging, INDEX_FILE), [indexText(index)])
        whole = true
        try {
          await swapIn(staging, folder)
        } catch (error) {
          if (!existsSync(staging)) throw error
          throw new OracleError(
            `${fileError(name, 'write', error).message}. Until the next run, the results are in ${staging}`,
            'machine',
          )
        }
        return { index, report: async (caseName) => (await import('./read-run.js')).readCase(folder, index, caseName) }
      }),
    hasEarlierRun: () => existsSync(path.join(folder, INDEX_FILE)),
    moveBeside: () => attempt(name, async () => (folder = await claimBeside(folder))),
    discard: () => attempt(name, () => (whole ? undefined : removeFolder(staging))),
  }
}

/** `run.partial`, or `run.partial-2` and so on where that holds something other than a run. */
async function claimBeside(folder: string, number = 1): Promise<string> {
  try {
    return await claimFolder(`${folder}.partial${number > 1 ? `-${number}` : ''}`)
  } catch (error) {
    if (error instanceof OracleError) return claimBeside(folder, number + 1)
    throw error
  }
}

async function attempt<T>(folder: string, write: () => T | Promise<T>): Promise<T> {
  try {
    return await write()
  } catch (error) {
    throw fileError(folder, 'write', error)
  }
}
