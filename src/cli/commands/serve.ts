import type { Command } from '@commander-js/extra-typings'
import { optimiseOnlyHotCode } from '../../common/tiering.js'
import { untilInterrupted } from '../long-job.js'
import { EXIT, printChunks } from '../output.js'

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description("answer calls of the library's functions, in JSON lines on stdin and stdout")
    .action(() =>
      untilInterrupted(async (signal) => {
        const { serve } = await import('../../jobs/serve.js')
        optimiseOnlyHotCode()
        await printChunks(serve(process.stdin, signal))
        process.stdin.destroy()
        if (signal.aborted) process.exitCode = EXIT.broken
      }),
    )
}
