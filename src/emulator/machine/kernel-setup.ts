import type { ModeName, Modes } from '../../model/modes.js'
import type { Target } from '../../model/target.js'
import { type Rules, rulesOf } from '../architectures.js'
import { TTMP } from './registers.js'

/** What the kernel descriptor asks of the hardware. */
export interface KernelSetup {
  target: Target
  rules: Rules
  lanes: 32 | 64
  vectorRegisters: number
  ldsBytes: number
  /** The scalar register in which a wave finds its workgroup's number. */
  workgroupIdSlot: number
  modes: Modes
}

const LDS_BYTES = 0
const RESOURCES_1 = 48
const RESOURCES_2 = 52
const PROPERTIES = 56
const WAVE32 = 1 << 10

export function readKernelSetup(descriptor: Uint8Array, target: Target): KernelSetup {
  const view = new DataView(descriptor.buffer, descriptor.byteOffset, descriptor.byteLength)
  const resources = view.getUint32(RESOURCES_1, true)
  const field = (first: number, width: number): number => (resources >>> first) & ((1 << width) - 1)
  const lanes = view.getUint16(PROPERTIES, true) & WAVE32 ? 32 : 64
  // A target that dropped a mode acts as if it were on.
  const flag = (name: ModeName, bit: number): number => (target.absentModes.includes(name) ? 1 : field(bit, 1))
  const userScalars = (view.getUint32(RESOURCES_2, true) >>> 1) & 31
  return {
    target,
    rules: rulesOf(target),
    lanes,
    vectorRegisters: Math.min(256, (field(0, 6) + 1) * (lanes === 32 || target.hasAccumulators ? 8 : 4)),
    ldsBytes: view.getUint32(LDS_BYTES, true),
    workgroupIdSlot: target.workgroupIdIn === 'ttmp9' ? TTMP + 9 : userScalars,
    modes: {
      round32: field(12, 2),
      round16: field(14, 2),
      denorm32: field(16, 2),
      denorm16: field(18, 2),
      dx10_clamp: flag('dx10_clamp', 21),
      ieee: flag('ieee', 23),
      fp16_overflow: field(26, 1),
    },
  }
}
