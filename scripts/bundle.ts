// bundle [--no-types]: builds dist/. The library's declarations take most of the time, and few tests need them.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { build, type BuildOptions, type Metafile } from 'esbuild'
import { copyNativeAddons } from './native-addons.js'

/** The CommonJS dependencies need a `require` for Node's own modules. */
const MODULES: BuildOptions = {
  format: 'esm',
  splitting: true,
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
}

/** Every command pays for these, so each is one CommonJS file, which its small `main` loads through the code cache. */
function quickToStart(folder: string): BuildOptions {
  return {
    entryPoints: { index: `${folder}/main.ts`, program: `${folder}/program.ts` },
    external: ['./program.js'],
    // The lock's library gains nothing by it, and it takes 2 ms to load.
    alias: { 'graceful-fs': 'node:fs' },
    format: 'cjs',
    minify: true,
    lineLimit: 200,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.filename': '__filename' },
  }
}

const LIBRARY = 'src/index.ts'
const BUNDLES: Record<string, BuildOptions> = {
  action: { ...MODULES, entryPoints: { index: 'src/action/main.ts' } },
  cli: quickToStart('src/cli'),
  library: { ...MODULES, entryPoints: { index: LIBRARY } },
  worker: quickToStart('src/measure/worker'),
}
const TYPES = 'dist/library/index.d.ts'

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

async function bundle(name: string, options: BuildOptions): Promise<void> {
  const outdir = `dist/${name}`
  const { metafile } = await build({
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    legalComments: 'none',
    logLevel: 'error',
    ...options,
    metafile: true,
  })
  // A chunk's name holds a hash of its contents, so earlier ones stay behind.
  const written = [...Object.keys(metafile.outputs), TYPES]
  for (const file of readdirSync(outdir)) if (!written.includes(`${outdir}/${file}`)) rmSync(`${outdir}/${file}`)
  writeFileSync(`${outdir}/package.json`, `{ "type": "${options.format === 'esm' ? 'module' : 'commonjs'}" }\n`)
  const licences = notices(metafile)
  if (licences) writeFileSync(`${outdir}/licenses.txt`, licences)
}

await Promise.all(Object.entries(BUNDLES).map(([name, parts]) => bundle(name, parts)))
if (!process.argv.includes('--no-types')) {
  const flags = ['--no-banner', '--silent', '--export-referenced-types=false', '--out-file', TYPES, LIBRARY]
  execFileSync('node_modules/.bin/dts-bundle-generator', flags, { stdio: ['ignore', 'ignore', 'inherit'] })
  copyNativeAddons()
}
