import path from 'node:path'
import { type KfdNode, readKfdTopology } from '../../backends/kfd-topology.js'
import { windowsAdapters } from '../../backends/windows-adapters.js'
import { systemFolder, systemText } from '../../common/system.js'

/** An AMD GPU as the operating system lists it, with no runtime's help. */
export interface SystemGpu {
  name: string
  /** Only Linux's compute driver tells this. */
  target?: string
  /** What the name suggests, where the target is not known. */
  family?: string
  chipId?: number
  pciAddress?: string
  /** The bound kernel module on Linux; the driver's version on Windows. */
  driver?: string
}

const FAMILIES: [RegExp, string][] = [
  [/\bRX 9\d{3}|\bPRO R9\d{3}/i, 'RDNA4 (gfx120x)'],
  [/\b8[4-9]0M\b|\b80\d0S\b/i, 'RDNA3.5 (gfx115x)'],
  [/\bRX 7\d{3}|\bPRO W7[5-9]00|\b7[4-8]0M\b/i, 'RDNA3 (gfx110x)'],
  [/\bRX 6\d{3}|\bPRO W6\d{3}|\b6[1-8]0M\b/i, 'RDNA2 (gfx103x)'],
  [/\bRX 5\d{3}|\bPRO W5[3-7]00/i, 'RDNA1 (gfx101x)'],
  [/\bVega\b(?! M\b)|\bVII\b/i, 'Vega (gfx90x)'],
  [/\bRX [45]\d0(?!\d)/i, 'Polaris (gfx803), which is too old'],
]

/** A marketing name never gives the exact target: an RX 6700 XT is a gfx1031, and an RX 6700S a gfx1032. */
export function familyOf(name: string): string | undefined {
  return FAMILIES.find(([pattern]) => pattern.test(name))?.[1]
}

const AMD = '0x1002'

/** Display controllers, and the accelerators that have no display. */
const GPU_CLASS = /^0x(03|12)/

/** libdrm's table, which the runtimes also take their names from. The revision tells an RX 6800 from an RX 6900 XT. */
function marketingName(root: string, chipId: number, revision: string): string {
  const id = chipId.toString(16).padStart(4, '0')
  const table = systemText(path.join(root, 'usr/share/libdrm/amdgpu.ids'))
  return new RegExp(`^${id},\\s*${revision.slice(2)},\\s*(.+)`, 'im').exec(table)?.[1] ?? `AMD GPU 1002:${id}`
}

/** The GPUs that the compute driver has, then those on the PCI bus that it has not. */
export function linuxGpus(topology: KfdNode[], root = '/'): SystemGpu[] {
  const devices = path.join(root, 'sys/bus/pci/devices')
  const attribute = (address: string, name: string): string => systemText(path.join(devices, address, name))
  const onBus = systemFolder(devices).filter(
    (address) => attribute(address, 'vendor') === AMD && GPU_CLASS.test(attribute(address, 'class')),
  )
  return [...new Set([...topology.map(({ pciAddress }) => pciAddress), ...onBus])].map((pciAddress) => {
    const node = topology.find((candidate) => candidate.pciAddress === pciAddress)
    const chipId = node?.chipId ?? Number(attribute(pciAddress, 'device'))
    const name = marketingName(root, chipId, attribute(pciAddress, 'revision'))
    if (node) return { name, target: node.target, chipId, pciAddress, driver: 'amdgpu' }
    const driver = /^DRIVER=(.+)/m.exec(attribute(pciAddress, 'uevent'))?.[1]
    return { name, family: familyOf(name), chipId, pciAddress, driver }
  })
}

export function windowsGpus(adapters = windowsAdapters()): SystemGpu[] {
  return adapters.map((adapter) => ({ ...adapter, family: familyOf(adapter.name) }))
}

export function systemGpus(): SystemGpu[] {
  return process.platform === 'win32' ? windowsGpus() : linuxGpus(readKfdTopology())
}
