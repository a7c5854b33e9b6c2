// The words that a body may use. Any other name would be a symbol to the assembler: ours, or a silent relocation.

function oneOf(alternatives: string): RegExp {
  return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join('|')})$`)
}

export const MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i

export const BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i

export const REGISTER = oneOf(String.raw`
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`)

/** Flags, and the operands of exports and interpolation. */
export const KEYWORD = oneOf(String.raw`
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`)

/** Those of the keywords that a scalar or a vector ALU instruction can have. */
export const CACHE_FLAG = oneOf('(?:no)?(?:glc|slc|dlc|nv)')
export const VECTOR_FLAG = oneOf('(?:no)?(?:clamp|high) row_mirror row_half_mirror')

/** Less `|`, which also stands around an absolute value. */
export const OPERATOR = /^(?:[-+*/%&^~!]|<<|>>)$/

/** A modifier's value or a function's argument, such as `WORD_1`, `HW_REG_MODE` or `2D_ARRAY`. */
export const CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/

/** Functions that take an ordinary operand, where the others take constants. */
export const OPERAND_FUNCTION = oneOf('abs neg sext lit')

export const INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i

export const FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i

export const PUNCTUATION = new Set(', : ( ) [ ] + - * / % | & ^ ~ ! << >>'.split(' '))
