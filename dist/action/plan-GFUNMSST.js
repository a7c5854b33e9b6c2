import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  matrixOf
} from "./chunk-CYGC36BW.js";
import {
  findSubject,
  findingsOf,
  publish,
  showStatus
} from "./chunk-GQ3AO2RB.js";
import {
  readCases,
  readsWorkspace,
  setOutputs,
  sourceOf
} from "./chunk-JBEK6EUI.js";
import "./chunk-LGSY4BEI.js";
import {
  log
} from "./chunk-RI2WSUBI.js";
import "./chunk-ZQGGGPX6.js";
import "./chunk-DD6V44MM.js";
import "./chunk-6R4S74V4.js";
import "./chunk-AKRLRSPW.js";
import "./chunk-635JPXH5.js";
import "./chunk-6PYWYFD6.js";
import "./chunk-XSM4ZALR.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/action/modes/plan.ts
async function hasSoundManifest(step, subject) {
  if (readsWorkspace(step)) return true;
  const cases = await readCases(sourceOf(step, subject.commit), step.settings.manifest);
  if (cases instanceof OracleError) await publish(step, subject, findingsOf(subject, { errors: cases.problems }));
  return !(cases instanceof OracleError);
}
async function plan(step) {
  const subject = await findSubject(step);
  if (!subject) return;
  const { fleet = [], key, sharedInputs } = step.settings;
  const show = (state, description2) => showStatus(step.github, step.job, { commit: subject.commit, key, state, description: description2 });
  const chosen = fleet.filter(({ target }) => subject.narrowedTo?.includes(target) ?? true);
  if (chosen.length === 0) {
    const targets = [...new Set(fleet.map(({ target }) => target))];
    const message = `No runner has ${subject.narrowedTo?.join(" or ")}. The fleet has ${targets.join(", ")}.`;
    await show("failure", message);
    throw new OracleError(message);
  }
  if (!await hasSoundManifest(step, subject)) return;
  const runners = chosen.map(({ name, target, shards }) => ({ name, target, shards }));
  const planned = { subject, attempt: step.job.attempt, runners, inputs: sharedInputs };
  setOutputs({ approved: true, matrix: matrixOf(chosen), plan: planned });
  const description = `Measuring ${subject.commit.slice(0, 7)} on ${runners.map(({ name }) => name).join(", ")}`;
  log(description);
  await show("pending", description);
}
export {
  plan
};
