import type { Modes } from '../../../model/modes.js'
import { GFX9, GFX10, GFX11, GFX12 } from '../../architectures.js'
import { UNFLUSHED_RESULT, unlessMeasured, withCorners, NAN_RESULT } from '../../compile/corners.js'
import { type Corner, type LaneOperation, operation } from '../../compile/lane-operation.js'
import { F16, F64, FLOATS, type FloatType, suffixOf } from '../../compile/types.js'
import type { Bits, Format } from '../../float/format.js'
import { calculate, extreme, type Extreme, isNan, quieted, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'
import { middleOf } from './integer.js'

/** One way to choose between two floats. They differ only in what a NaN does. */
type Choose = (which: Extreme, format: Format, modes: Modes, a: Bits, b: Bits) => Bits

/** A number beats any NaN. */
const chooseNumber: Choose = (which, format, modes, a, b) => {
  const chosen = extreme(which, format, { ...modes, ieee: 0 }, a, b)
  return isNan(format, chosen) ? quieted(format, chosen) : chosen
}

/** The first NaN beats any number. */
const chooseNan: Choose = (which, format, modes, a, b) => calculate(format, modes, [a, b], (x, y) => Math[which](x, y))

const CHOOSES = { corners: [UNFLUSHED_RESULT] }

function ofTwo(type: FloatType, choose: Choose, which: Extreme): LaneOperation {
  return operation(type, [type, type], (a, b, { modes }) => choose(which, type.format, modes, a, b), CHOOSES)
}

function ofThree(type: FloatType, choose: Choose, first: Extreme, second: Extreme): LaneOperation {
  const { format } = type
  return operation(
    type,
    [type, type, type],
    (a, b, c, { modes }) => choose(second, format, modes, choose(first, format, modes, a, b), c),
    CHOOSES,
  )
}

/** The manuals do not order the zeros here, and RDNA does. */
const AMONG_ZEROS: Corner = ({ sources, result }, { sources: [{ format }] }) =>
  format?.decode(result) === 0 &&
  sources.some((bits) => bits !== result && Math.abs(format.decode(bits)) < format.smallestNormal)

function median(type: FloatType, choose: Choose): LaneOperation {
  const { format } = type
  const least = ofThree(type, choose, 'min', 'min')
  return operation(
    type,
    [type, type, type],
    (a, b, c, lane) => {
      const [x, y, z] = [a, b, c].map((bits) => valueOf(format, lane.modes, bits))
      return [x, y, z].some(Number.isNaN) ? least.compute(a, b, c, lane) : format.encode(middleOf(x, y, z))
    },
    { corners: [UNFLUSHED_RESULT, unlessMeasured('nans', AMONG_ZEROS)] },
  )
}

/** The instructions of one way to choose. A mnemonic is made of `stems` and ends with `ending` and its type. */
function choosing(choose: Choose, stems: Record<Extreme, string>, ending = ''): InstructionTable {
  return each(FLOATS, (type) => {
    const name = (stem: string): string => `v_${stem}${ending}_${suffixOf(type)}`
    const pairs = [
      ['min', 'max'],
      ['max', 'min'],
    ] as const
    return {
      ...each(pairs, ([which, other]) => {
        const two = ofTwo(type, choose, which)
        const packed = choose === chooseNan ? withCorners(two, NAN_RESULT) : two
        return {
          [name(stems[which])]: two,
          ...(type === F16 && { [name(`pk_${stems[which]}`)]: { ...packed, packed: true } }),
          ...(type !== F64 && {
            [name(`${stems[which]}3`)]: ofThree(type, choose, which, which),
            [name(stems[which] + stems[other])]: ofThree(type, choose, which, other),
          }),
        }
      }),
      ...(type !== F64 && choose !== chooseNan && { [name('med3')]: median(type, choose) }),
    }
  })
}

const FILE = 'instructions/vector/min-max.ts'

export const MIN_MAX: InstructionGroup = {
  title: 'Float minimum, maximum and median',
  file: FILE,
  on: [...GFX9, ...GFX10, ...GFX11],
  instructions: choosing(extreme, { min: 'min', max: 'max' }),
}

export const MIN_MAX_2019: InstructionGroup = {
  title: 'Float minimum, maximum and median of IEEE 754-2019',
  file: FILE,
  on: GFX12,
  instructions: {
    ...choosing(chooseNumber, { min: 'min', max: 'max' }, '_num'),
    ...choosing(chooseNan, { min: 'minimum', max: 'maximum' }),
  },
}
