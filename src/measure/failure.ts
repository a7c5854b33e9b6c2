export function withLog(message: string, log: string): string {
  return log ? `${message}: ${log}` : message
}
