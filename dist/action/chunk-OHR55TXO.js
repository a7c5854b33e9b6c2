import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NAME_PART,
  annotate,
  download,
  explainFailure,
  isRateLimited,
  log,
  oneLine,
  receiveFiles,
  require_yauzl,
  shortCommit,
  unlessMissing
} from "./chunk-A6LWG2GJ.js";
import {
  setOutput
} from "./chunk-FZKDJR52.js";
import {
  BASE_INPUT_WORDS,
  INDEX_FILE,
  PAGE_FILE,
  ZodMiniOptional,
  _enum,
  _lazy,
  array,
  blocksOf,
  boolean,
  caseEntry,
  comparableDefinition,
  createReport,
  definitionFields,
  furtherFields,
  int,
  isCaseName,
  literal,
  meta,
  nullable,
  number,
  optional,
  pipe,
  record,
  refine,
  reportFileName,
  reportVersion,
  setupVersion,
  strictObject,
  string,
  transform,
  union,
  unknown
} from "./chunk-SPNEZ6RT.js";
import {
  ASSEMBLER_NAMES,
  RUNTIMES,
  RUNTIME_NAMES,
  _gt,
  _gte,
  _lte,
  _minLength,
  _regex,
  deviceKey,
  globalRegistry,
  kindOf,
  safeParse
} from "./chunk-TTKYDTN6.js";
import {
  MARK_NAMES,
  addMark,
  countMarks,
  emptyResults,
  hasMark,
  isExact,
  pickResults,
  placeResults,
  pooledResults,
  usesMark
} from "./chunk-PSGTVMUA.js";
import {
  Builder,
  findWarnings,
  floatModeBits,
  knownAnswerCase,
  parseBody,
  runsOn,
  selectCases,
  wrongAnswers
} from "./chunk-IYJU35U5.js";
import {
  decodeText,
  refuseUtf16
} from "./chunk-FP6LGB4K.js";
import {
  encodingOf,
  locate,
  partition,
  roundUp
} from "./chunk-WQZLFX7O.js";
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
  SAMPLER_DEFAULTS,
  isOnEveryTarget,
  kindOfResource,
  layoutOfImage,
  settableFields,
  shapeOf,
  shownFields,
  texelBytesOf,
  usualSelects
} from "./chunk-WWMNA5VZ.js";
import {
  MODE_MAXIMUM,
  MODE_NAMES,
  parseTarget
} from "./chunk-GS4SZ76S.js";
import {
  combinations,
  exhaustiveRows,
  guessTypes,
  hasMemoryAtomic,
  isLaneIndependent,
  joinedValues,
  listedValues,
  statementsOf,
  tableOf,
  tableRows,
  valueAt
} from "./chunk-JKMDYWNP.js";
import {
  DEFAULT_SETTINGS,
  FLOAT_FORMATS,
  MOST_EXHAUSTIVE_ROWS,
  Mistake,
  Problems,
  RAW_BITS,
  SETTINGS,
  UNTYPED_INPUTS,
  VALUE_TYPES,
  bitsOf,
  blockRowsFor,
  boxesOf,
  bytesOf,
  cellText,
  exactRatio,
  formatBits,
  hexWord,
  infinity,
  isFloatName,
  isSameTable,
  layoutOf,
  loadBits,
  nearest,
  parseFloatBits,
  parseRawBits,
  parseValue,
  pickTable,
  plainSpelling,
  pointText,
  quote,
  rangeValue,
  rowsIn,
  sampleIndexes,
  settingsFrom,
  signBit,
  sliceTable,
  storeBits,
  storeValue,
  suggest
} from "./chunk-FUN4INQE.js";
import {
  writtenInstructions
} from "./chunk-IMV2HJ3Y.js";
import {
  LIMITS,
  MAX_INPUT_WORDS,
  MAX_OUTPUT_WORDS,
  TYPE_WORDS,
  hasScalarInput,
  homeOf,
  inputRegisters,
  inputWidth,
  namesRegisters,
  outputRegisters,
  vectorNumber,
  wordsOf
} from "./chunk-CWSQD7AC.js";
import {
  counted,
  formatBytes,
  formatCount,
  groupBy,
  isMapping,
  keyedBy,
  lastAtMost,
  mapValues
} from "./chunk-RUR6Y3ST.js";
import {
  DispatchError,
  Supervisor,
  TOOL_DEADLINE_MS,
  WATCHDOG_MS,
  WorkerLost
} from "./chunk-PCRALJIO.js";
import {
  tryLock
} from "./chunk-AQRG5LEG.js";
import {
  STOP_SIGNALS,
  variable
} from "./chunk-MRENHMUB.js";
import {
  OracleError,
  fileError,
  formatProblem,
  messageOf
} from "./chunk-BVUPRSOX.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/manifest/files/file-source.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
function folderSource(root) {
  return sourceShownFrom(root, root);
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
function getLine(buffer2, lineStart, lineEnd, position, maxLineLength) {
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
    str: head + buffer2.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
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
    let column2 = 0;
    while (column2 < textIndent && line.charCodeAt(column2) === 32) column2++;
    if (indent < 0 || column2 >= line.length) {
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
    let column2 = 0;
    while (state.input.charCodeAt(linePosition + column2) === 32) column2++;
    const first = state.input.charCodeAt(linePosition + column2);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column2 > contentIndent) valueEnd = linePosition + column2;
      } else if (column2 > 0) valueEnd = linePosition + column2;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column2);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column2 < parentIndent) {
        state.position = linePosition + column2;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column2 >= parentIndent && column2 < maxLeadingIndent) {
        state.position = linePosition + column2;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column2 < parentIndent) {
      state.lineIndent = column2;
      state.position = linePosition + column2;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column2;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column2 < requiredIndent) {
      state.lineIndent = column2;
      state.position = linePosition + column2;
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
function _preferredQuotedStyle(layout2) {
  if (layout2.presenterOptions.quoteStyle === "single" && hasBit(layout2.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout2) {
  if (!layout2.presenterOptions.quoteFlowKeys) return;
  if (!layout2.isKey || !layout2.flowOnly || layout2.style !== SCALAR_STYLE.PLAIN) return;
  layout2.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout2) {
  if (layout2.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout2.node.value)) layout2.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout2) {
  if (layout2.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout2.node.value)) layout2.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout2) {
  if (!layout2.presenterOptions.forceQuotes) return;
  if (layout2.isKey || layout2.style !== SCALAR_STYLE.PLAIN) return;
  if (layout2.node.tag !== layout2.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout2.style = layout2.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout2);
}
function tryLongOrMultilineAsBlock(layout2) {
  if (layout2.style !== SCALAR_STYLE.PLAIN || layout2.isKey) return;
  const value2 = layout2.node.value;
  const multiline = value2.indexOf("\n") !== -1;
  if (!hasBit(layout2.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout2.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout2.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout2.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout2.shiftOfContent);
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
  if (shouldFold) layout2.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout2.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout2) {
  if (layout2.parent !== null) return;
  if (layout2.style !== SCALAR_STYLE.LITERAL_BLOCK && layout2.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout2.node.value)) layout2.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout2) {
  if (layout2.style === SCALAR_STYLE.PLAIN && !hasBit(layout2.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout2.style = _preferredQuotedStyle(layout2);
}
function fallbackToDoubleQuoted(layout2) {
  if (!hasBit(layout2.allowedStylesMask, layout2.style)) layout2.style = SCALAR_STYLE.DOUBLE_QUOTED;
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
    const merge2 = entries.get("<<");
    if (!merge2) return entries;
    entries.delete("<<");
    const merged = /* @__PURE__ */ new Map();
    for (const other of merge2.items ? itemsOf(merge2) : [merge2]) {
      for (const [name2, entry] of other.entries ?? this.refuse(merge2.start, '"<<" merges mappings only')) {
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
    return attempts.map((attempt2) => attempt2());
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
  const literal3 = literal(domain.choices, { error: domain.choices.join(" or ") });
  return typeof domain.choices[0] === "number" ? numeric(literal3) : literal3;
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
      ({ path: path9 }) => !mistyped.includes(String(path9[0]))
    );
    const failure = place.failed(errorOf(issues, place, subject));
    const wrong = /* @__PURE__ */ new Set([...mistyped, ...issues.map(({ path: path9 }) => path9[0])]);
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
function parseYaml(text2, file, schema, subject) {
  const problems = new Problems();
  const tree = new YamlTree(text2, file, problems, subject);
  const root = new Place({ tree, problems }, tree.root.value);
  const value2 = root.attempt(() => parseAt(root, schema, subject));
  problems.throwIfAny();
  return { value: value2(), tree };
}
function errorOf(issues, place, subject) {
  return new OracleError(explainAll(issues, place, subject));
}
function explainAll(issues, place, subject) {
  return issues.slice(0, MOST_ISSUES).flatMap((issue) => explain(issue, place, subject));
}
function explain(issue, parent, parentSubject) {
  const { path: path9, message } = issue;
  const place = parent.at(...path9);
  const key = path9.findLast((step) => typeof step === "string");
  const owner = key === void 0 ? parentSubject : quote(key);
  const subject = typeof path9.at(-1) === "number" && !owner.startsWith("each ") ? `each entry of ${owner}` : owner;
  const branch = issue.code === "invalid_union" ? issue.errors.find((issues) => !issues.some(isWrongKind)) : void 0;
  const told = (text2, where = place) => [{ ...where.location, message: text2 }];
  if (path9.length > 0 && !parent.at(...path9.slice(0, -1)).has(path9[path9.length - 1]))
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
    (at, mask2, column2) => storeBits(masks, at, BigInt.asUintN(64, mask2), outputs[column2].type),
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
  return { bytes, cases: attempts.map((attempt2) => attempt2()) };
}

// src/model/expectations.ts
var MOST_EXAMPLES = 10;
function applyingExpectation(expectations, point, target) {
  return expectations.findLastIndex((one) => runsOn(one, target) && coversPoint(one, point));
}
function coversPoint({ when }, point) {
  return when.every(({ name: name2, values }) => values.includes(point[name2]));
}
function checkExpectations(expectations, target, results) {
  if (expectations.length === 0 && !results.sameAs) return void 0;
  const tally2 = { checked: 0, unmet: 0, examples: [] };
  const expectation2 = expectations.findLast((one) => runsOn(one, target));
  if (expectation2?.rows) checkRows(expectation2.rows, expectation2, results, tally2);
  for (const expected of expectation2?.captured ?? []) checkCaptured(expected, results.captured ?? [], tally2);
  if (expectation2?.digests && results.exhausted) checkDigests(expectation2.digests, results.exhausted, tally2);
  if (results.sameAs) checkSameAs(results.sameAs, tally2);
  return tally2;
}
function miss(tally2, example) {
  if (++tally2.unmet <= MOST_EXAMPLES) tally2.examples.push(example());
}
function checkCount(tally2, where, noun, counts) {
  if (counts[0] === counts[1]) return;
  const [expected, actual] = counts.map((count) => counted(count, noun));
  tally2.checked++;
  miss(tally2, () => ({ row: where[0], column: where[1], expected, actual }));
}
function checkRows(expected, { columns: columns2, rowNames }, results, tally2) {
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
      tally2.checked++;
      if (words2[at] === outputs.words[at] && words2[last] === outputs.words[last]) continue;
      const column2 = columns2[index];
      const [pinned, skipped, actual] = [words2, unchecked, outputs.words].map((from) => loadBits(from, at, column2.type));
      if (isWithin(pinned, actual, column2.mask & ~skipped, column2)) continue;
      miss(tally2, () => ({
        ...placeOf(row, column2),
        expected: describe(pinned, column2),
        actual: formatBits(actual, column2.type)
      }));
    }
  }
  for (const row of expected.unpinned ?? []) {
    tally2.checked++;
    miss(tally2, () => ({ ...placeOf(row, columns2[0]), expected: "no such row", actual: "a new row" }));
  }
  checkCount(tally2, [rows2 + 1, columns2[0].name], "row", [expected.count, outputs.count]);
}
function describe(bits, { type, mask: mask2, ulps }) {
  const masked = mask2 < 0n ? "" : ` under the mask ${formatBits(mask2, type)}`;
  return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${counted(ulps, "ulp")}` : "");
}
function isWithin(pinned, actual, mask2, { type, ulps }) {
  const { float: float2, elements, elementBits } = layoutOf(type);
  const [a, b] = [pinned & mask2, actual & mask2];
  if (!float2 || ulps === 0) return a === b;
  const element = (bits, index) => BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits));
  const isNear = (index) => areNear(element(a, index), element(b, index), float2, ulps);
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
function checkCaptured(expected, all, tally2) {
  const { space: space2, workgroups } = expected;
  const captures = all.filter((capture) => capture.space === space2);
  for (const capture of captures) {
    const { contents, workgroup } = capture;
    const { words: words2 } = contents.outputs;
    const where = captures.length > 1 ? `${space2} of workgroup ${workgroup}` : space2;
    for (let index = 0; index < words2.length; index++) {
      const word = expectedWord(expected, capture, index);
      if (word === null || !isExact(contents, index)) continue;
      tally2.checked++;
      if (word === words2[index]) continue;
      const column2 = `${where} at byte 0x${(4 * index).toString(16)}`;
      miss(tally2, () => ({ row: 0, column: column2, expected: formatWords([word]), actual: formatWords([words2[index]]) }));
    }
    let length = words2.length;
    for (const index of workgroups.at(workgroups.length === 1 ? 0 : workgroup)?.keys() ?? [])
      length = Math.max(length, index + 1);
    checkCount(tally2, [0, where], "word", [length, words2.length]);
  }
  if (workgroups.length > 1 || captures.length === 0)
    checkCount(tally2, [0, space2], "workgroup", [workgroups.length, captures.length]);
}
function checkDigests(pinned, { digests, blockRows, rows: rows2 }, tally2) {
  if (pinned.length !== digests.length)
    return checkCount(tally2, [0, "digests"], "block", [pinned.length, digests.length]);
  pinned.forEach((expected, block) => {
    const actual = digests[block];
    if (expected === null || actual === null) return;
    tally2.checked++;
    if (expected === actual) return;
    const [first, last] = [block * blockRows + 1, Math.min(rows2, (block + 1) * blockRows)].map(formatCount);
    miss(tally2, () => ({ row: 0, column: `the digest of rows ${first} to ${last}`, expected, actual }));
  });
}
function checkSameAs({ rows: rows2, differingRows: differingRows2, undecidedRows, examples }, tally2) {
  tally2.checked += rows2 - undecidedRows;
  tally2.unmet += differingRows2;
  for (const { row, output, other } of examples.slice(0, MOST_EXAMPLES - tally2.examples.length))
    tally2.examples.push({ row, column: "same_as", expected: formatWords(other), actual: formatWords(output) });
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
    const cell = cells.find((one, column2) => isWord(one) && (isAlone || this.isFloat[column2] && /^[348]/.test(one)));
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
      const { float: float2, elements, signed: signed2 } = layoutOf(columns2[index].type);
      return float2 || elements === 2 ? 0 : largest >>> Number(signed2);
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
    for (let column2 = 0; ; word += words2[column2++]) {
      const from = at;
      if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
        let bits = 0;
        for (let digit = digits[bytes[at += 2]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
          bits = bits << 4 | digit;
        if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column2]) return -1;
        table[word] = bits;
      } else {
        let value2 = 0;
        for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]]) value2 = value2 * 10 + digit;
        if (at === from || value2 > largestDecimal[column2] || bytes[from] === ZERO && at > from + 1) return -1;
        table[word] = value2;
        if (at - from === 8) hasEightDigits = true;
        else if (value2 !== 0) hasOtherNumber = true;
      }
      const valueEnd = at;
      let next = bytes[at];
      while (next === SPACE || next === TAB) next = bytes[++at];
      if (column2 === words2.length - 1) {
        if (hasEightDigits && !hasOtherNumber) return -1;
        return next === CR && bytes[at + 1] === LF ? at + 1 : at;
      }
      if (next === COMMA || next === SEMICOLON) while (bytes[++at] === SPACE) ;
      else next = SPACE;
      if (at === valueEnd || column2 > 0 && next !== separator) return -1;
      separator = next;
    }
  }
};

// src/manifest/generators/value-sets.ts
var LARGEST_SET = 2 ** 32;
function parseValueSet(fields, type, place) {
  const pasted = new PastedWords([type]);
  const sets = [];
  let listed2 = [];
  const endList = () => {
    if (listed2.length > 0) sets.push(listedValues(listed2));
    listed2 = [];
  };
  const parts = Array.isArray(fields) ? fields : [fields];
  place.each(parts, (part, at) => {
    if (part === "special" || part === "all" || typeof part === "object" && !Array.isArray(part)) {
      endList();
      return void sets.push(parseMany(part, type));
    }
    const text2 = cellText(part, type);
    listed2.push(parseValue(text2, type));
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
  const { float: float2, elementBits, elements } = layoutOf(type);
  const values = float2 ? specialFloats(float2) : specialIntegers(BigInt(elementBits));
  return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | high << 16n));
}
function specialFloats(format) {
  const names = "0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan".split(" ");
  return names.map((name2) => (parseFloatBits(name2, format) ?? 0n) | (name2 === "-qnan" ? 2n : 0n));
}
function specialIntegers(bits) {
  const [half2, top, ones] = [1n << bits / 2n, 1n << bits - 1n, (1n << bits) - 1n];
  return [
    0n,
    1n,
    2n,
    bits - 1n,
    bits,
    half2 - 1n,
    half2,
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
  const { float: float2, elements, signed: signed2, elementBits } = layoutOf(type);
  const raw = [from, to].filter((text2) => RAW_BITS.test(text2)).length;
  if (raw < 2 && (elements === 2 || float2 && raw === 1)) {
    throw new Mistake(
      `write both ends of this range as raw bits with 0x${elements === 1 ? ", or both as numbers" : ""}`
    );
  }
  if (raw < 2 && float2) return floatRange([from, to, step], float2);
  const [first, last] = raw < 2 && signed2 ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends;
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
  const { float: float2, elements } = layoutOf(type);
  const ends = [written.from, written.to].map((end) => plainSpelling(String(end), type));
  if (float2 && elements === 1 && written.step === void 0 && !ends.some((end) => RAW_BITS.test(end)))
    return floatsBetween(
      ends.map((end) => parseValue(end, type)),
      float2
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
    const column2 = place.at(name2);
    return Object.hasOwn(byName, name2) ? column2.attempt(() => parseValueSet(byName[name2], type, column2)) : void 0;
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
  const plain2 = columns2.map(({ name: name2 }) => find(name2));
  const picks = prefixed.includes(-1) ? plain2.map((cell, column2) => cell < 0 ? prefixed[column2] : cell) : prefixed;
  return picks.map((cell, column2) => picks.indexOf(cell) === column2 ? cell : -1);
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
  const lacking = wanted.columns.filter((_, column2) => picks[column2] < 0).map(({ name: name2 }) => name2);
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
  const isMisleading = fits ? hasIndex && (named2 > 0 || line.cells.length > 0) || 2 * named2 >= picks.length && picks.some((cell, column2) => cell >= 0 && cell !== column2) : named2 > 1 && named2 === delimited.length || delimited.some((cell) => cell.startsWith(`${wanted.prefix}_`) && delimiter);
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
  if (cells.length !== picks.length || picks.includes(-1) || picks.every((cell, column2) => cell === column2))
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
    return picks.length === cellCount && picks.every((cell, column2) => cell === column2);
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
    const isAscending = picks.every((cell, column2) => column2 === 0 || cell > picks[column2 - 1]);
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
  return columns2.map(({ type }, column2) => {
    const isExact2 = BigInt.asUintN(TYPE_WORDS[type], inexact) === 0n;
    inexact >>= BigInt(TYPE_WORDS[type]);
    return isExact2 ? picked[column2] : ANY_VALUE;
  });
}

// src/manifest/rows/probe-rows.ts
async function planRows(keys, columns2, files) {
  const key = soleKey(["rows", "rows_file", "generate", "exhaust"], (name2) => keys.get(name2), keys.place);
  const place = keys.place.at(key);
  const planned = await place.attemptAsync(async () => {
    const [generate, exhaust, path9] = [keys.get("generate"), keys.get("exhaust"), keys.get("rows_file")];
    if (generate) return { rows: checkCount2(planGeneratedRows(generate, columns2, place)) };
    if (exhaust) return { rows: planExhaustiveRows(keys, exhaust, columns2) };
    if (!path9) return inlineRows(keys.get("rows") ?? [], columns2, place);
    const { bytes, file } = await files.read(path9, LIMITS.rowsFileBytes, place);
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
    (cells, row) => cells.reduce((at, cell, column2) => storeValue(words2, at, cell, columns2[column2].type), row * width)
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
  const [fields, path9] = [probe.get("extra"), probe.get("extra_file")];
  if (!fields && !path9) return NO_BYTES;
  const place = probe.place.at(soleKey(["extra", "extra_file"], (key) => probe.get(key), probe.place));
  return fields ? planBytes(fields, "extra", place, files) : fixedBytes((await files.read(path9 ?? "", LIMITS.extraBytes, place)).bytes);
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
  const resources = context.points.map((_, index) => attempts.map((attempt2) => attempt2()[index]));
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
  const { rows: written, rows_file: path9 = "", measured_on: measuredOn } = fields;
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
  const { bytes, file } = await files.read(path9, LIMITS.rowsFileBytes, place);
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
async function readCaptured({ captured: captured2, captured_file: path9 = "" }, { capture = [], files }, place) {
  if (captured2) return inlineCaptures(captured2, capture, place);
  const { bytes, file } = await files.read(path9, LIMITS.pinnedFileBytes, place);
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
  return columns2.map((column2, index) => ({
    ...column2,
    mask: masks[index],
    ulps: isFloat[index] ? distances[index] ?? 0 : 0
  }));
}
function parseExpectedFile(bytes, file, columns2) {
  const rows2 = new RowsFile(bytes, file, { columns: columns2, prefix: "out" });
  const expected = allocate(rows2.mostRows, columns2);
  const wholeWords = columns2.map((column2) => bitsOf(column2.type) === 16 ? { ...column2, type: "f32" } : column2);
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
  const bytesOf2 = (space2) => {
    if (space2 === "extra")
      return extraBytes || place.refuse("there are no extra bytes to capture: add extra: { zeros: 64 }");
    if (space2 === "lds") return ldsBytes || place.refuse('there is no LDS to capture, since "lds" is 0');
    const image = resources.find(({ register }) => `s${register}` === space2);
    if (image?.kind === "image") return texelBytesOf(shapeOf(image.fields));
    return place.refuse(`there is no image ${space2} to capture; a buffer's bytes are captured as extra`);
  };
  const workgroups = fewestWorkgroups(testCase);
  const bytes = capture.reduce((sum, space2) => sum + bytesOf2(space2), 0);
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

// src/action/inputs/fleet.ts
var MAX_MATRIX_JOBS = 256;
function isTarget(name2) {
  try {
    return Boolean(parseTarget(name2));
  } catch {
    return false;
  }
}
var TARGET = "a supported target, such as gfx1030";
var RUNS_ON = 'a label, a list of labels, or a mapping with "group"';
var labels = oneOrMore(text(RUNS_ON), RUNS_ON);
var fleetSchema = list(
  mapping(
    {
      target: string({ error: TARGET }).check(refine(isTarget, { error: TARGET })),
      name: optional(text('up to 64 letters, digits and "_", in words joined by "-"', NAME_PART)),
      "runs-on": optional(either([labels, named(text(RUNS_ON), labels, RUNS_ON)], RUNS_ON)),
      shards: optional(integer(1, MAX_MATRIX_JOBS)),
      optional: optional(choice(["true", "false"])),
      runtime: optional(choice(RUNTIME_NAMES)),
      device: optional(nullable(string({ error: "an index, a target or part of a name" })))
    },
    'a runner, such as "target: gfx1030"'
  ),
  'a YAML list of runners, such as "- target: gfx1030"'
);
function parseFleet(source, file) {
  const fleet = parseYaml(source, file, fleetSchema, "the fleet").value.map((entry) => {
    const target = parseTarget(entry.target).name;
    const { name: name2 = target, "runs-on": runsOn2 = ["self-hosted", target], shards = 1, runtime = "" } = entry;
    const optional3 = entry.optional === "true";
    return { target, name: name2, "runs-on": runsOn2, shards, optional: optional3, runtime, device: entry.device ?? "" };
  });
  if (new Set(fleet.map(({ name: name2 }) => name2.toLowerCase())).size < fleet.length)
    throw new OracleError({ file, message: 'runners with the same target each need their own "name"' });
  if (fleet.reduce((jobs, { shards }) => jobs + shards, 0) > MAX_MATRIX_JOBS)
    throw new OracleError({ file, message: `makes more than ${MAX_MATRIX_JOBS} jobs, which is GitHub's limit` });
  return fleet;
}
function matrixOf(fleet, group) {
  const include = fleet.flatMap(
    ({ shards, ...runner }) => Array.from({ length: shards }, (_, at) => {
      const shard = `${at + 1}/${shards}`;
      return { ...runner, shard, group: `${group}-${runner.name}-${shard}` };
    })
  );
  return { include };
}

// src/github/blobs.ts
var import_yauzl = __toESM(require_yauzl(), 1);
import { createHash } from "node:crypto";
import path4 from "node:path";
import { buffer } from "node:stream/consumers";
var MIB = 2 ** 20;
var REQUESTS_BEFORE_TEXTS = 3;
var REQUESTS_BEFORE_ARCHIVE = 8;
var MAX_ARCHIVE_BYTES = 4096 * MIB;
function gitHash(bytes) {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
var BlobFetcher = class {
  constructor(github, commit, scratchFolder) {
    this.github = github;
    this.commit = commit;
    this.scratchFolder = scratchFolder;
  }
  github;
  commit;
  scratchFolder;
  requests = 0;
  archive;
  /** GraphQL gives only text, and cuts it at 512,000 bytes. */
  texts = {
    maxFileBytes: 512e3,
    maxBatchBytes: 4 * MIB,
    maxBatchFiles: 200,
    read: (entries) => this.readTexts(entries),
    batches: /* @__PURE__ */ new Map()
  };
  /** One download of the whole commit, which may be large, and which `.gitattributes` can thin out. */
  archived = {
    maxFileBytes: Infinity,
    maxBatchBytes: 128 * MIB,
    maxBatchFiles: 5e3,
    read: (entries) => this.readArchived(entries),
    batches: /* @__PURE__ */ new Map()
  };
  /** `unread` are the commit's files that are still to be had, in the tree's order. */
  async fetch(entry, unread) {
    const readers = [
      ...this.requests >= REQUESTS_BEFORE_ARCHIVE ? [this.archived] : [],
      ...this.requests >= REQUESTS_BEFORE_TEXTS ? [this.texts] : []
    ].filter(({ maxFileBytes }) => entry.kind === "file" && entry.size <= maxFileBytes);
    const isStarted = ({ batches }) => Number(batches.has(entry.sha));
    for (const reader of readers.sort((a, b) => isStarted(b) - isStarted(a))) {
      if (!isStarted(reader)) this.startBatch(reader, entry, unread());
      const bytes = (await reader.batches.get(entry.sha))?.get(entry.sha);
      if (bytes) return bytes;
    }
    this.requests++;
    const { api, repository } = this.github;
    return Buffer.from((await api.rest.git.getBlob({ ...repository, file_sha: entry.sha })).data.content, "base64");
  }
  /** Takes a file with the next ones of its extension, which the manifest is likely to name too. */
  startBatch(reader, wanted, unread) {
    const extension = path4.posix.extname(wanted.path);
    const alike = unread.filter(
      (it) => path4.posix.extname(it.path) === extension && it.size <= reader.maxFileBytes && !reader.batches.has(it.sha)
    );
    const others = [
      ...alike.filter((it) => it.path > wanted.path),
      ...alike.filter((it) => it.path < wanted.path).reverse()
    ];
    let bytes = wanted.size;
    const fitting = others.slice(0, reader.maxBatchFiles - 1).filter(({ size }) => (bytes += size) <= reader.maxBatchBytes);
    const entries = [wanted, ...fitting];
    const batch = reader.read(entries).then(
      (blobs) => new Map(blobs.map((blob) => [gitHash(blob), blob])),
      (error) => {
        if (isRateLimited(error)) throw error;
        log(`Files could not be read in bulk, so they are read another way: ${explainFailure(error)}`);
        return /* @__PURE__ */ new Map();
      }
    );
    for (const { sha } of entries) reader.batches.set(sha, batch);
  }
  async readTexts(entries) {
    this.requests++;
    const fields = entries.map(({ sha }, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`);
    const answer = await this.github.api.graphql(
      `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(" ")} } }`,
      this.github.repository
    );
    return Object.values(answer.repository).map((blob) => Buffer.from(blob?.text ?? ""));
  }
  async downloadArchive() {
    const { api, repository } = this.github;
    const file = path4.join(this.scratchFolder(), "commit.zip");
    const query = { ...repository, ref: this.commit };
    await download((raw) => api.rest.repos.downloadZipballArchive({ ...query, ...raw }), file, MAX_ARCHIVE_BYTES);
    return file;
  }
  async readArchived(entries) {
    const zip = await (0, import_yauzl.openPromise)(await (this.archive ??= this.downloadArchive()), { autoClose: false });
    const sizes = new Map(entries.map((entry) => [entry.path, entry.size]));
    const blobs = [];
    try {
      for await (const entry of zip.eachEntry()) {
        const size = sizes.get(entry.fileName.slice(entry.fileName.indexOf("/") + 1));
        if (size === entry.uncompressedSize) blobs.push(await buffer(await zip.openReadStreamPromise(entry)));
      }
    } finally {
      zip.close();
    }
    return blobs;
  }
};

// src/github/commit-tree.ts
import path5 from "node:path";
var KINDS2 = { "040000": "folder", "120000": "link", "160000": "submodule" };
var MAX_LINKS = 16;
var MAX_LINK_BYTES = 4096;
var CommitTree = class {
  constructor(github, commit, readLink) {
    this.github = github;
    this.readLink = readLink;
    this.root = { path: "", kind: "folder", sha: commit, size: 0 };
  }
  github;
  readLink;
  folders = /* @__PURE__ */ new Map();
  loading = /* @__PURE__ */ new Map();
  root;
  /** Follows links, which must stay inside the repository. Absent where nothing is there. */
  async find(file) {
    const trail = [this.root];
    const names = file.split("/");
    const leaves = new OracleError({ file, message: "leaves the repository" });
    let links = 0;
    for (let name2 = names.shift(); name2 !== void 0; name2 = names.shift()) {
      if (name2 === "" || name2 === ".") continue;
      if (name2 === "..") {
        trail.pop();
        if (trail.length === 0) throw leaves;
        continue;
      }
      const entry = (await this.children(trail[trail.length - 1])).get(name2);
      if (entry?.kind === "link") {
        if (++links > MAX_LINKS || entry.size > MAX_LINK_BYTES)
          throw new OracleError({ file, message: "is a loop of links" });
        const destination = new TextDecoder().decode(await this.readLink(entry));
        if (path5.win32.isAbsolute(destination)) throw leaves;
        names.unshift(...destination.split("/"));
      } else if (!entry || entry.kind === "submodule") return entry;
      else trail.push(entry);
    }
    return trail.at(-1);
  }
  async children(folder) {
    if (folder.kind === "folder" && !this.folders.has(folder.path)) {
      if (!this.loading.has(folder.path)) this.loading.set(folder.path, this.load(folder));
      await this.loading.get(folder.path);
    }
    return this.folders.get(folder.path) ?? /* @__PURE__ */ new Map();
  }
  /** The entries listed so far. */
  known() {
    return [...this.folders.values()].flatMap((entries) => [...entries.values()]);
  }
  async load(folder) {
    const { api, repository } = this.github;
    const query = { ...repository, tree_sha: folder.sha };
    const whole2 = await api.rest.git.getTree({ ...query, recursive: "true" });
    const { data } = whole2.data.truncated ? await api.rest.git.getTree(query) : whole2;
    for (const { path: name2, mode, sha, size = 0 } of data.tree) {
      const full = folder.path ? `${folder.path}/${name2}` : name2;
      const parent = full.slice(0, Math.max(full.lastIndexOf("/"), 0));
      const siblings = this.folders.get(parent) ?? /* @__PURE__ */ new Map();
      siblings.set(path5.posix.basename(full), { path: full, kind: KINDS2[mode] ?? "file", sha, size });
      this.folders.set(parent, siblings);
    }
  }
};

// src/github/commit-files.ts
var MAX_BLOB_BYTES = 100 * 2 ** 20;
var LFS_POINTER = Buffer.from("version https://git-lfs.github.com/spec/");
var USE_A_CHECKOUT = `which the API does not serve: commit the file itself, or check out and set "source: workspace" (actions/checkout takes a fork's commit there only with "allow-unsafe-pr-checkout")`;
var CommitFiles = class {
  constructor(github, commit, store) {
    this.commit = commit;
    this.store = store;
    this.tree = new CommitTree(github, commit, (link) => this.contents(link));
    this.fetcher = new BlobFetcher(github, commit, () => store.scratchFolder());
  }
  commit;
  store;
  tree;
  fetcher;
  display(file) {
    return file;
  }
  async read(file, maxBytes) {
    const problem = (message) => new OracleError({ file, message });
    const entry = await this.tree.find(file);
    const limit = Math.min(maxBytes, MAX_BLOB_BYTES);
    if (!entry) throw problem(`no such file in commit ${this.commit.slice(0, 7)}`);
    if (entry.kind === "submodule") throw problem(`is in a submodule, ${USE_A_CHECKOUT}`);
    if (entry.kind !== "file") throw problem("is a folder, not a file");
    if (entry.size > limit) throw problem(`is over the limit of ${formatBytes(limit)}`);
    const bytes = await this.contents(entry);
    if (LFS_POINTER.equals(bytes.subarray(0, LFS_POINTER.length))) throw problem(`is in Git LFS, ${USE_A_CHECKOUT}`);
    return bytes;
  }
  async has(file) {
    return await this.tree.find(file) !== void 0;
  }
  /** Empty where there is no such folder. */
  async list(folder) {
    const entry = await this.tree.find(folder);
    return entry ? [...(await this.tree.children(entry)).keys()] : [];
  }
  contents(entry) {
    const { blobs } = this.store;
    const unread = () => this.tree.known().filter(({ kind, sha }) => kind === "file" && !blobs.has(sha));
    const contents = blobs.get(entry.sha) ?? this.fetcher.fetch(entry, unread);
    blobs.set(entry.sha, contents);
    return contents;
  }
};

// src/jobs/run-cases.ts
import { execFile } from "node:child_process";
import { existsSync as existsSync3 } from "node:fs";
import path8 from "node:path";
import { promisify } from "node:util";

// src/measure/measure-cases.ts
import { setImmediate } from "node:timers/promises";

// src/measure/pieces.ts
var MOST_LANES = 65536;
var MOST_BYTES = 16 << 20;
var BRIEF_BYTES = 256 << 10;
var DISPATCH_MS = 100;
var paces = /* @__PURE__ */ new WeakMap();
var latestCut;
function rowsToSend(inputs, firstRow, count) {
  if (inputs.count <= MOST_LANES) return inputs;
  const known = latestCut?.words.deref() === inputs.words && latestCut.firstRow === firstRow && latestCut.rows.deref();
  if (known && known.count === count) return known;
  const rows2 = sliceTable(inputs, firstRow, count);
  latestCut = { words: new WeakRef(inputs.words), firstRow, rows: new WeakRef(rows2) };
  return rows2;
}
async function runRows({ testCase, built: { object, kernel }, timeoutMs, onDispatch }, inputs, run) {
  const { waveSize, modes: modes2, memory, outputWords, capture } = testCase;
  const { capacity, rowsPerWorkgroup, stride } = kernel.layout;
  const settings2 = { kernel: object.kernels.indexOf(kernel), modes: modes2, memory, timeoutMs, capture };
  let results;
  const captured2 = [];
  for (let firstRow = 0; firstRow < inputs.count; ) {
    const left = roundUp(inputs.count - firstRow, rowsPerWorkgroup === 1 ? 1 : waveSize);
    const lanes = Math.min(capacity, roundUp(left, waveSize));
    const room = [paces.get(kernel) ?? 1, MOST_LANES / lanes, MOST_BYTES / stride, left / rowsPerWorkgroup];
    const workgroups = Math.max(1, Math.floor(Math.min(...room)));
    const count = Math.min(workgroups * rowsPerWorkgroup, inputs.count - firstRow);
    const part = await run(
      { workgroups, lanes, firstRow, rowCount: count, ...settings2 },
      rowsToSend(inputs, firstRow, count)
    );
    paces.set(kernel, workgroups * Math.min(DISPATCH_MS, timeoutMs / 10) / part.milliseconds);
    onDispatch?.(part.milliseconds);
    if (count === inputs.count) return part.results;
    placeResults(results ??= emptyResults(inputs.count, outputWords), part.results, firstRow);
    captured2.push(part.results.captured ?? []);
    firstRow += count;
  }
  results ??= emptyResults(0, outputWords);
  if (capture?.length)
    results.captured = capture.flatMap((name2) => captured2.flat().filter(({ space: space2 }) => space2 === name2));
  return results;
}
function markUnstable(first, again) {
  const [words2, others] = [first.outputs.words, again.outputs.words];
  for (let at = 0; at < words2.length; at++) if (others[at] !== words2[at]) addMark(first, at, "unstable");
  again.captured?.forEach(({ contents }, at) => markUnstable(first.captured[at].contents, contents));
}
function ignoredModeBits({ inputColumns: inputColumns2, location }, { count, width, words: words2 }, target) {
  const word = inputRegisters(inputColumns2).indexOf("mode");
  const taken = floatModeBits(target);
  for (let row = 0; word >= 0 && row < count; row++) {
    if ((words2[row * width + word] & ~taken) === 0) continue;
    const message = `row ${row + 1} has bits of mode that are ignored: on ${target.name} only 0x${taken.toString(16)} are set`;
    return [{ ...location, message }];
  }
  return [];
}
function isBrief({ rows: rows2, repeat }, { kernel: { layout: layout2 } }) {
  return repeat === 1 && rows2.count <= layout2.rowsPerWorkgroup && layout2.stride <= BRIEF_BYTES;
}
async function measureInPieces(ready, target, run) {
  const { testCase, built } = ready;
  const { object, kernel, insertedWaits } = built;
  const inputs = tableOf(testCase.rows);
  const warningsOf2 = () => built.warnings.concat(
    findWarnings(testCase, built.listing ?? writtenInstructions(testCase.body)),
    ignoredModeBits(testCase, inputs, target)
  );
  const [results, warnings] = await Promise.all([runRows(ready, inputs, run), Promise.resolve().then(warningsOf2)]);
  for (let time = 1; time < testCase.repeat; time++) markUnstable(results, await runRows(ready, inputs, run));
  const { rowsPerWorkgroup } = kernel.layout;
  const usual = partition(inputs.count, testCase.waveSize, testCase).rowsPerWorkgroup;
  const workgroupRows = rowsPerWorkgroup === usual ? void 0 : rowsPerWorkgroup;
  const encoding = encodingOf(object, kernel);
  return { status: "measured", inputs, results, encoding, insertedWaits, workgroupRows, warnings };
}

// src/measure/measure-cases.ts
var MOST_QUEUED = 128;
var AHEAD = { cases: 512, words: 1 << 18 };
var [FEW_WORDS, SMALL_CASES_PER_TURN] = [2048, 8];
function isHang({ kind, message }, elapsedMs) {
  if (kind === "timeout") return true;
  return kind === "fault" && (/GPU Hang/i.test(message) || process.platform === "win32" && elapsedMs > WATCHDOG_MS);
}
function isDerived({ rows: rows2, sameAs }) {
  return rows2.kind === "exhaustive" || sameAs !== void 0;
}
function sizeOf(testCase) {
  const { rows: rows2, inputColumns: inputColumns2, outputWords, capture } = testCase;
  return capture?.length || isDerived(testCase) ? AHEAD.words : rows2.count * (inputWidth(inputColumns2) + outputWords);
}
var Scheduler = class {
  constructor(session, options) {
    this.session = session;
    this.options = options;
  }
  session;
  options;
  hung = /* @__PURE__ */ new Map();
  stopped;
  /** Kernels are built meanwhile, but none is dispatched before this. */
  locked;
  /** In the cases' order, until the run is stopped. */
  async *outcomes(cases) {
    for await (const batch of this.session.builder.prepare(cases)) {
      await this.locked;
      for (let next = 0; next < batch.length; ) {
        const ready = this.leadingCases(batch.slice(next, next + MOST_QUEUED));
        for await (const outcome of this.outcomesOf(ready, batch[next])) {
          next++;
          yield outcome;
        }
        if (this.stopped) return;
      }
    }
  }
  /** The first case if it is to run, with those that can be queued behind it. */
  leadingCases(candidates) {
    const ready = [];
    for (const [testCase, built] of candidates) {
      if ("status" in built || this.hung.has(testCase.probe)) break;
      const queueable = this.session.traits.needsRestart && !isDerived(testCase) && isBrief(testCase, built);
      if (queueable || ready.length === 0) ready.push(this.ready(testCase, built));
      if (!queueable) break;
    }
    return ready;
  }
  ready(testCase, built) {
    const timeoutMs = Math.min(testCase.timeoutSeconds, this.options.limits.maxTimeoutSeconds) * 1e3;
    return { testCase, built, timeoutMs };
  }
  /** Those of the ready cases up to the first failure, or else that of the one case that is not to run. */
  async *outcomesOf(ready, [testCase, prepared]) {
    if ("status" in prepared) yield prepared;
    else if (ready.length === 0) yield { status: "skipped", reason: `${this.hung.get(testCase.probe)} hung` };
    else if (isDerived(testCase)) yield await this.measureDerived(testCase);
    else yield* this.measure(ready);
  }
  async measureDerived(testCase) {
    const { measureDerived } = await import("./derived-3FARWZ2M.js");
    const { limits, signal, onRowProgress } = this.options;
    return measureDerived(testCase, {
      kind: this.session.opened.setup.kind,
      maxSeconds: limits.maxExhaustSeconds,
      signal,
      onProgress: (doneRows, totalRows) => onRowProgress?.(testCase, doneRows, totalRows),
      measure: async (derived, onDispatch) => {
        const built = await this.session.builder.prepareOne(derived);
        if ("status" in built) return built;
        return (await this.measure([{ ...this.ready(derived, built), onDispatch }]).next()).value;
      }
    });
  }
  async *measure(ready) {
    let [index, start] = [0, performance.now()];
    for await (const outcome of this.session.measure(ready)) {
      const { testCase } = ready[index++];
      if (outcome.status === "failed") {
        if (isHang(outcome.failure, performance.now() - start)) this.hung.set(testCase.probe, testCase.name);
        if (this.session.traits.needsRestart) this.stopped = await this.reasonToStop(testCase);
      }
      start = performance.now();
      yield outcome;
    }
  }
  async reasonToStop({ name: name2 }) {
    if (this.hung.size >= this.options.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`;
    const trouble = await this.session.checkHealth();
    return trouble && `after ${name2} the GPU failed its known-answer check: ${trouble}`;
  }
};
async function measureCases(session, cases, options) {
  const { signal } = options;
  const cancel = () => void session.close();
  const scheduler = new Scheduler(session, options);
  const stream = scheduler.outcomes(cases);
  const waiting = `Waiting for another job to finish with ${session.opened.setup.device.name}.`;
  let done = 0;
  let unlock;
  const asked = [];
  let wordsAhead = 0;
  const askAhead = () => {
    while (done + asked.length < cases.length && asked.length < AHEAD.cases) {
      const words2 = sizeOf(cases[done + asked.length]);
      if (asked.length > 0 && wordsAhead + words2 > AHEAD.words) return;
      wordsAhead += words2;
      asked.push(
        stream.next().then(
          ({ value: value2 }) => ({ outcome: value2 }),
          (error) => ({ error })
        )
      );
    }
  };
  signal?.addEventListener("abort", cancel);
  try {
    signal?.throwIfAborted();
    const locked = setImmediate().then(() => session.lock(() => options.onNote?.(waiting), signal));
    scheduler.locked = locked;
    askAhead();
    unlock = await locked;
    for (let answer = await asked.shift(); answer && !signal?.aborted; answer = await asked.shift()) {
      if ("error" in answer) {
        if (done === 0) throw answer.error;
        scheduler.stopped = messageOf(answer.error);
        options.onBroken?.(answer.error);
      }
      if ("error" in answer || !answer.outcome) break;
      const testCase = cases[done++];
      const words2 = sizeOf(testCase);
      wordsAhead -= words2;
      askAhead();
      if (words2 > FEW_WORDS || done % SMALL_CASES_PER_TURN === 0) await setImmediate();
      await options.onOutcome(testCase, answer.outcome);
    }
  } catch (error) {
    await session.close();
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    unlock?.();
  }
  const stopped = signal?.aborted && done < cases.length ? "the run was cancelled" : scheduler.stopped;
  for (const testCase of cases.slice(done))
    await options.onOutcome(testCase, { status: "skipped", reason: stopped });
  return stopped;
}

// src/measure/settings.ts
var DEFAULT_MAX_HANGS = 3;
function oneOf2(what, value2, names) {
  if (!names.includes(value2))
    throw new OracleError(`${what} is "${value2}": it must be one of ${names.join(", ")}`);
  return value2;
}
function positiveVariable(name2) {
  const text2 = variable(name2);
  if (text2 !== void 0 && !(Number(text2) > 0))
    throw new OracleError(`${name2} is "${text2}": it must be a number above 0`);
  return text2 === void 0 ? void 0 : Number(text2);
}
function deviceRequest(options) {
  const runtime = options.runtime ?? variable("HW_ORACLE_RUNTIME") ?? (process.platform === "win32" ? "hip" : "hsa");
  const target = options.target ?? variable("HW_ORACLE_TARGET");
  return {
    runtime: oneOf2(options.runtime ? "The runtime" : "HW_ORACLE_RUNTIME", runtime, RUNTIME_NAMES),
    assembler: options.assembler && oneOf2("The assembler", options.assembler, ASSEMBLER_NAMES),
    device: options.device,
    target: target && parseTarget(target).name
  };
}
function ownerLimits() {
  return {
    maxTimeoutSeconds: positiveVariable("HW_ORACLE_MAX_TIMEOUT") ?? Infinity,
    maxHangs: positiveVariable("HW_ORACLE_MAX_HANGS") ?? DEFAULT_MAX_HANGS,
    maxExhaustSeconds: positiveVariable("HW_ORACLE_MAX_EXHAUST")
  };
}

// src/report/write-run.ts
import { existsSync as existsSync2 } from "node:fs";
import path7 from "node:path";

// src/common/files.ts
import fs from "node:fs";
function writeChunks(file, chunks) {
  const descriptor = fs.openSync(file, "w");
  try {
    for (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
  } finally {
    fs.closeSync(descriptor);
  }
}
async function writeWhole(file, chunks) {
  let temporary;
  const tidy = () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (temporary) fs.rmSync(temporary, { force: true });
  };
  const stop = (signal) => {
    tidy();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  try {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return await fs.promises.writeFile(file, chunks);
    const destination = existing ? fs.realpathSync(file) : file;
    temporary = `${destination}.${process.pid}.partial`;
    for (const signal of STOP_SIGNALS) process.prependListener(signal, stop);
    fs.writeFileSync(temporary, "");
    await fs.promises.writeFile(temporary, chunks, { flag: "r+" });
    fs.renameSync(temporary, destination);
  } catch (error) {
    throw fileError(file, "write", error);
  } finally {
    tidy();
  }
}

// src/report/json/to-json.ts
function setupFields(setup) {
  const { device, assembler } = setup;
  return {
    runtime: setup.runtime,
    hardware_executed: kindOf(setup) === "hardware",
    device: {
      name: device.name,
      chip_id: device.chipId,
      runtime_version: device.runtimeVersion,
      driver_version: device.driverVersion,
      target_override: device.targetOverride
    },
    assembler: { name: assembler.name, version: assembler.version }
  };
}
function isApproximate(results) {
  const parts = [results, ...(results.captured ?? []).map(({ contents }) => contents)];
  return parts.some((part) => usesMark(part, "approximate")) || (results.exhausted?.digests.includes(null) ?? false);
}
function reportFields(report) {
  const { setup } = report;
  const definition = definitionFields(report.definition);
  return {
    schema_version: reportVersion(report),
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...setup ? setupFields(setup) : { runtime: report.runtime },
    fidelity: setup?.kind === "emulator" ? isApproximate(report) ? "approximate" : "exact" : void 0,
    // These keep their place here, ahead of the definition's other fields.
    wave_size: definition.wave_size,
    floating_point_modes: definition.floating_point_modes,
    lds_bytes: definition.lds_bytes,
    memory: definition.memory,
    body: definition.body,
    body_template: report.family?.template,
    params: report.family?.params,
    encoding: report.encoding,
    inserted_waits: report.insertedWaits?.length ? report.insertedWaits.map(({ line, text: text2 }) => ({ line, text: text2 })) : void 0,
    workgroup_rows: report.workgroupRows,
    ...definition,
    input_columns: report.inputColumns?.map(({ name: name2, type, register }) => ({ name: name2, type, register })),
    output_columns: report.outputColumns?.map(({ name: name2, type, register }) => ({ name: name2, type, register })),
    output_registers: report.outputRegisters,
    row_names: report.rowNames,
    ...furtherFields(report)
  };
}
function indexText({ setup, commit, time, shard, only, stopped, cases }) {
  const fields = { schema_version: setupVersion(setup), assembly_target: setup.device.target, ...setupFields(setup) };
  const opening = openObject({ ...fields, commit, time, shard, only, stopped }, "cases");
  return opening + cases.map((entry) => `
    ${JSON.stringify(entryFields(entry))}`).join(",") + CLOSING;
}
function entryFields({ name: name2, probe, status, ...rest }) {
  return { name: name2, probe, status, ...rest };
}
function inertJson(json) {
  return json.replace(/#(?=#\[)|[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
function openObject(fields, listName) {
  let lines = "";
  for (const key in fields) if (fields[key] !== void 0) lines += `  "${key}": ${JSON.stringify(fields[key])},
`;
  return `{
${inertJson(lines)}  "${listName}": [`;
}
var CLOSING = "\n  ]\n}\n";

// src/report/run-folder.ts
import fs2 from "node:fs";
import path6 from "node:path";
import { setTimeout } from "node:timers/promises";
var LONGEST_PAUSE_MS = 2e3;
var RETRY_MS = 20;
var DESKTOP_LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];
async function claimFolder(name2) {
  fs2.mkdirSync(path6.dirname(path6.resolve(name2)), { recursive: true });
  const folder = realPath(path6.resolve(name2));
  const refuse = (message) => new OracleError({ file: name2, message });
  const stats = fs2.statSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw refuse("is a file, and a run needs a folder");
  if (stats && (folder === fs2.realpathSync(".") || stats.dev !== fs2.statSync(path6.dirname(folder)).dev))
    throw refuse(
      `is the current folder or a mount point, and a run replaces its folder: name one inside it, such as ${path6.join(name2, "run")}`
    );
  await alone(folder, () => {
    clearLeftovers(folder);
    const [stranger] = fs2.existsSync(folder) ? strangersIn(folder) : [];
    if (stranger) throw refuse(`holds "${stranger}", which is no part of an earlier run: name a new or empty folder`);
  });
  return folder;
}
function realPath(folder) {
  const parent = fs2.realpathSync(path6.dirname(folder));
  const named2 = path6.join(parent, path6.basename(folder));
  if (!fs2.lstatSync(named2, { throwIfNoEntry: false })?.isSymbolicLink()) return named2;
  return realPath(path6.resolve(parent, fs2.readlinkSync(named2)));
}
async function alone(folder, change) {
  const release = tryLock(`${hiddenPrefix(folder)}turn`);
  if (!release) {
    await setTimeout(RETRY_MS);
    return alone(folder, change);
  }
  try {
    change();
  } finally {
    release();
  }
}
function makeStagingFolder(folder) {
  const staging = `${hiddenPrefix(folder)}${process.pid}-${process.hrtime.bigint()}.new`;
  fs2.mkdirSync(staging);
  return staging;
}
async function swapIn(staging, folder) {
  const earlier = staging.replace(/new$/, "old");
  await alone(folder, () => {
    if (!fs2.existsSync(folder)) return rename(staging, folder);
    rename(folder, earlier);
    try {
      rename(staging, folder);
    } catch (error) {
      rename(earlier, folder);
      throw error;
    }
    for (const name2 of strangersIn(earlier)) {
      const taken = fs2.existsSync(path6.join(folder, name2));
      fs2.renameSync(path6.join(earlier, name2), path6.join(folder, taken ? `${name2}.kept` : name2));
    }
  });
  removeFolder(earlier);
}
function rename(from, to, pause = 10) {
  try {
    fs2.renameSync(from, to);
  } catch (error) {
    if (pause > LONGEST_PAUSE_MS || !["EPERM", "EBUSY"].includes(error.code ?? ""))
      throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    rename(from, to, 2 * pause);
  }
}
function removeFolder(folder) {
  fs2.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
function hiddenPrefix(folder) {
  return path6.join(path6.dirname(folder), `.${path6.basename(folder)}.hw-oracle-`);
}
function clearLeftovers(folder) {
  const prefix = hiddenPrefix(folder);
  for (const name2 of fs2.readdirSync(path6.dirname(folder))) {
    const leftover = path6.join(path6.dirname(folder), name2);
    const match = leftover.startsWith(prefix) && /^(\d+)-\d+\.(new|old)$/.exec(leftover.slice(prefix.length));
    if (!match || isAlive(Number(match[1]))) continue;
    if (match[2] === "old" && !fs2.existsSync(folder)) fs2.renameSync(leftover, folder);
    else removeFolder(leftover);
  }
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
function strangersIn(folder) {
  const known = /* @__PURE__ */ new Set([...DESKTOP_LITTER, ...filesOfRun(folder)]);
  return fs2.readdirSync(folder).filter((name2) => !known.has(name2));
}
function filesOfRun(folder) {
  try {
    const text2 = new TextDecoder().decode(fs2.readFileSync(path6.join(folder, INDEX_FILE)));
    const index = JSON.parse(text2);
    if (index.hardware_executed === void 0) return [];
    return [INDEX_FILE, PAGE_FILE, ...index.cases.map(({ name: name2 }) => reportFileName(name2))];
  } catch {
    return [];
  }
}

// src/report/write-report.ts
import { setImmediate as setImmediate2 } from "node:timers/promises";

// src/report/json/row-encoder.ts
function mostRowBytes({ inputs, outputs }) {
  return 128 + 11 * inputs.width + (11 + 3 * MARK_NAMES.length) * outputs.width;
}
var COMMA2 = 44;
function literal2(text2) {
  const words2 = new Uint32Array(Math.ceil(text2.length / 4));
  Buffer.from(words2.buffer).write(text2, "latin1");
  return { words: words2, length: text2.length };
}
var PAIRS = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, "0"));
var DIGITS2 = literal2(PAIRS.map((upper) => upper + PAIRS.join(upper)).join("")).words;
var INPUT = literal2('\n    {"input":[');
var MORE_INPUT = literal2('],"more_input":[');
var OUTPUT = literal2('],"output":[');
var MARK_KEYS = MARK_NAMES.map((name2) => literal2(`],"${name2}":[`));
var [END] = literal2("]},").words;
function putOpening(view, at, { width, words: words2 }, row, inputWords) {
  const input = row * width;
  at = putWords(view, putLiteral(view, at, INPUT), words2, input, input + inputWords);
  if (width > inputWords)
    at = putWords(view, putLiteral(view, at, MORE_INPUT), words2, input + inputWords, input + width);
  return putLiteral(view, at, OUTPUT);
}
var Openings = class _Openings {
  constructor(inputs, inputWords) {
    this.inputs = inputs;
    this.inputWords = inputWords;
    this.stride = _Openings.strideFor(inputs.width);
    this.texts = new Float64Array(inputs.count * this.stride);
    this.lengths = new Uint16Array(inputs.count);
  }
  inputs;
  inputWords;
  /** Copied eight bytes at a time. No ASCII text reads as a NaN, whose bits might change. */
  texts;
  lengths;
  stride;
  made = 0;
  static bytesFor({ count, width }) {
    return count * 8 * _Openings.strideFor(width);
  }
  static strideFor(width) {
    return Math.ceil(
      (INPUT.length + (width > BASE_INPUT_WORDS ? MORE_INPUT.length : 0) + OUTPUT.length + 11 * width) / 8
    );
  }
  /** Makes up to so many more, and says whether any are left. None may be left before the first `putRows`. */
  make(rows2) {
    const { inputs, inputWords, lengths, stride } = this;
    const view = new DataView(this.texts.buffer);
    const end = Math.min(this.made + rows2, inputs.count);
    for (let row = this.made, at = 8 * stride * row; row < end; row++, at += 8 * stride)
      lengths[row] = putOpening(view, at, inputs, row, inputWords) - at;
    return (this.made = end) < inputs.count;
  }
  /**
   * The plain `putRows` again, since one loop for both makes a sweep slower. It takes no report, since V8 would start
   * over whenever a report's shape changes.
   */
  putRows(view, at, words2, width, marked, first, end) {
    const { texts, lengths, stride } = this;
    for (let row = first, from = first * stride; row < end; row++) {
      for (let to = at, last = from + stride; from < last; to += 8) view.setFloat64(to, texts[from++], true);
      at = putWords(view, at + lengths[row], words2, row * width, (row + 1) * width);
      if (marked) at = putMarks(view, at, marked, row);
      view.setUint32(at, END, true);
      at += 3;
    }
    return at;
  }
};
function putRows(view, at, report, inputWords, first, end) {
  const { inputs, marks } = report;
  const { width, words: words2 } = report.outputs;
  for (let row = first; row < end; row++) {
    at = putWords(view, putOpening(view, at, inputs, row, inputWords), words2, row * width, (row + 1) * width);
    if (marks) at = putMarks(view, at, report, row);
    view.setUint32(at, END, true);
    at += 3;
  }
  return at;
}
function putLiteral(view, at, { words: words2, length }) {
  for (let i = 0; i < words2.length; i++) view.setUint32(at + 4 * i, words2[i], true);
  return at + length;
}
function putWords(view, at, words2, from, to) {
  for (let i = from; i < to; i++) {
    const word = words2[i];
    const upper = word / 1e4 >>> 0;
    const top = upper / 1e4 | 0;
    const middle = upper - top * 1e4;
    const low = word - Math.imul(upper, 1e4) | 0;
    const leading = top > 0 ? top : upper > 0 ? middle : low;
    const length = 4 - (leading - 10 >>> 31) - (leading - 100 >>> 31) - (leading - 1e3 >>> 31);
    view.setUint32(at, DIGITS2[leading] >>> 32 - 8 * length, true);
    view.setUint32(at += length, DIGITS2[middle], true);
    view.setUint32(at += top > 0 ? 4 : 0, DIGITS2[low], true);
    view.setUint8(at += upper > 0 ? 4 : 0, COMMA2);
    at++;
  }
  return to > from ? at - 1 : at;
}
var markedIndex = new Uint32Array(1);
function putMarks(view, at, results, row) {
  const { width } = results.outputs;
  if (isExact(results, row * width, width)) return at;
  for (let mark = 0; mark < MARK_NAMES.length; mark++) {
    for (let word = 0, start = at; word < width; word++) {
      if (!hasMark(results, row * width + word, MARK_NAMES[mark])) continue;
      if (at === start) at = putLiteral(view, at, MARK_KEYS[mark]);
      else view.setUint8(at++, COMMA2);
      markedIndex[0] = word;
      at = putWords(view, at, markedIndex, 0, 1);
    }
  }
  return at;
}

// src/report/write-report.ts
var CHUNK_BYTES = 1 << 18;
var MOST_OPENING_BYTES = 32 << 20;
var ROWS_PER_STEP = 1024;
var OPENINGS_PER_TURN = 256;
var ReportEncoder = class {
  buffer = Buffer.alloc(0);
  latest;
  openings;
  /** For inputs that the next reports will share: gets on with their text, in steps between which other work is done. */
  async anticipate(inputs) {
    if (Openings.bytesFor(inputs) > MOST_OPENING_BYTES) return;
    const openings = this.openings = new Openings(inputs, BASE_INPUT_WORDS);
    do
      await setImmediate2();
    while (openings === this.openings && openings.make(OPENINGS_PER_TURN));
  }
  *chunks(report) {
    const { count, width } = report.inputs;
    const fields = reportFields(report);
    const head = openObject(fields, "rows");
    const rowBytes = mostRowBytes(report);
    const inputWords = fields.schema_version === 1 ? BASE_INPUT_WORDS : width;
    const openings = this.openingsOf(report.inputs, inputWords);
    const size = Buffer.byteLength(head) + Math.min(CHUNK_BYTES + ROWS_PER_STEP * rowBytes, count * rowBytes) + CLOSING.length;
    if (this.buffer.length < size) this.buffer = Buffer.allocUnsafeSlow(size + (size >> 3));
    const { buffer: buffer2 } = this;
    const { outputs } = report;
    const marked = report.marks && report;
    const view = new DataView(buffer2.buffer);
    let at = buffer2.write(head);
    for (let row = 0; row < count; row += ROWS_PER_STEP) {
      if (at >= CHUNK_BYTES) {
        yield buffer2.subarray(0, at);
        at = 0;
      }
      const end = Math.min(row + ROWS_PER_STEP, count);
      at = openings ? openings.putRows(view, at, outputs.words, outputs.width, marked, row, end) : putRows(view, at, report, inputWords, row, end);
    }
    if (count > 0) at--;
    yield buffer2.subarray(0, at + buffer2.write(CLOSING, at));
  }
  /** Unless they were anticipated, only from the second report in turn that has these inputs. */
  openingsOf(inputs, inputWords) {
    if (this.openings?.inputs !== inputs || this.openings.inputWords !== inputWords) {
      const isWorthIt = this.latest?.deref() === inputs && Openings.bytesFor(inputs) <= MOST_OPENING_BYTES;
      this.openings = isWorthIt ? new Openings(inputs, inputWords) : void 0;
      this.latest = new WeakRef(inputs);
    }
    this.openings?.make(inputs.count);
    return this.openings;
  }
};

// src/report/write-run.ts
async function createRunWriter(name2) {
  let folder = await attempt(name2, () => claimFolder(name2));
  const staging = await attempt(name2, () => makeStagingFolder(folder));
  const encoder = new ReportEncoder();
  let whole2 = false;
  return {
    anticipate: (inputs) => void encoder.anticipate(inputs),
    add(caseName2, report) {
      if (!isCaseName(caseName2)) throw new OracleError(`"${caseName2}" cannot name a report's file: rename the probe`);
      try {
        writeChunks(staging + path7.sep + reportFileName(caseName2), encoder.chunks(report));
      } catch (error) {
        throw fileError(path7.join(name2, reportFileName(caseName2)), "write", error);
      }
    },
    finish: (index) => attempt(name2, async () => {
      writeChunks(path7.join(staging, INDEX_FILE), [indexText(index)]);
      whole2 = true;
      try {
        await swapIn(staging, folder);
      } catch (error) {
        if (!existsSync2(staging)) throw error;
        throw new OracleError(
          `${fileError(name2, "write", error).message}. Until the next run, the results are in ${staging}`,
          "machine"
        );
      }
      return { index, report: async (caseName2) => (await import("./read-run-USNXZFET.js")).readCase(folder, index, caseName2) };
    }),
    hasEarlierRun: () => existsSync2(path7.join(folder, INDEX_FILE)),
    moveBeside: () => attempt(name2, async () => folder = await claimBeside(folder)),
    discard: () => attempt(name2, () => whole2 ? void 0 : removeFolder(staging))
  };
}
async function claimBeside(folder, number2 = 1) {
  try {
    return await claimFolder(`${folder}.partial${number2 > 1 ? `-${number2}` : ""}`);
  } catch (error) {
    if (error instanceof OracleError) return claimBeside(folder, number2 + 1);
    throw error;
  }
}
async function attempt(folder, write) {
  try {
    return await write();
  } catch (error) {
    throw fileError(folder, "write", error);
  }
}

// src/measure/session.ts
import { isDeepStrictEqual } from "node:util";
var GRACE_MS = 15e3;
function deviceOpener(request, onTarget) {
  let first;
  return async (worker) => {
    const blame = (error) => {
      if (error instanceof OracleError) throw error;
      throw new OracleError(`The ${request.runtime} runtime did not start: ${worker.explain(error)}`, "machine");
    };
    const finding2 = worker.call(TOOL_DEADLINE_MS, "findDevice", request);
    const opening = worker.call(TOOL_DEADLINE_MS, "openDevice");
    opening.catch(() => void 0);
    onTarget(await finding2.catch(blame));
    const opened = await opening.catch(blame);
    worker.readLog();
    if (!first) return first = opened;
    if (opened.pciAddress !== first.pciAddress || !isDeepStrictEqual(opened.setup, first.setup))
      throw new OracleError(`${first.setup.device.name} is no longer there`, "machine");
    return opened;
  };
}
function reportedFault(log2) {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log2)?.[0];
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, "");
}
function dispatchFailure(error, worker, { testCase, built }) {
  const { body, location } = testCase;
  const log2 = worker.readLog();
  const fault = reportedFault(log2);
  if (fault) return { kind: "fault", ...location, message: fault };
  if (error instanceof DispatchError) {
    const place = locate(body, built.kernel, error.offset ?? -1);
    return { kind: error.kind, ...place.line === void 0 ? location : place, message: error.message };
  }
  const kind = error instanceof WorkerLost && error.overdue ? "timeout" : "fault";
  return { kind, ...location, message: worker.explain(error, log2) };
}
var Session = class _Session {
  constructor(opened, builder, supervisor) {
    this.opened = opened;
    this.builder = builder;
    this.supervisor = supervisor;
    this.target = parseTarget(opened.setup.device.target);
    this.traits = RUNTIMES[opened.setup.runtime];
  }
  opened;
  builder;
  supervisor;
  target;
  traits;
  /** Takes over a supervisor whose worker has loaded no library yet. `onBuilder` hears before the device is open. */
  static async open(request, supervisor = new Supervisor(), onBuilder) {
    let builder;
    const onTarget = (target) => {
      if (builder) return;
      builder = new Builder(parseTarget(target), supervisor);
      onBuilder?.(builder);
    };
    try {
      const [opened] = await Promise.all([
        supervisor.open(deviceOpener(request, onTarget)),
        RUNTIMES[request.runtime].needsLock && import("./gpu-lock-BCPASF7I.js")
      ]);
      return new _Session(opened, builder, supervisor);
    } catch (error) {
      await supervisor.close();
      throw error;
    }
  }
  get closed() {
    return this.supervisor.closed;
  }
  /** Waits until no other job has the device, where its runtime asks for that. */
  async lock(onWait, signal) {
    if (!this.traits.needsLock) return void 0;
    const { lockGpu } = await import("./gpu-lock-BCPASF7I.js");
    return lockGpu(this.opened.pciAddress ?? this.opened.setup.runtime, onWait, signal);
  }
  /**
   * Queues all the cases at once, so that the worker never waits for the next, and ends with the first that fails.
   * Several cases must each be a single dispatch on a GPU. Those behind a failure never reach it.
   */
  async *measure(cases) {
    const worker = await this.supervisor.worker();
    const { handleOf } = worker;
    const queued = cases.map(
      ({ testCase, built, timeoutMs }, index) => measureInPieces(
        cases[index],
        this.target,
        (piece, rows2) => worker.call(
          timeoutMs + GRACE_MS,
          "run",
          piece,
          handleOf(built.object),
          handleOf(rows2),
          handleOf(testCase.extra),
          testCase.resources.length > 0 ? handleOf(testCase.resources) : []
        )
      ).catch((error) => ({ error }))
    );
    for (const [index, ready] of cases.entries()) {
      const result = await queued[index];
      if (!("error" in result)) {
        yield result;
        continue;
      }
      const failure = dispatchFailure(result.error, worker, ready);
      if (this.traits.needsRestart) await worker.close();
      if (result.error instanceof OracleError) throw result.error;
      yield { status: "failed", failure };
      return;
    }
  }
  /** Runs the known-answer kernel, and says what is wrong, if anything is. */
  async checkHealth() {
    try {
      const testCase = knownAnswerCase(this.target);
      const built = await this.builder.prepareOne(testCase);
      const timeoutMs = testCase.timeoutSeconds * 1e3;
      const outcome = "status" in built ? built : (await this.measure([{ testCase, built, timeoutMs }]).next()).value;
      if (outcome.status !== "measured") return outcome.status === "failed" ? outcome.failure.message : outcome.reason;
      const wrong = wrongAnswers(outcome.results.outputs);
      return wrong > 0 ? `${wrong} of ${outcome.results.outputs.words.length} words are wrong` : void 0;
    } catch (error) {
      return messageOf(error).split("\n")[0];
    }
  }
  /** Also ends a call that is under way. */
  close() {
    return this.supervisor.close();
  }
};

// src/jobs/sessions.ts
function ownSession() {
  return async (request, use) => {
    const session = await Session.open(request);
    try {
      return await use(session);
    } finally {
      await session.close();
    }
  };
}

// src/jobs/run-cases.ts
async function putAway(writer, index, interrupted, options) {
  if (!interrupted || !writer.hasEarlierRun())
    return { ...await writer.finish(index), folder: options.out, interrupted };
  if (!index.cases.some(({ status }) => status === "measured")) {
    options.onNote?.("The earlier run is kept.");
    return { index, report: (name2) => Promise.reject(new OracleError(`${name2} was not measured`)), interrupted };
  }
  const folder = await writer.moveBeside();
  const run = await writer.finish(index);
  options.onNote?.(`The earlier run is kept. What this one measured before it stopped is in ${folder}`);
  return { ...run, folder, interrupted };
}
async function record2(session, cases, writer, limits, options) {
  const { setup, notes } = session.opened;
  const { commit, shard, only, signal, onNote } = options;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const entries = [];
  const onOutcome = (testCase, outcome) => {
    const measured = outcome.status === "measured" ? outcome : void 0;
    if (measured) {
      const report = createReport(testCase, measured, setup);
      writer.add(testCase.name, report);
      options.onReport?.(report);
    }
    const expectations = measured && checkExpectations(testCase.expectations, setup.device.target, measured.results);
    const entry = caseEntry(testCase, outcome, expectations);
    if (testCase.warnings) entry.warnings = [...testCase.warnings, ...entry.warnings];
    entries.push(entry);
    options.onProgress?.(entries.length, cases.length);
  };
  options.onStart?.(setup, notes);
  const [first, second] = cases.slice(0, 2).map(({ rows: rows2 }) => rows2);
  if (first === second && first?.kind === "table") writer.anticipate(first.table);
  let broken = false;
  const onBroken = () => void (broken = true);
  const onRowProgress = ({ name: name2 }, done, total) => options.onRows?.(done, total, name2);
  const stopped = await measureCases(session, cases, { limits, signal, onOutcome, onNote, onBroken, onRowProgress });
  const index = { setup, commit, time, shard, only: only?.length ? only : void 0, stopped, cases: entries };
  return { index, interrupted: stopped !== void 0 && (broken || Boolean(signal?.aborted)) };
}
async function runCases(all, options, lend = ownSession()) {
  const cases = selectCases(all, options);
  const [request, limits] = [deviceRequest(options), ownerLimits()];
  const writer = await createRunWriter(options.out);
  try {
    const { index, interrupted } = await lend(request, (session) => record2(session, cases, writer, limits, options));
    return await putAway(writer, index, interrupted, options);
  } finally {
    await writer.discard();
  }
}
async function git(folder, ...flags) {
  const options = { cwd: path8.dirname(process.execPath), windowsHide: true };
  try {
    return (await promisify(execFile)("git", ["-C", path8.resolve(folder), ...flags], options)).stdout.trim();
  } catch {
    return void 0;
  }
}
async function checkedOutCommit(root) {
  return existsSync3(path8.join(root, ".git")) ? git(root, "--git-dir=.git", "rev-parse", "--verify", "HEAD") : void 0;
}

// src/action/sources.ts
var MAX_FLEET_BYTES = 2 ** 20;
function workspace() {
  return variable("GITHUB_WORKSPACE") ?? process.cwd();
}
function readsWorkspace({ inputs: { source, mode }, isOffline }) {
  return source === "workspace" || source === "auto" && (mode === "check" || mode === "verify" || isOffline);
}
function filesByApi(step, commit) {
  return new CommitFiles(step.github, commit, step);
}
async function filesOfCommit(step, commit) {
  const artifact = step.inputs.plan?.files;
  step.handedFiles ??= artifact && receiveFiles(step, artifact).catch((error) => {
    if (isRateLimited(error)) throw error;
    log(`The plan's files are not to be had, so they are read again: ${explainFailure(error)}`);
    return void 0;
  });
  return (await step.handedFiles)?.get(commit) ?? filesByApi(step, commit);
}
async function filesOf(step, commit) {
  if (!readsWorkspace(step)) return filesOfCommit(step, commit);
  const checkedOut = await checkedOutCommit(workspace()) ?? commit;
  if (checkedOut === commit) return folderSource(workspace());
  throw new OracleError(
    `The workspace holds ${shortCommit(checkedOut)}, but ${shortCommit(commit)} is to be measured. Give actions/checkout that commit as its "ref" (and "allow-unsafe-pr-checkout" for a fork's), or leave out "source: workspace"`
  );
}
async function readCases(source, manifest) {
  try {
    return await loadManifest(source, manifest);
  } catch (error) {
    if (error instanceof OracleError) return error;
    throw error;
  }
}
async function withAdvice(step, subject, error) {
  const { manifest } = step.inputs;
  const { branch, commit: base } = subject.base;
  const isUnread = error.problems.every(({ file, line }) => file === manifest && line === void 0);
  if (!isUnread || subject.pull === void 0 || readsWorkspace(step)) return error;
  const has2 = (commit) => filesByApi(step, commit).has(manifest);
  if (await has2(subject.commit) || await has2(base) || !await has2(branch)) return error;
  const message = `${branch} got this file after this branch left it: merge ${branch} into this branch, and ask again`;
  return new OracleError({ file: manifest, message });
}
async function readFleet(step) {
  const { fleet, fleetFile: file, mode } = step.inputs;
  if (file === void 0) return fleet === void 0 ? [] : parseFleet(fleet, 'the input "fleet"');
  if (mode !== "plan" && readsWorkspace(step))
    return parseFleet(decodeText(await folderSource(workspace()).read(file, MAX_FLEET_BYTES), file), file);
  const { api, repository } = step.github;
  const answer = await api.rest.repos.getContent({ ...repository, path: file, ref: step.job.commit }).catch(unlessMissing);
  if (!answer || !("content" in answer.data))
    throw new OracleError({ file, message: `no such file in commit ${shortCommit(step.job.commit)}` });
  return parseFleet(decodeText(Buffer.from(answer.data.content, "base64"), file), file);
}

// src/compare/view-columns.ts
function allInputColumns({ inputs, inputColumns: inputColumns2 = [], definition }) {
  const registers = inputRegisters(inputColumns2, inputs.width);
  const { body } = definition;
  const isOpaque = /\.long|v\[|movrel/i.test(body);
  return layOut(registers, byRegister(inputColumns2, registers), guessTypes(body).read).map(
    (column2) => column2.declared || isOpaque || body.toLowerCase().includes(column2.registers[0]) ? column2 : { ...column2, isUnread: true }
  );
}
function inputColumnsOf(report) {
  return allInputColumns(report).filter((column2) => column2.declared || !isAllZero(report.inputs, column2));
}
function outputColumnsOf(report, registers = report.outputRegisters) {
  const declared = byRegister(report.outputColumns ?? [], report.outputRegisters);
  return layOut(registers, declared, guessTypes(report.definition.body).written);
}
function byRegister(columns2, registers) {
  const found = /* @__PURE__ */ new Map();
  let word = 0;
  for (const column2 of columns2) {
    found.set(registers[word], column2);
    word += TYPE_WORDS[column2.type];
  }
  return found;
}
function layOut(registers, declared, guessed) {
  const columns2 = [];
  for (let word = 0; word < registers.length; ) {
    const register = registers[word];
    const column2 = declared.get(register);
    const number2 = vectorNumber(register);
    let type = column2?.type ?? guessed.get(number2) ?? "b32";
    if (TYPE_WORDS[type] === 2 && (column2 ? word + 1 === registers.length : registers[word + 1] !== `v${number2 + 1}`))
      type = "b32";
    const name2 = column2?.name ?? (TYPE_WORDS[type] === 2 ? `v[${number2}:${number2 + 1}]` : register);
    columns2.push({
      name: name2,
      type,
      word,
      registers: registers.slice(word, word + TYPE_WORDS[type]),
      declared: column2 !== void 0
    });
    word += TYPE_WORDS[type];
  }
  return columns2;
}
function isAllZero({ words: words2, width }, { word, type }) {
  const last = TYPE_WORDS[type] - 1;
  for (let at = word; at < words2.length; at += width) if (words2[at] !== 0 || words2[at + last] !== 0) return false;
  return true;
}

// src/compare/sheets.ts
var [ROWS, DIGESTS] = ["rows", "digests"];
function isMemory(space2) {
  return space2 !== ROWS && space2 !== DIGESTS;
}
function sheetsOf(report) {
  return [rowsSheet(report), ...furtherSheets(report)];
}
function furtherSheets(report) {
  const { captured: captured2 = [], exhausted } = report;
  return [
    ...groupBy(captured2, ({ space: space2 }) => space2).map(memorySheet),
    ...exhausted ? [digestSheet(report, exhausted)] : []
  ];
}
function rowsSheet(report, registers = report.outputRegisters) {
  const { inputs, definition, outputRegisters: outputRegisters2 } = report;
  const words2 = registers.map((register) => outputRegisters2.indexOf(register));
  const isWhole = String(registers) === String(outputRegisters2);
  const { outputs, marks } = isWhole ? report : pickResults(report, Uint32Array.from(Array(inputs.count).keys()), words2);
  const lanes = { waveSize: definition.waveSize, likely: !isLaneIndependent(definition.body) };
  return {
    space: ROWS,
    inputColumns: inputColumnsOf(report),
    outputColumns: outputColumnsOf(report, registers),
    inputs,
    outputs,
    marks,
    names: report.rowNames,
    lanes: hasScalarInput(report.inputColumns) ? void 0 : lanes,
    exhaustive: report.exhausted && report
  };
}
function column(name2, type, word, role) {
  return { name: name2, type, word, registers: [], declared: true, role };
}
var [WORKGROUP, OFFSET, INITIAL] = [0, 1, 2];
function memorySheet(copies) {
  const count = copies.reduce((sum, { contents }) => sum + contents.outputs.count, 0);
  const results = emptyResults(count, 1);
  const words2 = new Uint32Array(3 * count);
  let row = 0;
  for (const { workgroup, contents, initial } of copies) {
    placeResults(results, contents, row);
    for (let i = 0; i < contents.outputs.count; i++, row++) {
      words2[3 * row + WORKGROUP] = workgroup;
      words2[3 * row + OFFSET] = 4 * i;
      words2[3 * row + INITIAL] = initial?.[i] ?? 0;
    }
  }
  return {
    ...results,
    space: copies[0].space,
    inputs: { count, width: 3, words: words2 },
    inputColumns: [
      ...copies.length > 1 ? [column("workgroup", "u32", WORKGROUP, "place")] : [],
      column("offset", "u32", OFFSET, "place"),
      column("initial", "b32", INITIAL, "initial")
    ],
    outputColumns: [column("final", "b32", 0)]
  };
}
function isWritten({ inputs, outputs, marks }, row) {
  return outputs.words[row] !== inputs.words[3 * row + INITIAL] || Boolean(marks?.[row]);
}
function digestSheet(report, { digests }) {
  const results = emptyResults(digests.length, 2);
  digests.forEach((digest, block) => {
    for (const half2 of [0, 1]) {
      if (digest === null) addMark(results, 2 * block + half2, "approximate");
      else results.outputs.words[2 * block + half2] = parseInt(digest.slice(8 - 8 * half2, 16 - 8 * half2), 16);
    }
  });
  return {
    ...results,
    space: DIGESTS,
    inputs: { count: digests.length, width: 1, words: Uint32Array.from(digests.keys()) },
    inputColumns: [column("block", "u32", 0, "place")],
    outputColumns: [column("digest", "u64", 0)],
    exhaustive: report
  };
}
function keysOf({ space: space2, inputs }) {
  return isMemory(space2) ? pickTable(inputs, Uint32Array.from(Array(inputs.count).keys()), [WORKGROUP, OFFSET]) : inputs;
}
function pickFrame(frame, rows2) {
  const { space: space2, inputColumns: inputColumns2, outputColumns: outputColumns2, lanes, exhaustive, names, places } = frame;
  return {
    ...{ space: space2, inputColumns: inputColumns2, outputColumns: outputColumns2, lanes, exhaustive },
    inputs: pickTable(frame.inputs, rows2),
    names: names && Array.from(rows2, (row) => names[row]),
    places: places ? rows2.map((row) => places[row]) : rows2
  };
}
function pickSheet(sheet, rows2) {
  return { ...pickFrame(sheet, rows2), ...pickResults(sheet, rows2) };
}
function haveOneShape(a, b) {
  return a.length === b.length && a.every(
    ({ space: space2, inputs, outputs, exhaustive }, i) => space2 === b[i].space && outputs.width === b[i].outputs.width && isSameTable(inputs, b[i].inputs) && domainOf(exhaustive) === domainOf(b[i].exhaustive)
  );
}
function domainOf(report) {
  if (!report?.exhausted) return null;
  const { ranges, blockRows } = report.exhausted;
  const texts = ranges.map(({ first, step, count }) => {
    const [from, by] = [first, BigInt.asUintN(64, step)].map((bits) => `0x${bits.toString(16)}`);
    return count === 1 ? from : `${count} from ${from}${step === 1n ? "" : ` by ${by}`}`;
  });
  return `${texts.join(", ")} in blocks of ${blockRows}`;
}

// src/compare/changes.ts
function relationOf(before, after) {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? "hardware");
  if (kindBefore !== kindAfter && [kindBefore, kindAfter].includes("model")) return "model";
  if (kindBefore !== kindAfter) return [kindBefore, kindAfter].includes("emulator") ? "emulator" : "devices";
  if (before.setup && after.setup)
    return deviceKey(before.setup.device) === deviceKey(after.setup.device) ? "history" : "devices";
  return before.target === after.target ? "history" : "devices";
}
function definitionChanges(before, after) {
  const [was, is] = [before, after].map((report) => questionFields(report, before.target === after.target));
  return changesBetween(was, is);
}
function canExplain({ field, before, after }) {
  if (field === "body") return statementsOf(String(before)).join("\n") !== statementsOf(String(after)).join("\n");
  return !["output_registers", "capture", "exhaust", "same_as"].includes(field) && !isLabel(field);
}
function isLabel(field) {
  return field.endsWith("_columns");
}
function setupChanges(before, after, sameBody) {
  const [was, is] = [before, after].map((report) => comparableSetup(report, sameBody));
  const [waitsBefore, waitsAfter] = [before, after].map(
    ({ insertedWaits = [] }) => insertedWaits.map(({ text: text2 }) => text2).join()
  );
  const isMoved = before.definition.body !== after.definition.body && waitsBefore === waitsAfter;
  return changesBetween(was, is).filter(({ field }) => field !== "inserted_waits" || !isMoved);
}
function changesBetween(before, after) {
  return Object.keys(after).flatMap((field) => {
    const [was, is] = [before[field], after[field]];
    return was === void 0 || is === void 0 || was === is ? [] : [{ field, before: was, after: is }];
  });
}
function questionFields(report, sameTarget) {
  return {
    ...comparableDefinition(report.definition, sameTarget),
    exhaust: domainOf(report),
    same_as: report.sameAs?.body,
    // Usually they follow from the columns' order, which the rows already show.
    input_registers: namesRegisters(report.inputColumns) ? inputRegisters(report.inputColumns).join(", ") : null,
    output_registers: report.outputRegisters.join(", "),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns)
  };
}
function columnsText(columns2) {
  return columns2?.map(({ name: name2, type }) => `${name2}: ${type}`).join(", ");
}
function waitsText(waits) {
  return waits.map(({ line, text: text2 }) => `${text2} before line ${line}`).join(", ");
}
function comparableSetup({ target, setup, runtime, encoding, insertedWaits = [] }, sameBody) {
  return {
    assembly_target: target,
    runtime: setup?.runtime ?? runtime,
    "device.name": setup?.device.name,
    "device.chip_id": setup?.device.chipId,
    "device.runtime_version": setup?.device.runtimeVersion,
    "device.driver_version": setup?.device.driverVersion,
    "device.target_override": setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: sameBody ? encoding?.map(hexWord).join(" ") : void 0,
    inserted_waits: sameBody && encoding ? waitsText(insertedWaits) || null : void 0
  };
}

// src/compare/decode.ts
function layout({ exponentBits, fractionBits }) {
  const lowBits = fractionBits > 32 ? 32 : 0;
  const smallestNormal = 2 ** (fractionBits - lowBits);
  const sign = smallestNormal * 2 ** exponentBits;
  const ulps = new Float64Array(2 ** exponentBits).fill(2 ** (2 - 2 ** (exponentBits - 1)) / 2 ** fractionBits);
  for (let exponent = 2; exponent < ulps.length; exponent++) ulps[exponent] = 2 * ulps[exponent - 1];
  return { sign, infinity: sign - smallestNormal, smallestNormal, step: 2 ** lowBits, ulps };
}
var [f16, bf16, f32, f64] = ["f16", "bf16", "f32", "f64"].map((name2) => layout(FLOAT_FORMATS[name2]));
var FLOAT_LAYOUTS = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 };
var FLOAT_CLASS = { zero: 0, denormal: 1, normal: 2, infinity: 3, quietNan: 4, signallingNan: 5 };
var NEGATIVE = 8;
function floatClass({ sign, infinity: infinity4, smallestNormal }, top, low) {
  const magnitude = top & sign - 1;
  const negative2 = top >= sign ? NEGATIVE : 0;
  if (magnitude < smallestNormal) return negative2 + (magnitude + low === 0 ? FLOAT_CLASS.zero : FLOAT_CLASS.denormal);
  if (magnitude < infinity4) return negative2 + FLOAT_CLASS.normal;
  if (magnitude === infinity4 && low === 0) return negative2 + FLOAT_CLASS.infinity;
  return negative2 + (magnitude & smallestNormal >> 1 ? FLOAT_CLASS.quietNan : FLOAT_CLASS.signallingNan);
}
function floatValue(layout2, top, low) {
  const { sign, infinity: infinity4, smallestNormal, step, ulps } = layout2;
  const magnitude = top & sign - 1;
  const significand = magnitude & smallestNormal - 1 | (magnitude < smallestNormal ? 0 : smallestNormal);
  const finite = (significand * step + low) * ulps[exponentOf(layout2, top)];
  const size = magnitude < infinity4 ? finite : magnitude === infinity4 && low === 0 ? Infinity : NaN;
  return top >= sign ? -size : size;
}
function exponentOf({ sign, smallestNormal }, top) {
  return (top & sign - 1) >> 31 - Math.clz32(smallestNormal);
}
function decode(type, words2, at) {
  const word = words2[at];
  const low = type === "bit" ? word.toString(16) : hexWord(word).slice(type.endsWith("16") && word <= 65535 ? 4 : 0);
  return { hex: TYPE_WORDS[type] === 2 ? hexWord(words2[at + 1]) + low : low, value: decodedValue(type, words2, at) };
}
function decodedValue(type, words2, at) {
  const word = words2[at];
  if (type === "b32" || type === "bit") return "";
  if (TYPE_WORDS[type] === 2) return wide(type, words2[at + 1], word);
  if (type.endsWith("x2")) return `(${half(type, word & 65535)}, ${half(type, word >>> 16)})`;
  if (type.endsWith("16")) return half(type, word & 65535);
  const layout2 = FLOAT_LAYOUTS[type];
  return layout2 ? float(layout2, word, 0) : String(type === "i32" ? word | 0 : word);
}
function half(type, bits) {
  const layout2 = FLOAT_LAYOUTS[type];
  return layout2 ? float(layout2, bits, 0) : String(type.startsWith("i") ? bits << 16 >> 16 : bits);
}
function wide(type, high, low) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (layout2) return float(layout2, high, low);
  const bits = BigInt(high) << 32n | BigInt(low);
  return String(type === "i64" ? BigInt.asIntN(64, bits) : bits);
}
function float(layout2, top, low) {
  const sign = top >= layout2.sign ? "-" : "";
  const kind = floatClass(layout2, top, low) % NEGATIVE;
  if (kind >= FLOAT_CLASS.infinity) return sign + ["inf", "nan", "snan"][kind - FLOAT_CLASS.infinity];
  const value2 = Math.abs(floatValue(layout2, top, low));
  if (layout2.step > 1) return sign + String(value2);
  const exponent = exponentOf(layout2, top);
  return sign + shortest(value2, layout2.ulps[exponent], exponent > 1 && top % layout2.smallestNormal === 0);
}
var POWERS_OF_TEN = Array.from({ length: 60 }, (_, power) => Number(`1e${power}`));
function shortest(value2, ulp, isPowerOfTwo) {
  if (Number.isInteger(value2) && value2 < 1e10) return String(value2);
  for (let power = Math.floor(Math.log10(value2)) - (value2 / ulp >= 2 ** 23 ? 5 : 1); ; power--) {
    const scale = POWERS_OF_TEN[Math.abs(power)];
    const digits = Math.round(power < 0 ? value2 * scale : value2 / scale);
    const near = power < 0 ? digits / scale : digits * scale;
    if (Math.abs(near - value2) < ulp / (isPowerOfTwo && near < value2 ? 4 : 2)) return decimal(digits | 0, power);
  }
}
function decimal(digits, power) {
  for (; digits % 10 === 0; power++) digits = digits / 10 | 0;
  const text2 = String(digits);
  const point = text2.length + power;
  if (point < -3 || point > 10) return `${text2[0]}${text2.length > 1 ? "." : ""}${text2.slice(1)}e${point - 1}`;
  if (power >= 0) return text2.padEnd(point, "0");
  return point > 0 ? `${text2.slice(0, point)}.${text2.slice(point)}` : `0.${"0".repeat(-point)}${text2}`;
}

// src/compare/causes.ts
var MAX_ULPS = 16;
var NAMED = {
  none: ["", "", ""],
  other: ["other", "other", "other"],
  quietBit: ["quiet bit", "quiet bit", "quiet bits"],
  nanSign: ["NaN sign", "NaN sign", "NaN signs"],
  nanPayload: ["NaN payload", "NaN payload", "NaN payloads"],
  nanAgainstNumber: ["NaN against number", "NaN against a number", "NaNs against numbers"],
  nanInput: ["NaN input", "from a NaN input", "from NaN inputs"],
  signOfZero: ["sign of zero", "sign of zero", "signs of zero"],
  flushedDenormal: ["flushed denormal", "flushed denormal", "flushed denormals"],
  flushedInput: ["flushed input", "flushed input", "flushed inputs"],
  otherOperand: ["other operand", "with the other operand", "with the other operand"],
  unchanged: ["unchanged on one side", "unchanged on one side", "unchanged on one side"],
  overflow: ["overflow", "overflow", "overflows"],
  underflow: ["underflow", "underflow", "underflows"],
  rounding: ["rounding direction", "by rounding direction", "by rounding direction"],
  clamp: ["clamp", "clamped", "clamped"],
  saturation: ["saturation", "saturated", "saturated"],
  factor: ["factor of 2 or 4", "by a factor of 2 or 4", "by a factor of 2 or 4"],
  sign: ["sign", "sign", "signs"],
  signExtension: ["sign extension", "sign extension", "sign extensions"],
  swappedHalves: ["swapped halves", "with swapped halves", "with swapped halves"],
  swappedBytes: ["swapped bytes", "with swapped bytes", "with swapped bytes"],
  highHalf: ["high half", "in the high half", "in the high half"],
  inverted: ["inverted", "inverted", "inverted"],
  offByOne: ["off by one", "off by one", "off by one"],
  zeroAgainstValue: ["zero against value", "zero against a value", "zeros against values"],
  infinityAgainstNumber: ["infinity against number", "infinity against a number", "infinities against numbers"]
};
var WORDINGS = [
  ...Object.values(NAMED),
  ...Array.from({ length: MAX_ULPS }, (_, i) => [`${i + 1} ulp`, `by ${i + 1} ulp`, `by ${i + 1} ulp`])
];
var CAUSE = Object.fromEntries(Object.keys(NAMED).map((key, i) => [key, i]));
var ONE_ULP = Object.keys(NAMED).length;
var CAUSE_NAMES = WORDINGS.map(([name2]) => name2);
function causeWording(name2, count) {
  return WORDINGS[CAUSE_NAMES.indexOf(name2)][count === 1 ? 1 : 2];
}
var LEANS = ["nearer zero", "further from zero", "higher", "lower"];
var [NEARER, FURTHER, HIGHER, LOWER] = LEANS.map((_, bit) => 1 << bit);
var LEAST_LEANING = 4;
var [WITH_NAN, WITH_DENORMAL] = [64, 128];
var SELF_EVIDENT = ["quietBit", "nanSign", "nanPayload", "nanAgainstNumber", "signOfZero", "flushedDenormal", "otherOperand"].map((key) => CAUSE[key]);
var { zero, denormal, infinity: infinity2, quietNan } = FLOAT_CLASS;
function widthOf(type) {
  return TYPE_WORDS[type] === 2 ? 64 : type.includes("16") ? 16 : 32;
}
var CauseFinder = class {
  constructor(type, inputColumns2) {
    this.type = type;
    this.width = widthOf(type);
    this.isPacked = type.endsWith("x2");
    this.layout = FLOAT_LAYOUTS[type];
    const operands = inputColumns2.filter(({ role }) => !role).flatMap(
      ({ type: type2, word, declared }) => (type2.endsWith("x2") ? [0, 16] : [0]).map((shift) => {
        return { word, shift, width: widthOf(type2), layout: FLOAT_LAYOUTS[type2], declared };
      })
    );
    this.initial = inputColumns2.find(({ role }) => role === "initial")?.word;
    this.floats = operands.filter(({ layout: layout2 }) => layout2);
    this.integers = operands.filter(({ layout: layout2, width }) => !layout2 && width < 64).slice(0, 3);
    this.alike = operands.filter(
      ({ layout: layout2, width }) => width === this.width && (!this.layout || layout2 === this.layout)
    );
  }
  type;
  width;
  isPacked;
  layout;
  floats;
  /** The inputs that the output could be a copy of. */
  alike;
  integers;
  /** Of memory: the input word that holds what the output was at first. */
  initial;
  guesses = new Float64Array(256);
  leans = NEARER | FURTHER | HIGHER | LOWER;
  inputs = new Uint32Array();
  start = 0;
  /** For the values at `a[at]` and `b[at]`, which differ, of the row whose inputs begin at `inputs[start]`. Never 0 or 255. */
  guess(a, b, at, inputs, start) {
    this.inputs = inputs;
    this.start = start;
    let guess = this.width === 64 ? this.ofWide(a[at + 1], a[at], b[at + 1], b[at]) : this.ofWord(a[at], b[at]);
    const { initial, floats } = this;
    if (initial !== void 0 && (a[at] === inputs[start + initial] || b[at] === inputs[start + initial]))
      guess = CAUSE.unchanged;
    const top = this.width === 64 ? at + 1 : at;
    for (let i = 0; i < floats.length; i++) {
      const operand = floats[i];
      const kind = floatClass(operand.layout, this.top(operand), this.rest(operand)) % NEGATIVE;
      if (kind >= quietNan) guess |= WITH_NAN;
      else if (kind === denormal && this.couldBeFlushed(guess % WITH_NAN, a[top], b[top])) guess |= WITH_DENORMAL;
    }
    this.guesses[guess]++;
    return guess;
  }
  /** The cause for each guess, and which way the second side leans if that is one. */
  settle() {
    const { guesses } = this;
    const without = (guess, flag2) => guesses[guess] + guesses[guess + WITH_NAN + WITH_DENORMAL - flag2];
    const total = (guess) => without(guess, WITH_NAN) + guesses[guess + WITH_NAN] + guesses[guess + 192];
    const step = this.layout ? ONE_ULP : CAUSE.offByOne;
    const leaning = this.floats.length > 0 && this.leans !== 0 && total(step) >= LEAST_LEANING;
    const causes = new Uint8Array(256);
    guesses.forEach((count, guess) => {
      if (count === 0) return;
      const first = guess % WITH_NAN;
      if (guess & WITH_DENORMAL && without(first, WITH_DENORMAL) === 0) causes[guess] = CAUSE.flushedInput;
      else if (guess & WITH_NAN && first < ONE_ULP && !SELF_EVIDENT.includes(first) && without(first, WITH_NAN) === 0)
        causes[guess] = CAUSE.nanInput;
      else if (first === step && leaning) causes[guess] = CAUSE.rounding;
      else causes[guess] = first === CAUSE.clamp && total(CAUSE.other) > 0 ? CAUSE.other : first;
    });
    return {
      causes,
      lean: causes.includes(CAUSE.rounding) ? LEANS.find((_, bit) => this.leans >> bit & 1) : void 0
    };
  }
  /** A denormal is too small to move a large result by an ulp, but for the direction of rounding. */
  couldBeFlushed(guess, a, b) {
    const { layout: layout2 } = this;
    if (!layout2) return a === 0 || b === 0;
    if (guess < ONE_ULP) return guess === CAUSE.nanAgainstNumber || !SELF_EVIDENT.includes(guess);
    return exponentOf(layout2, a) <= Math.log2(layout2.smallestNormal * layout2.step) + 1;
  }
  top({ word, shift, width }) {
    const at = this.start + word;
    return width === 64 ? this.inputs[at + 1] : width === 16 ? this.inputs[at] >>> shift & 65535 : this.inputs[at];
  }
  rest({ word, width }) {
    return width === 64 ? this.inputs[this.start + word] : 0;
  }
  ofWord(a, b) {
    const swapped = (a << 16 | a >>> 16) >>> 0 === b;
    if (this.width === 32) {
      const guess = this.ofElement(a, b);
      return swapped && (guess === CAUSE.other || guess === CAUSE.inverted) ? CAUSE.swappedHalves : guess;
    }
    const low = this.ofElement(a & 65535, b & 65535);
    if (swapped && low !== CAUSE.signOfZero) return CAUSE.swappedHalves;
    if (!this.isPacked) return low || (!this.layout && isSignExtension(a, b, 32) ? CAUSE.signExtension : CAUSE.highHalf);
    return low > CAUSE.other ? low : this.ofElement(a >>> 16, b >>> 16) || low;
  }
  ofElement(a, b) {
    if (a === b) return CAUSE.none;
    return this.layout ? this.ofFloats(this.layout, a, 0, b, 0) : this.ofIntegers(a, b);
  }
  ofWide(topA, lowA, topB, lowB) {
    const guess = this.layout ? this.ofFloats(this.layout, topA, lowA, topB, lowB) : this.ofWideIntegers(topA, lowA, topB, lowB);
    return guess === CAUSE.other && topA === lowB && lowA === topB ? CAUSE.swappedHalves : guess;
  }
  ofFloats(layout2, topA, lowA, topB, lowB) {
    const { sign, smallestNormal, step } = layout2;
    const kindA = floatClass(layout2, topA, lowA) % NEGATIVE;
    const kindB = floatClass(layout2, topB, lowB) % NEGATIVE;
    const least = Math.min(kindA, kindB);
    const most = Math.max(kindA, kindB);
    const flipped = lowA === lowB ? (topA ^ topB) >>> 0 : -1;
    if (most >= quietNan && least < quietNan) return CAUSE.nanAgainstNumber;
    if (least >= quietNan && flipped === smallestNormal / 2) return CAUSE.quietBit;
    if (most === zero) return CAUSE.signOfZero;
    if (least === zero && most === denormal) return CAUSE.flushedDenormal;
    if (this.areOtherOperands(topA, lowA, topB, lowB)) return CAUSE.otherOperand;
    if (least >= quietNan) return flipped === sign ? CAUSE.nanSign : CAUSE.nanPayload;
    if (flipped === sign) return CAUSE.sign;
    const ulps = topA >= sign === topB >= sign ? (topB - topA) * step + (lowB - lowA) : Infinity;
    if (most === infinity2 && Math.abs(ulps) === 1) return CAUSE.overflow;
    if (most !== infinity2 && least !== zero && Math.abs(ulps) <= MAX_ULPS) {
      if (Math.abs(ulps) === 1)
        this.leans &= (ulps < 0 ? NEARER : FURTHER) | (ulps < 0 === topA < sign ? LOWER : HIGHER);
      return ONE_ULP + Math.abs(ulps) - 1;
    }
    if (least === zero && topA % sign + topB % sign === smallestNormal && lowA + lowB === 0) return CAUSE.underflow;
    const a = floatValue(layout2, topA, lowA);
    const b = floatValue(layout2, topB, lowB);
    if (most !== infinity2 && (a === 2 * b || a === 4 * b || b === 2 * a || b === 4 * a)) return CAUSE.factor;
    if (Math.min(a, b) === 1) return CAUSE.clamp;
    if (least === zero) return CAUSE.zeroAgainstValue;
    return most === infinity2 ? CAUSE.infinityAgainstNumber : CAUSE.other;
  }
  ofIntegers(a, b) {
    if (this.type === "bit") return CAUSE.inverted;
    const { width } = this;
    const ones = -1 >>> 32 - width;
    if (this.isSaturated(a, b) || this.isSaturated(b, a)) return CAUSE.saturation;
    const x = this.type[0] === "i" ? signed(a, width) : a;
    const y = this.type[0] === "i" ? signed(b, width) : b;
    if (this.areOtherOperands(a, 0, b, 0)) return CAUSE.otherOperand;
    if (Math.abs(x - y) === 1) {
      this.leans &= (Math.abs(y) < Math.abs(x) ? NEARER : FURTHER) | (y < x ? LOWER : HIGHER);
      return CAUSE.offByOne;
    }
    if (a + b === ones) return CAUSE.inverted;
    if (a === 0 || b === 0) return CAUSE.zeroAgainstValue;
    if (isSignExtension(a, b, width)) return CAUSE.signExtension;
    if (a + b === ones + 1) return CAUSE.sign;
    if (width === 16) return CAUSE.other;
    if ((a << 24 | (a & 65280) << 8 | a >>> 8 & 65280 | a >>> 24) >>> 0 === b) return CAUSE.swappedBytes;
    return (a ^ b) & 65535 ? CAUSE.other : CAUSE.highHalf;
  }
  ofWideIntegers(topA, lowA, topB, lowB) {
    if (this.areOtherOperands(topA, lowA, topB, lowB)) return CAUSE.otherOperand;
    if (Math.abs((topA - topB) * 2 ** 32 + (lowA - lowB)) === 1) return CAUSE.offByOne;
    if (~(topA ^ topB) === 0 && ~(lowA ^ lowB) === 0) return CAUSE.inverted;
    if (topA + lowA === 0 || topB + lowB === 0) return CAUSE.zeroAgainstValue;
    if (lowA !== lowB) return CAUSE.other;
    const extended = Math.min(topA, topB) === 0 && ~(topA | topB) === 0 && lowA >= 2 ** 31;
    return extended || isSignExtension(topA, topB, 32) ? CAUSE.signExtension : CAUSE.highHalf;
  }
  /** Whether each value is an input, and no one input accounts for both. */
  areOtherOperands(topA, lowA, topB, lowB) {
    const { alike, layout: layout2 } = this;
    let found = 0;
    for (let i = 0; i < alike.length; i++) {
      const top = this.top(alike[i]);
      const low = this.rest(alike[i]);
      if (top + low === 0 && !alike[i].declared && !alike[i].layout) continue;
      const kind = layout2 ? floatClass(layout2, top, low) % NEGATIVE : zero;
      const changed = !layout2 ? top : kind === denormal ? (top & layout2.sign) >>> 0 : kind > quietNan ? top + layout2.smallestNormal / 2 : top;
      const changedLow = kind === denormal ? 0 : low;
      const isA = topA === top && lowA === low || topA === changed && lowA === changedLow;
      const isB = topB === top && lowB === low || topB === changed && lowB === changedLow;
      if (isA && isB) return false;
      found |= (isA ? 1 : 0) | (isB ? 2 : 0);
    }
    return found === 3;
  }
  /** Whether `limit` is what a result out of range gives when it saturates, and `other` what it gives when it wraps. */
  isSaturated(limit, other) {
    const { width, integers, floats } = this;
    const half2 = width === 16 ? 32768 : 2147483648;
    if (limit !== 0 && limit !== half2 - 1 && limit !== half2 && limit !== 2 * half2 - 1) return false;
    const isSigned = limit === half2 - 1 || limit === half2;
    const direction = limit === 0 || limit === half2 ? -1 : 1;
    const edge = limit + 1;
    if (this.type[0] === (isSigned ? "i" : "u")) {
      for (const operand of floats)
        if (direction * floatValue(operand.layout, this.top(operand), this.rest(operand)) >= edge)
          return true;
    }
    const wrapped = signed(other, width);
    for (const first of integers) {
      const x = isSigned ? signed(this.top(first), first.width) : this.top(first);
      if (direction * x >= edge && signed(x, width) === wrapped) return true;
      for (const second of integers) {
        if (second === first) continue;
        const y = isSigned ? signed(this.top(second), second.width) : this.top(second);
        if (direction * (x + y) >= edge && signed(x + y, width) === wrapped) return true;
        if (direction * (x - y) >= edge && signed(x - y, width) === wrapped) return true;
        if (direction * x * y >= edge && signed(Math.imul(x, y), width) === wrapped) return true;
      }
    }
    return false;
  }
};
function signed(bits, width) {
  return bits << 32 - width >> 32 - width;
}
function isSignExtension(a, b, width) {
  const zeros = Math.clz32(Math.min(a, b));
  return zeros > 32 - width && zeros < 32 && (a ^ b) << 32 - width === -1 << 32 - zeros << 32 - width;
}

// src/compare/phrase.ts
function code(text2) {
  return { code: String(text2) };
}
function quoted(name2) {
  return { code: name2, quoted: true };
}
function plain(phrase) {
  return phrase.map((part) => typeof part === "string" ? part : part.quoted ? `\`${part.code}\`` : part.code).join("");
}
function joined(phrases, separator) {
  return phrases.flatMap((phrase, i) => i === 0 ? phrase : [separator, ...phrase]);
}
function series(phrases, conjunction) {
  if (phrases.length < 2) return phrases.flat();
  return [...joined(phrases.slice(0, -1), ", "), ` ${conjunction} `, ...phrases[phrases.length - 1]];
}
function listed(items, most) {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : "";
  return items.slice(0, most).join(", ") + more;
}

// src/compare/conditions/quantities.ts
function inputQuantities(columns2, { words: words2, width: stride }) {
  return columns2.flatMap(({ name: name2, type, word, role }) => {
    const none = () => 0;
    const whole2 = (row) => words2[row * stride + word];
    const lowHalf = (row) => words2[row * stride + word] & 65535;
    const highHalf = (row) => words2[row * stride + word] >>> 16;
    if (role === "place") return { ...quantity(name2, type, 32, whole2, none), name: [`the ${name2}`] };
    if (TYPE_WORDS[type] === 2) return quantity(name2, type, 64, whole2, (row) => words2[row * stride + word + 1]);
    if (type.endsWith("x2"))
      return [quantity(`${name2}.lo`, type, 16, lowHalf, none), quantity(`${name2}.hi`, type, 16, highHalf, none)];
    if (type.endsWith("16")) return quantity(name2, type, 16, lowHalf, none);
    return quantity(name2, type, type === "bit" ? 1 : 32, whole2, none);
  });
}
function quantity(name2, type, width, low, high) {
  const common = { name: [quoted(name2)], type: type.replace("x2", ""), width, low, high };
  const layout2 = FLOAT_LAYOUTS[type];
  if (layout2) {
    const [top, rest] = width === 64 ? [high, low] : [low, high];
    return {
      ...common,
      kind: "float",
      value: (row) => floatValue(layout2, top(row), rest(row)),
      classOf: (row) => floatClass(layout2, top(row), rest(row))
    };
  }
  const signed2 = type.startsWith("i");
  const shift = 32 - width;
  const narrow = signed2 ? (row) => low(row) << shift >> shift : low;
  const wide2 = (row) => roundedToOdd(signed2 ? high(row) | 0 : high(row), low(row));
  return { ...common, kind: "integer", signed: signed2, value: width === 64 ? wide2 : narrow };
}
function roundedToOdd(high, low) {
  const fits = high < 2 ** 21 && high >= -(2 ** 21);
  return high * 2 ** 32 + (fits || low % 2048 === 0 ? low : (low & ~2047 | 2048) >>> 0);
}
function isComparable(quantity2, number2) {
  return quantity2.kind !== "integer" || Math.abs(number2) < 2 ** 53 || number2 % 4096 === 0;
}
function laneQuantity({ waveSize, likely }, places) {
  const value2 = (row) => (places ? places[row] : row) & waveSize - 1;
  return { kind: "lane", name: ["the lane"], waveSize, penalty: likely ? 0 : 4, value: value2 };
}
function axisQuantities(points) {
  const axes = Object.keys(points[0]).filter((axis) => points.every((point) => Object.hasOwn(point, axis)));
  return axes.map((axis) => {
    const texts = points.map((point) => String(point[axis]));
    const names = [...new Set(texts)];
    const numeric2 = names.every((name2) => /^(0|-?[1-9]\d{0,14})$/.test(name2));
    const indices = new Map(names.map((name2, index) => [name2, numeric2 ? Number(name2) : index]));
    const values = texts.map((text2) => indices.get(text2) ?? 0);
    return { kind: "axis", name: [quoted(axis)], numeric: numeric2, names, value: (row) => values[row] };
  });
}
function numberText(quantity2, number2) {
  if (quantity2.kind === "axis") return quantity2.numeric ? String(number2) : quantity2.names[number2];
  const [sign, size] = [number2 < 0 ? "-" : "", Math.abs(number2)];
  const power = Math.round(Math.log2(size));
  if (size > 0 && size === 2 ** power && (power > 16 || power < -4)) return `${sign}2^${power}`;
  if (quantity2.kind === "integer" && size > 65536) return `${sign}0x${BigInt(size).toString(16)}`;
  return size !== 0 && (size < 1e-4 || size >= 1e10) ? number2.toExponential().replace("+", "") : String(number2);
}

// src/compare/conditions/clauses.ts
var { zero: zero2, denormal: denormal2, normal, infinity: infinity3, quietNan: quietNan2, signallingNan } = FLOAT_CLASS;
var positive = (...classes) => classes.reduce((set, one) => set | 1 << one, 0);
var negative = (...classes) => positive(...classes) << NEGATIVE;
var either2 = (...classes) => positive(...classes) | negative(...classes);
var FLOAT_SETS = [
  ["a NaN", "NaNs", either2(quietNan2, signallingNan), 2],
  ["a signalling NaN", "signalling NaNs", either2(signallingNan), 2.5],
  ["a quiet NaN", "quiet NaNs", either2(quietNan2), 3],
  ["a denormal", "denormals", either2(denormal2), 2.5],
  ["zero", "zero", either2(zero2), 2.5],
  ["infinite", "infinite", either2(infinity3), 3],
  ["finite", "finite", either2(zero2, denormal2, normal), 3.5],
  ["normal", "normal", either2(normal), 4],
  ["zero or a denormal", "zeros or denormals", either2(zero2, denormal2), 4],
  ["-0", "-0", negative(zero2), 3.5],
  ["+0", "+0", positive(zero2), 3.5],
  ["-inf", "-inf", negative(infinity3), 4],
  ["+inf", "+inf", positive(infinity3), 4],
  ["a negative denormal", "negative denormals", negative(denormal2), 4],
  ["a positive denormal", "positive denormals", positive(denormal2), 4]
];
var MAX_RELATED = 6;
var MAX_GROUPED = 4;
function fixedClauses(quantities) {
  const floats = quantities.filter((quantity2) => quantity2.kind === "float");
  const integers = quantities.filter((quantity2) => quantity2.kind === "integer");
  const families = groupBy(floats, ({ type }) => type);
  return [
    ...floats.flatMap(floatClauses),
    ...families.filter(({ length }) => length > 1 && length <= MAX_GROUPED).flatMap(groupClauses),
    ...families.flatMap(pairsOf).flatMap(([a, b]) => floatRelations(a, b)),
    ...integers.flatMap(integerClauses),
    ...pairsOf(integers).flatMap(([a, b]) => integerRelations(a, b)),
    ...quantities.flatMap((quantity2) => quantity2.kind === "lane" ? laneClauses(quantity2) : [])
  ];
}
function pairsOf(items) {
  const some = items.slice(0, MAX_RELATED);
  return some.flatMap((a, i) => some.slice(i + 1).map((b) => [a, b]));
}
function clause(cost, phrase, holds) {
  return { cost, holds, phrase: () => phrase };
}
function bothWays(cost, yes, no, holds) {
  return [clause(cost, yes, holds), { ...clause(cost + 0.4, no, (row) => !holds(row)), isOpposite: true }];
}
function isOrIsNot(about, noun, cost, holds) {
  const [yes, no] = bothWays(cost, [...about.name, ` is ${noun}`], [...about.name, ` is not ${noun}`], holds);
  return noun.includes(" or ") ? [yes, { ...no, phrase: () => [...about.name, ` is neither ${noun.replace(" or ", " nor ")}`] }] : [
    { ...yes, about, noun },
    { ...no, about, noun, negated: true }
  ];
}
function floatClauses(x) {
  const sign = (state) => [...x.name, ` has its sign bit ${state}`];
  return [
    ...FLOAT_SETS.flatMap(
      ([noun, , set, cost]) => isOrIsNot(x, noun, cost, (row) => (set >> x.classOf(row) & 1) > 0)
    ),
    ...bothWays(3.5, sign("set"), sign("clear"), (row) => x.classOf(row) >= NEGATIVE),
    ...isOrIsNot(x, "a whole number", 6, (row) => Number.isInteger(x.value(row))),
    ...isOrIsNot(x, "halfway between whole numbers", 6, (row) => Math.abs(x.value(row) % 1) === 0.5),
    ...bitClauses(x, x.width - 1, 9)
  ];
}
function groupClauses(group) {
  const names = group.map(({ name: name2 }) => name2);
  const [any, all] = [series(names, "or"), series(names, "and")];
  const none = group.length === 2 ? ["neither ", ...series(names, "nor")] : ["none of ", ...all];
  const every = group.length === 2 ? "both" : "all";
  return FLOAT_SETS.flatMap(([one, several, set, cost]) => {
    const count = (row) => {
      let found = 0;
      for (const x of group) found += set >> x.classOf(row) & 1;
      return found;
    };
    const [are, areNot] = ["are", "are not"].map((verb) => [...all, ` ${verb} ${every} ${several}`]);
    return [
      ...bothWays(cost + 0.5, [...any, ` is ${one}`], [...none, ` is ${one}`], (row) => count(row) > 0),
      ...bothWays(cost + 1, are, areNot, (row) => count(row) === group.length),
      clause(cost + 2, ["just one of ", ...all, ` is ${one}`], (row) => count(row) === 1)
    ];
  });
}
function floatRelations(a, b) {
  const sizes = (relation) => ["|", ...a.name, `| ${relation} |`, ...b.name, "|"];
  const have = (how) => [...a.name, " and ", ...b.name, ` have ${how}`];
  const isNegative = (x, row) => x.classOf(row) >= NEGATIVE;
  return [
    ...orderClauses(a, b, (row) => a.value(row) === b.value(row) ? 0 : a.value(row) - b.value(row)),
    ...bothWays(4, have("opposite signs"), have("the same sign"), (row) => isNegative(a, row) !== isNegative(b, row)),
    ...bothWays(
      4.5,
      have("different bits"),
      have("the same bits"),
      (row) => a.low(row) !== b.low(row) || a.high(row) !== b.high(row)
    ),
    clause(5.5, [...a.name, " = -", ...b.name], (row) => a.value(row) === -b.value(row)),
    clause(6, sizes("<"), (row) => Math.abs(a.value(row)) < Math.abs(b.value(row))),
    clause(6, sizes(">"), (row) => Math.abs(a.value(row)) > Math.abs(b.value(row)))
  ];
}
function orderClauses(a, b, order) {
  const says = (relation) => [...a.name, ` ${relation} `, ...b.name];
  return [
    ...bothWays(4, says("="), says("!="), (row) => order(row) === 0),
    clause(4.5, says("<"), (row) => order(row) < 0),
    clause(4.5, says(">"), (row) => order(row) > 0),
    clause(4.6, says("<="), (row) => order(row) <= 0),
    clause(4.6, says(">="), (row) => order(row) >= 0)
  ];
}
function integerClauses(x) {
  if (x.width === 1) return bothWays(2, [...x.name, " is 1"], [...x.name, " is 0"], (row) => x.low(row) !== 0);
  return [
    ...bothWays(5.5, [...x.name, " is odd"], [...x.name, " is even"], (row) => (x.low(row) & 1) === 1),
    ...[4, 8, 16, 32, 64].flatMap((size) => isOrIsNot(x, `a multiple of ${size}`, 7, (row) => x.low(row) % size === 0)),
    ...bitClauses(x, x.width, 7.5)
  ];
}
function bitClauses(x, count, cost) {
  return Array.from({ length: count }, (_, bit) => {
    const says = (state) => [`bit ${bit} of `, ...x.name, ` is ${state}`];
    const word = bit < 32 ? x.low : x.high;
    return bothWays(cost, says("set"), says("clear"), (row) => (word(row) >>> bit & 1) === 1);
  }).flat();
}
function integerRelations(a, b) {
  if (a.width === 1 || b.width === 1) return [];
  if (a.type !== b.type && Math.max(a.width, b.width) === 64) return [];
  const order = orderClauses(
    a,
    b,
    (row) => a.value(row) - b.value(row) || (a.width === 64 ? a.low(row) - b.low(row) : 0)
  );
  if (a.type !== b.type || a.width === 64) return order;
  const [least, past] = a.signed ? [-(2 ** (a.width - 1)), 2 ** (a.width - 1)] : [0, 2 ** a.width];
  const overflows = (operator, result) => {
    const says = (verb) => [...a.name, ` ${operator} `, ...b.name, ` ${verb}`];
    return bothWays(5, says("overflows"), says("does not overflow"), (row) => {
      const exact = result(a.value(row), b.value(row));
      return exact < least || exact >= past;
    });
  };
  return [
    ...order,
    ...overflows("+", (x, y) => x + y),
    ...overflows("-", (x, y) => x - y),
    ...overflows("*", (x, y) => x * y)
  ];
}
function laneClauses(lane) {
  const { value: value2, penalty } = lane;
  const ends = [4, 8, 16].flatMap(
    (size) => Object.entries({ first: 0, last: size - 1 }).flatMap(
      ([end, place]) => isOrIsNot(lane, `the ${end} of its ${size}`, 5 + penalty, (row) => value2(row) % size === place)
    )
  );
  const bits = [1, 2, 3, 4].flatMap((bit) => {
    const says = (state) => [`bit ${bit} of the lane is ${state}`];
    return bothWays(7 + penalty, says("set"), says("clear"), (row) => (value2(row) >> bit & 1) === 1);
  });
  const parity = bothWays(4 + penalty, ["the lane is odd"], ["the lane is even"], (row) => value2(row) % 2 === 1);
  return [...parity, ...ends, ...bits];
}
function orderedQuantities(quantities) {
  return quantities.flatMap((x) => {
    if (x.kind === "float") return [x, { ...x, name: ["|", ...x.name, "|"], value: (row) => Math.abs(x.value(row)) }];
    return x.kind === "axis" && (!x.numeric || x.names.length <= 4) || x.kind === "integer" && x.width === 1 ? [] : [x];
  });
}
var LANE_RELATIONS = { "<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least" };
function boundClause(about, inside, outside) {
  const limit = roundestBetween(about, inside, outside);
  if (limit === void 0) return void 0;
  const relation = `${inside > outside ? ">" : "<"}${limit === outside ? "" : "="}`;
  const { value: value2 } = about;
  const tests = {
    "<": (row) => value2(row) < limit,
    "<=": (row) => value2(row) <= limit,
    ">": (row) => value2(row) > limit,
    ">=": (row) => value2(row) >= limit
  };
  const base = about.kind === "lane" ? 2.9 + about.penalty : about.name.length > 1 ? 4.5 : about.kind === "float" ? 4 : 3;
  return {
    cost: base + Math.min(costOfNumber(limit), 12),
    holds: tests[relation],
    phrase: () => [
      ...about.name,
      ` ${about.kind === "lane" ? LANE_RELATIONS[relation] : relation} ${numberText(about, limit)}`
    ],
    about,
    bound: { relation, limit }
  };
}
function roundestBetween(about, inside, outside) {
  const [least, most] = inside < outside ? [inside, outside] : [outside, inside];
  if (least <= 0 && most >= 0) return 0;
  const candidates = [inside, outside].filter(Number.isFinite).flatMap((end) => {
    const found = [end];
    for (let step = 2 ** Math.floor(Math.log2(Math.abs(end))), i = 0; i < 32; i++, step /= 2) {
      const near = [Math.floor(end / step) * step, Math.ceil(end / step) * step].filter((x) => x >= least && x <= most);
      if (near.length > 0) return [...found, ...near];
      if (i % 3 === 0) found.push(Number(end.toPrecision(i / 3 + 1)));
    }
    return found;
  });
  let best;
  for (const x of candidates) {
    const fits = x >= least && x <= most && isComparable(about, x) && (about.kind === "float" || Number.isInteger(x));
    if (fits && (best === void 0 || costOfNumber(x) < costOfNumber(best))) best = x;
  }
  return best;
}
function costOfNumber(number2) {
  if (number2 === 0) return 0;
  let bits = 1;
  for (let rest = Math.abs(number2) / 2 ** Math.floor(Math.log2(Math.abs(number2))); rest % 1 !== 0; rest *= 2) bits++;
  const decimal2 = bits > 4 ? 3.3 * number2.toExponential().replace(/e.*|\D/g, "").length + 1 : bits;
  return Math.min(bits, decimal2) + (Math.abs(number2) === 1 ? 0 : 0.5);
}
var MAX_LISTED = { integer: 3, float: 2, lane: 4, axis: 6 };
function listClause(about, values, negated, mostCost) {
  if (values.length === 0 || values.length > MAX_LISTED[about.kind]) return void 0;
  if (about.kind === "float" && values.some((x) => x === 0 || !Number.isFinite(x) || costOfNumber(x) > 12))
    return void 0;
  if (about.kind === "integer" && (about.width === 1 || values.some((x) => !isComparable(about, x)))) return void 0;
  const each = (x) => about.kind === "axis" ? 1 : 1 + Math.min(costOfNumber(x), costOfNumber(x + 1) + 1, mostCost);
  const base = { integer: 2, float: 4.5, lane: 3.5, axis: 1 }[about.kind] + (about.kind === "lane" ? about.penalty : 0);
  const texts = () => (about.kind === "axis" ? values : values.toSorted((a, b) => a - b)).map((x) => numberText(about, x)).map((text2) => [about.kind === "axis" && !about.numeric ? code(text2) : text2]);
  const verb = !negated ? " is " : values.length === 2 ? " is neither " : " is not ";
  return {
    cost: values.reduce(
      (sum, x, i) => sum + each(x) * (i > 0 && about.kind !== "axis" ? 1.5 : 1),
      base + (negated ? 0.4 : 0)
    ),
    holds: (row) => values.includes(about.value(row)) !== negated,
    phrase: () => [...about.name, verb, ...series(texts(), negated && values.length === 2 ? "nor" : "or")],
    about
  };
}

// src/compare/conditions/formula.ts
function formulaHolds(formula, row) {
  const last = formula.length - 1;
  for (let i = 0; i < last; i++) {
    const holds = formula[i].clause.holds(row);
    if (holds === (formula[i].join === "or")) return holds;
  }
  return formula[last].clause.holds(row);
}
function formulaPhrase(formula) {
  const [{ join }] = formula;
  const turn = formula.findIndex((step) => step.join !== join);
  const clauses = formula.map(({ clause: clause2 }) => clause2);
  const [outer, inner] = turn < 0 ? [clauses, []] : [clauses.slice(0, turn), clauses.slice(turn)];
  if (join === "or" && formula.length > 1) {
    const rest = inner.length > 0 ? [", or where ", ...chain(phrasesOf(inner, "and"), "and")] : [];
    return ["where ", ...chain(phrasesOf(outer, "or"), "or"), ...rest];
  }
  const lanes = outer.filter(({ about, bound }) => about?.kind === "lane" && bound);
  const parts = phrasesOf(
    outer.filter((clause2) => !lanes.includes(clause2)),
    "and"
  );
  const choices = phrasesOf(inner, "or");
  if (inner.length > 0)
    parts.push([...choices.length > 1 && parts.length > 0 ? ["either "] : [], ...chain(choices, "or")]);
  const where = parts.length > 0 ? [["where ", ...chain(parts, "and")]] : [];
  return joined([...lanes.length > 0 ? [[lanesText(lanes)]] : [], ...where], ", ");
}
function chain(parts, join) {
  const crowded = parts.flat().some((part) => typeof part === "string" && / (and|n?or) /.test(part));
  return joined(parts, `${crowded ? "," : ""} ${join} `);
}
function phrasesOf(clauses, join) {
  const left = new Set(clauses);
  return clauses.flatMap((clause2) => {
    if (!left.delete(clause2)) return [];
    const { about, noun, negated = false, bound } = clause2;
    const kin = [...left].filter((other) => about && other.about === about);
    if (about && noun && negated === (join === "and")) {
      const more = kin.flatMap(
        (other) => other.noun && !!other.negated === negated && left.delete(other) ? [[other.noun]] : []
      );
      if (more.length === 0) return [clause2.phrase()];
      return [[...about.name, negated ? " is neither " : " is ", ...series([[noun], ...more], negated ? "nor" : "or")]];
    }
    const opposite = kin.find((other) => other.bound && other.bound.relation[0] !== bound?.relation[0]);
    if (!about || !bound || !opposite?.bound || join === "or") return [clause2.phrase()];
    left.delete(opposite);
    const [low, high] = bound.relation[0] === ">" ? [bound, opposite.bound] : [opposite.bound, bound];
    const [from, to] = [low, high].map(({ limit }) => numberText(about, limit));
    return [[`${from} ${low.relation.replace(">", "<")} `, ...about.name, ` ${high.relation} ${to}`]];
  });
}
function lanesText(bounds) {
  const [{ about }] = bounds;
  let [first, last] = [0, about?.kind === "lane" ? about.waveSize - 1 : 0];
  for (const { relation, limit } of bounds.flatMap(({ bound }) => bound ?? [])) {
    if (relation[0] === ">") first = Math.max(first, relation === ">" ? limit + 1 : limit);
    else last = Math.min(last, relation === "<" ? limit - 1 : limit);
  }
  return first === last ? `in lane ${first}` : `in lanes ${first} to ${last}`;
}

// src/compare/conditions/sample.ts
var Sample = class {
  constructor(rows2, quantities, clauses) {
    this.rows = rows2;
    const cheapest = /* @__PURE__ */ new Map();
    const all = this.where(() => true);
    let latest = all;
    for (const clause2 of clauses) {
      latest = clause2.isOpposite ? latest.map((bits, i) => bits ^ all[i]) : this.where(clause2.holds);
      const tried = { clause: clause2, rows: latest };
      const key = tried.rows.join();
      if (clause2.cost < (cheapest.get(key)?.clause.cost ?? Infinity)) cheapest.set(key, tried);
    }
    this.fixed = [...cheapest.values()];
    this.ranked = orderedQuantities(quantities).map((quantity2) => {
      const values = Float64Array.from(rows2, quantity2.value);
      const order = Int32Array.from(rows2.keys()).filter((i) => !Number.isNaN(values[i]));
      order.sort((i, j) => values[i] - values[j] || 0);
      return { quantity: quantity2, values, orders: [order, order.toReversed()], bounds: /* @__PURE__ */ new Map() };
    });
    this.indexed = quantities.map((quantity2) => {
      const values = rows2.map(quantity2.value);
      const places = new Map([...new Set(values)].map((value2, index) => [value2, index]));
      return { quantity: quantity2, distinct: [...places.keys()], indices: Uint16Array.from(values, (x) => places.get(x) ?? 0) };
    });
  }
  rows;
  /** Roughly the machine operations spent on it so far. */
  work = 0;
  fixed;
  ranked;
  indexed;
  where(holds) {
    const { rows: rows2 } = this;
    const set = new Int32Array(Math.ceil(rows2.length / 32));
    for (let i = 0; i < rows2.length; i++) if (holds(rows2[i])) set[i >> 5] |= 1 << i;
    this.work += 4 * rows2.length;
    return set;
  }
  /** Every way to settle some of these rows with a clause that costs less than `most`. */
  splits(wanted, unwanted, most) {
    const fitted = [
      ...this.ranked.flatMap((one) => this.bounds(one, wanted, unwanted)),
      ...this.indexed.flatMap((one) => this.lists(one, wanted, unwanted, most))
    ];
    const found = [];
    addSplits(found, this.fixed, wanted, unwanted, most);
    addSplits(found, fitted, wanted, unwanted, most);
    this.work += 8 * this.fixed.length + 4 * this.indexed.length * this.rows.length;
    return found;
  }
  /** From each end of the order, a limit just short of the first row whose kind is not that of the rows before it. */
  bounds({ quantity: quantity2, values, orders, bounds }, wanted, unwanted) {
    return orders.flatMap((order) => {
      const [last, next] = firstChange(order, values, wanted, unwanted);
      if (last < 0) return [];
      const [inside, outside] = has(wanted, last) ? [last, next] : [next, last];
      const key = inside * this.rows.length + outside;
      if (!bounds.has(key)) {
        const clause2 = boundClause(quantity2, values[inside], values[outside]);
        bounds.set(key, clause2 && { clause: clause2, rows: this.where(clause2.holds) });
      }
      return bounds.get(key) ?? [];
    });
  }
  /** The values that only wanted rows have, or only the others, where those are few enough to list. */
  lists({ quantity: quantity2, distinct: distinct3, indices }, wanted, unwanted, most) {
    const [, onlyYes, onlyNo, shared] = valuesByKind(distinct3, indices, wanted, unwanted);
    const mostCost = 2 * distinct3.length <= indices.length ? Math.log2(distinct3.length) + 1 : Infinity;
    const lists = shared.length === 0 ? [onlyYes, onlyNo] : [onlyYes, onlyNo, shared.concat(onlyYes), shared.concat(onlyNo)];
    return lists.flatMap((values, i) => {
      const clause2 = listClause(quantity2, values, i % 2 === 1, mostCost);
      return clause2 && clause2.cost < most ? { clause: clause2, rows: this.where(clause2.holds) } : [];
    });
  }
};
function has(set, row) {
  return (set[row >> 5] >> row & 1) === 1;
}
function firstChange(order, values, wanted, unwanted) {
  let latest = -1;
  let before = -1;
  for (let i = 0; i < order.length; i++) {
    const row = order[i];
    if (!has(wanted, row) && !has(unwanted, row)) continue;
    if (latest >= 0 && values[row] !== values[latest]) before = latest;
    if (latest >= 0 && has(wanted, row) !== has(wanted, latest)) return [before, row];
    latest = row;
  }
  return [-1, -1];
}
function valuesByKind(distinct3, indices, wanted, unwanted) {
  const seen = new Uint8Array(distinct3.length);
  for (let row = 0; row < indices.length; row++) seen[indices[row]] |= has(wanted, row) ? 1 : has(unwanted, row) ? 2 : 0;
  const lists = [[], [], [], []];
  for (let i = 0; i < seen.length; i++) if (lists[seen[i]].length <= MAX_LISTED.axis) lists[seen[i]].push(distinct3[i]);
  return lists;
}
function addSplits(found, candidates, wanted, unwanted, most) {
  for (let i = 0; i < candidates.length; i++) {
    const { clause: clause2, rows: rows2 } = candidates[i];
    if (clause2.cost >= most) continue;
    if (!overlaps(wanted, rows2, -1) && overlaps(unwanted, rows2, -1))
      found.push(splitOf("and", clause2, unwanted, rows2, 0));
    if (!overlaps(unwanted, rows2, 0) && overlaps(wanted, rows2, 0)) found.push(splitOf("or", clause2, wanted, rows2, -1));
  }
}
function overlaps(set, other, flip) {
  for (let i = 0; i < set.length; i++) if ((set[i] & (other[i] ^ flip)) !== 0) return true;
  return false;
}
function splitOf(join, clause2, open, other, flip) {
  const left = new Int32Array(open.length);
  for (let i = 0; i < open.length; i++) left[i] = open[i] & (other[i] ^ flip);
  return { join, clause: clause2, left, leftCount: sizeOf2(left) };
}
function sizeOf2(set) {
  let size = 0;
  for (let i = 0; i < set.length; i++) for (let bits = set[i]; bits !== 0; bits &= bits - 1) size++;
  return size;
}

// src/compare/conditions/search.ts
var [UNWANTED, WANTED, UNKNOWN] = [0, 1, 2];
var LEAST_ROWS = 4;
var SAMPLE_ROWS = 128;
var WHOLE_ROWS = 512;
var MAX_ROUNDS = 10;
var MISSES_PER_ROUND = 48;
var BLOCK_ROWS = 128;
var BRANCHES = [8, 6, 3];
var MAX_COST = 28;
var MAX_BRIEF_COST = 13;
var [COST_ALLOWED, COST_ALLOWED_JOINED] = [4, 1.5];
var Effort = class {
  constructor(left = 16e6) {
    this.left = left;
  }
  left;
  earn(rows2) {
    this.left += 5e4 + 4 * rows2;
  }
};
var ConditionSearch = class {
  constructor(quantities, effort) {
    this.quantities = quantities;
    this.effort = effort;
  }
  quantities;
  effort;
  clauses;
  whole;
  /** A `brief` one has about two clauses, rather than up to four. */
  exact(labels2, brief = false) {
    return this.find(labels2, true, brief ? MAX_BRIEF_COST : MAX_COST);
  }
  /** For where no exact one is found: one that rules out most of the unwanted rows. */
  necessary(labels2) {
    return this.find(labels2, false, MAX_COST);
  }
  find(labels2, exact, mostCost) {
    const counts = countLabels(labels2);
    const [unwanted, wanted] = counts;
    if (wanted === 0 || unwanted === 0) return void 0;
    const ofCases = this.quantities.every(({ kind }) => kind === "axis");
    if (!ofCases && wanted + unwanted < LEAST_ROWS) return void 0;
    const evidence = log2Choose(wanted + unwanted, wanted);
    const most = ofCases ? mostCost : Math.min(mostCost, evidence + COST_ALLOWED);
    const rows2 = labels2.length <= WHOLE_ROWS ? void 0 : [WANTED, UNWANTED].flatMap((label) => scatteredRows(labels2, label, counts[label]));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const sample = rows2 ? this.sampleOf(rows2) : this.whole ??= this.sampleOf([...labels2.keys()]);
      const [yes, no] = [WANTED, UNWANTED].map((label) => sample.where((row) => labels2[row] === label));
      const formula = exact ? cheapestFormula(sample, yes, no, most, this.effort) : narrowing(sample, yes, no, counts);
      this.effort.left -= sample.work;
      sample.work = 0;
      if (!formula || exact && !ofCases && formula.length > 1 && costOf(formula) > evidence + COST_ALLOWED_JOINED)
        return void 0;
      const few = wanted < labels2.length / 16 ? missedRows(formula, labels2) : [];
      const { misses, matching, tried } = few.length > 0 ? { misses: few, matching: 0, tried: wanted } : check(formula, labels2, exact);
      this.effort.left -= 4 * tried;
      if (misses.length === 0)
        return matching - wanted <= unwanted / 2 ? { phrase: formulaPhrase(formula), wanted, matching } : void 0;
      if (!rows2 || this.effort.left < 0 && round > 0) return void 0;
      rows2.push(...misses);
    }
    return void 0;
  }
  sampleOf(rows2) {
    return new Sample(rows2, this.quantities, this.clauses ??= fixedClauses(this.quantities));
  }
};
function costOf(formula) {
  return formula.reduce((sum, { clause: clause2 }) => sum + clause2.cost, formula.length - 1);
}
function log2Choose(count, chosen) {
  let bits = 0;
  for (let i = 0; i < Math.min(chosen, count - chosen) && bits < MAX_COST; i++) bits += Math.log2((count - i) / (i + 1));
  return bits;
}
function countLabels(labels2) {
  let wanted = 0;
  let unknown2 = 0;
  for (let row = 0; row < labels2.length; row++) {
    wanted += labels2[row] & WANTED;
    unknown2 += labels2[row] >> 1;
  }
  return [labels2.length - wanted - unknown2, wanted];
}
function scatteredRows(labels2, label, count) {
  const rows2 = [];
  const first = labels2.indexOf(label);
  const stretch = count <= SAMPLE_ROWS ? 0 : (labels2.lastIndexOf(label) - first) / SAMPLE_ROWS;
  for (let row = first; row >= 0; ) {
    const taken = rows2.push(row);
    row = labels2.indexOf(label, Math.max(row + 1, first + Math.floor((taken + taken * 0.618034 % 1) * stretch)));
  }
  return rows2;
}
function missedRows(formula, labels2) {
  const missed = [];
  for (let row = labels2.indexOf(WANTED); row >= 0; row = labels2.indexOf(WANTED, row + 1))
    if (!formulaHolds(formula, row)) missed.push(row);
  const stride = Math.ceil(missed.length / MISSES_PER_ROUND);
  return missed.filter((_, i) => i % stride === 0);
}
function check(formula, labels2, exact) {
  const found = { misses: [], matching: 0, tried: 0 };
  const blocks = 2 ** Math.ceil(Math.log2(Math.ceil(labels2.length / BLOCK_ROWS)));
  const stride = Math.floor(blocks * 0.618034) | 1;
  for (let i = 0; i < blocks && found.misses.length < MISSES_PER_ROUND; i++) {
    const start = i * stride % blocks * BLOCK_ROWS;
    const end = Math.min(start + BLOCK_ROWS, labels2.length);
    found.matching += checkBlock(formula, labels2, start, end, exact, found.misses);
    found.tried += Math.max(0, end - start);
  }
  return found;
}
function checkBlock(formula, labels2, start, end, exact, misses) {
  let matching = 0;
  for (let row = start, wrong = 0; row < end; row++) {
    if (labels2[row] === UNKNOWN) continue;
    const holds = formulaHolds(formula, row);
    if (holds) matching++;
    if ((holds ? exact && labels2[row] === UNWANTED : labels2[row] === WANTED) && wrong++ % 16 === 0) misses.push(row);
  }
  return matching;
}
function cheapestFormula(sample, yes, no, most, effort) {
  let best;
  const extend = (formula, spent, wanted, unwanted) => {
    const previous = formula.at(-1)?.join;
    const splits = sample.splits(wanted, unwanted, most - spent);
    for (const { clause: clause2 } of splits.filter(({ leftCount }) => leftCount === 0)) {
      if (spent + clause2.cost >= most) continue;
      best = [...formula, { join: previous ?? "and", clause: clause2 }];
      most = spent + clause2.cost;
    }
    const hasTurned = previous !== formula[0]?.join;
    const sizes = { and: sizeOf2(unwanted), or: sizeOf2(wanted) };
    const promise = ({ join, clause: clause2, leftCount }) => Math.sqrt(1 - leftCount / sizes[join]) - clause2.cost / 20;
    const pays = ({ join, clause: clause2, leftCount }) => (sizes[join] - leftCount) * Math.log2((sizes.and + sizes.or) / sizes[join]) >= clause2.cost - COST_ALLOWED;
    const open = splits.filter((split) => split.leftCount > 0 && (!hasTurned || split.join === previous) && pays(split));
    for (const split of distinct2(
      open.sort((a, b) => promise(b) - promise(a)),
      BRANCHES[formula.length] ?? 0
    )) {
      const { join, clause: clause2, left } = split;
      const cost = spent + clause2.cost + (previous && join !== previous ? 2 : 1);
      if (cost + 2 >= most || sample.work > effort.left) continue;
      extend([...formula, { join, clause: clause2 }], cost, join === "or" ? left : wanted, join === "and" ? left : unwanted);
    }
  };
  extend([], 0, yes, no);
  return best;
}
function distinct2(splits, most) {
  const kept = [];
  for (const split of splits) {
    if (kept.length === most) break;
    if (!kept.some(({ left }) => left.every((bits, i) => bits === split.left[i]))) kept.push(split);
  }
  return kept;
}
function narrowing(sample, yes, no, [unwanted, wanted]) {
  const formula = [];
  const weight = unwanted / sizeOf2(no);
  while (formula.length < 2) {
    const open = sizeOf2(no);
    const gain = ({ clause: clause2, leftCount }) => Math.min(wanted, 16) * Math.log2((wanted + weight * open) / (wanted + weight * leftCount)) - clause2.cost;
    const [best] = sample.splits(yes, no, MAX_COST / 2).filter((split) => split.join === "and" && split.leftCount <= 0.6 * open && gain(split) > COST_ALLOWED / 2).sort((a, b) => gain(b) - gain(a));
    if (!best) break;
    formula.push({ join: best.join, clause: best.clause });
    no = best.left;
  }
  return formula.length > 0 ? formula : void 0;
}

// src/compare/differences.ts
var UNCOMPARED = 255;
var Differences = class {
  /** `capacity` is the most rows that will be added. Memory that they do not reach is never touched. */
  constructor(columns2, capacity, tolerances = []) {
    this.columns = columns2;
    this.capacity = capacity;
    this.tolerances = tolerances;
    this.width = columns2.outputColumns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
  }
  columns;
  capacity;
  tolerances;
  rowCount = 0;
  /** Words that differ, but within their tolerance. */
  tolerated = 0;
  /** By column, if its values that are one step apart all lie one way. */
  leans = /* @__PURE__ */ new Map();
  /** By output word, then by row: a cause, or 0. Absent while all are 0. */
  causes = [];
  finders = /* @__PURE__ */ new Map();
  verdicts = /* @__PURE__ */ new Map();
  width;
  counted;
  /** Takes the next rows, and tells whether any differs. Words that differ in `known`, over the same rows, are passed over. */
  add(inputs, a, b, known) {
    const isPlain = !a.marks && !b.marks && isSameTable(a.outputs, b.outputs);
    const found = isPlain ? [] : this.columns.outputColumns.map((_, column2) => this.addColumn(column2, inputs, a, b, known));
    this.rowCount += inputs.count;
    return found.includes(true);
  }
  addColumn(index, inputs, a, b, known) {
    const { width, rowCount } = this;
    const column2 = this.columns.outputColumns[index];
    const last = TYPE_WORDS[column2.type] - 1;
    const [wordsA, wordsB, isMarked] = [a.outputs.words, b.outputs.words, Boolean(a.marks ?? b.marks)];
    const tolerance = this.tolerances.at(index);
    const masks = [0n, 32n].map((shift) => Number(BigInt.asIntN(32, (tolerance?.mask ?? -1n) >> shift)));
    const isNear = tolerance?.ulps || tolerance?.nansAlike ? nearness(column2, tolerance, masks) : void 0;
    const passed = known?.causes[column2.word];
    const isPlain = last === 0 && !isMarked;
    let finder;
    for (let row = 0, first = column2.word; row < inputs.count; row++, first += width) {
      if (isPlain) {
        row = nextUnlike(wordsA, wordsB, row, inputs.count, width, column2.word, passed);
        first = row * width + column2.word;
        if (row === inputs.count) break;
      }
      for (let i = 0, guess = 0; i <= last; i++) {
        const flipped = wordsA[first + i] ^ wordsB[first + i];
        if (isMarked && !(isExact(a, first + i) && isExact(b, first + i))) {
          this.causesOf(column2.word + i)[rowCount + row] = UNCOMPARED;
        } else if (flipped === 0) {
          continue;
        } else if ((flipped & masks[i]) === 0 || isNear?.(wordsA, wordsB, first)) {
          this.tolerated++;
        } else {
          guess ||= (finder ??= this.finderOf(column2)).guess(wordsA, wordsB, first, inputs.words, row * inputs.width);
          this.causesOf(column2.word + i)[rowCount + row] = guess;
        }
      }
    }
    return finder !== void 0;
  }
  causesOf(word) {
    return this.causes[word] ??= new Uint8Array(this.capacity);
  }
  finderOf(column2) {
    const finder = this.finders.get(column2) ?? new CauseFinder(column2.type, this.columns.inputColumns);
    this.finders.set(column2, finder);
    return finder;
  }
  /** Turns guesses into causes. Where these rows are only some of those of `whole`, its verdicts count. */
  settle(whole2) {
    for (const [column2, finder] of this.finders) {
      const { causes, lean } = finder.settle();
      const verdicts = whole2?.get(column2.word) ?? causes;
      verdicts[UNCOMPARED] = UNCOMPARED;
      this.verdicts.set(column2.word, verdicts);
      if (lean) this.leans.set(column2, lean);
      for (const guesses of this.arraysOf(column2))
        for (let row = 0; row < this.rowCount; row++) guesses[row] = verdicts[guesses[row]];
    }
    return this;
  }
  /** Adds what differs in another settled pair over the same rows. A word that already differs keeps its cause. */
  include(other) {
    for (const [column2, finder] of other.finders) this.finders.set(column2, finder);
    other.causes.forEach((theirs, word) => {
      if (!theirs) return;
      const own = this.causesOf(word);
      for (let row = 0; row < other.rowCount; row++) if (theirs[row] !== 0 && !isCause(own[row])) own[row] = theirs[row];
    });
    return this;
  }
  get differingColumns() {
    return this.columns.outputColumns.filter((column2) => this.finders.has(column2));
  }
  arraysOf({ word, type }) {
    return this.causes.slice(word, word + TYPE_WORDS[type]).filter((causes) => causes !== void 0);
  }
  /** For a search: the rows from `first` on that differ in these columns, if need be for just one cause. */
  labels(columns2 = this.differingColumns, cause, first = 0) {
    const labels2 = new Uint8Array(this.rowCount - first);
    const only = cause === void 0 ? 0 : CAUSE_NAMES.indexOf(cause);
    for (const causes of columns2.flatMap((column2) => this.arraysOf(column2))) {
      for (let row = 0; row < labels2.length; row++) {
        const found = causes[first + row];
        if (found === UNCOMPARED) labels2[row] ||= UNKNOWN;
        else if (found !== 0 && (only === 0 || found === only)) labels2[row] = WANTED;
      }
    }
    return labels2;
  }
  /** The causes of these rows' words. */
  causesIn(rows2) {
    const { width } = this;
    const picked = new Uint8Array(rows2.length * width);
    this.causes.forEach((causes, word) => {
      if (causes) for (let i = 0; i < rows2.length; i++) picked[i * width + word] = causes[rows2[i]] % UNCOMPARED;
    });
    return picked;
  }
  /** Once all is added and settled. In `values`, a 64-bit value counts once. */
  count() {
    if (this.counted) return this.counted;
    const words2 = new Float64Array(256);
    let twice = 0;
    for (const column2 of this.finders.keys()) {
      const [low, high] = this.arraysOf(column2);
      for (const causes2 of high ? [low, high] : [low])
        for (let row = 0; row < this.rowCount; row++) words2[causes2[row]]++;
      if (high) {
        for (let row = 0; row < this.rowCount; row++) if (isCause(low[row]) && isCause(high[row])) twice++;
      }
    }
    const causes = CAUSE_NAMES.flatMap((cause, i) => i > 0 && words2[i] > 0 ? { cause, words: words2[i] } : []);
    const differing = causes.reduce((sum, { words: words3 }) => sum + words3, 0);
    const tally2 = sumTallies([{ words: this.rowCount * this.width, differing, causes }]);
    return this.counted = { tally: tally2, values: differing - twice };
  }
};
function nextUnlike(a, b, row, end, width, word, known) {
  for (let at = row * width + word; row < end; row++, at += width)
    if (a[at] !== b[at] && !(known && isCause(known[row]))) break;
  return row;
}
function isCause(byte) {
  return byte !== 0 && byte !== UNCOMPARED;
}
function sumTallies(tallies) {
  const byCause = /* @__PURE__ */ new Map();
  for (const { cause, words: words2 } of tallies.flatMap(({ causes: causes2 }) => causes2))
    byCause.set(cause, words2 + (byCause.get(cause) ?? 0));
  const causes = [...byCause].map(([cause, words2]) => ({ cause, words: words2 }));
  causes.sort((a, b) => Number(a.cause === "other") - Number(b.cause === "other") || b.words - a.words);
  const sum = (key) => tallies.reduce((total, tally2) => total + tally2[key], 0);
  return { words: sum("words"), differing: sum("differing"), causes };
}
function nearness({ type }, { ulps, nansAlike }, [lowMask, highMask]) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (!layout2) return void 0;
  const { sign, step } = layout2;
  const isFinite = (top) => exponentOf(layout2, top) < layout2.ulps.length - 1;
  const areNear2 = (topA, lowA, topB, lowB) => {
    if (nansAlike && [floatValue(layout2, topA, lowA), floatValue(layout2, topB, lowB)].every(Number.isNaN)) return true;
    if (ulps === 0 || !isFinite(topA) || !isFinite(topB)) return topA === topB && lowA === lowB;
    const side = topA >= sign === topB >= sign ? -1 : 1;
    return Math.abs((topA % sign + side * (topB % sign)) * step + (lowA + side * lowB)) <= ulps;
  };
  return (wordsA, wordsB, at) => {
    const [a, b] = [(wordsA[at] & lowMask) >>> 0, (wordsB[at] & lowMask) >>> 0];
    if (type === "f64") return areNear2((wordsA[at + 1] & highMask) >>> 0, a, (wordsB[at + 1] & highMask) >>> 0, b);
    if (type === "f32") return areNear2(a, 0, b, 0);
    const high = type.endsWith("x2") ? areNear2(a >>> 16, 0, b >>> 16, 0) : a >>> 16 === b >>> 16;
    return high && areNear2(a & 65535, 0, b & 65535, 0);
  };
}

// src/compare/excerpt.ts
import { createHash as createHash2 } from "node:crypto";
var MAX_ROWS = 65536;
var MAX_WORDS = 1 << 23;
var ROWS_WHEN_FULL = 20;
var Excerpter = class {
  /** No view will show more than `wantedRows` of a table. */
  constructor(wantedRows) {
    this.wantedRows = wantedRows;
  }
  wantedRows;
  wordsLeft = MAX_WORDS;
  /** The most rows that the next excerpt may have. */
  room(frame, wordsPerRow) {
    const fitting = Math.max(Math.floor(this.wordsLeft / (frame.inputs.width + wordsPerRow)), ROWS_WHEN_FULL);
    return Math.min(this.wantedRows ?? MAX_ROWS, MAX_ROWS, fitting);
  }
  charge(excerpt) {
    const { inputs, sides } = excerpt;
    this.wordsLeft -= inputs.count * (inputs.width + sides.length * sides[0].outputs.width);
    return excerpt;
  }
  /** The sheet's own results, for the rows that pass. */
  /** Of all rows, or of those that pass. */
  results(sheet, passes) {
    const { count } = sheet.inputs;
    const room = this.room(sheet, sheet.outputs.width);
    const found = passes ? rowsWhere(count, passes) : rowsWhere(count, () => true, room);
    const rows2 = found.slice(0, room);
    return this.charge(excerptOf(sheet, rows2, [pickResults(sheet, rows2)], passes ? found.length : count));
  }
  differences(frame, sides, found) {
    const rows2 = differingRows(found, this.room(frame, sides.length * sides[0].outputs.width));
    const picked = sides.map((side) => pickResults(side, rows2));
    return this.charge({ ...excerptOf(frame, rows2, picked, found.count().values), causes: found.causesIn(rows2) });
  }
};
function excerptOf(frame, rows2, sides, total) {
  const { space: space2, inputColumns: inputColumns2, outputColumns: outputColumns2, inputs, names, places } = pickFrame(frame, rows2);
  const sample = space2 === ROWS && frame.exhaustive?.exhausted && sampleIndexes(frame.exhaustive.exhausted.rows);
  const numbers = sample ? Array.from(places, (row) => sample.at(row) ?? row) : places;
  return { space: space2, inputColumns: inputColumns2, outputColumns: outputColumns2, inputs, names, rows: numbers, sides, total };
}
function differingRows(found, limit, first = 0) {
  const labels2 = found.labels(void 0, void 0, first);
  return rowsWhere(labels2.length, (row) => labels2[row] === WANTED, limit);
}
function rowsWhere(count, passes, limit = count) {
  const rows2 = new Uint32Array(Math.min(count, limit));
  let found = 0;
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows2[found++] = row;
  return rows2.subarray(0, found);
}
function fingerprintOf(labels2, tables) {
  const hash = createHash2("sha1").update(JSON.stringify(labels2));
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table));
  return hash.digest("hex");
}

// src/compare/comparison.ts
function describeCase(entry) {
  const { name: name2, probe, location, warnings } = entry;
  const common = { name: name2, probe, location, warnings };
  if (entry.status === "failed") return { status: "failed", failure: entry.failure, ...common };
  if (entry.status === "skipped") return { status: "skipped", note: entry.reason, ...common };
  return { status: "new", expectations: entry.expectations, ...common };
}
function describeReport(report) {
  const { definition, sameAs } = report;
  return { sweep: definition.sweep, sameAs: sameAs && sameAsVerdict(report, sameAs) };
}
function sameAsVerdict(report, { examples, ...counts }) {
  const table = (key, width) => {
    return { count: examples.length, width, words: Uint32Array.from(examples.flatMap((example) => example[key])) };
  };
  const inputs = table("input", report.inputs.width);
  const [first, second] = ["output", "other"].map((key) => ({ outputs: table(key, report.outputs.width) }));
  const frame = { ...rowsSheet(report), inputs, names: void 0, exhaustive: void 0 };
  const tolerances = frame.outputColumns.map(({ word }) => {
    const [low, high] = [word, word + 1].map((at) => BigInt(counts.masks.at(at) ?? 4294967295));
    return { mask: high << 32n | low, ulps: 0, nansAlike: counts.nansAlike };
  });
  const found = new Differences(frame, inputs.count, tolerances);
  found.add(inputs, first, second);
  const excerpt = new Excerpter().differences(frame, [first, second], found.settle());
  const rows2 = Array.from(excerpt.rows, (line) => examples[line].row - 1);
  const names = report.rowNames && rows2.map((row) => report.rowNames?.[row] ?? "");
  return {
    ...counts,
    firstBody: report.definition.body,
    exhaustive: report.exhausted !== void 0,
    counterexamples: { ...excerpt, rows: rows2, names }
  };
}
function comparedWords({ words: words2, inexact }) {
  return MARK_NAMES.reduce((left, mark) => left - inexact[mark], words2);
}
function whereOf({ result }) {
  const differing = result?.sheets.filter((sheet) => sheet.differing > 0 && !sheet.sampled) ?? [];
  const sentences = differing.flatMap(({ space: space2, where, blocks }) => {
    if (blocks) return `within ${rangesText(blocks.ranges)}`;
    return where?.phrase ? `${space2 === ROWS ? "" : `in \`${space2}\`, `}${plain(where.phrase)}` : [];
  });
  return sentences.length > 0 && sentences.length === differing.length ? sentences.join("; ") : null;
}
var MAX_RANGES = 4;
function rangesText(ranges) {
  const more = ranges.length > MAX_RANGES ? `; and ${counted(ranges.length - MAX_RANGES, "more range")}` : "";
  return ranges.slice(0, MAX_RANGES).join("; ") + more;
}
function countCases(comparisons) {
  const cases = comparisons.flatMap((comparison) => comparison.cases);
  const count = (passes) => new Set(cases.filter(passes).map(({ name: name2 }) => name2)).size;
  const notable = count(({ status }) => status !== "same" && status !== "skipped");
  const unskipped = count(({ status }) => status !== "skipped");
  return {
    changed: count(({ status }) => status === "changed"),
    drifted: count(({ result }) => result?.reason === "drift"),
    new: count(({ status }) => status === "new"),
    removed: count(({ status }) => status === "removed"),
    failed: count(({ status }) => status === "failed"),
    declined: count(({ status }) => status === "declined"),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations, sameAs }) => expectations?.unmet || sameAs?.differingRows)
  };
}
function isOfModel({ before, after }) {
  return before !== void 0 && after.setup?.kind === "model" && relationOf(before, after) === "model";
}

// src/compare/conditions/where.ts
import { createHash as createHash3 } from "node:crypto";
var MAX_PARTS = 4;
var PART_WORK = 6;
var LEAST_SHARE = 0.25;
var MAX_REMEMBERED_WORDS = 1 << 18;
var Locator = class {
  constructor(effort = new Effort()) {
    this.effort = effort;
  }
  effort;
  prepared = /* @__PURE__ */ new Map();
  locate(frame, found, { causes }) {
    const labels2 = found.labels();
    this.effort.earn(labels2.length);
    const prepared = this.prepare(frame);
    const columns2 = found.differingColumns;
    const noun = isMemory(frame.space) ? "words" : "rows";
    const isAll = !labels2.includes(UNWANTED);
    const exact = isAll ? void 0 : this.find(prepared, labels2, "exact");
    if (exact) return { phrase: phraseOf(exact, noun), extent: "exact", parts: [] };
    const necessary = isAll ? void 0 : this.find(prepared, labels2, "necessary");
    const subjects = columns2.length > 1 ? columns2.map((column2) => ({ output: column2.name, labels: () => found.labels([column2]) })) : causes.map(({ cause }) => ({ cause, labels: () => found.labels(columns2, cause) }));
    const parts = (subjects.length > 1 ? subjects : []).slice(0, MAX_PARTS).flatMap(({ labels: labels3, ...subject }) => {
      if (this.effort.left < PART_WORK * found.rowCount) return [];
      const some = labels3();
      this.effort.left -= PART_WORK * some.length;
      const one = this.find(prepared, some, "brief") ?? this.find(prepared, some, "necessary");
      const isNews = one && (one.matching === one.wanted || one.matching !== necessary?.matching && one.wanted >= LEAST_SHARE * one.matching);
      return isNews ? { ...subject, phrase: phraseOf(one, noun), exact: one.matching === one.wanted } : [];
    });
    const every = `${isMemory(frame.space) ? "at every offset" : "in every row"}${labels2.includes(UNKNOWN) ? " that was compared" : ""}`;
    if (isAll) return { phrase: [every], extent: "all", parts };
    const extent = necessary && necessary.matching === necessary.wanted ? "exact" : "some";
    return { phrase: necessary && phraseOf(necessary, noun), extent, parts };
  }
  prepare({ space: space2, inputs, inputColumns: inputColumns2, lanes, places }) {
    const key = JSON.stringify([inputColumns2, lanes]);
    const last = this.prepared.get(space2);
    if (!places && last?.key === key && isSameTable(last.inputs, inputs)) return last;
    const columns2 = inputColumns2.filter(({ role, isUnread }) => role !== "initial" && !isUnread);
    const isApart = lanes && inputs.count < (lanes.likely ? 1 : 2) * lanes.waveSize;
    const lane = lanes ? [laneQuantity({ ...lanes, likely: lanes.likely && !isApart }, places)] : [];
    const values = inputQuantities(columns2, inputs);
    const searches = (isApart ? [values, lane] : [[...values, ...lane]]).map(
      (some) => new ConditionSearch(some, this.effort)
    );
    const prepared = { key, inputs, searches, known: /* @__PURE__ */ new Map() };
    if (!places && inputs.words.length <= MAX_REMEMBERED_WORDS) this.prepared.set(space2, prepared);
    return prepared;
  }
  find(prepared, labels2, kind) {
    const { searches, known } = prepared;
    const search = () => kind === "necessary" ? searches[0].necessary(labels2) : searches[0].exact(labels2, kind === "brief") ?? searches.at(1)?.exact(labels2, true);
    if (labels2.length > MAX_REMEMBERED_WORDS) return search();
    const key = kind + createHash3("sha1").update(labels2).digest("base64");
    if (!known.has(key)) known.set(key, search());
    return known.get(key);
  }
};
function phraseOf({ phrase, wanted, matching }, noun) {
  if (matching === wanted) return ["exactly ", ...phrase];
  return ["only ", ...phrase, ` (${formatCount(wanted)} of those ${formatCount(matching)} ${noun})`];
}
var CaseLocator = class {
  constructor(points) {
    this.points = points;
    this.search = new ConditionSearch(axisQuantities(points), new Effort());
  }
  points;
  search;
  /** Such as "where `ieee` is 1". Undefined if they are all chosen, or if no short condition picks out just these. */
  locate(isChosen) {
    return this.search.exact(
      Uint8Array.from(this.points, (_, i) => isChosen(i) ? WANTED : UNWANTED),
      true
    )?.phrase;
  }
};

// src/compare/digests.ts
function floatClasses(format, sign) {
  const [base, inf, minus] = [
    sign === "negative" ? signBit(format) : 0n,
    infinity(format),
    sign === "negative" ? "-" : ""
  ];
  const normal2 = 1n << BigInt(format.fractionBits);
  return [
    [base, `${minus}0`],
    [base + 1n, `every ${sign} denormal`],
    [base + normal2, `every ${sign} normal number`],
    [base + inf, `${minus}inf`],
    [base + inf + 1n, `every ${sign} signalling NaN`],
    [base + inf + normal2 / 2n, `every ${sign} quiet NaN`]
  ];
}
function asClasses(first, last, type) {
  const { float: float2, elements } = layoutOf(type);
  if (!float2 || elements > 1) return void 0;
  const classes = [...floatClasses(float2, "positive"), ...floatClasses(float2, "negative")];
  const starts = [...classes.map(([start]) => start), 2n * signBit(float2)];
  const [from, to] = [starts.indexOf(first), starts.indexOf(last + 1n)];
  if (from < 0 || to <= from + 1) return from >= 0 && to === from + 1 ? classes[from][1] : void 0;
  const names = classes.slice(from, to).map(([, name2]) => name2).join(", ");
  return names.replace(/-0, every negative denormal, .*negative quiet NaN/, `every ${type} with its sign set`).replace(/^0, every positive denormal, .*positive quiet NaN/, `every ${type} with its sign clear`).replace(/signalling NaN, every \w+ quiet NaN/g, "NaN").replace(/, ([^,]*)$/, " and $1");
}
function valueText(bits, type) {
  const words2 = new Uint32Array(2);
  storeBits(words2, 0, bits, type);
  const { hex, value: value2 } = decode(type, words2, 0);
  if (value2 === "") return `0x${hex}`;
  return layoutOf(type).float ? `${value2} (0x${hex})` : value2;
}
function rangesIn({ starts, counts }, columns2, ranges) {
  return ranges.map((range2, at) => ({
    ...range2,
    first: rangeValue(range2, starts[at], columns2[at].type),
    count: counts[at]
  }));
}
function rangeText(range2, { name: name2, type }, isAlone) {
  const { first, step, count } = range2;
  const last = rangeValue(range2, count - 1, type);
  if (count === 1) return `${name2} = ${valueText(first, type)}`;
  const set = step === 1n && (count === 2 ** bitsOf(type) ? `every ${type}` : asClasses(first, last, type));
  if (set) return isAlone ? set : `${set} as ${name2}`;
  return `${name2} from ${valueText(first, type)} to ${valueText(last, type)}${step === 1n ? "" : ` in steps of ${step}`}`;
}
function boxText(box, columns2, ranges) {
  const varying = [...ranges.keys()].filter((column2) => ranges[column2].count > 1);
  const taken = rangesIn(box, columns2, ranges);
  const told = varying.length > 0 ? varying : [0];
  return told.map((column2) => rangeText(taken[column2], columns2[column2], told.length === 1)).join(", with ");
}
function rangeYaml(range2, { name: name2, type }) {
  const { signed: signed2, elements, elementBits } = layoutOf(type);
  const text2 = (bits) => signed2 && elements === 1 ? String(BigInt.asIntN(elementBits, bits)) : `0x${bits.toString(16)}`;
  const [first, last] = [range2.first, rangeValue(range2, range2.count - 1, type)];
  if (range2.count === 1) return `${name2}: ${text2(first)}`;
  const [from, to] = last < first ? [first, last].map(text2) : [first, last].map((bits) => `0x${bits.toString(16)}`);
  return `${name2}: { from: ${from}, to: ${to}${range2.step === 1n ? "" : `, step: ${range2.step}`} }`;
}
function listingProbe(report, { ranges }, first, end) {
  const { definition, inputColumns: inputColumns2, outputColumns: outputColumns2, probe = "probe" } = report;
  const columns2 = inputColumns2 ?? UNTYPED_INPUTS;
  const typed = (some) => `{ ${some.map(({ name: name2, type, register }) => `${name2}: ${type}${register ? ` in ${register}` : ""}`).join(", ")} }`;
  const products = boxesOf(ranges, first, end).map(
    (box) => `{ ${rangesIn(box, columns2, ranges).map((range2, at) => rangeYaml(range2, columns2[at])).join(", ")} }`
  );
  const rows2 = end - first > LIMITS.rowsPerCase ? [`exhaust: ${products[0]}`] : ["generate:", ...products.map((one) => `  - product: ${one}`)];
  return [
    `- id: ${probe.slice(0, LIMITS.idLength - "-rows".length)}-rows`,
    "body: |",
    ...definition.body.trimEnd().split("\n").map((line) => `  ${line.trim()}`),
    `modes: { ${MODE_NAMES.map((name2) => `${name2}: ${definition.modes[name2] ?? 0}`).join(", ")} }`,
    ...definition.waveSize === DEFAULT_SETTINGS.waveSize ? [] : [`wave: ${definition.waveSize}`],
    ...inputColumns2 ? [`inputs: ${typed(inputColumns2)}`] : [],
    `outputs: ${outputColumns2 ? typed(outputColumns2) : report.outputs.width}`,
    ...rows2
  ].join("\n  ");
}
function describeBlocks(report, blocks) {
  const exhausted = report.exhausted;
  const { rows: rows2, blockRows, ranges } = exhausted;
  const endOf = (block) => Math.min(rows2, (block + 1) * blockRows);
  const stretches = [];
  for (const block of blocks) {
    const last = stretches.at(-1);
    if (last?.[1] === block * blockRows) last[1] = endOf(block);
    else stretches.push([block * blockRows, endOf(block)]);
  }
  return {
    ranges: stretches.flatMap(([first, end]) => boxesOf(ranges, first, end)).map((box) => boxText(box, report.inputColumns ?? UNTYPED_INPUTS, ranges)),
    rows: stretches.reduce((sum, [first, end]) => sum + end - first, 0),
    probe: listingProbe(report, exhausted, blocks[0] * blockRows, endOf(blocks[0]))
  };
}

// src/compare/pair-rows.ts
import { randomInt } from "node:crypto";
var UNPAIRED = -1;
var DIGIT_BITS = 11;
function pairRows(before, after) {
  const partners = new Int32Array(after.count).fill(UNPAIRED);
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row;
  const seed = randomInt(2 ** 30);
  const [was, is] = [before, after].map((table) => sortedByHash(hashMoved(table, partners, seed)));
  merge(before, was, after, is, partners);
  return partners;
}
function isSameRow(a, rowA, b, rowB) {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0;
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false;
  }
  return true;
}
function merge(before, was, after, is, partners) {
  const { rows: rows2, hashes } = was;
  for (let i = 0, first = 0; i < is.rows.length; i++) {
    const hash = is.hashes[i];
    while (first < rows2.length && (hashes[first] < hash || rows2[first] === UNPAIRED)) first++;
    for (let at = first; at < rows2.length && hashes[at] === hash; at++) {
      if (rows2[at] === UNPAIRED || !isSameRow(before, rows2[at], after, is.rows[i])) continue;
      partners[is.rows[i]] = rows2[at];
      rows2[at] = UNPAIRED;
      break;
    }
  }
}
function hashMoved({ count, width, words: words2 }, partners, seed) {
  const [rows2, hashes] = [new Int32Array(count), new Int32Array(count)];
  let found = 0;
  for (let row = 0; row < count; row++) {
    if (row < partners.length && partners[row] === row) continue;
    let hash = seed;
    for (let word = 0, at = row * width; word < width; word++, at++) {
      if (words2[at] === 0) continue;
      hash = Math.imul(hash + word ^ words2[at], 2246822507);
      hash = Math.imul(hash ^ hash >>> 15, 3266489909);
      hash ^= hash >>> 16;
    }
    rows2[found] = row;
    hashes[found++] = hash >>> 1;
  }
  return { rows: rows2.subarray(0, found), hashes: hashes.subarray(0, found) };
}
function sortedByHash(from) {
  let to = { rows: new Int32Array(from.rows.length), hashes: new Int32Array(from.rows.length) };
  for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
    sortByDigit(from, to, shift);
    [from, to] = [to, from];
  }
  return from;
}
function sortByDigit({ rows: rows2, hashes }, to, shift) {
  const mask2 = (1 << DIGIT_BITS) - 1;
  const starts = new Int32Array(mask2 + 2);
  for (let i = 0; i < hashes.length; i++) starts[(hashes[i] >> shift & mask2) + 1]++;
  for (let digit = 1; digit <= mask2; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < hashes.length; i++) {
    const at = starts[hashes[i] >> shift & mask2]++;
    to.rows[at] = rows2[i];
    to.hashes[at] = hashes[i];
  }
}

// src/compare/compare-sheets.ts
var Examiner = class {
  excerpter;
  locator;
  constructor(wantedRows, effort) {
    this.locator = new Locator(effort);
    this.excerpter = new Excerpter(wantedRows);
  }
  describe(frame, found) {
    const { space: space2, exhaustive } = frame;
    const { tally: tally2, values } = found.count();
    const leans = [...found.leans].map(([{ name: name2 }, lean]) => ({ output: name2, lean }));
    const common = { ...tally2, space: space2, leans, sampled: exhaustive !== void 0 && space2 !== DIGESTS };
    if (values === 0 || common.sampled) return common;
    if (!exhaustive) return { ...common, where: this.locator.locate(frame, found, tally2) };
    const blocks = { ...describeBlocks(exhaustive, [...differingRows(found)]), differing: values };
    return { ...common, causes: [], blocks };
  }
};
var MANY_ROWS = 4096;
function differencesAmong(frame, pairs) {
  const { inputs } = frame;
  const all = new Differences(frame, inputs.count);
  all.rowCount = inputs.count;
  for (const [a, b] of pairs) {
    const one = new Differences(frame, inputs.count);
    if (!one.add(inputs, a, b, inputs.count > MANY_ROWS ? all : void 0)) continue;
    if (pairs.length === 1) return one.settle();
    all.include(one.settle());
  }
  return all;
}
function align(before, after) {
  const { count } = after.inputs;
  if (isSameTable(before.inputs, after.inputs))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 }, isAdded: () => false };
  const partners = pairRows(keysOf(before), keysOf(after));
  const places = rowsWhere(count, (row) => partners[row] >= 0);
  const earlierPlaces = places.map((row) => partners[row]);
  const compared = places.length;
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0);
  return {
    sides: [pickSheet(before, earlierPlaces), pickSheet(after, places)],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    isAdded: (row) => partners[row] < 0
  };
}
var SheetComparer = class {
  constructor(first, examiner, tolerances, capacity = LIMITS.rowsPerCase) {
    this.examiner = examiner;
    this.tolerances = tolerances;
    const { inputColumns: inputColumns2, outputColumns: outputColumns2 } = first;
    this.found = new Differences({ inputColumns: inputColumns2, outputColumns: outputColumns2 }, capacity, tolerances);
    this.room = examiner.excerpter.room(first, 2 * this.found.width);
  }
  examiner;
  tolerances;
  found;
  inexact = countMarks([]);
  kept = [];
  room;
  fingerprint = "";
  add(before, after) {
    const { found, inexact } = this;
    const first = found.rowCount;
    const marked = countMarks([before, after]);
    for (const mark of MARK_NAMES) inexact[mark] += marked[mark];
    if (!found.add(after.inputs, before, after)) return;
    this.fingerprint = fingerprintOf([this.fingerprint, first], [after.inputs, before.outputs, after.outputs]);
    if (this.room === 0) return;
    const rows2 = differingRows(found, this.room, first);
    this.room -= rows2.length;
    this.kept.push({
      rows: rows2.map((row) => first + row),
      sides: [before, after].map((side) => pickResults(side, rows2))
    });
  }
  /** `frame` has all the rows. */
  finish(frame, rows2, reread) {
    const { found, examiner, inexact, fingerprint } = this;
    const difference = examiner.describe(frame, found.settle());
    const excerpt = difference.differing > 0 ? this.excerpt(frame, reread) : void 0;
    return { ...difference, excerpt, rows: rows2, inexact, tolerated: found.tolerated, fingerprint };
  }
  excerpt(frame, reread) {
    const { found, kept } = this;
    const { excerpter } = this.examiner;
    const rows2 = new Uint32Array(kept.reduce((sum, piece) => sum + piece.rows.length, 0));
    const sides = [0, 1].map(() => emptyResults(rows2.length, found.width));
    let next = 0;
    for (const piece of kept) {
      rows2.set(piece.rows, next);
      sides.forEach((side, i) => placeResults(side, piece.sides[i], next));
      next += piece.rows.length;
    }
    const excerpt = { ...excerptOf(frame, rows2, sides, found.count().values), causes: found.causesIn(rows2) };
    const isShort = this.room === 0 && rows2.length < (excerpter.wantedRows ?? 0);
    const columns2 = { inputColumns: excerpt.inputColumns, outputColumns: excerpt.outputColumns };
    const whole2 = isShort && reread ? relisting(reread, columns2, found.verdicts, this.tolerances) : void 0;
    return excerpter.charge({ ...excerpt, whole: whole2 });
  }
};
var RELISTED_ROWS = 4096;
function relisting(reread, columns2, verdicts, tolerances) {
  return async function* () {
    for await (const sheets of reread()) {
      const { count } = sheets[1].inputs;
      for (let first = 0; first < count; first += RELISTED_ROWS) {
        const some = Uint32Array.from({ length: Math.min(RELISTED_ROWS, count - first) }, (_, row) => first + row);
        const [before, after] = sheets.map((sheet) => pickSheet(sheet, some));
        const found = new Differences(columns2, some.length, tolerances);
        if (found.add(after.inputs, before, after))
          yield new Excerpter().differences({ ...after, ...columns2 }, [before, after], found.settle(verdicts));
      }
    }
  };
}

// src/compare/compare-reports.ts
function heldReport(report) {
  return { blocks: () => [report], whole: () => report };
}
async function compareSources(sources, options) {
  const { examiner = new Examiner(), tolerances, check: check2 } = options;
  const whole2 = (before2, after2) => {
    check2?.(before2, after2);
    return { before: before2, after: after2, result: compareReports(before2, after2, { examiner, tolerances }, sources) };
  };
  let first;
  let rows2;
  for await (const pair of inStep(sources)) {
    if (!pair || first && !(lineUp(...first) && lineUp(...pair)))
      return whole2(await sources[0].whole(), await sources[1].whole());
    if (first && !rows2) check2?.(...first);
    if (first) (rows2 ??= new RowsComparer(first, examiner, tolerances)).add(...pair);
    first ??= pair;
  }
  const [before, after] = first;
  if (!rows2) return whole2(before, after);
  const sheet = rows2.finish(rereadingBlocks(sources));
  return { before, after, result: conclude(before, after, sheet, [], examiner, sources) };
}
async function* inStep(sources) {
  const [a, b] = sources.map(async function* (source) {
    yield* source.blocks();
  });
  try {
    for (; ; ) {
      const [before, after] = [await a.next(), await b.next()];
      if (before.done && after.done) return;
      yield before.done || after.done ? void 0 : [before.value, after.value];
    }
  } finally {
    await Promise.all([a.return(), b.return()]);
  }
}
function lineUp(before, after) {
  return String(before.outputRegisters) === String(after.outputRegisters) && isSameTable(before.inputs, after.inputs);
}
var RowsComparer = class {
  comparer;
  head;
  words;
  names = [];
  count = 0;
  constructor(first, examiner, tolerances) {
    this.head = first[1];
    const frame = { ...rowsSheet(this.head), inputColumns: allInputColumns(this.head) };
    this.comparer = new SheetComparer(frame, examiner, tolerances);
    this.words = new Uint32Array(LIMITS.rowsPerCase * this.head.inputs.width);
    this.add(...first);
  }
  add(before, after) {
    this.comparer.add(before, after);
    this.words.set(after.inputs.words, this.count * after.inputs.width);
    for (const name2 of after.rowNames ?? []) this.names.push(name2);
    this.count += after.inputs.count;
  }
  finish(reread) {
    const { count, head, comparer } = this;
    const { width } = head.inputs;
    const inputs = { count, width, words: this.words.subarray(0, count * width) };
    const names = head.rowNames && this.names;
    const frame = { ...rowsSheet(head), inputs, names, inputColumns: inputColumnsOf({ ...head, inputs }) };
    return comparer.finish(frame, { compared: count, added: 0, removed: 0, moved: 0 }, reread);
  }
};
function rereadingBlocks(sources) {
  return async function* () {
    let first = 0;
    for await (const pair of inStep(sources)) {
      if (!pair) return;
      const places = Uint32Array.from({ length: pair[1].inputs.count }, (_, row) => first + row);
      yield [rowsSheet(pair[0]), { ...rowsSheet(pair[1]), places }];
      first += places.length;
    }
  };
}
function rereadingWhole(sources, space2) {
  if (!sources) return void 0;
  return async function* () {
    const [before, after] = [await sources[0].whole(), await sources[1].whole()];
    const pairs = space2 === ROWS ? [sharedRows(before, after)] : sharedSheets(before, after);
    for (const pair of pairs) if (pair[0].space === space2) yield align(...pair).sides;
  };
}
function sharedRows(before, after) {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register));
  return [rowsSheet(before, shared), rowsSheet(after, shared)];
}
function sharedSheets(before, after) {
  const earlier = furtherSheets(before).filter(({ space: space2 }) => space2 !== DIGESTS || domainOf(before) === domainOf(after));
  return furtherSheets(after).flatMap(
    (sheet) => earlier.filter(({ space: space2 }) => space2 === sheet.space).map((was) => [was, sheet])
  );
}
function compareReports(before, after, { examiner = new Examiner(), tolerances } = {}, sources) {
  const { excerpter } = examiner;
  const alignment = align(...sharedRows(before, after));
  const [was, is] = alignment.sides;
  const comparer = new SheetComparer(is, examiner, tolerances, is.inputs.count);
  comparer.add(was, is);
  const rows2 = comparer.finish(is, alignment.rows, rereadingWhole(sources, ROWS));
  const additions = [];
  const addedRegisters = after.outputRegisters.filter((register) => !before.outputRegisters.includes(register));
  if (rows2.rows.added > 0 && after.outputs.width > 0)
    additions.push({ what: "rows", excerpt: excerpter.results(rowsSheet(after), alignment.isAdded) });
  if (addedRegisters.length > 0)
    additions.push({ what: "outputs", excerpt: excerpter.results(rowsSheet(after, addedRegisters)) });
  return conclude(before, after, rows2, additions, examiner, sources);
}
var UNEXPLAINED = { history: "drift", devices: "device", emulator: "model", model: "model" };
function conclude(before, after, rows2, additions, examiner, sources) {
  const relation = relationOf(before, after);
  const memory = compareFurther(before, after, examiner, sources);
  const sheets = [rows2, ...memory.sheets];
  const ofWords = sheets.filter(({ space: space2 }) => space2 !== DIGESTS);
  const only = (a, b) => a.outputRegisters.filter((name2) => !b.outputRegisters.includes(name2));
  const [added, removed] = [only(after, before), only(before, after)];
  const registers = { compared: after.outputRegisters.length - added.length, added, removed };
  const edits = definitionChanges(before, after).filter(({ field }) => relation !== "model" || field !== "exhaust");
  const shifted = rows2.rows.added + rows2.rows.removed + rows2.rows.moved > 0;
  const positionMatters = shifted && !isLaneIndependent(after.definition.body);
  const isExplained = positionMatters || edits.some(canExplain);
  const isResized = sheets.some((sheet) => sheet.rows.added + sheet.rows.removed > 0) || added.length + removed.length > 0 || edits.some(({ field }) => field === "capture" || field === "exhaust");
  const differs = sheets.some(({ differing }) => differing > 0);
  const reason = differs && !isExplained ? UNEXPLAINED[relation] : differs || isResized ? "definition" : void 0;
  const inexact = countMarks([]);
  for (const sheet of ofWords) for (const mark of MARK_NAMES) inexact[mark] += sheet.inexact[mark];
  const all = [...additions, ...memory.additions];
  const shown = all.flatMap(({ excerpt }) => [excerpt.inputs, excerpt.sides[0].outputs]);
  const fingerprints = sheets.map(({ fingerprint }) => fingerprint);
  return {
    ...sumTallies(ofWords),
    reason,
    edits,
    setupChanges: setupChanges(before, after, !isExplained),
    bodies: reason || edits.length > 0 ? bodyTextsToDiff(before, after) : void 0,
    registers,
    positionMatters,
    inexact,
    sheets,
    additions: all,
    fingerprint: reason ? fingerprintOf([after.outputRegisters, fingerprints], shown) : ""
  };
}
function compareFurther(before, after, examiner, sources) {
  const additions = [];
  const show = (sheet, isAdded) => {
    const excerpt = examiner.excerpter.results(sheet, (row) => isAdded(row) && isWritten(sheet, row));
    additions.push({ what: "memory", excerpt });
  };
  const pairs = sharedSheets(before, after);
  const sheets = pairs.map((pair) => {
    const { sides, rows: rows2, isAdded } = align(...pair);
    const comparer = new SheetComparer(sides[1], examiner, void 0, rows2.compared);
    comparer.add(...sides);
    if (rows2.added > 0) show(pair[1], isAdded);
    return comparer.finish(sides[1], rows2, rereadingWhole(sources, pair[1].space));
  });
  const isNew = (space2) => isMemory(space2) && !sheets.some((sheet) => sheet.space === space2);
  if (after.captured?.some(({ space: space2 }) => isNew(space2))) {
    for (const sheet of furtherSheets(after)) if (isNew(sheet.space)) show(sheet, () => true);
  }
  return { sheets, additions };
}
function bodyTextsToDiff(before, after) {
  const [was, is] = [before.definition.body, after.definition.body];
  if (!before.family || !after.family || before.family.template === after.family.template !== (was === is))
    return [was, is];
  return [before.family.template, after.family.template];
}

// src/compare/agreement.ts
var Agreement = class {
  constructor(maxGroups = Infinity) {
    this.maxGroups = maxGroups;
  }
  maxGroups;
  /** For each group, what its members together know. */
  groups = [];
  byFingerprint = /* @__PURE__ */ new Map();
  hasMarks = false;
  /** Returns the group's index, or -1 when it would be one too many. */
  add(sheets) {
    const answer = sheets.map(({ outputs, marks }) => ({ outputs, marks }));
    this.hasMarks ||= answer.some(({ marks }) => marks);
    const index = this.groupOf(answer);
    if (index >= this.maxGroups) return -1;
    this.groups[index] = this.groups.at(index)?.map((results, i) => pooledResults(results, answer[i])) ?? answer;
    return index;
  }
  groupOf(answer) {
    const { groups, byFingerprint } = this;
    const isLookedUp = !this.hasMarks && groups.length > FEW_GROUPS;
    if (!isLookedUp) {
      const index = groups.findIndex((group) => group.every((results, i) => agree(results, answer[i])));
      return index < 0 ? groups.length : index;
    }
    const keyOf = (one) => fingerprintOf(
      "",
      one.map(({ outputs }) => outputs)
    );
    while (byFingerprint.size < groups.length) byFingerprint.set(keyOf(groups[byFingerprint.size]), byFingerprint.size);
    return byFingerprint.get(keyOf(answer)) ?? groups.length;
  }
};
var FEW_GROUPS = 8;
function agree(a, b) {
  if (!a.marks && !b.marks) return isSameTable(a.outputs, b.outputs);
  const [wordsA, wordsB] = [a.outputs.words, b.outputs.words];
  for (let at = 0; at < wordsA.length; at++)
    if (wordsA[at] !== wordsB[at] && isExact(a, at) && isExact(b, at)) return false;
  return true;
}
function linesAlong(axis, cases) {
  const others = Object.keys(cases[0].point).filter((name2) => name2 !== axis);
  return groupBy(cases, ({ point }) => JSON.stringify(others.map((name2) => point[name2]))).filter(
    ({ length }) => length > 1
  );
}
function pairsIn(lines) {
  const pairs = /* @__PURE__ */ new Map();
  for (const line of lines) {
    const [first, ...rest] = new Set(line.map(({ group }) => group));
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other]);
  }
  return [...pairs.values()];
}
var MAX_POINTS_NAMED = 3;
var MAX_VALUES_NAMED = 6;
function nameGroups(cases, axes) {
  const valuesIn = (some, axis) => [...new Set(some.map(({ point }) => point[axis]))];
  const sizes = axes.map((axis) => valuesIn(cases, axis).length);
  const textOf = ({ point }) => pointText(axes.map((axis) => [axis, point[axis]]));
  return groupBy(cases, ({ group }) => String(group)).map((members) => {
    const points = [...new Set(members.map(textOf))];
    if (points.length === 1) return points[0];
    const limits = axes.map((axis) => ({ axis, values: valuesIn(members, axis) })).filter(({ values }, i) => values.length < sizes[i]);
    const isInside = ({ point }) => limits.every(({ axis, values }) => values.includes(point[axis]));
    if (cases.every((one) => one.group === members[0].group || !isInside(one)))
      return pointText(limits.map(({ axis, values }) => [axis, valuesText(values)]));
    const shown = points.join().length > 60 ? 1 : MAX_POINTS_NAMED;
    return points.slice(0, shown).join(" or ") + (points.length > shown ? ` or ${points.length - shown} more` : "");
  });
}
function valuesText(values) {
  const more = values.length > MAX_VALUES_NAMED ? `/(${values.length - MAX_VALUES_NAMED} more)` : "";
  return values.slice(0, MAX_VALUES_NAMED).join("/") + more;
}

// src/compare/probe-results.ts
var MAX_KEPT_WORDS = 1 << 25;
var ProbeCollector = class {
  constructor(probe, first) {
    this.probe = probe;
    this.first = first;
    this.sheets = sheetsOf(first);
    this.settings = settingsOf(first);
    const words2 = this.sheets.reduce((sum, { outputs }) => sum + outputs.words.length, 0);
    this.agreement = new Agreement(Math.max(2, Math.floor(MAX_KEPT_WORDS / words2)));
  }
  probe;
  first;
  agreement;
  sheets;
  /** By outcome and sheet, where `isApproximated`. */
  approximated = [];
  /** By sheet: all that any axis changes. */
  alongAxes = [];
  names = [];
  placed = [];
  varying = /* @__PURE__ */ new Set();
  waits = [];
  settings;
  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name2, report) {
    const { first } = this;
    const sheets = report === first ? this.sheets : sheetsOf(report);
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join());
      if (axes === "" || axes !== firstAxes || report.probe !== first.probe || !haveOneShape(sheets, this.sheets))
        return false;
    }
    const settings2 = settingsOf(report);
    for (const key in { ...settings2, ...this.settings }) if (settings2[key] !== this.settings[key]) this.varying.add(key);
    this.names.push(name2);
    if (report.insertedWaits?.length) this.waits.push(report.insertedWaits);
    const group = this.agreement.add(
      sheets.map((sheet) => isApproximated(sheet) ? { outputs: sheet.outputs } : sheet)
    );
    if (group < 0) return true;
    this.placed.push({ point: report.definition.sweep, group });
    sheets.forEach((sheet, i) => isApproximated(sheet) && this.keepApproximations(sheet, group, i));
    return true;
  }
  keepApproximations(sheet, group, index) {
    const kept = (this.approximated[group] ??= [])[index] ??= { outputs: sheet.outputs };
    for (let at = 0; at < sheet.outputs.words.length; at++) if (!isExact(sheet, at)) addMark(kept, at, "approximate");
  }
  /** Each outcome's results in one sheet, with all their marks. */
  shownIn(index) {
    return this.agreement.groups.map((answer, group) => this.approximated.at(group)?.[index] ?? answer[index]);
  }
  finish(examiner) {
    const { first, placed, names, sheets } = this;
    const { groups } = this.agreement;
    const sizeOf3 = (axis) => new Set(placed.map(({ point }) => point[axis])).size;
    const swept = Object.keys(first.definition.sweep).filter((axis) => sizeOf3(axis) > 1);
    const axes = swept.map((axis) => this.effectOf(axis, examiner));
    const isComplete = placed.length === swept.reduce((size, axis) => size * sizeOf3(axis), 1);
    const mattering = axes.filter((axis) => !isComplete || !axis.sheets?.every(({ differing }) => differing === 0));
    const inexact = countMarks([]);
    for (const [i, { space: space2 }] of sheets.entries()) {
      const counts = countMarks(space2 === DIGESTS ? [] : this.shownIn(i));
      for (const mark of MARK_NAMES) inexact[mark] += counts[mark];
    }
    const tables = [...sheets.map(({ inputs }) => inputs), ...groups.flat().map(({ outputs }) => outputs)];
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      target: first.target,
      definition: first.definition,
      body: names.length > 1 && first.family?.template || first.definition.body,
      varying: [...this.varying],
      waits: groupBy(this.waits, (waits) => JSON.stringify(waits)).map((all) => ({
        inserted: all[0],
        cases: all.length
      })),
      rowCount: first.inputs.count,
      exhausted: this.exhausted(),
      inexact,
      axes,
      outcomes: nameGroups(
        placed,
        mattering.map(({ name: name2 }) => name2)
      ),
      unexamined: names.length - placed.length,
      sheets: sheets.flatMap(
        (sheet, i) => sheet.space === DIGESTS || sheet.outputs.width === 0 ? [] : this.resultsIn(i, isComplete, examiner)
      ),
      fingerprint: fingerprintOf([names, placed], tables)
    };
  }
  sidesOf(sheet, pairs) {
    const { groups } = this.agreement;
    return pairs.map(([a, b]) => [groups[a][sheet], groups[b][sheet]]);
  }
  effectOf(name2, examiner) {
    const isParam = Object.hasOwn(this.first.family?.params ?? {}, name2);
    const lines = linesAlong(name2, this.placed);
    if (lines.length === 0) return { name: name2, isParam, alike: [] };
    const pairs = pairsIn(lines);
    const sheets = this.sheets.map((sheet, i) => {
      const lanes = this.varying.has("wave_size") && sheet.lanes ? { ...sheet.lanes, waveSize: 64 } : sheet.lanes;
      const frame = { ...sheet, lanes: name2 === "wave" || !this.varying.has("wave_size") ? lanes : void 0 };
      const found = differencesAmong(frame, this.sidesOf(i, pairs));
      (this.alongAxes[i] ??= differencesAmong(sheet, [])).include(found);
      return examiner.describe(frame, found);
    });
    const others = lines.map(
      ([{ point }]) => Object.fromEntries(Object.entries(point).filter(([axis]) => axis !== name2))
    );
    const matters = lines.map((line) => line.some(({ group }) => group !== line[0].group));
    const mattering = matters.filter(Boolean).length;
    const where = new CaseLocator(others).locate((i) => matters[i]);
    const among = mattering < lines.length ? { mattering, of: lines.length, where } : void 0;
    return { name: name2, isParam, sheets, among, alike: valuesAlike(name2, lines) };
  }
  resultsIn(index, isComplete, { excerpter }) {
    const sides = this.shownIn(index);
    const sheet = { ...this.sheets[index], ...sides[0] };
    const found = this.alongAxes.at(index) ?? differencesAmong(sheet, []);
    const pairs = isComplete ? [] : sides.slice(1).map((_, i) => [0, i + 1]);
    found.include(differencesAmong(sheet, this.sidesOf(index, pairs)));
    const labels2 = found.labels();
    const isShown = (row) => !isMemory(sheet.space) || isWritten(sheet, row);
    const isSwept = labels2.includes(WANTED);
    const isSteady = (row) => labels2[row] !== WANTED && isShown(row);
    return {
      swept: isSwept ? excerpter.differences(sheet, sides, found) : void 0,
      steady: excerpter.results(sheet, isSwept || isMemory(sheet.space) ? isSteady : void 0),
      rowCount: sheet.inputs.count
    };
  }
  exhausted() {
    const { first } = this;
    if (!first.exhausted) return void 0;
    const { rows: rows2, digests } = first.exhausted;
    const marked = countMarks(this.agreement.groups.map((answer) => answer[answer.length - 1]));
    const { ranges } = describeBlocks(first, [...digests.keys()]);
    return { rows: rows2, blocks: digests.length, inexact: marked.approximate / 2, ranges };
  }
};
function isApproximated(sheet) {
  return sheet.space !== DIGESTS && usesMark(sheet, "approximate") && !usesMark(sheet, "unstable");
}
function valuesAlike(axis, lines) {
  const values = lines[0].map(({ point }) => point[axis]);
  if (!lines.every((line) => line.length === values.length && line.every(({ point }, i) => point[axis] === values[i])))
    return [];
  return groupBy(values.map(String), (_, i) => lines.map((line) => line[i].group).join()).filter(
    ({ length }) => length > 1
  );
}
function settingsOf({ definition, target }) {
  const fields = definition.descriptors.flatMap(
    (record3) => Object.entries(shownFields(record3, target)).map(([name2, value2]) => [`s${record3.register}.${name2}`, value2])
  );
  return { ...definition.modes, wave_size: definition.waveSize, ...Object.fromEntries(fields) };
}
var ResultsCollector = class {
  constructor(examiner) {
    this.examiner = examiner;
  }
  examiner;
  finished = [];
  current;
  add(name2, report) {
    if (this.current?.add(name2, report)) return;
    this.finish();
    this.current = new ProbeCollector(report.probe ?? name2, report);
    this.current.add(name2, report);
  }
  finish() {
    if (this.current) this.finished.push(this.current.finish(this.examiner));
    this.current = void 0;
    return this.finished;
  }
};

// src/compare/compare-runs.ts
async function compareRuns(before, after, wantedRows) {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) };
  const againstEmulator = sides.before !== void 0 && relationOf(sides.before, sides.after) === "emulator";
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]));
  const examiner = new Examiner(wantedRows);
  const fresh = new ResultsCollector(examiner);
  const cases = [];
  for (const entry of after.index.cases) {
    const { name: name2 } = entry;
    const was = earlier.get(name2);
    earlier.delete(name2);
    const own = describeCase(entry);
    const unmodelled = againstEmulator ? whyUnmodelled(after.index, entry, was) : void 0;
    if (unmodelled) {
      cases.push({ ...own, status: "skipped", failure: void 0, note: unmodelled });
    } else if (entry.status !== "measured") {
      cases.push(own);
    } else if (before && was?.status === "measured") {
      const { result, after: report } = await compareSources([sourceIn(before, name2), sourceIn(after, name2)], {
        examiner
      });
      cases.push({ ...own, ...describeReport(report), status: result.reason ? "changed" : "same", result });
    } else {
      const report = await after.report(name2);
      fresh.add(name2, report);
      cases.push({ ...own, ...describeReport(report), note: before && whyNoBaseline(before.index, was) });
    }
  }
  return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() };
}
function sourceIn(run, name2) {
  return { blocks: () => blocksOf(run, name2), whole: () => run.report(name2) };
}
function absentCases(entries, index) {
  const gap = gapIn(index);
  const probes = new Set(index.cases.map(({ probe }) => probe));
  return entries.map(({ name: name2, probe }) => {
    if (gap) return { name: name2, probe, status: "skipped", note: `not in this run, which ${gap}` };
    return { name: name2, probe, status: "removed", note: probes.has(probe) ? "the probe's sweep has changed." : void 0 };
  });
}
function sideOf({ setup, commit, time, shard, only, stopped }) {
  return { target: setup.device.target, setup, commit, time, shard, only, stopped };
}
function whyUnmodelled({ setup }, entry, was) {
  const emulated = setup.kind === "emulator" ? entry : entry.status === "measured" ? was : void 0;
  if (emulated?.status !== "failed" || emulated.failure.kind !== "unsupported") return void 0;
  return `the emulator has no answer: ${emulated.failure.message}`;
}
function whyNoBaseline(index, was) {
  if (was) return was.status === "failed" ? "it failed in the baseline" : "the baseline skipped it";
  const gap = gapIn(index);
  return gap && `not in the baseline, which ${gap}`;
}
function gapIn({ shard, only, stopped }) {
  if (stopped !== void 0) return "is incomplete";
  if (shard && shard.count > 1) return `is shard ${shard.index}/${shard.count}`;
  return only?.length ? "has only chosen probes" : void 0;
}

// src/action/findings.ts
var NO_BASELINE = "There is no baseline, so every case counts as new.";
function cutToShard(baseline, { index: { shard, cases } }) {
  if (!shard || shard.count === 1) return baseline;
  const names = new Set(cases.map(({ name: name2 }) => name2));
  return {
    ...baseline,
    index: { ...baseline.index, cases: baseline.index.cases.filter(({ name: name2 }) => names.has(name2)) }
  };
}
async function compareDevice(run, baseline, emulated) {
  return {
    comparison: await compareRuns(baseline && cutToShard(baseline.run, run), run),
    baseline: baseline?.sentence ?? NO_BASELINE,
    surprises: emulated && await compareRuns(emulated, run)
  };
}
function findingsOf(subject, found) {
  const { devices = [], notices = [] } = found;
  const baselines = devices.flatMap(({ comparison }) => comparison.before ?? []);
  const [commit, ...others] = new Set(baselines.map((baseline) => baseline.commit));
  const narrowed = subject.narrowedTo ? [`The request was for ${subject.narrowedTo.join(" and ")} only.`] : [];
  const lacking = subject.lacking?.length ? [`No runner has ${subject.lacking.join(" or ")}.`] : [];
  return {
    ...found,
    head: { commit: subject.commit, label: subject.pull === void 0 ? "this run" : "this pull request" },
    base: baselines.length > 0 ? { label: subject.base.branch, commit: others.length ? void 0 : commit } : void 0,
    devices,
    notices: [...narrowed, ...lacking, ...notices]
  };
}
function tally({ devices, disagreements = [], missing = [], absent = [] }) {
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name: name2 }) => name2));
  const counts = countCases(devices.map(({ comparison }) => comparison));
  return { ...counts, disagreements: disputed.size, missing: missing.length, absent: absent.length };
}
function conditionsOf(findings) {
  const counts = tally(findings);
  const isCutShort = findings.devices.some(({ comparison }) => comparison.after.stopped !== void 0);
  const holds = {
    errors: counts.failed + counts.missing > 0 || isCutShort || findings.devices.length === 0,
    expectations: counts.unmet > 0,
    drift: counts.drifted > 0,
    changes: counts.changed + counts.new + counts.removed > 0
  };
  return Object.keys(holds).filter((condition) => holds[condition]);
}
function failStep(message) {
  annotate("error", message);
  process.exitCode = 1;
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
  const marked = (name2, { setup }) => `${setup ? MARKS[setup.kind] : ""} ${name2}`.trim();
  const short = sources.map((source) => marked(source.target, source));
  const long = sources.map(
    (source) => marked(`${source.setup ? nameOf(source.setup) : ""} ${source.target}`.trim(), source)
  );
  const count = (labels2, label) => labels2.filter((other) => other === label).length;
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

// src/action/outputs.ts
import { writeFileSync } from "node:fs";
var OUTPUT_NAMES = [
  "approved",
  "commit",
  "pull-request",
  "matrix",
  "required-matrix",
  "optional-matrix",
  "plan",
  "changed",
  "drifted",
  "new",
  "removed",
  "failed",
  "skipped",
  "same",
  "unmet",
  "disagreements",
  "missing",
  "absent",
  "fixed",
  "broken",
  "hardware-executed",
  "run-folder",
  "artifact-name",
  "artifact-id",
  "artifact-url",
  "page-url",
  "patch-url",
  "comment-url"
];
var MAX_SUMMARY_BYTES = 2 ** 20;
function setOutputs(outputs) {
  for (const name2 of OUTPUT_NAMES) if (outputs[name2] !== void 0) setOutput(name2, outputs[name2]);
}
function writeSummary(markdown) {
  const file = variable("GITHUB_STEP_SUMMARY");
  if (file) writeFileSync(file, markdown);
}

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
  const notes = examples.slice(0, Math.min(unmet, MAX_EXAMPLES)).map(({ row, rowName: rowName2, column: column2, expected, actual }) => {
    const place = row === 0 ? [`In ${column2}`] : [`Row ${row}${rowName2 ? ` (${rowName2})` : ""}, `, code(column2)];
    return [...place, ": expected ", code(expected), ", got ", code(actual), "."];
  });
  return {
    summary: [`${formatCount(unmet)} of ${formatCount(checked)} pinned values ${unmet === 1 ? "is" : "are"} not met.`],
    notes
  };
}
function sameAsText({ rows: rows2, differingRows: differingRows2, undecidedRows, exhaustive }, origin) {
  const noun = exhaustive ? "input" : "row";
  const on = `on ${targetText(origin)}`;
  if (differingRows2 > 0) return `differ for ${formatCount(differingRows2)} of ${counted(rows2, noun)} ${on}`;
  if (undecidedRows === 0) return `the same for ${rows2 === 1 ? `the one ${noun}` : `all ${counted(rows2, noun)}`} ${on}`;
  const judged = undecidedRows === rows2 ? "none" : `only ${formatCount(rows2 - undecidedRows)}`;
  return `not known to be the same ${on}: ${judged} of ${counted(rows2, noun)} could be judged`;
}
function sameAsParts(verdict, origin) {
  const { body, masks, nansAlike, differingRows: differingRows2, undecidedRows, counterexamples } = verdict;
  const notes = [
    masks.some((mask2) => mask2 !== 4294967295) && "Only the bits under the mask count.",
    nansAlike && "Any two NaNs count as the same.",
    undecidedRows > 0 && `Not judged, since a word is approximate or unstable: ${counted(undecidedRows, "row")}.`
  ];
  const caption = differingRows2 > counterexamples.rows.length ? "The lowest counterexamples" : "The counterexamples";
  return {
    summary: [`the two bodies ${differingRows2 > 0 ? "" : "are "}${sameAsText(verdict, origin)}.`],
    among: deviceLabels([origin]),
    body: verdict.firstBody,
    notes: notes.flatMap((note) => note ? [[note]] : []),
    listings: differingRows2 > 0 ? [{ language: "asm", caption: "The second body", text: body }] : [],
    tables: [{ caption, excerpt: counterexamples, labels: ["body", "same_as"] }],
    fingerprint: fingerprintOf("", [counterexamples.inputs, ...counterexamples.sides.map(({ outputs }) => outputs)])
  };
}

// src/action/annotations.ts
function annotateOnce(level, problems) {
  const groups = /* @__PURE__ */ new Map();
  for (const [who, problem] of problems) {
    const group = groups.get(formatProblem(problem)) ?? { problem, names: /* @__PURE__ */ new Set() };
    groups.set(formatProblem(problem), { problem, names: group.names.add(who) });
  }
  for (const { problem, names } of groups.values()) {
    const [first] = names;
    const who = names.size > 1 ? `${first} and ${names.size - 1} more` : first;
    annotate(level, { ...problem, message: `${who}: ${problem.message}` });
  }
}
function describeUnmet({ row, rowName: rowName2, column: column2, expected, actual }) {
  const place = row === 0 ? column2 : `in row ${row}${rowName2 ? ` (${rowName2})` : ""}, ${column2}`;
  return `; ${place} is ${actual}, not ${expected}`;
}
function errorsOf(entry, side) {
  const { location, failure, expectations, sameAs } = entry;
  if (failure) return [failure.file === void 0 ? { ...failure, ...location } : failure];
  const { checked, unmet } = pinnedPart(entry);
  const [example] = expectations?.examples ?? [];
  const messages = [
    unmet > 0 && `${unmet} of ${checked} expectations unmet${example ? describeUnmet(example) : ""}`,
    sameAs && sameAs.differingRows > 0 && `the two bodies ${sameAsText(sameAs, side)}`
  ];
  return messages.flatMap((message) => message ? { ...location, message } : []);
}
function warningsOf({ location, warnings = [], result }) {
  const drift = { ...location, message: "the results drifted, though the probe is the same" };
  return result?.reason === "drift" ? [drift, ...warnings] : warnings;
}
function annotateFindings({ errors = [], devices }) {
  const collect = (problemsOf) => devices.flatMap(
    ({ comparison: { cases, after } }) => cases.flatMap(
      (entry) => problemsOf(entry, after).map((it) => [`${entry.name} on ${after.target}`, it])
    )
  );
  for (const problem of errors) annotate("error", problem);
  annotateOnce("error", collect(errorsOf));
  annotateOnce("warning", collect(warningsOf));
}

export {
  folderSource,
  itemsOf,
  YamlTree,
  applyingExpectation,
  coversPoint,
  checkExpectations,
  expectedWord,
  ANY_VALUE,
  isRow,
  isNamedRows,
  loadManifest,
  loadProbes,
  casesOf,
  writeWhole,
  reportFields,
  inertJson,
  putWords,
  createRunWriter,
  runCases,
  checkedOutCommit,
  matrixOf,
  workspace,
  readsWorkspace,
  filesByApi,
  filesOfCommit,
  filesOf,
  readCases,
  withAdvice,
  readFleet,
  ROWS,
  DIGESTS,
  isMemory,
  sheetsOf,
  haveOneShape,
  relationOf,
  definitionChanges,
  canExplain,
  isLabel,
  decode,
  code,
  quoted,
  plain,
  joined,
  series,
  listed,
  CaseLocator,
  CAUSE_NAMES,
  causeWording,
  sumTallies,
  fingerprintOf,
  Examiner,
  differencesAmong,
  heldReport,
  compareSources,
  describeCase,
  comparedWords,
  whereOf,
  rangesText,
  countCases,
  isOfModel,
  Agreement,
  compareDevice,
  findingsOf,
  tally,
  conditionsOf,
  failStep,
  deviceTitle,
  targetText,
  deviceLabels,
  notHardwareWarning,
  MAX_SUMMARY_BYTES,
  setOutputs,
  writeSummary,
  HEADINGS,
  finding,
  titleOf,
  scopeOf,
  notesOf,
  statusFindings,
  problemPhrase,
  annotateOnce,
  annotateFindings
};
