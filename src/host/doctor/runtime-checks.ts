import { HIDING_VARIABLE } from '../../backends/kfd-topology.js'
import type { PhysicalGpu } from '../gpus/physical-gpus.js'
import type { RuntimeView } from '../gpus/survey.js'
import { asWarning, type LinkCheck } from './diagnosis.js'
import type { Distribution } from './distribution.js'

export interface Surroundings {
  distribution: Distribution
  /** As the worker gets them. */
  variables: Record<string, string>
  /** Whether the driver and the permissions are in order. */
  systemReady: boolean
}

const SUMMARIES = {
  load: 'no library loads',
  start: 'the library loads, and finds no GPU',
  crash: 'the library crashed',
}

/** For a GPU that the system has and a runtime does not see. */
function blindnessFix({ distribution, variables }: Surroundings): string {
  const suspects = Object.keys(variables).filter((name) => HIDING_VARIABLE.test(name))
  if (suspects.length > 0) return `correct or unset ${suspects.map((name) => `${name}=${variables[name]}`).join(', ')}`
  return process.platform === 'win32'
    ? distribution.hip
    : 'this ROCm may be older than the GPU: install a newer one, and point ROCM_PATH at it'
}

function fixFor({ runtime, failure }: RuntimeView, surroundings: Surroundings): string | undefined {
  const { distribution, variables, systemReady } = surroundings
  const override = `HW_ORACLE_${runtime.toUpperCase()}`
  if (failure?.stage === 'load') {
    if (variables[override]) return `correct or unset ${override}`
    if (failure.details.some((line) => /GLIBC(XX)?_|CXXABI_/.test(line)))
      return "this ROCm was built for a newer system: use your distribution's, or preload its own libstdc++.so.6"
    return distribution[runtime]
  }
  return systemReady ? blindnessFix(surroundings) : undefined
}

function runtimeCheck(view: RuntimeView, surroundings: Surroundings): LinkCheck {
  const { runtime: link, library, gpus, failure } = view
  if (failure) {
    const { stage, details } = failure
    return { link, status: 'failed', summary: SUMMARIES[stage], details, fix: fixFor(view, surroundings) }
  }
  const targets = gpus.map(({ device }) => device.target).join(', ')
  return { link, status: 'ok', summary: `${library} (${gpus[0].device.runtimeVersion}) sees ${targets}` }
}

/** A run needs only the first runtime. */
export function runtimeChecks(
  [chosen, ...others]: RuntimeView[],
  gpus: PhysicalGpu[],
  surroundings: Surroundings,
): LinkCheck[] {
  const first = runtimeCheck(chosen, surroundings)
  const working = others.find(({ failure }) => !failure)
  if (first.fix && working) first.fix += `; or set HW_ORACLE_RUNTIME=${working.runtime}, which works`
  const rest = others.map((view): LinkCheck => {
    if (view.failure?.stage !== 'load') return asWarning(runtimeCheck(view, surroundings))
    return { link: view.runtime, status: 'skipped', summary: `no library loads, and ${chosen.runtime} needs none` }
  })
  // On Linux a GPU with no target has no driver, which is another link's fault.
  const overlooked = gpus
    .filter(({ runtimes, target }) => !runtimes.includes(chosen.runtime) && (target || process.platform === 'win32'))
    .map(({ name, target }): LinkCheck => {
      const summary = `does not see ${name}${target ? ` (${target})` : ''}`
      return { link: chosen.runtime, status: 'warning', summary, fix: blindnessFix(surroundings) }
    })
  return [first, ...(chosen.failure ? [] : overlooked), ...rest]
}
