import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  statementsOf
} from "./chunk-YL5B2QUF.js";
import {
  effectsOf,
  isVectorRegister,
  laneMask,
  registerNamesIn,
  usesDpp,
  writtenInstructions
} from "./chunk-IMV2HJ3Y.js";
import {
  bitsOf,
  roundRatio,
  rowsAt,
  rowsIn,
  sampleIndexes,
  signBit,
  storeBits
} from "./chunk-4LDZACXJ.js";
import {
  TYPE_WORDS,
  inputWidth,
  lastAtMost
} from "./chunk-YLP2NUSS.js";

// src/model/rows.ts
import { createHash } from "node:crypto";

// src/model/value-sets.ts
function listedValues(values) {
  return { kind: "listed", count: values.length, values };
}
function joinedValues(parts) {
  let count = 0;
  const starts = parts.map((part) => (count += part.count) - part.count);
  return { kind: "joined", count, parts, starts };
}
function valueAt(set, index) {
  switch (set.kind) {
    case "listed":
      return set.values[index];
    case "range":
      return BigInt.asUintN(set.bits, set.first + BigInt(index) * set.step);
    case "float-range": {
      const value = set.first + BigInt(index) * set.step;
      if (value === 0n) return 0n;
      const magnitude = roundRatio([value < 0n ? -value : value, set.denominator], set.format);
      return value < 0n ? signBit(set.format) | magnitude : magnitude;
    }
    case "joined": {
      const part = lastAtMost(set.starts, index);
      return valueAt(set.parts[part], index - set.starts[part]);
    }
  }
}

// src/model/rows.ts
function tableRows(table) {
  return { kind: "table", count: table.count, table };
}
function exhaustiveRows(columns, ranges) {
  return { kind: "exhaustive", count: sampleIndexes(rowsIn(ranges)).length, columns, ranges };
}
function combinations(sets) {
  return sets.reduce((product, set) => product * set.count, 1);
}
var latest;
function tableOf(rows) {
  if (rows.kind === "table") return rows.table;
  if (rows.kind === "exhaustive") return rowsAt(rows.columns, rows.ranges, sampleIndexes(rowsIn(rows.ranges)));
  const table = latest?.rows === rows && latest.table.deref() || generate(rows.generators, rows.columns, rows.count);
  latest = { rows, table: new WeakRef(table) };
  return table;
}
function generate(generators, columns, count) {
  const width = inputWidth(columns);
  const words = new Uint32Array(count * width);
  let start = 0;
  for (const generator of generators) {
    let word = start;
    for (const [column, { type }] of columns.entries()) {
      const stripe = { column, type, words: words.subarray(word), width };
      if (generator.kind === "product") fillProduct(stripe, generator.count, generator.sets);
      else fillRandom(stripe, generator.count, generator.seed, generator.picks[column]);
      word += TYPE_WORDS[type];
    }
    start += generator.count * width;
  }
  return { count, width, words };
}
function fillProduct({ column, type, words, width }, count, sets) {
  const isWide = TYPE_WORDS[type] === 2;
  const run = combinations(sets.slice(column + 1));
  const period = run * sets[column].count;
  for (let row = 0, at = 0; row < count; row++, at += width) {
    if (row < period && row % run === 0) storeBits(words, at, valueAt(sets[column], row / run), type);
    else {
      const earlier = at - (row < period ? 1 : period) * width;
      words[at] = words[earlier];
      if (isWide) words[at + 1] = words[earlier + 1];
    }
  }
}
function fillRandom({ column, type, words, width }, count, seed, pick) {
  const step = pick ? 4 : 4 * TYPE_WORDS[type];
  const bytes = createHash("shake256", { outputLength: count * step }).update(`hw-oracle ${seed} ${column}`).digest();
  const stream = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const mask = bitsOf(type) < 32 ? 2 ** bitsOf(type) - 1 : -1;
  for (let row = 0, at = 0; row < count; row++, at += width) {
    const word = stream.getUint32(row * step, true);
    if (pick) storeBits(words, at, valueAt(pick, Math.floor(word / 2 ** 32 * pick.count)), type);
    else words[at] = word & mask;
    if (step === 8) words[at + 1] = stream.getUint32(row * step + 4, true);
  }
}

// src/body/analysis.ts
var BY_INDEX = /^[sv]_(movrel|swaprel|set_gpr_idx)/;
var BRANCH = /^s_(c?branch|call|setpc|swappc|subvector|endpgm)/;
function registersAmong(instructions, waveSize) {
  const [reads, writes, needs, settled] = [0, 0, 0, 0].map(() => /* @__PURE__ */ new Set());
  let complete = true;
  let [mayBeSkipped, mayBeMasked] = [false, false];
  for (const { text } of instructions) {
    if (text === void 0 || BY_INDEX.test(text)) complete = false;
    if (!text) continue;
    const effects = effectsOf(text, waveSize);
    for (const register of effects.reads) {
      reads.add(register);
      if (!settled.has(register)) needs.add(register);
    }
    for (const register of effects.writes) {
      writes.add(register);
      if (!mayBeSkipped && !(mayBeMasked && isVectorRegister(register))) settled.add(register);
    }
    if (waveSize === 64 && text.startsWith("v_cmpx") && effects.maskOperands.length === 0)
      for (const half of laneMask("vcc", 64)) writes.add(half);
    mayBeSkipped ||= BRANCH.test(text);
    mayBeMasked ||= effects.writes.some((register) => register.startsWith("exec"));
  }
  for (const register of writes) if (!settled.has(register)) needs.add(register);
  return { reads, writes, named: /* @__PURE__ */ new Set([...reads, ...writes]), needs, complete };
}
function registersOf(body, waveSize) {
  return registersAmong(writtenInstructions(body), waveSize);
}
var MEMORY_ATOMIC = /^(global|flat|buffer|image)_atomic_/;
function hasMemoryAtomic({ text }) {
  return /_atomic_/i.test(text) && statementsOf(text.toLowerCase()).some((line) => MEMORY_ATOMIC.test(line.replace(/^(\S+ ?: ?)+/, "")));
}
var ACROSS_LANES = /^v_(read(first)?lane|permlane|s?wmma|s?mfma|interp)|^s_(wqm|barrier)/;
var BY_POSITION = /^v_(mbcnt|writelane)|^s_(getpc|sendmsg|getreg(?!.*hw_reg_mode))|\b(ttmp|src_(shared|private|pops))/;
var BIT_BY_BIT = /^s_(mov|cselect|not|n?and|[xn]?or|xnor|(and|or)(n[12]|_not[01]))(_saveexec|_wrexec)?_b(32|64)$/;
var POSITIONS = ["v0", "v1", "v2", "s4", "s5", "s6", "s7"];
var [LANE_BITS, NUMBER] = [1, 2];
function followMasks(effects, contents, waveSize, merge) {
  const { mnemonic, unit, operands, reads, writes, readsAsMask, maskOperands } = effects;
  const held = (registers) => registers.reduce((all, register) => all | (contents.get(register) ?? 0), 0);
  let result = NUMBER;
  if (unit === "vector") {
    const sources = effects.text.includes("::") ? registerNamesIn(effects.text) : operands.flatMap(
      (operand, at) => maskOperands.includes(at) || at === 0 && mnemonic.startsWith("v_s_") ? [] : registerNamesIn(operand)
    );
    if (held(sources) & LANE_BITS) return "other lanes";
    if (held(readsAsMask) & NUMBER) return "position";
    if (!mnemonic.startsWith("v_s_")) result = LANE_BITS;
  } else if (BIT_BY_BIT.test(mnemonic) && mnemonic.endsWith(String(waveSize))) {
    if (held(reads.filter((register) => register === "scc")) & LANE_BITS) return "other lanes";
    const constants = operands.filter(
      (operand) => registerNamesIn(operand).length === 0 && !/^(0|-1|null)$/.test(operand)
    );
    result = held(reads.filter((register) => register !== "scc")) | (constants.length > 0 ? NUMBER : 0);
  } else if (held(reads) & LANE_BITS) return "other lanes";
  for (const register of writes) {
    if (isVectorRegister(register)) continue;
    if (register.startsWith("exec") && result & NUMBER) return "position";
    contents.set(register, result | (merge ? held([register]) : 0));
  }
  return void 0;
}
function laneDependence(body, waveSize, inputs = []) {
  const instructions = writtenInstructions(body);
  const found = (on, { text = "", location }) => {
    const subject = text.split(" ")[0];
    const message = {
      unknown: "what this does cannot be told from its text",
      memory: `${subject} uses memory`,
      position: `the result of ${subject} can depend on where the lane is`,
      "other lanes": `the result of ${subject} can depend on other lanes`
    }[on];
    return { ...location, on, message };
  };
  const { needs } = registersAmong(instructions, waveSize);
  const positions = POSITIONS.filter((register) => needs.has(register) && !inputs.includes(register));
  const contents = new Map(
    inputs.filter((name) => !isVectorRegister(name)).map((name) => [name, LANE_BITS | NUMBER])
  );
  const branches = instructions.some(({ text = "" }) => BRANCH.test(text));
  for (let before = ""; ; ) {
    for (const instruction of instructions) {
      const { text } = instruction;
      if (text === void 0 || BY_INDEX.test(text)) return found("unknown", instruction);
      if (!text) continue;
      const effects = effectsOf(text, waveSize);
      if (effects.unit !== "vector" && effects.unit !== "scalar" || text.includes("lds_direct"))
        return found("memory", instruction);
      if (ACROSS_LANES.test(text) || usesDpp(text)) return found("other lanes", instruction);
      if (BY_POSITION.test(text) || effects.reads.some((register) => positions.includes(register)))
        return found("position", instruction);
      const through = followMasks(effects, contents, waveSize, branches);
      if (through) return found(through, instruction);
    }
    const after = [...contents].join();
    if (!branches || after === before) return void 0;
    before = after;
  }
}

export {
  registersAmong,
  registersOf,
  MEMORY_ATOMIC,
  hasMemoryAtomic,
  laneDependence,
  listedValues,
  joinedValues,
  valueAt,
  tableRows,
  exhaustiveRows,
  combinations,
  tableOf
};
