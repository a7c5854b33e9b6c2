import * as z from 'zod/mini'
import { isMapping } from '../../common/collections.js'
import { quote, suggest } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'

// Each part's error completes the sentence "KEY must be ...". Those of several schemas are made when first used, since
// making them all takes longer than checking a short manifest.

type Schema<T = unknown> = z.ZodMiniType<T>

/** Past this many, the user is shown no more. */
export const MOST_ISSUES = 200

const NUMBER = /^(?:\d+(?:\.\d+)?|0x[\da-f]+)$/i

/** Adds what editors show and check, for the JSON Schema. */
export function described<T extends Schema>(schema: T, description: string, more: object = {}): T {
  return schema.check(z.meta({ description, ...more }))
}

export function optional<T extends Schema>(schema: T, description: string, more?: object): z.ZodMiniOptional<T> {
  const wrapped = z.optional(schema)
  z.globalRegistry.add(wrapped, { description, ...more })
  return wrapped
}

/** YAML's scalars arrive as text. */
export function numeric<T extends number>(schema: Schema<T>): Schema<T> {
  const toNumber = z.transform((value) => (typeof value === 'string' && NUMBER.test(value) ? Number(value) : value))
  return z.pipe(toNumber, schema)
}

export function integer(lowest: number, highest: number): Schema<number> {
  return z.lazy(() => {
    const error =
      highest === lowest + 1 ? `${lowest} or ${highest}` : `a whole number from ${lowest} to ${formatCount(highest)}`
    return numeric(z.int({ error }).check(z.gte(lowest, { error }), z.lte(highest, { error })))
  })
}

export function choice<const T extends string>(names: readonly T[]): Schema<T> {
  return z.enum(names, { error: names.length === 2 ? names.join(' or ') : `one of ${names.join(', ')}` })
}

export function text(error: string, pattern = /\S/): Schema<string> {
  return z.string({ error }).check(z.regex(pattern, { error }))
}

/** The schema library makes an issue of every wrong item, so a long list is cut soon after its first. */
function upToMistakes<Item>(items: Item[], isSound: (item: Item) => boolean): Item[] {
  const first = items.length > MOST_ISSUES ? items.findIndex((item) => !isSound(item)) : -1
  return first < 0 ? items : items.slice(0, first + MOST_ISSUES)
}

export function list<T>(item: Schema<T>, error: string): Schema<T[]> {
  const shortened = (value: unknown): unknown =>
    Array.isArray(value) ? upToMistakes(value, (one) => z.safeParse(item, one).success) : value
  return z.lazy(() => z.pipe(z.transform(shortened), z.array(item, { error }).check(z.minLength(1, { error }))))
}

export function oneOrMore<T>(item: Schema<T>, error: string): Schema<T | T[]> {
  return z.union([item, list(item, error)], { error })
}

export function either<const T extends Schema[]>(options: T, error: string): z.ZodMiniUnion<T> {
  return z.union(options, { error })
}

/** A mapping with names of the user's choice. */
export function named<T>(name: Schema<string>, value: Schema<T>, error: string): Schema<Record<string, T>> {
  const isSound = ([key, one]: [string, unknown]): boolean =>
    z.safeParse(name, key).success && z.safeParse(value, one).success
  const shortened = (given: unknown): unknown => {
    const entries = isMapping(given) ? Object.entries(given) : []
    const kept = upToMistakes(entries, isSound)
    return kept === entries ? given : Object.fromEntries(kept)
  }
  return z.lazy(() => z.pipe(z.transform(shortened), z.record(name as z.ZodMiniString, value, { error })))
}

/** A mapping with fixed keys. Its message for unknown keys has a line for each. */
export function mapping<Shape extends z.core.$ZodShape>(
  shape: Shape,
  error: string,
): z.ZodMiniObject<Shape, z.core.$strict> {
  const unknown = (key: string): string => `unknown key ${quote(key)}${suggest(key, Object.keys(shape))}`
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_ISSUES).map(unknown).join('\n') : error,
  })
}
