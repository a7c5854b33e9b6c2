import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Agreement,
  Differences,
  Excerpter,
  NO_DEVICE,
  PARTS,
  canExplain,
  compareDevice,
  definitionChanges,
  deviceLabels,
  deviceTitle,
  digestOf,
  fetchParts,
  findBaseline,
  findSubject,
  findingsOf,
  listArtifacts,
  measuredBaseline,
  mergeShards,
  outputColumnsOf,
  publish,
  readDevicePart,
  readPart,
  upload,
  whyUnusable,
  writePage
} from "./chunk-GQ3AO2RB.js";
import {
  groupBy,
  setOutputs
} from "./chunk-JBEK6EUI.js";
import {
  artifactUrl
} from "./chunk-LGSY4BEI.js";
import {
  log
} from "./chunk-RI2WSUBI.js";
import "./chunk-ZQGGGPX6.js";
import "./chunk-DD6V44MM.js";
import "./chunk-6R4S74V4.js";
import {
  isSameTable
} from "./chunk-AKRLRSPW.js";
import "./chunk-635JPXH5.js";
import "./chunk-6PYWYFD6.js";
import "./chunk-XSM4ZALR.js";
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
  const excerpter = new Excerpter();
  const found = [];
  for (const { name, probe, members } of shared.values()) {
    const split = members.length > 1 && await compareDevices(name, members, excerpter);
    if (split) found.push({ name, probe, ...split });
  }
  return found;
}
async function compareDevices(name, members, excerpter) {
  const first = await members[0].run.report(name);
  const agreement = new Agreement();
  const groups = [];
  const askedOtherwise = [];
  for (const [i, { run, label }] of members.entries()) {
    const report2 = i === 0 ? first : await run.report(name);
    if (isSameQuestion(first, report2)) (groups[agreement.add(report2)] ??= []).push(label);
    else askedOtherwise.push(label);
  }
  if (groups.length === 1 && askedOtherwise.length === 0) return void 0;
  const sides = agreement.groups;
  const found = new Differences(outputColumnsOf(first), first.inputs.count);
  sides.forEach((side, i) => sides.slice(i + 1).forEach((other) => found.add(side, other)));
  const digest = digestOf([groups, askedOtherwise], [first.inputs, ...sides.map(({ outputs }) => outputs)]);
  return { ...found.tally(), groups, askedOtherwise, excerpt: excerpter.differences(first, sides, found), digest };
}
function isSameQuestion(a, b) {
  return isSameTable(a.inputs, b.inputs) && String(a.outputRegisters) === String(b.outputRegisters) && !definitionChanges(a, b).some(canExplain);
}

// src/action/arrivals.ts
import { setTimeout as sleep } from "node:timers/promises";
var FIRST_PAUSE_MS = 1e3;
var LONGEST_PAUSE_MS = 3e4;
function describeSlot({ runner, shard }) {
  return shard.count > 1 ? `${runner}, shard ${shard.index}/${shard.count}` : runner;
}
function slotsOf(runner, count, artifacts) {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count);
  return Array.from({ length: count }, (_, at) => ({
    runner,
    shard: { index: at + 1, count },
    artifact: own.find(({ shard }) => shard.index === at + 1)
  }));
}
function plannedSlots({ runners, attempt }, artifacts) {
  const current = artifacts.filter((artifact) => artifact.attempt >= attempt);
  return runners.flatMap(({ name, target, shards }) => slotsOf(name, shards, current).map((it) => ({ ...it, target })));
}
function observedSlots(artifacts) {
  const failures = artifacts.filter(({ device }) => device === NO_DEVICE);
  const measured = artifacts.filter(({ device }) => device !== NO_DEVICE);
  const devices = new Map(measured.map((artifact) => [`${artifact.runner} ${artifact.device}`, artifact]));
  const silent = new Map(failures.map((artifact) => [artifact.runner, artifact]));
  for (const { runner } of measured) silent.delete(runner);
  return [...devices.values(), ...silent.values()].sort((a, b) => a.name.localeCompare(b.name)).flatMap(
    ({ runner, device, shard }) => slotsOf(runner, shard.count, [...measured.filter((it) => it.device === device), ...failures])
  );
}
async function awaitArrivals({ github, job, settings, signal }) {
  const deadline = Date.now() + settings.waitMinutes * 6e4;
  let told = "";
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    const artifacts = await listArtifacts(github, job.runId, settings.key);
    if (!settings.plan) return observedSlots(artifacts);
    const slots = plannedSlots(settings.plan, artifacts);
    const awaited = slots.flatMap((slot) => slot.artifact ? [] : describeSlot(slot)).join("; ");
    if (!awaited || Date.now() >= deadline) return slots;
    if (awaited !== told) log(`Waiting for ${told = awaited}`);
    await sleep(Math.min(pause, deadline - Date.now()), void 0, { signal });
  }
}

// src/action/deliveries.ts
import { createReadStream, existsSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
var MAX_ERROR_BYTES = 1e3;
async function open(step, subject, slot, artifact) {
  const folder = await fetchParts(step, artifact, step.results, Object.values(PARTS));
  if (artifact.device === NO_DEVICE) {
    const error = await text(createReadStream(path.join(folder, PARTS.error), { end: MAX_ERROR_BYTES }));
    return { slot, cause: `could not measure: ${error}` };
  }
  const has = (part) => existsSync(path.join(folder, part));
  const run = await readDevicePart(folder, PARTS.run, artifact, subject.commit);
  const { target } = run.index.setup.device;
  if (target !== (slot.target ?? target)) throw new OracleError(`it is from a ${target}, not a ${slot.target}`);
  const baseline = has(PARTS.baseline) ? await readDevicePart(folder, PARTS.baseline, artifact, subject.base.commit) : void 0;
  const emulated = has(PARTS.emulator) ? await readPart(folder, PARTS.emulator, artifact, subject.commit) : void 0;
  if (emulated && emulated.index.setup.kind !== "emulator") throw new OracleError('its "emulator" is not emulated');
  return { slot, artifact, run, baseline, emulated };
}
function unusable(step, slot, error) {
  return { slot, cause: `sent results that cannot be used: ${whyUnusable(step, error)}` };
}
async function receive(step, subject, slot) {
  if (!slot.artifact) return { slot };
  return open(step, subject, slot, slot.artifact).catch((error) => unusable(step, slot, error));
}

// src/action/modes/report.ts
function merged(parts) {
  const present = parts.filter((run) => run !== void 0);
  return present.length > 0 ? mergeShards(present) : void 0;
}
async function baselineOf(step, subject, shards, run) {
  const brought = merged(shards.map(({ baseline }) => baseline));
  const isWhole = shards.every(({ baseline }) => baseline);
  const found = isWhole ? void 0 : await findBaseline(step, subject, run, shards[0].slot.runner);
  return found ?? (brought && measuredBaseline(brought, subject));
}
async function joinShards(step, subject, shards) {
  const run = mergeShards(shards.map((shard) => shard.run));
  const baseline = await baselineOf(step, subject, shards, run);
  const compared = await compareDevice(run, baseline, merged(shards.map(({ emulated }) => emulated)));
  const artifactUrls = shards.map(({ artifact }) => artifactUrl(step.job, artifact.id));
  return { runner: shards[0].slot.runner, run, compared: { ...compared, artifactUrls } };
}
function runnerOrder(devices) {
  const titles = new Set(devices.map(({ compared }) => deviceTitle(compared.comparison.after)));
  const names = devices.map(({ runner }) => runner).join(", ");
  return titles.size < devices.length ? [`The runners, in the table's order: ${names}.`] : [];
}
async function gather(step, subject, slots) {
  const deliveries = [];
  const absences = [];
  for (const slot of slots) {
    const received = await receive(step, subject, slot);
    if ("run" in received) deliveries.push(received);
    else absences.push(received);
  }
  const devices = [];
  for (const shards of groupBy(deliveries, ({ artifact }) => `${artifact.runner} ${artifact.device}`)) {
    try {
      devices.push(await joinShards(step, subject, shards));
    } catch (error) {
      absences.push(...shards.map(({ slot }) => unusable(step, slot, error)));
    }
  }
  const causes = absences.flatMap(({ slot, cause }) => cause ? `${describeSlot(slot)} ${cause}` : []);
  return findingsOf(subject, {
    devices: devices.map(({ compared }) => compared),
    disagreements: await findDisagreements(devices.map(({ run }) => run)),
    missing: absences.map(({ slot }) => describeSlot(slot)),
    notices: [...runnerOrder(devices), ...causes]
  });
}
async function report(step) {
  const subject = await findSubject(step);
  if (!subject) return;
  const { job, settings } = step;
  const slots = await awaitArrivals(step);
  if (slots.length === 0)
    throw new OracleError(
      `This run has no results under the key "${settings.key}". With no "plan", this job must "need" the measuring jobs`
    );
  const findings = await gather(step, subject, slots);
  setOutputs({ "run-folder": step.results });
  const pageFolder = step.scratchFolder();
  await writePage(pageFolder, findings);
  await upload(step, `${settings.key}.page.${job.id}.attempt${job.attempt}`, pageFolder);
  await publish(step, subject, findings);
}
export {
  report
};
