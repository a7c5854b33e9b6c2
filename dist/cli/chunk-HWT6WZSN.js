import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/columns.ts
var TYPE_WORDS = {
  b32: 1,
  u16: 1,
  i16: 1,
  u32: 1,
  i32: 1,
  u64: 2,
  i64: 2,
  f16: 1,
  bf16: 1,
  f32: 1,
  f64: 2,
  u16x2: 1,
  i16x2: 1,
  f16x2: 1,
  bf16x2: 1
};
var MAX_INPUT_WORDS = 16;
var MAX_OUTPUT_WORDS = 16;
function wordsOf(columns = []) {
  return columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
}
function inputWidth(columns) {
  return Math.max(4, wordsOf(columns));
}

export {
  TYPE_WORDS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  wordsOf,
  inputWidth
};
