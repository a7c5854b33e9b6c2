import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { packageFile } from '../../src/common/package.js'

const ROCM6 = process.env.HW_ORACLE_TEST_ROCM6 || packageFile('.cache/rocm6')
const source = (name: string) => packageFile(`test/windows/driver/${name}`)

function secondLayout(folder: string) {
  const program = path.join(folder, 'measure-layout')
  execFileSync('cc', [source('measure-layout.c'), '-o', program])
  const command = [program, path.join(ROCM6, 'lib/libamdhip64.so.6')]
  return execFileSync(packageFile('scripts/with-stand-in-gpu'), ['--no-execute', ...command], {
    encoding: 'utf8',
  }).split(' ')
}

/** Builds hip5.dll, hip6.dll, hip7.dll and comgr.dll in `folder`. */
export function buildDlls(folder: string) {
  // MinGW must see AMD's headers, and none of Linux's beside them.
  const include = path.join(folder, 'include')
  mkdirSync(include, { recursive: true })
  symlinkSync('/usr/include/hip', path.join(include, 'hip'))
  symlinkSync(path.join(ROCM6, 'include/amd_comgr'), path.join(include, 'amd_comgr'))
  const build = (name: string, file: string, flags: string[]) => {
    const common = [
      '-shared',
      '-Wall',
      '-Werror',
      '-DWIN32_LEAN_AND_MEAN',
      '-isystem',
      include,
      '-Wl,--export-all-symbols',
    ]
    execFileSync('x86_64-w64-mingw32-gcc', [...common, ...flags, source(file), '-o', path.join(folder, name)])
  }
  const layout = secondLayout(folder)
  for (const major of [5, 6, 7]) build(`hip${major}.dll`, 'hip.c', [`-DMAJOR=${major}`, ...layout])
  build('comgr.dll', 'comgr.c', [])
}
