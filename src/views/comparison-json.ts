import { randomUUID } from 'node:crypto'
import { CAUSE_NAMES } from '../compare/causes.js'
import type { Change } from '../compare/changes.js'
import type { Reason, ReportComparison } from '../compare/compare-reports.js'
import type { SheetComparison } from '../compare/compare-sheets.js'
import {
  type CaseComparison,
  type CaseStatus,
  type Comparison,
  countCases,
  type Counts,
  isIdentical,
  isOfModel,
  type Side,
  whereOf,
} from '../compare/comparison.js'
import type { Tally } from '../compare/differences.js'
import { type DifferingWord, differingWords, type Excerpt } from '../compare/excerpt.js'
import { plain } from '../compare/phrase.js'
import { DIGESTS, isMemory, OFFSET, WORKGROUP } from '../compare/sheets.js'
import type { ExpectationResult } from '../model/expectations.js'
import type { Failure } from '../model/outcome.js'
import { inertJson, setupFields } from '../report/json/to-json.js'
import { sameAsText } from './findings/status.js'

/** What `compare --format json` prints and the library's `compare` returns. docs/comparing.md explains each field. */
export interface ComparisonResult {
  schema_version: number
  identical: boolean
  before: Record<string, unknown>
  after: Record<string, unknown>
  counts: Omit<Counts, 'declined'> & { declined?: number }
  cases: ComparedCase[]
}

export interface ComparedCase extends Partial<ComparedWords> {
  name: string
  probe: string
  status: CaseStatus
  note?: string
  failure?: Failure
  expectations?: ExpectationResult
  same_as?: {
    verdict: string
    rows: number
    differing_rows: number
    undecided_rows: number
    counterexamples: WordDifference[]
  }
}

interface ComparedWords {
  reason?: Reason
  definition_changes: Change[]
  setup_changes: Change[]
  rows: { compared: number; added: number; removed: number; moved: number }
  words: {
    paired: number
    differing: number
    approximate: number
    unstable: number
    unknown?: number
    tolerated?: number
  }
  causes: Record<string, number>
  where?: string | null
  where_parts?: { output?: string; cause?: string; where: string }[]
  differences: WordDifference[]
  captured?: { space: string; paired: number; differing: number; differences: MemoryDifference[] }[]
  digests?: { blocks: number; differing: number; inexact: number; ranges: string[]; probe: string | null }
}

interface WordChange {
  before: number
  after: number
  cause: string
}

export interface WordDifference extends WordChange {
  /** In the later report, from 1. */
  row: number
  name?: string
  input: number[]
  register: string
}

interface MemoryDifference extends WordChange {
  workgroup: number
  offset: number
}

/** Stands for a list that may be too long to hold, and is filled in later. */
type Lister = <Item>(pieces: AsyncIterable<Item[]>) => Item[]

export async function comparisonJson(
  comparison: Required<Comparison>,
  maxDifferences: number,
): Promise<ComparisonResult> {
  const lists: [unknown[], AsyncIterable<unknown[]>][] = []
  const result = outline(comparison, maxDifferences, (pieces) => lists[lists.push([[], pieces]) - 1][0] as never[])
  for (const [list, pieces] of lists) for await (const piece of pieces) list.push(...piece)
  return result
}

/** The same as text, with a line for each difference. */
export async function* renderJson(comparison: Required<Comparison>, maxDifferences: number): AsyncGenerator<string> {
  const gap = randomUUID()
  const lists: AsyncIterable<unknown[]>[] = []
  const result = outline(comparison, maxDifferences, (pieces) => (lists.push(pieces), gap as never))
  const parts = inertJson(JSON.stringify(result, null, 2)).split(`"${gap}"`)
  for (const [i, pieces] of lists.entries()) {
    const indent = /^\n */.exec(parts[i].slice(parts[i].lastIndexOf('\n')))?.[0] ?? ''
    let opening = `${parts[i]}[`
    for await (const piece of pieces) {
      yield opening + inertJson(piece.map((item) => `${indent}  ${JSON.stringify(item)}`).join(','))
      opening = ','
    }
    yield `${opening === ',' ? indent : opening}]`
  }
  yield `${parts[lists.length]}\n`
}

function outline(comparison: Required<Comparison>, limit: number, list: Lister): ComparisonResult {
  const ofModel = isOfModel(comparison)
  const { declined, ...counts } = countCases([comparison])
  return {
    schema_version: 1,
    identical: isIdentical(comparison),
    before: sideFields(comparison.before),
    after: sideFields(comparison.after),
    counts: ofModel ? { ...counts, declined } : counts,
    cases: comparison.cases.map((entry) => {
      const { name, probe, status, note, failure, expectations, sameAs, result } = entry
      const same_as = sameAs && {
        verdict: sameAsText(sameAs, comparison.after),
        rows: sameAs.rows,
        differing_rows: sameAs.differingRows,
        undecided_rows: sameAs.undecidedRows,
        counterexamples: list(listed(sameAs.counterexamples, Infinity, wordDifference)),
      }
      const words = result && { ...summaryFields(entry, result, ofModel), ...sheetFields(result.sheets, limit, list) }
      return { name, probe, status, note, failure, expectations, same_as, ...words }
    }),
  }
}

function sideFields({ target, setup, ...run }: Side): Record<string, unknown> {
  return { assembly_target: target, ...(setup ? setupFields(setup) : { hardware_executed: null }), ...run }
}

function summaryFields(
  entry: CaseComparison,
  result: ReportComparison,
  ofModel: boolean,
): Omit<ComparedWords, 'differences'> {
  const { unknown, ...marked } = result.inexact
  const [{ rows, tolerated, where }] = result.sheets
  const parts = where?.parts.map(({ output, cause, phrase }) => ({ output, cause, where: plain(phrase) }))
  return {
    reason: result.reason,
    definition_changes: result.edits,
    setup_changes: result.setupChanges,
    rows,
    words: {
      paired: result.words,
      differing: result.differing,
      ...marked,
      ...((ofModel || unknown > 0) && { unknown, tolerated }),
    },
    causes: causeCounts(result),
    where: result.reason && whereOf(entry),
    where_parts: parts?.length ? parts : undefined,
  }
}

function causeCounts({ causes }: Tally): Record<string, number> {
  return Object.fromEntries(causes.map(({ cause, words }) => [cause, words]))
}

function sheetFields(
  sheets: SheetComparison[],
  limit: number,
  list: Lister,
): Pick<ComparedWords, 'differences' | 'captured' | 'digests'> {
  const differences = list(listed(sheets[0].excerpt, limit, wordDifference))
  const captured = sheets
    .filter(({ space }) => isMemory(space))
    .map((sheet) => {
      const { space, words, differing } = sheet
      return { space, paired: words, differing, differences: list(listed(sheet.excerpt, limit, memoryDifference)) }
    })
  const digests = sheets.find(({ space }) => space === DIGESTS)
  return {
    differences,
    captured: captured.length > 0 ? captured : undefined,
    digests: digests && {
      blocks: digests.rows.compared,
      differing: digests.blocks?.differing ?? 0,
      inexact: digests.inexact.approximate / 2,
      ranges: digests.blocks?.ranges ?? [],
      probe: digests.blocks?.probe ?? null,
    },
  }
}

async function* listed<Item>(
  excerpt: Excerpt | undefined,
  limit: number,
  itemOf: (word: DifferingWord) => Item,
): AsyncGenerator<Item[]> {
  for await (const words of differingWords(excerpt, limit)) yield words.map(itemOf)
}

export function wordDifference({ excerpt, line, at, register }: DifferingWord): WordDifference {
  const { rows, names, inputs, sides, causes } = excerpt
  const input: number[] = []
  for (let word = 0; word < inputs.width; word++) input.push(inputs.words[line * inputs.width + word])
  const [before, after] = [sides[0].outputs.words[at], sides[1].outputs.words[at]]
  return {
    row: rows[line] + 1,
    ...(names && { name: names[line] }),
    input,
    register,
    before,
    after,
    cause: CAUSE_NAMES[causes?.[at] ?? 0],
  }
}

function memoryDifference(word: DifferingWord): MemoryDifference {
  const { input, before, after, cause } = wordDifference(word)
  return { workgroup: input[WORKGROUP], offset: input[OFFSET], before, after, cause }
}
