import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Locator
} from "./chunk-J43DZMEF.js";
import {
  Differences,
  Excerpter,
  decode,
  differingRows,
  excerptOf,
  fingerprintOf,
  rowsWhere,
  sumTallies
} from "./chunk-IMUJWJCX.js";
import {
  DIGESTS,
  ROWS,
  allInputColumns,
  canExplain,
  definitionChanges,
  domainOf,
  furtherSheets,
  inputColumnsOf,
  isMemory,
  isWritten,
  keysOf,
  pickSheet,
  relationOf,
  rowsSheet,
  setupChanges
} from "./chunk-LJKSS3OX.js";
import {
  isLaneIndependent
} from "./chunk-YL5B2QUF.js";
import {
  MARK_NAMES,
  countMarks,
  emptyResults,
  pickResults,
  placeResults
} from "./chunk-AKXTBTJJ.js";
import {
  MODE_NAMES
} from "./chunk-FHYMQC4K.js";
import {
  UNTYPED_INPUTS,
  bitsOf,
  boxesOf,
  infinity,
  layoutOf,
  rangeValue,
  signBit,
  storeBits
} from "./chunk-4LDZACXJ.js";
import {
  DEFAULT_SETTINGS,
  isSameTable
} from "./chunk-FDDPARTA.js";
import {
  LIMITS
} from "./chunk-YLP2NUSS.js";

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

// src/compare/digests.ts
function floatClasses(format, sign) {
  const [base, inf, minus] = [
    sign === "negative" ? signBit(format) : 0n,
    infinity(format),
    sign === "negative" ? "-" : ""
  ];
  const normal = 1n << BigInt(format.fractionBits);
  return [
    [base, `${minus}0`],
    [base + 1n, `every ${sign} denormal`],
    [base + normal, `every ${sign} normal number`],
    [base + inf, `${minus}inf`],
    [base + inf + 1n, `every ${sign} signalling NaN`],
    [base + inf + normal / 2n, `every ${sign} quiet NaN`]
  ];
}
function asClasses(first, last, type) {
  const { float, elements } = layoutOf(type);
  if (!float || elements > 1) return void 0;
  const classes = [...floatClasses(float, "positive"), ...floatClasses(float, "negative")];
  const starts = [...classes.map(([start]) => start), 2n * signBit(float)];
  const [from, to] = [starts.indexOf(first), starts.indexOf(last + 1n)];
  if (from < 0 || to <= from + 1) return from >= 0 && to === from + 1 ? classes[from][1] : void 0;
  const names = classes.slice(from, to).map(([, name]) => name).join(", ");
  return names.replace(/-0, every negative denormal, .*negative quiet NaN/, `every ${type} with its sign set`).replace(/^0, every positive denormal, .*positive quiet NaN/, `every ${type} with its sign clear`).replace(/signalling NaN, every \w+ quiet NaN/g, "NaN").replace(/, ([^,]*)$/, " and $1");
}
function valueText(bits, type) {
  const words = new Uint32Array(2);
  storeBits(words, 0, bits, type);
  const { hex, value } = decode(type, words, 0);
  if (value === "") return `0x${hex}`;
  return layoutOf(type).float ? `${value} (0x${hex})` : value;
}
function rangesIn({ starts, counts }, columns, ranges) {
  return ranges.map((range, at) => ({
    ...range,
    first: rangeValue(range, starts[at], columns[at].type),
    count: counts[at]
  }));
}
function rangeText(range, { name, type }, isAlone) {
  const { first, step, count } = range;
  const last = rangeValue(range, count - 1, type);
  if (count === 1) return `${name} = ${valueText(first, type)}`;
  const set = step === 1n && (count === 2 ** bitsOf(type) ? `every ${type}` : asClasses(first, last, type));
  if (set) return isAlone ? set : `${set} as ${name}`;
  return `${name} from ${valueText(first, type)} to ${valueText(last, type)}${step === 1n ? "" : ` in steps of ${step}`}`;
}
function boxText(box, columns, ranges) {
  const varying = [...ranges.keys()].filter((column) => ranges[column].count > 1);
  const taken = rangesIn(box, columns, ranges);
  const told = varying.length > 0 ? varying : [0];
  return told.map((column) => rangeText(taken[column], columns[column], told.length === 1)).join(", with ");
}
function rangeYaml(range, { name, type }) {
  const { signed, elements, elementBits } = layoutOf(type);
  const text = (bits) => signed && elements === 1 ? String(BigInt.asIntN(elementBits, bits)) : `0x${bits.toString(16)}`;
  const [first, last] = [range.first, rangeValue(range, range.count - 1, type)];
  if (range.count === 1) return `${name}: ${text(first)}`;
  const [from, to] = last < first ? [first, last].map(text) : [first, last].map((bits) => `0x${bits.toString(16)}`);
  return `${name}: { from: ${from}, to: ${to}${range.step === 1n ? "" : `, step: ${range.step}`} }`;
}
function listingProbe(report, { ranges }, first, end) {
  const { definition, inputColumns, outputColumns, probe = "probe" } = report;
  const columns = inputColumns ?? UNTYPED_INPUTS;
  const typed = (some) => `{ ${some.map(({ name, type, register }) => `${name}: ${type}${register ? ` in ${register}` : ""}`).join(", ")} }`;
  const products = boxesOf(ranges, first, end).map(
    (box) => `{ ${rangesIn(box, columns, ranges).map((range, at) => rangeYaml(range, columns[at])).join(", ")} }`
  );
  const rows = end - first > LIMITS.rowsPerCase ? [`exhaust: ${products[0]}`] : ["generate:", ...products.map((one) => `  - product: ${one}`)];
  return [
    `- id: ${probe.slice(0, LIMITS.idLength - "-rows".length)}-rows`,
    "body: |",
    ...definition.body.trimEnd().split("\n").map((line) => `  ${line.trim()}`),
    `modes: { ${MODE_NAMES.map((name) => `${name}: ${definition.modes[name] ?? 0}`).join(", ")} }`,
    ...definition.waveSize === DEFAULT_SETTINGS.waveSize ? [] : [`wave: ${definition.waveSize}`],
    ...inputColumns ? [`inputs: ${typed(inputColumns)}`] : [],
    `outputs: ${outputColumns ? typed(outputColumns) : report.outputs.width}`,
    ...rows
  ].join("\n  ");
}
function describeBlocks(report, blocks) {
  const exhausted = report.exhausted;
  const { rows, blockRows, ranges } = exhausted;
  const endOf = (block) => Math.min(rows, (block + 1) * blockRows);
  const stretches = [];
  for (const block of blocks) {
    const last = stretches.at(-1);
    if (last?.[1] === block * blockRows) last[1] = endOf(block);
    else stretches.push([block * blockRows, endOf(block)]);
  }
  return {
    ranges: stretches.flatMap(([first, end]) => boxesOf(ranges, first, end)).map((box) => boxText(box, report.inputColumns ?? UNTYPED_INPUTS, ranges)),
    rows: stretches.reduce((sum, [first, end]) => sum + end - first, 0),
    probe: listingProbe(report, exhausted, blocks[0] * blockRows, endOf(blocks[0]))
  };
}

// src/compare/compare-sheets.ts
var Examiner = class {
  excerpter;
  locator;
  constructor(wantedRows, effort) {
    this.locator = new Locator(effort);
    this.excerpter = new Excerpter(wantedRows);
  }
  describe(frame, found) {
    const { space, exhaustive } = frame;
    const { tally, values } = found.count();
    const leans = [...found.leans].map(([{ name }, lean]) => ({ output: name, lean }));
    const common = { ...tally, space, leans, sampled: exhaustive !== void 0 && space !== DIGESTS };
    if (values === 0 || common.sampled) return common;
    if (!exhaustive) return { ...common, where: this.locator.locate(frame, found, tally) };
    const blocks = { ...describeBlocks(exhaustive, [...differingRows(found)]), differing: values };
    return { ...common, causes: [], blocks };
  }
};
var MANY_ROWS = 4096;
function differencesAmong(frame, pairs) {
  const { inputs } = frame;
  const all = new Differences(frame, inputs.count);
  all.rowCount = inputs.count;
  for (const [a, b] of pairs) {
    const one = new Differences(frame, inputs.count);
    if (!one.add(inputs, a, b, inputs.count > MANY_ROWS ? all : void 0)) continue;
    if (pairs.length === 1) return one.settle();
    all.include(one.settle());
  }
  return all;
}
function align(before, after) {
  const { count } = after.inputs;
  if (isSameTable(before.inputs, after.inputs))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 }, isAdded: () => false };
  const partners = pairRows(keysOf(before), keysOf(after));
  const places = rowsWhere(count, (row) => partners[row] >= 0);
  const earlierPlaces = places.map((row) => partners[row]);
  const compared = places.length;
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0);
  return {
    sides: [pickSheet(before, earlierPlaces), pickSheet(after, places)],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    isAdded: (row) => partners[row] < 0
  };
}
var SheetComparer = class {
  constructor(first, examiner, tolerances, capacity = LIMITS.rowsPerCase) {
    this.examiner = examiner;
    this.tolerances = tolerances;
    const { inputColumns, outputColumns } = first;
    this.found = new Differences({ inputColumns, outputColumns }, capacity, tolerances);
    this.room = examiner.excerpter.room(first, 2 * this.found.width);
  }
  examiner;
  tolerances;
  found;
  inexact = countMarks([]);
  kept = [];
  room;
  fingerprint = "";
  add(before, after) {
    const { found, inexact } = this;
    const first = found.rowCount;
    const marked = countMarks([before, after]);
    for (const mark of MARK_NAMES) inexact[mark] += marked[mark];
    if (!found.add(after.inputs, before, after)) return;
    this.fingerprint = fingerprintOf([this.fingerprint, first], [after.inputs, before.outputs, after.outputs]);
    if (this.room === 0) return;
    const rows = differingRows(found, this.room, first);
    this.room -= rows.length;
    this.kept.push({
      rows: rows.map((row) => first + row),
      sides: [before, after].map((side) => pickResults(side, rows))
    });
  }
  /** `frame` has all the rows. */
  finish(frame, rows, reread) {
    const { found, examiner, inexact, fingerprint } = this;
    const difference = examiner.describe(frame, found.settle());
    const excerpt = difference.differing > 0 ? this.excerpt(frame, reread) : void 0;
    return { ...difference, excerpt, rows, inexact, tolerated: found.tolerated, fingerprint };
  }
  excerpt(frame, reread) {
    const { found, kept } = this;
    const { excerpter } = this.examiner;
    const rows = new Uint32Array(kept.reduce((sum, piece) => sum + piece.rows.length, 0));
    const sides = [0, 1].map(() => emptyResults(rows.length, found.width));
    let next = 0;
    for (const piece of kept) {
      rows.set(piece.rows, next);
      sides.forEach((side, i) => placeResults(side, piece.sides[i], next));
      next += piece.rows.length;
    }
    const excerpt = { ...excerptOf(frame, rows, sides, found.count().values), causes: found.causesIn(rows) };
    const isShort = this.room === 0 && rows.length < (excerpter.wantedRows ?? 0);
    const columns = { inputColumns: excerpt.inputColumns, outputColumns: excerpt.outputColumns };
    const whole = isShort && reread ? relisting(reread, columns, found.verdicts, this.tolerances) : void 0;
    return excerpter.charge({ ...excerpt, whole });
  }
};
var RELISTED_ROWS = 4096;
function relisting(reread, columns, verdicts, tolerances) {
  return async function* () {
    for await (const sheets of reread()) {
      const { count } = sheets[1].inputs;
      for (let first = 0; first < count; first += RELISTED_ROWS) {
        const some = Uint32Array.from({ length: Math.min(RELISTED_ROWS, count - first) }, (_, row) => first + row);
        const [before, after] = sheets.map((sheet) => pickSheet(sheet, some));
        const found = new Differences(columns, some.length, tolerances);
        if (found.add(after.inputs, before, after))
          yield new Excerpter().differences({ ...after, ...columns }, [before, after], found.settle(verdicts));
      }
    }
  };
}

// src/compare/compare-reports.ts
function heldReport(report) {
  return { blocks: () => [report], whole: () => report };
}
async function compareSources(sources, options) {
  const { examiner = new Examiner(), tolerances, check } = options;
  const whole = (before2, after2) => {
    check?.(before2, after2);
    return { before: before2, after: after2, result: compareReports(before2, after2, { examiner, tolerances }, sources) };
  };
  let first;
  let rows;
  for await (const pair of inStep(sources)) {
    if (!pair || first && !(lineUp(...first) && lineUp(...pair)))
      return whole(await sources[0].whole(), await sources[1].whole());
    if (first && !rows) check?.(...first);
    if (first) (rows ??= new RowsComparer(first, examiner, tolerances)).add(...pair);
    first ??= pair;
  }
  const [before, after] = first;
  if (!rows) return whole(before, after);
  const sheet = rows.finish(rereadingBlocks(sources));
  return { before, after, result: conclude(before, after, sheet, [], examiner, sources) };
}
async function* inStep(sources) {
  const [a, b] = sources.map(async function* (source) {
    yield* source.blocks();
  });
  try {
    for (; ; ) {
      const [before, after] = [await a.next(), await b.next()];
      if (before.done && after.done) return;
      yield before.done || after.done ? void 0 : [before.value, after.value];
    }
  } finally {
    await Promise.all([a.return(), b.return()]);
  }
}
function lineUp(before, after) {
  return String(before.outputRegisters) === String(after.outputRegisters) && isSameTable(before.inputs, after.inputs);
}
var RowsComparer = class {
  comparer;
  head;
  words;
  names = [];
  count = 0;
  constructor(first, examiner, tolerances) {
    this.head = first[1];
    const frame = { ...rowsSheet(this.head), inputColumns: allInputColumns(this.head) };
    this.comparer = new SheetComparer(frame, examiner, tolerances);
    this.words = new Uint32Array(LIMITS.rowsPerCase * this.head.inputs.width);
    this.add(...first);
  }
  add(before, after) {
    this.comparer.add(before, after);
    this.words.set(after.inputs.words, this.count * after.inputs.width);
    for (const name of after.rowNames ?? []) this.names.push(name);
    this.count += after.inputs.count;
  }
  finish(reread) {
    const { count, head, comparer } = this;
    const { width } = head.inputs;
    const inputs = { count, width, words: this.words.subarray(0, count * width) };
    const names = head.rowNames && this.names;
    const frame = { ...rowsSheet(head), inputs, names, inputColumns: inputColumnsOf({ ...head, inputs }) };
    return comparer.finish(frame, { compared: count, added: 0, removed: 0, moved: 0 }, reread);
  }
};
function rereadingBlocks(sources) {
  return async function* () {
    let first = 0;
    for await (const pair of inStep(sources)) {
      if (!pair) return;
      const places = Uint32Array.from({ length: pair[1].inputs.count }, (_, row) => first + row);
      yield [rowsSheet(pair[0]), { ...rowsSheet(pair[1]), places }];
      first += places.length;
    }
  };
}
function rereadingWhole(sources, space) {
  if (!sources) return void 0;
  return async function* () {
    const [before, after] = [await sources[0].whole(), await sources[1].whole()];
    const pairs = space === ROWS ? [sharedRows(before, after)] : sharedSheets(before, after);
    for (const pair of pairs) if (pair[0].space === space) yield align(...pair).sides;
  };
}
function sharedRows(before, after) {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register));
  return [rowsSheet(before, shared), rowsSheet(after, shared)];
}
function sharedSheets(before, after) {
  const earlier = furtherSheets(before).filter(({ space }) => space !== DIGESTS || domainOf(before) === domainOf(after));
  return furtherSheets(after).flatMap(
    (sheet) => earlier.filter(({ space }) => space === sheet.space).map((was) => [was, sheet])
  );
}
function compareReports(before, after, { examiner = new Examiner(), tolerances } = {}, sources) {
  const { excerpter } = examiner;
  const alignment = align(...sharedRows(before, after));
  const [was, is] = alignment.sides;
  const comparer = new SheetComparer(is, examiner, tolerances, is.inputs.count);
  comparer.add(was, is);
  const rows = comparer.finish(is, alignment.rows, rereadingWhole(sources, ROWS));
  const additions = [];
  const addedRegisters = after.outputRegisters.filter((register) => !before.outputRegisters.includes(register));
  if (rows.rows.added > 0 && after.outputs.width > 0)
    additions.push({ what: "rows", excerpt: excerpter.results(rowsSheet(after), alignment.isAdded) });
  if (addedRegisters.length > 0)
    additions.push({ what: "outputs", excerpt: excerpter.results(rowsSheet(after, addedRegisters)) });
  return conclude(before, after, rows, additions, examiner, sources);
}
var UNEXPLAINED = { history: "drift", devices: "device", emulator: "model", model: "model" };
function conclude(before, after, rows, additions, examiner, sources) {
  const relation = relationOf(before, after);
  const memory = compareFurther(before, after, examiner, sources);
  const sheets = [rows, ...memory.sheets];
  const ofWords = sheets.filter(({ space }) => space !== DIGESTS);
  const only = (a, b) => a.outputRegisters.filter((name) => !b.outputRegisters.includes(name));
  const [added, removed] = [only(after, before), only(before, after)];
  const registers = { compared: after.outputRegisters.length - added.length, added, removed };
  const edits = definitionChanges(before, after).filter(({ field }) => relation !== "model" || field !== "exhaust");
  const shifted = rows.rows.added + rows.rows.removed + rows.rows.moved > 0;
  const positionMatters = shifted && !isLaneIndependent(after.definition.body);
  const isExplained = positionMatters || edits.some(canExplain);
  const isResized = sheets.some((sheet) => sheet.rows.added + sheet.rows.removed > 0) || added.length + removed.length > 0 || edits.some(({ field }) => field === "capture" || field === "exhaust");
  const differs = sheets.some(({ differing }) => differing > 0);
  const reason = differs && !isExplained ? UNEXPLAINED[relation] : differs || isResized ? "definition" : void 0;
  const inexact = countMarks([]);
  for (const sheet of ofWords) for (const mark of MARK_NAMES) inexact[mark] += sheet.inexact[mark];
  const all = [...additions, ...memory.additions];
  const shown = all.flatMap(({ excerpt }) => [excerpt.inputs, excerpt.sides[0].outputs]);
  const fingerprints = sheets.map(({ fingerprint }) => fingerprint);
  return {
    ...sumTallies(ofWords),
    reason,
    edits,
    setupChanges: setupChanges(before, after, !isExplained),
    bodies: reason || edits.length > 0 ? bodyTextsToDiff(before, after) : void 0,
    registers,
    positionMatters,
    inexact,
    sheets,
    additions: all,
    fingerprint: reason ? fingerprintOf([after.outputRegisters, fingerprints], shown) : ""
  };
}
function compareFurther(before, after, examiner, sources) {
  const additions = [];
  const show = (sheet, isAdded) => {
    const excerpt = examiner.excerpter.results(sheet, (row) => isAdded(row) && isWritten(sheet, row));
    additions.push({ what: "memory", excerpt });
  };
  const pairs = sharedSheets(before, after);
  const sheets = pairs.map((pair) => {
    const { sides, rows, isAdded } = align(...pair);
    const comparer = new SheetComparer(sides[1], examiner, void 0, rows.compared);
    comparer.add(...sides);
    if (rows.added > 0) show(pair[1], isAdded);
    return comparer.finish(sides[1], rows, rereadingWhole(sources, pair[1].space));
  });
  const isNew = (space) => isMemory(space) && !sheets.some((sheet) => sheet.space === space);
  if (after.captured?.some(({ space }) => isNew(space))) {
    for (const sheet of furtherSheets(after)) if (isNew(sheet.space)) show(sheet, () => true);
  }
  return { sheets, additions };
}
function bodyTextsToDiff(before, after) {
  const [was, is] = [before.definition.body, after.definition.body];
  if (!before.family || !after.family || before.family.template === after.family.template !== (was === is))
    return [was, is];
  return [before.family.template, after.family.template];
}

export {
  describeBlocks,
  isSameRow,
  Examiner,
  differencesAmong,
  heldReport,
  compareSources
};
