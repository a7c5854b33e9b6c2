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
    if (write(block.view, at, size, word)) this.changes++
    if (doubt.approximate || this.steered) block.approximate.fill(1, at >>> 2, ((at + size - 1) >>> 2) + 1)
    else if (size === 4 && (at & 3) === 0) block.approximate[at >>> 2] = 0
  }

  private find(space: Space, address: number, size: number): Block | undefined {
    if (address === OUT_OF_RANGE) return undefined
    if (space === 'lds') return this.findInLds(address, size)
    if (address >= this.latest.address && address + size <= this.latest.end) return this.latest
    return (this.latest = this.search(address, size))
  }

  private search(address: number, size: number): Block {
    const found = this.blocks.find((block) => address >= block.address && address + size <= block.end)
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
  return { address, bytes, approximate, view, end: address + bytes.byteLength }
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
