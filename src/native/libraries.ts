import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import type { LibraryHandle } from 'koffi'
import { type Attempt, messageOf } from '../common/errors.js'
import { variable } from '../common/system.js'
import { koffi } from './binding.js'

/** Each library's override, and its file names from newest to oldest. */
const LIBRARIES = {
  hsa: { override: 'HW_ORACLE_HSA', linux: ['libhsa-runtime64.so.1'], windows: [] },
  hip: {
    override: 'HW_ORACLE_HIP',
    linux: ['libamdhip64.so.7', 'libamdhip64.so.6', 'libamdhip64.so.5'],
    windows: [/^amdhip64_\d+\.dll$/i, /^amdhip64\.dll$/i],
  },
  comgr: {
    override: 'HW_ORACLE_COMGR',
    linux: ['libamd_comgr.so.3', 'libamd_comgr.so.2'],
    windows: [/^amd_comgr_\d+\.dll$/i, /^amd_comgr\d+\.dll$/i, /^amd_comgr\.dll$/i],
  },
}

export type LibraryName = keyof typeof LIBRARIES

export interface Library {
  file: string
  handle: LibraryHandle
}

function linuxCandidates(names: string[]): string[] {
  const under = (root: string | undefined): string[] =>
    root === undefined ? [] : names.map((name) => path.join(root, 'lib', name)).filter((file) => existsSync(file))
  return [...under(variable('ROCM_PATH')), ...names, ...under('/opt/rocm')]
}

function newestFirst(a: string, b: string): number {
  return b.localeCompare(a, 'en', { numeric: true })
}

/** Only full paths: Windows would otherwise search the current folder, which may be a pull request's checkout. */
function windowsCandidates(patterns: RegExp[]): string[] {
  const sdks = [variable('HIP_PATH'), variable('ROCM_PATH')].flatMap((root) => (root ? [path.join(root, 'bin')] : []))
  const folders = [path.join(variable('SystemRoot') ?? 'C:\\Windows', 'System32'), ...sdks]
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => {
      const names = readdirSync(folder)
      return patterns.flatMap((pattern) =>
        names
          .filter((name) => pattern.test(name))
          .sort(newestFirst)
          .map((name) => path.join(folder, name)),
      )
    })
}

/** Loads a library's installed versions one at a time, best first. Why the others did not load goes into `attempts`. */
export function* loadLibraries(name: LibraryName, attempts: Attempt[]): Generator<Library, undefined> {
  const { override, linux, windows } = LIBRARIES[name]
  const chosen = variable(override)
  const files = chosen ? [chosen] : process.platform === 'win32' ? windowsCandidates(windows) : linuxCandidates(linux)
  if (files.length === 0)
    attempts.push({ stage: 'load', message: `no ${name} library is in System32 or under HIP_PATH` })
  for (const file of files) {
    let handle: LibraryHandle
    try {
      handle = koffi().load(file)
    } catch (error) {
      const reason = messageOf(error).replace('Failed to load shared library: ', '')
      const message = `${chosen ? `${override}: ` : ''}${reason.includes(file) ? reason : `${file}: ${reason}`}`
      attempts.push({ stage: 'load', message })
      continue
    }
    yield { file, handle }
  }
}
