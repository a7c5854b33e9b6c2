import { Mistake } from '../common/mistakes.js'
import { formatBytes } from '../common/wording.js'
import { LIMITS } from '../model/limits.js'
import { valueAt } from '../model/value-sets.js'
import { bitsOf, type ValueType } from '../model/values.js'
import type { ManifestFiles } from './files/manifest-files.js'
import { parseValueSet } from './generators/value-sets.js'
import type { ProbeKeys } from './schema/manifest.js'
import type { ExtraPartFields } from './schema/values.js'
import { soleKey } from './yaml/checked.js'
import type { Place } from './yaml/place.js'

/** Bytes whose number is known before they are made. */
export interface BytePlan {
  length: number
  make(): Uint8Array
}

/** A part's plan takes more memory than this many bytes do, and a list may have half a million parts. */
const MOST_MADE_AT_ONCE = 16

const NO_BYTES = fixedBytes(new Uint8Array())

export async function planExtra(probe: ProbeKeys, files: ManifestFiles): Promise<BytePlan> {
  const [fields, path] = [probe.get('extra'), probe.get('extra_file')]
  if (!fields && !path) return NO_BYTES
  const place = probe.place.at(soleKey(['extra', 'extra_file'], (key) => probe.get(key), probe.place))
  return fields
    ? planBytes(fields, 'extra', place, files)
    : fixedBytes((await files.read(path ?? '', LIMITS.extraBytes, place)).bytes)
}

/** Arrays and files, end to end, from under a key such as `extra`. */
export async function planBytes(
  fields: ExtraPartFields | ExtraPartFields[],
  key: string,
  place: Place,
  files: ManifestFiles,
): Promise<BytePlan> {
  const parts: BytePlan[] = []
  let made: number[] | undefined
  await place.eachAsync([fields].flat(), async (part, at) => {
    const plan = await planPart(part, key, at, files)
    if (plan.length > MOST_MADE_AT_ONCE) {
      parts.push(plan)
      made = undefined
      return
    }
    if (!made) parts.push(growingBytes((made = [])))
    made.push(...plan.make())
  })
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  if (length > LIMITS.extraBytes) place.refuse(overLimit(key))
  return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) }
}

function overLimit(key: string): string {
  return `the ${key === 'extra' ? 'extra bytes' : key} are over the limit of ${formatBytes(LIMITS.extraBytes)}`
}

export function fixedBytes(bytes: Uint8Array): BytePlan {
  if (bytes.length > LIMITS.extraBytes) throw new Mistake(overLimit('extra'))
  return { length: bytes.length, make: () => bytes }
}

function growingBytes(bytes: number[]): BytePlan {
  return {
    get length() {
      return bytes.length
    },
    make: () => Uint8Array.from(bytes),
  }
}

async function planPart(part: ExtraPartFields, key: string, place: Place, files: ManifestFiles): Promise<BytePlan> {
  const keys = Object.keys(part)
  if (keys.length !== 1) throw new Mistake(`each entry of "${key}" has one key: file, zeros or a type such as u32`)
  const { file, zeros } = part
  if (file) return fixedBytes((await files.read(file, LIMITS.extraBytes, place)).bytes)
  if (zeros) return { length: zeros, make: () => new Uint8Array(zeros) }
  const type = keys[0] as Exclude<ValueType, 'bit'>
  const values = parseValueSet(part[type] ?? [], type, place.at(type))
  const size = bitsOf(type) / 8
  const make = (): Uint8Array => {
    const bytes = Buffer.alloc(values.count * size)
    for (let index = 0; index < values.count; index++) {
      if (size === 8) bytes.writeBigUInt64LE(valueAt(values, index), index * size)
      else bytes.writeUIntLE(Number(valueAt(values, index)), index * size, size)
    }
    return bytes
  }
  return { length: values.count * size, make }
}
