import { clock } from '../common/system.js'
import { createHash } from 'node:crypto'
import { type CompiledCode, compiledCodeFor } from './compiled-code.js'
import type { Dispatch } from './dispatch.js'
import { Fault, located } from './fault.js'
import { type KernelSetup, readKernelSetup } from './machine/kernel-setup.js'
import { WorkgroupMemory } from './machine/memory.js'
import { Wave } from './machine/wave.js'

/** Waves take turns, so that one can wait in a loop for another. */
const JUMPS_PER_TURN = 256

export interface WorkDone {
  /** The `v_` instructions executed, counted once for each wave. A dual issue counts as two. */
  vectorInstructions: number
}

/** Runs a kernel to its end, or throws an `EmulationError`. */
export function emulate(dispatch: Dispatch): WorkDone {
  const deadline = clock() + dispatch.timeoutMs
  const setup = setupOf(dispatch)
  const code = compiledCodeFor(dispatch.code, setup)
  const memory = new WorkgroupMemory(setup.ldsBytes)
  const waves = Array.from({ length: Math.ceil(dispatch.workgroupSize / setup.lanes) }, () => new Wave(setup, memory))
  for (let workgroup = 0; workgroup < dispatch.workgroups; workgroup++) {
    memory.reset(dispatch.regionsOf(workgroup))
    waves.forEach((wave, index) => launch(wave, index, workgroup, dispatch))
    runWorkgroup(waves, code, deadline)
  }
  return { vectorInstructions: waves.reduce((sum, wave) => sum + wave.vectorInstructions, 0) }
}

function setupOf({ descriptor, target, entry }: Dispatch): KernelSetup {
  try {
    return readKernelSetup(descriptor, target)
  } catch (error) {
    throw located(error, entry, 'this kernel')
  }
}

function launch(wave: Wave, index: number, workgroup: number, dispatch: Dispatch): void {
  wave.reset(dispatch.entry)
  wave.setScalar(0, dispatch.kernargAddress % 2 ** 32)
  wave.setScalar(1, Math.floor(dispatch.kernargAddress / 2 ** 32))
  wave.setScalar(wave.setup.workgroupIdSlot, workgroup)
  for (let lane = 0; lane < wave.lanes; lane++) wave.setVector(0, lane, index * wave.lanes + lane)
}

function runWorkgroup(waves: Wave[], code: CompiledCode, deadline: number): void {
  const watch = new LoopWatch(waves, deadline)
  for (;;) {
    for (const wave of waves) takeTurn(wave, code)
    const looping = waves.find(({ status }) => status === 'running')
    const waiting = waves.filter(({ status }) => status === 'at-barrier')
    if (!looping && waiting.length === 0) return
    try {
      watch.check()
    } catch (error) {
      const { pc } = looping ?? waiting[0]
      throw located(error, pc, code.nameAt(pc))
    }
    if (!looping) for (const wave of waiting) wave.status = 'running'
  }
}

function takeTurn(wave: Wave, code: CompiledCode): void {
  let offset = wave.pc
  try {
    for (let jumps = 0; wave.status === 'running' && jumps < JUMPS_PER_TURN;) {
      const { execute, next, vectorInstructions } = code.at(wave.pc)
      offset = wave.pc
      wave.pc = next
      wave.approximate = false
      wave.vectorInstructions += vectorInstructions
      execute(wave)
      if (wave.pc <= offset) jumps++
      if (wave.forcedJumps > code.length) throw new Fault('endless-loop', 'no branch leads out of it')
    }
  } catch (error) {
    throw located(error, offset, code.nameAt(offset))
  }
}

/** Hashing the registers costs about as much as a turn, so most turns skip it. */
const TURNS_PER_SAMPLE = 4

/** Ends a workgroup that has come back to an earlier state, or has run past the deadline. */
class LoopWatch {
  private turns = 0
  private readonly states = new Set<string>()

  constructor(
    private readonly waves: Wave[],
    private readonly deadline: number,
  ) {}

  /** Call after each turn in which every wave has run. */
  check(): void {
    if (++this.turns % TURNS_PER_SAMPLE) return
    const state = this.state()
    if (this.states.has(state)) throw new Fault('endless-loop', 'the loop repeats with nothing changing')
    this.states.add(state)
    if (clock() > this.deadline) throw new Fault('endless-loop', 'the loop was still running at the time-out')
  }

  private state(): string {
    const hash = createHash('sha1')
    for (const { pc, status, modes, memory, scalars, vectors } of this.waves) {
      hash.update(JSON.stringify([pc, status, modes, memory.changes]))
      hash.update(scalars).update(vectors)
    }
    return hash.digest('base64')
  }
}
