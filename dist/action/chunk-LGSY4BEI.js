import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  log
} from "./chunk-RI2WSUBI.js";
import {
  context,
  getOctokit,
  require_light,
  retry
} from "./chunk-ZQGGGPX6.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var import_light = __toESM(require_light(), 1);
var VERSION = "0.0.0-development";
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];
function routeMatcher(paths) {
  const regexes = paths.map(
    (path2) => path2.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = import_light.default,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;

// src/github/client.ts
var MAX_RATE_LIMIT_WAIT_SECONDS = 300;
var MAX_RATE_LIMIT_RETRIES = 3;
function waitForRateLimit(seconds, _request, _api, retries) {
  const worthIt = seconds <= MAX_RATE_LIMIT_WAIT_SECONDS && retries < MAX_RATE_LIMIT_RETRIES;
  log(`GitHub's rate limit lifts in ${seconds} s: ${worthIt ? "waiting" : "giving up"}.`);
  return worthIt;
}
function connect(token, baseUrl, repository) {
  if (!token) throw new OracleError(`The input "token" is empty: leave it out to use the job's own token`);
  const options = {
    baseUrl,
    throttle: { onRateLimit: waitForRateLimit, onSecondaryRateLimit: waitForRateLimit },
    // A 429 is the throttling plugin's to retry, once the limit lifts.
    retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] }
  };
  return { api: getOctokit(token, options, retry, throttling), repository };
}
function statusOf(error) {
  return error instanceof Error && "status" in error ? Number(error.status) : void 0;
}
function isForbidden(error) {
  return statusOf(error) === 403 && !/rate limit/i.test(error.message);
}
function explainFailure(error) {
  const { message, request, response } = error;
  if (!request) return message;
  const permission = isForbidden(error) ? response?.headers["x-accepted-github-permissions"] : void 0;
  const fix = permission ? `. Give the job's token this permission: ${permission}` : "";
  return `${request.method} ${new URL(request.url).pathname} failed (${statusOf(error)}): ${message}${fix}`;
}

// src/github/artifact-name.ts
var NAME_PART = /^(?=.{1,64}$)[A-Za-z0-9_]+(-[A-Za-z0-9_]+)*$/;
function formatArtifactName({ key, runner, shard, device, attempt }) {
  return `${key}.${runner}.${device}.shard${shard.index}of${shard.count}.attempt${attempt}`;
}
function parseArtifactName(name) {
  const match = /^([\w-]+)\.([\w-]+)\.([\w-]+)\.shard(\d{1,3})of(\d{1,3})\.attempt(\d{1,4})$/.exec(name);
  if (!match) return void 0;
  const [key, runner, device] = match.slice(1);
  const [index, count, attempt] = match.slice(4).map(Number);
  return index >= 1 && index <= count ? { key, runner, device, shard: { index, count }, attempt } : void 0;
}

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

// src/github/labels.ts
var ROLES = ["triage", "write", "maintain", "admin"];
function parseLabel(name, label) {
  if (!name.toLowerCase().startsWith(label.toLowerCase())) return void 0;
  const match = /^(?::\s*(gfx[0-9a-f]+))?$/.exec(name.slice(label.length).toLowerCase());
  return match ? { name, target: match[1] } : void 0;
}
async function hasRole({ api, repository }, username, least) {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repository, username });
    const rank = Math.max(ROLES.indexOf(data.role_name), ROLES.indexOf(data.permission));
    return rank >= ROLES.indexOf(least);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
async function takeLabel({ api, repository }, pull, name) {
  try {
    await api.rest.issues.removeLabel({ ...repository, issue_number: pull, name });
    return true;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

export {
  connect,
  statusOf,
  isForbidden,
  explainFailure,
  ROLES,
  parseLabel,
  hasRole,
  takeLabel,
  NAME_PART,
  formatArtifactName,
  parseArtifactName,
  currentJob,
  runUrl,
  artifactUrl
};
