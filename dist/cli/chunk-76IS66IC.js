import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CAUSE_NAMES
} from "./chunk-MBMVC5AO.js";

// src/compare/word-differences.ts
function wordDifferences(excerpt, limit) {
  if (!excerpt?.causes) return [];
  const { causes, rows, inputs, sides, outputColumns } = excerpt;
  const registers = outputColumns.flatMap((column) => column.registers);
  const found = [];
  for (let at = 0; at < causes.length && found.length < limit; at++) {
    if (causes[at] === 0) continue;
    const line = Math.floor(at / registers.length);
    found.push({
      row: rows[line] + 1,
      input: [...inputs.words.subarray(line * inputs.width, (line + 1) * inputs.width)],
      register: registers[at % registers.length],
      before: sides[0].outputs.words[at],
      after: sides[1].outputs.words[at],
      cause: CAUSE_NAMES[causes[at]]
    });
  }
  return found;
}

export {
  wordDifferences
};
