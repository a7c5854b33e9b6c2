import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  counted,
  formatCount
} from "./chunk-VQ4WO3QG.js";

// src/views/findings/finding.ts
var HEADINGS = {
  error: "Errors in the manifest",
  failed: "Failed",
  unmet: "Unmet expectations",
  changed: "Changed",
  disagreement: "Where the GPUs disagree",
  new: "New",
  surprise: "Where the results surprise the emulator",
  removed: "Removed",
  warning: "Warnings",
  remark: "The same, with remarks",
  skipped: "Skipped"
};
function finding(kind, about, parts) {
  const cases = about.name === void 0 ? [] : [about.name];
  return {
    kind,
    probe: about.probe,
    cases,
    devices: [],
    summary: [],
    notes: [],
    listings: [],
    tables: [],
    digest: "",
    ...parts
  };
}
function titleOf({ probe, cases }) {
  return cases.length === 1 ? cases[0] : probe;
}
function scopeOf({ cases, devices }) {
  const count = cases.length > 1 ? ` (${counted(cases.length, "case")})` : "";
  return `${count}${devices.length > 0 ? ` on ${listed(devices, 8)}` : ""}: `;
}
function code(text) {
  return { code: String(text) };
}
function plain(phrase) {
  return phrase.map((part) => typeof part === "string" ? part : part.code).join("");
}
function listed(items, most) {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : "";
  return items.slice(0, most).join(", ") + more;
}
function joined(phrases, separator) {
  return phrases.flatMap((phrase, i) => i === 0 ? phrase : [separator, ...phrase]);
}
var MAX_CAUSES = 6;
function causesText({ causes }) {
  if (causes.every(({ cause }) => cause === "other")) return "";
  const texts = causes.map(({ cause, words }) => {
    if (cause.endsWith("ulp")) return `${formatCount(words)} by ${cause}`;
    if (cause === "sign of zero") return `${counted(words, "sign")} of zero`;
    return cause === "other" ? `${formatCount(words)} other` : counted(words, cause);
  });
  return ` (${listed(texts, MAX_CAUSES)})`;
}
function shareText({ differing, words }) {
  return `${formatCount(differing)} of ${counted(words, "word")}`;
}
function tallyText(tally) {
  return `${shareText(tally)} ${tally.differing === 1 ? "differs" : "differ"}${causesText(tally)}.`;
}
function inexactNotes({ approximate, unstable }) {
  const notes = [];
  if (unstable > 0) notes.push([`Unstable between repeats, and never compared: ${counted(unstable, "word")}.`]);
  if (approximate > 0)
    notes.push([`Only approximated by the emulator, and never compared: ${counted(approximate, "word")}.`]);
  return notes;
}

export {
  HEADINGS,
  finding,
  titleOf,
  scopeOf,
  code,
  plain,
  listed,
  joined,
  causesText,
  shareText,
  tallyText,
  inexactNotes
};
