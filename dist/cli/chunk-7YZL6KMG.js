import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  HEADINGS,
  causesText,
  code,
  finding,
  inexactNotes,
  joined,
  listed,
  shareText,
  titleOf
} from "./chunk-VZ34VGL6.js";
import {
  groupBy
} from "./chunk-P3XORCCD.js";
import {
  pointText
} from "./chunk-OJQMQEK2.js";
import {
  counted,
  formatCount
} from "./chunk-VQ4WO3QG.js";
import {
  formatProblem
} from "./chunk-BVUPRSOX.js";

// src/views/findings/fold.ts
var MAX_CASES_NAMED = 6;
var MAX_SEPARATE = 2;
var MAX_VARIANTS = 16;
function foldCases(findings) {
  const alike = groupBy(findings, contentKey).map((group) => ({
    ...group[0],
    cases: [...new Set(group.flatMap(({ cases }) => cases))]
  }));
  const byProbe = groupBy(
    alike,
    (one, i) => one.tables.length > 0 && one.kind !== "new" ? `${one.kind} ${one.probe}` : String(i)
  );
  return byProbe.flatMap((group) => group.length > MAX_SEPARATE ? [digestSweep(group)] : group.map(nameCases));
}
function foldDevices(findings) {
  const kinds = Object.keys(HEADINGS);
  return groupBy(findings, (one) => contentKey(one) + JSON.stringify(one.cases)).map((group) => ({ ...group[0], devices: group.flatMap(({ devices }) => devices) })).sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
function contentKey({ kind, probe, summary, notes, listings, tables, digest }) {
  return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), digest]);
}
function nameCases(one) {
  if (one.cases.length < 2 || ["new", "warning", "skipped"].includes(one.kind)) return one;
  return { ...one, notes: [...one.notes, ["In ", code(listed(one.cases, MAX_CASES_NAMED)), "."]] };
}
function digestSweep(group) {
  const names = (one) => one.cases.length > 1 ? listed(one.cases, 2) : titleOf(one);
  const variants = group.slice(0, MAX_VARIANTS).map((one) => [code(names(one)), ": ", ...one.summary]);
  if (group.length > MAX_VARIANTS) variants.push([`And ${counted(group.length - MAX_VARIANTS, "more way")}.`]);
  const distinct = (items) => groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
  return {
    ...group[0],
    cases: group.flatMap(({ cases }) => cases),
    summary: [`its cases differ in ${group.length} ways.`],
    notes: [...variants, ...distinct(group.flatMap(({ notes }) => notes)).slice(0, MAX_VARIANTS)],
    listings: distinct(group.flatMap(({ listings }) => listings)).slice(0, 1),
    tables: group.flatMap(
      (one) => one.tables.map((table) => ({
        ...table,
        cases: one.cases,
        caption: [names(one), table.caption].filter(Boolean).join(": ")
      }))
    ),
    digest: group.map(({ digest }) => digest).join()
  };
}

// src/views/findings/results.ts
function resultsFinding(results) {
  const { cases, description, swept, unexamined } = results;
  const notes = [...axisNotes(results), ...inexactNotes(results.inexact), settingsNote(results)];
  if (description) notes.unshift([description]);
  if (unexamined > 0) notes.push([`All this leaves out ${counted(unexamined, "case")} with yet other results.`]);
  const outcomes = swept ? `, with ${unexamined > 0 ? "more than " : ""}${swept.outcomes} distinct outcomes` : cases.length > 1 ? ", the same in every case" : "";
  return finding("new", results, {
    cases,
    summary: [`${counted(results.rowCount, "row")}${outcomes}.`],
    notes,
    listings: [{ language: "asm", text: results.definition.body }],
    tables: tablesOf(results),
    digest: results.digest
  });
}
function axisNotes({ axes }) {
  const notes = axes.flatMap(({ name, effect }) => {
    if (!effect) return [[code(name), ": no two of these cases differ in it alone."]];
    return effect.differing > 0 ? [[code(name), ` changes ${shareText(effect)}${causesText(effect)}.`]] : [];
  });
  const idle = axes.filter(({ effect }) => effect?.differing === 0).map(({ name }) => [code(name)]);
  if (idle.length > 0) notes.push([...joined(idle, ", "), idle.length === 1 ? " changes nothing." : " change nothing."]);
  return notes;
}
function settingsNote({ definition, varying }) {
  const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name));
  const wave = varying.includes("wave_size") ? "" : ` in wave${definition.waveSize}`;
  return ["Under ", modes.length > 0 ? code(pointText(modes)) : "the swept modes", `${wave}.`];
}
function tablesOf({ swept, steady, unexamined }) {
  if (!swept) return [{ excerpt: steady }];
  const { excerpt, labels, outcomes } = swept;
  const part = labels.length < outcomes ? `, in the first ${labels.length} outcomes` : "";
  return [
    { caption: `What the sweep changes${part}`, excerpt, labels },
    { caption: `The same in every case${unexamined > 0 ? " examined" : ""}`, excerpt: steady, minor: true }
  ];
}

// src/views/findings/status.ts
var FAILURES = {
  assembly: "it does not assemble.",
  fault: "it faulted.",
  timeout: "it ran out of time.",
  unsupported: "it is not supported."
};
var MAX_EXAMPLES = 8;
function statusFindings(entry) {
  const { status, failure, expectations, warnings = [], note } = entry;
  const found = warnings.map((warning) => finding("warning", entry, { summary: problemPhrase(warning) }));
  if (failure) {
    const listings = [{ language: "text", text: formatProblem(failure) }];
    found.push(finding("failed", entry, { summary: [FAILURES[failure.kind]], listings }));
  }
  if (expectations?.unmet) found.push(finding("unmet", entry, unmetParts(expectations)));
  if (status === "skipped") found.push(finding("skipped", entry, { summary: [note ?? ""] }));
  if (status === "removed") found.push(finding("removed", entry, { summary: [note ?? "no longer in the manifest."] }));
  return found;
}
function problemPhrase({ file, line, message }) {
  return file === void 0 ? [message] : [code(line === void 0 ? file : `${file}:${line}`), ` ${message}`];
}
function unmetParts({ checked, unmet, examples }) {
  const notes = examples.slice(0, MAX_EXAMPLES).map(({ row, column, expected, actual }) => {
    return [`Row ${row}, `, code(column), ": expected ", code(expected), ", got ", code(actual), "."];
  });
  return {
    summary: [`${formatCount(unmet)} of ${formatCount(checked)} pinned values ${unmet === 1 ? "is" : "are"} not met.`],
    notes
  };
}

export {
  foldCases,
  foldDevices,
  resultsFinding,
  statusFindings
};
