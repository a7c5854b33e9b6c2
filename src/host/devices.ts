import { defaultRule } from '../backends/choose-gpu.js'
import type { GpuRuntimeName } from '../backends/discovery.js'
import { deviceRequest } from '../measure/settings.js'
import { aligned } from '../views/text/layout.js'
import { type PhysicalGpu, physicalGpus } from './gpus/physical-gpus.js'
import { gpuRuntimes, viewOf } from './gpus/survey.js'
import { systemGpus } from './gpus/system-gpus.js'

/** Also the JSON of `devices`. */
export interface DeviceList {
  schema_version: 1
  /** The one that a run would use. */
  runtime: GpuRuntimeName
  gpus: PhysicalGpu[]
  /** For one runner that offers all of them. */
  labels: string[]
}

export async function listDevices(runtime?: GpuRuntimeName): Promise<DeviceList> {
  const runtimes = gpuRuntimes(deviceRequest({ runtime }).runtime)
  const views = await Promise.all(runtimes.map(viewOf))
  const gpus = physicalGpus(views, systemGpus())
  return { schema_version: 1, runtime: runtimes[0], gpus, labels: [...new Set(gpus.flatMap(({ labels }) => labels))] }
}

function row(gpu: PhysicalGpu, markDefault: boolean): string[] {
  return [
    `${gpu.index ?? '-'}${gpu.default && markDefault ? ' *' : ''}`,
    gpu.name,
    gpu.target ?? gpu.family ?? 'unknown',
    gpu.integrated === null ? '-' : gpu.integrated ? 'integrated' : 'discrete',
    gpu.pci_address ?? '-',
    gpu.runtimes.join(', ') || 'none',
    gpu.labels.join(', ') || '-',
  ]
}

function caveat(gpu: PhysicalGpu, runtime: GpuRuntimeName): string | undefined {
  const { name, runtimes, target } = gpu
  if (runtimes.length === 0) return `No runtime sees ${name}: \`hw-oracle doctor\` says why.`
  if (gpu.labels.length === 0) return `${name} cannot be measured: ${target} is not a supported target.`
  if (!runtimes.includes(runtime)) return `Only ${runtimes[0]} sees ${name}: set HW_ORACLE_RUNTIME=${runtimes[0]}.`
  if (gpu.target_override) return `${name} is a ${target} by an override (${gpu.target_override}). Reports say so.`
  return undefined
}

export function describeDevices({ runtime, gpus, labels }: DeviceList): string {
  if (gpus.length === 0) return 'No AMD GPU was found. `hw-oracle doctor` says what is missing.'
  const choosable = gpus.filter(({ runtimes }) => runtimes.includes(runtime))
  const config = process.platform === 'win32' ? 'config.cmd' : 'config.sh'
  return [
    ...aligned([
      ['Device', 'Name', 'Target', 'Kind', 'PCI', 'Runtimes', 'Label'],
      ...gpus.map((gpu) => row(gpu, choosable.length > 1)),
    ]),
    '',
    ...(choosable.length > 1
      ? [`* The default, as ${defaultRule(choosable)}. --device or a job's target chooses another.`]
      : []),
    ...new Set(gpus.flatMap((gpu) => caveat(gpu, runtime) ?? [])),
    ...(labels.length > 0 ? [`Give the runner's ${config}: --labels ${labels.join(',')}`] : []),
  ].join('\n')
}
