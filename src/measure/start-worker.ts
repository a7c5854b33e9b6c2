import { type ChildProcess, spawn } from 'node:child_process'
import path from 'node:path'
import { packageFile } from '../common/package.js'
import { WorkerFolder } from './worker-folder.js'

export interface StartedWorker {
  folder: WorkerFolder
  child: ChildProcess
}

export const HAS_PROCESS_GROUPS = process.platform !== 'win32'

const ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/
const ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/

/** XNACK would let a kernel reach all of the worker's memory. */
const REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/

const PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/

/** All that the worker, and so a pull request's kernel, gets of this process's variables. */
export function workerEnvironment(
  variables: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): Record<string, string> {
  const windows = platform === 'win32'
  const environment: Record<string, string> = { AMD_COMGR_CACHE: '0' }
  for (const [spelling, value] of Object.entries(variables)) {
    const name = windows ? spelling.toUpperCase() : spelling
    if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || (windows && ALLOWED_ON_WINDOWS.test(name)))) continue
    // The worker has a current folder of its own. A bare library name is left to the system's search.
    const relative = PATH_VALUED.test(name) && (name.endsWith('_PATH') || path.basename(value) !== value)
    environment[name] = relative ? path.resolve(value) : value
  }
  // On Linux HIP indexes the list that ROCr has already filtered. Windows has no ROCr.
  if (windows && environment.ROCR_VISIBLE_DEVICES) environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES
  return environment
}

/** Only with a `cacheFolder` does the worker keep its compiled code. */
export function startWorker(cacheFolder = ''): StartedWorker {
  const folder = new WorkerFolder()
  const fromSource = import.meta.filename.endsWith('.ts')
  const program = fromSource
    ? ['--import', 'tsx', packageFile('src/measure/worker/main.ts')]
    : [packageFile('dist/worker/index.js')]
  const child = spawn(process.execPath, [...program, folder.path, folder.scratch, cacheFolder], {
    cwd: fromSource ? packageFile('.') : folder.path,
    env: workerEnvironment(),
    stdio: ['ignore', folder.log, folder.log, 'pipe'],
    // In a process group of its own, an assembler that it has started gets no Ctrl-C, and is ended with it.
    detached: HAS_PROCESS_GROUPS,
  })
  folder.setTenant(child.pid)
  return { folder, child }
}
