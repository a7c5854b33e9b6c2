import { packageFile } from '../src/common/package.js'
import type { Command } from './timing.js'

// What a run pays before any code of ours does anything. Each step includes the earlier ones.

const KOFFI = packageFile(`dist/native/${process.platform}-${process.arch}/koffi.node`)

const LOAD_HSA = `
const koffi = { exports: {} }
process.dlopen(koffi, ${JSON.stringify(KOFFI)})
if (koffi.exports.load('libhsa-runtime64.so.1').func('hsa_init', 'int', [])() !== 0) process.exit(1)`

const LOAD_COMGR = `${LOAD_HSA}
try { koffi.exports.load('libamd_comgr.so.3') } catch { koffi.exports.load('libamd_comgr.so.2') }`

/** Like the worker, it gets few variables, and is killed at its end. */
function inSecondNode(script: string): Command {
  const flags = JSON.stringify(['-e', `${script}\nprocess.kill(process.pid, 'SIGKILL')`])
  const first = `
const { signal } = require('node:child_process').spawnSync(process.execPath, ${flags}, {
  env: Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(LD|HSA)_/.test(name))),
})
process.exit(signal === 'SIGKILL' ? 0 : 1)`
  return [process.execPath, '-e', first]
}

export const START_UP_STEPS: Record<string, Command> = {
  'Node, doing nothing': [process.execPath, '-e', '0'],
  'and a second Node': inSecondNode(''),
  'which starts HSA': inSecondNode(LOAD_HSA),
  'and loads comgr': inSecondNode(LOAD_COMGR),
}
