import { accessSync, constants, existsSync } from 'node:fs'
import { type Attempt, messageOf, OracleError } from '../common/errors.js'
import type { Device } from '../model/device.js'
import { isIntegrated } from '../model/target.js'
import { loadLibraries } from '../native/libraries.js'
import type { FoundGpu, GpuLibrary } from './gpu.js'
import { startHip } from './hip.js'
import { startHsa } from './hsa.js'
import { readKfdTopology, whyUnlisted } from './kfd-topology.js'
import { windowsAdapters, windowsDriverVersion } from './windows-adapters.js'

export type GpuRuntimeName = 'hsa' | 'hip'

/** A GPU that a runtime can use, in that runtime's order. */
export interface ListedGpu {
  index: number
  device: Device
  pciAddress: string
  integrated: boolean
}

const STARTERS = { hsa: startHsa, hip: startHip }
const PACKAGES = { hsa: 'libhsa-runtime64-1', hip: 'libamdhip64-5' }

function advice(runtime: GpuRuntimeName, loaded: boolean): string {
  if (process.platform === 'win32') {
    return runtime === 'hsa'
      ? 'Windows has no HSA: use the hip runtime.'
      : "Install AMD's current graphics driver, which has HIP."
  }
  if (!loaded) return `Install ROCm, or your distribution's package (Debian, Ubuntu: apt install ${PACKAGES[runtime]}).`
  if (!existsSync('/dev/kfd')) return 'There is no /dev/kfd: this needs an AMD GPU with the amdgpu driver loaded.'
  const topology = readKfdTopology()
  const closed = ['/dev/kfd', ...topology.map(({ renderMinor }) => `/dev/dri/renderD${renderMinor}`)].filter(
    (file) => !canOpen(file),
  )
  if (closed.length > 0)
    return `This account may not use ${closed.join(' or ')}: it usually has to be in the render group.`
  return whyUnlisted(topology) ?? 'The driver lists no GPU that this process may use.'
}

function canOpen(file: string): boolean {
  try {
    accessSync(file, constants.R_OK | constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** The newest of a runtime's libraries that sees a GPU: HIP 7 can see none where HIP 6 beside it does. */
export function startGpuLibrary(runtime: GpuRuntimeName): GpuLibrary {
  const attempts: Attempt[] = []
  for (const library of loadLibraries(runtime, attempts)) {
    try {
      const started = STARTERS[runtime](library)
      if (started.gpus.length > 0) return started
      attempts.push({ stage: 'start', message: `${library.file} sees no GPU` })
    } catch (error) {
      const cause = messageOf(error).split(':').slice(0, 2).join(':')
      attempts.push({ stage: 'start', message: `${library.file} does not start: ${cause}` })
    }
  }
  const loaded = attempts.some(({ stage }) => stage === 'start')
  throw new OracleError(
    [
      `The ${runtime} runtime found no AMD GPU:`,
      ...attempts.map(({ message }) => `  ${message}`),
      advice(runtime, loaded),
      '`hw-oracle doctor` checks each link. To try a probe with no GPU, choose the runtime `emulator`.',
    ].join('\n'),
    'machine',
    attempts,
  )
}

function targetOverride(gpu: FoundGpu, silicon: string | undefined): string | null {
  const overrides = Object.entries(process.env).filter(
    ([name, value]) => name.startsWith('HSA_OVERRIDE_GFX_VERSION') && value,
  )
  if (process.platform !== 'linux' || overrides.length === 0) return null
  const settings = overrides
    .map(([name, value]) => `${name}=${value}`)
    .sort()
    .join(' ')
  return silicon && silicon !== gpu.target ? `${settings} on ${silicon}` : settings
}

export function listGpus({ gpus, version, driverVersion }: GpuLibrary): ListedGpu[] {
  const topology = readKfdTopology()
  const adapters = process.platform === 'win32' ? windowsAdapters() : undefined
  return gpus.map((gpu, index) => {
    const { name, target, chipId, pciAddress } = gpu
    const silicon = topology.find((node) => node.pciAddress === pciAddress)?.target
    const device = {
      name,
      target,
      chipId,
      runtimeVersion: version,
      driverVersion: adapters ? windowsDriverVersion(adapters, name) : driverVersion,
      targetOverride: targetOverride(gpu, silicon),
    }
    return { index, device, pciAddress, integrated: isIntegrated(silicon ?? target) }
  })
}
