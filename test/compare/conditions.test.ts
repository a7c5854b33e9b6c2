import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareReports } from '../../src/compare/compare-reports.js'
import { CaseLocator } from '../../src/compare/conditions/where.js'
import { plain } from '../../src/compare/phrase.js'
import type { Column, ColumnType } from '../../src/model/columns.js'
import { makeReport, makeTable, type ReportParts } from '../support/reports.js'

type Test = (row: number[], lane: number) => boolean

const DPP = 'v_mov_b32 v10, v4 row_shr:1\n'
const columnsOf = (types: Record<string, ColumnType>): Column[] =>
  Object.entries(types).map(([name, type]) => ({ name, type }))
const product = (...lists: number[][]) =>
  lists.reduce<number[][]>((rows, list) => rows.flatMap((row) => list.map((x) => [...row, x])), [[]])
const upTo = (count: number) => [...Array(count).keys()]
const float = (bits: number) => new Float32Array(Uint32Array.of(bits).buffer)[0]
const SPECIAL = [0, 1, 0x7fffff, 0x800000, 0x3f800000, 0x7f7fffff, 0x7f800000, 0x7fc00000, 0x7f800001].flatMap(
  (bits) => [bits, bits + 2 ** 31],
)

function randomWords(seed: number) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b)
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return (again ^ (again >>> 16)) >>> 0
  }
}

/** Makes just the rows that pass differ. */
function located(types: Record<string, ColumnType>, rows: number[][], differs: Test, parts: ReportParts = {}) {
  const both = { body: 'v_or_b32 v10, v4, v5\n', inputColumns: columnsOf(types), inputs: makeTable(rows, 4), ...parts }
  const outputs = (planted: boolean) =>
    makeTable(rows.map((row, i) => [planted && differs(row, i % (parts.waveSize ?? 32)) ? 0x1234 : 0x4321]))
  return compareReports(
    makeReport({ ...both, outputs: outputs(false) }),
    makeReport({ ...both, outputs: outputs(true) }),
  ).sheets[0].where
}

const sentence = (...args: Parameters<typeof located>) => plain(located(...args)?.phrase ?? [])

const isNan = (bits: number) => Number.isNaN(float(bits))
const isSignalling = (bits: number) => isNan(bits) && (bits & 0x400000) === 0
const isDenormal = (bits: number) => float(bits) !== 0 && Math.abs(float(bits)) < 2 ** -126

describe('says', () => {
  const pairs = product(SPECIAL, SPECIAL)
  test.each<[string, Test]>([
    ['exactly where `a` or `b` is a signalling NaN', ([a, b]) => isSignalling(a) || isSignalling(b)],
    ['exactly where `b` is a NaN and `a` is not a NaN', ([a, b]) => isNan(b) && !isNan(a)],
    ['exactly where `a` is -0 and `b` is +0', ([a, b]) => a === 2 ** 31 && b === 0],
    [
      'exactly where `a` and `b` are both zero, and `a` and `b` have opposite signs',
      ([a, b]) => a !== b && float(a) === 0 && float(b) === 0,
    ],
    ['exactly where `a` is neither zero nor infinite', ([a]) => float(a) !== 0 && Math.abs(float(a)) !== Infinity],
    ['exactly where `a` < `b`', ([a, b]) => float(a) < float(b)],
    ['exactly where |`b`| > 1', ([, b]) => Math.abs(float(b)) > 1],
    [
      'only where `a` is a denormal (34 of those 72 rows)',
      ([a], lane) => isDenormal(a) && (0x9d2c5a31 >>> lane) % 2 === 1,
    ],
    ['in every row', () => true],
  ])('%s', (expected, differs) => expect(sentence({ a: 'f32', b: 'f32' }, pairs, differs)).toBe(expected))

  const shifts = product([0, 1, 0x80, 0x12345678, 0xffffffff], upTo(70))
  test.each<[string, Test]>([
    ['exactly where `shift` >= 32', ([, shift]) => shift >= 32],
    ['exactly where bit 5 of `shift` is set', ([, shift]) => (shift & 32) !== 0],
    ['exactly where 32 <= `shift` < 48 and `x` > 0', ([x, shift]) => x !== 0 && shift >= 32 && shift < 48],
    ['exactly where `shift` is 0 or 64', ([, shift]) => shift % 64 === 0],
    ['exactly where `x` + `shift` overflows', ([x, shift]) => x + shift >= 2 ** 32],
  ])('%s', (expected, differs) => expect(sentence({ x: 'u32', shift: 'u32' }, shifts, differs)).toBe(expected))

  test('in which lanes', () => {
    const rows = upTo(64).map((lane) => [(lane * lane * 7919 + 99) % 251])
    for (const body of [DPP, 'v_not_b32 v10, v4\n'])
      expect(sentence({ x: 'u32' }, rows, (_, lane) => lane >= 32, { waveSize: 64, body })).toBe(
        'exactly in lanes 32 to 63',
      )
    expect(sentence({ x: 'u32' }, rows, (_, lane) => lane % 16 === 0, { body: DPP })).toBe(
      'exactly where the lane is the first of its 16',
    )
  })

  test('nothing of lanes where each row has a wave of its own', () => {
    const rows = upTo(64).map((lane) => [(lane * lane * 7919 + 99) % 251])
    const inputColumns: Column[] = [{ name: 'x', type: 'u32', register: 's8' }]
    expect(sentence({}, rows, (_, lane) => lane >= 16, { inputColumns })).not.toContain('lane')
  })

  test('what is true of 64-bit values that a double cannot tell apart', () => {
    const rows = upTo(40).map((i) => (i < 20 ? [2 ** 32 - 1 - i, 0x7fffffff] : [i - 20, 0x80000000]))
    expect(sentence({ x: 'u64' }, rows, ([, high]) => high === 0x80000000)).toBe('exactly where `x` >= 2^63')
    expect(sentence({ x: 'u64' }, rows, ([low, high]) => high === 0x80000000 && low > 0)).toMatch(/^only|> 2\^63$/)
  })

  test('which half of a packed value', () => {
    const halves = [0, 1, 0x3c00, 0x7c00, 0x7e00, 0xfe01]
    const rows = product(halves, halves).map(([low, high]) => [low + high * 65_536])
    expect(sentence({ x: 'f16x2' }, rows, ([x]) => (x & 0x7fff0000) > 0x7c000000)).toBe('exactly where `x.hi` is a NaN')
  })

  test('nothing of a row whose word is unstable', () => {
    const rows = upTo(64).map((shift) => [shift])
    const unstable = Uint16Array.from(rows, ([shift]) => Number(shift === 40 || shift === 3))
    expect(sentence({ shift: 'u32' }, rows, ([shift]) => shift >= 32, { unstable })).toBe('exactly where `shift` >= 32')
  })

  test('which cases, by their axes', () => {
    const points = product(upTo(8), [0, 1]).map(([op, ieee]) => ({ op: 'abcdefgh'[op], ieee }))
    const locate = (passes: (point: (typeof points)[0]) => boolean) =>
      plain(new CaseLocator(points).locate((i) => passes(points[i])) ?? [])
    expect(locate(({ ieee }) => ieee === 1)).toBe('where `ieee` is 1')
    expect(locate(({ op, ieee }) => ieee === 0 && 'bdg'.includes(op))).toBe('where `ieee` is 0, and `op` is b, d or g')
    expect(locate(({ op }) => op !== 'c')).toBe('where `op` is not c')
  })
})

test('one row that breaks a rule, among 50,000, keeps it from being called exact', () => {
  const next = randomWords(1)
  const rows = upTo(50_000).map(() => [next(), next()])
  const rule: Test = ([x]) => x >= 0x60000000
  const [inside, outside] = [true, false].map((wanted) => rows.findLast((row) => rule(row, 0) === wanted))
  const types = { x: 'u32', y: 'u32' } as const
  expect(sentence(types, rows, rule)).toBe('exactly where `x` >= 0x60000000')
  expect(sentence(types, rows, (row) => rule(row, 0) && row !== inside)).toMatch(/^only where `x` >= 0x60000000 \(/)
  expect(sentence(types, rows, (row) => rule(row, 0) || row === outside)).not.toMatch(/^exactly|0x60000000/)
})

test('rows that differ at random get no condition', () => {
  const found = upTo(20).flatMap((seed) => {
    const next = randomWords(seed)
    const rows = upTo(64 << (seed % 5)).map(() => [next(), next()])
    return sentence({ x: 'u32', y: 'f32' }, rows, () => next() % (2 + (seed % 3)) === 0) || []
  })
  expect(found).toEqual([])
})

/** Reads a sentence back, knowing nothing of the code that made it. Rows are `a`, `b` (f32), `m` and `n` (u32). */
function readBack(text: string): Test {
  const index = (name: string) => 'abmn'.indexOf(name)
  const sign = (bits: number) => bits >= 2 ** 31
  const nouns: Record<string, (bits: number) => boolean> = {
    NaN: isNan,
    'signalling NaN': isSignalling,
    'quiet NaN': (x) => isNan(x) && !isSignalling(x),
    denormal: isDenormal,
    zero: (x) => float(x) === 0,
    infinite: (x) => Math.abs(float(x)) === Infinity,
    finite: (x) => Number.isFinite(float(x)),
    normal: (x) => Number.isFinite(float(x)) && Math.abs(float(x)) >= 2 ** -126,
    '-0': (x) => x === 2 ** 31,
    '+0': (x) => x === 0,
    '-inf': (x) => float(x) === -Infinity,
    '+inf': (x) => float(x) === Infinity,
    'negative denormal': (x) => isDenormal(x) && sign(x),
    'positive denormal': (x) => isDenormal(x) && !sign(x),
    'whole number': (x) => Number.isInteger(float(x)),
    odd: (x) => x % 2 === 1,
    even: (x) => x % 2 === 0,
  }
  const number = (word: string) =>
    (word.startsWith('-') ? -1 : 1) *
    (word.includes('^') ? 2 ** Number(word.split('^')[1]) : Number(word.replace(/^-/, '')))
  const term = (word: string) => (row: number[], lane: number) => {
    const [, bars, minus, name] = /^(\|)?(-)?`(\w)`/.exec(word) ?? []
    if (!name) return word === 'the lane' ? lane : number(word)
    const value = index(name) < 2 ? float(row[index(name)]) : row[index(name)]
    return bars ? Math.abs(value) : minus ? -value : value
  }
  const NUMBER = String.raw`-?(?:2\^-?\d+|0x[\da-f]+|[\d.]+(?:e-?\d+)?)`
  const TERM = String.raw`(?:\|?-?\`\w\`\|?|the lane|${NUMBER})`
  const NOUN = String.raw`(?:an? )?(?:${Object.keys(nouns).join('|').replace(/\+/g, '\\+')})s?(?![\w.^])|a multiple of \d+|the (?:first|last) of its \d+|${NUMBER}`
  const LIST = `(?:${NOUN})(?:(?:,| or| nor) (?:${NOUN})(?! <))*`
  const is =
    (subject: string, list: string): Test =>
    (row, lane) =>
      list.split(/, | n?or /).some((noun) => {
        const [size, value] = [Number(noun.split(' ').at(-1)), term(subject)(row, lane)]
        if (/multiple|first|last/.test(noun)) return value % size === (noun.includes('last') ? size - 1 : 0)
        const known = nouns[noun.replace(/^an? |s$/g, '')]
        return known ? known(subject === 'the lane' ? lane : row[index(subject[1])]) : value === number(noun)
      })
  const relations: Record<string, (x: number, y: number) => boolean> = {
    '<': (x, y) => x < y,
    '<=': (x, y) => x <= y,
    '>': (x, y) => x > y,
    '>=': (x, y) => x >= y,
    '=': (x, y) => x === y,
    '!=': (x, y) => x !== y,
  }
  const relate =
    (x: string, how: string, y: string): Test =>
    (row, lane) =>
      relations[how](term(x)(row, lane), term(y)(row, lane))
  const count =
    (list: string, passes: (count: number) => boolean): Test =>
    (row, lane) =>
      passes(['`a`', '`b`'].filter((name) => is(name, list)(row, lane)).length)
  const forms: [string, (...parts: string[]) => Test][] = [
    [
      String.raw`in lanes? (\d+)(?: to (\d+))?`,
      (first, last = first) =>
        (_, lane) =>
          lane >= +first && lane <= +last,
    ],
    [
      `(neither \`a\` nor|just one of \`a\` and|\`a\` or) \`b\` is (${LIST})`,
      (how, list) => count(list, (n) => (how[0] === 'n' ? n === 0 : how[0] === 'j' ? n === 1 : n > 0)),
    ],
    [`\`a\` and \`b\` are (not )?both (${LIST})`, (not, list) => count(list, (n) => (n === 2) === !not)],
    [
      '`a` and `b` have (opposite signs|the same sign)',
      (how) =>
        ([a, b]) =>
          (sign(a) === sign(b)) === how.includes('same'),
    ],
    [
      '`a` and `b` have (different|the same) bits',
      (how) =>
        ([a, b]) =>
          (a === b) === how.includes('same'),
    ],
    ['`(\\w)` has its sign bit (set|clear)', (name, state) => (row) => sign(row[index(name)]) === (state === 'set')],
    [
      'bit (\\d+) of (`\\w`|the lane) is (set|clear)',
      (bit, of, state) => (row, lane) =>
        ((of === 'the lane' ? lane : row[index(of[1])]) >>> +bit) % 2 === Number(state === 'set'),
    ],
    [
      '`m` ([-+*]) `n` (overflows|does not overflow)',
      (how, verb) =>
        ([, , m, n]) =>
          ({ '+': m + n >= 2 ** 32, '-': m < n, '*': m * n >= 2 ** 32 })[how] === (verb === 'overflows'),
    ],
    [
      `(${NUMBER}) (<=?) (${TERM}) (<=?) (${NUMBER})`,
      (low, first, x, second, high) => (row, lane) =>
        relate(low, first, x)(row, lane) && relate(x, second, high)(row, lane),
    ],
    [`(${TERM}) ([<>!]?=|[<>]) (${TERM})`, relate],
    [`(${TERM}) is (not |neither )?(${LIST})`, (x, not, list) => (row, lane) => is(x, list)(row, lane) === !not],
  ]
  const tests: Test[] = []
  let rest = Object.entries({ below: '<', 'at most': '<=', above: '>', 'at least': '>=' }).reduce(
    (all, [words, symbol]) => all.replaceAll(`is ${words}`, symbol),
    text,
  )
  for (const [pattern, make] of forms)
    rest = rest.replace(new RegExp(pattern, 'g'), (_, ...parts) => `@${'wxyz'[tests.push(make(...parts)) - 1]}`)
  const formula = rest
    .replace(/^(exactly|only) (where )?| \(.*/g, '')
    .replace(/, where (.*)/, ' and ($1)')
    .replace(/either ([^)]*)/, '($1)')
    .replace(/, and (@.(?: or @.)+)$/, ' and ($1)')
    .replace(/,? and /g, ' && ')
    .replace(/,? or (where )?/g, ' || ')
    .replaceAll('@', '')
  const join = new Function('w', 'x', 'y', 'z', `return ${formula}`)
  return (row, lane) => join(...tests.map((one) => one(row, lane)))
}

test('a planted condition is found, and what is said of it is true of every row', () => {
  const [floats, integers] = [fc.constantFrom(0, 1), fc.constantFrom(2, 3)]
  const classes = fc.constantFrom(
    isNan,
    isSignalling,
    isDenormal,
    (x: number) => float(x) === 0,
    (x: number) => x >= 2 ** 31,
  )
  const atom = fc.oneof(
    fc.tuple(floats, classes).map(
      ([i, is]): Test =>
        (row) =>
          is(row[i]),
    ),
    classes.map(
      (is): Test =>
        ([a, b]) =>
          is(a) || is(b),
    ),
    fc.tuple(integers, fc.constantFrom(1, 16, 32, 100, 2 ** 31)).map(
      ([i, least]): Test =>
        (row) =>
          row[i] >= least,
    ),
    fc.tuple(integers, fc.nat(31)).map(
      ([i, bit]): Test =>
        (row) =>
          (row[i] >>> bit) % 2 === 1,
    ),
    fc.constantFrom<Test>(
      ([, , m, n]) => m < n,
      ([, , m, n]) => m === n,
      ([a, b]) => float(a) > float(b),
    ),
    fc.constantFrom<Test>(
      (_, lane) => lane >= 32,
      (_, lane) => lane < 16,
      (_, lane) => lane % 2 === 1,
    ),
  )
  const shapes: ((p: boolean, q: boolean, r: boolean) => boolean)[] = [
    (p) => p,
    (p, q) => p && q,
    (p, q) => p || q,
    (p, q, r) => p && (q || r),
    (p, q, r) => p || (q && r),
  ]
  const outcomes = { planted: 0, exact: 0 }
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(400, 3000),
    fc.nat(4),
    fc.tuple(atom, atom, atom),
    (seed, count, shape, atoms) => {
      const next = randomWords(seed)
      const [real, whole] = [
        () => (next() % 4 ? SPECIAL[next() % SPECIAL.length] : next()),
        () => (next() % 3 ? (next() % 128) >> (next() % 7) : next()),
      ]
      const rows = upTo(count).map(() => [real(), real(), whole(), whole()])
      const planted: Test = (row, lane) =>
        shapes[shape](...(atoms.map((one) => one(row, lane)) as [boolean, boolean, boolean]))
      const where = (passes: Test) => upTo(count).filter((i) => passes(rows[i], i % 64))
      const differing = where(planted)
      fc.pre(differing.length >= 8 && differing.length <= count - 8)
      const text = sentence({ a: 'f32', b: 'f32', m: 'u32', n: 'u32' }, rows, planted, { waveSize: 64, body: DPP })
      outcomes.planted++
      outcomes.exact += Number(text.startsWith('exactly'))
      if (shape <= 2) expect(text).toMatch(/^exactly/)
      if (text === '') return
      const said = where(readBack(text))
      if (text.startsWith('exactly')) return void expect(said, text).toEqual(differing)
      expect(
        differing.filter((row) => !said.includes(row)),
        text,
      ).toEqual([])
      expect(text).toContain(
        `(${differing.length.toLocaleString('en')} of those ${said.length.toLocaleString('en')} rows)`,
      )
    },
  )
  fc.assert(property, {
    seed: 1,
    numRuns: 60,
    endOnFailure: true,
  })
  expect(outcomes.exact / outcomes.planted).toBeGreaterThan(0.9)
})
