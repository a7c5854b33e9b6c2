/** What gave the words. Only `hardware` is a GPU. */
export type ResultKind = 'hardware' | 'stand-in' | 'emulator' | 'model'

/** What a runtime declares of itself. Nothing has a default, so that none becomes hardware by oversight. */
export interface RuntimeTraits {
  kind: ResultKind
  /** Other jobs on the machine may want its device. */
  needsLock: boolean
  /** A fault leaves its process beyond use. */
  needsRestart: boolean
}

export const RUNTIMES = {
  hsa: { kind: 'hardware', needsLock: true, needsRestart: true },
  hip: { kind: 'hardware', needsLock: true, needsRestart: true },
  emulator: { kind: 'emulator', needsLock: false, needsRestart: false },
} as const satisfies Record<string, RuntimeTraits>

/** Programs whose results we read and compare, but on which we measure nothing. */
export const MODEL_RUNTIMES = ['model', 'vulkan'] as const

export type RuntimeName = keyof typeof RUNTIMES
export const RUNTIME_NAMES = Object.keys(RUNTIMES) as RuntimeName[]

export const ASSEMBLER_NAMES = ['comgr', 'clang'] as const
export type AssemblerName = (typeof ASSEMBLER_NAMES)[number]

/** What a report says about the device that it came from. */
export interface Device {
  name: string
  target: string
  /** The PCI device id; null where the runtime does not tell. */
  chipId: number | null
  runtimeVersion: string
  driverVersion: string | null
  /** Such as `HSA_OVERRIDE_GFX_VERSION=10.3.0`, when something makes `target` other than the silicon's own. */
  targetOverride: string | null
}

/** The same for the same kind of GPU on any machine, and safe in file and artifact names. */
export function deviceKey({ target, chipId, name }: Device): string {
  const chip = chipId === null ? name.toLowerCase().replace(/[^a-z0-9]+/g, '') : chipId.toString(16).padStart(4, '0')
  return `${target}-${chip}`
}

/** All that stood behind some results. */
export interface Setup {
  runtime: RuntimeName | (typeof MODEL_RUNTIMES)[number]
  kind: ResultKind
  device: Device
  assembler: { name: AssemblerName | 'none'; version: string }
}

/** Of a user's program, or of the Python tool's recompiler. */
export function modelSetup(runtime: (typeof MODEL_RUNTIMES)[number], name: string, target: string): Setup {
  const device = { name, target, chipId: null, runtimeVersion: '', driverVersion: null, targetOverride: null }
  return { runtime, kind: 'model', device, assembler: { name: 'none', version: '' } }
}

/** A set-up is never more than its runtime declares, and the stand-in driver's reserved name is never hardware. */
export function kindOf({ runtime, kind, device }: Setup): ResultKind {
  const declared = Object.hasOwn(RUNTIMES, runtime) ? RUNTIMES[runtime as RuntimeName].kind : 'model'
  if (declared !== 'hardware') return declared
  return device.name.includes('Stand-in GPU') ? 'stand-in' : kind
}
