import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deviceRequest,
  keptSession,
  measureCases,
  ownerLimits
} from "./chunk-SC5YQLTQ.js";
import {
  casesFromOptions,
  probeSchema
} from "./chunk-QTORV5ZQ.js";
import "./chunk-RYMLEUJM.js";
import {
  parseBody
} from "./chunk-Y2CJ5CBA.js";
import "./chunk-55C6VSKI.js";
import "./chunk-G5NF7NPZ.js";
import "./chunk-IHJ66U6K.js";
import {
  tableRows
} from "./chunk-YLDSQ3OZ.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-Z2GZFWYS.js";
import "./chunk-67G4YMP7.js";
import "./chunk-5XSUFRHW.js";
import "./chunk-5ARGSR4J.js";
import {
  hasMark,
  isExact,
  usesMark
} from "./chunk-AKXTBTJJ.js";
import {
  MODE_NAMES
} from "./chunk-FHYMQC4K.js";
import {
  quote,
  suggest
} from "./chunk-4LDZACXJ.js";
import "./chunk-FDDPARTA.js";
import {
  counted,
  formatBytes,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  LIMITS,
  USUAL_OUTPUT_WORDS
} from "./chunk-YLP2NUSS.js";
import {
  OracleError,
  formatProblem
} from "./chunk-CTRFZ2RZ.js";

// src/jobs/probe-case.ts
function probeCases(cases, options, lend2) {
  const [request, limits] = [deviceRequest(options), ownerLimits()];
  const { signal, onNote } = options;
  return lend2(request, async (session) => {
    const outcomes = [];
    let broken;
    for (const note of session.opened.notes) onNote?.(note);
    await measureCases(session, cases, {
      limits,
      signal,
      onNote,
      onBroken: (error) => broken = { error },
      onOutcome: (_, outcome) => void outcomes.push(outcome)
    });
    if (broken) throw broken.error;
    return { setup: session.opened.setup, outcomes };
  });
}

// src/jobs/library.ts
var DEVICE_OPTIONS = ["runtime", "assembler", "device", "target"];
var MEASURING_OPTIONS = [...DEVICE_OPTIONS, "trustBody", "signal"];
var PROBE_KEYS = Object.keys(probeSchema.shape).filter(
  (key) => !/^(id|description|targets|expect|.*_file)$/.test(key)
);
var lend = keptSession();
var emitted = /* @__PURE__ */ new Set();
function warnOfUnknown(options, known, name, noun = "option") {
  const unknown = Object.entries(options).filter(([key, value]) => value !== void 0 && !known.includes(key));
  return unknown.map(([key]) => {
    const message = `${name}() has no ${noun} ${quote(key)}, and ignores it${suggest(key, known)}`;
    if (!emitted.has(message)) process.emitWarning(message, "HwOracleWarning");
    emitted.add(message);
    return { message };
  });
}
function wordRows(rows) {
  if (rows.length > LIMITS.rowsPerCase)
    throw new OracleError(`the rows are over the limit of ${formatCount(LIMITS.rowsPerCase)}`);
  const words = new Uint32Array(rows.length * 4);
  for (const [index, row] of rows.entries()) {
    if (row?.length !== 4 || Array.from(row).some((word) => typeof word !== "number" || word >>> 0 !== word))
      throw new OracleError(`row ${index + 1} must be four whole numbers from 0 to 0xffffffff`);
    words.set(row, index * 4);
  }
  return tableRows({ count: rows.length, width: 4, words });
}
function ownBytes(extra) {
  if (extra.length <= LIMITS.extraBytes) return new Uint8Array(extra);
  throw new OracleError(`the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`);
}
function casesOf(options) {
  const { body, rows, extra, inputs, outputs, capture, trustBody } = options;
  const given = {
    // A body with params is parsed once for each of their values.
    body: typeof body === "string" && !options.params && !/\$\{(vcc|exec|wave)\}/.test(body) ? parseBody(body, { file: "body" }, { trusted: trustBody }) : void 0,
    rows: Array.isArray(rows) && !inputs ? wordRows(rows) : void 0,
    extra: extra instanceof Uint8Array ? ownBytes(extra) : void 0
  };
  const keys = Object.entries(options).filter(([key]) => PROBE_KEYS.includes(key) && !given[key]);
  const modes = options.modes && Object.fromEntries(MODE_NAMES.map((name) => [name, options.modes?.[name]]));
  const fields = { ...Object.fromEntries(keys), modes, outputs: outputs ?? (capture ? void 0 : USUAL_OUTPUT_WORDS) };
  return casesFromOptions(fields, given, { trustBody });
}
function bitsTakenAsNumbers({ inputs, rows }) {
  return Object.entries(inputs ?? {}).flatMap(([name, type], column) => {
    const looksLikeBits = (cell) => Number.isInteger(cell) && Number(cell) >= 2 ** 24 && Number(cell) < 2 ** 32;
    const row = /^f32\b/.test(type) && Object.values(rows ?? []).find((row2) => looksLikeBits(row2?.[column]));
    if (!row) return [];
    const number = row[column];
    return { message: `${name} is ${number}.0 in a row. For raw bits, give the text '0x${number.toString(16)}'` };
  });
}
function warningsOf(options, name) {
  return [
    ...warnOfUnknown(options, [...PROBE_KEYS, ...MEASURING_OPTIONS], name),
    ...typeof options.modes === "object" ? warnOfUnknown(options.modes ?? {}, MODE_NAMES, name, "mode") : [],
    ...bitsTakenAsNumbers(options)
  ];
}
function listsOf({ count, width, words }) {
  const all = Array.from(words.subarray(0, count * width));
  return Array.from({ length: count }, (_, row) => all.slice(row * width, (row + 1) * width));
}
function markedWords(results, mark) {
  if (!usesMark(results, mark)) return void 0;
  const { count, width } = results.outputs;
  const places = [...Array(width).keys()];
  return Array.from({ length: count }, (_, row) => places.filter((word) => hasMark(results, row * width + word, mark)));
}
function resultOf(testCase, outcome, setup, warnings) {
  const { results } = outcome;
  const { captured, exhausted, sameAs } = results;
  const approximateWords = markedWords(results, "approximate");
  const further = {
    inputs: testCase.inputColumns || testCase.rows.kind !== "table" ? listsOf(outcome.inputs) : void 0,
    rowNames: testCase.rowNames,
    approximateWords,
    unstableWords: markedWords(results, "unstable"),
    insertedWaits: outcome.insertedWaits,
    captured: captured?.map(({ space, workgroup, contents }) => ({
      space,
      workgroup,
      words: [...contents.outputs.words],
      inexact: [...contents.outputs.words.keys()].filter((at) => !isExact(contents, at))
    })),
    exhausted: exhausted && { rows: exhausted.rows, blockRows: exhausted.blockRows, digests: exhausted.digests },
    sameAs
  };
  return {
    outputs: listsOf(results.outputs),
    hardwareExecuted: setup.kind === "hardware",
    approximate: approximateWords?.map(
      (words) => words.reduce((mask, word) => mask | 1 << Math.min(word, 31), 0) >>> 0
    ),
    warnings: [...warnings, ...testCase.warnings ?? [], ...outcome.warnings],
    setup,
    ...Object.fromEntries(Object.entries(further).filter(([, value]) => value !== void 0))
  };
}
function noResult(outcome, signal) {
  if (outcome.status === "failed") return new OracleError(outcome.failure, "no-result");
  return new OracleError(outcome.reason, signal?.aborted ? "cancelled" : "no-result");
}
async function probe(options) {
  const warnings = warningsOf(options, "probe");
  const cases = await casesOf(options);
  if (cases.length > 1)
    throw new OracleError(`these options make ${counted(cases.length, "case")}, and probe() runs one: call probeAll()`);
  if (cases[0].rows.count === 0) return { outputs: [], hardwareExecuted: false, warnings };
  const { setup, outcomes } = await probeCases(cases, options, lend);
  if (outcomes[0].status !== "measured") throw noResult(outcomes[0], options.signal);
  return resultOf(cases[0], outcomes[0], setup, warnings);
}
async function probeAll(options) {
  const warnings = warningsOf(options, "probeAll");
  const cases = await casesOf(options);
  const { setup, outcomes } = await probeCases(cases, options, lend);
  return outcomes.map((outcome, index) => {
    const { sweep } = cases[index];
    return outcome.status === "measured" ? { sweep, status: "measured", ...resultOf(cases[index], outcome, setup, warnings) } : {
      sweep,
      status: outcome.status,
      reason: outcome.status === "failed" ? formatProblem(outcome.failure) : outcome.reason
    };
  });
}
async function device(options = {}) {
  warnOfUnknown(options, DEVICE_OPTIONS, "device");
  return lend(deviceRequest(options), (session) => Promise.resolve(structuredClone(session.opened.setup)));
}
async function run(options) {
  warnOfUnknown(options, [...MEASURING_OPTIONS, "manifest", "out", "only", "shard", "onProgress", "onRows"], "run");
  if (typeof options.out !== "string") throw new OracleError('run() needs "out": the folder that the run goes into');
  const { runManifest } = await import("./run-cases-TZZCHWSC.js");
  const { index, folder } = await runManifest(options.manifest ?? "hw-oracle.yml", options, lend);
  return { ...index, hardwareExecuted: index.setup.kind === "hardware", folder };
}
async function compare(before, after, options = {}) {
  warnOfUnknown(options, ["allowChanges", "maxDifferences"], "compare");
  return (await import("./compare-SPBGRJIV.js")).compare(before, after, options);
}
async function verify(options) {
  const judging = ["manifest", "against", "target", "only", "ulps", "timeout", "maxDifferences", "out", "trustBody"];
  warnOfUnknown(options, [...judging, "command", "cwd", "env", "signal", "onStderr", "onProgress"], "verify");
  const [{ verifyManifest }, { comparisonJson }] = await Promise.all([
    import("./verify-57BN5LXW.js"),
    import("./comparison-json-OGTTC764.js")
  ]);
  const {
    manifest = "hw-oracle.yml",
    timeout,
    maxDifferences = 20,
    onStderr = (text) => process.stderr.write(text)
  } = options;
  const onNote = (note) => process.emitWarning(note, "HwOracleWarning");
  const comparison = await verifyManifest(manifest, {
    ...options,
    timeoutSeconds: timeout,
    wantedRows: maxDifferences,
    onStderr,
    onNote
  });
  return comparisonJson(comparison, maxDifferences);
}
export {
  OracleError,
  compare,
  device,
  probe,
  probeAll,
  run,
  verify
};
