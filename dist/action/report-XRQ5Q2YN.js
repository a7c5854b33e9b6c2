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
  committedBaseline,
  deviceOf,
  fetchParts,
  measuredBaseline,
  mergeShards,
  publish,
  publishedBaseline,
  readDevicePart,
  readPart,
  upload,
  whyUnusable,
  writePage
} from "./chunk-EIO2JE6X.js";
import {
  Agreement,
  Examiner,
  canExplain,
  compareDevice,
  definitionChanges,
  deviceLabels,
  deviceTitle,
  differencesAmong,
  findingsOf,
  fingerprintOf,
  haveOneShape,
  setOutputs,
  sheetsOf
} from "./chunk-OHR55TXO.js";
import {
  artifactUrl,
  cancelledSentence,
  giveUpOn
} from "./chunk-7C5OQCZ6.js";
import {
  explainFailure,
  isRateLimited,
  listArtifacts,
  log,
  publishedBaselineSchema,
  resultsAmong,
  shortCommit,
  unlessForbidden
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
  groupBy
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

// src/compare/disagreements.ts
async function findDisagreements(runs) {
  const labels = deviceLabels(runs.map(({ index: { setup } }) => ({ target: setup.device.target, setup })));
  const shared = /* @__PURE__ */ new Map();
  runs.forEach((run, i) => {
    for (const { name, probe, status } of run.index.cases) {
      const key = `${run.index.setup.kind} ${name}`;
      const members = [...shared.get(key)?.members ?? [], { run, label: labels[i] }];
      if (status === "measured") shared.set(key, { name, probe, members });
    }
  });
  const examiner = new Examiner();
  const found = [];
  for (const { name, probe, members } of shared.values()) {
    const split = members.length > 1 && await compareDevices(name, members, examiner);
    if (split) found.push({ name, probe, ...split });
  }
  return found;
}
async function compareDevices(name, members, examiner) {
  const first = await members[0].run.report(name);
  const frames = sheetsOf(first);
  const agreement = new Agreement();
  const found = { groups: [], askedOtherwise: [], waits: [] };
  for (const [i, { run, label }] of members.entries()) {
    const report2 = i === 0 ? first : await run.report(name);
    const sheets2 = i === 0 ? frames : sheetsOf(report2);
    if (isSameQuestion(first, report2) && haveOneShape(frames, sheets2))
      (found.groups[agreement.add(sheets2)] ??= []).push(label);
    else found.askedOtherwise.push(label);
    if (report2.insertedWaits?.length) found.waits.push({ label, inserted: report2.insertedWaits });
  }
  if (found.groups.length === 1 && found.askedOtherwise.length === 0) return void 0;
  const sheets = frames.map((frame, index) => {
    const sides = agreement.groups.map((answer) => answer[index]);
    const pairs = sides.flatMap((side, i) => sides.slice(i + 1).map((other) => [side, other]));
    const differences = differencesAmong(frame, pairs);
    const sheet = examiner.describe(frame, differences);
    return sheet.differing > 0 ? { ...sheet, excerpt: examiner.excerpter.differences(frame, sides, differences) } : sheet;
  });
  const tables = [first.inputs, ...agreement.groups.flat().map(({ outputs }) => outputs)];
  return {
    ...found,
    sweep: first.definition.sweep,
    body: first.family?.template ?? first.definition.body,
    differing: sheets.reduce((sum, { differing }) => sum + differing, 0),
    sheets,
    fingerprint: fingerprintOf([found.groups, found.askedOtherwise], tables)
  };
}
function isSameQuestion(a, b) {
  return String(a.outputRegisters) === String(b.outputRegisters) && !definitionChanges(a, b).some(canExplain);
}

// src/action/arrivals.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/run-jobs.ts
var RUNNER_STEPS = ["Set up job", "Set up runner", "Complete runner", "Complete job"];
async function listJobs({ api, repository }, runId) {
  return api.paginate(api.rest.actions.listJobsForWorkflowRun, { ...repository, run_id: runId, per_page: 100 });
}
async function firstError({ api, repository }, { id }) {
  const answer = await api.rest.checks.listAnnotations({ ...repository, check_run_id: id }).catch(unlessForbidden);
  const errors = answer?.data.flatMap((it) => it.annotation_level === "failure" && it.message || []) ?? [];
  return errors.find((message) => /maximum execution time|higher priority|canceled by/.test(message)) ?? errors.at(0);
}
async function endingOf(github, job, event) {
  const fault = (cause) => ({ cause });
  if (job.conclusion === "success") return fault("ended, but uploaded no results");
  if (job.conclusion === "skipped") return fault("was skipped");
  const error = (await firstError(github, job))?.replace(/\.$/, "");
  const said = error ? ` (${error})` : "";
  if (job.conclusion !== "failure") {
    if (error?.includes("higher priority")) return { cause: "was replaced by a newer request", calledOff: "replaced" };
    if (error?.includes("maximum execution time")) return fault(`ran out of time${said}`);
    return error ? { cause: `was cancelled${said}`, calledOff: "cancelled" } : fault("was cancelled, or ran out of time");
  }
  const hasBegun = job.steps?.some(({ name, conclusion }) => !RUNNER_STEPS.includes(name) && conclusion !== "skipped");
  if (hasBegun) return fault(`failed${said}`);
  return fault(
    `failed before its first step${said}. The runner's guard may have refused it: the guard must allow the event ${event}, and keeps its reason in _diag/hw-oracle-guard.log on that machine`
  );
}

// src/action/arrivals.ts
var FIRST_PAUSE_MS = 500;
var LONGEST_PAUSE_MS = 3e4;
function describeAwaited({ runner, shard }) {
  return shard.count > 1 ? `${runner}, shard ${shard.index}/${shard.count}` : runner;
}
function jobsOf(runner, count, artifacts) {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count);
  return Array.from({ length: count }, (_, at) => ({
    runner,
    shard: { index: at + 1, count },
    artifact: own.find(({ shard }) => shard.index === at + 1)
  }));
}
function listedAs({ runner, shard }, listed) {
  const namesakes = listed.filter(({ name }) => ` ${name}`.endsWith(` ${runner} (${shard.index}/${shard.count})`));
  return namesakes.length === 1 ? namesakes[0] : void 0;
}
function plannedJobs({ runners, attempt }, artifacts, listed) {
  const current = artifacts.filter((artifact) => artifact.attempt >= attempt);
  return runners.flatMap(
    ({ name, target, shards, optional }) => jobsOf(name, shards, current).map((job) => ({ ...job, target, optional, listed: listedAs(job, listed) }))
  );
}
function observedJobs(artifacts) {
  const failures = artifacts.filter(({ device }) => device === NO_DEVICE);
  const measured = artifacts.filter(({ device }) => device !== NO_DEVICE);
  const devices = new Map(measured.map((artifact) => [`${artifact.runner} ${artifact.device}`, artifact]));
  const silent = new Map(failures.map((artifact) => [artifact.runner, artifact]));
  for (const { runner } of measured) silent.delete(runner);
  return [...devices.values(), ...silent.values()].sort((a, b) => a.name.localeCompare(b.name)).flatMap(
    ({ runner, device, shard }) => jobsOf(runner, shard.count, [...measured.filter((it) => it.device === device), ...failures])
  );
}
function hasStarted({ artifact, listed }) {
  return artifact !== void 0 || listed?.status === "in_progress" || listed?.status === "completed";
}
function worthWaitingFor(jobs) {
  const isOpen = ({ artifact, listed }) => !artifact && listed?.status !== "completed";
  const awake = new Set(jobs.filter(hasStarted).map(({ runner }) => runner));
  const awaited = jobs.filter((job) => isOpen(job) && (!job.optional || awake.has(job.runner)));
  const hasOthers = jobs.some(({ optional, artifact }) => !optional || artifact && artifact.device !== NO_DEVICE);
  return hasOthers ? awaited : jobs.filter(isOpen);
}
async function awaitArrivals({ github, job, inputs, signal }) {
  const { plan, key, waitMinutes } = inputs;
  const arrived = async () => resultsAmong(await listArtifacts(github, job.runId), key);
  if (!plan) return observedJobs(await arrived());
  const deadline = Date.now() + waitMinutes * 6e4;
  let told = "";
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    const listed = await listJobs(github, job.runId);
    const jobs = plannedJobs(plan, await arrived(), listed);
    const awaited = worthWaitingFor(jobs).map(describeAwaited).join("; ");
    if (!awaited || Date.now() >= deadline) return jobs;
    if (awaited !== told) log(`Waiting for ${told = awaited}`);
    await sleep(Math.min(pause, deadline - Date.now()), void 0, { signal });
  }
}

// src/action/deliveries.ts
import { createReadStream, existsSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
var MAX_ERROR_BYTES = 1e3;
var MAX_CHOICE_BYTES = 2 ** 20;
function readStart(folder, part, bytes) {
  return text(createReadStream(path.join(folder, part), { end: bytes }));
}
async function readChoice(folder, { device }) {
  const { data } = publishedBaselineSchema.safeParse(
    JSON.parse(await readStart(folder, PARTS.choice, MAX_CHOICE_BYTES))
  );
  if (data?.shards.every((shard) => shard.device === device)) return data;
  throw new OracleError(`its "${PARTS.choice}" names no baseline of its device`);
}
async function open(step, subject, job, artifact) {
  const folder = await fetchParts(step, artifact, step.results, Object.values(PARTS));
  if (artifact.device === NO_DEVICE)
    return { job, cause: `could not measure: ${await readStart(folder, PARTS.error, MAX_ERROR_BYTES)}` };
  const has = (part) => existsSync(path.join(folder, part));
  const run = await readDevicePart(folder, PARTS.run, artifact, subject.commit);
  const { target } = run.index.setup.device;
  if (target !== (job.target ?? target)) throw new OracleError(`it is from a ${target}, not a ${job.target}`);
  const baseline = has(PARTS.baseline) ? await readDevicePart(folder, PARTS.baseline, artifact, subject.base.commit) : void 0;
  const published = has(PARTS.choice) ? await readChoice(folder, artifact) : void 0;
  const emulated = has(PARTS.emulator) ? await readPart(folder, PARTS.emulator, artifact, subject.commit) : void 0;
  if (emulated && emulated.index.setup.kind !== "emulator") throw new OracleError('its "emulator" is not emulated');
  return { job, artifact, run, baseline, published, emulated };
}
function unusable(step, job, error) {
  if (isRateLimited(error)) throw error;
  return { job, cause: `sent results that cannot be used: ${whyUnusable(step, error)}` };
}
async function explainAbsence({ github, job: { event } }, job) {
  const { listed } = job;
  if (!listed) return { job };
  if (listed.status === "completed") return { job, ...await endingOf(github, listed, event) };
  const isAtWork = listed.status === "in_progress";
  return { job, cause: isAtWork ? "is still measuring" : "has not started: its machine is asleep, offline or busy" };
}
async function receive(step, subject, job) {
  if (!job.artifact) return explainAbsence(step, job);
  return open(step, subject, job, job.artifact).catch((error) => unusable(step, job, error));
}

// src/action/modes/report.ts
function merged(parts) {
  const present = parts.filter((run) => run !== void 0);
  return present.length > 0 ? mergeShards(present) : void 0;
}
async function baselineOf(step, subject, shards, run) {
  const brought = merged(shards.map(({ baseline }) => baseline));
  const measured = brought && measuredBaseline(brought, subject);
  if (shards.every(({ baseline }) => baseline)) return measured;
  const published = shards.find((shard) => shard.published)?.published;
  try {
    if (published) return await publishedBaseline(step, subject, published);
    return await committedBaseline(step, subject, deviceOf(run)) ?? measured;
  } catch (error) {
    if (isRateLimited(error)) throw error;
    throw new OracleError(`their baseline could not be read: ${explainFailure(error)}`);
  }
}
async function joinShards(step, subject, shards) {
  const run = mergeShards(shards.map((shard) => shard.run));
  const baseline = await baselineOf(step, subject, shards, run);
  const compared = await compareDevice(run, baseline, merged(shards.map(({ emulated }) => emulated)));
  const artifactUrls = shards.map(({ artifact }) => artifactUrl(step.job, artifact.id));
  return { runner: shards[0].job.runner, run, compared: { ...compared, artifactUrls } };
}
function runnerOrder(runners) {
  const titles = new Set(runners.map(({ compared }) => deviceTitle(compared.comparison.after)));
  const names = runners.map(({ runner }) => runner).join(", ");
  return titles.size < runners.length ? [`The runners, in the table's order: ${names}.`] : [];
}
function sentenceOf(subject, cause) {
  return `${subject} ${cause.trim().replace(/\.$/, "")}.`;
}
async function compareRunners(step, subject, deliveries, absences) {
  const excused = new Set(absences.flatMap(({ job }) => job.optional ? job.runner : []));
  const usable = deliveries.filter(({ job }) => !excused.has(job.runner));
  const runners = [];
  for (const shards of groupBy(usable, ({ artifact }) => `${artifact.runner} ${artifact.device}`)) {
    try {
      runners.push(await joinShards(step, subject, shards));
    } catch (error) {
      absences.push(...shards.map(({ job }) => unusable(step, job, error)));
    }
  }
  return runners;
}
async function findingsOfFleet(subject, runners, absences) {
  const [required, optional] = [false, true].map((it) => absences.filter(({ job }) => !!job.optional === it));
  const causes = required.flatMap(({ job, cause }) => cause ? sentenceOf(describeAwaited(job), cause) : []);
  return findingsOf(subject, {
    devices: runners.map(({ compared }) => compared),
    disagreements: await findDisagreements(runners.map(({ run }) => run)),
    missing: required.map(({ job }) => describeAwaited(job)),
    absent: groupBy(optional, ({ job }) => job.runner).map(
      ([{ job, cause = "has sent nothing" }]) => sentenceOf(`${job.runner} is optional, and is left out. It`, cause)
    ),
    notices: [...runnerOrder(runners), ...causes]
  });
}
function whyCalledOff(subject, deliveries, absences) {
  const decisive = absences.filter(({ job }) => !job.optional || deliveries.length === 0);
  if (decisive.some(({ calledOff }) => calledOff === "replaced"))
    return `The measurement of ${shortCommit(subject.commit)} was replaced by a newer request.`;
  const isCancelled = deliveries.length === 0 && decisive.some(({ calledOff }) => calledOff === "cancelled");
  return isCancelled ? cancelledSentence(subject) : void 0;
}
async function report(step) {
  const subject = await findSubject(step);
  if (!subject) return;
  const { job, inputs } = step;
  const awaited = await awaitArrivals(step);
  if (awaited.length === 0)
    throw new OracleError(
      `This run has no results under the key "${inputs.key}". With no "plan", this job must "need" the measuring jobs`
    );
  const deliveries = [];
  const absences = [];
  for (const one of awaited) {
    const received = await receive(step, subject, one);
    if ("run" in received) deliveries.push(received);
    else absences.push(received);
  }
  setOutputs({ "run-folder": step.results });
  const calledOff = whyCalledOff(subject, deliveries, absences);
  if (calledOff) {
    await giveUpOn(step, subject, calledOff);
    throw new OracleError(calledOff, "cancelled");
  }
  const runners = await compareRunners(step, subject, deliveries, absences);
  const findings = await findingsOfFleet(subject, runners, absences);
  const folder = step.scratchFolder();
  const name = `${inputs.key}.page.${job.id}.attempt${job.attempt}`;
  await writePage(folder, findings);
  const pinned = await writePatch(
    step,
    subject,
    folder,
    runners.map(({ run }) => run),
    findings
  );
  await upload(step, name, folder);
  await publish(step, subject, { ...findings, ...await attach(step, name, folder, pinned) });
}
export {
  report
};
