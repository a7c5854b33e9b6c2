import type { GpuRuntimeName, ListedGpu } from '../../backends/discovery.js'
import { OracleError } from '../../common/errors.js'
import { supervise } from '../../measure/supervisor.js'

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

/** In a worker of its own, so that one runtime's crash hides nothing of the other. */
export function viewOf(runtime: GpuRuntimeName): Promise<RuntimeView> {
  return supervise(async (supervisor) => {
    try {
      return { runtime, ...(await supervisor.call(LIST_DEADLINE_MS, 'listGpus', runtime)) }
    } catch (error) {
      if (!(error instanceof OracleError)) {
        const details = supervisor.explain(error).split('\n')
        return { runtime, gpus: [], failure: { stage: 'crash', details } }
      }
      const stage = error.attempts.some((attempt) => attempt.stage === 'start') ? 'start' : 'load'
      const furthest = error.attempts.filter((attempt) => attempt.stage === stage)
      const details = (furthest.length > 0 ? furthest : error.problems).map(({ message }) => message)
      return { runtime, gpus: [], failure: { stage, details } }
    }
  })
}
