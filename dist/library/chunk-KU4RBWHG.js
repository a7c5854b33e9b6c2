import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  sameAsText
} from "./chunk-TPCLCP7U.js";
import {
  CAUSE_NAMES,
  countCases,
  differingWords,
  isIdentical,
  isOfModel,
  plain,
  whereOf
} from "./chunk-IMUJWJCX.js";
import {
  DIGESTS,
  OFFSET,
  WORKGROUP,
  isMemory
} from "./chunk-LJKSS3OX.js";
import {
  inertJson,
  setupFields
} from "./chunk-WBAUIHJ3.js";

// src/views/comparison-json.ts
import { randomUUID } from "node:crypto";
async function comparisonJson(comparison, maxDifferences) {
  const lists = [];
  const result = outline(comparison, maxDifferences, (pieces) => lists[lists.push([[], pieces]) - 1][0]);
  for (const [list, pieces] of lists) for await (const piece of pieces) list.push(...piece);
  return result;
}
async function* renderJson(comparison, maxDifferences) {
  const gap = randomUUID();
  const lists = [];
  const result = outline(comparison, maxDifferences, (pieces) => (lists.push(pieces), gap));
  const parts = inertJson(JSON.stringify(result, null, 2)).split(`"${gap}"`);
  for (const [i, pieces] of lists.entries()) {
    const indent = /^\n */.exec(parts[i].slice(parts[i].lastIndexOf("\n")))?.[0] ?? "";
    let opening = `${parts[i]}[`;
    for await (const piece of pieces) {
      yield opening + inertJson(piece.map((item) => `${indent}  ${JSON.stringify(item)}`).join(","));
      opening = ",";
    }
    yield `${opening === "," ? indent : opening}]`;
  }
  yield `${parts[lists.length]}
`;
}
function outline(comparison, limit, list) {
  const ofModel = isOfModel(comparison);
  const { declined, ...counts } = countCases([comparison]);
  return {
    schema_version: 1,
    identical: isIdentical(comparison),
    before: sideFields(comparison.before),
    after: sideFields(comparison.after),
    counts: ofModel ? { ...counts, declined } : counts,
    cases: comparison.cases.map((entry) => {
      const { name, probe, status, note, failure, expectations, sameAs, result } = entry;
      const same_as = sameAs && {
        verdict: sameAsText(sameAs, comparison.after),
        rows: sameAs.rows,
        differing_rows: sameAs.differingRows,
        undecided_rows: sameAs.undecidedRows,
        counterexamples: list(listed(sameAs.counterexamples, Infinity, wordDifference))
      };
      const words = result && { ...summaryFields(entry, result, ofModel), ...sheetFields(result.sheets, limit, list) };
      return { name, probe, status, note, failure, expectations, same_as, ...words };
    })
  };
}
function sideFields({ target, setup, ...run }) {
  return { assembly_target: target, ...setup ? setupFields(setup) : { hardware_executed: null }, ...run };
}
function summaryFields(entry, result, ofModel) {
  const { unknown, ...marked } = result.inexact;
  const [{ rows, tolerated, where }] = result.sheets;
  const parts = where?.parts.map(({ output, cause, phrase }) => ({ output, cause, where: plain(phrase) }));
  return {
    reason: result.reason,
    definition_changes: result.edits,
    setup_changes: result.setupChanges,
    rows,
    words: {
      paired: result.words,
      differing: result.differing,
      ...marked,
      ...(ofModel || unknown > 0) && { unknown, tolerated }
    },
    causes: causeCounts(result),
    where: result.reason && whereOf(entry),
    where_parts: parts?.length ? parts : void 0
  };
}
function causeCounts({ causes }) {
  return Object.fromEntries(causes.map(({ cause, words }) => [cause, words]));
}
function sheetFields(sheets, limit, list) {
  const differences = list(listed(sheets[0].excerpt, limit, wordDifference));
  const captured = sheets.filter(({ space }) => isMemory(space)).map((sheet) => {
    const { space, words, differing } = sheet;
    return { space, paired: words, differing, differences: list(listed(sheet.excerpt, limit, memoryDifference)) };
  });
  const digests = sheets.find(({ space }) => space === DIGESTS);
  return {
    differences,
    captured: captured.length > 0 ? captured : void 0,
    digests: digests && {
      blocks: digests.rows.compared,
      differing: digests.blocks?.differing ?? 0,
      inexact: digests.inexact.approximate / 2,
      ranges: digests.blocks?.ranges ?? [],
      probe: digests.blocks?.probe ?? null
    }
  };
}
async function* listed(excerpt, limit, itemOf) {
  for await (const words of differingWords(excerpt, limit)) yield words.map(itemOf);
}
function wordDifference({ excerpt, line, at, register }) {
  const { rows, names, inputs, sides, causes } = excerpt;
  const input = [];
  for (let word = 0; word < inputs.width; word++) input.push(inputs.words[line * inputs.width + word]);
  const [before, after] = [sides[0].outputs.words[at], sides[1].outputs.words[at]];
  return {
    row: rows[line] + 1,
    ...names && { name: names[line] },
    input,
    register,
    before,
    after,
    cause: CAUSE_NAMES[causes?.[at] ?? 0]
  };
}
function memoryDifference(word) {
  const { input, before, after, cause } = wordDifference(word);
  return { workgroup: input[WORKGROUP], offset: input[OFFSET], before, after, cause };
}

export {
  comparisonJson,
  renderJson,
  wordDifference
};
