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

function bundle(name: string): void {
  rmSync(`dist/${name}`, { recursive: true, force: true })
  const flags = ['--transpile-only', '--no-cache', '--quiet', '--target', 'es2022', '--license', 'licenses.txt']
  execFileSync('node_modules/.bin/ncc', ['build', ENTRIES[name], '--out', `dist/${name}`, ...flags], {
    stdio: 'inherit',
  })
}

const chosen = process.argv.slice(2)
for (const name of chosen.length > 0 ? chosen : Object.keys(ENTRIES)) bundle(name)
copyNativeAddons()
