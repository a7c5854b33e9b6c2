import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FLOAT_FORMATS,
  Mistake,
  isFloatName,
  parseFloatBits,
  quote
} from "./chunk-NSH6YMAF.js";
import {
  TYPE_WORDS,
  counted,
  inputWidth
} from "./chunk-T4ZUPUM6.js";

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
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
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

export {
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
