import type { LibraryHandle } from 'koffi'
import { bind, checked, outTextPointer, type Bound } from '../native/binding.js'

export const HSA_FUNCTIONS = {
  hsa_init: ['int'],
  hsa_status_string: ['int', 'int', 'void *'],
  hsa_system_get_info: ['int', 'int', 'void *'],
  hsa_iterate_agents: ['int', 'void *', 'void *'],
  hsa_agent_get_info: ['int', 'uint64_t', 'int', 'void *'],
  hsa_amd_agent_iterate_memory_pools: ['int', 'uint64_t', 'void *', 'void *'],
  hsa_amd_memory_pool_get_info: ['int', 'uint64_t', 'int', 'void *'],
  hsa_amd_memory_pool_allocate: ['int', 'uint64_t', 'size_t', 'uint32_t', 'void *'],
  hsa_amd_memory_pool_free: ['int', 'void *'],
  hsa_amd_agents_allow_access: ['int', 'uint32_t', 'void *', 'void *', 'void *'],
  hsa_memory_copy: ['int', 'void *', 'void *', 'size_t'],
  hsa_code_object_reader_create_from_memory: ['int', 'void *', 'size_t', 'void *'],
  hsa_code_object_reader_destroy: ['int', 'uint64_t'],
  hsa_executable_create_alt: ['int', 'int', 'int', 'void *', 'void *'],
  hsa_executable_load_agent_code_object: ['int', 'uint64_t', 'uint64_t', 'uint64_t', 'void *', 'void *'],
  hsa_executable_freeze: ['int', 'uint64_t', 'void *'],
  hsa_executable_destroy: ['int', 'uint64_t'],
  hsa_executable_get_symbol_by_name: ['int', 'uint64_t', 'const char *', 'void *', 'void *'],
  hsa_executable_symbol_get_info: ['int', 'uint64_t', 'int', 'void *'],
  hsa_queue_create: ['int', 'uint64_t', 'uint32_t', 'uint32_t', 'void *', 'void *', 'uint32_t', 'uint32_t', 'void *'],
  hsa_queue_store_write_index_screlease: ['void', 'void *', 'uint64_t'],
  hsa_signal_create: ['int', 'int64_t', 'uint32_t', 'void *', 'void *'],
  hsa_signal_store_screlease: ['void', 'uint64_t', 'int64_t'],
  hsa_signal_wait_scacquire: ['int64_t', 'uint64_t', 'int', 'int64_t', 'uint64_t', 'int'],
} as const

export const HSA = {
  HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: 3,
  HSA_AMD_SYSTEM_INFO_BUILD_VERSION: 0x200,
  HSA_AGENT_INFO_NAME: 0,
  HSA_AGENT_INFO_QUEUE_MIN_SIZE: 13,
  HSA_AGENT_INFO_DEVICE: 17,
  HSA_AMD_AGENT_INFO_CHIP_ID: 0xa000,
  HSA_AMD_AGENT_INFO_BDFID: 0xa006,
  HSA_AMD_AGENT_INFO_PRODUCT_NAME: 0xa009,
  HSA_AMD_AGENT_INFO_DOMAIN: 0xa00f,
  HSA_DEVICE_TYPE_CPU: 0,
  HSA_DEVICE_TYPE_GPU: 1,
  HSA_AMD_MEMORY_POOL_INFO_SEGMENT: 0,
  HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: 1,
  HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED: 5,
  HSA_AMD_SEGMENT_GLOBAL: 0,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT: 1,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED: 2,
  HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED: 4,
  HSA_PROFILE_FULL: 1,
  HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT: 0,
  HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT: 22,
  HSA_QUEUE_TYPE_SINGLE: 1,
  HSA_SIGNAL_CONDITION_LT: 2,
  HSA_WAIT_STATE_BLOCKED: 0,
  HSA_PACKET_TYPE_KERNEL_DISPATCH: 2,
  HSA_PACKET_HEADER_BARRIER: 8,
  HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE: 9,
  HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE: 11,
  HSA_FENCE_SCOPE_SYSTEM: 2,
} as const

/** Each struct's size, and its members' offsets. */
export const HSA_STRUCTS = {
  hsa_queue_t: { sizeof: 40, base_address: 8, doorbell_signal: 16, size: 24 },
  hsa_kernel_dispatch_packet_t: {
    sizeof: 64,
    header: 0,
    setup: 2,
    workgroup_size_x: 4,
    workgroup_size_y: 6,
    workgroup_size_z: 8,
    grid_size_x: 12,
    grid_size_y: 16,
    grid_size_z: 20,
    group_segment_size: 28,
    kernel_object: 32,
    kernarg_address: 40,
    completion_signal: 56,
  },
} as const

export interface Hsa {
  /** Returns each status or value. */
  raw: Bound<typeof HSA_FUNCTIONS>
  /** Throws on a failure. */
  api: Bound<typeof HSA_FUNCTIONS>
}

export function bindHsa(library: LibraryHandle): Hsa {
  const raw = bind(library, HSA_FUNCTIONS)
  const describe = (status: number): string =>
    outTextPointer((out) => raw.hsa_status_string(status, out)) || `status 0x${status.toString(16)}`
  return { raw, api: checked(raw, describe) }
}
