import { OracleError } from '../common/errors.js'

export interface Target {
  /** Such as `gfx1030`, with no features. */
  name: string
  generation: 9 | 10 | 11 | 12
  /** gfx90a and gfx94x on, whose vector registers are shared with the accumulators. */
  hasAccumulators: boolean
}

export function parseTarget(text: string): Target {
  const [name] = text.toLowerCase().split(':')
  const match = /^gfx(9|10|11|12)([0-9][0-9a-f])$/.exec(name)
  if (!match)
    throw new OracleError(`"${text}" is not a supported target: name one from gfx900 to gfx12xx, such as gfx1030`)
  const generation = Number(match[1]) as Target['generation']
  return { name, generation, hasAccumulators: generation === 9 && (match[2] === '0a' || match[2] >= '40') }
}
