// Checks instructions against formulas that share no code with the emulator.
import fc from 'fast-check'
import { expect } from 'vitest'
import type { Column } from '../../src/model/columns.js'
import { isExact } from '../../src/model/results.js'
import { TEST_RUNTIME } from '../support/run-body.js'
import { f32, hex, type Options, run, testOn } from './examples.js'

/** A row is v4 to v7. A bigint is two words. */
export type Compute = (row: number[], lane: number) => number | bigint | (number | bigint)[]

/** By lines of assembly, in which `$0` to `$9` are the outputs, and `$01` is the first two as one operand. */
export type Formulas = Record<string, Compute>

export const wordsOf = (value: ReturnType<Compute>): number[] =>
  [value]
    .flat()
    .flatMap((part) => (typeof part === 'bigint' ? [part, part >> 32n] : [BigInt(part)]))
    .map((part) => Number(BigInt.asUintN(32, part)))

/** The outputs are v48 to v127, which leaves the lower registers for the formulas' own use. */
const [FIRST_OUTPUT, OUTPUTS] = [48, 80]

const outputColumns = Array.from({ length: OUTPUTS }, (_, at): Column => ({
  name: `out${at}`,
  type: 'b32',
  register: `v${FIRST_OUTPUT + at}`,
}))

interface Settings extends Options {
  /** Puts the lines of several formulas inside others. */
  wrap?: (body: string) => string
  /** How many units in the last place each word may be off. The emulator must then not call it exact. */
  ulps?: number
}

interface Placed {
  text: string
  body: string
  /** Its first output. */
  first: number
  wanted: number[][]
}

/** Gives each formula its outputs, in as few bodies as they allow. */
function inBatches(table: Formulas, rows: number[][]) {
  const batches: Placed[][] = []
  let used = OUTPUTS
  for (const [text, compute] of Object.entries(table)) {
    const wanted = rows.map((row, lane) => wordsOf(compute(row, lane)))
    if (used + wanted[0].length > OUTPUTS) {
      batches.push([])
      used = 0
    }
    const register = (index: string) => FIRST_OUTPUT + used + Number(index)
    const body = text.replace(/\$(\d)(\d)?/g, (_, from, to) =>
      to ? `v[${register(from)}:${register(to)}]` : `v${register(from)}`,
    )
    batches.at(-1)!.push({ text, body, first: used, wanted })
    used += wanted[0].length
  }
  return batches
}

export function formulas(
  table: Formulas,
  rows: number[][],
  { wrap = (body) => body, ulps = 0, ...options }: Settings = {},
) {
  for (const batch of inBatches(table, rows)) {
    const mnemonics = new Set(batch.flatMap(({ text }) => text.match(/\b(?:[sv]|ds|global|flat)_\w+/g) ?? []))
    testOn(options)([...mnemonics].join(' '), async () => {
      const body = wrap(batch.map(({ body }) => body).join(' | '))
      const { words, results } = await run(body, rows, { ...options, outputs: OUTPUTS, outputColumns })
      const faultIn = ({ text, first }: Placed, expected: number[], row: number) => {
        const found = words[row].slice(first, first + expected.length)
        const isNear = found.every((word, at) => Math.abs(word - expected[at]) <= ulps)
        const exact = isExact(results, row * OUTPUTS + first, expected.length)
        if (isNear && exact === (ulps === 0 || TEST_RUNTIME !== 'emulator')) return []
        return `${text} of ${hex(rows[row])}: ${exact ? 'exactly' : 'approximately'} ${hex(found)}, for ${hex(expected)}`
      }
      const faults = batch.flatMap((placed) =>
        placed.wanted.flatMap((expected, row) => faultIn(placed, expected, row)).slice(0, 2),
      )
      expect(faults).toEqual([])
    })
  }
}

/** Merges the formulas that `build` gives for each item. */
export const forEach = <Item>(items: readonly Item[], build: (item: Item) => Formulas): Formulas =>
  Object.assign({}, ...items.map(build))

/** Formulas for mnemonics that take the same operands. */
export const sharing = (operands: string, table: Formulas): Formulas =>
  forEach(Object.entries(table), ([name, compute]) => ({ [`${name} ${operands}`]: compute }))

function sampleRows(word: fc.Arbitrary<number>) {
  return fc.sample(fc.tuple(word, word, word, word), { seed: 1, numRuns: 32, unbiased: true }) as number[][]
}

const EDGES = [0, 1, 2, 31, 32, 0xff, 0x7fff, 0x8000, 0xffff, 0x800000, 0x7fffffff, 0x80000000, 0xffff0000, 0xffffffff]

export const INTEGER_ROWS = sampleRows(fc.oneof(fc.constantFrom(...EDGES), fc.integer({ min: 0, max: 0xffffffff })))

export const signed = (value: number | bigint, bits = 32) => Number(BigInt.asIntN(bits, BigInt(value)))
export const unsigned = (value: number | bigint, bits = 32) => Number(BigInt.asUintN(bits, BigInt(value)))
export const joined = (low: number, high: number) => BigInt(low) + BigInt(high) * 2n ** 32n
export const bound = (value: number, low: number, high: number) => (value < low ? low : value > high ? high : value)
export const middle = (values: number[]) => values.toSorted((a, b) => a - b)[1]

/** Lowest first. */
export const bitsOf = (value: number | bigint, width: number) =>
  Array.from({ length: width }, (_, bit) => Number((BigInt(value) >> BigInt(bit)) & 1n))
export const fromBits = (bits: number[]) => bits.reduceRight((value, bit) => 2n * value + BigInt(bit), 0n)

export const toEven = (value: number) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value))

export const fromF32 = (word: number) => new Float32Array(Uint32Array.of(word).buffer)[0]
export const fromF64 = (low: number, high: number) => new Float64Array(Uint32Array.of(low, high).buffer)[0]

/** For the low half of a word, which must be finite. */
export function fromF16(word: number) {
  const [exponent, fraction] = [(word >> 10) & 31, (word & 1023) / 1024]
  return (word & 0x8000 ? -1 : 1) * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14)
}

/** The nearest f16, by bisection. */
export function f16(value: number) {
  const size = Math.abs(value)
  let below = 0
  for (let step = 0x4000; step; step >>= 1) if (below + step < 0x7c00 && fromF16(below + step) <= size) below += step
  const past = size - fromF16(below) - (fromF16(below + 1) - size)
  return (value < 0 || Object.is(value, -0) ? 0x8000 : 0) + below + Number(past > 0 || (past === 0 && below % 2 === 1))
}

/** Eighths, so that a product and a sum of them are exact in a double. */
const eighths = fc.integer({ min: 1, max: 800 }).chain((count) => fc.constantFrom(count / 8, -count / 8))
const VALUES = sampleRows(eighths)

interface FloatKind {
  suffix: string
  rows: number[][]
  /** A destination and three sources. */
  registers: string[]
  read: (row: number[]) => number[]
  write: (value: number) => number | number[]
}

export const HALF = {
  suffix: 'f16',
  rows: VALUES.map((row) => row.map((value, at) => f16(value) + f16(row[3 - at] / 16) * 0x10000)),
  registers: ['$0', 'v4', 'v5', 'v6'],
  read: (row) => row.map(fromF16),
  write: f16,
} satisfies FloatKind

export const SINGLE = {
  suffix: 'f32',
  rows: VALUES.map((row) => row.map(f32)),
  registers: ['$0', 'v4', 'v5', 'v6'],
  read: (row) => row.map(fromF32),
  write: f32,
} satisfies FloatKind

const f64Words = (value: number) => [...new Uint32Array(Float64Array.of(value).buffer)]

export const DOUBLE: FloatKind = {
  suffix: 'f64',
  rows: VALUES.map(([a, b]) => [a, b].flatMap(f64Words)),
  registers: ['$01', 'v[4:5]', 'v[6:7]', 'v[4:5]'],
  read: ([a, b, c, d]) => [fromF64(a, b), fromF64(c, d), fromF64(a, b)],
  write: f64Words,
}

/** Formulas for `v_STEM_SUFFIX`, from functions of the sources' values. */
export function onFloats(
  { suffix, registers, read, write }: FloatKind,
  table: Record<string, (...values: number[]) => number>,
) {
  return forEach(Object.entries(table), ([stem, real]) => ({
    [`v_${stem}_${suffix} ${registers.slice(0, real.length + 1).join(', ')}`]: (row) =>
      write(real(...read(row).slice(0, real.length))),
  }))
}

/** Runs the lines once for each row, with it in s8 to s11 and its lane in s30. */
export const rowByRow = (body: string) =>
  `each: ${[0, 1, 2, 3].map((at) => `v_readlane_b32 s${8 + at}, v${4 + at}, s30`).join(' | ')} | ${body}
  s_add_u32 s30, s30, 1 | s_cmp_lt_u32 s30, 32 | s_cbranch_scc1 each`

/** For `rowByRow`: makes scalar registers the outputs. */
export const keep = (...registers: string[]) =>
  registers.map((register, at) => `v_writelane_b32 $${at}, ${register}, s30`).join(' | ')
