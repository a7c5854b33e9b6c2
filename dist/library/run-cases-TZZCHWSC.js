import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  createRunWriter
} from "./chunk-P33PUROM.js";
import "./chunk-WBAUIHJ3.js";
import {
  deviceRequest,
  measureCases,
  ownSession,
  ownerLimits
} from "./chunk-SC5YQLTQ.js";
import {
  checkExpectations,
  locateManifest,
  readManifest
} from "./chunk-QTORV5ZQ.js";
import "./chunk-RYMLEUJM.js";
import {
  selectCases
} from "./chunk-Y2CJ5CBA.js";
import "./chunk-55C6VSKI.js";
import "./chunk-G5NF7NPZ.js";
import "./chunk-IHJ66U6K.js";
import "./chunk-YLDSQ3OZ.js";
import "./chunk-YL5B2QUF.js";
import "./chunk-IMV2HJ3Y.js";
import "./chunk-Z2GZFWYS.js";
import "./chunk-67G4YMP7.js";
import "./chunk-RZ6NJ43L.js";
import "./chunk-5XSUFRHW.js";
import {
  caseEntry
} from "./chunk-I3GQZJWF.js";
import {
  createReport
} from "./chunk-7N7GJXID.js";
import "./chunk-2BMH2QGW.js";
import "./chunk-5ARGSR4J.js";
import "./chunk-AKXTBTJJ.js";
import "./chunk-FHYMQC4K.js";
import "./chunk-4LDZACXJ.js";
import "./chunk-FDDPARTA.js";
import "./chunk-2F4A4QGQ.js";
import "./chunk-YLP2NUSS.js";
import {
  OracleError
} from "./chunk-CTRFZ2RZ.js";

// src/jobs/run-cases.ts
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
async function putAway(writer, index, interrupted, options) {
  if (!interrupted || !writer.hasEarlierRun())
    return { ...await writer.finish(index), folder: options.out, interrupted };
  if (!index.cases.some(({ status }) => status === "measured")) {
    options.onNote?.("The earlier run is kept.");
    return { index, report: (name) => Promise.reject(new OracleError(`${name} was not measured`)), interrupted };
  }
  const folder = await writer.moveBeside();
  const run = await writer.finish(index);
  options.onNote?.(`The earlier run is kept. What this one measured before it stopped is in ${folder}`);
  return { ...run, folder, interrupted };
}
async function record(session, cases, writer, limits, options) {
  const { setup, notes } = session.opened;
  const { commit, shard, only, signal, onNote } = options;
  const time = (/* @__PURE__ */ new Date()).toISOString();
  const entries = [];
  const onOutcome = (testCase, outcome) => {
    const measured = outcome.status === "measured" ? outcome : void 0;
    if (measured) {
      const report = createReport(testCase, measured, setup);
      writer.add(testCase.name, report);
      options.onReport?.(report);
    }
    const expectations = measured && checkExpectations(testCase.expectations, setup.device.target, measured.results);
    const entry = caseEntry(testCase, outcome, expectations);
    if (testCase.warnings) entry.warnings = [...testCase.warnings, ...entry.warnings];
    entries.push(entry);
    options.onProgress?.(entries.length, cases.length);
  };
  options.onStart?.(setup, notes);
  const [first, second] = cases.slice(0, 2).map(({ rows }) => rows);
  if (first === second && first?.kind === "table") writer.anticipate(first.table);
  let broken = false;
  const onBroken = () => void (broken = true);
  const onRowProgress = ({ name }, done, total) => options.onRows?.(done, total, name);
  const stopped = await measureCases(session, cases, { limits, signal, onOutcome, onNote, onBroken, onRowProgress });
  const index = { setup, commit, time, shard, only: only?.length ? only : void 0, stopped, cases: entries };
  return { index, interrupted: stopped !== void 0 && (broken || Boolean(signal?.aborted)) };
}
async function runCases(all, options, lend = ownSession()) {
  const cases = selectCases(all, options);
  const [request, limits] = [deviceRequest(options), ownerLimits()];
  const writer = await createRunWriter(options.out);
  try {
    const { index, interrupted } = await lend(request, (session) => record(session, cases, writer, limits, options));
    return await putAway(writer, index, interrupted, options);
  } finally {
    await writer.discard();
  }
}
async function git(folder, ...flags) {
  const options = { cwd: path.dirname(process.execPath), windowsHide: true };
  try {
    return (await promisify(execFile)("git", ["-C", path.resolve(folder), ...flags], options)).stdout.trim();
  } catch {
    return void 0;
  }
}
async function checkedOutCommit(root) {
  return existsSync(path.join(root, ".git")) ? git(root, "--git-dir=.git", "rev-parse", "--verify", "HEAD") : void 0;
}
var PROBES_PER_TURN = 8;
async function readBuildingAhead(manifest, coming, trustBody) {
  const backlog = [];
  let [builder, probes] = [void 0, 0];
  void coming.then((came) => builder = came);
  const all = await readManifest(manifest, trustBody, async (cases) => {
    backlog.push(...cases);
    if (++probes % PROBES_PER_TURN > 0) return;
    await setImmediate();
    if (builder) backlog.splice(0, builder.foresee(backlog));
  });
  void coming.then((came) => came.foresee(backlog, { areLast: true }));
  await setImmediate();
  return all;
}
async function runManifest(manifest, options, lend) {
  const runsAll = !options.only?.length && !options.shard;
  const [commit, cases] = await Promise.all([
    checkedOutCommit(locateManifest(manifest).root),
    runsAll && lend.builder ? readBuildingAhead(manifest, lend.builder, options.trustBody) : readManifest(manifest, options.trustBody)
  ]);
  return runCases(cases, { commit, ...options }, lend);
}
export {
  checkedOutCommit,
  git,
  runCases,
  runManifest
};
