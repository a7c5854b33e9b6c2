import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  packageFile
} from "./chunk-ZSFBWBLV.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/measure/worker-process.ts
import { fork } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path2 from "node:path";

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
import path from "node:path";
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
    const relative = PATH_VALUED.test(name) && (name.endsWith("_PATH") || path.basename(value) !== value);
    environment[name] = relative ? path.resolve(value) : value;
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
  folder = mkdtempSync(path2.join(tmpdir(), "hw-oracle-"));
  logFile = path2.join(this.folder, "log");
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
async function withWorker(use) {
  const worker = new WorkerProcess();
  try {
    return await use(worker);
  } finally {
    await worker.close();
  }
}

export {
  DispatchError,
  workerEnvironment,
  WorkerLost,
  WorkerProcess,
  withWorker
};
