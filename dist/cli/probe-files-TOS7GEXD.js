import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  measureCases,
  ownSession,
  reportChunks,
  untilInterrupted
} from "./chunk-QHP2KDKA.js";
import "./chunk-5J67M5L7.js";
import "./chunk-VVWAVZDI.js";
import {
  createReport
} from "./chunk-TRWTW3ZZ.js";
import {
  deviceRequest,
  ownerLimits
} from "./chunk-H5STWU6J.js";
import {
  EXIT,
  print,
  printChunks,
  tell,
  warn
} from "./chunk-PLXP5ZNI.js";
import "./chunk-B7FAZSB6.js";
import {
  parseRowsFile
} from "./chunk-NQ4JPS5J.js";
import {
  parseBody,
  tableRows
} from "./chunk-SWRILOSV.js";
import {
  decodeText
} from "./chunk-FP6LGB4K.js";
import "./chunk-ER4GFXUA.js";
import {
  partition
} from "./chunk-2OPI27PU.js";
import "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-C6PH5IIR.js";
import {
  withWorker
} from "./chunk-YTIJ4525.js";
import "./chunk-ZSFBWBLV.js";
import {
  readFileWithin
} from "./chunk-46MJBE2M.js";
import {
  usesMark
} from "./chunk-F2SZZUM7.js";
import "./chunk-P3XORCCD.js";
import "./chunk-SHGUBRKE.js";
import {
  createCase
} from "./chunk-OJQMQEK2.js";
import "./chunk-TT6T4WMC.js";
import "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import {
  MODE_MAXIMUM,
  MODE_NAMES
} from "./chunk-L57RTLKV.js";
import {
  MAX_OUTPUT_WORDS
} from "./chunk-HWT6WZSN.js";
import {
  LIMITS,
  formatBytes
} from "./chunk-HHUUROBL.js";
import {
  formatCount
} from "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  formatProblem
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/probe-case.ts
var NAME = "probe";
function checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows) {
  const between = (name, value, least, most) => !(Number.isInteger(value) && value >= least && value <= most) && `${name} must be a whole number from ${least} to ${most}`;
  const mistakes = [
    ...MODE_NAMES.map((name) => between(`the mode ${name}`, modes?.[name], 0, MODE_MAXIMUM[name])),
    between("lds", lds, 0, LIMITS.ldsBytes),
    between("outputs", outputs, 1, MAX_OUTPUT_WORDS),
    ![32, 64].includes(wave) && "wave must be 32 or 64",
    !["fine", "coarse"].includes(memory) && "memory must be fine or coarse",
    !(timeout > 0 && timeout <= LIMITS.timeoutSeconds) && `timeout must be above 0 and at most ${LIMITS.timeoutSeconds}`,
    !(extra instanceof Uint8Array) && "extra must be a Uint8Array",
    extra.length > LIMITS.extraBytes && `the extra bytes are over the limit of ${formatBytes(LIMITS.extraBytes)}`,
    rows.count > LIMITS.rowsPerCase && `the rows are over the limit of ${formatCount(LIMITS.rowsPerCase)}`
  ].filter((mistake) => mistake !== false);
  if (mistakes.length > 0) throw new OracleError(mistakes.map((message) => ({ message })));
}
function singleCase(body, rows, settings) {
  const {
    modes,
    wave = 32,
    lds = 4096,
    memory = "fine",
    extra = new Uint8Array(),
    outputs = MAX_OUTPUT_WORDS,
    timeout = 10
  } = settings;
  checkSettings({ modes, wave, lds, memory, extra, outputs, timeout }, rows);
  return createCase({
    name: NAME,
    body,
    modes: Object.fromEntries(MODE_NAMES.map((name) => [name, modes[name]])),
    waveSize: wave,
    ldsBytes: lds,
    memory,
    // A copy, since the worker is not sent again an array that it has seen, and the caller may change this one.
    extra: new Uint8Array(extra),
    rows: tableRows(rows),
    outputWords: outputs,
    timeoutSeconds: timeout
  });
}
function probeCase(testCase, options, lend) {
  const [request, limits] = [deviceRequest(options), ownerLimits()];
  const { signal, onNote } = options;
  return lend(request, async (session) => {
    const outcomes = [];
    for (const note of session.opened.notes) onNote?.(note);
    await measureCases(session, [testCase], {
      limits,
      signal,
      onNote,
      onOutcome: (_, outcome) => void outcomes.push(outcome)
    });
    return { setup: session.opened.setup, outcome: outcomes[0] };
  });
}

// src/cli/probe-files.ts
var ROWS_PER_CHUNK = 8192;
function requiredModes({ ieee, denorm32, denorm16, dx10Clamp, round32, round16, fp16Overflow }) {
  const modes = { ieee, denorm32, denorm16, dx10_clamp: dx10Clamp, round32, round16, fp16_overflow: fp16Overflow };
  const missing = MODE_NAMES.filter((name) => modes[name] === void 0).map((name) => `--${name.replace("_", "-")}`);
  if (missing.length > 0)
    throw new OracleError(`All seven float modes are required, and these are missing: ${missing.join(", ")}`);
  return modes;
}
function readCase(bodyFile, rowsFile, flags) {
  const modes = requiredModes(flags);
  const body = parseBody(
    decodeText(readFileWithin(bodyFile, LIMITS.bodyBytes), bodyFile),
    { file: bodyFile },
    { trusted: flags.trustBody }
  );
  return singleCase(body, parseRowsFile(readFileWithin(rowsFile, LIMITS.rowsFileBytes), rowsFile), {
    modes,
    wave: flags.wave64 ? 64 : 32,
    lds: flags.lds,
    memory: flags.coarse ? "coarse" : "fine",
    extra: flags.extra === void 0 ? void 0 : readFileWithin(flags.extra, LIMITS.extraBytes),
    outputs: flags.outs,
    timeout: flags.timeout
  });
}
function printValidation({ rows, waveSize, modes, ldsBytes, memory, extra }, json = false) {
  const rowCount = rows.count;
  const { paddedRows, workgroups } = partition(rowCount, waveSize);
  if (!json)
    return print(
      `Valid, and not executed: rows ${rowCount}, padded rows ${paddedRows}, dispatches ${workgroups}, wave${waveSize}`
    );
  const summary = {
    validation_only: true,
    rows: rowCount,
    padded_rows: paddedRows,
    dispatches: workgroups,
    wave_size: waveSize,
    floating_point_modes: modes,
    lds_bytes: ldsBytes,
    memory,
    extra_bytes: extra.length
  };
  print(JSON.stringify(summary, null, 2));
}
function* hexLines({ words, width }) {
  for (let first = 0; first < words.length; first += ROWS_PER_CHUNK * width) {
    const part = words.slice(first, first + ROWS_PER_CHUNK * width);
    const digits = Buffer.from(Buffer.from(part.buffer).swap32().toString("hex"));
    const text = Buffer.alloc(part.length * 9, " ");
    for (let at = 0; at < digits.length; at++) text[at + (at >> 3)] = digits[at];
    for (let end = width * 9; end <= text.length; end += width * 9) text[end - 1] = 10;
    yield text;
  }
}
function tellCaveats({ kind, device }, { warnings, results }) {
  warnings.forEach(warn);
  if (kind !== "hardware")
    tell(
      `Not hardware: these words are from the ${kind === "emulator" ? "emulator" : "stand-in GPU"} (${device.target}).`
    );
  if (usesMark(results, "approximate")) tell("Some of them are only approximate. --json marks which.");
  if (device.targetOverride) tell(`The target is overridden: ${device.targetOverride}.`);
}
async function printOutcome(testCase, { setup, outcome }, json = false) {
  if (outcome.status === "skipped") throw new OracleError(`Nothing was measured: ${outcome.reason}`);
  if (outcome.status === "failed") {
    tell(formatProblem(outcome.failure));
    process.exitCode = outcome.failure.kind === "assembly" ? EXIT.broken : EXIT.differences;
    return;
  }
  tellCaveats(setup, outcome);
  await printChunks(json ? reportChunks(createReport(testCase, outcome, setup)) : hexLines(outcome.results.outputs));
}
async function probeFiles(bodyFile, rowsFile, flags) {
  if (flags.validateOnly) return printValidation(readCase(bodyFile, rowsFile, flags), flags.json);
  await withWorker(async (worker) => {
    const testCase = readCase(bodyFile, rowsFile, flags);
    if (testCase.rows.count === 0 && !flags.json) return warn({ file: rowsFile, message: "there are no rows" });
    const result = await untilInterrupted(
      (signal) => probeCase(testCase, { ...flags, signal, onNote: tell }, ownSession(worker))
    );
    await printOutcome(testCase, result, flags.json);
  });
}
export {
  probeFiles
};
