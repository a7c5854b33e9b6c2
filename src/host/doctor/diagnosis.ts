import { printable } from '../../common/inert-text.js'
import type { RuntimeName } from '../../model/device.js'
import type { PhysicalGpu } from '../gpus/physical-gpus.js'

/** One link of the chain. This is also its JSON. */
export interface LinkCheck {
  link: 'settings' | 'driver' | 'access' | 'hsa' | 'hip' | 'device' | 'assembler' | 'kernel'
  /** Only `failed` stops a run. */
  status: 'ok' | 'warning' | 'failed' | 'skipped'
  summary: string
  details?: string[]
  fix?: string
}

/** For a link that the run in question does not depend on. */
export function asWarning(check: LinkCheck): LinkCheck {
  return check.status === 'failed' ? { ...check, status: 'warning' } : check
}

/** Also the JSON of `doctor`. */
export interface Diagnosis {
  schema_version: 1
  /** No check failed. */
  ready: boolean
  version: string
  system: { name: string; kernel: string; platform: string; arch: string; node: string }
  runtime: RuntimeName
  /** Those that steer AMD's libraries and this program. */
  variables: Record<string, string>
  gpus: PhysicalGpu[]
  checks: LinkCheck[]
}

const [STATUS_WIDTH, LINK_WIDTH] = [9, 11]

function checkLines({ link, status, summary, details = [], fix }: LinkCheck): string[] {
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
