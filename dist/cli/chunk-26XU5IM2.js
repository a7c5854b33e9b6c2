import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inputColumnsOf,
  outputColumnsOf
} from "./chunk-4OIV3RBP.js";
import {
  CAUSE_NAMES,
  classifierOf
} from "./chunk-MBMVC5AO.js";
import {
  bytesOf,
  countMarks,
  isExact,
  isSameTable,
  pickResults,
  pickTable,
  pooledResults
} from "./chunk-F2SZZUM7.js";
import {
  pointText
} from "./chunk-OJQMQEK2.js";
import {
  TYPE_WORDS
} from "./chunk-HWT6WZSN.js";

// src/compare/tables.ts
import { createHash } from "node:crypto";
function digestOf(labels, tables) {
  const hash = createHash("sha1").update(JSON.stringify(labels));
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table));
  return hash.digest("hex");
}
function rowsWhere(count, passes, limit = count) {
  const rows = new Uint32Array(Math.min(count, limit));
  let found = 0;
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row;
  return rows.subarray(0, found);
}

// src/compare/excerpt.ts
var MAX_ROWS = 65536;
var MAX_WORDS = 1 << 23;
var ROWS_WHEN_FULL = 16;
var Excerpter = class {
  /** With `rowsEach`, every excerpt may have just that many rows. */
  constructor(rowsEach) {
    this.rowsEach = rowsEach;
  }
  rowsEach;
  wordsLeft = MAX_WORDS;
  /** The report's own results, for the rows that pass. */
  results(report, passes = () => true, registers = report.outputRegisters) {
    const all = rowsWhere(report.inputs.count, passes);
    const rows = all.slice(0, this.allow(all.length, report.inputs.width + registers.length));
    const words = registers.map((register) => report.outputRegisters.indexOf(register));
    return { ...frame(report, rows, registers), sides: [pickResults(report, rows, words)], total: all.length };
  }
  /** `places` gives the report's row for each row of the sides, where they hold only some. */
  differences(report, sides, found, places, registers = report.outputRegisters) {
    const limit = this.allow(found.values, report.inputs.width + registers.length * sides.length);
    const rows = rowsWhere(found.rowCount, (row) => found.inRow(row), limit);
    return {
      ...frame(report, places ? rows.map((row) => places[row]) : rows, registers),
      sides: sides.map((side) => pickResults(side, rows)),
      causes: found.causesIn(rows),
      total: found.values
    };
  }
  allow(wanted, wordsPerRow) {
    const most = this.rowsEach ?? Math.min(MAX_ROWS, Math.max(Math.floor(this.wordsLeft / wordsPerRow), ROWS_WHEN_FULL));
    const rows = Math.min(wanted, most);
    this.wordsLeft -= rows * wordsPerRow;
    return rows;
  }
};
function frame(report, rows, registers) {
  const inputs = pickTable(report.inputs, rows);
  return { inputColumns: inputColumnsOf(report), outputColumns: outputColumnsOf(report, registers), rows, inputs };
}

// src/compare/agreement.ts
var Agreement = class {
  constructor(maxGroups = Infinity) {
    this.maxGroups = maxGroups;
  }
  maxGroups;
  /** For each group, what its members together know. */
  groups = [];
  /** Returns the group's index, or -1 when it would be one too many. */
  add({ outputs, marks }) {
    const results = { outputs, marks };
    const index = this.groups.findIndex((group) => agree(group, results));
    if (index < 0) return this.groups.length < this.maxGroups ? this.groups.push(results) - 1 : -1;
    this.groups[index] = pooledResults(this.groups[index], results);
    return index;
  }
};
function agree(a, b) {
  if (isSameTable(a.outputs, b.outputs)) return true;
  if (!a.marks && !b.marks) return false;
  return a.outputs.words.every((word, at) => word === b.outputs.words[at] || !isExact(a, at) || !isExact(b, at));
}

// src/compare/differences.ts
var Differences = class {
  constructor(columns, rowCount) {
    this.columns = columns;
    this.rowCount = rowCount;
    this.width = columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
    this.causes = new Uint8Array(rowCount * this.width);
    this.valuesByColumn = new Float64Array(columns.length);
  }
  columns;
  rowCount;
  /** A cause for each word, or 0. */
  causes;
  wordsByCause = new Float64Array(CAUSE_NAMES.length);
  valuesByColumn;
  width;
  /** A word that already differs in an earlier pair keeps its cause. */
  add(a, b) {
    if (!isSameTable(a.outputs, b.outputs)) this.columns.forEach((_, column) => this.addColumn(column, a, b));
    return this;
  }
  addColumn(column, a, b) {
    const { causes, width, rowCount } = this;
    const { word, type } = this.columns[column];
    const [wordsA, wordsB, last, classify] = [
      a.outputs.words,
      b.outputs.words,
      TYPE_WORDS[type] - 1,
      classifierOf(type)
    ];
    for (let row = 0, first = word; row < rowCount; row++, first += width) {
      for (let i = 0; i <= last; i++) {
        if (wordsA[first + i] === wordsB[first + i] || causes[first + i] !== 0) continue;
        if (!isExact(a, first + i) || !isExact(b, first + i)) continue;
        if (causes[first] === 0 && causes[first + last] === 0) this.valuesByColumn[column]++;
        causes[first + i] = classify(wordsA, wordsB, first);
        this.wordsByCause[causes[first + i]]++;
      }
    }
  }
  inRow(row) {
    for (let at = row * this.width; at < (row + 1) * this.width; at++) if (this.causes[at] !== 0) return true;
    return false;
  }
  /** The causes of these rows' words. */
  causesIn(rows) {
    const { width } = this;
    return Uint8Array.from(
      { length: rows.length * width },
      (_, at) => this.causes[rows[Math.floor(at / width)] * width + at % width]
    );
  }
  /** A 64-bit value counts once. */
  get values() {
    return this.valuesByColumn.reduce((sum, values) => sum + values, 0);
  }
  tally() {
    const causes = CAUSE_NAMES.map((cause, i) => ({ cause, words: this.wordsByCause[i] })).filter(
      ({ words }) => words > 0
    );
    causes.sort((a, b) => Number(a.cause === "other") - Number(b.cause === "other") || b.words - a.words);
    return { words: this.causes.length, differing: causes.reduce((sum, { words }) => sum + words, 0), causes };
  }
};

// src/compare/sweep.ts
function pairsAlong(axis, cases) {
  const lines = /* @__PURE__ */ new Map();
  for (const { point, group } of cases) {
    const others = pointText(
      Object.entries(point).filter(([name]) => name !== axis).sort()
    );
    lines.set(others, (lines.get(others) ?? /* @__PURE__ */ new Set()).add(group));
  }
  if (lines.size === cases.length) return void 0;
  const pairs = /* @__PURE__ */ new Map();
  for (const line of lines.values()) {
    const [first, ...rest] = [...line].sort((a, b) => a - b);
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other]);
  }
  return [...pairs.values()];
}
var MAX_POINTS_NAMED = 3;
function nameGroup(group, cases, axes) {
  const members = cases.filter((placed) => placed.group === group);
  const valuesIn = (some, axis) => [
    ...new Set(some.map(({ point }) => point[axis]))
  ];
  const limits = axes.map((axis) => ({ axis, values: valuesIn(members, axis) })).filter(({ axis, values }) => values.length < valuesIn(cases, axis).length);
  const inside = cases.filter(({ point }) => limits.every(({ axis, values }) => values.includes(point[axis])));
  if (inside.length === members.length) return pointText(limits.map(({ axis, values }) => [axis, values.join("/")]));
  const points = [...new Set(members.map(({ point }) => pointText(axes.map((axis) => [axis, point[axis]]))))];
  const more = points.length > MAX_POINTS_NAMED ? ` or ${points.length - MAX_POINTS_NAMED} more` : "";
  return points.slice(0, MAX_POINTS_NAMED).join(" or ") + more;
}

// src/compare/probe-results.ts
var MAX_KEPT_WORDS = 1 << 25;
var MAX_GROUPS = 512;
var MAX_SIDES = 8;
var ProbeCollector = class {
  constructor(probe, first) {
    this.probe = probe;
    this.first = first;
    const fitting = Math.floor(MAX_KEPT_WORDS / first.outputs.words.length);
    this.agreement = new Agreement(Math.max(2, Math.min(fitting, MAX_GROUPS)));
  }
  probe;
  first;
  agreement;
  names = [];
  placed = [];
  varying = /* @__PURE__ */ new Set();
  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name, report) {
    const { first } = this;
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join());
      if (axes === "" || axes !== firstAxes || report.probe !== first.probe) return false;
      if (report.outputs.width !== first.outputs.width || !isSameTable(report.inputs, first.inputs)) return false;
    }
    const [settings, firstSettings] = [report, first].map(settingsOf);
    for (const setting in settings) if (settings[setting] !== firstSettings[setting]) this.varying.add(setting);
    this.names.push(name);
    const group = this.agreement.add(report);
    if (group >= 0) this.placed.push({ point: report.definition.sweep, group });
    return true;
  }
  finish(excerpter) {
    const { first, placed, names } = this;
    const { groups } = this.agreement;
    const columns = outputColumnsOf(first);
    const between = (pairs2) => pairs2.reduce((found, [a, b]) => found.add(groups[a], groups[b]), new Differences(columns, first.inputs.count));
    const swept = Object.keys(first.definition.sweep).filter(
      (axis) => placed.some(({ point }) => point[axis] !== placed[0].point[axis])
    );
    const pairs = swept.map((axis) => pairsAlong(axis, placed));
    const axes = swept.map((name, i) => ({ name, effect: pairs[i] && between(pairs[i]).tally() }));
    const all = between([
      ...groups.map((_, group) => [0, group]),
      ...pairs.flatMap((some) => some ?? [])
    ]);
    const complete = placed.length === swept.reduce((size, axis) => size * new Set(placed.map(({ point }) => point[axis])).size, 1);
    const mattering = axes.filter(({ effect }) => !complete || effect?.differing !== 0).map(({ name }) => name);
    const sides = groups.slice(0, MAX_SIDES);
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      definition: first.definition,
      varying: [...this.varying],
      rowCount: first.inputs.count,
      inexact: countMarks(groups),
      axes,
      unexamined: names.length - placed.length,
      swept: groups.length > 1 ? {
        excerpt: excerpter.differences(first, sides, all),
        labels: sides.map((_, group) => nameGroup(group, placed, mattering)),
        outcomes: groups.length
      } : void 0,
      steady: excerpter.results({ ...first, ...groups[0] }, (row) => !all.inRow(row)),
      digest: digestOf([names, placed], [first.inputs, ...groups.map(({ outputs }) => outputs)])
    };
  }
};
function settingsOf({ definition }) {
  return { ...definition.modes, wave_size: definition.waveSize };
}
var ResultsCollector = class {
  constructor(excerpter) {
    this.excerpter = excerpter;
  }
  excerpter;
  finished = [];
  current;
  add(name, report) {
    if (this.current?.add(name, report)) return;
    this.finish();
    this.current = new ProbeCollector(report.probe ?? name, report);
    this.current.add(name, report);
  }
  finish() {
    if (this.current) this.finished.push(this.current.finish(this.excerpter));
    this.current = void 0;
    return this.finished;
  }
};

export {
  Differences,
  digestOf,
  rowsWhere,
  Excerpter,
  ResultsCollector
};
