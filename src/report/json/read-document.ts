import type * as z from 'zod/mini'
import { OracleError } from '../../common/errors.js'
import { SCHEMA_VERSION } from '../report.js'
import { streamJson, type JsonStream } from './json-stream.js'

const MAX_FIELDS = 1000
const MAX_FIELD_BYTES = 8 << 20

interface DocumentKind<Fields, List> {
  /** Such as `a report`. */
  name: string
  schema: z.ZodMiniType<Fields>
  /** The one field that may be huge. */
  listName: string
  /** Called after the list's `[`, and stops before its `]`. */
  readList(stream: JsonStream): List
}

/** Reads an untrusted report or index: a JSON object of small fields and one long list, in any order. */
export function readDocument<Fields, List>(path: string, kind: DocumentKind<Fields, List>): Promise<[Fields, List]> {
  return streamJson(path, (stream) => {
    if (stream.peek() !== '{') {
      stream.value('the file', MAX_FIELD_BYTES)
      throw stream.error(`is not ${kind.name}: expected a JSON object`, 0)
    }
    const fields = new Map<string, unknown>()
    const positions = new Map<PropertyKey, number>()
    let list: List | undefined
    let room = MAX_FIELD_BYTES
    stream.fields((key) => {
      const start = stream.position
      if (positions.has(key)) throw stream.error(`${key} is given twice`)
      if (positions.set(key, start).size > MAX_FIELDS) throw stream.error('has too many fields')
      if (key === kind.listName && stream.accept('[')) {
        list = kind.readList(stream)
        stream.expect(']', '"," or "]"')
      } else {
        fields.set(key, stream.value(key, room))
        room -= stream.position - start
      }
      if (key === 'schema_version') refuseNewer(stream, fields.get(key))
    })
    stream.expect('', 'the end of the file')

    const checked = check(kind.schema, Object.fromEntries(fields), (message, [key]) => {
      const position = positions.get(key)
      return position === undefined ? new OracleError({ file: path, message }) : stream.error(message, position)
    })
    if (list === undefined) throw new OracleError({ file: path, message: `${kind.listName} must be a list` })
    return [checked, list]
  })
}

function refuseNewer(stream: JsonStream, version: unknown): void {
  if (typeof version !== 'number' || version <= SCHEMA_VERSION) return
  throw stream.error(
    `schema_version is ${version}, and this hw-oracle reads version ${SCHEMA_VERSION}: it comes from a newer release, so upgrade`,
  )
}

/** Throws the first of the value's problems, named by its field. */
export function check<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  fail: (message: string, path: PropertyKey[]) => Error,
): T {
  const result = schema.safeParse(value, { error: describeIssue })
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  throw fail(`${field.replace(/^\./, '')} ${message}`, path)
}

const TYPE_NAMES: Record<string, string> = { int: 'a whole number', array: 'a list', object: 'an object' }

function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing'
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}`
    case 'too_small':
      return `must be at least ${issue.minimum}${issue.origin === 'number' ? '' : ' long'}`
    default:
      return 'is not valid'
  }
}
