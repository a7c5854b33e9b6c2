import { data, Evaluator, Lexer, Parser } from '@actions/expressions'

const STATUS_FUNCTION = /\b(always|cancelled|success|failure)\(\)/

/** With GitHub's own evaluator. No run is ever cancelled here. */
function evaluate(expression: string, contexts: object) {
  const { tokens } = new Lexer(expression.replaceAll('cancelled()', 'false')).lex()
  const tree = new Parser(tokens, Object.keys(contexts), []).parse()
  const result = new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate()
  return JSON.parse(JSON.stringify(result, data.replacer))
}

/** Fills in each `${{ }}` of a value. One that is the whole value keeps its type. */
export function fill(value: unknown, contexts: object): any {
  if (typeof value !== 'string') return value
  const whole = /^\$\{\{((?:(?!\}\}).)*)\}\}$/s.exec(value.trim())
  if (whole) return evaluate(whole[1], contexts) ?? ''
  return value.replace(/\$\{\{(.*?)\}\}/gs, (_, expression) => evaluate(expression, contexts) ?? '')
}

export function fillAll(values: Record<string, unknown> = {}, contexts: object) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value, contexts)]))
}

/** A job's `if`, which implies that its needs succeeded unless it names a status. */
export function holds(condition = 'true', contexts: object, needsSucceeded: boolean) {
  if (!needsSucceeded && !STATUS_FUNCTION.test(condition)) return false
  return Boolean(evaluate(condition.replace(/^\$\{\{|\}\}\s*$/g, ''), contexts))
}
