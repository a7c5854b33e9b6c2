import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withUnixLineEnds
} from "./chunk-FP6LGB4K.js";
import {
  EXTRA_OFFSET_SYMBOL,
  LABEL_PREFIX
} from "./chunk-C6PH5IIR.js";
import {
  lastAtMost
} from "./chunk-P3XORCCD.js";
import {
  FLOAT_FORMATS,
  isFloatName,
  parseFloatBits,
  roundRatio,
  signBit
} from "./chunk-3DN3X7BZ.js";
import {
  Mistake,
  Problems,
  quote,
  suggest
} from "./chunk-JZ4GULAR.js";
import {
  TYPE_WORDS,
  inputWidth
} from "./chunk-HWT6WZSN.js";
import {
  LIMITS,
  formatBytes
} from "./chunk-HHUUROBL.js";
import {
  formatCount
} from "./chunk-VQ4WO3QG.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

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
  if (!isBranch && KEYWORD.test(text)) return text;
  if (!isBranch && CONSTANT.test(text) && takesConstant(operands, index)) return text;
  const label = labels.use(text);
  if (label) return label;
  if (isBranch) throw new Mistake(`the label ${quote(text)} is not defined${suggest(text, labels.names)}`);
  throw new Mistake(`${quote(text)} is not a register, a number, a modifier or a label of this body`);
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
  for (const [match, skipped] of text.matchAll(SCANNER)) {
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
  return lines.map((assembly, index) => ({ line: lineOf(index), assembly }));
}
function parseStatements(text, file, lineOf) {
  refuseControlCharacters(text, file, lineOf);
  const lines = tokenize(text).map(({ line, tokens }) => ({ line: lineOf(line), ...splitLabels(tokens) }));
  const labels = new Labels(lines.flatMap(({ names }) => names));
  const problems = new Problems();
  const statements = [];
  for (const { line, names, instruction } of lines) {
    try {
      checkExtent(instruction);
      const parts = names.map((name) => `${labels.define(name)}:`);
      if (instruction.length > 0) parts.push(regenerateInstruction(instruction, labels));
      const last = parts.splice(instruction.length > 0 ? -2 : -1).join(" ");
      for (const assembly of [...parts, last]) statements.push({ line, assembly });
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
  const length = tokens.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0);
  if (length > LIMITS.statementLength) {
    throw new Mistake(`this statement is over the limit of ${formatCount(LIMITS.statementLength)} characters`);
  }
}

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

// src/model/values.ts
var LAYOUTS = Object.fromEntries(
  Object.keys(TYPE_WORDS).map((type) => {
    const [element, pair] = type.split("x");
    const float = FLOAT_FORMATS[element];
    return [type, { elements: pair ? 2 : 1, elementBits: Number(element.slice(-2)), signed: type[0] === "i", float }];
  })
);
var UNTYPED_INPUTS = ["v4", "v5", "v6", "v7"].map((name) => ({ name, type: "b32" }));
var RAW_BITS = /^0x[\da-f]+$/i;
var SHORT_RAW_BITS = /^0x[\da-f]{1,8}$/i;
var SHORT_DECIMAL = /^(?:0|[1-9]\d{0,9})$/;
var LONGEST_VALUE = 1100;
function layoutOf(type) {
  return LAYOUTS[type];
}
function bitsOf(type) {
  return LAYOUTS[type].elements * LAYOUTS[type].elementBits;
}
function storeBits(words, at, bits, type) {
  words[at] = Number(bits & 0xffffffffn);
  if (TYPE_WORDS[type] === 2) words[at + 1] = Number(bits >> 32n);
  return at + TYPE_WORDS[type];
}
function loadBits(words, at, type) {
  return BigInt(words[at]) | (TYPE_WORDS[type] === 2 ? BigInt(words[at + 1]) << 32n : 0n);
}
function formatBits(bits, type) {
  return `0x${bits.toString(16).padStart(8 * TYPE_WORDS[type], "0")}`;
}
function cellText(cell, type) {
  if (typeof cell === "string") return cell;
  const isPair = LAYOUTS[type].elements === 2;
  if (isPair && Array.isArray(cell) && cell.length === 2 && cell.every((half) => typeof half === "string")) {
    return cell.join(":");
  }
  throw new Mistake(`a value of type ${type} must be ${isPair ? "[low, high]" : "a number"} or raw bits`);
}
function storeValue(words, at, text, type) {
  const isRaw = SHORT_RAW_BITS.test(text) && bitsOf(type) === 32;
  if (isRaw || type === "b32" && SHORT_DECIMAL.test(text) && Number(text) < 2 ** 32) {
    words[at] = Number(text);
    return at + 1;
  }
  return storeBits(words, at, parseValue(text, type), type);
}
function parseValue(text, type) {
  if (text.length > LONGEST_VALUE) throw new Mistake(`${quote(text)} is too long for a value`);
  if (RAW_BITS.test(text)) return parseRawBits(text, bitsOf(type));
  if (LAYOUTS[type].elements === 1) return parseElement(text, type);
  const halves = text.split(":");
  if (text === "0") return 0n;
  if (halves.length !== 2) {
    throw new Mistake(`${quote(text)} is not a pair: write a ${type} value as low:high, or as raw bits with 0x`);
  }
  const [low, high] = halves.map((half) => RAW_BITS.test(half) ? parseRawBits(half, 16) : parseElement(half, type));
  return low | high << 16n;
}
function parseRawBits(text, bits) {
  const value = BigInt(text);
  if (value >> BigInt(bits)) throw new Mistake(`${quote(text)} does not fit in ${bits} bits`);
  return value;
}
function parseElement(text, type) {
  const { float } = LAYOUTS[type];
  if (isUnprefixedHex(text)) {
    const decimal = /^\d+$/.test(text) ? `, or ${BigInt(text)} for the decimal number` : "";
    throw new Mistake(`${quote(text)} looks like hexadecimal with no prefix: write 0x${text}${decimal}`);
  }
  const bits = float ? parseFloatBits(text, float) : parseInteger(text, type);
  if (bits === void 0) throw new Mistake(explainNonValue(text, type));
  return bits;
}
function isUnprefixedHex(text) {
  if (!/^[\da-f]{1,16}$/i.test(text)) return false;
  if (/^\d+$/.test(text)) return /^0\d{7}$|^0\d{15}$/.test(text) && Number(text) > 9;
  if (/^\d+e\d+$/i.test(text)) return text.length >= 8 || text.length === 4 && /^\de0|^\d\de/i.test(text);
  return true;
}
function parseInteger(text, type) {
  if (!/^[+-]?\d+$/.test(text)) return void 0;
  const { elementBits, signed } = LAYOUTS[type];
  const value = BigInt(text);
  const count = 1n << BigInt(elementBits);
  const lowest = signed ? -count / 2n : 0n;
  if (value >= lowest && value < lowest + count) return BigInt.asUintN(elementBits, value);
  const range = `${type === "b32" ? "a word" : type} holds ${lowest} to ${lowest + count - 1n}`;
  const fix = value < 0n && !signed ? ": write its bits with 0x, or give the column a signed type" : "";
  throw new Mistake(`${quote(text)} is out of range, since ${range}${fix}`);
}
function explainNonValue(text, type) {
  const { float } = LAYOUTS[type];
  if (text === "") return "a value is missing";
  if (/^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text)) {
    return `${quote(text)} has a decimal comma or a thousands separator: write 1.5 or 1500`;
  }
  if (float) return `${quote(text)} is not a value of type ${type}: write a number, inf, nan, snan, or raw bits with 0x`;
  if (!isFloatName(text) && Number.isNaN(Number(text.replace(/^0[bo]/i, "?")))) {
    return `${quote(text)} is not a whole number: write decimal digits, or hexadecimal with 0x`;
  }
  const column = type === "b32" ? "an untyped column" : `a column of type ${type}`;
  return `${quote(text)} is a float in ${column}: write its bits with 0x, or give the column a float type`;
}

// src/model/rows.ts
function tableRows(table) {
  return { kind: "table", count: table.count, table };
}
function combinations(sets) {
  return sets.reduce((product, set) => product * set.count, 1);
}
var latest;
function tableOf(rows) {
  if (rows.kind === "table") return rows.table;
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

export {
  parseBody,
  UNTYPED_INPUTS,
  RAW_BITS,
  layoutOf,
  bitsOf,
  storeBits,
  loadBits,
  formatBits,
  cellText,
  storeValue,
  parseValue,
  parseRawBits,
  listedValues,
  joinedValues,
  valueAt,
  tableRows,
  combinations,
  tableOf
};
