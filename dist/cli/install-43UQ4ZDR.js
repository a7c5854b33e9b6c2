import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseRule,
  policyWith,
  readPolicy
} from "./chunk-523F7TW6.js";
import "./chunk-CVC6N4ID.js";
import {
  refuseUtf16
} from "./chunk-FP6LGB4K.js";
import {
  packageFile
} from "./chunk-ZSFBWBLV.js";
import {
  writeWhole
} from "./chunk-46MJBE2M.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  fileError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/host/guard/install.ts
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync as existsSync2, mkdirSync, readdirSync, readFileSync as readFileSync2, statSync, writeFileSync as writeFileSync2 } from "node:fs";
import { cp, rm } from "node:fs/promises";
import path from "node:path";

// src/host/guard/runner-env.ts
import { closeSync, constants, existsSync, ftruncateSync, openSync, readFileSync, writeFileSync } from "node:fs";
var BYTE_ORDER_MARK = "\xEF\xBB\xBF";
var RunnerEnv = class {
  constructor(file) {
    this.file = file;
    if (!existsSync(file)) return;
    try {
      const bytes = readFileSync(file);
      refuseUtf16(bytes, file);
      this.text = bytes.toString("latin1");
    } catch (error) {
      throw fileError(file, "read", error);
    }
  }
  file;
  /** A character for each byte. */
  text = "";
  get(name) {
    const value = [...this.text.matchAll(linesOf(name))].at(-1)?.[1];
    return value ? Buffer.from(value, "latin1").toString() : void 0;
  }
  set(name, value) {
    const line = Buffer.from(`${name}=${value}`).toString("latin1");
    if (linesOf(name).test(this.text)) {
      this.text = this.text.replace(linesOf(name), () => line);
      return;
    }
    const lineEnd = this.text.includes("\r\n") ? "\r\n" : "\n";
    this.text += `${/[^\r\n]$/.test(this.text) ? lineEnd : ""}${line}${lineEnd}`;
  }
  /** In place, and with nothing cut off first: the file may hold a proxy's password, so its owner and rights must stay. */
  save() {
    try {
      const descriptor = openSync(this.file, constants.O_WRONLY | constants.O_CREAT);
      writeFileSync(descriptor, this.text, "latin1");
      ftruncateSync(descriptor, this.text.length);
      closeSync(descriptor);
    } catch (error) {
      throw fileError(this.file, "write", error);
    }
  }
};
function linesOf(name) {
  return new RegExp(`(?<=^|^${BYTE_ORDER_MARK})${name}=(.*)`, process.platform === "win32" ? "gmi" : "gm");
}

// src/host/guard/install.ts
var WINDOWS = process.platform === "win32";
var HOOK_VARIABLE = "ACTIONS_RUNNER_HOOK_JOB_STARTED";
var HOOK = WINDOWS ? "job-started.ps1" : "job-started.sh";
var POLICY = "guard.yml";
var RUNNER_FOLDER = "runner-folder.txt";
var PROGRAM = ["package.json", "dist/cli"];
function runnersNode(runner) {
  const externals = path.join(runner, "externals");
  if (!existsSync2(externals))
    throw new OracleError({ file: runner, message: "this is not a runner's folder: it has no externals/" });
  const node = readdirSync(externals).filter((name) => /^node[2-9]\d$/.test(name)).sort().map((name) => path.join(externals, name, "bin", WINDOWS ? "node.exe" : "node")).findLast((file) => existsSync2(file));
  if (node) return node;
  throw new OracleError({ file: externals, message: "there is no Node 20 or newer here: update the runner" });
}
function checkFolder(folder, runner) {
  const refuse = (reason) => {
    throw new OracleError({ file: folder, message: `${reason}: choose another with --folder` });
  };
  const fromRunner = path.relative(runner, folder);
  if (fromRunner.split(path.sep)[0] !== ".." && !path.isAbsolute(fromRunner))
    refuse("the guard's folder must lie outside the runner's, which jobs and updates write to");
  if (WINDOWS ? /['\u2018-\u201b]/.test(folder) : /[\s"\\]/.test(folder))
    refuse(`a runner cannot start a hook whose path has ${WINDOWS ? "an apostrophe" : "a space or a quote"}`);
  const isOurs = [RUNNER_FOLDER, POLICY].some((name) => existsSync2(path.join(folder, name)));
  if (!isOurs && existsSync2(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    refuse("this holds something else");
  if (isOurs && PROGRAM.some((name) => path.join(folder, name) === packageFile(name)))
    refuse("this is the copy of hw-oracle that is running");
}
async function copyGuard(folder, runner) {
  mkdirSync(folder, { recursive: true });
  writeFileSync2(path.join(folder, RUNNER_FOLDER), `${runner}
`);
  await rm(path.join(folder, "dist/cli"), { recursive: true, force: true });
  for (const name of PROGRAM) await cp(packageFile(name), path.join(folder, name), { recursive: true });
}
function setModes(folder) {
  const program = readdirSync(path.join(folder, "dist/cli")).map((name) => `dist/cli/${name}`);
  for (const name of [".", "dist", "dist/cli", HOOK]) chmodSync(path.join(folder, name), 493);
  for (const name of ["package.json", POLICY, RUNNER_FOLDER, ...program]) chmodSync(path.join(folder, name), 420);
}
function tryGuard(folder, runner, node, rule) {
  const { uid, gid } = statSync(runner);
  const flags = [path.join(folder, "dist/cli/index.js"), "guard", "check", path.join(folder, POLICY)];
  const { stdout, stderr, error } = spawnSync(node, flags, {
    ...process.getuid?.() === 0 ? { uid, gid } : {},
    env: { GITHUB_REPOSITORY: rule.repository, GITHUB_EVENT_NAME: "none", GITHUB_WORKFLOW_REF: "none" },
    encoding: "utf8"
  });
  if (!error && stdout.includes("does not allow the event none")) return;
  const cause = error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? (stdout.trim() || "it gave no verdict");
  throw new OracleError({ file: folder, message: `the runner's account cannot run the guard here: ${cause}` });
}
function variablesFor(env, hook, options) {
  const existing = env.get(HOOK_VARIABLE);
  if (existing !== void 0 && path.relative(existing, hook) !== "" && !options.replaceHook) {
    const message = `the runner already has the hook ${existing}, and takes only one: --replace-hook replaces it`;
    throw new OracleError({ file: env.file, message });
  }
  const variables = { [HOOK_VARIABLE]: hook };
  if (WINDOWS) variables.PSExecutionPolicyPreference = env.get("PSExecutionPolicyPreference") ?? "RemoteSigned";
  if (options.maxTimeout !== void 0) variables.HW_ORACLE_MAX_TIMEOUT = String(options.maxTimeout);
  if (options.maxHangs !== void 0) variables.HW_ORACLE_MAX_HANGS = String(options.maxHangs);
  return variables;
}
async function installGuard(runnerFolder, options) {
  const rule = parseRule(options.rule);
  const runner = path.resolve(runnerFolder);
  const node = runnersNode(runner);
  const folder = path.resolve(options.folder ?? `${runner}-guard`);
  checkFolder(folder, runner);
  const [hook, policyFile] = [path.join(folder, HOOK), path.join(folder, POLICY)];
  const env = new RunnerEnv(path.join(runner, ".env"));
  const variables = variablesFor(env, hook, options);
  const policy = policyWith(policyFile, rule);
  try {
    await copyGuard(folder, runner);
    await writeWhole(hook, [readFileSync2(packageFile(`templates/hooks/${HOOK}`))]);
    await writeWhole(policyFile, [policy]);
    setModes(folder);
  } catch (error) {
    throw fileError(folder, "write", error);
  }
  tryGuard(folder, runner, node, rule);
  for (const [name, value] of Object.entries(variables)) env.set(name, value);
  env.save();
  return { policyFile, rules: readPolicy(policyFile), envFile: env.file, variables };
}
export {
  installGuard
};
