import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { formatProblem, type Problem } from '../common/errors.js'
import { inert } from '../common/inert-text.js'

export const EXIT = { fine: 0, differences: 1, broken: 2 } as const

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

/** For results too large to hold at once. A reader such as `head` may stop early. */
export async function printChunks(
  chunks: Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>,
): Promise<void> {
  try {
    await pipeline(Readable.from(chunks), process.stdout, { end: false })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error
  }
}

/** Everything else goes to stderr. */
export function tell(text: string): void {
  process.stderr.write(`${inert(text)}\n`)
}

export function warn(problem: Problem): void {
  tell(formatProblem({ ...problem, message: `warning: ${problem.message}` }))
}
