// bundle [--no-types]: builds dist/. The library's declarations take most of the time, and few tests need them.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { build, type Metafile } from 'esbuild'
import { copyNativeAddons } from './native-addons.js'

const ENTRIES = {
  action: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  library: 'src/index.ts',
  worker: 'src/measure/worker/main.ts',
}
const TYPES = 'dist/library/index.d.ts'

/** The CommonJS dependencies need a `require` for Node's own modules. */
const BANNER =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);"

/** The licence of each package that has code in a bundle. */
function notices({ outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs))
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []))
  const texts = [...folders].map((folder) => {
    const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8')
    const { name, license } = JSON.parse(read('package.json')) as { name: string; license?: string }
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
    return [name, license, ...files.sort().map(read)].join('\n').replaceAll('\r\n', '\n')
  })
  return [...new Set(texts)].sort().join('\n\n')
}

async function bundle(name: string, entry: string): Promise<void> {
  const outdir = `dist/${name}`
  const { metafile } = await build({
    entryPoints: { index: entry },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    banner: { js: BANNER },
    legalComments: 'none',
    metafile: true,
    logLevel: 'error',
  })
  // A chunk's name holds a hash of its contents, so earlier ones stay behind.
  const written = [...Object.keys(metafile.outputs), TYPES]
  for (const file of readdirSync(outdir)) if (!written.includes(`${outdir}/${file}`)) rmSync(`${outdir}/${file}`)
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }\n')
  const licences = notices(metafile)
  if (licences) writeFileSync(`${outdir}/licenses.txt`, licences)
}

await Promise.all(Object.entries(ENTRIES).map(([name, entry]) => bundle(name, entry)))
if (!process.argv.includes('--no-types')) {
  const flags = ['--no-banner', '--silent', '--export-referenced-types=false', '--out-file', TYPES, ENTRIES.library]
  execFileSync('node_modules/.bin/dts-bundle-generator', flags, { stdio: ['ignore', 'ignore', 'inherit'] })
  copyNativeAddons()
}
