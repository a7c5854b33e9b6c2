import { formatBytes, formatCount } from '../common/wording.js'
import { LIMITS } from '../model/limits.js'
import type { Probe } from './probe.js'

/** The smallest workgroup that rows are split into. Each gets a fresh copy of the extra bytes. */
const WORKGROUP_ROWS = 512

interface Total {
  limit: number
  what: string
  of(probe: Probe): number
}

const runsOf = ({ cases }: Probe): number => cases.length * cases[0].repeat

const TOTALS: Total[] = [
  {
    limit: LIMITS.totalRows,
    what: `${formatCount(LIMITS.totalRows)} rows, over all cases and repeats`,
    of: (probe) => runsOf(probe) * probe.rows.count,
  },
  {
    limit: LIMITS.totalBodyBytes,
    what: `${formatBytes(LIMITS.totalBodyBytes)} of bodies`,
    of: ({ body }) => Buffer.byteLength(body.text),
  },
  {
    limit: LIMITS.totalExtraBytes,
    what: `${formatBytes(LIMITS.totalExtraBytes)} of extra bytes`,
    of: ({ extra, resourceBytes }) => extra.length + resourceBytes,
  },
  {
    limit: LIMITS.copiedExtraBytes,
    what: `${formatBytes(LIMITS.copiedExtraBytes)} of extra bytes to copy, once for each ${WORKGROUP_ROWS} rows of each case and repeat`,
    of: (probe) =>
      runsOf(probe) * Math.ceil(probe.rows.count / WORKGROUP_ROWS) * (probe.extra.length + probe.resourceBytes),
  },
]

/** Adds up a manifest's work. */
export class Totals {
  private readonly sums = TOTALS.map(() => 0)

  /** Says which limit is passed with this probe, if any. */
  add(probe: Probe): string | undefined {
    const passed = TOTALS.find((total, index) => (this.sums[index] += total.of(probe)) > total.limit)
    return passed && `with this probe, the manifest is over the limit of ${passed.what}`
  }
}
