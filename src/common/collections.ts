export function groupBy<T>(items: T[], keyOf: (item: T, index: number) => unknown): T[][] {
  const groups = new Map<unknown, T[]>()
  items.forEach((item, i) => {
    const key = keyOf(item, i)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  })
  return [...groups.values()]
}

/** The index of the last number that is at most `value`, in an ascending list that starts with such a number. */
export function lastAtMost(ascending: number[], value: number): number {
  let low = 0
  let high = ascending.length
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (ascending[middle] <= value) low = middle
    else high = middle
  }
  return low
}

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries(record) as [Key, From][]
  return Object.fromEntries(entries.map(([key, value]) => [key, convert(value, key)])) as Record<Key, To>
}

/** Several times as quick as `Object.fromEntries`, for what is done for each case. */
export function keyedBy<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>
  for (let at = 0; at < keys.length; at++) record[keys[at]] = valueOf(keys[at])
  return record
}

/** Of parsed JSON or YAML. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
