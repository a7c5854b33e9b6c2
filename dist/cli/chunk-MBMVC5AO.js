import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FLOAT_LAYOUTS,
  isNan
} from "./chunk-M3NB5HCS.js";
import {
  TYPE_WORDS
} from "./chunk-HWT6WZSN.js";

// src/compare/cause.ts
var MAX_ULPS = 16;
var NAMED = ["", "NaN payload", "NaN sign", "quiet bit", "sign of zero", "flushed denormal", "overflow", "other"];
var [NONE, NAN_PAYLOAD, NAN_SIGN, QUIET_BIT, SIGN_OF_ZERO, FLUSHED_DENORMAL, OVERFLOW, OTHER] = NAMED.keys();
var CAUSE_NAMES = [...NAMED, ...Array.from({ length: MAX_ULPS }, (_, i) => `${i + 1} ulp`)];
function classifierOf(type) {
  const layout = FLOAT_LAYOUTS[type];
  if (TYPE_WORDS[type] === 2) {
    if (layout) return (a, b, at) => floatCause(layout, a[at + 1], a[at], b[at + 1], b[at]);
    return (a, b, at) => a[at] === b[at] && a[at + 1] === b[at + 1] ? NONE : OTHER;
  }
  if (!layout) return (a, b, at) => a[at] === b[at] ? NONE : OTHER;
  if (type === "f32") return (a, b, at) => floatCause(layout, a[at], 0, b[at], 0);
  const packed = type.endsWith("x2");
  return (a, b, at) => {
    const low = floatCause(layout, a[at] & 65535, 0, b[at] & 65535, 0);
    const high = floatCause(layout, a[at] >>> 16, 0, b[at] >>> 16, 0);
    if (high === NONE) return low;
    return packed && (low === NONE || low === high) ? high : OTHER;
  };
}
function floatCause(layout, topA, lowA, topB, lowB) {
  if (topA === topB && lowA === lowB) return NONE;
  const a = topA & layout.sign - 1;
  const b = topB & layout.sign - 1;
  if (isNan(layout, a, lowA) || isNan(layout, b, lowB)) {
    if (!isNan(layout, a, lowA) || !isNan(layout, b, lowB)) return OTHER;
    if (lowA !== lowB) return NAN_PAYLOAD;
    if (a === b) return NAN_SIGN;
    return (topA ^ topB) === layout.smallestNormal / 2 ? QUIET_BIT : NAN_PAYLOAD;
  }
  const zeroA = a === 0 && lowA === 0;
  const zeroB = b === 0 && lowB === 0;
  if (zeroA && zeroB) return SIGN_OF_ZERO;
  if (zeroA || zeroB) return Math.max(a, b) < layout.smallestNormal ? FLUSHED_DENORMAL : OTHER;
  if (topA >= layout.sign !== topB >= layout.sign) return OTHER;
  const ulps = Math.abs((a - b) * layout.step + (lowA - lowB));
  if (a === layout.infinity || b === layout.infinity) return ulps === 1 ? OVERFLOW : OTHER;
  return ulps <= MAX_ULPS ? OTHER + ulps : OTHER;
}

export {
  CAUSE_NAMES,
  classifierOf
};
