import * as z from 'zod/mini'
import { isMapping } from '../../common/collections.js'
import { OracleError, type Problem } from '../../common/errors.js'
import { nearest, Problems, quote } from '../../common/mistakes.js'
import { MOST_ISSUES } from '../schema/parts.js'
import { type Attempted, Place } from './place.js'
import { YamlTree, type YamlValue } from './tree.js'

// YAML's values, checked against a schema that is made of schema/parts.ts.

type Issue = z.core.$ZodIssue

/** A mapping whose sound keys stay usable when others are wrong, so that their mistakes show too. */
export class CheckedMapping<Fields extends object> {
  private readonly fields = new Map<PropertyKey, unknown>()
  private readonly broken = new Map<PropertyKey, Attempted<never>>()

  constructor(
    readonly place: Place,
    schema: z.ZodMiniObject & z.ZodMiniType<Fields>,
    subject: string,
  ) {
    if (isMapping(place.value) && this.takeFields(place.value, schema)) return
    const mistyped = mistypedKeys(place, Object.keys(schema.shape))
    const issues = (z.safeParse(schema, place.value).error?.issues ?? []).filter(
      ({ path }) => !mistyped.includes(String(path[0])),
    )
    const failure = place.failed(errorOf(issues, place, subject))
    const wrong = new Set([...mistyped, ...issues.map(({ path }) => path[0])])
    for (const key of Object.keys(schema.shape))
      if (!isMapping(place.value) || wrong.has(key)) this.broken.set(key, failure)
  }

  /** Keeps the sound keys' values, and says whether all is well. Most keys are absent, and cost nothing this way. */
  private takeFields(given: Record<string, YamlValue>, schema: z.ZodMiniObject): boolean {
    const { shape } = schema
    let isSound = requiredKeys(schema).every((key) => Object.hasOwn(given, key))
    for (const key of Object.keys(given)) {
      const result = Object.hasOwn(shape, key) ? z.safeParse(shape[key], given[key]) : undefined
      if (result?.success) this.fields.set(key, result.data)
      else isSound = false
    }
    return isSound
  }

  /** Throws the mapping's mistakes where this key's value is wrong, or the key seems mistyped. */
  get<Key extends keyof Fields>(key: Key): Fields[Key] {
    this.broken.get(key)?.()
    return this.fields.get(key) as Fields[Key]
  }
}

const required = new WeakMap<z.ZodMiniObject, string[]>()

function requiredKeys(schema: z.ZodMiniObject): string[] {
  const keys =
    required.get(schema) ?? Object.keys(schema.shape).filter((key) => !(schema.shape[key] instanceof z.ZodMiniOptional))
  required.set(schema, keys)
  return keys
}

/** The absent keys that some unknown key was probably meant to be. */
function mistypedKeys(place: Place, keys: string[]): string[] {
  const unknown = Object.keys(isMapping(place.value) ? place.value : {}).filter((key) => !keys.includes(key))
  const meant = unknown.slice(0, MOST_ISSUES).flatMap((key) => nearest(key, keys) ?? [])
  return meant.filter((key) => !place.has(key))
}

/** The one key of several alternatives that is given. */
export function soleKey<const Key extends string>(
  keys: Key[],
  valueOf: (key: Key) => unknown,
  place: Place,
): NoInfer<Key> {
  const given = keys.filter((key) => valueOf(key) !== undefined)
  if (given.length > 1) place.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`)
  if (given.length > 0) return given[0]
  const choices = keys.map((key) => `"${key}"`)
  return place.refuse(`${choices.slice(0, -1).join(', ')} or ${choices.at(-1)} is missing`)
}

/** The value at a place, by a schema. Ends the step in hand where it is wrong. */
export function parseAt<T>(place: Place, schema: z.ZodMiniType<T>, subject: string): T {
  const result = z.safeParse(schema, place.value)
  if (result.success) return result.data
  throw errorOf(result.error.issues, place, subject)
}

/** A whole file's value, and its tree for editing. `subject` is such as "the policy". */
export function parseYaml<T>(
  text: string,
  file: string,
  schema: z.ZodMiniType<T>,
  subject: string,
): { value: T; tree: YamlTree } {
  const problems = new Problems()
  const tree = new YamlTree(text, file, problems, subject)
  const root = new Place({ tree, problems }, tree.root.value)
  const value = root.attempt(() => parseAt(root, schema, subject))
  problems.throwIfAny()
  return { value: value(), tree }
}

function errorOf(issues: Issue[], place: Place, subject: string): OracleError {
  return new OracleError(explainAll(issues, place, subject))
}

function explainAll(issues: Issue[], place: Place, subject: string): Problem[] {
  return issues.slice(0, MOST_ISSUES).flatMap((issue) => explain(issue, place, subject))
}

function explain(issue: Issue, parent: Place, parentSubject: string): Problem[] {
  const { path, message } = issue
  const place = parent.at(...path)
  const key = path.findLast((step) => typeof step === 'string')
  const owner = key === undefined ? parentSubject : quote(key)
  const subject = typeof path.at(-1) === 'number' && !owner.startsWith('each ') ? `each entry of ${owner}` : owner
  const branch = issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isWrongKind)) : undefined
  const told = (text: string, where = place): Problem[] => [{ ...where.location, message: text }]

  if (path.length > 0 && !parent.at(...path.slice(0, -1)).has(path[path.length - 1]))
    return told(`${subject} is missing`)
  if (branch) return explainAll(branch, place, subject)
  if (issue.code === 'invalid_key') return told(`the name ${subject} must be ${issue.issues[0].message}`)
  if (issue.code !== 'unrecognized_keys') return told(`${subject} must be ${message}, ${contrast(place)}`)
  return message.split('\n').flatMap((line, index) => told(line, place.at(issue.keys[index])))
}

/** Whether the value is of another kind than this branch of a union, which the user then did not mean. */
function isWrongKind(issue: Issue): boolean {
  if (issue.path.length > 0) return false
  if (issue.code === 'invalid_union') return issue.errors.every((issues) => issues.some(isWrongKind))
  return issue.code === 'invalid_type' || issue.code === 'invalid_value'
}

function contrast({ value }: Place): string {
  if (typeof value === 'string') return `not ${quote(value)}`
  if (value === null || (Array.isArray(value) && value.length === 0)) return 'but it is empty'
  return Array.isArray(value) ? 'not a list' : 'not a mapping'
}
