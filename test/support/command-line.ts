import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { dump } from 'js-yaml'
import { packageFile } from '../../src/common/package.js'
import { DEFAULT_MODES } from './run-body.js'

export const MODE_FLAGS = Object.entries(DEFAULT_MODES).flatMap(([name, value]) => [
  `--${name.replace('_', '-')}`,
  `${value}`,
])

export interface Invocation {
  /** Flags for scripts/with-stand-in-gpu. Without them there is no GPU. */
  standIn?: string[]
  env?: Record<string, string>
}

/** A folder that goes when the test ends, with a temporary folder of its own, and the bundled command line run in it. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'hw-oracle test '))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const at = (...parts: string[]) => path.join(root, ...parts)
  const write = (file: string, contents: string | Uint8Array) => {
    mkdirSync(path.dirname(at(file)), { recursive: true })
    writeFileSync(at(file), contents)
  }
  for (const [file, contents] of Object.entries(files)) write(file, contents)
  mkdirSync(at('tmp'))

  function start(flags: string[], { standIn, env }: Invocation = {}) {
    const command = [process.execPath, packageFile('dist/cli/index.js'), ...flags]
    const own = ['env', `TMPDIR=${env?.TMPDIR ?? at('tmp')}`, ...command]
    const [program, ...rest] = standIn ? [packageFile('scripts/with-stand-in-gpu'), ...standIn, ...own] : own
    const child = spawn(program, rest, { cwd: root, env: { ...process.env, ...env } })
    const output = { stdout: '', stderr: '' }
    for (const stream of ['stdout', 'stderr'] as const) child[stream].on('data', (data) => (output[stream] += data))
    const finished = new Promise<typeof output & { code: number | null }>((resolve) =>
      child.on('close', (code) => resolve({ ...output, code })),
    )
    onTestFinished(() => void child.kill('SIGKILL'))
    return { child, output, finished }
  }

  return {
    at,
    write,
    start,
    run: (flags: string[], invocation?: Invocation) => start(flags, invocation).finished,
    text: (file: string) => readFileSync(at(file), 'utf8'),
    json: (file: string) => JSON.parse(readFileSync(at(file), 'utf8')),
  }
}

/** A manifest of probes, by id. A string is a body. */
export function manifestOf(probes: Record<string, string | object>): Record<string, string> {
  const entries = Object.entries(probes).map(([id, probe]) => ({
    id,
    modes: 'usual',
    outputs: 1,
    ...(typeof probe === 'object' && ('generate' in probe || 'rows_file' in probe) ? {} : { rows: [[3, 4, 0, 0]] }),
    ...(typeof probe === 'string' ? { body: probe } : probe),
  }))
  return {
    'hw-oracle.yml': dump(
      { version: 1, modes: { usual: DEFAULT_MODES }, probes: entries },
      { lineWidth: -1, skipInvalid: true, noRefs: true },
    ),
  }
}
