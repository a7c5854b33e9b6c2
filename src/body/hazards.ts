// The dependencies that each architecture leaves to software. The facts are those of LLVM's GCNHazardRecognizer and
// AMDGPUWaitSGPRHazards, and of AMD's ISA manuals. A rule here may ask for more than theirs, and never for less.

import type { ArchitectureName } from '../model/architectures.js'
import type { WaveSize } from '../model/settings.js'
import { type Effects, isAtomic, type Unit, usesDpp } from './effects.js'
import { isVectorRegister, registerNamesIn } from './registers.js'

/** One instruction leaves something at risk, mostly a register, and a later one that touches it has to wait. */
export interface Hazard {
  on: ArchitectureName[]
  onlyIn?: WaveSize
  /** Completes "a wait is needed between ...". */
  between: string
  endangers(instruction: Effects, context: HazardContext): string[]
  touches(instruction: Effects): string[]
  /** The risk passes after this many wait states. Without `wait`, they are made up with `s_nop`. */
  waitStates?: number
  /** The risk passes after this many vector instructions. */
  vectorInstructions?: number
  /** Ends every risk of this kind. It holds for the wait itself. */
  endedBy?(instruction: Effects): boolean
  wait?(instruction: Effects): string
}

export interface HazardContext {
  /** Under the rule that asks. */
  isAtRisk: (key: string) => boolean
  /** Anywhere in the code. */
  isReadAsMask: (register: string) => boolean
}

const CDNA2_ON: ArchitectureName[] = ['cdna2', 'cdna3', 'cdna4']
const CDNA3_ON: ArchitectureName[] = ['cdna3', 'cdna4']
const GFX9: ArchitectureName[] = ['gcn5', 'cdna1', ...CDNA2_ON]
const GFX11: ArchitectureName[] = ['rdna3', 'rdna3.5']

/** The bits of each dependency counter in the operand of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`. */
const COUNTERS = { sa_sdst: 0x1, va_vcc: 0x2, vm_vsrc: 0x1c, va_sdst: 0xe00, va_vdst: 0xf000 }
type Counter = keyof typeof COUNTERS

function isCounterWait({ mnemonic }: Effects): boolean {
  return mnemonic === 's_waitcnt_depctr' || mnemonic === 's_wait_alu'
}

function drains(instruction: Effects, counter: Counter): boolean {
  if (!isCounterWait(instruction)) return false
  const mask = Number(instruction.operands[0])
  return Number.isNaN(mask) ? instruction.text.includes(`${counter}(0)`) : (mask & COUNTERS[counter]) === 0
}

function draining(counter: Counter, mnemonic = 's_waitcnt_depctr'): Pick<Hazard, 'endedBy' | 'wait'> {
  return { endedBy: (instruction) => drains(instruction, counter), wait: () => `${mnemonic} depctr_${counter}(0)` }
}

const NONE: string[] = []
/** For a risk that belongs to no register. */
const ANY = ['any']

type Test = (instruction: Effects) => boolean
type Selector = (instruction: Effects) => string[]

const named =
  (pattern: RegExp): Test =>
  ({ mnemonic }) =>
    pattern.test(mnemonic)
const runsOn =
  (...units: Unit[]): Test =>
  ({ unit }) =>
    units.includes(unit)
const whenever =
  (test: Test): Selector =>
  (instruction) =>
    test(instruction) ? ANY : NONE
const always = (): boolean => true

function select(list: (instruction: Effects) => string[]) {
  return (test: Test, wanted: (register: string) => boolean = always): Selector =>
    (instruction) =>
      test(instruction) ? list(instruction).filter(wanted) : NONE
}

const readBy = select(({ reads }) => reads)
const writtenBy = select(({ writes }) => writes)
const usedBy = select(({ reads, writes }) => [...reads, ...writes])

const isVcc = (register: string): boolean => register.startsWith('vcc')
const isExec = (register: string): boolean => register.startsWith('exec')
const isSgpr = (register: string): boolean => /^(s|ttmp)\d/.test(register)
const isSgprOrVcc = (register: string): boolean => isSgpr(register) || isVcc(register)
const isScalar = (register: string): boolean => isSgprOrVcc(register) || isExec(register) || register === 'm0'

const vector = runsOn('vector')
const scalar = runsOn('scalar')
const memory = runsOn('memory')
const anyLanes = runsOn('vector', 'memory', 'lds', 'export')
const dpp: Test = ({ text }) => usesDpp(text)
const transcendental = named(/^v_(exp|log|rcp|rsq|sqrt|sin|cos)_/)
const laneAccess = named(/^v_(readlane|writelane|readfirstlane)_/)
const permlane = named(/^v_permlane/)
const matrix = named(/^v_(mfma|smfmac|accvgpr)_/)
const wmma = named(/^v_s?wmmac?_/)
const realVector: Test = (instruction) => vector(instruction) && instruction.mnemonic !== 'v_nop'
const writesPart: Test = ({ text, unit }) =>
  unit === 'vector' && /dst_sel ?: ?[BW]|op_sel ?:|^v_cvt_\w+_(fp|bf)[48]|^v_(pk_|dot|\w+_mix)/i.test(text)

/** On gfx9, a v_cmpx writes VCC too, even where its text leaves that out. */
const writtenByVector =
  (wanted: (register: string) => boolean): Selector =>
  (instruction) => {
    if (!vector(instruction)) return NONE
    const hidden = instruction.mnemonic.startsWith('v_cmpx') && instruction.maskOperands.length === 0
    return [...instruction.writes, ...(hidden ? ['vcc_lo', 'vcc_hi'] : NONE)].filter(wanted)
  }

/** After a page fault, adjacent accesses are replayed together, so none may overwrite what another reads. */
function replayedAccesses(on: ArchitectureName[], unit: Unit): Hazard {
  const overwritesOwn = ({ reads, writes }: Effects): boolean => writes.some((register) => reads.includes(register))
  return {
    on,
    between: 'two memory accesses that may be replayed together',
    endangers: (access) => {
      if (access.unit !== unit) return NONE
      const marks = [access.writes.length > 0 ? 'load' : [], overwritesOwn(access) ? 'any' : []].flat()
      return [...access.writes, ...access.reads.map((register) => `source ${register}`), ...marks]
    },
    touches: (access) => {
      if (access.unit !== unit) return NONE
      const afterNoLoad = access.writes.length === 0 || isAtomic(access.mnemonic) || overwritesOwn(access)
      return [
        'any',
        ...access.reads,
        ...access.writes.map((register) => `source ${register}`),
        ...(afterNoLoad ? ['load'] : NONE),
      ]
    },
    endedBy: (instruction) => instruction.unit !== unit,
    wait: () => 's_nop 0',
  }
}

function wideStore(on: ArchitectureName[], waitStates: number): Hazard {
  return {
    on,
    between: 'a store of more than 64 bits and a change to its data',
    endangers: readBy(
      named(/^(?![sv]_|ds_).*(store.*(x[34]|xyzw?|b96|b128)$|cmpswap_x2|image_store)/),
      isVectorRegister,
    ),
    touches: writtenBy(vector),
    waitStates,
  }
}

const GFX9_HAZARDS: Hazard[] = [
  {
    on: GFX9,
    between: 'a vector instruction that writes a scalar register and a memory access that reads it',
    endangers: writtenByVector(isScalar),
    touches: readBy(
      (instruction) => memory(instruction) || (vector(instruction) && /(vcc|exec)z/.test(instruction.text)),
    ),
    waitStates: 5,
  },
  {
    on: GFX9,
    between: 'a write to EXEC by a vector instruction and DPP',
    endangers: writtenBy(vector, isExec),
    touches: readBy(dpp),
    waitStates: 5,
  },
  {
    on: GFX9,
    between: 'a write to a register and its use under DPP',
    endangers: writtenBy(always, isVectorRegister),
    touches: usedBy(dpp),
    waitStates: 2,
  },
  {
    on: GFX9,
    between: 'a write to VCC by a vector instruction and v_div_fmas',
    endangers: writtenByVector(isVcc),
    touches: readBy(named(/^v_div_fmas/)),
    waitStates: 4,
  },
  {
    on: GFX9,
    between: 'a write to VCC by a vector instruction and its use as a number',
    endangers: writtenByVector(isVcc),
    touches: readBy((instruction) => vector(instruction) && !instruction.readsAsMask.some(isVcc)),
    waitStates: 1,
  },
  {
    on: GFX9,
    between: 'a vector instruction that writes a scalar register and its use to choose a lane',
    endangers: writtenByVector(isScalar),
    touches: readBy(named(/^v_(read|write)lane/)),
    waitStates: 4,
  },
  {
    on: GFX9,
    between: 's_setreg and the next use of a hardware register',
    endangers: whenever(named(/^s_set(reg|vskip)/)),
    touches: whenever(named(/^s_([gs]etreg|rfe)/)),
    waitStates: 2,
  },
  {
    on: GFX9,
    between: 'a write to M0 and its use as an index',
    endangers: writtenBy(scalar, (register) => register === 'm0'),
    touches: readBy(({ operands }) => !operands.includes('m0')),
    waitStates: 1,
  },
  wideStore(['gcn5', 'cdna1', 'cdna2'], 1),
  wideStore(CDNA3_ON, 2),
  replayedAccesses(GFX9, 'memory'),
  replayedAccesses([...GFX9, 'rdna1'], 'scalar-memory'),
]

const CDNA_HAZARDS: Hazard[] = [
  // The true figures depend on each matrix's shape. These are the largest.
  {
    on: ['cdna1', ...CDNA2_ON],
    between: 'a matrix instruction and what follows it',
    endangers: whenever(matrix),
    touches: whenever(anyLanes),
    waitStates: 20,
  },
  {
    on: ['cdna1', ...CDNA2_ON],
    between: 'a vector instruction and a matrix instruction',
    endangers: whenever(vector),
    touches: whenever(matrix),
    waitStates: 4,
  },
  {
    on: CDNA2_ON,
    between: 'a dot product and the next use of its register',
    endangers: writtenBy(named(/^v_dot/)),
    touches: usedBy(anyLanes),
    waitStates: 3,
  },
  {
    on: CDNA3_ON,
    between: 'a transcendental and a use of its result',
    endangers: writtenBy(transcendental),
    touches: readBy(vector),
    waitStates: 1,
  },
  {
    on: CDNA3_ON,
    between: 'a write to part of a register and its next use',
    endangers: writtenBy(writesPart),
    touches: usedBy(vector),
    waitStates: 1,
  },
  {
    on: CDNA3_ON,
    between: 'a vector instruction that writes a scalar register and one that reads it',
    endangers: writtenByVector(isScalar),
    touches: (instruction) =>
      readBy(vector, (register) => !isExec(register) || instruction.text.includes('exec'))(instruction),
    waitStates: 2,
  },
  {
    on: CDNA3_ON,
    between: 'v_cmpx and an access to another lane',
    endangers: whenever((instruction) => vector(instruction) && instruction.writes.some(isExec)),
    touches: whenever((instruction) => laneAccess(instruction) || permlane(instruction)),
    waitStates: 4,
  },
  {
    on: CDNA3_ON,
    between: 'a write to a register and a read of one of its lanes',
    endangers: writtenBy(vector, isVectorRegister),
    touches: readBy(laneAccess),
    waitStates: 1,
  },
  {
    on: ['cdna4'],
    between: 'a write to a register and v_permlane',
    endangers: writtenBy(vector, isVectorRegister),
    touches: readBy(permlane),
    waitStates: 2,
  },
]

const GFX10_HAZARDS: Hazard[] = [
  {
    on: ['rdna1'],
    between: 'a memory access and a change to a scalar register that it reads',
    endangers: (access) =>
      runsOn('memory', 'lds')(access) ? ['m0', 'exec_hi', ...access.reads.filter(isScalar)] : NONE,
    touches: writtenBy(runsOn('scalar', 'scalar-memory')),
    ...draining('vm_vsrc'),
    endedBy: (instruction) => vector(instruction) || drains(instruction, 'vm_vsrc'),
  },
  {
    on: ['rdna1'],
    between: 'a scalar load and a vector instruction that overwrites its address',
    endangers: readBy(runsOn('scalar-memory')),
    touches: writtenBy(vector),
    endedBy: ({ text }) => /^s_mov_b|^s_waitcnt .*lgkmcnt\(0\)/.test(text),
    wait: () => 's_mov_b32 null, 0',
  },
  {
    on: ['rdna1'],
    between: 'a read of EXEC and v_cmpx',
    endangers: whenever((instruction) => !vector(instruction) && instruction.reads.some(isExec)),
    touches: whenever((instruction) => vector(instruction) && instruction.writes.some(isExec)),
    ...draining('sa_sdst'),
  },
  {
    on: ['rdna1'],
    between: 'accesses to the LDS and to memory with a branch between them',
    endangers: ({ unit, mnemonic }, { isAtRisk }) => {
      if (/^s_(c?branch|setpc|swappc|call)/.test(mnemonic))
        return ['lds', 'memory'].filter(isAtRisk).map((kind) => `${kind}, branch`)
      return unit === 'lds' || unit === 'memory' ? [unit] : NONE
    },
    touches: ({ unit, text }) => {
      if (unit === 'memory') return / lds\b/.test(text) ? ['lds, branch', 'memory, branch'] : ['lds, branch']
      return unit === 'lds' ? ['memory, branch'] : NONE
    },
    endedBy: ({ text }) => /^s_waitcnt_vscnt null, ?(0|0x0)$/.test(text),
    wait: () => 's_waitcnt_vscnt null, 0',
  },
  {
    on: ['rdna1'],
    between: 'an image instruction and a buffer instruction',
    endangers: whenever(named(/^image_/)),
    touches: whenever(named(/^t?buffer_/)),
    waitStates: 1,
  },
  {
    on: ['rdna1', 'rdna2'],
    between: 'a float atomic and s_denorm_mode',
    endangers: whenever(named(/_atomic_f/)),
    touches: whenever(named(/^s_denorm_mode/)),
    waitStates: 3,
  },
  {
    on: ['rdna1', ...GFX11, 'rdna4'],
    between: 'v_cmpx and v_permlane',
    endangers: whenever(named(/^v_cmpx/)),
    touches: whenever(permlane),
    endedBy: realVector,
    // The hardware drops a v_nop too early for it to count.
    wait: ({ operands }) => `v_mov_b32 ${registerNamesIn(operands[1])[0]}, ${registerNamesIn(operands[1])[0]}`,
  },
]

/** On gfx11 the wait follows the write at once, whether or not the register is read again. */
function maskOverwritten(writer: Test, wanted: (register: string) => boolean, counter: Counter): Hazard {
  return {
    on: GFX11,
    onlyIn: 64,
    between: 'a write to a register that serves as a lane mask and what follows',
    endangers: (instruction, { isReadAsMask }) =>
      writtenBy(writer, wanted)(instruction).some(isReadAsMask) ? ANY : NONE,
    touches: whenever((instruction) => !isCounterWait(instruction)),
    ...draining(counter),
  }
}

/** gfx12 is at risk only once a vector instruction has read the register. The template or a loop may have. */
function scalarForwarded(writer: Test, wanted: (register: string) => boolean, reader: Test, counter: Counter): Hazard {
  return {
    on: ['rdna4'],
    between: 'a write to a scalar register and its next use',
    endangers: (instruction) => {
      const written = writtenBy(writer, wanted)(instruction)
      return written.length === 0 ? NONE : [...written, ...(written.some(isVcc) ? ['vcc_lo', 'vcc_hi'] : NONE), 'any']
    },
    touches: (instruction) => (/^s_(setpc|swappc|call)/.test(instruction.mnemonic) ? ANY : readBy(reader)(instruction)),
    ...draining(counter, 's_wait_alu'),
  }
}

const vectorResultsLanded: Test = (instruction) =>
  runsOn('memory', 'lds', 'export')(instruction) || drains(instruction, 'va_vdst')

const GFX11_AND_12_HAZARDS: Hazard[] = [
  {
    on: ['rdna3'],
    between: 'a transcendental and a use of its result',
    endangers: writtenBy(transcendental),
    touches: readBy(vector),
    vectorInstructions: 6,
    ...draining('va_vdst'),
    endedBy: vectorResultsLanded,
  },
  {
    on: GFX11,
    onlyIn: 64,
    between: 'a change to EXEC and a vector instruction with sources from before and after it',
    endangers: whenever((instruction) => scalar(instruction) && instruction.writes.some(isExec)),
    touches: whenever((instruction) => new Set(readBy(vector, isVectorRegister)(instruction)).size > 1),
    vectorInstructions: 9,
    ...draining('va_vdst'),
    endedBy: vectorResultsLanded,
  },
  maskOverwritten(scalar, isSgprOrVcc, 'sa_sdst'),
  maskOverwritten(vector, isSgpr, 'va_sdst'),
  maskOverwritten(vector, isVcc, 'va_vcc'),
  {
    on: [...GFX11, 'rdna4'],
    between: 'a matrix instruction and another that reads its result',
    endangers: writtenBy(wmma),
    touches: readBy(wmma),
    endedBy: vector,
    wait: () => 'v_nop',
  },
  scalarForwarded(scalar, isSgprOrVcc, runsOn('scalar', 'vector'), 'sa_sdst'),
  scalarForwarded(vector, isSgpr, vector, 'va_sdst'),
  scalarForwarded(vector, isVcc, vector, 'va_vcc'),
]

export const HAZARDS = [...GFX9_HAZARDS, ...CDNA_HAZARDS, ...GFX10_HAZARDS, ...GFX11_AND_12_HAZARDS]

/**
 * What ends every hazard that an instruction of the template could meet or leave. The masks are numbers because old
 * assemblers know no names for the counters.
 */
export const FENCES: Record<ArchitectureName, string[]> = {
  gcn5: ['s_nop 4'],
  cdna1: ['s_nop 7', 's_nop 7', 's_nop 7'],
  cdna2: ['s_nop 7', 's_nop 7', 's_nop 7'],
  cdna3: ['s_nop 7', 's_nop 7', 's_nop 7'],
  cdna4: ['s_nop 7', 's_nop 7', 's_nop 7'],
  rdna1: ['s_mov_b32 null, 0', 's_waitcnt_depctr 0xffe2', 's_waitcnt_vscnt null, 0'],
  rdna2: [],
  rdna3: ['s_waitcnt_depctr 0x01e0'],
  'rdna3.5': ['s_waitcnt_depctr 0x01e0'],
  rdna4: ['s_wait_alu 0xf1fc'],
}
