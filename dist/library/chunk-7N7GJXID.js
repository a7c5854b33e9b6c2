import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  definitionOf,
  isPastVersion1,
  matching,
  space,
  whole,
  word
} from "./chunk-2BMH2QGW.js";
import {
  _maxLength,
  array,
  boolean,
  nullable,
  object,
  optional,
  partial,
  refine,
  string
} from "./chunk-5ARGSR4J.js";
import {
  MARK_NAMES,
  addMark,
  hasMark,
  usesMark
} from "./chunk-AKXTBTJJ.js";
import {
  parseTarget
} from "./chunk-FHYMQC4K.js";
import {
  MOST_BLOCKS,
  MOST_EXHAUSTIVE_ROWS,
  rowsIn
} from "./chunk-4LDZACXJ.js";
import {
  outputRegisters
} from "./chunk-YLP2NUSS.js";

// src/report/report.ts
var SCHEMA_VERSION = 2;
var VERSION_1_WORDS = 16;
var BASE_INPUT_WORDS = 4;
function createReport(testCase, measured, setup) {
  const { target } = setup.device;
  return {
    name: testCase.name,
    probe: testCase.probe,
    description: testCase.description,
    target,
    setup,
    definition: definitionOf(testCase, parseTarget(target)),
    family: testCase.family,
    encoding: measured.encoding,
    insertedWaits: measured.insertedWaits,
    workgroupRows: measured.workgroupRows,
    inputColumns: testCase.inputColumns,
    outputColumns: testCase.outputColumns,
    outputRegisters: outputRegisters(testCase.outputWords, testCase.outputColumns),
    inputs: measured.inputs,
    rowNames: testCase.rowNames,
    ...measured.results
  };
}
function setupVersion(setup) {
  return setup?.kind === "model" ? 2 : 1;
}
function reportVersion(report) {
  const { inputs, outputs, inputColumns = [], outputColumns = [] } = report;
  const isNewer = isPastVersion1(report.definition) || [...inputColumns, ...outputColumns].some(({ type, register }) => type === "bit" || register !== void 0) || Math.max(inputs.width, outputs.width) > VERSION_1_WORDS || outputs.width === 0 || (report.captured ?? report.exhausted ?? report.sameAs) !== void 0;
  return isNewer ? 2 : setupVersion(report.setup);
}

// src/report/json/further-results.ts
var words = array(word);
var bits = matching(/^0x[0-9a-f]{1,16}$/, "must be raw bits with 0x");
var count = whole(0, MOST_EXHAUSTIVE_ROWS);
var markLists = Object.fromEntries(MARK_NAMES.map((mark) => [mark, optional(words)]));
var capture = object({ space, workgroup: word, words, initial: optional(words), ...markLists }).check(
  refine(
    ({ words: words2, initial = words2 }) => initial.length === words2.length,
    "has an initial of another length than its words"
  ),
  refine(
    (one) => MARK_NAMES.every((mark) => !one[mark]?.some((at) => at >= one.words.length)),
    "marks a word that it lacks"
  )
);
var exhausted = object({
  rows: count,
  block_rows: whole(1, MOST_EXHAUSTIVE_ROWS),
  ranges: array(object({ from: bits, step: bits, count: whole(1, MOST_EXHAUSTIVE_ROWS) })),
  digests: array(nullable(matching(/^[0-9a-f]{16}$/, "must be 16 hex digits"))).check(_maxLength(MOST_BLOCKS))
}).check(
  refine(({ rows, ranges }) => rowsIn(ranges) === rows, "has ranges that do not make its rows"),
  refine(
    ({ rows, block_rows, digests }) => digests.length === Math.ceil(rows / block_rows),
    "must have a digest for each block"
  )
);
var sameAs = object({
  body: string(),
  masks: words,
  nans_alike: boolean(),
  rows: count,
  differing_rows: count,
  undecided_rows: count,
  examples: array(object({ row: count, input: words, output: words, other: words })).check(_maxLength(1e3))
});
var FURTHER_RESULTS = partial(object({ captured: array(capture), exhausted, same_as: sameAs }));
function captureFields({ space: space2, workgroup, contents, initial }, isFirst) {
  const words2 = Array.from(contents.outputs.words);
  const marks = MARK_NAMES.filter((mark) => usesMark(contents, mark)).map(
    (mark) => [mark, [...words2.keys()].filter((at) => hasMark(contents, at, mark))]
  );
  return {
    space: space2,
    workgroup,
    words: words2,
    initial: isFirst && initial ? Array.from(initial) : void 0,
    ...Object.fromEntries(marks)
  };
}
function furtherFields({ captured, exhausted: exhausted2, sameAs: sameAs2 }) {
  return {
    captured: captured?.map((one, index) => captureFields(one, captured[index - 1]?.space !== one.space)),
    exhausted: exhausted2 && {
      rows: exhausted2.rows,
      block_rows: exhausted2.blockRows,
      ranges: exhausted2.ranges.map(({ first, step, count: count2 }) => ({ from: rawBits(first), step: rawBits(step), count: count2 })),
      digests: exhausted2.digests
    },
    same_as: sameAs2 && {
      body: sameAs2.body,
      masks: sameAs2.masks,
      nans_alike: sameAs2.nansAlike,
      rows: sameAs2.rows,
      differing_rows: sameAs2.differingRows,
      undecided_rows: sameAs2.undecidedRows,
      examples: sameAs2.examples
    }
  };
}
function rawBits(value) {
  return `0x${BigInt.asUintN(64, value).toString(16)}`;
}
function readCaptures(entries) {
  const initials = /* @__PURE__ */ new Map();
  return entries.map((entry) => {
    const { space: space2, workgroup, words: words2 } = entry;
    if (entry.initial) initials.set(space2, Uint32Array.from(entry.initial));
    const contents = { outputs: { count: words2.length, width: 1, words: Uint32Array.from(words2) } };
    for (const mark of MARK_NAMES) for (const at of entry[mark] ?? []) addMark(contents, at, mark);
    return { space: space2, workgroup, contents, initial: initials.get(space2) };
  });
}
function readFurtherResults({ captured, exhausted: exhausted2, same_as: same }) {
  return {
    captured: captured && readCaptures(captured),
    exhausted: exhausted2 && {
      rows: exhausted2.rows,
      blockRows: exhausted2.block_rows,
      ranges: exhausted2.ranges.map(({ from, step, count: count2 }) => ({ first: BigInt(from), step: BigInt(step), count: count2 })),
      digests: exhausted2.digests
    },
    sameAs: same && {
      body: same.body,
      masks: same.masks,
      nansAlike: same.nans_alike,
      rows: same.rows,
      differingRows: same.differing_rows,
      undecidedRows: same.undecided_rows,
      examples: same.examples
    }
  };
}

export {
  SCHEMA_VERSION,
  BASE_INPUT_WORDS,
  createReport,
  setupVersion,
  reportVersion,
  FURTHER_RESULTS,
  furtherFields,
  readFurtherResults
};
