import type { ModeName } from './modes.js'
import type { WaveSize } from './settings.js'

/** What differs between families of GPUs. */
export interface Architecture {
  /** The number that starts its targets' names. It is for LLVM's and Mesa's tables: no behaviour follows from it. */
  generation: 9 | 10 | 11 | 12
  /** Each target's `EF_AMDGPU_MACH` in a code object's ELF header. */
  targets: Record<string, number>
  /** The first is the usual one. */
  waveSizes: WaveSize[]
  /** The float modes whose bits mean something else here. */
  absentModes: ModeName[]
  /** The vector registers are shared with the accumulators. */
  hasAccumulators: boolean
  /** How memory operations are waited for: `s_waitcnt` alone, with `s_waitcnt_vscnt` too, or an `s_wait_*cnt` each. */
  counters: 'combined' | 'stores-apart' | 'separate'
  /** The barrier is `s_barrier_signal` and `s_barrier_wait`. */
  hasSplitBarrier: boolean
  hasCodeEnd: boolean
  /** A scalar register that a vector instruction has read needs a wait between each later write and read. */
  waitsForScalarWrites: boolean
  /** Where a wave finds its workgroup's number: in the scalar register after the user's, or in a trap register. */
  workgroupIdIn: 'sgpr' | 'ttmp9'
  /** A wave32 may start wrongly with fewer than 16 user and system registers, as on gfx1100 and gfx1102. */
  padsUserRegisters: boolean
  /** How many numbered scalar registers a wave can have. */
  scalarRegisters: number
  /** The LDS is handed out in blocks of this size. */
  ldsBlockBytes: number
}

const GFX9 = {
  generation: 9,
  waveSizes: [64],
  absentModes: [],
  hasAccumulators: false,
  counters: 'combined',
  hasSplitBarrier: false,
  hasCodeEnd: false,
  workgroupIdIn: 'sgpr',
  waitsForScalarWrites: false,
  padsUserRegisters: false,
  scalarRegisters: 102,
  ldsBlockBytes: 512,
} satisfies Partial<Architecture>

const RDNA = {
  waveSizes: [32, 64],
  absentModes: [],
  hasAccumulators: false,
  counters: 'stores-apart',
  hasSplitBarrier: false,
  hasCodeEnd: true,
  workgroupIdIn: 'sgpr',
  waitsForScalarWrites: false,
  padsUserRegisters: false,
  scalarRegisters: 106,
  ldsBlockBytes: 1024,
} satisfies Partial<Architecture>

/** An allow-list: a target that is not here is refused. */
// prettier-ignore
export const ARCHITECTURES = {
  gcn5: { ...GFX9, targets: { gfx900: 0x2c, gfx902: 0x2d, gfx904: 0x2e, gfx906: 0x2f, gfx909: 0x31, gfx90c: 0x32 } },
  cdna1: { ...GFX9, targets: { gfx908: 0x30 } },
  cdna2: { ...GFX9, hasAccumulators: true, targets: { gfx90a: 0x3f } },
  cdna3: { ...GFX9, hasAccumulators: true, targets: { gfx940: 0x40, gfx941: 0x4b, gfx942: 0x4c } },
  cdna4: { ...GFX9, hasAccumulators: true, ldsBlockBytes: 1280, targets: { gfx950: 0x4f } },
  rdna1: {
    ...RDNA, generation: 10, ldsBlockBytes: 512,
    targets: { gfx1010: 0x33, gfx1011: 0x34, gfx1012: 0x35, gfx1013: 0x42 },
  },
  rdna2: {
    ...RDNA, generation: 10,
    targets: { gfx1030: 0x36, gfx1031: 0x37, gfx1032: 0x38, gfx1033: 0x39, gfx1034: 0x3e, gfx1035: 0x3d, gfx1036: 0x45 },
  },
  rdna3: {
    ...RDNA, generation: 11, padsUserRegisters: true,
    targets: { gfx1100: 0x41, gfx1101: 0x46, gfx1102: 0x47, gfx1103: 0x44 },
  },
  'rdna3.5': { ...RDNA, generation: 11, targets: { gfx1150: 0x43, gfx1151: 0x4a, gfx1152: 0x55, gfx1153: 0x58 } },
  rdna4: {
    ...RDNA, generation: 12, targets: { gfx1200: 0x48, gfx1201: 0x4e },
    absentModes: ['ieee', 'dx10_clamp'], counters: 'separate', hasSplitBarrier: true, workgroupIdIn: 'ttmp9',
    waitsForScalarWrites: true,
  },
} satisfies Record<string, Architecture>

export type ArchitectureName = keyof typeof ARCHITECTURES
