import type { LibraryHandle } from 'koffi'
import { bind, checked, type Bound } from '../native/binding.js'

const UINT = 'uint32_t'

export const HIP_FUNCTIONS = {
  hipInit: ['int', UINT],
  hipGetErrorName: ['const char *', 'int'],
  hipRuntimeGetVersion: ['int', 'void *'],
  hipGetDeviceCount: ['int', 'void *'],
  hipGetDeviceProperties: ['int', 'void *', 'int'],
  hipGetDevicePropertiesR0600: ['int', 'void *', 'int'],
  hipDeviceGetPCIBusId: ['int', 'void *', 'int', 'int'],
  hipSetDevice: ['int', 'int'],
  hipHostMalloc: ['int', 'void *', 'size_t', UINT],
  hipHostFree: ['int', 'void *'],
  hipMalloc: ['int', 'void *', 'size_t'],
  hipFree: ['int', 'void *'],
  hipMemcpy: ['int', 'void *', 'void *', 'size_t', 'int'],
  hipModuleLoadData: ['int', 'void *', 'void *'],
  hipModuleUnload: ['int', 'void *'],
  hipModuleGetFunction: ['int', 'void *', 'void *', 'const char *'],
  hipModuleLaunchKernel: ['int', 'void *', UINT, UINT, UINT, UINT, UINT, UINT, UINT, 'void *', 'void *', 'void *'],
  hipStreamQuery: ['int', 'void *'],
  hipDeviceSynchronize: ['int'],
} as const

export const HIP = {
  hipErrorNotReady: 600,
  hipHostMallocMapped: 0x2,
  hipHostMallocCoherent: 0x40000000,
  hipMemcpyDefault: 4,
} as const

/** Each struct's size, and its members' offsets. HIP 6 brought the second layout, with a function of its own. */
export const HIP_STRUCTS = {
  hipDeviceProp_t: { sizeof: 792, name: 0, gcnArchName: 396 },
  hipDeviceProp_tR0600: { sizeof: 1472, name: 0, gcnArchName: 1160 },
} as const

export interface Hip {
  /** Returns each status. */
  raw: Bound<typeof HIP_FUNCTIONS>
  /** Throws on a failure. */
  api: Bound<typeof HIP_FUNCTIONS>
  describe(status: number): string
}

export function bindHip(library: LibraryHandle): Hip {
  const raw = bind(library, HIP_FUNCTIONS)
  const describe = (status: number): string => `${raw.hipGetErrorName(status)} (${status})`
  return { raw, api: checked(raw, describe), describe }
}
