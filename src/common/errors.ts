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

/**
 * `invalid`: the input is wrong. `machine`: this machine lacks something or is broken, and no input is to blame.
 * `no-result`: a body did not assemble, faulted or was skipped. `cancelled`: the caller asked to stop.
 */
export type ErrorCode = 'invalid' | 'machine' | 'no-result' | 'cancelled'

/** A library or a tool that was tried, and how far it got. */
export interface Attempt {
  stage: 'load' | 'start'
  message: string
}

/** What the user can mend. Shown with no stack trace; the command line exits with 2. */
export class OracleError extends Error {
  override readonly name = 'OracleError'
  readonly problems: Problem[]

  constructor(
    problems: string | Problem | Problem[],
    readonly code: ErrorCode = 'invalid',
    readonly attempts: Attempt[] = [],
  ) {
    const list = typeof problems === 'string' ? [{ message: problems }] : [problems].flat()
    super(list.map(formatProblem).join('\n'))
    this.problems = list
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Names the user's path rather than a temporary one, and drops the name of the system call. */
export function fileError(file: string, verb: 'read' | 'write', error: unknown): OracleError {
  if (error instanceof OracleError) return error
  const cause = /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error)
  return new OracleError({ file, message: `cannot ${verb}: ${cause}` }, verb === 'write' ? 'machine' : 'invalid')
}
