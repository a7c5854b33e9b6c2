import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  EXTRA_OFFSET_SYMBOL,
  LABEL_PREFIX,
  runsOn
} from "./chunk-JBEK6EUI.js";
import {
  MAX_OUTPUT_WORDS,
  inputRegister,
  inputWidth,
  kindOfResource,
  outputRegister
} from "./chunk-AKRLRSPW.js";
import {
  MODE_MAXIMUM,
  modesOf
} from "./chunk-6PYWYFD6.js";
import {
  OracleError,
  fileError,
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/kernel/kernel-descriptor.ts
var DESCRIPTOR_BYTES = 64;
var COMPUTE_PGM_RSRC1 = 48;
var ENABLE_WAVEFRONT_SIZE32 = 1 << 10;
var MODE_SHIFTS = {
  round32: 12,
  round16: 14,
  denorm32: 16,
  denorm16: 18,
  dx10_clamp: 21,
  ieee: 23,
  fp16_overflow: 26
};
function view(descriptor) {
  return new DataView(descriptor.buffer, descriptor.byteOffset, DESCRIPTOR_BYTES);
}
function writeModes(descriptor, target, modes) {
  let word = view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true);
  for (const name of modesOf(target.name)) {
    word = word & ~(MODE_MAXIMUM[name] << MODE_SHIFTS[name]) | modes[name] << MODE_SHIFTS[name];
  }
  view(descriptor).setUint32(COMPUTE_PGM_RSRC1, word, true);
}
function readMode(descriptor, name) {
  return view(descriptor).getUint32(COMPUTE_PGM_RSRC1, true) >>> MODE_SHIFTS[name] & MODE_MAXIMUM[name];
}

// src/common/package.ts
import path from "node:path";
import { fileURLToPath } from "node:url";
var root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
function packageFile(relativePath) {
  return path.join(root, relativePath);
}

// src/kernel/layout.ts
var INPUT_BYTES_PER_LANE = 16;
var OUTPUT_BYTES_PER_LANE = 64;
var GUARD_BYTES = 1024;
var BUFFER_ALIGNMENT = 256;
function roundUp(value, multiple) {
  return Math.ceil(value / multiple) * multiple;
}
function largestWorkgroup(waveSize) {
  return waveSize === 32 ? 1024 : 512;
}
function partition(rowCount, waveSize) {
  const paddedRows = roundUp(rowCount, waveSize);
  const largest = largestWorkgroup(waveSize);
  return { paddedRows, capacity: Math.min(paddedRows, largest), workgroups: Math.ceil(paddedRows / largest) };
}
function slotLayout(testCase) {
  const { capacity } = partition(testCase.rows.count, testCase.waveSize);
  const afterGuard = (end) => roundUp(end + GUARD_BYTES, BUFFER_ALIGNMENT);
  const input = afterGuard(0);
  const extra = input + capacity * INPUT_BYTES_PER_LANE;
  const furtherInputs = extra + roundUp(testCase.extra.length, 4);
  const inputEnd = furtherInputs + (inputWidth(testCase.inputColumns) - 4) * capacity * 4;
  const output = afterGuard(inputEnd);
  const stamps = afterGuard(output + capacity * OUTPUT_BYTES_PER_LANE);
  return { capacity, input, extra, furtherInputs, inputEnd, output, stamps, stride: afterGuard(stamps + capacity * 4) };
}

// src/kernel/code-object.ts
function textOf({ bytes, text }) {
  return bytes.subarray(text.offset, text.offset + text.size);
}
function descriptorOf({ bytes }, { descriptor }) {
  return bytes.subarray(descriptor, descriptor + DESCRIPTOR_BYTES);
}
function withModes(object, target, modes) {
  const copy = { ...object, bytes: new Uint8Array(object.bytes) };
  for (const kernel of copy.kernels) writeModes(descriptorOf(copy, kernel), target, modes);
  return copy;
}
function encodingOf(object, { marks }) {
  const bytes = new Uint8Array(textOf(object).subarray(marks[0], marks.at(-1)));
  return [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
}
function locate(body, { marks }, offset) {
  const statement = marks.findIndex((end) => offset < end) - 1;
  return statement < 0 || body.trusted ? { file: body.file } : { file: body.file, line: body.statements[statement].line };
}

// src/kernel/listing.ts
var LABELS = new RegExp(`^(${LABEL_PREFIX}\\S+\\s*:\\s*)+`);
function withoutLabels(assembly) {
  return assembly.replace(LABELS, "");
}
function isRaw(assembly) {
  return withoutLabels(assembly).startsWith(".long");
}

// src/kernel/register-bounds.ts
var REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g;
var COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/;
function registersIn(text) {
  return [...text.matchAll(REGISTER)].map(([, kind, single, first = single, last = first]) => ({
    kind,
    first: Number(first),
    last: Number(last)
  }));
}
function hasComputedRegister(text) {
  return COMPUTED_REGISTER.test(text);
}

// src/body/load-waits.ts
var LOADS = [
  [
    /^(global|flat|t?buffer|scratch)_(load|atomic.*\b(glc|sc0|th:th_atomic_return))|^image_(load|sample|gather|get)/i,
    "vector"
  ],
  [/^ds_(read|load|b?permute|swizzle|\w+_rtn_)/, "lds"],
  [/^s_(buffer_)?load/, "scalar"]
];
var WAITS = [
  [/\bvmcnt ?\( ?(\w+)|^s_waitcnt_vmcnt \w+, (\w+)|^s_wait_(?:load|sample)cnt(?:_dscnt)? (\w+)/, ["vector"]],
  [/\blgkmcnt ?\( ?(\w+)|^s_waitcnt_lgkmcnt \w+, (\w+)/, ["lds", "scalar"]],
  [/^s_wait_(?:\w+_)?dscnt (\w+)/, ["lds"]],
  [/^s_wait_kmcnt (\w+)/, ["scalar"]],
  [/^s_waitcnt (0|0x0)$/, ["vector", "lds", "scalar"]]
];
function afterWaits(pending, text) {
  return WAITS.reduce((left, [pattern, counters]) => {
    const count = pattern.exec(text)?.slice(1).find(Boolean);
    if (count === void 0) return left;
    const counted = left.filter(({ counter }) => counters.includes(counter));
    const finished = counted.slice(0, Math.max(0, counted.length - (Number(count) || 0)));
    return left.filter((load) => !finished.includes(load));
  }, pending);
}
function overlap(a, b) {
  return a.kind === b.kind && a.first <= b.last && b.first <= a.last;
}
var MOST_PENDING = 64;
function findUnwaitedLoads(instructions) {
  const problems = [];
  let pending = [];
  for (const { text, location } of instructions) {
    if (text === void 0 || /^s_(branch|setpc|endpgm)/.test(text)) {
      pending = [];
      continue;
    }
    const counter = LOADS.find(([pattern]) => pattern.test(text))?.[1];
    if (!counter && pending.length === 0) continue;
    pending = afterWaits(pending, text).slice(-MOST_PENDING);
    const registers = registersIn(text);
    const used = counter ? registers.slice(1) : registers;
    const early = pending.find(({ destination }) => destination && used.some((range) => overlap(range, destination)));
    if (early?.destination) {
      const register = `${early.destination.kind}${early.destination.first}`;
      problems.push({
        ...location,
        message: `${register} is used before its load is waited for: add a wait, such as s_waitcnt`
      });
      early.destination = void 0;
    }
    if (counter) pending.push({ counter, destination: registers[0] });
    else if (text.startsWith("ds_")) pending.push({ counter: "lds" });
  }
  return problems;
}

// src/body/warnings.ts
var FLOAT_ATOMIC = /^(global|flat|buffer)_atomic_(f(min|max|cmpswap)|\w+_b?f(16|32|64))/;
var WRITES_NO_VECTOR_REGISTER = /^(?!.*_rtn_)(ds_(write|store)|(global|flat|buffer|scratch|image)_store|v_cmpx)/;
var WRITES_BY_INDEX = /^(v_movrel(d|sd)|v_swaprel|s_set_gpr_idx_on)/;
function writtenInstructions({ statements, file, trusted }) {
  if (trusted) return [{ location: { file } }];
  return statements.map(({ assembly, line }) => ({
    text: isRaw(assembly) || hasComputedRegister(assembly) ? void 0 : withoutLabels(assembly).toLowerCase(),
    location: { file, line }
  }));
}
function floatAtomics({ memory }, instructions) {
  if (memory !== "fine") return [];
  return instructions.flatMap(({ text = "", location }) => {
    const message = `${text.split(" ")[0]} may silently do nothing in fine memory: set memory to coarse`;
    return FLOAT_ATOMIC.test(text) ? [{ ...location, message }] : [];
  });
}
function destinations(text) {
  if (WRITES_NO_VECTOR_REGISTER.test(text)) return [];
  const written = text.split("::").flatMap((half) => registersIn(half.includes("v_swap") ? half : half.split(",")[0]));
  return written.flatMap(
    ({ kind, first, last }) => kind === "v" ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : []
  );
}
function unwrittenOutputs({ outputWords, location }, instructions) {
  if (instructions.some(({ text }) => text === void 0 || WRITES_BY_INDEX.test(text))) return [];
  const written = new Set(instructions.flatMap(({ text = "" }) => destinations(text)));
  const unwritten = Array.from({ length: outputWords }, (_, word) => outputRegister(word)).filter(
    (at) => !written.has(at)
  );
  if (unwritten.length === 0 || outputWords === MAX_OUTPUT_WORDS && unwritten.length < outputWords) return [];
  return [{ ...location, message: `the body never writes the output ${unwritten.map((at) => `v${at}`).join(", ")}` }];
}
function findTraps(testCase, instructions) {
  return [
    ...floatAtomics(testCase, instructions),
    ...findUnwaitedLoads(instructions),
    ...unwrittenOutputs(testCase, instructions)
  ];
}

// src/measure/worker-process.ts
import { fork } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path3 from "node:path";

// src/backends/backend.ts
var DispatchError = class extends Error {
  constructor(kind, message, offset) {
    super(message);
    this.kind = kind;
    this.offset = offset;
  }
  kind;
  offset;
};

// src/measure/worker-environment.ts
import path2 from "node:path";
var ALLOWED = /^(PATH|(LD|HSA|HIP|ROCR|ROCM|AMD|HW_ORACLE)_.*)$/;
var ALLOWED_ON_WINDOWS = /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMDATA|PROGRAMFILES|LOCALAPPDATA|USERPROFILE)$/;
var REFUSED = /^HSA_XNACK$|TOKEN|SECRET|PASSWORD/;
var PATH_VALUED = /^(HW_ORACLE_(HSA|HIP|COMGR)|ROCM_PATH|HIP_PATH)$/;
function workerEnvironment(variables = process.env, platform = process.platform) {
  const windows = platform === "win32";
  const environment = { AMD_COMGR_CACHE: "0" };
  for (const [spelling, value] of Object.entries(variables)) {
    const name = windows ? spelling.toUpperCase() : spelling;
    if (!value || REFUSED.test(name) || !(ALLOWED.test(name) || windows && ALLOWED_ON_WINDOWS.test(name))) continue;
    const relative = PATH_VALUED.test(name) && (name.endsWith("_PATH") || path2.basename(value) !== value);
    environment[name] = relative ? path2.resolve(value) : value;
  }
  if (windows && environment.ROCR_VISIBLE_DEVICES) environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
  return environment;
}

// src/measure/worker-process.ts
var WorkerLost = class extends Error {
  constructor(message, overdue) {
    super(message);
    this.overdue = overdue;
  }
  overdue;
};
var EXIT_WAIT_MS = 2e3;
var LONGEST_LOG = 1e3;
function spawnWorker(folder, log) {
  const fromSource = import.meta.url.endsWith(".ts");
  return fork(packageFile(fromSource ? "src/measure/worker/main.ts" : "dist/worker/index.js"), [folder], {
    execArgv: fromSource ? ["--import", "tsx"] : [],
    cwd: fromSource ? packageFile(".") : folder,
    env: workerEnvironment(),
    serialization: "advanced",
    // A file, not a pipe: what a library printed is there to read the moment that the process dies.
    stdio: ["ignore", log, log, "ipc"]
  });
}
var WorkerProcess = class {
  folder = mkdtempSync(path3.join(tmpdir(), "hw-oracle-"));
  logFile = path3.join(this.folder, "log");
  child;
  exited;
  logRead = 0;
  closed = false;
  lost;
  waiting = [];
  timer;
  constructor() {
    const log = openSync(this.logFile, "a");
    this.child = spawnWorker(this.folder, log);
    closeSync(log);
    this.child.on("message", (reply) => {
      this.waiting.shift()?.settle(reply);
      this.watchDeadline();
    });
    this.exited = new Promise((resolve) => {
      const end = (cause) => {
        this.lose(new WorkerLost(cause, false));
        resolve();
      };
      this.child.on("error", (error) => end(`the worker did not start (${error.message})`));
      this.child.on("close", (code, signal) => end(`the worker ended with ${signal ?? `exit code ${code}`}`));
    });
    this.child.unref();
    this.child.channel?.unref();
  }
  get alive() {
    return this.lost === void 0;
  }
  async call(deadlineMs, operation, ...values) {
    if (this.lost) throw this.lost;
    const reply = await new Promise((settle) => {
      if (this.waiting.push({ deadlineMs, settle }) === 1) this.watchDeadline();
      this.child.send({ operation, values }, () => void 0);
    });
    if (reply instanceof WorkerLost) throw reply;
    if ("oracleError" in reply)
      throw new OracleError(reply.oracleError.problems, reply.oracleError.code, reply.oracleError.attempts);
    if ("error" in reply) throw new Error(reply.error);
    if ("result" in reply) return reply.result;
    throw new DispatchError(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset);
  }
  /** The start of what the libraries have printed since this was last asked. */
  readLog() {
    if (this.closed) return "";
    const log = readFileSync(this.logFile);
    const text = log.toString("utf8", this.logRead, this.logRead + LONGEST_LOG);
    this.logRead = log.length;
    return text.trim();
  }
  /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
  async close() {
    this.closed = true;
    this.lose(new WorkerLost("the worker was stopped", false));
    let timer;
    await Promise.race([this.exited, new Promise((resolve) => timer = setTimeout(resolve, EXIT_WAIT_MS))]);
    clearTimeout(timer);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
  lose(cause) {
    this.lost ??= cause;
    this.child.kill("SIGKILL");
    for (const { settle } of this.waiting.splice(0)) settle(this.lost);
    this.watchDeadline();
  }
  /** A call's time starts when it is the oldest. */
  watchDeadline() {
    clearTimeout(this.timer);
    const oldest = this.waiting.at(0);
    if (!oldest) return;
    const expire = () => {
      if (this.waiting[0] === oldest)
        this.lose(new WorkerLost(`the worker gave no answer within ${oldest.deadlineMs / 1e3} s`, true));
    };
    this.timer = setTimeout(() => setImmediate(expire), oldest.deadlineMs);
  }
};

// src/kernel/kernel-spec.ts
var LDS_BLOCK_BYTES = 512;
function whyUnsupported({ waveSize, resources }, target) {
  if (!target.waveSizes.includes(waveSize))
    return `${target.name} has no wave${waveSize}: set wave to ${target.waveSizes[0]}`;
  return resources.map((resource) => kindOfResource(resource).whyUnsupported(resource, target)).find(Boolean);
}
function kernelSpec(testCase, target) {
  const layout = slotLayout(testCase);
  const extraOffset = layout.extra - layout.input;
  const prelude = [`.set ${EXTRA_OFFSET_SYMBOL}, ${extraOffset}`];
  for (const resource of testCase.resources) {
    const values = [
      resource.register,
      extraOffset + resource.offset,
      ...kindOfResource(resource).words(resource, target).slice(1)
    ];
    prelude.push(`hw_oracle_load_descriptor ${values.join(", ")}`);
  }
  for (let word = 4; word < inputWidth(testCase.inputColumns); word++) {
    const offset = layout.furtherInputs - layout.input + (word - 4) * layout.capacity * 4;
    prelude.push(`hw_oracle_load_input ${inputRegister(word)}, ${offset}`);
  }
  const { body, waveSize, ldsBytes } = testCase;
  return { body, waveSize, ldsBytes: roundUp(ldsBytes, LDS_BLOCK_BYTES), prelude };
}

// src/measure/failure.ts
function reportedFault(log) {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0];
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, "");
}
function dispatchFailure(error, log, { body, location }, kernel) {
  const fault = reportedFault(log);
  if (fault) return { kind: "fault", ...location, message: fault };
  if (error instanceof DispatchError) {
    const place = locate(body, kernel, error.offset ?? -1);
    return { kind: error.kind, ...place.line === void 0 ? location : place, message: error.message };
  }
  const kind = error instanceof WorkerLost && error.overdue ? "timeout" : "fault";
  return { kind, ...location, message: withLog(messageOf(error), log) };
}
function withLog(message, log) {
  return log ? `${message}: ${log}` : message;
}

// src/measure/builder.ts
var MOST_KERNELS = 256;
var BUILD_DEADLINE_MS = 6e4;
function obstacle(testCase, target) {
  if (!runsOn(testCase, target.name))
    return { status: "skipped", reason: `its targets are ${testCase.targets?.join(", ")}` };
  const message = whyUnsupported(testCase, target);
  return message ? { status: "failed", failure: { kind: "unsupported", ...testCase.location, message } } : void 0;
}
async function build(supply, specs) {
  const worker = await supply();
  try {
    const builds = await worker.call(BUILD_DEADLINE_MS, "build", specs);
    const late = builds.some((entry) => "error" in entry && entry.error.line === void 0) && worker.readLog();
    if (!late) return builds;
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message: late } }];
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    const message = withLog(`the assembler crashed: ${error.message}`, worker.readLog());
    if (specs.length === 1) return [{ error: { file: specs[0].body.file, message } }];
  }
  const half = specs.length >> 1;
  return [...await build(supply, specs.slice(0, half)), ...await build(supply, specs.slice(half))];
}
function prepared({ location, body }, built) {
  if (!("error" in built)) return built;
  const place = built.error.line === void 0 && body.file === location.file ? location : {};
  return { status: "failed", failure: { kind: "assembly", ...built.error, ...place } };
}
function takeBatch(cases, first, target) {
  const batch = [];
  const known = /* @__PURE__ */ new Map();
  for (let kernels = 0; first + batch.length < cases.length; ) {
    const testCase = cases[first + batch.length];
    const blocked = obstacle(testCase, target);
    if (blocked) {
      batch.push(blocked);
      continue;
    }
    const spec = kernelSpec(testCase, target);
    const key = [spec.waveSize, spec.ldsBytes, ...spec.prelude].join();
    const ofBody = known.get(spec.body) ?? /* @__PURE__ */ new Map();
    if (!ofBody.has(key) && kernels++ === MOST_KERNELS) break;
    known.set(spec.body, ofBody.set(key, ofBody.get(key) ?? spec));
    batch.push(ofBody.get(key) ?? spec);
  }
  return batch;
}
function compatibleGroups(specs, separately) {
  if (separately) return specs.map((spec) => [spec]);
  const shared = [32, 64].map((size) => specs.filter(({ body, waveSize }) => !body.trusted && waveSize === size));
  return [
    ...shared.filter((group) => group.length > 0),
    ...specs.filter(({ body }) => body.trusted).map((spec) => [spec])
  ];
}
async function* prepareCases(cases, target, supply, { separately = false } = {}) {
  for (let first = 0; first < cases.length; ) {
    const batch = takeBatch(cases, first, target);
    const builds = /* @__PURE__ */ new Map();
    for (const group of compatibleGroups([...new Set(batch.filter((entry) => "body" in entry))], separately)) {
      for (const [index, built] of (await build(supply, group)).entries()) builds.set(group[index], built);
    }
    yield batch.map((entry) => {
      const testCase = cases[first++];
      return [testCase, "body" in entry ? prepared(testCase, builds.get(entry)) : entry];
    });
  }
}

// src/common/files.ts
import fs from "node:fs";
function writeChunks(path4, chunks) {
  const file = fs.openSync(path4, "w");
  try {
    for (const chunk of chunks) fs.writeFileSync(file, chunk);
  } finally {
    fs.closeSync(file);
  }
}
async function writeWhole(path4, chunks) {
  let temporary;
  try {
    const existing = fs.statSync(path4, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return await fs.promises.writeFile(path4, chunks);
    const destination = existing ? fs.realpathSync(path4) : path4;
    temporary = `${destination}.${process.pid}.partial`;
    await fs.promises.writeFile(temporary, chunks);
    fs.renameSync(temporary, destination);
  } catch (error) {
    if (temporary) fs.rmSync(temporary, { force: true });
    throw fileError(path4, "write", error);
  }
}

export {
  readMode,
  partition,
  slotLayout,
  textOf,
  descriptorOf,
  withModes,
  encodingOf,
  registersIn,
  writtenInstructions,
  findTraps,
  writeChunks,
  writeWhole,
  WorkerProcess,
  dispatchFailure,
  withLog,
  prepareCases
};
