/** Stands before each of a body's own label names in a statement, so that many bodies can share a code object. */
export const LABEL_PREFIX = '@@'

/** One line for the assembler, regenerated from the parse: a label, an instruction or `.long`, or a label and one of those. */
export interface Statement {
  /** In the body's file, from 1. */
  line: number
  /** In the body's own text, from 1. */
  textLine: number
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

/** The assembler symbol for the distance from `s[4:5]` to the extra bytes. */
export const EXTRA_OFFSET_SYMBOL = 'extra_offset'
