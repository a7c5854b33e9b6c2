import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS,
  keyedBy
} from "./chunk-YLP2NUSS.js";

// src/model/table.ts
function bytesOf({ words, count, width }) {
  return Buffer.from(words.buffer, words.byteOffset, count * width * 4);
}
var HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
function hexWord(word) {
  return HEX_BYTES[word >>> 24] + HEX_BYTES[word >>> 16 & 255] + HEX_BYTES[word >>> 8 & 255] + HEX_BYTES[word & 255];
}
function isSameTable(a, b) {
  return a.count === b.count && a.width === b.width && (a.words === b.words || bytesOf(a).equals(bytesOf(b)));
}
function sliceTable({ width, words }, first, count) {
  return { count, width, words: words.subarray(first * width, (first + count) * width) };
}
function pickInto(to, from, width, rows, words) {
  for (let i = 0, at = 0; i < rows.length; i++)
    for (let w = 0, start = rows[i] * width; w < words.length; w++) to[at++] = from[start + words[w]];
  return to;
}
function pickTable(table, rows, words = [...Array(table.width).keys()]) {
  const picked = pickInto(new Uint32Array(rows.length * words.length), table.words, table.width, rows, words);
  return { count: rows.length, width: words.length, words: picked };
}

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
    help: "The kind of memory. A body with a global, flat or buffer atomic gets coarse by default.",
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
  },
  padding: {
    key: "padding",
    help: "Whether the lanes past the last row run the body on zeros, or start with their bit of EXEC clear.",
    domain: { kind: "choice", choices: ["zeros", "inactive"] },
    default: "zeros",
    sweeps: true,
    report: { field: "padding", presence: "unusual" }
  },
  hazards: {
    key: "hazards",
    help: "Whether the waits that the target needs between instructions are inserted, or the body is kept as it is.",
    domain: { kind: "choice", choices: ["wait", "keep"] },
    default: "wait",
    sweeps: true,
    report: { field: "hazards", presence: "unusual" }
  },
  unsupported: {
    key: "unsupported",
    help: "Whether a case that needs what the target lacks fails there, or is skipped.",
    domain: { kind: "choice", choices: ["fail", "skip"] },
    default: "fail",
    sweeps: false,
    report: null
  }
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingsFrom(valueOf) {
  return keyedBy(SETTING_NAMES, (name) => valueOf(SETTINGS[name], name) ?? SETTINGS[name].default);
}
var DEFAULT_SETTINGS = settingsFrom(() => void 0);

// src/model/case.ts
function createCase(parts) {
  const { name, body } = parts;
  const empty = { sweep: {}, extra: new Uint8Array(), resources: [], expectations: [] };
  return { probe: name, location: { file: body.file }, ...DEFAULT_SETTINGS, ...empty, ...parts };
}
function pointText(point) {
  return point.map(([axis, value]) => `${axis}=${value}`).join(" ");
}

export {
  SETTINGS,
  SETTING_NAMES,
  settingsFrom,
  DEFAULT_SETTINGS,
  createCase,
  pointText,
  bytesOf,
  hexWord,
  isSameTable,
  sliceTable,
  pickInto,
  pickTable
};
