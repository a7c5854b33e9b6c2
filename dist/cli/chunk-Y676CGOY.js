import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  foldCases,
  foldDevices,
  resultsFinding,
  statusFindings
} from "./chunk-7YZL6KMG.js";
import {
  changeFinding,
  disagreementFinding
} from "./chunk-6P6QWSJD.js";
import {
  code,
  finding,
  joined,
  listed
} from "./chunk-VZ34VGL6.js";
import {
  groupBy
} from "./chunk-P3XORCCD.js";
import {
  deviceLabels,
  deviceTitle,
  notHardwareWarning
} from "./chunk-2NZ6EWXN.js";
import {
  relationOf
} from "./chunk-BFHENWJ2.js";
import {
  counted,
  formatCount
} from "./chunk-VQ4WO3QG.js";
import {
  formatProblem
} from "./chunk-BVUPRSOX.js";
import {
  countCases
} from "./chunk-LJMRR7UU.js";

// src/views/findings/collect.ts
function collectFindings(input) {
  const { devices, disagreements = [], errors = [] } = input;
  const labels = deviceLabels(devices.map(({ comparison }) => comparison.after));
  const sides = [input.base?.label ?? "baseline", input.head.label];
  const manifest = groupBy(errors, ({ file }) => file ?? "").map((problems) => {
    const listings = [{ language: "text", text: problems.map(formatProblem).join("\n") }];
    return finding(
      "error",
      { probe: problems[0].file ?? "manifest" },
      { summary: [`${counted(problems.length, "error")}.`], listings }
    );
  });
  return foldDevices([
    ...manifest,
    ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
    ...foldCases(disagreements.map(disagreementFinding))
  ]);
}
function deviceFindings({ comparison, surprises }, label, sides) {
  const surprising = surprises?.cases.filter(({ result }) => result?.reason === "model") ?? [];
  const findings = [
    ...comparison.cases.flatMap((entry) => [...statusFindings(entry), changeFinding(entry, sides) ?? []].flat()),
    ...newFindings(comparison),
    ...surprising.flatMap((entry) => changeFinding(entry, ["emulator", label]) ?? [])
  ];
  return foldCases(findings).map((one) => ({ ...one, devices: [label] }));
}
function newFindings({ cases, results }) {
  const notes = new Map(cases.map(({ name, note }) => [name, note]));
  return results.map(resultsFinding).map((one) => {
    const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []));
    return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] };
  });
}

// src/views/findings/overview.ts
var COLUMNS = ["Changed", "New", "Removed", "Failed", "Unmet", "Skipped", "Same"];
function overviewOf(input) {
  const comparisons = input.devices.map(({ comparison }) => comparison);
  const labels = deviceLabels(comparisons.map(({ after }) => after));
  const counts = comparisons.map((comparison) => countCases([comparison]));
  const countIn = (device, header) => counts[device][header.toLowerCase()];
  const headers = COLUMNS.filter(
    (header) => !["Unmet", "Skipped"].includes(header) || counts.some((_, i) => countIn(i, header) > 0)
  );
  return {
    verdict: verdictOf(input, comparisons),
    commits: commitsOf(input),
    cautions: [
      notHardwareWarning(comparisons.flatMap(({ before, after }) => before ? [before, after] : after)),
      input.missing?.length ? `Never reported: ${input.missing.join("; ")}.` : void 0,
      ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, labels[i]))
    ].filter((caution) => caution !== void 0),
    headers,
    devices: input.devices.map(({ comparison, artifactUrls = [] }, i) => ({
      title: deviceTitle(comparison.after),
      counts: headers.map((header) => countIn(i, header) > 0 ? formatCount(countIn(i, header)) : ""),
      urls: artifactUrls
    })),
    notes: [
      ...perDevice(
        input.devices.map(({ baseline }) => baseline),
        labels
      ),
      ...perDevice(input.devices.map(modelNote), labels),
      ...perDevice(comparisons.map(approximateNote), labels),
      ...agreementNote(input, comparisons),
      ...input.notices ?? []
    ]
  };
}
function verdictOf({ errors = [], missing = [], disagreements = [] }, comparisons) {
  const counts = countCases(comparisons);
  const overTime = comparisons.every(({ before, after }) => !before || relationOf(before, after) === "history");
  const changed = overTime ? "changed" : "different";
  const parts = [
    [counts.changed, counts.drifted > 0 ? `changed (${formatCount(counts.drifted)} drifted)` : changed],
    [counts.failed, "failed"],
    [counts.new, "new"],
    [counts.removed, "removed"],
    [counts.skipped, "skipped"],
    [counts.same, "the same"]
  ];
  const cases = parts.filter(([count]) => count > 0).map(([count, word], i) => {
    if (i > 0) return `${formatCount(count)} ${word}`;
    return word === "new" ? counted(count, "new case") : `${counted(count, "case")} ${word}`;
  });
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name)).size;
  return [
    errors.length > 0 && `${counted(errors.length, "error")} in the manifest`,
    cases.length > 0 ? cases.join(", ") : errors.length === 0 && "nothing was measured",
    counts.unmet > 0 && `${formatCount(counts.unmet)} with unmet expectations`,
    disputed > 0 && `GPUs disagree on ${formatCount(disputed)}`,
    (missing.length > 0 || comparisons.some(({ after }) => after.stopped !== void 0)) && "incomplete"
  ].filter(Boolean).join("; ");
}
function commitsOf({ head, base }) {
  if (!head.commit && !base?.commit) return [];
  const short = (commit) => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit);
  const against = base && [code(base.label), ...base.commit ? [" at ", short(base.commit)] : []];
  return joined([[head.commit ? short(head.commit) : code(head.label)], ...against ? [against] : []], " against ");
}
function cautionsOf({ before, after }, label) {
  const override = after.setup?.device.targetOverride;
  return [
    after.stopped !== void 0 ? `The run on ${label} is incomplete: ${after.stopped}` : void 0,
    override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : void 0,
    before && relationOf(before, after) !== "history" ? `Before: ${deviceTitle(before)}. After: ${deviceTitle(after)}. They are not one device, so a difference is not drift.` : void 0
  ];
}
function perDevice(sentences, labels) {
  const told = sentences.flatMap((sentence, i) => sentence ? [{ sentence, label: labels[i] }] : []);
  return groupBy(told, ({ sentence }) => sentence).map((group) => {
    const names = listed(
      group.map(({ label }) => label),
      8
    );
    return group.length === labels.length ? group[0].sentence : `${names}: ${group[0].sentence}`;
  });
}
function modelNote({ surprises }) {
  if (!surprises) return void 0;
  const compared = surprises.cases.flatMap(({ result }) => result ?? []);
  const differing = compared.filter(({ reason }) => reason === "model").length;
  return `The emulator models ${counted(compared.length, "measured case")}, and is surprised by ${differing === 0 ? "none" : formatCount(differing)}.`;
}
function approximateNote({ cases }) {
  const words = cases.reduce((sum, { result }) => sum + (result?.inexact.approximate ?? 0), 0);
  return words > 0 ? `Left out of the comparison as approximate: ${counted(words, "word")}.` : void 0;
}
function agreementNote({ disagreements }, comparisons) {
  const measured = comparisons.flatMap(
    ({ cases, after }) => cases.filter(({ status }) => ["same", "changed", "new"].includes(status)).map(({ name }) => `${after.setup?.kind} ${name}`)
  );
  const shared = groupBy(measured, (key) => key).filter((devices) => devices.length > 1).length;
  return disagreements?.length === 0 && shared > 0 ? [`The GPUs agree with each other on the ${counted(shared, "case")} that they share.`] : [];
}

export {
  collectFindings,
  overviewOf
};
