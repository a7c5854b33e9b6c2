import fs from 'node:fs'
import { fileError, messageOf, OracleError } from '../../common/errors.js'

const WINDOW_BYTES = 1 << 18
/** Lets a scanner load four bytes at once, even at the window's end. */
const SLACK = 4
const MAX_DEPTH = 32

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}')

export function isSpace(byte: number): boolean {
  return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09
}

/** Walks a JSON file of any size through a window, leaving each small value to `JSON.parse`. */
export class JsonStream {
  /** The window. A zero byte follows its last, so a scanner needs no check for the end. */
  readonly bytes: Buffer
  at = 0
  private end = 0
  private offset = 0
  /** 0 for a pipe. */
  readonly size: number

  constructor(
    private readonly path: string,
    private readonly file: number,
  ) {
    this.size = fs.fstatSync(file).size
    this.bytes = Buffer.allocUnsafe(Math.min(this.size || WINDOW_BYTES, WINDOW_BYTES) + SLACK)
    this.refill()
    const start = this.bytes.toString('hex', 0, Math.min(3, this.end))
    if (/^(fffe|feff)/.test(start))
      throw this.error("is UTF-16, as PowerShell's > writes: save it as UTF-8, or redirect in cmd.exe")
    if (start === 'efbbbf') this.at = 3
  }

  /** The next character that is not white space, or '' at the end of the file. */
  peek(): string {
    do {
      while (isSpace(this.bytes[this.at])) this.at++
    } while (this.at === this.end && this.refill())
    return this.at === this.end ? '' : String.fromCharCode(this.bytes[this.at])
  }

  accept(character: string): boolean {
    if (this.peek() !== character) return false
    this.at += character.length
    return true
  }

  /** '' expects the end of the file. */
  expect(character: string, wanted = `"${character}"`): void {
    if (this.accept(character)) return
    throw this.error(this.peek() === '' ? 'ends too early' : `is not valid JSON: expected ${wanted}`)
  }

  /** Gives each field's name, with the stream at its value. */
  *fields(): Generator<string, undefined> {
    this.expect('{')
    if (this.accept('}')) return
    do {
      if (this.peek() !== '"') this.expect('"', "a field's name in quotes")
      const key = this.value('a name', 1024) as string
      this.expect(':')
      yield key
    } while (this.accept(','))
    this.expect('}', '"," or "}"')
  }

  /** The last bytes of a plain file. */
  ending(bytes: number): string {
    const buffer = Buffer.alloc(Math.min(bytes, this.size))
    fs.readSync(this.file, buffer, 0, buffer.length, this.size - buffer.length)
    return buffer.toString('latin1')
  }

  value(field: string, maxBytes: number): unknown {
    if (this.peek() === '') throw this.error('ends too early')
    const start = this.position
    const text = this.valueText(field, maxBytes)
    try {
      return JSON.parse(text)
    } catch (error) {
      throw this.error(`${field} is not valid JSON: ${messageOf(error).replace(/ in JSON at .*/s, '')}`, start)
    }
  }

  get position(): number {
    return this.offset + this.at
  }

  error(message: string, position = this.position): OracleError {
    return new OracleError({ file: this.path, line: this.size > 0 ? this.lineAt(position) : undefined, message })
  }

  /** Finds the value's end by its quotes and brackets alone. */
  private valueText(field: string, maxBytes: number): string {
    const pieces: Buffer[] = []
    const start = this.position
    let [depth, quoted, escaped, done] = [0, false, false, false]
    do {
      const from = this.at
      for (; !done && this.at < this.end; this.at++) {
        const byte = this.bytes[this.at]
        if (quoted) {
          quoted = escaped || byte !== QUOTE
          escaped = !escaped && byte === BACKSLASH
          done = !quoted && depth === 0
        } else if (depth === 0 && (byte === COMMA || byte === CLOSE_ARRAY || byte === CLOSE_OBJECT || isSpace(byte))) {
          done = true
          break
        } else if (byte === QUOTE) quoted = true
        else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) done = --depth === 0
        else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++depth > MAX_DEPTH)
          throw this.error(`${field} is nested too deeply: the limit is ${MAX_DEPTH} levels`)
      }
      if (this.position - start > maxBytes) throw this.error(`${field} is too large`, start)
      pieces.push(Buffer.from(this.bytes.subarray(from, this.at)))
    } while (!done && this.refill())
    if (quoted || depth > 0) throw this.error('ends too early')
    return Buffer.concat(pieces).toString()
  }

  private refill(): boolean {
    this.offset += this.end
    this.end = fs.readSync(this.file, this.bytes, 0, this.bytes.length - SLACK, null)
    this.bytes[this.end] = 0
    this.at = 0
    return this.end > 0
  }

  /** Lines are counted only for an error, by reading the file again. */
  private lineAt(position: number): number {
    const buffer = Buffer.allocUnsafe(WINDOW_BYTES)
    let line = 1
    for (let from = 0; from < position; from += WINDOW_BYTES) {
      const length = fs.readSync(this.file, buffer, 0, Math.min(WINDOW_BYTES, position - from), from)
      for (let i = 0; i < length; i++) if (buffer[i] === 0x0a) line++
    }
    return line
  }
}

export async function* streamJson<T>(path: string, read: (stream: JsonStream) => Iterable<T>): AsyncGenerator<T> {
  let file: fs.promises.FileHandle | undefined
  try {
    file = await fs.promises.open(path)
    yield* read(new JsonStream(path, file.fd))
  } catch (error) {
    throw fileError(path, 'read', error)
  } finally {
    await file?.close()
  }
}
