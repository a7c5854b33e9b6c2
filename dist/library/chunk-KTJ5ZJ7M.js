import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withUnixLineEnds
} from "./chunk-55C6VSKI.js";

// src/common/inert-text.ts
function inert(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
var DECEIVING = new RegExp("[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}", "gu");
function printable(text) {
  return inert(withUnixLineEnds(text)).replace(DECEIVING, "\uFFFD");
}
function oneLine(text, most = 1e3) {
  return printable((text.length > most ? `${text.slice(0, most)}...` : text).replace(/\s+/g, " "));
}
function firstLines(text, most, width = 240) {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown = lines.slice(0, most).map((line) => printable(line.length > width ? `${line.slice(0, width)}...` : line));
  return lines.length > most ? [...shown, `... and ${lines.length - most} more lines`] : shown;
}

// src/compare/device-names.ts
var MARKS = { hardware: "", "stand-in": "stand-in", emulator: "emulated", model: "modelled" };
var WARNINGS = {
  "stand-in": "these results come from the stand-in driver, which runs kernels in software under AMD's runtime",
  emulator: "these results are emulated",
  model: "these results come from a software model"
};
function deviceTitle({ target, setup, pinned }) {
  if (pinned) return `the results pinned for ${target}`;
  if (!setup) return `an unrecorded device (${target})`;
  const runtime = setup.kind === "emulator" || setup.kind === "model" ? "" : `, ${setup.runtime.toUpperCase()}`;
  return `${nameOf(setup)} (${target})${runtime}${setup.kind === "hardware" ? "" : ", not hardware"}`;
}
function targetText({ target, setup }) {
  return setup && setup.kind !== "hardware" ? `${target} (${MARKS[setup.kind]})` : target;
}
function deviceLabels(sources) {
  const marked = (name, { setup }) => `${setup ? MARKS[setup.kind] : ""} ${name}`.trim();
  const short = sources.map((source) => marked(source.target, source));
  const long = sources.map(
    (source) => marked(`${source.setup ? nameOf(source.setup) : ""} ${source.target}`.trim(), source)
  );
  const count = (labels, label) => labels.filter((other) => other === label).length;
  return sources.map((_, i) => {
    if (count(short, short[i]) === 1) return short[i];
    return count(long, long[i]) === 1 ? long[i] : `${long[i]} (${count(long.slice(0, i + 1), long[i])})`;
  });
}
function notHardwareWarning(sources) {
  const kinds = new Set(sources.map(({ setup }) => setup?.kind ?? "hardware"));
  const [only] = kinds;
  const marks = kinds.has("model") ? "emulated, stand-in or modelled" : "emulated or stand-in";
  if (kinds.size > 1) return `Not all hardware: no GPU produced the results marked ${marks}.`;
  return kinds.size === 0 || only === "hardware" ? void 0 : `Not hardware: ${WARNINGS[only]}. No GPU produced them.`;
}
function nameOf({ device }) {
  return oneLine(device.name, 64).trim();
}

export {
  inert,
  oneLine,
  firstLines,
  deviceTitle,
  targetText,
  deviceLabels,
  notHardwareWarning
};
