import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Session,
  isBrief
} from "./chunk-5J67M5L7.js";
import {
  CLOSING,
  openObject,
  reportFields
} from "./chunk-VVWAVZDI.js";
import {
  BASE_INPUT_WORDS
} from "./chunk-TRWTW3ZZ.js";
import {
  MARK_NAMES,
  hasMark,
  isExact
} from "./chunk-F2SZZUM7.js";
import {
  messageOf
} from "./chunk-BVUPRSOX.js";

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
function* reportChunks(report) {
  for (const chunk of borrowedChunks(report)) yield Buffer.from(chunk);
}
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

// src/cli/interruption.ts
async function untilInterrupted(job) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, abort);
  try {
    return await job(controller.signal);
  } finally {
    for (const signal of signals) process.off(signal, abort);
  }
}

// src/measure/measure-cases.ts
import { setImmediate } from "node:timers/promises";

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
  const { lockGpu } = await import("./gpu-lock-OMBW4H6S.js");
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

export {
  measureCases,
  ownSession,
  reportChunks,
  borrowedChunks,
  untilInterrupted
};
