import path from 'node:path'
import type { KfdNode } from '../../backends/kfd-topology.js'
import { systemFolder, systemText } from '../../common/system.js'
import { familyOf, type SystemGpu } from './system-gpu.js'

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
