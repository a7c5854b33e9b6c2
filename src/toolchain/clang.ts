import { readFileSync } from 'node:fs'
import path from 'node:path'
import { type Attempt, OracleError } from '../common/errors.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'
import {
  assemblerFlags,
  type AssemblerTool,
  type Assembly,
  type Decoder,
  hasHalves,
  type Instruction,
  SOURCE_NAME,
} from './assembler.js'
import { LinkCache } from './link-cache.js'
import { companionTool, findTools, runTool, type ToolResult } from './llvm-tools.js'
import { requireTemporarySpace, withTemporaryFile } from './temporary-folder.js'

interface Clang {
  file: string
  major: string
  target: Target
  links: LinkCache
}

/** Assembles to `k.o` in a new folder, which lasts as long as `next` runs. */
function withObject<Result>(
  { file, target }: Clang,
  source: string,
  flags: string[],
  next: (assembled: ToolResult, folder: string) => Result,
): Result {
  const all = ['-target', 'amdgcn-amd-amdhsa', `-mcpu=${target.name}`, ...flags, '-fno-crash-diagnostics']
  return withTemporaryFile(SOURCE_NAME, source, (folder) => {
    const assembled = runTool(file, [...all, '-c', SOURCE_NAME, '-o', 'k.o'], folder)
    if (!assembled.succeeded) requireTemporarySpace(source.length)
    return next(assembled, folder)
  })
}

function link(linker: string, folder: string): Assembly {
  // Without -m, a MinGW build of lld links COFF.
  const { succeeded, log } = runTool(linker, ['-m', 'elf64_amdgpu', '-shared', 'k.o', '-o', 'k.hsaco'], folder)
  return succeeded ? { object: readFileSync(path.join(folder, 'k.hsaco')), log } : { log }
}

function assemble(clang: Clang, linker: string, source: string, flags: string[]): Assembly {
  return withObject(clang, source, flags, (assembled, folder) => {
    if (!assembled.succeeded) return { log: assembled.log }
    const { object, log } = clang.links.link(readFileSync(path.join(folder, 'k.o')), () => link(linker, folder))
    return { object, log: `${assembled.log}\n${log}` }
  })
}

/** llvm-objdump reads only object files, so the bytes are wrapped in one. */
function listing(clang: Clang, code: Uint8Array, waveSize: WaveSize): string {
  const objdump = companionTool(clang.file, clang.major, 'llvm-objdump')
  if (!objdump) {
    throw new OracleError(
      `llvm-objdump is needed to decode instructions. On Debian or Ubuntu: apt install llvm-${clang.major}`,
      'machine',
    )
  }
  return withObject(clang, `.text\n.byte ${code.join()}\n`, assemblerFlags(waveSize), (_, folder) => {
    const wave = waveSize === 64 ? '+wavefrontsize64,-wavefrontsize32' : '+wavefrontsize32,-wavefrontsize64'
    // These releases decode 16-bit halves, but on gfx12 only when asked.
    const halves = hasHalves(clang.target) && Number(clang.major) >= 22 ? ',+real-true16' : ''
    const result = runTool(
      objdump,
      ['-d', '-z', `--mcpu=${clang.target.name}`, `--mattr=${wave}${halves}`, 'k.o'],
      folder,
    )
    if (!result.succeeded) throw new Error(`${path.basename(objdump)} failed: ${result.log.split('\n')[0]}`)
    return result.output
  })
}

function decoder(clang: Clang, code: Uint8Array, waveSize: WaveSize): Decoder {
  const known = new Map<number, Instruction>()
  return (offset) => {
    if (offset < 0 || offset + 4 > code.length) return undefined
    if (known.has(offset)) return known.get(offset)
    // Starting early covers the code before this instruction too, unless it lies inside another.
    const start = known.size === 0 ? 0 : offset
    for (const from of new Set([start, offset])) {
      const lines = listing(clang, code.subarray(from), waveSize).matchAll(
        /^\t(.*?)\s*\/\/ (\w+):((?: [0-9A-F]{8})+)/gm,
      )
      for (const [, text, address, words] of lines) {
        known.set(
          from + parseInt(address, 16),
          text.startsWith('.') ? { bytes: 4 } : { text, bytes: (words.length / 9) * 4 },
        )
      }
      if (known.has(offset)) break
    }
    return known.get(offset) ?? { bytes: 4 }
  }
}

/** Some releases only warn of a processor that they do not know, and then assemble for another. */
function knowsTarget(clang: Clang): boolean {
  const source = `.amdgcn_target "amdgcn-amd-amdhsa--${clang.target.name}"\n`
  return withObject(
    clang,
    source,
    assemblerFlags(64),
    ({ succeeded, log }) => succeeded && !/not a recognized processor/.test(log),
  )
}

/** Each clang that knows the target and has a linker, best first. Why the others will not do goes into `attempts`. */
export function* openClangs(target: Target, attempts: Attempt[]): Generator<AssemblerTool, undefined> {
  const tried = new Set<string>()
  for (const file of findTools('clang')) {
    const [, version, major] = /clang version ((\d+)\S*)/.exec(runTool(file, ['--version']).output) ?? []
    if (!version || tried.has(version)) continue
    tried.add(version)
    const clang = { file, major, target, links: new LinkCache() }
    const linker = companionTool(file, major, 'ld.lld')
    const refuse = (reason: string): unknown =>
      attempts.push({ stage: 'start', message: `clang ${version} (${file}) ${reason}` })
    if (!knowsTarget(clang)) refuse(`does not know ${target.name}`)
    else if (!linker) refuse('has no ld.lld')
    else {
      yield {
        name: 'clang',
        version,
        assemble: (source, waveSize, flags = []) =>
          assemble(clang, linker, source, [...assemblerFlags(waveSize), ...flags]),
        decoder: (code, waveSize) => decoder(clang, code, waveSize),
      }
    }
  }
  if (tried.size === 0) attempts.push({ stage: 'load', message: 'no clang is on PATH or under ROCM_PATH' })
}
