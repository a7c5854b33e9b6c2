import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS,
  TYPE_WORDS,
  inputWidth
} from "./chunk-CWSQD7AC.js";
import {
  counted,
  keyedBy
} from "./chunk-RUR6Y3ST.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import {
  __commonJS,
  __toESM
} from "./chunk-LQK3ML4U.js";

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

// src/model/table.ts
function bytesOf({ words, count, width }) {
  return Buffer.from(words.buffer, words.byteOffset, count * width * 4);
}
var HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
function hexWord(word) {
  return HEX_BYTES[word >>> 24] + HEX_BYTES[word >>> 16 & 255] + HEX_BYTES[word >>> 8 & 255] + HEX_BYTES[word & 255];
}
function isSameTable(a, b) {
  return a.count === b.count && a.width === b.width && (a.words === b.words || bytesOf(a).equals(bytesOf(b)));
}
function sliceTable({ width, words }, first, count) {
  return { count, width, words: words.subarray(first * width, (first + count) * width) };
}
function pickInto(to, from, width, rows, words) {
  for (let i = 0, at = 0; i < rows.length; i++)
    for (let w = 0, start = rows[i] * width; w < words.length; w++) to[at++] = from[start + words[w]];
  return to;
}
function pickTable(table, rows, words = [...Array(table.width).keys()]) {
  const picked = pickInto(new Uint32Array(rows.length * words.length), table.words, table.width, rows, words);
  return { count: rows.length, width: words.length, words: picked };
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
  /** Records a caught `Mistake` or `OracleError`, and returns its problems. `locate` places those that have no place. */
  record(error, locate) {
    const isInput = error instanceof Mistake || error instanceof OracleError && error.code === "invalid";
    if (this.stopped || !isInput) throw error;
    const problems = error instanceof OracleError ? error.problems : [{ message: error.message }];
    const placed = problems.map((problem) => problem.file ? problem : { ...locate(), ...problem });
    for (const { message, ...location } of placed) this.add(location, message);
    if (++this.failures >= MOST_FAILURES) this.stop();
    return placed;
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
  const stem = typed.replace(/(?<=...)s$/, "");
  const sharesStart = (other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(stem));
  return known.find((other) => sharesStart(other.toLowerCase()));
}
function suggest(name, known) {
  if (known.length === 0) return "";
  const meant = nearest(name, known);
  if (meant) return `: did you mean "${meant}"?`;
  return `: choose from ${known.slice(0, 24).join(", ")}${known.length > 24 ? ", ..." : ""}`;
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

// src/model/values.ts
var VALUE_TYPES = [...Object.keys(TYPE_WORDS), "u8", "i8"];
var LAYOUTS = Object.fromEntries(
  VALUE_TYPES.map((type) => {
    const [element, pair] = type.split("x");
    const float = FLOAT_FORMATS[element];
    return [
      type,
      { elements: pair ? 2 : 1, elementBits: Number(/\d+/.exec(element)?.[0] ?? 1), signed: type[0] === "i", float }
    ];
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
function parseValue(written, type) {
  const text = plainSpelling(written, type);
  if (RAW_BITS.test(text)) return parseRawBits(text, bitsOf(type));
  if (LAYOUTS[type].elements === 1) return parseElement(text, type);
  const halves = text.split(":").map((half) => plainSpelling(half, type));
  if (text === "0") return 0n;
  if (halves.length !== 2) {
    throw new Mistake(`${quote(text)} is not a pair: write a ${type} value as low:high, or as raw bits with 0x`);
  }
  const [low, high] = halves.map((half) => RAW_BITS.test(half) ? parseRawBits(half, 16) : parseElement(half, type));
  return low | high << 16n;
}
var INTEGER_LITERAL = /^([+-]?)(0x(?:[_']?[\da-f])+|0b(?:[_']?[01])+|0o(?:[_']?[0-7])+|\d(?:_?\d|'\d{3})*)(ul{0,2}|l{1,2}u?|_?[iu](?:8|16|32|64|size))?$/i;
var FLOAT_LITERAL = /^([+-]?(?:(?:\d(?:_?\d)*)?\.(?:\d(?:_?\d)*)?(?:e[+-]?\d+)?|\d+e[+-]\d+|0x[\da-f.]+p[+-]?\d+))(f|_?f(?:32|64))?$/i;
function plainSpelling(text, type) {
  if (text.length > LONGEST_VALUE) throw new Mistake(`${quote(text)} is too long for a value`);
  const [, sign, digits, suffix] = INTEGER_LITERAL.exec(text) ?? [];
  if (digits === void 0) {
    const [, number, floatSuffix] = FLOAT_LITERAL.exec(text) ?? [];
    const fits = floatSuffix === void 0 || type === (floatSuffix.endsWith("64") ? "f64" : "f32");
    return number !== void 0 && fits ? number.replaceAll("_", "") : text;
  }
  if (suffix === "l") return text;
  const plain = digits.replace(/[_']/g, "");
  if (/^0x/i.test(plain)) return sign === "-" ? text : plain;
  if (/^0[bo]/i.test(plain)) return sign === "-" ? text : `0x${BigInt(plain).toString(16)}`;
  if (suffix && /^0+[1-9]\d|^0+[89]/.test(plain))
    throw new Mistake(`${quote(text)} is octal in C and decimal elsewhere: write it with 0o, or with no leading zero`);
  if (suffix && LAYOUTS[type].float && Number(plain) !== 0)
    throw new Mistake(
      `${quote(text)} is an integer in a column of type ${type}: write its bits with 0x, or the number with no suffix`
    );
  return sign + plain;
}
function parseRawBits(text, bits) {
  const value = BigInt(text);
  if (value >> BigInt(bits)) throw new Mistake(`${quote(text)} does not fit in ${counted(bits, "bit")}`);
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
  const range = `${type === "b32" ? "a word" : type === "bit" ? "a bit" : type} holds ${lowest} to ${lowest + count - 1n}`;
  const fix = value < 0n && !signed ? ": write its bits with 0x, or give the column a signed type" : "";
  throw new Mistake(`${quote(text)} is out of range, since ${range}${fix}`);
}
function explainNonValue(text, type) {
  const { float } = LAYOUTS[type];
  if (text === "") return "a value is missing";
  if (/^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text)) {
    return `${quote(text)} has a decimal comma or a thousands separator: write 1.5 or 1500`;
  }
  if (/^[\u2010-\u2015\u2212]/.test(text)) return `${quote(text)} starts with a typographic minus: write "-"`;
  if (/^[+-]?(?:nan\(|\d\.#(?:ind|[qs]nan))/i.test(text))
    return `${quote(text)} does not say which NaN: write its bits with 0x, or nan or snan`;
  if (/^[+-]?\d\.#inf/i.test(text)) return `${quote(text)} is Microsoft's spelling of infinity: write inf or -inf`;
  if (/^-0[xbo][\da-f_]+$/i.test(text))
    return `${quote(text)} has a sign, but raw bits take none: write all of its bits, or a decimal number`;
  if (float) return `${quote(text)} is not a value of type ${type}: write a number, inf, nan, snan, or raw bits with 0x`;
  if (!isFloatName(text) && Number.isNaN(Number(text.replace(/f$/i, "")))) {
    return `${quote(text)} is not a whole number: write decimal digits, or hexadecimal with 0x`;
  }
  const column = type === "b32" ? "an untyped column" : `a column of type ${type}`;
  return `${quote(text)} is a float in ${column}: write its bits with 0x, or give the column a float type`;
}

// src/model/exhaustive.ts
var MOST_EXHAUSTIVE_ROWS = 2 ** 40;
var MOST_BLOCKS = 4096;
var LEAST_BLOCK_ROWS = 1024;
var SAMPLE_ROWS = 256;
var HASH = { keyStep: 2654435769, multiplier: 3528905107, rounds: 4 };
function rowsIn(ranges) {
  return ranges.reduce((product, { count }) => product * count, 1);
}
function blockRowsFor(rows) {
  let blockRows = LEAST_BLOCK_ROWS;
  while (blockRows * MOST_BLOCKS < rows) blockRows *= 2;
  return blockRows;
}
function stridesOf(ranges) {
  return ranges.map((_, column) => rowsIn(ranges.slice(column + 1)));
}
function rangeValue({ first, step }, index, type) {
  return BigInt.asUintN(bitsOf(type), first + BigInt(index) * step);
}
function rowsAt(columns, ranges, indexes) {
  const [width, strides] = [inputWidth(columns), stridesOf(ranges)];
  const words = new Uint32Array(indexes.length * width);
  indexes.forEach(
    (index, row) => columns.reduce((at, { type }, column) => {
      const range = ranges[column];
      return storeBits(words, at, rangeValue(range, Math.floor(index / strides[column]) % range.count, type), type);
    }, row * width)
  );
  return { count: indexes.length, width, words };
}
function sampleIndexes(rows) {
  const count = Math.min(rows, SAMPLE_ROWS);
  const start = (part) => Math.floor(part * rows / count);
  return Array.from({ length: count }, (_, part) => {
    const offset = Math.floor((Math.imul(part, HASH.keyStep) >>> 0) / 2 ** 32 * (start(part + 1) - start(part)));
    return part === count - 1 ? rows - 1 : start(part) + offset;
  });
}
function boxesOf(ranges, first, end) {
  const strides = stridesOf(ranges);
  const boxes = [];
  for (let at = first; at < end; ) {
    const starts = ranges.map(({ count }, column) => Math.floor(at / strides[column]) % count);
    const pivot = strides.findIndex((stride) => at % stride === 0 && stride <= end - at);
    const taken = Math.min(ranges[pivot].count - starts[pivot], Math.floor((end - at) / strides[pivot]));
    boxes.push({
      starts,
      counts: ranges.map(({ count }, column) => column < pivot ? 1 : column > pivot ? count : taken)
    });
    at += taken * strides[pivot];
  }
  return boxes;
}
function formatDigest(high, low) {
  return hexWord(high) + hexWord(low);
}
function blockDigest({ count, width, words }) {
  const multiplier = BigInt(HASH.multiplier);
  let [high, low] = [0, 0];
  for (let row = 0; row < count; row++) {
    let [left, right] = [Math.imul(row + 1, HASH.keyStep), 0];
    for (const word of words.subarray(row * width, (row + 1) * width)) {
      right ^= word;
      for (let round = 0; round < HASH.rounds; round++) {
        const product = BigInt(right >>> 0) * multiplier;
        [left, right] = [Number(product & 0xffffffffn), Number(product >> 32n) ^ left];
      }
    }
    ;
    [high, low] = [high + left >>> 0, low + right >>> 0];
  }
  return formatDigest(high, low);
}

// src/model/settings.ts
var SETTINGS = {
  waveSize: {
    key: "wave",
    help: "The wave size.",
    domain: { kind: "choice", choices: [32, 64] },
    default: 32,
    sweeps: true,
    report: { field: "wave_size", presence: "required" }
  },
  ldsBytes: {
    key: "lds",
    help: "Bytes of LDS.",
    domain: { kind: "whole", least: 0, most: LIMITS.ldsBytes },
    default: 4096,
    sweeps: true,
    report: { field: "lds_bytes", presence: "required" }
  },
  memory: {
    key: "memory",
    help: "The kind of memory. A body with a global, flat or buffer atomic gets coarse by default.",
    domain: { kind: "choice", choices: ["fine", "coarse"] },
    default: "fine",
    sweeps: true,
    report: { field: "memory", presence: "required" }
  },
  timeoutSeconds: {
    key: "timeout",
    help: "Seconds before a dispatch counts as hung.",
    domain: { kind: "seconds", most: LIMITS.timeoutSeconds },
    default: 10,
    sweeps: false,
    report: null
  },
  repeat: {
    key: "repeat",
    help: "Runs each case this many times and marks the words that vary.",
    domain: { kind: "whole", least: 1, most: LIMITS.repeat },
    default: 1,
    sweeps: false,
    report: { field: "repeat", presence: "optional" }
  },
  padding: {
    key: "padding",
    help: "Whether the lanes past the last row run the body on zeros, or start with their bit of EXEC clear.",
    domain: { kind: "choice", choices: ["zeros", "inactive"] },
    default: "zeros",
    sweeps: true,
    report: { field: "padding", presence: "unusual" }
  },
  hazards: {
    key: "hazards",
    help: "Whether the waits that the target needs between instructions are inserted, or the body is kept as it is.",
    domain: { kind: "choice", choices: ["wait", "keep"] },
    default: "wait",
    sweeps: true,
    report: { field: "hazards", presence: "unusual" }
  },
  unsupported: {
    key: "unsupported",
    help: "Whether a case that needs what the target lacks fails there, or is skipped.",
    domain: { kind: "choice", choices: ["fail", "skip"] },
    default: "fail",
    sweeps: false,
    report: null
  }
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingsFrom(valueOf) {
  return keyedBy(SETTING_NAMES, (name) => valueOf(SETTINGS[name], name) ?? SETTINGS[name].default);
}
var DEFAULT_SETTINGS = settingsFrom(() => void 0);

// src/model/case.ts
function createCase(parts) {
  const { name, body } = parts;
  const empty = { sweep: {}, extra: new Uint8Array(), resources: [], expectations: [] };
  return { probe: name, location: { file: body.file }, ...DEFAULT_SETTINGS, ...empty, ...parts };
}
function pointText(point) {
  return point.map(([axis, value]) => `${axis}=${value}`).join(" ");
}

export {
  Mistake,
  Problems,
  quote,
  nearest,
  suggest,
  SETTINGS,
  SETTING_NAMES,
  settingsFrom,
  DEFAULT_SETTINGS,
  createCase,
  pointText,
  bytesOf,
  hexWord,
  isSameTable,
  sliceTable,
  pickInto,
  pickTable,
  FLOAT_FORMATS,
  signBit,
  infinity,
  isFloatName,
  parseFloatBits,
  exactRatio,
  roundRatio,
  VALUE_TYPES,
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
  plainSpelling,
  parseRawBits,
  MOST_EXHAUSTIVE_ROWS,
  MOST_BLOCKS,
  HASH,
  rowsIn,
  blockRowsFor,
  stridesOf,
  rangeValue,
  rowsAt,
  sampleIndexes,
  boxesOf,
  formatDigest,
  blockDigest
};
