import type { Modes } from '../../model/modes.js'
import { notModelled } from '../fault.js'
import type { KernelSetup } from './kernel-setup.js'
import { type Doubt, JUNK, type WorkgroupMemory } from './memory.js'
import { PendingLoads } from './pending-loads.js'
import { EXEC, NULL, SCALAR_SLOTS, SCC, vectorSlot } from './registers.js'

/**
 * One wave's registers. Approximation follows the data through `approximate`: an instruction clears it, each read of
 * an approximate value sets it, and each write records it.
 */
export class Wave implements Doubt {
  pc = 0
  status: 'running' | 'at-barrier' | 'ended' = 'running'
  approximate = false
  modes: Modes
  /** Branches taken since the last one that could have gone another way. */
  forcedJumps = 0
  /** Over every workgroup that it has run. */
  vectorInstructions = 0
  readonly lanes: number
  readonly loads = new PendingLoads()
  readonly scalars = new Uint32Array(SCALAR_SLOTS)
  readonly vectors: Uint32Array
  /** Bit for bit, so that a lane mask is approximate only in some lanes. */
  private readonly approximateScalars = new Uint32Array(SCALAR_SLOTS)
  private readonly approximateVectors: Uint8Array
  private hasApproximateVectors = false
  private readonly allLanes: number[]
  private active: readonly number[] | undefined

  constructor(
    readonly setup: KernelSetup,
    readonly memory: WorkgroupMemory,
  ) {
    this.lanes = setup.lanes
    this.allLanes = [...Array(setup.lanes).keys()]
    this.modes = setup.modes

    this.vectors = new Uint32Array(setup.vectorRegisters * setup.lanes)
    this.approximateVectors = new Uint8Array(this.vectors.length)
  }

  reset(pc: number): void {
    this.pc = pc
    this.status = 'running'
    this.approximate = false
    this.modes = this.setup.modes
    this.forcedJumps = 0
    this.loads.reset()
    this.scalars.fill(JUNK, 0, NULL)
    this.vectors.fill(JUNK)
    this.approximateScalars.fill(-1, 0, NULL)
    if (this.hasApproximateVectors) this.approximateVectors.fill(0)
    this.hasApproximateVectors = false
    this.setScalar(SCC, 1)
    this.setScalar(EXEC, -1)
    this.setScalar(EXEC + 1, this.lanes === 64 ? -1 : 0)
  }

  scalar(slot: number): number {
    this.loads.check(slot)
    if (this.approximateScalars[slot]) this.approximate = true
    return this.scalars[slot]
  }

  setScalar(slot: number, word: number, approximateBits = this.approximate ? -1 : 0): void {
    if (slot >= NULL) return
    this.loads.check(slot)
    this.scalars[slot] = word
    this.approximateScalars[slot] = approximateBits
    if (slot === EXEC || slot === EXEC + 1) {
      this.active = undefined
      if (approximateBits) this.memory.steered = true
    }
  }

  /** One lane's bit of the mask that starts at `slot`. */
  maskBit(slot: number, lane: number): boolean {
    const half = slot + (lane >> 5)
    this.loads.check(half)
    if ((this.approximateScalars[half] >>> lane) & 1) this.approximate = true
    return ((this.scalars[half] >>> lane) & 1) === 1
  }

  maskIsEmpty(slot: number): boolean {
    return this.scalar(slot) === 0 && (this.lanes === 32 || this.scalar(slot + 1) === 0)
  }

  isActive(lane: number): boolean {
    return ((this.scalars[EXEC + (lane >> 5)] >>> lane) & 1) === 1
  }

  activeLanes(): readonly number[] {
    if (this.active) return this.active
    const isFull = this.scalars[EXEC] === 0xffffffff && (this.lanes === 32 || this.scalars[EXEC + 1] === 0xffffffff)
    return (this.active = isFull ? this.allLanes : this.allLanes.filter((lane) => this.isActive(lane)))
  }

  vector(register: number, lane: number): number {
    const index = this.indexOf(register) + lane
    this.loads.check(vectorSlot(register))
    if (this.approximateVectors[index]) this.approximate = true
    return this.vectors[index]
  }

  /** Writes the bits of `field`, and keeps the others. */
  setVector(register: number, lane: number, word: number, field = -1): void {
    this.loads.check(vectorSlot(register))
    this.deliver(register, lane, word, field)
  }

  /** As `setVector`, for a load: it may follow an earlier load into the same register. */
  deliver(register: number, lane: number, word: number, field = -1): void {
    const index = this.indexOf(register) + lane
    this.vectors[index] = (this.vectors[index] & ~field) | (word & field)
    if (this.approximate) this.hasApproximateVectors = true
    if (this.approximate || field === -1) this.approximateVectors[index] = this.approximate ? 1 : 0
  }

  /** Sets every active lane to one word. */
  fillVector(register: number, word: number): void {
    const lanes = this.activeLanes()
    if (lanes.length < this.lanes || this.approximate || this.hasApproximateVectors) {
      for (const lane of lanes) this.setVector(register, lane, word)
      return
    }
    const first = this.indexOf(register)
    this.loads.check(vectorSlot(register))
    for (let index = first; index < first + lanes.length; index++) this.vectors[index] = word
  }

  /** Call when the values just read choose a path or a place to write: if they are approximate, so is all that follows. */
  steer(): void {
    if (this.approximate) this.memory.steered = true
  }

  private indexOf(register: number): number {
    if (register >= this.setup.vectorRegisters) notModelled(`v${register} is past the kernel's registers`)
    return register * this.lanes
  }
}
