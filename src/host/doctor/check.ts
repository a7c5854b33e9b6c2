/** One link of the chain. This is also its JSON. */
export interface Check {
  link: 'settings' | 'driver' | 'access' | 'hsa' | 'hip' | 'device' | 'assembler' | 'kernel'
  /** Only `failed` stops a run. */
  status: 'ok' | 'warning' | 'failed' | 'skipped'
  summary: string
  details?: string[]
  fix?: string
}

/** For a link that the run in question does not depend on. */
export function asWarning(check: Check): Check {
  return check.status === 'failed' ? { ...check, status: 'warning' } : check
}
