import type { Modes } from '../../model/modes.js'
import type { Target } from '../../model/target.js'

/** What the kernel descriptor asks of the hardware. */
export interface KernelSetup {
  target: Target
  lanes: 32 | 64
  vectorRegisters: number
  ldsBytes: number
  modes: Modes
}

const LDS_BYTES = 0
const RESOURCES_1 = 48
const PROPERTIES = 56
const WAVE32 = 1 << 10

export function readKernelSetup(descriptor: Uint8Array, target: Target): KernelSetup {
  const view = new DataView(descriptor.buffer, descriptor.byteOffset, descriptor.byteLength)
  const resources = view.getUint32(RESOURCES_1, true)
  const field = (first: number, width: number): number => (resources >>> first) & ((1 << width) - 1)
  const lanes = view.getUint16(PROPERTIES, true) & WAVE32 ? 32 : 64
  // gfx12 dropped these two modes, and acts as if both were on.
  const fixed = target.generation >= 12
  return {
    target,
    lanes,
    vectorRegisters: Math.min(256, (field(0, 6) + 1) * (lanes === 32 || target.hasAccumulators ? 8 : 4)),
    ldsBytes: view.getUint32(LDS_BYTES, true),
    modes: {
      round32: field(12, 2),
      round16: field(14, 2),
      denorm32: field(16, 2),
      denorm16: field(18, 2),
      dx10_clamp: fixed ? 1 : field(21, 1),
      ieee: fixed ? 1 : field(23, 1),
      fp16_overflow: field(26, 1),
    },
  }
}
