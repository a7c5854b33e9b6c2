import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ASSEMBLER_NAMES,
  LIMITS,
  MAX_OUTPUT_WORDS,
  RUNTIMES,
  RUNTIME_NAMES,
  SCHEMA_VERSION,
  TYPE_WORDS,
  addMark,
  counted,
  createCase,
  definitionFields,
  emptyResults,
  formatBytes,
  formatCount,
  inputRegister,
  inputWidth,
  kindOf,
  kindOfResource,
  outputRegister,
  parseTarget,
  placeResults,
  usesMark
} from "./chunk-FP4BIOYB.js";
import {
  variable
} from "./chunk-XSM4ZALR.js";
import {
  OracleError,
  __commonJS,
  __toESM,
  messageOf
} from "./chunk-OZJEVRIV.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/common/package.ts
import path from "node:path";
import { fileURLToPath } from "node:url";
var root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
function packageFile(relativePath) {
  return path.join(root, relativePath);
}

// src/common/mistakes.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var MOST_PROBLEMS = 100;
var MOST_FAILURES = 2e3;
var Mistake = class extends Error {
};
var Problems = class {
  found = /* @__PURE__ */ new Map();
  failures = 0;
  stopped = false;
  add(location, message) {
    const problem = { ...location, message };
    this.found.set(JSON.stringify([problem.file, problem.line, message]), problem);
    if (this.found.size >= MOST_PROBLEMS) this.stop();
  }
  /** Records a caught `Mistake` or `OracleError`; `locate` places those that have no place of their own. */
  record(error, locate2) {
    if (this.stopped) throw error;
    if (error instanceof Mistake) this.add(locate2(), error.message);
    else if (!(error instanceof OracleError)) throw error;
    else for (const { message, ...place } of error.problems) this.add(place.file ? place : locate2(), message);
    if (++this.failures >= MOST_FAILURES) this.stop();
  }
  throwIfAny() {
    if (this.found.size > 0) throw new OracleError(this.sorted());
  }
  stop() {
    this.stopped = true;
    throw new OracleError([...this.sorted(), { message: `stopped after ${counted(this.found.size, "error")}` }]);
  }
  sorted() {
    const problems = [...this.found.values()];
    const files = [...new Set(problems.map(({ file }) => file))];
    return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
  }
};
function quote(text) {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
function nearest(name, known) {
  if (known.length === 0) return void 0;
  const typed = name.slice(0, 200).toLowerCase();
  const candidate = (0, import_fastest_levenshtein.closest)(typed, known);
  if ((0, import_fastest_levenshtein.distance)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2)) return candidate;
  return known.find((other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(typed)));
}
function suggest(name, known) {
  if (known.length === 0) return "";
  const meant = nearest(name, known);
  if (meant) return `: did you mean "${meant}"?`;
  return `: choose from ${known.slice(0, 24).join(", ")}${known.length > 24 ? ", ..." : ""}`;
}

// src/common/decode-text.ts
var decoder = new TextDecoder();
function refuseUtf16(bytes, file) {
  const [first, second] = bytes;
  const marked = first === 255 && second === 254 || first === 254 && second === 255;
  if (marked || bytes.length > 1 && first === 0 !== (second === 0)) {
    const message = 'this file is UTF-16: save it as UTF-8 (in PowerShell, use "| Out-File -Encoding utf8" for ">")';
    throw new OracleError({ file, message });
  }
}
function withUnixLineEnds(text) {
  return text.replace(/\r\n?/g, "\n");
}
function decodeText(bytes, file) {
  refuseUtf16(bytes, file);
  return withUnixLineEnds(decoder.decode(bytes));
}

// src/model/body.ts
var LABEL_PREFIX = "@@";
var EXTRA_OFFSET_SYMBOL = "extra_offset";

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
  const [mode, comma, pattern] = [-2, -1, 0].map((distance2) => operands[index + distance2]?.text);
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

// src/measure/measure-cases.ts
import { setImmediate as setImmediate2 } from "node:timers/promises";

// src/kernel/kernel-descriptor.ts
var ENABLE_WAVEFRONT_SIZE32 = 1 << 10;

// src/kernel/layout.ts
var INPUT_BYTES_PER_LANE = 16;
var OUTPUT_BYTES_PER_LANE = 64;
var GUARD_BYTES = 1024;
var BUFFER_ALIGNMENT = 256;
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize) {
  return waveSize === 32 ? 1024 : 512;
}
function partition(rowCount, waveSize) {
  const paddedRows = roundUp(rowCount, waveSize);
  const largest = largestWorkgroup(waveSize);
  return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) };
}
function slotLayout(testCase) {
  const { capacity } = partition(testCase.rows.count, testCase.waveSize);
  const afterGuard = (end) => roundUp(end + GUARD_BYTES, BUFFER_ALIGNMENT);
  const input = afterGuard(0);
  const extra = input + capacity * INPUT_BYTES_PER_LANE;
  const furtherInputs = extra + roundUp(testCase.extra.length, 4);
  const inputEnd = furtherInputs + (inputWidth(testCase.inputColumns) - 4) * capacity * 4;
  const output = afterGuard(inputEnd);
  const stamps = afterGuard(output + capacity * OUTPUT_BYTES_PER_LANE);
  return { capacity, input, extra, furtherInputs, inputEnd, output, stamps, stride: afterGuard(stamps + capacity * 4) };
}

// src/kernel/code-object.ts
function textOf({ bytes, text }) {
  return bytes.subarray(text.offset, text.offset + text.size);
}
function encodingOf(object, { marks }) {
  const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
  return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
function locate(body, { marks }, offset) {
  const statement = marks.findIndex((end) => offset < end) - 1;
  return statement < 0 || body.trusted ? { file: body.file } : { file: body.file, line: body.statements[statement].line };
}

// src/kernel/listing.ts
var LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`);
function withoutLabels(assembly) {
  return assembly.replace(LABELS, "");
}
function isRaw(assembly) {
  return withoutLabels(assembly).startsWith(".long");
}

// src/kernel/register-bounds.ts
var REGISTER2 = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
var COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
function registersIn(text) {
  return [...text.matchAll(REGISTER2)].map(([, kind, single, first = single, last = first]) => ({
    kind,
    first: Number(first),
    last: Number(last)
  }));
}
function hasComputedRegister(text) {
  return COMPUTED_REGISTER.test(text);
}

// src/body/load-waits.ts
var LOADS = [
  [
    /^(global|flat|t?buffer|scratch)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|sample|gather|get)/i,
    "vector"
  ],
  [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, "lds"],
  [/^s_(buffer_)?load/, "scalar"]
];
var WAITS = [
  [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)|^s_wait_(?:load|sample)cnt(?:_dscnt)? (\w+)/, ["vector"]],
  [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ["lds", "scalar"]],
  [/^s_wait_(?:\w+_)?dscnt (\w+)/, ["lds"]],
  [/^s_wait_kmcnt (\w+)/, ["scalar"]],
  [/^s_waitcnt (0|0x0)$/, ["vector", "lds", "scalar"]]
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
    const early = pending.find(({ destination }) => destination && used.some((range) => overlap(range, destination)));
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

// src/body/warnings.ts
var FLOAT_ATOMIC = /^(global|flat|buffer)_atomic_(f(min|max|cmpswap)|\w+_b?f(16|32|64))/;
var WRITES_NO_VECTOR_REGISTER = /^(?!.*_rtn_)(ds_(write|store)|(global|flat|buffer|scratch|image)_store|v_cmpx)/;
var WRITES_BY_INDEX = /^(v_movrel(d|sd)|v_swaprel|s_set_gpr_idx_on)/;
function writtenInstructions({ statements, file, trusted }) {
  if (trusted) return [{ location: { file } }];
  return statements.map(({ assembly, line }) => ({
    text: isRaw(assembly) || hasComputedRegister(assembly) ? void 0 : withoutLabels(assembly).toLowerCase(),
    location: { file, line }
  }));
}
function floatAtomics({ memory }, instructions) {
  if (memory !== "fine") return [];
  return instructions.flatMap(({ text = "", location }) => {
    const message = `${text.split(" ")[0]} may silently do nothing in fine memory: set memory to coarse`;
    return FLOAT_ATOMIC.test(text) ? [{ ...location, message }] : [];
  });
}
function destinations(text) {
  if (WRITES_NO_VECTOR_REGISTER.test(text)) return [];
  const written = text.split("::").flatMap((half) => registersIn(half.includes("v_swap") ? half : half.split(",")[0]));
  return written.flatMap(
    ({ kind, first, last }) => kind === "v" ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : []
  );
}
function unwrittenOutputs({ outputWords, location }, instructions) {
  if (instructions.some(({ text }) => text === void 0 || WRITES_BY_INDEX.test(text))) return [];
  const written = new Set(instructions.flatMap(({ text = "" }) => destinations(text)));
  const unwritten = Array.from({ length: outputWords }, (_, word) => outputRegister(word)).filter(
    (at) => !written.has(at)
  );
  if (unwritten.length === 0 || outputWords === MAX_OUTPUT_WORDS && unwritten.length < outputWords) return [];
  return [{ ...location, message: `the body never writes the output ${unwritten.map((at) => `v${at}`).join(", ")}` }];
}
function findTraps(testCase, instructions) {
  return [
    ...floatAtomics(testCase, instructions),
    ...findUnwaitedLoads(instructions),
    ...unwrittenOutputs(testCase, instructions)
  ];
}

// src/model/rows.ts
import { createHash } from "node:crypto";

// src/common/collections.ts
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

// src/model/floats.ts
var FLOAT_FORMATS = {
  f16: { exponentBits: 5, fractionBits: 10 },
  bf16: { exponentBits: 8, fractionBits: 7 },
  f32: { exponentBits: 8, fractionBits: 23 },
  f64: { exponentBits: 11, fractionBits: 52 }
};
var DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;
var HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/;
var WIDEST_EXPONENT = 1e4;
function signBit({ exponentBits, fractionBits }) {
  return 1n << BigInt(exponentBits + fractionBits);
}
function infinity(format) {
  return signBit(format) - (1n << BigInt(format.fractionBits));
}
var quietNan = (format) => infinity(format) | 1n << BigInt(format.fractionBits - 1);
var NAMED = /* @__PURE__ */ new Map([
  ["inf", infinity],
  ["infinity", infinity],
  [".inf", infinity],
  ["nan", quietNan],
  ["qnan", quietNan],
  [".nan", quietNan],
  ["snan", (format) => infinity(format) | 1n],
  ["max", (format) => infinity(format) - 1n],
  ["min_normal", ({ fractionBits }) => 1n << BigInt(fractionBits)],
  ["max_denormal", ({ fractionBits }) => (1n << BigInt(fractionBits)) - 1n],
  ["min_denormal", () => 1n]
]);
function isFloatName(text) {
  return NAMED.has(text.toLowerCase().replace(/^[+-]/, ""));
}
function parseFloatBits(text, format) {
  const sign = text.startsWith("-") ? signBit(format) : 0n;
  const magnitude = text.toLowerCase().replace(/^[+-]/, "");
  const named = NAMED.get(magnitude);
  if (named) return sign | named(format);
  const ratio = exactRatio(magnitude);
  if (!ratio) return void 0;
  if (ratio[0] === 0n) return sign;
  const bits = roundRatio(ratio, format);
  if (bits >= infinity(format)) throw new Mistake(`${quote(text)} would round to infinity: write inf or max`);
  if (bits === 0n) throw new Mistake(`${quote(text)} would round to zero: write 0 or min_denormal`);
  return sign | bits;
}
function exactRatio(text) {
  const decimal = DECIMAL.exec(text);
  const match = decimal ?? HEXADECIMAL.exec(text);
  if (!match) return void 0;
  const [, whole, fraction = "", exponent = "0"] = match;
  const digits = BigInt(`${decimal ? "" : "0x"}${whole}${fraction}`);
  if (digits === 0n) return [0n, 1n];
  const power = Number(exponent) - fraction.length * (decimal ? 1 : 4);
  const scale = (decimal ? 10n : 2n) ** BigInt(Math.min(Math.abs(power), WIDEST_EXPONENT));
  return power < 0 ? [digits, scale] : [digits * scale, 1n];
}
function roundRatio(ratio, { exponentBits, fractionBits }) {
  const lowestExponent = 2 - 2 ** (exponentBits - 1);
  const exponent = Math.max(floorLog2(ratio), lowestExponent);
  const [numerator, denominator] = timesPowerOfTwo(ratio, fractionBits - exponent);
  const significand = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  const up = twiceRest > denominator || twiceRest === denominator && significand % 2n === 1n;
  return (BigInt(exponent - lowestExponent) << BigInt(fractionBits)) + significand + (up ? 1n : 0n);
}
function floorLog2(ratio) {
  const estimate = ratio[0].toString(2).length - ratio[1].toString(2).length;
  const [numerator, denominator] = timesPowerOfTwo(ratio, -estimate);
  return numerator >= denominator ? estimate : estimate - 1;
}
function timesPowerOfTwo([numerator, denominator], power) {
  return power < 0 ? [numerator, denominator << BigInt(-power)] : [numerator << BigInt(power), denominator];
}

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
  const isRaw2 = SHORT_RAW_BITS.test(text) && bitsOf(type) === 32;
  if (isRaw2 || type === "b32" && SHORT_DECIMAL.test(text) && Number(text) < 2 ** 32) {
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
function tableRows(table2) {
  return { kind: "table", count: table2.count, table: table2 };
}
function combinations(sets) {
  return sets.reduce((product, set) => product * set.count, 1);
}
var latest;
function tableOf(rows) {
  if (rows.kind === "table") return rows.table;
  const table2 = latest?.rows === rows && latest.table.deref() || generate(rows.generators, rows.columns, rows.count);
  latest = { rows, table: new WeakRef(table2) };
  return table2;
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

// src/measure/measure-case.ts
var MOST_WORKGROUPS = 64;
var MOST_BYTES = 16 << 20;
var BRIEF_EXTRA_BYTES = 64 << 10;
var DISPATCH_MS = 100;
var paces = /* @__PURE__ */ new WeakMap();
async function runRows(testCase, { object, kernel }, inputs, timeoutMs, run) {
  const rowCount = inputs.count;
  const { waveSize, modes, memory, extra, outputWords } = testCase;
  const { paddedRows, capacity } = partition(rowCount, waveSize);
  const layout = slotLayout(testCase);
  const results = emptyResults(rowCount, outputWords);
  for (let firstRow = 0; firstRow < paddedRows; ) {
    const lanes = Math.min(capacity, paddedRows - firstRow);
    const room = [paces.get(kernel) ?? 1, MOST_WORKGROUPS, MOST_BYTES / layout.stride, (paddedRows - firstRow) / lanes];
    const workgroups = Math.max(1, Math.floor(Math.min(...room)));
    const count = Math.min(workgroups * lanes, rowCount - firstRow);
    const { width } = inputs;
    const rows = { count, width, words: inputs.words.subarray(firstRow * width, (firstRow + count) * width) };
    const launch = { kernel, layout, workgroups, lanes, memory, timeoutMs };
    const result = await run({ object, launch, waveSize, modes, firstRow, rows, extra, outputWords });
    paces.set(kernel, workgroups * Math.min(DISPATCH_MS, timeoutMs / 10) / result.milliseconds);
    placeResults(results, result.results, firstRow);
    firstRow += workgroups * lanes;
  }
  return results;
}
function isBrief({ rows, waveSize, repeat, extra }) {
  return repeat === 1 && partition(rows.count, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES;
}
async function measureCase(testCase, built, timeoutMs, run) {
  const { object, kernel } = built;
  const warnings = [...built.warnings, ...findTraps(testCase, writtenInstructions(testCase.body))];
  const inputs = tableOf(testCase.rows);
  const results = await runRows(testCase, built, inputs, timeoutMs, run);
  const { words } = results.outputs;
  for (let time = 1; time < testCase.repeat; time++) {
    const again = (await runRows(testCase, built, inputs, timeoutMs, run)).outputs.words;
    for (let at = 0; at < words.length; at++) {
      if (again[at] !== words[at]) addMark(results, at, "unstable");
    }
  }
  return { status: "measured", inputs, results, encoding: encodingOf(object, kernel), warnings };
}

// src/measure/scheduler.ts
var WATCHDOG_MS = 1900;
var MOST_QUEUED = 128;
function isHang({ kind, message }, elapsedMs) {
  if (kind === "timeout") return true;
  return kind === "fault" && (/GPU Hang/i.test(message) || process.platform === "win32" && elapsedMs > WATCHDOG_MS);
}
var Scheduler = class {
  constructor(session, limits) {
    this.session = session;
    this.limits = limits;
    this.onGpu = session.opened.setup.kind !== "emulator";
  }
  session;
  limits;
  hung = /* @__PURE__ */ new Map();
  onGpu;
  stopped;
  /** In the cases' order, until the run is stopped. */
  async *outcomes(cases) {
    for await (const batch of this.session.prepare(cases)) {
      for (let next = 0; next < batch.length; ) {
        const jobs = this.leadingJobs(batch.slice(next, next + MOST_QUEUED));
        for await (const outcome of jobs.length > 0 ? this.measure(jobs) : [this.notRun(batch[next])]) {
          next++;
          yield outcome;
        }
        if (this.stopped) return;
      }
    }
  }
  /** The first case if it is to run, with those that can be queued behind it. */
  leadingJobs(candidates) {
    const jobs = [];
    for (const [testCase, built] of candidates) {
      if ("status" in built || this.hung.has(testCase.probe)) break;
      const queueable = this.onGpu && isBrief(testCase);
      const timeoutMs = Math.min(testCase.timeoutSeconds, this.limits.maxTimeoutSeconds) * 1e3;
      if (queueable || jobs.length === 0) jobs.push({ testCase, built, timeoutMs });
      if (!queueable) break;
    }
    return jobs;
  }
  notRun([{ probe }, prepared2]) {
    return "status" in prepared2 ? prepared2 : { status: "skipped", reason: `${this.hung.get(probe)} hung` };
  }
  async *measure(jobs) {
    let [index, start] = [0, performance.now()];
    for await (const outcome of this.session.measure(jobs)) {
      const { testCase } = jobs[index++];
      if (outcome.status === "failed") {
        if (isHang(outcome.failure, performance.now() - start)) this.hung.set(testCase.probe, testCase.name);
        if (this.onGpu) this.stopped = await this.reasonToStop(testCase);
      }
      start = performance.now();
      yield outcome;
    }
  }
  async reasonToStop({ name }) {
    if (this.hung.size >= this.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`;
    const trouble = await this.session.checkHealth();
    return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`;
  }
};

// src/measure/measure-cases.ts
async function lock({ opened }, { onNote, signal }) {
  if (opened.pciAddress === void 0) return void 0;
  const { lockGpu } = await import("./gpu-lock-NP3R6MTW.js");
  return lockGpu(
    opened.pciAddress,
    () => onNote?.(`Waiting for another job to finish with ${opened.setup.device.name}.`),
    signal
  );
}
async function measureCases(session, cases, options) {
  const { signal } = options;
  const cancel = () => void session.close();
  const scheduler = new Scheduler(session, options.limits);
  const stream = scheduler.outcomes(cases);
  let done = 0;
  let unlock;
  const next = () => stream.next().then(
    ({ value }) => value,
    (error) => {
      if (done === 0) throw error;
      scheduler.stopped = messageOf(error);
      return void 0;
    }
  );
  signal?.addEventListener("abort", cancel);
  try {
    signal?.throwIfAborted();
    unlock = await lock(session, options);
    for (let outcome = await next(); outcome && !signal?.aborted; ) {
      const testCase = cases[done++];
      const following = next();
      await setImmediate2();
      await options.onOutcome(testCase, outcome);
      outcome = await following;
    }
  } catch (error) {
    await session.close();
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    await unlock?.();
  }
  const stopped = signal?.aborted && done < cases.length ? "the run was cancelled" : scheduler.stopped;
  for (const testCase of cases.slice(done))
    await options.onOutcome(testCase, { status: "skipped", reason: stopped });
  return stopped;
}

// src/measure/settings.ts
var DEFAULT_MAX_HANGS = 3;
function oneOf2(what, value, names) {
  if (!names.includes(value))
    throw new OracleError(`${what} is "${value}": it must be one of ${names.join(", ")}`);
  return value;
}
function positiveVariable(name) {
  const text = variable(name);
  if (text !== void 0 && !(Number(text) > 0))
    throw new OracleError(`${name} is "${text}": it must be a number above 0`);
  return text === void 0 ? void 0 : Number(text);
}
function deviceRequest(options) {
  const runtime = options.runtime ?? variable("HW_ORACLE_RUNTIME") ?? (process.platform === "win32" ? "hip" : "hsa");
  const target = options.target ?? variable("HW_ORACLE_TARGET");
  return {
    runtime: oneOf2(options.runtime ? "The runtime" : "HW_ORACLE_RUNTIME", runtime, RUNTIME_NAMES),
    assembler: options.assembler && oneOf2("The assembler", options.assembler, ASSEMBLER_NAMES),
    device: options.device,
    target: target && parseTarget(target).name
  };
}
function ownerLimits() {
  return {
    maxTimeoutSeconds: positiveVariable("HW_ORACLE_MAX_TIMEOUT") ?? Infinity,
    maxHangs: positiveVariable("HW_ORACLE_MAX_HANGS") ?? DEFAULT_MAX_HANGS
  };
}

// src/model/selection.ts
import { createHash as createHash2 } from "node:crypto";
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
  return named.filter(({ name }) => createHash2("sha256").update(name).digest().readUInt32BE() % count === index - 1);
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

// src/measure/session.ts
import { isDeepStrictEqual } from "node:util";

// src/kernel/kernel-spec.ts
var LDS_BLOCK_BYTES = 512;
function whyUnsupported({ waveSize, resources }, target) {
  if (!target.waveSizes.includes(waveSize))
    return `${target.name} has no wave${waveSize}: set wave to ${target.waveSizes[0]}`;
  return resources.map((resource) => kindOfResource(resource).whyUnsupported(resource, target)).find(Boolean);
}
function kernelSpec(testCase, target) {
  const layout = slotLayout(testCase);
  const extraOffset = layout.extra - layout.input;
  const prelude = [`.set ${EXTRA_OFFSET_SYMBOL}, ${extraOffset}`];
  for (const resource of testCase.resources) {
    const values = [
      resource.register,
      extraOffset + resource.offset,
      ...kindOfResource(resource).words(resource, target).slice(1)
    ];
    prelude.push(`hw_oracle_load_descriptor ${values.join(", ")}`);
  }
  for (let word = 4; word < inputWidth(testCase.inputColumns); word++) {
    const offset = layout.furtherInputs - layout.input + (word - 4) * layout.capacity * 4;
    prelude.push(`hw_oracle_load_input ${inputRegister(word)}, ${offset}`);
  }
  const { body, waveSize, ldsBytes } = testCase;
  return { body, waveSize, ldsBytes: roundUp(ldsBytes, LDS_BLOCK_BYTES), prelude };
}

// src/backends/backend.ts
var DispatchError = class extends Error {
  constructor(kind, message, offset) {
    super(message);
    this.kind = kind;
    this.offset = offset;
  }
  kind;
  offset;
};

// src/measure/worker-process.ts
import { fork } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path3 from "node:path";

// src/measure/worker-environment.ts
import path2 from "node:path";
var ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/;
var ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/;
var REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/;
var PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/;
function workerEnvironment(variables = process.env, platform = process.platform) {
  const windows = platform === "win32";
  const environment = { AMD_COMGR_CACHE: "0" };
  for (const [spelling, value] of Object.entries(variables)) {
    const name = windows ? spelling.toUpperCase() : spelling;
    if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || windows && ALLOWED_ON_WINDOWS.test(name))) continue;
    const relative = PATH_VALUED.test(name) && (name.endsWith("_PATH") || path2.basename(value) !== value);
    environment[name] = relative ? path2.resolve(value) : value;
  }
  if (windows && environment.ROCR_VISIBLE_DEVICES) environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
  return environment;
}

// src/measure/worker-process.ts
var WorkerLost = class extends Error {
  constructor(message, overdue) {
    super(message);
    this.overdue = overdue;
  }
  overdue;
};
var EXIT_WAIT_MS = 2e3;
var LONGEST_LOG = 1e3;
function spawnWorker(folder, log) {
  const fromSource = import.meta.url.endsWith(".ts");
  return fork(packageFile(fromSource ? "src/measure/worker/main.ts" : "dist/worker/index.js"), [folder], {
    execArgv: fromSource ? ["--import", "tsx"] : [],
    cwd: fromSource ? packageFile(".") : folder,
    env: workerEnvironment(),
    serialization: "advanced",
    // A file, not a pipe: what a library printed is there to read the moment that the process dies.
    stdio: ["ignore", log, log, "ipc"]
  });
}
var WorkerProcess = class {
  folder = mkdtempSync(path3.join(tmpdir(), "hw-oracle-"));
  logFile = path3.join(this.folder, "log");
  child;
  exited;
  logRead = 0;
  closed = false;
  lost;
  waiting = [];
  timer;
  constructor() {
    const log = openSync(this.logFile, "a");
    this.child = spawnWorker(this.folder, log);
    closeSync(log);
    this.child.on("message", (reply) => {
      this.waiting.shift()?.settle(reply);
      this.watchDeadline();
    });
    this.exited = new Promise((resolve) => {
      const end = (cause) => {
        this.lose(new WorkerLost(cause, false));
        resolve();
      };
      this.child.on("error", (error) => end(`the worker did not start (${error.message})`));
      this.child.on("close", (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`));
    });
    this.child.unref();
    this.child.channel?.unref();
  }
  get alive() {
    return this.lost === void 0;
  }
  async call(deadlineMs, operation, ...values) {
    if (this.lost) throw this.lost;
    const reply = await new Promise((settle) => {
      if (this.waiting.push({ deadlineMs, settle }) === 1) this.watchDeadline();
      this.child.send({ operation, values }, () => void 0);
    });
    if (reply instanceof WorkerLost) throw reply;
    if ("oracleError" in reply)
      throw new OracleError(reply.oracleError.problems, reply.oracleError.code, reply.oracleError.attempts);
    if ("error" in reply) throw new Error(reply.error);
    if ("result" in reply) return reply.result;
    throw new DispatchError(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset);
  }
  /** The start of what the libraries have printed since this was last asked. */
  readLog() {
    if (this.closed) return "";
    const log = readFileSync(this.logFile);
    const text = log.toString("utf8", this.logRead, this.logRead + LONGEST_LOG);
    this.logRead = log.length;
    return text.trim();
  }
  /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
  async close() {
    this.closed = true;
    this.lose(new WorkerLost("the worker was stopped", false));
    let timer;
    await Promise.race([this.exited, new Promise((resolve) => timer = setTimeout(resolve, EXIT_WAIT_MS))]);
    clearTimeout(timer);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
  lose(cause) {
    this.lost ??= cause;
    this.child.kill("SIGKILL");
    for (const { settle } of this.waiting.splice(0)) settle(this.lost);
    this.watchDeadline();
  }
  /** A call's time starts when it is the oldest. */
  watchDeadline() {
    clearTimeout(this.timer);
    const oldest = this.waiting.at(0);
    if (!oldest) return;
    const expire = () => {
      if (this.waiting[0] === oldest)
        this.lose(new WorkerLost(`the worker gave no answer within ${oldest.deadlineMs / 1e3} s`, true));
    };
    this.timer = setTimeout(() => setImmediate(expire), oldest.deadlineMs);
  }
};

// src/measure/failure.ts
function reportedFault(log) {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, "");
}
function dispatchFailure(error, log, { body, location }, kernel) {
  const fault = reportedFault(log);
  if (fault) return { kind: "fault", ...location, message: fault };
  if (error instanceof DispatchError) {
    const place = locate(body, kernel, error.offset ?? -1);
    return { kind: error.kind, ...place.line === void 0 ? location : place, message: error.message };
  }
  const kind = error instanceof WorkerLost && error.overdue ? "timeout" : "fault";
  return { kind, ...location, message: withLog(messageOf(error), log) };
}
function withLog(message, log) {
  return log ? `${message}: ${log}` : message;
}

// src/measure/builder.ts
var MOST_KERNELS = 256;
var BUILD_DEADLINE_MS = 6e4;
function obstacle(testCase, target) {
  if (!runsOn(testCase, target.name))
    return { status: "skipped", reason: `its targets are ${testCase.targets?.join(", ")}` };
  const message = whyUnsupported(testCase, target);
  return message ? { status: "failed", failure: { kind: "unsupported", ...testCase.location, message } } : void 0;
}
async function build(supply, specs) {
  const worker = await supply();
  try {
    const builds = await worker.call(BUILD_DEADLINE_MS, "build", specs);
    const late = builds.some((entry) => "error" in entry && entry.error.line === void 0) && worker.readLog();
    if (!late) return builds;
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message: late } }];
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    const message = withLog(`the assembler crashed: ${error.message}`, worker.readLog());
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message } }];
  }
  const half = specs.length >> 1;
  return [...await build(supply, specs.slice(0, half)), ...await build(supply, specs.slice(half))];
}
function prepared({ location, body }, built) {
  if (!("error" in built)) return built;
  const place = built.error.line === void 0 && body.file === location.file ? location : {};
  return { status: "failed", failure: { kind: "assembly", ...built.error, ...place } };
}
function takeBatch(cases, first, target) {
  const batch = [];
  const known = /* @__PURE__ */ new Map();
  for (let kernels = 0; first + batch.length < cases.length; ) {
    const testCase = cases[first + batch.length];
    const blocked = obstacle(testCase, target);
    if (blocked) {
      batch.push(blocked);
      continue;
    }
    const spec = kernelSpec(testCase, target);
    const key = [spec.waveSize, spec.ldsBytes, ...spec.prelude].join();
    const ofBody = known.get(spec.body) ?? /* @__PURE__ */ new Map();
    if (!ofBody.has(key) && kernels++ === MOST_KERNELS) break;
    known.set(spec.body, ofBody.set(key, ofBody.get(key) ?? spec));
    batch.push(ofBody.get(key) ?? spec);
  }
  return batch;
}
function compatibleGroups(specs, separately) {
  if (separately) return specs.map((spec) => [spec]);
  const shared = [32, 64].map((size) => specs.filter(({ body, waveSize }) => !body.trusted && waveSize === size));
  return [
    ...shared.filter((group) => group.length > 0),
    ...specs.filter(({ body }) => body.trusted).map((spec) => [spec])
  ];
}
async function* prepareCases(cases, target, supply, { separately = false } = {}) {
  for (let first = 0; first < cases.length; ) {
    const batch = takeBatch(cases, first, target);
    const builds = /* @__PURE__ */ new Map();
    for (const group of compatibleGroups([...new Set(batch.filter((entry) => "body" in entry))], separately)) {
      for (const [index, built] of (await build(supply, group)).entries()) builds.set(group[index], built);
    }
    yield batch.map((entry) => {
      const testCase = cases[first++];
      return [testCase, "body" in entry ? prepared(testCase, builds.get(entry)) : entry];
    });
  }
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
  s_waitcnt lgkmcnt(0)
`;
function floatBits(value) {
  return new Uint32Array(Float32Array.of(value).buffer)[0];
}
function table(width, row) {
  return { count: ROWS, width, words: Uint32Array.from(Array.from({ length: ROWS }, (_, index) => row(index)).flat()) };
}
var factor = (row) => Math.imul(row + 1, 2654435769);
function knownAnswerCase(target) {
  const body = target.generation < 12 ? BODY : BODY.replace("s_waitcnt lgkmcnt(0)", "s_wait_dscnt 0");
  return createCase({
    name: NAME2,
    body: parseBody(body, { file: NAME2 }),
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

// src/measure/piece-abridger.ts
function sameRows({ words, width }, other) {
  const { buffer, byteOffset, length } = words;
  return buffer === other?.words.buffer && byteOffset === other.words.byteOffset && length === other.words.length && width === other.width;
}
function pieceAbridger() {
  const objects = /* @__PURE__ */ new Map();
  let previous;
  return (piece) => {
    const { object, rows, extra, ...rest } = piece;
    const sent = {
      ...rest,
      object: objects.get(piece.waveSize) === object ? void 0 : object,
      rows: sameRows(rows, previous?.rows) ? void 0 : rows,
      extra: extra === previous?.extra ? void 0 : extra
    };
    objects.set(piece.waveSize, object);
    previous = piece;
    return sent;
  };
}

// src/measure/session.ts
var OPEN_DEADLINE_MS = 6e4;
var GRACE_MS = 15e3;
async function openDevice(worker, request) {
  try {
    const opened = await worker.call(OPEN_DEADLINE_MS, "openDevice", request);
    worker.readLog();
    return opened;
  } catch (error) {
    const cause = withLog(messageOf(error), worker.readLog());
    await worker.close();
    throw error instanceof OracleError ? error : new OracleError(`The ${request.runtime} runtime did not start: ${cause}`, "machine");
  }
}
var Session = class _Session {
  constructor(request, opened, worker) {
    this.request = request;
    this.opened = opened;
    this.worker = worker;
    this.target = parseTarget(opened.setup.device.target);
  }
  request;
  opened;
  worker;
  target;
  abridge = pieceAbridger();
  closed = false;
  /** Takes over a worker that has loaded no library yet. */
  static async open(request, worker = new WorkerProcess()) {
    const [opened] = await Promise.all([
      openDevice(worker, request),
      RUNTIMES[request.runtime].needsLock && import("./gpu-lock-NP3R6MTW.js")
    ]);
    return new _Session(request, opened, worker);
  }
  prepare(cases) {
    return prepareCases(cases, this.target, () => this.livingWorker());
  }
  /**
   * Queues all the jobs at once, so that the worker never waits for the next, and ends with the first that fails.
   * Several jobs must each be a single dispatch on a GPU. Those behind a failure never reach it.
   */
  async *measure(jobs) {
    const worker = await this.livingWorker();
    const { abridge } = this;
    const queued = jobs.map(
      ({ testCase, built, timeoutMs }) => measureCase(
        testCase,
        built,
        timeoutMs,
        (piece) => worker.call(timeoutMs + GRACE_MS, "run", abridge(piece))
      ).catch((error) => ({ error }))
    );
    for (const [index, { testCase, built }] of jobs.entries()) {
      const result = await queued[index];
      if (!("error" in result)) {
        yield result;
        continue;
      }
      const failure = dispatchFailure(result.error, worker.readLog(), testCase, built.kernel);
      if (RUNTIMES[this.request.runtime].needsRestart) await worker.close();
      if (result.error instanceof OracleError) throw result.error;
      yield { status: "failed", failure };
      return;
    }
  }
  /** Runs the known-answer kernel, and says what is wrong, if anything is. */
  async checkHealth() {
    try {
      for await (const [[testCase, prepared2]] of this.prepare([knownAnswerCase(this.target)])) {
        const timeoutMs = testCase.timeoutSeconds * 1e3;
        const outcome = "status" in prepared2 ? prepared2 : (await this.measure([{ testCase, built: prepared2, timeoutMs }]).next()).value;
        if (outcome.status !== "measured") return outcome.status === "failed" ? outcome.failure.message : outcome.reason;
        const wrong = wrongAnswers(outcome.results.outputs);
        if (wrong > 0) return `${wrong} of ${outcome.results.outputs.words.length} words are wrong`;
      }
      return void 0;
    } catch (error) {
      return messageOf(error).split("\n")[0];
    }
  }
  /** Also ends a call that is under way. */
  async close() {
    this.closed = true;
    await this.worker.close();
  }
  async livingWorker() {
    if (this.worker.alive) return this.worker;
    await this.worker.close();
    if (this.closed) throw new OracleError("The run was cancelled", "cancelled");
    this.abridge = pieceAbridger();
    this.worker = new WorkerProcess();
    const { setup, pciAddress } = await openDevice(this.worker, this.request);
    if (pciAddress !== this.opened.pciAddress || !isDeepStrictEqual(setup, this.opened.setup)) {
      await this.worker.close();
      throw new OracleError(`${this.opened.setup.device.name} is no longer there`, "machine");
    }
    return this.worker;
  }
};

// src/jobs/sessions.ts
function ownSession(worker) {
  return async (request, use) => {
    const session = await Session.open(request, worker);
    try {
      return await use(session);
    } finally {
      await session.close();
    }
  };
}
function keptSession() {
  let kept;
  let queue = Promise.resolve();
  return (request, use) => {
    const environment = workerEnvironment();
    const key = JSON.stringify([request, environment]);
    const turn = async () => {
      if (kept?.key !== key || kept.session.closed) {
        await kept?.session.close();
        kept = { key, session: await Session.open(request) };
      }
      return use(kept.session);
    };
    return queue = queue.then(turn, turn);
  };
}

// src/report/json/to-json.ts
function setupFields(setup) {
  const { device, assembler } = setup;
  return {
    runtime: setup.runtime,
    hardware_executed: kindOf(setup) === "hardware",
    device: {
      name: device.name,
      chip_id: device.chipId,
      runtime_version: device.runtimeVersion,
      driver_version: device.driverVersion,
      target_override: device.targetOverride
    },
    assembler: { name: assembler.name, version: assembler.version }
  };
}
function reportFields(report) {
  const { setup } = report;
  const { wave_size, floating_point_modes, lds_bytes, memory, body, ...rest } = definitionFields(report.definition);
  return {
    schema_version: SCHEMA_VERSION,
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...setup && setupFields(setup),
    fidelity: setup?.kind === "emulator" ? usesMark(report, "approximate") ? "approximate" : "exact" : void 0,
    wave_size,
    floating_point_modes,
    lds_bytes,
    memory,
    body,
    encoding: report.encoding,
    ...rest,
    input_columns: report.inputColumns?.map(({ name, type }) => ({ name, type })),
    output_columns: report.outputColumns?.map(({ name, type }) => ({ name, type })),
    output_registers: report.outputRegisters
  };
}
function indexText({ setup, commit, time, shard, only, stopped, cases }) {
  const fields = { schema_version: SCHEMA_VERSION, assembly_target: setup.device.target, ...setupFields(setup) };
  const opening = openObject({ ...fields, commit, time, shard, only, stopped }, "cases");
  return opening + cases.map((entry) => `
    ${JSON.stringify(entryFields(entry))}`).join(",") + CLOSING;
}
function entryFields({ name, probe, status, ...rest }) {
  return { name, probe, status, ...rest };
}
function inertJson(json) {
  return json.replace(/#(?=#\[)|[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
function openObject(fields, listName) {
  const lines = Object.entries(fields).filter(([, value]) => value !== void 0).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},
`);
  return `{
${inertJson(lines.join(""))}  "${listName}": [`;
}
var CLOSING = "\n  ]\n}\n";

export {
  Mistake,
  Problems,
  quote,
  nearest,
  suggest,
  FLOAT_FORMATS,
  signBit,
  infinity,
  isFloatName,
  parseFloatBits,
  exactRatio,
  setupFields,
  reportFields,
  indexText,
  openObject,
  CLOSING,
  refuseUtf16,
  decodeText,
  parseBody,
  packageFile,
  lastAtMost,
  mapValues,
  listedValues,
  joinedValues,
  valueAt,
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
  tableRows,
  combinations,
  measureCases,
  deviceRequest,
  ownerLimits,
  selectCases,
  runsOn,
  ownSession,
  keptSession
};
