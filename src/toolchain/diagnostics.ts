// What an assembler's log says about the statements of bodies.

import { LABEL_PREFIX, type Statement } from '../model/body.js'
import { SOURCE_NAME } from './assembler.js'

export interface Diagnostic {
  /** `lacking`: the target has no such instruction, form or register. `unknown`: the assembler knows no such mnemonic. */
  kind: 'warning' | 'mistake' | 'lacking' | 'unknown'
  statement: Statement
  message: string
}

/** The kernel and the statement on a line of the assembler's source. */
type Origins = Map<number, { kernel: number; statement: Statement }>

const ERROR_KINDS: [RegExp, Diagnostic['kind']][] = [
  [/^invalid instruction/, 'unknown'],
  [/not supported|not available on this GPU|not valid for this GPU|^instruction requires/, 'lacking'],
]

function diagnostic(statement: Statement, cause: string, isError: boolean): Diagnostic {
  const kind = isError ? (ERROR_KINDS.find(([pattern]) => pattern.test(cause))?.[1] ?? 'mistake') : 'warning'
  return { kind, statement, message: `${cause.trim()}: ${statement.assembly.replaceAll(LABEL_PREFIX, '').trim()}` }
}

/** By kernel. */
export function readDiagnostics(log: string, origins: Origins): Map<number, Diagnostic[]> {
  const found = new Map<number, Diagnostic[]>()
  const add = (kernel: number, entry: Diagnostic): unknown =>
    found.get(kernel)?.push(entry) ?? found.set(kernel, [entry])

  // An error inside a macro is followed by a note on the line that used the macro.
  const inMacro = /<instantiation>:\d+:\d+: error: (.*)/.exec(log)?.[1]
  for (const [, line, severity, text] of log.matchAll(
    new RegExp(`${SOURCE_NAME}:(\\d+):\\d+: (error|warning|note): (.*)`, 'g'),
  )) {
    const origin = origins.get(Number(line))
    const cause = severity === 'note' ? inMacro : text
    // Only newer assemblers give this one a line, so we say it ourselves for all.
    if (!origin || cause === undefined || cause.startsWith("Can't encode literal as exact")) continue
    add(origin.kernel, diagnostic(origin.statement, cause, severity !== 'warning'))
  }

  // The linker names no line. Where a modifier's name stands for a value, the assembler has made a symbol of it.
  const symbol = /(?:against symbol '|undefined symbol: )(\w+)/.exec(log)?.[1]
  const use = symbol && new RegExp(`(?<![\\w@.])${symbol}(?![\\w.])`)
  const users = use ? [...origins.values()].filter(({ statement }) => use.test(statement.assembly)) : []
  if (users.length > 0 && users.every(({ kernel }) => kernel === users[0].kernel))
    add(users[0].kernel, diagnostic(users[0].statement, `"${symbol}" has no value here`, true))
  return found
}
