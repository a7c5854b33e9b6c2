import type { Location } from '../common/errors.js'
import type { Column } from './columns.js'
import type { Modes } from './modes.js'

export type WaveSize = 32 | 64
export type MemoryKind = 'fine' | 'coarse'

/** `count` rows of `width` words each, one row after another. */
export interface Table {
  count: number
  width: number
  words: Uint32Array
}

/** Stands before each of a body's own label names in a statement, so that many bodies can share a code object. */
export const LABEL_PREFIX = '@@'

/** One line for the assembler, regenerated from the parse: a label, an instruction or `.long`, or a label and one of those. */
export interface Statement {
  /** In the body's file, from 1. */
  line: number
  assembly: string
}

export interface Body {
  /** As the user wrote it, with LF line ends, no BOM and a final newline. */
  text: string
  /** The manifest, for an inline body. */
  file: string
  statements: Statement[]
  /** The grammar was lifted: the statements are the text's own lines, and the body is assembled alone. */
  trusted: boolean
}

/** A buffer resource that points into the extra bytes, loaded into four scalar registers before the body. */
export interface BufferDescriptor {
  /** The first register: a multiple of 4, from 8 to 44. */
  register: number
  /** Of the buffer's base, in bytes from the start of the extra bytes. */
  offset: number
  stride: number
  records: number
  /** The target's own number for the format. */
  format: number
  oobSelect: number
  /** Four 3-bit selectors, x lowest. */
  dstSel: number
}

/** The assembler symbol for the distance from `s[4:5]` to the extra bytes. */
export const EXTRA_OFFSET_SYMBOL = 'extra_offset'

/** One output word, or a 64-bit column's two, that differs from what the manifest pins. */
export interface UnmetExpectation {
  /** From 1. */
  row: number
  column: string
  expected: string
  actual: string
}

export interface ExpectationResult {
  checked: number
  unmet: number
  /** The first few of the unmet. */
  examples: UnmetExpectation[]
}

/** A probe at one point of its sweep. */
export interface Case {
  name: string
  probe: string
  description?: string
  /** Of the probe's entry in the manifest. */
  location: Location
  /** This case's value on each of the probe's sweep axes; empty without a sweep. */
  sweep: Record<string, string | number>
  body: Body
  modes: Modes
  waveSize: WaveSize
  ldsBytes: number
  memory: MemoryKind
  extra: Uint8Array
  descriptors: BufferDescriptor[]
  rowCount: number
  /** At least four words wide. Made on demand, since all of a manifest's rows may not fit in memory together. */
  rows(): Table
  /** Absent where the manifest declares none. */
  inputColumns?: Column[]
  outputColumns?: Column[]
  outputWords: number
  /** Other targets skip the case. Entries are exact targets, or prefixes ending in `*`. */
  targets?: string[]
  timeoutSeconds: number
  repeat: number
  /** Present where the probe pins results. `ignored` has a bit per output word of each row. */
  checkExpectations?(target: string, outputs: Table, ignored?: Uint16Array): ExpectationResult
}
