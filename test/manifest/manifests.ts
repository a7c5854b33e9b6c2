import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { OracleError } from '../../src/common/errors.js'
import { folderSource } from '../../src/manifest/files/file-source.js'
import { loadManifest } from '../../src/manifest/manifest.js'
import type { Table } from '../../src/model/table.js'

export type Files = Record<string, string | Uint8Array>

export const SEEDED = { seed: 20_260_101, numRuns: 300 }
export const MODES = '{ ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }'
export const HEAD = `version: 1\nmodes:\n  game: ${MODES}\nprobes:\n`

const USUAL = { id: 'p', body: 'v_mov_b32 v10, v4', modes: 'game', outputs: '1', rows: '[[1, 2, 3, 4]]' }

/** A probe's entry. The given keys come first, so after `HEAD` the first is on line 5. Null leaves a key out. */
export function entry(fields: Record<string, string | null> = {}) {
  const replaced = {
    ...(('generate' in fields || 'rows_file' in fields) && { rows: null }),
    ...('body_file' in fields && { body: null }),
  }
  const all = Object.entries({ ...fields, ...USUAL, ...replaced, ...fields }).filter(([, value]) => value !== null)
  return all
    .map(([key, value], index) => `  ${index ? ' ' : '-'} ${key}: ${value!.replaceAll('\n', '\n      ')}\n`)
    .join('')
}

/** A temporary folder that lasts as long as the test. */
export function folderWith(files: Files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'hw-oracle-probe-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    writeFileSync(path.join(folder, name), contents)
  }
  return folder
}

export function loadText(text: string | Uint8Array, files: Files = {}) {
  return loadManifest(folderSource(folderWith({ 'm.yml': text, ...files })), 'm.yml')
}

export function loadProbe(fields: Record<string, string | null>, files?: Files) {
  return loadText(HEAD + entry(fields), files)
}

/** The lines of the message with which something is refused. */
export async function refusal(action: Promise<unknown> | (() => unknown)) {
  try {
    await (typeof action === 'function' ? action() : action)
  } catch (error) {
    if (error instanceof OracleError) return error.message.split('\n')
    throw error
  }
  throw new Error('this was accepted')
}

export function rowsOf({ count, width, words }: Table) {
  return Array.from({ length: count }, (_, row) => [...words.subarray(row * width, (row + 1) * width)])
}
