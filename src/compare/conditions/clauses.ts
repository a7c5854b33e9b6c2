import { groupBy } from '../../common/collections.js'
import { FLOAT_CLASS, NEGATIVE } from '../decode.js'
import { code, type Phrase, series } from '../phrase.js'
import { isComparable, numberText, type Quantity, type QuantityOf } from './quantities.js'

/** One thing that can be said of a row. */
export interface Clause {
  /** Roughly the bits that it takes to choose this clause among all: the higher, the likelier that it fits by chance. */
  cost: number
  holds: (row: number) => boolean
  phrase: () => Phrase
  /** It holds just where the clause before it in its list does not. */
  isOpposite?: boolean
  /** What it is about, if that is one quantity. */
  about?: Quantity
  /** Present if it reads "`about` is ...", or if `negated`, "`about` is not ...". */
  noun?: string
  negated?: boolean
  /** Present if it reads "`about` < ..." or the like. */
  bound?: Bound
}

export interface Bound {
  relation: '<' | '<=' | '>' | '>='
  limit: number
}

const { zero, denormal, normal, infinity, quietNan, signallingNan } = FLOAT_CLASS
const positive = (...classes: number[]): number => classes.reduce((set, one) => set | (1 << one), 0)
const negative = (...classes: number[]): number => positive(...classes) << NEGATIVE
const either = (...classes: number[]): number => positive(...classes) | negative(...classes)

/** What a float can be: for one and for several, its classes, and the cost. */
const FLOAT_SETS: [one: string, several: string, classes: number, cost: number][] = [
  ['a NaN', 'NaNs', either(quietNan, signallingNan), 2],
  ['a signalling NaN', 'signalling NaNs', either(signallingNan), 2.5],
  ['a quiet NaN', 'quiet NaNs', either(quietNan), 3],
  ['a denormal', 'denormals', either(denormal), 2.5],
  ['zero', 'zero', either(zero), 2.5],
  ['infinite', 'infinite', either(infinity), 3],
  ['finite', 'finite', either(zero, denormal, normal), 3.5],
  ['normal', 'normal', either(normal), 4],
  ['zero or a denormal', 'zeros or denormals', either(zero, denormal), 4],
  ['-0', '-0', negative(zero), 3.5],
  ['+0', '+0', positive(zero), 3.5],
  ['-inf', '-inf', negative(infinity), 4],
  ['+inf', '+inf', positive(infinity), 4],
  ['a negative denormal', 'negative denormals', negative(denormal), 4],
  ['a positive denormal', 'positive denormals', positive(denormal), 4],
]

/** Among more columns than this, pairs are too many to try. */
const MAX_RELATED = 6
const MAX_GROUPED = 4

/** The clauses that need no look at the rows. */
export function fixedClauses(quantities: Quantity[]): Clause[] {
  const floats = quantities.filter((quantity) => quantity.kind === 'float')
  const integers = quantities.filter((quantity) => quantity.kind === 'integer')
  const families = groupBy(floats, ({ type }) => type)
  return [
    ...floats.flatMap(floatClauses),
    ...families.filter(({ length }) => length > 1 && length <= MAX_GROUPED).flatMap(groupClauses),
    ...families.flatMap(pairsOf).flatMap(([a, b]) => floatRelations(a, b)),
    ...integers.flatMap(integerClauses),
    ...pairsOf(integers).flatMap(([a, b]) => integerRelations(a, b)),
    ...quantities.flatMap((quantity) => (quantity.kind === 'lane' ? laneClauses(quantity) : [])),
  ]
}

function pairsOf<Item>(items: Item[]): [Item, Item][] {
  const some = items.slice(0, MAX_RELATED)
  return some.flatMap((a, i) => some.slice(i + 1).map((b): [Item, Item] => [a, b]))
}

function clause(cost: number, phrase: Phrase, holds: Clause['holds']): Clause {
  return { cost, holds, phrase: () => phrase }
}

/** The clause and its opposite. */
function bothWays(cost: number, yes: Phrase, no: Phrase, holds: Clause['holds']): Clause[] {
  return [clause(cost, yes, holds), { ...clause(cost + 0.4, no, (row) => !holds(row)), isOpposite: true }]
}

function isOrIsNot(about: Quantity, noun: string, cost: number, holds: Clause['holds']): Clause[] {
  const [yes, no] = bothWays(cost, [...about.name, ` is ${noun}`], [...about.name, ` is not ${noun}`], holds)
  return noun.includes(' or ')
    ? [yes, { ...no, phrase: () => [...about.name, ` is neither ${noun.replace(' or ', ' nor ')}`] }]
    : [
        { ...yes, about, noun },
        { ...no, about, noun, negated: true },
      ]
}

function floatClauses(x: QuantityOf<'float'>): Clause[] {
  const sign = (state: string): Phrase => [...x.name, ` has its sign bit ${state}`]
  return [
    ...FLOAT_SETS.flatMap(([noun, , set, cost]) =>
      isOrIsNot(x, noun, cost, (row) => ((set >> x.classOf(row)) & 1) > 0),
    ),
    ...bothWays(3.5, sign('set'), sign('clear'), (row) => x.classOf(row) >= NEGATIVE),
    ...isOrIsNot(x, 'a whole number', 6, (row) => Number.isInteger(x.value(row))),
    ...isOrIsNot(x, 'halfway between whole numbers', 6, (row) => Math.abs(x.value(row) % 1) === 0.5),
    ...bitClauses(x, x.width - 1, 9),
  ]
}

function groupClauses(group: QuantityOf<'float'>[]): Clause[] {
  const names = group.map(({ name }) => name)
  const [any, all] = [series(names, 'or'), series(names, 'and')]
  const none = group.length === 2 ? ['neither ', ...series(names, 'nor')] : ['none of ', ...all]
  const every = group.length === 2 ? 'both' : 'all'
  return FLOAT_SETS.flatMap(([one, several, set, cost]) => {
    const count = (row: number): number => {
      let found = 0
      for (const x of group) found += (set >> x.classOf(row)) & 1
      return found
    }
    const [are, areNot] = ['are', 'are not'].map((verb) => [...all, ` ${verb} ${every} ${several}`])
    return [
      ...bothWays(cost + 0.5, [...any, ` is ${one}`], [...none, ` is ${one}`], (row) => count(row) > 0),
      ...bothWays(cost + 1, are, areNot, (row) => count(row) === group.length),
      clause(cost + 2, ['just one of ', ...all, ` is ${one}`], (row) => count(row) === 1),
    ]
  })
}

function floatRelations(a: QuantityOf<'float'>, b: QuantityOf<'float'>): Clause[] {
  const sizes = (relation: string): Phrase => ['|', ...a.name, `| ${relation} |`, ...b.name, '|']
  const have = (how: string): Phrase => [...a.name, ' and ', ...b.name, ` have ${how}`]
  const isNegative = (x: QuantityOf<'float'>, row: number): boolean => x.classOf(row) >= NEGATIVE
  return [
    ...orderClauses(a, b, (row) => (a.value(row) === b.value(row) ? 0 : a.value(row) - b.value(row))),
    ...bothWays(4, have('opposite signs'), have('the same sign'), (row) => isNegative(a, row) !== isNegative(b, row)),
    ...bothWays(
      4.5,
      have('different bits'),
      have('the same bits'),
      (row) => a.low(row) !== b.low(row) || a.high(row) !== b.high(row),
    ),
    clause(5.5, [...a.name, ' = -', ...b.name], (row) => a.value(row) === -b.value(row)),
    clause(6, sizes('<'), (row) => Math.abs(a.value(row)) < Math.abs(b.value(row))),
    clause(6, sizes('>'), (row) => Math.abs(a.value(row)) > Math.abs(b.value(row))),
  ]
}

/** `order` is negative, zero or positive; or a NaN, of which only `!=` holds. */
function orderClauses(a: Quantity, b: Quantity, order: (row: number) => number): Clause[] {
  const says = (relation: string): Phrase => [...a.name, ` ${relation} `, ...b.name]
  return [
    ...bothWays(4, says('='), says('!='), (row) => order(row) === 0),
    clause(4.5, says('<'), (row) => order(row) < 0),
    clause(4.5, says('>'), (row) => order(row) > 0),
    clause(4.6, says('<='), (row) => order(row) <= 0),
    clause(4.6, says('>='), (row) => order(row) >= 0),
  ]
}

function integerClauses(x: QuantityOf<'integer'>): Clause[] {
  if (x.width === 1) return bothWays(2, [...x.name, ' is 1'], [...x.name, ' is 0'], (row) => x.low(row) !== 0)
  return [
    ...bothWays(5.5, [...x.name, ' is odd'], [...x.name, ' is even'], (row) => (x.low(row) & 1) === 1),
    ...[4, 8, 16, 32, 64].flatMap((size) => isOrIsNot(x, `a multiple of ${size}`, 7, (row) => x.low(row) % size === 0)),
    ...bitClauses(x, x.width, 7.5),
  ]
}

function bitClauses(x: QuantityOf<'integer' | 'float'>, count: number, cost: number): Clause[] {
  return Array.from({ length: count }, (_, bit) => {
    const says = (state: string): Phrase => [`bit ${bit} of `, ...x.name, ` is ${state}`]
    const word = bit < 32 ? x.low : x.high
    return bothWays(cost, says('set'), says('clear'), (row) => ((word(row) >>> bit) & 1) === 1)
  }).flat()
}

function integerRelations(a: QuantityOf<'integer'>, b: QuantityOf<'integer'>): Clause[] {
  if (a.width === 1 || b.width === 1) return []
  if (a.type !== b.type && Math.max(a.width, b.width) === 64) return []
  const order = orderClauses(
    a,
    b,
    (row) => a.value(row) - b.value(row) || (a.width === 64 ? a.low(row) - b.low(row) : 0),
  )
  if (a.type !== b.type || a.width === 64) return order
  const [least, past] = a.signed ? [-(2 ** (a.width - 1)), 2 ** (a.width - 1)] : [0, 2 ** a.width]
  const overflows = (operator: string, result: (x: number, y: number) => number): Clause[] => {
    const says = (verb: string): Phrase => [...a.name, ` ${operator} `, ...b.name, ` ${verb}`]
    return bothWays(5, says('overflows'), says('does not overflow'), (row) => {
      const exact = result(a.value(row), b.value(row))
      return exact < least || exact >= past
    })
  }
  return [
    ...order,
    ...overflows('+', (x, y) => x + y),
    ...overflows('-', (x, y) => x - y),
    ...overflows('*', (x, y) => x * y),
  ]
}

function laneClauses(lane: QuantityOf<'lane'>): Clause[] {
  const { value, penalty } = lane
  const ends = [4, 8, 16].flatMap((size) =>
    Object.entries({ first: 0, last: size - 1 }).flatMap(([end, place]) =>
      isOrIsNot(lane, `the ${end} of its ${size}`, 5 + penalty, (row) => value(row) % size === place),
    ),
  )
  const bits = [1, 2, 3, 4].flatMap((bit) => {
    const says = (state: string): Phrase => [`bit ${bit} of the lane is ${state}`]
    return bothWays(7 + penalty, says('set'), says('clear'), (row) => ((value(row) >> bit) & 1) === 1)
  })
  const parity = bothWays(4 + penalty, ['the lane is odd'], ['the lane is even'], (row) => value(row) % 2 === 1)
  return [...parity, ...ends, ...bits]
}

/** The quantities that have an order: these, and the size of each float. */
export function orderedQuantities(quantities: Quantity[]): Quantity[] {
  return quantities.flatMap((x): Quantity[] => {
    if (x.kind === 'float') return [x, { ...x, name: ['|', ...x.name, '|'], value: (row) => Math.abs(x.value(row)) }]
    return (x.kind === 'axis' && (!x.numeric || x.names.length <= 4)) || (x.kind === 'integer' && x.width === 1)
      ? []
      : [x]
  })
}

const LANE_RELATIONS = { '<': 'is below', '<=': 'is at most', '>': 'is above', '>=': 'is at least' }

/** A bound with a round limit, which the value `inside` meets and its neighbour `outside` does not. */
export function boundClause(about: Quantity, inside: number, outside: number): Clause | undefined {
  const limit = roundestBetween(about, inside, outside)
  if (limit === undefined) return undefined
  const relation = `${inside > outside ? '>' : '<'}${limit === outside ? '' : '='}` as const
  const { value } = about
  const tests: Record<Bound['relation'], Clause['holds']> = {
    '<': (row) => value(row) < limit,
    '<=': (row) => value(row) <= limit,
    '>': (row) => value(row) > limit,
    '>=': (row) => value(row) >= limit,
  }
  const base =
    about.kind === 'lane' ? 2.9 + about.penalty : about.name.length > 1 ? 4.5 : about.kind === 'float' ? 4 : 3
  return {
    cost: base + Math.min(costOfNumber(limit), 12),
    holds: tests[relation],
    phrase: () => [
      ...about.name,
      ` ${about.kind === 'lane' ? LANE_RELATIONS[relation] : relation} ${numberText(about, limit)}`,
    ],
    about,
    bound: { relation, limit },
  }
}

/** Across a wide gap it stays near an end, so as to claim little about values that no row has. */
function roundestBetween(about: Quantity, inside: number, outside: number): number | undefined {
  const [least, most] = inside < outside ? [inside, outside] : [outside, inside]
  if (least <= 0 && most >= 0) return 0
  const candidates = [inside, outside].filter(Number.isFinite).flatMap((end) => {
    const found = [end]
    for (let step = 2 ** Math.floor(Math.log2(Math.abs(end))), i = 0; i < 32; i++, step /= 2) {
      const near = [Math.floor(end / step) * step, Math.ceil(end / step) * step].filter((x) => x >= least && x <= most)
      if (near.length > 0) return [...found, ...near]
      if (i % 3 === 0) found.push(Number(end.toPrecision(i / 3 + 1)))
    }
    return found
  })
  let best: number | undefined
  for (const x of candidates) {
    const fits = x >= least && x <= most && isComparable(about, x) && (about.kind === 'float' || Number.isInteger(x))
    if (fits && (best === undefined || costOfNumber(x) < costOfNumber(best))) best = x
  }
  return best
}

/** Its significant bits, or what its decimal digits are worth if that is less. */
function costOfNumber(number: number): number {
  if (number === 0) return 0
  let bits = 1
  for (let rest = Math.abs(number) / 2 ** Math.floor(Math.log2(Math.abs(number))); rest % 1 !== 0; rest *= 2) bits++
  const decimal = bits > 4 ? 3.3 * number.toExponential().replace(/e.*|\D/g, '').length + 1 : bits
  return Math.min(bits, decimal) + (Math.abs(number) === 1 ? 0 : 0.5)
}

export const MAX_LISTED = { integer: 3, float: 2, lane: 4, axis: 6 }

/** That the quantity is one of these values, or with `negated` none of them. To name one takes at most `mostCost`. */
export function listClause(about: Quantity, values: number[], negated: boolean, mostCost: number): Clause | undefined {
  if (values.length === 0 || values.length > MAX_LISTED[about.kind]) return undefined
  if (about.kind === 'float' && values.some((x) => x === 0 || !Number.isFinite(x) || costOfNumber(x) > 12))
    return undefined
  if (about.kind === 'integer' && (about.width === 1 || values.some((x) => !isComparable(about, x)))) return undefined
  const each = (x: number): number =>
    about.kind === 'axis' ? 1 : 1 + Math.min(costOfNumber(x), costOfNumber(x + 1) + 1, mostCost)
  const base = { integer: 2, float: 4.5, lane: 3.5, axis: 1 }[about.kind] + (about.kind === 'lane' ? about.penalty : 0)
  const texts = (): Phrase[] =>
    (about.kind === 'axis' ? values : values.toSorted((a, b) => a - b))
      .map((x) => numberText(about, x))
      .map((text) => [about.kind === 'axis' && !about.numeric ? code(text) : text])
  const verb = !negated ? ' is ' : values.length === 2 ? ' is neither ' : ' is not '
  return {
    cost: values.reduce(
      (sum, x, i) => sum + each(x) * (i > 0 && about.kind !== 'axis' ? 1.5 : 1),
      base + (negated ? 0.4 : 0),
    ),
    holds: (row) => values.includes(about.value(row)) !== negated,
    phrase: () => [...about.name, verb, ...series(texts(), negated && values.length === 2 ? 'nor' : 'or')],
    about,
  }
}
