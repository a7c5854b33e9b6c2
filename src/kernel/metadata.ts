// The note by which HIP finds kernels. LLVM makes the same bytes from `.amdgpu_metadata`, but reading that directive's
// YAML is half of a large build's time, and a library's bytes take about as long to turn into assembly.

import type { Target } from '../model/target.js'
import { largestWorkgroup } from '../model/workgroups.js'
import type { KernelSpec } from './kernel-spec.js'
import { ARGUMENT_BYTES } from './layout.js'

const OWNER = 'AMDGPU'
const NT_AMDGPU_METADATA = 32

type Value = number | string | Value[] | { [key: string]: Value }

export function kernelName(index: number): string {
  return `hw_oracle_${index}`
}

/** The keys are in order, as LLVM writes them. */
export function metadataOf(specs: KernelSpec[], target: Target): Value {
  const kernels = specs.map(({ waveSize, ldsBytes, frame }, index) => ({
    '.args': [{ '.offset': 0, '.size': ARGUMENT_BYTES, '.value_kind': 'by_value' }],
    '.group_segment_fixed_size': ldsBytes,
    '.kernarg_segment_align': 16,
    '.kernarg_segment_size': ARGUMENT_BYTES,
    '.max_flat_workgroup_size': largestWorkgroup(waveSize, frame.vectorRegisters),
    '.name': kernelName(index),
    '.private_segment_fixed_size': 0,
    '.sgpr_count': target.scalarRegisters,
    '.symbol': `${kernelName(index)}.kd`,
    '.vgpr_count': frame.vectorRegisters,
    '.wavefront_size': waveSize,
  }))
  return { 'amdhsa.kernels': kernels, 'amdhsa.target': `amdgcn-amd-amdhsa--${target.name}`, 'amdhsa.version': [1, 1] }
}

const ESCAPES = Array.from({ length: 256 }, (_, byte) => `\\${byte >> 6}${(byte >> 3) & 7}${byte & 7}`)

function tagged(tag: number, value: number, bytes: number): string {
  let text = ESCAPES[tag]
  while (bytes-- > 0) text += ESCAPES[(value >>> (8 * bytes)) & 255]
  return text
}

/** MessagePack's shortest form, spelt for `.ascii`. The texts are our own short names, and no map has 16 keys. */
function packed(value: Value): string {
  if (typeof value === 'string')
    return (value.length < 32 ? ESCAPES[0xa0 + value.length] : tagged(0xd9, value.length, 1)) + value
  if (typeof value === 'number') {
    if (value < 128) return ESCAPES[value]
    return value < 256 ? tagged(0xcc, value, 1) : value < 65536 ? tagged(0xcd, value, 2) : tagged(0xce, value, 4)
  }
  if (Array.isArray(value))
    return (
      (value.length < 16 ? ESCAPES[0x90 + value.length] : tagged(0xdc, value.length, 2)) + value.map(packed).join('')
    )
  const keys = Object.keys(value)
  return ESCAPES[0x80 + keys.length] + keys.map((key) => packed(key) + packed(value[key])).join('')
}

/** Lines of assembly. */
export function metadataNote(specs: KernelSpec[], target: Target): string[] {
  const [start, end] = ['.Lhw_oracle_note', '.Lhw_oracle_note_end']
  return [
    '.section .note, "a", @note',
    '.p2align 2',
    `.long ${OWNER.length + 1}, ${end} - ${start}, ${NT_AMDGPU_METADATA}`,
    `.asciz "${OWNER}"`,
    '.p2align 2, 0',
    `${start}: .ascii "${packed(metadataOf(specs, target))}"`,
    `${end}: .p2align 2, 0`,
  ]
}
