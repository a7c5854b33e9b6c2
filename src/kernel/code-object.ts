import { withoutLabels } from '../body/registers.js'
import type { Location } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Modes } from '../model/modes.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { readElf, type ElfSection } from '../toolchain/elf.js'
import { DESCRIPTOR_BYTES, readWaveSize, writeModes } from './kernel-descriptor.js'
import type { KernelSpec } from './kernel-spec.js'
import type { SlotLayout } from './layout.js'
import { kernelName } from './metadata.js'
import { markedStatements, OFFSETS_SECTION } from './source.js'

/** Offsets count from the start of the text, but the descriptor's from the start of the file. */
export interface Kernel {
  name: string
  descriptor: number
  entry: number
  /** The start of the body's own words, then each statement's end. */
  marks: number[]
  /** The same for the copy that runs, where that has inserted waits. A wait counts as its statement's. */
  runningMarks?: number[]
  /** Instructions that would end the wave, and with it the outputs. `withModes` replaces them. */
  endings: Ending[]
  ldsBytes: number
  layout: SlotLayout
}

interface Ending {
  offset: number
  /** Or else it frees the vector registers, as compiled code does before it ends. */
  endsWave: boolean
}

/** gfx101x mistakes a branch by this many words. */
const BUGGY_BRANCH = 0x3f
const LONGEST_BRANCH = 0x7fff

/** From instructions of the copy that runs. */
export function endingsAmong(instructions: { text?: string; offset: number }[]): Ending[] {
  return instructions.flatMap(({ text = '', offset }) => {
    const endsWave = /^s_endpgm\b/.test(text)
    return endsWave || /^s_sendmsg .*MSG_DEALLOC_VGPRS/i.test(text) ? { offset, endsWave } : []
  })
}

export interface CodeObject {
  bytes: Uint8Array
  waveSize: WaveSize
  text: ElfSection
  kernels: Kernel[]
}

export function textOf({ bytes, text }: CodeObject): Uint8Array {
  return bytes.subarray(text.offset, text.offset + text.size)
}

export function descriptorOf({ bytes }: CodeObject, { descriptor }: Kernel): Uint8Array {
  return bytes.subarray(descriptor, descriptor + DESCRIPTOR_BYTES)
}

/** Finds the kernels in a linked file, and throws unless it is just what was asked for. */
export function readCodeObject(bytes: Uint8Array, specs: KernelSpec[], target: Target): CodeObject {
  const { machine, sections, symbols, undefinedSymbols } = readElf(bytes)
  if (machine !== target.elfMachine) throw new Error(`the assembler built for another target than ${target.name}`)
  if (undefinedSymbols.length > 0) throw new Error(`undefined symbol: ${undefinedSymbols.join(', ')}`)
  const [text, table] = [sections.get('.text'), sections.get(OFFSETS_SECTION)]
  if (!text || !table) throw new Error('the code object is incomplete')

  const offsets = new Uint32Array(new Uint8Array(bytes.subarray(table.offset, table.offset + table.size)).buffer)
  const object: CodeObject = { bytes, waveSize: specs[0].waveSize, text, kernels: [] }
  let next = 0
  for (const [index, spec] of specs.entries()) {
    const name = kernelName(index)
    const descriptor = symbols.get(`${name}.kd`)
    if (descriptor === undefined) throw new Error('the code object has no kernel descriptor')
    const { body, ldsBytes, layout, waits } = spec
    const entry = offsets[next++]
    const readMarks = (): number[] => [...offsets.subarray(next, (next += 1 + markedStatements(spec)))]
    const running = readMarks()
    const copies = waits.length > 0 ? { marks: readMarks(), runningMarks: running } : { marks: running }
    // An ending is one word, and the last of its statement.
    const written = body.trusted ? [] : body.statements.map(({ assembly }) => withoutLabels(assembly))
    const endings = endingsAmong(written.map((text, at) => ({ text, offset: running[at + 1] - 4 })))
    const kernel = { name, descriptor, entry, ...copies, endings, ldsBytes, layout }
    if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
      throw new Error('the kernel has the wrong wave size')
    object.kernels.push(kernel)
  }
  return object
}

/** The body is followed by an `s_nop` and an `s_branch`, which lend their encodings. */
function replaceEndings(object: CodeObject, { marks, runningMarks = marks, endings }: Kernel): void {
  const text = new DataView(object.bytes.buffer, object.bytes.byteOffset + object.text.offset, object.text.size)
  const end = runningMarks[runningMarks.length - 1]
  for (const { offset, endsWave } of endings) {
    const words = (end - offset) / 4 - 1
    if (words > LONGEST_BRANCH) continue
    text.setUint32(offset, text.getUint32(endsWave ? end + 4 : end, true), true)
    if (endsWave) text.setUint16(offset, words === BUGGY_BRANCH ? words + 1 : words, true)
  }
}

/** The copy that is loaded: every kernel starts under these modes, and `s_endpgm` leads to its body's end. */
export function withModes(object: CodeObject, target: Target, modes: Modes): CodeObject {
  const copy = { ...object, bytes: new Uint8Array(object.bytes) }
  for (const kernel of copy.kernels) {
    writeModes(descriptorOf(copy, kernel), target, modes)
    replaceEndings(copy, kernel)
  }
  return copy
}

export function encodingOf(object: CodeObject, { marks }: Kernel): number[] {
  const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)))
  return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)]
}

/** The line of the body that an offset into the text belongs to, or else just the body's file. */
export function locate(body: Body, { marks, runningMarks }: Kernel, offset: number): Location {
  const statement = (runningMarks && offset < marks[0] ? runningMarks : marks).findIndex((end) => offset < end) - 1
  return statement < 0 || body.trusted
    ? { file: body.file }
    : { file: body.file, line: body.statements[statement].line }
}
