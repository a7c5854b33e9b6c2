import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Builder,
  findWarnings,
  floatModeBits,
  knownAnswerCase,
  wrongAnswers
} from "./chunk-RYMLEUJM.js";
import {
  encodingOf,
  locate
} from "./chunk-G5NF7NPZ.js";
import {
  partition,
  roundUp
} from "./chunk-IHJ66U6K.js";
import {
  tableOf
} from "./chunk-YLDSQ3OZ.js";
import {
  writtenInstructions
} from "./chunk-IMV2HJ3Y.js";
import {
  DispatchError,
  Supervisor,
  TOOL_DEADLINE_MS,
  WATCHDOG_MS,
  WorkerLost,
  workerEnvironment
} from "./chunk-Z2GZFWYS.js";
import {
  variable
} from "./chunk-5XSUFRHW.js";
import {
  ASSEMBLER_NAMES,
  RUNTIMES,
  RUNTIME_NAMES
} from "./chunk-5ARGSR4J.js";
import {
  addMark,
  emptyResults,
  placeResults
} from "./chunk-AKXTBTJJ.js";
import {
  parseTarget
} from "./chunk-FHYMQC4K.js";
import {
  sliceTable
} from "./chunk-FDDPARTA.js";
import {
  inputRegisters,
  inputWidth
} from "./chunk-YLP2NUSS.js";
import {
  OracleError,
  messageOf
} from "./chunk-CTRFZ2RZ.js";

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
    maxHangs: positiveVariable("HW_ORACLE_MAX_HANGS") ?? DEFAULT_MAX_HANGS,
    maxExhaustSeconds: positiveVariable("HW_ORACLE_MAX_EXHAUST")
  };
}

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
  const rows = sliceTable(inputs, firstRow, count);
  latestCut = { words: new WeakRef(inputs.words), firstRow, rows: new WeakRef(rows) };
  return rows;
}
async function runRows({ testCase, built: { object, kernel }, timeoutMs, onDispatch }, inputs, run) {
  const { waveSize, modes, memory, outputWords, capture } = testCase;
  const { capacity, rowsPerWorkgroup, stride } = kernel.layout;
  const settings = { kernel: object.kernels.indexOf(kernel), modes, memory, timeoutMs, capture };
  let results;
  const captured = [];
  for (let firstRow = 0; firstRow < inputs.count; ) {
    const left = roundUp(inputs.count - firstRow, rowsPerWorkgroup === 1 ? 1 : waveSize);
    const lanes = Math.min(capacity, roundUp(left, waveSize));
    const room = [paces.get(kernel) ?? 1, MOST_LANES / lanes, MOST_BYTES / stride, left / rowsPerWorkgroup];
    const workgroups = Math.max(1, Math.floor(Math.min(...room)));
    const count = Math.min(workgroups * rowsPerWorkgroup, inputs.count - firstRow);
    const part = await run(
      { workgroups, lanes, firstRow, rowCount: count, ...settings },
      rowsToSend(inputs, firstRow, count)
    );
    paces.set(kernel, workgroups * Math.min(DISPATCH_MS, timeoutMs / 10) / part.milliseconds);
    onDispatch?.(part.milliseconds);
    if (count === inputs.count) return part.results;
    placeResults(results ??= emptyResults(inputs.count, outputWords), part.results, firstRow);
    captured.push(part.results.captured ?? []);
    firstRow += count;
  }
  results ??= emptyResults(0, outputWords);
  if (capture?.length)
    results.captured = capture.flatMap((name) => captured.flat().filter(({ space }) => space === name));
  return results;
}
function markUnstable(first, again) {
  const [words, others] = [first.outputs.words, again.outputs.words];
  for (let at = 0; at < words.length; at++) if (others[at] !== words[at]) addMark(first, at, "unstable");
  again.captured?.forEach(({ contents }, at) => markUnstable(first.captured[at].contents, contents));
}
function ignoredModeBits({ inputColumns, location }, { count, width, words }, target) {
  const word = inputRegisters(inputColumns).indexOf("mode");
  const taken = floatModeBits(target);
  for (let row = 0; word >= 0 && row < count; row++) {
    if ((words[row * width + word] & ~taken) === 0) continue;
    const message = `row ${row + 1} has bits of mode that are ignored: on ${target.name} only 0x${taken.toString(16)} are set`;
    return [{ ...location, message }];
  }
  return [];
}
function isBrief({ rows, repeat }, { kernel: { layout } }) {
  return repeat === 1 && rows.count <= layout.rowsPerWorkgroup && layout.stride <= BRIEF_BYTES;
}
async function measureInPieces(ready, target, run) {
  const { testCase, built } = ready;
  const { object, kernel, insertedWaits } = built;
  const inputs = tableOf(testCase.rows);
  const warningsOf = () => built.warnings.concat(
    findWarnings(testCase, built.listing ?? writtenInstructions(testCase.body)),
    ignoredModeBits(testCase, inputs, target)
  );
  const [results, warnings] = await Promise.all([runRows(ready, inputs, run), Promise.resolve().then(warningsOf)]);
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
function isDerived({ rows, sameAs }) {
  return rows.kind === "exhaustive" || sameAs !== void 0;
}
function sizeOf(testCase) {
  const { rows, inputColumns, outputWords, capture } = testCase;
  return capture?.length || isDerived(testCase) ? AHEAD.words : rows.count * (inputWidth(inputColumns) + outputWords);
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
    const { measureDerived } = await import("./derived-LNM6UCHS.js");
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
  async reasonToStop({ name }) {
    if (this.hung.size >= this.options.limits.maxHangs)
      return `the GPU hung as often as this machine allows in a run (${this.hung.size})`;
    const trouble = await this.session.checkHealth();
    return trouble && `after ${name} the GPU failed its known-answer check: ${trouble}`;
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
      const words = sizeOf(cases[done + asked.length]);
      if (asked.length > 0 && wordsAhead + words > AHEAD.words) return;
      wordsAhead += words;
      asked.push(
        stream.next().then(
          ({ value }) => ({ outcome: value }),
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
      const words = sizeOf(testCase);
      wordsAhead -= words;
      askAhead();
      if (words > FEW_WORDS || done % SMALL_CASES_PER_TURN === 0) await setImmediate();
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
    const finding = worker.call(TOOL_DEADLINE_MS, "findDevice", request);
    const opening = worker.call(TOOL_DEADLINE_MS, "openDevice");
    opening.catch(() => void 0);
    onTarget(await finding.catch(blame));
    const opened = await opening.catch(blame);
    worker.readLog();
    if (!first) return first = opened;
    if (opened.pciAddress !== first.pciAddress || !isDeepStrictEqual(opened.setup, first.setup))
      throw new OracleError(`${first.setup.device.name} is no longer there`, "machine");
    return opened;
  };
}
function reportedFault(log) {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, "");
}
function dispatchFailure(error, worker, { testCase, built }) {
  const { body, location } = testCase;
  const log = worker.readLog();
  const fault = reportedFault(log);
  if (fault) return { kind: "fault", ...location, message: fault };
  if (error instanceof DispatchError) {
    const place = locate(body, built.kernel, error.offset ?? -1);
    return { kind: error.kind, ...place.line === void 0 ? location : place, message: error.message };
  }
  const kind = error instanceof WorkerLost && error.overdue ? "timeout" : "fault";
  return { kind, ...location, message: worker.explain(error, log) };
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
        RUNTIMES[request.runtime].needsLock && import("./gpu-lock-F4C6ITTU.js")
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
    const { lockGpu } = await import("./gpu-lock-F4C6ITTU.js");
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
        (piece, rows) => worker.call(
          timeoutMs + GRACE_MS,
          "run",
          piece,
          handleOf(built.object),
          handleOf(rows),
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
function keptSession() {
  let kept;
  let queue = Promise.resolve();
  return (request, use) => {
    const environment = workerEnvironment();
    const key = JSON.stringify([request, environment]);
    const turn = async () => {
      if (kept?.key !== key || kept.session.closed) {
        await kept?.session.close();
        kept = { key, session: await Session.open(request) };
      }
      return use(kept.session);
    };
    return queue = queue.then(turn, turn);
  };
}

export {
  deviceRequest,
  ownerLimits,
  measureCases,
  ownSession,
  keptSession
};
