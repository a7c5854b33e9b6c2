import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pickInto,
  pickTable
} from "./chunk-FDDPARTA.js";

// src/model/results.ts
var MARK_NAMES = ["approximate", "unstable", "unknown"];
var BITS = Object.fromEntries(MARK_NAMES.map((name, index) => [name, 1 << index]));
function addMark(results, at, mark) {
  ;
  (results.marks ??= new Uint8Array(results.outputs.words.length))[at] |= BITS[mark];
}
function hasMark({ marks }, at, mark) {
  return marks !== void 0 && (marks[at] & BITS[mark]) !== 0;
}
function isExact({ marks }, at, words = 1) {
  if (marks) {
    for (let word = at; word < at + words; word++) if (marks[word] !== 0) return false;
  }
  return true;
}
function markOf({ marks }, at, words = 1) {
  let bits = 0;
  if (marks) for (let word = at; word < at + words; word++) bits |= marks[word];
  return bits === 0 ? void 0 : MARK_NAMES[31 - Math.clz32(bits)];
}
function usesMark({ marks }, mark) {
  return marks?.some((bits) => bits & BITS[mark]) ?? false;
}
function countMarks(sides) {
  const counts = MARK_NAMES.map(() => 0);
  const all = sides.flatMap(({ marks }) => marks ? [marks] : []);
  for (let at = 0, end = all[0]?.length ?? 0; at < end; at++) {
    let bits = 0;
    for (let side = 0; side < all.length; side++) bits |= all[side][at];
    if (bits !== 0) counts[31 - Math.clz32(bits)]++;
  }
  return Object.fromEntries(MARK_NAMES.map((name, index) => [name, counts[index]]));
}
function emptyResults(count, width) {
  return { outputs: { count, width, words: new Uint32Array(count * width) } };
}
function placeResults(all, part, firstRow) {
  const at = firstRow * all.outputs.width;
  all.outputs.words.set(part.outputs.words, at);
  if (part.marks) (all.marks ??= new Uint8Array(all.outputs.words.length)).set(part.marks, at);
}
function pickResults({ outputs, marks }, rows, words = [...Array(outputs.width).keys()]) {
  return {
    outputs: pickTable(outputs, rows, words),
    marks: marks && pickInto(new Uint8Array(rows.length * words.length), marks, outputs.width, rows, words)
  };
}
function pooledResults(first, second) {
  if (!first.marks) return first;
  const words = first.outputs.words.map((word, at) => isExact(first, at) ? word : second.outputs.words[at]);
  return {
    outputs: { ...first.outputs, words },
    marks: first.marks.map((bits, at) => isExact(second, at) ? 0 : bits)
  };
}

export {
  MARK_NAMES,
  addMark,
  hasMark,
  isExact,
  markOf,
  usesMark,
  countMarks,
  emptyResults,
  placeResults,
  pickResults,
  pooledResults
};
