export function formatCount(count: number): string {
  if (count > 1e15) return 'more than 10^15'
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}

export function formatBytes(bytes: number): string {
  const units = Object.entries({ GiB: 2 ** 30, MiB: 2 ** 20, KiB: 2 ** 10 })
  const exact = units.find(([, size]) => bytes >= size && bytes % size === 0)
  return exact ? `${bytes / exact[1]} ${exact[0]}` : `${formatCount(bytes)} bytes`
}

export function indented(line: string): string {
  return line && `  ${line}`
}
