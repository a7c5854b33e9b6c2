export { OracleError } from './common/errors.js'
export { compare, type CompareOptions, type ComparisonResult } from './jobs/compare.js'
export {
  probe,
  run,
  type ProbeOptions,
  type ProbeResult,
  type RunManifestOptions,
  type RunResult,
} from './jobs/library.js'
export type { Modes } from './model/modes.js'
