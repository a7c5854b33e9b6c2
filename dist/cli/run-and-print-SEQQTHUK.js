import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  borrowedChunks,
  measureCases,
  ownSession,
  untilInterrupted
} from "./chunk-QHP2KDKA.js";
import "./chunk-5J67M5L7.js";
import {
  indexText
} from "./chunk-VVWAVZDI.js";
import {
  INDEX_FILE,
  PAGE_FILE,
  caseEntry,
  isCaseName,
  reportFileName
} from "./chunk-ACSMWEYU.js";
import {
  createReport
} from "./chunk-TRWTW3ZZ.js";
import {
  deviceRequest,
  ownerLimits
} from "./chunk-H5STWU6J.js";
import {
  EXIT,
  print,
  tell
} from "./chunk-PLXP5ZNI.js";
import "./chunk-B7FAZSB6.js";
import {
  readManifest
} from "./chunk-WPTAY7ME.js";
import {
  checkExpectations,
  locateManifest
} from "./chunk-NFE2J3QC.js";
import "./chunk-NQ4JPS5J.js";
import "./chunk-SWRILOSV.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-ER4GFXUA.js";
import "./chunk-2OPI27PU.js";
import {
  selectCases
} from "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-C6PH5IIR.js";
import "./chunk-YTIJ4525.js";
import {
  packageFile
} from "./chunk-ZSFBWBLV.js";
import {
  writeChunks
} from "./chunk-46MJBE2M.js";
import "./chunk-F2SZZUM7.js";
import "./chunk-P3XORCCD.js";
import "./chunk-SHGUBRKE.js";
import "./chunk-OJQMQEK2.js";
import "./chunk-TT6T4WMC.js";
import "./chunk-635JPXH5.js";
import "./chunk-FYHIUKB2.js";
import "./chunk-5JIZUZ3Y.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-3DN3X7BZ.js";
import "./chunk-RN2R2H4M.js";
import "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  fileError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/run-manifest.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";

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
      return { index, report: async (caseName) => (await import("./read-run-FOKMLU3Z.js")).readCase(folder, index, caseName) };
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

// src/jobs/run-manifest.ts
async function checkedOutCommit(manifest) {
  const flags = ["-C", locateManifest(manifest).root, "rev-parse", "--verify", "HEAD"];
  try {
    return (await promisify(execFile)("git", flags, { cwd: packageFile("."), windowsHide: true })).stdout.trim();
  } catch {
    return void 0;
  }
}
async function runManifest(manifest, options, lend) {
  const [commit, cases] = await Promise.all([checkedOutCommit(manifest), readManifest(manifest, options.trustBody)]);
  return runCases(cases, { commit, ...options }, lend);
}

// src/cli/progress.ts
var QUIET_MS = 700;
async function startProgress() {
  if (!process.stderr.isTTY) return void 0;
  const { default: bars } = await import("./cli-progress-LYAVIZ24.js");
  const start = performance.now();
  let bar;
  return {
    update(done, total) {
      if (!bar && performance.now() - start > QUIET_MS) {
        bar = new bars.SingleBar(
          { format: "{bar} {value} of {total} cases", clearOnComplete: true },
          bars.Presets.shades_classic
        );
        bar.start(total, done);
      }
      bar?.update(done);
    },
    stop: () => bar?.stop()
  };
}

// src/cli/run-and-print.ts
function exitCode({ stopped, cases }, update = false) {
  const failed = cases.some(({ status }) => status === "failed");
  const unmet = cases.some((entry) => entry.status === "measured" && entry.expectations?.unmet);
  if (failed || unmet && !update) return EXIT.differences;
  return stopped ? EXIT.broken : EXIT.fine;
}
async function runAndPrint(manifest, flags, worker) {
  let summary;
  const lend = (request, use) => {
    const views = import("./run-summary-4HZTM3GE.js");
    return ownSession(worker)(request, async (session) => {
      summary = (await views).createRunSummary();
      return use(session);
    });
  };
  const progress = await startProgress();
  const onStart = ({ kind }, notes) => {
    if (flags.update && kind !== "hardware")
      throw new OracleError(`--update pins only results from hardware, and this is the ${kind}`);
    notes.forEach(tell);
  };
  const listeners = {
    onStart,
    onNote: tell,
    onReport: (report) => summary.add(report),
    onProgress: progress?.update
  };
  const { index } = await untilInterrupted(
    (signal) => runManifest(manifest, { ...flags, ...listeners, signal }, lend)
  ).finally(progress?.stop);
  print(summary.render(index));
  process.exitCode = exitCode(index, flags.update);
  if (flags.update && !index.stopped) {
    const { pinExpectations } = await import("./pin-PECP75NH.js");
    const { pinned } = await pinExpectations(manifest, flags.out);
    tell(`Pinned new results for ${pinned} of ${index.cases.length} cases.`);
  }
}
export {
  runAndPrint
};
