const KIB = 1024
const MIB = 1024 * KIB
const GIB = 1024 * MIB

/** The largest input that is accepted. docs/limits.md explains each. */
export const LIMITS = {
  manifestBytes: 4 * MIB,
  expandedManifestBytes: 16 * MIB,
  manifestNesting: 32,
  idLength: 64,
  caseNameLength: 180,
  rowNameLength: 100,
  casesPerProbe: 4096,
  cases: 50_000,
  rowsPerCase: 2 ** 24,
  totalRows: 2 ** 28,
  rowsFileBytes: GIB,
  pinnedFileBytes: 32 * MIB,
  totalFileBytes: 2 * GIB,
  bodyBytes: 256 * KIB,
  totalBodyBytes: 16 * MIB,
  statementLength: 1024,
  bracketNesting: 16,
  extraBytes: 16 * MIB,
  totalExtraBytes: 512 * MIB,
  copiedExtraBytes: 64 * GIB,
  capturedBytes: 4 * MIB,
  ldsBytes: 64 * KIB,
  timeoutSeconds: 600,
  repeat: 1000,
} as const
