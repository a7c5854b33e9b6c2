import { existsSync } from 'node:fs'
import { type Document, isNode, LineCounter, parseDocument, type YAMLSeq } from 'yaml'
import * as z from 'zod'
import { decodeText } from '../../common/decode-text.js'
import { OracleError } from '../../common/errors.js'
import { readFileWithin } from '../../common/files.js'
import { GUARD_EVENTS } from './events.js'

const MAX_POLICY_BYTES = 64 * 1024

const EMPTY_POLICY = `# The jobs that this runner takes: each must match one entry in all four fields. An edit holds from the next job on.
version: 1
allow: []
`

const matching = (pattern: RegExp, advice: string): z.ZodString => z.string(advice).regex(pattern, advice)
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'must be a list').min(1, 'must not be empty')

const ruleSchema = z.strictObject({
  repository: matching(/^[\w.-]+\/[\w.-]+$/, 'must be OWNER/NAME'),
  workflows: listOf(matching(/^[^/\\*\p{Cc}]+\.ya?ml$/u, 'must be a file name, such as hw-oracle.yml')),
  branches: listOf(matching(/^(?!refs\/)[^\s*?[\\~^:]+$/, 'must be a branch name, such as main')),
  events: listOf(z.enum(GUARD_EVENTS, `must be one of ${GUARD_EVENTS.join(', ')}`)),
})

const policySchema = z.strictObject(
  {
    version: z.literal(1, 'must be the number 1; a later one needs a newer hw-oracle'),
    allow: z.array(ruleSchema, 'must be a list'),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'this file must hold "version" and "allow"' : undefined) },
)

export type GuardRule = z.output<typeof ruleSchema>

function explain({ path, message, input }: z.core.$ZodIssue): string {
  const key = path.findLast((part) => typeof part === 'string')
  if (key === undefined || typeof input === 'object') return key ? `${key}: ${message}` : message
  return input === undefined ? `${key} is missing` : `${key}: ${JSON.stringify(input)} ${message}`
}

/** A rule from the command line. */
export function parseRule(rule: Record<keyof GuardRule, unknown>): GuardRule {
  const { data, error } = ruleSchema.safeParse(rule, { reportInput: true })
  if (error) throw new OracleError(error.issues.map((issue) => ({ message: explain(issue) })))
  return data
}

function readText(file: string): string {
  return decodeText(readFileWithin(file, MAX_POLICY_BYTES), file)
}

function parsePolicy(text: string, file: string): { document: Document; rules: GuardRule[] } {
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, prettyErrors: false })
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line
  const [syntax] = document.errors
  if (syntax) throw new OracleError({ file, line: lineAt(syntax.pos[0]), message: syntax.message })

  const lineOf = (path: PropertyKey[]): number => {
    const node: unknown = document.getIn(path, true)
    if (isNode(node) && node.range) return lineAt(node.range[0])
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1
  }
  const { data, error } = policySchema.safeParse(document.toJS(), { reportInput: true })
  if (data) return { document, rules: data.allow }
  throw new OracleError(
    error.issues.map((issue) => ({
      file,
      line: lineOf(issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path),
      message: explain(issue),
    })),
  )
}

export function readPolicy(file: string): GuardRule[] {
  return parsePolicy(readText(file), file).rules
}

export function sameRepository(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** The file's text with `rule` as its repository's only entry. Other entries and comments stay. */
export function policyWith(file: string, rule: GuardRule): string {
  const { document, rules } = parsePolicy(existsSync(file) ? readText(file) : EMPTY_POLICY, file)
  const entries = document.get('allow') as YAMLSeq
  const entry = document.createNode(rule)
  for (const key of ['workflows', 'branches', 'events']) (entry.get(key) as YAMLSeq).flow = true
  entries.items = [...entries.items.filter((_, at) => !sameRepository(rules[at].repository, rule.repository)), entry]
  entries.flow = false
  return document.toString({ flowCollectionPadding: false })
}
