import { MODE_MAXIMUM, type ModeName, type Modes } from '../model/modes.js'
import type { WaveSize } from '../model/settings.js'
import { modesOf, type Target } from '../model/target.js'

export const DESCRIPTOR_BYTES = 64
const COMPUTE_PGM_RSRC1 = 48
const KERNEL_CODE_PROPERTIES = 56
const ENABLE_WAVEFRONT_SIZE32 = 1 << 10

const MODE_SHIFTS: Modes = {
  round32: 12,
  round16: 14,
  denorm32: 16,
  denorm16: 18,
  dx10_clamp: 21,
  ieee: 23,
  fp16_overflow: 26,
}

function view(descriptor: Uint8Array): DataView {
  return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES)
}

export function writeModes(descriptor: Uint8Array, target: Target, modes: Modes): void {
  let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true)
  for (const name of modesOf(target.name)) {
    word = (word & ~(MODE_MAXIMUM[name] << MODE_SHIFTS[name])) | (modes[name] << MODE_SHIFTS[name])
  }
  view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true)
}

export function readMode(descriptor: Uint8Array, name: ModeName): number {
  return (view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name]) & MODE_MAXIMUM[name]
}

export function readWaveSize(descriptor: Uint8Array): WaveSize {
  return view(descriptor).getUint16(KERNEL_CODE_PROPERTIES, true) & ENABLE_WAVEFRONT_SIZE32 ? 32 : 64
}
