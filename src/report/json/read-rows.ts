import { LIMITS } from '../../model/limits.js'
import { addMark, emptyResults, type Mark, placeResults, type Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import { BASE_INPUT_WORDS } from '../report.js'
import type { JsonStream } from './json-stream.js'
import { copyRow, RawRow, ROW_FIELDS, scanRow, SLOT } from './row-decoder.js'

const MAX_ROW_BYTES = 1 << 20
const SHORTEST_ROW = '{"input":[],"output":[]}'.length
const COMMA = 0x2c
const [INPUT, MORE_INPUT, OUTPUT, APPROXIMATE, UNSTABLE] = ROW_FIELDS.keys()

export function readRows(stream: JsonStream): [inputs: Table, results: Results] {
  const store = new RowStore(stream.size)
  const row = new RawRow()
  const view = new DataView(stream.bytes.buffer, stream.bytes.byteOffset, stream.bytes.length)
  if (stream.peek() === ']') return store.finish()
  for (;;) {
    const start = stream.position
    const end = scanRow(stream.bytes, view, stream.at, row)
    if (end >= 0) stream.at = end
    const problem = (end < 0 && copyRow(stream.value(`rows[${store.count}]`, MAX_ROW_BYTES), row)) || store.add(row)
    if (problem) throw stream.error(`rows[${store.count}]${problem}`, Math.max(start, stream.position - 1))
    if (stream.bytes[stream.at] === COMMA) stream.at++
    else if (!stream.accept(',')) return store.finish()
  }
}

class RowStore {
  count = 0
  private capacity = 0
  private moreWords = 0
  private outputWords = 0
  private inputs = new Uint32Array()
  private results = emptyResults(0, 0)

  constructor(private readonly fileSize: number) {}

  /** Returns what is wrong with the row, to follow its name. */
  add(row: RawRow): string | undefined {
    const { words, lengths } = row
    if (this.count === 0) [this.moreWords, this.outputWords] = [lengths[MORE_INPUT], lengths[OUTPUT]]
    const { count, moreWords, outputWords } = this
    if (lengths[INPUT] !== BASE_INPUT_WORDS) return `.input must be a list of ${BASE_INPUT_WORDS} words`
    if (moreWords > ROW_FIELDS[MORE_INPUT].most) return '.more_input has too many words'
    if (lengths[MORE_INPUT] !== moreWords) return `.more_input must have ${moreWords} words, as in the first row`
    if (lengths[OUTPUT] === 0) return '.output must have a word for each of output_registers'
    if (lengths[OUTPUT] !== outputWords)
      return `.output has ${lengths[OUTPUT]} words, but the first row's has ${outputWords}`
    if (count === LIMITS.rowsPerCase) return ` is past the limit of ${LIMITS.rowsPerCase} rows`
    if (count === this.capacity) this.grow()

    const { inputs } = this
    const outputs = this.results.outputs.words
    let input = count * (BASE_INPUT_WORDS + moreWords)
    for (let i = 0; i < BASE_INPUT_WORDS; i++) inputs[input++] = words[INPUT * SLOT + i]
    for (let i = 0; i < moreWords; i++) inputs[input++] = words[MORE_INPUT * SLOT + i]
    for (let i = 0; i < outputWords; i++) outputs[count * outputWords + i] = words[OUTPUT * SLOT + i]
    if (lengths[APPROXIMATE] > 0 || lengths[UNSTABLE] > 0) {
      const problem = this.mark(row, APPROXIMATE) ?? this.mark(row, UNSTABLE)
      if (problem) return problem
    }
    this.count++
    return undefined
  }

  finish(): [inputs: Table, results: Results] {
    const { count } = this
    const table = (words: Uint32Array, width: number): Table => ({
      count,
      width,
      words: words.subarray(0, count * width),
    })
    const { outputs, marks } = this.results
    const results = {
      outputs: table(outputs.words, this.outputWords),
      marks: marks?.subarray(0, count * this.outputWords),
    }
    return [table(this.inputs, BASE_INPUT_WORDS + this.moreWords), results]
  }

  private mark({ words, lengths }: RawRow, field: number): string | undefined {
    for (let i = 0; i < lengths[field]; i++) {
      const word = words[field * SLOT + i]
      if (word >= this.outputWords) return `.${ROW_FIELDS[field].name}[${i}] must be an index into output`
      addMark(this.results, this.count * this.outputWords + word, ROW_FIELDS[field].name as Mark)
    }
    return undefined
  }

  /** A file's size bounds its rows, and pages that stay untouched cost nothing, so only a pipe grows twice. */
  private grow(): void {
    const inputWords = BASE_INPUT_WORDS + this.moreWords
    const bound = Math.ceil(this.fileSize / (SHORTEST_ROW + 2 * (inputWords + this.outputWords - 1)))
    this.capacity = Math.min(Math.max(bound, 2 * this.capacity, 1), LIMITS.rowsPerCase)
    const [inputs, results] = [
      new Uint32Array(this.capacity * inputWords),
      emptyResults(this.capacity, this.outputWords),
    ]
    inputs.set(this.inputs)
    placeResults(results, this.results, 0)
    ;[this.inputs, this.results] = [inputs, results]
  }
}
