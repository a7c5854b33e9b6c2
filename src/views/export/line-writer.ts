/** How a language spells one line of a table. */
export interface LineForm {
  /** What stands before each cell. */
  before(cell: number): string
  after: string
  quote: string
  /** What opens a comment at the line's end, where the language has one. */
  remark?: string
}

const CHUNK_BYTES = 1 << 18
const HEX_DIGITS = Buffer.from('0123456789abcdef')

/** Writes lines of ASCII straight into bytes. Joining strings takes four times as long for a million rows. */
export class LineWriter {
  private bytes = Buffer.allocUnsafe(2 * CHUNK_BYTES)
  private at = 0
  private cell = 0
  private readonly befores: string[]

  constructor(
    private readonly form: LineForm,
    cells: number,
  ) {
    this.befores = Array.from({ length: cells }, (_, cell) => form.before(cell))
  }

  /** A number in decimal, or text that needs no escape. */
  plain(value: string | number): void {
    const quote = typeof value === 'string' ? this.form.quote : ''
    this.put(this.befores[this.cell++] + quote + value + quote)
  }

  /** At least `digits` of them, and then all eight of a wide value's low word. */
  hex(word: number, digits: number, low?: number): void {
    this.put(this.befores[this.cell++])
    this.put('0x')
    this.putHex(word, Math.max(digits, (35 - Math.clz32(word)) >> 2))
    if (low !== undefined) this.putHex(low, 8)
  }

  /** Ends the line, with these pieces as its remark. Returns whether a chunk is ready to take. */
  end(remark: string[] = []): boolean {
    this.put(this.form.after)
    if (remark.length > 0 && this.form.remark !== undefined) {
      this.put(this.form.remark)
      for (const piece of remark) this.put(piece)
    }
    this.put('\n')
    this.cell = 0
    return this.at >= CHUNK_BYTES
  }

  take(): Uint8Array {
    const chunk = Buffer.from(this.bytes.subarray(0, this.at))
    this.at = 0
    return chunk
  }

  private put(text: string): void {
    const { at } = this
    // The spare bytes are for the digits that may follow.
    if (at + text.length + 16 > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * (at + text.length))
    const { bytes } = this
    for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i)
    this.at = at + text.length
  }

  private putHex(word: number, digits: number): void {
    const { bytes, at } = this
    for (let i = 0; i < digits; i++) bytes[at + i] = HEX_DIGITS[(word >>> (4 * (digits - 1 - i))) & 15]
    this.at = at + digits
  }
}
