import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ConditionSearch,
  Effort,
  UNKNOWN,
  UNWANTED,
  WANTED,
  axisQuantities,
  inputQuantities,
  laneQuantity
} from "./chunk-IMUJWJCX.js";
import {
  isMemory
} from "./chunk-LJKSS3OX.js";
import {
  isSameTable
} from "./chunk-FDDPARTA.js";
import {
  formatCount
} from "./chunk-2F4A4QGQ.js";

// src/compare/conditions/where.ts
import { createHash } from "node:crypto";
var MAX_PARTS = 4;
var PART_WORK = 6;
var LEAST_SHARE = 0.25;
var MAX_REMEMBERED_WORDS = 1 << 18;
var Locator = class {
  constructor(effort = new Effort()) {
    this.effort = effort;
  }
  effort;
  prepared = /* @__PURE__ */ new Map();
  locate(frame, found, { causes }) {
    const labels = found.labels();
    this.effort.earn(labels.length);
    const prepared = this.prepare(frame);
    const columns = found.differingColumns;
    const noun = isMemory(frame.space) ? "words" : "rows";
    const isAll = !labels.includes(UNWANTED);
    const exact = isAll ? void 0 : this.find(prepared, labels, "exact");
    if (exact) return { phrase: phraseOf(exact, noun), extent: "exact", parts: [] };
    const necessary = isAll ? void 0 : this.find(prepared, labels, "necessary");
    const subjects = columns.length > 1 ? columns.map((column) => ({ output: column.name, labels: () => found.labels([column]) })) : causes.map(({ cause }) => ({ cause, labels: () => found.labels(columns, cause) }));
    const parts = (subjects.length > 1 ? subjects : []).slice(0, MAX_PARTS).flatMap(({ labels: labels2, ...subject }) => {
      if (this.effort.left < PART_WORK * found.rowCount) return [];
      const some = labels2();
      this.effort.left -= PART_WORK * some.length;
      const one = this.find(prepared, some, "brief") ?? this.find(prepared, some, "necessary");
      const isNews = one && (one.matching === one.wanted || one.matching !== necessary?.matching && one.wanted >= LEAST_SHARE * one.matching);
      return isNews ? { ...subject, phrase: phraseOf(one, noun), exact: one.matching === one.wanted } : [];
    });
    const every = `${isMemory(frame.space) ? "at every offset" : "in every row"}${labels.includes(UNKNOWN) ? " that was compared" : ""}`;
    if (isAll) return { phrase: [every], extent: "all", parts };
    const extent = necessary && necessary.matching === necessary.wanted ? "exact" : "some";
    return { phrase: necessary && phraseOf(necessary, noun), extent, parts };
  }
  prepare({ space, inputs, inputColumns, lanes, places }) {
    const key = JSON.stringify([inputColumns, lanes]);
    const last = this.prepared.get(space);
    if (!places && last?.key === key && isSameTable(last.inputs, inputs)) return last;
    const columns = inputColumns.filter(({ role, isUnread }) => role !== "initial" && !isUnread);
    const isApart = lanes && inputs.count < (lanes.likely ? 1 : 2) * lanes.waveSize;
    const lane = lanes ? [laneQuantity({ ...lanes, likely: lanes.likely && !isApart }, places)] : [];
    const values = inputQuantities(columns, inputs);
    const searches = (isApart ? [values, lane] : [[...values, ...lane]]).map(
      (some) => new ConditionSearch(some, this.effort)
    );
    const prepared = { key, inputs, searches, known: /* @__PURE__ */ new Map() };
    if (!places && inputs.words.length <= MAX_REMEMBERED_WORDS) this.prepared.set(space, prepared);
    return prepared;
  }
  find(prepared, labels, kind) {
    const { searches, known } = prepared;
    const search = () => kind === "necessary" ? searches[0].necessary(labels) : searches[0].exact(labels, kind === "brief") ?? searches.at(1)?.exact(labels, true);
    if (labels.length > MAX_REMEMBERED_WORDS) return search();
    const key = kind + createHash("sha1").update(labels).digest("base64");
    if (!known.has(key)) known.set(key, search());
    return known.get(key);
  }
};
function phraseOf({ phrase, wanted, matching }, noun) {
  if (matching === wanted) return ["exactly ", ...phrase];
  return ["only ", ...phrase, ` (${formatCount(wanted)} of those ${formatCount(matching)} ${noun})`];
}
var CaseLocator = class {
  constructor(points) {
    this.points = points;
    this.search = new ConditionSearch(axisQuantities(points), new Effort());
  }
  points;
  search;
  /** Such as "where `ieee` is 1". Undefined if they are all chosen, or if no short condition picks out just these. */
  locate(isChosen) {
    return this.search.exact(
      Uint8Array.from(this.points, (_, i) => isChosen(i) ? WANTED : UNWANTED),
      true
    )?.phrase;
  }
};

export {
  Locator,
  CaseLocator
};
