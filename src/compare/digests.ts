import type { Column, ColumnType } from '../model/columns.js'
import { type Box, boxesOf, type Exhausted, type InputRange, rangeValue } from '../model/exhaustive.js'
import { type FloatFormat, infinity, signBit } from '../model/floats.js'
import { LIMITS } from '../model/limits.js'
import { MODE_NAMES } from '../model/modes.js'
import { DEFAULT_SETTINGS } from '../model/settings.js'
import { bitsOf, layoutOf, storeBits, UNTYPED_INPUTS } from '../model/values.js'
import type { Report } from '../report/report.js'
import { decode } from './decode.js'

/** Some blocks of a run over every input, told as the inputs that they hold. */
export interface BlocksTold {
  /** Such as `-0 and every negative denormal`, one for each stretch of blocks. */
  ranges: string[]
  rows: number
  /** A manifest's entry that lists the first block's rows. */
  probe: string
}

/** The classes of a float of one sign, in the order of their bits, each with its first value. */
function floatClasses(format: FloatFormat, sign: 'positive' | 'negative'): [start: bigint, name: string][] {
  const [base, inf, minus] = [
    sign === 'negative' ? signBit(format) : 0n,
    infinity(format),
    sign === 'negative' ? '-' : '',
  ]
  const normal = 1n << BigInt(format.fractionBits)
  return [
    [base, `${minus}0`],
    [base + 1n, `every ${sign} denormal`],
    [base + normal, `every ${sign} normal number`],
    [base + inf, `${minus}inf`],
    [base + inf + 1n, `every ${sign} signalling NaN`],
    [base + inf + normal / 2n, `every ${sign} quiet NaN`],
  ]
}

/** Undefined unless the values are just some whole classes. */
function asClasses(first: bigint, last: bigint, type: ColumnType): string | undefined {
  const { float, elements } = layoutOf(type)
  if (!float || elements > 1) return undefined
  const classes = [...floatClasses(float, 'positive'), ...floatClasses(float, 'negative')]
  const starts = [...classes.map(([start]) => start), 2n * signBit(float)]
  const [from, to] = [starts.indexOf(first), starts.indexOf(last + 1n)]
  if (from < 0 || to <= from + 1) return from >= 0 && to === from + 1 ? classes[from][1] : undefined
  const names = classes
    .slice(from, to)
    .map(([, name]) => name)
    .join(', ')
  return names
    .replace(/-0, every negative denormal, .*negative quiet NaN/, `every ${type} with its sign set`)
    .replace(/^0, every positive denormal, .*positive quiet NaN/, `every ${type} with its sign clear`)
    .replace(/signalling NaN, every \w+ quiet NaN/g, 'NaN')
    .replace(/, ([^,]*)$/, ' and $1')
}

function valueText(bits: bigint, type: ColumnType): string {
  const words = new Uint32Array(2)
  storeBits(words, 0, bits, type)
  const { hex, value } = decode(type, words, 0)
  if (value === '') return `0x${hex}`
  return layoutOf(type).float ? `${value} (0x${hex})` : value
}

/** The part of a column's range that a box takes. */
function rangesIn({ starts, counts }: Box, columns: Column[], ranges: InputRange[]): InputRange[] {
  return ranges.map((range, at) => ({
    ...range,
    first: rangeValue(range, starts[at], columns[at].type),
    count: counts[at],
  }))
}

function rangeText(range: InputRange, { name, type }: Column, isAlone: boolean): string {
  const { first, step, count } = range
  const last = rangeValue(range, count - 1, type)
  if (count === 1) return `${name} = ${valueText(first, type)}`
  const set = step === 1n && (count === 2 ** bitsOf(type) ? `every ${type}` : asClasses(first, last, type))
  if (set) return isAlone ? set : `${set} as ${name}`
  return `${name} from ${valueText(first, type)} to ${valueText(last, type)}${step === 1n ? '' : ` in steps of ${step}`}`
}

function boxText(box: Box, columns: Column[], ranges: InputRange[]): string {
  const varying = [...ranges.keys()].filter((column) => ranges[column].count > 1)
  const taken = rangesIn(box, columns, ranges)
  const told = varying.length > 0 ? varying : [0]
  return told.map((column) => rangeText(taken[column], columns[column], told.length === 1)).join(', with ')
}

function rangeYaml(range: InputRange, { name, type }: Column): string {
  const { signed, elements, elementBits } = layoutOf(type)
  // As raw bits, a range that passes through zero would seem to run backwards.
  const text = (bits: bigint): string =>
    signed && elements === 1 ? String(BigInt.asIntN(elementBits, bits)) : `0x${bits.toString(16)}`
  const [first, last] = [range.first, rangeValue(range, range.count - 1, type)]
  if (range.count === 1) return `${name}: ${text(first)}`
  const [from, to] = last < first ? [first, last].map(text) : [first, last].map((bits) => `0x${bits.toString(16)}`)
  return `${name}: { from: ${from}, to: ${to}${range.step === 1n ? '' : `, step: ${range.step}`} }`
}

function listingProbe(report: Report, { ranges }: Exhausted, first: number, end: number): string {
  const { definition, inputColumns, outputColumns, probe = 'probe' } = report
  const columns = inputColumns ?? UNTYPED_INPUTS
  const typed = (some: Column[]): string =>
    `{ ${some.map(({ name, type, register }) => `${name}: ${type}${register ? ` in ${register}` : ''}`).join(', ')} }`
  const products = boxesOf(ranges, first, end).map(
    (box) =>
      `{ ${rangesIn(box, columns, ranges)
        .map((range, at) => rangeYaml(range, columns[at]))
        .join(', ')} }`,
  )
  // A block that is too large to list is narrowed instead.
  const rows =
    end - first > LIMITS.rowsPerCase
      ? [`exhaust: ${products[0]}`]
      : ['generate:', ...products.map((one) => `  - product: ${one}`)]
  return [
    `- id: ${probe.slice(0, LIMITS.idLength - '-rows'.length)}-rows`,
    'body: |',
    ...definition.body
      .trimEnd()
      .split('\n')
      .map((line) => `  ${line.trim()}`),
    `modes: { ${MODE_NAMES.map((name) => `${name}: ${definition.modes[name] ?? 0}`).join(', ')} }`,
    ...(definition.waveSize === DEFAULT_SETTINGS.waveSize ? [] : [`wave: ${definition.waveSize}`]),
    ...(inputColumns ? [`inputs: ${typed(inputColumns)}`] : []),
    `outputs: ${outputColumns ? typed(outputColumns) : report.outputs.width}`,
    ...rows,
  ].join('\n  ')
}

/** `blocks` count from 0 and ascend. There is at least one, and the report is of an exhaustive case. */
export function describeBlocks(report: Report, blocks: number[]): BlocksTold {
  const exhausted = report.exhausted as Exhausted
  const { rows, blockRows, ranges } = exhausted
  const endOf = (block: number): number => Math.min(rows, (block + 1) * blockRows)
  const stretches: [first: number, end: number][] = []
  for (const block of blocks) {
    const last = stretches.at(-1)
    if (last?.[1] === block * blockRows) last[1] = endOf(block)
    else stretches.push([block * blockRows, endOf(block)])
  }
  return {
    ranges: stretches
      .flatMap(([first, end]) => boxesOf(ranges, first, end))
      .map((box) => boxText(box, report.inputColumns ?? UNTYPED_INPUTS, ranges)),
    rows: stretches.reduce((sum, [first, end]) => sum + end - first, 0),
    probe: listingProbe(report, exhausted, blocks[0] * blockRows, endOf(blocks[0])),
  }
}
