import type { Region } from '../dispatch.js'
import { Fault, notModelled } from '../fault.js'

/** What registers and LDS hold before the kernel writes them. */
export const JUNK = 0xbad0c0de

/** Stands for an address that a range check refused: it loads zero and drops stores. */
export const OUT_OF_RANGE = Infinity

export type Space = 'global' | 'lds'
export type AccessSize = 1 | 2 | 4

/** Whether the value on its way to or from memory is approximate. */
export interface Doubt {
  approximate: boolean
}

interface Block extends Region {
  view: DataView
  end: number
  /** Every store so far lies between these offsets. */
  storedFrom: number
  storedTo: number
}

const NO_BLOCK = toBlock({ address: 0, bytes: new Uint8Array(), approximate: new Uint8Array() })

/** GPUs round a workgroup's LDS up to a multiple of 512 or 1024 bytes. */
const LARGEST_LDS_GRANULE = 1024

/** The LDS and the global memory that one workgroup can reach. */
export class WorkgroupMemory {
  /** An approximate value chose a branch, a lane or a store's address, so every later store is approximate. */
  steered = false
  /** Counts the stores that changed something. */
  changes = 0
  private readonly lds: Block
  private blocks: Block[] = []
  /** Most accesses follow one to the same block. */
  private latest = NO_BLOCK

  constructor(ldsBytes: number) {
    const words = Math.ceil(ldsBytes / 4)
    this.lds = toBlock({ address: 0, bytes: new Uint8Array(words * 4), approximate: new Uint8Array(words) })
  }

  reset(regions: Region[]): void {
    this.steered = false
    this.blocks = regions.map(toBlock)
    this.latest = NO_BLOCK
    new Uint32Array(this.lds.bytes.buffer).fill(JUNK)
    this.lds.approximate.fill(0)
  }

  load(space: Space, address: number, size: AccessSize, doubt: Doubt): number {
    const block = this.find(space, address, size)
    if (!block) return 0
    const at = (address - block.address) >>> 0
    if (block.approximate[at >>> 2] || block.approximate[(at + size - 1) >>> 2]) doubt.approximate = true
    return read(block.view, at, size)
  }

  store(space: Space, address: number, size: AccessSize, word: number, doubt: Doubt): void {
    const block = this.find(space, address, size)
    if (!block) return
    const at = (address - block.address) >>> 0
    if (at < block.storedFrom) block.storedFrom = at
    if (at + size > block.storedTo) block.storedTo = at + size
    if (write(block.view, at, size, word)) this.changes++
    if (doubt.approximate || this.steered) block.approximate.fill(1, at >>> 2, ((at + size - 1) >>> 2) + 1)
    else if (size === 4 && (at & 3) === 0) block.approximate[at >>> 2] = 0
  }

  /** Marks some bytes as approximate, where a store may have gone. Those that are not in memory are ignored. */
  doubt(space: Space, address: number, size: number): void {
    for (const block of space === 'lds' ? [this.lds] : this.blocks) {
      const [from, to] = [Math.max(address, block.address), Math.min(address + size, block.end)]
      if (from < to) block.approximate.fill(1, (from - block.address) >>> 2, (to - block.address + 3) >>> 2)
    }
  }

  /** False only if this workgroup has certainly not stored to that word of global memory. */
  wasStored(address: number): boolean {
    return this.blocks.some(
      (block) =>
        address + 4 > block.address + block.storedFrom &&
        address < block.address + block.storedTo &&
        block.storedTo > 0,
    )
  }

  /** Call before an access that rests on a guess: a GPU may well not fault on it. */
  requireMapped(space: Space, address: number, size: number): void {
    if (space === 'global' && address !== OUT_OF_RANGE && !this.holding(address, size))
      notModelled(`it may reach address 0x${address.toString(16)}, which is outside the kernel's buffers`)
  }

  private holding(address: number, size: number): Block | undefined {
    return this.blocks.find((block) => address >= block.address && address + size <= block.end)
  }

  private find(space: Space, address: number, size: number): Block | undefined {
    if (address === OUT_OF_RANGE) return undefined
    if (space === 'lds') return this.findInLds(address, size)
    if (address >= this.latest.address && address + size <= this.latest.end) return this.latest
    return (this.latest = this.search(address, size))
  }

  private search(address: number, size: number): Block {
    const found = this.holding(address, size)
    if (!found) throw new Fault('memory-fault', `address 0x${address.toString(16)} is outside the kernel's buffers`)
    return found
  }

  private findInLds(address: number, size: number): Block | undefined {
    const { end } = this.lds
    if (address + size <= end) return this.lds
    if (address >= Math.ceil(end / LARGEST_LDS_GRANULE) * LARGEST_LDS_GRANULE) return undefined
    return notModelled(`LDS address ${address} is just past the workgroup's ${end} bytes, where GPUs differ`)
  }
}

function toBlock({ address, bytes, approximate }: Region): Block {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  return { address, bytes, approximate, view, end: address + bytes.byteLength, storedFrom: 2 ** 30, storedTo: 0 }
}

function read(view: DataView, at: number, size: AccessSize): number {
  if (size === 4) return view.getUint32(at, true)
  return size === 2 ? view.getUint16(at, true) : view.getUint8(at)
}

/** Says whether it changed anything. */
function write(view: DataView, at: number, size: AccessSize, word: number): boolean {
  const changes = (read(view, at, size) ^ word) << (32 - 8 * size) !== 0
  if (size === 4) view.setInt32(at, word, true)
  else if (size === 2) view.setInt16(at, word, true)
  else view.setInt8(at, word)
  return changes
}
