import { quote, suggest } from '../common/mistakes.js'
import {
  type Column,
  type ColumnType,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  TYPE_WORDS,
  wordsOf,
} from '../model/columns.js'
import { homeOf, inputRegisters, outputRegisters } from '../model/registers.js'
import type { Resource } from '../model/resources/resource.js'
import type { WaveSize } from '../model/settings.js'
import { parseRawBits, plainSpelling, RAW_BITS, UNTYPED_INPUTS } from '../model/values.js'
import type { ProbeKeys } from './schema/manifest.js'
import type { Place } from './yaml/place.js'

// A probe's `inputs` and `outputs`, and the keys that give something for each column.

/** The highest that any target has. A target with fewer refuses the case. */
const LAST_REGISTER = { v: 255, s: 105 }

export function inputColumns(keys: ProbeKeys): Column[] {
  const written = keys.get('inputs')
  return written ? parseColumns(written, MAX_INPUT_WORDS, keys.place.at('inputs')) : UNTYPED_INPUTS
}

export function outputColumns(keys: ProbeKeys): Column[] {
  const [written, place] = [keys.get('outputs'), keys.place.at('outputs')]
  if (written === undefined) return keys.get('capture') ? [] : place.refuse('"outputs" is missing')
  if (typeof written === 'number') return outputRegisters(written).map((name) => ({ name, type: 'b32' }))
  const columns = parseColumns(written, MAX_OUTPUT_WORDS, place)
  refuseSharing(columns, outputRegisters(wordsOf(columns), columns), (register) => [register], new Map(), place)
  return columns
}

function parseColumns(written: Record<string, string>, mostWords: number, place: Place): Column[] {
  const columns = place.eachEntry(written, (text, at, name) => parseColumn(name, text, at))
  const words = wordsOf(columns)
  if (words === 0 || words > mostWords)
    place.refuse(`these columns take ${words} words, but must take 1 to ${mostWords}`)
  return columns
}

function parseColumn(name: string, text: string, place: Place): Column {
  const [type, register] = text.split(/ +in +/) as [ColumnType, string?]
  if (register !== undefined) return { name, type, register: firstRegister(register, type, place) }
  if (type === 'bit') place.refuse('say which mask holds this bit, as in "bit in vcc", "bit in s10" or "bit in scc"')
  return { name, type }
}

function firstRegister(written: string, type: ColumnType, place: Place): string {
  const refuse = (why: string): never => place.refuse(`${type} cannot be in ${quote(written)}: ${why}`)
  const words = TYPE_WORDS[type]
  if (/^(?:vcc|exec)$/.test(written)) return written
  if (/^(?:vcc|exec)_lo$/.test(written)) return words === 1 ? written.slice(0, -3) : refuse('that is one word')
  if (written === 'scc') return type === 'bit' ? written : refuse('write "bit in scc"')
  if (written === 'm0' || written === 'mode')
    return words === 1 && type !== 'bit' ? written : refuse('that is one word')

  const [, bank, single, from = single, to] = /^([vs])(?:(\d{1,9})|\[(\d{1,9}):(\d{1,9})\])$/.exec(written) ?? []
  if (bank !== 'v' && bank !== 's') return refuse('choose from vN, sN, m0, scc, vcc, exec and mode')
  const first = Number(from)
  if (type === 'bit' && bank === 'v') refuse('a mask is in vcc, exec or scalar registers')
  if (to !== undefined && Number(to) - first + 1 !== (type === 'bit' ? 2 : words))
    refuse(`name its first register, ${bank}${first}`)
  if (first + words - 1 > LAST_REGISTER[bank]) refuse(`the last register is ${bank}${LAST_REGISTER[bank]}`)
  return `${bank}${first}`
}

/** No register can start with two values. */
export function refuseSharedInputs(columns: Column[], waveSize: WaveSize, resources: Resource[], place: Place): void {
  const taken = new Map<string, string>()
  for (const { kind, register } of resources) {
    const length = kind === 'image' ? 8 : 4
    for (let at = register; at < register + length; at++) taken.set(`s${at}`, `the ${kind} s${register}`)
  }
  const covered = (register: string): string[] => {
    const home = homeOf(register)
    if (home.kind !== 'lane-bit') return [register]
    const { mask } = home
    const halves = mask.startsWith('s') ? [mask, `s${Number(mask.slice(1)) + 1}`] : [`${mask}_lo`, `${mask}_hi`]
    return halves.slice(0, waveSize / 32)
  }
  refuseSharing(columns, inputRegisters(columns), covered, taken, place)
}

function refuseSharing(
  columns: Column[],
  registers: string[],
  covered: (register: string) => string[],
  taken: Map<string, string>,
  place: Place,
): void {
  let word = 0
  for (const { name, type } of columns) {
    for (const register of registers.slice(word, (word += TYPE_WORDS[type])).flatMap(covered)) {
      const other = taken.get(register)
      if (other) place.at(name).refuse(`"${name}" and ${other} are both in ${register.replace('[lane]', '')}`)
      taken.set(register, `"${name}"`)
    }
  }
}

/** Ends the step in hand where a mapping by column has some other name. */
export function checkColumnNames(byName: object, columns: Column[], place: Place): void {
  const names = columns.map(({ name }) => name)
  const unknown = Object.keys(byName).find((name) => !names.includes(name))
  if (unknown) place.at(unknown).refuse(`there is no column ${quote(unknown)}${suggest(unknown, names)}`)
}

/** From one value for all columns, or a mapping by name. */
export function byColumn<T extends string | number>(
  given: T | Record<string, T> | undefined,
  columns: Column[],
  place: Place,
): (T | undefined)[] {
  if (typeof given !== 'object') return columns.map(() => given)
  checkColumnNames(given, columns, place)
  return columns.map(({ name }) => (Object.hasOwn(given, name) ? given[name] : undefined))
}

/** Each column's mask, or -1 where it has none. */
export function parseMasks(given: Parameters<typeof byColumn>[0], columns: Column[], place: Place): bigint[] {
  return byColumn(given, columns, place).map((mask, index) => {
    if (mask === undefined) return -1n
    const { name, type } = columns[index]
    const text = plainSpelling(String(mask), type)
    if (!RAW_BITS.test(text)) place.at(name).refuse(`a mask must be raw bits with 0x, not ${quote(text)}`)
    return place.at(name).attempt(() => parseRawBits(text, 32 * TYPE_WORDS[type]))()
  })
}
