import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  packageFile
} from "./chunk-67G4YMP7.js";
import {
  variable
} from "./chunk-MRENHMUB.js";
import {
  OracleError,
  messageOf
} from "./chunk-BVUPRSOX.js";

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
var WATCHDOG_MS = 1900;

// src/measure/channel.ts
import { deserialize, serialize } from "node:v8";
var CHANNEL = 3;
var LENGTH_BYTES = 4;
function framed(message) {
  const [length, clone] = [Buffer.allocUnsafe(LENGTH_BYTES), serialize(message)];
  length.writeUInt32LE(clone.length);
  return clone.length < Buffer.poolSize ? [Buffer.concat([length, clone])] : [length, clone];
}
function messageReader() {
  let [chunks, held, wanted] = [[], 0, LENGTH_BYTES];
  return (chunk) => {
    chunks.push(chunk);
    if ((held += chunk.length) < wanted) return [];
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    const messages = [];
    for (; ; ) {
      wanted = LENGTH_BYTES + (rest.length < LENGTH_BYTES ? 0 : rest.readUInt32LE());
      if (rest.length < wanted) break;
      messages.push(deserialize(rest.subarray(LENGTH_BYTES, wanted)));
      rest = rest.subarray(wanted);
    }
    ;
    [chunks, held] = [rest.length > 0 ? [rest] : [], rest.length];
    return messages;
  };
}

// src/measure/protocol.ts
var PLACES = 8;
function handleIssuer() {
  const places = /* @__PURE__ */ new Map();
  return (value) => {
    const known = places.get(value);
    const [oldest] = places;
    const handle = known ?? (places.size < PLACES ? places.size : oldest[1]);
    if (known !== void 0) places.delete(value);
    else if (places.size === PLACES) places.delete(oldest[0]);
    places.set(value, handle);
    return known === void 0 ? { handle, value } : { handle };
  };
}

// src/measure/start-worker.ts
import { spawn as spawn2 } from "node:child_process";
import path3 from "node:path";

// src/measure/worker-folder.ts
import { spawn } from "node:child_process";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  statfsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync as rmSync2
} from "node:fs";
import { tmpdir as tmpdir2 } from "node:os";
import path2 from "node:path";

// src/toolchain/temporary-folder.ts
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
var VARIABLE = process.platform === "win32" ? "TEMP" : "TMPDIR";
var OWN_PREFIX = "hw-oracle-";
var SMALL_BUILD_BYTES = 256 << 10;
var CAUSES = {
  ENOSPC: "is full",
  EDQUOT: "is over this account's quota",
  EFBIG: "cannot hold a file of this size under this account's limits",
  ENOENT: "does not exist",
  ENOTDIR: "is not a folder",
  EROFS: "is read-only",
  EACCES: "cannot be written by this account",
  EPERM: "cannot be written by this account"
};
function temporaryFolderError(error) {
  if (error instanceof OracleError) return error;
  const cause = CAUSES[error.code ?? ""] ?? `cannot be used (${messageOf(error)})`;
  const folder = path.basename(tmpdir()).startsWith(OWN_PREFIX) ? path.dirname(tmpdir()) : tmpdir();
  return new OracleError(
    `The temporary folder ${folder} ${cause}. Mend that, or set ${VARIABLE} to another.`,
    "machine"
  );
}
function withTemporaryFile(name, contents, use) {
  let folder;
  try {
    try {
      folder = mkdtempSync(path.join(tmpdir(), OWN_PREFIX));
      writeFileSync(path.join(folder, name), contents);
    } catch (error) {
      throw temporaryFolderError(error);
    }
    return use(folder);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
function requireTemporarySpace(sourceBytes = 0) {
  const noise = new Uint32Array(SMALL_BUILD_BYTES + 3 * sourceBytes >> 2).map(() => Math.random() * 2 ** 32);
  withTemporaryFile("room", new Uint8Array(noise.buffer), () => void 0);
}

// src/measure/worker-folder.ts
var LONGEST_LOG = 1e3;
var JANITOR = 'while read -r line; do group=$line; done; [ -z "$group" ] || kill -s KILL -- "-$group" 2>/dev/null; rm -rf -- "$@"';
function startJanitor(folders) {
  if (process.platform === "win32") return void 0;
  const janitor = spawn("/bin/sh", ["-c", JANITOR, "hw-oracle-janitor", ...folders], {
    stdio: ["pipe", "ignore", "inherit"],
    env: { PATH: process.env.PATH },
    cwd: "/",
    detached: true
  });
  janitor.on("error", () => void 0).unref();
  janitor.stdin?.on("error", () => void 0).unref();
  return janitor;
}
var SHARED_MEMORY = "/dev/shm";
var SHARED_MEMORY_ROOM = 256 << 20;
function mayUseSharedMemory() {
  if (process.platform !== "linux" || ["TMPDIR", "TMP", "TEMP"].some(variable)) return false;
  try {
    accessSync(SHARED_MEMORY, constants.W_OK);
    const { bavail, bsize } = statfsSync(SHARED_MEMORY);
    return bavail * bsize >= SHARED_MEMORY_ROOM;
  } catch {
    return false;
  }
}
var WorkerFolder = class {
  /** Its current folder, where a runtime's core dump lands. */
  path = path2.resolve(tmpdir2(), `hw-oracle-${Math.random().toString(36).slice(2)}`);
  /** For the assemblers' files: in memory, unless the user has chosen a temporary folder. */
  scratch = mayUseSharedMemory() ? path2.join(SHARED_MEMORY, path2.basename(this.path)) : this.path;
  folders = [.../* @__PURE__ */ new Set([this.path, this.scratch])];
  janitor;
  /** A file, not a pipe: what a library printed is there to read the moment that the process dies. */
  log;
  logRead = 0;
  removed = false;
  constructor() {
    try {
      for (const folder of this.folders) mkdirSync(folder, { mode: 448 });
      this.log = openSync(path2.join(this.path, "log"), "a+");
    } catch (error) {
      this.removeFolders();
      throw temporaryFolderError(error);
    }
  }
  /** Names the process that works here, or none once it has ended, since its number may be given to another. */
  setTenant(pid) {
    if (this.removed) return;
    this.janitor ??= startJanitor(this.folders);
    this.janitor?.stdin?.write(`${pid ?? ""}
`);
  }
  /** The start of what has been printed since this was last asked. */
  readLog() {
    if (this.removed) return "";
    const bytes = Buffer.alloc(LONGEST_LOG);
    const length = readSync(this.log, bytes, 0, LONGEST_LOG, this.logRead);
    this.logRead = fstatSync(this.log).size;
    return bytes.toString("utf8", 0, length).trim();
  }
  remove() {
    if (this.removed) return;
    this.removed = true;
    closeSync(this.log);
    this.removeFolders();
    this.janitor?.kill("SIGKILL");
  }
  removeFolders() {
    for (const folder of this.folders)
      if (existsSync(folder)) rmSync2(folder, { recursive: true, force: true, maxRetries: 3 });
  }
};

// src/measure/start-worker.ts
var HAS_PROCESS_GROUPS = process.platform !== "win32";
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
    const relative = PATH_VALUED.test(name) && (name.endsWith("_PATH") || path3.basename(value) !== value);
    environment[name] = relative ? path3.resolve(value) : value;
  }
  if (windows && environment.ROCR_VISIBLE_DEVICES) environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
  return environment;
}
function startWorker(cacheFolder = "") {
  const folder = new WorkerFolder();
  const fromSource = import.meta.filename.endsWith(".ts");
  const program = fromSource ? ["--import", "tsx", packageFile("src/measure/worker/main.ts")] : [packageFile("dist/worker/index.js")];
  const child = spawn2(process.execPath, [...program, folder.path, folder.scratch, cacheFolder], {
    cwd: fromSource ? packageFile(".") : folder.path,
    env: workerEnvironment(),
    stdio: ["ignore", folder.log, folder.log, "pipe"],
    // In a process group of its own, an assembler that it has started gets no Ctrl-C, and is ended with it.
    detached: HAS_PROCESS_GROUPS
  });
  folder.setTenant(child.pid);
  return { folder, child };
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
var MOST_TOGETHER = 32;
function causeOfEnd(code, signal) {
  return signal === "SIGKILL" ? new OracleError("The worker process was killed from outside. The machine may be out of memory.", "machine") : new WorkerLost(`the worker ended with ${signal ?? `exit code ${code}`}`, false);
}
var WorkerProcess = class {
  folder;
  handleOf = handleIssuer();
  child;
  pipe;
  exited;
  lost;
  waiting = [];
  unsent = [];
  timer;
  constructor({ folder, child } = startWorker()) {
    this.folder = folder;
    this.child = child;
    this.pipe = child.stdio?.[CHANNEL];
    const repliesIn = messageReader();
    this.pipe?.on("error", () => void 0).unref();
    this.pipe?.on("data", (chunk) => {
      const replies = repliesIn(chunk);
      for (const reply of replies) this.waiting.shift()?.settle(reply);
      if (replies.length > 0) this.watchDeadline();
    });
    this.child.on("exit", () => this.folder.setTenant(void 0));
    this.exited = new Promise((resolve) => {
      const end = (cause) => {
        this.lose(cause);
        resolve();
      };
      this.child.on("error", (error) => end(new OracleError(`The worker did not start: ${error.message}`, "machine")));
      this.child.on("close", (code, signal) => end(causeOfEnd(code, signal)));
    });
    this.child.unref();
  }
  get alive() {
    return this.lost === void 0;
  }
  async call(deadlineMs, operation, ...values) {
    if (this.lost) throw this.lost;
    const reply = await new Promise((settle) => {
      if (this.waiting.push({ deadlineMs, settle }) === 1) this.watchDeadline();
      const unsent = this.unsent.push({ operation, values });
      if (unsent === 1) void Promise.resolve().then(() => this.send());
      else if (unsent === MOST_TOGETHER) this.send();
    });
    if (reply instanceof Error) throw reply;
    if ("oracleError" in reply)
      throw new OracleError(reply.oracleError.problems, reply.oracleError.code, reply.oracleError.attempts);
    if ("error" in reply) throw new Error(reply.error);
    if ("result" in reply) return reply.result;
    throw new DispatchError(reply.dispatchError.kind, reply.dispatchError.message, reply.dispatchError.offset);
  }
  /** The start of what the libraries have printed since this was last asked. */
  readLog() {
    return this.folder.readLog();
  }
  /** An error's message, followed by what the libraries printed before it. */
  explain(error, log = this.readLog()) {
    return log ? `${messageOf(error)}: ${log}` : messageOf(error);
  }
  /** Killing is the normal end: the driver frees everything, and a hung queue cannot delay it. */
  async close() {
    this.lose(new WorkerLost("the worker was stopped", false));
    let timer;
    await Promise.race([this.exited, new Promise((resolve) => timer = setTimeout(resolve, EXIT_WAIT_MS))]);
    clearTimeout(timer);
    this.folder.remove();
  }
  /** For the program's end. Freeing an idle worker takes the system a while, but its folder can already go. */
  async dismiss() {
    if (!this.alive || this.waiting.length > 0 || process.platform === "win32") return this.close();
    this.lose(new WorkerLost("the worker was stopped", false));
    this.folder.remove();
  }
  /** Calls that are made together travel together, since a message costs more than a small case does. */
  send() {
    if (this.unsent.length > 0) for (const bytes of framed(this.unsent.splice(0))) this.pipe?.write(bytes);
  }
  lose(cause) {
    const { pid, exitCode, signalCode } = this.child;
    try {
      if (pid && exitCode === null && signalCode === null) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
    }
    this.lost ??= cause;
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

// src/measure/supervisor.ts
var TOOL_DEADLINE_MS = 6e4;
var Supervisor = class {
  setUp;
  current;
  closed = false;
  constructor(started) {
    this.current = new WorkerProcess(started);
  }
  /** Runs `setUp` now, and again on each worker that replaces this one. */
  async open(setUp) {
    const result = await setUp(await this.worker());
    this.setUp = setUp;
    return result;
  }
  /** For work that needs an assembler and no device. */
  openAssembler(target, name) {
    return this.open((worker) => worker.call(TOOL_DEADLINE_MS, "useAssembler", target, name));
  }
  /** A living worker that is set up. Calls that must reach one process, or be queued, go to it directly. */
  async worker() {
    if (this.current.alive) return this.current;
    await this.current.close();
    if (this.closed) throw new OracleError("The run was cancelled", "cancelled");
    this.current = new WorkerProcess();
    try {
      await this.setUp?.(this.current);
    } catch (error) {
      await this.current.close();
      throw error;
    }
    return this.current;
  }
  async call(deadlineMs, name, ...values) {
    return (await this.worker()).call(deadlineMs, name, ...values);
  }
  /** An error's message, followed by what the libraries printed before it. */
  explain(error) {
    return this.current.explain(error);
  }
  /** Also ends a call that is under way. */
  async close() {
    this.closed = true;
    await this.current.close();
  }
  /** The same for a program that is about to end, and need not see the worker gone. */
  async dismiss() {
    this.closed = true;
    await this.current.dismiss();
  }
};
async function supervise(use) {
  const supervisor = new Supervisor();
  try {
    return await use(supervisor);
  } finally {
    await supervisor.close();
  }
}

export {
  DispatchError,
  WATCHDOG_MS,
  requireTemporarySpace,
  WorkerLost,
  TOOL_DEADLINE_MS,
  Supervisor,
  supervise
};
