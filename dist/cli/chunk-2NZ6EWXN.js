import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  oneLine
} from "./chunk-TT6T4WMC.js";

// src/compare/device-names.ts
var MARKS = { hardware: "", "stand-in": "stand-in", emulator: "emulated" };
var WARNINGS = {
  "stand-in": "these results come from the stand-in driver, which runs kernels in software under AMD's runtime",
  emulator: "these results are emulated"
};
function deviceTitle({ target, setup }) {
  if (!setup) return `an unrecorded device (${target})`;
  const runtime = setup.runtime === "emulator" ? "" : `, ${setup.runtime.toUpperCase()}`;
  return `${nameOf(setup)} (${target})${runtime}${setup.kind === "hardware" ? "" : ", not hardware"}`;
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
  if (kinds.size > 1) return "Not all hardware: no GPU produced the results marked emulated or stand-in.";
  return kinds.size === 0 || only === "hardware" ? void 0 : `Not hardware: ${WARNINGS[only]}. No GPU produced them.`;
}
function nameOf({ device }) {
  return oneLine(device.name, 64).trim();
}

export {
  deviceTitle,
  deviceLabels,
  notHardwareWarning
};
