#!/usr/bin/env node
import { startWorkerEarly } from './long-job.js'

// The worker is a second Node. It starts while this one loads the commands and reads the arguments.
if (['run', 'probe'].includes(process.argv[2]) && !process.argv.includes('--validate-only')) startWorkerEarly()
void import('./program.js').then(({ run }) => run(process.argv))
