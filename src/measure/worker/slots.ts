import { DispatchError, type Launch } from '../../backends/backend.js'
import {
  inputStripe,
  LEADING_INPUT_WORDS,
  outputStripe,
  type SlotLayout,
  STAMP,
  type Stripe,
} from '../../kernel/layout.js'
import type { ResourceMemory } from '../../model/resources/kind.js'
import { addMark, type Capture, type Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'

const CANARY = 0xca7a21e5

/** What a space of the layout holds before the body, and how it is given back. */
export type SpaceContents = Pick<Extract<ResourceMemory, { space: 'own' }>, 'unpad'> & { bytes: Uint8Array }

function wordsOf(memory: Uint8Array): Uint32Array {
  return new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4)
}

/** All that is asked of a layout for each dispatch. The kernels of a batch mostly share one. */
interface Places {
  /** A slot's bytes outside its buffers, each with the canaries that belong there. */
  gaps: { start: number; canaries: Buffer }[]
  outputs: Stripe[]
  /** What a full workgroup leaves. */
  stamps: Buffer
}

function repeated(word: number, count: number): Buffer {
  return Buffer.from(new Uint32Array(count).fill(word).buffer)
}

const knownPlaces = new WeakMap<SlotLayout, Places>()

function placesOf(layout: SlotLayout): Places {
  const { buffers, stride, outputWords } = layout
  const places = knownPlaces.get(layout) ?? {
    gaps: [...buffers, [stride]].map(([end], at) => {
      const start = buffers[at - 1]?.[1] ?? 0
      return { start, canaries: repeated(CANARY, (end - start) / 4) }
    }),
    outputs: Array.from({ length: outputWords }, (_, word) => outputStripe(layout, word)),
    stamps: repeated(STAMP, layout.capacity),
  }
  knownPlaces.set(layout, places)
  return places
}

/** The memory of one dispatch: a slot for each workgroup. */
export class Slots {
  private readonly words: Uint32Array
  private readonly layout: SlotLayout
  private readonly places: Places

  /** `firstRow` is the case's row that `rows` starts with, from 0. */
  constructor(
    private readonly memory: Uint8Array,
    private readonly launch: Launch,
    private readonly rows: Table,
    private readonly firstRow: number,
    private readonly contents: Map<string, SpaceContents>,
  ) {
    this.words = wordsOf(memory)
    this.layout = launch.kernel.layout
    this.places = placesOf(this.layout)
  }

  /** Writes every byte of each slot, so that nothing of an earlier case is left to read. */
  fill(): void {
    const { memory, words, layout } = this
    const { width } = this.rows
    memory.fill(0, 0, layout.stride)
    for (const { start, canaries } of this.places.gaps) memory.set(canaries, start)
    for (const { name, start } of layout.spaces) memory.set(this.contents.get(name)?.bytes ?? [], start)
    for (let slot = 1; slot < this.launch.workgroups; slot++) memory.copyWithin(slot * layout.stride, 0, layout.stride)

    const from = this.rows.words
    this.eachSlot((slot, first, count) => {
      if (layout.liveLanes) words.fill(1, slot + layout.liveLanes / 4, slot + layout.liveLanes / 4 + count)
      if (width === LEADING_INPUT_WORDS)
        return words.set(from.subarray(first * width, (first + count) * width), slot + layout.input / 4)
      for (let word = 0; word < width; word++) {
        const { start, step } = inputStripe(layout, word)
        for (let lane = 0, to = slot + start / 4; lane < count; lane++, to += step / 4)
          words[to] = from[(first + lane) * width + word]
      }
    })
  }

  /** Throws unless every canary is whole. */
  checkCanaries(): void {
    const { memory, words } = this
    this.eachSlot((slot) => {
      for (const { start, canaries } of this.places.gaps) {
        const from = 4 * slot + start
        if (canaries.compare(memory, from, from + canaries.length) === 0) continue
        const offset = start + 4 * words.subarray(from / 4).findIndex((word) => word !== CANARY)
        throw new DispatchError('fault', `the body stored outside its buffers, at ${this.place(offset)}`)
      }
    })
  }

  /** The first row, from 1, in whose wave a lane never stored its results. */
  unstampedRow(): number | undefined {
    const { memory, words, layout } = this
    const bytes = 4 * this.launch.lanes
    let row: number | undefined
    this.eachSlot((slot, first, count) => {
      const from = 4 * slot + layout.stamps
      if (row !== undefined || this.places.stamps.compare(memory, from, from + bytes, 0, bytes) === 0) return
      const lane = words.subarray(from / 4).findIndex((word) => word !== STAMP)
      row = this.firstRow + first + Math.min(lane, count - 1) + 1
    })
    return row
  }

  /** `approximate` has a flag for each of the memory's words. */
  results(approximate: Uint8Array | undefined, capture: string[] | undefined): Results {
    const outputs = { count: this.rows.count, width: this.layout.outputWords, words: this.gather(this.words) }
    const results: Results = { outputs }
    if (approximate) this.gather(approximate).forEach((flag, at) => flag && addMark(results, at, 'approximate'))
    if (capture?.length) results.captured = capture.flatMap((name) => this.capture(name, approximate))
    return results
  }

  /** Gives the index of each slot's first word, with its first row and its count of rows. */
  private eachSlot(visit: (slot: number, first: number, count: number) => void): void {
    const { stride, rowsPerWorkgroup } = this.layout
    for (let workgroup = 0; workgroup < this.launch.workgroups; workgroup++) {
      const first = workgroup * rowsPerWorkgroup
      visit((workgroup * stride) / 4, first, Math.min(rowsPerWorkgroup, this.rows.count - first))
    }
  }

  /** An offset into a slot, as a distance from the nearest thing that a body has the address of. */
  private place(offset: number): string {
    const { buffers, output, spaces } = this.layout
    const images = spaces.filter(({ name }) => /^s\d/.test(name))
    const candidates = [
      { name: 's[4:5]', start: buffers[0][0], end: buffers[0][1] },
      { name: 's[6:7]', start: output, end: buffers[1][1] },
      ...images.map(({ name, start, bytes }) => ({ name: `the image in ${name}`, start, end: start + bytes })),
    ]
    const gap = ({ start, end }: (typeof candidates)[number]): number => Math.max(start - offset, offset - end)
    const [{ name, start }] = candidates.sort((a, b) => gap(a) - gap(b))
    return `${name} ${offset < start ? '-' : '+'} ${Math.abs(offset - start)}`
  }

  /** Each row's output words, from the memory or from an array with an element for each of its words. */
  private gather(source: Uint32Array | Uint8Array): Uint32Array {
    const width = this.layout.outputWords
    const gathered = new Uint32Array(this.rows.count * width)
    const stripes = this.places.outputs
    this.eachSlot((slot, first, count) => {
      for (let word = 0; word < width; word++) {
        const step = stripes[word].step / 4
        let from = slot + stripes[word].start / 4
        for (let to = first * width + word, end = (first + count) * width; to < end; to += width, from += step)
          gathered[to] = source[from]
      }
    })
    return gathered
  }

  private capture(name: string, approximate: Uint8Array | undefined): Capture[] {
    const space = this.layout.spaces.find((candidate) => candidate.name === name)
    if (!space) throw new Error(`there is no ${name} to capture`)
    const before = this.contents.get(name)
    const asWords = (bytes: Uint8Array): Uint32Array => {
      const unpadded = before?.unpad(bytes) ?? bytes
      const words = new Uint32Array(Math.ceil(unpadded.length / 4))
      new Uint8Array(words.buffer).set(unpadded)
      return words
    }
    const initial = before?.bytes.some(Boolean) ? { initial: asWords(before.bytes) } : {}
    const captures: Capture[] = []
    this.eachSlot((slot, first) => {
      const start = slot * 4 + space.start
      const words = asWords(this.memory.subarray(start, start + space.bytes))
      const contents: Results = { outputs: { count: words.length, width: 1, words } }
      const flags = approximate?.subarray(start / 4, Math.ceil((start + space.bytes) / 4))
      if (flags?.includes(1)) {
        const byByte = Uint8Array.from({ length: space.bytes }, (_, at) => flags[at >> 2])
        asWords(byByte).forEach((flag, at) => flag && addMark(contents, at, 'approximate'))
      }
      const workgroup = (this.firstRow + first) / this.layout.rowsPerWorkgroup
      captures.push({ space: name, workgroup, contents, ...initial })
    })
    return captures
  }
}
