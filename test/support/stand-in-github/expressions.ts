import { data, Evaluator, Lexer, Parser } from '@actions/expressions'

const STATUS_FUNCTION = /\b(always|cancelled|success|failure)\(\)/g

/** With GitHub's own evaluator. */
function evaluate(expression: string, contexts: object) {
  const { tokens } = new Lexer(expression).lex()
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

/** A job's `if`, which implies `success()` unless it names a status. */
export function holds(condition = 'true', contexts: object, needed: string[], cancelled: boolean) {
  const statuses: Record<string, boolean> = {
    always: true,
    cancelled,
    success: !cancelled && needed.every((result) => result === 'success'),
    failure: needed.includes('failure'),
  }
  const bare = condition.replace(/^\$\{\{|\}\}\s*$/g, '')
  const whole = bare.match(STATUS_FUNCTION) ? bare : `success() && (${bare})`
  return Boolean(
    evaluate(
      whole.replace(STATUS_FUNCTION, (_, name) => String(statuses[name])),
      contexts,
    ),
  )
}
