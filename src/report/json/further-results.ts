import * as z from 'zod/mini'
import { MOST_BLOCKS, MOST_EXHAUSTIVE_ROWS, rowsIn } from '../../model/exhaustive.js'
import { addMark, type Capture, hasMark, type Mark, MARK_NAMES, type Results, usesMark } from '../../model/results.js'
import { matching, space, whole, word } from '../definition.js'

// The results that are not rows, to and from JSON.

const words = z.array(word)
const bits = matching(/^0x[0-9a-f]{1,16}$/, 'must be raw bits with 0x')
const count = whole(0, MOST_EXHAUSTIVE_ROWS)
const markLists = Object.fromEntries(MARK_NAMES.map((mark) => [mark, z.optional(words)])) as Record<
  Mark,
  z.ZodMiniOptional<typeof words>
>

const capture = z.object({ space, workgroup: word, words, initial: z.optional(words), ...markLists }).check(
  z.refine(
    ({ words, initial = words }) => initial.length === words.length,
    'has an initial of another length than its words',
  ),
  z.refine(
    (one) => MARK_NAMES.every((mark) => !one[mark]?.some((at) => at >= one.words.length)),
    'marks a word that it lacks',
  ),
)

const exhausted = z
  .object({
    rows: count,
    block_rows: whole(1, MOST_EXHAUSTIVE_ROWS),
    ranges: z.array(z.object({ from: bits, step: bits, count: whole(1, MOST_EXHAUSTIVE_ROWS) })),
    digests: z.array(z.nullable(matching(/^[0-9a-f]{16}$/, 'must be 16 hex digits'))).check(z.maxLength(MOST_BLOCKS)),
  })
  .check(
    z.refine(({ rows, ranges }) => rowsIn(ranges) === rows, 'has ranges that do not make its rows'),
    z.refine(
      ({ rows, block_rows, digests }) => digests.length === Math.ceil(rows / block_rows),
      'must have a digest for each block',
    ),
  )

const sameAs = z.object({
  body: z.string(),
  masks: words,
  nans_alike: z.boolean(),
  rows: count,
  differing_rows: count,
  undecided_rows: count,
  examples: z.array(z.object({ row: count, input: words, output: words, other: words })).check(z.maxLength(1000)),
})

export const FURTHER_RESULTS = z.partial(z.object({ captured: z.array(capture), exhausted, same_as: sameAs }))

type Fields = z.infer<typeof FURTHER_RESULTS>

function captureFields({ space, workgroup, contents, initial }: Capture, isFirst: boolean): z.infer<typeof capture> {
  const words = Array.from(contents.outputs.words)
  const marks = MARK_NAMES.filter((mark) => usesMark(contents, mark)).map(
    (mark) => [mark, [...words.keys()].filter((at) => hasMark(contents, at, mark))] as const,
  )
  return {
    space,
    workgroup,
    words,
    initial: isFirst && initial ? Array.from(initial) : undefined,
    ...Object.fromEntries(marks),
  }
}

/** Every workgroup starts with the same contents, so only a space's first entry has them. */
export function furtherFields({ captured, exhausted, sameAs }: Results): Fields {
  return {
    captured: captured?.map((one, index) => captureFields(one, captured[index - 1]?.space !== one.space)),
    exhausted: exhausted && {
      rows: exhausted.rows,
      block_rows: exhausted.blockRows,
      ranges: exhausted.ranges.map(({ first, step, count }) => ({ from: rawBits(first), step: rawBits(step), count })),
      digests: exhausted.digests,
    },
    same_as: sameAs && {
      body: sameAs.body,
      masks: sameAs.masks,
      nans_alike: sameAs.nansAlike,
      rows: sameAs.rows,
      differing_rows: sameAs.differingRows,
      undecided_rows: sameAs.undecidedRows,
      examples: sameAs.examples,
    },
  }
}

function rawBits(value: bigint): string {
  return `0x${BigInt.asUintN(64, value).toString(16)}`
}

function readCaptures(entries: z.infer<typeof capture>[]): Capture[] {
  const initials = new Map<string, Uint32Array>()
  return entries.map((entry) => {
    const { space, workgroup, words } = entry
    if (entry.initial) initials.set(space, Uint32Array.from(entry.initial))
    const contents = { outputs: { count: words.length, width: 1, words: Uint32Array.from(words) } }
    for (const mark of MARK_NAMES) for (const at of entry[mark] ?? []) addMark(contents, at, mark)
    return { space, workgroup, contents, initial: initials.get(space) }
  })
}

export function readFurtherResults({ captured, exhausted, same_as: same }: Fields): Omit<Results, 'outputs' | 'marks'> {
  return {
    captured: captured && readCaptures(captured),
    exhausted: exhausted && {
      rows: exhausted.rows,
      blockRows: exhausted.block_rows,
      ranges: exhausted.ranges.map(({ from, step, count }) => ({ first: BigInt(from), step: BigInt(step), count })),
      digests: exhausted.digests,
    },
    sameAs: same && {
      body: same.body,
      masks: same.masks,
      nansAlike: same.nans_alike,
      rows: same.rows,
      differingRows: same.differing_rows,
      undecidedRows: same.undecided_rows,
      examples: same.examples,
    },
  }
}
