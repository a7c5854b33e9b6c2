import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'

/** Returns a function that gives paths in a folder which lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'hw-oracle-report-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return (...names: string[]) => path.join(folder, ...names)
}
