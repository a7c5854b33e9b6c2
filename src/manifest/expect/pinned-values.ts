import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../../common/collections.js'
import { type Column, TYPE_WORDS } from '../../model/columns.js'
import { type Capture, isExact, type Results } from '../../model/results.js'
import { formatBits, loadBits } from '../../model/values.js'
import { ANY_VALUE } from '../rows/cells.js'
import type { YamlValue } from '../yaml/tree.js'

// Results as an entry of `expect` holds them: raw bits, and `any` for whatever is not exact.

const ROWS_PER_CHUNK = 4096
const WORDS_PER_LINE = 8
const DIGESTS_PER_LINE = 4

export const PINNED_KEYS = ['rows', 'captured', 'digests'] as const
export type PinnedKey = (typeof PINNED_KEYS)[number]

/** One part of some results, in both of its forms. */
export interface PinnedPart {
  key: PinnedKey
  /** About how many lines it takes in the manifest. */
  lines: number
  inline(): YamlValue
  fileChunks(): Iterable<string>
}

export function pinnedParts(results: Results, columns: Column[], rowNames?: string[]): PinnedPart[] {
  const { captured, exhausted } = results
  return [
    ...(columns.length > 0 ? [rowsPart(results, columns, rowNames)] : []),
    ...(captured ? [capturedPart(captured)] : []),
    ...(exhausted ? [digestsPart(exhausted.digests.map((digest) => digest ?? ANY_VALUE))] : []),
  ]
}

/** Inputs are written the same way, as results with no marks. */
export function rowsPart(results: Results, columns: Column[], rowNames?: string[]): PinnedPart {
  const { count, width, words } = results.outputs
  const cellsOf = (row: number): string[] => {
    let at = row * width
    return columns.map(({ type }) => {
      const first = (at += TYPE_WORDS[type]) - TYPE_WORDS[type]
      if (!isExact(results, first, TYPE_WORDS[type])) return ANY_VALUE
      return type === 'bit' ? String(words[first]) : formatBits(loadBits(words, first, type), type)
    })
  }
  return {
    key: 'rows',
    lines: count,
    inline: () =>
      rowNames
        ? Object.fromEntries(rowNames.map((name, row) => [name, cellsOf(row)]))
        : Array.from({ length: count }, (_, row) => cellsOf(row)),
    *fileChunks() {
      yield `# ${columns.map(({ name }) => name).join(' ')}\n`
      for (let first = 0; first < count; first += ROWS_PER_CHUNK) {
        const length = Math.min(ROWS_PER_CHUNK, count - first)
        yield Array.from({ length }, (_, row) => `${cellsOf(first + row).join(' ')}\n`).join('')
      }
    },
  }
}

/** The runs of words that the body changed, by their byte offset. */
function changesOf({ contents, initial }: Capture): [offset: string, words: string[]][] {
  const changes: [string, string[]][] = []
  let run: string[] | undefined
  contents.outputs.words.forEach((word, index) => {
    const isKnown = isExact(contents, index)
    if (isKnown && word === (initial?.[index] ?? 0)) return void (run = undefined)
    if (!run || run.length === WORDS_PER_LINE) changes.push([`0x${(4 * index).toString(16)}`, (run = [])])
    run.push(isKnown ? formatBits(BigInt(word), 'b32') : ANY_VALUE)
  })
  return changes
}

function capturedPart(captured: Capture[]): PinnedPart {
  const spaces = groupBy(captured, ({ space }) => space).map((captures) => {
    const all = captures.map(changesOf)
    const areAlike = all.every((changes) => isDeepStrictEqual(changes, all[0]))
    return { space: captures[0].space, workgroups: areAlike ? all.slice(0, 1) : all }
  })
  return {
    key: 'captured',
    lines: spaces.flatMap(({ workgroups }) => workgroups).reduce((sum, changes) => sum + (changes.length || 1), 0),
    inline: () =>
      Object.fromEntries(
        spaces.map(({ space, workgroups }) => {
          const mappings = workgroups.map((changes) => Object.fromEntries(changes))
          return [space, mappings.length === 1 ? mappings[0] : mappings]
        }),
      ),
    *fileChunks() {
      yield '# space, workgroup, byte offset, and the words that changed\n'
      for (const { space, workgroups } of spaces) {
        for (const [workgroup, changes] of workgroups.entries()) {
          const lines = changes.map(([offset, words]) => `${space} ${workgroup} ${offset} ${words.join(' ')}\n`)
          yield lines.join('') || `${space} ${workgroup}\n`
        }
      }
    },
  }
}

function digestsPart(digests: string[]): PinnedPart {
  return {
    key: 'digests',
    // They stand on one line, which must stay short.
    lines: digests.length <= DIGESTS_PER_LINE ? 1 : Infinity,
    // With no prefix, an editor would take some for numbers.
    inline: () => digests.map((digest) => (digest === ANY_VALUE ? digest : `0x${digest}`)),
    fileChunks: () => [`# a digest for each block\n${digests.join('\n')}\n`],
  }
}

/** Where a part goes when it is too long for the manifest. `stem` is the path without its extension. */
export function pinnedFileName(stem: string, key: PinnedKey): string {
  return `${stem}${key === 'rows' ? '' : `.${key}`}.txt`
}
