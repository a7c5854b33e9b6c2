import { GFX9_TO_GFX12 } from '../../architectures.js'
import { type Compiler, Context, type Execute } from '../../compile/context.js'
import { operation } from '../../compile/lane-operation.js'
import { isVector, readWord, vectorRegister } from '../../compile/operands.js'
import { undecorate } from '../../compile/sources.js'
import { type Type, U16, U32 } from '../../compile/types.js'
import { withHalf } from '../../compile/vector-operands.js'
import { compileLaneOperation } from '../../compile/vector.js'
import { notModelled } from '../../fault.js'
import { M0 } from '../../machine/registers.js'
import type { InstructionGroup } from '../table.js'

export const MOVE = operation(U32, [U32], (a) => a)

/** Filling a register with one word is most of the kernel template, so it has a path of its own. */
const move: Compiler = (context) => {
  const uniform = /^v_mov_b32(?:_e32)? (\w+), ([-.\w]+)$/.exec(context.text)
  if (!uniform || isVector(uniform[2])) return compileLaneOperation(context, MOVE)
  const register = vectorRegister(context.operand())
  const read = readWord(context.operand())
  return (wave) => wave.fillVector(register, read(wave, 0))
}

function swap(type: Type): Compiler {
  return (context) => {
    const [first, second] = [context.operand(), context.operand()].map((text) => {
      const { operand, high } = undecorate(withHalf(context, text, type))
      const shift = high ? 16 : 0
      return { register: vectorRegister(operand), shift, field: type.bits === 16 ? 0xffff << shift : -1 }
    })
    return (wave) => {
      for (const lane of wave.activeLanes()) {
        const moves = [
          [first, second],
          [second, first],
        ].map(([from, to]) => {
          wave.approximate = false
          return { to, word: wave.vector(from.register, lane) >>> from.shift, approximate: wave.approximate }
        })
        for (const { to, word, approximate } of moves) {
          wave.approximate = approximate
          wave.setVector(to.register, lane, word << to.shift, to.field)
        }
      }
    }
  }
}

type Displace = (m0: number) => [destination: number, source: number]

/** Runs `plain` on registers displaced by M0, compiling it once for each value that M0 takes. */
function relative(plain: Compiler, displace: Displace): Compiler {
  return (context) => {
    context.takeAll()
    const compiled = new Map<number, Execute>()
    const compileFor = (m0: number): Execute => {
      const distances = displace(m0)
      const text = context.text.replace(/\bv(\d+)/g, (_, register) => `v${Number(register) + (distances.shift() ?? 0)}`)
      if (distances.some(Boolean)) notModelled('its source is not a vector register')
      const displaced = new Context(text, context.placement)
      const execute = plain(displaced)
      displaced.refuseLeftovers()
      compiled.set(m0, execute)
      return execute
    }
    return (wave) => {
      const m0 = wave.scalar(M0)
      wave.steer()
      const execute = compiled.get(m0) ?? compileFor(m0)
      execute(wave)
    }
  }
}

const byHalves: Displace = (m0) => [(m0 >>> 16) & 0x3ff, m0 & 0x3ff]

export const MOVES: InstructionGroup = {
  title: 'Vector moves',
  file: 'instructions/vector/moves.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    v_mov_b32: move,
    v_mov_b16: operation(U16, [U16], (a) => a),
    v_swap_b32: swap(U32),
    v_swap_b16: swap(U16),
    v_movrels_b32: relative(move, (m0) => [0, m0]),
    v_movreld_b32: relative(move, (m0) => [m0, 0]),
    v_movrelsd_b32: relative(move, (m0) => [m0, m0]),
    v_movrelsd_2_b32: relative(move, byHalves),
    v_swaprel_b32: relative(swap(U32), byHalves),
  },
}
