import type { Case } from '../model/case.js'
import { inputWidth } from '../model/columns.js'
import type { WaveSize } from '../model/settings.js'

const INPUT_BYTES_PER_LANE = 16
export const OUTPUT_BYTES_PER_LANE = 64
export const ARGUMENT_BYTES = 32
const CANARY_BYTES = 1024
const BUFFER_ALIGNMENT = 256

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple
}

export interface Partition {
  paddedRows: number
  /** The lanes of a full workgroup: all padded rows where one workgroup holds them. */
  capacity: number
  workgroups: number
}

/** With 128 vector registers a lane, no more lanes than this fit in a workgroup. */
export function largestWorkgroup(waveSize: WaveSize): number {
  return waveSize === 32 ? 1024 : 512
}

export function partition(rowCount: number, waveSize: WaveSize): Partition {
  const paddedRows = roundUp(rowCount, waveSize)
  const largest = largestWorkgroup(waveSize)
  return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) }
}

/**
 * One workgroup's memory, in bytes from the start of its slot. Slots follow one another, and everything between the
 * three buffers is canaries:
 *
 *     canaries | rows, extra bytes, further inputs | canaries | outputs | canaries | stamps | canaries
 */
export interface SlotLayout {
  capacity: number
  input: number
  extra: number
  /** The input words past the fourth: an array of a word a lane for each. */
  furtherInputs: number
  inputEnd: number
  output: number
  stamps: number
  stride: number
}

export function slotLayout(
  testCase: Pick<Case, 'waveSize' | 'extra' | 'inputColumns'> & { rows: { count: number } },
): SlotLayout {
  const { capacity } = partition(testCase.rows.count, testCase.waveSize)
  const afterCanaries = (end: number): number => roundUp(end + CANARY_BYTES, BUFFER_ALIGNMENT)
  const input = afterCanaries(0)
  const extra = input + capacity * INPUT_BYTES_PER_LANE
  const furtherInputs = extra + roundUp(testCase.extra.length, 4)
  const inputEnd = furtherInputs + (inputWidth(testCase.inputColumns) - 4) * capacity * 4
  const output = afterCanaries(inputEnd)
  const stamps = afterCanaries(output + capacity * OUTPUT_BYTES_PER_LANE)
  return {
    capacity,
    input,
    extra,
    furtherInputs,
    inputEnd,
    output,
    stamps,
    stride: afterCanaries(stamps + capacity * 4),
  }
}

/** The bytes that a body may touch, as pairs of start and end. */
export function slotBuffers({ input, inputEnd, output, stamps, capacity }: SlotLayout): [number, number][] {
  return [
    [input, inputEnd],
    [output, output + capacity * OUTPUT_BYTES_PER_LANE],
    [stamps, stamps + capacity * 4],
  ]
}

/** What each lane stores once its results are stored. */
export const STAMP = 0x5704ed00

/** What the template loads into `s[48:55]`. */
export function encodeArguments(firstSlot: bigint, layout: SlotLayout, lanes: number, ldsBytes: number): Uint8Array {
  const { input, output, stamps, stride } = layout
  const words = Uint32Array.of(0, 0, stride, output - input, stamps - input, STAMP, ldsBytes, lanes)
  new BigUint64Array(words.buffer)[0] = firstSlot + BigInt(input)
  return new Uint8Array(words.buffer)
}
