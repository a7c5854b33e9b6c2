// What holds for a whole body, told from its instructions' effects.

import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { WaveSize } from '../model/settings.js'
import { type Effects, effectsOf, usesDpp } from './effects.js'
import { statementsOf } from './reading.js'
import { isVectorRegister, laneMask, type PlacedText, registerNamesIn, writtenInstructions } from './registers.js'

/** By the names in `Effects`. */
export interface RegisterUse {
  reads: Set<string>
  writes: Set<string>
  /** All that are read or written. */
  named: Set<string>
  /** Those that may be read before they are written, so that their values at the start matter. */
  needs: Set<string>
  /** False where there may be more: behind raw words, a computed number or an index in M0. */
  complete: boolean
}

const BY_INDEX = /^[sv]_(movrel|swaprel|set_gpr_idx)/
const BRANCH = /^s_(c?branch|call|setpc|swappc|subvector|endpgm)/

export function registersAmong(instructions: PlacedText[], waveSize: WaveSize): RegisterUse {
  const [reads, writes, needs, settled] = [0, 0, 0, 0].map(() => new Set<string>())
  let complete = true
  let [mayBeSkipped, mayBeMasked] = [false, false]
  for (const { text } of instructions) {
    if (text === undefined || BY_INDEX.test(text)) complete = false
    if (!text) continue
    const effects = effectsOf(text, waveSize)
    for (const register of effects.reads) {
      reads.add(register)
      if (!settled.has(register)) needs.add(register)
    }
    for (const register of effects.writes) {
      writes.add(register)
      if (!mayBeSkipped && !(mayBeMasked && isVectorRegister(register))) settled.add(register)
    }
    // On gfx9, which has only wave64, a v_cmpx writes VCC even where its text leaves that out.
    if (waveSize === 64 && text.startsWith('v_cmpx') && effects.maskOperands.length === 0)
      for (const half of laneMask('vcc', 64)) writes.add(half)
    mayBeSkipped ||= BRANCH.test(text)
    mayBeMasked ||= effects.writes.some((register) => register.startsWith('exec'))
  }
  // A write that may not happen leaves the first value as the result.
  for (const register of writes) if (!settled.has(register)) needs.add(register)
  return { reads, writes, named: new Set([...reads, ...writes]), needs, complete }
}

export function registersOf(body: Body, waveSize: WaveSize): RegisterUse {
  return registersAmong(writtenInstructions(body), waveSize)
}

export const MEMORY_ATOMIC = /^(global|flat|buffer|image)_atomic_/

/** Whether the text has a global, flat, buffer or image atomic. Raw words are not looked into. */
export function hasMemoryAtomic({ text }: Body): boolean {
  return (
    /_atomic_/i.test(text) &&
    statementsOf(text.toLowerCase()).some((line) => MEMORY_ATOMIC.test(line.replace(/^(\S+ ?: ?)+/, '')))
  )
}

export interface LaneDependence extends Problem {
  on: 'other lanes' | 'position' | 'memory' | 'unknown'
}

const ACROSS_LANES = /^v_(read(first)?lane|permlane|s?wmma|s?mfma|interp)|^s_(wqm|barrier)/
const BY_POSITION = /^v_(mbcnt|writelane)|^s_(getpc|sendmsg|getreg(?!.*hw_reg_mode))|\b(ttmp|src_(shared|private|pops))/
const BIT_BY_BIT = /^s_(mov|cselect|not|n?and|[xn]?or|xnor|(and|or)(n[12]|_not[01]))(_saveexec|_wrexec)?_b(32|64)$/
/** The lane's index and offsets, and the workgroup's addresses. */
const POSITIONS = ['v0', 'v1', 'v2', 's4', 's5', 's6', 's7']

/** What a scalar register may hold. With neither, it is 0 or -1, which suits both uses. */
const [LANE_BITS, NUMBER] = [1, 2]

type Contents = Map<string, number>

/** Follows lane masks through scalar registers: a lane may take its own bit from one, and nothing else. */
function followMasks(
  effects: Effects,
  contents: Contents,
  waveSize: WaveSize,
  merge: boolean,
): LaneDependence['on'] | undefined {
  const { mnemonic, unit, operands, reads, writes, readsAsMask, maskOperands } = effects
  const held = (registers: string[]): number =>
    registers.reduce((all, register) => all | (contents.get(register) ?? 0), 0)
  let result = NUMBER
  if (unit === 'vector') {
    const sources = effects.text.includes('::')
      ? registerNamesIn(effects.text)
      : operands.flatMap((operand, at) =>
          maskOperands.includes(at) || (at === 0 && mnemonic.startsWith('v_s_')) ? [] : registerNamesIn(operand),
        )
    if (held(sources) & LANE_BITS) return 'other lanes'
    if (held(readsAsMask) & NUMBER) return 'position'
    if (!mnemonic.startsWith('v_s_')) result = LANE_BITS
  } else if (BIT_BY_BIT.test(mnemonic) && mnemonic.endsWith(String(waveSize))) {
    if (held(reads.filter((register) => register === 'scc')) & LANE_BITS) return 'other lanes'
    const constants = operands.filter(
      (operand) => registerNamesIn(operand).length === 0 && !/^(0|-1|null)$/.test(operand),
    )
    // The two halves of a 64-bit register are 0 or -1 together, since any narrower write counts as a number.
    result = held(reads.filter((register) => register !== 'scc')) | (constants.length > 0 ? NUMBER : 0)
  } else if (held(reads) & LANE_BITS) return 'other lanes'

  for (const register of writes) {
    if (isVectorRegister(register)) continue
    if (register.startsWith('exec') && result & NUMBER) return 'position'
    contents.set(register, result | (merge ? held([register]) : 0))
  }
  return undefined
}

/**
 * The first reason why a row's results might change with the lane that runs it, or with the other rows. `inputs` are
 * the registers that hold a row's own words.
 */
export function laneDependence(body: Body, waveSize: WaveSize, inputs: string[] = []): LaneDependence | undefined {
  const instructions = writtenInstructions(body)
  const found = (on: LaneDependence['on'], { text = '', location }: PlacedText): LaneDependence => {
    const subject = text.split(' ')[0]
    const message = {
      unknown: 'what this does cannot be told from its text',
      memory: `${subject} uses memory`,
      position: `the result of ${subject} can depend on where the lane is`,
      'other lanes': `the result of ${subject} can depend on other lanes`,
    }[on]
    return { ...location, on, message }
  }

  const { needs } = registersAmong(instructions, waveSize)
  const positions = POSITIONS.filter((register) => needs.has(register) && !inputs.includes(register))
  const contents: Contents = new Map(
    inputs.filter((name) => !isVectorRegister(name)).map((name) => [name, LANE_BITS | NUMBER]),
  )
  // With branches, a register may hold whatever any instruction writes to it, so the reading is repeated until that is known.
  const branches = instructions.some(({ text = '' }) => BRANCH.test(text))
  for (let before = ''; ;) {
    for (const instruction of instructions) {
      const { text } = instruction
      if (text === undefined || BY_INDEX.test(text)) return found('unknown', instruction)
      if (!text) continue
      const effects = effectsOf(text, waveSize)
      if ((effects.unit !== 'vector' && effects.unit !== 'scalar') || text.includes('lds_direct'))
        return found('memory', instruction)
      if (ACROSS_LANES.test(text) || usesDpp(text)) return found('other lanes', instruction)
      if (BY_POSITION.test(text) || effects.reads.some((register) => positions.includes(register)))
        return found('position', instruction)
      const through = followMasks(effects, contents, waveSize, branches)
      if (through) return found(through, instruction)
    }
    const after = [...contents].join()
    if (!branches || after === before) return undefined
    before = after
  }
}
