import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  viewOf
} from "./chunk-JVQWMBKY.js";
import {
  briefGrids,
  changeFinding,
  collectFindings,
  cutOf,
  gridOf,
  overviewOf
} from "./chunk-F7US6RT3.js";
import {
  HEADINGS,
  notesOf,
  scopeOf,
  titleOf
} from "./chunk-TPCLCP7U.js";
import {
  firstLines,
  inert,
  notHardwareWarning,
  oneLine
} from "./chunk-KTJ5ZJ7M.js";
import "./chunk-J43DZMEF.js";
import {
  differingWords,
  plain
} from "./chunk-IMUJWJCX.js";
import {
  DIGESTS,
  OFFSET,
  ROWS,
  WORKGROUP
} from "./chunk-LJKSS3OX.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-AKXTBTJJ.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import {
  hexWord
} from "./chunk-FDDPARTA.js";
import {
  counted,
  indented
} from "./chunk-2F4A4QGQ.js";
import {
  groupBy
} from "./chunk-YLP2NUSS.js";
import "./chunk-CTRFZ2RZ.js";

// src/views/text/layout.ts
var MAX_LISTING_LINES = 24;
var MAX_MINOR_LINES = 6;
var EXAMPLES_PER_SIDE = 4;
var MAX_TABLES = 4;
var PLAIN_WORDS = /^\w{1,40}(?: \w{1,20}){0,4}$/;
function aligned(rows, widths = []) {
  for (const row of rows) row.forEach((cell, column) => widths[column] = Math.max(widths[column] ?? 0, cell.length));
  return rows.map((row) => row.reduce((line, cell, column) => line + cell.padEnd(widths[column] + 2), "").trimEnd());
}
function cellText(cell) {
  return typeof cell === "string" ? PLAIN_WORDS.test(cell) ? cell : oneLine(cell, 160) : cell.value ? `${cell.hex} ${cell.value}` : cell.hex;
}
function findingLines(one, limit) {
  const tables = limit === 0 ? [] : briefGrids(one.tables);
  const details = [
    ...notesOf(one).map((note) => oneLine(plain(note))),
    ...one.listings.flatMap(({ caption, text }) => [
      ...caption ? [`${caption}:`] : [],
      ...firstLines(text, MAX_LISTING_LINES, 500).map((line) => `| ${line}`.trimEnd())
    ]),
    ...tables.slice(0, MAX_TABLES).flatMap(({ table, grid }) => {
      const shown = grid(Math.min(limit, mostLines(table)));
      const cut = cutOf(shown);
      return [
        "",
        ...table.caption ? [`${oneLine(table.caption)}:`] : [],
        ...aligned([shown.columns.map(({ header }) => header), ...shown.lines].map((line) => line.map(cellText))),
        ...cut ? [`... showing ${cut}`] : []
      ];
    }),
    ...tables.length > MAX_TABLES ? [`... and ${counted(tables.length - MAX_TABLES, "more table")}`] : []
  ];
  return [oneLine(plain([titleOf(one), ...scopeOf(one), ...one.summary])), ...details.map(indented)];
}
function mostLines({ minor, examples, excerpt }) {
  if (minor) return MAX_MINOR_LINES;
  const few = EXAMPLES_PER_SIDE * Math.max(2, excerpt.sides.length);
  return examples && excerpt.total > 1.5 * few ? few : Infinity;
}
function headingLines({ kind }) {
  return ["", `== ${HEADINGS[kind]} ==`];
}
function kindLines(findings, limit, most = Infinity) {
  const blocks = findings.slice(0, most).map((one) => findingLines(one, limit));
  return [
    ...headingLines(findings[0]),
    ...blocks.flatMap((lines, i) => blocks[i - 1]?.length > 1 ? ["", ...lines] : lines),
    ...findings.length > most ? [`... and ${findings.length - most} more`] : []
  ];
}

// src/views/text/comparison-text.ts
var USUAL_LINES = 20;
function chunkOf(lines) {
  return lines.length > 0 ? `${inert(lines.join("\n"))}
` : "";
}
async function* renderText(input, limit) {
  const { verdict, commits, cautions, devices, notes } = overviewOf(input);
  const top = [`hw-oracle: ${verdict}`, plain(commits), ...devices.map(({ line }) => line), ...cautions, ...notes];
  yield chunkOf(top.filter(Boolean).map((line) => oneLine(line)));
  const findings = collectFindings(input).map((one) => devices.length === 1 ? { ...one, devices: [] } : one);
  for (const group of groupBy(findings, ({ kind }) => kind)) {
    if (limit) yield* fullLines(group, limit);
    else yield chunkOf(kindLines(group, limit ?? USUAL_LINES));
  }
}
async function* fullLines(findings, limit) {
  yield chunkOf(headingLines(findings[0]));
  for (const [i, one] of findings.entries()) {
    yield chunkOf(findingLines(one, 0));
    const tables = one.tables.filter(({ excerpt }) => excerpt.total > 0);
    for (const table of tables) yield* fullTable(table, limit);
    if (tables.length > 0 && i + 1 < findings.length) yield "\n";
  }
}
async function* fullTable(table, limit) {
  const caption = [table.part?.label, table.caption].filter(Boolean).join(": ");
  yield chunkOf(["", ...caption ? [indented(`${oneLine(caption)}:`)] : []]);
  const widths = [];
  let shown = 0;
  for await (const excerpt of table.excerpt.whole?.() ?? [table.excerpt]) {
    const grid = gridOf({ ...table, excerpt, examples: false }, limit - shown);
    const lines = shown === 0 ? [grid.columns.map(({ header }) => header), ...grid.lines] : grid.lines;
    const texts = lines.map((line) => line.map(cellText));
    yield chunkOf(aligned(texts, widths).map(indented));
    shown += grid.shown;
    if (shown === limit) break;
  }
  const cut = cutOf({ ...gridOf(table, 0), shown });
  if (cut) yield chunkOf([indented(`... showing ${cut}`)]);
}
async function* renderPair({ before, after, cases }, limit = USUAL_LINES) {
  const { sheets, registers, inexact } = cases[0].result;
  yield chunkOf([oneLine(`Assembly targets: ${before.target} -> ${after.target}`)]);
  let omitted = 0;
  for (const { space, rows, differing, blocks, excerpt } of sheets) {
    if (space === DIGESTS) {
      yield `Compared ${rows.compared} digests: ${blocks?.differing ?? 0} differing blocks
`;
      continue;
    }
    const size = space === ROWS ? `rows x ${registers.compared} registers` : `words of ${space}`;
    yield `Compared ${rows.compared} ${size}: ${differing} differing words
`;
    omitted += differing;
    for await (const words of differingWords(excerpt, limit)) {
      yield `${words.map(wordLine).join("\n")}
`;
      omitted -= words.length;
    }
  }
  const unknown = inexact.unknown > 0 ? `, and ${inexact.unknown} unknown` : "";
  const ignored = `Not compared: ${inexact.approximate} approximate and ${inexact.unstable} unstable words${unknown}`;
  const last = [
    Object.values(inexact).some(Boolean) && ignored,
    notHardwareWarning([before, after]),
    omitted > 0 && `${omitted} additional differing words omitted`
  ];
  yield chunkOf(last.filter((line) => typeof line === "string"));
}
function wordLine({ excerpt: { space, rows, inputs, sides }, line, at, register }) {
  const input = (word) => inputs.words[line * inputs.width + word];
  const place = space === ROWS ? `row ${rows[line] + 1}, ${register}` : `${space}, workgroup ${input(WORKGROUP)}, offset ${input(OFFSET)}`;
  return `${place}: 0x${hexWord(sides[0].outputs.words[at])} -> 0x${hexWord(sides[1].outputs.words[at])}`;
}
function pairRemarks(comparison) {
  const { base, head } = viewOf(comparison);
  const finding = changeFinding(comparison.cases[0], [base?.label ?? "", head.label]);
  return finding ? findingLines(finding, 0).map(inert) : [];
}
export {
  pairRemarks,
  renderPair,
  renderText
};
