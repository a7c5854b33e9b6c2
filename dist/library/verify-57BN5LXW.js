import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Examiner,
  compareSources,
  heldReport
} from "./chunk-YUN6FNTR.js";
import "./chunk-J43DZMEF.js";
import {
  comparedWords,
  describeCase
} from "./chunk-IMUJWJCX.js";
import {
  canExplain,
  definitionChanges
} from "./chunk-LJKSS3OX.js";
import {
  readRun,
  runFolderAt
} from "./chunk-XZQ5WQBH.js";
import {
  createRunWriter,
  putWords,
  refuseToOverwrite
} from "./chunk-P33PUROM.js";
import {
  reportFields
} from "./chunk-WBAUIHJ3.js";
import {
  expectedWord,
  readManifest
} from "./chunk-QTORV5ZQ.js";
import {
  runsOn,
  selectCases
} from "./chunk-Y2CJ5CBA.js";
import "./chunk-55C6VSKI.js";
import {
  INPUT_BYTES_PER_LANE,
  partition
} from "./chunk-IHJ66U6K.js";
import {
  tableOf
} from "./chunk-YLDSQ3OZ.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-RZ6NJ43L.js";
import {
  variable
} from "./chunk-5XSUFRHW.js";
import {
  INDEX_FILE
} from "./chunk-I3GQZJWF.js";
import {
  createReport
} from "./chunk-7N7GJXID.js";
import {
  resourceRecord
} from "./chunk-2BMH2QGW.js";
import {
  modelSetup
} from "./chunk-5ARGSR4J.js";
import {
  addMark,
  emptyResults
} from "./chunk-AKXTBTJJ.js";
import {
  kindOfResource,
  parseTarget
} from "./chunk-FHYMQC4K.js";
import {
  quote
} from "./chunk-4LDZACXJ.js";
import {
  isSameTable
} from "./chunk-FDDPARTA.js";
import {
  counted,
  formatBytes,
  formatCount
} from "./chunk-2F4A4QGQ.js";
import {
  inputRegisters,
  isMapping
} from "./chunk-YLP2NUSS.js";
import {
  OracleError,
  formatProblem,
  messageOf
} from "./chunk-CTRFZ2RZ.js";

// src/jobs/verify/verify.ts
import { existsSync } from "node:fs";
import path from "node:path";

// src/compare/compare-model.ts
var ModelComparer = class {
  /** No view will show more than `wantedRows` of a table. */
  constructor(truth, model, wantedRows) {
    this.truth = truth;
    this.model = model;
    this.examiner = new Examiner(wantedRows);
  }
  truth;
  model;
  examiner;
  cases = [];
  /** An entry that failed as `unsupported` is one that the model declined. */
  async add(entry, answer) {
    const own = describeCase(entry);
    if (answer) this.cases.push({ ...own, ...await this.judge(answer) });
    else if (own.failure?.kind !== "unsupported") this.cases.push(own);
    else this.cases.push({ ...own, status: "declined", failure: void 0, note: own.failure.message });
  }
  /** `stopped` says why the cases ended early. */
  finish(stopped = this.model.stopped) {
    return { before: this.truth, after: { ...this.model, stopped }, cases: this.cases, results: [] };
  }
  async judge({ truth, model, tolerances }) {
    const { result } = await compareSources([heldReport(truth), heldReport(withAllCaptures(model, truth))], {
      examiner: this.examiner,
      tolerances
    });
    const { sweep } = truth.definition;
    if (result.reason || comparedWords(result) > 0) return { status: result.reason ? "changed" : "same", sweep, result };
    return result.inexact.unknown > 0 ? { status: "declined", note: "the model knows none of its words.", sweep, result } : { status: "skipped", note: "none of its words is known exactly, so nothing was compared.", sweep, result };
  }
};
function withAllCaptures(model, truth) {
  const keyOf = ({ space, workgroup }) => `${space} ${workgroup}`;
  const given = new Map(model.captured?.map((capture) => [keyOf(capture), capture.contents]));
  const captured = truth.captured?.map((capture) => {
    const contents = given.get(keyOf(capture)) ?? emptyResults(capture.contents.outputs.count, 1);
    if (!given.has(keyOf(capture))) for (let at = 0; at < contents.outputs.count; at++) addMark(contents, at, "unknown");
    return { ...capture, contents };
  });
  return { ...model, captured };
}

// src/jobs/verify/model-process.ts
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
var ModelFailure = class extends Error {
  constructor(message, kind = "fault") {
    super(message);
    this.kind = kind;
  }
  kind;
};
var LONGEST_ANSWER = 256 << 20;
var MOST_LINES = 16;
var KEPT_STDERR = { characters: 2e3, lines: 8 };
var LEAVING_MS = 2e3;
var IS_WINDOWS = process.platform === "win32";
var ModelProcess = class _ModelProcess {
  constructor(child, options) {
    this.child = child;
    this.closed = new Promise((resolve) => child.on("close", resolve));
    child.stdout.setEncoding("utf8").on("data", (text) => this.receive(text));
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR.characters);
      options.onStderr?.(text);
    });
    child.stdin.on("error", () => void 0);
    child.on("exit", (code, signal) => {
      const advice = code === 0 ? ": it must answer line after line until its stdin closes" : "";
      const failure = `the model ended with ${signal ?? `exit code ${code}`} before it answered${advice}`;
      void this.drained().then(() => this.end(new ModelFailure(failure)));
    });
  }
  child;
  closed;
  lines = [];
  unfinished = "";
  stderr = "";
  ended;
  wake;
  static async start(options) {
    const [program, ...flags] = options.command;
    const { cwd, env } = options;
    try {
      const child = spawn(program, flags, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
      await once(child, "spawn");
      return new _ModelProcess(child, options);
    } catch (error) {
      const causes = {
        ENOENT: "there is no such program. Give the program and each of its arguments apart, after --",
        EACCES: "it is not executable"
      };
      const cause = causes[error.code ?? ""] ?? messageOf(error);
      throw new OracleError(`The model "${program}" did not start: ${cause}`);
    }
  }
  async ask(request, seconds) {
    this.child.stdin.write(request);
    const overdue = `the model gave no answer within ${seconds} s. It must end each answer with a newline and flush its stdout; --timeout allows more time`;
    let late = false;
    const timer = setTimeout(() => setImmediate(() => (late = true, this.wake?.())), seconds * 1e3);
    while (this.lines.length === 0 && !this.ended && !late) await new Promise((wake) => this.wake = wake);
    clearTimeout(timer);
    const answer = this.lines.shift();
    if (answer === void 0) throw this.ended ?? new ModelFailure(overdue, "timeout");
    return answer;
  }
  /** Lines that nothing asked for. */
  get surplus() {
    return this.lines;
  }
  get lastStderr() {
    return this.stderr.split(/\r?\n/).filter(Boolean).slice(-KEPT_STDERR.lines);
  }
  /** Lets the model finish by itself, as one that writes coverage data needs to. */
  async close() {
    this.child.stdin.end();
    await this.drained();
    await this.kill();
  }
  async kill() {
    const { child } = this;
    const pid = child.pid;
    try {
      if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
      else if (child.exitCode === null)
        spawnSync(`${process.env.SystemRoot}\\System32\\taskkill.exe`, ["/pid", `${pid}`, "/t", "/f"], {
          windowsHide: true
        });
    } catch {
    }
    child.kill("SIGKILL");
    await this.drained();
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    this.end(new ModelFailure("the model was stopped"));
  }
  receive(text) {
    if (this.ended) return;
    const parts = text.split("\n");
    parts[0] = this.unfinished + parts[0];
    this.unfinished = parts.pop();
    for (const line of parts) if (line.trim() && this.lines.length < MOST_LINES) this.lines.push(line.trim());
    if (this.unfinished.length > LONGEST_ANSWER)
      this.end(new ModelFailure(`the model wrote more than ${formatBytes(LONGEST_ANSWER)} with no newline`));
    this.wake?.();
  }
  end(cause) {
    this.ended ??= cause;
    this.wake?.();
  }
  /** A child of the model may hold its pipes open for ever. */
  async drained() {
    const timer = new AbortController();
    await Promise.race([this.closed, sleep(LEAVING_MS, void 0, timer).catch(() => void 0)]);
    timer.abort();
  }
};

// src/jobs/verify/protocol.ts
var PROTOCOL = 1;
var [OPEN, CLOSE, COMMA] = Buffer.from("[],");
var MOST_ROWS = 8192;
function groupingOf({ rows, waveSize, inputColumns }, rowsPerWorkgroup) {
  const usual = partition(rows.count, waveSize, { inputColumns });
  rowsPerWorkgroup ??= usual.rowsPerWorkgroup;
  const lanes = Math.max(waveSize, rowsPerWorkgroup);
  return {
    rowsPerWorkgroup,
    workgroups: Math.ceil(rows.count / rowsPerWorkgroup),
    extraOffset: lanes * INPUT_BYTES_PER_LANE
  };
}
function portionsOf(count, { rowsPerWorkgroup }) {
  const size = Math.max(1, Math.floor(MOST_ROWS / rowsPerWorkgroup)) * rowsPerWorkgroup;
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => {
    const [firstRow, rows] = [index * size, Math.min(size, count - index * size)];
    return {
      firstRow,
      rows,
      firstWorkgroup: firstRow / rowsPerWorkgroup,
      workgroups: Math.ceil(rows / rowsPerWorkgroup)
    };
  });
}
var hex = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("hex");
function texelsOf(resource, target) {
  const memory = kindOfResource(resource).memory(resource, parseTarget(target));
  return memory.space === "own" ? memory.unpad(memory.contents()) : void 0;
}
function descriptorOf(resource, targetName) {
  const [kind, target, texels] = [kindOfResource(resource), parseTarget(targetName), texelsOf(resource, targetName)];
  return {
    kind: resource.kind,
    ...resourceRecord(resource, target),
    words: kind.words(resource, target),
    texels_hex: texels && hex(texels)
  };
}
function questionOf(testCase, truth, grouping) {
  const fields = reportFields(truth);
  const { inputs, captured = [] } = truth;
  return {
    protocol: PROTOCOL,
    case: testCase.name,
    probe: testCase.probe,
    params: testCase.family?.params ?? {},
    sweep: testCase.sweep,
    assembly_target: truth.target,
    wave_size: testCase.waveSize,
    floating_point_modes: fields.floating_point_modes,
    body: testCase.body.text,
    encoding: truth.encoding ?? null,
    input_columns: fields.input_columns ?? [],
    output_columns: fields.output_columns ?? [],
    input_registers: inputRegisters(testCase.inputColumns),
    output_registers: truth.outputRegisters,
    output_words: truth.outputs.width,
    lds_bytes: testCase.ldsBytes,
    memory: testCase.memory,
    padding: testCase.padding,
    extra_hex: hex(testCase.extra),
    extra_offset: grouping.extraOffset,
    descriptors: testCase.resources.map((resource) => descriptorOf(resource, truth.target)),
    capture: Object.fromEntries(captured.map(({ space, contents }) => [space, contents.outputs.count])),
    total_rows: inputs.count,
    workgroup_rows: grouping.rowsPerWorkgroup
  };
}
function requestOf(question, { inputs: { width, words } }, portion) {
  const fields = JSON.stringify({ ...question, first_row: portion.firstRow, first_workgroup: portion.firstWorkgroup });
  const opening = `${fields.slice(0, -1)},"rows":[`;
  const line = Buffer.allocUnsafe(Buffer.byteLength(opening) + portion.rows * (11 * width + 3) + 8);
  const view = new DataView(line.buffer, line.byteOffset, line.length);
  let at = line.write(opening);
  for (let row = portion.firstRow; row < portion.firstRow + portion.rows; row++) {
    line[at] = OPEN;
    at = putWords(view, at + 1, words, row * width, (row + 1) * width);
    line[at++] = CLOSE;
    line[at++] = COMMA;
  }
  return line.subarray(0, at - 1 + line.write("]}\n", at - 1));
}
function unanswered({ outputs, captured }) {
  const unknown = (capture) => {
    const contents = emptyResults(capture.contents.outputs.count, 1);
    for (let at = 0; at < contents.outputs.count; at++) addMark(contents, at, "unknown");
    return { ...capture, contents };
  };
  return { ...emptyResults(outputs.count, outputs.width), captured: captured?.map(unknown) };
}
function badAnswer(cause) {
  return new ModelFailure(`the model answered badly: ${cause}`);
}
var shown = (value) => (JSON.stringify(value) ?? "nothing").slice(0, 60);
function takeWords(results, at, count, given, place) {
  if (!Array.isArray(given))
    throw badAnswer(`${place()} must be a list of ${counted(count, "word")}, not ${shown(given)}`);
  if (given.length !== count) throw badAnswer(`${place()} has ${counted(given.length, "word")}, and must have ${count}`);
  for (let index = 0; index < count; index++) {
    const word = given[index];
    if (typeof word === "number" && word >>> 0 === word) results.outputs.words[at + index] = word;
    else if (word === null) addMark(results, at + index, "unknown");
    else throw badAnswer(`${place()} has ${shown(word)}, and a word is null or a whole number from 0 to 4294967295`);
  }
}
function takeCaptured({ captured = [] }, given, { firstWorkgroup, workgroups }) {
  if (!Array.isArray(given)) throw badAnswer(`"captured" must be a list, not ${shown(given)}`);
  const asked = captured.filter(
    ({ workgroup }) => workgroup >= firstWorkgroup && workgroup < firstWorkgroup + workgroups
  );
  const byKey = new Map(asked.map((capture) => [`${capture.workgroup} ${capture.space}`, capture]));
  for (const entry of given) {
    const place = `the capture of ${shown(entry?.space)} in workgroup ${shown(entry?.workgroup)}`;
    const capture = byKey.get(`${entry?.workgroup} ${entry?.space}`);
    if (!capture) throw badAnswer(`${place} was not asked for in this request`);
    capture.contents = emptyResults(capture.contents.outputs.count, 1);
    takeWords(capture.contents, 0, capture.contents.outputs.count, entry?.words, () => place);
  }
}
function parseAnswer(line) {
  try {
    const answer = JSON.parse(line);
    if (isMapping(answer)) return answer;
  } catch {
  }
  throw badAnswer(`${quote(line)} is not a JSON object on one line. Anything but answers must go to stderr`);
}
function readAnswer(line, name, portion, into) {
  const { rows, captured, unsupported, case: answered = name } = parseAnswer(line);
  if (answered !== name) throw badAnswer(`it names the case ${shown(answered)}`);
  if (typeof unsupported === "string") return unsupported;
  const { width } = into.outputs;
  if (width > 0 || rows !== void 0) {
    if (!Array.isArray(rows)) throw badAnswer('it has neither a list of "rows" nor a reason in "unsupported"');
    if (rows.length !== portion.rows) throw badAnswer(`it gave ${counted(rows.length, "row")} for ${portion.rows}`);
    let row = portion.firstRow;
    const place = () => `row ${row + 1}`;
    for (; row < portion.firstRow + portion.rows; row++)
      takeWords(into, row * width, width, rows[row - portion.firstRow], place);
  }
  if (captured !== void 0 && captured !== null && into.captured) takeCaptured(into, captured, portion);
  return void 0;
}

// src/jobs/verify/truth.ts
var DEFAULT_TARGET = "gfx1030";
function expectationOn({ expectations }, target) {
  return expectations.findLast((expectation) => runsOn(expectation, target));
}
function reportOf(testCase, target, results, encoding) {
  const outcome = { status: "measured", inputs: tableOf(testCase.rows), results, encoding: [], warnings: [] };
  return { ...createReport(testCase, outcome, modelSetup("model", "", target)), setup: void 0, encoding };
}
function knownFrom(testCase, measured) {
  const asked = reportOf(testCase, measured.target, emptyResults(0, testCase.outputWords));
  const edits = definitionChanges(measured, asked).filter(
    (edit) => canExplain(edit) || edit.field === "output_registers"
  );
  const edited = edits.map(({ field }) => field).filter((field) => field !== "repeat");
  const sameRows = isSameTable(measured.inputs, asked.inputs);
  if (!sameRows) edited.push("rows");
  if (edited.length > 0) return { reason: `edited since the run (${edited.join(", ")}): measure it again` };
  const { exhausted, inputs } = measured;
  const sample = exhausted && exhausted.rows > inputs.count && `only the run's sample is compared: ${counted(inputs.count, "row")} of ${formatCount(exhausted.rows)}. To check every input, export the digests`;
  const { inputColumns, outputColumns, rowNames } = asked;
  return {
    report: { ...measured, inputColumns, outputColumns, rowNames, exhausted: void 0, sameAs: void 0 },
    grouping: groupingOf(testCase, measured.workgroupRows),
    warnings: sample ? [{ ...testCase.location, message: sample }] : []
  };
}
function truthOfRun(run, target) {
  const { setup, commit, time, cases } = run.index;
  if (setup.kind === "model")
    throw new OracleError("That run holds a model's answers, which are no truth. To compare two models, use compare");
  if (target !== void 0 && parseTarget(target).name !== setup.device.target)
    throw new OracleError(`The run is from ${setup.device.target}, not from ${target}`);
  const entries = new Map(cases.map((entry) => [entry.name, entry]));
  return {
    side: { target: setup.device.target, setup, commit, time },
    async of(testCase) {
      const entry = entries.get(testCase.name);
      if (!entry) return { reason: "it is not in the run" };
      if (entry.status === "skipped") return { reason: `the run skipped it: ${entry.reason}` };
      if (entry.status === "failed") return { reason: `it failed in the run: ${entry.failure.message}` };
      return knownFrom(testCase, await run.report(testCase.name));
    }
  };
}
function pinnedTarget(cases, asked = variable("HW_ORACLE_TARGET")) {
  if (asked !== void 0) return parseTarget(asked).name;
  const lists = cases.flatMap(
    ({ expectations, targets }) => expectations.flatMap((expectation) => expectation.targets ?? expectation.measuredOn ?? targets ?? [])
  );
  const named = [...new Set(lists)];
  if (named.length === 0) return DEFAULT_TARGET;
  if (named.length === 1 && !named[0].includes("*")) return parseTarget(named[0]).name;
  throw new OracleError(`The manifest pins results for ${named.join(", ")}: choose one target with --target`);
}
async function assemble(cases, target, onNote) {
  const [{ supervise }, { prepareCases }, { encodingOf }] = await Promise.all([
    import("./supervisor-FCEQBAVE.js"),
    import("./builder-33S3NDBB.js"),
    import("./code-object-DZ3DOMY3.js")
  ]);
  const assembled = /* @__PURE__ */ new Map();
  await supervise(async (supervisor) => {
    try {
      await supervisor.openAssembler(target);
    } catch (error) {
      if (!(error instanceof OracleError)) throw error;
      return onNote?.(
        `No assembler here knows ${target}, so each request's "encoding" is null. hw-oracle doctor says more.`
      );
    }
    for await (const batch of prepareCases(cases, parseTarget(target), supervisor)) {
      for (const [testCase, built] of batch) {
        if (!("status" in built))
          assembled.set(testCase, {
            encoding: encodingOf(built.object, built.kernel),
            rowsPerWorkgroup: built.kernel.layout.rowsPerWorkgroup
          });
        else assembled.set(testCase, built.status === "failed" ? formatProblem(built.failure) : built.reason);
      }
    }
  });
  return assembled;
}
function initialWords({ extra, ldsBytes, resources }, space, target) {
  const image = resources.find(({ register }) => `s${register}` === space);
  const bytes = image ? texelsOf(image, target) : space === "extra" ? extra : void 0;
  const words = new Uint32Array(Math.ceil((bytes?.length ?? ldsBytes) / 4));
  new Uint8Array(words.buffer).set(bytes ?? []);
  return words;
}
function pinnedResults(testCase, { rows, captured }, target, workgroups) {
  const results = emptyResults(testCase.rows.count, testCase.outputWords);
  const { words, width } = results.outputs;
  if (rows) words.set(rows.words);
  for (let at = 0; at < words.length; at++)
    if (!rows || rows.unchecked[at] === 4294967295) addMark(results, at, "unknown");
  for (const row of rows?.unpinned ?? [])
    for (let word = 0; word < width; word++) addMark(results, row * width + word, "unknown");
  const capturesOf = (space) => {
    const [pinned, initial] = [captured?.find((one) => one.space === space), initialWords(testCase, space, target)];
    return Array.from({ length: workgroups }, (_, workgroup) => {
      const capture = { space, workgroup, contents: emptyResults(initial.length, 1), initial };
      for (let at = 0; at < initial.length; at++) {
        const word = pinned ? expectedWord(pinned, capture, at) : null;
        if (word === null) addMark(capture.contents, at, "unknown");
        else capture.contents.outputs.words[at] = word;
      }
      return capture;
    });
  };
  return { ...results, captured: testCase.capture?.flatMap(capturesOf) };
}
async function truthOfPins(cases, asked, onNote) {
  const target = pinnedTarget(cases, asked);
  const pinned = cases.filter((testCase) => runsOn(testCase, target) && expectationOn(testCase, target));
  if (pinned.length === 0)
    throw new OracleError(
      `The manifest pins no results for ${target}, so there is nothing to check a model against. Name a measured run with --against`
    );
  const assembled = await assemble(pinned, target, onNote);
  const known = (testCase) => {
    if (!runsOn(testCase, target)) return { reason: `its targets are ${testCase.targets?.join(", ")}` };
    const [expectation, built] = [expectationOn(testCase, target), assembled.get(testCase)];
    if (!expectation) return { reason: `nothing is pinned for ${target}` };
    if (typeof built === "string") return { reason: `it cannot run on ${target}: ${built}` };
    const { rows, captured } = expectation;
    if (!rows && !captured) return { reason: "only digests are pinned: export them to check every input" };
    if (rows && rows.count !== testCase.rows.count)
      return {
        reason: `it has ${counted(testCase.rows.count, "row")}, and results are pinned for ${formatCount(rows.count)}`
      };
    const grouping = groupingOf(testCase, built?.rowsPerWorkgroup);
    const results = pinnedResults(testCase, expectation, target, grouping.workgroups);
    return {
      report: reportOf(testCase, target, results, built?.encoding),
      grouping,
      open: rows?.unchecked,
      warnings: []
    };
  };
  return { side: { target, pinned: true }, of: (testCase) => Promise.resolve(known(testCase)) };
}

// src/jobs/verify/verify.ts
var DEFAULT_TIMEOUT_SECONDS = 60;
var MOST_SILENCES = 3;
var Questioner = class {
  constructor(options) {
    this.options = options;
  }
  options;
  model;
  silences = 0;
  hasAnswered = false;
  /** The model's words, or why it gave none. */
  async ask(testCase, known) {
    const model = this.model ??= await ModelProcess.start(this.options);
    this.options.signal?.throwIfAborted();
    refuseSurplus(model);
    try {
      return await this.converse(model, testCase, known);
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      await this.kill();
      this.options.signal?.throwIfAborted();
      if (error.kind === "timeout" && !this.hasAnswered && ++this.silences === MOST_SILENCES)
        throw new OracleError(`Stopped, since ${MOST_SILENCES} times in a row ${error.message}`);
      const { lastStderr } = model;
      const message = [error.message + (lastStderr.length > 0 ? ". Its stderr ended:" : ""), ...lastStderr].join("\n");
      return { kind: error.kind, ...testCase.location, message };
    }
  }
  async close() {
    await this.model?.close();
    if (this.model) refuseSurplus(this.model);
  }
  async kill() {
    const { model } = this;
    this.model = void 0;
    await model?.kill();
  }
  async converse(model, testCase, { report: truth, grouping }) {
    const [question, results] = [questionOf(testCase, truth, grouping), unanswered(truth)];
    for (const portion of portionsOf(truth.inputs.count, grouping)) {
      const line = await model.ask(
        requestOf(question, truth, portion),
        this.options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS
      );
      this.hasAnswered = true;
      const declined = readAnswer(line, testCase.name, portion, results);
      if (model.surplus.length > 0)
        throw new ModelFailure(
          `the model wrote ${quote(model.surplus[0])} after its answer. All else must go to stderr`
        );
      if (declined !== void 0) return { kind: "unsupported", ...testCase.location, message: declined.slice(0, 1e3) };
    }
    return results;
  }
};
function refuseSurplus({ surplus }) {
  if (surplus.some((line) => line.startsWith("{")))
    throw new OracleError(
      "The model gave more answers than it was asked for, so it is unclear which case each belongs to"
    );
}
function checkOptions({ command, timeoutSeconds = 1, ulps = 0 }) {
  if (!Array.isArray(command) || !command[0] || command.some((part) => typeof part !== "string"))
    throw new OracleError("The model's command must be a list of a program and its arguments");
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 86400))
    throw new OracleError("The timeout must be above 0 and at most 86,400 seconds");
  if (!Number.isInteger(ulps) || ulps < 0) throw new OracleError("ulps must be a whole number from 0 up");
}
async function examine(cases, truth, questioner, options) {
  const { target } = truth.side;
  const setup = modelSetup("model", options.command.join(" ").slice(0, 200), target);
  const comparer = new ModelComparer(truth.side, { target, setup }, options.wantedRows);
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const entries = [];
  const writer = options.out === void 0 ? void 0 : await createRunWriter(options.out);
  const examineCase = async (testCase) => {
    const { name, probe, location, warnings = [] } = testCase;
    const entry = { name, probe, location, warnings };
    const known = await truth.of(testCase);
    if ("reason" in known) return [{ ...entry, status: "skipped", reason: known.reason }];
    const answer = await questioner.ask(testCase, known);
    if ("kind" in answer) return [{ ...entry, status: "failed", failure: answer }];
    const model = { ...known.report, marks: void 0, ...answer, setup, insertedWaits: void 0 };
    writer?.add(name, model);
    const { words } = known.report.outputs;
    known.open?.forEach((bits, at) => words[at] = words[at] & ~bits | answer.outputs.words[at] & bits);
    const pinned = expectationOn(testCase, target)?.columns;
    const tolerances = (pinned ?? testCase.outputColumns)?.map((_, column) => ({
      mask: pinned?.[column].mask ?? -1n,
      ulps: pinned?.[column].ulps || (options.ulps ?? 0)
    }));
    return [
      { ...entry, status: "measured", warnings: [...warnings, ...known.warnings] },
      { truth: known.report, model, tolerances }
    ];
  };
  try {
    for (const testCase of cases) {
      options.signal?.throwIfAborted();
      const [entry, pair] = await examineCase(testCase);
      await comparer.add(entry, pair);
      entries.push(entry);
      options.onProgress?.(entries.length, cases.length);
    }
    await questioner.close();
    options.signal?.throwIfAborted();
    await writer?.finish({ setup, time, only: options.only?.length ? options.only : void 0, cases: entries });
    return comparer.finish();
  } finally {
    await writer?.discard();
  }
}
async function verifyCases(all, options) {
  checkOptions(options);
  const { against, target, signal, onNote } = options;
  const cases = selectCases(all, { only: options.only });
  const truth = against ? truthOfRun(against, target) : await truthOfPins(cases, target, onNote);
  const questioner = new Questioner(options);
  const cancel = () => void questioner.kill();
  signal?.addEventListener("abort", cancel);
  try {
    return await examine(cases, truth, questioner, options);
  } catch (error) {
    throw signal?.aborted ? new OracleError("Cancelled.", "cancelled") : error;
  } finally {
    signal?.removeEventListener("abort", cancel);
    await questioner.kill();
  }
}
async function refuseMeasuredRun(out) {
  if (out === void 0 || !existsSync(path.join(out, INDEX_FILE)) || (await readRun(out)).index.setup.kind === "model")
    return;
  throw new OracleError({
    file: out,
    message: "holds a measured run, which a model's answers must not replace: choose another --out"
  });
}
async function verifyManifest(manifest, options) {
  const folder = options.against === void 0 ? void 0 : runFolderAt(options.against);
  if (options.against !== void 0 && folder === void 0)
    throw new OracleError({
      file: options.against,
      message: "is a file, and a model is checked against a run's folder"
    });
  refuseToOverwrite(options.out, [folder, manifest]);
  await refuseMeasuredRun(options.out);
  const cases = await readManifest(manifest, options.trustBody);
  return verifyCases(cases, { ...options, against: folder === void 0 ? void 0 : await readRun(folder) });
}
export {
  verifyCases,
  verifyManifest
};
