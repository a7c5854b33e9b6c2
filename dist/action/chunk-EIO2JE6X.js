import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CAUSE_NAMES,
  CaseLocator,
  DIGESTS,
  HEADINGS,
  MAX_SUMMARY_BYTES,
  ROWS,
  annotateFindings,
  canExplain,
  causeWording,
  code,
  comparedWords,
  conditionsOf,
  countCases,
  decode,
  deviceLabels,
  deviceTitle,
  failStep,
  filesByApi,
  finding,
  folderSource,
  inertJson,
  isLabel,
  isMemory,
  isOfModel,
  joined,
  listed,
  notHardwareWarning,
  notesOf,
  plain,
  problemPhrase,
  quoted,
  rangesText,
  readCases,
  readsWorkspace,
  relationOf,
  scopeOf,
  series,
  setOutputs,
  statusFindings,
  sumTallies,
  tally,
  targetText,
  titleOf,
  workspace,
  writeSummary
} from "./chunk-OHR55TXO.js";
import {
  artifactUrl,
  editComment,
  findComment,
  postComment,
  roomInComment,
  setStatus
} from "./chunk-7C5OQCZ6.js";
import {
  RecordedFiles,
  annotate,
  downloadArtifact,
  explainFailure,
  fence,
  firstLines,
  handedFilesPrefix,
  inert,
  isForbidden,
  isOwnBase,
  isRateLimited,
  lineStart,
  link,
  log,
  oneLine,
  paragraphs,
  phrase,
  publishedRuns,
  shortCommit,
  table,
  text,
  uploadFile,
  uploadFolder,
  wholeMeasurements
} from "./chunk-A6LWG2GJ.js";
import {
  readRun
} from "./chunk-NRUV5RAB.js";
import {
  INDEX_FILE,
  PAGE_FILE,
  blocksOf,
  reportFileName
} from "./chunk-SPNEZ6RT.js";
import {
  deviceKey
} from "./chunk-TTKYDTN6.js";
import {
  MARK_NAMES,
  markOf
} from "./chunk-PSGTVMUA.js";
import {
  shownFields
} from "./chunk-WWMNA5VZ.js";
import {
  pointText
} from "./chunk-FUN4INQE.js";
import {
  TYPE_WORDS
} from "./chunk-CWSQD7AC.js";
import {
  counted,
  formatCount,
  groupBy
} from "./chunk-RUR6Y3ST.js";
import {
  OracleError,
  formatProblem,
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/report/merge-runs.ts
function mergeShards(shards) {
  const [first] = shards;
  if (shards.some(({ index }) => identity(index) !== identity(first.index)))
    throw new OracleError("these runs are not shards of one: their devices, commits or shard counts differ");
  const sources = new Map(shards.flatMap((run) => run.index.cases.map((entry) => [entry.name, { run, entry }])));
  const cases = [...sources.values()].map(({ entry }) => entry);
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  if (shards.length > 1) cases.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0) || byName(a.name, b.name));
  const missing = missingShards(shards).map((index) => `${index}/${first.index.shard?.count}`);
  const reasons = new Set(shards.flatMap(({ index }) => index.stopped ?? []));
  if (missing.length > 0) reasons.add(`shard ${missing.join(", ")} never reported`);
  const only = shards.find(({ index }) => index.only?.length)?.index.only;
  return {
    index: { ...first.index, shard: void 0, only, stopped: [...reasons].join("; ") || void 0, cases },
    report: (name) => (sources.get(name)?.run ?? first).report(name),
    blocks: (name) => blocksOf(sources.get(name)?.run ?? first, name)
  };
}
function missingShards(shards) {
  const present = new Set(shards.map(({ index }) => index.shard?.index ?? 1));
  const count = shards[0].index.shard?.count ?? 1;
  return Array.from({ length: count }, (_, i) => i + 1).filter((index) => !present.has(index));
}
function identity({ setup, commit, shard }) {
  return JSON.stringify([deviceKey(setup.device), setup.kind, commit, shard?.count ?? 1]);
}

// src/action/results-artifact.ts
import path from "node:path";
var PARTS = {
  run: "run",
  /** Only where the job measured the base commit itself. */
  baseline: "baseline",
  /** Only where it used a published baseline: which one. */
  choice: "baseline.json",
  emulator: "emulator",
  /** The only part, where the job could measure nothing. */
  error: "error.txt"
};
var PATCH_FILE = "pins.patch";
var NO_DEVICE = "failed";
function deviceOf({ index: { setup } }) {
  return `${setup.kind}-${deviceKey(setup.device)}`;
}
async function fetchParts(step, artifact, parent, parts) {
  const folder = path.join(parent, artifact.name);
  const isWanted = (file) => parts.includes(file.split("/")[0]);
  await downloadArtifact(step.github, artifact, folder, step.maxArtifactBytes, isWanted);
  return folder;
}
async function readPart(folder, part, artifact, commit) {
  const run = await readRun(path.join(folder, part));
  const { index, count } = run.index.shard ?? { index: 1, count: 1 };
  if (run.index.commit !== commit) throw new OracleError(`its "${part}" is not of commit ${commit.slice(0, 7)}`);
  if (index !== artifact.shard.index || count !== artifact.shard.count)
    throw new OracleError(`its "${part}" is not the shard that its name says`);
  return run;
}
async function readDevicePart(folder, part, artifact, commit) {
  const run = await readPart(folder, part, artifact, commit);
  if (deviceOf(run) !== artifact.device)
    throw new OracleError(`its "${part}" is not from the device that its name says`);
  return run;
}
function whyUnusable(step, error) {
  return explainFailure(error).replaceAll(step.results + path.sep, "");
}

// src/action/baseline.ts
import { readdirSync, statSync, writeFileSync } from "node:fs";
import path2 from "node:path";
function measuredBaseline(run, { base }) {
  return { run, sentence: `Baseline: the merge base, ${shortCommit(base.commit)}, measured in this run.` };
}
function baselineQuery({ job, inputs }, subject) {
  return {
    commit: subject.base.commit,
    // Another branch may have left the default branch long ago.
    ancestors: subject.base.branch === job.defaultBranch,
    beforeRun: isOwnBase(subject) ? job.runId : void 0,
    workflow: inputs.baselineWorkflow ?? job.workflow,
    defaultBranch: job.defaultBranch
  };
}
async function searchBaselines({ github, inputs: { key } }, query, isEnough, probes) {
  const found = /* @__PURE__ */ new Map();
  for await (const run of publishedRuns(github, query)) {
    const hasSameProbes = !!probes && run.artifacts.some(({ name }) => name.startsWith(handedFilesPrefix(key, probes)));
    for (const shards of wholeMeasurements(run, key)) {
      const measurer = `${shards[0].runner} ${shards[0].device}`;
      if (!found.has(measurer)) found.set(measurer, { commit: run.commit, runId: run.runId, hasSameProbes, shards });
    }
    if (isEnough([...found.values()])) break;
  }
  return [...found.values()];
}
function chooseBaseline(found, device, runner) {
  const ofDevice = found.filter(({ shards }) => shards[0].device === device);
  return ofDevice.find(({ runId, shards }) => runId === ofDevice[0].runId && shards[0].runner === runner) ?? ofDevice[0];
}
async function downloadPublished(step, { shards, commit }) {
  const runs = [];
  for (const artifact of shards) {
    const folder = await fetchParts(step, artifact, step.scratchFolder(), [PARTS.run]);
    runs.push(await readDevicePart(folder, PARTS.run, artifact, commit));
  }
  return mergeShards(runs);
}
function publishedSentence(subject, { commit, hasSameProbes }) {
  const { base } = subject;
  if (isOwnBase(subject)) return `Baseline: the last published results, of ${shortCommit(commit)}.`;
  if (commit === base.commit) return `Baseline: the published results of the merge base, ${shortCommit(commit)}.`;
  const start = `Baseline: the published results of ${shortCommit(commit)}`;
  if (hasSameProbes) return `${start}, which has the same probes as the merge base, ${shortCommit(base.commit)}.`;
  return `${start}, the nearest measured ancestor of the merge base, ${shortCommit(base.commit)}. What ${base.branch} changed between them shows here too.`;
}
async function publishedBaseline(step, subject, published) {
  return { run: await downloadPublished(step, published), sentence: publishedSentence(subject, published), published };
}
async function findPublished(step, subject, device, runner) {
  const choose = (found) => chooseBaseline(found, device, runner);
  const chosen = choose(
    step.inputs.plan?.baselines ?? await searchBaselines(step, baselineQuery(step, subject), (it) => !!choose(it))
  );
  if (!chosen) return void 0;
  try {
    const baseline = await publishedBaseline(step, subject, chosen);
    return baseline.run.index.stopped === void 0 ? baseline : void 0;
  } catch (error) {
    annotate("warning", `The baseline of run ${chosen.runId} is not used: ${explainFailure(error)}`);
    return void 0;
  }
}
function workspaceFiles() {
  const list = (folder) => {
    const inside = path2.join(workspace(), folder);
    return Promise.resolve(statSync(inside, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(inside) : []);
  };
  return { ...folderSource(workspace()), list };
}
async function fetchRun(step, files, folder, device) {
  const copy = step.scratchFolder();
  const fetch = async (name) => writeFileSync(path2.join(copy, name), await files.read(path2.posix.join(folder, name), step.maxArtifactBytes));
  await fetch(INDEX_FILE);
  const run = await readRun(copy);
  if (deviceOf(run) !== device) return void 0;
  for (const { name, status } of run.index.cases) if (status === "measured") await fetch(reportFileName(name));
  return run;
}
async function committedBaseline(step, { base }, device) {
  const { baseline, plan } = step.inputs;
  if (typeof baseline !== "object") return void 0;
  const files = readsWorkspace(step) && !plan ? workspaceFiles() : filesByApi(step, base.commit);
  const inside = (await files.list(baseline.folder)).map((name) => path2.posix.join(baseline.folder, name));
  for (const folder of [baseline.folder, ...inside]) {
    if (!(await files.list(folder)).includes(INDEX_FILE)) continue;
    const run = await fetchRun(step, files, folder, device);
    if (run) return { run, sentence: `Baseline: the reports committed in ${folder}.` };
  }
  annotate("warning", `The baseline folder ${baseline.folder} holds no run of ${device}.`);
  return void 0;
}
async function findBaseline(step, subject, run, runner) {
  try {
    if (step.inputs.baseline !== "auto") return await committedBaseline(step, subject, deviceOf(run));
    return step.isOffline ? void 0 : await findPublished(step, subject, deviceOf(run), runner);
  } catch (error) {
    annotate("warning", `The search for a baseline failed: ${explainFailure(error)}`);
    return void 0;
  }
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path4, added, removed, oldPosInc, options) {
    const last = path4.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path4.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path4.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function splitLines(text2) {
  const hasTrailingNl = text2.endsWith("\n");
  const result = text2.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/views/findings/wording.ts
var MAX_CAUSES = 5;
var MAX_WAITS = 3;
function causesText({ causes }) {
  if (causes.every(({ cause }) => cause === "other")) return "";
  const texts = causes.map(({ cause, words }) => `${formatCount(words)} ${causeWording(cause, words)}`);
  if (texts.length <= MAX_CAUSES + 1) return ` (${texts.join(", ")})`;
  const rest = causes.slice(MAX_CAUSES).reduce((sum, { words }) => sum + words, 0);
  return ` (${texts.slice(0, MAX_CAUSES).join(", ")}, ${formatCount(rest)} for other causes)`;
}
function tallyText(tally2, of = "") {
  const share = `${formatCount(tally2.differing)} of ${counted(tally2.words, "word")}`;
  return `${share}${of} ${tally2.differing === 1 ? "differs" : "differ"}${causesText(tally2)}`;
}
function spaceName(space) {
  return space === "extra" ? "the extra bytes" : space === "lds" ? "the LDS" : `the image in ${space}`;
}
function ofText({ space, sampled }) {
  return sampled ? " in the sample" : isMemory(space) ? ` of ${spaceName(space)}` : "";
}
function whereEnding({ where, blocks: blocks2, differing, words }) {
  if (blocks2) return [`, within ${rangesText(blocks2.ranges)}.`];
  return where?.phrase && differing < words ? [", ", ...where.phrase, "."] : ["."];
}
function blocksText({ words }, differing) {
  return `${formatCount(differing)} of ${counted(words / 2, "block")} of inputs`;
}
function differenceSentence(sheet) {
  const count = sheet.blocks?.differing;
  const start = count ? `${blocksText(sheet, count)} ${count === 1 ? "differs" : "differ"}` : tallyText(sheet, ofText(sheet));
  return [start, ...whereEnding(sheet)];
}
function effectSentence(axis, sheet, withCauses) {
  const share = sheet.blocks ? blocksText(sheet, sheet.blocks.differing) : `${formatCount(sheet.differing)} of ${counted(sheet.words, "word")}${ofText(sheet)}`;
  return [code(axis), ` changes ${share}${withCauses ? causesText(sheet) : ""}`, ...whereEnding(sheet)];
}
function differingSheets(sheets) {
  return sheets.filter(({ differing }) => differing > 0).sort((a, b) => Number(!a.blocks) - Number(!b.blocks));
}
function partNotes(parts) {
  return parts.map(({ output, cause = "", phrase: phrase2 }) => [
    output === void 0 ? cause[0].toUpperCase() + cause.slice(1) : quoted(output),
    ": ",
    ...phrase2,
    "."
  ]);
}
function isLocated({ where, sampled }) {
  return sampled || where !== void 0 && (where.phrase && where.extent !== "all" || where.parts.length > 0);
}
function blockListings({ blocks: blocks2 }) {
  return blocks2?.probe ? [{ language: "yaml", caption: "This probe lists the first such block", text: blocks2.probe }] : [];
}
function inexactNotes({ approximate, unstable, unknown }) {
  const notes = [
    ["Unstable between repeats", unstable],
    ["Only approximated by the emulator", approximate],
    ["Unknown to the model, or not pinned", unknown]
  ];
  return notes.flatMap(
    ([why, words]) => words > 0 ? [[`${why}, and never compared: ${counted(words, "word")}.`]] : []
  );
}
function waitsNote(whose, waits, body) {
  const lines = body.trimEnd().split("\n").length;
  const places = waits.slice(0, MAX_WAITS).map(({ line, text: text2 }) => {
    return [code(text2), line > lines ? " at the end" : ` before line ${line}`];
  });
  const more = waits.length > MAX_WAITS ? ` and ${formatCount(waits.length - MAX_WAITS)} more` : "";
  return [`Waits inserted for ${whose}: `, ...joined(places, ", "), `${more}.`];
}

// src/views/findings/changed.ts
var VERDICTS = {
  definition: "",
  drift: "the results drifted: nothing in the probe accounts for it. ",
  device: "the devices differ. ",
  model: ""
};
function changeFinding(entry, labels, ofModel = false) {
  const { result } = entry;
  if (!result) return void 0;
  const { reason, inexact, bodies } = result;
  const edits = editPhrases(result);
  if (!reason && (ofModel || edits.length === 0 && inexact.unstable === 0)) return void 0;
  const verdict = VERDICTS[reason ?? "definition"];
  const opening = verdict ? [verdict] : edits.length > 0 ? [...joined(edits, ", "), ". "] : [];
  const told = differenceParts(opening, result.sheets, labels) ?? { summary: [...opening, agreementText(result)] };
  const isEdited = bodies !== void 0 && bodies[0] !== bodies[1];
  const kind = ofModel ? "mismatch" : reason === "model" ? "surprise" : reason ? "changed" : "remark";
  return finding(kind, entry, {
    ...told,
    notes: [...told.notes ?? [], ...reasonNotes(result, edits), ...inexactNotes(inexact)],
    listings: [...isEdited ? [bodyDiff(...bodies)] : [], ...told.listings ?? []],
    tables: [...told.tables ?? [], ...result.additions.map(additionTable)],
    body: bodies?.[1],
    fingerprint: result.fingerprint
  });
}
function disagreementFinding(disagreement) {
  const { groups, askedOtherwise, sheets, waits, body, fingerprint } = disagreement;
  const labels = groups.map((devices) => listed(devices, 8));
  const others = `Not compared, since the report has another definition or other rows: ${listed(askedOtherwise, 8)}.`;
  const told = differenceParts([`${labels.join(" against ")}. `], sheets, labels);
  const notes = [...told?.notes ?? [], ...askedOtherwise.length > 0 ? [[others]] : []];
  return finding("disagreement", disagreement, {
    ...told ? { ...told, notes } : { summary: [others] },
    deviceNotes: told ? waits.map(({ label, inserted }) => waitsNote(label, inserted, body)) : [],
    among: [...groups.flat(), ...askedOtherwise],
    body,
    fingerprint
  });
}
function differenceParts(opening, all, labels) {
  const sheets = differingSheets(all);
  if (sheets.length === 0) return void 0;
  const [first] = sheets;
  const isPlain = sheets.length === 1 && first.space === ROWS && first.where?.extent === "exact";
  const leans = labels.length === 2 ? sheets.flatMap((sheet) => leanNotes(sheet, labels[1])) : [];
  return {
    summary: [...opening, ...differenceSentence(first)],
    notes: [
      ...sheets.flatMap((sheet) => [
        ...sheet === first ? [] : [differenceSentence(sheet)],
        ...partNotes(sheet.where?.parts ?? [])
      ]),
      ...leans
    ],
    listings: blockListings(first),
    tables: sheets.flatMap((sheet) => {
      const { space, excerpt } = sheet;
      const caption = isMemory(space) ? `In ${spaceName(space)}` : void 0;
      return excerpt && space !== DIGESTS ? [{ caption, excerpt, labels, examples: isLocated(sheet) }] : [];
    }),
    tally: first.blocks ? void 0 : sumTallies(all.filter(({ space }) => space !== DIGESTS)),
    gist: isPlain && all.length === 1 ? [opening, whereEnding(first)] : void 0
  };
}
function leanNotes({ leans, excerpt }, side) {
  const isNamed = excerpt !== void 0 && excerpt.outputColumns.length > 1;
  return groupBy(leans, ({ lean }) => lean).map((alike) => [
    "Rounding direction",
    ...isNamed ? [
      " in ",
      ...series(
        alike.map(({ output }) => [quoted(output)]),
        "and"
      )
    ] : [],
    ": the value under ",
    quoted(side),
    ` is always ${alike[0].lean}.`
  ]);
}
function agreementText(result) {
  const compared = comparedWords(result);
  const digests = result.sheets.find(({ space }) => space === DIGESTS);
  const blocks2 = digests ? comparedWords(digests) / 2 : 0;
  if (compared + blocks2 === 0) return "No word could be compared.";
  return `No difference in ${counted(compared, "compared word")}${blocks2 > 0 ? ` and ${counted(blocks2, "digest")}` : ""}.`;
}
function additionTable({ what, excerpt }) {
  return { caption: what === "memory" ? `Newly captured in ${spaceName(excerpt.space)}` : `Added ${what}`, excerpt };
}
function editPhrases({ edits, sheets: [{ rows }, ...further], registers }) {
  const fields = new Set(edits.map(({ field }) => field));
  const phrases = edits.flatMap((change) => {
    const { field } = change;
    if (field === "body") return [[canExplain(change) ? "body edited" : "body's comments or spacing edited"]];
    if (field === "extra_sha256") return fields.has("extra_bytes") ? [] : [["extra bytes edited"]];
    if (/_sha256$|^(same_as|exhaust)$/.test(field)) return [[code(shortName(field).replace("_sha256", "")), " edited"]];
    if (field === "output_registers" || field === "sweep" && edits.length > 1) return [];
    if (isLabel(field)) return fields.has("output_registers") ? [] : [[`${field.replace("_", " ")} edited`]];
    return [changePhrase(change)];
  });
  const inMemory = (key) => further.reduce((sum, sheet) => sum + sheet.rows[key], 0);
  const counts = [
    [rows.added, "row", "added"],
    [rows.removed, "row", "removed"],
    [rows.added + rows.removed === 0 ? rows.moved : 0, "row", "reordered"],
    [registers.added.length, "output word", "added"],
    [registers.removed.length, "output word", "removed"],
    [inMemory("added"), "captured word", "added"],
    [inMemory("removed"), "captured word", "removed"]
  ];
  return [
    ...phrases,
    ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${counted(count, noun)} ${verb}`])
  ];
}
function shortName(field) {
  return field.replace(/^(floating_point_modes|device|descriptors)\./, "");
}
function changePhrase({ field, before, after }) {
  const name = code(shortName(field));
  if (typeof before === "number" && typeof after === "number") return [name, ` ${before} -> ${after}`];
  return [name, " ", code(before ?? "none"), " -> ", code(after ?? "none")];
}
function reasonNotes({ reason, sheets, positionMatters, setupChanges }, edits) {
  if (sheets.every(({ differing }) => differing === 0)) return [];
  const notes = [];
  if (reason !== "definition" && edits.length > 0)
    notes.push(["Edits that cannot change these words: ", ...joined(edits, ", "), "."]);
  if (positionMatters)
    notes.push([
      "This body's results may depend on a row's lane or on its neighbours, so the new rows or their order can account for this."
    ]);
  if (reason === "model") return notes;
  if (setupChanges.length > 0)
    notes.push(["The set-up differs: ", ...joined(setupChanges.map(changePhrase), ", "), "."]);
  else if (reason === "drift")
    notes.push([
      "No recorded part of the set-up differs. If the body races, ",
      code("repeat"),
      " marks the words that vary."
    ]);
  return notes;
}
var MAX_EDIT_LENGTH = 200;
function bodyDiff(before, after) {
  const patch = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: MAX_EDIT_LENGTH });
  if (!patch) return { language: "asm", text: after };
  return { language: "diff", text: patch.hunks.map(({ lines }) => lines.join("\n")).join("\n ...\n") };
}

// src/views/findings/fold.ts
var MAX_CASES_NAMED = 6;
var MAX_SEPARATE = 4;
var MAX_SEPARATE_WARNINGS = 8;
var MAX_WAYS = 8;
var MAX_MESSAGES = 3;
var Sweep = class {
  constructor(members) {
    this.members = members;
  }
  members;
  locator;
  scopeOf(cases) {
    const { members } = this;
    if (cases.length < 2 || cases.length >= members.length) return void 0;
    this.locator ??= this.prepare();
    const chosen = new Set(cases);
    return { of: members.length, where: this.locator?.locate((i) => chosen.has(members[i].name)) };
  }
  prepare() {
    const axes = Object.keys(this.members.find(({ sweep }) => sweep)?.sweep ?? {});
    const points = this.members.map((member) => member.sweep ?? pointInName(member, axes)).filter((point) => point !== void 0);
    return axes.length > 0 && points.length === this.members.length ? new CaseLocator(points) : null;
  }
};
function pointInName({ name, probe }, axes) {
  const point = {};
  let end = name.length;
  for (const axis of axes.toReversed()) {
    const start = name.lastIndexOf(`.${axis}=`, end - 1);
    if (start < probe.length) return void 0;
    point[axis] = name.slice(start + axis.length + 2, end);
    end = start;
  }
  return end === probe.length ? point : void 0;
}
function foldCases(findings, members) {
  const sweeps = new Map(groupBy(members, ({ probe }) => probe).map((all) => [all[0].probe, new Sweep(all)]));
  return groupBy(findings, ({ kind, probe }) => `${kind} ${probe}`).flatMap((group) => {
    const [{ kind, probe }] = group;
    if (kind === "new") return group;
    const sweep = sweeps.get(probe) ?? new Sweep([]);
    const ways = groupBy(group, wayKey).map(foldWay);
    const isMany = ways.length > (kind === "warning" ? MAX_SEPARATE_WARNINGS : MAX_SEPARATE) && casesOf(ways).length > 1;
    return (isMany ? [foldWays(ways, sweep)] : ways).map((one) => withScope(one, sweep));
  });
}
function foldDevices(findings) {
  const kinds = Object.keys(HEADINGS);
  return groupBy(findings, (one) => contentKey(one) + JSON.stringify(one.cases)).map((group) => ({
    ...group[0],
    devices: group.flatMap(({ devices }) => devices),
    deviceNotes: distinct(group.flatMap(({ deviceNotes }) => deviceNotes))
  })).sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
function contentKey({ kind, probe, summary, notes, listings, tables, fingerprint }) {
  return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), fingerprint]);
}
function wayKey(one) {
  return one.gist ? JSON.stringify([one.gist, one.notes, one.listings]) : contentKey(one);
}
function distinct(items) {
  return groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
}
function casesOf(findings) {
  return [...new Set(findings.flatMap(({ cases }) => cases))];
}
function foldWay(group) {
  const [first] = group;
  const tally2 = first.tally && sumTallies(group.flatMap((one) => one.tally ?? []));
  const whole = { ...first, cases: casesOf(group), tally: tally2 };
  const alike = first.gist ? groupBy(group, contentKey).map((same) => ({ ...same[0], cases: casesOf(same) })) : [];
  if (alike.length < 2 || !first.gist || !tally2) return whole;
  const [opening, ending] = first.gist;
  return { ...whole, ...partsOf(alike), summary: [...opening, tallyText(tally2, " in all"), ...ending] };
}
function partsOf(parts) {
  const tablesOf2 = ({ tables, cases, probe }) => tables.map((table2) => ({ part: { cases, label: shortNames(cases, probe) }, ...table2 }));
  return { tables: parts.flatMap(tablesOf2), fingerprint: parts.map(({ fingerprint }) => fingerprint).join() };
}
function shortNames(cases, probe, most = 1) {
  const short = (name) => name.startsWith(`${probe}.`) ? name.slice(probe.length + 1) : name;
  return listed(cases.map(short), most);
}
function foldWays(ways, sweep) {
  const [first] = ways;
  const tallies = ways.flatMap(({ tally: tally2 }) => tally2 ?? []);
  const isOneSummary = distinct(ways.map(({ summary: summary2 }) => summary2)).length === 1;
  const lines = ways.slice(0, MAX_WAYS).map(({ cases, probe, summary: summary2 }) => {
    const where = sweep.scopeOf(cases)?.where;
    return [
      ...where ? [`${counted(cases.length, "case")} `, ...where] : [code(shortNames(cases, probe, 2))],
      ": ",
      ...summary2
    ];
  });
  if (ways.length > MAX_WAYS) lines.push([`And ${counted(casesOf(ways.slice(MAX_WAYS)).length, "more case")}.`]);
  const inWays = `in ${formatCount(ways.length)} ways`;
  const summary = tallies.length > 0 ? [`its cases differ ${inWays}. In all, ${tallyText(sumTallies(tallies))}.`] : isOneSummary ? first.summary : [`it goes ${inWays}.`];
  const notes = ways.map((one) => new Set(one.notes.map(plain)));
  const listings = distinct(ways.flatMap((one) => one.listings));
  return {
    ...first,
    ...partsOf(ways),
    cases: casesOf(ways),
    summary,
    notes: [
      ...isOneSummary && tallies.length === 0 ? [] : lines,
      ...first.notes.filter((note) => notes.every((own) => own.has(plain(note))))
    ],
    listings: listings.slice(0, listings[0]?.language === "text" ? MAX_MESSAGES : 1)
  };
}
function withScope(one, sweep) {
  const scope = sweep.scopeOf(one.cases);
  if (!scope || scope.where) return { ...one, scope };
  return { ...one, scope, notes: [...one.notes, ["In ", code(shortNames(one.cases, one.probe, MAX_CASES_NAMED)), "."]] };
}

// src/views/findings/results.ts
var MAX_COLUMNS = 5;
var MAX_AXES_NAMED = 8;
var MAX_ALIKE = 4;
function resultsFinding(results) {
  const { cases, description, outcomes, unexamined, sheets } = results;
  const notes = [
    ...description ? [[description]] : [],
    ...axisNotes(results),
    ...sheets.flatMap(memoryNotes),
    ...approximateNotes(results),
    ...inexactNotes({ ...results.inexact, approximate: 0 }),
    ...exhaustedNotes(results),
    settingsNote(results),
    ...unexamined > 0 ? [[`All this leaves out ${counted(unexamined, "case")} with yet other results.`]] : []
  ];
  const distinct2 = `, with ${unexamined > 0 ? "more than " : ""}${formatCount(outcomes.length)} distinct outcomes`;
  const variety = outcomes.length > 1 ? distinct2 : cases.length > 1 ? `, the same in every case${caveat(results)}` : "";
  return finding("new", results, {
    cases,
    summary: [`${inputsText(results)}${variety}.`],
    notes,
    deviceNotes: [...resourceNotes(results), ...waitNotes(results)],
    listings: [{ language: "asm", text: results.body }],
    tables: sheets.flatMap((sheet) => tablesOf(sheet, results)),
    fingerprint: results.fingerprint
  });
}
function caveat({ inexact, exhausted, unexamined }) {
  return inexact.unstable + (exhausted?.inexact ?? 0) + unexamined > 0 ? " as far as can be compared" : "";
}
function approximateNotes({ inexact: { approximate }, cases }) {
  const doubt = cases.length > 1 ? "On a GPU they may have other values, and the sweep other effects." : "A GPU may give others.";
  return approximate > 0 ? [[`Only approximated by the emulator: ${counted(approximate, "word")}. ${doubt}`]] : [];
}
function inputsText({ rowCount, exhausted }) {
  if (!exhausted) return counted(rowCount, "row");
  return `all ${counted(exhausted.rows, "input")} (${rangesText(exhausted.ranges)})`;
}
function exhaustedNotes({ exhausted, rowCount }) {
  if (!exhausted) return [];
  const { blocks: blocks2, inexact } = exhausted;
  const digests = inexact > 0 ? `digests for ${formatCount(blocks2 - inexact)} of ` : "a digest for each of ";
  const why = inexact > 0 ? " A block with a word that is not exact has no digest." : "";
  return [
    [`The report holds ${digests}${counted(blocks2, "block")}, and a sample of ${counted(rowCount, "row")}.${why}`]
  ];
}
function hasCauses({ isParam }, { outcomes }) {
  return !isParam || outcomes.length === 2;
}
function axisNotes(results) {
  const { axes } = results;
  const notes = axes.flatMap((axis) => {
    const { name, sheets, among, alike } = axis;
    if (!sheets) return [[code(name), ": no two of these cases differ in it alone."]];
    const withCauses = hasCauses(axis, results);
    const [first, ...rest] = differingSheets(sheets).flatMap((sheet) => [
      effectSentence(name, sheet, withCauses),
      ...withCauses && axes.length === 1 ? partNotes(sheet.where?.parts ?? []) : []
    ]);
    if (!first) return [];
    const sets = alike.slice(0, MAX_ALIKE).map((values) => [code(listed(values, 6).replaceAll(", ", "/"))]);
    const more = alike.length > MAX_ALIKE ? ` and ${counted(alike.length - MAX_ALIKE, "more set")}` : "";
    const isHidden = sets.length > 0 && axes.length > 1 && isByOutcome(results);
    return [
      [
        ...first,
        ...among ? [" It matters only ", ...among.where ?? [amongText(among)], "."] : [],
        ...isHidden ? [" Values that act alike: ", ...joined(sets, ", "), `${more}.`] : []
      ],
      ...rest
    ];
  });
  const idle = axes.filter(({ sheets }) => sheets?.every(({ differing }) => differing === 0)).map(({ name }) => [code(name)]);
  if (idle.length > 0)
    notes.push([...joined(idle, ", "), ` ${idle.length === 1 ? "changes" : "change"} nothing${caveat(results)}.`]);
  return notes;
}
function amongText({ mattering, of }) {
  return `in ${formatCount(mattering)} of the ${formatCount(of)} combinations of the other axes`;
}
function memoryNotes({ steady: { space, total }, swept, rowCount }) {
  if (!isMemory(space) || swept) return [];
  const share = `${total === 0 ? "none" : formatCount(total)} of the ${counted(rowCount, "word")}`;
  return [[`The body changes ${share} of ${spaceName(space)}.`]];
}
function settingsNote({ definition, varying }) {
  const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name));
  const wave = varying.includes("wave_size") ? "" : ` in wave${definition.waveSize}`;
  return ["Under ", modes.length > 0 ? code(pointText(modes)) : "the swept modes", `${wave}.`];
}
function resourceNotes({ definition, target, varying }) {
  return definition.descriptors.map((record) => {
    const register = `s${record.register}`;
    const fields = Object.entries(shownFields(record, target)).filter(
      ([name]) => !varying.includes(`${register}.${name}`)
    );
    return [
      `With the ${String(record.kind ?? "buffer")} in ${register}`,
      ...fields.length > 0 ? [": ", code(pointText(fields))] : [],
      "."
    ];
  });
}
function waitNotes({ waits, cases, target, body }) {
  if (waits.length === 0) return [];
  const [commonest] = waits.toSorted((a, b) => b.cases - a.cases);
  const share = commonest.cases < cases.length ? `, in ${formatCount(commonest.cases)} of the cases` : "";
  const others = waits.length > 1 ? [" Other cases have other waits."] : [];
  return [[...waitsNote(target + share, commonest.inserted, body), ...others]];
}
function isByOutcome({ outcomes, axes }) {
  const named = axes.filter(({ sheets }) => !sheets || differingSheets(sheets).length > 0);
  return outcomes.length > MAX_COLUMNS || outcomes.length * named.length > MAX_AXES_NAMED;
}
function tablesOf({ swept, steady }, results) {
  const { axes, outcomes, unexamined, exhausted } = results;
  const { space } = steady;
  const within = isMemory(space) ? ` in ${spaceName(space)}` : exhausted ? " in the sample" : "";
  if (!swept)
    return [
      {
        caption: isMemory(space) ? `What changed${within}` : exhausted && "The sample",
        excerpt: steady,
        examples: !!exhausted
      }
    ];
  const causeless = !axes.every((axis) => hasCauses(axis, results));
  const effects = axes.flatMap(({ sheets = [] }) => differingSheets(sheets)).filter((sheet) => sheet.space === space);
  return [
    {
      caption: `What the sweep changes${within}${isByOutcome(results) && swept.total > 2 ? ", in the values that best tell its outcomes apart" : ""}`,
      excerpt: swept,
      labels: outcomes,
      byOutcome: isByOutcome(results),
      causeless,
      examples: !isByOutcome(results) && (causeless || effects.every(isLocated))
    },
    {
      caption: `${isMemory(space) ? "Changed alike" : "The same"} in every case${unexamined > 0 ? " examined" : ""}`,
      excerpt: steady,
      minor: true
    }
  ];
}

// src/views/findings/collect.ts
function collectFindings(input) {
  const { devices, disagreements = [], errors = [], warnings = [] } = input;
  const labels = deviceLabels(devices.map(({ comparison }) => comparison.after));
  const sides = [input.base?.label ?? "baseline", input.head.label];
  const manifest = groupBy(errors, ({ file }) => file ?? "").map((problems) => {
    const listings = [{ language: "text", text: problems.map(formatProblem).join("\n") }];
    const summary = [`${counted(problems.length, "error")}.`];
    return finding("error", { probe: problems[0].file ?? "manifest" }, { summary, listings });
  });
  const measured = devices.flatMap(({ comparison }) => comparison.cases.filter(({ sweep }) => sweep));
  const members = groupBy(measured, ({ name }) => name).map(([first]) => first);
  return foldDevices([
    ...manifest,
    ...warnings.map((warning) => finding("warning", { probe: "The manifest" }, { summary: problemPhrase(warning) })),
    ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
    ...foldCases(disagreements.map(disagreementFinding), members)
  ]);
}
function deviceFindings({ comparison, surprises }, label, sides) {
  const { before, after, cases } = comparison;
  const ofModel = isOfModel(comparison);
  const headers = ofModel && before ? [before.pinned ? "pinned" : deviceLabels([before])[0], "model"] : sides;
  const surprising = surprises?.cases.filter(({ result }) => result?.reason === "model") ?? [];
  const findings = [
    ...cases.flatMap((entry) => [...statusFindings(entry, after), changeFinding(entry, headers, ofModel) ?? []].flat()),
    ...newFindings(comparison),
    ...surprising.flatMap((entry) => changeFinding(entry, ["emulator", label]) ?? [])
  ];
  const devices = [ofModel ? headers[0] : label];
  return foldCases(findings, cases).map((one) => one.among ? { ...one, among: devices } : { ...one, devices });
}
function newFindings({ cases, results }) {
  const notes = new Map(cases.map(({ name, note }) => [name, note]));
  return results.map(resultsFinding).map((one) => {
    const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []));
    return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] };
  });
}

// src/views/findings/overview.ts
var COLUMNS = ["changed", "new", "removed", "failed", "unmet", "skipped", "same"];
var MODEL_COLUMNS = ["same", "changed", "failed", "declined", "skipped"];
var MODEL_HEADERS = { same: "Matches", changed: "Differs" };
function overviewOf(input) {
  const comparisons = input.devices.map(({ comparison }) => comparison);
  const ofModel = comparisons.length > 0 && comparisons.every(isOfModel);
  const subjects = comparisons.map(({ before, after }) => ofModel && before || after);
  const labels = deviceLabels(subjects);
  const counts = comparisons.map((comparison) => countCases([comparison]));
  const columns = (ofModel ? MODEL_COLUMNS : COLUMNS).filter(
    (column) => !["unmet", "skipped"].includes(column) || counts.some((count) => count[column] > 0)
  );
  return {
    verdict: ofModel ? modelVerdict(comparisons, subjects) : verdictOf(input, comparisons),
    commits: commitsOf(input, ofModel),
    cautions: [
      ofModel ? notHardwareWarning(subjects)?.replace("these results", "the results that the model was checked against") : notHardwareWarning(comparisons.flatMap(({ before, after }) => before ? [before, after] : after)),
      input.missing?.length ? `Never reported: ${input.missing.join("; ")}.` : void 0,
      ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, subjects[i], labels[i]))
    ].filter((caution) => caution !== void 0),
    headers: columns.map((column) => ofModel && MODEL_HEADERS[column] || column[0].toUpperCase() + column.slice(1)),
    devices: input.devices.map(({ artifactUrls = [] }, i) => ({
      title: deviceTitle(subjects[i]),
      line: `${ofModel ? "Against" : "On"} ${deviceTitle(subjects[i])}`,
      counts: columns.map((column) => counts[i][column] > 0 ? formatCount(counts[i][column]) : ""),
      urls: artifactUrls
    })),
    notes: [
      ...perDevice(
        input.devices.map(({ baseline }) => baseline),
        labels
      ),
      ...perDevice(input.devices.map(emulatorNote), labels),
      ...perDevice(comparisons.map(uncomparedNote), labels),
      ...perDevice(comparisons.map(toleratedNote), labels),
      ...input.absent ?? [],
      ...agreementNote(input, comparisons),
      ...input.notices ?? []
    ]
  };
}
function verdictOf({ errors = [], missing = [], disagreements = [] }, comparisons) {
  const counts = countCases(comparisons);
  const overTime = comparisons.every(({ before, after }) => !before || relationOf(before, after) === "history");
  const changed = overTime ? "changed" : "different";
  const parts = [
    [counts.changed, counts.drifted > 0 ? `changed (${formatCount(counts.drifted)} drifted)` : changed],
    [counts.failed, "failed"],
    [counts.new, "new"],
    [counts.removed, "removed"],
    [counts.skipped, "skipped"],
    [counts.same, "the same"]
  ];
  const cases = parts.filter(([count]) => count > 0).map(([count, word], i) => {
    if (i > 0) return `${formatCount(count)} ${word}`;
    return word === "new" ? counted(count, "new case") : `${counted(count, "case")} ${word}`;
  });
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name)).size;
  return [
    errors.length > 0 && `${counted(errors.length, "error")} in the manifest`,
    cases.length > 0 ? cases.join(", ") : errors.length === 0 && "nothing was measured",
    counts.unmet > 0 && `${formatCount(counts.unmet)} with unmet expectations`,
    disputed > 0 && `GPUs disagree on ${formatCount(disputed)}`,
    (missing.length > 0 || comparisons.some(({ after }) => after.stopped !== void 0)) && "incomplete"
  ].filter(Boolean).join("; ");
}
function modelVerdict(comparisons, truths) {
  const { same, changed, failed, declined, skipped } = countCases(comparisons);
  const asked = new Set(comparisons.flatMap(({ cases }) => cases.map(({ name }) => name))).size - skipped;
  const truth = listed([...new Set(truths.map((side) => side.pinned ? deviceTitle(side) : targetText(side)))], 4);
  const share = same === asked && same > 1 ? `all ${counted(same, "case")}` : `${formatCount(same)} of ${counted(asked, "case")}`;
  const rest = [
    [changed, changed === 1 ? "differs" : "differ"],
    [failed, "failed"],
    [declined, "declined"],
    [skipped, "skipped"]
  ];
  return [
    same + changed > 0 ? `the model matches ${truth} on ${share}` : `nothing could be compared with ${truth}`,
    rest.flatMap(([count, word]) => count > 0 ? `${formatCount(count)} ${word}` : []).join(", "),
    comparisons.some(({ after }) => after.stopped !== void 0) && "incomplete"
  ].filter(Boolean).join("; ");
}
function commitsOf({ head, base }, ofModel) {
  if (!head.commit && !base?.commit) return [];
  const short = (commit) => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit);
  if (ofModel && !head.commit && base?.commit) return ["The results are from ", short(base.commit), "."];
  const against = base && [code(base.label), ...base.commit ? [" at ", short(base.commit)] : []];
  return joined([[head.commit ? short(head.commit) : code(head.label)], ...against ? [against] : []], " against ");
}
function cautionsOf({ before, after }, subject, label) {
  const override = subject.setup?.device.targetOverride;
  return [
    after.stopped !== void 0 ? `The ${subject === after ? "run on" : "check against"} ${label} is incomplete: ${after.stopped}` : void 0,
    override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : void 0,
    before && subject === after && relationOf(before, after) !== "history" ? `Before: ${deviceTitle(before)}. After: ${deviceTitle(after)}. They are not one device, so a difference is not drift.` : void 0
  ];
}
function perDevice(sentences, labels) {
  const told = sentences.flatMap((sentence, i) => sentence ? [{ sentence, label: labels[i] }] : []);
  return groupBy(told, ({ sentence }) => sentence).map((group) => {
    const names = listed(
      group.map(({ label }) => label),
      8
    );
    return group.length === labels.length ? group[0].sentence : `${names}: ${group[0].sentence}`;
  });
}
function emulatorNote({ surprises }) {
  if (!surprises) return void 0;
  const compared = surprises.cases.flatMap(({ result }) => result ?? []);
  const differing = compared.filter(({ reason }) => reason === "model").length;
  return `The emulator models ${counted(compared.length, "measured case")}, and is surprised by ${differing === 0 ? "none" : formatCount(differing)}.`;
}
function uncomparedNote(comparison) {
  const sheets = comparison.cases.flatMap(({ result }) => result?.sheets ?? []);
  const count = (mark, ofDigests = false) => sheets.reduce((sum, { space, inexact }) => sum + (space === DIGESTS === ofDigests ? inexact[mark] : 0), 0);
  const marks = MARK_NAMES.filter((mark) => count(mark) > 0 && (mark !== "unstable" || isOfModel(comparison)));
  const blocks2 = count("approximate", true) / 2;
  const sentences = [
    ...marks.map((mark) => `Left out of the comparison as ${mark}: ${counted(count(mark), "word")}.`),
    ...blocks2 > 0 ? [`Left out for want of a digest: ${counted(blocks2, "block")} of inputs.`] : []
  ];
  return sentences.join(" ") || void 0;
}
function toleratedNote({ cases }) {
  const words = cases.reduce((sum, { result }) => sum + (result?.sheets[0].tolerated ?? 0), 0);
  return words > 0 ? `Different, but within the mask or the ulps that the manifest allows: ${counted(words, "word")}.` : void 0;
}
function agreementNote({ disagreements }, comparisons) {
  const measured = comparisons.flatMap(
    ({ cases, after }) => cases.filter(({ status }) => ["same", "changed", "new"].includes(status)).map(({ name }) => `${after.setup?.kind} ${name}`)
  );
  const shared = groupBy(measured, (key) => key).filter((devices) => devices.length > 1).length;
  return disagreements?.length === 0 && shared > 0 ? [`The GPUs agree with each other on the ${counted(shared, "case")} that they share.`] : [];
}

// src/views/findings/grid.ts
function cutOf({ shown, total, noun }) {
  return shown < total ? `${formatCount(shown)} of ${formatCount(total)} ${noun}` : void 0;
}
var SPOTS_SEARCHED = 4096;
function gridOf(table2, limit, width = 100) {
  const { excerpt, labels = [], causeless } = table2;
  const { outputColumns, rows, sides, total } = excerpt;
  if (table2.byOutcome) return outcomeGrid(table2, limit, width);
  if (!excerpt.causes) {
    const length = Math.min(rows.length, limit);
    const chosen = Array.from({ length }, (_, i) => table2.examples ? Math.floor(i * rows.length / length) : i);
    const lines2 = chosen.map((line) => [
      ...inputCells(excerpt, line),
      ...outputColumns.map((column) => resultAt(sides[0], line, column))
    ]);
    const results = outputColumns.map(({ name }) => ({ header: name, holds: "result", output: name }));
    return {
      columns: [...inputHeaders(excerpt), ...results],
      lines: lines2,
      shown: lines2.length,
      total,
      noun: excerpt.space === ROWS ? "rows" : "words"
    };
  }
  const named = outputColumns.length > 1;
  const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit, table2.examples).map(
    ({ line, column, cause }) => [
      ...inputCells(excerpt, line),
      ...named ? [column.name] : [],
      ...sides.map((side) => resultAt(side, line, column)),
      ...causeless ? [] : [CAUSE_NAMES[cause]]
    ]
  );
  const columns = [
    ...inputHeaders(excerpt),
    ...named ? [{ header: "Output", holds: "output name" }] : [],
    ...labels.map((header2) => ({ header: header2, holds: "side", output: named ? void 0 : outputColumns[0].name })),
    ...causeless ? [] : [{ header: "Cause", holds: "cause" }]
  ];
  return { columns, lines, shown: lines.length, total, noun: "differences" };
}
function briefGrids(tables) {
  const shown = tables.filter(({ excerpt }) => excerpt.total > 0);
  const keyOf = (table2, i) => table2.part ? JSON.stringify([table2.caption, gridOf(table2, 0).columns]) : i;
  return groupBy(shown, keyOf).map((stack) => ({
    table: { ...stack[0], examples: stack.every(({ examples }) => examples) },
    grid: (limit) => withoutIdleCauses(stack[0].part ? stackedGrid(stack, limit) : gridOf(stack[0], limit))
  }));
}
function stackedGrid(tables, limit) {
  const some = tables.slice(0, limit);
  const grids = some.map((table2, i) => gridOf(table2, Math.ceil((limit - i) / some.length)));
  const { columns, noun } = grids.at(0) ?? gridOf(tables[0], 0);
  return {
    columns: [{ header: "Case", holds: "label" }, ...columns],
    lines: grids.flatMap(({ lines }, i) => lines.map((line) => [some[i].part?.label ?? "", ...line])),
    shown: grids.reduce((sum, { shown }) => sum + shown, 0),
    total: tables.reduce((sum, { excerpt }) => sum + excerpt.total, 0),
    noun
  };
}
function withoutIdleCauses(grid) {
  if (grid.columns.at(-1)?.holds !== "cause" || grid.lines.some((line) => line.at(-1) !== "other")) return grid;
  return { ...grid, columns: grid.columns.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) };
}
function inputHeaders({ space, inputColumns }) {
  const inputs = inputColumns.map(({ name }) => ({ header: name, holds: "input" }));
  return space === ROWS ? [{ header: "Row", holds: "label" }, ...inputs] : inputs;
}
function inputCells(excerpt, line) {
  const cells = excerpt.inputColumns.map((column) => inputAt(excerpt, line, column));
  return excerpt.space === ROWS ? [rowLabel(excerpt, line), ...cells] : cells;
}
function rowLabel({ rows, names }, line) {
  return names?.[line] ? `${rows[line] + 1} ${names[line]}` : String(rows[line] + 1);
}
function inputAt({ inputs }, line, { type, word, role }) {
  const at = line * inputs.width + word;
  return role === "place" ? String(inputs.words[at]) : decode(type, inputs.words, at);
}
function resultAt(results, line, { type, word }) {
  const at = line * results.outputs.width + word;
  const mark = markOf(results, at, TYPE_WORDS[type]);
  if (mark === "unknown") return { hex: "?", value: "" };
  const decoded = decode(type, results.outputs.words, at);
  return mark ? { ...decoded, value: `${decoded.value} (${mark})`.trim() } : decoded;
}
function spotsOf({ causes = new Uint8Array(), outputColumns, rows }, limit) {
  const spots = [];
  const width = causes.length / rows.length;
  for (let line = 0; line < rows.length && spots.length < limit; line++) {
    for (const column of outputColumns) {
      const at = line * width + column.word;
      const cause = causes[at] || causes[at + TYPE_WORDS[column.type] - 1];
      if (cause !== 0) spots.push({ line, column, cause });
    }
  }
  return spots;
}
function varied(spots, limit, spread = false) {
  if (spots.length <= limit) return spots;
  const byCause = groupBy(spots, ({ cause }) => cause);
  const shares = byCause.map(() => 0);
  for (let i = 0, left = limit; left > 0; i = (i + 1) % shares.length) {
    if (shares[i] === byCause[i].length) continue;
    shares[i]++;
    left--;
  }
  const chosen = byCause.flatMap(
    (all, i) => Array.from({ length: shares[i] }, (_, n) => all[spread ? Math.floor(n * all.length / shares[i]) : n])
  );
  return chosen.sort((a, b) => a.line - b.line || a.column.word - b.column.word);
}
function outcomeGrid({ excerpt, labels = [] }, limit, width) {
  const { inputColumns, outputColumns, sides, space } = excerpt;
  const shown = sides.slice(0, limit);
  const cellsOf = ({ line, column }) => [
    ...inputColumns.map((input) => inputAt(excerpt, line, input)),
    ...shown.map((side) => resultAt(side, line, column))
  ];
  const names = [...inputColumns.map(({ name, role }) => role ? name : `input ${name}`), ...labels.slice(0, limit)];
  const lengthOf = (cell) => (typeof cell === "string" ? cell : `${cell.hex} ${cell.value}`).length;
  const widest = (cells) => cells.reduce((most, cell) => Math.max(most, lengthOf(cell)), 8) + 2;
  const chosen = [];
  let room = width - widest(names);
  for (const spot of tellingSpots(excerpt)) {
    const cells = cellsOf(spot);
    room -= widest(cells);
    if (room < 0 && chosen.length >= LEAST_SPOTS) break;
    chosen.push({ spot, cells });
  }
  chosen.sort(({ spot: a }, { spot: b }) => a.line - b.line || a.column.word - b.column.word);
  const columns = chosen.map(({ spot: { line, column } }) => {
    const output = outputColumns.length > 1 ? ` ${column.name}` : "";
    return {
      header: space === ROWS ? `row ${rowLabel(excerpt, line)}${output}` : "word",
      holds: "result",
      output: column.name
    };
  });
  return {
    columns: [{ header: "Outcome", holds: "label" }, ...columns],
    lines: names.map((name, i) => [name, ...chosen.map(({ cells }) => cells[i])]),
    shown: shown.length,
    total: sides.length,
    noun: "outcomes"
  };
}
var [LEAST_SPOTS, MOST_SPOTS] = [2, 24];
var MAX_VALUES_WEIGHED = 1 << 16;
var tellingSpotsOf = /* @__PURE__ */ new WeakMap();
function tellingSpots(excerpt) {
  const known = tellingSpotsOf.get(excerpt);
  if (known) return known;
  const { sides } = excerpt;
  const all = spotsOf(excerpt, SPOTS_SEARCHED);
  const left = varied(all, Math.max(MOST_SPOTS, Math.floor(MAX_VALUES_WEIGHED / sides.length)), true).map((spot) => {
    const at = spot.line * sides[0].outputs.width + spot.column.word;
    const last = at + TYPE_WORDS[spot.column.type] - 1;
    return {
      spot,
      values: renumbered(sides.map(({ outputs: { words } }) => words[at] + (last > at ? 0.618 * words[last] : 0)))
    };
  });
  const chosen = [];
  let classes = sides.map(() => 0);
  while (left.length > 0 && chosen.length < MOST_SPOTS) {
    const splits = left.map(({ values }) => renumbered(classes.map((one, side) => one * sides.length + values[side])));
    const sizes = splits.map((split) => split.reduce((most, one) => Math.max(most, one)));
    const best = sizes.indexOf(Math.max(...sizes));
    const isNews = sizes[best] > classes.reduce((most, one) => Math.max(most, one));
    if (!isNews) break;
    classes = splits[best];
    chosen.push(left.splice(best, 1)[0].spot);
  }
  const rest = left.map(({ spot }) => spot);
  const spots = [...chosen, ...varied(rest, MOST_SPOTS - chosen.length, true)];
  tellingSpotsOf.set(excerpt, spots);
  return spots;
}
function renumbered(numbers) {
  const indices = /* @__PURE__ */ new Map();
  return numbers.map((number) => indices.get(number) ?? indices.set(number, indices.size).size - 1);
}

// src/views/markdown/section.ts
var MAX_OPEN_LINES = 16;
var MAX_OPEN_MINOR_LINES = 4;
var PREVIEW_LINES = 8;
var [PREVIEW_EXAMPLES, MAX_EXAMPLE_LINES] = [4, 32];
var MAX_TABLES = 4;
var [PAGE_WIDTH, CELL_PADDING] = [104, 4];
function section(one, limit) {
  const tables = limit === 0 ? [] : briefGrids(one.tables);
  const hidden = tables.length - MAX_TABLES;
  return paragraphs([
    `**${text(oneLine(titleOf(one), 200).trim() || "?")}**${phrase([...scopeOf(one), ...one.summary])}`,
    notesOf(one).map((note) => `- ${lineStart(phrase(note))}`).join("\n"),
    ...one.listings.map((listing) => listingBlock(listing, limit)),
    ...tables.slice(0, MAX_TABLES).map(({ table: table2, grid }) => tableBlock(table2, grid, limit)),
    hidden > 0 ? `<sub>Not shown: ${counted(hidden, "more table")}.</sub>` : ""
  ]);
}
function listingBlock({ language, caption, text: text2 }, limit) {
  if (language === "text") return fence(firstLines(text2, Math.max(limit, PREVIEW_LINES), 500), language);
  if (limit === 0) return "";
  const lines = firstLines(text2, Math.max(limit, MAX_OPEN_LINES));
  const block = fence(lines, language);
  if (lines.length > MAX_OPEN_LINES + 1)
    return folded(caption ?? (language === "diff" ? "The edit" : "The body"), block);
  return paragraphs([caption ? `${caption}:` : "", block]);
}
function tableBlock(some, grid, limit) {
  const caption = some.caption ? `${lineStart(text(some.caption))}:` : "";
  const whole = grid(some.examples ? Math.min(limit, MAX_EXAMPLE_LINES) : limit);
  const cut = cutOf(whole);
  if (whole.shown <= (some.minor ? MAX_OPEN_MINOR_LINES : some.examples ? PREVIEW_LINES : MAX_OPEN_LINES))
    return paragraphs([caption, gridTable(whole), cut ? `<sub>Showing ${cut}.</sub>` : ""]);
  const preview = some.minor ? "" : gridTable(grid(some.examples ? PREVIEW_EXAMPLES : PREVIEW_LINES));
  return paragraphs([
    caption,
    preview,
    folded(`Show ${cut ?? `all ${formatCount(whole.shown)} ${whole.noun}`}`, gridTable(whole))
  ]);
}
function gridTable({ columns, lines }) {
  const lengthOf = (cell) => typeof cell === "string" ? cell.length : cell.hex.length + cell.value.length + 1;
  const width = columns.reduce(
    (sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))),
    0
  );
  const gap = width > PAGE_WIDTH ? "<br>" : " ";
  const cellText = (cell) => typeof cell === "string" ? text(oneLine(cell, 160)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`;
  return table(
    columns.map(({ header: header2 }) => text(oneLine(header2, 160))),
    lines.map((line) => line.map(cellText)),
    (column) => lines.every((line) => typeof line[column] === "string" && /^\d+$/.test(line[column]))
  );
}
function folded(summary, markdown) {
  return `<details><summary>${summary}</summary>

${markdown}

</details>`;
}

// src/views/markdown/comment.ts
var SHORTEST_TABLE = 4;
var TABLE_LIMITS = [256, 128, 64, 32, 16, 8, SHORTEST_TABLE];
var MAX_OVERVIEW_LINES = 64;
function renderComment(input, maxLength) {
  const overview = overviewOf(input);
  const findings = collectFindings(input);
  const top = paragraphs([fitTop(overview, maxLength / 2, input.pageUrl), patchNote(input.patch)]);
  const url = input.pageUrl ?? overview.devices.flatMap(({ urls }) => urls).at(0);
  const name = input.pageUrl ? "the page of results" : "the reports";
  const where = url ? link(name, url) : name;
  const attempt = (kept, limit2) => fitted(blocks(top, kept, limit2, cutNote(findings, kept, limit2, where)), maxLength);
  for (const limit2 of TABLE_LIMITS) {
    const whole = attempt(findings, limit2);
    if (whole) return whole;
  }
  const ranked = byImportance(findings);
  const firstOf = (count2) => {
    const kept = new Set(ranked.slice(0, count2));
    return findings.filter((one) => kept.has(one));
  };
  const limit = attempt(firstOf(1), SHORTEST_TABLE) ? SHORTEST_TABLE : 0;
  const count = mostThatFit(findings.length, (count2) => attempt(firstOf(count2), limit) !== void 0);
  return attempt(firstOf(count), limit) ?? bareVerdict(overview, maxLength);
}
function* blocks(top, findings, limit, note) {
  yield top;
  for (const [i, one] of findings.entries()) {
    if (one.kind !== findings[i - 1]?.kind) yield `#### ${HEADINGS[one.kind]}`;
    yield section(one, limit);
  }
  if (note) yield note;
}
function fitted(parts, maxLength) {
  const kept = [];
  let length = -1;
  for (const part of parts) {
    kept.push(inert(part));
    length += Buffer.byteLength(kept[kept.length - 1]) + 2;
    if (length > maxLength) return void 0;
  }
  return `${kept.join("\n\n")}
`;
}
function mostThatFit(most, fits) {
  let least = 0;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (fits(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}
function byImportance(findings) {
  return groupBy(findings, ({ kind, devices }) => `${kind} ${devices.join()}`).flatMap((group) => group.map((one, rank) => ({ one, rank }))).sort((a, b) => a.rank - b.rank).map(({ one }) => one);
}
function cutNote(all, kept, limit, where) {
  const shown = new Set(kept);
  const dropped = groupBy(
    all.filter((one) => !shown.has(one)),
    ({ kind }) => kind
  ).map((group) => {
    const names = listed(
      group.map((one) => oneLine(titleOf(one), 40)),
      3
    );
    return `${counted(group.length, "section")} under "${HEADINGS[group[0].kind]}" (${names})`;
  });
  const shortened = kept.some(
    ({ tables }) => tables.some(
      ({ excerpt, byOutcome, examples }) => (byOutcome ? excerpt.sides.length : excerpt.total) > limit && (!examples || limit === 0)
    )
  );
  const cuts = shortened ? [...dropped, limit === 0 ? "all tables" : `each table's lines past ${limit}`] : dropped;
  if (cuts.length === 0) return void 0;
  return `---

**Cut to fit:** ${cuts.map(text).join("; ")}. Everything is in ${where}.`;
}
function bareVerdict({ verdict, cautions }, maxLength) {
  const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => lineStart(text(caution)))];
  return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength);
}
function patchNote(patch) {
  if (!patch) return "";
  const what = `the hardware's results for ${counted(patch.cases, "case")}`;
  return paragraphs([
    `To pin ${what}, run this on the branch. It applies ${link("a patch", patch.url)} to the manifest.`,
    fence(firstLines(patch.command, 8, 2e3), "sh")
  ]);
}
function fitTop(overview, room, pageUrl) {
  const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count, pageUrl)) <= room);
  return topOf(overview, Math.max(lines, 1), pageUrl);
}
function topOf({ verdict, commits, cautions, headers, devices, notes }, most, pageUrl) {
  const first = (lines) => {
    const shown = lines.slice(0, most).map((line) => lineStart(text(line)));
    return lines.length > most ? [...shown, `And ${counted(lines.length - most, "more note")}.`] : shown;
  };
  const linked = devices.some(({ urls }) => urls.length > 0);
  const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
    const links = urls.slice(0, most).map((url, i) => link(urls.length > 1 ? `reports ${i + 1}` : "reports", url));
    return [text(title), ...counts, ...linked ? [links.join(", ")] : []];
  });
  const subtitle = [phrase(commits), pageUrl && link("Open the page of results", pageUrl)];
  return paragraphs([
    `### hw-oracle: ${verdict}
${subtitle.filter(Boolean).join(" \xB7 ")}`.trim(),
    cautions.length > 0 ? `> [!WARNING]
> ${first(cautions).join("\n>\n> ")}` : "",
    rows.length > 0 ? table(["GPU", ...headers, ...linked ? [""] : []], rows, (column) => column > 0 && column <= headers.length) : "",
    devices.length > most ? `And ${counted(devices.length - most, "more GPU")}.` : "",
    ...first(notes)
  ]);
}

// src/action/publish.ts
import { copyFile, writeFile } from "node:fs/promises";
import path3 from "node:path";

// src/views/html/page.ts
import { createHash } from "node:crypto";

// src/views/html/page-script.ts
var PAGE_SCRIPT = String.raw`
const LINES_AT_ONCE = 100
const TABLES_AT_ONCE = 8
const SECTIONS_AT_ONCE = 40
const sections = JSON.parse(document.getElementById('data').textContent)
const form = document.forms[0]
const main = document.querySelector('main')

function make(tag, children, className) {
  const element = document.createElement(tag)
  if (className) element.className = className
  element.append(...[children].flat())
  return element
}

const phrase = (parts) => parts.map((part) => (typeof part === 'string' ? part : make('code', part.code)))
const binary = (hex) => [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join(' ')

/** Marks each run of characters that differs from the other text. */
function marked(text, other) {
  const flags = [...text].map((character, i) => (character === other[i] ? '=' : '!')).join('')
  return [...flags.matchAll(/=+|!+/g)].map(({ 0: run, index }) => {
    const piece = text.slice(index, index + run.length)
    return run[0] === '!' ? make('mark', piece) : piece
  })
}

/** A decoded cell is [hex, value]. A side's bits are marked against the first side that differs from it. */
function cell(content, sides) {
  if (typeof content === 'string') return make('td', content)
  const value = make('span', ' ' + content[1], 'value')
  const rival = sides.includes(content) && sides.find(([hex]) => hex !== content[0])
  if (!rival) return make('td', [make('code', content[0]), value])
  const width = Math.max(content[0].length, rival[0].length)
  const [own, other] = [content, rival].map(([hex]) => hex.padStart(width, '0'))
  return make('td', [make('code', marked(own, other)), value, make('code', marked(binary(own), binary(other)), 'bits')])
}

/** Adds the first of the items, and returns the button that adds more. */
function paged(items, size, add) {
  let shown = 0
  const button = make('button', '')
  button.onclick = () => {
    items.slice(shown, shown + size).forEach((item, i) => add(item, shown + i))
    shown = Math.min(items.length, shown + size)
    button.textContent = 'Show more (' + (items.length - shown).toLocaleString('en') + ' left)'
    button.hidden = shown === items.length
  }
  button.onclick()
  return button
}

const placeOf = ({ columns }, holds) => columns.findIndex((column) => column.holds === holds)

function table({ caption, columns, lines, cut }) {
  const body = make('tbody', [])
  const more = paged(lines, LINES_AT_ONCE, (line) => {
    const compared = line.filter((content, i) => columns[i].holds === 'side' && content[0] !== '?')
    body.append(make('tr', line.map((content) => cell(content, compared))))
  })
  const head = make('thead', make('tr', columns.map(({ header }) => make('th', header))))
  return [
    caption ? make('p', caption + ':') : '',
    make('div', make('table', [head, body]), 'scroll'),
    more,
    cut ? make('p', 'This page holds ' + cut + '. The rest are in the reports.', 'count') : '',
  ]
}

function listing({ language, caption, text }) {
  const style = (line) => language === 'diff' && { '+': 'added', '-': 'removed' }[line[0]]
  const block = make('pre', text.split('\n').map((line) => make('span', line + '\n', style(line))))
  return caption ? [make('p', caption + ':'), block] : [block]
}

function section({ title, summary, body, notes, listings, tables }) {
  const list = make('div', [])
  const more = paged(tables, TABLES_AT_ONCE, (one) => list.append(...table(one)))
  return make('section', [
    make('p', [make('strong', title), ...phrase(summary)]),
    make('ul', notes.map((note) => make('li', phrase(note)))),
    ...(body ? listing({ language: 'asm', caption: listings.length > 0 && 'The body', text: body }) : []),
    ...listings.flatMap(listing),
    list,
    more,
  ])
}

function withLines(one, holds, wanted) {
  const at = placeOf(one, holds)
  return { ...one, lines: one.lines.filter((line) => at >= 0 && line[at] === wanted) }
}

/** A table names its outputs either in a column, or in its columns' heads. */
function withOutput(one, wanted) {
  if (placeOf(one, 'output name') >= 0) return withLines(one, 'output name', wanted)
  if (!one.columns.some(({ output }) => output === wanted)) return { ...one, lines: [] }
  const isKept = (_, i) => (one.columns[i].output ?? wanted) === wanted
  return { ...one, columns: one.columns.filter(isKept), lines: one.lines.map((line) => line.filter(isKept)) }
}

function narrowed(one, name, output, cause, gpu) {
  const has = (text) => text.toLowerCase().includes(name)
  if (!one.names.some(has) || (gpu && !one.gpus.includes(gpu))) return []
  const named = one.tables.filter(({ cases }) => !cases || cases.some(has))
  const tables = (named.length > 0 ? named : one.tables)
    .map((some) => (output ? withOutput(some, output) : some))
    .map((some) => (cause ? withLines(some, 'cause', cause) : some))
    .filter(({ lines }) => lines.length > 0)
  return (output || cause) && tables.length === 0 ? [] : [{ ...one, tables }]
}

function show() {
  const { name, column, cause, gpu } = form.elements
  const found = sections.flatMap((one) => narrowed(one, name.value.trim().toLowerCase(), column.value, cause.value, gpu.value))
  const differences = found.flatMap(({ tables }) => tables).reduce((sum, one) => sum + (placeOf(one, 'side') < 0 ? 0 : one.lines.length), 0)
  form.querySelector('output').textContent = 'Sections: ' + found.length + '. Differences: ' + differences.toLocaleString('en') + '.'
  const list = make('div', [])
  const more = paged(found, SECTIONS_AT_ONCE, (one, i) => {
    if (one.heading !== found[i - 1]?.heading) list.append(make('h2', one.heading))
    list.append(section(one))
  })
  main.replaceChildren(list, more)
}

const showBits = () => main.classList.toggle('with-bits', form.elements.bits.checked)
form.oninput = (event) => (event.target.name === 'bits' ? showBits() : show())
form.onsubmit = (event) => event.preventDefault()
showBits()
show()
`;

// src/views/html/page-style.ts
var PAGE_STYLE = `
:root { color-scheme: light dark; --faint: #8882; --line: #8885; --dim: color-mix(in srgb, CanvasText 65%, Canvas) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 84rem; margin: 0 auto; padding: 1.5rem 1.5rem 4rem }
h1 { font-size: 1.4rem; margin: 0 }
h2 { font-size: 1.1rem; margin: 2rem 0 0.5rem; border-bottom: 1px solid var(--line) }
p, ul { margin: 0.4rem 0 }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace }
p code, li code, pre { background: var(--faint); border-radius: 4px; padding: 0.1em 0.3em }
pre { padding: 0.5rem 0.75rem; overflow: auto; max-height: 20rem }
.added { color: #2da44e }
.removed { color: #e5534b }
.caution { border-left: 4px solid #d4a72c; background: #d4a72c22; padding: 0.4rem 0.75rem }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.5rem 1.25rem; align-items: center;
  margin-top: 1rem; padding: 0.6rem 0; background: Canvas; border-bottom: 1px solid var(--line) }
input, select, button { font: inherit; padding: 0.15rem 0.4rem }
section { margin: 1rem 0 1.5rem; overflow-wrap: anywhere }
.scroll { overflow-x: auto; margin: 0.5rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { border: 1px solid var(--line); padding: 0.15rem 0.6rem; text-align: left; white-space: nowrap; vertical-align: top }
th { background: var(--faint) }
.value, .count { color: var(--dim) }
.bits { display: none; font-size: 12px }
.with-bits .bits { display: block }
mark { background: #ffd33d; color: #000; border-radius: 2px }
`;

// src/views/html/page.ts
var MAX_CELLS = 15e5;
var MAX_LISTING_LINES = 2e3;
var LINE_WIDTH = 400;
function renderHtml(input) {
  const overview = overviewOf(input);
  const findings = collectFindings(input);
  const cellsEach = fairShare(
    findings.flatMap(({ tables: tables2 }) => tables2.map(sizeOf).map(([lines, cells]) => lines * cells))
  );
  const sections = findings.map((one) => sectionOf(one, cellsEach));
  const tables = sections.flatMap((section2) => section2.tables);
  const outputs = [
    ...tables.flatMap(({ columns }) => columns.flatMap(({ output }) => output ?? [])),
    ...cellsIn(tables, "output name")
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allowed(PAGE_STYLE)}; script-src ${allowed(PAGE_SCRIPT)}">
<title>hw-oracle: ${overview.verdict}</title>
<style>${PAGE_STYLE}</style>
<header>${header(overview)}</header>
<form>
<label>Case <input name="name" type="search" placeholder="part of a name"></label>
<label>Output ${select("column", new Set(outputs))}</label>
<label>Cause ${select("cause", cellsIn(tables, "cause"))}</label>
<label>GPU ${select("gpu", new Set(sections.flatMap(({ gpus }) => gpus)))}</label>
<label><input name="bits" type="checkbox" checked> Bits</label>
<output class="count"></output>
</form>
<main><noscript>The tables need JavaScript.</noscript></main>
<script id="data" type="application/json">${inertJson(JSON.stringify(sections)).replaceAll("<", "\\u003c")}</script>
<script>${PAGE_SCRIPT}</script>
</html>
`;
}
function cellsIn(tables, holds) {
  const found = /* @__PURE__ */ new Set();
  for (const { columns, lines } of tables) {
    const at = columns.findIndex((column) => column.holds === holds);
    if (at >= 0) for (const line of lines) found.add(String(line[at]));
  }
  return found;
}
function sizeOf({ excerpt, byOutcome }) {
  const { inputColumns, outputColumns, sides, causes, total } = excerpt;
  if (byOutcome) return [sides.length, 16];
  return [total, 1 + inputColumns.length + (causes ? sides.length + 2 : outputColumns.length)];
}
function fairShare(sizes) {
  let room = MAX_CELLS;
  for (const [i, size] of sizes.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (sizes.length - i));
    if (size > share) return share;
    room -= size;
  }
  return MAX_CELLS;
}
function sectionOf(one, cellsEach) {
  const bounded = (text2) => firstLines(text2, MAX_LISTING_LINES, 1e3).join("\n");
  return {
    heading: HEADINGS[one.kind],
    title: titleOf(one),
    names: [one.probe, ...one.cases],
    gpus: one.among ?? one.devices,
    summary: [...scopeOf(one), ...one.summary],
    body: one.body && bounded(one.body),
    notes: notesOf(one),
    listings: one.listings.map((listing) => ({ ...listing, text: bounded(listing.text) })),
    tables: one.tables.map((table2) => {
      const grid = gridOf({ ...table2, examples: false }, Math.ceil(cellsEach / sizeOf(table2)[1]), LINE_WIDTH);
      return {
        caption: [table2.part?.label, table2.caption].filter(Boolean).join(": "),
        cases: table2.part?.cases,
        columns: grid.columns,
        lines: grid.lines.map((line) => line.map((cell) => typeof cell === "string" ? cell : [cell.hex, cell.value])),
        cut: cutOf(grid)
      };
    })
  };
}
function header({ verdict, commits, cautions, headers, devices, notes }) {
  const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join("")}</tr>`;
  const rows = devices.map(({ title, counts }) => row("td", [title, ...counts]));
  return [
    `<h1>hw-oracle: ${verdict}</h1>`,
    `<p>${commits.map((part) => typeof part === "string" ? escape(part) : `<code>${escape(part.code)}</code>`).join("")}</p>`,
    ...cautions.map((caution) => `<p class="caution">${escape(caution)}</p>`),
    `<div class="scroll"><table>${row("th", ["GPU", ...headers])}${rows.join("")}</table></div>`,
    ...notes.map((note) => `<p>${escape(note)}</p>`)
  ].join("\n");
}
function select(name, values) {
  const options = [...values].sort(new Intl.Collator("en", { numeric: true }).compare).map((value) => `<option value="${escape(value)}">${escape(value)}</option>`);
  return `<select name="${name}"><option value="">any</option>${options.join("")}</select>`;
}
function escape(text2) {
  return oneLine(text2).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function allowed(source) {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

// src/action/outdated.ts
var PREAMBLE = /^<!-- hw-oracle commit=(\w+) probes=(\w*) -->\r?\n(?:> \[!IMPORTANT\]\r?\n> \*\*Outdated\.\*\*.*\r?\n\r?\n)?/;
var MAX_PREAMBLE_LENGTH = 400;
async function asksTheSame(step, { commit, probes }, head) {
  if (head === commit) return true;
  if (!probes) return false;
  const files = new RecordedFiles(filesByApi(step, head));
  await readCases(files, step.inputs.manifest);
  return files.digest === probes;
}
async function preambleAt(step, measured, head) {
  const note = `<!-- hw-oracle commit=${measured.commit} probes=${measured.probes ?? ""} -->
`;
  if (await asksTheSame(step, measured, head)) return note;
  const change = measured.probes ? "The probes have changed" : "The pull request has changed";
  const [then, now] = [measured.commit, head].map((commit) => `\`${shortCommit(commit)}\``);
  const warning = `${change} since ${then}, which these results are of. The last commit, ${now}, is not measured yet.`;
  return `${note}> [!IMPORTANT]
> **Outdated.** ${warning}

`;
}
async function headOf({ api, repository }, pull) {
  return (await api.rest.pulls.get({ ...repository, pull_number: pull })).data.head.sha;
}
async function preambleOf(step, subject, pull) {
  return preambleAt(step, subject, await headOf(step.github, pull));
}
async function markOutdated(step, pull, head) {
  const { github, inputs } = step;
  try {
    const comment2 = await findComment(github, pull, inputs.key);
    const match = PREAMBLE.exec(comment2?.text ?? "");
    if (!comment2 || !match) return;
    const preamble = await preambleAt(step, { commit: match[1], probes: match[2] }, head);
    if (preamble === match[0] || (await findComment(github, pull, inputs.key))?.text !== comment2.text) return;
    await editComment(github, comment2.id, comment2, preamble + comment2.text.slice(match[0].length));
    log(`The comment is ${preamble.includes("Outdated") ? "marked as" : "no longer"} outdated.`);
  } catch (error) {
    log(`It is not known whether the comment is outdated: ${explainFailure(error)}`);
  }
}

// src/action/publish.ts
var LOGGED = {
  created: "Posted the comment.",
  updated: "Updated the comment.",
  superseded: "The comment already answers a newer request, and is left as it is.",
  withheld: "Nothing changed, so no comment is started."
};
async function writePage(folder, findings) {
  await writeFile(path3.join(folder, PAGE_FILE), renderHtml(findings));
}
async function upload(step, name, folder) {
  if (!step.inputs.upload) return void 0;
  step.signal.throwIfAborted();
  try {
    const { id } = await uploadFolder(name, folder, step.inputs.retentionDays);
    const url = artifactUrl(step.job, id);
    setOutputs({ "artifact-name": name, "artifact-id": id, "artifact-url": url });
    return url;
  } catch (error) {
    failStep(messageOf(error));
    return void 0;
  }
}
async function attach(step, name, folder, pinned) {
  const { job, inputs } = step;
  const uploadAlone = async (file) => {
    const copy = path3.join(step.scratchFolder(), name + path3.extname(file));
    await copyFile(path3.join(folder, file), copy);
    step.signal.throwIfAborted();
    try {
      return (await uploadFile(copy, inputs.retentionDays)).id;
    } catch (error) {
      annotate("warning", messageOf(error));
      return void 0;
    }
  };
  if (!inputs.upload) return {};
  const page = await uploadAlone(PAGE_FILE);
  const patch = pinned > 0 ? await uploadAlone(PATCH_FILE) : void 0;
  const [pageUrl, url] = [page, patch].map((id) => id === void 0 ? void 0 : artifactUrl(job, id));
  setOutputs({ "page-url": pageUrl, "patch-url": url });
  const command = `gh api repos/${job.repository.owner}/${job.repository.repo}/actions/artifacts/${patch}/zip | git apply`;
  return { pageUrl, patch: url ? { cases: pinned, command, url } : void 0 };
}
function summarise(findings) {
  const kinds = findings.devices.map(({ comparison }) => comparison.after.setup?.kind);
  writeSummary(renderComment(findings, MAX_SUMMARY_BYTES));
  setOutputs({ ...tally(findings), "hardware-executed": kinds.length > 0 && kinds.every((it) => it === "hardware") });
  annotateFindings(findings);
}
async function keepComment(step, pull, marker, mayCreate, render) {
  try {
    const posted = await postComment(step.github, pull, marker, await render(roomInComment(marker)), mayCreate);
    log(LOGGED[posted.action]);
    setOutputs({ "comment-url": posted.url });
  } catch (error) {
    if (isRateLimited(error)) throw error;
    if (!isForbidden(error)) return failStep(`The results are in the job summary only: ${explainFailure(error)}`);
    if (step.inputs.mode !== "verify")
      annotate("notice", "The token cannot comment, so the results are in the job summary only.");
  }
}
async function comment(step, subject, findings) {
  const { inputs, job } = step;
  const { pull, order } = subject;
  if (pull === void 0 || inputs.comment === "false") return;
  const mayCreate = inputs.comment === "true" || conditionsOf(findings).length > 0;
  const render = async (room) => await preambleOf(step, subject, pull) + renderComment(findings, room - MAX_PREAMBLE_LENGTH);
  await keepComment(step, pull, { key: inputs.key, order, attempt: job.attempt }, mayCreate, render);
}
async function publish(step, subject, findings) {
  const { failOn } = step.inputs;
  const { verdict } = overviewOf(findings);
  const failures = conditionsOf(findings).filter(
    (it) => failOn.includes(it) && !(it === "changes" && isOwnBase(subject))
  );
  summarise(findings);
  log(`hw-oracle: ${verdict}`);
  if (failures.length > 0) failStep(`"fail-on" has ${failures.join(" and ")}: ${verdict}`);
  step.signal.throwIfAborted();
  if (!step.answersRequests) return;
  await comment(step, subject, findings);
  const isEmulated = findings.devices.some(({ comparison }) => comparison.after.setup?.kind !== "hardware");
  const description = isEmulated ? `Not hardware: ${verdict}` : verdict;
  const state = failures.length > 0 || findings.devices.length === 0 ? "failure" : "success";
  await setStatus(step, subject, state, description);
  step.isAnswered = true;
}

export {
  mergeShards,
  PARTS,
  PATCH_FILE,
  NO_DEVICE,
  deviceOf,
  fetchParts,
  readPart,
  readDevicePart,
  whyUnusable,
  measuredBaseline,
  baselineQuery,
  searchBaselines,
  downloadPublished,
  publishedBaseline,
  committedBaseline,
  findBaseline,
  structuredPatch,
  formatPatch,
  renderComment,
  markOutdated,
  writePage,
  upload,
  attach,
  summarise,
  keepComment,
  publish
};
