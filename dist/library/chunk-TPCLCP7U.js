import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deviceLabels,
  targetText
} from "./chunk-KTJ5ZJ7M.js";
import {
  code,
  fingerprintOf,
  listed
} from "./chunk-IMUJWJCX.js";
import {
  counted,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  formatProblem
} from "./chunk-CTRFZ2RZ.js";

// src/views/findings/finding.ts
var HEADINGS = {
  error: "Errors in the manifest",
  failed: "Failed",
  unmet: "Unmet expectations",
  changed: "Changed",
  mismatch: "Where the model differs",
  disagreement: "Where the GPUs disagree",
  new: "New",
  sameAs: "Checked against same_as",
  surprise: "Where the results surprise the emulator",
  removed: "Removed",
  warning: "Warnings",
  remark: "The same, with remarks",
  declined: "Declined by the model",
  skipped: "Skipped"
};
function finding(kind, about, parts) {
  const cases = about.name === void 0 ? [] : [about.name];
  const empty = { devices: [], summary: [], notes: [], deviceNotes: [], listings: [], tables: [], fingerprint: "" };
  return { kind, probe: about.probe, cases, ...empty, ...parts };
}
function titleOf({ probe, cases }) {
  return cases.length === 1 ? cases[0] : probe;
}
function scopeOf({ cases, scope, devices }) {
  const count = scope ? `${formatCount(cases.length)} of ${counted(scope.of, "case")}` : counted(cases.length, "case");
  const which = cases.length > 1 ? [` (${count}`, ...scope?.where ? [", ", ...scope.where] : [], ")"] : [];
  return [...which, `${devices.length > 0 ? ` on ${listed(devices, 8)}` : ""}: `];
}
function notesOf({ notes, deviceNotes }) {
  return [...notes, ...deviceNotes];
}

// src/views/findings/status.ts
var FAILURES = {
  assembly: "it does not assemble.",
  fault: "it faulted.",
  timeout: "it ran out of time.",
  unsupported: "it is not supported."
};
var MODEL_FAILURES = { ...FAILURES, fault: "the model failed.", timeout: "the model did not answer in time." };
var MAX_EXAMPLES = 8;
function statusFindings(entry, origin) {
  const { status, failure, expectations, sameAs, warnings = [], note } = entry;
  const found = warnings.map((warning) => finding("warning", entry, { summary: problemPhrase(warning) }));
  if (failure) {
    const listings = [{ language: "text", text: formatProblem(failure) }];
    const summaries = origin.setup?.kind === "model" ? MODEL_FAILURES : FAILURES;
    found.push(finding("failed", entry, { summary: [summaries[failure.kind]], listings }));
  }
  const pinned = pinnedPart(entry);
  if (expectations && pinned.unmet > 0) found.push(finding("unmet", entry, unmetParts({ ...expectations, ...pinned })));
  if (sameAs) found.push(finding(sameAs.differingRows > 0 ? "unmet" : "sameAs", entry, sameAsParts(sameAs, origin)));
  if (status === "skipped" || status === "declined") found.push(finding(status, entry, { summary: [note ?? ""] }));
  if (status === "removed") found.push(finding("removed", entry, { summary: [note ?? "no longer in the manifest."] }));
  return found;
}
function pinnedPart({ expectations, sameAs }) {
  const { checked = 0, unmet = 0 } = expectations ?? {};
  if (!sameAs || !expectations) return { checked, unmet };
  return { checked: checked - (sameAs.rows - sameAs.undecidedRows), unmet: unmet - sameAs.differingRows };
}
function problemPhrase({ file, line, message }) {
  return file === void 0 ? [message] : [code(line === void 0 ? file : `${file}:${line}`), ` ${message}`];
}
function unmetParts({ checked, unmet, examples }) {
  const notes = examples.slice(0, Math.min(unmet, MAX_EXAMPLES)).map(({ row, rowName, column, expected, actual }) => {
    const place = row === 0 ? [`In ${column}`] : [`Row ${row}${rowName ? ` (${rowName})` : ""}, `, code(column)];
    return [...place, ": expected ", code(expected), ", got ", code(actual), "."];
  });
  return {
    summary: [`${formatCount(unmet)} of ${formatCount(checked)} pinned values ${unmet === 1 ? "is" : "are"} not met.`],
    notes
  };
}
function sameAsText({ rows, differingRows, undecidedRows, exhaustive }, origin) {
  const noun = exhaustive ? "input" : "row";
  const on = `on ${targetText(origin)}`;
  if (differingRows > 0) return `differ for ${formatCount(differingRows)} of ${counted(rows, noun)} ${on}`;
  if (undecidedRows === 0) return `the same for ${rows === 1 ? `the one ${noun}` : `all ${counted(rows, noun)}`} ${on}`;
  const judged = undecidedRows === rows ? "none" : `only ${formatCount(rows - undecidedRows)}`;
  return `not known to be the same ${on}: ${judged} of ${counted(rows, noun)} could be judged`;
}
function sameAsParts(verdict, origin) {
  const { body, masks, nansAlike, differingRows, undecidedRows, counterexamples } = verdict;
  const notes = [
    masks.some((mask) => mask !== 4294967295) && "Only the bits under the mask count.",
    nansAlike && "Any two NaNs count as the same.",
    undecidedRows > 0 && `Not judged, since a word is approximate or unstable: ${counted(undecidedRows, "row")}.`
  ];
  const caption = differingRows > counterexamples.rows.length ? "The lowest counterexamples" : "The counterexamples";
  return {
    summary: [`the two bodies ${differingRows > 0 ? "" : "are "}${sameAsText(verdict, origin)}.`],
    among: deviceLabels([origin]),
    body: verdict.firstBody,
    notes: notes.flatMap((note) => note ? [[note]] : []),
    listings: differingRows > 0 ? [{ language: "asm", caption: "The second body", text: body }] : [],
    tables: [{ caption, excerpt: counterexamples, labels: ["body", "same_as"] }],
    fingerprint: fingerprintOf("", [counterexamples.inputs, ...counterexamples.sides.map(({ outputs }) => outputs)])
  };
}

export {
  HEADINGS,
  finding,
  titleOf,
  scopeOf,
  notesOf,
  statusFindings,
  problemPhrase,
  sameAsText
};
