import * as z from 'zod/mini'
import { nearest, quote } from '../../common/mistakes.js'
import { needed, type Site } from './site.js'

type Issue = z.core.$ZodIssue

/** A mapping of the manifest, checked against its schema. Its sound keys stay usable, so that their mistakes show too. */
export class Section<Fields extends object> {
  private readonly fields: Partial<Fields> = {}
  private readonly broken = new Set<PropertyKey>()

  constructor(
    readonly site: Site,
    schema: z.ZodMiniObject & z.ZodMiniType<Fields>,
    subject: string,
  ) {
    const result = z.safeParse(schema as z.ZodMiniType<Fields>, site.node.value)
    if (result.success) {
      this.fields = result.data
      return
    }
    const mistyped = mistypedKeys(site, Object.keys(schema.shape))
    for (const issue of result.error.issues) if (!mistyped.includes(String(issue.path[0]))) report(issue, site, subject)
    for (const [key, field] of Object.entries(schema.shape)) {
      const { success, data } = z.safeParse(field, site.node.entries?.get(key)?.value)
      if (success && site.node.entries && !mistyped.includes(key)) Object.assign(this.fields, { [key]: data })
      else this.broken.add(key)
    }
  }

  /** Ends the step in hand where the key's value is wrong, or the key seems mistyped. */
  get<Key extends keyof Fields>(key: Key): Fields[Key] {
    needed(this.broken.has(key) ? undefined : key)
    return this.fields[key] as Fields[Key]
  }
}

/** The absent keys that some unknown key was probably meant to be. */
function mistypedKeys({ node: { entries } }: Site, keys: string[]): string[] {
  const unknown = [...(entries?.keys() ?? [])].filter((key) => !keys.includes(key))
  return unknown.flatMap((key) => nearest(key, keys) ?? []).filter((key) => !entries?.has(key))
}

/** The one key of several alternatives that is given. */
export function soleKey<const Key extends string>(
  keys: Key[],
  valueOf: (key: Key) => unknown,
  site: Site,
): NoInfer<Key> {
  const given = keys.filter((key) => valueOf(key) !== undefined)
  if (given.length > 1) site.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`)
  const choices = keys.map((key) => `"${key}"`)
  return given[0] ?? site.refuse(`${choices.slice(0, -1).join(', ')} or ${choices.at(-1)} is missing`)
}

/** The value at a site, by a schema. Ends the step in hand where it is wrong. */
export function parseAt<T>(site: Site, schema: z.ZodMiniType<T>, subject: string): T {
  const result = z.safeParse(schema, site.node.value)
  for (const issue of result.error?.issues ?? []) report(issue, site, subject)
  return needed(result.data)
}

function report(issue: Issue, parent: Site, parentSubject: string): void {
  const { path, message } = issue
  const site = parent.at(...path)
  const key = path.findLast((step) => typeof step === 'string')
  const owner = key === undefined ? parentSubject : quote(key)
  const subject = typeof path.at(-1) === 'number' && !owner.startsWith('each ') ? `each entry of ${owner}` : owner
  const branch = issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isWrongKind)) : undefined

  if (path.length > 0 && site.node === parent.at(...path.slice(0, -1)).node) site.complain(`${subject} is missing`)
  else if (branch) for (const inner of branch) report(inner, site, subject)
  else if (issue.code === 'invalid_key') site.complain(`the name ${subject} must be ${issue.issues[0].message}`)
  else if (issue.code !== 'unrecognized_keys') site.complain(`${subject} must be ${message}, ${contrast(site)}`)
  else message.split('\n').forEach((line, index) => site.at(issue.keys[index]).complain(line))
}

/** Whether the value is of another kind than this branch of a union, which the user then did not mean. */
function isWrongKind(issue: Issue): boolean {
  if (issue.path.length > 0) return false
  if (issue.code === 'invalid_union') return issue.errors.every((issues) => issues.some(isWrongKind))
  return issue.code === 'invalid_type' || issue.code === 'invalid_value'
}

function contrast({ node }: Site): string {
  if (typeof node.value === 'string') return `not ${quote(node.value)}`
  if (node.value === null || node.items?.length === 0) return 'but it is empty'
  return node.items ? 'not a list' : 'not a mapping'
}
