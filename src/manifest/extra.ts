import { Mistake } from '../common/mistakes.js'
import { formatBytes } from '../common/wording.js'
import type { ColumnType } from '../model/columns.js'
import { LIMITS } from '../model/limits.js'
import { valueAt } from '../model/value-sets.js'
import { bitsOf } from '../model/values.js'
import type { ManifestFiles } from './files/manifest-files.js'
import { parseValueSet } from './generators/value-sets.js'
import type { ExtraPartFields, ProbeFields } from './schema/manifest.js'
import { type Section, soleKey } from './yaml/section.js'
import { needed, type Site } from './yaml/site.js'

/** Bytes whose number is known before they are made. */
export interface BytePlan {
  length: number
  make(): Uint8Array
}

const NO_BYTES = fixedBytes(new Uint8Array())

export async function planExtra(probe: Section<ProbeFields>, files: ManifestFiles): Promise<BytePlan> {
  const [fields, path] = [probe.get('extra'), probe.get('extra_file')]
  if (!fields && !path) return NO_BYTES
  const site = probe.site.at(soleKey(['extra', 'extra_file'], (key) => probe.get(key), probe.site))
  const attempts: (BytePlan | undefined)[] = []
  for (const [index, part] of [fields ?? { file: path }].flat().entries()) {
    attempts.push(await site.at(index).attemptAsync(() => planPart(part, site.at(index), files)))
  }
  const parts = attempts.map(needed)
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  if (length > LIMITS.extraBytes) site.refuse(`the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`)
  return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) }
}

function fixedBytes(bytes: Uint8Array): BytePlan {
  return { length: bytes.length, make: () => bytes }
}

async function planPart(part: ExtraPartFields, site: Site, files: ManifestFiles): Promise<BytePlan> {
  const keys = Object.keys(part)
  if (keys.length !== 1) throw new Mistake('each entry of "extra" has one key: file, zeros or a type such as u32')
  const { file, zeros } = part
  if (file) return fixedBytes((await files.read(file, LIMITS.extraBytes)).bytes)
  if (zeros) return { length: zeros, make: () => new Uint8Array(zeros) }
  const type = keys[0] as ColumnType
  const values = parseValueSet(needed(part[type]), type, site.at(type))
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
