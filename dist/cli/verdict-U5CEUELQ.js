import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readPolicy,
  sameRepository
} from "./chunk-523F7TW6.js";
import "./chunk-CVC6N4ID.js";
import {
  variable
} from "./chunk-B7FAZSB6.js";
import "./chunk-FP6LGB4K.js";
import "./chunk-46MJBE2M.js";
import "./chunk-4ZYO4FAC.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  fileError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/host/guard/verdict.ts
import { readFileSync } from "node:fs";
function jobVariable(name) {
  const value = variable(name);
  if (value === void 0) throw new OracleError(`${name} is not set: a runner sets it for each job`);
  return value;
}
function readPullRequest() {
  const file = jobVariable("GITHUB_EVENT_PATH");
  try {
    return JSON.parse(readFileSync(file, "utf8")).pull_request ?? {};
  } catch (error) {
    throw fileError(file, "read", error);
  }
}
function isAllowedWorkflow(rule, workflowRef, pullRequest) {
  const refs = pullRequest ? [`refs/pull/${pullRequest.number}/merge`] : rule.branches.map((branch) => `refs/heads/${branch}`);
  const [repository, rest] = [workflowRef.slice(0, rule.repository.length), workflowRef.slice(rule.repository.length)];
  return sameRepository(repository, rule.repository) && rule.workflows.some((file) => refs.some((ref) => rest === `/.github/workflows/${file}@${ref}`));
}
function judgeJob(file) {
  const policy = readPolicy(file);
  const [repository, event, workflowRef] = ["GITHUB_REPOSITORY", "GITHUB_EVENT_NAME", "GITHUB_WORKFLOW_REF"].map(
    jobVariable
  );
  const refuse = (reason) => ({ allowed: false, reason });
  const ofRepository = policy.filter((rule) => sameRepository(rule.repository, repository));
  if (ofRepository.length === 0) return refuse(`the repository ${repository} is not in ${file}`);
  const ofEvent = ofRepository.filter((rule) => rule.events.some((name) => name === event));
  if (ofEvent.length === 0) return refuse(`${file} does not allow the event ${event} for ${repository}`);
  const pullRequest = event === "pull_request" ? readPullRequest() : void 0;
  if (pullRequest && !sameRepository(pullRequest.head?.repo?.full_name ?? "", repository))
    return refuse("a fork's pull_request runs the fork's own workflow, which is never allowed");
  if (!ofEvent.some((rule) => isAllowedWorkflow(rule, workflowRef, pullRequest)))
    return refuse(`${file} does not allow the workflow ${workflowRef} on ${event}`);
  return { allowed: true, reason: `${workflowRef} on ${event}` };
}
export {
  judgeJob
};
