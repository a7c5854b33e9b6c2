import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseBody,
  runsOn
} from "./chunk-Y2CJ5CBA.js";
import {
  decodeText,
  refuseUtf16
} from "./chunk-55C6VSKI.js";
import {
  partition
} from "./chunk-IHJ66U6K.js";
import {
  combinations,
  exhaustiveRows,
  hasMemoryAtomic,
  joinedValues,
  listedValues,
  tableRows,
  valueAt
} from "./chunk-YLDSQ3OZ.js";
import {
  statementsOf
} from "./chunk-YL5B2QUF.js";
import {
  ZodMiniOptional,
  _enum,
  _gt,
  _gte,
  _lazy,
  _lte,
  _minLength,
  _regex,
  array,
  boolean,
  globalRegistry,
  int,
  literal,
  meta,
  number,
  optional,
  pipe,
  record,
  refine,
  safeParse,
  strictObject,
  string,
  transform,
  union,
  unknown
} from "./chunk-5ARGSR4J.js";
import {
  MARK_NAMES,
  isExact
} from "./chunk-AKXTBTJJ.js";
import {
  AGREED_FORMATS,
  BORDERS,
  BUFFER_DEFAULTS,
  BUFFER_FORMATS,
  CLAMPS,
  COMPARES,
  DEPTH_FILTERS,
  DIMS,
  FILTERS,
  HIGHEST_LOD,
  IMAGE_DEFAULTS,
  IMAGE_FORMATS,
  LOD_STEPS,
  MIP_FILTERS,
  MODE_MAXIMUM,
  MODE_NAMES,
  SAMPLER_DEFAULTS,
  isOnEveryTarget,
  kindOfResource,
  layoutOfImage,
  settableFields,
  shapeOf,
  texelBytesOf,
  usualSelects
} from "./chunk-FHYMQC4K.js";
import {
  MOST_EXHAUSTIVE_ROWS,
  Mistake,
  Problems,
  RAW_BITS,
  UNTYPED_INPUTS,
  VALUE_TYPES,
  bitsOf,
  blockRowsFor,
  cellText,
  exactRatio,
  formatBits,
  infinity,
  isFloatName,
  layoutOf,
  loadBits,
  nearest,
  parseFloatBits,
  parseRawBits,
  parseValue,
  plainSpelling,
  quote,
  rowsIn,
  signBit,
  storeBits,
  storeValue,
  suggest
} from "./chunk-4LDZACXJ.js";
import {
  SETTINGS,
  isSameTable,
  pointText,
  settingsFrom,
  sliceTable
} from "./chunk-FDDPARTA.js";
import {
  counted,
  formatBytes,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  LIMITS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  TYPE_WORDS,
  groupBy,
  homeOf,
  inputRegisters,
  inputWidth,
  isMapping,
  keyedBy,
  lastAtMost,
  mapValues,
  outputRegisters,
  wordsOf
} from "./chunk-YLP2NUSS.js";
import {
  OracleError,
  messageOf
} from "./chunk-CTRFZ2RZ.js";

// src/manifest/files/file-source.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
var MANIFEST_NAME = "hw-oracle.yml";
function locateManifest(given) {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const file = path.resolve(given, isFolder ? MANIFEST_NAME : "");
  const root = workTreeAround(path.dirname(file)) ?? path.dirname(file);
  return { source: sourceShownFrom(root, process.cwd()), manifest: slashed(path.relative(root, file)), root };
}
function workTreeAround(folder) {
  if (existsSync(path.join(folder, ".git"))) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? void 0 : workTreeAround(parent);
}
function slashed(file) {
  return file.replaceAll(path.sep, "/");
}
function sourceShownFrom(root, base) {
  const display = (file) => slashed(path.relative(base, path.resolve(root, file)));
  let realRoot;
  return {
    display,
    // Synchronous calls read hundreds of small files several times faster than the thread pool does.
    read(file, maxBytes) {
      try {
        realRoot ??= realpathSync.native(root);
        return Promise.resolve(readInside(realRoot, file, maxBytes));
      } catch (error) {
        const missing = ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
        const message = missing ? "there is no such file" : messageOf(error);
        return Promise.reject(new OracleError({ file: display(file), message }));
      }
    }
  };
}
function readInside(realRoot, file, maxBytes) {
  const real = realpathSync.native(path.resolve(realRoot, file));
  const inside = path.relative(realRoot, real);
  const parts = inside.toLowerCase().split(path.sep);
  if (parts[0] === ".." || path.isAbsolute(inside)) throw new Mistake("this path leads out of the repository");
  if (parts.includes(".git")) throw new Mistake("files in .git cannot be used");
  const stats = statSync(real);
  if (!stats.isFile()) throw new Mistake("this is not a regular file");
  if (stats.size > maxBytes) throw new Mistake(`this file is over the limit of ${formatBytes(maxBytes)}`);
  return readFileSync(real);
}

// src/model/expectations.ts
var MOST_EXAMPLES = 10;
function coversPoint({ when }, point) {
  return when.every(({ name: name2, values }) => values.includes(point[name2]));
}
function checkExpectations(expectations, target, results) {
  if (expectations.length === 0 && !results.sameAs) return void 0;
  const tally = { checked: 0, unmet: 0, examples: [] };
  const expectation2 = expectations.findLast((one) => runsOn(one, target));
  if (expectation2?.rows) checkRows(expectation2.rows, expectation2, results, tally);
  for (const expected of expectation2?.captured ?? []) checkCaptured(expected, results.captured ?? [], tally);
  if (expectation2?.digests && results.exhausted) checkDigests(expectation2.digests, results.exhausted, tally);
  if (results.sameAs) checkSameAs(results.sameAs, tally);
  return tally;
}
function miss(tally, example) {
  if (++tally.unmet <= MOST_EXAMPLES) tally.examples.push(example());
}
function checkCount(tally, where, noun, counts) {
  if (counts[0] === counts[1]) return;
  const [expected, actual] = counts.map((count) => counted(count, noun));
  tally.checked++;
  miss(tally, () => ({ row: where[0], column: where[1], expected, actual }));
}
function checkRows(expected, { columns: columns2, rowNames }, results, tally) {
  const { outputs } = results;
  const rows2 = Math.min(expected.count, outputs.count);
  const sizes = columns2.map(({ type }) => TYPE_WORDS[type]);
  const { words: words2, unchecked } = expected;
  const placeOf = (row, { name: name2 }) => ({
    row: row + 1,
    ...rowNames && { rowName: rowNames[row] },
    column: name2
  });
  for (let row = 0, at = 0; row < rows2; row++) {
    for (let index = 0; index < sizes.length; at += sizes[index++]) {
      const last = at + sizes[index] - 1;
      if (unchecked[at] === 4294967295 || !isExact(results, at, sizes[index])) continue;
      tally.checked++;
      if (words2[at] === outputs.words[at] && words2[last] === outputs.words[last]) continue;
      const column = columns2[index];
      const [pinned, skipped, actual] = [words2, unchecked, outputs.words].map((from) => loadBits(from, at, column.type));
      if (isWithin(pinned, actual, column.mask & ~skipped, column)) continue;
      miss(tally, () => ({
        ...placeOf(row, column),
        expected: describe(pinned, column),
        actual: formatBits(actual, column.type)
      }));
    }
  }
  for (const row of expected.unpinned ?? []) {
    tally.checked++;
    miss(tally, () => ({ ...placeOf(row, columns2[0]), expected: "no such row", actual: "a new row" }));
  }
  checkCount(tally, [rows2 + 1, columns2[0].name], "row", [expected.count, outputs.count]);
}
function describe(bits, { type, mask: mask2, ulps }) {
  const masked = mask2 < 0n ? "" : ` under the mask ${formatBits(mask2, type)}`;
  return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${counted(ulps, "ulp")}` : "");
}
function isWithin(pinned, actual, mask2, { type, ulps }) {
  const { float, elements, elementBits } = layoutOf(type);
  const [a, b] = [pinned & mask2, actual & mask2];
  if (!float || ulps === 0) return a === b;
  const element = (bits, index) => BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits));
  const isNear = (index) => areNear(element(a, index), element(b, index), float, ulps);
  return isNear(0) && (elements === 2 ? isNear(1) : (a ^ b) >> BigInt(elementBits) === 0n);
}
function areNear(a, b, format, ulps) {
  const sign = signBit(format);
  if ([a, b].some((bits) => (bits & ~sign) >= infinity(format))) return a === b;
  const [first, second] = [a, b].map((bits) => bits & sign ? sign - bits : bits);
  return first - second <= ulps && second - first <= ulps;
}
function formatWords(words2) {
  return words2.map((word) => formatBits(BigInt(word), "b32")).join(" ");
}
function expectedWord({ workgroups }, { workgroup, initial }, index) {
  const changes2 = workgroups.at(workgroups.length === 1 ? 0 : workgroup);
  const word = changes2 ? changes2.get(index) : null;
  return word === void 0 ? initial?.[index] ?? 0 : word;
}
function checkCaptured(expected, all, tally) {
  const { space: space2, workgroups } = expected;
  const captures = all.filter((capture) => capture.space === space2);
  for (const capture of captures) {
    const { contents, workgroup } = capture;
    const { words: words2 } = contents.outputs;
    const where = captures.length > 1 ? `${space2} of workgroup ${workgroup}` : space2;
    for (let index = 0; index < words2.length; index++) {
      const word = expectedWord(expected, capture, index);
      if (word === null || !isExact(contents, index)) continue;
      tally.checked++;
      if (word === words2[index]) continue;
      const column = `${where} at byte 0x${(4 * index).toString(16)}`;
      miss(tally, () => ({ row: 0, column, expected: formatWords([word]), actual: formatWords([words2[index]]) }));
    }
    let length = words2.length;
    for (const index of workgroups.at(workgroups.length === 1 ? 0 : workgroup)?.keys() ?? [])
      length = Math.max(length, index + 1);
    checkCount(tally, [0, where], "word", [length, words2.length]);
  }
  if (workgroups.length > 1 || captures.length === 0)
    checkCount(tally, [0, space2], "workgroup", [workgroups.length, captures.length]);
}
function checkDigests(pinned, { digests, blockRows, rows: rows2 }, tally) {
  if (pinned.length !== digests.length)
    return checkCount(tally, [0, "digests"], "block", [pinned.length, digests.length]);
  pinned.forEach((expected, block) => {
    const actual = digests[block];
    if (expected === null || actual === null) return;
    tally.checked++;
    if (expected === actual) return;
    const [first, last] = [block * blockRows + 1, Math.min(rows2, (block + 1) * blockRows)].map(formatCount);
    miss(tally, () => ({ row: 0, column: `the digest of rows ${first} to ${last}`, expected, actual }));
  });
}
function checkSameAs({ rows: rows2, differingRows, undecidedRows, examples }, tally) {
  tally.checked += rows2 - undecidedRows;
  tally.unmet += differingRows;
  for (const { row, output, other } of examples.slice(0, MOST_EXAMPLES - tally.examples.length))
    tally.examples.push({ row, column: "same_as", expected: formatWords(other), actual: formatWords(output) });
}

// src/manifest/files/manifest-files.ts
import path2 from "node:path";

// node_modules/js-yaml/dist/js-yaml.mjs
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: ["n"],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: ["t", "f"],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value2 = source;
  let sign = 1;
  if (value2[0] === "-" || value2[0] === "+") {
    if (value2[0] === "-") sign = -1;
    value2 = value2.slice(1);
  }
  if (value2.startsWith("0b")) return sign * parseInt(value2.slice(2), 2);
  if (value2.startsWith("0o")) return sign * parseInt(value2.slice(2), 8);
  if (value2.startsWith("0x")) return sign * parseInt(value2.slice(2), 16);
  return sign * parseInt(value2, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value2 = source;
  let sign = 1;
  if (value2[0] === "-" || value2[0] === "+") {
    if (value2[0] === "-") sign = -1;
    value2 = value2.slice(1);
  }
  if (value2.startsWith("0b")) return sign * parseInt(value2.slice(2), 2);
  if (value2.startsWith("0o")) return sign * parseInt(value2.slice(2), 8);
  if (value2.startsWith("0x")) return sign * parseInt(value2.slice(2), 16);
  return sign * parseInt(value2, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value2 = source.replace(/_/g, "");
  let sign = 1;
  if (value2[0] === "-" || value2[0] === "+") {
    if (value2[0] === "-") sign = -1;
    value2 = value2.slice(1);
  }
  if (value2.startsWith("0b")) return sign * parseInt(value2.slice(2), 2);
  if (value2.startsWith("0x")) return sign * parseInt(value2.slice(2), 16);
  if (value2.includes(":")) {
    let result = 0;
    for (const part of value2.split(":")) result = result * 60 + Number(part);
    return sign * result;
  }
  if (value2 !== "0" && value2[0] === "0") return sign * parseInt(value2, 8);
  return sign * parseInt(value2, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value2 = source.toLowerCase();
  const sign = value2[0] === "-" ? -1 : 1;
  if ("+-".includes(value2[0])) value2 = value2.slice(1);
  if (value2 === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value2 === ".nan") return NaN;
  const result = sign * parseFloat(value2);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value2 = source.toLowerCase();
    const sign = value2[0] === "-" ? -1 : 1;
    if ("+-".includes(value2[0])) value2 = value2.slice(1);
    if (value2 === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value2 === ".nan") return NaN;
    const result2 = sign * parseFloat(value2);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value2 = source.toLowerCase().replace(/_/g, "");
  const sign = value2[0] === "-" ? -1 : 1;
  if ("+-".includes(value2[0])) value2 = value2.slice(1);
  if (value2 === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value2 === ".nan") return NaN;
  let result = 0;
  if (value2.includes(":")) {
    for (const part of value2.split(":")) result = result * 60 + Number(part);
    result *= sign;
  } else result = sign * parseFloat(value2);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: ["<"],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value2 = match[7].slice(0, 3);
    while (value2.length < 3) value2 += "0";
    fraction = +value2;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [..."0123456789"],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([keys[0], object[keys[0]]]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value2) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value: value2,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value2;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value2) => {
    if (value2 !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
var Schema = class Schema2 {
  tags;
  /** @internal */
  implicitScalarTags;
  /**
  * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
  * the resolvers that may match that key, in schema order; a key absent from
  * the map uses
  * {@link Schema.implicitScalarAnyFirstChar}
  * (resolvers that declared no first-char constraint, so they apply to any
  * first character).
  */
  implicitScalarByFirstChar;
  implicitScalarAnyFirstChar;
  /**
  * The default scalar tag (`!!str`), resolved once so the composer's fallback
  * for unresolved plain scalars avoids a keyed lookup per scalar.
  *
  * @internal
  */
  defaultScalarTag;
  /**
  * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
  * value is identified by its default tag, the tag is implicit and not
  * printed. Undefined if the schema does not define them (then such values
  * can't be dumped).
  *
  * @internal
  */
  defaultSequenceTag;
  /** @internal */
  defaultMappingTag;
  exact;
  prefix;
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag of compiledTags) {
      if (tag.nodeKind === "scalar" && tag.implicit) {
        if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag);
      }
      switch (tag.nodeKind) {
        case "scalar":
          if (tag.matchByTagPrefix) prefix.scalar.push(tag);
          else exact.scalar[tag.tagName] = tag;
          break;
        case "sequence":
          if (tag.matchByTagPrefix) prefix.sequence.push(tag);
          else exact.sequence[tag.tagName] = tag;
          break;
        case "mapping":
          if (tag.matchByTagPrefix) prefix.mapping.push(tag);
          else exact.mapping[tag.tagName] = tag;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
    this.exact = exact;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) {
      const value2 = tag2.resolve(source, false, tag2.tagName);
      if (value2 !== NOT_RESOLVED) return {
        value: value2,
        tag: tag2
      };
    }
    const tag = this.defaultScalarTag;
    return {
      value: tag.resolve(source, false, tag.tagName),
      tag
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag of candidates) if (tag.checkPattern(source)) return tag;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag of tags) flatTags = flatTags.concat(tag);
    return new Schema2([...this.tags, ...flatTags]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
  ...floatYaml11Tag,
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value2) => {
    container.set(key, value2);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part = String(item);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value2) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value: value2,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value2;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var DEFAULT_SNIPPET_OPTIONS = {
  maxLength: 79,
  indent: 1,
  linesBefore: 3,
  linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string2, max) {
  return " ".repeat(Math.max(max - string2.length, 0)) + string2;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError2(exception, compact) {
  let where = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where += `in "${exception.mark.name}" `;
  where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException2 extends Error {
  reason;
  mark;
  /**
  * Optional `mark` contains source snippet data. Usually, use
  * {@link YAMLException.throwAt} instead of passing it directly.
  */
  constructor(reason, mark) {
    super();
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError2(this, false);
    if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
  }
  /**
  * Returns the formatted error, omitting the source snippet in compact mode.
  */
  toString(compact) {
    return `${this.name}: ${formatError2(this, compact)}`;
  }
  /**
  * Builds a YAMLException with a source snippet and throws it. `source` is
  * the raw input text; `position` is an offset into it.
  */
  static throwAt(source, position, message, filename = "") {
    let line = 0;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      const ch = source.charCodeAt(index);
      if (ch === 10) {
        line++;
        lineStart = index + 1;
      } else if (ch === 13) {
        line++;
        if (source.charCodeAt(index + 1) === 10) index++;
        lineStart = index + 1;
      }
    }
    const mark = {
      name: filename,
      buffer: source,
      position,
      line,
      column: position - lineStart
    };
    mark.snippet = makeSnippet(mark);
    throw new YAMLException2(message, mark);
  }
};
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count) {
  if (count === 1) return " ";
  return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded2) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded2) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping2 = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping2 ? 125 : 93;
  if (isMapping2) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping2 || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) addPopEvent(state);
    } else if (isMapping2 && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping2) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name2 = state.input.slice(nameStart, state.position);
  const args = [];
  if (name2.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name2 === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name2 === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
  ...DEFAULT_PARSER_OPTIONS,
  ...DEFAULT_CONSTRUCTOR_OPTIONS
};
function hasBit(mask2, bit) {
  return (mask2 & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value2 = layout.node.value;
  const multiline = value2.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value2.length) {
    let lineEnd = value2.length;
    const nextLineBreak = value2.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value2.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name2) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name2)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = {
  ...DEFAULT_PRESENTER_OPTIONS,
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
};
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;

// src/manifest/yaml/folding.ts
var FOLD_FROM_LENGTH = 128 * 1024;
var WORDS = String.raw`[\w.+-]{1,100}(?: [\w.+-]{1,100}){0,64}`;
var INSIDE = String.raw`(?:[\w.+:, -]|\[[\w.+:, -]{0,500}\]){0,2000}`;
var ITEM = String.raw`(?:${WORDS}|\[${INSIDE}\]|\{${INSIDE}\})`;
var IN_BRACKETS = String.raw`(?<=[[,] {0,8})${ITEM}(?: {0,8}, {0,8}${ITEM}){0,63}(?= {0,8}[,\]])`;
var ON_ITS_LINE = String.raw`(?<=\n {0,64}- )\[${INSIDE}\](?=\n| +#)`;
var RUN = new RegExp(`${IN_BRACKETS}|${ON_ITS_LINE}`, "g");
function foldRuns(text2) {
  if (text2.length < FOLD_FROM_LENGTH) return { text: text2, runEnds: new Uint32Array() };
  const runEnds = new Uint32Array(text2.length);
  const characters = Buffer.from(text2, "utf16le");
  const units = new Uint16Array(characters.buffer, characters.byteOffset, text2.length);
  for (const { 0: run, index: start } of text2.matchAll(RUN)) {
    runEnds[start] = start + run.length;
    units.fill("x".charCodeAt(0), start, runEnds[start]);
  }
  return { text: characters.toString("utf16le"), runEnds };
}
function plainValues(run) {
  if (/[:{]/.test(run)) return void 0;
  try {
    return JSON.parse(`[${run.replace(/[\w.+-]+(?: +[\w.+-]+)*/g, '"$&"')}]`);
  } catch {
    return void 0;
  }
}

// src/manifest/yaml/tree.ts
function itemsOf({ items = [] }) {
  return Array.from({ length: items.length }, (_, index) => items.at(index));
}
var SCALAR_STYLES = {
  [SCALAR_STYLE.PLAIN]: "plain",
  [SCALAR_STYLE.SINGLE_QUOTED]: "quoted",
  [SCALAR_STYLE.DOUBLE_QUOTED]: "quoted",
  [SCALAR_STYLE.LITERAL_BLOCK]: "literal",
  [SCALAR_STYLE.FOLDED_BLOCK]: "folded"
};
var FoldedItems = class {
  constructor(parts, length, unfold) {
    this.parts = parts;
    this.length = length;
    this.unfold = unfold;
  }
  parts;
  length;
  unfold;
  firstIndexes;
  at(index) {
    const nodesOf = (part2) => typeof part2 === "number" ? this.unfold(part2) : [part2];
    if (index === -1) return nodesOf(this.parts[this.parts.length - 1]).at(-1);
    let count = 0;
    this.firstIndexes ??= this.parts.map((part2) => {
      const first = count;
      count += nodesOf(part2).length;
      return first;
    });
    const part = lastAtMost(this.firstIndexes, index);
    return nodesOf(this.parts[part])[index - this.firstIndexes[part]];
  }
};
var YamlTree = class {
  constructor(text2, file, problems, subject = "the manifest") {
    this.text = text2;
    this.file = file;
    this.problems = problems;
    this.subject = subject;
    for (let at = text2.indexOf("\n"); at >= 0; at = text2.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
    const folded2 = foldRuns(text2);
    this.runEnds = folded2.runEnds;
    this.cursor = { events: this.parse(folded2.text, 0), next: 1, source: text2, base: 0 };
    const { events } = this.cursor;
    if (events.length === 0) throw new OracleError({ file, message: `${subject} is empty` });
    this.root = this.node();
    if (this.cursor.next + 1 < events.length)
      this.refuse(this.offset, `${subject} must be one YAML document: remove the "---" after this`);
    this.cursor.events = [];
  }
  text;
  file;
  problems;
  subject;
  root;
  lineStarts = [0];
  anchors = /* @__PURE__ */ new Map();
  runEnds;
  cursor;
  offset = 0;
  lastRun;
  locate(offset) {
    return { file: this.file, line: lastAtMost(this.lineStarts, offset) + 1 };
  }
  refuse(offset, message) {
    throw new OracleError({ ...this.locate(offset), message });
  }
  parse(source, base) {
    try {
      return parseEvents(source, { maxDepth: LIMITS.manifestNesting });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const position = base + (error.mark?.position ?? 0);
      const { line } = this.locate(position);
      const hardSpace = this.text.search(/^[ -]*(?:\w+:)?\u00a0/m);
      if (hardSpace >= 0)
        this.refuse(hardSpace, "this line has a no-break space (U+00A0), where YAML needs an ordinary one");
      return this.refuse(
        position,
        explainSyntax(error.reason, this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]))
      );
    }
  }
  /** The items of the run that starts here. */
  unfold = (start) => {
    if (this.lastRun?.start === start) return this.lastRun.nodes;
    const outer = this.cursor;
    const source = `[${this.text.slice(start, this.runEnds[start])}]`;
    this.cursor = { events: this.parse(source, start - 1), next: 1, source, base: start - 1 };
    const nodes = this.node().items;
    this.cursor = outer;
    this.lastRun = { start, nodes };
    return nodes;
  };
  /** Lets go of each event, so that the nodes can take its memory. */
  take() {
    const { events } = this.cursor;
    const event = events[this.cursor.next];
    events[this.cursor.next++] = events[0];
    return event;
  }
  /** Where the next event stands for a run, takes it and returns the run's start. */
  takeRun() {
    const { events, next, source } = this.cursor;
    const event = events[next];
    if (source !== this.text || event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN) return void 0;
    if (this.runEnds[event.valueStart] !== event.valueEnd) return void 0;
    this.take();
    return event.valueStart;
  }
  node() {
    const event = this.take();
    if (event.type === EVENT_ID.ALIAS) return this.alias(event);
    if (event.tagStart >= 0)
      this.refuse(event.tagStart, `${this.subject} takes no YAML tags: remove this "!", or quote the text`);
    const node = event.type === EVENT_ID.SCALAR ? this.scalar(event) : this.collection(event);
    if (event.anchorStart >= 0) this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), node);
    return node;
  }
  alias({ anchorStart, anchorEnd }) {
    const name2 = this.text.slice(anchorStart, anchorEnd);
    const anchored = this.anchors.get(name2) ?? this.refuse(anchorStart, `no anchor ${quote(`&${name2}`)} ends before this alias`);
    this.offset = anchorEnd;
    return { ...anchored, start: anchorStart - 1, end: anchorEnd, style: "alias", key: void 0, anchored };
  }
  scalar(event) {
    const { source, base } = this.cursor;
    if (event.valueStart < 0)
      return { value: null, start: this.offset, end: this.offset, style: "plain", size: 1, key: void 0 };
    const [start, end] = [base + event.valueStart, base + event.valueEnd];
    this.offset = end;
    const style = SCALAR_STYLES[event.style];
    return { value: getScalarValue(source, event), start, end, style, size: end - start + 1, key: void 0 };
  }
  collection(event) {
    const isList = event.type === EVENT_ID.SEQUENCE;
    const start = this.cursor.base + event.start;
    const parts = [];
    const values = [];
    let size = 1;
    this.offset = start + 1;
    while (this.cursor.events[this.cursor.next].type !== EVENT_ID.POP) {
      const run = this.takeRun();
      if (run !== void 0 && !isList) this.refuse(run, "a key here has no value: write key: value, or a list in [ ]");
      if (run === void 0) {
        const child = this.node();
        parts.push(child);
        values.push(child.value);
        size += child.size;
      } else {
        const written = this.text.slice(run, this.runEnds[run]);
        parts.push(run);
        values.push(...plainValues(written) ?? this.unfold(run).map(({ value: value3 }) => value3));
        size += written.length;
        this.offset = run + written.search(/[^\]}, ][\]}, ]*$/) + 1;
      }
      if (size > LIMITS.expandedManifestBytes)
        this.refuse(
          this.offset,
          `aliases expand ${this.subject} past the limit of ${formatBytes(LIMITS.expandedManifestBytes)}`
        );
    }
    this.take();
    const style = event.style === COLLECTION_STYLE.FLOW ? "flow" : "block";
    const end = this.offset;
    if (isList) {
      const isFolded = parts.some((part) => typeof part === "number");
      const items = isFolded ? new FoldedItems(parts.slice(), values.length, this.unfold) : parts.slice();
      return { value: values.slice(), start, end, style, size, key: void 0, items };
    }
    const entries = this.entries(parts);
    const value2 = {};
    for (const [name2, entry] of entries) value2[name2] = entry.value;
    return { value: value2, start, end, style, size, key: void 0, entries };
  }
  entries(keysAndValues) {
    const entries = /* @__PURE__ */ new Map();
    for (let index = 0; index < keysAndValues.length; index += 2) {
      const key = keysAndValues[index];
      const entry = keysAndValues[index + 1];
      entry.key = key;
      if (typeof key.value !== "string" || key.value === "__proto__") this.refuse(key.start, "this cannot be a key");
      if (entries.has(key.value))
        this.problems.add(this.locate(key.start), `the key ${quote(key.value)} is given twice`);
      else entries.set(key.value, entry);
    }
    const merge = entries.get("<<");
    if (!merge) return entries;
    entries.delete("<<");
    const merged = /* @__PURE__ */ new Map();
    for (const other of merge.items ? itemsOf(merge) : [merge]) {
      for (const [name2, entry] of other.entries ?? this.refuse(merge.start, '"<<" merges mappings only')) {
        if (!merged.has(name2)) merged.set(name2, entry);
      }
    }
    return new Map([...merged, ...entries]);
  }
};
function explainSyntax(reason, line) {
  if (reason.includes("maxDepth")) return `this is nested more than ${LIMITS.manifestNesting} deep`;
  if (/^ *\t/.test(line)) return "this line is indented with a tab: YAML needs spaces";
  let hint = "";
  if (line.startsWith("```")) hint = ". Remove the lines of ``` around it";
  if (/[[{].*\$\{/.test(line)) hint = ". Inside brackets, put quotes around a text that has ${...}";
  if (/^[\s-]*body:.*:/.test(line)) hint = '. Write a body that has a colon under "body: |", on lines of its own';
  if (/ in [sv]\[/.test(line)) hint = '. Name only the first register, as in "u64 in s8"';
  return `this is not valid YAML: ${reason}${hint}`;
}

// src/manifest/yaml/place.ts
var Place = class _Place {
  constructor(document, value2, from) {
    this.document = document;
    this.value = value2;
    this.from = from;
  }
  document;
  value;
  from;
  get tree() {
    return this.document.tree;
  }
  /** Found only when asked for, since a table may have millions of places. */
  get node() {
    if (!this.from) return this.tree?.root;
    const { parent, step } = this.from;
    return typeof step === "number" ? parent.node?.items?.at(step) : parent.node?.entries?.get(step);
  }
  /** The key that it stands under, if it is in a mapping. */
  get key() {
    return typeof this.from?.step === "string" ? this.from.step : void 0;
  }
  get location() {
    const { node, tree } = this;
    return node && tree ? tree.locate((node.key ?? node).start) : {};
  }
  has(step) {
    const { value: value2 } = this;
    if (typeof step === "number") return Array.isArray(value2) && step < value2.length;
    return isMapping(value2) && Object.hasOwn(value2, step);
  }
  /** The place at a path from here, or the last one on the way that exists. */
  at(...steps) {
    const step = steps.shift();
    if (step === void 0 || typeof step === "symbol" || !this.has(step)) return this;
    const child = new _Place(this.document, this.value[step], { parent: this, step });
    return steps.length > 0 ? child.at(...steps) : child;
  }
  /** Records a mistake, and goes on. */
  complain(message) {
    this.document.problems.add(this.location, message);
  }
  /** For what is valid, but may not be what was meant. */
  warn(...warnings) {
    for (const warning of warnings)
      (this.document.warnings ??= []).push(warning.file ? warning : { ...this.location, ...warning });
  }
  /** The warnings since the last call. */
  takeWarnings() {
    const { warnings } = this.document;
    this.document.warnings = void 0;
    return warnings;
  }
  /** Ends the step in hand. */
  refuse(message) {
    throw new OracleError({ ...this.location, message });
  }
  /** Runs a step, and records its mistakes: here, unless they have a place of their own. */
  attempt(step) {
    try {
      const result = step();
      return () => result;
    } catch (error) {
      return this.failed(error);
    }
  }
  attemptAsync(step) {
    return step().then(
      (result) => () => result,
      (error) => this.failed(error)
    );
  }
  /** Converts each item of the list here. Every item's mistake is recorded before the step in hand ends. */
  each(items, convert) {
    let failure;
    const converted = items.map((item, index) => {
      const place = this.at(index);
      try {
        return convert(item, place, index);
      } catch (error) {
        failure = place.failed(error);
        return void 0;
      }
    });
    return failure ? failure() : converted;
  }
  /** The same for the mapping here, in the order that it was written. */
  eachEntry(entries, convert) {
    let keys = Object.keys(entries);
    if (/^\d+$/.test(keys[0] ?? "") && this.node?.entries) keys = [...this.node.entries.keys()];
    const attempts = keys.map((key) => this.at(key).attempt(() => convert(entries[key], this.at(key), key)));
    return attempts.map((attempt) => attempt());
  }
  async eachAsync(items, convert) {
    let failure;
    const converted = [];
    for (const [index, item] of items.entries()) {
      const place = this.at(index);
      try {
        converted.push(await convert(item, place));
      } catch (error) {
        failure = place.failed(error);
      }
    }
    return failure ? failure() : converted;
  }
  /** Records a caught mistake. */
  failed(error) {
    const placed = this.document.problems.record(error, () => this.location);
    return () => {
      throw new OracleError(placed);
    };
  }
};

// src/manifest/files/manifest-files.ts
var ManifestFiles = class {
  constructor(source, manifestPath) {
    this.source = source;
    this.manifestPath = manifestPath;
  }
  source;
  manifestPath;
  paths = /* @__PURE__ */ new Map();
  reads = /* @__PURE__ */ new Map();
  parsed = /* @__PURE__ */ new Map();
  bytesLeft = LIMITS.totalFileBytes;
  /** A file that cannot be read is a mistake at the place that names it. */
  async read(written, maxBytes, place) {
    try {
      const resolved = this.paths.get(written) ?? resolvePath(this.manifestPath, written);
      const read = this.reads.get(resolved) ?? this.readOnce(resolved, maxBytes);
      this.paths.set(written, resolved);
      this.reads.set(resolved, read);
      const named2 = await read;
      if (named2.bytes.length <= maxBytes) return named2;
      throw new Mistake(`${named2.file}: this file is over the limit of ${formatBytes(maxBytes)}`);
    } catch (error) {
      return place.failed(error)();
    }
  }
  /** Keeps what `parse` made, or its error, under a key. */
  once(key, parse) {
    const id = JSON.stringify(key);
    if (!this.parsed.has(id)) {
      try {
        this.parsed.set(id, parse());
      } catch (error) {
        this.parsed.set(id, error);
      }
    }
    const result = this.parsed.get(id);
    if (result instanceof Error) throw result;
    return result;
  }
  /** Lets go of the files' bytes, whatever still refers to this object. */
  close() {
    this.reads.clear();
    this.parsed.clear();
  }
  async readOnce(resolved, maxBytes) {
    const allowed = Math.min(maxBytes, this.bytesLeft);
    try {
      const bytes = await this.source.read(resolved, allowed);
      this.bytesLeft -= bytes.length;
      return { file: this.source.display(resolved), bytes };
    } catch (error) {
      if (!(error instanceof OracleError)) throw error;
      const total = allowed < maxBytes ? ` (a manifest's files may have ${formatBytes(LIMITS.totalFileBytes)} in all)` : "";
      throw new Mistake(error.message + total);
    }
  }
};
function resolvePath(manifestPath, written) {
  const slashed2 = written.replaceAll("\\", "/");
  if (/^\/|[:\p{Cc}]/u.test(slashed2)) throw new Mistake(`${quote(written)} must be a path relative to the manifest`);
  const resolved = path2.posix.join(path2.posix.dirname(manifestPath), slashed2);
  if (resolved.split("/")[0] === "..") throw new Mistake(`${quote(written)} leads out of the repository`);
  return resolved;
}

// src/manifest/columns.ts
var LAST_REGISTER = { v: 255, s: 105 };
function inputColumns(keys) {
  const written = keys.get("inputs");
  return written ? parseColumns(written, MAX_INPUT_WORDS, keys.place.at("inputs")) : UNTYPED_INPUTS;
}
function outputColumns(keys) {
  const [written, place] = [keys.get("outputs"), keys.place.at("outputs")];
  if (written === void 0) return keys.get("capture") ? [] : place.refuse('"outputs" is missing');
  if (typeof written === "number") return outputRegisters(written).map((name2) => ({ name: name2, type: "b32" }));
  const columns2 = parseColumns(written, MAX_OUTPUT_WORDS, place);
  refuseSharing(columns2, outputRegisters(wordsOf(columns2), columns2), (register) => [register], /* @__PURE__ */ new Map(), place);
  return columns2;
}
function parseColumns(written, mostWords, place) {
  const columns2 = place.eachEntry(written, (text2, at, name2) => parseColumn(name2, text2, at));
  const words2 = wordsOf(columns2);
  if (words2 === 0 || words2 > mostWords)
    place.refuse(`these columns take ${words2} words, but must take 1 to ${mostWords}`);
  return columns2;
}
function parseColumn(name2, text2, place) {
  const [type, register] = text2.split(/ +in +/);
  if (register !== void 0) return { name: name2, type, register: firstRegister(register, type, place) };
  if (type === "bit") place.refuse('say which mask holds this bit, as in "bit in vcc", "bit in s10" or "bit in scc"');
  return { name: name2, type };
}
function firstRegister(written, type, place) {
  const refuse = (why) => place.refuse(`${type} cannot be in ${quote(written)}: ${why}`);
  const words2 = TYPE_WORDS[type];
  if (/^(?:vcc|exec)$/.test(written)) return written;
  if (/^(?:vcc|exec)_lo$/.test(written)) return words2 === 1 ? written.slice(0, -3) : refuse("that is one word");
  if (written === "scc") return type === "bit" ? written : refuse('write "bit in scc"');
  if (written === "m0" || written === "mode")
    return words2 === 1 && type !== "bit" ? written : refuse("that is one word");
  const [, bank, single, from = single, to] = /^([vs])(?:(\d{1,9})|\[(\d{1,9}):(\d{1,9})\])$/.exec(written) ?? [];
  if (bank !== "v" && bank !== "s") return refuse("choose from vN, sN, m0, scc, vcc, exec and mode");
  const first = Number(from);
  if (type === "bit" && bank === "v") refuse("a mask is in vcc, exec or scalar registers");
  if (to !== void 0 && Number(to) - first + 1 !== (type === "bit" ? 2 : words2))
    refuse(`name its first register, ${bank}${first}`);
  if (first + words2 - 1 > LAST_REGISTER[bank]) refuse(`the last register is ${bank}${LAST_REGISTER[bank]}`);
  return `${bank}${first}`;
}
function refuseSharedInputs(columns2, waveSize, resources, place) {
  const taken = /* @__PURE__ */ new Map();
  for (const { kind, register } of resources) {
    const length = kind === "image" ? 8 : 4;
    for (let at = register; at < register + length; at++) taken.set(`s${at}`, `the ${kind} s${register}`);
  }
  const covered = (register) => {
    const home = homeOf(register);
    if (home.kind !== "lane-bit") return [register];
    const { mask: mask2 } = home;
    const halves = mask2.startsWith("s") ? [mask2, `s${Number(mask2.slice(1)) + 1}`] : [`${mask2}_lo`, `${mask2}_hi`];
    return halves.slice(0, waveSize / 32);
  };
  refuseSharing(columns2, inputRegisters(columns2), covered, taken, place);
}
function refuseSharing(columns2, registers, covered, taken, place) {
  let word = 0;
  for (const { name: name2, type } of columns2) {
    for (const register of registers.slice(word, word += TYPE_WORDS[type]).flatMap(covered)) {
      const other = taken.get(register);
      if (other) place.at(name2).refuse(`"${name2}" and ${other} are both in ${register.replace("[lane]", "")}`);
      taken.set(register, `"${name2}"`);
    }
  }
}
function checkColumnNames(byName, columns2, place) {
  const names = columns2.map(({ name: name2 }) => name2);
  const unknown2 = Object.keys(byName).find((name2) => !names.includes(name2));
  if (unknown2) place.at(unknown2).refuse(`there is no column ${quote(unknown2)}${suggest(unknown2, names)}`);
}
function byColumn(given, columns2, place) {
  if (typeof given !== "object") return columns2.map(() => given);
  checkColumnNames(given, columns2, place);
  return columns2.map(({ name: name2 }) => Object.hasOwn(given, name2) ? given[name2] : void 0);
}
function parseMasks(given, columns2, place) {
  return byColumn(given, columns2, place).map((mask2, index) => {
    if (mask2 === void 0) return -1n;
    const { name: name2, type } = columns2[index];
    const text2 = plainSpelling(String(mask2), type);
    if (!RAW_BITS.test(text2)) place.at(name2).refuse(`a mask must be raw bits with 0x, not ${quote(text2)}`);
    return place.at(name2).attempt(() => parseRawBits(text2, 32 * TYPE_WORDS[type]))();
  });
}

// src/manifest/schema/parts.ts
var MOST_ISSUES = 200;
var NUMBER = /^(?:\d+(?:\.\d+)?|0x[\da-f]+)$/i;
function described(schema, description, more = {}) {
  return schema.check(meta({ description, ...more }));
}
function optional2(schema, description, more) {
  const wrapped = optional(schema);
  globalRegistry.add(wrapped, { description, ...more });
  return wrapped;
}
function numeric(schema) {
  const toNumber = transform((value2) => typeof value2 === "string" && NUMBER.test(value2) ? Number(value2) : value2);
  return pipe(toNumber, schema);
}
function integer(lowest, highest) {
  return _lazy(() => {
    const error = highest === lowest + 1 ? `${lowest} or ${highest}` : `a whole number from ${lowest} to ${formatCount(highest)}`;
    return numeric(int({ error }).check(_gte(lowest, { error }), _lte(highest, { error })));
  });
}
function choice(names) {
  return _enum(names, { error: names.length === 2 ? names.join(" or ") : `one of ${names.join(", ")}` });
}
function text(error, pattern = /\S/) {
  return string({ error }).check(_regex(pattern, { error }));
}
function upToMistakes(items, isSound) {
  const first = items.length > MOST_ISSUES ? items.findIndex((item) => !isSound(item)) : -1;
  return first < 0 ? items : items.slice(0, first + MOST_ISSUES);
}
function list(item, error) {
  const shortened = (value2) => Array.isArray(value2) ? upToMistakes(value2, (one) => safeParse(item, one).success) : value2;
  return _lazy(() => pipe(transform(shortened), array(item, { error }).check(_minLength(1, { error }))));
}
function oneOrMore(item, error) {
  return union([item, list(item, error)], { error });
}
function either(options, error) {
  return union(options, { error });
}
function named(name2, value2, error) {
  const isSound = ([key, one]) => safeParse(name2, key).success && safeParse(value2, one).success;
  const shortened = (given) => {
    const entries = isMapping(given) ? Object.entries(given) : [];
    const kept = upToMistakes(entries, isSound);
    return kept === entries ? given : Object.fromEntries(kept);
  };
  return _lazy(() => pipe(transform(shortened), record(name2, value2, { error })));
}
function mapping(shape, error) {
  const unknown2 = (key) => `unknown key ${quote(key)}${suggest(key, Object.keys(shape))}`;
  return strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.slice(0, MOST_ISSUES).map(unknown2).join("\n") : error
  });
}

// src/manifest/schema/settings.ts
var DENORMALS = "0 flushes inputs and results; 1 keeps inputs; 2 keeps results; 3 keeps both.";
var ROUNDING = "0 to nearest even; 1 up; 2 down; 3 toward zero.";
var MODE_HELP = {
  ieee: "1 quiets and propagates signalling NaNs as IEEE 754 does.",
  denorm32: `f32 denormals: ${DENORMALS}`,
  denorm16: `f16 and f64 denormals: ${DENORMALS}`,
  dx10_clamp: "1 makes the clamp modifier turn NaN into zero.",
  round32: `f32 rounding: ${ROUNDING}`,
  round16: `f16 and f64 rounding: ${ROUNDING}`,
  fp16_overflow: "1 makes an f16 overflow give the largest finite value instead of infinity."
};
var modeValues = mapValues(MODE_MAXIMUM, (maximum) => integer(0, maximum));
var modes = mapping(
  mapValues(modeValues, (mode, key) => optional2(mode, MODE_HELP[key])),
  "a mapping of float modes"
);
function schemaOf(domain) {
  if (domain.kind === "whole") return integer(domain.least, domain.most);
  if (domain.kind === "seconds") {
    const error = `a number of seconds above 0, at most ${domain.most}`;
    return numeric(number({ error }).check(_gt(0, { error }), _lte(domain.most, { error })));
  }
  const literal2 = literal(domain.choices, { error: domain.choices.join(" or ") });
  return typeof domain.choices[0] === "number" ? numeric(literal2) : literal2;
}
var settings = Object.values(SETTINGS);
var settingKeys = Object.fromEntries(
  settings.map(({ key, domain, help, default: usual }) => [key, optional2(schemaOf(domain), help, { default: usual })])
);
var SWEEPABLE_SETTINGS = {
  ...mapValues(modeValues, (schema, name2) => ({ schema, all: [...Array(MODE_MAXIMUM[name2] + 1).keys()] })),
  ...Object.fromEntries(
    settings.filter(({ sweeps }) => sweeps).map(({ key, domain }) => [
      key,
      { schema: schemaOf(domain), all: domain.kind === "choice" ? domain.choices : void 0 }
    ])
  )
};

// src/manifest/sweeps/params.ts
var PLACEHOLDER = /\$\{([^{}\n]{0,64})\}/g;
var BUILT_IN_TEXTS = {
  32: new Map(Object.entries({ vcc: "vcc_lo", exec: "exec_lo", wave: "32" })),
  64: new Map(Object.entries({ vcc: "vcc", exec: "exec", wave: "64" }))
};
var LONGEST_VALUE_NAME = 48;
function parseParams(keys) {
  const params = keys.place.at("params").eachEntry(keys.get("params") ?? {}, (written, place, name2) => {
    if (BUILT_IN_TEXTS[32].has(name2))
      place.refuse(`\${${name2}} is built in, and follows the wave size: choose another name`);
    if (name2 === "modes" || Object.hasOwn(SWEEPABLE_SETTINGS, name2) || Object.hasOwn(keys.get("sweep") ?? {}, name2))
      place.refuse(`"${name2}" is the name of a setting, which "sweep" varies: give this param another name`);
    return { name: name2, texts: distinctValues(entriesOf(written, place), place) };
  });
  return params.sort((a, b) => a.name < b.name ? -1 : 1);
}
function entriesOf(written, place) {
  if (Array.isArray(written)) return place.each(written, (text2, at) => entryOf(String(text2), String(text2), at));
  const { from, to, step = "1", ...others } = written;
  if (from === void 0 || to === void 0 || Object.keys(others).length > 0)
    return place.eachEntry(written, (text2, at, name2) => entryOf(name2, String(text2), at));
  const [first, last, stride] = [from, to, step].map((end) => BigInt.asIntN(64, parseValue(String(end), "i64")));
  if (stride <= 0n) place.refuse('"step" must be above zero');
  if (last < first) place.refuse('"to" must not be below "from"');
  const length = Number((last - first) / stride + 1n);
  if (length > LIMITS.casesPerProbe) place.refuse(tooManyCases("this range", length));
  return Array.from({ length }, (_, index) => String(first + BigInt(index) * stride)).map((text2) => [text2, text2, place]);
}
function tooManyCases(subject, count) {
  return `${subject} makes ${formatCount(count)} cases, over the limit of ${formatCount(LIMITS.casesPerProbe)} a probe`;
}
function entryOf(name2, text2, place) {
  if (new RegExp("\\p{Cc}", "u").test(text2))
    place.refuse(`a param's text must be one line with no control characters, not ${quote(text2)}`);
  if (text2.length > LIMITS.statementLength)
    place.refuse(`this text is over the limit of ${formatCount(LIMITS.statementLength)} characters`);
  if (name2.length > LONGEST_VALUE_NAME)
    place.refuse(`${quote(name2)} is too long for a case's name: give each text a short name, as in { first: TEXT }`);
  return [name2, text2, place];
}
function paramValue(name2) {
  return /^(?:0|-?[1-9]\d{0,14})$/.test(name2) ? Number(name2) : name2.replace(/[^\w.+-]+/g, "_") || "none";
}
function distinctValues(entries, list2) {
  if (entries.length === 0) list2.refuse("this param has no values");
  const seen = /* @__PURE__ */ new Map();
  return new Map(
    entries.map(([name2, text2, place]) => {
      const value2 = paramValue(name2);
      const earlier = seen.get(String(value2).toLowerCase());
      if (earlier === name2) place.refuse(`${quote(name2)} is in this list twice`);
      if (earlier !== void 0)
        place.refuse(
          `${quote(earlier)} and ${quote(name2)} would name the same case: name each text, as in { first: TEXT }`
        );
      seen.set(String(value2).toLowerCase(), name2);
      return [value2, text2];
    })
  );
}

// src/manifest/yaml/checked.ts
var CheckedMapping = class {
  constructor(place, schema, subject) {
    this.place = place;
    if (isMapping(place.value) && this.takeFields(place.value, schema)) return;
    const mistyped = mistypedKeys(place, Object.keys(schema.shape));
    const issues = (safeParse(schema, place.value).error?.issues ?? []).filter(
      ({ path: path4 }) => !mistyped.includes(String(path4[0]))
    );
    const failure = place.failed(errorOf(issues, place, subject));
    const wrong = /* @__PURE__ */ new Set([...mistyped, ...issues.map(({ path: path4 }) => path4[0])]);
    for (const key of Object.keys(schema.shape))
      if (!isMapping(place.value) || wrong.has(key)) this.broken.set(key, failure);
  }
  place;
  fields = /* @__PURE__ */ new Map();
  broken = /* @__PURE__ */ new Map();
  /** Keeps the sound keys' values, and says whether all is well. Most keys are absent, and cost nothing this way. */
  takeFields(given, schema) {
    const { shape } = schema;
    let isSound = requiredKeys(schema).every((key) => Object.hasOwn(given, key));
    for (const key of Object.keys(given)) {
      const result = Object.hasOwn(shape, key) ? safeParse(shape[key], given[key]) : void 0;
      if (result?.success) this.fields.set(key, result.data);
      else isSound = false;
    }
    return isSound;
  }
  /** Throws the mapping's mistakes where this key's value is wrong, or the key seems mistyped. */
  get(key) {
    this.broken.get(key)?.();
    return this.fields.get(key);
  }
};
var required = /* @__PURE__ */ new WeakMap();
function requiredKeys(schema) {
  const keys = required.get(schema) ?? Object.keys(schema.shape).filter((key) => !(schema.shape[key] instanceof ZodMiniOptional));
  required.set(schema, keys);
  return keys;
}
function mistypedKeys(place, keys) {
  const unknown2 = Object.keys(isMapping(place.value) ? place.value : {}).filter((key) => !keys.includes(key));
  const meant = unknown2.slice(0, MOST_ISSUES).flatMap((key) => nearest(key, keys) ?? []);
  return meant.filter((key) => !place.has(key));
}
function soleKey(keys, valueOf, place) {
  const given = keys.filter((key) => valueOf(key) !== void 0);
  if (given.length > 1) place.at(given[1]).refuse(`give only one of "${given[0]}" and "${given[1]}"`);
  if (given.length > 0) return given[0];
  const choices = keys.map((key) => `"${key}"`);
  return place.refuse(`${choices.slice(0, -1).join(", ")} or ${choices.at(-1)} is missing`);
}
function parseAt(place, schema, subject) {
  const result = safeParse(schema, place.value);
  if (result.success) return result.data;
  throw errorOf(result.error.issues, place, subject);
}
function errorOf(issues, place, subject) {
  return new OracleError(explainAll(issues, place, subject));
}
function explainAll(issues, place, subject) {
  return issues.slice(0, MOST_ISSUES).flatMap((issue) => explain(issue, place, subject));
}
function explain(issue, parent, parentSubject) {
  const { path: path4, message } = issue;
  const place = parent.at(...path4);
  const key = path4.findLast((step) => typeof step === "string");
  const owner = key === void 0 ? parentSubject : quote(key);
  const subject = typeof path4.at(-1) === "number" && !owner.startsWith("each ") ? `each entry of ${owner}` : owner;
  const branch = issue.code === "invalid_union" ? issue.errors.find((issues) => !issues.some(isWrongKind)) : void 0;
  const told = (text2, where = place) => [{ ...where.location, message: text2 }];
  if (path4.length > 0 && !parent.at(...path4.slice(0, -1)).has(path4[path4.length - 1]))
    return told(`${subject} is missing`);
  if (branch) return explainAll(branch, place, subject);
  if (issue.code === "invalid_key") return told(`the name ${subject} must be ${issue.issues[0].message}`);
  if (issue.code !== "unrecognized_keys") return told(`${subject} must be ${message}, ${contrast(place)}`);
  return message.split("\n").flatMap((line, index) => told(line, place.at(issue.keys[index])));
}
function isWrongKind(issue) {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((issues) => issues.some(isWrongKind));
  return issue.code === "invalid_type" || issue.code === "invalid_value";
}
function contrast({ value: value2 }) {
  if (typeof value2 === "string") return `not ${quote(value2)}`;
  if (value2 === null || Array.isArray(value2) && value2.length === 0) return "but it is empty";
  return Array.isArray(value2) ? "not a list" : "not a mapping";
}

// src/manifest/bodies.ts
var BodyTemplate = class {
  constructor(text2, location, options) {
    this.text = text2;
    this.location = location;
    this.options = options;
    if (!text2.includes("${")) return;
    for (const [, name2] of text2.matchAll(PLACEHOLDER)) this.uses.set(name2, (this.uses.get(name2) ?? 0) + 1);
  }
  text;
  location;
  options;
  /** How often each name is used. */
  uses = /* @__PURE__ */ new Map();
  bodies = /* @__PURE__ */ new Map();
  plain;
  /** A comment may hold any name. */
  refuseUnknownNames(known) {
    if ([...this.uses.keys()].every((name2) => known.includes(name2))) return;
    const problems = namesIn(statementsOf(this.text).join("\n")).filter((name2) => !known.includes(name2)).slice(0, 10).map((name2) => ({
      file: this.location.file,
      line: this.lineAt(this.text.slice(0, this.text.indexOf(`\${${name2}}`)).split("\n").length - 1),
      message: `there is no param ${quote(name2)}${suggest(name2, known)}`
    }));
    if (problems.length > 0) throw new OracleError(problems);
  }
  /** The same for the cases that share a body. */
  keyOf(texts) {
    return [...texts].flatMap(([name2, text2]) => this.uses.has(name2) ? [text2] : []).join("\n");
  }
  /** Known before the text is made, which may be far too long. */
  lengthWith(texts) {
    const growth = ([name2, text2]) => (this.uses.get(name2) ?? 0) * (text2.length - `\${${name2}}`.length);
    return [...texts].reduce((length, entry) => length + growth(entry), this.text.length);
  }
  /** Of a template that uses no name, and so is the same in every case. */
  plainBody() {
    return this.plain ??= parseBody(this.text, this.location, this.options);
  }
  /** The grammar sees the text only once it is whole, so a param can add nothing that a body could not hold. */
  bodyWith(texts) {
    if (this.uses.size === 0) return this.plainBody();
    const key = this.keyOf(texts);
    const known = this.bodies.get(key);
    if (known) return known;
    try {
      if (this.lengthWith(texts) > LIMITS.bodyBytes) {
        const message = `the body is over the limit of ${formatBytes(LIMITS.bodyBytes)}`;
        throw new OracleError({ ...this.location, message });
      }
      const body = parseBody(substituted(this.text, texts), this.location, this.options);
      this.bodies.set(key, body);
      return body;
    } catch (error) {
      if (!(error instanceof OracleError) || key === "") throw error;
      throw new OracleError(error.problems.map((problem) => this.withValues(problem, texts)));
    }
  }
  lineAt(index) {
    return (this.location.line ?? 1) + (this.options.oneLine ? 0 : index);
  }
  /** Only the params on the mistake's own line are named, so that it is not told again for each value of the others. */
  withValues(problem, texts) {
    const written = this.text.split("\n").filter((_, index) => this.lineAt(index) === problem.line);
    const values = namesIn(written.join("\n")).flatMap((name2) => {
      const text2 = texts.get(name2);
      return text2 === void 0 ? [] : [`${name2} is ${quote(text2)}`];
    });
    return values.length > 0 ? { ...problem, message: `${problem.message} (where ${values.join(" and ")})` } : problem;
  }
};
function namesIn(text2) {
  return [...new Set(Array.from(text2.matchAll(PLACEHOLDER), ([, name2]) => name2))];
}
function substituted(text2, texts) {
  return text2.replace(PLACEHOLDER, (written, name2) => texts.get(name2) ?? written);
}
async function loadTemplate(valueOf, owner, { files, trustBody: trusted }) {
  const key = soleKey(["body", "body_file"], valueOf, owner);
  const [place, text2] = [owner.at(key), valueOf(key) ?? ""];
  if (key === "body") return inlineTemplate(text2, place, trusted);
  const { bytes, file } = await files.read(text2, LIMITS.bodyBytes, place);
  return files.once(["body", file], () => new BodyTemplate(decodeText(bytes, file), { file }, { trusted }));
}
function inlineTemplate(text2, place, trusted) {
  const { node, tree } = place;
  if (!node || !tree) return new BodyTemplate(text2, { file: place.key ?? "body" }, { trusted });
  const { style, start, end } = node.anchored ?? node;
  if (style !== "literal" && tree.text.slice(start, end).trim().includes("\n"))
    place.refuse(`write a body of several lines under "${place.key}: |"`);
  return new BodyTemplate(text2, tree.locate(start), { trusted, oneLine: style !== "literal" });
}
async function loadSameAs(keys, outputs, context) {
  const [written, place] = [keys.get("same_as"), keys.place.at("same_as")];
  if (written === void 0) return void 0;
  if (outputs.length === 0) place.refuse('"same_as" compares outputs, and the probe has none');
  const fields = typeof written === "string" ? { body: written } : written;
  const nansAlike = fields.nans === "alike";
  if (nansAlike && !outputs.some(({ type }) => layoutOf(type).float))
    place.at("nans").refuse('"nans: alike" needs an output column with a float type, as in outputs: { result: f32 }');
  const masks = new Uint32Array(wordsOf(outputs));
  parseMasks(fields.mask, outputs, place.at("mask")).reduce(
    (at, mask2, column) => storeBits(masks, at, BigInt.asUintN(64, mask2), outputs[column].type),
    0
  );
  if (masks.every((mask2) => mask2 === 0)) place.at("mask").refuse("this mask leaves no bit to compare");
  return { template: await loadTemplate((key) => fields[key], place, context), masks: [...masks], nansAlike };
}
function planBodies({ first, second, params }, points, probe) {
  if (first.uses.size === 0 && !second && params.length === 0) {
    const alike = { body: probe.attempt(() => first.plainBody())() };
    return { bytes: first.text.length, cases: points.map(() => alike) };
  }
  const templates = second ? [first, second.template] : [first];
  const known = [...params.map(({ name: name2 }) => name2), ...BUILT_IN_TEXTS[32].keys()];
  for (const template2 of templates) template2.refuseUnknownNames(known);
  const unused = params.find(({ name: name2 }) => !templates.some(({ uses }) => uses.has(name2)))?.name;
  if (unused) probe.at("params", unused).refuse(`the body never uses this param: write \${${unused}} in it`);
  const own = points.map(
    ({ point, waveSize }) => params.map(
      ({ name: name2, texts }) => [name2, substituted(texts.get(point[name2]) ?? "", BUILT_IN_TEXTS[waveSize])]
    )
  );
  const all = points.map(({ waveSize }, index) => new Map([...own[index], ...BUILT_IN_TEXTS[waveSize]]));
  const lengths = templates.flatMap((template2) => [
    ...new Map(all.map((texts) => [template2.keyOf(texts), template2.lengthWith(texts)])).values()
  ]);
  const bytes = lengths.reduce((sum, length) => sum + length, 0);
  if (bytes > LIMITS.totalBodyBytes)
    probe.at("params").refuse(`these params make more than the limit of ${formatBytes(LIMITS.totalBodyBytes)} of bodies`);
  const isFamily = params.length > 0 || known.some((name2) => first.uses.has(name2));
  const template = first.text.replace(/(?<!\n)$/, "\n");
  const attempts = all.map(
    (texts, index) => probe.attempt(() => ({
      body: first.bodyWith(texts),
      family: isFamily ? { template, params: Object.fromEntries(own[index]) } : void 0,
      sameAs: second && { body: second.template.bodyWith(texts), masks: second.masks, nansAlike: second.nansAlike }
    }))
  );
  return { bytes, cases: attempts.map((attempt) => attempt()) };
}

// src/manifest/rows/cells.ts
var ANY_VALUE = "any";
var ROW_NAME = new RegExp(
  String.raw`^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]{1,${LIMITS.rowNameLength}}$`
);
var QUOTED_CELL = String.raw`(?<=^|[\s,;({[])"[^"]*"`;
var HASH_IN_CELL = String.raw`#(?:N/A\b|[A-Z/0]+[!?])|\d\.#(?:[A-Z\d$]|inf|ind|[qs]nan)`;
var COMMENT = new RegExp(String.raw`${QUOTED_CELL}|${HASH_IN_CELL}|(/\*.*?\*/|/\*.*|(?:#|//)[^]*)`, "g");
var CODE_ROW = /^(?:[A-Za-z_][\w:]*\s*(?=\{)|\w*Row(?=\())?([[({]+)([^[\](){}]*)[\])}][\s\])},;]*$/;
var FIELD = /^\.?([A-Za-z_]\w*)\s*[:=]\s*(?=\S)/;
var UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/;
function splitLine(text2, delimiter) {
  const line = { content: text2, cells: [], isCode: false, isCommentGlued: false };
  if (/[#/]/.test(text2)) dropComments(line);
  const content = line.content.trim();
  if (/^[\s[\](){},;]*$/.test(content)) return line;
  const [, opener, inside] = CODE_ROW.exec(content) ?? [];
  if (opener && (opener !== "(" || inside.includes(",") || content[0] !== "(")) return codeRow(line, inside);
  if (delimiter) line.cells = /^; /.test(content) ? [] : splitAt(line.content, delimiter);
  else line.cells = trimmed(splitFreely(withoutProse(content)));
  return line;
}
function dropComments(line) {
  const text2 = line.content;
  line.content = text2.replace(COMMENT, (whole2, comment, at) => {
    if (comment === void 0 || comment.startsWith("/*") && !comment.endsWith("*/")) return whole2;
    if (comment.startsWith("#")) {
      line.comment = comment.trim();
      line.isCommentGlued = /[\w.]/.test(text2[at - 1] ?? "") && /\S/.test(comment[1] ?? "");
    }
    return " ";
  });
}
function codeRow(line, inside) {
  const cells = inside.includes(",") ? splitAt(inside, ",") : trimmed(inside.trim().split(/\s+/));
  const names = cells.flatMap((cell) => FIELD.exec(cell)?.[1] ?? []);
  const isNamed = names.length === cells.length && cells.every((cell) => /: |=/.test(cell));
  if (!isNamed) return { ...line, cells, isCode: true };
  return { ...line, cells: trimmed(cells.map((cell) => cell.replace(FIELD, ""))), names, isCode: true };
}
function splitAt(content, delimiter) {
  if (!content.includes('"')) return trimmed(content.split(delimiter));
  const cell = new RegExp(`(?<=^|${delimiter})(?:"[^"]*"|[^${delimiter}])*`, "g");
  return trimmed(content.match(cell) ?? []);
}
function trimmed(pieces) {
  const cells = pieces.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  while (cells.at(-1) === "") cells.pop();
  return cells;
}
function withoutProse(content) {
  if (!content.includes(";")) return content;
  const [before, ...after] = content.split(";");
  const followsRow = before === "" || /\s/.test(before.slice(-1)) && looksLikeValue(before);
  const isCell = (piece) => !/\s/.test(piece) && (/^;\S/.test(content) ? resemblesValue : looksLikeValue)(piece);
  return followsRow && !after.some((piece) => isCell(piece.trim())) ? before.trim() : content;
}
function splitFreely(content) {
  if (content.includes(";")) return content.split(";");
  const spaced = content.split(",").some((cell) => /\s/.test(cell.trim()));
  return content.split(spaced ? /\s+/ : UNQUOTED_COMMA);
}
function checkCellCount(cells, columns2, comment) {
  const count = cells.length;
  if (count === columns2.length) return;
  const names = columns2 === UNTYPED_INPUTS ? "" : ` (${columns2.map(({ name: name2 }) => name2).join(", ")})`;
  const noun = columns2 === UNTYPED_INPUTS ? "word" : "value";
  let hint = "";
  if (cells.some((cell) => /\S,\S/.test(String(cell)))) hint = ": use one kind of separator, and no decimal comma";
  if (count < columns2.length && comment && /^#\S/.test(comment)) hint = `: ${quote(comment)} is no value`;
  throw new Mistake(`this row has ${counted(count, noun)}, but needs ${columns2.length}${names}${hint}`);
}
function gluedComment({ comment = "" }) {
  return `${quote(comment)} is read as a comment, not as part of the value: put a space before it`;
}
function refuseOctal({ cells, isCode }) {
  const octal = isCode ? cells.find((cell) => /^-?0+[1-9]\d+$/.test(cell) && cell.length !== 8) : void 0;
  if (octal)
    throw new Mistake(`${quote(octal)} is octal in C and decimal elsewhere: write it with 0o, or with no leading zero`);
}
function looksLikeValue(word) {
  return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || isFloatName(word) || word === ANY_VALUE;
}
var FOREIGN_VALUE = new RegExp(
  [
    String.raw`^[^\p{L}\p{N}]{1,3}(?:\p{N}|inf|nan|\u221e)|^\p{N}|^\u221e|^#\S`,
    String.raw`^(?:[qs]?nan[qsf]?|inf[f]?|infinity)(?:$|[(:])`,
    String.raw`^(?:min|max|neg|pos)_?(?:den|sub|norm|inf|zero|float|int)|^(?:de|sub)norm(?:al)?_?(?:min|max)$`,
    String.raw`^(?:flt|l?dbl|half|b?f(?:loat)?\d*|u?int\d*|u?l?long|u?shrt)_(?:true_|denorm_)?(?:max|min|eps)|^huge_val|^m_(?:pi|e$|sqrt|ln|log)`,
    String.raw`^(?:null|none|n/?a|true|false)$|^(?:np|numpy|math|float|double)\.|::|^\w+\(['"]?[+-]?(?:[\d.]|inf|nan)`
  ].join("|"),
  "iu"
);
function resemblesValue(word) {
  return looksLikeValue(word) || FOREIGN_VALUE.test(word.replace(new RegExp("^[+\\-\u2212](?=\\p{L})", "u"), ""));
}
var PastedWords = class {
  first;
  rows = 0;
  isFloat;
  constructor(types2) {
    this.isFloat = types2.map((type) => layoutOf(type).float !== void 0);
  }
  look(cells, where) {
    const isWord = (cell2) => cell2.length >= 8 && /^(?:\d{8}|\d{16}|0b[01]{6})$/.test(cell2) && !/^0+$/.test(cell2);
    if (!cells.some(isWord)) return;
    const isAlone = cells.every((cell2) => isWord(cell2) || /^0+$|^0x/i.test(cell2));
    const cell = cells.find((one, column) => isWord(one) && (isAlone || this.isFloat[column] && /^[348]/.test(one)));
    if (cell === void 0) return;
    this.first ??= { cell, where };
    this.rows++;
  }
  warning(rowCount) {
    const { first, rows: rows2, isFloat } = this;
    if (!first || isFloat.length <= 2 && !isFloat.includes(true) && rows2 * 10 < rowCount) return void 0;
    const { cell, where } = first;
    const base = cell.startsWith("0b") ? "binary" : "decimal";
    const more = rows2 > 1 ? ` (${counted(rows2 - 1, "more row")} like it)` : "";
    return {
      where,
      message: `${quote(cell)} is read as a ${base} number${more}: if it is hexadecimal, write 0x${cell}`
    };
  }
};

// src/manifest/rows/plain-reader.ts
var TAB = 9;
var LF = 10;
var CR = 13;
var SPACE = 32;
var COMMA = 44;
var SEMICOLON = 59;
var ZERO = 48;
var LOWER_X = 120;
var LOWER_CASE_BIT = 32;
var NO_DIGIT = 16;
var DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const digit = parseInt(String.fromCharCode(byte), 16);
  return Number.isNaN(digit) ? NO_DIGIT : digit;
});
var PlainRowReader = class {
  constructor(bytes, columns2, table, width) {
    this.bytes = bytes;
    this.table = table;
    this.width = width;
    this.words = new Uint8Array(columns2.map(({ type }) => TYPE_WORDS[type]));
    this.largestRaw = new Uint32Array(columns2.map(({ type }) => 2 ** Math.min(32, bitsOf(type)) - 1));
    this.largestDecimal = this.largestRaw.map((largest, index) => {
      const { float, elements, signed } = layoutOf(columns2[index].type);
      return float || elements === 2 ? 0 : largest >>> Number(signed);
    });
  }
  bytes;
  table;
  width;
  words;
  largestRaw;
  /** Zero where no other decimal digits are the value's bits. */
  largestDecimal;
  /** Stores the values from `start` on as the table's `row`. Returns where the line's break must then be, or else -1. */
  read(start, row) {
    const { bytes, words: words2, table, largestRaw, largestDecimal } = this;
    const digits = DIGITS;
    let at = start;
    let word = row * this.width;
    let hasEightDigits = false;
    let hasOtherNumber = false;
    let separator = SPACE;
    while (bytes[at] === SPACE) at++;
    for (let column = 0; ; word += words2[column++]) {
      const from = at;
      if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
        let bits = 0;
        for (let digit = digits[bytes[at += 2]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
          bits = bits << 4 | digit;
        if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column]) return -1;
        table[word] = bits;
      } else {
        let value2 = 0;
        for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]]) value2 = value2 * 10 + digit;
        if (at === from || value2 > largestDecimal[column] || bytes[from] === ZERO && at > from + 1) return -1;
        table[word] = value2;
        if (at - from === 8) hasEightDigits = true;
        else if (value2 !== 0) hasOtherNumber = true;
      }
      const valueEnd = at;
      let next = bytes[at];
      while (next === SPACE || next === TAB) next = bytes[++at];
      if (column === words2.length - 1) {
        if (hasEightDigits && !hasOtherNumber) return -1;
        return next === CR && bytes[at + 1] === LF ? at + 1 : at;
      }
      if (next === COMMA || next === SEMICOLON) while (bytes[++at] === SPACE) ;
      else next = SPACE;
      if (at === valueEnd || column > 0 && next !== separator) return -1;
      separator = next;
    }
  }
};

// src/manifest/generators/value-sets.ts
var LARGEST_SET = 2 ** 32;
function parseValueSet(fields, type, place) {
  const pasted = new PastedWords([type]);
  const sets = [];
  let listed = [];
  const endList = () => {
    if (listed.length > 0) sets.push(listedValues(listed));
    listed = [];
  };
  const parts = Array.isArray(fields) ? fields : [fields];
  place.each(parts, (part, at) => {
    if (part === "special" || part === "all" || typeof part === "object" && !Array.isArray(part)) {
      endList();
      return void sets.push(parseMany(part, type));
    }
    const text2 = cellText(part, type);
    listed.push(parseValue(text2, type));
    pasted.look([text2], at);
  });
  endList();
  const warning = pasted.warning(parts.length);
  warning?.where.warn({ message: warning.message });
  return sets.length === 1 ? sets[0] : joinedValues(sets);
}
function parseMany(part, type) {
  if (part === "special") return listedValues(specialValues(type));
  if (part !== "all") return parseRange(part, type);
  return { kind: "range", ...progression([0n, BigInt.asUintN(bitsOf(type), -1n), 1n]), bits: bitsOf(type) };
}
function specialValues(type) {
  if (type === "bit") return [0n, 1n];
  const { float, elementBits, elements } = layoutOf(type);
  const values = float ? specialFloats(float) : specialIntegers(BigInt(elementBits));
  return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | high << 16n));
}
function specialFloats(format) {
  const names = "0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan".split(" ");
  return names.map((name2) => (parseFloatBits(name2, format) ?? 0n) | (name2 === "-qnan" ? 2n : 0n));
}
function specialIntegers(bits) {
  const [half, top, ones] = [1n << bits / 2n, 1n << bits - 1n, (1n << bits) - 1n];
  return [
    0n,
    1n,
    2n,
    bits - 1n,
    bits,
    half - 1n,
    half,
    ones / 3n,
    top - 1n,
    top,
    top + 1n,
    ones / 3n * 2n,
    ones - 1n,
    ones
  ];
}
function parseRange(range2, type, most = LARGEST_SET) {
  const [from, to] = [range2.from, range2.to].map((end) => plainSpelling(String(end), type));
  const ends = [from, to].map((text2) => parseValue(text2, type));
  const step = range2.step === void 0 ? void 0 : plainSpelling(String(range2.step), type);
  const { float, elements, signed, elementBits } = layoutOf(type);
  const raw = [from, to].filter((text2) => RAW_BITS.test(text2)).length;
  if (raw < 2 && (elements === 2 || float && raw === 1)) {
    throw new Mistake(
      `write both ends of this range as raw bits with 0x${elements === 1 ? ", or both as numbers" : ""}`
    );
  }
  if (raw < 2 && float) return floatRange([from, to, step], float);
  const [first, last] = raw < 2 && signed ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends;
  const stride = parseValue(step ?? "1", "u64");
  return { kind: "range", ...progression([first, last, stride], most), bits: bitsOf(type) };
}
function floatRange([from, to, step], format) {
  if (step === void 0) throw new Mistake("a range of floats needs a step: give one, or write its ends as raw bits");
  const ratios = [from, to, step].map(signedRatio);
  const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n);
  const steps = progression(ratios.map(([numerator, denominator]) => numerator * (common / denominator)));
  return { kind: "float-range", ...steps, denominator: common, format };
}
function signedRatio(text2) {
  const ratio = exactRatio(text2.toLowerCase().replace(/^[+-]/, ""));
  if (!ratio) throw new Mistake(`${quote(text2)} must be a plain number in a range of floats`);
  return text2.startsWith("-") ? [-ratio[0], ratio[1]] : ratio;
}
function progression([first, last, step], most = LARGEST_SET) {
  if (step <= 0n) throw new Mistake('"step" must be above zero');
  if (last < first) throw new Mistake('"to" must not be below "from"');
  const count = (last - first) / step + 1n;
  if (count > most) throw new Mistake(`this makes more than ${formatCount(most)} values`);
  return { count: Number(count), first, step };
}

// src/manifest/generators/exhaust.ts
var MOST_WORDS = 16;
var MEMORY_KEYS = ["capture", "extra", "extra_file", "buffers", "images", "samplers"];
function planExhaustiveRows(keys, written, columns2) {
  const place = keys.place.at("exhaust");
  const memory = MEMORY_KEYS.find((key) => keys.place.has(key));
  if (memory) keys.place.at(memory).refuse(`"${memory}" cannot go with "exhaust", whose rows must not depend on memory`);
  if (wordsOf(columns2) > MOST_WORDS) place.refuse(`"exhaust" takes at most ${MOST_WORDS} words of input`);
  if (written === "all" && columns2 === UNTYPED_INPUTS)
    place.refuse('"exhaust: all" needs the columns to try, as in inputs: { x: f32 }');
  const byName = written === "all" ? Object.fromEntries(columns2.map(({ name: name2 }) => [name2, written])) : written;
  checkColumnNames(byName, columns2, place);
  const attempts = columns2.map(
    ({ name: name2, type }) => place.at(name2).attempt(() => {
      if (Object.hasOwn(byName, name2)) return inputRange(byName[name2], type);
      return columns2 === UNTYPED_INPUTS ? inputRange("0", type) : place.refuse(`the column "${name2}" has no values`);
    })
  );
  const ranges = attempts.map((range2) => range2());
  if (rowsIn(ranges) > MOST_EXHAUSTIVE_ROWS) {
    const [count, limit] = [rowsIn(ranges), MOST_EXHAUSTIVE_ROWS].map(formatCount);
    place.refuse(`this makes ${count} rows, over the limit of ${limit}: give some columns a range or a constant`);
  }
  return exhaustiveRows(columns2, ranges);
}
function inputRange(written, type) {
  if (written === "all") return { first: 0n, step: 1n, count: 2 ** bitsOf(type) };
  if (written === "special")
    throw new Mistake('"exhaust" takes all, a range or one value: for special values, use "generate"');
  if (typeof written !== "object") return { first: parseValue(String(written), type), step: 1n, count: 1 };
  const { float, elements } = layoutOf(type);
  const ends = [written.from, written.to].map((end) => plainSpelling(String(end), type));
  if (float && elements === 1 && written.step === void 0 && !ends.some((end) => RAW_BITS.test(end)))
    return floatsBetween(
      ends.map((end) => parseValue(end, type)),
      float
    );
  const set = parseRange(written, type, MOST_EXHAUSTIVE_ROWS);
  if (set.kind !== "range")
    throw new Mistake('"exhaust" steps through bits: leave out "step", or write the ends as raw bits');
  return { first: BigInt.asUintN(set.bits, set.first), step: set.step, count: set.count };
}
function floatsBetween([from, to], format) {
  const sign = signBit(format);
  if ([from, to].some((bits) => (bits & ~sign) > infinity(format)))
    throw new Mistake("NaNs have no order: write the ends of this range as raw bits");
  if ((from ^ to) & sign)
    throw new Mistake(
      "both ends must have the same sign, as in { from: -1, to: -0 }: for both signs, use two probes or all"
    );
  const [first, last] = from & sign ? [to, from] : [from, to];
  if (last < first) throw new Mistake('"to" must not be below "from"');
  return { first, step: 1n, count: Number(last - first + 1n) };
}

// src/manifest/generators/generate.ts
function planGeneratedRows(fields, columns2, place) {
  const generators = place.each(
    [fields].flat(),
    (block, blockPlace) => planBlock(typeof block === "string" ? { product: block } : block, columns2, blockPlace)
  );
  const count = generators.reduce((sum, generator2) => sum + generator2.count, 0);
  return { kind: "generated", count, columns: columns2, generators };
}
function planBlock(fields, columns2, place) {
  soleKey(["product", "random"], (key) => fields[key], place);
  const { product, random = 0, seed, pick } = fields;
  if (product === void 0)
    return {
      kind: "random",
      count: random,
      seed: seed ?? 0,
      picks: setsByColumn(pick ?? {}, columns2, place.at("pick"))
    };
  if (seed !== void 0 || pick) place.at(pick ? "pick" : "seed").refuse('"seed" and "pick" go with "random" only');
  const byName = typeof product === "string" ? Object.fromEntries(columns2.map(({ name: name2 }) => [name2, product])) : product;
  const sets = setsByColumn(byName, columns2, place.at("product"));
  const missing = columns2.find((_, index) => !sets[index]);
  if (missing && columns2 !== UNTYPED_INPUTS) place.at("product").refuse(`the column "${missing.name}" has no values`);
  const filled = sets.map((set) => set ?? listedValues([0n]));
  return { kind: "product", count: combinations(filled), sets: filled };
}
function setsByColumn(byName, columns2, place) {
  checkColumnNames(byName, columns2, place);
  const sets = columns2.map(({ name: name2, type }) => {
    const column = place.at(name2);
    return Object.hasOwn(byName, name2) ? column.attempt(() => parseValueSet(byName[name2], type, column)) : void 0;
  });
  return sets.map((set) => set?.() ?? null);
}

// src/manifest/rows/headers.ts
var MARK_FIELD = new RegExp(`^(?:${MARK_NAMES.join("|")})(?:_([23]))?$`);
var INDEX_FIELD = /^(?:|Unnamed: 0)$/;
function folded(name2) {
  return name2.toLowerCase().replace(/[\s_]/g, "");
}
function findColumns(cells, { columns: columns2, prefix }) {
  const keys = cells.map(folded);
  const find = (name2) => cells.includes(name2) ? cells.indexOf(name2) : keys.indexOf(folded(name2));
  const prefixed = columns2.map(({ name: name2 }) => find(`${prefix}_${name2}`));
  const plain = columns2.map(({ name: name2 }) => find(name2));
  const picks = prefixed.includes(-1) ? plain.map((cell, column) => cell < 0 ? prefixed[column] : cell) : prefixed;
  return picks.map((cell, column) => picks.indexOf(cell) === column ? cell : -1);
}
function headerOf(cells, wanted, delimiter) {
  const picks = findColumns(cells, wanted);
  if (picks.includes(-1)) return void 0;
  const firstInput = cells.some((name2) => name2.startsWith("out_")) ? cells.findIndex((name2) => name2.startsWith("in_")) : -1;
  const outputs = [...cells.keys()].filter((cell) => cells[cell].startsWith("out_"));
  const header = {
    cellCount: cells.length,
    picks,
    hasSameOutputs: outputs.join() === picks.join(),
    axes: [],
    marks: [],
    strangers: []
  };
  for (const [cell, name2] of cells.entries()) {
    if (picks.includes(cell)) continue;
    if (picks.some((pick) => cells[pick] === name2)) throw new Mistake(`the header names ${quote(name2)} twice`);
    const mark = MARK_FIELD.exec(name2);
    header.delimiter = delimiter;
    if (name2 === "row_name") header.rowName = cell;
    else if (mark) header.marks.push({ cell, firstWord: 32 * (Number(mark[1] ?? 1) - 1) });
    else if (INDEX_FIELD.test(name2) || /^(?:in|out)_/.test(name2)) continue;
    else if (cell < firstInput) header.axes.push({ name: name2, cell });
    else header.strangers.push(name2);
  }
  return header;
}
function lackingColumns(cells, wanted) {
  const picks = findColumns(cells, wanted);
  const lacking = wanted.columns.filter((_, column) => picks[column] < 0).map(({ name: name2 }) => name2);
  return new Mistake(
    `the header ${quote(cells.join(","))} lacks ${lacking.join(", ")}: it must name each of the columns`
  );
}
function readHeader(line, wanted) {
  if (line.names) return void 0;
  const delimiter = line.isCode ? void 0 : ["	", ";", ","].find((one) => line.content.includes(one));
  const delimited = delimiter ? splitAt(line.content, delimiter) : line.cells;
  const free = headerOf(line.cells, wanted);
  if (free?.cellCount === wanted.columns.length && !/^(?:[,;]|\t\S.*\t)/.test(line.content)) return free;
  const header = delimiter ? headerOf(delimited, wanted, delimiter) : free?.strangers.length === 0 ? free : void 0;
  if (header) return header;
  const picks = findColumns(delimited, wanted);
  const named2 = picks.filter((cell) => cell >= 0).length;
  const fits = delimited.length === picks.length;
  const hasIndex = delimited.length > 1 && delimited[0] === "" && !delimited.some(resemblesValue) && !/^;\s/.test(line.content);
  const isMisleading = fits ? hasIndex && (named2 > 0 || line.cells.length > 0) || 2 * named2 >= picks.length && picks.some((cell, column) => cell >= 0 && cell !== column) : named2 > 1 && named2 === delimited.length || delimited.some((cell) => cell.startsWith(`${wanted.prefix}_`) && delimiter);
  if (isMisleading) throw lackingColumns(delimited, wanted);
  return void 0;
}
function isTitle(cells, columns2) {
  const words2 = cells.flatMap((cell) => cell.split(/[\s,]+/));
  const fitsColumns = cells.length === columns2.length;
  if (looksLikeValue(words2[0]) || words2.length === columns2.length && words2.length <= 2) return false;
  const resembling = cells.filter(resemblesValue).length;
  if (resembling === cells.length && resembling > 1 || fitsColumns && 2 * resembling >= cells.length) return false;
  const isType = VALUE_TYPES.includes(cells[0]) || /^(?:.$|u?int|float|double|word|hex|val|col|in)/i.test(cells[0]);
  if (fitsColumns && cells.length > 1 && new Set(cells).size === 1 && new RegExp("\\p{L}", "u").test(cells[0]) && !isType) return false;
  const values = words2.filter(looksLikeValue).length;
  const prose = words2.filter((word) => new RegExp("^\\p{L}{3,}:?$", "u").test(word) && !looksLikeValue(word)).length;
  return values === 0 || prose > values || prose > 0 && !fitsColumns && values < columns2.length - 1;
}
var SPREADSHEET_CELL = new RegExp("^(?:##+|#[\xA1\xBF]?\\p{Lu}[\\p{Lu}/_0]*[!?]?)(?=$|[\\s,;])", "u");
function judgeComment(comment, cellCount) {
  const [first] = SPREADSHEET_CELL.exec(comment) ?? [];
  if (first === void 0) return void 0;
  const { cells } = splitLine(comment.replace(/#[^\s,;]*/g, "0"));
  const isDelimited = /^[,;\t]/.test(comment.slice(first.length));
  if (cells.length !== cellCount || !(isDelimited || cells.every(resemblesValue))) return void 0;
  const isError = /^#NV$|\/|[!?]$/.test(first);
  if (isError || cellCount > 1 && (isDelimited ? cells.every(resemblesValue) || first.startsWith("##") : first.startsWith("####")))
    throw new Mistake(
      `${quote(first)} is what a spreadsheet shows in place of a value: write the value, or "# " before a comment`
    );
  return `this line is passed over as a comment, though ${quote(first)} may be a spreadsheet's cell: write "# " before a comment`;
}
function judgeCommentedHeader(comment, wanted) {
  const { cells } = splitLine(comment.replace(/^#+/, ""));
  const picks = findColumns(cells, wanted);
  if (cells.length !== picks.length || picks.includes(-1) || picks.every((cell, column) => cell === column))
    return void 0;
  const names = wanted.columns.map(({ name: name2 }) => name2).join(" ");
  return `the rows are read as ${names}, though this comment has another order: remove its "#" to make it a header`;
}

// src/manifest/rows/rows-file.ts
var [LF2, CR2, HASH, ZERO2, NINE] = Buffer.from("\n\r#09");
var MOST_TITLES = 8;
var MOST_WARNINGS = 20;
var LONGEST_LINE = 64 * 1024;
var LONGEST_UNCOUNTED = 4 << 20;
var MOST_NAMED_ROWS = 5e4;
var EXPORTED_CODE = /^\uFEFF?(?:\/\/|#) Generated by hw-oracle export\b/;
var DECLARATION = /^\s+(?:(?:std::\w+|const char\*) (\w+);|(?:pub )?(\w+): [\w&' ]+,?)\s*$/;
function parseRowsFile(bytes, file, columns2 = UNTYPED_INPUTS) {
  const width = inputWidth(columns2);
  const rows2 = new RowsFile(bytes, file, { columns: columns2, prefix: "in" });
  const words2 = new Uint32Array(rows2.mostRows * width);
  const {
    count: all,
    cases,
    warnings,
    rowNames
  } = rows2.read({
    plain: new PlainRowReader(rows2.bytes, columns2, words2, width),
    store: (row, cells) => columns2.reduce((at, { type }, index) => storeValue(words2, at, cells[index], type), row * width)
  });
  const part = (first, count2) => sliceTable({ count: all, width, words: words2 }, first, count2);
  const isRepeated = cases.length > 1 && cases.every(({ first, count: count2 }) => isSameTable(part(first, count2), part(0, cases[0].count)));
  const count = isRepeated ? cases[0].count : all;
  if (isRepeated)
    warnings.push({
      file,
      line: 1,
      message: `${counted(cases.length, "case")} of a sweep have the same ${counted(count, "row")} here, which are read once`
    });
  const names = rowNames?.slice(0, count);
  const table = part(0, count);
  if (2 * count < rows2.mostRows) table.words = table.words.slice();
  return { ...table, warnings, rowNames: new Set(names).size === count && count > 0 ? names : void 0 };
}
var RowsFile = class {
  constructor(bytes, file, wanted) {
    this.file = file;
    this.wanted = wanted;
    refuseUtf16(bytes, file);
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.lineEnd = this.bytes.includes(LF2) ? LF2 : CR2;
    const canBound = wanted.prefix === "in" && bytes.length <= LONGEST_UNCOUNTED;
    this.mostRows = canBound ? Math.ceil(bytes.length / (2 * wanted.columns.length)) : this.countFilledLines();
    this.pasted = new PastedWords(wanted.columns.map(({ type }) => type));
    if (EXPORTED_CODE.test(this.bytes.toString("utf8", 0, 64))) this.declared = [];
  }
  file;
  wanted;
  bytes;
  mostRows;
  lineEnd;
  pasted;
  result = { count: 0, warnings: [], cases: [] };
  titles = [];
  header;
  /** In source code that `export` wrote: the fields since the last table. */
  declared;
  line = 0;
  read(sink) {
    const { bytes, file, result } = this;
    const problems = new Problems();
    let isPlain = !this.declared;
    for (let start = 0, end; start < bytes.length; start = end + 1) {
      this.line++;
      end = isPlain ? sink.plain.read(start, result.count) : -1;
      if (end >= 0 && bytes[end] === this.lineEnd) result.count++;
      else if ((end = this.endOfLine(start)) > start) {
        const { header } = this;
        try {
          this.readLine(this.text(start, end), sink);
        } catch (error) {
          problems.record(error, () => ({ file, line: this.line }));
          if (result.count === 0) break;
        }
        if (this.header !== header) isPlain = !this.declared && this.isInOrder();
      }
    }
    problems.throwIfAny();
    if (result.count === 0 && (this.titles.length > 0 || this.header || this.declared)) {
      const message = this.declared ? "no table here has the columns of this probe" : "this file has text but no rows";
      throw new OracleError({ file, line: this.titles[0] ?? 1, message });
    }
    if (result.count > LIMITS.rowsPerCase) throw this.tooManyRows();
    const pasted = this.pasted.warning(result.count);
    if (pasted) result.warnings.push({ file, line: pasted.where, message: pasted.message });
    return result;
  }
  isInOrder() {
    const { picks = [], cellCount = 0 } = this.header ?? {};
    return picks.length === cellCount && picks.every((cell, column) => cell === column);
  }
  readLine(text2, sink) {
    if (this.result.count === 0 && this.header?.delimiter) this.doubtHeader(text2, this.header);
    const line = splitLine(text2, this.header?.delimiter);
    if (this.declared) return this.readExportedLine(text2, line, this.declared, sink);
    if (this.result.count === 0 && line.content.trim() !== "" && this.readHeading(line)) return;
    if (line.cells.length > 0) return this.readRow(line, sink);
    if (line.comment === void 0 || line.content.trim() !== "") return;
    this.warn(judgeComment(line.comment, this.header?.cellCount ?? this.wanted.columns.length));
    if (this.result.count === 0) this.warn(judgeCommentedHeader(line.comment, this.wanted));
  }
  /** Where the first row has just the columns' values, the header's further cells were only a remark. */
  doubtHeader(text2, { picks, cellCount, delimiter = "," }) {
    const { cells, content } = splitLine(text2);
    const isAscending = picks.every((cell, column) => column === 0 || cell > picks[column - 1]);
    if (!isAscending || cells.length !== picks.length || !cells.every(looksLikeValue)) return;
    if (content.split(delimiter).length >= cellCount) return;
    this.header = void 0;
    this.warn(
      `the header has ${counted(cellCount, "cell")}, but this row only ${cells.length}, which are read as the columns in order`
    );
  }
  /** Returns whether the line is a header or a title. */
  readHeading(line) {
    const header = readHeader(line, this.wanted);
    if (header) {
      this.header = header;
      const { strangers } = header;
      if (strangers.length > 0)
        this.warn(
          `the probe has no column ${strangers.slice(0, 8).map(quote).join(", ")}, so those cells are passed over`
        );
      return true;
    }
    const cells = this.header?.picks.map((cell) => line.cells[cell] ?? "") ?? line.cells;
    const isRow2 = line.cells.length === 0 || line.names || this.header?.delimiter && cells.some(resemblesValue);
    if (isRow2 || this.titles.length >= MOST_TITLES || !isTitle(line.cells, this.wanted.columns)) return false;
    this.titles.push(this.line);
    const names = this.wanted.columns.map(({ name: name2 }) => name2).join(" ");
    this.warn(
      `${quote(line.content.trim())} is neither a row nor the header ${quote(names)}, and is passed over: write "# " before a title`
    );
    return true;
  }
  /** Only the table with the probe's columns is read, and the code around it is known not to be rows. */
  readExportedLine(text2, line, declared, sink) {
    const [, inC, field = inC] = DECLARATION.exec(text2) ?? [];
    if (field) return void declared.push(field);
    if (declared.length > 0) {
      this.header = headerOf(declared.splice(0), this.wanted);
      if (this.header && this.result.count > 0)
        throw new OracleError("a second table has the columns of this probe: export one probe, with --only");
    }
    if (/^\s/.test(text2) && this.header && line.cells.length > 0) this.readRow(line, sink);
    else if (/^(?:\}\};|\];?)\s*$/.test(text2)) this.header = void 0;
  }
  readRow(line, sink) {
    const row = this.result.count++;
    const { columns: columns2 } = this.wanted;
    const header = line.names ? headerOf(line.names, this.wanted) : this.header;
    if (line.names && !header) throw lackingColumns(line.names, this.wanted);
    refuseOctal(line);
    let { cells } = line;
    if (!header || header.cellCount === columns2.length) checkCellCount(cells, columns2, line.comment);
    if (header) cells = this.pickCells(row, line, header);
    sink.store(row, cells);
    this.pasted.look(cells, this.line);
    if (line.isCommentGlued) this.warn(gluedComment(line));
  }
  pickCells(row, { cells, content }, header) {
    const { cellCount, picks, delimiter, axes, rowName: rowName2 } = header;
    const count = delimiter ? Math.max(cells.length, Math.min(cellCount, content.split(delimiter).length)) : cells.length;
    if (count !== cellCount)
      throw new Mistake(`this row has ${counted(count, "cell")}, but the header has ${cellCount}`);
    const { result, wanted } = this;
    if (rowName2 !== void 0 && row < MOST_NAMED_ROWS && ROW_NAME.test(cells[rowName2] ?? ""))
      (result.rowNames ??= []).push(cells[rowName2]);
    if (axes.length > 0) {
      const last = result.cases.at(-1);
      if (last && axes.every(({ name: name2, cell }) => last.point[name2] === cells[cell])) last.count++;
      else
        result.cases.push({
          point: Object.fromEntries(axes.map(({ name: name2, cell }) => [name2, cells[cell]])),
          first: row,
          count: 1
        });
    }
    const picked = picks.map((cell) => cells[cell] ?? "");
    return wanted.prefix === "out" && header.marks.length > 0 ? withoutInexact(picked, cells, header, wanted.columns) : picked;
  }
  warn(message) {
    const { warnings } = this.result;
    if (message && warnings.length < MOST_WARNINGS) warnings.push({ file: this.file, line: this.line, message });
  }
  text(start, end) {
    if (end - start > LONGEST_LINE) throw new Mistake("this line is too long for a row: write one row a line");
    const text2 = this.bytes.toString("utf8", start, end);
    return start === 0 ? text2.replace(/^\uFEFF/, "") : text2;
  }
  endOfLine(start) {
    const end = this.bytes.indexOf(this.lineEnd, start);
    return end < 0 ? this.bytes.length : end;
  }
  countFilledLines() {
    const { bytes } = this;
    let filled = 0;
    let surelyRows = 0;
    for (let start = 0; start < bytes.length; start = this.endOfLine(start) + 1) {
      const first = bytes[start];
      if (first >= ZERO2 && first <= NINE) surelyRows++;
      else if (first === LF2 || first === HASH || first === CR2 && bytes[start + 1] === LF2) continue;
      if (surelyRows > LIMITS.rowsPerCase || ++filled > LIMITS.rowsPerCase + MOST_TITLES + 1) throw this.tooManyRows();
    }
    return filled;
  }
  tooManyRows() {
    const message = `this file is over the limit of ${formatCount(LIMITS.rowsPerCase)} rows`;
    return new OracleError({ file: this.file, message });
  }
};
function withoutInexact(picked, cells, { marks, hasSameOutputs }, columns2) {
  let inexact = marks.reduce(
    (bits, { cell, firstWord }) => bits | parseValue(cells[cell] ?? "", "u32") << BigInt(firstWord),
    0n
  );
  if (inexact !== 0n && !hasSameOutputs)
    throw new Mistake("this row has words that are not exact, so the probe must have the same outputs as the file");
  return columns2.map(({ type }, column) => {
    const isExact2 = BigInt.asUintN(TYPE_WORDS[type], inexact) === 0n;
    inexact >>= BigInt(TYPE_WORDS[type]);
    return isExact2 ? picked[column] : ANY_VALUE;
  });
}

// src/manifest/rows/probe-rows.ts
async function planRows(keys, columns2, files) {
  const key = soleKey(["rows", "rows_file", "generate", "exhaust"], (name2) => keys.get(name2), keys.place);
  const place = keys.place.at(key);
  const planned = await place.attemptAsync(async () => {
    const [generate, exhaust, path4] = [keys.get("generate"), keys.get("exhaust"), keys.get("rows_file")];
    if (generate) return { rows: checkCount2(planGeneratedRows(generate, columns2, place)) };
    if (exhaust) return { rows: planExhaustiveRows(keys, exhaust, columns2) };
    if (!path4) return inlineRows(keys.get("rows") ?? [], columns2, place);
    const { bytes, file } = await files.read(path4, LIMITS.rowsFileBytes, place);
    const { rows: rows2, warnings, rowNames } = files.once(["rows", file, columns2 === UNTYPED_INPUTS || columns2], () => {
      const { warnings: warnings2, rowNames: rowNames2, ...table } = parseRowsFile(bytes, file, columns2);
      return { rows: tableRows(table), warnings: warnings2, rowNames: rowNames2 };
    });
    place.warn(...warnings);
    return { rows: checkCount2(rows2), rowNames };
  });
  return planned();
}
function checkCount2(plan) {
  if (plan.count === 0) throw new Mistake("this file has no rows");
  if (plan.count <= LIMITS.rowsPerCase) return plan;
  throw new Mistake(
    `this makes ${formatCount(plan.count)} rows, over the limit of ${formatCount(LIMITS.rowsPerCase)} a case`
  );
}
function inlineRows(written, columns2, place) {
  const width = inputWidth(columns2);
  const count = Array.isArray(written) ? written.length : Object.keys(written).length;
  const words2 = new Uint32Array(count * width);
  const rowNames = eachInlineRow(
    written,
    columns2,
    place,
    (cells, row) => cells.reduce((at, cell, column) => storeValue(words2, at, cell, columns2[column].type), row * width)
  );
  return { rows: tableRows({ count, width, words: words2 }), rowNames };
}
function eachInlineRow(written, columns2, place, take) {
  const pasted = new PastedWords(columns2.map(({ type }) => type));
  let count = 0;
  const read = (row, at, name2) => {
    const cells = inlineCells(row, columns2, at);
    take(cells, count++, name2);
    pasted.look(cells, at);
    return name2;
  };
  let names;
  if (Array.isArray(written)) place.each(written, (row, at) => read(row, at));
  else names = place.eachEntry(written, read);
  if (count === 0) place.refuse("there are no rows here");
  const warning = pasted.warning(count);
  warning?.where.warn({ message: warning.message });
  return names;
}
function inlineCells(row, columns2, place) {
  if (Array.isArray(row)) {
    checkCellCount(row, columns2);
    return row.map((cell, index) => cellText(cell, columns2[index].type));
  }
  if (typeof row !== "string") throw new Mistake("a row must be a list of values, such as [1, 2, 3, 4]");
  const line = splitLine(row);
  if (line.names) throw new Mistake("a row must be a list of values with no names, such as [1, 2, 3, 4]");
  refuseOctal(line);
  checkCellCount(line.cells, columns2, line.comment);
  if (line.isCommentGlued) place.warn({ message: gluedComment(line) });
  return line.cells;
}

// src/manifest/schema/values.ts
var name = text(
  `letters, digits, "-" and "_", at most ${LIMITS.idLength}, starting with a letter or a digit`,
  new RegExp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,${LIMITS.idLength - 1}}$`)
);
var columnName = text('a letter and then up to 31 letters, digits or "_"', /^[A-Za-z][A-Za-z0-9_]{0,31}$/);
var path3 = text("a path relative to the manifest");
var targets = oneOrMore(
  text(
    "a target such as gfx1030, or a prefix such as gfx11*",
    /^gfx(?:(?:9|1[0-9])[0-9][0-9a-f]|(?:[19][0-9a-f]{0,3})?\*)$/
  ),
  "a target such as gfx1030 or gfx11*, or a list of them"
);
var value = either([string(), number()], "a value");
var rowName = text(`one line of at most ${LIMITS.rowNameLength} characters`, ROW_NAME);
var rows = either(
  [list(unknown(), "a list of one or more rows"), named(rowName, unknown(), "a mapping")],
  "a list of rows, or a mapping of names to rows"
);
var range = mapping(
  {
    from: described(value, "The first value."),
    to: described(value, "The last value, where the steps reach it."),
    step: optional2(value, "The distance between values. 1 by default for integers and raw bits.")
  },
  "a range"
);
var valueSet = oneOrMore(
  either([value, range, array(value)], "a value or a range"),
  "special, all, a value, a range, or a list of those"
);
var arrays = VALUE_TYPES.filter((type) => type !== "bit").map((type) => [
  type,
  optional2(valueSet, `An array of ${type} values, little-endian.`)
]);
var extraPart = mapping(
  {
    file: optional2(path3, "A file's bytes."),
    zeros: optional2(integer(1, LIMITS.extraBytes), "This many zero bytes."),
    ...Object.fromEntries(arrays)
  },
  "a mapping such as { u32: [1, 2] } or { file: table.bin }"
);

// src/manifest/resources/schema.ts
function oneOf(names, help, sets) {
  return { schema: choice(names), help, all: names, sets };
}
function whole(lowest, highest, help) {
  const count = highest - lowest + 1;
  const all = count <= 16 ? Array.from({ length: count }, (_, index) => lowest + index) : void 0;
  return { schema: integer(lowest, highest), help, all };
}
function switched(numbers, error, help) {
  const read = transform((value2) => numbers[["false", "true"].indexOf(String(value2))] ?? value2);
  const schema = pipe(read, union([numeric(literal(numbers)), boolean()], { error }));
  return { schema, help, all: numbers.slice(0, 2) };
}
var flag = (help) => switched([0, 1], "true or false", help);
function levelOfDetail(lowest, highest, help) {
  const error = `a multiple of 1/${LOD_STEPS} from ${lowest} to ${highest}`;
  const read = transform((value2) => /^[-+]?\d*\.?\d+$/.test(String(value2)) ? Number(value2) + 0 : value2);
  const fits = refine((lod) => lod >= lowest && lod <= highest && Number.isInteger(lod * LOD_STEPS), {
    error
  });
  return { schema: pipe(read, number({ error }).check(fits)), help };
}
function likeliestFormat(typed, formats) {
  const stem = String(typed).replace(/^\w*?FMT_|^\w*?FORMAT_/i, "");
  const lowered = formats.map((name2) => name2.toLowerCase());
  return nearest(stem, lowered)?.toUpperCase() ?? "8_8_8_8_UNORM";
}
var dstSel = {
  schema: text("four of x, y, z, w, 0 and 1, such as xyzw", /^[xyzw01]{4}$/),
  help: "What each of the four components reads."
};
var bufferKeys = () => ({
  offset: whole(0, LIMITS.extraBytes, "The buffer's base, in bytes from the start of the extra bytes."),
  stride: whole(0, 2 ** 14 - 1, "Bytes from one record to the next."),
  records: whole(0, 2 ** 32 - 1, "The descriptor's NUM_RECORDS."),
  format: {
    schema: union([integer(0, 127), _enum(BUFFER_FORMATS)], {
      error: ({ input }) => `a number from 0 to 127, or a name such as ${likeliestFormat(input, BUFFER_FORMATS)}`
    }),
    help: "The format's name, or the target's number for it.",
    all: BUFFER_FORMATS.filter(isOnEveryTarget)
  },
  oob_select: whole(0, 3, "Which range check applies."),
  dst_sel: dstSel,
  swizzle: switched(
    [0, 4, 16],
    "true, false, 4 or 16",
    "Interleaves records in elements of this many bytes. True is 4."
  ),
  index_stride: {
    schema: numeric(literal([8, 16, 32, 64], { error: "8, 16, 32 or 64" })),
    help: "How many records a swizzled buffer interleaves.",
    all: [8, 16, 32, 64]
  },
  add_tid: flag("Adds the lane's number to the index.")
});
var imageKeys = () => ({
  format: {
    schema: _enum(IMAGE_FORMATS, {
      error: ({ input }) => `the name of an image format, such as ${likeliestFormat(input, IMAGE_FORMATS)}`
    }),
    help: "The format's name.",
    all: IMAGE_FORMATS.filter(isOnEveryTarget)
  },
  dim: { schema: choice(DIMS), help: "The kind of image. By default it follows from height, depth and layers." },
  width: whole(1, 16384, "Texels in a row of the first level."),
  height: whole(1, 16384, "Rows of the first level."),
  depth: whole(1, 2048, "Slices of the first level of a 3D image."),
  layers: whole(1, 2048, "Layers of an array, or faces of one or more cubes."),
  levels: { schema: integer(1, 15), help: "Mip levels." },
  base_level: { schema: integer(0, 14), help: "The level that instructions count as 0." },
  last_level: { schema: integer(0, 14), help: "The last level that instructions can reach." },
  base_layer: whole(0, 2047, "The layer that instructions count as 0."),
  dst_sel: dstSel
});
var samplerKeys = () => ({
  filter: oneOf(FILTERS, "Sets mag_filter and min_filter.", ["mag_filter", "min_filter"]),
  mag_filter: oneOf(FILTERS, "The filter at a level of detail of 0 or less."),
  min_filter: oneOf(FILTERS, "The filter at a level of detail above 0."),
  z_filter: oneOf(DEPTH_FILTERS, "The filter between the slices of a 3D image. With none, the others apply."),
  mip_filter: oneOf(MIP_FILTERS, "The filter between levels. With none, only the base level is read."),
  clamp: oneOf(CLAMPS, "Sets clamp_x, clamp_y and clamp_z.", ["clamp_x", "clamp_y", "clamp_z"]),
  clamp_x: oneOf(CLAMPS, "What lies outside the image along x."),
  clamp_y: oneOf(CLAMPS, "What lies outside the image along y."),
  clamp_z: oneOf(CLAMPS, "What lies outside the image along z."),
  border: oneOf(BORDERS, "The border's colour."),
  min_lod: levelOfDetail(0, HIGHEST_LOD, "The lowest level of detail."),
  max_lod: levelOfDetail(0, HIGHEST_LOD, "The highest level of detail."),
  lod_bias: levelOfDetail(-32, 32 - 1 / LOD_STEPS, "Added to the level of detail."),
  compare: oneOf(COMPARES, "The depth comparison of the _c instructions."),
  unnormalized: flag("Coordinates count texels, and do not run from 0 to 1.")
});
var OWN_KEYS = { buffer: bufferKeys, image: imageKeys, sampler: samplerKeys };
var made = {};
var KINDS = Object.keys(OWN_KEYS);
function resourceKeys(kind) {
  return made[kind] ??= {
    ...OWN_KEYS[kind](),
    ...mapValues(settableFields(kind), (largest) => whole(0, largest, "By Mesa's name."))
  };
}
function whyNotSettable(kind, name2) {
  const { keyed, unsafe } = kindOfResource({ kind });
  const stem = name2.replace(/_(LO|HI)$/, "");
  if (Object.hasOwn(keyed, stem)) return `${name2} is set by the key "${keyed[stem]}"`;
  if (unsafe.test(stem)) return `${name2} cannot be set, since it could lead the GPU outside the ${kind}'s memory`;
  return Object.hasOwn(resourceKeys(kind), stem) && stem !== name2 ? `set ${name2} as part of ${stem}` : void 0;
}
var REGISTERS = Array.from({ length: 26 }, (_, index) => `s${4 * index}`);
function declarations(kind, defaults, more) {
  const keys = mapValues(
    resourceKeys(kind),
    ({ schema, help }, key) => optional2(schema, help, key in defaults ? { default: defaults[key] } : {})
  );
  const shape = { ...keys, ...more };
  const unknown2 = (key) => {
    const hint = Object.hasOwn(shape, key.toUpperCase()) ? `: did you mean "${key.toUpperCase()}"?` : suggest(key, Object.keys(shape));
    return whyNotSettable(kind, key) ?? `unknown key ${quote(key)}${hint}`;
  };
  const fields = strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? issue.keys.map(unknown2).join("\n") : "a mapping of descriptor fields"
  });
  const count = kindOfResource({ kind }).registers === 8 ? "eight" : "four";
  const register = text(
    `the first of ${count} scalar registers: s0, s4, s8 and so on to s100`,
    new RegExp(`^(?:${REGISTERS.join("|")})$`)
  );
  return named(register, fields, "a mapping of registers to descriptors");
}
var texels = optional2(
  oneOrMore(extraPart, "a list of arrays and files"),
  "The bytes of each level, slice and row in turn, with no padding. By default, zeros."
);
var RESOURCE_KEYS = {
  buffers: optional2(
    _lazy(() => declarations("buffer", BUFFER_DEFAULTS, {})),
    "Buffer descriptors over the extra bytes, by their first scalar register."
  ),
  images: optional2(
    _lazy(() => declarations("image", IMAGE_DEFAULTS, { texels })),
    "Images, by the first scalar register of their descriptor."
  ),
  samplers: optional2(
    _lazy(() => declarations("sampler", SAMPLER_DEFAULTS, {})),
    "Samplers, by their first scalar register."
  )
};

// src/manifest/schema/manifest.ts
var MANIFEST_VERSION = 1;
var types = Object.keys(TYPE_WORDS);
var columns = named(
  columnName,
  text(
    `one of ${types.join(", ")}, alone or with its register, as in "u32 in s8"`,
    new RegExp(`^(?:${types.join("|")})(?: +in +\\S+)?$`)
  ),
  "a mapping of names to types, such as { a: f32 }"
);
var assembly = text('assembly, on one line or under "body: |"');
var param = either(
  [list(value, "a list of one or more texts"), named(string(), value, "a mapping")],
  "a list of texts, a range such as { from: 0, to: 3 }, or a mapping of names to texts"
);
var space = text("extra, lds, or an image's register, such as s8", /^(?:extra|lds|s\d{1,3})$/);
var generator = mapping(
  {
    product: optional2(
      either(
        [choice(["special", "all"]), named(columnName, valueSet, "a mapping")],
        "special, all, or values for each column"
      ),
      "Every combination of the columns' values. The first column changes slowest."
    ),
    random: optional2(integer(1, LIMITS.rowsPerCase), "This many rows of seeded random bits."),
    seed: optional2(integer(0, 2 ** 32 - 1), "The seed for random rows.", { default: 0 }),
    pick: optional2(
      named(columnName, valueSet, "a mapping of columns to values"),
      "Values that random rows draw from, by column."
    )
  },
  "a mapping with product or random"
);
var axisValues = either([literal("all"), list(value, "a list of one or more values")], "all, or a list of values");
var axisName = text("the name of a sweep axis");
var perColumn = (item, error) => either([item, named(columnName, item, error)], `${error}, or one for each column by name`);
var mask = perColumn(value, "raw bits");
var secondBody = mapping(
  {
    body: optional2(assembly, "The second body."),
    body_file: optional2(path3, "The second body, in a file."),
    mask: optional2(mask, "The bits to compare."),
    nans: optional2(choice(["exact", "alike"]), "Whether any two NaNs count as the same.", { default: "exact" })
  },
  "a mapping with body or body_file"
);
var words = list(value, "a list of words");
var changes = either(
  [words, named(string(), either([value, words], "a word or a list of words"), "a mapping")],
  "a list of words, or a mapping of byte offsets to words"
);
var captured = named(
  space,
  either([changes, list(changes, "a list")], "words, words by byte offset, or a list of those for each workgroup"),
  "a mapping such as { extra: [1, 2] }"
);
var expectation = mapping(
  {
    targets: optional2(targets, "The targets that this applies to. By default, all."),
    when: optional2(
      named(axisName, oneOrMore(value, "a value or a list of values"), "a mapping of sweep axes to values"),
      "The cases of the sweep that this applies to. By default, all."
    ),
    mask: optional2(mask, "The bits to check."),
    ulps: optional2(
      perColumn(integer(0, 2 ** 32 - 1), "a whole number"),
      "How many units in the last place a float may be off."
    ),
    measured_on: optional2(
      list(text("a target"), "a list of targets"),
      'The GPUs that gave these words. "run --update" keeps it.'
    ),
    rows: optional2(rows, 'The outputs of each row. "any" leaves one unchecked.'),
    rows_file: optional2(path3, "The same in a file, a row a line."),
    captured: optional2(
      captured,
      "The words that the body changes in captured memory. All others must stay as they were."
    ),
    captured_file: optional2(path3, "The same in a file."),
    digests: optional2(list(value, "a list of digests"), 'With "exhaust": the digest of each block of rows.'),
    digests_file: optional2(path3, "The same in a file, a digest a line.")
  },
  "a mapping with rows or rows_file"
);
var namedRows = named(
  text("the name of a row", new RegExp(`^(?!(?:${Object.keys(expectation.shape).join("|")})$)`)),
  unknown(),
  "a mapping"
);
var probeSchema = mapping(
  {
    id: described(name, "Names the probe and its reports."),
    description: optional2(string({ error: "text" }), "The question that the probe asks."),
    body: optional2(assembly, "The assembly under test. By default it reads v4 to v7 and writes from v10 on."),
    body_file: optional2(path3, "The body, in a file."),
    params: optional2(
      named(columnName, param, "a mapping of names to lists, such as { op: [lt, eq] }"),
      "Texts that stand for ${name} in the body. Each combination makes a case."
    ),
    modes: optional2(
      either([name, modes], "the name of a mode set, or a mapping of float modes"),
      "The float modes: a named set, or a mapping."
    ),
    ...settingKeys,
    inputs: optional2(columns, "Named, typed input columns. By default, four untyped words."),
    outputs: optional2(
      either(
        [integer(1, MAX_OUTPUT_WORDS), columns],
        `a count from 1 to ${MAX_OUTPUT_WORDS}, or a mapping of names to types`
      ),
      'How many words from v10 on are reported, or named, typed columns. It may be left out with "capture".'
    ),
    rows: optional2(rows, "The inputs, a row for each lane. Rows may have names."),
    rows_file: optional2(path3, "The rows in a file, a row a line."),
    generate: optional2(
      oneOrMore(
        either([choice(["special", "all"]), generator], "special, all, or a mapping with product or random"),
        "special, all, a mapping with product or random, or a list of those"
      ),
      "Generated rows."
    ),
    exhaust: optional2(
      either(
        [literal("all"), named(columnName, either([value, range], "all, a value or a range"), "a mapping")],
        "all, or a range or a value for each column"
      ),
      "Tries every combination of these inputs on the GPU, and keeps digests of the outputs."
    ),
    same_as: optional2(
      either([assembly, secondBody], "a body, or a mapping with body or body_file"),
      "A second body that must give the same outputs."
    ),
    capture: optional2(
      oneOrMore(space, "extra, lds, an image's register, or a list of those"),
      "Memory to report after the body."
    ),
    extra: optional2(
      oneOrMore(extraPart, "a list of arrays and files"),
      "Extra bytes after the rows: arrays and files, end to end."
    ),
    extra_file: optional2(path3, "The extra bytes, in one file."),
    ...RESOURCE_KEYS,
    sweep: optional2(
      named(axisName, axisValues, "a mapping of axes to values"),
      "Makes a case for each combination of these values."
    ),
    targets: optional2(targets, "Other targets skip the probe."),
    expect: optional2(
      either(
        [
          expectation,
          list(either([value, array(unknown()), expectation], "a row or a mapping"), "a list of one or more rows"),
          namedRows
        ],
        "a list of rows, or one or more mappings with rows or rows_file"
      ),
      "Pinned results: a list of rows, or expectations of which the last that applies is checked."
    )
  },
  "a mapping with id, body, modes, outputs and rows"
);
function manifestSchema(probe) {
  return mapping(
    {
      version: described(
        numeric(literal(MANIFEST_VERSION, { error: `${MANIFEST_VERSION}` })),
        "The version of the manifest's format."
      ),
      modes: optional2(
        named(name, modes, "a mapping of names to sets of modes, such as game: { ieee: 0, ... }"),
        "Named sets of float modes."
      ),
      probes: described(array(probe, { error: "a list of probes" }), "The probes.")
    },
    "a mapping with version and probes"
  );
}

// src/manifest/extra.ts
var MOST_MADE_AT_ONCE = 16;
var NO_BYTES = fixedBytes(new Uint8Array());
async function planExtra(probe, files) {
  const [fields, path4] = [probe.get("extra"), probe.get("extra_file")];
  if (!fields && !path4) return NO_BYTES;
  const place = probe.place.at(soleKey(["extra", "extra_file"], (key) => probe.get(key), probe.place));
  return fields ? planBytes(fields, "extra", place, files) : fixedBytes((await files.read(path4 ?? "", LIMITS.extraBytes, place)).bytes);
}
async function planBytes(fields, key, place, files) {
  const parts = [];
  let made2;
  await place.eachAsync([fields].flat(), async (part, at) => {
    const plan = await planPart(part, key, at, files);
    if (plan.length > MOST_MADE_AT_ONCE) {
      parts.push(plan);
      made2 = void 0;
      return;
    }
    if (!made2) parts.push(growingBytes(made2 = []));
    made2.push(...plan.make());
  });
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (length > LIMITS.extraBytes) place.refuse(overLimit(key));
  return parts.length === 1 ? parts[0] : { length, make: () => Buffer.concat(parts.map((part) => part.make())) };
}
function overLimit(key) {
  return `the ${key === "extra" ? "extra bytes" : key} are over the limit of ${formatBytes(LIMITS.extraBytes)}`;
}
function fixedBytes(bytes) {
  if (bytes.length > LIMITS.extraBytes) throw new Mistake(overLimit("extra"));
  return { length: bytes.length, make: () => bytes };
}
function growingBytes(bytes) {
  return {
    get length() {
      return bytes.length;
    },
    make: () => Uint8Array.from(bytes)
  };
}
async function planPart(part, key, place, files) {
  const keys = Object.keys(part);
  if (keys.length !== 1) throw new Mistake(`each entry of "${key}" has one key: file, zeros or a type such as u32`);
  const { file, zeros } = part;
  if (file) return fixedBytes((await files.read(file, LIMITS.extraBytes, place)).bytes);
  if (zeros) return { length: zeros, make: () => new Uint8Array(zeros) };
  const type = keys[0];
  const values = parseValueSet(part[type] ?? [], type, place.at(type));
  const size = bitsOf(type) / 8;
  const make = () => {
    const bytes = Buffer.alloc(values.count * size);
    for (let index = 0; index < values.count; index++) {
      if (size === 8) bytes.writeBigUInt64LE(valueAt(values, index), index * size);
      else bytes.writeUIntLE(Number(valueAt(values, index)), index * size, size);
    }
    return bytes;
  };
  return { length: values.count * size, make };
}

// src/manifest/resources/declare.ts
function stated(given, keys, subject) {
  const missing = keys.filter((key) => given[key] === void 0);
  if (missing.length > 0) throw new Mistake(`${subject} lacks ${missing.join(", ")}: state or sweep each`);
  return given;
}
function bufferFields(given, subject) {
  const { format, ...rest } = stated(given, ["stride", "records", "format", "oob_select"], subject);
  return {
    ...BUFFER_DEFAULTS,
    ...rest,
    format: typeof format === "number" ? AGREED_FORMATS[format] ?? format : format
  };
}
var SIZES = {
  "1d": [],
  "2d": ["height"],
  "3d": ["height", "depth"],
  cube: ["height", "layers"],
  "1d_array": ["layers"],
  "2d_array": ["height", "layers"]
};
function impliedDim({ height, depth, layers }) {
  if (depth) return "3d";
  return `${height ? "2d" : "1d"}${layers ? "_array" : ""}`;
}
function imageFields(given, subject) {
  const { format, width } = stated(given, ["format", "width"], subject);
  const { dim = impliedDim(given), levels = 1 } = given;
  const cube = dim === "cube" && { height: width, layers: 6 };
  const implied = { last_level: levels - 1, dst_sel: usualSelects(format) };
  const fields = { format, dim, width, ...IMAGE_DEFAULTS, ...cube, ...implied, ...given };
  const flaw = flawOf(fields);
  if (flaw) throw new Mistake(`${subject} ${flaw}`);
  return fields;
}
function flawOf(fields) {
  const { dim, width, height, depth, layers, levels, base_level: base, last_level: last } = fields;
  const stray = ["height", "depth", "layers"].find((key) => fields[key] > 1 && !SIZES[dim].includes(key));
  if (stray) return `is ${dim}, and so has no ${stray}`;
  if (dim === "cube" && width !== height) return "is a cube, so its height must equal its width";
  if (dim === "cube" && (layers % 6 > 0 || fields.base_layer % 6 > 0))
    return "is a cube, so its layers and base_layer count faces, in multiples of 6";
  const most = Math.floor(Math.log2(Math.max(width, height, depth))) + 1;
  if (levels > most) return `has ${levels} levels, but its size allows only ${most}`;
  if (last >= levels) return `has ${counted(levels, "level")}, so last_level is at most ${levels - 1}`;
  if (base > last) return `has base_level ${base}, which is past its last level, ${last}`;
  if (fields.base_layer >= layers) return `has ${counted(layers, "layer")}, so base_layer is at most ${layers - 1}`;
  if (paddedBytes(fields) > LIMITS.extraBytes)
    return `is over the limit of ${formatBytes(LIMITS.extraBytes)}, with each row padded to a multiple of 256 bytes`;
  return void 0;
}
function paddedBytes(fields) {
  return layoutOfImage(fields, "gfx9").sliceBytes * shapeOf(fields).slices;
}
function declareResource(kind, register, sets) {
  const given = {};
  const bitfields = {};
  for (const keys of sets) {
    for (const [key, { sets: meant = [key] }] of Object.entries(resourceKeys(kind))) {
      const value2 = keys[key];
      if (value2 === void 0) continue;
      if (key in settableFields(kind)) bitfields[key] = Number(value2);
      else for (const each of meant) given[each] = value2;
    }
  }
  const subject = `the ${kind} s${register}`;
  if (kind === "buffer") return { kind, register, bitfields, fields: bufferFields(given, subject) };
  if (kind === "image") return { kind, register, bitfields, fields: imageFields(given, subject) };
  return { kind, register, bitfields, fields: { ...SAMPLER_DEFAULTS, ...given } };
}

// src/manifest/resources/resources.ts
function entriesOf2(probe) {
  return KINDS.flatMap(
    (kind) => Object.entries(probe.get(`${kind}s`) ?? {}).map(([name2, keys]) => ({
      kind,
      name: name2,
      register: Number(name2.slice(1)),
      keys,
      place: probe.place.at(`${kind}s`, name2)
    }))
  );
}
function resourceAxes(probe) {
  const entries = entriesOf2(probe);
  const axesOf = (kind, prefix) => Object.entries(resourceKeys(kind)).map(([key, { schema, all }]) => ({
    name: prefix + key,
    schema,
    all: all && [...all]
  }));
  const bare = [...new Set(entries.map(({ kind }) => kind))].flatMap((kind) => axesOf(kind, ""));
  return [
    ...groupBy(bare, ({ name: name2 }) => name2).map(sharedAxis),
    ...entries.sort((a, b) => a.name < b.name ? -1 : 1).flatMap(({ kind, name: name2 }) => axesOf(kind, `${name2}.`))
  ];
}
function sharedAxis([first, second]) {
  if (!second) return first;
  const schema = pipe(first.schema, second.schema);
  return { ...first, schema, all: first.all?.filter((value2) => second.all?.includes(value2)) };
}
function missingResource(axis) {
  const key = axis.replace(/^s\d+\./, "");
  const kinds = KINDS.filter((kind) => Object.hasOwn(resourceKeys(kind), key));
  if (kinds.length === 0) return KINDS.map((kind) => whyNotSettable(kind, key)).find(Boolean);
  return `sweeping "${axis}" needs a descriptor under ${kinds.map((kind) => `"${kind}s"`).join(" or ")}`;
}
async function planResources(probe, context) {
  const entries = entriesOf2(probe).sort((a, b) => a.register - b.register);
  if (entries.length === 0) return { bytes: 0, resources: context.points.map(() => []) };
  refuseOverlaps(entries);
  const attempts = [];
  for (const entry of entries)
    attempts.push(await entry.place.attemptAsync(() => resourceAtEachPoint(entry, probe, context)));
  const resources = context.points.map((_, index) => attempts.map((attempt) => attempt()[index]));
  const sizes = resources.map(
    (own) => own.reduce((sum, resource) => sum + (resource.kind === "image" ? paddedBytes(resource.fields) : 0), 0)
  );
  return { bytes: Math.max(0, ...sizes), resources };
}
function refuseOverlaps(sorted) {
  for (const [index, { kind, name: name2, register, place }] of sorted.slice(1).entries()) {
    const before = sorted[index];
    const last = before.register + kindOfResource(before).registers - 1;
    if (register <= last)
      place.refuse(`the ${kind} ${name2} overlaps the ${before.kind} in s[${before.register}:${last}]`);
  }
}
async function resourceAtEachPoint({ kind, name: name2, register, keys, place }, probe, { points, extraBytes, files }) {
  const resources = points.map((point) => {
    const named2 = Object.entries(point).flatMap(
      ([axis, value2]) => axis.startsWith(`${name2}.`) ? [[axis.slice(name2.length + 1), value2]] : []
    );
    return declareResource(kind, register, [keys, point, Object.fromEntries(named2)]);
  });
  for (const resource of resources) {
    if (resource.kind !== "buffer" || resource.fields.offset < extraBytes) continue;
    place.refuse(
      `the buffer ${name2} starts at byte ${resource.fields.offset} of the extra bytes, but the probe has ${counted(extraBytes, "extra byte")}`
    );
  }
  const parts = kind === "image" ? probe.get("images")?.[name2].texels : void 0;
  if (!parts) return resources;
  const texels2 = await planBytes(parts, "texels", place.at("texels"), files);
  const images = resources;
  const sizes = images.map(({ fields }) => texelBytesOf(shapeOf(fields)));
  const largest = Math.max(...sizes);
  if (texels2.length !== largest) {
    const { fields } = images[sizes.indexOf(largest)];
    const each = shapeOf(fields).texelBytes;
    const need = `${counted(largest / each, "texel")} of ${fields.format}${fields.levels > 1 ? ` in its ${fields.levels} levels` : ""}`;
    place.at("texels").refuse(
      `the image ${name2} has ${need}, which take ${counted(largest, "byte")}, but "texels" has ${counted(texels2.length, "byte")}`
    );
  }
  const bytes = texels2.make();
  const bySize = new Map(sizes.map((size) => [size, bytes.subarray(0, size)]));
  return images.map((image, index) => ({ ...image, texels: bySize.get(sizes[index]) }));
}

// src/manifest/sweeps/sweep.ts
var paramSchema = pipe(string({ error: "text" }), transform(paramValue));
function parseSweep(probe, modeSets) {
  const { place } = probe;
  const settings2 = place.attempt(() => settingAxes(probe, modeSets));
  const params = parseParams(probe);
  const axes = [
    ...params.map(({ name: name2, texts }) => ({ name: name2, schema: paramSchema, values: [...texts.keys()] })),
    ...settings2()
  ];
  if (countPoints(axes) > LIMITS.casesPerProbe)
    place.at(place.has("sweep") ? "sweep" : "params").refuse(tooManyCases("this sweep", countPoints(axes)));
  return { axes, params };
}
function settingAxes(probe, modeSets) {
  const sweep = probe.get("sweep");
  if (!sweep) return [];
  const place = probe.place.at("sweep");
  const sweepables = {
    modes: { schema: name, all: sweep.modes === "all" ? Object.keys(modeSets()) : void 0 },
    ...SWEEPABLE_SETTINGS,
    ...Object.fromEntries(resourceAxes(probe).map((axis) => [axis.name, axis]))
  };
  const known = Object.keys(sweepables);
  const axes = place.eachEntry(sweep, (values, at, name2) => {
    if (known.includes(name2)) return parseAxis(name2, sweepables[name2], values, at);
    const hint = Object.hasOwn(probe.get("params") ?? {}, name2) ? ": it is a param" : suggest(name2, known);
    return at.refuse(missingResource(name2) ?? `${quote(name2)} cannot be swept${hint}`);
  });
  return axes.sort((a, b) => known.indexOf(a.name) - known.indexOf(b.name));
}
function countPoints(axes) {
  return axes.reduce((product, { values }) => product * values.length, 1);
}
function pointsOf(axes) {
  return axes.reduce(
    (points, { name: name2, values }) => points.flatMap((point) => values.map((value2) => ({ ...point, [name2]: value2 }))),
    [{}]
  );
}
function caseName(id, point) {
  return [id, ...Object.entries(point).map(([axis, value2]) => `${axis}=${value2}`)].join(".");
}
function parseAxisValue({ name: name2, schema }, place) {
  return parseAt(place, schema, `each value of ${quote(name2)}`);
}
function parseAxis(name2, { schema, all = [] }, given, place) {
  const values = given === "all" ? [...all] : place.each(given, (_, item) => parseAxisValue({ name: name2, schema }, item));
  if (values.length === 0) place.refuse(`"all" has no meaning for "${name2}" here: list its values`);
  return { name: name2, schema, values: distinct(values, place) };
}
function distinct(values, place) {
  const seen = /* @__PURE__ */ new Set();
  for (const [index, value2] of values.entries()) {
    const folded2 = String(value2).toLowerCase();
    if (seen.has(folded2)) place.at(index).refuse(`"${value2}" is in this sweep twice`);
    seen.add(folded2);
  }
  return values;
}
function modesAt(point, probe, modeSets) {
  const own = probe.get("modes");
  const isSwept = "modes" in point;
  const place = isSwept ? probe.place.at("sweep", "modes") : probe.place.at("modes");
  if (isSwept && own) place.refuse(`give only one of the probe's "modes" and a sweep over "modes"`);
  const chosen = isSwept ? String(point.modes) : own;
  const base = typeof chosen === "string" ? namedSet(chosen, modeSets(), place) : chosen;
  const modes2 = keyedBy(MODE_NAMES, (name2) => point[name2] ?? base?.[name2]);
  const missing = MODE_NAMES.filter((name2) => modes2[name2] === void 0);
  if (missing.length === 0) return modes2;
  if (!chosen) place.refuse(`"modes" is missing: state or sweep each of ${missing.join(", ")}`);
  const subject = typeof chosen === "string" ? `the mode set "${chosen}"` : '"modes"';
  return place.refuse(`${subject} lacks ${missing.join(", ")}: all seven modes must be stated or swept`);
}
function namedSet(name2, sets, place) {
  if (Object.hasOwn(sets, name2)) return sets[name2];
  const hint = suggest(name2, Object.keys(sets)) || ': name it under "modes" at the top of the manifest';
  return place.refuse(`there is no mode set ${quote(name2)}${hint}`);
}

// src/manifest/expect/captured.ts
function inlineCaptures(written, capture, place) {
  return place.eachEntry(written, (contents, at, space2) => {
    checkSpace(space2, capture);
    const isList = Array.isArray(contents) && contents.some((item) => typeof item === "object");
    const workgroups = isList ? contents : [contents];
    const convert = (one, where) => {
      const changes2 = /* @__PURE__ */ new Map();
      if (typeof one !== "object")
        throw new Mistake("each workgroup needs its words by offset, such as { 0x10: [1, 2] }");
      where.eachEntry(
        Array.isArray(one) ? { 0: one } : one,
        (words2, _, offset) => addWords(changes2, offset, [words2].flat())
      );
      return changes2;
    };
    return { space: space2, workgroups: isList ? at.each(workgroups, convert) : [convert(workgroups[0], at)] };
  });
}
function parseCapturedFile(bytes, file, capture) {
  const spaces = /* @__PURE__ */ new Map();
  parseWordLines(bytes, file, ([space2, workgroup = "", offset, ...words2]) => {
    checkSpace(space2, capture);
    const workgroups = spaces.get(space2) ?? [];
    spaces.set(space2, workgroups);
    if (!/^\d+$/.test(workgroup) || Number(workgroup) > workgroups.length || offset && words2.length === 0)
      throw new Mistake(
        "a line has a space, a workgroup in order from 0, an offset and words, as in: lds 0 0x10 0x1 0x2"
      );
    const changes2 = workgroups[Number(workgroup)] ??= /* @__PURE__ */ new Map();
    if (offset) addWords(changes2, offset, words2);
  });
  return [...spaces].map(([space2, workgroups]) => ({ space: space2, workgroups }));
}
function parseWordLines(bytes, file, convert) {
  const problems = new Problems();
  const converted = [];
  for (const [index, line] of decodeText(bytes, file).split("\n").entries()) {
    const content = line.replace(/(?:^|\s)#.*/, "").trim();
    try {
      if (content !== "") converted.push(convert(content.split(/\s+/)));
    } catch (error) {
      problems.record(error, () => ({ file, line: index + 1 }));
    }
  }
  problems.throwIfAny();
  if (converted.length === 0) throw new OracleError({ file, message: "this file is empty" });
  return converted;
}
function checkSpace(space2, capture) {
  if (!capture.includes(space2)) throw new Mistake(`the probe does not capture ${quote(space2)}`);
}
function addWords(changes2, offset, words2) {
  const first = Number(parseValue(offset, "u32")) / 4;
  if (!Number.isInteger(first))
    throw new Mistake(`the offset ${quote(offset)} must be a multiple of 4, since it counts bytes`);
  if ((first + words2.length) * 4 > LIMITS.capturedBytes)
    throw new Mistake(`these words lie past the limit of ${formatBytes(LIMITS.capturedBytes)}`);
  words2.forEach((text2, index) => {
    if (changes2.has(first + index)) throw new Mistake(`the word at byte ${4 * (first + index)} is given twice`);
    changes2.set(first + index, text2 === ANY_VALUE ? null : Number(parseValue(String(text2), "b32")));
  });
}

// src/manifest/expect/read-expectations.ts
function expectationsAt(entries, point, settings2) {
  return entries.filter((entry) => coversPoint(entry, point)).map(({ rowsOf, ...entry }) => ({ ...entry, rows: rowsOf?.({ ...settings2, ...point }) }));
}
function isRow(entry) {
  return typeof entry !== "object" || Array.isArray(entry);
}
function isNamedRows(expect) {
  return !isRow(expect) && !Object.keys(expect).some((key) => Object.hasOwn(expectation.shape, key));
}
async function parseExpectations(keys, shape) {
  const [fields, place] = [keys.get("expect"), keys.place.at("expect")];
  if (!fields) return [];
  if (isNamedRows(fields)) {
    const entry = shape.rowNames ? { rows: fields } : parseAt(place, expectation, '"expect"');
    return [await parseExpectation(entry, shape, place)];
  }
  const entries = [fields].flat();
  if (entries.every(isRow)) return [await parseExpectation({ rows: entries }, shape, place)];
  if (entries.some(isRow)) place.at(entries.findIndex(isRow)).refuse(`this row must be under some entry's "rows"`);
  return place.eachAsync(entries, (entry, at) => parseExpectation(entry, shape, at));
}
async function parseExpectation(fields, shape, place) {
  const [hasRows, hasCaptured, hasDigests] = ["rows", "captured", "digests"].map((key) => {
    const keys = [key, `${key}_file`];
    return keys.some((one) => fields[one]) && soleKey([...keys], (one) => fields[one], place);
  });
  if (!hasRows && !hasCaptured && !hasDigests) {
    const key = shape.rows.kind === "exhaustive" ? "digests" : shape.capture ? "captured" : "rows";
    place.refuse(`"${key}" or "${key}_file" is missing`);
  }
  const read = (key, step) => place.at(key || "rows").attemptAsync(async () => key ? step(place.at(key)) : void 0);
  const when = place.attempt(() => parseWhen(fields.when ?? {}, shape.axes, place.at("when")));
  const columns2 = place.attempt(() => checkedColumns(fields, shape.columns, place));
  const rows2 = await read(hasRows, (at) => readRows(fields, shape, at));
  const captured2 = await read(hasCaptured, (at) => readCaptured(fields, shape, at));
  const digests = await read(hasDigests, (at) => readDigests(fields, shape, at));
  return {
    targets: fields.targets ? [fields.targets].flat() : void 0,
    when: when(),
    measuredOn: fields.measured_on,
    columns: columns2(),
    rowsOf: rows2(),
    rowNames: shape.rowNames,
    captured: captured2(),
    digests: digests()
  };
}
async function readRows(fields, shape, place) {
  const { rows: written, rows_file: path4 = "", measured_on: measuredOn } = fields;
  const { columns: columns2, files } = shape;
  const checked = (rows2) => {
    if (rows2.count === shape.rows.count || measuredOn) return rows2;
    const own = shape.rows.kind === "exhaustive" ? "keeps a sample of" : "has";
    return place.refuse(`this expects ${counted(rows2.count, "row")}, but the probe ${own} ${shape.rows.count}`);
  };
  const always = (rows2) => () => rows2;
  if (columns2.length === 0) place.refuse('the probe has no outputs to expect: pin its memory under "captured"');
  if (Array.isArray(written)) {
    const rows2 = allocate(written.length, columns2);
    eachInlineRow(written, columns2, place, (cells, row) => storeRow(rows2, row, cells, columns2));
    return always(checked(rows2));
  }
  if (written) return always(namedExpectedRows(written, shape, measuredOn !== void 0, place));
  const { bytes, file } = await files.read(path4, LIMITS.rowsFileBytes, place);
  const { count, words: words2, unchecked, cases, warnings } = files.once(
    ["expected", file, columns2],
    () => parseExpectedFile(bytes, file, columns2)
  );
  place.warn(...warnings);
  if (cases.length === 0) return always(checked({ count, words: words2, unchecked }));
  const find = caseFinder(cases, file, place);
  return (settings2) => {
    const own = find(settings2);
    const [start, end] = [own.first, own.first + own.count].map((row) => row * wordsOf(columns2));
    return checked({ count: own.count, words: words2.subarray(start, end), unchecked: unchecked.subarray(start, end) });
  };
}
function caseFinder(cases, file, place) {
  const folded2 = (axis) => axis.replace(/^sweep_/, "").replace(/[^a-z\d]/gi, "").toLowerCase();
  const keyOf = (values) => values.map((value2) => String(value2).replace(/^-(?![\d.]+$)|[^\w.-]/g, "_")).join(" ");
  const axes = Object.keys(cases[0].point);
  const byKey = new Map(cases.map((one) => [keyOf(Object.values(one.point)), one]));
  if (byKey.size < cases.length) place.refuse(`the rows of each case must stand together in ${file}`);
  return (settings2) => {
    const own = new Map(Object.entries(settings2).map(([axis, value2]) => [folded2(axis), value2]));
    const values = axes.map(
      (axis) => own.get(folded2(axis)) ?? place.refuse(`${file} has rows for each ${quote(axis)}, which this probe does not have`)
    );
    const point = pointText(axes.map((axis, index) => [axis, values[index]]));
    return byKey.get(keyOf(values)) ?? place.refuse(`${file} has no rows for ${point}: narrow this entry with "when"`);
  };
}
function namedExpectedRows(written, shape, isPinned, place) {
  const { columns: columns2, rowNames = [] } = shape;
  if (!shape.rowNames && !isPinned) place.refuse("the probe's rows have no names: give these as a list");
  const left = new Map(rowNames.map((name2, row) => [name2, row]));
  const rows2 = allocate(rowNames.length, columns2);
  rows2.unchecked.fill(4294967295);
  eachInlineRow(written, columns2, place, (cells, _, name2 = "") => {
    const row = left.get(name2);
    if (row !== void 0) storeRow(rows2, row, cells, columns2);
    else if (!isPinned) throw new Mistake(`there is no row ${quote(name2)}${suggest(name2, rowNames)}`);
    left.delete(name2);
  });
  return isPinned ? { ...rows2, unpinned: [...left.values()] } : rows2;
}
async function readCaptured({ captured: captured2, captured_file: path4 = "" }, { capture = [], files }, place) {
  if (captured2) return inlineCaptures(captured2, capture, place);
  const { bytes, file } = await files.read(path4, LIMITS.pinnedFileBytes, place);
  return files.once(["captured", file, capture], () => parseCapturedFile(bytes, file, capture));
}
async function readDigests(fields, { rows: rows2, files }, place) {
  if (rows2.kind !== "exhaustive") return place.refuse('only a probe with "exhaust" has digests');
  if (fields.mask !== void 0 || fields.ulps !== void 0)
    place.refuse('a digest covers every bit, so "mask" and "ulps" cannot go with it');
  let digests = fields.digests && place.each(fields.digests, (text2) => parseDigest(String(text2)));
  if (!digests) {
    const { bytes, file } = await files.read(fields.digests_file ?? "", LIMITS.pinnedFileBytes, place);
    digests = files.once(["digests", file], () => parseWordLines(bytes, file, (words2) => parseDigest(words2.join(" "))));
  }
  const blocks = Math.ceil(rowsIn(rows2.ranges) / blockRowsFor(rowsIn(rows2.ranges)));
  if (digests.length === blocks || fields.measured_on) return digests;
  return place.refuse(
    `this expects ${counted(digests.length, "digest")}, but the probe has ${counted(blocks, "block")}`
  );
}
function parseDigest(text2) {
  if (text2 === ANY_VALUE) return null;
  if (/^(?:0x)?[\da-f]{16}$/i.test(text2)) return text2.slice(-16).toLowerCase();
  throw new Mistake(`${quote(text2)} is not a digest: write its 16 hexadecimal digits, or any`);
}
function parseWhen(when, axes, place) {
  const names = axes.map(({ name: name2 }) => name2);
  return Object.entries(when).map(([name2, given]) => {
    const axis = axes[names.indexOf(name2)] ?? place.at(name2).refuse(`the probe does not sweep ${quote(name2)}${suggest(name2, names)}`);
    const values = place.at(name2).each([given].flat(), (_, valuePlace) => {
      const value2 = parseAxisValue(axis, valuePlace);
      return axis.values.includes(value2) ? value2 : valuePlace.refuse(`the sweep has no case with ${name2} ${value2}`);
    });
    return { name: name2, values };
  });
}
function checkedColumns({ mask: mask2, ulps }, columns2, place) {
  const masks = parseMasks(mask2, columns2, place.at("mask"));
  const distances = byColumn(ulps, columns2, place.at("ulps"));
  const isFloat = columns2.map(({ type }) => layoutOf(type).float !== void 0);
  const misplaced = typeof ulps === "object" && distances.some((given, index) => given !== void 0 && !isFloat[index]);
  if (misplaced || ulps !== void 0 && !isFloat.includes(true)) {
    place.at("ulps").refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }');
  }
  return columns2.map((column, index) => ({
    ...column,
    mask: masks[index],
    ulps: isFloat[index] ? distances[index] ?? 0 : 0
  }));
}
function parseExpectedFile(bytes, file, columns2) {
  const rows2 = new RowsFile(bytes, file, { columns: columns2, prefix: "out" });
  const expected = allocate(rows2.mostRows, columns2);
  const wholeWords = columns2.map((column) => bitsOf(column.type) === 16 ? { ...column, type: "f32" } : column);
  const read = rows2.read({
    plain: new PlainRowReader(rows2.bytes, wholeWords, expected.words, wordsOf(columns2)),
    store: (row, cells) => storeRow(expected, row, cells, columns2)
  });
  return { ...expected, ...read };
}
function allocate(count, columns2) {
  const length = count * wordsOf(columns2);
  return { count, words: new Uint32Array(length), unchecked: new Uint32Array(length) };
}
function storeRow({ words: words2, unchecked }, row, cells, columns2) {
  return columns2.reduce(
    (at, { type }, index) => {
      const [bits, uncheckedBits] = parseExpected(cells[index], type);
      storeBits(unchecked, at, uncheckedBits, type);
      return storeBits(words2, at, bits, type);
    },
    row * wordsOf(columns2)
  );
}
function parseExpected(written, type) {
  const text2 = plainSpelling(written, type);
  const wholeBits = 32 * TYPE_WORDS[type];
  if (text2 === ANY_VALUE) return [0n, BigInt.asUintN(wholeBits, -1n)];
  if (RAW_BITS.test(text2) && type !== "bit") return [parseRawBits(text2, wholeBits), 0n];
  return [parseValue(text2, type), bitsOf(type) === 16 ? 0xffff0000n : 0n];
}

// src/manifest/probe.ts
async function loadProbe(keys, sweep, context) {
  const { place } = keys;
  const { files, modeSets, given = {} } = context;
  const inputs = place.attempt(() => inputColumns(keys));
  const outputs = place.attempt(() => outputColumns(keys));
  const rows2 = await place.attemptAsync(
    async () => given.rows ? { rows: given.rows } : planRows(keys, inputs(), files)
  );
  const extra = await place.attemptAsync(async () => given.extra ? fixedBytes(given.extra) : planExtra(keys, files));
  const points = place.attempt(() => pointsOf(sweep().axes));
  const bodies = await place.attemptAsync(() => loadBodies(keys, { sweep, points, outputs }, context));
  const modes2 = place.attempt(() => points().map((point) => modesAt(point, keys, modeSets)));
  const resources = await place.attemptAsync(
    async () => planResources(keys, { points: withoutParams(points(), sweep()), extraBytes: extra().length, files })
  );
  const capture = capturedSpaces(keys);
  const expectations = await parseExpectations(keys, { columns: outputs(), ...sweep(), ...rows2(), capture, files });
  const targets2 = keys.get("targets");
  const shared = {
    probe: keys.get("id"),
    description: keys.get("description")?.trim(),
    location: { file: bodies().cases[0].body.file, ...place.location },
    ...rows2(),
    inputColumns: inputs() === UNTYPED_INPUTS ? void 0 : inputs(),
    outputColumns: typeof keys.get("outputs") === "object" ? outputs() : void 0,
    outputWords: wordsOf(outputs()),
    capture,
    targets: targets2 ? [targets2].flat() : void 0,
    warnings: place.takeWarnings()
  };
  const cases = points().map((point, index) => {
    const settings2 = settingsAt(point, keys, bodies().cases[index]);
    return {
      name: checkedName(keys, point),
      sweep: point,
      modes: modes2()[index],
      resources: resources().resources[index],
      expectations: expectations.length === 0 ? [] : expectationsAt(expectations, point, { wave: settings2.waveSize, ...modes2()[index] }),
      ...shared,
      ...bodies().cases[index],
      ...settings2
    };
  });
  for (const testCase of cases) {
    const { inputColumns: columns2, waveSize } = testCase;
    if (columns2) refuseSharedInputs(columns2, waveSize, testCase.resources, place.at("inputs"));
    if (capture) checkCapture(testCase, extra().length, place.at("capture"));
  }
  const sizes = { bodyBytes: bodies().bytes, resourceBytes: resources().bytes };
  return { place, ...sizes, extra: extra(), outputs: outputs(), expectations, cases };
}
async function loadBodies(keys, {
  sweep,
  points,
  outputs
}, context) {
  const { place } = keys;
  const given = context.given?.body;
  const first = await place.attemptAsync(
    async () => given ? new BodyTemplate(given.text, { file: given.file }, { trusted: given.trusted }) : loadTemplate((key) => keys.get(key), place, context)
  );
  place.attempt(() => first().uses.size === 0 && first().plainBody());
  const second = place.has("same_as") ? await loadSameAs(keys, outputs(), context) : void 0;
  const waves = points().map((point) => ({
    point,
    waveSize: statedAt(point, keys, SETTINGS.waveSize.key) ?? SETTINGS.waveSize.default
  }));
  return planBodies({ first: first(), second, params: sweep().params }, waves, place);
}
function withoutParams(points, { params }) {
  if (params.length === 0) return points;
  return points.map((point) => Object.fromEntries(Object.entries(point).slice(params.length)));
}
function statedAt(point, keys, key) {
  return point[key] ?? keys.get(key);
}
function settingsAt(point, keys, bodies) {
  return settingsFrom(({ key }, name2) => {
    const stated2 = statedAt(point, keys, key);
    if (stated2 !== void 0 || name2 !== "memory") return stated2;
    return [bodies.body, bodies.sameAs?.body].some((body) => body && hasMemoryAtomic(body)) ? "coarse" : void 0;
  });
}
function checkedName(keys, point) {
  const name2 = caseName(keys.get("id"), point);
  if (name2.length <= LIMITS.caseNameLength) return name2;
  const place = keys.place.at(keys.place.has("sweep") ? "sweep" : "params");
  return place.refuse(`this sweep makes case names of more than ${LIMITS.caseNameLength} characters`);
}
function capturedSpaces(keys) {
  const written = keys.get("capture");
  return written === void 0 ? void 0 : [...new Set([written].flat())];
}
function fewestWorkgroups(testCase) {
  return partition(testCase.rows.count, testCase.waveSize, testCase).workgroups;
}
function checkCapture(testCase, extraBytes, place) {
  const { capture = [], ldsBytes, resources } = testCase;
  const bytesOf = (space2) => {
    if (space2 === "extra")
      return extraBytes || place.refuse("there are no extra bytes to capture: add extra: { zeros: 64 }");
    if (space2 === "lds") return ldsBytes || place.refuse('there is no LDS to capture, since "lds" is 0');
    const image = resources.find(({ register }) => `s${register}` === space2);
    if (image?.kind === "image") return texelBytesOf(shapeOf(image.fields));
    return place.refuse(`there is no image ${space2} to capture; a buffer's bytes are captured as extra`);
  };
  const workgroups = fewestWorkgroups(testCase);
  const bytes = capture.reduce((sum, space2) => sum + bytesOf(space2), 0);
  if (bytes * workgroups > LIMITS.capturedBytes) {
    place.refuse(
      `this captures ${formatBytes(bytes)} from ${counted(workgroups, "workgroup")}, over the limit of ${formatBytes(LIMITS.capturedBytes)} a case`
    );
  }
}

// src/manifest/totals.ts
var runsOf = ({ cases }) => cases.length * cases[0].repeat;
var TOTALS = [
  {
    limit: LIMITS.totalRows,
    what: `${formatCount(LIMITS.totalRows)} rows, over all cases and repeats`,
    of: (probe) => runsOf(probe) * probe.cases[0].rows.count
  },
  {
    limit: LIMITS.totalBodyBytes,
    what: `${formatBytes(LIMITS.totalBodyBytes)} of bodies`,
    of: ({ bodyBytes }) => bodyBytes
  },
  {
    limit: LIMITS.totalExtraBytes,
    what: `${formatBytes(LIMITS.totalExtraBytes)} of extra bytes`,
    of: ({ extra, resourceBytes }) => extra.length + resourceBytes
  },
  {
    limit: LIMITS.copiedExtraBytes,
    what: `${formatBytes(LIMITS.copiedExtraBytes)} of extra bytes to copy, once for each workgroup of each case and repeat`,
    of: ({ cases, extra, resourceBytes }) => cases.reduce((sum, one) => sum + one.repeat * fewestWorkgroups(one), 0) * (extra.length + resourceBytes)
  }
];
var Totals = class {
  sums = TOTALS.map(() => 0);
  /** Says which limit is passed with this probe, if any. */
  add(probe) {
    const passed = TOTALS.find((total, index) => (this.sums[index] += total.of(probe)) > total.limit);
    return passed && `with this probe, the manifest is over the limit of ${passed.what}`;
  }
};

// src/manifest/manifest.ts
var topLevelSchema = manifestSchema(unknown());
async function loadManifest(source, manifestPath, options) {
  return casesOf((await loadProbes(source, manifestPath, options)).probes);
}
function readManifest(file, trustBody = false, onCases) {
  const { source, manifest } = locateManifest(file);
  return loadManifest(source, manifest, { trustBody, onCases });
}
async function casesFromOptions(options, given = {}, { trustBody = false } = {}) {
  const problems = new Problems();
  const list2 = new Place({ problems }, [asYaml({ id: "probe", ...options }, 0)]);
  const files = new ManifestFiles(NO_FILES, "");
  const probes = await loadEach(list2, { files, trustBody, given, modeSets: () => ({}) });
  problems.throwIfAny();
  return casesOf(probes);
}
var NO_FILES = {
  display: (file) => file,
  read: (file) => Promise.reject(new OracleError({ file, message: "only a manifest can name a file" }))
};
function asYaml(value2, depth) {
  if (depth > LIMITS.manifestNesting)
    throw new OracleError(`the options are nested more than ${LIMITS.manifestNesting} deep`);
  if (value2 === null || value2 === void 0) return null;
  if (typeof value2 === "number" && Object.is(value2, -0)) return "-0";
  if (typeof value2 !== "object") return String(Number.isInteger(value2) ? BigInt(value2) : value2);
  if (Symbol.iterator in value2) return Array.from(value2, (item) => asYaml(item, depth + 1));
  const entries = Object.entries(value2).filter(([, entry]) => entry !== void 0);
  return Object.fromEntries(entries.map(([key, entry]) => [key, asYaml(entry, depth + 1)]));
}
async function loadProbes(source, manifestPath, { trustBody = false, onCases } = {}) {
  const file = source.display(manifestPath);
  const problems = new Problems();
  const bytes = await source.read(manifestPath, LIMITS.manifestBytes);
  const tree = new YamlTree(decodeText(bytes, file), file, problems);
  const root = new Place({ tree, problems }, tree.root.value);
  refuseOtherFormats(root);
  const top = new CheckedMapping(root, topLevelSchema, "the manifest");
  if (!tree.root.entries) problems.throwIfAny();
  const files = new ManifestFiles(source, manifestPath);
  const probes = await loadEach(
    root.at("probes"),
    { files, trustBody, modeSets: () => top.get("modes") ?? {} },
    onCases
  );
  files.close();
  problems.throwIfAny();
  return { probes, tree, bytes };
}
function casesOf(probes) {
  return probes.flatMap(({ cases, extra: plan }) => {
    const extra = plan.make();
    return cases.map((testCase) => ({ extra, ...testCase }));
  });
}
function refuseOtherFormats(root) {
  if (root.has("schema_version") && !root.has("version")) {
    const kind = root.has("probes") ? "a catalogue of probes" : "a report";
    root.refuse(
      `this is ${kind}, not a manifest: make one from it with "hw-oracle import ${root.tree?.file} --out hw-oracle.yml"`
    );
  }
  const place = root.at("version");
  const { value: value2 } = place;
  if (typeof value2 === "string" && /^\d{1,9}$/.test(value2) && Number(value2) > MANIFEST_VERSION) {
    place.refuse(
      `this manifest is of version ${value2}, and this hw-oracle reads version ${MANIFEST_VERSION}: update it`
    );
  }
}
async function loadEach(list2, context, onCases) {
  const probes = [];
  const totals = new Totals();
  for (const { keys, sweep } of outlineProbes(list2, context)) {
    const probe = await loadProbe(keys, sweep, context).catch((error) => void keys.place.failed(error));
    if (!probe) continue;
    probes.push(probe);
    const excess = totals.add(probe);
    if (excess) {
      keys.place.complain(excess);
      break;
    }
    if (onCases) await onCases(probe.cases.map((testCase) => ({ extra: probe.extra, ...testCase })));
  }
  return probes;
}
function outlineProbes(list2, { modeSets }) {
  const ids = /* @__PURE__ */ new Map();
  let cases = 0;
  return (Array.isArray(list2.value) ? list2.value : []).map((_, index) => {
    const place = list2.at(index);
    const keys = new CheckedMapping(place, probeSchema, "a probe");
    place.attempt(() => claimId(keys.get("id"), place.at("id"), ids));
    let points = 1;
    const sweep = place.attempt(() => {
      const parsed = parseSweep(keys, modeSets);
      points = countPoints(parsed.axes);
      return parsed;
    });
    if ((cases += points) > LIMITS.cases)
      place.refuse(`with this probe, the manifest is over the limit of ${formatCount(LIMITS.cases)} cases`);
    return { keys, sweep };
  });
}
var OWN_FILES = /^(?:run|check)$/i;
var WINDOWS_DEVICES = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;
function claimId(id, place, claimed) {
  if (OWN_FILES.test(id)) place.refuse(`the id "${id}" is reserved, for ${id.toLowerCase()}.json`);
  if (WINDOWS_DEVICES.test(id)) place.refuse(`the id "${id}" is reserved on Windows`);
  const earlier = claimed.get(id.toLowerCase());
  if (earlier) {
    const remark = earlier.value === id ? "" : ": ids name files, so they must differ by more than case";
    place.refuse(`the id "${id}" is already used on line ${earlier.location.line}${remark}`);
  }
  claimed.set(id.toLowerCase(), place);
}

export {
  locateManifest,
  checkExpectations,
  expectedWord,
  probeSchema,
  readManifest,
  casesFromOptions
};
