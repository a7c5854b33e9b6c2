import { GFX9_TO_GFX12 } from '../../architectures.js'
import type { Compiler, Context, Execute } from '../../compile/context.js'
import { readWord, scalarSlot, vectorRegister } from '../../compile/operands.js'
import { notModelled } from '../../fault.js'
import { Queue } from '../../machine/pending-loads.js'
import { vectorSlot } from '../../machine/registers.js'
import type { Wave } from '../../machine/wave.js'
import type { InstructionGroup } from '../table.js'

/** A lane's new word, or nothing to leave it as it is. */
type Fetch = (wave: Wave, lane: number) => number | undefined

/** Every lane fetches before any is written. Those that go through the LDS hardware need a wait, as a load does. */
function gather(register: number, fetch: Fetch, unit: 'alu' | 'lds'): Execute {
  return (wave) => {
    const fetched = wave.activeLanes().map((lane) => {
      wave.approximate = false
      return { lane, word: fetch(wave, lane), approximate: wave.approximate }
    })
    for (const { lane, word, approximate } of fetched) {
      wave.approximate = approximate
      if (word !== undefined) wave[unit === 'lds' ? 'deliver' : 'setVector'](register, lane, word)
    }
    if (unit === 'lds') wave.loads.issue(Queue.lds, vectorSlot(register), 1)
  }
}

function fromActive(wave: Wave, register: number, lane: number): number {
  return wave.isActive(lane) ? wave.vector(register, lane) : 0
}

function takeRegisters(context: Context, count: number): number[] {
  return Array.from({ length: count }, () => vectorRegister(context.operand()))
}

function takeLaneSelect(context: Context): (wave: Wave) => number {
  const read = readWord(context.operand())
  return (wave) => read(wave, 0) & (wave.lanes - 1)
}

function readLane(takeLane: (context: Context) => (wave: Wave) => number): Compiler {
  return (context) => {
    const slot = scalarSlot(context.operand())
    const read = readWord(context.operand())
    const lane = takeLane(context)
    return (wave) => wave.setScalar(slot, read(wave, lane(wave)))
  }
}

const writeLane: Compiler = (context) => {
  const register = vectorRegister(context.operand())
  const read = readWord(context.operand())
  const select = takeLaneSelect(context)
  return (wave) => {
    const lane = select(wave)
    wave.steer()
    wave.setVector(register, lane, read(wave, 0))
  }
}

type Selector = (wave: Wave, lane: number) => number

/** Two scalar words hold a choice for each of a row's lanes. */
function takeSharedSelector(context: Context): Selector {
  const words = [readWord(context.operand()), readWord(context.operand())]
  return (wave, lane) => words[(lane >> 3) & 1](wave, 0) >>> (4 * (lane & 7))
}

const takeOwnSelector = (context: Context): Selector => readWord(context.operand())

/** Each lane picks from a row of 16: its own, or with `across` 16, the one beside it. */
function permuteRows(across: 0 | 16, takeSelector: (context: Context) => Selector): Compiler {
  return (context) => {
    const [destination, source] = takeRegisters(context, 2)
    const select = takeSelector(context)
    const flags = context.takeOpSel()
    if (flags > 3) notModelled('the emulator does not know what op_sel does here')
    const [fetchesInactive, readsZero] = [flags & 1, flags & 2]
    const fetch: Fetch = (wave, lane) => {
      const from = ((lane & ~15) ^ across) | (select(wave, lane) & 15)
      wave.steer()
      if (fetchesInactive || wave.isActive(from)) return wave.vector(source, from)
      return readsZero ? 0 : undefined
    }
    return gather(destination, fetch, 'alu')
  }
}

const swapHalves: Compiler = (context) => {
  const [destination, source] = takeRegisters(context, 2)
  const fetch: Fetch = (wave, lane) => {
    if (wave.lanes === 32) return undefined
    wave.approximate = !wave.isActive(lane ^ 32)
    return wave.vector(source, lane ^ 32)
  }
  return gather(destination, fetch, 'alu')
}

/** Takes the operands of `ds_permute` or `ds_bpermute`. */
function takePermute(context: Context): {
  destination: number
  data: number
  partner: (wave: Wave, lane: number) => number
} {
  const [destination, address, data] = takeRegisters(context, 3)
  const offset = context.integer('offset') ?? 0
  const span = Math.min(context.rules.permuteLanes, context.placement.lanes)
  const partner = (wave: Wave, lane: number): number =>
    (lane & -span) | (((wave.vector(address, lane) + offset) >>> 2) & (span - 1))
  return { destination, data, partner }
}

const pull: Compiler = (context) => {
  const { destination, data, partner } = takePermute(context)
  return gather(destination, (wave, lane) => fromActive(wave, data, partner(wave, lane)), 'lds')
}

const push: Compiler = (context) => {
  const { destination, data, partner } = takePermute(context)
  const fetch: Fetch = (wave, lane) => {
    const sender = wave.activeLanes().findLast((other) => partner(wave, other) === lane)
    return sender === undefined ? 0 : wave.vector(data, sender)
  }
  return gather(destination, fetch, 'lds')
}

/** The lane that a lane reads, by their positions among 32. */
function swizzlePattern(offset: number): (lane: number) => number {
  const [low, middle, high] = [offset & 31, (offset >> 5) & 31, (offset >> 10) & 31]
  if (offset < 0x8000) return (lane) => ((lane & low) | middle) ^ high
  if (offset >> 8 === 0x80) return (lane) => (lane & ~3) | ((offset >> (2 * (lane & 3))) & 3)
  if (offset >> 11 !== 0b11000) notModelled('the emulator does not know this swizzle')
  const distance = offset & 0x400 ? -middle : middle
  return (lane) => (lane & low) | ((lane + distance) & ~low & 31)
}

const swizzle: Compiler = (context) => {
  const [destination, source] = takeRegisters(context, 2)
  // Each release of LLVM prints the patterns in its own way.
  context.modifier('offset')
  const pattern = swizzlePattern(context.placement.words[0] & 0xffff)
  return gather(destination, (wave, lane) => fromActive(wave, source, (lane & 32) | pattern(lane & 31)), 'lds')
}

export const CROSS_LANE: InstructionGroup = {
  title: 'Cross-lane',
  file: 'instructions/vector/cross-lane.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    v_readlane_b32: readLane(takeLaneSelect),
    v_readfirstlane_b32: readLane(() => (wave) => wave.activeLanes()[0] ?? 0),
    v_writelane_b32: writeLane,
    v_permlane16_b32: permuteRows(0, takeSharedSelector),
    v_permlanex16_b32: permuteRows(16, takeSharedSelector),
    v_permlane16_var_b32: permuteRows(0, takeOwnSelector),
    v_permlanex16_var_b32: permuteRows(16, takeOwnSelector),
    v_permlane64_b32: swapHalves,
    ds_bpermute_b32: pull,
    ds_permute_b32: push,
    ds_swizzle_b32: swizzle,
  },
}
