// generate [--check]: writes the files that are made from the source, or only says which are stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'

type Generator = { default: () => Record<string, string> | Promise<Record<string, string>> }

for (const name of readdirSync('scripts/generate')) {
  const generator = (await import(`./generate/${name}`)) as Generator
  for (const [file, text] of Object.entries(await generator.default())) {
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue
    if (process.argv.includes('--check')) {
      console.error(`${file} is stale: run "npm run generate"`)
      process.exitCode = 1
    } else writeFileSync(file, text)
  }
}
