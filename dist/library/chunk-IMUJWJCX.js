import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ROWS,
  pickFrame,
  relationOf,
  rowsSheet
} from "./chunk-LJKSS3OX.js";
import {
  MARK_NAMES,
  isExact,
  pickResults
} from "./chunk-AKXTBTJJ.js";
import {
  FLOAT_FORMATS,
  sampleIndexes
} from "./chunk-4LDZACXJ.js";
import {
  bytesOf,
  hexWord,
  isSameTable
} from "./chunk-FDDPARTA.js";
import {
  counted,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  TYPE_WORDS,
  groupBy
} from "./chunk-YLP2NUSS.js";

// src/compare/phrase.ts
function code(text) {
  return { code: String(text) };
}
function quoted(name) {
  return { code: name, quoted: true };
}
function plain(phrase) {
  return phrase.map((part) => typeof part === "string" ? part : part.quoted ? `\`${part.code}\`` : part.code).join("");
}
function joined(phrases, separator) {
  return phrases.flatMap((phrase, i) => i === 0 ? phrase : [separator, ...phrase]);
}
function series(phrases, conjunction) {
  if (phrases.length < 2) return phrases.flat();
  return [...joined(phrases.slice(0, -1), ", "), ` ${conjunction} `, ...phrases[phrases.length - 1]];
}
function listed(items, most) {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : "";
  return items.slice(0, most).join(", ") + more;
}

// src/compare/decode.ts
function layout({ exponentBits, fractionBits }) {
  const lowBits = fractionBits > 32 ? 32 : 0;
  const smallestNormal = 2 ** (fractionBits - lowBits);
  const sign = smallestNormal * 2 ** exponentBits;
  const ulps = new Float64Array(2 ** exponentBits).fill(2 ** (2 - 2 ** (exponentBits - 1)) / 2 ** fractionBits);
  for (let exponent = 2; exponent < ulps.length; exponent++) ulps[exponent] = 2 * ulps[exponent - 1];
  return { sign, infinity: sign - smallestNormal, smallestNormal, step: 2 ** lowBits, ulps };
}
var [f16, bf16, f32, f64] = ["f16", "bf16", "f32", "f64"].map((name) => layout(FLOAT_FORMATS[name]));
var FLOAT_LAYOUTS = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 };
var FLOAT_CLASS = { zero: 0, denormal: 1, normal: 2, infinity: 3, quietNan: 4, signallingNan: 5 };
var NEGATIVE = 8;
function floatClass({ sign, infinity: infinity3, smallestNormal }, top, low) {
  const magnitude = top & sign - 1;
  const negative2 = top >= sign ? NEGATIVE : 0;
  if (magnitude < smallestNormal) return negative2 + (magnitude + low === 0 ? FLOAT_CLASS.zero : FLOAT_CLASS.denormal);
  if (magnitude < infinity3) return negative2 + FLOAT_CLASS.normal;
  if (magnitude === infinity3 && low === 0) return negative2 + FLOAT_CLASS.infinity;
  return negative2 + (magnitude & smallestNormal >> 1 ? FLOAT_CLASS.quietNan : FLOAT_CLASS.signallingNan);
}
function floatValue(layout2, top, low) {
  const { sign, infinity: infinity3, smallestNormal, step, ulps } = layout2;
  const magnitude = top & sign - 1;
  const significand = magnitude & smallestNormal - 1 | (magnitude < smallestNormal ? 0 : smallestNormal);
  const finite = (significand * step + low) * ulps[exponentOf(layout2, top)];
  const size = magnitude < infinity3 ? finite : magnitude === infinity3 && low === 0 ? Infinity : NaN;
  return top >= sign ? -size : size;
}
function exponentOf({ sign, smallestNormal }, top) {
  return (top & sign - 1) >> 31 - Math.clz32(smallestNormal);
}
function decode(type, words, at) {
  const word = words[at];
  const low = type === "bit" ? word.toString(16) : hexWord(word).slice(type.endsWith("16") && word <= 65535 ? 4 : 0);
  return { hex: TYPE_WORDS[type] === 2 ? hexWord(words[at + 1]) + low : low, value: decodedValue(type, words, at) };
}
function decodedValue(type, words, at) {
  const word = words[at];
  if (type === "b32" || type === "bit") return "";
  if (TYPE_WORDS[type] === 2) return wide(type, words[at + 1], word);
  if (type.endsWith("x2")) return `(${half(type, word & 65535)}, ${half(type, word >>> 16)})`;
  if (type.endsWith("16")) return half(type, word & 65535);
  const layout2 = FLOAT_LAYOUTS[type];
  return layout2 ? float(layout2, word, 0) : String(type === "i32" ? word | 0 : word);
}
function half(type, bits) {
  const layout2 = FLOAT_LAYOUTS[type];
  return layout2 ? float(layout2, bits, 0) : String(type.startsWith("i") ? bits << 16 >> 16 : bits);
}
function wide(type, high, low) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (layout2) return float(layout2, high, low);
  const bits = BigInt(high) << 32n | BigInt(low);
  return String(type === "i64" ? BigInt.asIntN(64, bits) : bits);
}
function float(layout2, top, low) {
  const sign = top >= layout2.sign ? "-" : "";
  const kind = floatClass(layout2, top, low) % NEGATIVE;
  if (kind >= FLOAT_CLASS.infinity) return sign + ["inf", "nan", "snan"][kind - FLOAT_CLASS.infinity];
  const value = Math.abs(floatValue(layout2, top, low));
  if (layout2.step > 1) return sign + String(value);
  const exponent = exponentOf(layout2, top);
  return sign + shortest(value, layout2.ulps[exponent], exponent > 1 && top % layout2.smallestNormal === 0);
}
var POWERS_OF_TEN = Array.from({ length: 60 }, (_, power) => Number(`1e${power}`));
function shortest(value, ulp, isPowerOfTwo) {
  if (Number.isInteger(value) && value < 1e10) return String(value);
  for (let power = Math.floor(Math.log10(value)) - (value / ulp >= 2 ** 23 ? 5 : 1); ; power--) {
    const scale = POWERS_OF_TEN[Math.abs(power)];
    const digits = Math.round(power < 0 ? value * scale : value / scale);
    const near = power < 0 ? digits / scale : digits * scale;
    if (Math.abs(near - value) < ulp / (isPowerOfTwo && near < value ? 4 : 2)) return decimal(digits | 0, power);
  }
}
function decimal(digits, power) {
  for (; digits % 10 === 0; power++) digits = digits / 10 | 0;
  const text = String(digits);
  const point = text.length + power;
  if (point < -3 || point > 10) return `${text[0]}${text.length > 1 ? "." : ""}${text.slice(1)}e${point - 1}`;
  if (power >= 0) return text.padEnd(point, "0");
  return point > 0 ? `${text.slice(0, point)}.${text.slice(point)}` : `0.${"0".repeat(-point)}${text}`;
}

// src/compare/causes.ts
var MAX_ULPS = 16;
var NAMED = {
  none: ["", "", ""],
  other: ["other", "other", "other"],
  quietBit: ["quiet bit", "quiet bit", "quiet bits"],
  nanSign: ["NaN sign", "NaN sign", "NaN signs"],
  nanPayload: ["NaN payload", "NaN payload", "NaN payloads"],
  nanAgainstNumber: ["NaN against number", "NaN against a number", "NaNs against numbers"],
  nanInput: ["NaN input", "from a NaN input", "from NaN inputs"],
  signOfZero: ["sign of zero", "sign of zero", "signs of zero"],
  flushedDenormal: ["flushed denormal", "flushed denormal", "flushed denormals"],
  flushedInput: ["flushed input", "flushed input", "flushed inputs"],
  otherOperand: ["other operand", "with the other operand", "with the other operand"],
  unchanged: ["unchanged on one side", "unchanged on one side", "unchanged on one side"],
  overflow: ["overflow", "overflow", "overflows"],
  underflow: ["underflow", "underflow", "underflows"],
  rounding: ["rounding direction", "by rounding direction", "by rounding direction"],
  clamp: ["clamp", "clamped", "clamped"],
  saturation: ["saturation", "saturated", "saturated"],
  factor: ["factor of 2 or 4", "by a factor of 2 or 4", "by a factor of 2 or 4"],
  sign: ["sign", "sign", "signs"],
  signExtension: ["sign extension", "sign extension", "sign extensions"],
  swappedHalves: ["swapped halves", "with swapped halves", "with swapped halves"],
  swappedBytes: ["swapped bytes", "with swapped bytes", "with swapped bytes"],
  highHalf: ["high half", "in the high half", "in the high half"],
  inverted: ["inverted", "inverted", "inverted"],
  offByOne: ["off by one", "off by one", "off by one"],
  zeroAgainstValue: ["zero against value", "zero against a value", "zeros against values"],
  infinityAgainstNumber: ["infinity against number", "infinity against a number", "infinities against numbers"]
};
var WORDINGS = [
  ...Object.values(NAMED),
  ...Array.from({ length: MAX_ULPS }, (_, i) => [`${i + 1} ulp`, `by ${i + 1} ulp`, `by ${i + 1} ulp`])
];
var CAUSE = Object.fromEntries(Object.keys(NAMED).map((key, i) => [key, i]));
var ONE_ULP = Object.keys(NAMED).length;
var CAUSE_NAMES = WORDINGS.map(([name]) => name);
function causeWording(name, count) {
  return WORDINGS[CAUSE_NAMES.indexOf(name)][count === 1 ? 1 : 2];
}
var LEANS = ["nearer zero", "further from zero", "higher", "lower"];
var [NEARER, FURTHER, HIGHER, LOWER] = LEANS.map((_, bit) => 1 << bit);
var LEAST_LEANING = 4;
var [WITH_NAN, WITH_DENORMAL] = [64, 128];
var SELF_EVIDENT = ["quietBit", "nanSign", "nanPayload", "nanAgainstNumber", "signOfZero", "flushedDenormal", "otherOperand"].map((key) => CAUSE[key]);
var { zero, denormal, infinity, quietNan } = FLOAT_CLASS;
function widthOf(type) {
  return TYPE_WORDS[type] === 2 ? 64 : type.includes("16") ? 16 : 32;
}
var CauseFinder = class {
  constructor(type, inputColumns) {
    this.type = type;
    this.width = widthOf(type);
    this.isPacked = type.endsWith("x2");
    this.layout = FLOAT_LAYOUTS[type];
    const operands = inputColumns.filter(({ role }) => !role).flatMap(
      ({ type: type2, word, declared }) => (type2.endsWith("x2") ? [0, 16] : [0]).map((shift) => {
        return { word, shift, width: widthOf(type2), layout: FLOAT_LAYOUTS[type2], declared };
      })
    );
    this.initial = inputColumns.find(({ role }) => role === "initial")?.word;
    this.floats = operands.filter(({ layout: layout2 }) => layout2);
    this.integers = operands.filter(({ layout: layout2, width }) => !layout2 && width < 64).slice(0, 3);
    this.alike = operands.filter(
      ({ layout: layout2, width }) => width === this.width && (!this.layout || layout2 === this.layout)
    );
  }
  type;
  width;
  isPacked;
  layout;
  floats;
  /** The inputs that the output could be a copy of. */
  alike;
  integers;
  /** Of memory: the input word that holds what the output was at first. */
  initial;
  guesses = new Float64Array(256);
  leans = NEARER | FURTHER | HIGHER | LOWER;
  inputs = new Uint32Array();
  start = 0;
  /** For the values at `a[at]` and `b[at]`, which differ, of the row whose inputs begin at `inputs[start]`. Never 0 or 255. */
  guess(a, b, at, inputs, start) {
    this.inputs = inputs;
    this.start = start;
    let guess = this.width === 64 ? this.ofWide(a[at + 1], a[at], b[at + 1], b[at]) : this.ofWord(a[at], b[at]);
    const { initial, floats } = this;
    if (initial !== void 0 && (a[at] === inputs[start + initial] || b[at] === inputs[start + initial]))
      guess = CAUSE.unchanged;
    const top = this.width === 64 ? at + 1 : at;
    for (let i = 0; i < floats.length; i++) {
      const operand = floats[i];
      const kind = floatClass(operand.layout, this.top(operand), this.rest(operand)) % NEGATIVE;
      if (kind >= quietNan) guess |= WITH_NAN;
      else if (kind === denormal && this.couldBeFlushed(guess % WITH_NAN, a[top], b[top])) guess |= WITH_DENORMAL;
    }
    this.guesses[guess]++;
    return guess;
  }
  /** The cause for each guess, and which way the second side leans if that is one. */
  settle() {
    const { guesses } = this;
    const without = (guess, flag) => guesses[guess] + guesses[guess + WITH_NAN + WITH_DENORMAL - flag];
    const total = (guess) => without(guess, WITH_NAN) + guesses[guess + WITH_NAN] + guesses[guess + 192];
    const step = this.layout ? ONE_ULP : CAUSE.offByOne;
    const leaning = this.floats.length > 0 && this.leans !== 0 && total(step) >= LEAST_LEANING;
    const causes = new Uint8Array(256);
    guesses.forEach((count, guess) => {
      if (count === 0) return;
      const first = guess % WITH_NAN;
      if (guess & WITH_DENORMAL && without(first, WITH_DENORMAL) === 0) causes[guess] = CAUSE.flushedInput;
      else if (guess & WITH_NAN && first < ONE_ULP && !SELF_EVIDENT.includes(first) && without(first, WITH_NAN) === 0)
        causes[guess] = CAUSE.nanInput;
      else if (first === step && leaning) causes[guess] = CAUSE.rounding;
      else causes[guess] = first === CAUSE.clamp && total(CAUSE.other) > 0 ? CAUSE.other : first;
    });
    return {
      causes,
      lean: causes.includes(CAUSE.rounding) ? LEANS.find((_, bit) => this.leans >> bit & 1) : void 0
    };
  }
  /** A denormal is too small to move a large result by an ulp, but for the direction of rounding. */
  couldBeFlushed(guess, a, b) {
    const { layout: layout2 } = this;
    if (!layout2) return a === 0 || b === 0;
    if (guess < ONE_ULP) return guess === CAUSE.nanAgainstNumber || !SELF_EVIDENT.includes(guess);
    return exponentOf(layout2, a) <= Math.log2(layout2.smallestNormal * layout2.step) + 1;
  }
  top({ word, shift, width }) {
    const at = this.start + word;
    return width === 64 ? this.inputs[at + 1] : width === 16 ? this.inputs[at] >>> shift & 65535 : this.inputs[at];
  }
  rest({ word, width }) {
    return width === 64 ? this.inputs[this.start + word] : 0;
  }
  ofWord(a, b) {
    const swapped = (a << 16 | a >>> 16) >>> 0 === b;
    if (this.width === 32) {
      const guess = this.ofElement(a, b);
      return swapped && (guess === CAUSE.other || guess === CAUSE.inverted) ? CAUSE.swappedHalves : guess;
    }
    const low = this.ofElement(a & 65535, b & 65535);
    if (swapped && low !== CAUSE.signOfZero) return CAUSE.swappedHalves;
    if (!this.isPacked) return low || (!this.layout && isSignExtension(a, b, 32) ? CAUSE.signExtension : CAUSE.highHalf);
    return low > CAUSE.other ? low : this.ofElement(a >>> 16, b >>> 16) || low;
  }
  ofElement(a, b) {
    if (a === b) return CAUSE.none;
    return this.layout ? this.ofFloats(this.layout, a, 0, b, 0) : this.ofIntegers(a, b);
  }
  ofWide(topA, lowA, topB, lowB) {
    const guess = this.layout ? this.ofFloats(this.layout, topA, lowA, topB, lowB) : this.ofWideIntegers(topA, lowA, topB, lowB);
    return guess === CAUSE.other && topA === lowB && lowA === topB ? CAUSE.swappedHalves : guess;
  }
  ofFloats(layout2, topA, lowA, topB, lowB) {
    const { sign, smallestNormal, step } = layout2;
    const kindA = floatClass(layout2, topA, lowA) % NEGATIVE;
    const kindB = floatClass(layout2, topB, lowB) % NEGATIVE;
    const least = Math.min(kindA, kindB);
    const most = Math.max(kindA, kindB);
    const flipped = lowA === lowB ? (topA ^ topB) >>> 0 : -1;
    if (most >= quietNan && least < quietNan) return CAUSE.nanAgainstNumber;
    if (least >= quietNan && flipped === smallestNormal / 2) return CAUSE.quietBit;
    if (most === zero) return CAUSE.signOfZero;
    if (least === zero && most === denormal) return CAUSE.flushedDenormal;
    if (this.areOtherOperands(topA, lowA, topB, lowB)) return CAUSE.otherOperand;
    if (least >= quietNan) return flipped === sign ? CAUSE.nanSign : CAUSE.nanPayload;
    if (flipped === sign) return CAUSE.sign;
    const ulps = topA >= sign === topB >= sign ? (topB - topA) * step + (lowB - lowA) : Infinity;
    if (most === infinity && Math.abs(ulps) === 1) return CAUSE.overflow;
    if (most !== infinity && least !== zero && Math.abs(ulps) <= MAX_ULPS) {
      if (Math.abs(ulps) === 1)
        this.leans &= (ulps < 0 ? NEARER : FURTHER) | (ulps < 0 === topA < sign ? LOWER : HIGHER);
      return ONE_ULP + Math.abs(ulps) - 1;
    }
    if (least === zero && topA % sign + topB % sign === smallestNormal && lowA + lowB === 0) return CAUSE.underflow;
    const a = floatValue(layout2, topA, lowA);
    const b = floatValue(layout2, topB, lowB);
    if (most !== infinity && (a === 2 * b || a === 4 * b || b === 2 * a || b === 4 * a)) return CAUSE.factor;
    if (Math.min(a, b) === 1) return CAUSE.clamp;
    if (least === zero) return CAUSE.zeroAgainstValue;
    return most === infinity ? CAUSE.infinityAgainstNumber : CAUSE.other;
  }
  ofIntegers(a, b) {
    if (this.type === "bit") return CAUSE.inverted;
    const { width } = this;
    const ones = -1 >>> 32 - width;
    if (this.isSaturated(a, b) || this.isSaturated(b, a)) return CAUSE.saturation;
    const x = this.type[0] === "i" ? signed(a, width) : a;
    const y = this.type[0] === "i" ? signed(b, width) : b;
    if (this.areOtherOperands(a, 0, b, 0)) return CAUSE.otherOperand;
    if (Math.abs(x - y) === 1) {
      this.leans &= (Math.abs(y) < Math.abs(x) ? NEARER : FURTHER) | (y < x ? LOWER : HIGHER);
      return CAUSE.offByOne;
    }
    if (a + b === ones) return CAUSE.inverted;
    if (a === 0 || b === 0) return CAUSE.zeroAgainstValue;
    if (isSignExtension(a, b, width)) return CAUSE.signExtension;
    if (a + b === ones + 1) return CAUSE.sign;
    if (width === 16) return CAUSE.other;
    if ((a << 24 | (a & 65280) << 8 | a >>> 8 & 65280 | a >>> 24) >>> 0 === b) return CAUSE.swappedBytes;
    return (a ^ b) & 65535 ? CAUSE.other : CAUSE.highHalf;
  }
  ofWideIntegers(topA, lowA, topB, lowB) {
    if (this.areOtherOperands(topA, lowA, topB, lowB)) return CAUSE.otherOperand;
    if (Math.abs((topA - topB) * 2 ** 32 + (lowA - lowB)) === 1) return CAUSE.offByOne;
    if (~(topA ^ topB) === 0 && ~(lowA ^ lowB) === 0) return CAUSE.inverted;
    if (topA + lowA === 0 || topB + lowB === 0) return CAUSE.zeroAgainstValue;
    if (lowA !== lowB) return CAUSE.other;
    const extended = Math.min(topA, topB) === 0 && ~(topA | topB) === 0 && lowA >= 2 ** 31;
    return extended || isSignExtension(topA, topB, 32) ? CAUSE.signExtension : CAUSE.highHalf;
  }
  /** Whether each value is an input, and no one input accounts for both. */
  areOtherOperands(topA, lowA, topB, lowB) {
    const { alike, layout: layout2 } = this;
    let found = 0;
    for (let i = 0; i < alike.length; i++) {
      const top = this.top(alike[i]);
      const low = this.rest(alike[i]);
      if (top + low === 0 && !alike[i].declared && !alike[i].layout) continue;
      const kind = layout2 ? floatClass(layout2, top, low) % NEGATIVE : zero;
      const changed = !layout2 ? top : kind === denormal ? (top & layout2.sign) >>> 0 : kind > quietNan ? top + layout2.smallestNormal / 2 : top;
      const changedLow = kind === denormal ? 0 : low;
      const isA = topA === top && lowA === low || topA === changed && lowA === changedLow;
      const isB = topB === top && lowB === low || topB === changed && lowB === changedLow;
      if (isA && isB) return false;
      found |= (isA ? 1 : 0) | (isB ? 2 : 0);
    }
    return found === 3;
  }
  /** Whether `limit` is what a result out of range gives when it saturates, and `other` what it gives when it wraps. */
  isSaturated(limit, other) {
    const { width, integers, floats } = this;
    const half2 = width === 16 ? 32768 : 2147483648;
    if (limit !== 0 && limit !== half2 - 1 && limit !== half2 && limit !== 2 * half2 - 1) return false;
    const isSigned = limit === half2 - 1 || limit === half2;
    const direction = limit === 0 || limit === half2 ? -1 : 1;
    const edge = limit + 1;
    if (this.type[0] === (isSigned ? "i" : "u")) {
      for (const operand of floats)
        if (direction * floatValue(operand.layout, this.top(operand), this.rest(operand)) >= edge)
          return true;
    }
    const wrapped = signed(other, width);
    for (const first of integers) {
      const x = isSigned ? signed(this.top(first), first.width) : this.top(first);
      if (direction * x >= edge && signed(x, width) === wrapped) return true;
      for (const second of integers) {
        if (second === first) continue;
        const y = isSigned ? signed(this.top(second), second.width) : this.top(second);
        if (direction * (x + y) >= edge && signed(x + y, width) === wrapped) return true;
        if (direction * (x - y) >= edge && signed(x - y, width) === wrapped) return true;
        if (direction * x * y >= edge && signed(Math.imul(x, y), width) === wrapped) return true;
      }
    }
    return false;
  }
};
function signed(bits, width) {
  return bits << 32 - width >> 32 - width;
}
function isSignExtension(a, b, width) {
  const zeros = Math.clz32(Math.min(a, b));
  return zeros > 32 - width && zeros < 32 && (a ^ b) << 32 - width === -1 << 32 - zeros << 32 - width;
}

// src/compare/excerpt.ts
import { createHash } from "node:crypto";

// src/compare/conditions/quantities.ts
function inputQuantities(columns, { words, width: stride }) {
  return columns.flatMap(({ name, type, word, role }) => {
    const none = () => 0;
    const whole = (row) => words[row * stride + word];
    const lowHalf = (row) => words[row * stride + word] & 65535;
    const highHalf = (row) => words[row * stride + word] >>> 16;
    if (role === "place") return { ...quantity(name, type, 32, whole, none), name: [`the ${name}`] };
    if (TYPE_WORDS[type] === 2) return quantity(name, type, 64, whole, (row) => words[row * stride + word + 1]);
    if (type.endsWith("x2"))
      return [quantity(`${name}.lo`, type, 16, lowHalf, none), quantity(`${name}.hi`, type, 16, highHalf, none)];
    if (type.endsWith("16")) return quantity(name, type, 16, lowHalf, none);
    return quantity(name, type, type === "bit" ? 1 : 32, whole, none);
  });
}
function quantity(name, type, width, low, high) {
  const common = { name: [quoted(name)], type: type.replace("x2", ""), width, low, high };
  const layout2 = FLOAT_LAYOUTS[type];
  if (layout2) {
    const [top, rest] = width === 64 ? [high, low] : [low, high];
    return {
      ...common,
      kind: "float",
      value: (row) => floatValue(layout2, top(row), rest(row)),
      classOf: (row) => floatClass(layout2, top(row), rest(row))
    };
  }
  const signed2 = type.startsWith("i");
  const shift = 32 - width;
  const narrow = signed2 ? (row) => low(row) << shift >> shift : low;
  const wide2 = (row) => roundedToOdd(signed2 ? high(row) | 0 : high(row), low(row));
  return { ...common, kind: "integer", signed: signed2, value: width === 64 ? wide2 : narrow };
}
function roundedToOdd(high, low) {
  const fits = high < 2 ** 21 && high >= -(2 ** 21);
  return high * 2 ** 32 + (fits || low % 2048 === 0 ? low : (low & ~2047 | 2048) >>> 0);
}
function isComparable(quantity2, number) {
  return quantity2.kind !== "integer" || Math.abs(number) < 2 ** 53 || number % 4096 === 0;
}
function laneQuantity({ waveSize, likely }, places) {
  const value = (row) => (places ? places[row] : row) & waveSize - 1;
  return { kind: "lane", name: ["the lane"], waveSize, penalty: likely ? 0 : 4, value };
}
function axisQuantities(points) {
  const axes = Object.keys(points[0]).filter((axis) => points.every((point) => Object.hasOwn(point, axis)));
  return axes.map((axis) => {
    const texts = points.map((point) => String(point[axis]));
    const names = [...new Set(texts)];
    const numeric = names.every((name) => /^(0|-?[1-9]\d{0,14})$/.test(name));
    const indices = new Map(names.map((name, index) => [name, numeric ? Number(name) : index]));
    const values = texts.map((text) => indices.get(text) ?? 0);
    return { kind: "axis", name: [quoted(axis)], numeric, names, value: (row) => values[row] };
  });
}
function numberText(quantity2, number) {
  if (quantity2.kind === "axis") return quantity2.numeric ? String(number) : quantity2.names[number];
  const [sign, size] = [number < 0 ? "-" : "", Math.abs(number)];
  const power = Math.round(Math.log2(size));
  if (size > 0 && size === 2 ** power && (power > 16 || power < -4)) return `${sign}2^${power}`;
  if (quantity2.kind === "integer" && size > 65536) return `${sign}0x${BigInt(size).toString(16)}`;
  return size !== 0 && (size < 1e-4 || size >= 1e10) ? number.toExponential().replace("+", "") : String(number);
}

// src/compare/conditions/clauses.ts
var { zero: zero2, denormal: denormal2, normal, infinity: infinity2, quietNan: quietNan2, signallingNan } = FLOAT_CLASS;
var positive = (...classes) => classes.reduce((set, one) => set | 1 << one, 0);
var negative = (...classes) => positive(...classes) << NEGATIVE;
var either = (...classes) => positive(...classes) | negative(...classes);
var FLOAT_SETS = [
  ["a NaN", "NaNs", either(quietNan2, signallingNan), 2],
  ["a signalling NaN", "signalling NaNs", either(signallingNan), 2.5],
  ["a quiet NaN", "quiet NaNs", either(quietNan2), 3],
  ["a denormal", "denormals", either(denormal2), 2.5],
  ["zero", "zero", either(zero2), 2.5],
  ["infinite", "infinite", either(infinity2), 3],
  ["finite", "finite", either(zero2, denormal2, normal), 3.5],
  ["normal", "normal", either(normal), 4],
  ["zero or a denormal", "zeros or denormals", either(zero2, denormal2), 4],
  ["-0", "-0", negative(zero2), 3.5],
  ["+0", "+0", positive(zero2), 3.5],
  ["-inf", "-inf", negative(infinity2), 4],
  ["+inf", "+inf", positive(infinity2), 4],
  ["a negative denormal", "negative denormals", negative(denormal2), 4],
  ["a positive denormal", "positive denormals", positive(denormal2), 4]
];
var MAX_RELATED = 6;
var MAX_GROUPED = 4;
function fixedClauses(quantities) {
  const floats = quantities.filter((quantity2) => quantity2.kind === "float");
  const integers = quantities.filter((quantity2) => quantity2.kind === "integer");
  const families = groupBy(floats, ({ type }) => type);
  return [
    ...floats.flatMap(floatClauses),
    ...families.filter(({ length }) => length > 1 && length <= MAX_GROUPED).flatMap(groupClauses),
    ...families.flatMap(pairsOf).flatMap(([a, b]) => floatRelations(a, b)),
    ...integers.flatMap(integerClauses),
    ...pairsOf(integers).flatMap(([a, b]) => integerRelations(a, b)),
    ...quantities.flatMap((quantity2) => quantity2.kind === "lane" ? laneClauses(quantity2) : [])
  ];
}
function pairsOf(items) {
  const some = items.slice(0, MAX_RELATED);
  return some.flatMap((a, i) => some.slice(i + 1).map((b) => [a, b]));
}
function clause(cost, phrase, holds) {
  return { cost, holds, phrase: () => phrase };
}
function bothWays(cost, yes, no, holds) {
  return [clause(cost, yes, holds), { ...clause(cost + 0.4, no, (row) => !holds(row)), isOpposite: true }];
}
function isOrIsNot(about, noun, cost, holds) {
  const [yes, no] = bothWays(cost, [...about.name, ` is ${noun}`], [...about.name, ` is not ${noun}`], holds);
  return noun.includes(" or ") ? [yes, { ...no, phrase: () => [...about.name, ` is neither ${noun.replace(" or ", " nor ")}`] }] : [
    { ...yes, about, noun },
    { ...no, about, noun, negated: true }
  ];
}
function floatClauses(x) {
  const sign = (state) => [...x.name, ` has its sign bit ${state}`];
  return [
    ...FLOAT_SETS.flatMap(
      ([noun, , set, cost]) => isOrIsNot(x, noun, cost, (row) => (set >> x.classOf(row) & 1) > 0)
    ),
    ...bothWays(3.5, sign("set"), sign("clear"), (row) => x.classOf(row) >= NEGATIVE),
    ...isOrIsNot(x, "a whole number", 6, (row) => Number.isInteger(x.value(row))),
    ...isOrIsNot(x, "halfway between whole numbers", 6, (row) => Math.abs(x.value(row) % 1) === 0.5),
    ...bitClauses(x, x.width - 1, 9)
  ];
}
function groupClauses(group) {
  const names = group.map(({ name }) => name);
  const [any, all] = [series(names, "or"), series(names, "and")];
  const none = group.length === 2 ? ["neither ", ...series(names, "nor")] : ["none of ", ...all];
  const every = group.length === 2 ? "both" : "all";
  return FLOAT_SETS.flatMap(([one, several, set, cost]) => {
    const count = (row) => {
      let found = 0;
      for (const x of group) found += set >> x.classOf(row) & 1;
      return found;
    };
    const [are, areNot] = ["are", "are not"].map((verb) => [...all, ` ${verb} ${every} ${several}`]);
    return [
      ...bothWays(cost + 0.5, [...any, ` is ${one}`], [...none, ` is ${one}`], (row) => count(row) > 0),
      ...bothWays(cost + 1, are, areNot, (row) => count(row) === group.length),
      clause(cost + 2, ["just one of ", ...all, ` is ${one}`], (row) => count(row) === 1)
    ];
  });
}
function floatRelations(a, b) {
  const sizes = (relation) => ["|", ...a.name, `| ${relation} |`, ...b.name, "|"];
  const have = (how) => [...a.name, " and ", ...b.name, ` have ${how}`];
  const isNegative = (x, row) => x.classOf(row) >= NEGATIVE;
  return [
    ...orderClauses(a, b, (row) => a.value(row) === b.value(row) ? 0 : a.value(row) - b.value(row)),
    ...bothWays(4, have("opposite signs"), have("the same sign"), (row) => isNegative(a, row) !== isNegative(b, row)),
    ...bothWays(
      4.5,
      have("different bits"),
      have("the same bits"),
      (row) => a.low(row) !== b.low(row) || a.high(row) !== b.high(row)
    ),
    clause(5.5, [...a.name, " = -", ...b.name], (row) => a.value(row) === -b.value(row)),
    clause(6, sizes("<"), (row) => Math.abs(a.value(row)) < Math.abs(b.value(row))),
    clause(6, sizes(">"), (row) => Math.abs(a.value(row)) > Math.abs(b.value(row)))
  ];
}
function orderClauses(a, b, order) {
  const says = (relation) => [...a.name, ` ${relation} `, ...b.name];
  return [
    ...bothWays(4, says("="), says("!="), (row) => order(row) === 0),
    clause(4.5, says("<"), (row) => order(row) < 0),
    clause(4.5, says(">"), (row) => order(row) > 0),
    clause(4.6, says("<="), (row) => order(row) <= 0),
    clause(4.6, says(">="), (row) => order(row) >= 0)
  ];
}
function integerClauses(x) {
  if (x.width === 1) return bothWays(2, [...x.name, " is 1"], [...x.name, " is 0"], (row) => x.low(row) !== 0);
  return [
    ...bothWays(5.5, [...x.name, " is odd"], [...x.name, " is even"], (row) => (x.low(row) & 1) === 1),
    ...[4, 8, 16, 32, 64].flatMap((size) => isOrIsNot(x, `a multiple of ${size}`, 7, (row) => x.low(row) % size === 0)),
    ...bitClauses(x, x.width, 7.5)
  ];
}
function bitClauses(x, count, cost) {
  return Array.from({ length: count }, (_, bit) => {
    const says = (state) => [`bit ${bit} of `, ...x.name, ` is ${state}`];
    const word = bit < 32 ? x.low : x.high;
    return bothWays(cost, says("set"), says("clear"), (row) => (word(row) >>> bit & 1) === 1);
  }).flat();
}
function integerRelations(a, b) {
  if (a.width === 1 || b.width === 1) return [];
  if (a.type !== b.type && Math.max(a.width, b.width) === 64) return [];
  const order = orderClauses(
    a,
    b,
    (row) => a.value(row) - b.value(row) || (a.width === 64 ? a.low(row) - b.low(row) : 0)
  );
  if (a.type !== b.type || a.width === 64) return order;
  const [least, past] = a.signed ? [-(2 ** (a.width - 1)), 2 ** (a.width - 1)] : [0, 2 ** a.width];
  const overflows = (operator, result) => {
    const says = (verb) => [...a.name, ` ${operator} `, ...b.name, ` ${verb}`];
    return bothWays(5, says("overflows"), says("does not overflow"), (row) => {
      const exact = result(a.value(row), b.value(row));
      return exact < least || exact >= past;
    });
  };
  return [
    ...order,
    ...overflows("+", (x, y) => x + y),
    ...overflows("-", (x, y) => x - y),
    ...overflows("*", (x, y) => x * y)
  ];
}
function laneClauses(lane) {
  const { value, penalty } = lane;
  const ends = [4, 8, 16].flatMap(
    (size) => Object.entries({ first: 0, last: size - 1 }).flatMap(
      ([end, place]) => isOrIsNot(lane, `the ${end} of its ${size}`, 5 + penalty, (row) => value(row) % size === place)
    )
  );
  const bits = [1, 2, 3, 4].flatMap((bit) => {
    const says = (state) => [`bit ${bit} of the lane is ${state}`];
    return bothWays(7 + penalty, says("set"), says("clear"), (row) => (value(row) >> bit & 1) === 1);
  });
  const parity = bothWays(4 + penalty, ["the lane is odd"], ["the lane is even"], (row) => value(row) % 2 === 1);
  return [...parity, ...ends, ...bits];
}
function orderedQuantities(quantities) {
  return quantities.flatMap((x) => {
    if (x.kind === "float") return [x, { ...x, name: ["|", ...x.name, "|"], value: (row) => Math.abs(x.value(row)) }];
    return x.kind === "axis" && (!x.numeric || x.names.length <= 4) || x.kind === "integer" && x.width === 1 ? [] : [x];
  });
}
var LANE_RELATIONS = { "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least" };
function boundClause(about, inside, outside) {
  const limit = roundestBetween(about, inside, outside);
  if (limit === void 0) return void 0;
  const relation = `${inside > outside ? ">" : "<"}${limit === outside ? "" : "="}`;
  const { value } = about;
  const tests = {
    "<": (row) => value(row) < limit,
    "<=": (row) => value(row) <= limit,
    ">": (row) => value(row) > limit,
    ">=": (row) => value(row) >= limit
  };
  const base = about.kind === "lane" ? 2.9 + about.penalty : about.name.length > 1 ? 4.5 : about.kind === "float" ? 4 : 3;
  return {
    cost: base + Math.min(costOfNumber(limit), 12),
    holds: tests[relation],
    phrase: () => [
      ...about.name,
      ` ${about.kind === "lane" ? LANE_RELATIONS[relation] : relation} ${numberText(about, limit)}`
    ],
    about,
    bound: { relation, limit }
  };
}
function roundestBetween(about, inside, outside) {
  const [least, most] = inside < outside ? [inside, outside] : [outside, inside];
  if (least <= 0 && most >= 0) return 0;
  const candidates = [inside, outside].filter(Number.isFinite).flatMap((end) => {
    const found = [end];
    for (let step = 2 ** Math.floor(Math.log2(Math.abs(end))), i = 0; i < 32; i++, step /= 2) {
      const near = [Math.floor(end / step) * step, Math.ceil(end / step) * step].filter((x) => x >= least && x <= most);
      if (near.length > 0) return [...found, ...near];
      if (i % 3 === 0) found.push(Number(end.toPrecision(i / 3 + 1)));
    }
    return found;
  });
  let best;
  for (const x of candidates) {
    const fits = x >= least && x <= most && isComparable(about, x) && (about.kind === "float" || Number.isInteger(x));
    if (fits && (best === void 0 || costOfNumber(x) < costOfNumber(best))) best = x;
  }
  return best;
}
function costOfNumber(number) {
  if (number === 0) return 0;
  let bits = 1;
  for (let rest = Math.abs(number) / 2 ** Math.floor(Math.log2(Math.abs(number))); rest % 1 !== 0; rest *= 2) bits++;
  const decimal2 = bits > 4 ? 3.3 * number.toExponential().replace(/e.*|\D/g, "").length + 1 : bits;
  return Math.min(bits, decimal2) + (Math.abs(number) === 1 ? 0 : 0.5);
}
var MAX_LISTED = { integer: 3, float: 2, lane: 4, axis: 6 };
function listClause(about, values, negated, mostCost) {
  if (values.length === 0 || values.length > MAX_LISTED[about.kind]) return void 0;
  if (about.kind === "float" && values.some((x) => x === 0 || !Number.isFinite(x) || costOfNumber(x) > 12))
    return void 0;
  if (about.kind === "integer" && (about.width === 1 || values.some((x) => !isComparable(about, x)))) return void 0;
  const each = (x) => about.kind === "axis" ? 1 : 1 + Math.min(costOfNumber(x), costOfNumber(x + 1) + 1, mostCost);
  const base = { integer: 2, float: 4.5, lane: 3.5, axis: 1 }[about.kind] + (about.kind === "lane" ? about.penalty : 0);
  const texts = () => (about.kind === "axis" ? values : values.toSorted((a, b) => a - b)).map((x) => numberText(about, x)).map((text) => [about.kind === "axis" && !about.numeric ? code(text) : text]);
  const verb = !negated ? " is " : values.length === 2 ? " is neither " : " is not ";
  return {
    cost: values.reduce(
      (sum, x, i) => sum + each(x) * (i > 0 && about.kind !== "axis" ? 1.5 : 1),
      base + (negated ? 0.4 : 0)
    ),
    holds: (row) => values.includes(about.value(row)) !== negated,
    phrase: () => [...about.name, verb, ...series(texts(), negated && values.length === 2 ? "nor" : "or")],
    about
  };
}

// src/compare/conditions/formula.ts
function formulaHolds(formula, row) {
  const last = formula.length - 1;
  for (let i = 0; i < last; i++) {
    const holds = formula[i].clause.holds(row);
    if (holds === (formula[i].join === "or")) return holds;
  }
  return formula[last].clause.holds(row);
}
function formulaPhrase(formula) {
  const [{ join }] = formula;
  const turn = formula.findIndex((step) => step.join !== join);
  const clauses = formula.map(({ clause: clause2 }) => clause2);
  const [outer, inner] = turn < 0 ? [clauses, []] : [clauses.slice(0, turn), clauses.slice(turn)];
  if (join === "or" && formula.length > 1) {
    const rest = inner.length > 0 ? [", or where ", ...chain(phrasesOf(inner, "and"), "and")] : [];
    return ["where ", ...chain(phrasesOf(outer, "or"), "or"), ...rest];
  }
  const lanes = outer.filter(({ about, bound }) => about?.kind === "lane" && bound);
  const parts = phrasesOf(
    outer.filter((clause2) => !lanes.includes(clause2)),
    "and"
  );
  const choices = phrasesOf(inner, "or");
  if (inner.length > 0)
    parts.push([...choices.length > 1 && parts.length > 0 ? ["either "] : [], ...chain(choices, "or")]);
  const where = parts.length > 0 ? [["where ", ...chain(parts, "and")]] : [];
  return joined([...lanes.length > 0 ? [[lanesText(lanes)]] : [], ...where], ", ");
}
function chain(parts, join) {
  const crowded = parts.flat().some((part) => typeof part === "string" && / (and|n?or) /.test(part));
  return joined(parts, `${crowded ? "," : ""} ${join} `);
}
function phrasesOf(clauses, join) {
  const left = new Set(clauses);
  return clauses.flatMap((clause2) => {
    if (!left.delete(clause2)) return [];
    const { about, noun, negated = false, bound } = clause2;
    const kin = [...left].filter((other) => about && other.about === about);
    if (about && noun && negated === (join === "and")) {
      const more = kin.flatMap(
        (other) => other.noun && !!other.negated === negated && left.delete(other) ? [[other.noun]] : []
      );
      if (more.length === 0) return [clause2.phrase()];
      return [[...about.name, negated ? " is neither " : " is ", ...series([[noun], ...more], negated ? "nor" : "or")]];
    }
    const opposite = kin.find((other) => other.bound && other.bound.relation[0] !== bound?.relation[0]);
    if (!about || !bound || !opposite?.bound || join === "or") return [clause2.phrase()];
    left.delete(opposite);
    const [low, high] = bound.relation[0] === ">" ? [bound, opposite.bound] : [opposite.bound, bound];
    const [from, to] = [low, high].map(({ limit }) => numberText(about, limit));
    return [[`${from} ${low.relation.replace(">", "<")} `, ...about.name, ` ${high.relation} ${to}`]];
  });
}
function lanesText(bounds) {
  const [{ about }] = bounds;
  let [first, last] = [0, about?.kind === "lane" ? about.waveSize - 1 : 0];
  for (const { relation, limit } of bounds.flatMap(({ bound }) => bound ?? [])) {
    if (relation[0] === ">") first = Math.max(first, relation === ">" ? limit + 1 : limit);
    else last = Math.min(last, relation === "<" ? limit - 1 : limit);
  }
  return first === last ? `in lane ${first}` : `in lanes ${first} to ${last}`;
}

// src/compare/conditions/sample.ts
var Sample = class {
  constructor(rows, quantities, clauses) {
    this.rows = rows;
    const cheapest = /* @__PURE__ */ new Map();
    const all = this.where(() => true);
    let latest = all;
    for (const clause2 of clauses) {
      latest = clause2.isOpposite ? latest.map((bits, i) => bits ^ all[i]) : this.where(clause2.holds);
      const tried = { clause: clause2, rows: latest };
      const key = tried.rows.join();
      if (clause2.cost < (cheapest.get(key)?.clause.cost ?? Infinity)) cheapest.set(key, tried);
    }
    this.fixed = [...cheapest.values()];
    this.ranked = orderedQuantities(quantities).map((quantity2) => {
      const values = Float64Array.from(rows, quantity2.value);
      const order = Int32Array.from(rows.keys()).filter((i) => !Number.isNaN(values[i]));
      order.sort((i, j) => values[i] - values[j] || 0);
      return { quantity: quantity2, values, orders: [order, order.toReversed()], bounds: /* @__PURE__ */ new Map() };
    });
    this.indexed = quantities.map((quantity2) => {
      const values = rows.map(quantity2.value);
      const places = new Map([...new Set(values)].map((value, index) => [value, index]));
      return { quantity: quantity2, distinct: [...places.keys()], indices: Uint16Array.from(values, (x) => places.get(x) ?? 0) };
    });
  }
  rows;
  /** Roughly the machine operations spent on it so far. */
  work = 0;
  fixed;
  ranked;
  indexed;
  where(holds) {
    const { rows } = this;
    const set = new Int32Array(Math.ceil(rows.length / 32));
    for (let i = 0; i < rows.length; i++) if (holds(rows[i])) set[i >> 5] |= 1 << i;
    this.work += 4 * rows.length;
    return set;
  }
  /** Every way to settle some of these rows with a clause that costs less than `most`. */
  splits(wanted, unwanted, most) {
    const fitted = [
      ...this.ranked.flatMap((one) => this.bounds(one, wanted, unwanted)),
      ...this.indexed.flatMap((one) => this.lists(one, wanted, unwanted, most))
    ];
    const found = [];
    addSplits(found, this.fixed, wanted, unwanted, most);
    addSplits(found, fitted, wanted, unwanted, most);
    this.work += 8 * this.fixed.length + 4 * this.indexed.length * this.rows.length;
    return found;
  }
  /** From each end of the order, a limit just short of the first row whose kind is not that of the rows before it. */
  bounds({ quantity: quantity2, values, orders, bounds }, wanted, unwanted) {
    return orders.flatMap((order) => {
      const [last, next] = firstChange(order, values, wanted, unwanted);
      if (last < 0) return [];
      const [inside, outside] = has(wanted, last) ? [last, next] : [next, last];
      const key = inside * this.rows.length + outside;
      if (!bounds.has(key)) {
        const clause2 = boundClause(quantity2, values[inside], values[outside]);
        bounds.set(key, clause2 && { clause: clause2, rows: this.where(clause2.holds) });
      }
      return bounds.get(key) ?? [];
    });
  }
  /** The values that only wanted rows have, or only the others, where those are few enough to list. */
  lists({ quantity: quantity2, distinct: distinct2, indices }, wanted, unwanted, most) {
    const [, onlyYes, onlyNo, shared] = valuesByKind(distinct2, indices, wanted, unwanted);
    const mostCost = 2 * distinct2.length <= indices.length ? Math.log2(distinct2.length) + 1 : Infinity;
    const lists = shared.length === 0 ? [onlyYes, onlyNo] : [onlyYes, onlyNo, shared.concat(onlyYes), shared.concat(onlyNo)];
    return lists.flatMap((values, i) => {
      const clause2 = listClause(quantity2, values, i % 2 === 1, mostCost);
      return clause2 && clause2.cost < most ? { clause: clause2, rows: this.where(clause2.holds) } : [];
    });
  }
};
function has(set, row) {
  return (set[row >> 5] >> row & 1) === 1;
}
function firstChange(order, values, wanted, unwanted) {
  let latest = -1;
  let before = -1;
  for (let i = 0; i < order.length; i++) {
    const row = order[i];
    if (!has(wanted, row) && !has(unwanted, row)) continue;
    if (latest >= 0 && values[row] !== values[latest]) before = latest;
    if (latest >= 0 && has(wanted, row) !== has(wanted, latest)) return [before, row];
    latest = row;
  }
  return [-1, -1];
}
function valuesByKind(distinct2, indices, wanted, unwanted) {
  const seen = new Uint8Array(distinct2.length);
  for (let row = 0; row < indices.length; row++) seen[indices[row]] |= has(wanted, row) ? 1 : has(unwanted, row) ? 2 : 0;
  const lists = [[], [], [], []];
  for (let i = 0; i < seen.length; i++) if (lists[seen[i]].length <= MAX_LISTED.axis) lists[seen[i]].push(distinct2[i]);
  return lists;
}
function addSplits(found, candidates, wanted, unwanted, most) {
  for (let i = 0; i < candidates.length; i++) {
    const { clause: clause2, rows } = candidates[i];
    if (clause2.cost >= most) continue;
    if (!overlaps(wanted, rows, -1) && overlaps(unwanted, rows, -1))
      found.push(splitOf("and", clause2, unwanted, rows, 0));
    if (!overlaps(unwanted, rows, 0) && overlaps(wanted, rows, 0)) found.push(splitOf("or", clause2, wanted, rows, -1));
  }
}
function overlaps(set, other, flip) {
  for (let i = 0; i < set.length; i++) if ((set[i] & (other[i] ^ flip)) !== 0) return true;
  return false;
}
function splitOf(join, clause2, open, other, flip) {
  const left = new Int32Array(open.length);
  for (let i = 0; i < open.length; i++) left[i] = open[i] & (other[i] ^ flip);
  return { join, clause: clause2, left, leftCount: sizeOf(left) };
}
function sizeOf(set) {
  let size = 0;
  for (let i = 0; i < set.length; i++) for (let bits = set[i]; bits !== 0; bits &= bits - 1) size++;
  return size;
}

// src/compare/conditions/search.ts
var [UNWANTED, WANTED, UNKNOWN] = [0, 1, 2];
var LEAST_ROWS = 4;
var SAMPLE_ROWS = 128;
var WHOLE_ROWS = 512;
var MAX_ROUNDS = 10;
var MISSES_PER_ROUND = 48;
var BLOCK_ROWS = 128;
var BRANCHES = [8, 6, 3];
var MAX_COST = 28;
var MAX_BRIEF_COST = 13;
var [COST_ALLOWED, COST_ALLOWED_JOINED] = [4, 1.5];
var Effort = class {
  constructor(left = 16e6) {
    this.left = left;
  }
  left;
  earn(rows) {
    this.left += 5e4 + 4 * rows;
  }
};
var ConditionSearch = class {
  constructor(quantities, effort) {
    this.quantities = quantities;
    this.effort = effort;
  }
  quantities;
  effort;
  clauses;
  whole;
  /** A `brief` one has about two clauses, rather than up to four. */
  exact(labels, brief = false) {
    return this.find(labels, true, brief ? MAX_BRIEF_COST : MAX_COST);
  }
  /** For where no exact one is found: one that rules out most of the unwanted rows. */
  necessary(labels) {
    return this.find(labels, false, MAX_COST);
  }
  find(labels, exact, mostCost) {
    const counts = countLabels(labels);
    const [unwanted, wanted] = counts;
    if (wanted === 0 || unwanted === 0) return void 0;
    const ofCases = this.quantities.every(({ kind }) => kind === "axis");
    if (!ofCases && wanted + unwanted < LEAST_ROWS) return void 0;
    const evidence = log2Choose(wanted + unwanted, wanted);
    const most = ofCases ? mostCost : Math.min(mostCost, evidence + COST_ALLOWED);
    const rows = labels.length <= WHOLE_ROWS ? void 0 : [WANTED, UNWANTED].flatMap((label) => scatteredRows(labels, label, counts[label]));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const sample = rows ? this.sampleOf(rows) : this.whole ??= this.sampleOf([...labels.keys()]);
      const [yes, no] = [WANTED, UNWANTED].map((label) => sample.where((row) => labels[row] === label));
      const formula = exact ? cheapestFormula(sample, yes, no, most, this.effort) : narrowing(sample, yes, no, counts);
      this.effort.left -= sample.work;
      sample.work = 0;
      if (!formula || exact && !ofCases && formula.length > 1 && costOf(formula) > evidence + COST_ALLOWED_JOINED)
        return void 0;
      const few = wanted < labels.length / 16 ? missedRows(formula, labels) : [];
      const { misses, matching, tried } = few.length > 0 ? { misses: few, matching: 0, tried: wanted } : check(formula, labels, exact);
      this.effort.left -= 4 * tried;
      if (misses.length === 0)
        return matching - wanted <= unwanted / 2 ? { phrase: formulaPhrase(formula), wanted, matching } : void 0;
      if (!rows || this.effort.left < 0 && round > 0) return void 0;
      rows.push(...misses);
    }
    return void 0;
  }
  sampleOf(rows) {
    return new Sample(rows, this.quantities, this.clauses ??= fixedClauses(this.quantities));
  }
};
function costOf(formula) {
  return formula.reduce((sum, { clause: clause2 }) => sum + clause2.cost, formula.length - 1);
}
function log2Choose(count, chosen) {
  let bits = 0;
  for (let i = 0; i < Math.min(chosen, count - chosen) && bits < MAX_COST; i++) bits += Math.log2((count - i) / (i + 1));
  return bits;
}
function countLabels(labels) {
  let wanted = 0;
  let unknown = 0;
  for (let row = 0; row < labels.length; row++) {
    wanted += labels[row] & WANTED;
    unknown += labels[row] >> 1;
  }
  return [labels.length - wanted - unknown, wanted];
}
function scatteredRows(labels, label, count) {
  const rows = [];
  const first = labels.indexOf(label);
  const stretch = count <= SAMPLE_ROWS ? 0 : (labels.lastIndexOf(label) - first) / SAMPLE_ROWS;
  for (let row = first; row >= 0; ) {
    const taken = rows.push(row);
    row = labels.indexOf(label, Math.max(row + 1, first + Math.floor((taken + taken * 0.618034 % 1) * stretch)));
  }
  return rows;
}
function missedRows(formula, labels) {
  const missed = [];
  for (let row = labels.indexOf(WANTED); row >= 0; row = labels.indexOf(WANTED, row + 1))
    if (!formulaHolds(formula, row)) missed.push(row);
  const stride = Math.ceil(missed.length / MISSES_PER_ROUND);
  return missed.filter((_, i) => i % stride === 0);
}
function check(formula, labels, exact) {
  const found = { misses: [], matching: 0, tried: 0 };
  const blocks = 2 ** Math.ceil(Math.log2(Math.ceil(labels.length / BLOCK_ROWS)));
  const stride = Math.floor(blocks * 0.618034) | 1;
  for (let i = 0; i < blocks && found.misses.length < MISSES_PER_ROUND; i++) {
    const start = i * stride % blocks * BLOCK_ROWS;
    const end = Math.min(start + BLOCK_ROWS, labels.length);
    found.matching += checkBlock(formula, labels, start, end, exact, found.misses);
    found.tried += Math.max(0, end - start);
  }
  return found;
}
function checkBlock(formula, labels, start, end, exact, misses) {
  let matching = 0;
  for (let row = start, wrong = 0; row < end; row++) {
    if (labels[row] === UNKNOWN) continue;
    const holds = formulaHolds(formula, row);
    if (holds) matching++;
    if ((holds ? exact && labels[row] === UNWANTED : labels[row] === WANTED) && wrong++ % 16 === 0) misses.push(row);
  }
  return matching;
}
function cheapestFormula(sample, yes, no, most, effort) {
  let best;
  const extend = (formula, spent, wanted, unwanted) => {
    const previous = formula.at(-1)?.join;
    const splits = sample.splits(wanted, unwanted, most - spent);
    for (const { clause: clause2 } of splits.filter(({ leftCount }) => leftCount === 0)) {
      if (spent + clause2.cost >= most) continue;
      best = [...formula, { join: previous ?? "and", clause: clause2 }];
      most = spent + clause2.cost;
    }
    const hasTurned = previous !== formula[0]?.join;
    const sizes = { and: sizeOf(unwanted), or: sizeOf(wanted) };
    const promise = ({ join, clause: clause2, leftCount }) => Math.sqrt(1 - leftCount / sizes[join]) - clause2.cost / 20;
    const pays = ({ join, clause: clause2, leftCount }) => (sizes[join] - leftCount) * Math.log2((sizes.and + sizes.or) / sizes[join]) >= clause2.cost - COST_ALLOWED;
    const open = splits.filter((split) => split.leftCount > 0 && (!hasTurned || split.join === previous) && pays(split));
    for (const split of distinct(
      open.sort((a, b) => promise(b) - promise(a)),
      BRANCHES[formula.length] ?? 0
    )) {
      const { join, clause: clause2, left } = split;
      const cost = spent + clause2.cost + (previous && join !== previous ? 2 : 1);
      if (cost + 2 >= most || sample.work > effort.left) continue;
      extend([...formula, { join, clause: clause2 }], cost, join === "or" ? left : wanted, join === "and" ? left : unwanted);
    }
  };
  extend([], 0, yes, no);
  return best;
}
function distinct(splits, most) {
  const kept = [];
  for (const split of splits) {
    if (kept.length === most) break;
    if (!kept.some(({ left }) => left.every((bits, i) => bits === split.left[i]))) kept.push(split);
  }
  return kept;
}
function narrowing(sample, yes, no, [unwanted, wanted]) {
  const formula = [];
  const weight = unwanted / sizeOf(no);
  while (formula.length < 2) {
    const open = sizeOf(no);
    const gain = ({ clause: clause2, leftCount }) => Math.min(wanted, 16) * Math.log2((wanted + weight * open) / (wanted + weight * leftCount)) - clause2.cost;
    const [best] = sample.splits(yes, no, MAX_COST / 2).filter((split) => split.join === "and" && split.leftCount <= 0.6 * open && gain(split) > COST_ALLOWED / 2).sort((a, b) => gain(b) - gain(a));
    if (!best) break;
    formula.push({ join: best.join, clause: best.clause });
    no = best.left;
  }
  return formula.length > 0 ? formula : void 0;
}

// src/compare/excerpt.ts
var MAX_ROWS = 65536;
var MAX_WORDS = 1 << 23;
var ROWS_WHEN_FULL = 20;
var Excerpter = class {
  /** No view will show more than `wantedRows` of a table. */
  constructor(wantedRows) {
    this.wantedRows = wantedRows;
  }
  wantedRows;
  wordsLeft = MAX_WORDS;
  /** The most rows that the next excerpt may have. */
  room(frame, wordsPerRow) {
    const fitting = Math.max(Math.floor(this.wordsLeft / (frame.inputs.width + wordsPerRow)), ROWS_WHEN_FULL);
    return Math.min(this.wantedRows ?? MAX_ROWS, MAX_ROWS, fitting);
  }
  charge(excerpt) {
    const { inputs, sides } = excerpt;
    this.wordsLeft -= inputs.count * (inputs.width + sides.length * sides[0].outputs.width);
    return excerpt;
  }
  /** The sheet's own results, for the rows that pass. */
  /** Of all rows, or of those that pass. */
  results(sheet, passes) {
    const { count } = sheet.inputs;
    const room = this.room(sheet, sheet.outputs.width);
    const found = passes ? rowsWhere(count, passes) : rowsWhere(count, () => true, room);
    const rows = found.slice(0, room);
    return this.charge(excerptOf(sheet, rows, [pickResults(sheet, rows)], passes ? found.length : count));
  }
  differences(frame, sides, found) {
    const rows = differingRows(found, this.room(frame, sides.length * sides[0].outputs.width));
    const picked = sides.map((side) => pickResults(side, rows));
    return this.charge({ ...excerptOf(frame, rows, picked, found.count().values), causes: found.causesIn(rows) });
  }
};
function excerptOf(frame, rows, sides, total) {
  const { space, inputColumns, outputColumns, inputs, names, places } = pickFrame(frame, rows);
  const sample = space === ROWS && frame.exhaustive?.exhausted && sampleIndexes(frame.exhaustive.exhausted.rows);
  const numbers = sample ? Array.from(places, (row) => sample.at(row) ?? row) : places;
  return { space, inputColumns, outputColumns, inputs, names, rows: numbers, sides, total };
}
function differingRows(found, limit, first = 0) {
  const labels = found.labels(void 0, void 0, first);
  return rowsWhere(labels.length, (row) => labels[row] === WANTED, limit);
}
function rowsWhere(count, passes, limit = count) {
  const rows = new Uint32Array(Math.min(count, limit));
  let found = 0;
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row;
  return rows.subarray(0, found);
}
function fingerprintOf(labels, tables) {
  const hash = createHash("sha1").update(JSON.stringify(labels));
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table));
  return hash.digest("hex");
}
var WORDS_AT_ONCE = 4096;
async function* differingWords(first, limit) {
  if (!first || limit === 0) return;
  let words = [];
  for await (const excerpt of first.whole?.() ?? [first]) {
    const { causes = [], outputColumns, sides } = excerpt;
    const registers = outputColumns.flatMap((column) => column.registers);
    const { width } = sides[0].outputs;
    for (let at = 0; at < causes.length && limit > 0; at++) {
      if (causes[at] === 0) continue;
      limit--;
      if (words.push({ excerpt, line: Math.floor(at / width), at, register: registers[at % width] }) < WORDS_AT_ONCE)
        continue;
      yield words;
      words = [];
    }
    if (limit === 0) break;
  }
  if (words.length > 0) yield words;
}

// src/compare/differences.ts
var UNCOMPARED = 255;
var Differences = class {
  /** `capacity` is the most rows that will be added. Memory that they do not reach is never touched. */
  constructor(columns, capacity, tolerances = []) {
    this.columns = columns;
    this.capacity = capacity;
    this.tolerances = tolerances;
    this.width = columns.outputColumns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
  }
  columns;
  capacity;
  tolerances;
  rowCount = 0;
  /** Words that differ, but within their tolerance. */
  tolerated = 0;
  /** By column, if its values that are one step apart all lie one way. */
  leans = /* @__PURE__ */ new Map();
  /** By output word, then by row: a cause, or 0. Absent while all are 0. */
  causes = [];
  finders = /* @__PURE__ */ new Map();
  verdicts = /* @__PURE__ */ new Map();
  width;
  counted;
  /** Takes the next rows, and tells whether any differs. Words that differ in `known`, over the same rows, are passed over. */
  add(inputs, a, b, known) {
    const isPlain = !a.marks && !b.marks && isSameTable(a.outputs, b.outputs);
    const found = isPlain ? [] : this.columns.outputColumns.map((_, column) => this.addColumn(column, inputs, a, b, known));
    this.rowCount += inputs.count;
    return found.includes(true);
  }
  addColumn(index, inputs, a, b, known) {
    const { width, rowCount } = this;
    const column = this.columns.outputColumns[index];
    const last = TYPE_WORDS[column.type] - 1;
    const [wordsA, wordsB, isMarked] = [a.outputs.words, b.outputs.words, Boolean(a.marks ?? b.marks)];
    const tolerance = this.tolerances.at(index);
    const masks = [0n, 32n].map((shift) => Number(BigInt.asIntN(32, (tolerance?.mask ?? -1n) >> shift)));
    const isNear = tolerance?.ulps || tolerance?.nansAlike ? nearness(column, tolerance, masks) : void 0;
    const passed = known?.causes[column.word];
    const isPlain = last === 0 && !isMarked;
    let finder;
    for (let row = 0, first = column.word; row < inputs.count; row++, first += width) {
      if (isPlain) {
        row = nextUnlike(wordsA, wordsB, row, inputs.count, width, column.word, passed);
        first = row * width + column.word;
        if (row === inputs.count) break;
      }
      for (let i = 0, guess = 0; i <= last; i++) {
        const flipped = wordsA[first + i] ^ wordsB[first + i];
        if (isMarked && !(isExact(a, first + i) && isExact(b, first + i))) {
          this.causesOf(column.word + i)[rowCount + row] = UNCOMPARED;
        } else if (flipped === 0) {
          continue;
        } else if ((flipped & masks[i]) === 0 || isNear?.(wordsA, wordsB, first)) {
          this.tolerated++;
        } else {
          guess ||= (finder ??= this.finderOf(column)).guess(wordsA, wordsB, first, inputs.words, row * inputs.width);
          this.causesOf(column.word + i)[rowCount + row] = guess;
        }
      }
    }
    return finder !== void 0;
  }
  causesOf(word) {
    return this.causes[word] ??= new Uint8Array(this.capacity);
  }
  finderOf(column) {
    const finder = this.finders.get(column) ?? new CauseFinder(column.type, this.columns.inputColumns);
    this.finders.set(column, finder);
    return finder;
  }
  /** Turns guesses into causes. Where these rows are only some of those of `whole`, its verdicts count. */
  settle(whole) {
    for (const [column, finder] of this.finders) {
      const { causes, lean } = finder.settle();
      const verdicts = whole?.get(column.word) ?? causes;
      verdicts[UNCOMPARED] = UNCOMPARED;
      this.verdicts.set(column.word, verdicts);
      if (lean) this.leans.set(column, lean);
      for (const guesses of this.arraysOf(column))
        for (let row = 0; row < this.rowCount; row++) guesses[row] = verdicts[guesses[row]];
    }
    return this;
  }
  /** Adds what differs in another settled pair over the same rows. A word that already differs keeps its cause. */
  include(other) {
    for (const [column, finder] of other.finders) this.finders.set(column, finder);
    other.causes.forEach((theirs, word) => {
      if (!theirs) return;
      const own = this.causesOf(word);
      for (let row = 0; row < other.rowCount; row++) if (theirs[row] !== 0 && !isCause(own[row])) own[row] = theirs[row];
    });
    return this;
  }
  get differingColumns() {
    return this.columns.outputColumns.filter((column) => this.finders.has(column));
  }
  arraysOf({ word, type }) {
    return this.causes.slice(word, word + TYPE_WORDS[type]).filter((causes) => causes !== void 0);
  }
  /** For a search: the rows from `first` on that differ in these columns, if need be for just one cause. */
  labels(columns = this.differingColumns, cause, first = 0) {
    const labels = new Uint8Array(this.rowCount - first);
    const only = cause === void 0 ? 0 : CAUSE_NAMES.indexOf(cause);
    for (const causes of columns.flatMap((column) => this.arraysOf(column))) {
      for (let row = 0; row < labels.length; row++) {
        const found = causes[first + row];
        if (found === UNCOMPARED) labels[row] ||= UNKNOWN;
        else if (found !== 0 && (only === 0 || found === only)) labels[row] = WANTED;
      }
    }
    return labels;
  }
  /** The causes of these rows' words. */
  causesIn(rows) {
    const { width } = this;
    const picked = new Uint8Array(rows.length * width);
    this.causes.forEach((causes, word) => {
      if (causes) for (let i = 0; i < rows.length; i++) picked[i * width + word] = causes[rows[i]] % UNCOMPARED;
    });
    return picked;
  }
  /** Once all is added and settled. In `values`, a 64-bit value counts once. */
  count() {
    if (this.counted) return this.counted;
    const words = new Float64Array(256);
    let twice = 0;
    for (const column of this.finders.keys()) {
      const [low, high] = this.arraysOf(column);
      for (const causes2 of high ? [low, high] : [low])
        for (let row = 0; row < this.rowCount; row++) words[causes2[row]]++;
      if (high) {
        for (let row = 0; row < this.rowCount; row++) if (isCause(low[row]) && isCause(high[row])) twice++;
      }
    }
    const causes = CAUSE_NAMES.flatMap((cause, i) => i > 0 && words[i] > 0 ? { cause, words: words[i] } : []);
    const differing = causes.reduce((sum, { words: words2 }) => sum + words2, 0);
    const tally = sumTallies([{ words: this.rowCount * this.width, differing, causes }]);
    return this.counted = { tally, values: differing - twice };
  }
};
function nextUnlike(a, b, row, end, width, word, known) {
  for (let at = row * width + word; row < end; row++, at += width)
    if (a[at] !== b[at] && !(known && isCause(known[row]))) break;
  return row;
}
function isCause(byte) {
  return byte !== 0 && byte !== UNCOMPARED;
}
function sumTallies(tallies) {
  const byCause = /* @__PURE__ */ new Map();
  for (const { cause, words } of tallies.flatMap(({ causes: causes2 }) => causes2))
    byCause.set(cause, words + (byCause.get(cause) ?? 0));
  const causes = [...byCause].map(([cause, words]) => ({ cause, words }));
  causes.sort((a, b) => Number(a.cause === "other") - Number(b.cause === "other") || b.words - a.words);
  const sum = (key) => tallies.reduce((total, tally) => total + tally[key], 0);
  return { words: sum("words"), differing: sum("differing"), causes };
}
function nearness({ type }, { ulps, nansAlike }, [lowMask, highMask]) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (!layout2) return void 0;
  const { sign, step } = layout2;
  const isFinite = (top) => exponentOf(layout2, top) < layout2.ulps.length - 1;
  const areNear = (topA, lowA, topB, lowB) => {
    if (nansAlike && [floatValue(layout2, topA, lowA), floatValue(layout2, topB, lowB)].every(Number.isNaN)) return true;
    if (ulps === 0 || !isFinite(topA) || !isFinite(topB)) return topA === topB && lowA === lowB;
    const side = topA >= sign === topB >= sign ? -1 : 1;
    return Math.abs((topA % sign + side * (topB % sign)) * step + (lowA + side * lowB)) <= ulps;
  };
  return (wordsA, wordsB, at) => {
    const [a, b] = [(wordsA[at] & lowMask) >>> 0, (wordsB[at] & lowMask) >>> 0];
    if (type === "f64") return areNear((wordsA[at + 1] & highMask) >>> 0, a, (wordsB[at + 1] & highMask) >>> 0, b);
    if (type === "f32") return areNear(a, 0, b, 0);
    const high = type.endsWith("x2") ? areNear(a >>> 16, 0, b >>> 16, 0) : a >>> 16 === b >>> 16;
    return high && areNear(a & 65535, 0, b & 65535, 0);
  };
}

// src/compare/comparison.ts
function describeCase(entry) {
  const { name, probe, location, warnings } = entry;
  const common = { name, probe, location, warnings };
  if (entry.status === "failed") return { status: "failed", failure: entry.failure, ...common };
  if (entry.status === "skipped") return { status: "skipped", note: entry.reason, ...common };
  return { status: "new", expectations: entry.expectations, ...common };
}
function describeReport(report) {
  const { definition, sameAs } = report;
  return { sweep: definition.sweep, sameAs: sameAs && sameAsVerdict(report, sameAs) };
}
function sameAsVerdict(report, { examples, ...counts }) {
  const table = (key, width) => {
    return { count: examples.length, width, words: Uint32Array.from(examples.flatMap((example) => example[key])) };
  };
  const inputs = table("input", report.inputs.width);
  const [first, second] = ["output", "other"].map((key) => ({ outputs: table(key, report.outputs.width) }));
  const frame = { ...rowsSheet(report), inputs, names: void 0, exhaustive: void 0 };
  const tolerances = frame.outputColumns.map(({ word }) => {
    const [low, high] = [word, word + 1].map((at) => BigInt(counts.masks.at(at) ?? 4294967295));
    return { mask: high << 32n | low, ulps: 0, nansAlike: counts.nansAlike };
  });
  const found = new Differences(frame, inputs.count, tolerances);
  found.add(inputs, first, second);
  const excerpt = new Excerpter().differences(frame, [first, second], found.settle());
  const rows = Array.from(excerpt.rows, (line) => examples[line].row - 1);
  const names = report.rowNames && rows.map((row) => report.rowNames?.[row] ?? "");
  return {
    ...counts,
    firstBody: report.definition.body,
    exhaustive: report.exhausted !== void 0,
    counterexamples: { ...excerpt, rows, names }
  };
}
function comparedWords({ words, inexact }) {
  return MARK_NAMES.reduce((left, mark) => left - inexact[mark], words);
}
function whereOf({ result }) {
  const differing = result?.sheets.filter((sheet) => sheet.differing > 0 && !sheet.sampled) ?? [];
  const sentences = differing.flatMap(({ space, where, blocks }) => {
    if (blocks) return `within ${rangesText(blocks.ranges)}`;
    return where?.phrase ? `${space === ROWS ? "" : `in \`${space}\`, `}${plain(where.phrase)}` : [];
  });
  return sentences.length > 0 && sentences.length === differing.length ? sentences.join("; ") : null;
}
var MAX_RANGES = 4;
function rangesText(ranges) {
  const more = ranges.length > MAX_RANGES ? `; and ${counted(ranges.length - MAX_RANGES, "more range")}` : "";
  return ranges.slice(0, MAX_RANGES).join("; ") + more;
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
    declined: count(({ status }) => status === "declined"),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations, sameAs }) => expectations?.unmet || sameAs?.differingRows)
  };
}
function isOfModel({ before, after }) {
  return before !== void 0 && after.setup?.kind === "model" && relationOf(before, after) === "model";
}
function isIdentical(comparison) {
  const { changed, new: added, removed, failed, unmet, same } = countCases([comparison]);
  const compared = same > 0 || comparison.cases.length === 0 && !isOfModel(comparison);
  return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === void 0;
}

export {
  decode,
  code,
  quoted,
  plain,
  joined,
  series,
  listed,
  inputQuantities,
  laneQuantity,
  axisQuantities,
  UNWANTED,
  WANTED,
  UNKNOWN,
  Effort,
  ConditionSearch,
  CAUSE_NAMES,
  causeWording,
  Differences,
  sumTallies,
  Excerpter,
  excerptOf,
  differingRows,
  rowsWhere,
  fingerprintOf,
  differingWords,
  describeCase,
  describeReport,
  comparedWords,
  whereOf,
  rangesText,
  countCases,
  isOfModel,
  isIdentical
};
