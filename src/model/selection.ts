import { createHash } from 'node:crypto'
import { OracleError } from '../common/errors.js'
import { quote, suggest } from '../common/mistakes.js'

interface Selection {
  /** Probe ids or case names; `*` matches any text. */
  only?: string[]
  /** Counted from 1. */
  shard?: { index: number; count: number }
}

type Named = { name: string; probe: string }

export function selectCases<Item extends Named>(cases: Item[], { only = [], shard }: Selection): Item[] {
  const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)))
  if (unmatched.length > 0) {
    const ids = [...new Set(cases.map(({ probe }) => probe))]
    throw new OracleError(
      unmatched.map((pattern) => ({ message: `no probe or case matches ${quote(pattern)}${suggest(pattern, ids)}` })),
    )
  }
  const named =
    only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)))
  if (!shard) return named
  const { index, count } = shard
  if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
    throw new OracleError(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`)
  }
  return named.filter(({ name }) => createHash('sha256').update(name).digest().readUInt32BE() % count === index - 1)
}

export function runsOn({ targets }: { targets?: string[] }, target: string): boolean {
  const [name] = target.toLowerCase().split(':')
  return targets?.some((pattern) => matches(pattern, name)) ?? true
}

function isNamed({ probe, name }: Named, pattern: string): boolean {
  return matches(pattern, probe) || matches(pattern, name)
}

function matches(pattern: string, text: string): boolean {
  const [first, ...rest] = pattern.split('*')
  const last = rest.pop()
  if (last === undefined) return text === first
  let at = first.length
  for (const part of rest) {
    const found = text.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length
}
