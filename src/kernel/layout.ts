import { counted, formatBytes } from '../common/wording.js'
import type { Case, SizedCase } from '../model/case.js'
import { inputWidth, USUAL_OUTPUT_WORDS } from '../model/columns.js'
import { LIMITS } from '../model/limits.js'
import { kindOfResource } from '../model/resources/resource.js'
import type { Target } from '../model/target.js'
import { partition, roundUp } from '../model/workgroups.js'

/** A row's first four words lie together, as do its first sixteen outputs. */
export const LEADING_INPUT_WORDS = 4
export const INPUT_BYTES_PER_LANE = 4 * LEADING_INPUT_WORDS
export const OUTPUT_BYTES_PER_LANE = 4 * USUAL_OUTPUT_WORDS
export const ARGUMENT_BYTES = 32
const CANARY_BYTES = 1024
const BUFFER_ALIGNMENT = 256

/** What each lane stores once its results are stored. */
export const STAMP = 0x5704ed00

/** Memory that a case can name in `capture`. */
export interface Space {
  /** `extra`, `lds` for the copy of the LDS, or an image's register. */
  name: string
  start: number
  bytes: number
}

/**
 * One workgroup's memory, in bytes from the start of its slot. Slots follow one another, and each `|` is canaries:
 *
 *     | rows, extra bytes, further inputs, live lanes | outputs | stamps, further outputs | LDS | image | ... |
 *
 * Further inputs and outputs, live lanes and stamps are arrays of a word a lane.
 */
export interface SlotLayout {
  /** The lanes of a full workgroup. */
  capacity: number
  rowsPerWorkgroup: number
  input: number
  extra: number
  furtherInputs: number
  /** 1 in a row's lane and 0 in a padding lane. Only under `padding: inactive`. */
  liveLanes?: number
  output: number
  outputWords: number
  stamps: number
  spaces: Space[]
  /** What a kernel may touch, as pairs of start and end. */
  buffers: [number, number][]
  stride: number
}

type LaidOut = Pick<SizedCase, 'waveSize' | 'extra'> & { rows: { count: number } } & Partial<Omit<SizedCase, 'rows'>>

export function slotLayout(testCase: LaidOut, target?: Target, vectorRegisters?: number): SlotLayout {
  const { inputColumns, outputWords = 0, resources = [], capture = [], ldsBytes = 0 } = testCase
  const { capacity, rowsPerWorkgroup } = partition(testCase.rows.count, testCase.waveSize, {
    inputColumns,
    vectorRegisters,
  })
  const buffers: [number, number][] = []
  const next = (): number => roundUp((buffers.at(-1)?.[1] ?? 0) + CANARY_BYTES, BUFFER_ALIGNMENT)
  const place = (bytes: number): number => {
    const start = next()
    buffers.push([start, start + roundUp(bytes, 4)])
    return start
  }
  const memories = target ? resources.map((resource) => kindOfResource(resource).memory(resource, target)) : []
  const reach = Math.max(testCase.extra.length, ...memories.map((memory) => ('end' in memory ? memory.end : 0)))
  const array = capacity * 4

  const input = next()
  const extra = input + capacity * INPUT_BYTES_PER_LANE
  const furtherInputs = extra + roundUp(reach, 4)
  const furtherEnd = furtherInputs + (inputWidth(inputColumns) - LEADING_INPUT_WORDS) * array
  const liveLanes = testCase.padding === 'inactive' ? furtherEnd : undefined
  place(furtherEnd + (liveLanes ? array : 0) - input)
  const output = place(capacity * OUTPUT_BYTES_PER_LANE)
  const stamps = place(array * (1 + Math.max(0, outputWords - USUAL_OUTPUT_WORDS)))

  const spaces = [{ name: 'extra', start: extra, bytes: testCase.extra.length }]
  // The LDS is copied a word a lane at a time.
  if (capture.includes('lds')) spaces.push({ name: 'lds', start: place(roundUp(ldsBytes, 256)), bytes: ldsBytes })
  memories.forEach((memory, at) => {
    if (memory.space === 'own')
      spaces.push({ name: `s${resources[at].register}`, start: place(memory.bytes), bytes: memory.bytes })
  })
  const offsets = { input, extra, furtherInputs, liveLanes, output, stamps }
  return { capacity, rowsPerWorkgroup, outputWords, ...offsets, spaces, buffers, stride: next() }
}

/** Only here are the workgroups' number and the images' sizes known. */
export function whyTooMuchCaptured(testCase: Case, layout: SlotLayout, target: Target): string | undefined {
  const { capture = [], resources, rows } = testCase
  let bytes = 0
  for (const space of layout.spaces.filter(({ name }) => capture.includes(name))) {
    const image = resources.find(({ register }) => space.name === `s${register}`)
    const memory = image && kindOfResource(image).memory(image, target)
    bytes += memory?.space === 'own' ? memory.unpad(new Uint8Array(space.bytes)).length : space.bytes
  }
  const workgroups = Math.ceil(rows.count / layout.rowsPerWorkgroup)
  if (bytes * workgroups <= LIMITS.capturedBytes) return undefined
  const amount = `${formatBytes(bytes)} from ${counted(workgroups, 'workgroup')}`
  return `this captures ${amount}, over the limit of ${formatBytes(LIMITS.capturedBytes)} a case`
}

/** Where the first lane's word lies, and how many bytes on the next lane's does. */
export interface Stripe {
  start: number
  step: number
}

export function inputStripe({ input, furtherInputs, capacity }: SlotLayout, word: number): Stripe {
  return word < LEADING_INPUT_WORDS
    ? { start: input + 4 * word, step: INPUT_BYTES_PER_LANE }
    : { start: furtherInputs + (word - LEADING_INPUT_WORDS) * capacity * 4, step: 4 }
}

export function outputStripe({ output, stamps, capacity }: SlotLayout, word: number): Stripe {
  return word < USUAL_OUTPUT_WORDS
    ? { start: output + 4 * word, step: OUTPUT_BYTES_PER_LANE }
    : { start: stamps + (1 + word - USUAL_OUTPUT_WORDS) * capacity * 4, step: 4 }
}

/** What `hw_oracle_locate` in the template loads. The stamp is for a stand-in that executes nothing. */
export function encodeArguments(firstSlot: bigint, layout: SlotLayout, lanes: number, ldsBytes: number): Uint8Array {
  const { input, output, stamps, stride } = layout
  const address = firstSlot + BigInt(input)
  const [low, high] = [Number(address & 0xffffffffn), Number(address >> 32n)]
  // A typed array of its own would have to be moved off V8's heap, which is slow.
  const bytes = Buffer.allocUnsafe(ARGUMENT_BYTES)
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, ARGUMENT_BYTES / 4)
  words.set([low, high, stride, output - input, stamps - input, STAMP, ldsBytes, lanes])
  return bytes
}
