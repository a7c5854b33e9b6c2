import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { childProcesses, variable } from '../common/system.js'

const EXTENSION = process.platform === 'win32' ? '.exe' : ''

function toolFolders(): string[] {
  const under = (root: string | undefined): string[] =>
    root === undefined ? [] : ['llvm/bin', 'lib/llvm/bin', 'bin'].map((folder) => path.join(root, folder))
  const onPath = (variable('PATH') ?? '').split(path.delimiter)
  const folders = [...under(variable('ROCM_PATH')), ...under(variable('HIP_PATH')), ...onPath, ...under('/opt/rocm')]
  // A relative folder would run a program out of the checkout.
  return [...new Set(folders)].filter((folder) => path.isAbsolute(folder) && existsSync(folder))
}

/** Every copy of an LLVM tool, folder by folder: the plain name, then versioned names from the newest. */
export function* findTools(name: string): Generator<string, undefined> {
  const pattern = new RegExp(`^${name.replace('.', '\\.')}(?:-(\\d+))?${EXTENSION}$`)
  const version = (file: string): number => Number(pattern.exec(file)?.[1] ?? Number.MAX_SAFE_INTEGER)
  for (const folder of toolFolders()) {
    const files = readdirSync(folder).filter((file) => pattern.test(file))
    for (const file of files.sort((a, b) => version(b) - version(a))) yield path.join(folder, file)
  }
}

/** The tool of the same release as a clang: `ld.lld-19` for `clang-19`, wherever it is, or any as a last resort. */
export function companionTool(clang: string, major: string, name: string): string | undefined {
  const beside = path.join(path.dirname(clang), path.basename(clang).replace('clang', name))
  if (existsSync(beside)) return beside
  const all = [...findTools(name)]
  return all.find((file) => file.endsWith(`-${major}${EXTENSION}`)) ?? all.at(0)
}

export interface ToolResult {
  succeeded: boolean
  output: string
  log: string
}

export function runTool(file: string, flags: string[], folder?: string): ToolResult {
  const { status, signal, stdout, stderr, error } = childProcesses().spawnSync(file, flags, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 256 * 1024 * 1024,
    windowsHide: true,
  })
  if (error) return { succeeded: false, output: '', log: `error: ${error.message}` }
  const log = signal ? `error: ${path.basename(file)} crashed with ${signal}` : stderr
  return { succeeded: status === 0, output: stdout, log }
}
