/** An environment variable, read now. Empty means unset. */
export function variable(name: string): string | undefined {
  return process.env[name] || undefined
}
