import { MAX_INPUT_WORDS } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import { addMark, emptyResults, MARK_NAMES, placeResults, type Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import { BASE_INPUT_WORDS } from '../report.js'
import { JsonStream } from './json-stream.js'
import { copyRow, RawRow, ROW_FIELDS, scanRow, SLOT } from './row-decoder.js'

const MAX_ROW_BYTES = 1 << 20
const SHORTEST_ROW = '{"input":[],"output":[]}'.length
const COMMA = 0x2c
const [INPUT, MORE_INPUT, OUTPUT, FIRST_MARK] = ROW_FIELDS.keys()

export type RowBlock = [inputs: Table, results: Results]

/** Reads the rows after a list's `[`, and stops before its `]`. Gives at least one block, of at most `blockRows`. */
export function* readRows(stream: JsonStream, blockRows = Infinity): Generator<RowBlock, undefined> {
  const store = new RowStore(stream.size, blockRows)
  for (let more = stream.peek() !== ']'; ;) {
    more &&= fill(store, stream, blockRows)
    yield store.take()
    if (!more) return
  }
}

/** Returns whether more rows follow. */
function fill(store: RowStore, stream: JsonStream, blockRows: number): boolean {
  const row = new RawRow()
  const view = new DataView(stream.bytes.buffer, stream.bytes.byteOffset, stream.bytes.length)
  for (let taken = 0; taken < blockRows; taken++) {
    const start = stream.position
    const end = scanRow(stream.bytes, view, stream.at, row)
    if (end >= 0) stream.at = end
    const problem = (end < 0 && copyRow(stream.value(`rows[${store.total}]`, MAX_ROW_BYTES), row)) || store.add(row)
    if (problem) throw stream.error(`rows[${store.total}]${problem}`, Math.max(start, stream.position - 1))
    if (stream.bytes[stream.at] === COMMA) stream.at++
    else if (!stream.accept(',')) return false
  }
  return true
}

class RowStore {
  /** In this block and the earlier ones. */
  total = 0
  private count = 0
  private capacity = 0
  private firstWords = BASE_INPUT_WORDS
  private moreWords = 0
  private outputWords = 0
  private inputs = new Uint32Array()
  private results = emptyResults(0, 0)

  constructor(
    private readonly fileSize: number,
    private readonly blockRows: number,
  ) {}

  /** Returns what is wrong with the row, to follow its name. */
  add(row: RawRow): string | undefined {
    const { words, lengths } = row
    if (this.total === 0) {
      this.firstWords = Math.max(BASE_INPUT_WORDS, lengths[INPUT])
      ;[this.moreWords, this.outputWords] = [lengths[MORE_INPUT], lengths[OUTPUT]]
      if (this.firstWords + this.moreWords > MAX_INPUT_WORDS) return ' has too many input words'
    }
    const { count, firstWords, moreWords, outputWords } = this
    if (lengths[INPUT] !== firstWords) return `.input must be a list of ${firstWords} words`
    if (lengths[MORE_INPUT] !== moreWords) return `.more_input must have ${moreWords} words, as in the first row`
    if (lengths[OUTPUT] !== outputWords) {
      return lengths[OUTPUT] === 0
        ? '.output must have a word for each of output_registers'
        : `.output has ${lengths[OUTPUT]} words, but the first row's has ${outputWords}`
    }
    if (this.total === LIMITS.rowsPerCase) return ` is past the limit of ${LIMITS.rowsPerCase} rows`
    if (count === this.capacity) this.grow()

    const { inputs } = this
    const outputs = this.results.outputs.words
    let input = count * (firstWords + moreWords)
    for (let i = 0; i < firstWords; i++) inputs[input++] = words[INPUT * SLOT + i]
    for (let i = 0; i < moreWords; i++) inputs[input++] = words[MORE_INPUT * SLOT + i]
    for (let i = 0; i < outputWords; i++) outputs[count * outputWords + i] = words[OUTPUT * SLOT + i]
    for (let field = FIRST_MARK; field < lengths.length; field++) {
      for (let i = 0; i < lengths[field]; i++) {
        const word = words[field * SLOT + i]
        if (word >= outputWords) return `.${ROW_FIELDS[field].name}[${i}] must be an index into output`
        addMark(this.results, count * outputWords + word, MARK_NAMES[field - FIRST_MARK])
      }
    }
    this.count++
    this.total++
    return undefined
  }

  /** Hands over the rows so far, and starts a new block. */
  take(): RowBlock {
    const { count, inputs, outputWords } = this
    const { outputs, marks } = this.results
    const table = (words: Uint32Array, width: number): Table => ({
      count,
      width,
      words: words.subarray(0, count * width),
    })
    ;[this.count, this.capacity, this.inputs, this.results] = [0, 0, new Uint32Array(), emptyResults(0, 0)]
    return [
      table(inputs, this.firstWords + this.moreWords),
      { outputs: table(outputs.words, outputWords), marks: marks?.subarray(0, count * outputWords) },
    ]
  }

  /** A file's size bounds its rows, and pages that stay untouched cost nothing, so only a pipe grows twice. */
  private grow(): void {
    const inputWords = this.firstWords + this.moreWords
    const bound = Math.ceil(this.fileSize / (SHORTEST_ROW + 2 * (inputWords + this.outputWords - 1)))
    this.capacity = Math.min(Math.max(bound, 2 * this.capacity, 1), LIMITS.rowsPerCase, this.blockRows)
    const [inputs, results] = [
      new Uint32Array(this.capacity * inputWords),
      emptyResults(this.capacity, this.outputWords),
    ]
    inputs.set(this.inputs)
    placeResults(results, this.results, 0)
    ;[this.inputs, this.results] = [inputs, results]
  }
}
