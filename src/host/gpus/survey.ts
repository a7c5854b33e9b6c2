import type { GpuRuntimeName, ListedGpu } from '../../backends/discovery.js'
import { readKfdTopology } from '../../backends/kfd-topology.js'
import { messageOf, OracleError } from '../../common/errors.js'
import { withLog } from '../../measure/failure.js'
import { withWorker } from '../../measure/worker-process.js'
import { linuxGpus } from './linux-gpus.js'
import type { SystemGpu } from './system-gpu.js'
import { windowsGpus } from './windows-gpus.js'

/** What one runtime sees. */
export interface RuntimeView {
  runtime: GpuRuntimeName
  library?: string
  gpus: ListedGpu[]
  /** Why it sees none: no library loads, one loads and finds no GPU, or one takes its process down. */
  failure?: { stage: 'load' | 'start' | 'crash'; details: string[] }
}

const LIST_DEADLINE_MS = 20_000

/** The chosen one first. Windows has no HSA. */
export function gpuRuntimes(chosen: string): GpuRuntimeName[] {
  if (process.platform === 'win32') return chosen === 'hsa' ? ['hsa', 'hip'] : ['hip']
  return chosen === 'hip' ? ['hip', 'hsa'] : ['hsa', 'hip']
}

/** A set-up error lists each attempt, indented, between its headline and its general advice. */
export function attemptsIn(error: unknown): string[] {
  const lines = messageOf(error).split('\n')
  const attempts = lines.filter((line) => line.startsWith('  ')).map((line) => line.trim())
  return attempts.length > 0 ? attempts : lines
}

/** In a worker of its own, so that one runtime's crash hides nothing of the other. */
export function viewOf(runtime: GpuRuntimeName): Promise<RuntimeView> {
  return withWorker(async (worker) => {
    try {
      return { runtime, ...(await worker.call(LIST_DEADLINE_MS, 'listGpus', runtime)) }
    } catch (error) {
      if (!(error instanceof OracleError)) {
        const details = withLog(messageOf(error), worker.readLog()).split('\n')
        return { runtime, gpus: [], failure: { stage: 'crash', details } }
      }
      const attempts = attemptsIn(error)
      const loaded = attempts.filter((line) => / (sees no GPU|does not start)/.test(line))
      const failure =
        loaded.length > 0 ? { stage: 'start' as const, details: loaded } : { stage: 'load' as const, details: attempts }
      return { runtime, gpus: [], failure }
    }
  })
}

export async function systemGpus(): Promise<SystemGpu[]> {
  return process.platform === 'win32' ? windowsGpus() : linuxGpus(readKfdTopology())
}
