import { printable } from '../../common/inert-text.js'
import type { Check } from './check.js'
import type { Diagnosis } from './diagnose.js'

const [STATUS_WIDTH, LINK_WIDTH] = [9, 11]

function checkLines({ link, status, summary, details = [], fix }: Check): string[] {
  const head = (status === 'failed' ? 'FAILED' : status).padEnd(STATUS_WIDTH) + link.padEnd(LINK_WIDTH)
  const indent = ' '.repeat(head.length)
  return [head + summary, ...details.map((line) => `${indent}  ${line}`), ...(fix ? [`${indent}Fix: ${fix}`] : [])]
}

function verdict({ ready, runtime, checks }: Diagnosis): string {
  if (!ready) return 'Not ready. Start with the first failure: later ones may follow from it.'
  const hasRun = checks.find(({ link }) => link === 'kernel')?.status === 'ok'
  return hasRun ? `Ready to measure with ${runtime}.` : 'Nothing is broken, but no kernel was run.'
}

export function describeDiagnosis(diagnosis: Diagnosis): string {
  const { version, system, checks } = diagnosis
  const heading = `hw-oracle ${version} on ${system.name}, Node ${system.node}`
  return printable([heading, '', ...checks.flatMap(checkLines), '', verdict(diagnosis)].join('\n'))
}
