import type { LibraryHandle } from 'koffi'
import { bind, checked, outTextPointer, type Bound } from '../native/binding.js'

export const COMGR_FUNCTIONS = {
  amd_comgr_get_version: ['void', 'void *', 'void *'],
  amd_comgr_status_string: ['int', 'int', 'void *'],
  amd_comgr_get_isa_count: ['int', 'void *'],
  amd_comgr_get_isa_name: ['int', 'size_t', 'void *'],
  amd_comgr_create_data: ['int', 'int', 'void *'],
  amd_comgr_release_data: ['int', 'uint64_t'],
  amd_comgr_set_data: ['int', 'uint64_t', 'size_t', 'void *'],
  amd_comgr_set_data_name: ['int', 'uint64_t', 'const char *'],
  amd_comgr_get_data: ['int', 'uint64_t', 'void *', 'void *'],
  amd_comgr_create_data_set: ['int', 'void *'],
  amd_comgr_destroy_data_set: ['int', 'uint64_t'],
  amd_comgr_data_set_add: ['int', 'uint64_t', 'uint64_t'],
  amd_comgr_action_data_count: ['int', 'uint64_t', 'int', 'void *'],
  amd_comgr_action_data_get_data: ['int', 'uint64_t', 'int', 'size_t', 'void *'],
  amd_comgr_create_action_info: ['int', 'void *'],
  amd_comgr_destroy_action_info: ['int', 'uint64_t'],
  amd_comgr_action_info_set_isa_name: ['int', 'uint64_t', 'const char *'],
  amd_comgr_action_info_set_option_list: ['int', 'uint64_t', 'const char **', 'size_t'],
  amd_comgr_action_info_set_logging: ['int', 'uint64_t', 'bool'],
  amd_comgr_do_action: ['int', 'int', 'uint64_t', 'uint64_t', 'uint64_t'],
  amd_comgr_create_disassembly_info: ['int', 'const char *', 'void *', 'void *', 'void *', 'void *'],
  amd_comgr_disassemble_instruction: ['int', 'uint64_t', 'uint64_t', 'void *', 'void *'],
} as const

export const COMGR = {
  AMD_COMGR_DATA_KIND_SOURCE: 0x1,
  AMD_COMGR_DATA_KIND_LOG: 0x5,
  AMD_COMGR_DATA_KIND_RELOCATABLE: 0x7,
  AMD_COMGR_DATA_KIND_EXECUTABLE: 0x8,
} as const

export const COMGR_ACTIONS_TO_2_8 = {
  AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 0xa,
  AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 0x9,
}

/** Version 2.9 dropped two actions and renumbered the rest. */
export const COMGR_ACTIONS_FROM_2_9 = {
  AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE: 0x8,
  AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE: 0x7,
}

export interface Comgr {
  /** Returns each status. */
  raw: Bound<typeof COMGR_FUNCTIONS>
  /** Throws on a failure. */
  api: Bound<typeof COMGR_FUNCTIONS>
}

export function bindComgr(library: LibraryHandle): Comgr {
  const raw = bind(library, COMGR_FUNCTIONS)
  return { raw, api: checked(raw, (status) => outTextPointer((out) => raw.amd_comgr_status_string(status, out))) }
}
