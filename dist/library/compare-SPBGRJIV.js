import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  comparisonJson
} from "./chunk-KU4RBWHG.js";
import "./chunk-TPCLCP7U.js";
import {
  oneLine
} from "./chunk-KTJ5ZJ7M.js";
import {
  Examiner,
  compareSources,
  describeBlocks,
  differencesAmong,
  heldReport,
  isSameRow
} from "./chunk-YUN6FNTR.js";
import {
  CaseLocator
} from "./chunk-J43DZMEF.js";
import {
  WANTED,
  describeCase,
  describeReport,
  fingerprintOf
} from "./chunk-IMUJWJCX.js";
import {
  DIGESTS,
  definitionChanges,
  haveOneShape,
  isLabel,
  isMemory,
  isWritten,
  relationOf,
  sheetsOf
} from "./chunk-LJKSS3OX.js";
import {
  readReport,
  readReportBlocks,
  readRun,
  runFolderAt
} from "./chunk-XZQ5WQBH.js";
import "./chunk-WBAUIHJ3.js";
import "./chunk-55C6VSKI.js";
import "./chunk-YL5B2QUF.js";
import {
  blocksOf
} from "./chunk-I3GQZJWF.js";
import "./chunk-7N7GJXID.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import {
  MARK_NAMES,
  addMark,
  countMarks,
  isExact,
  pooledResults,
  usesMark
} from "./chunk-AKXTBTJJ.js";
import {
  shownFields
} from "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import {
  isSameTable,
  pointText
} from "./chunk-FDDPARTA.js";
import "./chunk-2F4A4QGQ.js";
import {
  groupBy
} from "./chunk-YLP2NUSS.js";
import {
  OracleError
} from "./chunk-CTRFZ2RZ.js";

// src/compare/compare-files.ts
import fs from "node:fs";
import path from "node:path";
async function compareFiles(beforePath, afterPath, allowChanges, wantedRows) {
  const check = (before2, after2) => {
    const mismatches = allowChanges ? [] : findMismatches(before2, after2);
    if (mismatches.length === 0) return;
    throw new OracleError(
      `${beforePath} and ${afterPath} differ in ${mismatches.join(", ")}: pass --allow-changes to compare them anyway`
    );
  };
  const { before, after, result } = await compareSources([await sourceAt(beforePath), await sourceAt(afterPath)], {
    examiner: new Examiner(wantedRows),
    check
  });
  const { name = path.basename(afterPath, ".json"), probe = name } = after;
  return {
    before: { target: before.target, setup: before.setup },
    after: { target: after.target, setup: after.setup },
    cases: [{ name, probe, status: result.reason ? "changed" : "same", ...describeReport(after), result }],
    results: []
  };
}
async function sourceAt(file) {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return heldReport(await readReport(file));
  return { blocks: () => readReportBlocks(file), whole: () => readReport(file) };
}
function findMismatches(before, after) {
  const settings = definitionChanges(before, after).filter(({ field }) => !isLabel(field)).map(
    (change) => /^body$|_sha256$/.test(change.field) ? change.field : oneLine(`${change.field} (${change.before} and ${change.after})`)
  );
  const [a, b] = [before.inputs, after.inputs];
  if (a.count !== b.count) return [...settings, `rows (${a.count} and ${b.count} of them)`];
  for (let row = isSameTable(a, b) ? a.count : 0; row < a.count; row++)
    if (!isSameRow(a, row, b, row)) return [...settings, `rows[${row}].input (row ${row + 1})`];
  return settings;
}

// src/compare/agreement.ts
var Agreement = class {
  constructor(maxGroups = Infinity) {
    this.maxGroups = maxGroups;
  }
  maxGroups;
  /** For each group, what its members together know. */
  groups = [];
  byFingerprint = /* @__PURE__ */ new Map();
  hasMarks = false;
  /** Returns the group's index, or -1 when it would be one too many. */
  add(sheets) {
    const answer = sheets.map(({ outputs, marks }) => ({ outputs, marks }));
    this.hasMarks ||= answer.some(({ marks }) => marks);
    const index = this.groupOf(answer);
    if (index >= this.maxGroups) return -1;
    this.groups[index] = this.groups.at(index)?.map((results, i) => pooledResults(results, answer[i])) ?? answer;
    return index;
  }
  groupOf(answer) {
    const { groups, byFingerprint } = this;
    const isLookedUp = !this.hasMarks && groups.length > FEW_GROUPS;
    if (!isLookedUp) {
      const index = groups.findIndex((group) => group.every((results, i) => agree(results, answer[i])));
      return index < 0 ? groups.length : index;
    }
    const keyOf = (one) => fingerprintOf(
      "",
      one.map(({ outputs }) => outputs)
    );
    while (byFingerprint.size < groups.length) byFingerprint.set(keyOf(groups[byFingerprint.size]), byFingerprint.size);
    return byFingerprint.get(keyOf(answer)) ?? groups.length;
  }
};
var FEW_GROUPS = 8;
function agree(a, b) {
  if (!a.marks && !b.marks) return isSameTable(a.outputs, b.outputs);
  const [wordsA, wordsB] = [a.outputs.words, b.outputs.words];
  for (let at = 0; at < wordsA.length; at++)
    if (wordsA[at] !== wordsB[at] && isExact(a, at) && isExact(b, at)) return false;
  return true;
}
function linesAlong(axis, cases) {
  const others = Object.keys(cases[0].point).filter((name) => name !== axis);
  return groupBy(cases, ({ point }) => JSON.stringify(others.map((name) => point[name]))).filter(
    ({ length }) => length > 1
  );
}
function pairsIn(lines) {
  const pairs = /* @__PURE__ */ new Map();
  for (const line of lines) {
    const [first, ...rest] = new Set(line.map(({ group }) => group));
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other]);
  }
  return [...pairs.values()];
}
var MAX_POINTS_NAMED = 3;
var MAX_VALUES_NAMED = 6;
function nameGroups(cases, axes) {
  const valuesIn = (some, axis) => [...new Set(some.map(({ point }) => point[axis]))];
  const sizes = axes.map((axis) => valuesIn(cases, axis).length);
  const textOf = ({ point }) => pointText(axes.map((axis) => [axis, point[axis]]));
  return groupBy(cases, ({ group }) => String(group)).map((members) => {
    const points = [...new Set(members.map(textOf))];
    if (points.length === 1) return points[0];
    const limits = axes.map((axis) => ({ axis, values: valuesIn(members, axis) })).filter(({ values }, i) => values.length < sizes[i]);
    const isInside = ({ point }) => limits.every(({ axis, values }) => values.includes(point[axis]));
    if (cases.every((one) => one.group === members[0].group || !isInside(one)))
      return pointText(limits.map(({ axis, values }) => [axis, valuesText(values)]));
    const shown = points.join().length > 60 ? 1 : MAX_POINTS_NAMED;
    return points.slice(0, shown).join(" or ") + (points.length > shown ? ` or ${points.length - shown} more` : "");
  });
}
function valuesText(values) {
  const more = values.length > MAX_VALUES_NAMED ? `/(${values.length - MAX_VALUES_NAMED} more)` : "";
  return values.slice(0, MAX_VALUES_NAMED).join("/") + more;
}

// src/compare/probe-results.ts
var MAX_KEPT_WORDS = 1 << 25;
var ProbeCollector = class {
  constructor(probe, first) {
    this.probe = probe;
    this.first = first;
    this.sheets = sheetsOf(first);
    this.settings = settingsOf(first);
    const words = this.sheets.reduce((sum, { outputs }) => sum + outputs.words.length, 0);
    this.agreement = new Agreement(Math.max(2, Math.floor(MAX_KEPT_WORDS / words)));
  }
  probe;
  first;
  agreement;
  sheets;
  /** By outcome and sheet, where `isApproximated`. */
  approximated = [];
  /** By sheet: all that any axis changes. */
  alongAxes = [];
  names = [];
  placed = [];
  varying = /* @__PURE__ */ new Set();
  waits = [];
  settings;
  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name, report) {
    const { first } = this;
    const sheets = report === first ? this.sheets : sheetsOf(report);
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join());
      if (axes === "" || axes !== firstAxes || report.probe !== first.probe || !haveOneShape(sheets, this.sheets))
        return false;
    }
    const settings = settingsOf(report);
    for (const key in { ...settings, ...this.settings }) if (settings[key] !== this.settings[key]) this.varying.add(key);
    this.names.push(name);
    if (report.insertedWaits?.length) this.waits.push(report.insertedWaits);
    const group = this.agreement.add(
      sheets.map((sheet) => isApproximated(sheet) ? { outputs: sheet.outputs } : sheet)
    );
    if (group < 0) return true;
    this.placed.push({ point: report.definition.sweep, group });
    sheets.forEach((sheet, i) => isApproximated(sheet) && this.keepApproximations(sheet, group, i));
    return true;
  }
  keepApproximations(sheet, group, index) {
    const kept = (this.approximated[group] ??= [])[index] ??= { outputs: sheet.outputs };
    for (let at = 0; at < sheet.outputs.words.length; at++) if (!isExact(sheet, at)) addMark(kept, at, "approximate");
  }
  /** Each outcome's results in one sheet, with all their marks. */
  shownIn(index) {
    return this.agreement.groups.map((answer, group) => this.approximated.at(group)?.[index] ?? answer[index]);
  }
  finish(examiner) {
    const { first, placed, names, sheets } = this;
    const { groups } = this.agreement;
    const sizeOf = (axis) => new Set(placed.map(({ point }) => point[axis])).size;
    const swept = Object.keys(first.definition.sweep).filter((axis) => sizeOf(axis) > 1);
    const axes = swept.map((axis) => this.effectOf(axis, examiner));
    const isComplete = placed.length === swept.reduce((size, axis) => size * sizeOf(axis), 1);
    const mattering = axes.filter((axis) => !isComplete || !axis.sheets?.every(({ differing }) => differing === 0));
    const inexact = countMarks([]);
    for (const [i, { space }] of sheets.entries()) {
      const counts = countMarks(space === DIGESTS ? [] : this.shownIn(i));
      for (const mark of MARK_NAMES) inexact[mark] += counts[mark];
    }
    const tables = [...sheets.map(({ inputs }) => inputs), ...groups.flat().map(({ outputs }) => outputs)];
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      target: first.target,
      definition: first.definition,
      body: names.length > 1 && first.family?.template || first.definition.body,
      varying: [...this.varying],
      waits: groupBy(this.waits, (waits) => JSON.stringify(waits)).map((all) => ({
        inserted: all[0],
        cases: all.length
      })),
      rowCount: first.inputs.count,
      exhausted: this.exhausted(),
      inexact,
      axes,
      outcomes: nameGroups(
        placed,
        mattering.map(({ name }) => name)
      ),
      unexamined: names.length - placed.length,
      sheets: sheets.flatMap(
        (sheet, i) => sheet.space === DIGESTS || sheet.outputs.width === 0 ? [] : this.resultsIn(i, isComplete, examiner)
      ),
      fingerprint: fingerprintOf([names, placed], tables)
    };
  }
  sidesOf(sheet, pairs) {
    const { groups } = this.agreement;
    return pairs.map(([a, b]) => [groups[a][sheet], groups[b][sheet]]);
  }
  effectOf(name, examiner) {
    const isParam = Object.hasOwn(this.first.family?.params ?? {}, name);
    const lines = linesAlong(name, this.placed);
    if (lines.length === 0) return { name, isParam, alike: [] };
    const pairs = pairsIn(lines);
    const sheets = this.sheets.map((sheet, i) => {
      const lanes = this.varying.has("wave_size") && sheet.lanes ? { ...sheet.lanes, waveSize: 64 } : sheet.lanes;
      const frame = { ...sheet, lanes: name === "wave" || !this.varying.has("wave_size") ? lanes : void 0 };
      const found = differencesAmong(frame, this.sidesOf(i, pairs));
      (this.alongAxes[i] ??= differencesAmong(sheet, [])).include(found);
      return examiner.describe(frame, found);
    });
    const others = lines.map(
      ([{ point }]) => Object.fromEntries(Object.entries(point).filter(([axis]) => axis !== name))
    );
    const matters = lines.map((line) => line.some(({ group }) => group !== line[0].group));
    const mattering = matters.filter(Boolean).length;
    const where = new CaseLocator(others).locate((i) => matters[i]);
    const among = mattering < lines.length ? { mattering, of: lines.length, where } : void 0;
    return { name, isParam, sheets, among, alike: valuesAlike(name, lines) };
  }
  resultsIn(index, isComplete, { excerpter }) {
    const sides = this.shownIn(index);
    const sheet = { ...this.sheets[index], ...sides[0] };
    const found = this.alongAxes.at(index) ?? differencesAmong(sheet, []);
    const pairs = isComplete ? [] : sides.slice(1).map((_, i) => [0, i + 1]);
    found.include(differencesAmong(sheet, this.sidesOf(index, pairs)));
    const labels = found.labels();
    const isShown = (row) => !isMemory(sheet.space) || isWritten(sheet, row);
    const isSwept = labels.includes(WANTED);
    const isSteady = (row) => labels[row] !== WANTED && isShown(row);
    return {
      swept: isSwept ? excerpter.differences(sheet, sides, found) : void 0,
      steady: excerpter.results(sheet, isSwept || isMemory(sheet.space) ? isSteady : void 0),
      rowCount: sheet.inputs.count
    };
  }
  exhausted() {
    const { first } = this;
    if (!first.exhausted) return void 0;
    const { rows, digests } = first.exhausted;
    const marked = countMarks(this.agreement.groups.map((answer) => answer[answer.length - 1]));
    const { ranges } = describeBlocks(first, [...digests.keys()]);
    return { rows, blocks: digests.length, inexact: marked.approximate / 2, ranges };
  }
};
function isApproximated(sheet) {
  return sheet.space !== DIGESTS && usesMark(sheet, "approximate") && !usesMark(sheet, "unstable");
}
function valuesAlike(axis, lines) {
  const values = lines[0].map(({ point }) => point[axis]);
  if (!lines.every((line) => line.length === values.length && line.every(({ point }, i) => point[axis] === values[i])))
    return [];
  return groupBy(values.map(String), (_, i) => lines.map((line) => line[i].group).join()).filter(
    ({ length }) => length > 1
  );
}
function settingsOf({ definition, target }) {
  const fields = definition.descriptors.flatMap(
    (record) => Object.entries(shownFields(record, target)).map(([name, value]) => [`s${record.register}.${name}`, value])
  );
  return { ...definition.modes, wave_size: definition.waveSize, ...Object.fromEntries(fields) };
}
var ResultsCollector = class {
  constructor(examiner) {
    this.examiner = examiner;
  }
  examiner;
  finished = [];
  current;
  add(name, report) {
    if (this.current?.add(name, report)) return;
    this.finish();
    this.current = new ProbeCollector(report.probe ?? name, report);
    this.current.add(name, report);
  }
  finish() {
    if (this.current) this.finished.push(this.current.finish(this.examiner));
    this.current = void 0;
    return this.finished;
  }
};

// src/compare/compare-runs.ts
async function compareRuns(before, after, wantedRows) {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) };
  const againstEmulator = sides.before !== void 0 && relationOf(sides.before, sides.after) === "emulator";
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]));
  const examiner = new Examiner(wantedRows);
  const fresh = new ResultsCollector(examiner);
  const cases = [];
  for (const entry of after.index.cases) {
    const { name } = entry;
    const was = earlier.get(name);
    earlier.delete(name);
    const own = describeCase(entry);
    const unmodelled = againstEmulator ? whyUnmodelled(after.index, entry, was) : void 0;
    if (unmodelled) {
      cases.push({ ...own, status: "skipped", failure: void 0, note: unmodelled });
    } else if (entry.status !== "measured") {
      cases.push(own);
    } else if (before && was?.status === "measured") {
      const { result, after: report } = await compareSources([sourceIn(before, name), sourceIn(after, name)], {
        examiner
      });
      cases.push({ ...own, ...describeReport(report), status: result.reason ? "changed" : "same", result });
    } else {
      const report = await after.report(name);
      fresh.add(name, report);
      cases.push({ ...own, ...describeReport(report), note: before && whyNoBaseline(before.index, was) });
    }
  }
  return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() };
}
function sourceIn(run, name) {
  return { blocks: () => blocksOf(run, name), whole: () => run.report(name) };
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

// src/views/render.ts
var DEFAULT_MAX_DIFFERENCES = 20;

// src/jobs/compare.ts
async function compare(before, after, options = {}) {
  const { allowChanges = false, maxDifferences = DEFAULT_MAX_DIFFERENCES } = options;
  if (!(maxDifferences >= 0) || Math.floor(maxDifferences) !== maxDifferences)
    throw new OracleError(`maxDifferences must be a whole number from 0 up, not ${maxDifferences}`);
  return comparisonJson(await comparePaths(before, after, allowChanges, maxDifferences), maxDifferences);
}
async function comparePaths(before, after, allowChanges, wantedRows) {
  const [earlier, later] = [runFolderAt(before), runFolderAt(after)];
  if (earlier === void 0 && later === void 0) return compareFiles(before, after, allowChanges, wantedRows);
  if (earlier === void 0 || later === void 0)
    throw new OracleError(
      `${earlier ?? later} is a run and ${earlier ? after : before} is a file: compare two runs or two reports`
    );
  return await compareRuns(await readRun(earlier), await readRun(later), wantedRows);
}
export {
  compare,
  comparePaths
};
