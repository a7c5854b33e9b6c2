import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  formatCount
} from "./chunk-VQ4WO3QG.js";

// src/model/limits.ts
var KIB = 1024;
var MIB = 1024 * KIB;
var GIB = 1024 * MIB;
var LIMITS = {
  manifestBytes: 4 * MIB,
  expandedManifestBytes: 16 * MIB,
  manifestNesting: 32,
  idLength: 64,
  caseNameLength: 180,
  casesPerProbe: 4096,
  cases: 5e4,
  rowsPerCase: 2 ** 24,
  totalRows: 2 ** 28,
  rowsFileBytes: GIB,
  totalFileBytes: 2 * GIB,
  bodyBytes: 256 * KIB,
  totalBodyBytes: 16 * MIB,
  statementLength: 1024,
  bracketNesting: 16,
  extraBytes: 16 * MIB,
  totalExtraBytes: 512 * MIB,
  copiedExtraBytes: 64 * GIB,
  ldsBytes: 64 * KIB,
  timeoutSeconds: 600,
  repeat: 1e3
};
function formatBytes(bytes) {
  const units = Object.entries({ GiB: GIB, MiB: MIB, KiB: KIB });
  const exact = units.find(([, size]) => bytes >= size && bytes % size === 0);
  return exact ? `${bytes / exact[1]} ${exact[0]}` : `${formatCount(bytes)} bytes`;
}

export {
  LIMITS,
  formatBytes
};
