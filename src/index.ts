export { type ErrorCode, OracleError } from './common/errors.js'
export type { CompareOptions, ComparisonResult } from './jobs/compare.js'
export type {
  FamilyOptions,
  ProbedCase,
  ProbeOptions,
  ProbeResult,
  RunManifestOptions,
  RunResult,
  VerifyModelOptions,
} from './jobs/options.js'
export { compare, device, probe, probeAll, run, verify } from './jobs/library.js'
export type { Modes } from './model/modes.js'
