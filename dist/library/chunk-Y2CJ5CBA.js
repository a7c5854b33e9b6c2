import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withUnixLineEnds
} from "./chunk-55C6VSKI.js";
import {
  EXTRA_OFFSET_SYMBOL,
  LABEL_PREFIX
} from "./chunk-IMV2HJ3Y.js";
import {
  Mistake,
  Problems,
  quote,
  suggest
} from "./chunk-4LDZACXJ.js";
import {
  formatBytes,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  LIMITS
} from "./chunk-YLP2NUSS.js";
import {
  OracleError
} from "./chunk-CTRFZ2RZ.js";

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
  const length = tokens.reduce((sum, { text, spaced }) => sum + text.length + Number(spaced), 0);
  if (length > LIMITS.statementLength) {
    throw new Mistake(`this statement is over the limit of ${formatCount(LIMITS.statementLength)} characters`);
  }
}

export {
  parseBody,
  selectCases,
  runsOn
};
