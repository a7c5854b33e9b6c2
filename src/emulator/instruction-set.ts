import { Context, type Step } from './compile/context.js'
import { compileLaneOperation, stage, type Staged } from './compile/vector.js'
import { notModelled } from './fault.js'
import { tableName } from './generations.js'
import { BITWISE } from './instructions/bitwise.js'
import { BYTE_SUMS } from './instructions/byte-sums.js'
import { COMPARES } from './instructions/compares.js'
import { CONTROL } from './instructions/control.js'
import { CONVERSIONS } from './instructions/conversions.js'
import { CROSS_LANE } from './instructions/cross-lane.js'
import { DIVISION } from './instructions/division.js'
import { DOT_PRODUCTS } from './instructions/dot-products.js'
import type { Definition, Family } from './instructions/family.js'
import { FLOAT_ARITHMETIC } from './instructions/float-arithmetic.js'
import { GRAPHICS } from './instructions/graphics.js'
import { INTEGER } from './instructions/integer.js'
import { LDS } from './instructions/lds.js'
import { MODE_REGISTER } from './instructions/mode-register.js'
import { MOVE, MOVES } from './instructions/moves.js'
import { PACKED } from './instructions/packed.js'
import { SCALAR_ALU } from './instructions/scalar-alu.js'
import { SCALAR_MEMORY } from './instructions/scalar-memory.js'
import { TRANSCENDENTAL } from './instructions/transcendental.js'
import { BUFFERS, GLOBAL_MEMORY } from './instructions/vector-memory.js'

export const FAMILIES: Family[] = [
  SCALAR_ALU,
  CONTROL,
  MODE_REGISTER,
  SCALAR_MEMORY,
  MOVES,
  INTEGER,
  BITWISE,
  BYTE_SUMS,
  FLOAT_ARITHMETIC,
  COMPARES,
  CONVERSIONS,
  DIVISION,
  TRANSCENDENTAL,
  GRAPHICS,
  PACKED,
  DOT_PRODUCTS,
  CROSS_LANE,
  LDS,
  GLOBAL_MEMORY,
  BUFFERS,
]

const DEFINITIONS = new Map(
  FAMILIES.flatMap(({ instructions }) => Object.entries(instructions)).flatMap(([names, definition]) =>
    names.split(' ').map((name) => [name, definition] as const),
  ),
)

function definitionOf(context: Context): Definition {
  return DEFINITIONS.get(tableName(context)) ?? notModelled('the emulator does not know this instruction')
}

export function compileInstruction(context: Context): Step {
  if (context.mnemonic.startsWith('v_dual_')) return compileDual(context)
  const definition = definitionOf(context)
  const step = typeof definition === 'function' ? definition(context) : compileLaneOperation(context, definition)
  context.refuseLeftovers()
  return step
}

/** VOPD: two operations, which both read before either writes. */
function compileDual({ text, site }: Context): Step {
  if (site.lanes === 64) notModelled('dual issue needs wave32')
  const halves = text.split(' :: ').map((half) => stageHalf(new Context(half.replace('v_dual_', 'v_'), site)))
  return (wave) => {
    for (const { evaluate } of halves) evaluate(wave)
    for (const { commit } of halves) commit(wave)
  }
}

function stageHalf(context: Context): Staged {
  const definition = context.mnemonic === 'v_mov_b32' ? MOVE : definitionOf(context)
  if (typeof definition === 'function') notModelled('the emulator does not know it in dual issue')
  const staged = stage(context, definition)
  context.refuseLeftovers()
  return staged
}
