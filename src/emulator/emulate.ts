import { type Dispatch, EmulationError } from './dispatch.js'
import { Fault } from './fault.js'
import { readKernelSetup } from './machine/kernel-setup.js'
import { LoopWatch } from './machine/loop-watch.js'
import { WorkgroupMemory } from './machine/memory.js'
import { TTMP } from './machine/registers.js'
import { Wave } from './machine/wave.js'
import { type Program, programFor } from './program.js'

/** Waves take turns, so that one can wait in a loop for another. */
const JUMPS_PER_TURN = 256

const VERDICTS: Record<EmulationError['kind'], string> = {
  'not-modelled': 'is not modelled',
  'memory-fault': 'would fault',
  'illegal-instruction': 'would stop the GPU',
  'endless-loop': 'is in an endless loop',
}

/** Runs a kernel to its end, or throws an `EmulationError`. */
export function emulate(dispatch: Dispatch): void {
  const deadline = performance.now() + dispatch.timeoutMs
  const setup = readKernelSetup(dispatch.descriptor, dispatch.target)
  const program = programFor(dispatch.code, setup)
  const memory = new WorkgroupMemory(setup.ldsBytes)
  const waves = Array.from({ length: Math.ceil(dispatch.workgroupSize / setup.lanes) }, () => new Wave(setup, memory))
  for (let workgroup = 0; workgroup < dispatch.workgroups; workgroup++) {
    memory.reset(dispatch.regionsOf(workgroup))
    waves.forEach((wave, index) => launch(wave, index, workgroup, dispatch))
    runWorkgroup(waves, program, deadline)
  }
}

function launch(wave: Wave, index: number, workgroup: number, dispatch: Dispatch): void {
  wave.reset(dispatch.entry)
  wave.setScalar(0, dispatch.kernargAddress % 2 ** 32)
  wave.setScalar(1, Math.floor(dispatch.kernargAddress / 2 ** 32))
  wave.setScalar(dispatch.target.generation >= 12 ? TTMP + 9 : 2, workgroup)
  for (let lane = 0; lane < wave.lanes; lane++) wave.setVector(0, lane, index * wave.lanes + lane)
}

function runWorkgroup(waves: Wave[], program: Program, deadline: number): void {
  const watch = new LoopWatch(waves, deadline)
  for (;;) {
    for (const wave of waves) takeTurn(wave, program)
    const looping = waves.find(({ status }) => status === 'running')
    const waiting = waves.filter(({ status }) => status === 'at-barrier')
    if (!looping && waiting.length === 0) return
    try {
      watch.check()
    } catch (error) {
      throw located(error, (looping ?? waiting[0]).pc, program)
    }
    if (!looping) for (const wave of waiting) wave.status = 'running'
  }
}

function takeTurn(wave: Wave, program: Program): void {
  let offset = wave.pc
  try {
    for (let jumps = 0; wave.status === 'running' && jumps < JUMPS_PER_TURN;) {
      const { step, next } = program.at(wave.pc)
      offset = wave.pc
      wave.pc = next
      wave.approximate = false
      step(wave)
      if (wave.pc <= offset) jumps++
      if (wave.forcedJumps > program.length) throw new Fault('endless-loop', 'no branch leads out of it')
    }
  } catch (error) {
    throw located(error, offset, program)
  }
}

function located(error: unknown, offset: number, program: Program): unknown {
  if (!(error instanceof Fault)) return error
  const text = program.textAt(offset)
  const subject = text === undefined ? 'this instruction' : `\`${text}\``
  return new EmulationError(error.kind, `${subject} ${VERDICTS[error.kind]}: ${error.message}`, offset)
}
