import { release } from 'node:os'
import { systemText } from '../common/system.js'

const NODES = '/sys/devices/virtual/kfd/kfd/topology/nodes'

/** A GPU as Linux's compute driver lists it. No override changes this target. */
export interface KfdNode {
  target: string
  chipId: number
  pciAddress: string
  /** N of `/dev/dri/renderDN`. */
  renderMinor: number
}

/** `location` packs the bus, five bits of device and three of function. */
export function formatPciAddress(domain: number, location: number): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0')
  return `${hex(domain, 4)}:${hex((location >> 8) & 0xff, 2)}:${hex((location >> 3) & 0x1f, 2)}.${location & 7}`
}

/** Needs no library and no permission. Empty where the driver is not loaded, and on Windows. */
export function readKfdTopology(): KfdNode[] {
  const gpus: KfdNode[] = []
  // A container may be refused one GPU's properties and allowed the next one's, so the ids are what is counted.
  for (let node = 0; systemText(`${NODES}/${node}/gpu_id`) !== ''; node++) {
    const text = systemText(`${NODES}/${node}/properties`)
    const property = (name: string): number => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(text)?.[1] ?? 0)
    const version = property('gfx_target_version')
    if (version === 0) continue
    gpus.push({
      target: `gfx${Math.floor(version / 1e4)}${(Math.floor(version / 100) % 100).toString(16)}${(version % 100).toString(16)}`,
      chipId: property('device_id'),
      pciAddress: formatPciAddress(property('domain'), property('location_id')),
      renderMinor: property('drm_render_minor'),
    })
  }
  return gpus
}

/** Only AMD's separately built module has a version of its own. */
export function linuxDriverVersion(): string {
  const version = systemText('/sys/module/amdgpu/version')
  return version ? `amdgpu ${version}` : `Linux ${release()}`
}
