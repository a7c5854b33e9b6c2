// bundle [NAME...]: builds dist/, or only the named bundles.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { copyNativeAddons } from './native-addons.js'

const ENTRIES: Record<string, string> = {
  action: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  library: 'src/index.ts',
  worker: 'src/measure/worker/main.ts',
}

function runTool(name: string, ...flags: string[]): void {
  execFileSync(`node_modules/.bin/${name}`, flags, { stdio: ['ignore', 'ignore', 'inherit'] })
}

function bundle(name: string): void {
  rmSync(`dist/${name}`, { recursive: true, force: true })
  const flags = ['--transpile-only', '--no-cache', '--target', 'es2022', '--license', 'licenses.txt']
  runTool('ncc', 'build', ENTRIES[name], '--out', `dist/${name}`, ...flags)
  if (name !== 'library') return
  const types = ['--no-banner', '--silent', '--export-referenced-types=false', '--out-file', 'dist/library/index.d.ts']
  runTool('dts-bundle-generator', ...types, ENTRIES[name])
}

const chosen = process.argv.slice(2)
if (chosen.length === 0) rmSync('dist', { recursive: true, force: true })
for (const name of chosen.length > 0 ? chosen : Object.keys(ENTRIES)) bundle(name)
copyNativeAddons()
