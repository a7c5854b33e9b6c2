import { messageOf, OracleError } from '../common/errors.js'
import type { CodeObject } from '../kernel/code-object.js'
import { encodeArguments } from '../kernel/layout.js'
import type { MemoryKind } from '../model/settings.js'
import { roundUp } from '../model/workgroups.js'
import { bytesAt } from '../native/binding.js'
import type { Backend, Launch } from './backend.js'

/** A GPU as its runtime lists it. */
export interface FoundGpu {
  name: string
  target: string
  chipId: number | null
  /** Such as `0000:03:00.0`. */
  pciAddress: string
}

/** The few calls in which HSA and HIP differ. */
export interface Gpu {
  allocate(memory: MemoryKind, bytes: number): bigint
  free(memory: MemoryKind, address: bigint): void
  copy(to: bigint, from: bigint, bytes: number): void
  load(object: CodeObject): { run(launch: Launch, kernelArguments: Uint8Array): void; unload(): void }
}

/** A started runtime library. */
export interface GpuLibrary {
  file: string
  version: string
  driverVersion: string | null
  gpus: FoundGpu[]
  open(index: number): Gpu
}

const ALLOCATION_STEP = 1 << 20

/** For a step before any body runs, whose failure is therefore no body's. */
function blamingMachine<Result>(what: string, step: () => Result): Result {
  try {
    return step()
  } catch (error) {
    throw new OracleError(`The GPU's runtime cannot ${what}: ${messageOf(error)}`, 'machine')
  }
}

/** One allocation that is reused for every dispatch, and grows when it must. */
function reusedMemory(gpu: Gpu, memory: MemoryKind): (bytes: number) => bigint {
  let [address, size] = [0n, 0]
  return (bytes) => {
    if (bytes <= size) return address
    if (size > 0) gpu.free(memory, address)
    size = 0
    address = blamingMachine(`allocate ${memory} memory`, () => gpu.allocate(memory, roundUp(bytes, ALLOCATION_STEP)))
    size = roundUp(bytes, ALLOCATION_STEP)
    return address
  }
}

/** Fine memory is the host's own. Coarse memory is the device's, so it is copied there and back around a dispatch. */
export function gpuBackend(gpu: Gpu): Backend {
  const [fine, coarse] = [reusedMemory(gpu, 'fine'), reusedMemory(gpu, 'coarse')]
  // A view costs as much as a small dispatch, and most ask for the same one.
  let view: { address: bigint; bytes: Uint8Array } | undefined
  return {
    stage(bytes) {
      const address = fine(bytes)
      if (view?.address !== address || view.bytes.length !== bytes) view = { address, bytes: bytesAt(address, bytes) }
      return view.bytes
    },
    load(object) {
      const module = blamingMachine('load a kernel', () => gpu.load(object))
      return {
        dispatch(launch) {
          const bytes = launch.workgroups * launch.kernel.layout.stride
          const staged = fine(bytes)
          const address = launch.memory === 'fine' ? staged : coarse(bytes)
          if (address !== staged) gpu.copy(address, staged, bytes)
          module.run(launch, encodeArguments(address, launch.kernel.layout, launch.lanes, launch.kernel.ldsBytes))
          if (address !== staged) gpu.copy(staged, address, bytes)
          return undefined
        },
        unload: () => module.unload(),
      }
    },
  }
}
