import type { ArchitectureName } from '../model/architectures.js'
import { Context, type Execute } from './compile/context.js'
import { compileLaneOperation, stage, type Staged } from './compile/vector.js'
import { notModelled } from './fault.js'
import { GLOBAL_MEMORY } from './instructions/memory/global.js'
import { LDS } from './instructions/memory/lds.js'
import { SCALAR_ALU } from './instructions/scalar/alu.js'
import { CONTROL } from './instructions/scalar/control.js'
import { SCALAR_FLOATS } from './instructions/scalar/floats.js'
import { MODE_REGISTER } from './instructions/scalar/mode-register.js'
import type { InstructionGroup, Semantics } from './instructions/table.js'
import { BITWISE } from './instructions/vector/bitwise.js'
import { BYTE_SUMS } from './instructions/vector/byte-sums.js'
import { COMPARES } from './instructions/vector/compares.js'
import { CONVERSIONS } from './instructions/vector/conversions.js'
import { CROSS_LANE } from './instructions/vector/cross-lane.js'
import { DIVISION } from './instructions/vector/division.js'
import { DOT_PRODUCTS } from './instructions/vector/dot-products.js'
import { FLOAT_ARITHMETIC } from './instructions/vector/float-arithmetic.js'
import { GRAPHICS } from './instructions/vector/graphics.js'
import { INTEGER } from './instructions/vector/integer.js'
import { MIN_MAX, MIN_MAX_2019 } from './instructions/vector/min-max.js'
import { MOVE, MOVES } from './instructions/vector/moves.js'
import { PACKED } from './instructions/vector/packed.js'
import { TRANSCENDENTAL } from './instructions/vector/transcendental.js'
import { RESOURCE_GROUPS } from './resources/index.js'

export const GROUPS: InstructionGroup[] = [
  SCALAR_ALU,
  SCALAR_FLOATS,
  CONTROL,
  MODE_REGISTER,
  MOVES,
  INTEGER,
  BITWISE,
  BYTE_SUMS,
  FLOAT_ARITHMETIC,
  MIN_MAX,
  MIN_MAX_2019,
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
  ...RESOURCE_GROUPS,
]

let byMnemonic: Map<string, { on: ArchitectureName[]; semantics: Semantics }> | undefined

function semanticsOf({ mnemonic, rules, isSdwa, placement: { target } }: Context): Semantics {
  byMnemonic ??= new Map(
    GROUPS.flatMap(({ on, instructions }) =>
      Object.entries(instructions).flatMap(([names, semantics]) =>
        names.split(' ').map((name) => [name, { on, semantics }] as const),
      ),
    ),
  )
  const { on, semantics } =
    byMnemonic.get(rules.spellings?.[mnemonic] ?? mnemonic) ??
    notModelled('the emulator does not know this instruction')
  if (!on.includes(target.architecture) || rules.unsure?.test(mnemonic) || (isSdwa && !rules.routesOperands))
    notModelled(`the emulator does not know it on ${target.name}`)
  return semantics
}

export function compileInstruction(context: Context): Execute {
  if (context.mnemonic.startsWith('v_dual_')) return compileDual(context)
  const semantics = semanticsOf(context)
  const execute = typeof semantics === 'function' ? semantics(context) : compileLaneOperation(context, semantics)
  context.refuseLeftovers()
  return execute
}

/** VOPD: two operations, which both read before either writes. */
function compileDual({ text, placement }: Context): Execute {
  if (placement.lanes === 64) notModelled('dual issue needs wave32')
  const halves = text.split(' :: ').map((half) => stageHalf(new Context(half.replace('v_dual_', 'v_'), placement)))
  return (wave) => {
    for (const { evaluate } of halves) evaluate(wave)
    for (const { commit } of halves) commit(wave)
  }
}

function stageHalf(context: Context): Staged {
  const semantics = context.mnemonic === 'v_mov_b32' ? MOVE : semanticsOf(context)
  if (typeof semantics === 'function') notModelled('the emulator does not know it in dual issue')
  const staged = stage(context, semantics)
  context.refuseLeftovers()
  return staged
}
