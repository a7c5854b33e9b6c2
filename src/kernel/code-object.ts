import type { Location } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Modes } from '../model/modes.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import { readElf, type ElfSection } from '../toolchain/elf.js'
import { DESCRIPTOR_BYTES, readWaveSize, writeModes } from './kernel-descriptor.js'
import type { KernelSpec } from './kernel-spec.js'
import { kernelName, markedStatements, OFFSETS_SECTION } from './source.js'

/** Offsets count from the start of the text, but the descriptor's from the start of the file. */
export interface Kernel {
  name: string
  descriptor: number
  entry: number
  /** The body's start, then each statement's end. */
  marks: number[]
  ldsBytes: number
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
    const [entry, ...marks] = offsets.subarray(next, (next += 2 + markedStatements(spec)))
    const kernel = { name, descriptor, entry, marks, ldsBytes: spec.ldsBytes }
    if (readWaveSize(descriptorOf(object, kernel)) !== spec.waveSize)
      throw new Error('the kernel has the wrong wave size')
    object.kernels.push(kernel)
  }
  return object
}

/** A copy in which every kernel starts under these modes. */
export function withModes(object: CodeObject, target: Target, modes: Modes): CodeObject {
  const copy = { ...object, bytes: new Uint8Array(object.bytes) }
  for (const kernel of copy.kernels) writeModes(descriptorOf(copy, kernel), target, modes)
  return copy
}

export function encodingOf(object: CodeObject, { marks }: Kernel): number[] {
  const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)))
  return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)]
}

/** The line of the body that an offset into the text belongs to, or else just the body's file. */
export function locate(body: Body, { marks }: Kernel, offset: number): Location {
  const statement = marks.findIndex((end) => offset < end) - 1
  return statement < 0 || body.trusted
    ? { file: body.file }
    : { file: body.file, line: body.statements[statement].line }
}
