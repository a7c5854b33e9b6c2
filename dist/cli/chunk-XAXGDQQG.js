import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  briefGridOf
} from "./chunk-2OY5HQVP.js";
import {
  HEADINGS,
  plain,
  scopeOf,
  titleOf
} from "./chunk-VZ34VGL6.js";
import {
  firstLines,
  oneLine
} from "./chunk-TT6T4WMC.js";
import {
  counted
} from "./chunk-VQ4WO3QG.js";

// src/views/text/layout.ts
var MAX_LISTING_LINES = 24;
var MAX_MINOR_LINES = 6;
var MAX_TABLES = 3;
function aligned(rows) {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows.map(
    (row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()
  );
}
function findingLines(one, limit) {
  const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0);
  const details = [
    ...one.notes.map((note) => oneLine(plain(note))),
    ...one.listings.flatMap(({ text }) => firstLines(text, MAX_LISTING_LINES, 500).map((line) => `| ${line}`)),
    ...tables.slice(0, MAX_TABLES).flatMap((table) => ["", ...tableLines(table, limit)]),
    ...tables.length > MAX_TABLES ? [`... and ${counted(tables.length - MAX_TABLES, "more table")}`] : []
  ];
  return [oneLine(titleOf(one) + scopeOf(one) + plain(one.summary)), ...details.map((line) => `  ${line}`.trimEnd())];
}
function kindLines(findings, limit, most = Infinity) {
  const blocks = findings.slice(0, most).map((one) => findingLines(one, limit));
  return [
    "",
    `== ${HEADINGS[findings[0].kind]} ==`,
    ...blocks.flatMap((lines, i) => blocks[i - 1]?.length > 1 ? ["", ...lines] : lines),
    ...findings.length > most ? [`... and ${findings.length - most} more`] : []
  ];
}
function tableLines(table, limit) {
  const { headers, lines, cut } = briefGridOf(table, table.minor ? Math.min(limit, MAX_MINOR_LINES) : limit);
  const cellText = (cell) => typeof cell === "string" ? oneLine(cell, 160) : `${cell.hex} ${cell.value}`.trim();
  return [
    ...table.caption ? [`${oneLine(table.caption)}:`] : [],
    ...aligned([headers, ...lines].map((line) => line.map(cellText))),
    ...cut ? [`... showing ${cut}`] : []
  ];
}

export {
  aligned,
  findingLines,
  kindLines
};
