import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CAUSE_NAMES
} from "./chunk-MBMVC5AO.js";
import {
  markOf
} from "./chunk-F2SZZUM7.js";
import {
  decode
} from "./chunk-XHNFBWMR.js";
import {
  TYPE_WORDS
} from "./chunk-HWT6WZSN.js";
import {
  formatCount
} from "./chunk-VQ4WO3QG.js";

// src/views/findings/grid.ts
var SPOTS_SEARCHED = 4096;
function gridOf({ excerpt, labels = [] }, limit) {
  const { inputColumns, outputColumns, inputs, rows, sides, total } = excerpt;
  const start = (line) => [
    String(rows[line] + 1),
    ...inputColumns.map(({ type, word }) => decode(type, inputs.words, line * inputs.width + word))
  ];
  const headers = ["Row", ...inputColumns.map(({ name }) => name)];
  const cut = (shown, noun) => shown < total ? `${formatCount(shown)} of ${formatCount(total)} ${noun}` : void 0;
  if (!excerpt.causes) {
    const lines2 = Array.from({ length: Math.min(rows.length, limit) }, (_, line) => [
      ...start(line),
      ...outputColumns.map((column) => resultAt(sides[0], line, column))
    ]);
    return { headers: [...headers, ...outputColumns.map(({ name }) => name)], lines: lines2, cut: cut(lines2.length, "rows") };
  }
  const named = outputColumns.length > 1;
  const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit).map(({ line, column, cause }) => [
    ...start(line),
    ...named ? [column.name] : [],
    ...sides.map((side) => resultAt(side, line, column)),
    CAUSE_NAMES[cause]
  ]);
  return {
    headers: [...headers, ...named ? ["Output"] : [], ...labels, "Cause"],
    lines,
    cut: cut(lines.length, "differences")
  };
}
function briefGridOf(table, limit) {
  const grid = gridOf(table, limit);
  if (!table.excerpt.causes || grid.lines.some((line) => line.at(-1) !== "other")) return grid;
  return { ...grid, headers: grid.headers.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) };
}
function resultAt(results, line, { type, word }) {
  const at = line * results.outputs.width + word;
  const decoded = decode(type, results.outputs.words, at);
  const mark = markOf(results, at, TYPE_WORDS[type]);
  return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded;
}
function spotsOf({ causes = new Uint8Array(), outputColumns, rows }, limit) {
  const spots = [];
  const width = causes.length / rows.length;
  for (let line = 0; line < rows.length && spots.length < limit; line++) {
    for (const column of outputColumns) {
      const at = line * width + column.word;
      const cause = causes[at] || causes[at + TYPE_WORDS[column.type] - 1];
      if (cause !== 0) spots.push({ line, column, cause });
    }
  }
  return spots;
}
function varied(spots, limit) {
  if (spots.length <= limit) return spots;
  const seen = new Uint32Array(CAUSE_NAMES.length);
  const ranked = spots.map((spot, order) => ({ spot, order, rank: seen[spot.cause]++ }));
  const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit);
  return chosen.sort((a, b) => a.order - b.order).map(({ spot }) => spot);
}

export {
  gridOf,
  briefGridOf
};
