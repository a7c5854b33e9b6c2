import { isMapping } from '../../common/collections.js'
import { quote } from '../../common/mistakes.js'
import { counted } from '../../common/wording.js'
import { INPUT_BYTES_PER_LANE } from '../../kernel/layout.js'
import type { Case } from '../../model/case.js'
import { inputRegisters } from '../../model/registers.js'
import { kindOfResource, type Resource } from '../../model/resources/resource.js'
import { addMark, type Capture, emptyResults, type Results } from '../../model/results.js'
import { parseTarget } from '../../model/target.js'
import { partition } from '../../model/workgroups.js'
import { resourceRecord } from '../../report/definition.js'
import { putWords } from '../../report/json/row-encoder.js'
import { reportFields } from '../../report/json/to-json.js'
import type { Report } from '../../report/report.js'
import { ModelFailure } from './model-process.js'

// What a model is sent and what it may answer. docs/verifying.md specifies both.

const PROTOCOL = 1
const [OPEN, CLOSE, COMMA] = Buffer.from('[],')

/** A request is no larger than it takes to make its fixed cost small, so that a slow model still answers in time. */
const MOST_ROWS = 8192

/** How a case's rows are laid out on a GPU. */
export interface Grouping {
  rowsPerWorkgroup: number
  workgroups: number
  extraOffset: number
}

/** `rowsPerWorkgroup` is the kernel's own, where that is known: one with many registers has smaller workgroups. */
export function groupingOf({ rows, waveSize, inputColumns }: Case, rowsPerWorkgroup?: number): Grouping {
  const usual = partition(rows.count, waveSize, { inputColumns })
  rowsPerWorkgroup ??= usual.rowsPerWorkgroup
  const lanes = Math.max(waveSize, rowsPerWorkgroup)
  return {
    rowsPerWorkgroup,
    workgroups: Math.ceil(rows.count / rowsPerWorkgroup),
    extraOffset: lanes * INPUT_BYTES_PER_LANE,
  }
}

/** Some whole workgroups of a case. */
export interface Portion {
  firstRow: number
  rows: number
  firstWorkgroup: number
  workgroups: number
}

export function portionsOf(count: number, { rowsPerWorkgroup }: Grouping): Portion[] {
  const size = Math.max(1, Math.floor(MOST_ROWS / rowsPerWorkgroup)) * rowsPerWorkgroup
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => {
    const [firstRow, rows] = [index * size, Math.min(size, count - index * size)]
    return {
      firstRow,
      rows,
      firstWorkgroup: firstRow / rowsPerWorkgroup,
      workgroups: Math.ceil(rows / rowsPerWorkgroup),
    }
  })
}

const hex = (bytes: Uint8Array): string => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('hex')

/** An image's texels, unpadded. */
export function texelsOf(resource: Resource, target: string): Uint8Array | undefined {
  const memory = kindOfResource(resource).memory(resource, parseTarget(target))
  return memory.space === 'own' ? memory.unpad(memory.contents()) : undefined
}

function descriptorOf(resource: Resource, targetName: string): object {
  const [kind, target, texels] = [kindOfResource(resource), parseTarget(targetName), texelsOf(resource, targetName)]
  return {
    kind: resource.kind,
    ...resourceRecord(resource, target),
    words: kind.words(resource, target),
    texels_hex: texels && hex(texels),
  }
}

/** All that a case's requests share. Every field is always there, so that a model needs no defaults. It tells no result. */
export function questionOf(testCase: Case, truth: Report, grouping: Grouping): object {
  const fields = reportFields(truth)
  const { inputs, captured = [] } = truth
  return {
    protocol: PROTOCOL,
    case: testCase.name,
    probe: testCase.probe,
    params: testCase.family?.params ?? {},
    sweep: testCase.sweep,
    assembly_target: truth.target,
    wave_size: testCase.waveSize,
    floating_point_modes: fields.floating_point_modes,
    body: testCase.body.text,
    encoding: truth.encoding ?? null,
    input_columns: fields.input_columns ?? [],
    output_columns: fields.output_columns ?? [],
    input_registers: inputRegisters(testCase.inputColumns),
    output_registers: truth.outputRegisters,
    output_words: truth.outputs.width,
    lds_bytes: testCase.ldsBytes,
    memory: testCase.memory,
    padding: testCase.padding,
    extra_hex: hex(testCase.extra),
    extra_offset: grouping.extraOffset,
    descriptors: testCase.resources.map((resource) => descriptorOf(resource, truth.target)),
    capture: Object.fromEntries(captured.map(({ space, contents }) => [space, contents.outputs.count])),
    total_rows: inputs.count,
    workgroup_rows: grouping.rowsPerWorkgroup,
  }
}

/** With its newline. The rows go through the reports' own encoder, which is many times faster than `JSON.stringify`. */
export function requestOf(question: object, { inputs: { width, words } }: Report, portion: Portion): Buffer {
  const fields = JSON.stringify({ ...question, first_row: portion.firstRow, first_workgroup: portion.firstWorkgroup })
  const opening = `${fields.slice(0, -1)},"rows":[`
  const line = Buffer.allocUnsafe(Buffer.byteLength(opening) + portion.rows * (11 * width + 3) + 8)
  const view = new DataView(line.buffer, line.byteOffset, line.length)
  let at = line.write(opening)
  for (let row = portion.firstRow; row < portion.firstRow + portion.rows; row++) {
    line[at] = OPEN
    at = putWords(view, at + 1, words, row * width, (row + 1) * width)
    line[at++] = CLOSE
    line[at++] = COMMA
  }
  return line.subarray(0, at - 1 + line.write(']}\n', at - 1))
}

/** Room for a model's answers, shaped as the truth is. Memory is unknown until the model gives it. */
export function unanswered({ outputs, captured }: Report): Results {
  const unknown = (capture: Capture): Capture => {
    const contents = emptyResults(capture.contents.outputs.count, 1)
    for (let at = 0; at < contents.outputs.count; at++) addMark(contents, at, 'unknown')
    return { ...capture, contents }
  }
  return { ...emptyResults(outputs.count, outputs.width), captured: captured?.map(unknown) }
}

function badAnswer(cause: string): ModelFailure {
  return new ModelFailure(`the model answered badly: ${cause}`)
}

const shown = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 60)

/** `place` is asked only for a message. */
function takeWords(results: Results, at: number, count: number, given: unknown, place: () => string): void {
  if (!Array.isArray(given))
    throw badAnswer(`${place()} must be a list of ${counted(count, 'word')}, not ${shown(given)}`)
  if (given.length !== count) throw badAnswer(`${place()} has ${counted(given.length, 'word')}, and must have ${count}`)
  for (let index = 0; index < count; index++) {
    const word: unknown = given[index]
    if (typeof word === 'number' && word >>> 0 === word) results.outputs.words[at + index] = word
    else if (word === null) addMark(results, at + index, 'unknown')
    else throw badAnswer(`${place()} has ${shown(word)}, and a word is null or a whole number from 0 to 4294967295`)
  }
}

function takeCaptured({ captured = [] }: Results, given: unknown, { firstWorkgroup, workgroups }: Portion): void {
  if (!Array.isArray(given)) throw badAnswer(`"captured" must be a list, not ${shown(given)}`)
  const asked = captured.filter(
    ({ workgroup }) => workgroup >= firstWorkgroup && workgroup < firstWorkgroup + workgroups,
  )
  const byKey = new Map(asked.map((capture) => [`${capture.workgroup} ${capture.space}`, capture]))
  for (const entry of given as ({ space?: string; workgroup?: number; words?: unknown } | null)[]) {
    const place = `the capture of ${shown(entry?.space)} in workgroup ${shown(entry?.workgroup)}`
    const capture = byKey.get(`${entry?.workgroup} ${entry?.space}`)
    if (!capture) throw badAnswer(`${place} was not asked for in this request`)
    capture.contents = emptyResults(capture.contents.outputs.count, 1)
    takeWords(capture.contents, 0, capture.contents.outputs.count, entry?.words, () => place)
  }
}

function parseAnswer(line: string): Record<string, unknown> {
  try {
    const answer: unknown = JSON.parse(line)
    if (isMapping(answer)) return answer
  } catch {
    // The line itself says more than the parser would.
  }
  throw badAnswer(`${quote(line)} is not a JSON object on one line. Anything but answers must go to stderr`)
}

/** Puts an answer's words in their place. Gives the model's reason where it declines. */
export function readAnswer(line: string, name: string, portion: Portion, into: Results): string | undefined {
  const { rows, captured, unsupported, case: answered = name } = parseAnswer(line)
  if (answered !== name) throw badAnswer(`it names the case ${shown(answered)}`)
  if (typeof unsupported === 'string') return unsupported
  const { width } = into.outputs
  if (width > 0 || rows !== undefined) {
    if (!Array.isArray(rows)) throw badAnswer('it has neither a list of "rows" nor a reason in "unsupported"')
    if (rows.length !== portion.rows) throw badAnswer(`it gave ${counted(rows.length, 'row')} for ${portion.rows}`)
    let row = portion.firstRow
    const place = (): string => `row ${row + 1}`
    for (; row < portion.firstRow + portion.rows; row++)
      takeWords(into, row * width, width, rows[row - portion.firstRow], place)
  }
  if (captured !== undefined && captured !== null && into.captured) takeCaptured(into, captured, portion)
  return undefined
}
