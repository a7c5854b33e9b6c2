import { createHash } from 'node:crypto'
import { Fault } from '../fault.js'
import type { Wave } from './wave.js'

/** Hashing the registers costs about as much as a turn, so most turns skip it. */
const TURNS_PER_SAMPLE = 4

/** Ends a workgroup that has come back to an earlier state, or has run past the deadline. */
export class LoopWatch {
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
    if (performance.now() > this.deadline) throw new Fault('endless-loop', 'the loop was still running at the time-out')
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
