import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withUnixLineEnds
} from "./chunk-FP6LGB4K.js";
import {
  INPUT_BYTES_PER_LANE,
  LEADING_INPUT_WORDS,
  OUTPUT_BYTES_PER_LANE,
  STAMP,
  USUAL_VECTOR_REGISTERS,
  endingsAmong,
  inputStripe,
  largestWorkgroup,
  outputStripe,
  planWaits,
  roundUp,
  slotLayout,
  whyTooMuchCaptured
} from "./chunk-WQZLFX7O.js";
import {
  bufferExtent,
  formatNumbered,
  kindOfResource,
  styleOf
} from "./chunk-WWMNA5VZ.js";
import {
  MEMORY_ATOMIC,
  registersAmong,
  tableRows
} from "./chunk-JKMDYWNP.js";
import {
  Mistake,
  Problems,
  createCase,
  quote,
  suggest
} from "./chunk-FUN4INQE.js";
import {
  EXTRA_OFFSET_SYMBOL,
  LABEL_PREFIX,
  effectsOf,
  hasComputedRegister,
  isAtomic,
  isRaw,
  isVectorRegister,
  registerNamesIn,
  registersIn,
  usesDpp,
  writtenInstructions
} from "./chunk-IMV2HJ3Y.js";
import {
  LIMITS,
  USUAL_OUTPUT_WORDS,
  hasScalarInput,
  homeOf,
  inputRegisters,
  maskOperand,
  namesRegisters,
  outputRegisters,
  registersBehind
} from "./chunk-CWSQD7AC.js";
import {
  counted,
  formatBytes,
  formatCount,
  groupBy
} from "./chunk-RUR6Y3ST.js";
import {
  TOOL_DEADLINE_MS,
  WorkerLost,
  requireTemporarySpace
} from "./chunk-PCRALJIO.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/measure/builder.ts
import { setImmediate } from "node:timers/promises";

// src/body/spelling.ts
var INLINE_HALVES = [...[0.5, -0.5, 1, -1, 2, -2, 4, -4].entries()].map(([index, value]) => ({
  value,
  bits: [14336, 15360, 16384, 17408][index >> 1] + index % 2 * 32768
}));

// src/body/load-waits.ts
var LOADS = [
  [/^image_(sample|gather|get_lod|msaa)/, "sample"],
  [/^(global|flat|t?buffer|scratch|image)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|get)/i, "vector"],
  [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, "lds"],
  [/^s_(buffer_)?load/, "scalar"]
];
var WAITS = [
  [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)/, ["vector", "sample"]],
  [/^s_wait_loadcnt(?:_dscnt)? (\w+)/, ["vector"]],
  [/^s_wait_samplecnt (\w+)/, ["sample"]],
  [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ["lds", "scalar"]],
  [/^s_wait_(?:\w+_)?dscnt (\w+)/, ["lds"]],
  [/^s_wait_kmcnt (\w+)/, ["scalar"]],
  [/^s_waitcnt (0|0x0)$/, ["vector", "sample", "lds", "scalar"]]
];
function afterWaits(pending, text) {
  return WAITS.reduce((left, [pattern, counters]) => {
    const count = pattern.exec(text)?.slice(1).find(Boolean);
    if (count === void 0) return left;
    const counted2 = left.filter(({ counter }) => counters.includes(counter));
    const finished = counted2.slice(0, Math.max(0, counted2.length - (Number(count) || 0)));
    return left.filter((load) => !finished.includes(load));
  }, pending);
}
function overlap(a, b) {
  return a.kind === b.kind && a.first <= b.last && b.first <= a.last;
}
var MOST_PENDING = 64;
function findUnwaitedLoads(instructions) {
  const problems = [];
  let pending = [];
  for (const { text, location } of instructions) {
    if (text === void 0 || /^s_(branch|setpc|endpgm)/.test(text)) {
      pending = [];
      continue;
    }
    const counter = LOADS.find(([pattern]) => pattern.test(text))?.[1];
    if (!counter && pending.length === 0) continue;
    pending = afterWaits(pending, text).slice(-MOST_PENDING);
    const registers = registersIn(text);
    const used = counter ? registers.slice(1) : registers;
    const early = pending.find(({ destination }) => destination && used.some((range2) => overlap(range2, destination)));
    if (early?.destination) {
      const register = `${early.destination.kind}${early.destination.first}`;
      problems.push({
        ...location,
        message: `${register} is used before its load is waited for: add a wait, such as s_waitcnt`
      });
      early.destination = void 0;
    }
    if (counter) pending.push({ counter, destination: registers[0] });
    else if (text.startsWith("ds_")) pending.push({ counter: "lds" });
  }
  return problems;
}

// src/body/padding.ts
function valueOf(operand, known) {
  if (operand === "extra_offset") return { stride: 0, offset: 0, inExtra: true };
  return /^(0|[1-9]\d*|0x[\da-f]+)$/.test(operand) ? { stride: 0, offset: Number(operand), inExtra: false } : known.get(operand);
}
function scaled(value, factor2, isShift = false) {
  if (!value || value.inExtra || factor2?.stride !== 0 || factor2.inExtra) return void 0;
  const times = isShift ? 2 ** factor2.offset : factor2.offset;
  return { stride: value.stride * times, offset: value.offset * times, inExtra: false };
}
function sum(a, b) {
  if (!a || !b || a.inExtra && b.inExtra) return void 0;
  return { stride: a.stride + b.stride, offset: a.offset + b.offset, inExtra: a.inExtra || b.inExtra };
}
function resultOf({ text, mnemonic, operands }, known) {
  if (usesDpp(text) || text.includes("_sel")) return void 0;
  const [, a, b, c] = operands.map((operand) => valueOf(operand, known));
  if (mnemonic === "v_mov_b32") return a;
  if (mnemonic === "v_lshlrev_b32") return scaled(b, a, true);
  if (mnemonic === "v_lshl_add_u32") return sum(scaled(a, b, true), c);
  if (/^v_add(_nc)?_u32$/.test(mnemonic)) return sum(a, b);
  return /^v_mul_(lo_u32|u32_u24)$/.test(mnemonic) ? scaled(a, b) ?? scaled(b, a) : void 0;
}
function bytesOf(mnemonic) {
  const [, words] = /(?:dword|_)x(\d+)/.exec(mnemonic) ?? [];
  const [, bits] = /_[bfiu](\d+)/.exec(mnemonic) ?? [];
  return words ? 4 * Number(words) : bits ? Number(bits) / 8 : /byte/.test(mnemonic) ? 1 : /short/.test(mnemonic) ? 2 : 4;
}
function accessOf(instruction, effects, known) {
  const { text, mnemonic, unit, operands, writes } = effects;
  if (unit !== "lds" && unit !== "memory" || /swizzle|permute|nop|_inv|_wb|_gl\d|resinfo|scratch/.test(mnemonic))
    return void 0;
  const stores = isAtomic(mnemonic) || (unit === "lds" ? !/^l?ds_(read|load|param|direct)/.test(mnemonic) : mnemonic.includes("_store"));
  const loads = writes.length > 0;
  const access = { instruction, space: unit, stores, loads, base: "", bytes: bytesOf(mnemonic) };
  const isBuffer = mnemonic.startsWith("buffer_");
  if (!/^(ds|global|buffer)_/.test(mnemonic) || /2(addr|st64|_)|format|idxen|addtid/.test(text)) return access;
  const at = isBuffer || loads ? 1 : 0;
  const offset = valueOf(/ offset ?: ?(\S+)/.exec(text)?.[1] ?? "0", known);
  const base = operands.slice(at + 1).filter((operand) => !registerNamesIn(operand).some(isVectorRegister));
  return { ...access, base: base.join(), address: sum(known.get(operands[at]), offset) };
}
function accessesIn(instructions, waveSize, inputs) {
  const strides = Object.entries({ v0: 1, v1: 16, v2: 64 }).filter(([register]) => !inputs.includes(register));
  const known = new Map(
    strides.map(([register, stride]) => [register, { stride, offset: 0, inExtra: false }])
  );
  return instructions.flatMap((instruction) => {
    if (!instruction.text) return [];
    const effects = effectsOf(instruction.text, waveSize);
    const [access, result] = [accessOf(instruction, effects, known), resultOf(effects, known)];
    for (const register of effects.writes) known.delete(register);
    if (result) known.set(effects.writes[0], result);
    return access ?? [];
  });
}
function staysApart(store, load) {
  if (store.space !== load.space) return true;
  if (store.base === "s[6:7]" && store.address?.stride && load.base !== store.base) return true;
  const [to, from] = [store.address, load.address];
  if (!to || !from || store.base !== load.base || to.inExtra !== from.inExtra) return false;
  return to.stride > 0 && from.stride <= to.stride && from.offset + load.bytes <= to.offset + to.stride;
}
var MOST_KINDS = 256;
function distinct(accesses) {
  const keyed = accesses.map((access) => [JSON.stringify({ ...access, instruction: 0 }), access]);
  return [...new Map(keyed.toReversed()).values()].toReversed().slice(0, MOST_KINDS);
}
function visibleStore(instructions, waveSize, { inputs, capture }) {
  if (!instructions.some(({ text = "" }) => /^(?![sv]_)\w/.test(text))) return void 0;
  const accesses = accessesIn(instructions, waveSize, inputs);
  const loads = distinct(accesses.filter((access) => access.loads));
  const isCaptured = ({ space }) => capture.some((name) => name === "lds" === (space === "lds"));
  const stores = distinct(accesses.filter((access) => access.stores));
  return stores.find((store) => isCaptured(store) || loads.some((load) => !staysApart(store, load)))?.instruction;
}

// src/body/vocabulary.ts
function oneOf(alternatives) {
  return new RegExp(`^(?:${alternatives.trim().split(/\s+/).join("|")})$`);
}
var MNEMONIC = /^(?:(?:s|v|ds|lds|t?buffer|global|flat|scratch|image)_\w+|exp|export)$/i;
var BRANCH = /^s_(?:branch|cbranch_\w+|call_\w+|subvector_loop_\w+)$/i;
var REGISTER = oneOf(String.raw`
  (?:v|s|a|acc|ttmp)\d+(?:\.[lh])?  (?:vcc|exec|flat_scratch|xnack_mask|tba|tma)(?:_lo|_hi)?  m0  null  pc
  (?:src_)?(?:scc|vccz|execz|lds_direct|pops_exiting_wave_id|(?:shared|private)_(?:base|limit))
`);
var KEYWORD = oneOf(String.raw`
  (?:no)?(?:glc|slc|dlc|scc|sc0|sc1|nt|nv|tfe|lwe|da|unorm|r128|a16|d16|gds|lds|offen|idxen|addr64|clamp|high)
  (?:no)?(?:done|compr|vm|row_en)  off  row_mirror  row_half_mirror
  (?:mrt|pos|param|dual_src_blend)\d+  mrtz  prim  p0  p10  p20  attr\d+\.[xyzw]  UC_VERSION_\w+
`);
var CACHE_FLAG = oneOf("(?:no)?(?:glc|slc|dlc|nv)");
var VECTOR_FLAG = oneOf("(?:no)?(?:clamp|high) row_mirror row_half_mirror");
var OPERATOR = /^(?:[-+*/%&^~!]|<<|>>)$/;
var CONSTANT = /^(?:[A-Z]|[123]D)[A-Z\d_a-z]*$/;
var OPERAND_FUNCTION = oneOf("abs neg sext lit");
var INTEGER = /^(?:\d+|0x[\da-f]+|0b[01]+)$/i;
var FLOAT = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]*(?:\.[\da-f]*)?p[+-]?\d+)$/i;
var PUNCTUATION = new Set(", : ( ) [ ] + - * / % | & ^ ~ ! << >>".split(" "));

// src/body/grammar.ts
var CLOSER = { "(": ")", "[": "]" };
function regenerateInstruction([head, ...operands], labels) {
  const isData = head.text.toLowerCase() === ".long";
  if (!isData) checkMnemonic(head.text);
  checkPunctuation(operands);
  if (isData) checkData(operands);
  const texts = operands.map(({ text, spaced }, index) => {
    const operand = /^[\w.]/.test(text) ? regenerateWord(head.text, operands, index, labels) : text;
    return spaced || index === 0 ? ` ${operand}` : operand;
  });
  return head.text.toLowerCase() + texts.join("");
}
function checkMnemonic(text) {
  if (MNEMONIC.test(text)) return;
  checkCharacters(text);
  if (!text.startsWith(".")) throw new Mistake(`${quote(text)} is not an instruction`);
  throw new Mistake(`the directive ${quote(text)} is not allowed: a body holds only labels, instructions and .long`);
}
function checkCharacters(text) {
  if (/^[\w.][\w.+-]*$/.test(text) || PUNCTUATION.has(text)) return;
  throw new Mistake(`${quote(text)} is not allowed in a body, outside comments`);
}
function checkPunctuation(operands) {
  const open = [];
  for (const [index, { text }] of operands.entries()) {
    if (text === "(" || text === "[") open.push(text);
    else if (text === ")" || text === "]") {
      if (CLOSER[open.pop() ?? ""] !== text) throw new Mistake(`this "${text}" closes nothing`);
    } else if (text === "/" || text === "%") checkDivisor(operands.slice(index + 1).map((token) => token.text));
    else if (text === "::") checkSecondHalf(operands, index);
    else if (!isSwizzlePattern(operands, index)) checkCharacters(text);
    if (open.length > LIMITS.bracketNesting) {
      throw new Mistake(`brackets are nested more than ${LIMITS.bracketNesting} deep`);
    }
  }
  if (open.length > 0) throw new Mistake(`a "${open[0]}" is never closed`);
}
function checkDivisor(rest) {
  const [first, second] = rest;
  if (first === "-" && INTEGER.test(second ?? "") && Number(second) > 1 && Number(second) < 2 ** 53) return;
  if (isPositive(first === "(" ? rest.slice(1, rest.indexOf(")")) : [first ?? ""])) return;
  throw new Mistake("a divisor must be a number other than 0 and -1, or a bracketed sum or product such as (4 * 16)");
}
function isPositive(texts) {
  let bound = 1;
  for (const [index, text] of texts.entries()) {
    if (["+", "*", "<<"].includes(text)) continue;
    if (!INTEGER.test(text) || Number(text) === 0) return false;
    bound *= texts.slice(0, index).findLast((before) => before !== "+") === "<<" ? 2 ** Number(text) : Number(text) + 1;
  }
  return bound < 2 ** 62;
}
function checkSecondHalf(operands, index) {
  if (index === 0 || !/^v_dual_\w+$/.test(operands[index + 1]?.text ?? "")) {
    throw new Mistake('"::" must stand between two v_dual_ instructions');
  }
}
function isSwizzlePattern(operands, index) {
  const [mode, comma, pattern] = [-2, -1, 0].map((distance) => operands[index + distance]?.text);
  return mode === "BITMASK_PERM" && comma === "," && /^"[01pi]{5}"$/.test(pattern);
}
function checkData(operands) {
  const other = operands.find(({ text }) => !INTEGER.test(text) && !PUNCTUATION.has(text));
  if (other || operands.length === 0) {
    throw new Mistake(`.long takes whole numbers, such as 0x7e000000${other ? `, not ${quote(other.text)}` : ""}`);
  }
}
function regenerateWord(mnemonic, operands, index, labels) {
  const { text } = operands[index];
  if (INTEGER.test(text) || FLOAT.test(text) || REGISTER.test(text)) return text;
  if (text === EXTRA_OFFSET_SYMBOL || isSyntax(operands, index)) return text;
  const isBranch = BRANCH.test(mnemonic);
  if (!isBranch && isKeyword(mnemonic, operands, index)) return text;
  if (!isBranch && CONSTANT.test(text) && takesConstant(operands, index)) return text;
  const label = labels.use(text);
  if (label) return label;
  if (isBranch) throw new Mistake(`the label ${quote(text)} is not defined${suggest(text, labels.names)}`);
  throw new Mistake(`${quote(text)} is not a register, a number, a modifier or a label of this body`);
}
function isKeyword(mnemonic, operands, index) {
  const { text } = operands[index];
  if (!KEYWORD.test(text)) return false;
  if (/^s_version$/i.test(mnemonic)) return true;
  const [before, after] = [operands[index - 1]?.text ?? "", operands[index + 1]?.text ?? ""];
  if (OPERATOR.test(before) || OPERATOR.test(after) || before === "(" || before === ":") return false;
  if (/^s_/i.test(mnemonic)) return CACHE_FLAG.test(text);
  const isPastOperands = operands.slice(0, index - (before === "," ? 1 : 0)).some((token) => token.text === ",");
  return !/^v_(?!interp)/i.test(mnemonic) || VECTOR_FLAG.test(text) && (isPastOperands || before !== ",");
}
function isSyntax(operands, index) {
  const { text } = operands[index];
  const next = operands[index + 1]?.text;
  if (operands[index - 1]?.text === "::") return true;
  if (next === "[") return /^(?:v|s|a|acc|ttmp)$/.test(text);
  return (next === ":" || next === "(") && /^(?!hw_oracle)[a-z]\w*$/.test(text);
}
function takesConstant(operands, index) {
  if (operands[index - 1]?.text === ":") return true;
  const opener = operands.findLastIndex(({ text }, at) => at < index && "([])".includes(text));
  const before = operands[opener - 1]?.text ?? "";
  if (operands[opener]?.text === "[") return before === ":";
  return operands[opener]?.text === "(" && /^[a-z]/.test(before) && !OPERAND_FUNCTION.test(before);
}

// src/body/labels.ts
var NAME = /^(?:[a-z_]|\.[a-z_])[\w.]*$/i;
var NUMERIC = /^\d{1,9}$/;
var NUMERIC_USE = /^(\d{1,9})([bf])$/;
var Labels = class {
  total = /* @__PURE__ */ new Map();
  passed = /* @__PURE__ */ new Map();
  constructor(definitions) {
    for (const name of definitions) this.total.set(name, (this.total.get(name) ?? 0) + 1);
  }
  get names() {
    return [...this.total.keys()];
  }
  /** Call `define` and `use` in the order of the text. */
  define(name) {
    const earlier = this.passed.get(name) ?? 0;
    this.passed.set(name, earlier + 1);
    if (NUMERIC.test(name)) return `${LABEL_PREFIX}${name}_${earlier}`;
    if (!NAME.test(name) || REGISTER.test(name) || name === EXTRA_OFFSET_SYMBOL) {
      throw new Mistake(`${quote(name)} cannot be the name of a label`);
    }
    if (earlier > 0) throw new Mistake(`the label ${quote(name)} is defined twice`);
    return LABEL_PREFIX + name;
  }
  /** Undefined where the word is none of the body's labels. */
  use(word) {
    const numeric = NUMERIC_USE.exec(word);
    if (!numeric) return NAME.test(word) && this.total.has(word) ? LABEL_PREFIX + word : void 0;
    const [, name, direction] = numeric;
    const index = (this.passed.get(name) ?? 0) - (direction === "b" ? 1 : 0);
    if (index < 0 || index >= (this.total.get(name) ?? 0)) {
      throw new Mistake(`"${word}" needs a label "${name}:" ${direction === "b" ? "before" : "after"} it`);
    }
    return `${LABEL_PREFIX}${name}_${index}`;
  }
};

// src/body/tokens.ts
var SKIPPED = String.raw`[^\S\n]+|(?:;|#|//)[^\n]*|/\*[^]*?\*/`;
var SIGNED_EXPONENT = String.raw`(?:0x[\da-f.]+p|(?:\d+(?:\.\d*)?|\.\d+)e)[+-]\d[\w.]*`;
var TOKEN = String.raw`${SIGNED_EXPONENT}|[\w.]+|"[01pi]{5}"|::|<<|>>|/\*[^]*|[^]`;
var SCANNER = new RegExp(`(${SKIPPED})|${TOKEN}`, "giu");
function tokenize(text) {
  const lines = [];
  let line = 0;
  let current;
  let spaced = false;
  SCANNER.lastIndex = 0;
  for (let found = SCANNER.exec(text); found; found = SCANNER.exec(text)) {
    const { 0: match, 1: skipped } = found;
    if (match === "\n") {
      current = void 0;
      line++;
    } else if (skipped) {
      if (skipped.startsWith("/*")) line += skipped.split("\n").length - 1;
    } else {
      if (!current) lines.push(current = { line, tokens: [] });
      current.tokens.push({ text: match, spaced });
    }
    spaced = Boolean(skipped);
  }
  return lines;
}

// src/body/parse.ts
function parseBody(source, location, { trusted = false, oneLine } = {}) {
  const { file, line: firstLine = 1 } = location;
  if (Buffer.byteLength(source) > LIMITS.bodyBytes) {
    throw new OracleError({ ...location, message: `the body is over the limit of ${formatBytes(LIMITS.bodyBytes)}` });
  }
  const text = withUnixLineEnds(source.replace(/^\uFEFF/, "")).replace(/(?<!\n)$/, "\n");
  const lineOf = (index) => firstLine + (oneLine ? 0 : index);
  const statements = trusted ? ownLines(text, lineOf) : parseStatements(text, file, lineOf);
  return { text, file, statements, trusted };
}
function ownLines(text, lineOf) {
  const lines = text.split("\n").slice(0, -1);
  return lines.map((assembly, index) => ({ line: lineOf(index), textLine: index + 1, assembly }));
}
function parseStatements(text, file, lineOf) {
  refuseControlCharacters(text, file, lineOf);
  const lines = tokenize(text).map(({ line, tokens }) => ({
    line: lineOf(line),
    textLine: line + 1,
    ...splitLabels(tokens)
  }));
  const labels = new Labels(lines.flatMap(({ names }) => names));
  const problems = new Problems();
  const statements = [];
  for (const { line, textLine, names, instruction } of lines) {
    try {
      checkExtent(instruction);
      const parts = names.map((name) => `${labels.define(name)}:`);
      if (instruction.length > 0) parts.push(regenerateInstruction(instruction, labels));
      const last = parts.splice(instruction.length > 0 ? -2 : -1).join(" ");
      for (const assembly of [...parts, last]) statements.push({ line, textLine, assembly });
    } catch (error) {
      problems.record(error, () => ({ file, line }));
    }
  }
  problems.throwIfAny();
  return statements;
}
function refuseControlCharacters(text, file, lineOf) {
  const found = /[^\P{Cc}\n\t]/u.exec(text);
  if (!found) return;
  const line = lineOf(text.slice(0, found.index).split("\n").length - 1);
  const code = found[0].charCodeAt(0).toString(16).padStart(4, "0").toUpperCase();
  throw new OracleError({ file, line, message: `the control character U+${code} is not allowed in a body` });
}
function splitLabels(tokens) {
  const names = [];
  while (tokens[2 * names.length + 1]?.text === ":") names.push(tokens[2 * names.length].text);
  return { names, instruction: tokens.slice(2 * names.length) };
}
function checkExtent(tokens) {
  if (tokens.at(-1)?.text.startsWith("/*")) throw new Mistake("this /* comment is never closed");
  const length = tokens.reduce((sum2, { text, spaced }) => sum2 + text.length + Number(spaced), 0);
  if (length > LIMITS.statementLength) {
    throw new Mistake(`this statement is over the limit of ${formatCount(LIMITS.statementLength)} characters`);
  }
}

// src/body/resource-warnings.ts
var TAKES_DESCRIPTOR = /^(t?buffer|s_buffer|image)_(?!bvh)/;
function usesIn(mnemonic, operands) {
  const ranges = registersIn(operands.slice(1).join(", ")).filter(
    ({ kind, first, last }) => kind === "s" && last - first >= 3
  );
  const kinds = mnemonic.startsWith("image") ? ["image", "sampler"] : ["buffer"];
  return ranges.slice(0, kinds.length).map(({ first, last }, index) => ({ kind: kinds[index], first, last }));
}
function essentialWords({ kind }, mnemonic) {
  if (kind === "sampler") return [0, 1, 2, 3];
  return mnemonic.startsWith("s_") ? [2] : [3];
}
function dimMismatch(text, resource) {
  const stated = /\bdim ?: ?(?:sq_rsrc_img_)?(\w+)/i.exec(text)?.[1].toLowerCase();
  if (resource.kind !== "image" || !stated || stated === resource.fields.dim) return void 0;
  const { dim } = resource.fields;
  return `says that the image s${resource.register} is ${stated}, but it is ${dim}: write dim:SQ_RSRC_IMG_${dim.toUpperCase()}, or change the image`;
}
var withArticle = (kind) => kind === "image" ? "an image" : `a ${kind}`;
function descriptorWarnings({ resources, waveSize, inputColumns }, instructions) {
  const users = instructions.filter(({ text = "" }) => TAKES_DESCRIPTOR.test(text));
  if (users.length === 0) return [];
  const { writes, complete } = registersAmong(instructions, waveSize);
  if (!complete) return [];
  const set = /* @__PURE__ */ new Set([...writes, ...inputRegisters(inputColumns)]);
  return users.flatMap(({ text = "", location }) => {
    const { mnemonic, operands } = effectsOf(text, waveSize);
    const flawOf = (use) => {
      const { kind, first, last } = use;
      if (essentialWords(use, mnemonic).some((word) => set.has(`s${first + word}`))) return void 0;
      const found = resources.find(
        (resource) => resource.register <= last && first < resource.register + kindOfResource(resource).registers
      );
      if (found?.kind === kind && found.register === first) return dimMismatch(text, found);
      const takes = `takes ${withArticle(kind)} descriptor from s[${first}:${last}]`;
      if (found) return `${takes}, but the probe declares ${withArticle(found.kind)} at s${found.register}`;
      return `${takes}, which the body does not build: declare s${first} under "${kind}s"`;
    };
    const flaws = usesIn(mnemonic, operands).flatMap((use) => flawOf(use) ?? []);
    return flaws.map((flaw) => ({ ...location, message: `${mnemonic} ${flaw}` }));
  });
}
function overhangs({ resources, extra, location }) {
  return resources.flatMap((resource) => {
    if (resource.kind !== "buffer") return [];
    const { offset } = resource.fields;
    const end = offset + bufferExtent(resource);
    if (end <= extra.length) return [];
    const beyond = end <= LIMITS.extraBytes ? "the rest of it holds zeros, which look like loads that are out of range" : `over ${formatBytes(LIMITS.extraBytes)} we cannot add the rest, so an access there can fault the GPU`;
    const message = `the records of the buffer s${resource.register} end past the ${counted(extra.length, "extra byte")}: ${beyond}`;
    return [{ ...location, message }];
  });
}
function resourceWarnings(testCase, instructions) {
  return [...descriptorWarnings(testCase, instructions), ...overhangs(testCase)];
}
function ambiguity(number, targets) {
  const meanings = /* @__PURE__ */ new Map();
  for (const target of targets) {
    const meaning = styleOf(target) === "gfx9" ? "numbered in another way" : formatNumbered(number, target) ?? "no format";
    if (!meanings.has(meaning)) meanings.set(meaning, `${meaning} on ${target.name}`);
  }
  return meanings.size > 1 ? `format ${number} is ${[...meanings.values()].join(" and ")}` : void 0;
}
function formatWarnings({ resources, body, location }, targets) {
  const numbered = targets.filter((target) => styleOf(target) !== "gfx9");
  const declared = resources.flatMap(({ kind, register, fields }) => {
    const clash = kind === "buffer" && typeof fields.format === "number" && ambiguity(fields.format, numbered);
    return clash ? [{ ...location, message: `in the buffer s${register}, ${clash}: write the format's name` }] : [];
  });
  if (!/tbuffer_/i.test(body.text)) return declared;
  const written = writtenInstructions(body).flatMap(({ text = "", location: location2 }) => {
    const number = /^tbuffer_.*\bformat ?: ?(0x[\da-f]+|\d+)\b/.exec(text)?.[1];
    const clash = number && ambiguity(Number(number), targets);
    return clash ? [{ ...location2, message: `${clash}: name it, as in format:[BUF_FMT_32_FLOAT]` }] : [];
  });
  return [...declared, ...written];
}

// src/body/warnings.ts
function fineAtomics({ memory: memory2 }, instructions) {
  if (memory2 !== "fine") return [];
  return instructions.flatMap(({ text = "", location }) => {
    if (!MEMORY_ATOMIC.test(text)) return [];
    const message = `${text.split(" ")[0]} may do nothing, or the wrong thing, in fine memory: set memory to coarse (for probe, --coarse)`;
    return [{ ...location, message }];
  });
}
function paddingStores(testCase, instructions) {
  const { padding, rows, waveSize, inputColumns, capture = [] } = testCase;
  const inputs = inputRegisters(inputColumns);
  const lanes = hasScalarInput(inputColumns) ? waveSize - 1 : (waveSize - rows.count % waveSize) % waveSize;
  if (padding !== "zeros" || lanes === 0 || inputs.some((register) => register.startsWith("exec"))) return [];
  const store = visibleStore(instructions, waveSize, { inputs, capture });
  if (!store?.text) return [];
  const who = lanes === 1 ? "1 padding lane runs" : `${formatCount(lanes)} padding lanes run`;
  const fix = "set padding to inactive in a manifest, or fill the wave with rows";
  const message = `${who} this ${store.text.split(" ")[0]} too, on inputs of zero, and can change the results: ${fix}`;
  return [{ ...store.location, message }];
}
function varyingInputs({ rows, inputColumns }) {
  const registers = inputRegisters(inputColumns);
  if (rows.kind !== "table") return rows.count > 1 ? registers : [];
  const { width, words } = rows.table;
  return registers.filter((_, word) => words.some((value, at) => at % width === word && value !== words[word]));
}
function firstLaneOnly(testCase, instructions) {
  const has = (pattern) => instructions.some(({ text = "" }) => pattern.test(text));
  if (!has(/^v_readfirstlane/) || hasScalarInput(testCase.inputColumns)) return [];
  if (has(/^s_cbranch/) && registersAmong(instructions, testCase.waveSize).writes.has("exec_lo")) return [];
  const varying = new Set(varyingInputs(testCase));
  const taken = /* @__PURE__ */ new Map();
  for (const instruction of instructions) {
    if (!instruction.text) continue;
    const { mnemonic, unit, reads, writes } = effectsOf(instruction.text, testCase.waveSize);
    const source = unit.startsWith("scalar") && reads.map((register) => taken.get(register)).find(Boolean);
    if (source) {
      const fix = 'to ask a scalar instruction about each row, declare the input in a scalar register, as in "u32 in s8"';
      const message = `v_readfirstlane_b32 passes on only each wave's first row, but the rows differ: ${fix}`;
      return [{ ...source.location, message }];
    }
    const varies = reads.some((register) => varying.has(register));
    for (const register of writes) {
      taken.delete(register);
      if (varies && mnemonic === "v_readfirstlane_b32") taken.set(register, instruction);
      else if (varies) varying.add(register);
      else varying.delete(register);
    }
  }
  return [];
}
function wordOf(register) {
  const home = homeOf(register);
  return home.kind === "lane-bit" ? home.mask.replace(/^(vcc|exec)$/, "$1_lo") : register;
}
function unwrittenOutputs(testCase, instructions) {
  const { outputWords, outputColumns, inputColumns, waveSize, location } = testCase;
  const { writes, complete } = registersAmong(instructions, waveSize);
  if (!complete) return [];
  const given = /* @__PURE__ */ new Set([...inputRegisters(inputColumns).map(wordOf), "exec_lo", "exec_hi", "mode"]);
  if (waveSize === 32 && writes.has("vcc_lo")) given.add("vcc_hi");
  const outputs = outputRegisters(outputWords, outputColumns).map(wordOf);
  const unwritten = outputs.filter((register) => !writes.has(register) && !given.has(register));
  if (unwritten.length === 0 || outputWords === USUAL_OUTPUT_WORDS && unwritten.length < outputWords) return [];
  return [{ ...location, message: `the body never writes the output ${unwritten.join(", ")}` }];
}
function findWarnings(testCase, instructions) {
  return [
    ...fineAtomics(testCase, instructions),
    ...paddingStores(testCase, instructions),
    ...firstLaneOnly(testCase, instructions),
    ...findUnwaitedLoads(instructions),
    ...unwrittenOutputs(testCase, instructions),
    ...resourceWarnings(testCase, instructions)
  ];
}

// src/kernel/frame.ts
var WAIT = "hw_oracle_wait";
var FENCE = "hw_oracle_fence";
var SCALAR_WAIT = "hw_oracle_scalar_wait";
var MODE_REGISTER = 1;
var FP16_OVERFLOW_BIT = 23;
var pair = (first) => `s[${first}:${first + 1}]`;
var isExec = ({ register }) => register.startsWith("exec");
function keptWords({ base, offsets }) {
  return [base, base + 1, offsets, offsets + 1];
}
function clearScalars({ start, definedScalars }) {
  const lines = ["s_mov_b64 vcc, 0", "s_mov_b32 m0, 0"];
  for (let first = 0; first < definedScalars; first += 2) {
    if (![4, 6, start.base, start.offsets, start.link].includes(first)) lines.push(`s_mov_b64 ${pair(first)}, 0`);
  }
  return lines;
}
function loadDescriptor({ register, words, address }, base) {
  const moves = words.map((word, at) => `s_mov_b32 s${register + at}, ${word}`);
  if (!address) return moves;
  const values = [register, base, address.offset, address.shift, words[1]];
  return [`hw_oracle_point_descriptor ${values.join(", ")}`, ...moves.slice(2)];
}
function loadScalars({ inputs, registers, modeBits }) {
  const { base, spare } = registers.start;
  const words = new Map(inputs.filter(({ register }) => homeOf(register).kind === "scalar").map((w) => [w.register, w]));
  const load = (name, to = name) => {
    const word = words.get(name);
    return word ? [`s_mov_b32 ${to}, ${word.start}`, SCALAR_WAIT, `s_load_dword ${to}, ${pair(base)}, ${to}`] : [];
  };
  const from = `s${spare}`;
  const through = (name, ...uses) => words.has(name) ? [...load(name, from), WAIT, ...uses, FENCE] : [];
  return [
    ...[...words.keys()].filter((name) => /^s\d/.test(name)).flatMap((name) => load(name)),
    ...through("m0", `s_mov_b32 m0, ${from}`),
    // On gfx9 only a write of all of VCC brings VCCZ up to date.
    ...["vcc_lo", "vcc_hi"].flatMap(
      (half) => through(half, `s_mov_b32 ${half}, ${from}`, SCALAR_WAIT, "s_mov_b64 vcc, vcc")
    ),
    // The register's other bits switch on traps, or make vector instructions do nothing.
    ...through(
      "mode",
      `s_setreg_b32 hwreg(${MODE_REGISTER}, 0, ${32 - Math.clz32(modeBits & 65535)}), ${from}`,
      `s_lshr_b32 ${from}, ${from}, ${FP16_OVERFLOW_BIT}`,
      FENCE,
      `s_setreg_b32 hwreg(${MODE_REGISTER}, ${FP16_OVERFLOW_BIT}, 1), ${from}`
    ),
    ...words.has("scc") ? through("scc", `s_cmp_lg_u32 ${from}, 0`) : ["s_cmp_lg_u32 0, 0"],
    ...inputs.some(isExec) ? [`s_mov_b64 ${pair(spare)}, 0`] : [],
    ...load("exec_lo", from),
    ...load("exec_hi", `s${spare + 1}`)
  ];
}
function loadVectors({ inputs, registers, waveSize }) {
  const { base, spare, vectors } = registers.start;
  const [lane, address] = vectors;
  const leading = inputs.slice(0, LEADING_INPUT_WORDS);
  const isUsual = leading.every(({ register }, word) => register === `v${4 + word}`) && leading.length === 4;
  const others = inputs.slice(isUsual ? LEADING_INPUT_WORDS : 0);
  const loads = others.flatMap(({ register, start, step }) => {
    const home = homeOf(register);
    if (home.kind === "scalar") return [];
    const load = (to) => [
      `hw_oracle_address ${address}, ${lane}, ${Math.log2(step)}, ${start}`,
      `global_load_dword v${to}, v${address}, ${pair(base)}`
    ];
    if (home.kind === "vector") return load(home.number);
    const mask = maskOperand(home.mask === "exec" ? `s${spare}` : home.mask, waveSize);
    return [...load(address), WAIT, FENCE, `v_cmp_ne_u32_e64 ${mask}, 0, v${address}`];
  });
  const loaded = new Set(inputs.map(({ register }) => register));
  const cleared = Array.from({ length: registers.definedVectors }, (_, number) => `v${number}`).slice(3);
  return [
    `v_lshlrev_b32 v1, ${Math.log2(INPUT_BYTES_PER_LANE)}, v0`,
    `v_lshlrev_b32 v2, ${Math.log2(OUTPUT_BYTES_PER_LANE)}, v0`,
    ...isUsual ? [`global_load_dwordx4 v[4:7], v1, ${pair(base)}`] : [],
    ...loads.length > 0 ? [`v_mov_b32 v${lane}, v0`, ...loads] : [],
    WAIT,
    ...cleared.filter((name) => !loaded.has(name)).map((name) => `v_mov_b32 ${name}, 0`)
  ];
}
function startRoutine(plan) {
  const { start, spill, definedScalars } = plan.registers;
  const { base, offsets, spare, link } = start;
  const setsExec = plan.inputs.some(isExec);
  const leftovers = [spare, ...spill === void 0 ? [] : [base, offsets]].filter((first) => first < definedScalars);
  return [
    `hw_oracle_locate ${base}, ${offsets}`,
    ...plan.clearsLds ? ["hw_oracle_clear_lds"] : [],
    ...clearScalars(plan.registers),
    ...plan.descriptors.flatMap((descriptor) => loadDescriptor(descriptor, base)),
    ...loadScalars(plan),
    ...loadVectors(plan),
    ...spill === void 0 ? [] : keptWords(start).map((word, at) => `v_writelane_b32 v${spill}, s${word}, ${at}`),
    // No body starts while another wave still clears the LDS or reads its row.
    "hw_oracle_barrier",
    ...setsExec ? [FENCE, `hw_oracle_set_exec ${maskOperand(`s${spare}`, plan.waveSize)}`] : [],
    ...leftovers.map((first) => `s_mov_b64 ${pair(first)}, 0`),
    SCALAR_WAIT,
    `s_setpc_b64 ${pair(link)}`
  ];
}
function toVector(register, to, { registers, waveSize }) {
  const { spare } = registers.finish;
  const home = homeOf(register);
  if (home.kind === "lane-bit")
    return [`v_cndmask_b32_e64 ${to}, 0, 1, ${maskOperand(home.mask === "exec" ? `s${spare}` : home.mask, waveSize)}`];
  const read = {
    scc: `s_cselect_b32 s${spare}, 1, 0`,
    mode: `s_getreg_b32 s${spare}, hwreg(${MODE_REGISTER}, 0, 32)`
  }[register];
  if (read) return [FENCE, read, FENCE, `v_mov_b32 ${to}, s${spare}`];
  return [`v_mov_b32 ${to}, ${{ exec_lo: `s${spare}`, exec_hi: `s${spare + 1}` }[register] ?? register}`];
}
function isQuad(words) {
  const home = homeOf(words[0].register);
  if (home.kind !== "vector" || home.number % 2 !== 0 || words[0].start % 16 !== 0 || words.length < 4) return false;
  return words.every(({ register, step }, at) => register === `v${home.number + at}` && step === OUTPUT_BYTES_PER_LANE);
}
function storeOutputs(plan) {
  const { base, vectors } = plan.registers.finish;
  const [, output, stamp, address, word] = vectors;
  const store = (instruction, from, { start, step }) => step === OUTPUT_BYTES_PER_LANE ? [`${instruction} v${output}, ${from}, ${pair(base)} offset:${start}`] : [`hw_oracle_address ${address}, ${stamp}, 0, ${start}`, `${instruction} v${address}, ${from}, ${pair(base)}`];
  const outputs = [...plan.outputs.filter(isExec), ...plan.outputs.filter((placed) => !isExec(placed))];
  const lines = [];
  for (let at = 0; at < outputs.length; at++) {
    const placed = outputs[at];
    const home = homeOf(placed.register);
    const four = outputs.slice(at, at + 4);
    if (home.kind !== "vector")
      lines.push(...toVector(placed.register, `v${word}`, plan), ...store("global_store_dword", `v${word}`, placed));
    else if (isQuad(four) && four[3].start === placed.start + 12) {
      lines.push(...store("global_store_dwordx4", `v[${home.number}:${home.number + 3}]`, placed));
      at += 3;
    } else lines.push(...store("global_store_dword", placed.register, placed));
  }
  return lines;
}
function finishRoutine(plan) {
  const { registers, waveSize, ldsCopy } = plan;
  const { finish, spill } = registers;
  const { base, offsets, spare } = finish;
  const [lane, output, stamp, address, word] = finish.vectors;
  const turns = Math.ceil((ldsCopy?.bytes ?? 0) / (4 * waveSize));
  return [
    FENCE,
    WAIT,
    ...spill === void 0 ? [] : keptWords(finish).map((to, at) => `v_readlane_b32 s${to}, v${spill}, ${at}`),
    ...plan.outputs.some(isExec) ? [`s_mov_b64 ${pair(spare)}, exec`, FENCE] : [],
    "hw_oracle_set_exec -1",
    FENCE,
    `v_mbcnt_lo_u32_b32 v${lane}, -1, 0`,
    ...waveSize === 64 ? [`v_mbcnt_hi_u32_b32 v${lane}, -1, v${lane}`] : [],
    `v_lshl_add_u32 v${output}, v${lane}, ${Math.log2(OUTPUT_BYTES_PER_LANE)}, s${offsets}`,
    `v_lshl_add_u32 v${stamp}, v${lane}, 2, s${offsets + 1}`,
    ...storeOutputs(plan),
    ...turns > 0 ? [WAIT, `hw_oracle_copy_lds ${[base, ldsCopy?.offset, turns, spare, lane, address, word].join(", ")}`] : [],
    // Any word is a valid result, so a separate stamp shows that the lane stored.
    `v_mov_b32 v${word}, ${STAMP}`,
    `global_store_dword v${stamp}, v${word}, ${pair(base)}`,
    WAIT,
    "s_endpgm"
  ];
}
function frameOf(plan) {
  const { vectorRegisters, start, showsLink } = plan.registers;
  const link = pair(start.link);
  const arrival = [...showsLink ? [`s_mov_b64 ${link}, 0`] : [], FENCE];
  return { vectorRegisters, link, start: startRoutine(plan), arrival, finish: finishRoutine(plan) };
}

// src/kernel/register-plan.ts
var ALL_VECTOR_REGISTERS = 256;
var FIRST_OWN_SCALAR = 16;
var FIRST_OWN_VECTOR = 8;
var UNSEEN_REACH = 16;
function registerSet(texts) {
  const set = { vectors: /* @__PURE__ */ new Set(), scalars: /* @__PURE__ */ new Set() };
  for (const { kind, first, last } of texts.flatMap(registersIn)) {
    const numbers = kind === "v" ? set.vectors : kind === "s" ? set.scalars : void 0;
    for (let number = first; number <= Math.min(last, ALL_VECTOR_REGISTERS - 1); number++) numbers?.add(number);
  }
  return set;
}
var NoRegistersLeft = class extends Error {
};
function range(from, to, step = 1) {
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step);
}
function freePairs(from, { scalarRegisters }, taken) {
  return range(from, scalarRegisters, 2).reverse().filter((first) => taken.every(({ scalars }) => !scalars.has(first) && !scalars.has(first + 1)));
}
function freeVectors(count, taken) {
  const free = [];
  for (let number = FIRST_OWN_VECTOR; free.length < count; number++) if (!taken.vectors.has(number)) free.push(number);
  return free;
}
function atLeast(count, pairs, message) {
  if (pairs.length < count) throw new NoRegistersLeft(`the template needs ${count} aligned pairs of ${message}`);
  return pairs;
}
function planRegisters({ body, isOpaque, loaded, stored }, target) {
  const all = [body, loaded, stored];
  const top = (kind) => Math.max(0, ...all.flatMap((set) => [...set[kind]]));
  const kept = freePairs(FIRST_OWN_SCALAR, target, all).slice(0, 2);
  let spill;
  if (kept.length < 2) {
    const free = range(FIRST_OWN_VECTOR, ALL_VECTOR_REGISTERS).filter((at) => all.every((set) => !set.vectors.has(at)));
    spill = free.findLast((number) => number < USUAL_VECTOR_REGISTERS) ?? free.at(-1);
    if (spill === void 0) {
      throw new NoRegistersLeft(
        "the template needs a register that the case leaves free: any from v8 on, or two aligned pairs from s16 on"
      );
    }
    kept.length = 0;
  }
  const keptFirst = (pairs) => [.../* @__PURE__ */ new Set([...kept, ...pairs])];
  const forStart = keptFirst(freePairs(FIRST_OWN_SCALAR, target, [loaded]));
  const forFinish = keptFirst(freePairs(0, target, [stored]));
  const [base, offsets, spare, link] = atLeast(4, forStart, "scalar registers from s16 on with no input or descriptor");
  const finish = atLeast(3, forFinish, "scalar registers with no output");
  const isWide = Math.max(top("vectors"), spill ?? 0) >= USUAL_VECTOR_REGISTERS;
  const vectorRegisters = isWide ? ALL_VECTOR_REGISTERS : USUAL_VECTOR_REGISTERS;
  const defined = (kind, count) => isOpaque ? count : Math.min(count, roundUp(top(kind) + 1 + UNSEEN_REACH, 16));
  const definedScalars = defined("scalars", target.scalarRegisters);
  return {
    vectorRegisters,
    definedVectors: defined("vectors", vectorRegisters),
    definedScalars,
    start: { base, offsets, spare, link, vectors: freeVectors(2, loaded) },
    finish: { base: finish[0], offsets: finish[1], spare: finish[2], vectors: freeVectors(5, stored) },
    showsLink: link < definedScalars,
    spill
  };
}

// src/kernel/kernel-spec.ts
var INDEXES_REGISTERS = /movrel|swaprel|gpr_idx/;
var REACHES_LDS = /\b(ds_|flat_|lds|v_interp)|_lds/;
function needsListing({ trusted, statements }) {
  return trusted || statements.some(({ assembly }) => isRaw(assembly) || hasComputedRegister(assembly));
}
function readUse(body, listed) {
  const texts = listed ?? (body.trusted ? [] : body.statements.map(({ assembly }) => assembly));
  const isOpaque = needsListing(body) || texts.some((text) => INDEXES_REGISTERS.test(text));
  return { named: registerSet(texts), isOpaque, mayUseLds: isOpaque || texts.some((text) => REACHES_LDS.test(text)) };
}
function descriptorRegisters({ resources }, target) {
  return resources.flatMap(
    (resource) => kindOfResource(resource).words(resource, target).map((_, word) => `s${resource.register + word}`)
  );
}
function whyRegistersClash(testCase, target) {
  const { waveSize, inputColumns, outputColumns, outputWords } = testCase;
  if (!namesRegisters(inputColumns) && !namesRegisters(outputColumns) && testCase.resources.length === 0)
    return void 0;
  const [inputs, outputs] = [inputRegisters(inputColumns), outputRegisters(outputWords, outputColumns)];
  const odd = waveSize === 64 && [...inputs, ...outputs].find((register) => /^s\d*[13579]\[/.test(register));
  if (odd) return `in wave64 a mask starts at an even register, and ${odd.split("[")[0]} is odd`;
  const loaded = [...registersBehind(inputs, waveSize), ...descriptorRegisters(testCase, target)];
  const twice = loaded.find((register, at) => loaded.indexOf(register) < at);
  if (twice) return `${twice} cannot hold two things: move one of the inputs or descriptors that take it`;
  const last = Math.max(...registerSet([...loaded, ...registersBehind(outputs, waveSize)]).scalars);
  if (last < target.scalarRegisters) return void 0;
  return `${target.name} has no s${last}: its last scalar register is s${target.scalarRegisters - 1}`;
}
function whyUnsupported(testCase, target) {
  const { waveSize, resources } = testCase;
  if (!target.waveSizes.includes(waveSize))
    return `${target.name} has no wave${waveSize}: set wave to ${target.waveSizes[0]}`;
  const lacking2 = resources.map((resource) => kindOfResource(resource).whyUnsupported(resource, target)).find(Boolean);
  return lacking2 ?? whyRegistersClash(testCase, target);
}
function floatModeBits({ absentModes }) {
  return absentModes.includes("ieee") ? 8388863 : 8389631;
}
function placeDescriptors({ resources }, target, layout) {
  return resources.map((resource) => {
    const { register } = resource;
    const kind = kindOfResource(resource);
    const [words, memory2] = [kind.words(resource, target), kind.memory(resource, target)];
    if (memory2.space === "none") return { register, words };
    const own = layout.spaces.find(({ name }) => name === `s${register}`)?.start ?? 0;
    const [start, shift] = memory2.space === "extra" ? [layout.extra + memory2.offset, 0] : [own, 8];
    return { register, words, address: { offset: start - layout.input, shift } };
  });
}
function placeInputs(registers, layout) {
  const words = registers.map((register, word) => ({ register, ...inputStripe(layout, word) }));
  if (layout.liveLanes && !registers.some((register) => register.startsWith("exec")))
    words.push({ register: "exec[lane]", start: layout.liveLanes, step: 4 });
  return words.map((word) => ({ ...word, start: word.start - layout.input }));
}
function placeOutputs(registers, layout) {
  return registers.map((register, word) => {
    const { start, step } = outputStripe(layout, word);
    return { register, start: start - (step === OUTPUT_BYTES_PER_LANE ? layout.output : layout.stamps), step };
  });
}
function kernelKey(testCase, target) {
  const { waveSize, ldsBytes, hazards, padding, inputColumns, outputColumns, outputWords, capture } = testCase;
  const lanes = Math.min(roundUp(testCase.rows.count, waveSize), largestWorkgroup(waveSize));
  const resources = testCase.resources.map((resource) => {
    const kind = kindOfResource(resource);
    return [resource.register, kind.words(resource, target), kind.memory(resource, target)];
  });
  const settings = [waveSize, ldsBytes, hazards, padding, lanes, testCase.extra.length, capture?.includes("lds")];
  return JSON.stringify([target.name, settings, inputColumns, outputColumns, outputWords, resources]);
}
var MOST_REMEMBERED = 256;
function memory() {
  const values = /* @__PURE__ */ new Map();
  return (key, make) => {
    const value = values.get(key) ?? make();
    if (values.size === MOST_REMEMBERED && !values.has(key)) values.clear();
    values.set(key, value);
    return value;
  };
}
var rememberSurroundings = memory();
var rememberFrame = memory();
function surround(testCase, target, { named, isOpaque, mayUseLds }) {
  const { waveSize, inputColumns, outputColumns, outputWords } = testCase;
  const [inputs, outputs] = [inputRegisters(inputColumns), outputRegisters(outputWords, outputColumns)];
  const loaded = registerSet([...registersBehind(inputs, waveSize), ...descriptorRegisters(testCase, target)]);
  const stored = registerSet(registersBehind(outputs, waveSize));
  const registers = planRegisters({ body: named, isOpaque, loaded, stored }, target);
  const layout = slotLayout(testCase, target, registers.vectorRegisters);
  const lds = layout.spaces.find(({ name }) => name === "lds");
  const plan = {
    waveSize,
    registers,
    clearsLds: mayUseLds || lds !== void 0,
    modeBits: floatModeBits(target),
    descriptors: placeDescriptors(testCase, target, layout),
    inputs: placeInputs(inputs, layout),
    outputs: placeOutputs(outputs, layout),
    ldsCopy: lds && { offset: lds.start - layout.input, bytes: lds.bytes }
  };
  return { layout, frame: rememberFrame(JSON.stringify(plan), () => frameOf(plan)) };
}
function kernelSpec(testCase, target, listed) {
  const { body, waveSize } = testCase;
  const use = readUse(body, listed);
  const { named, isOpaque, mayUseLds } = use;
  const key = [kernelKey(testCase, target), [...named.vectors], [...named.scalars], isOpaque, mayUseLds].join(" ");
  const surroundings = rememberSurroundings(key, () => surround(testCase, target, use));
  const ldsBytes = roundUp(testCase.ldsBytes, target.ldsBlockBytes);
  return { body, waveSize, ldsBytes, ...surroundings, ...planWaits(testCase, target) };
}

// src/kernel/build.ts
function isMerelyLacking({ lacking: lacking2 }, { family }) {
  const written = family?.template.toLowerCase().split(/[^\w${}]+/);
  return lacking2?.unknownMnemonics.every((mnemonic) => written?.includes(mnemonic) === false) ?? false;
}

// src/model/selection.ts
import { createHash } from "node:crypto";
function selectCases(cases, { only = [], shard }) {
  const unmatched = only.filter((pattern) => !cases.some((testCase) => isNamed(testCase, pattern)));
  if (unmatched.length > 0) {
    const ids = [...new Set(cases.map(({ probe }) => probe))];
    throw new OracleError(
      unmatched.map((pattern) => ({ message: `no probe or case matches ${quote(pattern)}${suggest(pattern, ids)}` }))
    );
  }
  const named = only.length === 0 ? cases : cases.filter((testCase) => only.some((pattern) => isNamed(testCase, pattern)));
  if (!shard) return named;
  const { index, count } = shard;
  if (!Number.isInteger(index) || !Number.isInteger(count) || index < 1 || index > count) {
    throw new OracleError(`there is no shard ${index}/${count}: shards count from 1, as in 1/2 and 2/2`);
  }
  return named.filter(({ name }) => createHash("sha256").update(name).digest().readUInt32BE() % count === index - 1);
}
function runsOn({ targets }, target) {
  const [name] = target.toLowerCase().split(":");
  return targets?.some((pattern) => matches(pattern, name)) ?? true;
}
function isNamed({ probe, name }, pattern) {
  return matches(pattern, probe) || matches(pattern, name);
}
function matches(pattern, text) {
  const [first, ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return text === first;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

// src/measure/known-answer.ts
var ROWS = 128;
var NAME2 = "known-answer";
var BODY = `
  v_mul_lo_u32 v10, v4, v5
  v_add_f32 v11, v6, v7
  v_lshlrev_b32 v8, 2, v0
  ds_write_b32 v8, v4
  ds_read_b32 v12, v8
`;
function floatBits(value) {
  return new Uint32Array(Float32Array.of(value).buffer)[0];
}
function table(width, row) {
  return { count: ROWS, width, words: Uint32Array.from(Array.from({ length: ROWS }, (_, index) => row(index)).flat()) };
}
var factor = (row) => Math.imul(row + 1, 2654435769);
function knownAnswerCase(target) {
  return createCase({
    name: NAME2,
    body: parseBody(BODY, { file: NAME2 }),
    modes: { ieee: 0, denorm32: 3, denorm16: 3, dx10_clamp: 0, round32: 0, round16: 0, fp16_overflow: 0 },
    waveSize: target.waveSizes[0],
    ldsBytes: ROWS * 4,
    rows: tableRows(table(4, (row) => [factor(row), row + 3, floatBits(row), floatBits(0.5)])),
    outputWords: 3
  });
}
function wrongAnswers({ words }) {
  const expected = table(3, (row) => [Math.imul(factor(row), row + 3), floatBits(row + 0.5), factor(row)]);
  return expected.words.filter((word, at) => word !== words[at]).length;
}

// src/measure/builder.ts
var MOST_KERNELS = 128;
var MOST_STATEMENTS = 8192;
var LEAST_FORESEEN = 32;
var MOST_BUILDS_AHEAD = 3;
var MOST_KEPT = 8;
function lacking({ unsupported, location }, message) {
  return unsupported === "skip" ? { status: "skipped", reason: message } : { status: "failed", failure: { kind: "unsupported", ...location, message } };
}
function unassembled(testCase, failed, target) {
  const { error } = failed;
  const { location, body, unsupported } = testCase;
  if (unsupported === "skip" && isMerelyLacking(failed, testCase))
    return lacking(testCase, `${target.name} lacks it: ${error.message}`);
  const place = error.line === void 0 && body.file === location.file ? location : {};
  return { status: "failed", failure: { kind: "assembly", ...error, ...place } };
}
function withListedEndings(built, { trusted }) {
  if ("error" in built || !built.listing) return built;
  const mayHoldData = built.listing.some(({ text }) => text?.startsWith("s_getpc"));
  built.kernel.endings = endingsAmong(built.listing.filter(({ raw }) => !(mayHoldData && (raw || trusted))));
  return built;
}
function prepared(testCase, { spec, built }, target) {
  if (!built || "error" in built) return unassembled(testCase, built, target);
  const excess = whyTooMuchCaptured(testCase, spec.layout, target);
  if (excess) return { status: "failed", failure: { kind: "unsupported", ...testCase.location, message: excess } };
  const waits = spec.waits.map(({ line, text }) => ({ line, text }));
  const { object, kernel, listing, warnings } = built;
  return {
    object,
    kernel,
    listing,
    warnings: warnings.concat(spec.warnings),
    insertedWaits: waits.length ? waits : void 0
  };
}
function unbuilt(batch) {
  return [...new Set(batch.filter((entry) => "spec" in entry).filter(({ built }) => !built))];
}
var Builder = class {
  /** `separately` gives each kernel a code object of its own. */
  constructor(target, supervisor, separately = false) {
    this.target = target;
    this.supervisor = supervisor;
    this.separately = separately;
  }
  target;
  supervisor;
  separately;
  kept = [];
  foreseen = /* @__PURE__ */ new WeakMap();
  /** Builds ahead take turns, since a crash of the assembler must be one build's alone. */
  foreseeing = Promise.resolve();
  buildsAhead = 0;
  /**
   * Starts on the first of some cases that `prepare` may be given later, and says how many it took: none while it has
   * enough to do, or had better wait for more to come. What goes wrong here is left for `prepare` to meet again.
   */
  foresee(cases, { areLast = false } = {}) {
    const least = areLast ? 1 : this.buildsAhead > 0 ? MOST_KERNELS : LEAST_FORESEEN;
    if (cases.length < least || this.buildsAhead === MOST_BUILDS_AHEAD) return 0;
    const batch = this.takeBatch(cases, 0);
    const orders = unbuilt(batch);
    const keep = () => {
      for (const order of orders) {
        const {
          testCase: { body },
          built
        } = order;
        if (built && "error" in built && built.error.line === void 0) continue;
        this.foreseen.set(body, (this.foreseen.get(body) ?? /* @__PURE__ */ new Map()).set(order.key, order));
      }
    };
    this.buildsAhead++;
    this.foreseeing = this.foreseeing.then(() => this.fulfil(orders)).then(keep, () => void 0).finally(() => this.buildsAhead--);
    return batch.length;
  }
  /** Batch by batch, in the cases' order. */
  async *prepare(cases) {
    await this.foreseeing;
    let next = this.takeBatch(cases, 0);
    for (let first = 0; first < cases.length; ) {
      const batch = next;
      const building = this.fulfil(unbuilt(batch));
      const end = first + batch.length;
      [, next] = await Promise.all([
        building,
        end < cases.length ? setImmediate().then(() => this.takeBatch(cases, end)) : []
      ]);
      yield batch.map((entry) => {
        const testCase = cases[first++];
        return [testCase, "spec" in entry ? prepared(testCase, entry, this.target) : entry];
      });
    }
  }
  /** One case, whose kernel is not built again if it is one of the last few that were asked for in this way. */
  async prepareOne(testCase) {
    const obstacle = this.obstacle(testCase);
    if (obstacle) return obstacle;
    const key = kernelKey(testCase, this.target);
    let order = this.kept.find((kept) => kept.spec.body === testCase.body && kept.key === key);
    if (!order) {
      const placed = this.order(testCase, key);
      if (!("spec" in placed)) return placed;
      order = placed;
      await this.fulfil([order]);
      if (this.kept.push(order) > MOST_KEPT) this.kept.shift();
    }
    return prepared(testCase, order, this.target);
  }
  obstacle(testCase) {
    if (!runsOn(testCase, this.target.name))
      return { status: "skipped", reason: `its targets are ${testCase.targets?.join(", ")}` };
    const message = whyUnsupported(testCase, this.target);
    return message ? lacking(testCase, message) : void 0;
  }
  order(testCase, key, listed) {
    try {
      return { testCase, key, spec: kernelSpec(testCase, this.target, listed) };
    } catch (error) {
      if (!(error instanceof NoRegistersLeft)) throw error;
      return { status: "failed", failure: { kind: "assembly", ...testCase.location, message: error.message } };
    }
  }
  /** The next cases, as many as make one build, each with its kernel or with what stops it. */
  takeBatch(cases, first) {
    const batch = [];
    const known = /* @__PURE__ */ new Map();
    for (let [kernels, statements] = [0, 0]; first + batch.length < cases.length; ) {
      const testCase = cases[first + batch.length];
      let entry = this.obstacle(testCase);
      if (!entry) {
        const key = kernelKey(testCase, this.target);
        const ofBody = known.get(testCase.body) ?? /* @__PURE__ */ new Map();
        if (!ofBody.has(key)) {
          statements += testCase.body.statements.length;
          if (kernels++ === MOST_KERNELS || kernels > 1 && statements > MOST_STATEMENTS) break;
        }
        entry = ofBody.get(key) ?? this.foreseen.get(testCase.body)?.get(key) ?? this.order(testCase, key);
        if ("spec" in entry) known.set(testCase.body, ofBody.set(key, entry));
      }
      batch.push(entry);
    }
    return batch;
  }
  /** A body whose text hides its registers is built again where its listing asks for another frame. */
  async fulfil(orders) {
    await this.buildAll(orders);
    const again = [];
    for (const order of orders) {
      const listing = order.built && "kernel" in order.built ? order.built.listing : void 0;
      if (!listing || !needsListing(order.spec.body)) continue;
      const revised = this.order(
        order.testCase,
        order.key,
        listing.map(({ text = "" }) => text)
      );
      if ("failure" in revised) order.built = { error: revised.failure };
      else if (revised.spec.frame !== order.spec.frame) again.push(Object.assign(order, revised));
    }
    await this.buildAll(again);
  }
  /** A trusted body may define macros and symbols, so it shares a file with no other. */
  async buildAll(orders) {
    const fileOf = (order) => this.separately || order.spec.body.trusted ? order : order.spec.waveSize;
    for (const group of groupBy(orders, fileOf)) {
      const builds = await this.build(group.map(({ spec }) => spec));
      group.forEach((order, at) => order.built = builds[at]);
    }
  }
  /** When a body crashes the assembler, halving finds it. */
  async build(specs) {
    const worker = await this.supervisor.worker();
    let message;
    try {
      const builds = await worker.call(TOOL_DEADLINE_MS, "build", specs);
      message = builds.some((entry) => "error" in entry && entry.error.line === void 0) ? worker.readLog() : "";
      if (!message) return builds.map((built, at) => withListedEndings(built, specs[at].body));
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      message = `the assembler crashed: ${worker.explain(error)}`;
      requireTemporarySpace(specs.reduce((sum2, { body }) => sum2 + body.text.length, 0));
      if (specs.length === 1) await this.requireWorkingAssembler();
    }
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message } }];
    const half = specs.length >> 1;
    return [...await this.build(specs.slice(0, half)), ...await this.build(specs.slice(half))];
  }
  /** A crash is a body's doing only if the assembler survives a body of ours. */
  async requireWorkingAssembler() {
    try {
      await this.supervisor.call(TOOL_DEADLINE_MS, "build", [kernelSpec(knownAnswerCase(this.target), this.target)]);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      throw new OracleError(`The assembler crashes on every kernel: ${this.supervisor.explain(error)}`, "machine");
    }
  }
};
function prepareCases(cases, target, supervisor, { separately = false } = {}) {
  return new Builder(target, supervisor, separately).prepare(cases);
}

export {
  parseBody,
  selectCases,
  runsOn,
  formatWarnings,
  findWarnings,
  needsListing,
  floatModeBits,
  knownAnswerCase,
  wrongAnswers,
  Builder,
  prepareCases
};
