#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/common/code-cache.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path = __toESM(require("node:path"), 1);
var import_node_vm = require("node:vm");

// src/common/system.ts
var STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
function variable(name) {
  return process.env[name] || void 0;
}

// src/common/code-cache.ts
var MOST_FILES = 16;
var SUFFIX = ".v8cache";
function codeCacheFolder() {
  if (variable("NODE_DISABLE_COMPILE_CACHE")) return void 0;
  const home = variable("HOME");
  const caches = process.platform === "win32" ? variable("LOCALAPPDATA") : variable("XDG_CACHE_HOME") ?? (home && import_node_path.default.join(home, ".cache"));
  return caches && import_node_path.default.isAbsolute(caches) ? import_node_path.default.join(caches, "hw-oracle") : void 0;
}
function isOwn({ uid, mode }) {
  return !process.geteuid || uid === process.geteuid() && (mode & 18) === 0;
}
function readCode(file, source) {
  try {
    if (![import_node_path.default.dirname(file), file].every((name) => isOwn(import_node_fs.default.statSync(name)))) return void 0;
    const kept = import_node_fs.default.readFileSync(file);
    return kept.subarray(0, source.length).equals(source) ? kept.subarray(source.length) : void 0;
  } catch {
    return void 0;
  }
}
function removeOldest(folder) {
  const files = import_node_fs.default.readdirSync(folder).flatMap((name) => name.includes(SUFFIX) ? import_node_path.default.join(folder, name) : []);
  const dated = files.map((file) => ({ file, time: import_node_fs.default.statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { file } of dated.slice(MOST_FILES)) import_node_fs.default.rmSync(file);
}
function writeCode(file, source, script) {
  const folder = import_node_path.default.dirname(file);
  try {
    let existing = folder;
    while (!import_node_fs.default.existsSync(existing) && existing !== import_node_path.default.dirname(existing)) existing = import_node_path.default.dirname(existing);
    if (process.geteuid && import_node_fs.default.statSync(existing).uid !== process.geteuid()) return;
    import_node_fs.default.mkdirSync(folder, { recursive: true, mode: 448 });
    const partial = `${file}.${process.pid}`;
    import_node_fs.default.writeFileSync(partial, Buffer.concat([source, script.createCachedData()]), { mode: 384, flush: true });
    import_node_fs.default.renameSync(partial, file);
    removeOldest(folder);
  } catch {
  }
}
function loadBundle(bundle, purpose, folder) {
  const source = import_node_fs.default.readFileSync(bundle);
  const file = folder && import_node_path.default.join(folder, `${purpose}-${source.length}-${process.version}-${process.arch}${SUFFIX}`);
  const cachedData = file ? readCode(file, source) : void 0;
  const text = `(function (module, require, __filename) {${source.toString()}
})`;
  const script = new import_node_vm.Script(text, { filename: bundle, cachedData });
  const module2 = { exports: {} };
  script.runInThisContext()(module2, require, bundle);
  let isSaved = cachedData !== void 0 && !script.cachedDataRejected;
  const saveCode = () => {
    if (file && !isSaved) writeCode(file, source, script);
    isSaved = true;
  };
  return { exports: module2.exports, saveCode };
}

// src/common/package.ts
var import_node_path2 = __toESM(require("node:path"), 1);
var root = import_node_path2.default.dirname(import_node_path2.default.dirname(import_node_path2.default.dirname(__filename)));
function packageFile(relativePath) {
  return import_node_path2.default.join(root, relativePath);
}

// src/measure/start-worker.ts
var import_node_child_process2 = require("node:child_process");
var import_node_path5 = __toESM(require("node:path"), 1);

// src/measure/worker-folder.ts
var import_node_child_process = require("node:child_process");
var import_node_fs2 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path4 = __toESM(require("node:path"), 1);

// src/toolchain/temporary-folder.ts
var import_node_os = require("node:os");
var import_node_path3 = __toESM(require("node:path"), 1);

// src/common/errors.ts
function formatProblem({ file, line, message }) {
  if (file === void 0) return message;
  return line === void 0 ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}
var OracleError = class extends Error {
  constructor(problems, code = "invalid", attempts = []) {
    const list = typeof problems === "string" ? [{ message: problems }] : [problems].flat();
    super(list.map(formatProblem).join("\n"));
    this.code = code;
    this.attempts = attempts;
    this.problems = list;
  }
  code;
  attempts;
  name = "OracleError";
  problems;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/toolchain/temporary-folder.ts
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
  const folder = import_node_path3.default.basename((0, import_node_os.tmpdir)()).startsWith(OWN_PREFIX) ? import_node_path3.default.dirname((0, import_node_os.tmpdir)()) : (0, import_node_os.tmpdir)();
  return new OracleError(
    `The temporary folder ${folder} ${cause}. Mend that, or set ${VARIABLE} to another.`,
    "machine"
  );
}

// src/measure/worker-folder.ts
var LONGEST_LOG = 1e3;
var JANITOR = 'while read -r line; do group=$line; done; [ -z "$group" ] || kill -s KILL -- "-$group" 2>/dev/null; rm -rf -- "$@"';
function startJanitor(folders) {
  if (process.platform === "win32") return void 0;
  const janitor = (0, import_node_child_process.spawn)("/bin/sh", ["-c", JANITOR, "hw-oracle-janitor", ...folders], {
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
    (0, import_node_fs2.accessSync)(SHARED_MEMORY, import_node_fs2.constants.W_OK);
    const { bavail, bsize } = (0, import_node_fs2.statfsSync)(SHARED_MEMORY);
    return bavail * bsize >= SHARED_MEMORY_ROOM;
  } catch {
    return false;
  }
}
var WorkerFolder = class {
  /** Its current folder, where a runtime's core dump lands. */
  path = import_node_path4.default.resolve((0, import_node_os2.tmpdir)(), `hw-oracle-${Math.random().toString(36).slice(2)}`);
  /** For the assemblers' files: in memory, unless the user has chosen a temporary folder. */
  scratch = mayUseSharedMemory() ? import_node_path4.default.join(SHARED_MEMORY, import_node_path4.default.basename(this.path)) : this.path;
  folders = [.../* @__PURE__ */ new Set([this.path, this.scratch])];
  janitor;
  /** A file, not a pipe: what a library printed is there to read the moment that the process dies. */
  log;
  logRead = 0;
  removed = false;
  constructor() {
    try {
      for (const folder of this.folders) (0, import_node_fs2.mkdirSync)(folder, { mode: 448 });
      this.log = (0, import_node_fs2.openSync)(import_node_path4.default.join(this.path, "log"), "a+");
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
    const length = (0, import_node_fs2.readSync)(this.log, bytes, 0, LONGEST_LOG, this.logRead);
    this.logRead = (0, import_node_fs2.fstatSync)(this.log).size;
    return bytes.toString("utf8", 0, length).trim();
  }
  remove() {
    if (this.removed) return;
    this.removed = true;
    (0, import_node_fs2.closeSync)(this.log);
    this.removeFolders();
    this.janitor?.kill("SIGKILL");
  }
  removeFolders() {
    for (const folder of this.folders)
      if ((0, import_node_fs2.existsSync)(folder)) (0, import_node_fs2.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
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
    const relative = PATH_VALUED.test(name) && (name.endsWith("_PATH") || import_node_path5.default.basename(value) !== value);
    environment[name] = relative ? import_node_path5.default.resolve(value) : value;
  }
  if (windows && environment.ROCR_VISIBLE_DEVICES) environment.HIP_VISIBLE_DEVICES ??= environment.ROCR_VISIBLE_DEVICES;
  return environment;
}
function startWorker(cacheFolder2 = "") {
  const folder = new WorkerFolder();
  const fromSource = __filename.endsWith(".ts");
  const program2 = fromSource ? ["--import", "tsx", packageFile("src/measure/worker/main.ts")] : [packageFile("dist/worker/index.js")];
  const child = (0, import_node_child_process2.spawn)(process.execPath, [...program2, folder.path, folder.scratch, cacheFolder2], {
    cwd: fromSource ? packageFile(".") : folder.path,
    env: workerEnvironment(),
    stdio: ["ignore", folder.log, folder.log, "pipe"],
    // In a process group of its own, an assembler that it has started gets no Ctrl-C, and is ended with it.
    detached: HAS_PROCESS_GROUPS
  });
  folder.setTenant(child.pid);
  return { folder, child };
}

// src/cli/main.ts
var CACHED_COMMANDS = ["run", "probe", "serve", "compare", "verify", "check", "export"];
var command = process.argv[2];
var cacheFolder = CACHED_COMMANDS.includes(command) ? codeCacheFolder() : void 0;
var hold = () => void 0;
function startEarly() {
  if (!["run", "probe"].includes(command) || process.argv.includes("--validate-only")) return void 0;
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    return startWorker(cacheFolder);
  } catch {
    return void 0;
  }
}
var worker = startEarly();
var program = loadBundle(packageFile("dist/cli/program.js"), command, cacheFolder);
void program.exports.run(process.argv, worker).then((didWork) => didWork && program.saveCode());
for (const signal of STOP_SIGNALS) process.off(signal, hold);
process.once("beforeExit", () => process.exit());
