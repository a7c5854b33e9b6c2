import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Mistake,
  quote
} from "./chunk-JZ4GULAR.js";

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

export {
  FLOAT_FORMATS,
  signBit,
  infinity,
  isFloatName,
  parseFloatBits,
  exactRatio,
  roundRatio
};
