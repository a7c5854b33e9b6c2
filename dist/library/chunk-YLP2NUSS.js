import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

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
  rowNameLength: 100,
  casesPerProbe: 4096,
  cases: 5e4,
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
  repeat: 1e3
};

// src/common/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, i) => {
    const key = keyOf(item, i);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()];
}
function lastAtMost(ascending, value) {
  let low = 0;
  let high = ascending.length;
  while (high - low > 1) {
    const middle = low + high >> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}
function mapValues(record, convert) {
  const entries = Object.entries(record);
  return Object.fromEntries(entries.map(([key, value]) => [key, convert(value, key)]));
}
function keyedBy(keys, valueOf) {
  const record = {};
  for (let at = 0; at < keys.length; at++) record[keys[at]] = valueOf(keys[at]);
  return record;
}
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/model/columns.ts
var TYPE_WORDS = {
  b32: 1,
  u16: 1,
  i16: 1,
  u32: 1,
  i32: 1,
  u64: 2,
  i64: 2,
  f16: 1,
  bf16: 1,
  f32: 1,
  f64: 2,
  u16x2: 1,
  i16x2: 1,
  f16x2: 1,
  bf16x2: 1,
  bit: 1
};
var MAX_INPUT_WORDS = 64;
var MAX_OUTPUT_WORDS = 96;
var USUAL_OUTPUT_WORDS = 16;
function wordsOf(columns = []) {
  return columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
}
function inputWidth(columns) {
  return Math.max(4, wordsOf(columns));
}

// src/model/registers.ts
var LANE_BIT = "[lane]";
var REGISTER_NAME = /^(?:[vs](?:0|[1-9]\d{0,2})|m0|scc|mode|(?:vcc|exec)_(?:lo|hi)|(?:s\d{1,3}|vcc|exec)\[lane\])$/;
function inputRegister(word) {
  return word < 6 ? 4 + word : 20 + word;
}
function outputRegister(word) {
  return 10 + word;
}
function namedRegisters(register, { type }) {
  const isMask = register === "vcc" || register === "exec";
  if (type === "bit" && (isMask || /^s\d/.test(register))) return [register + LANE_BIT];
  const next = register.replace(/\d+/, (number) => String(Number(number) + 1));
  return (isMask ? [`${register}_lo`, `${register}_hi`] : [register, next]).slice(0, TYPE_WORDS[type]);
}
function assign(columns, usual) {
  let unnamed = 0;
  return columns.flatMap(
    (column) => column.register ? namedRegisters(column.register, column) : Array.from({ length: TYPE_WORDS[column.type] }, () => `v${usual(unnamed++)}`)
  );
}
function usualRegisters(width, usual) {
  const registers = [];
  for (let word = 0; word < width; word++) registers.push(`v${usual(word)}`);
  return registers;
}
function namesRegisters(columns) {
  return columns?.some(({ register }) => register !== void 0) ?? false;
}
function inputRegisters(columns, width = inputWidth(columns)) {
  return namesRegisters(columns) ? assign(columns, inputRegister) : usualRegisters(width, inputRegister);
}
function outputRegisters(width, columns) {
  return namesRegisters(columns) ? assign(columns, outputRegister) : usualRegisters(width, outputRegister);
}
function homeOf(register) {
  if (register.endsWith(LANE_BIT)) return { kind: "lane-bit", mask: register.slice(0, -LANE_BIT.length) };
  const number = vectorNumber(register);
  return Number.isNaN(number) ? { kind: "scalar", register } : { kind: "vector", number };
}
function maskOperand(mask, waveSize) {
  if (!mask.startsWith("s")) return waveSize === 32 ? `${mask}_lo` : mask;
  const first = Number(mask.slice(1));
  return waveSize === 32 ? mask : `s[${first}:${first + 1}]`;
}
function registersBehind(registers, waveSize) {
  return registers.flatMap((register) => {
    const home = homeOf(register);
    if (home.kind !== "lane-bit") return register;
    const first = Number(home.mask.slice(1));
    const halves = Number.isNaN(first) ? [`${home.mask}_lo`, `${home.mask}_hi`] : [`s${first}`, `s${first + 1}`];
    return halves.slice(0, waveSize / 32);
  });
}
function hasScalarInput(columns) {
  return namesRegisters(columns) && inputRegisters(columns).some((register) => homeOf(register).kind === "scalar");
}
function vectorNumber(register) {
  return /^v\d+$/.test(register) ? Number(register.slice(1)) : NaN;
}

export {
  LIMITS,
  groupBy,
  lastAtMost,
  mapValues,
  keyedBy,
  isMapping,
  TYPE_WORDS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  USUAL_OUTPUT_WORDS,
  wordsOf,
  inputWidth,
  REGISTER_NAME,
  namesRegisters,
  inputRegisters,
  outputRegisters,
  homeOf,
  maskOperand,
  registersBehind,
  hasScalarInput,
  vectorNumber
};
