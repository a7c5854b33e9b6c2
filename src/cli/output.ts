import { inert } from '../common/inert.js'

export const EXIT = { fine: 0, differences: 1, broken: 2 } as const

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

/** Everything else goes to stderr. */
export function tell(text: string): void {
  process.stderr.write(`${inert(text)}\n`)
}
