import { quote } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import type { AxisValue } from '../../model/case.js'
import { LIMITS } from '../../model/limits.js'
import type { WaveSize } from '../../model/settings.js'
import { parseValue } from '../../model/values.js'
import type { ProbeKeys } from '../schema/manifest.js'
import { SWEEPABLE_SETTINGS } from '../schema/settings.js'
import type { Place } from '../yaml/place.js'

/** An axis whose values stand for texts in the body. */
export interface Param {
  name: string
  /** By the value that names the case. */
  texts: Map<AxisValue, string>
}

export const PLACEHOLDER = /\$\{([^{}\n]{0,64})\}/g

/** The names that follow the wave size. */
export const BUILT_IN_TEXTS: Record<WaveSize, Map<string, string>> = {
  32: new Map(Object.entries({ vcc: 'vcc_lo', exec: 'exec_lo', wave: '32' })),
  64: new Map(Object.entries({ vcc: 'vcc', exec: 'exec', wave: '64' })),
}

const LONGEST_VALUE_NAME = 48

/** In alphabetical order, so that reordering the manifest's keys renames no case. */
export function parseParams(keys: ProbeKeys): Param[] {
  const params = keys.place.at('params').eachEntry(keys.get('params') ?? {}, (written, place, name) => {
    if (BUILT_IN_TEXTS[32].has(name))
      place.refuse(`\${${name}} is built in, and follows the wave size: choose another name`)
    if (name === 'modes' || Object.hasOwn(SWEEPABLE_SETTINGS, name) || Object.hasOwn(keys.get('sweep') ?? {}, name))
      place.refuse(`"${name}" is the name of a setting, which "sweep" varies: give this param another name`)
    return { name, texts: distinctValues(entriesOf(written, place), place) }
  })
  return params.sort((a, b) => (a.name < b.name ? -1 : 1))
}

type Entry = [name: string, text: string, place: Place]

function entriesOf(written: (string | number)[] | Record<string, string | number>, place: Place): Entry[] {
  if (Array.isArray(written)) return place.each(written, (text, at) => entryOf(String(text), String(text), at))
  const { from, to, step = '1', ...others } = written
  if (from === undefined || to === undefined || Object.keys(others).length > 0)
    return place.eachEntry(written, (text, at, name) => entryOf(name, String(text), at))
  const [first, last, stride] = [from, to, step].map((end) => BigInt.asIntN(64, parseValue(String(end), 'i64')))
  if (stride <= 0n) place.refuse('"step" must be above zero')
  if (last < first) place.refuse('"to" must not be below "from"')
  const length = Number((last - first) / stride + 1n)
  if (length > LIMITS.casesPerProbe) place.refuse(tooManyCases('this range', length))
  return Array.from({ length }, (_, index) => String(first + BigInt(index) * stride)).map((text) => [text, text, place])
}

export function tooManyCases(subject: string, count: number): string {
  return `${subject} makes ${formatCount(count)} cases, over the limit of ${formatCount(LIMITS.casesPerProbe)} a probe`
}

function entryOf(name: string, text: string, place: Place): Entry {
  // Each line of a body then keeps its number, and holds the statements that it shows.
  if (/\p{Cc}/u.test(text))
    place.refuse(`a param's text must be one line with no control characters, not ${quote(text)}`)
  if (text.length > LIMITS.statementLength)
    place.refuse(`this text is over the limit of ${formatCount(LIMITS.statementLength)} characters`)
  if (name.length > LONGEST_VALUE_NAME)
    place.refuse(`${quote(name)} is too long for a case's name: give each text a short name, as in { first: TEXT }`)
  return [name, text, place]
}

/** How a param's value appears in a case's name, and so in a file's: `mul:2` is `mul_2`. */
export function paramValue(name: string): AxisValue {
  return /^(?:0|-?[1-9]\d{0,14})$/.test(name) ? Number(name) : name.replace(/[^\w.+-]+/g, '_') || 'none'
}

function distinctValues(entries: Entry[], list: Place): Param['texts'] {
  if (entries.length === 0) list.refuse('this param has no values')
  const seen = new Map<string, string>()
  return new Map(
    entries.map(([name, text, place]) => {
      const value = paramValue(name)
      const earlier = seen.get(String(value).toLowerCase())
      if (earlier === name) place.refuse(`${quote(name)} is in this list twice`)
      if (earlier !== undefined)
        place.refuse(
          `${quote(earlier)} and ${quote(name)} would name the same case: name each text, as in { first: TEXT }`,
        )
      seen.set(String(value).toLowerCase(), name)
      return [value, text]
    }),
  )
}
