import { existsSync } from 'node:fs'
import { release } from 'node:os'
import { systemText } from '../common/system.js'

const NODES = '/sys/devices/virtual/kfd/kfd/topology/nodes'

/** The variables that can keep a runtime from listing a GPU. */
export const HIDING_VARIABLE = /_VISIBLE_DEVICES$|^HSA_OVERRIDE_GFX_VERSION/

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
export function readKfdTopology(nodes = NODES): KfdNode[] {
  const gpus: KfdNode[] = []
  // A container is refused every file of a GPU that it was not given, and may still read the next one's.
  for (let node = 0; existsSync(`${nodes}/${node}`); node++) {
    const text = systemText(`${nodes}/${node}/properties`)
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

/** Why a runtime does not list these GPUs, which the driver has and this account may use. */
export function whyUnlisted(gpus: KfdNode[]): string | undefined {
  if (gpus.length === 0) return undefined
  const has = `The driver has ${[...new Set(gpus.map(({ target }) => target))].join(' and ')}`
  const suspects = Object.keys(process.env).filter((name) => HIDING_VARIABLE.test(name) && process.env[name])
  if (suspects.length > 0) return `${has}, which ${suspects.join(' or ')} may hide: correct or unset it.`
  return `${has}, so this runtime is probably older than the GPU: install a newer ROCm, and point ROCM_PATH at it.`
}
