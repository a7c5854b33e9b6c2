import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readReport,
  readRun,
  runFolderAt
} from "./chunk-GF6PHWWA.js";
import {
  FLOAT_FORMATS,
  deviceRequest,
  keptSession,
  measureCases,
  ownerLimits,
  parseBody,
  setupFields,
  tableRows
} from "./chunk-CXAPMLID.js";
import {
  LIMITS,
  MAX_OUTPUT_WORDS,
  MODE_MAXIMUM,
  MODE_NAMES,
  SCHEMA_VERSION,
  TYPE_WORDS,
  bytesOf,
  comparableDefinition,
  countMarks,
  createCase,
  deviceKey,
  formatBytes,
  formatCount,
  inputRegisters,
  isExact,
  isSameTable,
  pickResults,
  pickTable,
  pointText,
  pooledResults,
  rowMask,
  vectorNumber
} from "./chunk-FP4BIOYB.js";
import "./chunk-XSM4ZALR.js";
import {
  OracleError
} from "./chunk-OZJEVRIV.js";

// src/compare/compare-files.ts
import path from "node:path";

// src/common/inert-text.ts
function inert(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
var DECEIVING = new RegExp("[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}", "gu");
function printable(text) {
  return inert(text.replace(/\r\n?/g, "\n")).replace(DECEIVING, "\uFFFD");
}
function oneLine(text, most = 1e3) {
  return printable((text.length > most ? `${text.slice(0, most)}...` : text).replace(/\s+/g, " "));
}

// src/body/reading.ts
var COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:;|\/\/|#)[^\n]*/g;
function statementsOf(body) {
  const lines = body.replace(COMMENT, " ").split("\n");
  return lines.map((line) => line.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").trim()).filter((line) => line !== "");
}
var WAIT = /^s_(nop|waitcnt\w*|wait_\w+|delay_alu)\b/;
var ACROSS_LANES = /lane|mbcnt|movrel|cmpx|mma|mfma|interp|dpp/;
var OWN_LANE_NAME = /^(v([4-9]|[1-9]\d+)(\.[lh])?|abs|neg|sext|clamp|mul|div|null|op_sel(_hi)?|neg_(lo|hi)|(dst|src[01])_sel|dst_unused|(byte|word)_\d|dword|unused_\w+)$/;
function isLaneIndependent(body) {
  return statementsOf(body.toLowerCase()).every((statement) => {
    const [mnemonic] = statement.split(" ", 1);
    if (!mnemonic.startsWith("v_")) return WAIT.test(statement);
    if (!/^\w+$/.test(mnemonic) || ACROSS_LANES.test(mnemonic)) return false;
    let operands = statement.slice(mnemonic.length).replace(/\bv\[(\d+)(:\d+)?\]/g, "v$1");
    if (mnemonic.startsWith("v_cmp_")) operands = operands.replace(/^ vcc(_lo)?,/, "");
    if (mnemonic.startsWith("v_cndmask_")) operands = operands.replace(/^((?:[^,]*,){3})vcc(_lo)?$/, "$1");
    return (operands.match(/(?<![\w.])[a-z_.$][\w.$]*/g) ?? []).every((name) => OWN_LANE_NAME.test(name));
  });
}
function guessTypes(body) {
  const read = /* @__PURE__ */ new Map();
  const written = /* @__PURE__ */ new Map();
  for (const statement of statementsOf(body.toLowerCase()).flatMap((line) => line.split("::"))) {
    const [, mnemonic, operands] = /^ ?(?:[\w.$]+ ?: ?)?((?:v|ds)_\w{1,64}) (.*)/.exec(statement) ?? [];
    if (!mnemonic || mnemonic.startsWith("ds_") && !mnemonic.includes("_rtn")) continue;
    const [destination, ...sources] = operands.split(",").map((operand) => Number(/\bv\[?(\d+)/.exec(operand)?.[1]));
    sources.forEach((register, position) => {
      if (!written.has(register) && (read.get(register) ?? "b32") === "b32")
        read.set(register, sourceType(mnemonic, position));
    });
    const copied = mnemonic.includes("_mov_b32") ? written.get(sources[0]) : void 0;
    if (!mnemonic.startsWith("v_cmp")) written.set(destination, copied ?? resultType(mnemonic));
  }
  return { read, written };
}
function typesIn(mnemonic) {
  return mnemonic.match(/(?<=_)(bf16|[fiu](16|32|64))(?=_|$)/g) ?? [];
}
function packed(type) {
  return type.endsWith("16") ? `${type}x2` : type;
}
function resultType(mnemonic) {
  const [type = "b32"] = typesIn(mnemonic);
  if (/_pk\w*_(u8|[fb]f?8|fp8)_|_pack_/.test(mnemonic)) return mnemonic.includes("_pack_") ? "f16x2" : "b32";
  return /_pk|mixhi/.test(mnemonic) ? packed(type) : type;
}
function sourceType(mnemonic, position) {
  const types = typesIn(mnemonic);
  if (/^ds_|_mix|ubyte|[iu][48]($|_e)|[fb]f?8|fp8/.test(mnemonic)) return "b32";
  if (position === 1 && /ldexp|class|trig_preop/.test(mnemonic)) return mnemonic.includes("ldexp_f16") ? "i16" : "i32";
  if (position === 0 && /sh[lr]rev/.test(mnemonic)) return "b32";
  if (position >= 2 && /_dot|_mad_/.test(mnemonic)) return types[0] ?? "b32";
  const type = types.at(-1) ?? "b32";
  return /^v_(pk_|dot2)/.test(mnemonic) ? packed(type) : type;
}

// src/compare/float-layout.ts
function layout({ exponentBits, fractionBits }) {
  const lowBits = fractionBits > 32 ? 32 : 0;
  const smallestNormal = 2 ** (fractionBits - lowBits);
  const sign = smallestNormal * 2 ** exponentBits;
  return {
    sign,
    infinity: sign - smallestNormal,
    smallestNormal,
    bias: 2 ** (exponentBits - 1) - 1,
    step: 2 ** lowBits
  };
}
var [f16, bf16, f32, f64] = ["f16", "bf16", "f32", "f64"].map((name) => layout(FLOAT_FORMATS[name]));
var FLOAT_LAYOUTS = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 };
function isNan({ infinity }, magnitude, low) {
  return magnitude > infinity || magnitude === infinity && low !== 0;
}

// src/compare/decode.ts
function hexWord(word) {
  return word.toString(16).padStart(8, "0");
}

// src/compare/changes.ts
function relationOf(before, after) {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? "hardware");
  if (kindBefore !== kindAfter) return [kindBefore, kindAfter].includes("emulator") ? "model" : "devices";
  if (before.setup && after.setup)
    return deviceKey(before.setup.device) === deviceKey(after.setup.device) ? "history" : "devices";
  return before.target === after.target ? "history" : "devices";
}
function definitionChanges(before, after) {
  const [was, is] = [before, after].map((report) => questionFields(report, before.target === after.target));
  return changesBetween(was, is);
}
function canExplain({ field, before, after }) {
  if (field === "body") return statementsOf(String(before)).join("\n") !== statementsOf(String(after)).join("\n");
  return field !== "output_registers" && !isLabel(field);
}
function isLabel(field) {
  return field.endsWith("_columns");
}
function setupChanges(before, after, sameBody) {
  return changesBetween(setupFields2(before, sameBody), setupFields2(after, sameBody));
}
function changesBetween(before, after) {
  return Object.keys(after).flatMap((field) => {
    const [was, is] = [before[field], after[field]];
    return was === void 0 || is === void 0 || was === is ? [] : [{ field, before: was, after: is }];
  });
}
function questionFields(report, sameTarget) {
  return {
    ...comparableDefinition(report.definition, sameTarget),
    output_registers: report.outputRegisters.join(", "),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns)
  };
}
function columnsText(columns) {
  return columns?.map(({ name, type }) => `${name}: ${type}`).join(", ");
}
function setupFields2({ target, setup, encoding }, withEncoding) {
  return {
    assembly_target: target,
    runtime: setup?.runtime,
    "device.name": setup?.device.name,
    "device.chip_id": setup?.device.chipId,
    "device.runtime_version": setup?.device.runtimeVersion,
    "device.driver_version": setup?.device.driverVersion,
    "device.target_override": setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: withEncoding ? encoding?.map(hexWord).join(" ") : void 0
  };
}

// src/compare/cause.ts
var MAX_ULPS = 16;
var NAMED = ["", "NaN payload", "NaN sign", "quiet bit", "sign of zero", "flushed denormal", "overflow", "other"];
var [NONE, NAN_PAYLOAD, NAN_SIGN, QUIET_BIT, SIGN_OF_ZERO, FLUSHED_DENORMAL, OVERFLOW, OTHER] = NAMED.keys();
var CAUSE_NAMES = [...NAMED, ...Array.from({ length: MAX_ULPS }, (_, i) => `${i + 1} ulp`)];
function classifierOf(type) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (TYPE_WORDS[type] === 2) {
    if (layout2) return (a, b, at) => floatCause(layout2, a[at + 1], a[at], b[at + 1], b[at]);
    return (a, b, at) => a[at] === b[at] && a[at + 1] === b[at + 1] ? NONE : OTHER;
  }
  if (!layout2) return (a, b, at) => a[at] === b[at] ? NONE : OTHER;
  if (type === "f32") return (a, b, at) => floatCause(layout2, a[at], 0, b[at], 0);
  const packed2 = type.endsWith("x2");
  return (a, b, at) => {
    const low = floatCause(layout2, a[at] & 65535, 0, b[at] & 65535, 0);
    const high = floatCause(layout2, a[at] >>> 16, 0, b[at] >>> 16, 0);
    if (high === NONE) return low;
    return packed2 && (low === NONE || low === high) ? high : OTHER;
  };
}
function floatCause(layout2, topA, lowA, topB, lowB) {
  if (topA === topB && lowA === lowB) return NONE;
  const a = topA & layout2.sign - 1;
  const b = topB & layout2.sign - 1;
  if (isNan(layout2, a, lowA) || isNan(layout2, b, lowB)) {
    if (!isNan(layout2, a, lowA) || !isNan(layout2, b, lowB)) return OTHER;
    if (lowA !== lowB) return NAN_PAYLOAD;
    if (a === b) return NAN_SIGN;
    return (topA ^ topB) === layout2.smallestNormal / 2 ? QUIET_BIT : NAN_PAYLOAD;
  }
  const zeroA = a === 0 && lowA === 0;
  const zeroB = b === 0 && lowB === 0;
  if (zeroA && zeroB) return SIGN_OF_ZERO;
  if (zeroA || zeroB) return Math.max(a, b) < layout2.smallestNormal ? FLUSHED_DENORMAL : OTHER;
  if (topA >= layout2.sign !== topB >= layout2.sign) return OTHER;
  const ulps = Math.abs((a - b) * layout2.step + (lowA - lowB));
  if (a === layout2.infinity || b === layout2.infinity) return ulps === 1 ? OVERFLOW : OTHER;
  return ulps <= MAX_ULPS ? OTHER + ulps : OTHER;
}

// src/compare/differences.ts
var Differences = class {
  constructor(columns, rowCount) {
    this.columns = columns;
    this.rowCount = rowCount;
    this.width = columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
    this.causes = new Uint8Array(rowCount * this.width);
    this.valuesByColumn = new Float64Array(columns.length);
  }
  columns;
  rowCount;
  /** A cause for each word, or 0. */
  causes;
  wordsByCause = new Float64Array(CAUSE_NAMES.length);
  valuesByColumn;
  width;
  /** A word that already differs in an earlier pair keeps its cause. */
  add(a, b) {
    if (!isSameTable(a.outputs, b.outputs)) this.columns.forEach((_, column) => this.addColumn(column, a, b));
    return this;
  }
  addColumn(column, a, b) {
    const { causes, width, rowCount } = this;
    const { word, type } = this.columns[column];
    const [wordsA, wordsB, last, classify] = [
      a.outputs.words,
      b.outputs.words,
      TYPE_WORDS[type] - 1,
      classifierOf(type)
    ];
    for (let row = 0, first = word; row < rowCount; row++, first += width) {
      for (let i = 0; i <= last; i++) {
        if (wordsA[first + i] === wordsB[first + i] || causes[first + i] !== 0) continue;
        if (!isExact(a, first + i) || !isExact(b, first + i)) continue;
        if (causes[first] === 0 && causes[first + last] === 0) this.valuesByColumn[column]++;
        causes[first + i] = classify(wordsA, wordsB, first);
        this.wordsByCause[causes[first + i]]++;
      }
    }
  }
  inRow(row) {
    for (let at = row * this.width; at < (row + 1) * this.width; at++) if (this.causes[at] !== 0) return true;
    return false;
  }
  /** The causes of these rows' words. */
  causesIn(rows) {
    const { width } = this;
    return Uint8Array.from(
      { length: rows.length * width },
      (_, at) => this.causes[rows[Math.floor(at / width)] * width + at % width]
    );
  }
  /** A 64-bit value counts once. */
  get values() {
    return this.valuesByColumn.reduce((sum, values) => sum + values, 0);
  }
  tally() {
    const causes = CAUSE_NAMES.map((cause, i) => ({ cause, words: this.wordsByCause[i] })).filter(
      ({ words }) => words > 0
    );
    causes.sort((a, b) => Number(a.cause === "other") - Number(b.cause === "other") || b.words - a.words);
    return { words: this.causes.length, differing: causes.reduce((sum, { words }) => sum + words, 0), causes };
  }
};

// src/compare/tables.ts
import { createHash } from "node:crypto";
function digestOf(labels, tables) {
  const hash = createHash("sha1").update(JSON.stringify(labels));
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table));
  return hash.digest("hex");
}
function rowsWhere(count, passes, limit = count) {
  const rows = new Uint32Array(Math.min(count, limit));
  let found = 0;
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row;
  return rows.subarray(0, found);
}

// src/compare/view-columns.ts
function allInputColumns({ inputs, inputColumns = [], definition }) {
  const registers = inputRegisters(inputColumns, inputs.width);
  return layOut(registers, byRegister(inputColumns, registers), guessTypes(definition.body).read);
}
function inputColumnsOf(report) {
  return allInputColumns(report).filter((column) => column.declared || !isAllZero(report.inputs, column));
}
function outputColumnsOf(report, registers = report.outputRegisters) {
  const declared = byRegister(report.outputColumns ?? [], report.outputRegisters);
  return layOut(registers, declared, guessTypes(report.definition.body).written);
}
function byRegister(columns, registers) {
  const found = /* @__PURE__ */ new Map();
  let word = 0;
  for (const column of columns) {
    found.set(registers[word], column);
    word += TYPE_WORDS[column.type];
  }
  return found;
}
function layOut(registers, declared, guessed) {
  const columns = [];
  for (let word = 0; word < registers.length; ) {
    const register = registers[word];
    const column = declared.get(register);
    const number = vectorNumber(register);
    let type = column?.type ?? guessed.get(number) ?? "b32";
    if (TYPE_WORDS[type] === 2 && (column ? word + 1 === registers.length : registers[word + 1] !== `v${number + 1}`))
      type = "b32";
    const name = column?.name ?? (TYPE_WORDS[type] === 2 ? `v[${number}:${number + 1}]` : register);
    columns.push({
      name,
      type,
      word,
      registers: registers.slice(word, word + TYPE_WORDS[type]),
      declared: column !== void 0
    });
    word += TYPE_WORDS[type];
  }
  return columns;
}
function isAllZero({ words, width }, { word, type }) {
  const last = TYPE_WORDS[type] - 1;
  for (let at = word; at < words.length; at += width) if (words[at] !== 0 || words[at + last] !== 0) return false;
  return true;
}

// src/compare/excerpt.ts
var MAX_ROWS = 65536;
var MAX_WORDS = 1 << 23;
var ROWS_WHEN_FULL = 16;
var Excerpter = class {
  /** With `rowsEach`, every excerpt may have just that many rows. */
  constructor(rowsEach) {
    this.rowsEach = rowsEach;
  }
  rowsEach;
  wordsLeft = MAX_WORDS;
  /** The report's own results, for the rows that pass. */
  results(report, passes = () => true, registers = report.outputRegisters) {
    const all = rowsWhere(report.inputs.count, passes);
    const rows = all.slice(0, this.allow(all.length, report.inputs.width + registers.length));
    const words = registers.map((register) => report.outputRegisters.indexOf(register));
    return { ...frame(report, rows, registers), sides: [pickResults(report, rows, words)], total: all.length };
  }
  /** `places` gives the report's row for each row of the sides, where they hold only some. */
  differences(report, sides, found, places, registers = report.outputRegisters) {
    const limit = this.allow(found.values, report.inputs.width + registers.length * sides.length);
    const rows = rowsWhere(found.rowCount, (row) => found.inRow(row), limit);
    return {
      ...frame(report, places ? rows.map((row) => places[row]) : rows, registers),
      sides: sides.map((side) => pickResults(side, rows)),
      causes: found.causesIn(rows),
      total: found.values
    };
  }
  allow(wanted, wordsPerRow) {
    const most = this.rowsEach ?? Math.min(MAX_ROWS, Math.max(Math.floor(this.wordsLeft / wordsPerRow), ROWS_WHEN_FULL));
    const rows = Math.min(wanted, most);
    this.wordsLeft -= rows * wordsPerRow;
    return rows;
  }
};
function frame(report, rows, registers) {
  const inputs = pickTable(report.inputs, rows);
  return { inputColumns: inputColumnsOf(report), outputColumns: outputColumnsOf(report, registers), rows, inputs };
}

// src/compare/pair-rows.ts
import { randomInt } from "node:crypto";
var UNPAIRED = -1;
var DIGIT_BITS = 11;
function pairRows(before, after) {
  const partners = new Int32Array(after.count).fill(UNPAIRED);
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row;
  const seed = randomInt(2 ** 30);
  const [was, is] = [before, after].map((table) => sortedByHash(hashMoved(table, partners, seed)));
  merge(before, was, after, is, partners);
  return partners;
}
function isSameRow(a, rowA, b, rowB) {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0;
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false;
  }
  return true;
}
function merge(before, was, after, is, partners) {
  const { rows, hashes } = was;
  for (let i = 0, first = 0; i < is.rows.length; i++) {
    const hash = is.hashes[i];
    while (first < rows.length && (hashes[first] < hash || rows[first] === UNPAIRED)) first++;
    for (let at = first; at < rows.length && hashes[at] === hash; at++) {
      if (rows[at] === UNPAIRED || !isSameRow(before, rows[at], after, is.rows[i])) continue;
      partners[is.rows[i]] = rows[at];
      rows[at] = UNPAIRED;
      break;
    }
  }
}
function hashMoved({ count, width, words }, partners, seed) {
  const [rows, hashes] = [new Int32Array(count), new Int32Array(count)];
  let found = 0;
  for (let row = 0; row < count; row++) {
    if (row < partners.length && partners[row] === row) continue;
    let hash = seed;
    for (let word = 0, at = row * width; word < width; word++, at++) {
      if (words[at] === 0) continue;
      hash = Math.imul(hash + word ^ words[at], 2246822507);
      hash = Math.imul(hash ^ hash >>> 15, 3266489909);
      hash ^= hash >>> 16;
    }
    rows[found] = row;
    hashes[found++] = hash >>> 1;
  }
  return { rows: rows.subarray(0, found), hashes: hashes.subarray(0, found) };
}
function sortedByHash(from) {
  let to = { rows: new Int32Array(from.rows.length), hashes: new Int32Array(from.rows.length) };
  for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
    sortByDigit(from, to, shift);
    [from, to] = [to, from];
  }
  return from;
}
function sortByDigit({ rows, hashes }, to, shift) {
  const mask = (1 << DIGIT_BITS) - 1;
  const starts = new Int32Array(mask + 2);
  for (let i = 0; i < hashes.length; i++) starts[(hashes[i] >> shift & mask) + 1]++;
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < hashes.length; i++) {
    const at = starts[hashes[i] >> shift & mask]++;
    to.rows[at] = rows[i];
    to.hashes[at] = hashes[i];
  }
}

// src/compare/compare-reports.ts
var UNEXPLAINED = { history: "drift", devices: "device", model: "model" };
function compareReports(before, after, excerpter = new Excerpter()) {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register));
  const registers = {
    compared: shared.length,
    added: after.outputRegisters.filter((register) => !shared.includes(register)),
    removed: before.outputRegisters.filter((register) => !shared.includes(register))
  };
  const { sides, places, partners, rows } = align(before, after, shared);
  const found = new Differences(outputColumnsOf(after, shared), rows.compared).add(...sides);
  const tally = found.tally();
  const edits = definitionChanges(before, after);
  const explanations = edits.filter(canExplain);
  const positionMatters = rows.added + rows.removed + rows.moved > 0 && !isLaneIndependent(after.definition.body);
  const resized = rows.added + rows.removed + registers.added.length + registers.removed.length > 0;
  let reason = resized || tally.differing > 0 ? "definition" : void 0;
  if (tally.differing > 0 && explanations.length === 0 && !positionMatters)
    reason = UNEXPLAINED[relationOf(before, after)];
  return {
    ...tally,
    reason,
    edits,
    setupChanges: setupChanges(before, after, explanations.length === 0 && !positionMatters),
    rows,
    registers,
    positionMatters,
    inexact: countMarks(sides),
    differences: tally.differing > 0 ? excerpter.differences(after, sides, found, places, shared) : void 0,
    addedRows: partners && rows.added > 0 ? excerpter.results(after, (row) => partners[row] < 0) : void 0,
    addedOutputs: registers.added.length > 0 ? excerpter.results(after, void 0, registers.added) : void 0,
    digest: reason ? digestOf(after.outputRegisters, [after.inputs, after.outputs, sides[0].outputs]) : ""
  };
}
function align(before, after, registers) {
  const { count } = after.inputs;
  if (isSameTable(before.inputs, after.inputs) && String(before.outputRegisters) === String(after.outputRegisters))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 } };
  const partners = pairRows(before.inputs, after.inputs);
  const places = rowsWhere(count, (row) => partners[row] >= 0);
  const pick = (report, rows) => pickResults(
    report,
    rows,
    registers.map((register) => report.outputRegisters.indexOf(register))
  );
  const compared = places.length;
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0);
  return {
    sides: [
      pick(
        before,
        places.map((row) => partners[row])
      ),
      pick(after, places)
    ],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    places,
    partners
  };
}

// src/compare/compare-files.ts
async function compareFiles(beforePath, afterPath, allowChanges, rowsEach) {
  const before = await readReport(beforePath);
  const after = await readReport(afterPath);
  const mismatches = allowChanges ? [] : findMismatches(before, after);
  if (mismatches.length > 0)
    throw new OracleError(
      `${beforePath} and ${afterPath} differ in ${mismatches.join(", ")}: pass --allow-changes to compare them anyway`
    );
  const result = compareReports(before, after, new Excerpter(rowsEach));
  const { name = path.basename(afterPath, ".json"), probe: probe2 = name } = after;
  return {
    before: { target: before.target, setup: before.setup },
    after: { target: after.target, setup: after.setup },
    cases: [{ name, probe: probe2, status: result.reason ? "changed" : "same", result }],
    results: []
  };
}
function findMismatches(before, after) {
  const settings = definitionChanges(before, after).filter(({ field }) => !isLabel(field)).map(
    (change) => /^(body|extra_sha256)$/.test(change.field) ? change.field : oneLine(`${change.field} (${change.before} and ${change.after})`)
  );
  const [a, b] = [before.inputs, after.inputs];
  if (a.count !== b.count) return [...settings, `rows (${a.count} and ${b.count} of them)`];
  for (let row = isSameTable(a, b) ? a.count : 0; row < a.count; row++)
    if (!isSameRow(a, row, b, row)) return [...settings, `rows[${row}].input (row ${row + 1})`];
  return settings;
}

// src/compare/comparison.ts
function describe(entry) {
  const { name, probe: probe2, location, warnings } = entry;
  const common = { name, probe: probe2, location, warnings };
  if (entry.status === "failed") return { ...common, status: "failed", failure: entry.failure };
  if (entry.status === "skipped") return { ...common, status: "skipped", note: entry.reason };
  return { ...common, status: "new", expectations: entry.expectations };
}
function countCases(comparisons) {
  const cases = comparisons.flatMap((comparison) => comparison.cases);
  const count = (passes) => new Set(cases.filter(passes).map(({ name }) => name)).size;
  const notable = count(({ status }) => status !== "same" && status !== "skipped");
  const unskipped = count(({ status }) => status !== "skipped");
  return {
    changed: count(({ status }) => status === "changed"),
    drifted: count(({ result }) => result?.reason === "drift"),
    new: count(({ status }) => status === "new"),
    removed: count(({ status }) => status === "removed"),
    failed: count(({ status }) => status === "failed"),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations }) => expectations?.unmet)
  };
}
function isIdentical(comparison) {
  const { changed, new: added, removed, failed, unmet, same } = countCases([comparison]);
  const compared = same > 0 || comparison.cases.length === 0;
  return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === void 0;
}

// src/compare/agreement.ts
var Agreement = class {
  constructor(maxGroups = Infinity) {
    this.maxGroups = maxGroups;
  }
  maxGroups;
  /** For each group, what its members together know. */
  groups = [];
  /** Returns the group's index, or -1 when it would be one too many. */
  add({ outputs, marks }) {
    const results = { outputs, marks };
    const index = this.groups.findIndex((group) => agree(group, results));
    if (index < 0) return this.groups.length < this.maxGroups ? this.groups.push(results) - 1 : -1;
    this.groups[index] = pooledResults(this.groups[index], results);
    return index;
  }
};
function agree(a, b) {
  if (isSameTable(a.outputs, b.outputs)) return true;
  if (!a.marks && !b.marks) return false;
  return a.outputs.words.every((word, at) => word === b.outputs.words[at] || !isExact(a, at) || !isExact(b, at));
}

// src/compare/sweep.ts
function pairsAlong(axis, cases) {
  const lines = /* @__PURE__ */ new Map();
  for (const { point, group } of cases) {
    const others = pointText(
      Object.entries(point).filter(([name]) => name !== axis).sort()
    );
    lines.set(others, (lines.get(others) ?? /* @__PURE__ */ new Set()).add(group));
  }
  if (lines.size === cases.length) return void 0;
  const pairs = /* @__PURE__ */ new Map();
  for (const line of lines.values()) {
    const [first, ...rest] = [...line].sort((a, b) => a - b);
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other]);
  }
  return [...pairs.values()];
}
var MAX_POINTS_NAMED = 3;
function nameGroup(group, cases, axes) {
  const members = cases.filter((placed) => placed.group === group);
  const valuesIn = (some, axis) => [
    ...new Set(some.map(({ point }) => point[axis]))
  ];
  const limits = axes.map((axis) => ({ axis, values: valuesIn(members, axis) })).filter(({ axis, values }) => values.length < valuesIn(cases, axis).length);
  const inside = cases.filter(({ point }) => limits.every(({ axis, values }) => values.includes(point[axis])));
  if (inside.length === members.length) return pointText(limits.map(({ axis, values }) => [axis, values.join("/")]));
  const points = [...new Set(members.map(({ point }) => pointText(axes.map((axis) => [axis, point[axis]]))))];
  const more = points.length > MAX_POINTS_NAMED ? ` or ${points.length - MAX_POINTS_NAMED} more` : "";
  return points.slice(0, MAX_POINTS_NAMED).join(" or ") + more;
}

// src/compare/probe-results.ts
var MAX_KEPT_WORDS = 1 << 25;
var MAX_GROUPS = 512;
var MAX_SIDES = 8;
var ProbeCollector = class {
  constructor(probe2, first) {
    this.probe = probe2;
    this.first = first;
    const fitting = Math.floor(MAX_KEPT_WORDS / first.outputs.words.length);
    this.agreement = new Agreement(Math.max(2, Math.min(fitting, MAX_GROUPS)));
  }
  probe;
  first;
  agreement;
  names = [];
  placed = [];
  varying = /* @__PURE__ */ new Set();
  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name, report) {
    const { first } = this;
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join());
      if (axes === "" || axes !== firstAxes || report.probe !== first.probe) return false;
      if (report.outputs.width !== first.outputs.width || !isSameTable(report.inputs, first.inputs)) return false;
    }
    const [settings, firstSettings] = [report, first].map(settingsOf);
    for (const setting in settings) if (settings[setting] !== firstSettings[setting]) this.varying.add(setting);
    this.names.push(name);
    const group = this.agreement.add(report);
    if (group >= 0) this.placed.push({ point: report.definition.sweep, group });
    return true;
  }
  finish(excerpter) {
    const { first, placed, names } = this;
    const { groups } = this.agreement;
    const columns = outputColumnsOf(first);
    const between = (pairs2) => pairs2.reduce((found, [a, b]) => found.add(groups[a], groups[b]), new Differences(columns, first.inputs.count));
    const swept = Object.keys(first.definition.sweep).filter(
      (axis) => placed.some(({ point }) => point[axis] !== placed[0].point[axis])
    );
    const pairs = swept.map((axis) => pairsAlong(axis, placed));
    const axes = swept.map((name, i) => ({ name, effect: pairs[i] && between(pairs[i]).tally() }));
    const all = between([
      ...groups.map((_, group) => [0, group]),
      ...pairs.flatMap((some) => some ?? [])
    ]);
    const complete = placed.length === swept.reduce((size, axis) => size * new Set(placed.map(({ point }) => point[axis])).size, 1);
    const mattering = axes.filter(({ effect }) => !complete || effect?.differing !== 0).map(({ name }) => name);
    const sides = groups.slice(0, MAX_SIDES);
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      definition: first.definition,
      varying: [...this.varying],
      rowCount: first.inputs.count,
      inexact: countMarks(groups),
      axes,
      unexamined: names.length - placed.length,
      swept: groups.length > 1 ? {
        excerpt: excerpter.differences(first, sides, all),
        labels: sides.map((_, group) => nameGroup(group, placed, mattering)),
        outcomes: groups.length
      } : void 0,
      steady: excerpter.results({ ...first, ...groups[0] }, (row) => !all.inRow(row)),
      digest: digestOf([names, placed], [first.inputs, ...groups.map(({ outputs }) => outputs)])
    };
  }
};
function settingsOf({ definition }) {
  return { ...definition.modes, wave_size: definition.waveSize };
}
var ResultsCollector = class {
  constructor(excerpter) {
    this.excerpter = excerpter;
  }
  excerpter;
  finished = [];
  current;
  add(name, report) {
    if (this.current?.add(name, report)) return;
    this.finish();
    this.current = new ProbeCollector(report.probe ?? name, report);
    this.current.add(name, report);
  }
  finish() {
    if (this.current) this.finished.push(this.current.finish(this.excerpter));
    this.current = void 0;
    return this.finished;
  }
};

// src/compare/compare-runs.ts
async function compareRuns(before, after, rowsEach) {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) };
  const againstModel = sides.before !== void 0 && relationOf(sides.before, sides.after) === "model";
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]));
  const excerpter = new Excerpter(rowsEach);
  const fresh = new ResultsCollector(excerpter);
  const cases = [];
  for (const entry of after.index.cases) {
    const { name } = entry;
    const was = earlier.get(name);
    earlier.delete(name);
    const own = describe(entry);
    const unmodelled = againstModel ? whyUnmodelled(after.index, entry, was) : void 0;
    if (unmodelled) {
      cases.push({ ...own, status: "skipped", failure: void 0, note: unmodelled });
    } else if (entry.status !== "measured") {
      cases.push(own);
    } else if (before && was?.status === "measured") {
      const result = compareReports(await before.report(name), await after.report(name), excerpter);
      cases.push({ ...own, status: result.reason ? "changed" : "same", result });
    } else {
      fresh.add(name, await after.report(name));
      cases.push({ ...own, note: before && whyNoBaseline(before.index, was) });
    }
  }
  return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() };
}
function absentCases(entries, index) {
  const gap = gapIn(index);
  const probes = new Set(index.cases.map(({ probe: probe2 }) => probe2));
  return entries.map(({ name, probe: probe2 }) => {
    if (gap) return { name, probe: probe2, status: "skipped", note: `not in this run, which ${gap}` };
    return { name, probe: probe2, status: "removed", note: probes.has(probe2) ? "the probe's sweep has changed." : void 0 };
  });
}
function sideOf({ setup, commit, time, shard, only, stopped }) {
  return { target: setup.device.target, setup, commit, time, shard, only, stopped };
}
function whyUnmodelled({ setup }, entry, was) {
  const emulated = setup.kind === "emulator" ? entry : entry.status === "measured" ? was : void 0;
  if (emulated?.status !== "failed" || emulated.failure.kind !== "unsupported") return void 0;
  return `the emulator has no answer: ${emulated.failure.message}`;
}
function whyNoBaseline(index, was) {
  if (was) return was.status === "failed" ? "it failed in the baseline" : "the baseline skipped it";
  const gap = gapIn(index);
  return gap && `not in the baseline, which ${gap}`;
}
function gapIn({ shard, only, stopped }) {
  if (stopped !== void 0) return "is incomplete";
  if (shard && shard.count > 1) return `is shard ${shard.index}/${shard.count}`;
  return only?.length ? "has only chosen probes" : void 0;
}

// src/compare/word-differences.ts
function wordDifferences(excerpt, limit) {
  if (!excerpt?.causes) return [];
  const { causes, rows, inputs, sides, outputColumns } = excerpt;
  const registers = outputColumns.flatMap((column) => column.registers);
  const found = [];
  for (let at = 0; at < causes.length && found.length < limit; at++) {
    if (causes[at] === 0) continue;
    const line = Math.floor(at / registers.length);
    found.push({
      row: rows[line] + 1,
      input: [...inputs.words.subarray(line * inputs.width, (line + 1) * inputs.width)],
      register: registers[at % registers.length],
      before: sides[0].outputs.words[at],
      after: sides[1].outputs.words[at],
      cause: CAUSE_NAMES[causes[at]]
    });
  }
  return found;
}

// src/views/comparison-json.ts
function comparisonJson(comparison, maxDifferences) {
  return {
    schema_version: SCHEMA_VERSION,
    identical: isIdentical(comparison),
    before: sideFields(comparison.before),
    after: sideFields(comparison.after),
    counts: countCases([comparison]),
    cases: comparison.cases.map(({ name, probe: probe2, status, note, failure, expectations, result }) => {
      return { name, probe: probe2, status, note, failure, expectations, ...result && wordFields(result, maxDifferences) };
    })
  };
}
function sideFields({ target, setup, ...run2 }) {
  return { assembly_target: target, ...setup ? setupFields(setup) : { hardware_executed: null }, ...run2 };
}
function wordFields(result, maxDifferences) {
  return {
    reason: result.reason,
    definition_changes: result.edits,
    setup_changes: result.setupChanges,
    rows: result.rows,
    words: { paired: result.words, differing: result.differing, ...result.inexact },
    causes: Object.fromEntries(result.causes.map(({ cause, words }) => [cause, words])),
    differences: wordDifferences(result.differences, maxDifferences)
  };
}

// src/jobs/compare.ts
var DEFAULT_MAX_DIFFERENCES = 20;
async function compare(before, after, options = {}) {
  const { allowChanges = false, maxDifferences = DEFAULT_MAX_DIFFERENCES } = options;
  if (!(maxDifferences >= 0) || Math.floor(maxDifferences) !== maxDifferences)
    throw new OracleError(`maxDifferences must be a whole number from 0 up, not ${maxDifferences}`);
  return comparisonJson(await comparePaths(before, after, allowChanges, maxDifferences), maxDifferences);
}
async function comparePaths(before, after, allowChanges, rowsEach) {
  const [earlier, later] = [runFolderAt(before), runFolderAt(after)];
  if (earlier === void 0 && later === void 0) return compareFiles(before, after, allowChanges, rowsEach);
  if (earlier === void 0 || later === void 0)
    throw new OracleError(
      `${earlier ?? later} is a run and ${earlier ? after : before} is a file: compare two runs or two reports`
    );
  return await compareRuns(await readRun(earlier), await readRun(later), rowsEach);
}

// src/jobs/probe-case.ts
var NAME = "probe";
function checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows) {
  const between = (name, value, least, most) => !(Number.isInteger(value) && value >= least && value <= most) && `${name} must be a whole number from ${least} to ${most}`;
  const mistakes = [
    ...MODE_NAMES.map((name) => between(`the mode ${name}`, modes?.[name], 0, MODE_MAXIMUM[name])),
    between("lds", lds, 0, LIMITS.ldsBytes),
    between("outputs", outputs, 1, MAX_OUTPUT_WORDS),
    ![32, 64].includes(wave) && "wave must be 32 or 64",
    !["fine", "coarse"].includes(memory) && "memory must be fine or coarse",
    !(timeout > 0 && timeout <= LIMITS.timeoutSeconds) && `timeout must be above 0 and at most ${LIMITS.timeoutSeconds}`,
    !(extra instanceof Uint8Array) && "extra must be a Uint8Array",
    extra.length > LIMITS.extraBytes && `the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`,
    rows.count > LIMITS.rowsPerCase && `the rows are over the limit of ${formatCount(LIMITS.rowsPerCase)}`
  ].filter((mistake) => mistake !== false);
  if (mistakes.length > 0) throw new OracleError(mistakes.map((message) => ({ message })));
}
function singleCase(body, rows, settings) {
  const {
    modes,
    wave = 32,
    lds = 4096,
    memory = "fine",
    extra = new Uint8Array(),
    outputs = MAX_OUTPUT_WORDS,
    timeout = 10
  } = settings;
  checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows);
  return createCase({
    name: NAME,
    body,
    modes: Object.fromEntries(MODE_NAMES.map((name) => [name, modes[name]])),
    waveSize: wave,
    ldsBytes: lds,
    memory,
    // A copy, since the worker is not sent again an array that it has seen, and the caller may change this one.
    extra: new Uint8Array(extra),
    rows: tableRows(rows),
    outputWords: outputs,
    timeoutSeconds: timeout
  });
}
function probeCase(testCase, options, lend2) {
  const [request, limits] = [deviceRequest(options), ownerLimits()];
  const { signal, onNote } = options;
  return lend2(request, async (session) => {
    const outcomes = [];
    for (const note of session.opened.notes) onNote?.(note);
    await measureCases(session, [testCase], {
      limits,
      signal,
      onNote,
      onOutcome: (_, outcome) => void outcomes.push(outcome)
    });
    return { setup: session.opened.setup, outcome: outcomes[0] };
  });
}

// src/jobs/library.ts
var lend = keptSession();
function tableOf(rows) {
  const words = new Uint32Array(rows.length * 4);
  rows.forEach((row, index) => {
    if (row.length !== 4 || Array.from(row).some((word) => typeof word !== "number" || word >>> 0 !== word)) {
      throw new OracleError(`row ${index + 1} must be four whole numbers from 0 to 0xffffffff`);
    }
    words.set(row, index * 4);
  });
  return { count: rows.length, width: 4, words };
}
async function probe(options) {
  const body = parseBody(options.body, { file: "body" }, { trusted: options.trustBody });
  const testCase = singleCase(body, tableOf(options.rows), options);
  if (testCase.rows.count === 0) return { outputs: [], hardwareExecuted: false, warnings: [] };
  const { setup, outcome } = await probeCase(testCase, options, lend);
  if (outcome.status !== "measured")
    throw new OracleError(outcome.status === "failed" ? outcome.failure : outcome.reason, "no-result");
  const { results } = outcome;
  const { count, width, words } = results.outputs;
  return {
    outputs: Array.from({ length: count }, (_, row) => [...words.subarray(row * width, (row + 1) * width)]),
    hardwareExecuted: setup.kind === "hardware",
    approximate: results.marks && Array.from({ length: count }, (_, row) => Number(rowMask(results, row, "approximate"))),
    warnings: outcome.warnings,
    setup
  };
}
async function run({ manifest = "hw-oracle.yml", ...options }) {
  const { runManifest } = await import("./run-manifest-S4ODFHIN.js");
  const { index } = await runManifest(manifest, options, lend);
  return { ...index, hardwareExecuted: index.setup.kind === "hardware" };
}
export {
  OracleError,
  compare,
  probe,
  run
};
