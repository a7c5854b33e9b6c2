export const EXIT = { fine: 0, differences: 1, broken: 2 } as const

/** Text from a manifest or a report must not drive the terminal, or a runner that reads the log. */
export function inert(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(/^(\s*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

/** Everything else goes to stderr. */
export function tell(text: string): void {
  process.stderr.write(`${inert(text)}\n`)
}
