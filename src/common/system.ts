import { existsSync, readdirSync, readFileSync } from 'node:fs'

/** An environment variable, read now. Empty means unset. */
export function variable(name: string): string | undefined {
  return process.env[name] || undefined
}

/** A system file's text, or none where it is missing or closed to this account. */
export function systemText(file: string): string {
  try {
    return readFileSync(file, 'utf8').trim()
  } catch {
    return ''
  }
}

export function systemFolder(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : []
}
