import { formatBytes, formatCount } from '../common/wording.js'
import { LIMITS } from '../model/limits.js'
import { fewestWorkgroups, type Probe } from './probe.js'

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
    of: (probe) => runsOf(probe) * probe.cases[0].rows.count,
  },
  {
    limit: LIMITS.totalBodyBytes,
    what: `${formatBytes(LIMITS.totalBodyBytes)} of bodies`,
    of: ({ bodyBytes }) => bodyBytes,
  },
  {
    limit: LIMITS.totalExtraBytes,
    what: `${formatBytes(LIMITS.totalExtraBytes)} of extra bytes`,
    of: ({ extra, resourceBytes }) => extra.length + resourceBytes,
  },
  {
    limit: LIMITS.copiedExtraBytes,
    what: `${formatBytes(LIMITS.copiedExtraBytes)} of extra bytes to copy, once for each workgroup of each case and repeat`,
    of: ({ cases, extra, resourceBytes }) =>
      cases.reduce((sum, one) => sum + one.repeat * fewestWorkgroups(one), 0) * (extra.length + resourceBytes),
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
