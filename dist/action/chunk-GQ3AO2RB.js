import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CommitSource,
  FLOAT_FORMATS,
  MAX_SUMMARY_BYTES,
  annotateFindings,
  conditionsOf,
  countCases,
  describe,
  failStep,
  fence,
  folderSource,
  groupBy,
  lineStart,
  link,
  paragraphs,
  phrase,
  readsWorkspace,
  setOutputs,
  table,
  tally,
  text,
  workspace,
  workspaceCommit,
  writeSummary
} from "./chunk-JBEK6EUI.js";
import {
  artifactUrl,
  explainFailure,
  hasRole,
  isForbidden,
  parseArtifactName,
  parseLabel,
  runUrl,
  statusOf,
  takeLabel
} from "./chunk-LGSY4BEI.js";
import {
  annotate,
  firstLines,
  inert,
  log,
  oneLine
} from "./chunk-RI2WSUBI.js";
import {
  INDEX_FILE,
  PAGE_FILE,
  SCHEMA_VERSION,
  comparableDefinition,
  definitionFields,
  pointText,
  readRun,
  reportFileName
} from "./chunk-6R4S74V4.js";
import {
  TYPE_WORDS,
  bytesOf,
  countMarks,
  counted,
  formatBytes,
  formatCount,
  inputRegisters,
  isExact,
  isSameTable,
  markOf,
  pickResults,
  pickTable,
  pooledResults,
  usesMark,
  vectorNumber
} from "./chunk-AKRLRSPW.js";
import {
  deviceKey,
  kindOf
} from "./chunk-635JPXH5.js";
import {
  OracleError,
  formatProblem,
  messageOf
} from "./chunk-BVUPRSOX.js";

// src/action/artifact-layout.ts
var PARTS = {
  run: "run",
  /** Only where the job measured the base commit itself. */
  baseline: "baseline",
  emulator: "emulator",
  /** The only part, where the job could measure nothing. */
  error: "error.txt"
};
var NO_DEVICE = "failed";
function deviceOf({ index: { setup } }) {
  return `${setup.kind}-${deviceKey(setup.device)}`;
}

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
    report: (name) => (sources.get(name)?.run ?? first).report(name)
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

// src/github/artifacts.ts
import { createHash } from "node:crypto";
import { createWriteStream as createWriteStream2 } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import path2 from "node:path";
import { pipeline as pipeline2 } from "node:stream/promises";

// src/github/unpack.ts
import { createWriteStream } from "node:fs";
import { mkdir, statfs } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
var MAX_FILES = 1e5;
var SPARE_DISK_BYTES = 256 * 2 ** 20;
var BLOCK_BYTES = 4096;
async function sizeCheckFor(destination, maxBytes) {
  const { bavail, bsize } = await statfs(path.dirname(destination));
  return (bytes, files = 1) => {
    if (bytes > maxBytes)
      throw new OracleError(`it holds more than ${formatBytes(maxBytes)}, the limit that "max-artifact-size" sets`);
    if (bytes + files * BLOCK_BYTES + SPARE_DISK_BYTES > bavail * bsize) throw new OracleError("it would fill the disk");
  };
}
async function unpack(archive, folder, maxBytes, wanted) {
  const { openPromise } = await import("./yauzl-ZEIMKQ2L.js");
  const zip = await openPromise(archive, { autoClose: false, strictFileNames: true });
  try {
    if (zip.entryCount > MAX_FILES) throw new OracleError(`it holds more than ${MAX_FILES} files`);
    const entries = [];
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.endsWith("/") && wanted(entry.fileName)) entries.push(entry);
    }
    const checkSize = await sizeCheckFor(folder, maxBytes);
    checkSize(
      entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0),
      entries.reduce((sum, { fileName }) => sum + fileName.split("/").length, 0)
    );
    for (const entry of entries) {
      const file = path.join(folder, entry.fileName);
      await mkdir(path.dirname(file), { recursive: true });
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(file, { flags: "wx" }));
    }
  } finally {
    zip.close();
  }
}

// src/github/artifacts.ts
async function listArtifacts({ api, repository }, runId, key) {
  const query = { ...repository, run_id: runId, per_page: 100 };
  const all = await api.paginate(api.rest.actions.listWorkflowRunArtifacts, query);
  return all.flatMap(({ id, name, digest, expired }) => {
    const fields = parseArtifactName(name);
    return fields?.key === key && !expired ? [{ ...fields, id, name, digest }] : [];
  }).sort((a, b) => b.attempt - a.attempt || b.id - a.id);
}
async function uploadFolder(name, folder, retentionDays) {
  const { DefaultArtifactClient } = await import("./artifact-ORY7H2XE.js");
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path2.join(entry.parentPath, entry.name));
  try {
    const { id } = await new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays });
    return Number(id);
  } catch (error) {
    const cause = /\(409\)/.test(messageOf(error)) ? 'another step of this run has taken that name. Give each step its own "name" or "key"' : messageOf(error);
    throw new OracleError(`Could not upload the artifact ${name}: ${cause}`);
  }
}
async function saveArchive({ api, repository }, id, file, maxBytes) {
  const query = { ...repository, artifact_id: id, archive_format: "zip" };
  const { data } = await api.rest.actions.downloadArtifact({ ...query, request: { parseSuccessResponseBody: false } });
  const checkSize = await sizeCheckFor(file, maxBytes);
  const hash = createHash("sha256");
  async function* counted2() {
    let bytes = 0;
    for await (const chunk of data) {
      bytes += chunk.length;
      checkSize(bytes);
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline2(counted2, createWriteStream2(file));
  return `sha256:${hash.digest("hex")}`;
}
async function downloadArtifact(github, artifact, folder, maxBytes, wanted) {
  const archive = `${folder}.zip`;
  try {
    const digest = await saveArchive(github, artifact.id, archive, maxBytes);
    if (digest !== artifact.digest) throw new OracleError("its digest is not the one that GitHub recorded");
    await unpack(archive, folder, maxBytes, wanted);
  } finally {
    await rm(archive, { force: true });
  }
}

// src/github/baseline-search.ts
var TRUSTED_EVENTS = ["push", "schedule"];
var MAX_RUNS_SEARCHED = 8;
async function mergeBase({ api, repository }, base, head) {
  const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 };
  return (await api.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
}
async function trustedRuns({ api, repository }, query, commit) {
  const filter = { ...repository, workflow_id: query.workflow, branch: query.defaultBranch, head_sha: commit };
  try {
    const pages = await Promise.all(
      TRUSTED_EVENTS.map((event) => api.rest.actions.listWorkflowRuns({ ...filter, event, per_page: 100 }))
    );
    return pages.flatMap(({ data }) => data.workflow_runs).filter((run) => run.head_repository.id === run.repository.id && run.id < (query.beforeRun ?? Infinity)).sort((a, b) => b.id - a.id);
  } catch (error) {
    if (statusOf(error) === 404) return [];
    throw error;
  }
}
async function* candidateRuns(github, query) {
  yield* (await trustedRuns(github, query, query.commit)).slice(0, MAX_RUNS_SEARCHED / 2);
  if (!query.ancestors) return;
  const [{ data: history }, runs] = await Promise.all([
    github.api.rest.repos.listCommits({ ...github.repository, sha: query.commit, per_page: 100 }),
    trustedRuns(github, query)
  ]);
  yield* history.flatMap(({ sha }) => sha === query.commit ? [] : runs.filter((run) => run.head_sha === sha));
}
function allShardsOf({ runner, shard: { count } }, artifacts) {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count);
  const shards = Array.from({ length: count }, (_, at) => own.find(({ shard }) => shard.index === at + 1));
  return shards.every((artifact) => artifact !== void 0) ? shards : void 0;
}
async function* publishedBaselines(github, query) {
  let searched = 0;
  for await (const run of candidateRuns(github, query)) {
    const ofDevice = (await listArtifacts(github, run.id, query.key)).filter(({ device }) => device === query.device);
    const preferred = [...ofDevice.filter(({ runner }) => runner === query.runner), ...ofDevice];
    const artifacts = preferred.map((artifact) => allShardsOf(artifact, ofDevice)).find(Boolean);
    if (artifacts) yield { commit: run.head_sha, runId: run.id, artifacts };
    if (++searched === MAX_RUNS_SEARCHED) return;
  }
}

// src/action/committed-baseline.ts
import { readdirSync, statSync, writeFileSync } from "node:fs";
import path3 from "node:path";
function workspaceFiles() {
  const list = (folder) => {
    const inside = path3.join(workspace(), folder);
    return Promise.resolve(statSync(inside, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(inside) : []);
  };
  return { ...folderSource(workspace()), list };
}
async function fetchRun(step, files, folder, device) {
  const copy = step.scratchFolder();
  const fetch = async (name) => writeFileSync(path3.join(copy, name), await files.read(path3.posix.join(folder, name), step.maxArtifactBytes));
  await fetch(INDEX_FILE);
  const run = await readRun(copy);
  if (deviceOf(run) !== device) return void 0;
  for (const { name, status } of run.index.cases) if (status === "measured") await fetch(reportFileName(name));
  return run;
}
async function committedRun(step, baseCommit, parent, device) {
  const files = readsWorkspace(step) && !step.settings.plan ? workspaceFiles() : new CommitSource(step.github, baseCommit);
  const inside = (await files.list(parent)).map((name) => path3.posix.join(parent, name));
  for (const folder of [parent, ...inside]) {
    if (!(await files.list(folder)).includes(INDEX_FILE)) continue;
    const run = await fetchRun(step, files, folder, device);
    if (run) return { run, folder };
  }
  annotate("warning", `The baseline folder ${parent} holds no run of ${device}.`);
  return void 0;
}

// src/action/fetch-run.ts
import path4 from "node:path";
async function fetchParts(step, artifact, parent, parts) {
  const folder = path4.join(parent, artifact.name);
  const isWanted = (file) => parts.includes(file.split("/")[0]);
  await downloadArtifact(step.github, artifact, folder, step.maxArtifactBytes, isWanted);
  return folder;
}
async function readPart(folder, part, artifact, commit) {
  const run = await readRun(path4.join(folder, part));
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
  return explainFailure(error).replaceAll(step.results + path4.sep, "");
}

// src/action/baseline.ts
function short(commit) {
  return commit.slice(0, 7);
}
function isOwnBase({ commit, base }) {
  return commit === base.commit;
}
function measuredBaseline(run, { base }) {
  return { run, sentence: `Baseline: the merge base, ${short(base.commit)}, measured in this run.` };
}
function publishedSentence(subject, commit) {
  const { base } = subject;
  if (isOwnBase(subject)) return `Baseline: the last published results, of ${short(commit)}.`;
  if (commit === base.commit) return `Baseline: the published results of the merge base, ${short(commit)}.`;
  return `Baseline: the published results of ${short(commit)}, the nearest measured ancestor of the merge base, ${short(base.commit)}. What ${base.branch} changed between them shows here too.`;
}
async function download(step, { artifacts, commit, runId }) {
  try {
    const shards = [];
    for (const artifact of artifacts) {
      const folder = await fetchParts(step, artifact, step.scratchFolder(), [PARTS.run]);
      shards.push(await readDevicePart(folder, PARTS.run, artifact, commit));
    }
    const run = mergeShards(shards);
    return run.index.stopped === void 0 ? run : void 0;
  } catch (error) {
    annotate("warning", `The baseline of run ${runId} is not used: ${explainFailure(error)}`);
    return void 0;
  }
}
async function published(step, subject, device, runner) {
  const { job, settings } = step;
  const candidates = publishedBaselines(step.github, {
    commit: subject.base.commit,
    // Another branch may have left the default branch long ago.
    ancestors: subject.base.branch === job.defaultBranch,
    beforeRun: isOwnBase(subject) ? job.runId : void 0,
    workflow: settings.baselineWorkflow ?? job.workflow,
    defaultBranch: job.defaultBranch,
    key: settings.key,
    device,
    runner
  });
  for await (const candidate of candidates) {
    const run = await download(step, candidate);
    if (run) return { run, sentence: publishedSentence(subject, candidate.commit) };
  }
  return void 0;
}
async function committed(step, subject, device, folder) {
  const found = await committedRun(step, subject.base.commit, folder, device);
  return found && { run: found.run, sentence: `Baseline: the reports committed in ${found.folder}.` };
}
async function findBaseline(step, subject, run, runner) {
  const { baseline } = step.settings;
  try {
    if (typeof baseline === "object") return await committed(step, subject, deviceOf(run), baseline.folder);
    return baseline === "auto" && !step.isOffline ? await published(step, subject, deviceOf(run), runner) : void 0;
  } catch (error) {
    annotate("warning", `The search for a baseline failed: ${explainFailure(error)}`);
    return void 0;
  }
}

// src/body/reading.ts
var COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:;|\/\/|#)[^\n]*/g;
function statementsOf(body) {
  const lines = body.replace(COMMENT, " ").split("\n");
  return lines.map((line) => line.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").trim()).filter((line) => line !== "");
}
var WAIT = /^s_(nop|waitcnt\w*|wait_\w+|delay_alu)\b/;
var ACROSS_LANES = /lane|mbcnt|movrel|cmpx|mma|mfma|interp|dpp/;
var OWN_LANE_NAME = /^(v([4-9]|[1-9]\d+)(\.[lh])?|abs|neg|sext|clamp|mul|div|null|op_sel(_hi)?|neg_(lo|hi)|(dst|src[01])_sel|dst_unused|(byte|word)_\d|dword|unused_\w+)$/;
function isLaneIndependent(body) {
  return statementsOf(body.toLowerCase()).every((statement) => {
    const [mnemonic] = statement.split(" ", 1);
    if (!mnemonic.startsWith("v_")) return WAIT.test(statement);
    if (!/^\w+$/.test(mnemonic) || ACROSS_LANES.test(mnemonic)) return false;
    let operands = statement.slice(mnemonic.length).replace(/\bv\[(\d+)(:\d+)?\]/g, "v$1");
    if (mnemonic.startsWith("v_cmp_")) operands = operands.replace(/^ vcc(_lo)?,/, "");
    if (mnemonic.startsWith("v_cndmask_")) operands = operands.replace(/^((?:[^,]*,){3})vcc(_lo)?$/, "$1");
    return (operands.match(/(?<![\w.])[a-z_.$][\w.$]*/g) ?? []).every((name) => OWN_LANE_NAME.test(name));
  });
}
function guessTypes(body) {
  const read = /* @__PURE__ */ new Map();
  const written = /* @__PURE__ */ new Map();
  for (const statement of statementsOf(body.toLowerCase()).flatMap((line) => line.split("::"))) {
    const [, mnemonic, operands] = /^ ?(?:[\w.$]+ ?: ?)?((?:v|ds)_\w{1,64}) (.*)/.exec(statement) ?? [];
    if (!mnemonic || mnemonic.startsWith("ds_") && !mnemonic.includes("_rtn")) continue;
    const [destination, ...sources] = operands.split(",").map((operand) => Number(/\bv\[?(\d+)/.exec(operand)?.[1]));
    sources.forEach((register, position) => {
      if (!written.has(register) && (read.get(register) ?? "b32") === "b32")
        read.set(register, sourceType(mnemonic, position));
    });
    const copied = mnemonic.includes("_mov_b32") ? written.get(sources[0]) : void 0;
    if (!mnemonic.startsWith("v_cmp")) written.set(destination, copied ?? resultType(mnemonic));
  }
  return { read, written };
}
function typesIn(mnemonic) {
  return mnemonic.match(/(?<=_)(bf16|[fiu](16|32|64))(?=_|$)/g) ?? [];
}
function packed(type) {
  return type.endsWith("16") ? `${type}x2` : type;
}
function resultType(mnemonic) {
  const [type = "b32"] = typesIn(mnemonic);
  if (/_pk\w*_(u8|[fb]f?8|fp8)_|_pack_/.test(mnemonic)) return mnemonic.includes("_pack_") ? "f16x2" : "b32";
  return /_pk|mixhi/.test(mnemonic) ? packed(type) : type;
}
function sourceType(mnemonic, position) {
  const types = typesIn(mnemonic);
  if (/^ds_|_mix|ubyte|[iu][48]($|_e)|[fb]f?8|fp8/.test(mnemonic)) return "b32";
  if (position === 1 && /ldexp|class|trig_preop/.test(mnemonic)) return mnemonic.includes("ldexp_f16") ? "i16" : "i32";
  if (position === 0 && /sh[lr]rev/.test(mnemonic)) return "b32";
  if (position >= 2 && /_dot|_mad_/.test(mnemonic)) return types[0] ?? "b32";
  const type = types.at(-1) ?? "b32";
  return /^v_(pk_|dot2)/.test(mnemonic) ? packed(type) : type;
}

// src/compare/float-layout.ts
function layout({ exponentBits, fractionBits }) {
  const lowBits = fractionBits > 32 ? 32 : 0;
  const smallestNormal = 2 ** (fractionBits - lowBits);
  const sign = smallestNormal * 2 ** exponentBits;
  return {
    sign,
    infinity: sign - smallestNormal,
    smallestNormal,
    bias: 2 ** (exponentBits - 1) - 1,
    step: 2 ** lowBits
  };
}
var [f16, bf16, f32, f64] = ["f16", "bf16", "f32", "f64"].map((name) => layout(FLOAT_FORMATS[name]));
var FLOAT_LAYOUTS = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 };
function isNan({ infinity }, magnitude, low) {
  return magnitude > infinity || magnitude === infinity && low !== 0;
}

// src/compare/decode.ts
function hexWord(word) {
  return word.toString(16).padStart(8, "0");
}
function decode(type, words, at) {
  const word = words[at];
  if (TYPE_WORDS[type] === 2)
    return { hex: hexWord(words[at + 1]) + hexWord(word), value: wide(type, words[at + 1], word) };
  const hex = hexWord(word);
  if (type.endsWith("x2")) return { hex, value: `(${half(type, word & 65535)}, ${half(type, word >>> 16)})` };
  if (type.endsWith("16")) return { hex: word > 65535 ? hex : hex.slice(4), value: half(type, word & 65535) };
  const layout2 = FLOAT_LAYOUTS[type];
  if (layout2) return { hex, value: float(layout2, word, 0) };
  return { hex, value: type === "b32" ? "" : String(type === "i32" ? word | 0 : word) };
}
function half(type, bits) {
  const layout2 = FLOAT_LAYOUTS[type];
  return layout2 ? float(layout2, bits, 0) : String(type.startsWith("i") ? bits << 16 >> 16 : bits);
}
function wide(type, high, low) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (layout2) return float(layout2, high, low);
  const bits = BigInt(high) << 32n | BigInt(low);
  return String(type === "i64" ? BigInt.asIntN(64, bits) : bits);
}
function float(layout2, top, low) {
  const sign = top >= layout2.sign ? "-" : "";
  const magnitude = top % layout2.sign;
  if (isNan(layout2, magnitude, low)) return sign + (magnitude & layout2.smallestNormal / 2 ? "nan" : "snan");
  if (magnitude === layout2.infinity) return `${sign}inf`;
  const exponent = Math.floor(magnitude / layout2.smallestNormal);
  const one = layout2.smallestNormal * layout2.step;
  const fraction = magnitude % layout2.smallestNormal * layout2.step + low;
  const ulp = 2 ** (Math.max(exponent, 1) - layout2.bias) / one;
  const value = (exponent > 0 ? one + fraction : fraction) * ulp;
  return sign + (layout2.step > 1 ? String(value) : shortest(value, ulp, exponent > 1 && fraction === 0));
}
function shortest(value, ulp, isPowerOfTwo) {
  if (Number.isInteger(value) && value < 1e10) return String(value);
  for (let digits = value / ulp >= 2 ** 23 ? 6 : 2; ; digits++) {
    const near = Number(value.toPrecision(digits));
    if (Math.abs(near - value) >= ulp / (isPowerOfTwo && near < value ? 4 : 2)) continue;
    return near < 1e-4 || near >= 1e10 ? near.toExponential().replace("+", "") : String(near);
  }
}

// src/compare/changes.ts
function relationOf(before, after) {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? "hardware");
  if (kindBefore !== kindAfter) return [kindBefore, kindAfter].includes("emulator") ? "model" : "devices";
  if (before.setup && after.setup)
    return deviceKey(before.setup.device) === deviceKey(after.setup.device) ? "history" : "devices";
  return before.target === after.target ? "history" : "devices";
}
function definitionChanges(before, after) {
  const [was, is] = [before, after].map((report) => questionFields(report, before.target === after.target));
  return changesBetween(was, is);
}
function canExplain({ field, before, after }) {
  if (field === "body") return statementsOf(String(before)).join("\n") !== statementsOf(String(after)).join("\n");
  return field !== "output_registers" && !isLabel(field);
}
function isLabel(field) {
  return field.endsWith("_columns");
}
function setupChanges(before, after, sameBody) {
  return changesBetween(setupFields(before, sameBody), setupFields(after, sameBody));
}
function changesBetween(before, after) {
  return Object.keys(after).flatMap((field) => {
    const [was, is] = [before[field], after[field]];
    return was === void 0 || is === void 0 || was === is ? [] : [{ field, before: was, after: is }];
  });
}
function questionFields(report, sameTarget) {
  return {
    ...comparableDefinition(report.definition, sameTarget),
    output_registers: report.outputRegisters.join(", "),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns)
  };
}
function columnsText(columns) {
  return columns?.map(({ name, type }) => `${name}: ${type}`).join(", ");
}
function setupFields({ target, setup, encoding }, withEncoding) {
  return {
    assembly_target: target,
    runtime: setup?.runtime,
    "device.name": setup?.device.name,
    "device.chip_id": setup?.device.chipId,
    "device.runtime_version": setup?.device.runtimeVersion,
    "device.driver_version": setup?.device.driverVersion,
    "device.target_override": setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: withEncoding ? encoding?.map(hexWord).join(" ") : void 0
  };
}

// src/compare/cause.ts
var MAX_ULPS = 16;
var NAMED = ["", "NaN payload", "NaN sign", "quiet bit", "sign of zero", "flushed denormal", "overflow", "other"];
var [NONE, NAN_PAYLOAD, NAN_SIGN, QUIET_BIT, SIGN_OF_ZERO, FLUSHED_DENORMAL, OVERFLOW, OTHER] = NAMED.keys();
var CAUSE_NAMES = [...NAMED, ...Array.from({ length: MAX_ULPS }, (_, i) => `${i + 1} ulp`)];
function classifierOf(type) {
  const layout2 = FLOAT_LAYOUTS[type];
  if (TYPE_WORDS[type] === 2) {
    if (layout2) return (a, b, at) => floatCause(layout2, a[at + 1], a[at], b[at + 1], b[at]);
    return (a, b, at) => a[at] === b[at] && a[at + 1] === b[at + 1] ? NONE : OTHER;
  }
  if (!layout2) return (a, b, at) => a[at] === b[at] ? NONE : OTHER;
  if (type === "f32") return (a, b, at) => floatCause(layout2, a[at], 0, b[at], 0);
  const packed2 = type.endsWith("x2");
  return (a, b, at) => {
    const low = floatCause(layout2, a[at] & 65535, 0, b[at] & 65535, 0);
    const high = floatCause(layout2, a[at] >>> 16, 0, b[at] >>> 16, 0);
    if (high === NONE) return low;
    return packed2 && (low === NONE || low === high) ? high : OTHER;
  };
}
function floatCause(layout2, topA, lowA, topB, lowB) {
  if (topA === topB && lowA === lowB) return NONE;
  const a = topA & layout2.sign - 1;
  const b = topB & layout2.sign - 1;
  if (isNan(layout2, a, lowA) || isNan(layout2, b, lowB)) {
    if (!isNan(layout2, a, lowA) || !isNan(layout2, b, lowB)) return OTHER;
    if (lowA !== lowB) return NAN_PAYLOAD;
    if (a === b) return NAN_SIGN;
    return (topA ^ topB) === layout2.smallestNormal / 2 ? QUIET_BIT : NAN_PAYLOAD;
  }
  const zeroA = a === 0 && lowA === 0;
  const zeroB = b === 0 && lowB === 0;
  if (zeroA && zeroB) return SIGN_OF_ZERO;
  if (zeroA || zeroB) return Math.max(a, b) < layout2.smallestNormal ? FLUSHED_DENORMAL : OTHER;
  if (topA >= layout2.sign !== topB >= layout2.sign) return OTHER;
  const ulps = Math.abs((a - b) * layout2.step + (lowA - lowB));
  if (a === layout2.infinity || b === layout2.infinity) return ulps === 1 ? OVERFLOW : OTHER;
  return ulps <= MAX_ULPS ? OTHER + ulps : OTHER;
}

// src/compare/differences.ts
var Differences = class {
  constructor(columns, rowCount) {
    this.columns = columns;
    this.rowCount = rowCount;
    this.width = columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0);
    this.causes = new Uint8Array(rowCount * this.width);
    this.valuesByColumn = new Float64Array(columns.length);
  }
  columns;
  rowCount;
  /** A cause for each word, or 0. */
  causes;
  wordsByCause = new Float64Array(CAUSE_NAMES.length);
  valuesByColumn;
  width;
  /** A word that already differs in an earlier pair keeps its cause. */
  add(a, b) {
    if (!isSameTable(a.outputs, b.outputs)) this.columns.forEach((_, column) => this.addColumn(column, a, b));
    return this;
  }
  addColumn(column, a, b) {
    const { causes, width, rowCount } = this;
    const { word, type } = this.columns[column];
    const [wordsA, wordsB, last, classify] = [
      a.outputs.words,
      b.outputs.words,
      TYPE_WORDS[type] - 1,
      classifierOf(type)
    ];
    for (let row = 0, first = word; row < rowCount; row++, first += width) {
      for (let i = 0; i <= last; i++) {
        if (wordsA[first + i] === wordsB[first + i] || causes[first + i] !== 0) continue;
        if (!isExact(a, first + i) || !isExact(b, first + i)) continue;
        if (causes[first] === 0 && causes[first + last] === 0) this.valuesByColumn[column]++;
        causes[first + i] = classify(wordsA, wordsB, first);
        this.wordsByCause[causes[first + i]]++;
      }
    }
  }
  inRow(row) {
    for (let at = row * this.width; at < (row + 1) * this.width; at++) if (this.causes[at] !== 0) return true;
    return false;
  }
  /** The causes of these rows' words. */
  causesIn(rows) {
    const { width } = this;
    return Uint8Array.from(
      { length: rows.length * width },
      (_, at) => this.causes[rows[Math.floor(at / width)] * width + at % width]
    );
  }
  /** A 64-bit value counts once. */
  get values() {
    return this.valuesByColumn.reduce((sum, values) => sum + values, 0);
  }
  tally() {
    const causes = CAUSE_NAMES.map((cause, i) => ({ cause, words: this.wordsByCause[i] })).filter(
      ({ words }) => words > 0
    );
    causes.sort((a, b) => Number(a.cause === "other") - Number(b.cause === "other") || b.words - a.words);
    return { words: this.causes.length, differing: causes.reduce((sum, { words }) => sum + words, 0), causes };
  }
};

// src/compare/tables.ts
import { createHash as createHash2 } from "node:crypto";
function digestOf(labels, tables) {
  const hash = createHash2("sha1").update(JSON.stringify(labels));
  for (const table2 of tables) hash.update(`${table2.count}x${table2.width}`).update(bytesOf(table2));
  return hash.digest("hex");
}
function rowsWhere(count, passes, limit = count) {
  const rows = new Uint32Array(Math.min(count, limit));
  let found = 0;
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row;
  return rows.subarray(0, found);
}

// src/compare/view-columns.ts
function allInputColumns({ inputs, inputColumns = [], definition }) {
  const registers = inputRegisters(inputColumns, inputs.width);
  return layOut(registers, byRegister(inputColumns, registers), guessTypes(definition.body).read);
}
function inputColumnsOf(report) {
  return allInputColumns(report).filter((column) => column.declared || !isAllZero(report.inputs, column));
}
function outputColumnsOf(report, registers = report.outputRegisters) {
  const declared = byRegister(report.outputColumns ?? [], report.outputRegisters);
  return layOut(registers, declared, guessTypes(report.definition.body).written);
}
function byRegister(columns, registers) {
  const found = /* @__PURE__ */ new Map();
  let word = 0;
  for (const column of columns) {
    found.set(registers[word], column);
    word += TYPE_WORDS[column.type];
  }
  return found;
}
function layOut(registers, declared, guessed) {
  const columns = [];
  for (let word = 0; word < registers.length; ) {
    const register = registers[word];
    const column = declared.get(register);
    const number = vectorNumber(register);
    let type = column?.type ?? guessed.get(number) ?? "b32";
    if (TYPE_WORDS[type] === 2 && (column ? word + 1 === registers.length : registers[word + 1] !== `v${number + 1}`))
      type = "b32";
    const name = column?.name ?? (TYPE_WORDS[type] === 2 ? `v[${number}:${number + 1}]` : register);
    columns.push({
      name,
      type,
      word,
      registers: registers.slice(word, word + TYPE_WORDS[type]),
      declared: column !== void 0
    });
    word += TYPE_WORDS[type];
  }
  return columns;
}
function isAllZero({ words, width }, { word, type }) {
  const last = TYPE_WORDS[type] - 1;
  for (let at = word; at < words.length; at += width) if (words[at] !== 0 || words[at + last] !== 0) return false;
  return true;
}

// src/compare/excerpt.ts
var MAX_ROWS = 65536;
var MAX_WORDS = 1 << 23;
var ROWS_WHEN_FULL = 16;
var Excerpter = class {
  /** With `rowsEach`, every excerpt may have just that many rows. */
  constructor(rowsEach) {
    this.rowsEach = rowsEach;
  }
  rowsEach;
  wordsLeft = MAX_WORDS;
  /** The report's own results, for the rows that pass. */
  results(report, passes = () => true, registers = report.outputRegisters) {
    const all = rowsWhere(report.inputs.count, passes);
    const rows = all.slice(0, this.allow(all.length, report.inputs.width + registers.length));
    const words = registers.map((register) => report.outputRegisters.indexOf(register));
    return { ...frame(report, rows, registers), sides: [pickResults(report, rows, words)], total: all.length };
  }
  /** `places` gives the report's row for each row of the sides, where they hold only some. */
  differences(report, sides, found, places, registers = report.outputRegisters) {
    const limit = this.allow(found.values, report.inputs.width + registers.length * sides.length);
    const rows = rowsWhere(found.rowCount, (row) => found.inRow(row), limit);
    return {
      ...frame(report, places ? rows.map((row) => places[row]) : rows, registers),
      sides: sides.map((side) => pickResults(side, rows)),
      causes: found.causesIn(rows),
      total: found.values
    };
  }
  allow(wanted, wordsPerRow) {
    const most = this.rowsEach ?? Math.min(MAX_ROWS, Math.max(Math.floor(this.wordsLeft / wordsPerRow), ROWS_WHEN_FULL));
    const rows = Math.min(wanted, most);
    this.wordsLeft -= rows * wordsPerRow;
    return rows;
  }
};
function frame(report, rows, registers) {
  const inputs = pickTable(report.inputs, rows);
  return { inputColumns: inputColumnsOf(report), outputColumns: outputColumnsOf(report, registers), rows, inputs };
}

// src/compare/pair-rows.ts
import { randomInt } from "node:crypto";
var UNPAIRED = -1;
var DIGIT_BITS = 11;
function pairRows(before, after) {
  const partners = new Int32Array(after.count).fill(UNPAIRED);
  for (let row = Math.min(before.count, after.count) - 1; row >= 0; row--)
    if (isSameRow(before, row, after, row)) partners[row] = row;
  const seed = randomInt(2 ** 30);
  const [was, is] = [before, after].map((table2) => sortedByHash(hashMoved(table2, partners, seed)));
  merge(before, was, after, is, partners);
  return partners;
}
function isSameRow(a, rowA, b, rowB) {
  for (let word = Math.max(a.width, b.width) - 1; word >= 0; word--) {
    const wordA = word < a.width ? a.words[rowA * a.width + word] : 0;
    if (wordA !== (word < b.width ? b.words[rowB * b.width + word] : 0)) return false;
  }
  return true;
}
function merge(before, was, after, is, partners) {
  const { rows, hashes } = was;
  for (let i = 0, first = 0; i < is.rows.length; i++) {
    const hash = is.hashes[i];
    while (first < rows.length && (hashes[first] < hash || rows[first] === UNPAIRED)) first++;
    for (let at = first; at < rows.length && hashes[at] === hash; at++) {
      if (rows[at] === UNPAIRED || !isSameRow(before, rows[at], after, is.rows[i])) continue;
      partners[is.rows[i]] = rows[at];
      rows[at] = UNPAIRED;
      break;
    }
  }
}
function hashMoved({ count, width, words }, partners, seed) {
  const [rows, hashes] = [new Int32Array(count), new Int32Array(count)];
  let found = 0;
  for (let row = 0; row < count; row++) {
    if (row < partners.length && partners[row] === row) continue;
    let hash = seed;
    for (let word = 0, at = row * width; word < width; word++, at++) {
      if (words[at] === 0) continue;
      hash = Math.imul(hash + word ^ words[at], 2246822507);
      hash = Math.imul(hash ^ hash >>> 15, 3266489909);
      hash ^= hash >>> 16;
    }
    rows[found] = row;
    hashes[found++] = hash >>> 1;
  }
  return { rows: rows.subarray(0, found), hashes: hashes.subarray(0, found) };
}
function sortedByHash(from) {
  let to = { rows: new Int32Array(from.rows.length), hashes: new Int32Array(from.rows.length) };
  for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
    sortByDigit(from, to, shift);
    [from, to] = [to, from];
  }
  return from;
}
function sortByDigit({ rows, hashes }, to, shift) {
  const mask = (1 << DIGIT_BITS) - 1;
  const starts = new Int32Array(mask + 2);
  for (let i = 0; i < hashes.length; i++) starts[(hashes[i] >> shift & mask) + 1]++;
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < hashes.length; i++) {
    const at = starts[hashes[i] >> shift & mask]++;
    to.rows[at] = rows[i];
    to.hashes[at] = hashes[i];
  }
}

// src/compare/compare-reports.ts
var UNEXPLAINED = { history: "drift", devices: "device", model: "model" };
function compareReports(before, after, excerpter = new Excerpter()) {
  const shared = after.outputRegisters.filter((register) => before.outputRegisters.includes(register));
  const registers = {
    compared: shared.length,
    added: after.outputRegisters.filter((register) => !shared.includes(register)),
    removed: before.outputRegisters.filter((register) => !shared.includes(register))
  };
  const { sides, places, partners, rows } = align(before, after, shared);
  const found = new Differences(outputColumnsOf(after, shared), rows.compared).add(...sides);
  const tally2 = found.tally();
  const edits = definitionChanges(before, after);
  const explanations = edits.filter(canExplain);
  const positionMatters = rows.added + rows.removed + rows.moved > 0 && !isLaneIndependent(after.definition.body);
  const resized = rows.added + rows.removed + registers.added.length + registers.removed.length > 0;
  let reason = resized || tally2.differing > 0 ? "definition" : void 0;
  if (tally2.differing > 0 && explanations.length === 0 && !positionMatters)
    reason = UNEXPLAINED[relationOf(before, after)];
  return {
    ...tally2,
    reason,
    edits,
    setupChanges: setupChanges(before, after, explanations.length === 0 && !positionMatters),
    rows,
    registers,
    positionMatters,
    inexact: countMarks(sides),
    differences: tally2.differing > 0 ? excerpter.differences(after, sides, found, places, shared) : void 0,
    addedRows: partners && rows.added > 0 ? excerpter.results(after, (row) => partners[row] < 0) : void 0,
    addedOutputs: registers.added.length > 0 ? excerpter.results(after, void 0, registers.added) : void 0,
    digest: reason ? digestOf(after.outputRegisters, [after.inputs, after.outputs, sides[0].outputs]) : ""
  };
}
function align(before, after, registers) {
  const { count } = after.inputs;
  if (isSameTable(before.inputs, after.inputs) && String(before.outputRegisters) === String(after.outputRegisters))
    return { sides: [before, after], rows: { compared: count, added: 0, removed: 0, moved: 0 } };
  const partners = pairRows(before.inputs, after.inputs);
  const places = rowsWhere(count, (row) => partners[row] >= 0);
  const pick = (report, rows) => pickResults(
    report,
    rows,
    registers.map((register) => report.outputRegisters.indexOf(register))
  );
  const compared = places.length;
  const moved = places.reduce((sum, row) => sum + Number(partners[row] !== row), 0);
  return {
    sides: [
      pick(
        before,
        places.map((row) => partners[row])
      ),
      pick(after, places)
    ],
    rows: { compared, added: count - compared, removed: before.inputs.count - compared, moved },
    places,
    partners
  };
}

// src/compare/agreement.ts
var Agreement = class {
  constructor(maxGroups = Infinity) {
    this.maxGroups = maxGroups;
  }
  maxGroups;
  /** For each group, what its members together know. */
  groups = [];
  /** Returns the group's index, or -1 when it would be one too many. */
  add({ outputs, marks }) {
    const results = { outputs, marks };
    const index = this.groups.findIndex((group) => agree(group, results));
    if (index < 0) return this.groups.length < this.maxGroups ? this.groups.push(results) - 1 : -1;
    this.groups[index] = pooledResults(this.groups[index], results);
    return index;
  }
};
function agree(a, b) {
  if (isSameTable(a.outputs, b.outputs)) return true;
  if (!a.marks && !b.marks) return false;
  return a.outputs.words.every((word, at) => word === b.outputs.words[at] || !isExact(a, at) || !isExact(b, at));
}

// src/compare/sweep.ts
function pairsAlong(axis, cases) {
  const lines = /* @__PURE__ */ new Map();
  for (const { point, group } of cases) {
    const others = pointText(
      Object.entries(point).filter(([name]) => name !== axis).sort()
    );
    lines.set(others, (lines.get(others) ?? /* @__PURE__ */ new Set()).add(group));
  }
  if (lines.size === cases.length) return void 0;
  const pairs = /* @__PURE__ */ new Map();
  for (const line of lines.values()) {
    const [first, ...rest] = [...line].sort((a, b) => a - b);
    for (const other of rest) pairs.set(`${first} ${other}`, [first, other]);
  }
  return [...pairs.values()];
}
var MAX_POINTS_NAMED = 3;
function nameGroup(group, cases, axes) {
  const members = cases.filter((placed) => placed.group === group);
  const valuesIn = (some, axis) => [
    ...new Set(some.map(({ point }) => point[axis]))
  ];
  const limits = axes.map((axis) => ({ axis, values: valuesIn(members, axis) })).filter(({ axis, values }) => values.length < valuesIn(cases, axis).length);
  const inside = cases.filter(({ point }) => limits.every(({ axis, values }) => values.includes(point[axis])));
  if (inside.length === members.length) return pointText(limits.map(({ axis, values }) => [axis, values.join("/")]));
  const points = [...new Set(members.map(({ point }) => pointText(axes.map((axis) => [axis, point[axis]]))))];
  const more = points.length > MAX_POINTS_NAMED ? ` or ${points.length - MAX_POINTS_NAMED} more` : "";
  return points.slice(0, MAX_POINTS_NAMED).join(" or ") + more;
}

// src/compare/probe-results.ts
var MAX_KEPT_WORDS = 1 << 25;
var MAX_GROUPS = 512;
var MAX_SIDES = 8;
var ProbeCollector = class {
  constructor(probe, first) {
    this.probe = probe;
    this.first = first;
    const fitting = Math.floor(MAX_KEPT_WORDS / first.outputs.words.length);
    this.agreement = new Agreement(Math.max(2, Math.min(fitting, MAX_GROUPS)));
  }
  probe;
  first;
  agreement;
  names = [];
  placed = [];
  varying = /* @__PURE__ */ new Set();
  /** Returns false, and takes nothing, for a report that is not another point of the same sweep. */
  add(name, report) {
    const { first } = this;
    if (this.names.length > 0) {
      const [axes, firstAxes] = [report, first].map(({ definition }) => Object.keys(definition.sweep).sort().join());
      if (axes === "" || axes !== firstAxes || report.probe !== first.probe) return false;
      if (report.outputs.width !== first.outputs.width || !isSameTable(report.inputs, first.inputs)) return false;
    }
    const [settings, firstSettings] = [report, first].map(settingsOf);
    for (const setting in settings) if (settings[setting] !== firstSettings[setting]) this.varying.add(setting);
    this.names.push(name);
    const group = this.agreement.add(report);
    if (group >= 0) this.placed.push({ point: report.definition.sweep, group });
    return true;
  }
  finish(excerpter) {
    const { first, placed, names } = this;
    const { groups } = this.agreement;
    const columns = outputColumnsOf(first);
    const between = (pairs2) => pairs2.reduce((found, [a, b]) => found.add(groups[a], groups[b]), new Differences(columns, first.inputs.count));
    const swept = Object.keys(first.definition.sweep).filter(
      (axis) => placed.some(({ point }) => point[axis] !== placed[0].point[axis])
    );
    const pairs = swept.map((axis) => pairsAlong(axis, placed));
    const axes = swept.map((name, i) => ({ name, effect: pairs[i] && between(pairs[i]).tally() }));
    const all = between([
      ...groups.map((_, group) => [0, group]),
      ...pairs.flatMap((some) => some ?? [])
    ]);
    const complete = placed.length === swept.reduce((size, axis) => size * new Set(placed.map(({ point }) => point[axis])).size, 1);
    const mattering = axes.filter(({ effect }) => !complete || effect?.differing !== 0).map(({ name }) => name);
    const sides = groups.slice(0, MAX_SIDES);
    return {
      probe: this.probe,
      cases: names,
      description: first.description,
      definition: first.definition,
      varying: [...this.varying],
      rowCount: first.inputs.count,
      inexact: countMarks(groups),
      axes,
      unexamined: names.length - placed.length,
      swept: groups.length > 1 ? {
        excerpt: excerpter.differences(first, sides, all),
        labels: sides.map((_, group) => nameGroup(group, placed, mattering)),
        outcomes: groups.length
      } : void 0,
      steady: excerpter.results({ ...first, ...groups[0] }, (row) => !all.inRow(row)),
      digest: digestOf([names, placed], [first.inputs, ...groups.map(({ outputs }) => outputs)])
    };
  }
};
function settingsOf({ definition }) {
  return { ...definition.modes, wave_size: definition.waveSize };
}
var ResultsCollector = class {
  constructor(excerpter) {
    this.excerpter = excerpter;
  }
  excerpter;
  finished = [];
  current;
  add(name, report) {
    if (this.current?.add(name, report)) return;
    this.finish();
    this.current = new ProbeCollector(report.probe ?? name, report);
    this.current.add(name, report);
  }
  finish() {
    if (this.current) this.finished.push(this.current.finish(this.excerpter));
    this.current = void 0;
    return this.finished;
  }
};

// src/compare/compare-runs.ts
async function compareRuns(before, after, rowsEach) {
  const sides = { before: before && sideOf(before.index), after: sideOf(after.index) };
  const againstModel = sides.before !== void 0 && relationOf(sides.before, sides.after) === "model";
  const earlier = new Map(before?.index.cases.map((entry) => [entry.name, entry]));
  const excerpter = new Excerpter(rowsEach);
  const fresh = new ResultsCollector(excerpter);
  const cases = [];
  for (const entry of after.index.cases) {
    const { name } = entry;
    const was = earlier.get(name);
    earlier.delete(name);
    const own = describe(entry);
    const unmodelled = againstModel ? whyUnmodelled(after.index, entry, was) : void 0;
    if (unmodelled) {
      cases.push({ ...own, status: "skipped", failure: void 0, note: unmodelled });
    } else if (entry.status !== "measured") {
      cases.push(own);
    } else if (before && was?.status === "measured") {
      const result = compareReports(await before.report(name), await after.report(name), excerpter);
      cases.push({ ...own, status: result.reason ? "changed" : "same", result });
    } else {
      fresh.add(name, await after.report(name));
      cases.push({ ...own, note: before && whyNoBaseline(before.index, was) });
    }
  }
  return { ...sides, cases: [...cases, ...absentCases([...earlier.values()], after.index)], results: fresh.finish() };
}
function absentCases(entries, index) {
  const gap = gapIn(index);
  const probes = new Set(index.cases.map(({ probe }) => probe));
  return entries.map(({ name, probe }) => {
    if (gap) return { name, probe, status: "skipped", note: `not in this run, which ${gap}` };
    return { name, probe, status: "removed", note: probes.has(probe) ? "the probe's sweep has changed." : void 0 };
  });
}
function sideOf({ setup, commit, time, shard, only, stopped }) {
  return { target: setup.device.target, setup, commit, time, shard, only, stopped };
}
function whyUnmodelled({ setup }, entry, was) {
  const emulated = setup.kind === "emulator" ? entry : entry.status === "measured" ? was : void 0;
  if (emulated?.status !== "failed" || emulated.failure.kind !== "unsupported") return void 0;
  return `the emulator has no answer: ${emulated.failure.message}`;
}
function whyNoBaseline(index, was) {
  if (was) return was.status === "failed" ? "it failed in the baseline" : "the baseline skipped it";
  const gap = gapIn(index);
  return gap && `not in the baseline, which ${gap}`;
}
function gapIn({ shard, only, stopped }) {
  if (stopped !== void 0) return "is incomplete";
  if (shard && shard.count > 1) return `is shard ${shard.index}/${shard.count}`;
  return only?.length ? "has only chosen probes" : void 0;
}

// src/action/findings.ts
var NO_BASELINE = "There is no baseline, so every case counts as new.";
function cutToShard(baseline, { index: { shard, cases } }) {
  if (!shard || shard.count === 1) return baseline;
  const names = new Set(cases.map(({ name }) => name));
  return {
    ...baseline,
    index: { ...baseline.index, cases: baseline.index.cases.filter(({ name }) => names.has(name)) }
  };
}
async function compareDevice(run, baseline, emulated) {
  return {
    comparison: await compareRuns(baseline && cutToShard(baseline.run, run), run),
    baseline: baseline?.sentence ?? NO_BASELINE,
    surprises: emulated && await compareRuns(emulated, run)
  };
}
function findingsOf(subject, found) {
  const { devices = [], notices = [] } = found;
  const baselines = devices.flatMap(({ comparison }) => comparison.before ?? []);
  const [commit, ...others] = new Set(baselines.map((baseline) => baseline.commit));
  const narrowed = subject.narrowedTo ? [`The label asked for ${subject.narrowedTo.join(" and ")} only.`] : [];
  return {
    ...found,
    head: { commit: subject.commit, label: subject.pull === void 0 ? "this run" : "this pull request" },
    base: baselines.length > 0 ? { label: subject.base.branch, commit: others.length ? void 0 : commit } : void 0,
    devices,
    notices: [...narrowed, ...notices]
  };
}

// src/compare/device-names.ts
var MARKS = { hardware: "", "stand-in": "stand-in", emulator: "emulated" };
var WARNINGS = {
  "stand-in": "these results come from the stand-in driver, which runs kernels in software under AMD's runtime",
  emulator: "these results are emulated"
};
function deviceTitle({ target, setup }) {
  if (!setup) return `an unrecorded device (${target})`;
  const runtime = setup.runtime === "emulator" ? "" : `, ${setup.runtime.toUpperCase()}`;
  return `${nameOf(setup)} (${target})${runtime}${setup.kind === "hardware" ? "" : ", not hardware"}`;
}
function deviceLabels(sources) {
  const marked = (name, { setup }) => `${setup ? MARKS[setup.kind] : ""} ${name}`.trim();
  const short2 = sources.map((source) => marked(source.target, source));
  const long = sources.map(
    (source) => marked(`${source.setup ? nameOf(source.setup) : ""} ${source.target}`.trim(), source)
  );
  const count = (labels, label) => labels.filter((other) => other === label).length;
  return sources.map((_, i) => {
    if (count(short2, short2[i]) === 1) return short2[i];
    return count(long, long[i]) === 1 ? long[i] : `${long[i]} (${count(long.slice(0, i + 1), long[i])})`;
  });
}
function notHardwareWarning(sources) {
  const kinds = new Set(sources.map(({ setup }) => setup?.kind ?? "hardware"));
  const [only] = kinds;
  if (kinds.size > 1) return "Not all hardware: no GPU produced the results marked emulated or stand-in.";
  return kinds.size === 0 || only === "hardware" ? void 0 : `Not hardware: ${WARNINGS[only]}. No GPU produced them.`;
}
function nameOf({ device }) {
  return oneLine(device.name, 64).trim();
}

// src/github/commit-status.ts
var MAX_DESCRIPTION_LENGTH = 140;
async function showStatus({ api, repository }, job, status) {
  if (job.event !== "workflow_run") return;
  try {
    await api.rest.repos.createCommitStatus({
      ...repository,
      sha: status.commit,
      context: status.key,
      state: status.state,
      description: status.description.slice(0, MAX_DESCRIPTION_LENGTH),
      target_url: runUrl(job)
    });
  } catch (error) {
    annotate("notice", `The verdict is not shown among the pull request's checks: ${explainFailure(error)}`);
  }
}

// src/action/publish.ts
import { writeFile } from "node:fs/promises";
import path5 from "node:path";

// src/github/comment.ts
var MAX_COMMENT_LENGTH = 65536;
var MARKER = /^<!-- hw-oracle key=(\S+) order=(\d+) attempt=(\d+) -->/;
function markerOf({ key, order, attempt }) {
  return `<!-- hw-oracle key=${key} order=${order} attempt=${attempt} -->
`;
}
function roomInComment(stamp) {
  return MAX_COMMENT_LENGTH - markerOf(stamp).length;
}
function newestFirst(a, b) {
  return b.order - a.order || b.attempt - a.attempt;
}
async function tokenUser({ api }) {
  try {
    return (await api.rest.users.getAuthenticated()).data.id;
  } catch (error) {
    if (statusOf(error) === 403) return void 0;
    throw error;
  }
}
async function findOwnComments(github, pull, key) {
  const { api, repository } = github;
  const query = { ...repository, issue_number: pull, per_page: 100 };
  const comments = await api.paginate(api.rest.issues.listComments, query);
  const marked = comments.flatMap(({ id, body, user, html_url: url }) => {
    const match = MARKER.exec(body ?? "");
    return user && match?.[1] === key ? [{ id, url, user, key, order: +match[2], attempt: +match[3] }] : [];
  });
  const self = marked.some(({ user }) => user.type !== "Bot") ? await tokenUser(github) : void 0;
  return marked.filter(({ user }) => user.type === "Bot" || user.id === self).sort(newestFirst);
}
async function create(github, pull, key, body) {
  const { api, repository } = github;
  const { data: created } = await api.rest.issues.createComment({ ...repository, issue_number: pull, body });
  const [kept, ...duplicates] = await findOwnComments(github, pull, key);
  for (const { id } of duplicates) {
    await api.rest.issues.deleteComment({ ...repository, comment_id: id }).catch((error) => {
      if (statusOf(error) !== 404) throw error;
    });
  }
  return { action: "created", url: duplicates.length > 0 ? kept.url : created.html_url };
}
async function postComment(github, pull, stamp, text2, mayCreate) {
  const body = markerOf(stamp) + text2;
  const own = (await findOwnComments(github, pull, stamp.key)).at(0);
  if (!own) return mayCreate ? create(github, pull, stamp.key, body) : { action: "withheld" };
  if (newestFirst(own, stamp) < 0) return { action: "superseded", url: own.url };
  await github.api.rest.issues.updateComment({ ...github.repository, comment_id: own.id, body });
  return { action: "updated", url: own.url };
}

// src/views/findings/finding.ts
var HEADINGS = {
  error: "Errors in the manifest",
  failed: "Failed",
  unmet: "Unmet expectations",
  changed: "Changed",
  disagreement: "Where the GPUs disagree",
  new: "New",
  surprise: "Where the results surprise the emulator",
  removed: "Removed",
  warning: "Warnings",
  remark: "The same, with remarks",
  skipped: "Skipped"
};
function finding(kind, about, parts) {
  const cases = about.name === void 0 ? [] : [about.name];
  return {
    kind,
    probe: about.probe,
    cases,
    devices: [],
    summary: [],
    notes: [],
    listings: [],
    tables: [],
    digest: "",
    ...parts
  };
}
function titleOf({ probe, cases }) {
  return cases.length === 1 ? cases[0] : probe;
}
function scopeOf({ cases, devices }) {
  const count = cases.length > 1 ? ` (${counted(cases.length, "case")})` : "";
  return `${count}${devices.length > 0 ? ` on ${listed(devices, 8)}` : ""}: `;
}
function code(text2) {
  return { code: String(text2) };
}
function listed(items, most) {
  const more = items.length > most ? ` and ${formatCount(items.length - most)} more` : "";
  return items.slice(0, most).join(", ") + more;
}
function joined(phrases, separator) {
  return phrases.flatMap((phrase2, i) => i === 0 ? phrase2 : [separator, ...phrase2]);
}
var MAX_CAUSES = 6;
function causesText({ causes }) {
  if (causes.every(({ cause }) => cause === "other")) return "";
  const texts = causes.map(({ cause, words }) => {
    if (cause.endsWith("ulp")) return `${formatCount(words)} by ${cause}`;
    if (cause === "sign of zero") return `${counted(words, "sign")} of zero`;
    return cause === "other" ? `${formatCount(words)} other` : counted(words, cause);
  });
  return ` (${listed(texts, MAX_CAUSES)})`;
}
function shareText({ differing, words }) {
  return `${formatCount(differing)} of ${counted(words, "word")}`;
}
function tallyText(tally2) {
  return `${shareText(tally2)} ${tally2.differing === 1 ? "differs" : "differ"}${causesText(tally2)}.`;
}
function inexactNotes({ approximate, unstable }) {
  const notes = [];
  if (unstable > 0) notes.push([`Unstable between repeats, and never compared: ${counted(unstable, "word")}.`]);
  if (approximate > 0)
    notes.push([`Only approximated by the emulator, and never compared: ${counted(approximate, "word")}.`]);
  return notes;
}

// src/views/findings/overview.ts
var COLUMNS = ["Changed", "New", "Removed", "Failed", "Unmet", "Skipped", "Same"];
function overviewOf(input) {
  const comparisons = input.devices.map(({ comparison }) => comparison);
  const labels = deviceLabels(comparisons.map(({ after }) => after));
  const counts = comparisons.map((comparison) => countCases([comparison]));
  const countIn = (device, header2) => counts[device][header2.toLowerCase()];
  const headers = COLUMNS.filter(
    (header2) => !["Unmet", "Skipped"].includes(header2) || counts.some((_, i) => countIn(i, header2) > 0)
  );
  return {
    verdict: verdictOf(input, comparisons),
    commits: commitsOf(input),
    cautions: [
      notHardwareWarning(comparisons.flatMap(({ before, after }) => before ? [before, after] : after)),
      input.missing?.length ? `Never reported: ${input.missing.join("; ")}.` : void 0,
      ...comparisons.flatMap((comparison, i) => cautionsOf(comparison, labels[i]))
    ].filter((caution) => caution !== void 0),
    headers,
    devices: input.devices.map(({ comparison, artifactUrls = [] }, i) => ({
      title: deviceTitle(comparison.after),
      counts: headers.map((header2) => countIn(i, header2) > 0 ? formatCount(countIn(i, header2)) : ""),
      urls: artifactUrls
    })),
    notes: [
      ...perDevice(
        input.devices.map(({ baseline }) => baseline),
        labels
      ),
      ...perDevice(input.devices.map(modelNote), labels),
      ...perDevice(comparisons.map(approximateNote), labels),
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
function commitsOf({ head, base }) {
  if (!head.commit && !base?.commit) return [];
  const short2 = (commit) => code(/^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit);
  const against = base && [code(base.label), ...base.commit ? [" at ", short2(base.commit)] : []];
  return joined([[head.commit ? short2(head.commit) : code(head.label)], ...against ? [against] : []], " against ");
}
function cautionsOf({ before, after }, label) {
  const override = after.setup?.device.targetOverride;
  return [
    after.stopped !== void 0 ? `The run on ${label} is incomplete: ${after.stopped}` : void 0,
    override ? `The target of ${label} is overridden (${override}), so the silicon may be of another.` : void 0,
    before && relationOf(before, after) !== "history" ? `Before: ${deviceTitle(before)}. After: ${deviceTitle(after)}. They are not one device, so a difference is not drift.` : void 0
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
function modelNote({ surprises }) {
  if (!surprises) return void 0;
  const compared = surprises.cases.flatMap(({ result }) => result ?? []);
  const differing = compared.filter(({ reason }) => reason === "model").length;
  return `The emulator models ${counted(compared.length, "measured case")}, and is surprised by ${differing === 0 ? "none" : formatCount(differing)}.`;
}
function approximateNote({ cases }) {
  const words = cases.reduce((sum, { result }) => sum + (result?.inexact.approximate ?? 0), 0);
  return words > 0 ? `Left out of the comparison as approximate: ${counted(words, "word")}.` : void 0;
}
function agreementNote({ disagreements }, comparisons) {
  const measured = comparisons.flatMap(
    ({ cases, after }) => cases.filter(({ status }) => ["same", "changed", "new"].includes(status)).map(({ name }) => `${after.setup?.kind} ${name}`)
  );
  const shared = groupBy(measured, (key) => key).filter((devices) => devices.length > 1).length;
  return disagreements?.length === 0 && shared > 0 ? [`The GPUs agree with each other on the ${counted(shared, "case")} that they share.`] : [];
}

// src/views/html/page.ts
import { createHash as createHash3 } from "node:crypto";

// src/report/json/to-json.ts
function setupFields2(setup) {
  const { device, assembler } = setup;
  return {
    runtime: setup.runtime,
    hardware_executed: kindOf(setup) === "hardware",
    device: {
      name: device.name,
      chip_id: device.chipId,
      runtime_version: device.runtimeVersion,
      driver_version: device.driverVersion,
      target_override: device.targetOverride
    },
    assembler: { name: assembler.name, version: assembler.version }
  };
}
function reportFields(report) {
  const { setup } = report;
  const { wave_size, floating_point_modes, lds_bytes, memory, body, ...rest } = definitionFields(report.definition);
  return {
    schema_version: SCHEMA_VERSION,
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...setup && setupFields2(setup),
    fidelity: setup?.kind === "emulator" ? usesMark(report, "approximate") ? "approximate" : "exact" : void 0,
    wave_size,
    floating_point_modes,
    lds_bytes,
    memory,
    body,
    encoding: report.encoding,
    ...rest,
    input_columns: report.inputColumns?.map(({ name, type }) => ({ name, type })),
    output_columns: report.outputColumns?.map(({ name, type }) => ({ name, type })),
    output_registers: report.outputRegisters
  };
}
function indexText({ setup, commit, time, shard, only, stopped, cases }) {
  const fields = { schema_version: SCHEMA_VERSION, assembly_target: setup.device.target, ...setupFields2(setup) };
  const opening = openObject({ ...fields, commit, time, shard, only, stopped }, "cases");
  return opening + cases.map((entry) => `
    ${JSON.stringify(entryFields(entry))}`).join(",") + CLOSING;
}
function entryFields({ name, probe, status, ...rest }) {
  return { name, probe, status, ...rest };
}
function inertJson(json) {
  return json.replace(/#(?=#\[)|[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
function openObject(fields, listName) {
  const lines = Object.entries(fields).filter(([, value]) => value !== void 0).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},
`);
  return `{
${inertJson(lines.join(""))}  "${listName}": [`;
}
var CLOSING = "\n  ]\n}\n";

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
  addToPath(path6, added, removed, oldPosInc, options) {
    const last = path6.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path6.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path6.oldPos + oldPosInc,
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

// src/views/findings/changed.ts
var VERDICTS = {
  definition: "",
  drift: "the results drifted: nothing in the probe accounts for it. ",
  device: "the devices differ. ",
  model: ""
};
function changeFinding(entry, labels) {
  const { result } = entry;
  if (!result) return void 0;
  const { reason, differing, words, inexact } = result;
  const edits = editPhrases(result);
  if (!reason && edits.length === 0 && inexact.unstable === 0) return void 0;
  const compared = words - inexact.approximate - inexact.unstable;
  const agreement = compared === 0 ? "No word could be compared." : `No difference in ${counted(compared, "compared word")}.`;
  const verdict = VERDICTS[reason ?? "definition"];
  const cause = verdict ? [verdict] : edits.length > 0 ? [...joined(edits, ", "), ". "] : [];
  const notes = [...reasonNotes(result, edits), ...inexactNotes(inexact)];
  return finding(reason === "model" ? "surprise" : reason ? "changed" : "remark", entry, {
    summary: [...cause, differing > 0 ? tallyText(result) : agreement],
    notes,
    listings: result.edits.filter(({ field }) => field === "body").map(bodyDiff),
    tables: tablesOf(result, labels),
    digest: result.digest
  });
}
function disagreementFinding(disagreement) {
  const { groups, askedOtherwise, excerpt, digest, differing } = disagreement;
  const labels = groups.map((devices) => listed(devices, 8));
  const others = `Not compared, since the report has another definition or other rows: ${listed(askedOtherwise, 8)}.`;
  return finding("disagreement", disagreement, {
    summary: [differing > 0 ? `${labels.join(" against ")}. ${tallyText(disagreement)}` : others],
    notes: differing > 0 && askedOtherwise.length > 0 ? [[others]] : [],
    among: [...groups.flat(), ...askedOtherwise],
    tables: [{ excerpt, labels }],
    digest
  });
}
function editPhrases({ edits, rows, registers }) {
  const fields = new Set(edits.map(({ field }) => field));
  const phrases = edits.flatMap((change) => {
    if (change.field === "body") return [[canExplain(change) ? "body edited" : "body's comments or spacing edited"]];
    if (change.field === "extra_sha256") return fields.has("extra_bytes") ? [] : [["extra bytes edited"]];
    if (change.field === "output_registers" || change.field === "sweep" && edits.length > 1) return [];
    if (isLabel(change.field))
      return fields.has("output_registers") ? [] : [[`${change.field.replace("_", " ")} edited`]];
    return [changePhrase(change)];
  });
  const counts = [
    [rows.added, "row", "added"],
    [rows.removed, "row", "removed"],
    [rows.added + rows.removed === 0 ? rows.moved : 0, "row", "reordered"],
    [registers.added.length, "output word", "added"],
    [registers.removed.length, "output word", "removed"]
  ];
  return [
    ...phrases,
    ...counts.filter(([count]) => count > 0).map(([count, noun, verb]) => [`${counted(count, noun)} ${verb}`])
  ];
}
function changePhrase({ field, before, after }) {
  const name = code(field.replace(/^(floating_point_modes|device)\./, ""));
  if (typeof before === "number" && typeof after === "number") return [name, ` ${before} -> ${after}`];
  return [name, " ", code(before ?? "none"), " -> ", code(after ?? "none")];
}
function reasonNotes({ reason, differing, positionMatters, setupChanges: setupChanges2 }, edits) {
  if (differing === 0) return [];
  const notes = [];
  if (reason !== "definition" && edits.length > 0)
    notes.push(["Edits that cannot change these words: ", ...joined(edits, ", "), "."]);
  if (positionMatters)
    notes.push([
      "This body's results may depend on a row's lane or on its neighbours, so the new rows or their order can account for this."
    ]);
  if (reason === "model") return notes;
  if (setupChanges2.length > 0)
    notes.push(["The set-up differs: ", ...joined(setupChanges2.map(changePhrase), ", "), "."]);
  else if (reason === "drift")
    notes.push([
      "No recorded part of the set-up differs. If the body races, ",
      code("repeat"),
      " marks the words that vary."
    ]);
  return notes;
}
function tablesOf({ differences, addedRows, addedOutputs }, labels) {
  return [
    differences && { excerpt: differences, labels },
    addedRows && { caption: "Added rows", excerpt: addedRows },
    addedOutputs && { caption: "Added outputs", excerpt: addedOutputs }
  ].filter((table2) => table2 !== void 0);
}
var MAX_EDIT_LENGTH = 200;
function bodyDiff({ before, after }) {
  const options = { context: 2, maxEditLength: MAX_EDIT_LENGTH };
  const patch = structuredPatch("", "", String(before), String(after), "", "", options);
  if (!patch) return { language: "asm", text: String(after) };
  return { language: "diff", text: patch.hunks.map(({ lines }) => lines.join("\n")).join("\n ...\n") };
}

// src/views/findings/fold.ts
var MAX_CASES_NAMED = 6;
var MAX_SEPARATE = 2;
var MAX_VARIANTS = 16;
function foldCases(findings) {
  const alike = groupBy(findings, contentKey).map((group) => ({
    ...group[0],
    cases: [...new Set(group.flatMap(({ cases }) => cases))]
  }));
  const byProbe = groupBy(
    alike,
    (one, i) => one.tables.length > 0 && one.kind !== "new" ? `${one.kind} ${one.probe}` : String(i)
  );
  return byProbe.flatMap((group) => group.length > MAX_SEPARATE ? [digestSweep(group)] : group.map(nameCases));
}
function foldDevices(findings) {
  const kinds = Object.keys(HEADINGS);
  return groupBy(findings, (one) => contentKey(one) + JSON.stringify(one.cases)).map((group) => ({ ...group[0], devices: group.flatMap(({ devices }) => devices) })).sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
function contentKey({ kind, probe, summary, notes, listings, tables, digest }) {
  return JSON.stringify([kind, probe, summary, notes, listings, tables.map(({ labels }) => labels), digest]);
}
function nameCases(one) {
  if (one.cases.length < 2 || ["new", "warning", "skipped"].includes(one.kind)) return one;
  return { ...one, notes: [...one.notes, ["In ", code(listed(one.cases, MAX_CASES_NAMED)), "."]] };
}
function digestSweep(group) {
  const names = (one) => one.cases.length > 1 ? listed(one.cases, 2) : titleOf(one);
  const variants = group.slice(0, MAX_VARIANTS).map((one) => [code(names(one)), ": ", ...one.summary]);
  if (group.length > MAX_VARIANTS) variants.push([`And ${counted(group.length - MAX_VARIANTS, "more way")}.`]);
  const distinct = (items) => groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
  return {
    ...group[0],
    cases: group.flatMap(({ cases }) => cases),
    summary: [`its cases differ in ${group.length} ways.`],
    notes: [...variants, ...distinct(group.flatMap(({ notes }) => notes)).slice(0, MAX_VARIANTS)],
    listings: distinct(group.flatMap(({ listings }) => listings)).slice(0, 1),
    tables: group.flatMap(
      (one) => one.tables.map((table2) => ({
        ...table2,
        cases: one.cases,
        caption: [names(one), table2.caption].filter(Boolean).join(": ")
      }))
    ),
    digest: group.map(({ digest }) => digest).join()
  };
}

// src/views/findings/results.ts
function resultsFinding(results) {
  const { cases, description, swept, unexamined } = results;
  const notes = [...axisNotes(results), ...inexactNotes(results.inexact), settingsNote(results)];
  if (description) notes.unshift([description]);
  if (unexamined > 0) notes.push([`All this leaves out ${counted(unexamined, "case")} with yet other results.`]);
  const outcomes = swept ? `, with ${unexamined > 0 ? "more than " : ""}${swept.outcomes} distinct outcomes` : cases.length > 1 ? ", the same in every case" : "";
  return finding("new", results, {
    cases,
    summary: [`${counted(results.rowCount, "row")}${outcomes}.`],
    notes,
    listings: [{ language: "asm", text: results.definition.body }],
    tables: tablesOf2(results),
    digest: results.digest
  });
}
function axisNotes({ axes }) {
  const notes = axes.flatMap(({ name, effect }) => {
    if (!effect) return [[code(name), ": no two of these cases differ in it alone."]];
    return effect.differing > 0 ? [[code(name), ` changes ${shareText(effect)}${causesText(effect)}.`]] : [];
  });
  const idle = axes.filter(({ effect }) => effect?.differing === 0).map(({ name }) => [code(name)]);
  if (idle.length > 0) notes.push([...joined(idle, ", "), idle.length === 1 ? " changes nothing." : " change nothing."]);
  return notes;
}
function settingsNote({ definition, varying }) {
  const modes = Object.entries(definition.modes).filter(([name]) => !varying.includes(name));
  const wave = varying.includes("wave_size") ? "" : ` in wave${definition.waveSize}`;
  return ["Under ", modes.length > 0 ? code(pointText(modes)) : "the swept modes", `${wave}.`];
}
function tablesOf2({ swept, steady, unexamined }) {
  if (!swept) return [{ excerpt: steady }];
  const { excerpt, labels, outcomes } = swept;
  const part = labels.length < outcomes ? `, in the first ${labels.length} outcomes` : "";
  return [
    { caption: `What the sweep changes${part}`, excerpt, labels },
    { caption: `The same in every case${unexamined > 0 ? " examined" : ""}`, excerpt: steady, minor: true }
  ];
}

// src/views/findings/status.ts
var FAILURES = {
  assembly: "it does not assemble.",
  fault: "it faulted.",
  timeout: "it ran out of time.",
  unsupported: "it is not supported."
};
var MAX_EXAMPLES = 8;
function statusFindings(entry) {
  const { status, failure, expectations, warnings = [], note } = entry;
  const found = warnings.map((warning) => finding("warning", entry, { summary: problemPhrase(warning) }));
  if (failure) {
    const listings = [{ language: "text", text: formatProblem(failure) }];
    found.push(finding("failed", entry, { summary: [FAILURES[failure.kind]], listings }));
  }
  if (expectations?.unmet) found.push(finding("unmet", entry, unmetParts(expectations)));
  if (status === "skipped") found.push(finding("skipped", entry, { summary: [note ?? ""] }));
  if (status === "removed") found.push(finding("removed", entry, { summary: [note ?? "no longer in the manifest."] }));
  return found;
}
function problemPhrase({ file, line, message }) {
  return file === void 0 ? [message] : [code(line === void 0 ? file : `${file}:${line}`), ` ${message}`];
}
function unmetParts({ checked, unmet, examples }) {
  const notes = examples.slice(0, MAX_EXAMPLES).map(({ row, column, expected, actual }) => {
    return [`Row ${row}, `, code(column), ": expected ", code(expected), ", got ", code(actual), "."];
  });
  return {
    summary: [`${formatCount(unmet)} of ${formatCount(checked)} pinned values ${unmet === 1 ? "is" : "are"} not met.`],
    notes
  };
}

// src/views/findings/collect.ts
function collectFindings(input) {
  const { devices, disagreements = [], errors = [] } = input;
  const labels = deviceLabels(devices.map(({ comparison }) => comparison.after));
  const sides = [input.base?.label ?? "baseline", input.head.label];
  const manifest = groupBy(errors, ({ file }) => file ?? "").map((problems) => {
    const listings = [{ language: "text", text: problems.map(formatProblem).join("\n") }];
    return finding(
      "error",
      { probe: problems[0].file ?? "manifest" },
      { summary: [`${counted(problems.length, "error")}.`], listings }
    );
  });
  return foldDevices([
    ...manifest,
    ...devices.flatMap((device, i) => deviceFindings(device, labels[i], sides)),
    ...foldCases(disagreements.map(disagreementFinding))
  ]);
}
function deviceFindings({ comparison, surprises }, label, sides) {
  const surprising = surprises?.cases.filter(({ result }) => result?.reason === "model") ?? [];
  const findings = [
    ...comparison.cases.flatMap((entry) => [...statusFindings(entry), changeFinding(entry, sides) ?? []].flat()),
    ...newFindings(comparison),
    ...surprising.flatMap((entry) => changeFinding(entry, ["emulator", label]) ?? [])
  ];
  return foldCases(findings).map((one) => ({ ...one, devices: [label] }));
}
function newFindings({ cases, results }) {
  const notes = new Map(cases.map(({ name, note }) => [name, note]));
  return results.map(resultsFinding).map((one) => {
    const reasons = new Set(one.cases.flatMap((name) => notes.get(name) ?? []));
    return { ...one, notes: [...one.notes, ...[...reasons].map((reason) => [`Nothing to compare with: ${reason}.`])] };
  });
}

// src/views/findings/grid.ts
var SPOTS_SEARCHED = 4096;
function gridOf({ excerpt, labels = [] }, limit) {
  const { inputColumns, outputColumns, inputs, rows, sides, total } = excerpt;
  const start = (line) => [
    String(rows[line] + 1),
    ...inputColumns.map(({ type, word }) => decode(type, inputs.words, line * inputs.width + word))
  ];
  const headers = ["Row", ...inputColumns.map(({ name }) => name)];
  const cut = (shown, noun) => shown < total ? `${formatCount(shown)} of ${formatCount(total)} ${noun}` : void 0;
  if (!excerpt.causes) {
    const lines2 = Array.from({ length: Math.min(rows.length, limit) }, (_, line) => [
      ...start(line),
      ...outputColumns.map((column) => resultAt(sides[0], line, column))
    ]);
    return { headers: [...headers, ...outputColumns.map(({ name }) => name)], lines: lines2, cut: cut(lines2.length, "rows") };
  }
  const named = outputColumns.length > 1;
  const lines = varied(spotsOf(excerpt, Math.max(limit, SPOTS_SEARCHED)), limit).map(({ line, column, cause }) => [
    ...start(line),
    ...named ? [column.name] : [],
    ...sides.map((side) => resultAt(side, line, column)),
    CAUSE_NAMES[cause]
  ]);
  return {
    headers: [...headers, ...named ? ["Output"] : [], ...labels, "Cause"],
    lines,
    cut: cut(lines.length, "differences")
  };
}
function briefGridOf(table2, limit) {
  const grid = gridOf(table2, limit);
  if (!table2.excerpt.causes || grid.lines.some((line) => line.at(-1) !== "other")) return grid;
  return { ...grid, headers: grid.headers.slice(0, -1), lines: grid.lines.map((line) => line.slice(0, -1)) };
}
function resultAt(results, line, { type, word }) {
  const at = line * results.outputs.width + word;
  const decoded = decode(type, results.outputs.words, at);
  const mark = markOf(results, at, TYPE_WORDS[type]);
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
function varied(spots, limit) {
  if (spots.length <= limit) return spots;
  const seen = new Uint32Array(CAUSE_NAMES.length);
  const ranked = spots.map((spot, order) => ({ spot, order, rank: seen[spot.cause]++ }));
  const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, limit);
  return chosen.sort((a, b) => a.order - b.order).map(({ spot }) => spot);
}

// src/views/html/page-script.ts
var PAGE_SCRIPT = String.raw`
const LINES_AT_ONCE = 100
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

function table({ caption, headers, lines, sides, cut }) {
  const body = make('tbody', [])
  const more = paged(lines, LINES_AT_ONCE, (line) => {
    const compared = sides > 1 ? line.slice(-1 - sides, -1) : []
    body.append(make('tr', line.map((content) => cell(content, compared))))
  })
  const head = make('thead', make('tr', headers.map((header) => make('th', header))))
  return [
    caption ? make('p', caption + ':') : '',
    make('div', make('table', [head, body]), 'scroll'),
    more,
    cut ? make('p', 'This page holds ' + cut + '. The rest are in the reports.', 'count') : '',
  ]
}

function listing({ language, text }) {
  const style = (line) => language === 'diff' && { '+': 'added', '-': 'removed' }[line[0]]
  return make('pre', text.split('\n').map((line) => make('span', line + '\n', style(line))))
}

function section({ title, summary, notes, listings, tables }) {
  return make('section', [
    make('p', [make('strong', title), ...phrase(summary)]),
    make('ul', notes.map((note) => make('li', phrase(note)))),
    ...listings.map(listing),
    ...tables.flatMap(table),
  ])
}

function narrowed(one, name, cause, gpu) {
  const has = (text) => text.toLowerCase().includes(name)
  if (!one.names.some(has) || (gpu && !one.gpus.includes(gpu))) return []
  const named = one.tables.filter(({ cases }) => !cases || cases.some(has))
  const tables = (named.length > 0 ? named : one.tables)
    .map((some) => (cause ? { ...some, lines: some.lines.filter((line) => some.sides > 1 && line.at(-1) === cause) } : some))
    .filter(({ lines }) => lines.length > 0)
  return cause && tables.length === 0 ? [] : [{ ...one, tables }]
}

function show() {
  const { name, cause, gpu } = form.elements
  const found = sections.flatMap((one) => narrowed(one, name.value.trim().toLowerCase(), cause.value, gpu.value))
  const differences = found.flatMap(({ tables }) => tables).reduce((sum, { sides, lines }) => sum + (sides > 1 ? lines.length : 0), 0)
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
function renderHtml(input) {
  const overview = overviewOf(input);
  const findings = collectFindings(input);
  const cellsEach = fairShare(
    findings.flatMap(({ tables }) => tables.map(({ excerpt }) => excerpt.total * cellsPerLine(excerpt)))
  );
  const sections = findings.map((one) => sectionOf(one, cellsEach));
  const causes = /* @__PURE__ */ new Set();
  for (const { sides, lines } of sections.flatMap(({ tables }) => tables))
    if (sides > 1) for (const line of lines) causes.add(String(line.at(-1)));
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
<label>Cause ${select("cause", causes)}</label>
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
function cellsPerLine({ inputColumns, outputColumns, sides, causes }) {
  return 1 + inputColumns.length + (causes ? sides.length + 2 : outputColumns.length);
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
  return {
    heading: HEADINGS[one.kind],
    title: titleOf(one),
    names: [one.probe, ...one.cases],
    gpus: one.among ?? one.devices,
    summary: [scopeOf(one), ...one.summary],
    notes: one.notes,
    listings: one.listings.map(({ language, text: text2 }) => ({
      language,
      text: firstLines(text2, MAX_LISTING_LINES, 1e3).join("\n")
    })),
    tables: one.tables.map((table2) => {
      const { headers, lines, cut } = gridOf(table2, Math.ceil(cellsEach / cellsPerLine(table2.excerpt)));
      const cells = lines.map(
        (line) => line.map((cell) => typeof cell === "string" ? cell : [cell.hex, cell.value])
      );
      return {
        caption: table2.caption,
        cases: table2.cases,
        headers,
        lines: cells,
        sides: table2.excerpt.sides.length,
        cut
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
  return `'sha256-${createHash3("sha256").update(source).digest("base64")}'`;
}

// src/views/markdown/section.ts
var MAX_OPEN_LINES = 16;
var MAX_OPEN_MINOR_LINES = 4;
var PREVIEW_LINES = 8;
var MAX_TABLES = 3;
var [PAGE_WIDTH, CELL_PADDING] = [104, 4];
function section(one, limit) {
  const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0);
  const hidden = tables.length - MAX_TABLES;
  return paragraphs([
    `**${text(oneLine(titleOf(one), 200).trim() || "?")}**${phrase([scopeOf(one), ...one.summary])}`,
    one.notes.map((note) => `- ${lineStart(phrase(note))}`).join("\n"),
    ...one.listings.map((listing) => listingBlock(listing, limit)),
    ...tables.slice(0, MAX_TABLES).map((some) => tableBlock(some, limit)),
    hidden > 0 ? `<sub>Not shown: ${counted(hidden, "more table")}.</sub>` : ""
  ]);
}
function listingBlock({ language, text: text2 }, limit) {
  if (language === "text") return fence(firstLines(text2, Math.max(limit, PREVIEW_LINES), 500), language);
  if (limit === 0) return "";
  const lines = firstLines(text2, Math.max(limit, MAX_OPEN_LINES));
  const block = fence(lines, language);
  return lines.length > MAX_OPEN_LINES + 1 ? folded(language === "diff" ? "The edit" : "The body", block) : block;
}
function tableBlock(some, limit) {
  const caption = some.caption ? `${lineStart(text(some.caption))}:` : "";
  const whole = briefGridOf(some, limit);
  if (whole.lines.length <= (some.minor ? MAX_OPEN_MINOR_LINES : MAX_OPEN_LINES))
    return paragraphs([caption, gridTable(whole), whole.cut ? `<sub>Showing ${whole.cut}.</sub>` : ""]);
  const all = whole.cut ?? `all ${formatCount(whole.lines.length)} ${some.labels ? "differences" : "rows"}`;
  const preview = some.minor ? "" : gridTable(briefGridOf(some, PREVIEW_LINES));
  return paragraphs([caption, preview, folded(`Show ${all}`, gridTable(whole))]);
}
function gridTable({ headers, lines }) {
  const lengthOf = (cell) => typeof cell === "string" ? cell.length : cell.hex.length + cell.value.length + 1;
  const width = headers.reduce(
    (sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))),
    0
  );
  const gap = width > PAGE_WIDTH ? "<br>" : " ";
  const cellText = (cell) => typeof cell === "string" ? text(oneLine(cell, 80)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`;
  return table(
    headers.map((header2) => text(oneLine(header2, 160))),
    lines.map((line) => line.map(cellText)),
    (column) => column === 0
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
  const top = fitTop(overview, maxLength / 2);
  const url = overview.devices.flatMap(({ urls }) => urls).at(0);
  const attempt = (kept, limit2) => fitted(blocks(top, kept, limit2, cutNote(findings, kept, limit2, url)), maxLength);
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
function cutNote(all, kept, limit, url) {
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
  const shortened = kept.some(({ tables }) => tables.some(({ excerpt }) => excerpt.total > limit));
  const cuts = shortened ? [...dropped, limit === 0 ? "all tables" : `each table's lines past ${limit}`] : dropped;
  if (cuts.length === 0) return void 0;
  const where = url ? link("the reports", url) : "the reports";
  return `---

**Cut to fit:** ${cuts.map(text).join("; ")}. Everything is in ${where}.`;
}
function bareVerdict({ verdict, cautions }, maxLength) {
  const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => lineStart(text(caution)))];
  return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength);
}
function fitTop(overview, room) {
  const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count)) <= room);
  return topOf(overview, Math.max(lines, 1));
}
function topOf({ verdict, commits, cautions, headers, devices, notes }, most) {
  const first = (lines) => {
    const shown = lines.slice(0, most).map((line) => lineStart(text(line)));
    return lines.length > most ? [...shown, `And ${counted(lines.length - most, "more note")}.`] : shown;
  };
  const linked = devices.some(({ urls }) => urls.length > 0);
  const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
    const links = urls.slice(0, most).map((url, i) => link(urls.length > 1 ? `reports ${i + 1}` : "reports", url));
    return [text(title), ...counts, ...linked ? [links.join(", ")] : []];
  });
  return paragraphs([
    `### hw-oracle: ${verdict}
${phrase(commits)}`.trim(),
    cautions.length > 0 ? `> [!WARNING]
> ${first(cautions).join("\n>\n> ")}` : "",
    rows.length > 0 ? table(["GPU", ...headers, ...linked ? [""] : []], rows, (column) => column > 0 && column <= headers.length) : "",
    devices.length > most ? `And ${counted(devices.length - most, "more GPU")}.` : "",
    ...first(notes)
  ]);
}

// src/action/publish.ts
var LOGGED = {
  created: "Posted the comment.",
  updated: "Updated the comment.",
  superseded: "The comment already answers a newer request, and is left as it is.",
  withheld: "Nothing changed, so no comment is started."
};
async function writePage(folder, findings) {
  await writeFile(path5.join(folder, PAGE_FILE), renderHtml(findings));
}
async function upload(step, name, folder) {
  if (!step.settings.upload) return void 0;
  step.signal.throwIfAborted();
  try {
    const id = await uploadFolder(name, folder, step.settings.retentionDays);
    const url = artifactUrl(step.job, id);
    setOutputs({ "artifact-name": name, "artifact-id": id, "artifact-url": url });
    return url;
  } catch (error) {
    failStep(messageOf(error));
    return void 0;
  }
}
function summarise(findings) {
  const kinds = findings.devices.map(({ comparison }) => comparison.after.setup?.kind);
  writeSummary(renderComment(findings, MAX_SUMMARY_BYTES));
  setOutputs({ ...tally(findings), "hardware-executed": kinds.length > 0 && kinds.every((it) => it === "hardware") });
  annotateFindings(findings);
}
async function comment(step, { pull, order }, findings) {
  const { settings, job } = step;
  if (pull === void 0 || settings.comment === "false") return void 0;
  const stamp = { key: settings.key, order, attempt: job.attempt };
  const text2 = renderComment(findings, roomInComment(stamp));
  const mayCreate = settings.comment === "true" || conditionsOf(findings).length > 0;
  try {
    const posted = await postComment(step.github, pull, stamp, text2, mayCreate);
    log(LOGGED[posted.action]);
    setOutputs({ "comment-url": posted.url });
    return posted;
  } catch (error) {
    if (isForbidden(error)) annotate("notice", "The token cannot comment, so the results are in the job summary only.");
    else failStep(`The results are in the job summary only: ${explainFailure(error)}`);
    return void 0;
  }
}
async function publish(step, subject, findings) {
  const { mode, failOn, key } = step.settings;
  const { verdict } = overviewOf(findings);
  const failures = conditionsOf(findings).filter(
    (it) => failOn.includes(it) && !(it === "changes" && isOwnBase(subject))
  );
  summarise(findings);
  log(`hw-oracle: ${verdict}`);
  if (failures.length > 0) failStep(`"fail-on" has ${failures.join(" and ")}: ${verdict}`);
  step.signal.throwIfAborted();
  if (mode === "measure") return;
  if ((await comment(step, subject, findings))?.action === "superseded") return;
  const isEmulated = findings.devices.some(({ comparison }) => comparison.after.setup?.kind !== "hardware");
  const description = isEmulated ? `Not hardware: ${verdict}` : verdict;
  const state = failures.length > 0 || findings.devices.length === 0 ? "failure" : "success";
  await showStatus(step.github, step.job, { commit: subject.commit, key, state, description });
}

// src/github/timeline.ts
var MAX_DELAY_MS = 6e4;
var SKEW_MS = 2e3;
function timeOf(event) {
  return Date.parse(event.created_at ?? "");
}
function isDisturbed(events, run, since) {
  return events.some((event) => {
    if (timeOf(event) > timeOf(run)) return false;
    if (event.event === "head_ref_force_pushed") return timeOf(event) >= since;
    return event.actor?.id === run.actor.id && timeOf(event) > since + SKEW_MS;
  });
}
async function labelsBehind({ api, repository }, pull, run, label) {
  const query = { ...repository, issue_number: pull, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEventsForTimeline, query);
  const lastChange = new Map(events.flatMap((event) => event.label ? [[event.label.name, event]] : []));
  const others = events.filter((event) => event.event !== "labeled" || !parseLabel(event.label?.name ?? "", label));
  return [...lastChange].flatMap(([name, event]) => {
    const delay = timeOf(run) - timeOf(event);
    const fresh = event.event === "labeled" && delay >= -SKEW_MS && delay <= MAX_DELAY_MS;
    const explains = fresh && event.actor?.id === run.actor.id && !isDisturbed(others, run, timeOf(event));
    return explains && parseLabel(name, label) || [];
  });
}

// src/github/authorise.ts
var TRUSTED_EVENTS2 = ["push", "schedule", "workflow_dispatch", "merge_group"];
function isPullRequestEvent(job) {
  return job.event === "pull_request" || job.event === "pull_request_target";
}
function isFork({ head, base }) {
  return head.repo?.id !== base.repo.id;
}
function needsLabel(pull, { requireLabel }) {
  return requireLabel === "true" || requireLabel === "forks" && isFork(pull);
}
function requestFor(pull, commit, order, labels) {
  return { commit, pull: pull.number, base: { branch: pull.base.ref, commit: pull.base.sha }, order, labels };
}
function readPullRequestEvent(job, policy) {
  const { action, label, pull_request: pull } = job.payload;
  if (action === "labeled") {
    const asked = label && parseLabel(label.name, policy.label);
    if (asked) return requestFor(pull, pull.head.sha, job.runId, [asked]);
    return { refused: `the label that was set is not "${policy.label}"` };
  }
  if (!needsLabel(pull, policy)) return requestFor(pull, pull.head.sha, job.runId, []);
  const standing = isFork(pull) ? [] : pull.labels.flatMap(({ name }) => parseLabel(name, policy.label) ?? []);
  if (standing.length > 0) return requestFor(pull, pull.head.sha, job.runId, standing);
  return { refused: `this commit has not been labelled "${policy.label}"` };
}
function lacksRole(login, policy) {
  return { refused: `${login} set the label, but lacks the ${policy.labelRole} role` };
}
async function fromPullRequest(github, job, policy) {
  const request = readPullRequestEvent(job, policy);
  const { action, sender, pull_request: pull } = job.payload;
  if ("refused" in request || action !== "labeled" || !needsLabel(pull, policy)) return request;
  return await hasRole(github, sender.login, policy.labelRole) ? request : lacksRole(sender.login, policy);
}
async function fromWorkflowRun(github, job, policy) {
  const { workflow_run: run } = job.payload;
  if (run.event !== "pull_request") return { refused: `the requesting run came from "${run.event}", not from a label` };
  const source = run.head_repository;
  if (!source) return { refused: "the pull request's repository is gone" };
  const head = `${source.owner.login}:${run.head_branch}`;
  const { data: pulls } = await github.api.rest.pulls.list({ ...github.repository, head, state: "open", per_page: 100 });
  for (const pull of pulls.filter((candidate) => candidate.head.repo?.id === source.id)) {
    const labels = await labelsBehind(github, pull.number, run, policy.label);
    const request = requestFor(pull, run.head_sha, run.id, labels);
    if (!needsLabel(pull, policy)) return request;
    if (labels.length === 0) continue;
    return await hasRole(github, run.actor.login, policy.labelRole) ? request : lacksRole(run.actor.login, policy);
  }
  return {
    refused: `no open pull request has a label "${policy.label}" that ${run.actor.login} set just before this run. To measure, set the label again (take it off first if it is on)`
  };
}
async function authorise(github, job, policy) {
  if (isPullRequestEvent(job)) return fromPullRequest(github, job, policy);
  if (job.event === "workflow_run") return fromWorkflowRun(github, job, policy);
  if (!TRUSTED_EVENTS2.includes(job.event)) return { refused: `"${job.event}" events never start a measurement` };
  return { commit: job.commit, base: { branch: job.defaultBranch }, order: job.runId, labels: [] };
}
async function useUpLabels(github, job, { pull, labels }) {
  const mustSucceed = job.event === "workflow_run";
  if (pull === void 0) return void 0;
  for (const { name } of labels) {
    try {
      const taken = await takeLabel(github, pull, name);
      if (!taken && mustSucceed) return { refused: `another run has used the label "${name}"` };
    } catch (error) {
      if (mustSucceed || !isForbidden(error)) throw error;
      annotate("notice", `The token is read-only, so "${name}" stays on. To measure again, take it off and set it.`);
    }
  }
  return void 0;
}

// src/action/subject.ts
function decline(reason) {
  annotate("notice", `Nothing is measured: ${reason}.`);
  return void 0;
}
function narrowing({ labels }) {
  const targets = labels.flatMap(({ target }) => target ?? []);
  return targets.length > 0 && targets.length === labels.length ? targets : void 0;
}
async function baseOf({ github, job }, { pull, commit, base }) {
  const onDefaultBranch = pull === void 0 && job.ref === `refs/heads/${job.defaultBranch}`;
  const tip = base.commit ?? base.branch;
  return { branch: base.branch, commit: onDefaultBranch ? commit : await mergeBase(github, tip, commit) };
}
async function requestedSubject(step) {
  const { github, job, settings } = step;
  if (job.event === "workflow_run" && ["measure", "report"].includes(settings.mode))
    throw new OracleError('Under workflow_run a label is good for one job: pass this step the "plan" of "mode: plan"');
  const request = await authorise(github, job, settings);
  if ("refused" in request) return decline(request.refused);
  const narrowedTo = narrowing(request);
  const [target] = settings.target;
  if (target && narrowedTo?.includes(target) === false) return decline(`the label asks for ${narrowedTo.join(", ")}`);
  const base = await baseOf(step, request);
  const refusal = settings.mode === "measure" ? void 0 : await useUpLabels(github, job, request);
  if (refusal) return decline(refusal.refused);
  return { commit: request.commit, pull: request.pull, order: request.order, base, narrowedTo };
}
function offlineSubject({ job, settings }) {
  const request = isPullRequestEvent(job) ? readPullRequestEvent(job, settings) : void 0;
  if (request && "refused" in request) return decline(request.refused);
  const commit = workspaceCommit() ?? job.commit;
  return { commit, pull: request?.pull, order: job.runId, base: { branch: job.defaultBranch, commit } };
}
async function findSubject(step) {
  const subject = step.settings.plan?.subject ?? (step.isOffline ? offlineSubject(step) : await requestedSubject(step));
  const approved = subject !== void 0 && step.settings.mode !== "plan";
  setOutputs({ approved, commit: subject?.commit, "pull-request": subject?.pull });
  return subject;
}

export {
  PARTS,
  NO_DEVICE,
  deviceOf,
  listArtifacts,
  mergeShards,
  fetchParts,
  readPart,
  readDevicePart,
  whyUnusable,
  isOwnBase,
  measuredBaseline,
  findBaseline,
  definitionChanges,
  canExplain,
  Differences,
  digestOf,
  outputColumnsOf,
  Excerpter,
  Agreement,
  compareDevice,
  findingsOf,
  deviceTitle,
  deviceLabels,
  reportFields,
  indexText,
  openObject,
  CLOSING,
  showStatus,
  writePage,
  upload,
  summarise,
  publish,
  findSubject
};
