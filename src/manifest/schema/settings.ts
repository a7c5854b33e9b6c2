import * as z from 'zod/mini'
import { mapValues } from '../../common/collections.js'
import { MODE_MAXIMUM, type ModeName } from '../../model/modes.js'
import { type Domain, type Setting, SETTINGS } from '../../model/settings.js'
import { integer, mapping, numeric, optional } from './parts.js'

// The keys for how a case runs: its float modes, and whatever model/settings.ts describes.

type Value = string | number

const DENORMALS = '0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.'
const ROUNDING = '0 to nearest even; 1 up; 2 down; 3 toward zero.'
const MODE_HELP: Record<ModeName, string> = {
  ieee: '1 quiets and propagates signalling NaNs as IEEE 754 does.',
  denorm32: `f32 denormals: ${DENORMALS}`,
  denorm16: `f16 and f64 denormals: ${DENORMALS}`,
  dx10_clamp: '1 makes the clamp modifier turn NaN into zero.',
  round32: `f32 rounding: ${ROUNDING}`,
  round16: `f16 and f64 rounding: ${ROUNDING}`,
  fp16_overflow: '1 makes an f16 overflow give the largest finite value instead of infinity.',
}

const modeValues = mapValues(MODE_MAXIMUM, (maximum) => integer(0, maximum))

export const modes = mapping(
  mapValues(modeValues, (mode, key) => optional(mode, MODE_HELP[key])),
  'a mapping of float modes',
)

function schemaOf(domain: Domain<Value>): z.ZodMiniType<Value> {
  if (domain.kind === 'whole') return integer(domain.least, domain.most)
  if (domain.kind === 'seconds') {
    const error = `a number of seconds above 0, at most ${domain.most}`
    return numeric(z.number({ error }).check(z.gt(0, { error }), z.lte(domain.most, { error })))
  }
  const literal = z.literal(domain.choices, { error: domain.choices.join(' or ') })
  return typeof domain.choices[0] === 'number' ? numeric(literal as z.ZodMiniType<number>) : literal
}

const settings: Setting<Value>[] = Object.values(SETTINGS)

export const settingKeys = Object.fromEntries(
  settings.map(({ key, domain, help, default: usual }) => [key, optional(schemaOf(domain), help, { default: usual })]),
)

/** Something that a sweep can vary. */
export interface Sweepable {
  /** Of one value. */
  schema: z.ZodMiniType<Value>
  /** What `all` stands for, where it has a meaning. */
  all?: readonly Value[]
}

/** In the order that case names list them. */
export const SWEEPABLE_SETTINGS: Record<string, Sweepable> = {
  ...mapValues(modeValues, (schema, name) => ({ schema, all: [...Array(MODE_MAXIMUM[name] + 1).keys()] })),
  ...Object.fromEntries(
    settings
      .filter(({ sweeps }) => sweeps)
      .map(({ key, domain }) => [
        key,
        { schema: schemaOf(domain), all: domain.kind === 'choice' ? domain.choices : undefined },
      ]),
  ),
}
