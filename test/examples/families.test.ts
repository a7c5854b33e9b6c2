// The expected words are worked out here from the ISA's definitions, with none of the emulator's code.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readManifest } from '../../src/manifest/manifest.js'
import type { Case } from '../../src/model/case.js'
import type { Table } from '../../src/model/table.js'
import { measureAll } from '../support/run-body.js'

const FOLDER = 'examples/families'

const rowsOf = ({ count, width, words }: Table) =>
  Array.from({ length: count }, (_, row) => [...words.subarray(row * width, (row + 1) * width)])

/** Measures an example, and gives each case with its rows. */
async function measure(name: string, count: number) {
  const cases = await readManifest(`${FOLDER}/${name}.yml`)
  const outcomes = await measureAll(cases, { runtime: 'emulator', target: 'gfx1030' })
  expect(outcomes).toHaveLength(count)
  return outcomes.map((outcome, at) => {
    if (outcome.status !== 'measured') throw new Error(JSON.stringify(outcome))
    expect(outcome.warnings).toEqual([])
    const memory = outcome.results.captured?.map(({ contents }) => [...contents.outputs.words])
    return { ...cases[at], inputs: rowsOf(outcome.inputs), outputs: rowsOf(outcome.results.outputs), memory }
  })
}

async function expectRows(name: string, count: number, model: (row: number[], one: Case) => number[]) {
  for (const one of await measure(name, count))
    expect(one.outputs, one.name).toEqual(one.inputs.map((row) => model(row, one).map((word) => word >>> 0)))
}

test.each(readdirSync(FOLDER))('%s is at most 15 lines', (name) => {
  expect(readFileSync(`${FOLDER}/${name}`, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(15)
})

test('every float compare', async () => {
  const half = (bits: number) => {
    const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, bits & 1023]
    if (exponent === 31) return fraction ? NaN : sign * Infinity
    return sign * (exponent ? fraction + 1024 : fraction * 2) * 2 ** exponent
  }
  const operands: Record<string, (row: number[]) => Iterable<number>> = {
    'compare-f16': (row) => row.map(half),
    'compare-f32': (row) => new Float32Array(Uint32Array.from(row).buffer),
    'compare-f64': (row) => new Float64Array(Uint32Array.from(row).buffer),
  }
  // An operation's number has a bit for each relation under which it holds: less, equal, greater and unordered.
  const ops = 'f lt eq le gt lg ge o u nge nlg ngt nle neq nlt tru'.split(' ')
  await expectRows('float-compares', 48, (row, { probe, sweep }) => {
    const [a, b] = operands[probe](row)
    return [(ops.indexOf(`${sweep.op}`) >> (a < b ? 0 : a === b ? 1 : a > b ? 2 : 3)) & 1]
  })
})

test('every SDWA select of one opcode', async () => {
  const field = (select: unknown) => {
    const [unit, index] = `${select}`.split('_')
    const width = { BYTE: 8, WORD: 16, DWORD: 32 }[unit]!
    return { width, shift: BigInt(width * Number(index ?? 0)) }
  }
  await expectRows('sdwa-selects', 294, ([x, before], { sweep }) => {
    const [from, to] = [field(sweep.from), field(sweep.to)]
    const value = (sweep.source === 'signed' ? BigInt.asIntN : BigInt.asUintN)(from.width, BigInt(x) >> from.shift)
    const placed = (sweep.rest === 'SEXT' ? BigInt.asIntN : BigInt.asUintN)(to.width, value) << to.shift
    const kept = sweep.rest === 'PRESERVE' ? BigInt(before) & ~(BigInt(2 ** to.width - 1) << to.shift) : 0n
    return [Number(BigInt.asUintN(32, placed | kept))]
  })
})

test('s_bfe_i32 with SCC', async () => {
  await expectRows('scalar-bit-field', 1, ([value, control]) => {
    const field = Number(BigInt.asIntN((control >> 16) & 127, BigInt(value >> (control & 31))))
    return [field, Number(field !== 0)]
  })
})

test('carry in and out under both wave sizes', async () => {
  await expectRows('carries', 6, ([a, b, carry], { sweep }) => {
    const exact = { add: a + b + carry, sub: a - b - carry, subrev: b - a - carry }[sweep.op]!
    return [exact, Number(exact !== exact >>> 0)]
  })
})

test("a store across a buffer's end keeps the words that are inside", async () => {
  for (const { sweep, inputs, memory } of await measure('store-across-the-end', 5)) {
    const first = Number(sweep.offset) / 4
    expect(memory).toEqual([Array.from({ length: 8 }, (_, at) => (at >= first && at < 4 ? inputs[0][at - first] : 0))])
  }
})

test('LDS atomics, judged by the whole LDS', async () => {
  const atomics: Record<string, (old: number, operand: number) => number> = {
    add_u32: (old, operand) => old + operand,
    sub_u32: (old, operand) => old - operand,
    min_i32: (old, operand) => Math.min(old | 0, operand | 0),
    max_i32: (old, operand) => Math.max(old | 0, operand | 0),
    max_u32: Math.max,
    or_b32: (old, operand) => old | operand,
    xor_b32: (old, operand) => old ^ operand,
  }
  for (const { sweep, inputs, memory } of await measure('lds-atomics', 7)) {
    const lds = new Uint32Array(8)
    for (const [address, operand] of inputs) lds[address / 4] = atomics[sweep.op](lds[address / 4], operand)
    expect(memory).toEqual([[...lds]])
  }
})
