import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  WorkerProcess,
  dispatchFailure,
  encodingOf,
  findTraps,
  partition,
  prepareCases,
  slotLayout,
  withLog,
  writeChunks,
  writtenInstructions
} from "./chunk-A34DTUXC.js";
import {
  CLOSING,
  NO_DEVICE,
  PARTS,
  compareDevice,
  deviceOf,
  deviceTitle,
  findBaseline,
  findSubject,
  findingsOf,
  indexText,
  isOwnBase,
  measuredBaseline,
  openObject,
  publish,
  reportFields,
  summarise,
  upload,
  writePage
} from "./chunk-GQ3AO2RB.js";
import {
  CommitSource,
  checkExpectations,
  loadManifest,
  parseBody,
  readCases,
  selectCases,
  setOutputs,
  sourceOf,
  tableOf,
  tableRows
} from "./chunk-JBEK6EUI.js";
import {
  explainFailure,
  formatArtifactName
} from "./chunk-LGSY4BEI.js";
import {
  annotate,
  log
} from "./chunk-RI2WSUBI.js";
import "./chunk-ZQGGGPX6.js";
import "./chunk-DD6V44MM.js";
import {
  BASE_INPUT_WORDS,
  INDEX_FILE,
  PAGE_FILE,
  caseEntry,
  createCase,
  createReport,
  isCaseName,
  reportFileName
} from "./chunk-6R4S74V4.js";
import {
  MARK_NAMES,
  addMark,
  emptyResults,
  hasMark,
  isExact,
  placeResults
} from "./chunk-AKRLRSPW.js";
import {
  ASSEMBLER_NAMES,
  RUNTIMES,
  RUNTIME_NAMES
} from "./chunk-635JPXH5.js";
import {
  parseTarget
} from "./chunk-6PYWYFD6.js";
import {
  variable
} from "./chunk-XSM4ZALR.js";
import {
  OracleError,
  fileError,
  messageOf
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/action/modes/measure.ts
import { writeFile } from "node:fs/promises";
import path4 from "node:path";

// src/action/measuring.ts
import path3 from "node:path";

// src/measure/measure-cases.ts
import { setImmediate } from "node:timers/promises";

// src/measure/measure-case.ts
var MOST_WORKGROUPS = 64;
var MOST_BYTES = 16 << 20;
var BRIEF_EXTRA_BYTES = 64 << 10;
var DISPATCH_MS = 100;
var paces = /* @__PURE__ */ new WeakMap();
async function runRows(testCase, { object, kernel }, inputs, timeoutMs, run) {
  const rowCount = inputs.count;
  const { waveSize, modes, memory, extra, outputWords } = testCase;
  const { paddedRows, capacity } = partition(rowCount, waveSize);
  const layout = slotLayout(testCase);
  const results = emptyResults(rowCount, outputWords);
  for (let firstRow = 0; firstRow < paddedRows; ) {
    const lanes = Math.min(capacity, paddedRows - firstRow);
    const room = [paces.get(kernel) ?? 1, MOST_WORKGROUPS, MOST_BYTES / layout.stride, (paddedRows - firstRow) / lanes];
    const workgroups = Math.max(1, Math.floor(Math.min(...room)));
    const count = Math.min(workgroups * lanes, rowCount - firstRow);
    const { width } = inputs;
    const rows = { count, width, words: inputs.words.subarray(firstRow * width, (firstRow + count) * width) };
    const launch = { kernel, layout, workgroups, lanes, memory, timeoutMs };
    const result = await run({ object, launch, waveSize, modes, firstRow, rows, extra, outputWords });
    paces.set(kernel, workgroups * Math.min(DISPATCH_MS, timeoutMs / 10) / result.milliseconds);
    placeResults(results, result.results, firstRow);
    firstRow += workgroups * lanes;
  }
  return results;
}
function isBrief({ rows, waveSize, repeat, extra }) {
  return repeat === 1 && partition(rows.count, waveSize).workgroups === 1 && extra.length <= BRIEF_EXTRA_BYTES;
}
async function measureCase(testCase, built, timeoutMs, run) {
  const { object, kernel } = built;
  const warnings = [...built.warnings, ...findTraps(testCase, writtenInstructions(testCase.body))];
  const inputs = tableOf(testCase.rows);
  const results = await runRows(testCase, built, inputs, timeoutMs, run);
  const { words } = results.outputs;
  for (let time = 1; time < testCase.repeat; time++) {
    const again = (await runRows(testCase, built, inputs, timeoutMs, run)).outputs.words;
    for (let at = 0; at < words.length; at++) {
      if (again[at] !== words[at]) addMark(results, at, "unstable");
    }
  }
  return { status: "measured", inputs, results, encoding: encodingOf(object, kernel), warnings };
}

// src/measure/scheduler.ts
var WATCHDOG_MS = 1900;
var MOST_QUEUED = 128;
function isHang({ kind, message }, elapsedMs) {
  if (kind === "timeout") return true;
  return kind === "fault" && (/GPU Hang/i.test(message) || process.platform === "win32" && elapsedMs > WATCHDOG_MS);
}
var Scheduler = class {
  constructor(session, limits) {
    this.session = session;
    this.limits = limits;
    this.onGpu = session.opened.setup.kind !== "emulator";
  }
  session;
  limits;
  hung = /* @__PURE__ */ new Map();
  onGpu;
  stopped;
  /** In the cases' order, until the run is stopped. */
  async *outcomes(cases) {
    for await (const batch of this.session.prepare(cases)) {
      for (let next = 0; next < batch.length; ) {
        const jobs = this.leadingJobs(batch.slice(next, next + MOST_QUEUED));
        for await (const outcome of jobs.length > 0 ? this.measure(jobs) : [this.notRun(batch[next])]) {
          next++;
          yield outcome;
        }
        if (this.stopped) return;
      }
    }
  }
  /** The first case if it is to run, with those that can be queued behind it. */
  leadingJobs(candidates) {
    const jobs = [];
    for (const [testCase, built] of candidates) {
      if ("status" in built || this.hung.has(testCase.probe)) break;
      const queueable = this.onGpu && isBrief(testCase);
      const timeoutMs = Math.min(testCase.timeoutSeconds, this.limits.maxTimeoutSeconds) * 1e3;
      if (queueable || jobs.length === 0) jobs.push({ testCase, built, timeoutMs });
      if (!queueable) break;
    }
    return jobs;
  }
  notRun([{ probe }, prepared]) {
    return "status" in prepared ? prepared : { status: "skipped", reason: `${this.hung.get(probe)} hung` };
  }
  async *measure(jobs) {
    let [index, start] = [0, performance.now()];
    for await (const outcome of this.session.measure(jobs)) {
      const { testCase } = jobs[index++];
      if (outcome.status === "failed") {
        if (isHang(outcome.failure, performance.now() - start)) this.hung.set(testCase.probe, testCase.name);
        if (this.onGpu) this.stopped = await this.reasonToStop(testCase);
      }
      start = performance.now();
      yield outcome;
    }
  }
  async reasonToStop({ name }) {
    if (this.hung.size >= this.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`;
    const trouble = await this.session.checkHealth();
    return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`;
  }
};

// src/measure/measure-cases.ts
async function lock({ opened }, { onNote, signal }) {
  if (opened.pciAddress === void 0) return void 0;
  const { lockGpu } = await import("./gpu-lock-53UMXVNV.js");
  return lockGpu(
    opened.pciAddress,
    () => onNote?.(`Waiting for another job to finish with ${opened.setup.device.name}.`),
    signal
  );
}
async function measureCases(session, cases, options) {
  const { signal } = options;
  const cancel = () => void session.close();
  const scheduler = new Scheduler(session, options.limits);
  const stream = scheduler.outcomes(cases);
  let done = 0;
  let unlock;
  const next = () => stream.next().then(
    ({ value }) => value,
    (error) => {
      if (done === 0) throw error;
      scheduler.stopped = messageOf(error);
      return void 0;
    }
  );
  signal?.addEventListener("abort", cancel);
  try {
    signal?.throwIfAborted();
    unlock = await lock(session, options);
    for (let outcome = await next(); outcome && !signal?.aborted; ) {
      const testCase = cases[done++];
      const following = next();
      await setImmediate();
      await options.onOutcome(testCase, outcome);
      outcome = await following;
    }
  } catch (error) {
    await session.close();
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    await unlock?.();
  }
  const stopped = signal?.aborted && done < cases.length ? "the run was cancelled" : scheduler.stopped;
  for (const testCase of cases.slice(done))
    await options.onOutcome(testCase, { status: "skipped", reason: stopped });
  return stopped;
}

// src/measure/settings.ts
var DEFAULT_MAX_HANGS = 3;
function oneOf(what, value, names) {
  if (!names.includes(value))
    throw new OracleError(`${what} is "${value}": it must be one of ${names.join(", ")}`);
  return value;
}
function positiveVariable(name) {
  const text = variable(name);
  if (text !== void 0 && !(Number(text) > 0))
    throw new OracleError(`${name} is "${text}": it must be a number above 0`);
  return text === void 0 ? void 0 : Number(text);
}
function deviceRequest(options) {
  const runtime = options.runtime ?? variable("HW_ORACLE_RUNTIME") ?? (process.platform === "win32" ? "hip" : "hsa");
  const target = options.target ?? variable("HW_ORACLE_TARGET");
  return {
    runtime: oneOf(options.runtime ? "The runtime" : "HW_ORACLE_RUNTIME", runtime, RUNTIME_NAMES),
    assembler: options.assembler && oneOf("The assembler", options.assembler, ASSEMBLER_NAMES),
    device: options.device,
    target: target && parseTarget(target).name
  };
}
function ownerLimits() {
  return {
    maxTimeoutSeconds: positiveVariable("HW_ORACLE_MAX_TIMEOUT") ?? Infinity,
    maxHangs: positiveVariable("HW_ORACLE_MAX_HANGS") ?? DEFAULT_MAX_HANGS
  };
}

// src/report/write-run.ts
import { existsSync } from "node:fs";
import path2 from "node:path";

// src/report/run-folder.ts
import fs from "node:fs";
import path from "node:path";
var LONGEST_PAUSE_MS = 2e3;
var DESKTOP_LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];
function claimFolder(name) {
  fs.mkdirSync(path.dirname(path.resolve(name)), { recursive: true });
  const folder = fs.existsSync(name) ? fs.realpathSync(name) : path.resolve(name);
  clearLeftovers(folder);
  if (!fs.existsSync(folder)) return folder;
  const refuse = (message) => new OracleError({ file: name, message });
  const stats = fs.statSync(folder);
  if (!stats.isDirectory()) throw refuse("is a file, and a run needs a folder");
  const [stranger] = strangersIn(folder);
  if (stranger) throw refuse(`holds "${stranger}", which is no part of an earlier run: name a new or empty folder`);
  if (folder === fs.realpathSync(".") || stats.dev !== fs.statSync(path.dirname(folder)).dev)
    throw refuse(
      `is the current folder or a mount point, and a run replaces its folder: name one inside it, such as ${path.join(name, "run")}`
    );
  return folder;
}
function makeStagingFolder(folder) {
  const staging = `${hiddenPrefix(folder)}${process.pid}-${process.hrtime.bigint()}.new`;
  fs.mkdirSync(staging);
  return staging;
}
function swapIn(staging, folder) {
  if (!fs.existsSync(folder)) return rename(staging, folder);
  const earlier = staging.replace(/new$/, "old");
  const strangers = strangersIn(folder);
  rename(folder, earlier);
  try {
    rename(staging, folder);
  } catch (error) {
    rename(earlier, folder);
    throw error;
  }
  for (const name of strangers) fs.renameSync(path.join(earlier, name), path.join(folder, name));
  removeFolder(earlier);
}
function rename(from, to, pause = 10) {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (pause > LONGEST_PAUSE_MS || !["EPERM", "EBUSY"].includes(error.code ?? ""))
      throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    rename(from, to, 2 * pause);
  }
}
function removeFolder(folder) {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
function hiddenPrefix(folder) {
  return path.join(path.dirname(folder), `.${path.basename(folder)}.hw-oracle-`);
}
function clearLeftovers(folder) {
  const prefix = hiddenPrefix(folder);
  for (const name of fs.readdirSync(path.dirname(folder))) {
    const leftover = path.join(path.dirname(folder), name);
    const match = leftover.startsWith(prefix) && /^(\d+)-\d+\.(new|old)$/.exec(leftover.slice(prefix.length));
    if (!match || isAlive(Number(match[1]))) continue;
    if (match[2] === "old" && !fs.existsSync(folder)) fs.renameSync(leftover, folder);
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
  return fs.readdirSync(folder).filter((name) => !known.has(name));
}
function filesOfRun(folder) {
  try {
    const text = new TextDecoder().decode(fs.readFileSync(path.join(folder, INDEX_FILE)));
    const index = JSON.parse(text);
    if (index.hardware_executed === void 0) return [];
    return [INDEX_FILE, PAGE_FILE, ...index.cases.map(({ name }) => reportFileName(name))];
  } catch {
    return [];
  }
}

// src/report/json/row-encoder.ts
var MAX_ROW_BYTES = 640;
var COMMA = 44;
var ZERO = 48;
var DIGITS = new Uint32Array(1e4);
for (let n = 0, a = 0; a < 10; a++)
  for (let b = 0; b < 10; b++)
    for (let c = 0; c < 10; c++)
      for (let d = 0; d < 10; d++) DIGITS[n++] = ZERO * 16843009 + (a | b << 8 | c << 16 | d << 24);
function literal(text) {
  const words = new Uint32Array(Math.ceil(text.length / 4));
  Buffer.from(words.buffer).write(text, "latin1");
  return { words, length: text.length };
}
var INPUT = literal('\n    {"input":[');
var MORE_INPUT = literal('],"more_input":[');
var OUTPUT = literal('],"output":[');
var MARK_KEYS = MARK_NAMES.map((name) => literal(`],"${name}":[`));
var END = literal("]}");
function putRow(view, at, report, row) {
  const { inputs, outputs, marks } = report;
  const input = row * inputs.width;
  if (row > 0) view.setUint8(at++, COMMA);
  at = putWords(view, putLiteral(view, at, INPUT), inputs.words, input, input + BASE_INPUT_WORDS);
  if (inputs.width > BASE_INPUT_WORDS)
    at = putWords(view, putLiteral(view, at, MORE_INPUT), inputs.words, input + BASE_INPUT_WORDS, input + inputs.width);
  at = putWords(view, putLiteral(view, at, OUTPUT), outputs.words, row * outputs.width, (row + 1) * outputs.width);
  if (marks) at = putMarks(view, at, report, row);
  return putLiteral(view, at, END);
}
function putLiteral(view, at, { words, length }) {
  for (let i = 0; i < words.length; i++) view.setUint32(at + 4 * i, words[i], true);
  return at + length;
}
function putWords(view, at, words, from, to) {
  for (let i = from; i < to; i++) {
    const word = words[i];
    const upper = word / 1e4 >>> 0;
    if (upper === 0) {
      at = putLeadingDigits(view, at, word | 0);
    } else {
      const top = upper / 1e4 | 0;
      at = putLeadingDigits(view, at, top || upper);
      if (top > 0) at = putFourDigits(view, at, upper - top * 1e4);
      at = putFourDigits(view, at, word - Math.imul(upper, 1e4) | 0);
    }
    view.setUint8(at++, COMMA);
  }
  return at - 1;
}
function putLeadingDigits(view, at, value) {
  const length = value < 100 ? value < 10 ? 1 : 2 : value < 1e3 ? 3 : 4;
  view.setUint32(at, DIGITS[value] >>> 32 - 8 * length, true);
  return at + length;
}
function putFourDigits(view, at, value) {
  view.setUint32(at, DIGITS[value], true);
  return at + 4;
}
function putMarks(view, at, results, row) {
  const { width } = results.outputs;
  if (isExact(results, row * width, width)) return at;
  for (let mark = 0; mark < MARK_NAMES.length; mark++) {
    for (let word = 0, start = at; word < width; word++) {
      if (!hasMark(results, row * width + word, MARK_NAMES[mark])) continue;
      if (at === start) at = putLiteral(view, at, MARK_KEYS[mark]);
      else view.setUint8(at++, COMMA);
      at = putLeadingDigits(view, at, word);
    }
  }
  return at;
}

// src/report/write-report.ts
var CHUNK_BYTES = 1 << 20;
function* borrowedChunks(report) {
  const { count } = report.inputs;
  const opening = openObject(reportFields(report), "rows");
  const full = Buffer.byteLength(opening) + Math.min(CHUNK_BYTES, count * MAX_ROW_BYTES);
  const buffer = Buffer.allocUnsafe(full + MAX_ROW_BYTES + CLOSING.length);
  const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
  let at = buffer.write(opening);
  for (let row = 0; row < count; ) {
    ;
    [row, at] = fill(view, at, full, report, row);
    if (row === count) break;
    yield buffer.subarray(0, at);
    at = 0;
  }
  yield buffer.subarray(0, at + buffer.write(CLOSING, at));
}
function fill(view, at, full, report, row) {
  while (row < report.inputs.count && at <= full) at = putRow(view, at, report, row++);
  return [row, at];
}

// src/report/write-run.ts
async function createRunWriter(name) {
  let folder = await attempt(name, () => claimFolder(name));
  const staging = await attempt(name, () => makeStagingFolder(folder));
  let whole = false;
  return {
    add(caseName, report) {
      if (!isCaseName(caseName)) throw new OracleError(`"${caseName}" cannot name a report's file: rename the probe`);
      try {
        writeChunks(path2.join(staging, reportFileName(caseName)), borrowedChunks(report));
      } catch (error) {
        throw fileError(path2.join(name, reportFileName(caseName)), "write", error);
      }
    },
    finish: (index) => attempt(name, () => {
      writeChunks(path2.join(staging, INDEX_FILE), [indexText(index)]);
      whole = true;
      try {
        swapIn(staging, folder);
      } catch (error) {
        if (!existsSync(staging)) throw error;
        throw new OracleError(
          `${fileError(name, "write", error).message}. Until the next run, the results are in ${staging}`
        );
      }
      return { index, report: async (caseName) => (await import("./read-run-6R5GWMRF.js")).readCase(folder, index, caseName) };
    }),
    spareEarlierRun: () => attempt(
      name,
      () => existsSync(path2.join(folder, INDEX_FILE)) ? folder = claimFolder(`${folder}.partial`) : void 0
    ),
    discard: () => attempt(name, () => whole ? void 0 : removeFolder(staging))
  };
}
function attempt(folder, write) {
  try {
    return Promise.resolve(write());
  } catch (error) {
    return Promise.reject(fileError(folder, "write", error));
  }
}

// src/measure/session.ts
import { isDeepStrictEqual } from "node:util";

// src/measure/known-answer.ts
var ROWS = 128;
var NAME = "known-answer";
var BODY = `
  v_mul_lo_u32 v10, v4, v5
  v_add_f32 v11, v6, v7
  v_lshlrev_b32 v8, 2, v0
  ds_write_b32 v8, v4
  ds_read_b32 v12, v8
  s_waitcnt lgkmcnt(0)
`;
function floatBits(value) {
  return new Uint32Array(Float32Array.of(value).buffer)[0];
}
function table(width, row) {
  return { count: ROWS, width, words: Uint32Array.from(Array.from({ length: ROWS }, (_, index) => row(index)).flat()) };
}
var factor = (row) => Math.imul(row + 1, 2654435769);
function knownAnswerCase(target) {
  const body = target.generation < 12 ? BODY : BODY.replace("s_waitcnt lgkmcnt(0)", "s_wait_dscnt 0");
  return createCase({
    name: NAME,
    body: parseBody(body, { file: NAME }),
    modes: { ieee: 0, denorm32: 3, denorm16: 3, dx10_clamp: 0, round32: 0, round16: 0, fp16_overflow: 0 },
    waveSize: target.waveSizes[0],
    ldsBytes: ROWS * 4,
    rows: tableRows(table(4, (row) => [factor(row), row + 3, floatBits(row), floatBits(0.5)])),
    outputWords: 3
  });
}
function wrongAnswers({ words }) {
  const expected = table(3, (row) => [Math.imul(factor(row), row + 3), floatBits(row + 0.5), factor(row)]);
  return expected.words.filter((word, at) => word !== words[at]).length;
}

// src/measure/piece-abridger.ts
function sameRows({ words, width }, other) {
  const { buffer, byteOffset, length } = words;
  return buffer === other?.words.buffer && byteOffset === other.words.byteOffset && length === other.words.length && width === other.width;
}
function pieceAbridger() {
  const objects = /* @__PURE__ */ new Map();
  let previous;
  return (piece) => {
    const { object, rows, extra, ...rest } = piece;
    const sent = {
      ...rest,
      object: objects.get(piece.waveSize) === object ? void 0 : object,
      rows: sameRows(rows, previous?.rows) ? void 0 : rows,
      extra: extra === previous?.extra ? void 0 : extra
    };
    objects.set(piece.waveSize, object);
    previous = piece;
    return sent;
  };
}

// src/measure/session.ts
var OPEN_DEADLINE_MS = 6e4;
var GRACE_MS = 15e3;
async function openDevice(worker, request) {
  try {
    const opened = await worker.call(OPEN_DEADLINE_MS, "openDevice", request);
    worker.readLog();
    return opened;
  } catch (error) {
    const cause = withLog(messageOf(error), worker.readLog());
    await worker.close();
    throw error instanceof OracleError ? error : new OracleError(`The ${request.runtime} runtime did not start: ${cause}`, "machine");
  }
}
var Session = class _Session {
  constructor(request, opened, worker) {
    this.request = request;
    this.opened = opened;
    this.worker = worker;
    this.target = parseTarget(opened.setup.device.target);
  }
  request;
  opened;
  worker;
  target;
  abridge = pieceAbridger();
  closed = false;
  /** Takes over a worker that has loaded no library yet. */
  static async open(request, worker = new WorkerProcess()) {
    const [opened] = await Promise.all([
      openDevice(worker, request),
      RUNTIMES[request.runtime].needsLock && import("./gpu-lock-53UMXVNV.js")
    ]);
    return new _Session(request, opened, worker);
  }
  prepare(cases) {
    return prepareCases(cases, this.target, () => this.livingWorker());
  }
  /**
   * Queues all the jobs at once, so that the worker never waits for the next, and ends with the first that fails.
   * Several jobs must each be a single dispatch on a GPU. Those behind a failure never reach it.
   */
  async *measure(jobs) {
    const worker = await this.livingWorker();
    const { abridge } = this;
    const queued = jobs.map(
      ({ testCase, built, timeoutMs }) => measureCase(
        testCase,
        built,
        timeoutMs,
        (piece) => worker.call(timeoutMs + GRACE_MS, "run", abridge(piece))
      ).catch((error) => ({ error }))
    );
    for (const [index, { testCase, built }] of jobs.entries()) {
      const result = await queued[index];
      if (!("error" in result)) {
        yield result;
        continue;
      }
      const failure = dispatchFailure(result.error, worker.readLog(), testCase, built.kernel);
      if (RUNTIMES[this.request.runtime].needsRestart) await worker.close();
      if (result.error instanceof OracleError) throw result.error;
      yield { status: "failed", failure };
      return;
    }
  }
  /** Runs the known-answer kernel, and says what is wrong, if anything is. */
  async checkHealth() {
    try {
      for await (const [[testCase, prepared]] of this.prepare([knownAnswerCase(this.target)])) {
        const timeoutMs = testCase.timeoutSeconds * 1e3;
        const outcome = "status" in prepared ? prepared : (await this.measure([{ testCase, built: prepared, timeoutMs }]).next()).value;
        if (outcome.status !== "measured") return outcome.status === "failed" ? outcome.failure.message : outcome.reason;
        const wrong = wrongAnswers(outcome.results.outputs);
        if (wrong > 0) return `${wrong} of ${outcome.results.outputs.words.length} words are wrong`;
      }
      return void 0;
    } catch (error) {
      return messageOf(error).split("\n")[0];
    }
  }
  /** Also ends a call that is under way. */
  async close() {
    this.closed = true;
    await this.worker.close();
  }
  async livingWorker() {
    if (this.worker.alive) return this.worker;
    await this.worker.close();
    if (this.closed) throw new OracleError("The run was cancelled", "cancelled");
    this.abridge = pieceAbridger();
    this.worker = new WorkerProcess();
    const { setup, pciAddress } = await openDevice(this.worker, this.request);
    if (pciAddress !== this.opened.pciAddress || !isDeepStrictEqual(setup, this.opened.setup)) {
      await this.worker.close();
      throw new OracleError(`${this.opened.setup.device.name} is no longer there`, "machine");
    }
    return this.worker;
  }
};

// src/jobs/sessions.ts
function ownSession(worker) {
  return async (request, use) => {
    const session = await Session.open(request, worker);
    try {
      return await use(session);
    } finally {
      await session.close();
    }
  };
}

// src/jobs/run-cases.ts
async function record(session, cases, writer, limits, options) {
  const { setup, notes } = session.opened;
  const { commit, shard, only, signal } = options;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const entries = [];
  const onOutcome = (testCase, outcome) => {
    const measured = outcome.status === "measured" ? outcome : void 0;
    if (measured) {
      const report = createReport(testCase, measured, setup);
      writer.add(testCase.name, report);
      options.onReport?.(report);
    }
    entries.push(
      caseEntry(
        testCase,
        outcome,
        measured && checkExpectations(testCase.expectations, setup.device.target, measured.results)
      )
    );
    options.onProgress?.(entries.length, cases.length);
  };
  options.onStart?.(setup, notes);
  const stopped = await measureCases(session, cases, {
    limits,
    signal,
    onOutcome,
    onNote: (note) => options.onNote?.(note)
  });
  const beside = stopped && signal?.aborted && await writer.spareEarlierRun();
  if (beside) options.onNote?.(`The earlier run is kept. What was measured before the cancellation is in ${beside}`);
  return writer.finish({ setup, commit, time, shard, only: only?.length ? only : void 0, stopped, cases: entries });
}
async function runCases(all, options, lend = ownSession()) {
  const cases = selectCases(all, options);
  const [request, limits] = [deviceRequest(options), ownerLimits()];
  const writer = await createRunWriter(options.out);
  try {
    return await lend(request, (session) => record(session, cases, writer, limits, options));
  } finally {
    await writer.discard();
  }
}

// src/action/measuring.ts
function measureInto(step, part, cases, options) {
  const { runtime, assembler, device, shard } = step.settings;
  return runCases(cases, {
    runtime,
    assembler,
    device,
    shard,
    out: path3.join(step.results, part),
    signal: step.signal,
    onStart(setup, notes) {
      const title = deviceTitle({ target: setup.device.target, setup });
      for (const line of [`Measuring ${options.commit?.slice(0, 7)} on ${title}`, ...notes]) log(line);
    },
    onNote: log,
    ...options
  });
}
async function optionally(step, failure, attempt2) {
  try {
    return await attempt2();
  } catch (error) {
    annotate("warning", `${failure}: ${explainFailure(error)}`);
    return void 0;
  } finally {
    step.signal.throwIfAborted();
  }
}
function measureSubject(step, { commit, narrowedTo }, cases) {
  return measureInto(step, PARTS.run, cases, { commit, target: step.settings.target.at(0) ?? narrowedTo?.[0] });
}
async function measureBase(step, subject, run) {
  const { baseline, manifest } = step.settings;
  if (baseline === "none" || isOwnBase(subject) || run.index.stopped !== void 0) return void 0;
  const { commit } = subject.base;
  return optionally(step, "The base commit could not be measured", async () => {
    const source = new CommitSource(step.github, commit);
    if (!await source.has(manifest)) return void 0;
    const cases = await loadManifest(source, manifest);
    const base = await measureInto(step, PARTS.baseline, cases, { commit, target: run.index.setup.device.target });
    if (deviceOf(base) !== deviceOf(run)) throw new OracleError("the GPU changed meanwhile");
    return measuredBaseline(base, subject);
  });
}
async function emulate(step, cases, { index: { setup, commit } }) {
  if (!step.settings.compareEmulator || setup.kind === "emulator") return void 0;
  const options = { runtime: "emulator", device: void 0, target: setup.device.target, commit };
  return optionally(step, "The emulator did not run", () => measureInto(step, PARTS.emulator, cases, options));
}

// src/action/modes/measure.ts
function runnerName({ settings }) {
  return settings.name ?? settings.target.at(0) ?? "runner";
}
function artifactName(step, device) {
  const { key, shard = { index: 1, count: 1 } } = step.settings;
  return formatArtifactName({ key, runner: runnerName(step), shard, device, attempt: step.job.attempt });
}
async function uploadError(step, message) {
  if (step.settings.mode !== "measure") return;
  const folder = step.scratchFolder();
  await writeFile(path4.join(folder, PARTS.error), message);
  await upload(step, artifactName(step, NO_DEVICE), folder);
}
async function compareAndUpload(step, subject, cases, run) {
  if (step.signal.aborted) summarise(findingsOf(subject, { devices: [await compareDevice(run)] }));
  step.signal.throwIfAborted();
  const baseline = await findBaseline(step, subject, run, runnerName(step)) ?? await measureBase(step, subject, run);
  const device = await compareDevice(run, baseline, await emulate(step, cases, run));
  await writePage(step.results, findingsOf(subject, { devices: [device] }));
  const url = await upload(step, artifactName(step, deviceOf(run)), step.results);
  return findingsOf(subject, { devices: [{ ...device, artifactUrls: url ? [url] : [] }] });
}
async function measureManifest(step, subject) {
  const cases = await readCases(sourceOf(step, subject.commit), step.settings.manifest);
  if (cases instanceof OracleError) {
    await uploadError(step, cases.message);
    return findingsOf(subject, { errors: cases.problems });
  }
  const run = await measureSubject(step, subject, cases);
  setOutputs({ "run-folder": path4.join(step.results, PARTS.run) });
  return compareAndUpload(step, subject, cases, run);
}
async function measure(step) {
  const subject = await findSubject(step);
  if (!subject) return;
  const findings = await measureManifest(step, subject).catch(async (error) => {
    step.signal.throwIfAborted();
    const cause = explainFailure(error);
    await uploadError(step, cause);
    await publish(step, subject, findingsOf(subject, { notices: [cause] }));
    throw error;
  });
  await publish(step, subject, findings);
}
export {
  measure
};
