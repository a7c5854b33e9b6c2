import path from 'node:path'
import { type Command, Option } from '@commander-js/extra-typings'
import { OracleError } from '../../common/errors.js'
import { EXPORT_FORMATS, type ExportFormat, TABLE_NAMES } from '../../views/export/languages.js'
import { EXIT, printChunks, warn } from '../output.js'
import { listed } from '../shared-options.js'

const EXTENSIONS: Record<ExportFormat, string[]> = {
  cpp: ['.h', '.hpp', '.hh', '.cpp', '.cc', '.inc', '.inl'],
  rust: ['.rs'],
  python: ['.py'],
  csv: ['.csv'],
}

function formatOf(file = ''): ExportFormat {
  const format = EXPORT_FORMATS.find((name) => EXTENSIONS[name].includes(path.extname(file).toLowerCase()))
  if (!format) throw new OracleError(`Choose a --format: ${EXPORT_FORMATS.join(', ')}`)
  return format
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('print results as a table to paste into tests: one for each probe, with its sweep as columns')
    .argument('<report-or-run>', "a report file, or a run's folder")
    .addOption(new Option('--format <format>', 'by default, from the name of --out').choices(EXPORT_FORMATS))
    .option('--only <name...>', 'probe ids or case names; * matches any text', listed)
    .addOption(new Option('--table <table>', 'only this one of the tables that a probe has').choices(TABLE_NAMES))
    .option('--out <file>', 'write to this file rather than stdout')
    .action(async (source, { only, table, out, format = formatOf(out) }) => {
      const { exportTables, openExportable } = await import('../../views/export/export-tables.js')
      const { refuseToOverwrite, writeWhole } = await import('../../common/files.js')
      const { runFolderAt } = await import('../../report/read-run.js')
      refuseToOverwrite(out, [runFolderAt(source) ?? source])
      const { sources, gaps, failed } = await openExportable(source, only)
      const chunks = exportTables(sources, format, table)
      await (out === undefined ? printChunks(chunks) : writeWhole(out, chunks))
      for (const message of gaps) warn({ message })
      if (failed) process.exitCode = EXIT.differences
    })
}
