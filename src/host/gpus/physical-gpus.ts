import { chooseGpu } from '../../backends/choose-gpu.js'
import type { GpuRuntimeName, ListedGpu } from '../../backends/discovery.js'
import { isIntegrated, isSupported } from '../../model/target.js'
import type { RuntimeView } from './survey.js'
import type { SystemGpu } from './system-gpus.js'

/** One GPU, however many runtimes and connectors list it. This is also its JSON. */
export interface PhysicalGpu {
  /** For `--device`, under the first of `runtimes`. */
  index: number | null
  name: string
  target: string | null
  family: string | null
  target_override: string | null
  chip_id: number | null
  pci_address: string | null
  integrated: boolean | null
  /** The one that is used when neither a device nor a target is given. */
  default: boolean
  runtimes: GpuRuntimeName[]
  labels: string[]
}

function fromRuntime({ index, device, pciAddress, integrated }: ListedGpu): PhysicalGpu {
  return {
    index,
    name: device.name,
    target: device.target,
    family: null,
    target_override: device.targetOverride,
    chip_id: device.chipId,
    pci_address: pciAddress,
    integrated,
    default: false,
    runtimes: [],
    // A fleet's jobs run on [self-hosted, TARGET], and every runner has the first of those.
    labels: isSupported(device.target) ? [device.target] : [],
  }
}

function fromSystem({ name, target, family, chipId, pciAddress }: SystemGpu): PhysicalGpu {
  return {
    index: null,
    name,
    target: target ?? null,
    family: family ?? null,
    target_override: null,
    chip_id: chipId ?? null,
    pci_address: pciAddress ?? null,
    integrated: target === undefined ? null : isIntegrated(target),
    default: false,
    runtimes: [],
    labels: [],
  }
}

/** The system's GPUs that no runtime lists. */
function unlisted(system: SystemGpu[], listed: PhysicalGpu[]): SystemGpu[] {
  const rest = [...system]
  for (const { name, pci_address } of listed) {
    const at = rest.findIndex((gpu) => (gpu.pciAddress ? gpu.pciAddress === pci_address : gpu.name === name))
    if (at >= 0) rest.splice(at, 1)
    // Windows' adapters pair by name alone. Where one does not pair, any of them may be this GPU over again.
    else if (rest.some((gpu) => gpu.pciAddress === undefined)) return []
  }
  return rest
}

/** `views` starts with the runtime that a run would use. */
export function physicalGpus(views: RuntimeView[], system: SystemGpu[]): PhysicalGpu[] {
  const byAddress = new Map<string, PhysicalGpu>()
  for (const [position, { runtime, gpus }] of views.entries()) {
    const chosen = position === 0 && gpus.length > 0 ? chooseGpu(gpus, undefined, undefined).gpu : undefined
    for (const gpu of gpus) {
      const physical = byAddress.get(gpu.pciAddress) ?? { ...fromRuntime(gpu), default: gpu === chosen }
      byAddress.set(gpu.pciAddress, { ...physical, runtimes: [...new Set([...physical.runtimes, runtime])] })
    }
  }
  const listed = [...byAddress.values()]
  return [...listed, ...unlisted(system, listed).map(fromSystem)]
}
