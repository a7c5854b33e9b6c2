import { messageOf, OracleError } from './errors.js'

/** Names the user's path rather than a temporary one, and drops the name of the system call. */
export function fileError(file: string, verb: 'read' | 'write', error: unknown): OracleError {
  if (error instanceof OracleError) return error
  const cause = /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error)
  return new OracleError({ file, message: `cannot ${verb}: ${cause}` })
}
