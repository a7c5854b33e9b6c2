import { loadBundle } from '../../common/code-cache.js'
import { packageFile } from '../../common/package.js'
import type * as Program from './program.js'

const [folder, scratch, cacheFolder] = process.argv.slice(2)

if (import.meta.filename.endsWith('.ts')) {
  void import('./program.js').then(({ work }) => work(folder, scratch))
} else {
  const program = loadBundle<typeof Program>(packageFile('dist/worker/program.js'), 'worker', cacheFolder)
  // Nothing of this process's memory is kept once a kernel has run beside it.
  void program.exports.work(folder, scratch, program.saveCode)
}
