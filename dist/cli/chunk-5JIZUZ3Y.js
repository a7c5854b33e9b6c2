import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-HHUUROBL.js";

// src/model/settings.ts
var SETTINGS = {
  waveSize: {
    key: "wave",
    help: "The wave size.",
    domain: { kind: "choice", choices: [32, 64] },
    default: 32,
    sweeps: true,
    report: { field: "wave_size", presence: "required" }
  },
  ldsBytes: {
    key: "lds",
    help: "Bytes of LDS.",
    domain: { kind: "whole", least: 0, most: LIMITS.ldsBytes },
    default: 4096,
    sweeps: true,
    report: { field: "lds_bytes", presence: "required" }
  },
  memory: {
    key: "memory",
    help: "The kind of memory. Global float atomics need coarse.",
    domain: { kind: "choice", choices: ["fine", "coarse"] },
    default: "fine",
    sweeps: true,
    report: { field: "memory", presence: "required" }
  },
  timeoutSeconds: {
    key: "timeout",
    help: "Seconds before a dispatch counts as hung.",
    domain: { kind: "seconds", most: LIMITS.timeoutSeconds },
    default: 10,
    sweeps: false,
    report: null
  },
  repeat: {
    key: "repeat",
    help: "Runs each case this many times and marks the words that vary.",
    domain: { kind: "whole", least: 1, most: LIMITS.repeat },
    default: 1,
    sweeps: false,
    report: { field: "repeat", presence: "optional" }
  }
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingsFrom(valueOf) {
  const entries = SETTING_NAMES.map((name) => [name, valueOf(SETTINGS[name], name) ?? SETTINGS[name].default]);
  return Object.fromEntries(entries);
}
var DEFAULT_SETTINGS = settingsFrom(() => void 0);

export {
  SETTINGS,
  SETTING_NAMES,
  settingsFrom,
  DEFAULT_SETTINGS
};
