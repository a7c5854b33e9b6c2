import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS,
  counted,
  keyedBy
} from "./chunk-T4ZUPUM6.js";
import {
  OracleError,
  __commonJS,
  __toESM
} from "./chunk-CTRFZ2RZ.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/common/mistakes.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var MOST_PROBLEMS = 100;
var MOST_FAILURES = 2e3;
var Mistake = class extends Error {
};
var Problems = class {
  found = /* @__PURE__ */ new Map();
  failures = 0;
  stopped = false;
  add(location, message) {
    const problem = { ...location, message };
    this.found.set(JSON.stringify([problem.file, problem.line, message]), problem);
    if (this.found.size >= MOST_PROBLEMS) this.stop();
  }
  /** Records a caught `Mistake` or `OracleError`, and returns its problems. `locate` places those that have no place. */
  record(error, locate) {
    const isInput = error instanceof Mistake || error instanceof OracleError && error.code === "invalid";
    if (this.stopped || !isInput) throw error;
    const problems = error instanceof OracleError ? error.problems : [{ message: error.message }];
    const placed = problems.map((problem) => problem.file ? problem : { ...locate(), ...problem });
    for (const { message, ...location } of placed) this.add(location, message);
    if (++this.failures >= MOST_FAILURES) this.stop();
    return placed;
  }
  throwIfAny() {
    if (this.found.size > 0) throw new OracleError(this.sorted());
  }
  stop() {
    this.stopped = true;
    throw new OracleError([...this.sorted(), { message: `stopped after ${counted(this.found.size, "error")}` }]);
  }
  sorted() {
    const problems = [...this.found.values()];
    const files = [...new Set(problems.map(({ file }) => file))];
    return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
  }
};
function quote(text) {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
function nearest(name, known) {
  if (known.length === 0) return void 0;
  const typed = name.slice(0, 200).toLowerCase();
  const candidate = (0, import_fastest_levenshtein.closest)(typed, known);
  if ((0, import_fastest_levenshtein.distance)(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2)) return candidate;
  const stem = typed.replace(/(?<=...)s$/, "");
  const sharesStart = (other) => other.length > 2 && (typed.startsWith(other) || other.startsWith(stem));
  return known.find((other) => sharesStart(other.toLowerCase()));
}
function suggest(name, known) {
  if (known.length === 0) return "";
  const meant = nearest(name, known);
  if (meant) return `: did you mean "${meant}"?`;
  return `: choose from ${known.slice(0, 24).join(", ")}${known.length > 24 ? ", ..." : ""}`;
}

// src/model/floats.ts
var FLOAT_FORMATS = {
  f16: { exponentBits: 5, fractionBits: 10 },
  bf16: { exponentBits: 8, fractionBits: 7 },
  f32: { exponentBits: 8, fractionBits: 23 },
  f64: { exponentBits: 11, fractionBits: 52 }
};
var DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/;
var HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/;
var WIDEST_EXPONENT = 1e4;
function signBit({ exponentBits, fractionBits }) {
  return 1n << BigInt(exponentBits + fractionBits);
}
function infinity(format) {
  return signBit(format) - (1n << BigInt(format.fractionBits));
}
var quietNan = (format) => infinity(format) | 1n << BigInt(format.fractionBits - 1);
var NAMED = /* @__PURE__ */ new Map([
  ["inf", infinity],
  ["infinity", infinity],
  [".inf", infinity],
  ["nan", quietNan],
  ["qnan", quietNan],
  [".nan", quietNan],
  ["snan", (format) => infinity(format) | 1n],
  ["max", (format) => infinity(format) - 1n],
  ["min_normal", ({ fractionBits }) => 1n << BigInt(fractionBits)],
  ["max_denormal", ({ fractionBits }) => (1n << BigInt(fractionBits)) - 1n],
  ["min_denormal", () => 1n]
]);
function isFloatName(text) {
  return NAMED.has(text.toLowerCase().replace(/^[+-]/, ""));
}
function parseFloatBits(text, format) {
  const sign = text.startsWith("-") ? signBit(format) : 0n;
  const magnitude = text.toLowerCase().replace(/^[+-]/, "");
  const named = NAMED.get(magnitude);
  if (named) return sign | named(format);
  const ratio = exactRatio(magnitude);
  if (!ratio) return void 0;
  if (ratio[0] === 0n) return sign;
  const bits = roundRatio(ratio, format);
  if (bits >= infinity(format)) throw new Mistake(`${quote(text)} would round to infinity: write inf or max`);
  if (bits === 0n) throw new Mistake(`${quote(text)} would round to zero: write 0 or min_denormal`);
  return sign | bits;
}
function exactRatio(text) {
  const decimal = DECIMAL.exec(text);
  const match = decimal ?? HEXADECIMAL.exec(text);
  if (!match) return void 0;
  const [, whole, fraction = "", exponent = "0"] = match;
  const digits = BigInt(`${decimal ? "" : "0x"}${whole}${fraction}`);
  if (digits === 0n) return [0n, 1n];
  const power = Number(exponent) - fraction.length * (decimal ? 1 : 4);
  const scale = (decimal ? 10n : 2n) ** BigInt(Math.min(Math.abs(power), WIDEST_EXPONENT));
  return power < 0 ? [digits, scale] : [digits * scale, 1n];
}
function roundRatio(ratio, { exponentBits, fractionBits }) {
  const lowestExponent = 2 - 2 ** (exponentBits - 1);
  const exponent = Math.max(floorLog2(ratio), lowestExponent);
  const [numerator, denominator] = timesPowerOfTwo(ratio, fractionBits - exponent);
  const significand = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  const up = twiceRest > denominator || twiceRest === denominator && significand % 2n === 1n;
  return (BigInt(exponent - lowestExponent) << BigInt(fractionBits)) + significand + (up ? 1n : 0n);
}
function floorLog2(ratio) {
  const estimate = ratio[0].toString(2).length - ratio[1].toString(2).length;
  const [numerator, denominator] = timesPowerOfTwo(ratio, -estimate);
  return numerator >= denominator ? estimate : estimate - 1;
}
function timesPowerOfTwo([numerator, denominator], power) {
  return power < 0 ? [numerator, denominator << BigInt(-power)] : [numerator << BigInt(power), denominator];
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
  Mistake,
  Problems,
  quote,
  nearest,
  suggest,
  SETTINGS,
  SETTING_NAMES,
  settingsFrom,
  DEFAULT_SETTINGS,
  FLOAT_FORMATS,
  signBit,
  infinity,
  isFloatName,
  parseFloatBits,
  exactRatio,
  roundRatio,
  createCase,
  pointText
};
