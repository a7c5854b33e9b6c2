import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findSubject
} from "./chunk-GPN6KF2Y.js";
import {
  baselineQuery,
  publish,
  searchBaselines
} from "./chunk-EIO2JE6X.js";
import {
  filesByApi,
  findingsOf,
  matrixOf,
  readCases,
  readFleet,
  readsWorkspace,
  setOutputs,
  withAdvice
} from "./chunk-OHR55TXO.js";
import {
  giveUpOn,
  rateLimitSentence,
  setStatus
} from "./chunk-7C5OQCZ6.js";
import {
  RecordedFiles,
  annotate,
  explainFailure,
  handOn,
  isForbidden,
  isOwnBase,
  isRateLimited,
  log,
  shortCommit,
  statusContext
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
import "./chunk-RUR6Y3ST.js";
import "./chunk-PCRALJIO.js";
import "./chunk-67G4YMP7.js";
import "./chunk-AQRG5LEG.js";
import "./chunk-WT7QEZJU.js";
import "./chunk-MRENHMUB.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/action/modes/plan.ts
var REQUESTS_NEEDED = 100;
async function refuse(step, subject, sentence) {
  await giveUpOn(step, subject, sentence);
  throw new OracleError(sentence);
}
async function chooseRunners(step, subject) {
  const fleet = await readFleet(step);
  const asked = subject.narrowedTo;
  if (!asked) return fleet;
  const targets = [...new Set(fleet.map(({ target }) => target))];
  const chosen = fleet.filter(({ target }) => asked.includes(target));
  if (chosen.length === 0)
    return refuse(step, subject, `No runner has ${asked.join(" or ")}. The fleet has ${targets.join(", ")}.`);
  subject.narrowedTo = chosen.length < fleet.length ? asked.filter((target) => targets.includes(target)) : void 0;
  subject.lacking = asked.filter((target) => !targets.includes(target));
  return chosen;
}
async function readBase(step, subject, folder) {
  const { baseline, manifest } = step.inputs;
  if (baseline === "none" || isOwnBase(subject)) return void 0;
  const commit = filesByApi(step, subject.base.commit);
  const files = new RecordedFiles(commit, folder);
  if (await commit.has(manifest).catch(unlessBroken)) await readCases(files, manifest);
  return files;
}
function unlessBroken(error) {
  if (error instanceof OracleError) return false;
  throw error;
}
async function chooseBaselines(step, subject, runners, probes) {
  if (step.inputs.baseline !== "auto") return void 0;
  const isFor = ({ name, target }, { shards: [{ runner, device }] }) => runner === name && device.split("-").includes(target);
  const isEnough = (found) => runners.every((it) => found.some((one) => isFor(it, one)));
  try {
    const found = await searchBaselines(step, baselineQuery(step, subject), isEnough, probes);
    return found.filter(({ shards }) => runners.some(({ target }) => shards[0].device.split("-").includes(target)));
  } catch (error) {
    if (isRateLimited(error)) throw error;
    const message = `Each runner looks for its own baseline, since this job cannot: ${explainFailure(error)}`;
    if (isForbidden(error)) log(message);
    else annotate("warning", message);
    return void 0;
  }
}
async function prepare(step, subject, runners) {
  if (readsWorkspace(step)) return { baselines: await chooseBaselines(step, subject, runners) };
  const folder = step.scratchFolder();
  const head = new RecordedFiles(filesByApi(step, subject.commit), folder);
  const cases = await readCases(head, step.inputs.manifest);
  subject.probes = head.digest;
  if (cases instanceof OracleError) {
    await publish(step, subject, findingsOf(subject, { errors: (await withAdvice(step, subject, cases)).problems }));
    return void 0;
  }
  const base = await readBase(step, subject, folder);
  const commits = { [subject.commit]: head, ...base && { [subject.base.commit]: base } };
  return {
    files: step.inputs.upload ? await handOn(step, folder, head.digest, commits) : void 0,
    baselines: await chooseBaselines(step, subject, runners, base?.digest)
  };
}
async function plan(step) {
  const subject = await findSubject(step);
  if (!subject) return;
  const { job, inputs } = step;
  const chosen = await chooseRunners(step, subject);
  const { remaining, resetsAt } = step.github.allowance;
  if (subject.pull !== void 0 && remaining < REQUESTS_NEEDED && resetsAt - Date.now() > inputs.rateLimitMinutes * 6e4)
    return refuse(step, subject, rateLimitSentence(step));
  const prepared = await prepare(step, subject, chosen);
  if (!prepared) return;
  const description = `Measuring ${shortCommit(subject.commit)} on ${chosen.map(({ name }) => name).join(", ")}`;
  log(description);
  step.signal.throwIfAborted();
  if (!await setStatus(step, subject, "pending", description))
    return annotate("notice", "Nothing is measured: a newer request has this commit in hand.");
  const runners = chosen.map(({ name, target, shards, optional }) => ({ name, target, shards, optional }));
  const planned = { subject, attempt: job.attempt, runners, inputs: inputs.sharedInputs, ...prepared };
  const group = `${statusContext(inputs.key, subject)}-${subject.pull ? `pull${subject.pull}` : `run${job.runId}`}`;
  const matrixWhere = (isOptional) => {
    const entries = chosen.filter(({ optional }) => optional === isOptional);
    return entries.length > 0 ? matrixOf(entries, group) : void 0;
  };
  setOutputs({
    approved: true,
    plan: planned,
    matrix: matrixOf(chosen, group),
    "required-matrix": matrixWhere(false),
    "optional-matrix": matrixWhere(true)
  });
}
export {
  plan
};
