/** A place in a user's file. Lines count from 1. */
export interface Location {
  file: string
  line?: number
}

/** Something to tell the user, with its place where it has one. */
export interface Problem extends Partial<Location> {
  message: string
}

export function formatProblem({ file, line, message }: Problem): string {
  if (file === undefined) return message
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`
}

/** Invalid input or a missing part of the set-up. Shown with no stack trace; the command line exits with 2. */
export class OracleError extends Error {
  override readonly name = 'OracleError'
  readonly problems: Problem[]

  constructor(problems: string | Problem | Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : [problems].flat()
    super(list.map(formatProblem).join('\n'))
    this.problems = list
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
