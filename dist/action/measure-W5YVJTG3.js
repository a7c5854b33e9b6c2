import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writePatch
} from "./chunk-JTBCSF7E.js";
import {
  findSubject
} from "./chunk-GPN6KF2Y.js";
import {
  NO_DEVICE,
  PARTS,
  attach,
  deviceOf,
  findBaseline,
  measuredBaseline,
  publish,
  summarise,
  upload,
  writePage
} from "./chunk-EIO2JE6X.js";
import {
  compareDevice,
  deviceTitle,
  filesOf,
  filesOfCommit,
  findingsOf,
  loadManifest,
  readCases,
  readsWorkspace,
  runCases,
  setOutputs,
  withAdvice
} from "./chunk-OHR55TXO.js";
import "./chunk-7C5OQCZ6.js";
import {
  RecordedFiles,
  annotate,
  explainFailure,
  formatResultsName,
  isOwnBase,
  log
} from "./chunk-A6LWG2GJ.js";
import "./chunk-FZKDJR52.js";
import "./chunk-NRUV5RAB.js";
import "./chunk-SPNEZ6RT.js";
import "./chunk-TTKYDTN6.js";
import "./chunk-PSGTVMUA.js";
import "./chunk-IYJU35U5.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-WQZLFX7O.js";
import "./chunk-WWMNA5VZ.js";
import "./chunk-GS4SZ76S.js";
import "./chunk-JKMDYWNP.js";
import "./chunk-FUN4INQE.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-CWSQD7AC.js";
import {
  counted,
  formatCount
} from "./chunk-RUR6Y3ST.js";
import "./chunk-PCRALJIO.js";
import "./chunk-67G4YMP7.js";
import "./chunk-AQRG5LEG.js";
import "./chunk-WT7QEZJU.js";
import "./chunk-MRENHMUB.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/action/modes/measure.ts
import { writeFile } from "node:fs/promises";
import path2 from "node:path";

// src/action/measuring.ts
import path from "node:path";

// src/jobs/run-progress.ts
var UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60]
];
function roughly(seconds) {
  const [name, size] = UNITS.find(([, size2]) => seconds >= 2 * size2) ?? ["second", 1];
  return counted(Math.max(1, Math.round(seconds / size)), name);
}
function rowEstimator(now = () => performance.now()) {
  let first;
  return (done, total, caseName) => {
    if (first?.caseName !== caseName || done < first.done) first = { caseName, done, time: now() };
    const text = `${caseName}: ${Math.floor(100 * done / total)}% of ${formatCount(total)} inputs`;
    if (done === first.done || done === total) return text;
    return `${text}, about ${roughly((now() - first.time) / 1e3 * (total - done) / (done - first.done))} left`;
  };
}

// src/action/measuring.ts
var PROGRESS_EVERY_MS = 15e3;
function rowLogger() {
  const describe = rowEstimator();
  let logged = Date.now();
  return (done, total, caseName) => {
    const line = describe(done, total, caseName);
    if (Date.now() - logged < PROGRESS_EVERY_MS) return;
    logged = Date.now();
    log(line);
  };
}
function measureInto(step, part, cases, options) {
  const { runtime, assembler, device, shard } = step.inputs;
  return runCases(cases, {
    runtime,
    assembler,
    device,
    shard,
    out: path.join(step.results, part),
    signal: step.signal,
    onStart(setup, notes) {
      const title = deviceTitle({ target: setup.device.target, setup });
      for (const line of [`Measuring ${options.commit?.slice(0, 7)} on ${title}`, ...notes]) log(line);
    },
    onNote: log,
    onRows: rowLogger(),
    ...options
  });
}
async function optionally(step, failure, attempt) {
  try {
    return await attempt();
  } catch (error) {
    annotate("warning", `${failure}: ${explainFailure(error)}`);
    return void 0;
  } finally {
    step.signal.throwIfAborted();
  }
}
function measureSubject(step, { commit, narrowedTo }, cases) {
  return measureInto(step, PARTS.run, cases, { commit, target: step.inputs.target.at(0) ?? narrowedTo?.[0] });
}
async function measureBase(step, subject, run) {
  const { baseline, manifest } = step.inputs;
  if (baseline === "none" || isOwnBase(subject) || run.index.stopped !== void 0) return void 0;
  const { commit } = subject.base;
  return optionally(step, "The base commit could not be measured", async () => {
    const source = await filesOfCommit(step, commit);
    if (!await source.has(manifest)) return void 0;
    const cases = await loadManifest(source, manifest);
    const base = await measureInto(step, PARTS.baseline, cases, { commit, target: run.index.setup.device.target });
    if (deviceOf(base) !== deviceOf(run)) throw new OracleError("the GPU changed meanwhile");
    return measuredBaseline(base, subject);
  });
}
async function emulateToo(step, cases, { index: { setup, commit } }) {
  if (!step.inputs.compareEmulator || setup.kind === "emulator") return void 0;
  const options = { runtime: "emulator", device: void 0, target: setup.device.target, commit };
  return optionally(step, "The emulator did not run", () => measureInto(step, PARTS.emulator, cases, options));
}

// src/action/modes/measure.ts
function runnerName({ inputs }) {
  return inputs.name ?? inputs.target.at(0) ?? "runner";
}
function artifactName(step, device) {
  const { key, shard = { index: 1, count: 1 } } = step.inputs;
  return formatResultsName({ key, runner: runnerName(step), shard, device, attempt: step.job.attempt });
}
async function uploadError(step, message) {
  if (step.inputs.mode !== "measure") return;
  const folder = step.scratchFolder();
  await writeFile(path2.join(folder, PARTS.error), message);
  await upload(step, artifactName(step, NO_DEVICE), folder);
}
async function compareAndUpload(step, subject, cases, run) {
  if (step.signal.aborted) summarise(findingsOf(subject, { devices: [await compareDevice(run)] }));
  step.signal.throwIfAborted();
  const baseline = await findBaseline(step, subject, run, runnerName(step)) ?? await measureBase(step, subject, run);
  const device = await compareDevice(run, baseline, await emulateToo(step, cases, run));
  const findings = findingsOf(subject, { devices: [device] });
  const { answersRequests, results } = step;
  await writePage(results, findings);
  if (baseline?.published && !answersRequests)
    await writeFile(path2.join(results, PARTS.choice), JSON.stringify(baseline.published));
  const pinned = answersRequests ? await writePatch(step, subject, results, [run], findings) : 0;
  const name = artifactName(step, deviceOf(run));
  const url = await upload(step, name, results);
  const attachments = answersRequests && url ? await attach(step, name, results, pinned) : {};
  return { ...findings, ...attachments, devices: [{ ...device, artifactUrls: url ? [url] : [] }] };
}
async function measureManifest(step, subject) {
  const files = new RecordedFiles(await filesOf(step, subject.commit));
  const cases = await readCases(files, step.inputs.manifest);
  if (!readsWorkspace(step)) subject.probes = files.digest;
  if (cases instanceof OracleError) {
    const error = await withAdvice(step, subject, cases);
    await uploadError(step, error.message);
    return findingsOf(subject, { errors: error.problems });
  }
  const run = await measureSubject(step, subject, cases);
  setOutputs({ "run-folder": path2.join(step.results, PARTS.run) });
  return compareAndUpload(step, subject, cases, run);
}
async function measure(step) {
  const subject = await findSubject(step);
  if (!subject) return;
  const findings = await measureManifest(step, subject).catch(async (error) => {
    step.signal.throwIfAborted();
    const cause = explainFailure(error);
    await uploadError(step, cause);
    await publish(step, subject, findingsOf(subject, { notices: [cause] }));
    throw error;
  });
  await publish(step, subject, findings);
}
export {
  measure
};
