import { DispatchError, type Launch } from '../../backends/backend.js'
import { OUTPUT_BYTES_PER_LANE, slotBuffers, type SlotLayout, STAMP } from '../../kernel/layout.js'
import { addMark, type Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'

const CANARY = 0xca7a21e5
const WORDS_PER_OUTPUT = OUTPUT_BYTES_PER_LANE / 4

function wordsOf(memory: Uint8Array): Uint32Array {
  return new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4)
}

/** A slot's words outside its buffers, as pairs of start and end. */
function canaries(layout: SlotLayout): [number, number][] {
  const edges = [0, ...slotBuffers(layout).flat(), layout.stride].map((bytes) => bytes / 4)
  return [0, 2, 4, 6].map((at) => [edges[at], edges[at + 1]])
}

/** Writes every byte of each slot, so that nothing of an earlier case is left to read. */
export function fillSlots(
  memory: Uint8Array,
  { layout, workgroups, lanes }: Launch,
  rows: Table,
  extra: Uint8Array,
): void {
  const words = wordsOf(memory.fill(0))
  const { width } = rows
  for (let workgroup = 0; workgroup < workgroups; workgroup++) {
    const slot = (workgroup * layout.stride) / 4
    for (const [start, end] of canaries(layout)) words.fill(CANARY, slot + start, slot + end)
    memory.set(extra, slot * 4 + layout.extra)
    const own = rows.words.subarray(workgroup * lanes * width, (workgroup + 1) * lanes * width)
    const [input, further] = [slot + layout.input / 4, slot + layout.furtherInputs / 4]
    if (width === 4) words.set(own, input)
    else {
      own.forEach((value, at) => {
        const [lane, word] = [Math.floor(at / width), at % width]
        words[word < 4 ? input + lane * 4 + word : further + (word - 4) * layout.capacity + lane] = value
      })
    }
  }
}

function checkCanaries(words: Uint32Array, layout: SlotLayout, slot: number): void {
  for (const [start, end] of canaries(layout)) {
    for (let at = start; at < end; at++) {
      if (words[slot + at] === CANARY) continue
      const [base, offset] =
        at * 4 < (layout.inputEnd + layout.output) / 2 ? ['s[4:5]', layout.input] : ['s[6:7]', layout.output]
      const distance = at * 4 - offset
      throw new DispatchError(
        'fault',
        `the body stored outside its buffers, at ${base} ${distance < 0 ? '-' : '+'} ${Math.abs(distance)}`,
      )
    }
  }
}

/** Throws unless every canary is whole and every lane stored its results. */
export function checkSlots(memory: Uint8Array, { layout, workgroups, lanes }: Launch, firstRow: number): void {
  const words = wordsOf(memory)
  for (let workgroup = 0; workgroup < workgroups; workgroup++) {
    const slot = (workgroup * layout.stride) / 4
    checkCanaries(words, layout, slot)
    const stamps = slot + layout.stamps / 4
    for (let lane = 0; lane < lanes; lane++) {
      if (words[stamps + lane] === STAMP) continue
      const row = firstRow + workgroup * lanes + lane + 1
      throw new DispatchError('fault', `row ${row} never stored its results: its wave ended before the body's end`)
    }
  }
}

/** Each row's first output words, from the memory or from an array with an element for each of its words. */
function gather(
  source: Uint32Array | Uint8Array,
  { layout, lanes }: Launch,
  count: number,
  width: number,
): Uint32Array {
  const gathered = new Uint32Array(count * width)
  for (let first = 0, to = 0; first < count; first += lanes) {
    let from = ((first / lanes) * layout.stride + layout.output) / 4
    for (let left = Math.min(lanes, count - first); left > 0; left--, from += WORDS_PER_OUTPUT) {
      for (let word = 0; word < width; word++) gathered[to++] = source[from + word]
    }
  }
  return gathered
}

/** `approximate` has a flag for each of the memory's words. */
export function readResults(
  memory: Uint8Array,
  approximate: Uint8Array | undefined,
  launch: Launch,
  count: number,
  width: number,
): Results {
  const results = { outputs: { count, width, words: gather(wordsOf(memory), launch, count, width) } }
  if (approximate)
    gather(approximate, launch, count, width).forEach((flag, at) => flag && addMark(results, at, 'approximate'))
  return results
}
