import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseBody,
  tableOf,
  tableRows
} from "./chunk-SWRILOSV.js";
import {
  findTraps,
  prepareCases,
  writtenInstructions
} from "./chunk-ER4GFXUA.js";
import {
  dispatchFailure,
  encodingOf,
  partition,
  slotLayout,
  withLog
} from "./chunk-2OPI27PU.js";
import {
  WorkerProcess
} from "./chunk-YTIJ4525.js";
import {
  addMark,
  emptyResults,
  placeResults
} from "./chunk-F2SZZUM7.js";
import {
  createCase
} from "./chunk-OJQMQEK2.js";
import {
  RUNTIMES
} from "./chunk-635JPXH5.js";
import {
  parseTarget
} from "./chunk-NLSMZUUM.js";
import {
  OracleError,
  messageOf
} from "./chunk-BVUPRSOX.js";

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
      RUNTIMES[request.runtime].needsLock && import("./gpu-lock-OMBW4H6S.js")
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

export {
  isBrief,
  Session
};
