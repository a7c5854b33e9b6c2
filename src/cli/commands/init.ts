import type { Command } from '@commander-js/extra-typings'
import { print, tell } from '../output.js'

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter manifest and workflows, overwriting nothing')
    .argument('[folder]', "the repository's root", '.')
    .action(async (folder) => {
      const { init } = await import('../../jobs/init.js')
      const { written, kept } = await init(folder)
      for (const file of written) print(`wrote ${file}`)
      for (const file of kept) print(`kept  ${file}`)
      tell('Try it with no GPU: hw-oracle run --runtime emulator --out run')
    })
}
