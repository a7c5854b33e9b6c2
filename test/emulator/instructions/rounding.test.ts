import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect } from 'vitest'
import { run, testOn } from '../examples.js'

const folder = mkdtempSync(path.join(tmpdir(), 'host-arithmetic-'))
const host = path.join(folder, 'host-arithmetic')

beforeAll(() => {
  execFileSync('gcc', [
    '-O0',
    '-frounding-math',
    path.join(import.meta.dirname, 'host-arithmetic.c'),
    '-o',
    host,
    '-lm',
  ])
})
afterAll(() => rmSync(folder, { recursive: true }))

const FRACTION_BITS: Record<number, bigint> = { 16: 10n, 32: 23n, 64: 52n }
const infinityOf = (bits: number) => (1n << BigInt(bits - 1)) - (1n << FRACTION_BITS[bits])

/** Favours the ends of the range, close exponents and sparse fractions, where ties, carries and cancellation are. */
function floats(bits: number, landmarks: bigint[] = []) {
  const fractionBits = FRACTION_BITS[bits]
  const [top, ones] = [infinityOf(bits) >> fractionBits, (1n << fractionBits) - 1n]
  const near = fc.tuple(fc.constantFrom(0n, top / 4n, top / 2n, top / 2n, top, ...landmarks), fc.bigInt(-2n, 2n))
  const exponent = fc.oneof(
    fc.bigInt(0n, top),
    near.map(([mark, step]) => (mark + step) & top),
  )
  const shift = fc.bigInt(0n, fractionBits)
  const fraction = fc.oneof(
    fc.bigInt(0n, ones),
    shift.map((by) => ones >> by),
    fc.tuple(fc.bigInt(0n, ones), shift).map(([value, by]) => (value << by) & ones),
  )
  return fc
    .tuple(fc.bigInt(0n, 1n), exponent, fraction)
    .map(([s, e, f]) => (s << BigInt(bits - 1)) | (e << fractionBits) | f)
}

const toWords = (value: bigint) => [Number(value & 0xffffffffn), Number(value >> 32n)]

function operands(bits: number, count: number) {
  return ['10', '4', '6', '8']
    .slice(0, count + 1)
    .map((first) => (bits === 64 ? `v[${first}:${+first + 1}]` : `v${first}`))
}

const CASES = [
  ...[16, 32, 64].flatMap((bits) =>
    ['add', 'mul', 'fma'].map((name) => ({
      bits,
      name,
      body: `v_${name}_f${bits} ${operands(bits, name === 'fma' ? 3 : 2).join(', ')}`,
      inputs: floats(bits),
    })),
  ),
  { bits: 16, name: 'narrow', body: 'v_cvt_f16_f32 v10, v4', inputs: floats(32, [103n, 112n, 142n]) },
  { bits: 32, name: 'narrow', body: 'v_cvt_f32_f64 v10, v[4:5]', inputs: floats(64, [874n, 896n, 1150n]) },
]

describe.each(CASES)('$body', ({ bits, name, body, inputs }) => {
  testOn({}).each([0, 1, 2, 3])("agrees with the host's arithmetic in direction %i", async (direction) => {
    const rows = fc.sample(fc.tuple(inputs, inputs, inputs), { seed: direction, numRuns: 3000, unbiased: true })
    const lines = rows.map((row) => row.map((value) => value.toString(16)).join(' '))
    const expected = execFileSync(host, [`${bits}`, name, `${direction}`], {
      input: lines.join('\n'),
      encoding: 'utf8',
    })

    const modes = { denorm32: 3, round32: direction, round16: direction }
    const { words } = await run(
      body,
      rows.map((row) => row.flatMap(toWords)),
      { modes, outputs: 2 },
    )
    const results = words.map(([low, high]) => (BigInt(high) << 32n) | BigInt(low))
    const printed = results.map((value) =>
      BigInt.asUintN(bits - 1, value) > infinityOf(bits) ? 'nan' : value.toString(16),
    )
    const wanted = expected.split('\n')
    expect(
      lines.flatMap((line, row) =>
        printed[row] === wanted[row] ? [] : [`${line}: ${printed[row]}, not ${wanted[row]}`],
      ),
    ).toEqual([])
  })
})
