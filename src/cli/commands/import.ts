import type { Command } from '@commander-js/extra-typings'
import { counted } from '../../common/wording.js'
import { printChunks, tell, warn } from '../output.js'
import { listed } from '../shared-options.js'

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("print a manifest made from a probes.catalog, or from reports, with a GPU's results pinned")
    .argument('<files...>', "catalogues of the Python tool, reports, or runs' folders")
    .option('--out <file>', 'write a new manifest here, with long tables in files beside it')
    .option('--extra <file>', "a report's extra bytes or texels, which it does not hold; may be repeated", listed)
    .action(async (files, { out, extra }) => {
      const { importManifest } = await import('../../jobs/import.js')
      const { text, probes, warnings } = await importManifest(files, { out, extra })
      if (out === undefined) await printChunks([text])
      warnings.forEach(warn)
      if (out !== undefined) tell(`Wrote ${counted(probes, 'probe')} to ${out}.`)
    })
}
