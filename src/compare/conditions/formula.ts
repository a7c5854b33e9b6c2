import { joined, type Phrase, series } from '../phrase.js'
import type { Clause } from './clauses.js'
import { numberText } from './quantities.js'

/** Clauses nested to the right: `a and (b or c)`. The last one's `join` repeats that of the one before it. */
export type Formula = { join: 'and' | 'or'; clause: Clause }[]

export function formulaHolds(formula: Formula, row: number): boolean {
  const last = formula.length - 1
  for (let i = 0; i < last; i++) {
    const holds = formula[i].clause.holds(row)
    if (holds === (formula[i].join === 'or')) return holds
  }
  return formula[last].clause.holds(row)
}

/** Such as "where `a` is a NaN, and either `b` is zero or `c` < 0", or "in lanes 32 to 63". */
export function formulaPhrase(formula: Formula): Phrase {
  const [{ join }] = formula
  const turn = formula.findIndex((step) => step.join !== join)
  const clauses = formula.map(({ clause }) => clause)
  const [outer, inner] = turn < 0 ? [clauses, []] : [clauses.slice(0, turn), clauses.slice(turn)]
  if (join === 'or' && formula.length > 1) {
    const rest = inner.length > 0 ? [', or where ', ...chain(phrasesOf(inner, 'and'), 'and')] : []
    return ['where ', ...chain(phrasesOf(outer, 'or'), 'or'), ...rest]
  }
  const lanes = outer.filter(({ about, bound }) => about?.kind === 'lane' && bound)
  const parts = phrasesOf(
    outer.filter((clause) => !lanes.includes(clause)),
    'and',
  )
  const choices = phrasesOf(inner, 'or')
  if (inner.length > 0)
    parts.push([...(choices.length > 1 && parts.length > 0 ? ['either '] : []), ...chain(choices, 'or')])
  const where = parts.length > 0 ? [['where ', ...chain(parts, 'and')]] : []
  return joined([...(lanes.length > 0 ? [[lanesText(lanes)]] : []), ...where], ', ')
}

/** Commas keep the parts apart where they have conjunctions of their own. */
function chain(parts: Phrase[], join: string): Phrase {
  const crowded = parts.flat().some((part) => typeof part === 'string' && / (and|n?or) /.test(part))
  return joined(parts, `${crowded ? ',' : ''} ${join} `)
}

/** Clauses about one quantity are said together where they can be. */
function phrasesOf(clauses: Clause[], join: 'and' | 'or'): Phrase[] {
  const left = new Set(clauses)
  return clauses.flatMap((clause) => {
    if (!left.delete(clause)) return []
    const { about, noun, negated = false, bound } = clause
    const kin = [...left].filter((other) => about && other.about === about)
    if (about && noun && negated === (join === 'and')) {
      const more = kin.flatMap((other) =>
        other.noun && !!other.negated === negated && left.delete(other) ? [[other.noun]] : [],
      )
      if (more.length === 0) return [clause.phrase()]
      return [[...about.name, negated ? ' is neither ' : ' is ', ...series([[noun], ...more], negated ? 'nor' : 'or')]]
    }
    const opposite = kin.find((other) => other.bound && other.bound.relation[0] !== bound?.relation[0])
    if (!about || !bound || !opposite?.bound || join === 'or') return [clause.phrase()]
    left.delete(opposite)
    const [low, high] = bound.relation[0] === '>' ? [bound, opposite.bound] : [opposite.bound, bound]
    const [from, to] = [low, high].map(({ limit }) => numberText(about, limit))
    return [[`${from} ${low.relation.replace('>', '<')} `, ...about.name, ` ${high.relation} ${to}`]]
  })
}

function lanesText(bounds: Clause[]): string {
  const [{ about }] = bounds
  let [first, last] = [0, about?.kind === 'lane' ? about.waveSize - 1 : 0]
  for (const { relation, limit } of bounds.flatMap(({ bound }) => bound ?? [])) {
    if (relation[0] === '>') first = Math.max(first, relation === '>' ? limit + 1 : limit)
    else last = Math.min(last, relation === '<' ? limit - 1 : limit)
  }
  return first === last ? `in lane ${first}` : `in lanes ${first} to ${last}`
}
