import { OracleError } from '../common/errors.js'
import { deviceKey } from '../model/device.js'
import { blocksOf, type Run, type RunIndex } from './run.js'

/** Joins one device's shards. If some are absent the run counts as stopped, so their cases are not taken for removed. */
export function mergeShards(shards: Run[]): Run {
  const [first] = shards
  if (shards.some(({ index }) => identity(index) !== identity(first.index)))
    throw new OracleError('these runs are not shards of one: their devices, commits or shard counts differ')
  const sources = new Map(shards.flatMap((run) => run.index.cases.map((entry) => [entry.name, { run, entry }])))
  const cases = [...sources.values()].map(({ entry }) => entry)
  // The manifest's order, which sharding scattered.
  const byName = new Intl.Collator('en', { numeric: true }).compare
  if (shards.length > 1) cases.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0) || byName(a.name, b.name))

  const missing = missingShards(shards).map((index) => `${index}/${first.index.shard?.count}`)
  const reasons = new Set(shards.flatMap(({ index }) => index.stopped ?? []))
  if (missing.length > 0) reasons.add(`shard ${missing.join(', ')} never reported`)
  const only = shards.find(({ index }) => index.only?.length)?.index.only
  return {
    index: { ...first.index, shard: undefined, only, stopped: [...reasons].join('; ') || undefined, cases },
    report: (name) => (sources.get(name)?.run ?? first).report(name),
    blocks: (name) => blocksOf(sources.get(name)?.run ?? first, name),
  }
}

function missingShards(shards: Run[]): number[] {
  const present = new Set(shards.map(({ index }) => index.shard?.index ?? 1))
  const count = shards[0].index.shard?.count ?? 1
  return Array.from({ length: count }, (_, i) => i + 1).filter((index) => !present.has(index))
}

function identity({ setup, commit, shard }: RunIndex): string {
  return JSON.stringify([deviceKey(setup.device), setup.kind, commit, shard?.count ?? 1])
}
