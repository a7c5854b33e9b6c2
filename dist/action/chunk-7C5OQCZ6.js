import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  annotate,
  explainFailure,
  isForbidden,
  isRateLimited,
  link,
  log,
  pullThatAsked,
  shortCommit,
  statusContext,
  text,
  unlessForbidden,
  unlessMissing
} from "./chunk-A6LWG2GJ.js";
import {
  context
} from "./chunk-FZKDJR52.js";

// src/github/job.ts
import path from "node:path";
function currentJob() {
  const { GITHUB_REPOSITORY = "", GITHUB_REF_NAME = "", GITHUB_WORKFLOW_REF = "" } = process.env;
  const [owner, repo] = GITHUB_REPOSITORY.split("/");
  return {
    event: context.eventName,
    payload: context.payload,
    repository: { owner, repo },
    // A schedule's payload may lack the repository, but it always runs on the default branch.
    defaultBranch: context.payload.repository?.default_branch ?? GITHUB_REF_NAME,
    ref: context.ref,
    commit: context.sha,
    id: context.job,
    isHosted: process.env.RUNNER_ENVIRONMENT === "github-hosted",
    runId: context.runId,
    attempt: context.runAttempt || 1,
    workflow: path.posix.basename(GITHUB_WORKFLOW_REF.split("@refs/")[0]),
    repositoryUrl: `${context.serverUrl}/${GITHUB_REPOSITORY}`,
    apiUrl: context.apiUrl
  };
}
function runUrl(job, runId = job.runId) {
  return `${job.repositoryUrl}/actions/runs/${runId}`;
}
function artifactUrl(job, artifactId) {
  return `${runUrl(job)}/artifacts/${artifactId}`;
}

// src/github/comment.ts
var MAX_COMMENT_LENGTH = 65536;
var MARKER = /^<!-- hw-oracle key=(\S+) order=(\d+) attempt=(\d+) -->\r?\n?/;
function markerOf({ key, order, attempt }) {
  return `<!-- hw-oracle key=${key} order=${order} attempt=${attempt} -->
`;
}
function replyKey(key) {
  return `${key}/reply`;
}
function roomInComment(marker) {
  return MAX_COMMENT_LENGTH - markerOf(marker).length;
}
function newestFirst(a, b) {
  return b.order - a.order || b.attempt - a.attempt;
}
async function tokenUser({ api }) {
  return (await api.rest.users.getAuthenticated().catch(unlessForbidden))?.data.id;
}
async function findOwn(github, pull, key) {
  const { api, repository } = github;
  const query = { ...repository, issue_number: pull, per_page: 100 };
  const comments = await api.paginate(api.rest.issues.listComments, query);
  const marked = comments.flatMap(({ id, body = "", user, html_url: url }) => {
    const match = MARKER.exec(body);
    if (!user || !match || ![key, replyKey(key)].includes(match[1])) return [];
    return { id, url, user, key: match[1], order: +match[2], attempt: +match[3], text: body.slice(match[0].length) };
  });
  const self = marked.some(({ user }) => user.type !== "Bot") ? await tokenUser(github) : void 0;
  const own = marked.filter(({ user }) => user.type === "Bot" || user.id === self).sort(newestFirst);
  return { results: own.filter((it) => it.key === key), replies: own.filter((it) => it.key !== key) };
}
async function findComment(github, pull, key) {
  return (await findOwn(github, pull, key)).results.at(0);
}
async function editComment(github, id, marker, text2) {
  await github.api.rest.issues.updateComment({ ...github.repository, comment_id: id, body: markerOf(marker) + text2 });
}
async function remove({ api, repository }, comments) {
  for (const { id } of comments)
    await api.rest.issues.deleteComment({ ...repository, comment_id: id }).catch(unlessMissing);
}
async function create(github, pull, marker, text2) {
  const { api, repository } = github;
  const body = markerOf(marker) + text2;
  const { data: created } = await api.rest.issues.createComment({ ...repository, issue_number: pull, body });
  const [kept, ...duplicates] = (await findOwn(github, pull, marker.key)).results;
  await remove(github, duplicates);
  return { action: "created", url: duplicates.length > 0 ? kept.url : created.html_url };
}
async function postComment(github, pull, marker, text2, mayCreate) {
  const { results, replies } = await findOwn(github, pull, marker.key);
  const own = results.at(0);
  if (own && newestFirst(own, marker) < 0) return { action: "superseded", url: own.url };
  let posted = { action: "withheld" };
  if (own) {
    await editComment(github, own.id, marker, text2);
    posted = { action: "updated", url: own.url };
  } else if (mayCreate) posted = await create(github, pull, marker, text2);
  await remove(
    github,
    replies.filter(({ order }) => order <= marker.order)
  );
  return posted;
}
async function createByGraphql({ api, repository }, pull, body) {
  const found = await api.graphql(
    "query ($owner: String!, $repo: String!, $pull: Int!) { repository(owner: $owner, name: $repo) { pullRequest(number: $pull) { id } } }",
    { ...repository, pull }
  );
  await api.graphql(
    "mutation ($id: ID!, $body: String!) { addComment(input: { subjectId: $id, body: $body }) { clientMutationId } }",
    { id: found.repository.pullRequest.id, body }
  );
}
async function postReply(github, pull, marker, text2, isRepeat) {
  const body = markerOf({ ...marker, key: replyKey(marker.key) }) + text2;
  if (github.allowance.remaining === 0) return createByGraphql(github, pull, body);
  try {
    const { results, replies } = await findOwn(github, pull, marker.key);
    if (results.some(({ order }) => order > marker.order) || replies.slice(0, 1).some(isRepeat)) return;
    await github.api.rest.issues.createComment({ ...github.repository, issue_number: pull, body });
  } catch (error) {
    if (!isRateLimited(error)) throw error;
    await createByGraphql(github, pull, body);
  }
}

// src/github/commit-status.ts
var MAX_DESCRIPTION_LENGTH = 140;
var EVENTS_WITH_CHECKS = ["pull_request", "pull_request_target", "merge_group"];
async function showStatus(github, job, status) {
  const { api, repository } = github;
  const { commit, context: context2, state, description } = status;
  try {
    const { data } = await api.rest.repos.getCombinedStatusForRef({ ...repository, ref: commit, per_page: 100 });
    const shown = data.statuses.find((it) => it.context === context2);
    const shownRun = Number(/\/actions\/runs\/(\d+)$/.exec(shown?.target_url ?? "")?.[1]);
    const isVerdict = shownRun === job.runId && (shown?.state === "success" || shown?.state === "failure");
    if (shownRun > job.runId || isVerdict && state === "error") return false;
    await api.rest.repos.createCommitStatus({
      ...repository,
      sha: commit,
      context: context2,
      state,
      // GitHub refuses characters of four bytes here.
      description: description.replace(/[\u{10000}-\u{10ffff}]/gu, "").slice(0, MAX_DESCRIPTION_LENGTH),
      target_url: runUrl(job)
    });
  } catch (error) {
    if (isRateLimited(error)) throw error;
    const message = `The verdict is not shown as a commit status: ${explainFailure(error)}`;
    if (isForbidden(error) && EVENTS_WITH_CHECKS.includes(job.event)) log(message);
    else annotate("notice", message);
  }
  return true;
}

// src/action/replies.ts
async function setStatus({ github, job, inputs }, subject, state, description) {
  if (subject.pull === void 0 && job.event !== "merge_group") return true;
  const context2 = statusContext(inputs.key, subject);
  return showStatus(github, job, { commit: subject.commit, context: context2, state, description });
}
async function reply(step, pull, sentence, isStanding = false) {
  const { inputs, job } = step;
  if (inputs.comment === "false") return;
  const marker = { key: inputs.key, order: step.subject?.order ?? job.runId, attempt: job.attempt };
  const words = `**${text(inputs.key)}:** ${text(sentence)}`;
  try {
    await postReply(
      step.github,
      pull,
      marker,
      `${words} (${link("The run", runUrl(job))})
`,
      (last) => last.text.startsWith(words) && (isStanding || last.order === marker.order)
    );
  } catch (error) {
    annotate("notice", `The pull request is not told: ${explainFailure(error)}`);
  }
}
async function giveUpOn(step, subject, sentence) {
  step.isAnswered = true;
  const isLatest = await setStatus(step, subject, "error", sentence).catch((error) => {
    annotate("warning", `The commit's status is left as it was: ${explainFailure(error)}`);
    return true;
  });
  if (isLatest && subject.pull !== void 0) await reply(step, subject.pull, sentence);
}
function rateLimitSentence({ github }) {
  const time = new Date(github.allowance.resetsAt + 6e4).toISOString().slice(11, 16);
  return `GitHub's rate limit for this repository is used up until ${time} UTC. If no results follow then, ask again.`;
}
function cancelledSentence({ commit }) {
  return `The measurement of ${shortCommit(commit)} was cancelled.`;
}
async function answer(step, sentenceFor) {
  const { subject, inputs, job } = step;
  if (!step.answersRequests || step.isAnswered || !inputs.token) return;
  if (subject) return giveUpOn(step, subject, sentenceFor(subject));
  const pull = await pullThatAsked(step.github, job, inputs).catch(() => void 0);
  if (pull !== void 0) await reply(step, pull, sentenceFor());
}
function answerFailure(step, error) {
  return answer(
    step,
    () => isRateLimited(error) ? rateLimitSentence(step) : `There are no results: ${explainFailure(error)}`
  );
}
function answerCancellation(step) {
  return answer(step, (subject) => subject ? cancelledSentence(subject) : "The request was cancelled.");
}

export {
  roomInComment,
  findComment,
  editComment,
  postComment,
  currentJob,
  runUrl,
  artifactUrl,
  setStatus,
  reply,
  giveUpOn,
  rateLimitSentence,
  cancelledSentence,
  answerFailure,
  answerCancellation
};
