import type * as z from 'zod/mini'
import { OracleError } from '../../common/errors.js'
import { SCHEMA_VERSION } from '../report.js'
import { streamJson, type JsonStream } from './json-stream.js'

const MAX_FIELDS = 1000
const MAX_FIELD_BYTES = 8 << 20
/** Room for the most that a case may capture, with its first contents and its marks, even when indented. */
const MAX_CAPTURED_BYTES = 96 << 20

interface DocumentKind<Fields, List> {
  /** Such as `a report`. */
  name: string
  schema: z.ZodMiniType<Fields>
  /** The one field that may be huge. */
  listName: string
  /** Called after the list's `[`, and stops before its `]`. */
  readList(stream: JsonStream): List
  /** The same in parts, or nothing unless the list is worth splitting and is surely the last field. */
  splitList?(stream: JsonStream): Iterable<List> | undefined
}

/** Reads an untrusted report or index: a JSON object of small fields and one long list, in any order. */
export async function readDocument<Fields, List>(
  path: string,
  kind: DocumentKind<Fields, List>,
): Promise<[Fields, List]> {
  const parts: [Fields, List][] = []
  for await (const part of readDocumentParts(path, { ...kind, splitList: undefined })) parts.push(part)
  return parts[0]
}

/** The fields, with each part of the list in turn. */
export function readDocumentParts<Fields, List>(
  path: string,
  kind: DocumentKind<Fields, List>,
): AsyncGenerator<[Fields, List]> {
  return streamJson(path, function* (stream): Generator<[Fields, List]> {
    if (stream.peek() !== '{') {
      stream.value('the file', MAX_FIELD_BYTES)
      throw stream.error(`is not ${kind.name}: expected a JSON object`, 0)
    }
    const fields = new Map<string, unknown>()
    const positions = new Map<PropertyKey, number>()
    const checked = (): Fields =>
      check(kind.schema, Object.fromEntries(fields), (message, [key]) => {
        const position = positions.get(key)
        return position === undefined ? new OracleError({ file: path, message }) : stream.error(message, position)
      })
    let list: List | undefined
    let parts: Iterable<List> | undefined
    let room = MAX_FIELD_BYTES
    for (const key of stream.fields()) {
      const start = stream.position
      if (parts) throw stream.error(`${key} must come before ${kind.listName}`)
      if (positions.has(key)) throw stream.error(`${key} is given twice`)
      if (positions.set(key, start).size > MAX_FIELDS) throw stream.error('has too many fields')
      if (key === kind.listName && stream.accept('[')) {
        parts = kind.splitList?.(stream)
        if (parts) {
          const known = checked()
          for (const part of parts) yield [known, part]
        } else list = kind.readList(stream)
        stream.expect(']', '"," or "]"')
      } else if (key === 'captured') fields.set(key, stream.value(key, MAX_CAPTURED_BYTES))
      else {
        fields.set(key, stream.value(key, room))
        room -= stream.position - start
      }
      if (key === 'schema_version') refuseNewer(stream, fields.get(key))
    }
    stream.expect('', 'the end of the file')
    if (parts) return
    const known = checked()
    if (list === undefined) throw new OracleError({ file: path, message: `${kind.listName} must be a list` })
    yield [known, list]
  })
}

function refuseNewer(stream: JsonStream, version: unknown): void {
  if (typeof version !== 'number' || version <= SCHEMA_VERSION) return
  throw stream.error(
    `schema_version is ${version}, and this hw-oracle reads up to version ${SCHEMA_VERSION}: it comes from a newer release, so upgrade`,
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
