import { createHash } from 'node:crypto'
import { mapValues } from '../common/collections.js'
import { OracleError } from '../common/errors.js'
import { formatBytes } from '../common/wording.js'
import type { YamlValue } from '../manifest/yaml/tree.js'
import { type Column, type ColumnType, TYPE_WORDS, wordsOf } from '../model/columns.js'
import { type InputRange, rangeValue } from '../model/exhaustive.js'
import { LIMITS } from '../model/limits.js'
import { MODE_NAMES } from '../model/modes.js'
import { inputRegisters, outputRegisters } from '../model/registers.js'
import { shownFields } from '../model/resources/resource.js'
import type { SameAs } from '../model/results.js'
import { bitsOf, formatBits, loadBits, UNTYPED_INPUTS } from '../model/values.js'
import type { Report } from '../report/report.js'
import type { ImportedProbe } from './import-catalogue.js'

// The probe that a report answers, as far as the report tells it.

/** Gives what `extra` or `texels` must say for bytes of which a report has only the length and the digest. */
export type FindBytes = (wanted: {
  what: string
  length: number
  sha256: string
  seen: Uint8Array[]
}) => YamlValue | undefined

export function sha256Of(chunks: Iterable<Uint8Array | string>): string {
  const hash = createHash('sha256')
  for (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex')
}

export function importedInputs({ inputColumns, inputs }: Report): Column[] {
  if (inputColumns) return inputColumns
  return inputs.width <= 4
    ? UNTYPED_INPUTS
    : inputRegisters(undefined, inputs.width).map((name) => ({ name, type: 'b32' }))
}

/** A report may hold any of the registers, in any order. */
export function importedOutputs({ outputColumns, outputRegisters: registers }: Report): Column[] {
  if (outputColumns && wordsOf(outputColumns) === registers.length) return outputColumns
  const isUsual = registers.join() === outputRegisters(registers.length).join()
  return registers.map((name) => ({ name, type: 'b32', register: isUsual ? undefined : name }))
}

function columnFields(columns: Column[]): YamlValue {
  return Object.fromEntries(
    columns.map(({ name, type, register }) => [name, register ? `${type} in ${register}` : type]),
  )
}

/** All but its rows and its results. */
export function probeOfReport(report: Report, file: string, findBytes: FindBytes): Omit<ImportedProbe, 'name'> {
  const { definition, exhausted, sameAs } = report
  const { body, modes, extraBytes, extraSha256, descriptors, capture } = definition
  const [inputs, outputs] = [importedInputs(report), importedOutputs(report)]
  const fields: ImportedProbe['fields'] = {}
  const seen = (report.captured ?? []).flatMap(({ initial, workgroup }) =>
    initial && workgroup === 0 ? [new Uint8Array(initial.buffer, initial.byteOffset, initial.byteLength)] : [],
  )
  const bytesFor = (what: string, length: number, sha256: string): YamlValue | undefined => {
    if (length <= LIMITS.extraBytes) return findBytes({ what, length, sha256, seen })
    throw new OracleError({ file, message: `the ${what} are over the limit of ${formatBytes(LIMITS.extraBytes)}` })
  }

  // The modes that this GPU lacks were never chosen, so no other GPU may run under a guess at them.
  if (MODE_NAMES.some((name) => modes[name] === undefined)) fields.targets = ['gfx12*']
  if (inputs !== UNTYPED_INPUTS) fields.inputs = columnFields(inputs)
  const isCount = outputs !== report.outputColumns && outputs.every(({ register }) => !register)
  if (outputs.length > 0) fields.outputs = isCount ? String(outputs.length) : columnFields(outputs)
  if (extraBytes > 0) fields.extra = bytesFor('extra bytes', extraBytes, extraSha256) ?? { zeros: String(extraBytes) }
  for (const record of descriptors) {
    const { texel_bytes: length, texels_sha256: sha256, register, kind = 'buffer' } = record
    const texels = length === undefined ? undefined : bytesFor(`texels of s${register}`, Number(length), String(sha256))
    const declared = (fields[`${String(kind)}s`] ??= {}) as Record<string, YamlValue>
    declared[`s${register}`] = { ...mapValues(shownFields(record, report.target), String), ...(texels && { texels }) }
  }
  if (capture.length > 0) fields.capture = capture
  if (exhausted)
    fields.exhaust = Object.fromEntries(
      inputs.map(({ name, type }, column) => [name, rangeFields(exhausted.ranges[column], type)]),
    )
  if (sameAs) fields.same_as = secondBodyFields(sameAs, outputs)
  return {
    description: report.description,
    body,
    location: { file },
    modes: Object.fromEntries(MODE_NAMES.map((name) => [name, modes[name] ?? 0])),
    settings: definition,
    fields,
  }
}

function rangeFields(range: InputRange, type: ColumnType): YamlValue {
  const { step, count } = range
  const ends = [0, count - 1].map((index) => rangeValue(range, index, type))
  if (count === 1) return formatBits(ends[0], type)
  if (count === 2 ** bitsOf(type)) return 'all'
  // Only a range of signed numbers passes through zero.
  const [from, to] = ends.map((bits) =>
    ends[1] < ends[0] ? String(BigInt.asIntN(bitsOf(type), bits)) : formatBits(bits, type),
  )
  return { from, to, ...(step !== 1n && { step: String(step) }) }
}

function secondBodyFields({ body, masks, nansAlike }: SameAs, columns: Column[]): YamlValue {
  let at = 0
  const partial = columns.flatMap(({ name, type }) => {
    const words = Uint32Array.from(masks.slice(at, (at += TYPE_WORDS[type])))
    return words.every((word) => word === 0xffffffff)
      ? []
      : [[name, formatBits(loadBits(words, 0, type), type)] as const]
  })
  return { body, ...(partial.length > 0 && { mask: Object.fromEntries(partial) }), ...(nansAlike && { nans: 'alike' }) }
}
