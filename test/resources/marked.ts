import { expect } from 'vitest'
import { hex, type Options, run, testOn } from '../emulator/examples.js'
import { TEST_RUNTIME } from '../support/run-body.js'

/** A word, or `~` for one that must be marked approximate, or a word that must be so marked. */
export type Marked = number | '~' | { about: number }

export type MarkedRow = [input: number[], output: Marked[]]

export const about = (word: number) => ({ about: word })

const text = (wanted: Marked) =>
  typeof wanted === 'object' ? `~${hex([wanted.about])}` : wanted === '~' ? wanted : hex([wanted])

/** Checks each row's words, and that just the stated ones are approximate. */
export function marked(name: string, body: string, rows: MarkedRow[], options: Options = {}) {
  testOn(options)(name, async () => {
    const inputs = rows.map(([input]) => input)
    const { words, approximate } = await run(body, inputs, {
      padding: 'inactive',
      memory: 'coarse',
      ...options,
      outputs: rows[0][1].length,
    })
    const found = rows.map(([, output], row) =>
      output.map((wanted, word) => {
        // A GPU marks nothing, and may answer as it likes where the emulator guesses.
        if (typeof wanted !== 'number' && !options.target && TEST_RUNTIME !== 'emulator') return text(wanted)
        const mark = ((approximate?.[row] ?? 0) >> word) & 1 ? '~' : ''
        return mark && wanted === '~' ? mark : mark + hex([words[row][word]])
      }),
    )
    expect(found.map((row) => row.join(' '))).toEqual(rows.map(([, output]) => output.map(text).join(' ')))
  })
}

export const bytesOf = (words: number[]) => new Uint8Array(Uint32Array.from(words).buffer)

/** Extra bytes in which each word holds its own address, plus 0x1000. */
export const ADDRESSES = bytesOf(Array.from({ length: 512 }, (_, word) => 0x1000 + 4 * word))
