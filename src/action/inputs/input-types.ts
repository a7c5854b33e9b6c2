import * as z from 'zod'
import { messageOf } from '../../common/errors.js'
import { NAME_PART } from '../../github/artifacts.js'
import { parseTarget } from '../../model/target.js'

export function oneOf<const T extends readonly string[]>(values: T): z.ZodEnum<{ [K in T[number]]: K }> {
  return z.enum(values, `must be one of ${values.join(', ')}`)
}

export const flag = oneOf(['true', 'false']).transform((text) => text === 'true')

export function numberFrom(least: number, most: number): z.ZodCoercedNumber {
  const message = `must be a number from ${least} to ${most}`
  return z.coerce.number(message).min(least, message).max(most, message)
}

/** Items parted by commas or white space. */
export function listOf<T>(item: z.ZodType<T, string>): z.ZodType<T[], string> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item))
}

export const namePart = z.string().regex(NAME_PART, 'must be up to 64 letters, digits and "_", in words joined by "-"')

export const targetName = z.string('must name a target, such as gfx1030').transform((text, context) => {
  try {
    return parseTarget(text).name
  } catch (error) {
    context.addIssue(messageOf(error))
    return z.NEVER
  }
})

export const shard = z
  .string()
  .regex(/^\d{1,3}\/\d{1,3}$/, 'must be like 1/2')
  .transform((text) => ({ index: Number(text.split('/')[0]), count: Number(text.split('/')[1]) }))
  .refine(({ index, count }) => index >= 1 && index <= count, 'counts from 1, as in 1/2 and 2/2')

/** Text in some format, and then what it must hold. */
export function parsedBy<T>(parse: (text: string) => unknown, contents: z.ZodType<T>): z.ZodType<T, string> {
  return z
    .string()
    .transform((text, context) => {
      try {
        return parse(text)
      } catch (error) {
        context.addIssue(messageOf(error).split('\n')[0])
        return z.NEVER
      }
    })
    .pipe(contents)
}

/** A program and its arguments, for which no shell is started: parted by white space, or as a JSON list. */
export const commandWords = parsedBy(
  (text) => (text.startsWith('[') ? JSON.parse(text) : text.split(/\s+/)),
  z.array(z.string('must list only strings')).min(1, 'must name a program'),
)
