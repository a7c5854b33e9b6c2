import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FLOAT_FORMATS
} from "./chunk-3DN3X7BZ.js";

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

export {
  FLOAT_LAYOUTS,
  isNan
};
