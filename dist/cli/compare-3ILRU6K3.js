import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Differences,
  Excerpter,
  ResultsCollector,
  digestOf,
  rowsWhere
} from "./chunk-26XU5IM2.js";
import {
  outputColumnsOf
} from "./chunk-4OIV3RBP.js";
import {
  comparisonJson
} from "./chunk-UX44Y7AP.js";
import "./chunk-VVWAVZDI.js";
import "./chunk-76IS66IC.js";
import {
  readReport,
  readRun,
  runFolderAt
} from "./chunk-CQ65NCXC.js";
import "./chunk-ACSMWEYU.js";
import "./chunk-TRWTW3ZZ.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-MBMVC5AO.js";
import {
  countMarks,
  isSameTable,
  pickResults
} from "./chunk-F2SZZUM7.js";
import {
  canExplain,
  definitionChanges,
  isLabel,
  relationOf,
  setupChanges
} from "./chunk-BFHENWJ2.js";
import {
  isLaneIndependent
} from "./chunk-YL5B2QUF.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-XHNFBWMR.js";
import "./chunk-M3NB5HCS.js";
import {
  oneLine
} from "./chunk-TT6T4WMC.js";
import "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import {
  describe
} from "./chunk-LJMRR7UU.js";
import "./chunk-LQK3ML4U.js";

// src/compare/compare-files.ts
import path from "node:path";

// src/compare/pair-rows.ts
import { randomInt } from "node:crypto";
var UNPAIRED = -1;
var DIGIT_BITS = 11;
function pairRows(before, after) {
  const partners = new Int32Array(after.count).fill(UNPAIRED);
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row;
  const seed = randomInt(2 ** 30);
  const [was, is] = [before, after].map((table) => sortedByHash(hashMoved(table, partners, seed)));
  merge(before, was, after, is, partners);
  return partners;
}
function isSameRow(a, rowA, b, rowB) {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0;
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false;
  }
  return true;
}
function merge(before, was, after, is, partners) {
  const { rows, hashes } = was;
  for (let i = 0, first = 0; i < is.rows.length; i++) {
    const hash = is.hashes[i];
    while (first < rows.length && (hashes[first] < hash || rows[first] === UNPAIRED)) first++;
    for (let at = first; at < rows.length && hashes[at] === hash; at++) {
      if (rows[at] === UNPAIRED || !isSameRow(before, rows[at], after, is.rows[i])) continue;
      partners[is.rows[i]] = rows[at];
      rows[at] = UNPAIRED;
      break;
    }
  }
}
function hashMoved({ count, width, words }, partners, seed) {
  const [rows, hashes] = [new Int32Array(count), new Int32Array(count)];
  let found = 0;
  for (let row = 0; row < count; row++) {
    if (row < partners.length && partners[row] === row) continue;
    let hash = seed;
    for (let word = 0, at = row * width; word < width; word++, at++) {
      if (words[at] === 0) continue;
      hash = Math.imul(hash + word ^ words[at], 2246822507);
      hash = Math.imul(hash ^ hash >>> 15, 3266489909);
      hash ^= hash >>> 16;
    }
    rows[found] = row;
    hashes[found++] = hash >>> 1;
  }
  return { rows: rows.subarray(0, found), hashes: hashes.subarray(0, found) };
}
function sortedByHash(from) {
  let to = { rows: new Int32Array(from.rows.length), hashes: new Int32Array(from.rows.length) };
  for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
    sortByDigit(from, to, shift);
    [from, to] = [to, from];
  }
  return from;
}
function sortByDigit({ rows, hashes }, to, shift) {
  const mask = (1 << DIGIT_BITS) - 1;
  const starts = new Int32Array(mask + 2);
  for (let i = 0; i < hashes.length; i++) starts[(hashes[i] >> shift & mask) + 1]++;
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < hashes.length; i++) {
    const at = starts[hashes[i] >> shift & mask]++;
    to.rows[at] = rows[i];
    to.hashes[at] = hashes[i];
  }
}

// src/compare/compare-reports.ts
var UNEXPLAINED = { history: "drift", devices: "device", model: "model" };
function compareReports(before, after, excerpter = new Excerpter()) {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register));
  const registers = {
    compared: shared.length,
    added: after.outputRegisters.filter((register) => !shared.includes(register)),
    removed: before.outputRegisters.filter((register) => !shared.includes(register))
  };
  const { sides, places, partners, rows } = align(before, after, shared);
  const found = new Differences(outputColumnsOf(after, shared), rows.compared).add(...sides);
  const tally = found.tally();
  const edits = definitionChanges(before, after);
  const explanations = edits.filter(canExplain);
  const positionMatters = rows.added + rows.removed + rows.moved > 0 && !isLaneIndependent(after.definition.body);
  const resized = rows.added + rows.removed + registers.added.length + registers.removed.length > 0;
  let reason = resized || tally.differing > 0 ? "definition" : void 0;
  if (tally.differing > 0 && explanations.length === 0 && !positionMatters)
    reason = UNEXPLAINED[relationOf(before, after)];
  return {
    ...tally,
    reason,
    edits,
    setupChanges: setupChanges(before, after, explanations.length === 0 && !positionMatters),
    rows,
    registers,
    positionMatters,
    inexact: countMarks(sides),
    differences: tally.differing > 0 ? excerpter.differences(after, sides, found, places, shared) : void 0,
    addedRows: partners && rows.added > 0 ? excerpter.results(after, (row) => partners[row] < 0) : void 0,
    addedOutputs: registers.added.length > 0 ? excerpter.results(after, void 0, registers.added) : void 0,
    digest: reason ? digestOf(after.outputRegisters, [after.inputs, after.outputs, sides[0].outputs]) : ""
  };
}
function align(before, after, registers) {
  const { count } = after.inputs;
  if (isSameTable(before.inputs, after.inputs) && String(before.outputRegisters) === String(after.outputRegisters))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 } };
  const partners = pairRows(before.inputs, after.inputs);
  const places = rowsWhere(count, (row) => partners[row] >= 0);
  const pick = (report, rows) => pickResults(
    report,
    rows,
    registers.map((register) => report.outputRegisters.indexOf(register))
  );
  const compared = places.length;
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0);
  return {
    sides: [
      pick(
        before,
        places.map((row) => partners[row])
      ),
      pick(after, places)
    ],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    places,
    partners
  };
}

// src/compare/compare-files.ts
async function compareFiles(beforePath, afterPath, allowChanges, rowsEach) {
  const before = await readReport(beforePath);
  const after = await readReport(afterPath);
  const mismatches = allowChanges ? [] : findMismatches(before, after);
  if (mismatches.length > 0)
    throw new OracleError(
      `${beforePath} and ${afterPath} differ in ${mismatches.join(", ")}: pass --allow-changes to compare them anyway`
    );
  const result = compareReports(before, after, new Excerpter(rowsEach));
  const { name = path.basename(afterPath, ".json"), probe = name } = after;
  return {
    before: { target: before.target, setup: before.setup },
    after: { target: after.target, setup: after.setup },
    cases: [{ name, probe, status: result.reason ? "changed" : "same", result }],
    results: []
  };
}
function findMismatches(before, after) {
  const settings = definitionChanges(before, after).filter(({ field }) => !isLabel(field)).map(
    (change) => /^(body|extra_sha256)$/.test(change.field) ? change.field : oneLine(`${change.field} (${change.before} and ${change.after})`)
  );
  const [a, b] = [before.inputs, after.inputs];
  if (a.count !== b.count) return [...settings, `rows (${a.count} and ${b.count} of them)`];
  for (let row = isSameTable(a, b) ? a.count : 0; row < a.count; row++)
    if (!isSameRow(a, row, b, row)) return [...settings, `rows[${row}].input (row ${row + 1})`];
  return settings;
}

// src/compare/compare-runs.ts
async function compareRuns(before, after, rowsEach) {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) };
  const againstModel = sides.before !== void 0 && relationOf(sides.before, sides.after) === "model";
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]));
  const excerpter = new Excerpter(rowsEach);
  const fresh = new ResultsCollector(excerpter);
  const cases = [];
  for (const entry of after.index.cases) {
    const { name } = entry;
    const was = earlier.get(name);
    earlier.delete(name);
    const own = describe(entry);
    const unmodelled = againstModel ? whyUnmodelled(after.index, entry, was) : void 0;
    if (unmodelled) {
      cases.push({ ...own, status: "skipped", failure: void 0, note: unmodelled });
    } else if (entry.status !== "measured") {
      cases.push(own);
    } else if (before && was?.status === "measured") {
      const result = compareReports(await before.report(name), await after.report(name), excerpter);
      cases.push({ ...own, status: result.reason ? "changed" : "same", result });
    } else {
      fresh.add(name, await after.report(name));
      cases.push({ ...own, note: before && whyNoBaseline(before.index, was) });
    }
  }
  return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() };
}
function absentCases(entries, index) {
  const gap = gapIn(index);
  const probes = new Set(index.cases.map(({ probe }) => probe));
  return entries.map(({ name, probe }) => {
    if (gap) return { name, probe, status: "skipped", note: `not in this run, which ${gap}` };
    return { name, probe, status: "removed", note: probes.has(probe) ? "the probe's sweep has changed." : void 0 };
  });
}
function sideOf({ setup, commit, time, shard, only, stopped }) {
  return { target: setup.device.target, setup, commit, time, shard, only, stopped };
}
function whyUnmodelled({ setup }, entry, was) {
  const emulated = setup.kind === "emulator" ? entry : entry.status === "measured" ? was : void 0;
  if (emulated?.status !== "failed" || emulated.failure.kind !== "unsupported") return void 0;
  return `the emulator has no answer: ${emulated.failure.message}`;
}
function whyNoBaseline(index, was) {
  if (was) return was.status === "failed" ? "it failed in the baseline" : "the baseline skipped it";
  const gap = gapIn(index);
  return gap && `not in the baseline, which ${gap}`;
}
function gapIn({ shard, only, stopped }) {
  if (stopped !== void 0) return "is incomplete";
  if (shard && shard.count > 1) return `is shard ${shard.index}/${shard.count}`;
  return only?.length ? "has only chosen probes" : void 0;
}

// src/jobs/compare.ts
var DEFAULT_MAX_DIFFERENCES = 20;
async function compare(before, after, options = {}) {
  const { allowChanges = false, maxDifferences = DEFAULT_MAX_DIFFERENCES } = options;
  if (!(maxDifferences >= 0) || Math.floor(maxDifferences) !== maxDifferences)
    throw new OracleError(`maxDifferences must be a whole number from 0 up, not ${maxDifferences}`);
  return comparisonJson(await comparePaths(before, after, allowChanges, maxDifferences), maxDifferences);
}
async function comparePaths(before, after, allowChanges, rowsEach) {
  const [earlier, later] = [runFolderAt(before), runFolderAt(after)];
  if (earlier === void 0 && later === void 0) return compareFiles(before, after, allowChanges, rowsEach);
  if (earlier === void 0 || later === void 0)
    throw new OracleError(
      `${earlier ?? later} is a run and ${earlier ? after : before} is a file: compare two runs or two reports`
    );
  return await compareRuns(await readRun(earlier), await readRun(later), rowsEach);
}
export {
  DEFAULT_MAX_DIFFERENCES,
  compare,
  comparePaths
};
