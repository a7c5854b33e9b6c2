import { release } from 'node:os'
import { readKfdTopology } from '../../backends/kfd-topology.js'
import { messageOf } from '../../common/errors.js'
import { packageVersion } from '../../common/package.js'
import { deviceRequest, ownerLimits } from '../../measure/settings.js'
import { workerEnvironment } from '../../measure/start-worker.js'
import type { DeviceRequest } from '../../measure/worker/operations.js'
import { physicalGpus } from '../gpus/physical-gpus.js'
import { gpuRuntimes, viewOf } from '../gpus/survey.js'
import { type SystemGpu, systemGpus } from '../gpus/system-gpus.js'
import { asWarning, type Diagnosis, type LinkCheck } from './diagnosis.js'
import { type Distribution, linuxDistribution, windowsDistribution } from './distribution.js'
import { assemblerCheck, gpuChecks, sessionChecks } from './gpu-checks.js'
import { readLinuxFacts } from './linux-facts.js'
import { runtimeChecks } from './runtime-checks.js'
import { linuxChecks, windowsChecks } from './system-checks.js'

type Examination = Pick<Diagnosis, 'gpus' | 'checks'>

/** What the assembler is asked about where no GPU tells its target. */
const COMMON_TARGET = 'gfx1030'
const WINDOWS = process.platform === 'win32'

function steeringVariables(): Record<string, string> {
  const entries = Object.entries(workerEnvironment())
  return Object.fromEntries(entries.filter(([name]) => name.includes('_') && process.env[name]))
}

function settingsChecks(): LinkCheck[] {
  try {
    ownerLimits()
    return []
  } catch (error) {
    return [{ link: 'settings', status: 'failed', summary: messageOf(error), fix: 'correct or unset it' }]
  }
}

async function checksWithoutGpu(
  system: SystemGpu[],
  request: DeviceRequest,
  distribution: Distribution,
): Promise<LinkCheck[]> {
  const known = request.target ? [request.target] : system.flatMap(({ target }) => target ?? [])
  const targets = [...new Set(known.length > 0 ? known : [COMMON_TARGET])]
  return [
    ...(await Promise.all(targets.map((target) => assemblerCheck(target, request, distribution)))),
    { link: 'kernel', status: 'skipped', summary: `needs the ${request.runtime} runtime` },
  ]
}

async function examineGpus(request: DeviceRequest, distribution: Distribution): Promise<Examination> {
  const pendingViews = gpuRuntimes(request.runtime).map(viewOf)
  const system = systemGpus()
  const { gpus } = await pendingViews[0]
  const [views, laterChecks] = await Promise.all([
    Promise.all(pendingViews),
    gpus.length > 0 ? gpuChecks(gpus, request, distribution) : checksWithoutGpu(system, request, distribution),
  ])
  const systemChecks = WINDOWS
    ? windowsChecks(system, distribution)
    : linuxChecks(system, readLinuxFacts(readKfdTopology()), distribution)
  const systemReady = systemChecks.some(
    ({ link, status }) => link === (WINDOWS ? 'driver' : 'access') && status === 'ok',
  )
  const physical = physicalGpus(views, system)
  const checks = [
    // A runtime that sees a GPU has all that it needs of the system, whatever a second GPU lacks.
    ...(gpus.length > 0 ? systemChecks.map(asWarning) : systemChecks),
    ...runtimeChecks(views, physical, { distribution, variables: steeringVariables(), systemReady }),
    ...laterChecks,
  ]
  return { gpus: physical, checks }
}

export async function diagnose(options: Partial<DeviceRequest>): Promise<Diagnosis> {
  const request = deviceRequest(options)
  const distribution = WINDOWS ? windowsDistribution() : linuxDistribution()
  const examination: Examination =
    request.runtime === 'emulator'
      ? { gpus: [], checks: await sessionChecks(request.target ?? COMMON_TARGET, request, distribution) }
      : await examineGpus(request, distribution)
  const checks = [...settingsChecks(), ...examination.checks]
  const { platform, arch } = process
  return {
    schema_version: 1,
    ready: checks.every(({ status }) => status !== 'failed'),
    version: packageVersion(),
    system: { name: distribution.name, kernel: release(), platform, arch, node: process.versions.node },
    runtime: request.runtime,
    variables: steeringVariables(),
    gpus: examination.gpus,
    checks,
  }
}
