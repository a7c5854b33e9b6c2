import { OracleError } from '../common/errors.js'
import { ARCHITECTURES, type Architecture, type ArchitectureName } from './architectures.js'
import { MODE_NAMES, type ModeName } from './modes.js'

/** One kind of GPU, with all that holds for its architecture. */
export interface Target extends Omit<Architecture, 'targets'> {
  /** Such as `gfx1030`, with no features. */
  name: string
  architecture: ArchitectureName
  /** `EF_AMDGPU_MACH`. */
  elfMachine: number
}

export const TARGETS: Target[] = Object.entries<Architecture>(ARCHITECTURES).flatMap(
  ([family, { targets, ...facts }]) =>
    Object.entries(targets).map(([name, elfMachine]) => ({
      ...facts,
      name,
      architecture: family as ArchitectureName,
      elfMachine,
    })),
)

const BY_NAME = new Map(TARGETS.map((target) => [target.name, target]))

const INTEGRATED_TARGETS = /^gfx(902|909|90c|1013|1033|1035|1036|1037|1103|115.)$/

/** Drops features, as in `gfx90a:xnack-`. */
export function bareTargetName(text: string): string {
  return text.toLowerCase().split(':')[0]
}

export function findTarget(text: string): Target | undefined {
  return BY_NAME.get(text) ?? BY_NAME.get(bareTargetName(text))
}

export function isSupported(target: string): boolean {
  return findTarget(target) !== undefined
}

export function isIntegrated(target: string): boolean {
  return INTEGRATED_TARGETS.test(target)
}

export function parseTarget(text: string): Target {
  const target = findTarget(text)
  if (target) return target
  throw new OracleError(`"${text}" is not a supported target. These are: ${TARGETS.map(({ name }) => name).join(', ')}`)
}

/** The float modes that a target has. A report may name one that we do not know, which counts as its generation. */
export function modesOf(name: string): ModeName[] {
  const target = findTarget(name) ?? TARGETS.find(({ generation }) => name.startsWith(`gfx${generation}`))
  return MODE_NAMES.filter((mode) => !target?.absentModes.includes(mode))
}
