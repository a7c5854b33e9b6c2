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
