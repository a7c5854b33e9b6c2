import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  markOutdated
} from "./chunk-EIO2JE6X.js";
import {
  checkedOutCommit,
  setOutputs,
  workspace
} from "./chunk-OHR55TXO.js";
import {
  reply
} from "./chunk-7C5OQCZ6.js";
import {
  acknowledge,
  annotate,
  authorise,
  isPullRequestEvent,
  mergeBase,
  readPullRequestEvent,
  takeUp
} from "./chunk-A6LWG2GJ.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";

// src/action/subject.ts
async function decline(step, { refused, askedOn, moved }) {
  const sentence = `Nothing is measured: ${refused}.`;
  annotate("notice", sentence);
  if (!step.answersRequests) return void 0;
  step.isAnswered = true;
  if (askedOn !== void 0) await reply(step, askedOn, sentence, moved !== void 0);
  if (moved && step.inputs.comment !== "false") await markOutdated(step, moved.pull, moved.head);
  return void 0;
}
async function baseOf({ github, job }, { pull, commit, base }) {
  const onDefaultBranch = pull === void 0 && job.ref === `refs/heads/${job.defaultBranch}`;
  const tip = base.commit ?? base.branch;
  return { branch: base.branch, commit: onDefaultBranch ? commit : await mergeBase(github, tip, commit) };
}
async function requestedSubject(step) {
  const { github, job, inputs } = step;
  if (job.event === "workflow_run" && ["measure", "report"].includes(inputs.mode))
    throw new OracleError(
      'Under workflow_run a label is good for one job: pass this step the "plan" of "mode: plan". If you do, GitHub has withheld that output, as it does with one that holds the text of a secret'
    );
  const asked = await authorise(github, job, inputs);
  if ("refused" in asked) return decline(step, asked);
  const [target] = inputs.target;
  if (target && asked.targets?.includes(target) === false)
    return decline(step, { refused: `the request is for ${asked.targets.join(", ")}` });
  const base = await baseOf(step, asked);
  const request = step.answersRequests ? await takeUp(github, job, asked) : asked;
  if ("refused" in request) return decline(step, request);
  if (step.answersRequests) await acknowledge(github, job);
  const narrowedTo = request.targets && [...new Set(request.targets)].sort();
  return { commit: request.commit, pull: request.pull, order: request.order, base, narrowedTo };
}
async function offlineSubject(step) {
  const { job, inputs } = step;
  const request = isPullRequestEvent(job) ? readPullRequestEvent(job, inputs) : void 0;
  if (request && "refused" in request) return decline(step, request);
  const commit = await checkedOutCommit(workspace()) ?? job.commit;
  return { commit, pull: request?.pull, order: job.runId, base: { branch: job.defaultBranch, commit } };
}
async function findSubject(step) {
  const subject = step.subject ??= await (step.isOffline ? offlineSubject(step) : requestedSubject(step));
  const approved = subject !== void 0 && step.inputs.mode !== "plan";
  setOutputs({ approved, commit: subject?.commit, "pull-request": subject?.pull });
  return subject;
}

export {
  findSubject
};
