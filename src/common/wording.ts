export function formatCount(count: number): string {
  if (count > 1e15) return 'more than 10^15'
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}
