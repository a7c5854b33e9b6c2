// npx tsx bench/emulator.ts: the whole bundled command line on the emulator, from a rows file to a report.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { createWorkload } from './workloads.js'
import { seconds } from './timing.js'

const root = mkdtempSync(path.join(tmpdir(), 'hw-oracle-bench-'))
const out = path.join(root, 'run')

try {
  console.log('| Rows of `v_add_f32` | Time |\n| --- | --- |')
  for (const rows of [2, 65_536, 655_360]) {
    const { folder } = createWorkload(root, `${rows} rows`, { rows })
    const time = seconds(
      [process.execPath, 'dist/cli/index.js', 'run', folder, '--runtime', 'emulator', '--out', out],
      () => rmSync(out, { recursive: true, force: true }),
    )
    console.log(`| ${rows.toLocaleString('en')} | ${time.toFixed(2)} s |`)
  }
} finally {
  rmSync(root, { recursive: true, force: true })
}
