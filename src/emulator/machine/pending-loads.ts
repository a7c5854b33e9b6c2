import { notModelled } from '../fault.js'
import { slotName, vectorSlot } from './registers.js'

export const Queue = { vector: 0, lds: 1, scalar: 2 } as const
export type Queue = (typeof Queue)[keyof typeof Queue]

/**
 * Which registers still await a load. The emulator loads at once, but hardware gives no defined value until a wait
 * has covered the load, so an earlier use is refused.
 */
export class PendingLoads {
  private readonly issued = new Int32Array(3)
  private readonly arrived = new Int32Array(3)
  private readonly queues = new Uint8Array(vectorSlot(256))
  private readonly tickets = new Int32Array(vectorSlot(256))

  reset(): void {
    this.arrived.set(this.issued)
  }

  /** Counts one memory instruction, which loads `count` registers from slot `first`. */
  issue(queue: Queue, first = 0, count = 0): void {
    const ticket = ++this.issued[queue]
    for (let slot = first; slot < first + count; slot++) {
      if (queue === Queue.scalar || queue !== this.queues[slot]) this.check(slot)
      this.queues[slot] = queue
      this.tickets[slot] = ticket
    }
  }

  wait(queue: Queue, outstanding: number): void {
    // Scalar loads return in any order, so only a wait for all of them says which have arrived.
    if (queue === Queue.scalar && outstanding > 0) return
    this.arrived[queue] = Math.max(this.arrived[queue], this.issued[queue] - outstanding)
  }

  check(slot: number): void {
    if (this.tickets[slot] > this.arrived[this.queues[slot]]) usedEarly(slot)
  }
}

function usedEarly(slot: number): never {
  return notModelled(`${slotName(slot)} is used before a wait covers its load, so a GPU gives it no defined value`)
}
