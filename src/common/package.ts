import { readFileSync } from 'node:fs'
import path from 'node:path'

// This module lies two folders deep both as source (src/common/) and inside each bundle (dist/NAME/).
const root = path.dirname(path.dirname(path.dirname(import.meta.filename)))

/** The path of a file that ships with the package, such as `templates/kernel.s`. */
export function packageFile(relativePath: string): string {
  return path.join(root, relativePath)
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string }).version
}
