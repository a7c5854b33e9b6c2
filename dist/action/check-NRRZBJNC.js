import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  annotateOnce,
  failStep,
  filesByApi,
  folderSource,
  readCases,
  readFleet,
  readsWorkspace,
  setOutputs,
  workspace,
  writeSummary,
  writeWhole
} from "./chunk-OHR55TXO.js";
import {
  annotate,
  fence,
  firstLines,
  log,
  pullOfEvent,
  table,
  text
} from "./chunk-A6LWG2GJ.js";
import "./chunk-FZKDJR52.js";
import "./chunk-SPNEZ6RT.js";
import "./chunk-TTKYDTN6.js";
import {
  whyNotExhaustible
} from "./chunk-DTBYODUT.js";
import "./chunk-PSGTVMUA.js";
import {
  findWarnings,
  formatWarnings,
  needsListing,
  prepareCases,
  runsOn
} from "./chunk-IYJU35U5.js";
import "./chunk-FP6LGB4K.js";
import {
  textOf,
  withModes
} from "./chunk-WQZLFX7O.js";
import "./chunk-WWMNA5VZ.js";
import {
  parseTarget
} from "./chunk-GS4SZ76S.js";
import "./chunk-JKMDYWNP.js";
import "./chunk-FUN4INQE.js";
import {
  registersIn,
  writtenInstructions
} from "./chunk-IMV2HJ3Y.js";
import "./chunk-CWSQD7AC.js";
import {
  counted,
  groupBy
} from "./chunk-RUR6Y3ST.js";
import {
  TOOL_DEADLINE_MS,
  supervise
} from "./chunk-PCRALJIO.js";
import "./chunk-67G4YMP7.js";
import "./chunk-AQRG5LEG.js";
import "./chunk-WT7QEZJU.js";
import "./chunk-MRENHMUB.js";
import {
  OracleError,
  fileError,
  formatProblem
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/check-folder.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
function disassembly({ name, waveSize }, target, { object, insertedWaits = [] }, listing2) {
  const code = Buffer.from(textOf(object));
  const lines = listing2.map(({ text: text2, offset, location }, index) => {
    const end = listing2[index + 1]?.offset ?? object.kernels[0].marks.at(-1);
    const words = Buffer.from(code.subarray(offset, end)).swap32().toString("hex").match(/.{8}/g) ?? [];
    const assembly = text2 ?? `.long ${words.map((word) => `0x${word}`).join(", ")}`;
    return `${assembly.padEnd(72)} ; ${words.join(" ")}${location.line ? `, line ${location.line}` : ""}`;
  });
  const waits = insertedWaits.map(({ line, text: text2 }) => `; ${text2} is inserted before line ${line} of the body`);
  return [`; ${name}, for ${target} in wave${waveSize}`, ...waits, ...lines, ""].join("\n");
}
function openCheckFolder(folder) {
  const attempt = (write) => {
    try {
      write();
    } catch (error) {
      throw fileError(folder, "write", error);
    }
  };
  attempt(() => mkdirSync(folder, { recursive: true }));
  return {
    add: (testCase, target, built, listing2) => attempt(() => {
      mkdirSync(path.join(folder, target.name), { recursive: true });
      writeFileSync(
        path.join(folder, target.name, `${testCase.name}.hsaco`),
        withModes(built.object, target, testCase.modes).bytes
      );
      writeFileSync(
        path.join(folder, target.name, `${testCase.name}.s`),
        disassembly(testCase, target.name, built, listing2)
      );
    }),
    finish: (summary) => writeWhole(path.join(folder, "check.json"), [Buffer.from(`${JSON.stringify(summary, null, 2)}
`)])
  };
}

// src/jobs/check-cases.ts
function unassembled({ name }, target, outcome) {
  if (outcome.status === "skipped") return { name, target, status: "skipped", problem: { message: outcome.reason } };
  const { file, line, message } = outcome.failure;
  return { name, target, status: "failed", problem: { file, line, message } };
}
function noteRawWords(readings, target, listing2) {
  const raw = listing2.filter((instruction) => instruction.raw);
  for (const instructions of groupBy(raw, ({ location }) => location.line)) {
    const key = JSON.stringify(instructions[0].location);
    const reading = readings.get(key) ?? { place: instructions[0].location, texts: /* @__PURE__ */ new Map() };
    reading.texts.set(target, instructions.map(({ text: text2 }) => text2 ?? "nothing that LLVM knows").join("; "));
    readings.set(key, reading);
  }
}
function ambiguousRawWords(readings) {
  const essence = (text2) => JSON.stringify([text2.match(/(^|; )\w+/g), registersIn(text2).filter(({ kind }) => kind === "v")]);
  return [...readings.values()].filter(({ texts }) => new Set([...texts.values()].map(essence)).size > 1).map(({ place, texts }) => ({
    ...place,
    message: `this .long decodes differently: ${[...texts].map(([target, text2]) => `on ${target} as ${text2}`).join(", ")}`
  }));
}
function inspect(testCase, built, target, { summary, readings }) {
  const checked = { name: testCase.name, target: target.name };
  if ("status" in built) return unassembled(testCase, target.name, built);
  const problem = testCase.rows.kind === "exhaustive" ? whyNotExhaustible(testCase) : void 0;
  if (problem) return { ...checked, status: "failed", problem };
  const instructions = built.listing ?? writtenInstructions(testCase.body);
  for (const warning of [...built.warnings, ...findWarnings(testCase, instructions)]) summary.warnings.push(warning);
  noteRawWords(readings, target.name, built.listing ?? []);
  return { ...checked, status: "assembled", inserted_waits: built.insertedWaits };
}
function withSecondBody(testCase) {
  return testCase.sameAs ? [testCase, { ...testCase, body: testCase.sameAs.body, sameAs: void 0 }] : [testCase];
}
async function checkTarget(cases, target, options, progress) {
  const { summary, folder } = progress;
  const firstBodies = new Set(cases);
  await supervise(async (supervisor) => {
    summary.targets.push({
      target: target.name,
      assembler: await supervisor.openAssembler(target.name, options.assembler)
    });
    const listings = /* @__PURE__ */ new WeakMap();
    const listingOf = async ({ body }, { object, kernel, listing: listing2 }) => {
      const known = listings.get(kernel) ?? (needsListing(body) ? listing2 : void 0);
      const [listed] = known ? [known] : await supervisor.call(TOOL_DEADLINE_MS, "disassemble", object, [{ body, kernel }]);
      listings.set(kernel, listed);
      return listed;
    };
    const separately = folder !== void 0;
    for await (const batch of prepareCases(cases.flatMap(withSecondBody), target, supervisor, { separately })) {
      for (const [testCase, built] of batch) {
        const checked = inspect(testCase, built, target, progress);
        if (!firstBodies.has(testCase)) {
          if (summary.cases.at(-1)?.status === "assembled" && checked.problem) summary.cases.splice(-1, 1, checked);
          continue;
        }
        summary.cases.push(checked);
        if (folder && !("status" in built)) folder.add(testCase, target, built, await listingOf(testCase, built));
      }
    }
  });
}
async function checkCases(cases, options) {
  const targets = [...new Set(options.targets.map((text2) => parseTarget(text2).name))].map(parseTarget);
  if (targets.length === 0) throw new OracleError("Name at least one target to check for, such as gfx1030");
  const summary = { hardware_executed: false, targets: [], cases: [], warnings: [] };
  const progress = {
    summary,
    readings: /* @__PURE__ */ new Map(),
    folder: options.out === void 0 ? void 0 : openCheckFolder(options.out)
  };
  for (const target of targets) await checkTarget(cases, target, options, progress);
  const fromReading = [...new Set(cases.map(({ warnings: warnings2 = [] }) => warnings2))].flat();
  const ofFormats = cases.flatMap(
    (testCase) => formatWarnings(
      testCase,
      targets.filter(({ name }) => runsOn(testCase, name))
    )
  );
  const warnings = [...fromReading, ...ofFormats, ...summary.warnings, ...ambiguousRawWords(progress.readings)];
  summary.warnings = [...new Map(warnings.map((warning) => [formatProblem(warning), warning])).values()];
  await progress.folder?.finish(summary);
  return summary;
}

// src/action/modes/check.ts
function sourceToCheck(step) {
  const pull = pullOfEvent(step.job);
  return readsWorkspace(step) ? folderSource(workspace()) : filesByApi(step, pull?.head.sha ?? step.job.commit);
}
function casesThat(status, { cases }) {
  return cases.filter((checked) => checked.status === status);
}
function tell(step, summary, errors) {
  const failed = casesThat("failed", summary);
  const failures = failed.flatMap(
    ({ name, target, problem }) => problem ? [[`${name} on ${target}`, problem]] : []
  );
  for (const problem of errors) annotate("error", problem);
  annotateOnce("error", failures);
  for (const problem of summary.warnings) annotate("warning", problem);
  const lines = [...errors.map(formatProblem), ...failures.map(([who, problem]) => `${who}: ${formatProblem(problem)}`)];
  const { verdict, markdown } = renderCheck(summary, lines);
  writeSummary(markdown);
  log(`hw-oracle check: ${verdict}`);
  const count = (cases) => new Set(cases.map(({ name }) => name)).size;
  setOutputs({ failed: count(failed), skipped: count(casesThat("skipped", summary)), "hardware-executed": false });
  if (lines.length > 0 && step.inputs.failOn.includes("errors")) failStep(`"fail-on" has errors: ${verdict}`);
}
async function check(step) {
  const { manifest, target, assembler } = step.inputs;
  const targets = [.../* @__PURE__ */ new Set([...target, ...(await readFleet(step)).map((runner) => runner.target)])];
  const cases = await readCases(sourceToCheck(step), manifest);
  if (cases instanceof OracleError)
    return tell(step, { hardware_executed: false, targets: [], cases: [], warnings: [] }, cases.problems);
  const summary = await checkCases(cases, { targets, assembler, out: step.results });
  setOutputs({ "run-folder": step.results });
  tell(step, summary, []);
}
var MAX_LINES = 200;
var STATUSES = ["assembled", "skipped", "failed"];
function listing(heading, lines) {
  return lines.length > 0 ? [`#### ${heading}`, fence(firstLines(lines.join("\n"), MAX_LINES), "text")] : [];
}
function targetTable({ targets, cases }) {
  const rows = targets.map(({ target, assembler }) => [
    target,
    text(`${assembler.name} ${assembler.version}`),
    ...STATUSES.map((status) => String(cases.filter((it) => it.target === target && it.status === status).length))
  ]);
  return rows.length > 0 ? [table(["Target", "Assembler", "Assembled", "Skipped", "Failed"], rows, (at) => at > 1)] : [];
}
function renderCheck(summary, errors) {
  const { cases, warnings } = summary;
  const assembled = new Set(cases.filter(({ status }) => status === "assembled").map(({ name }) => name));
  const outcome = errors.length > 0 ? counted(errors.length, "error") : `${counted(assembled.size, "case")} assembled`;
  const verdict = warnings.length > 0 ? `${outcome}, ${counted(warnings.length, "warning")}` : outcome;
  const blocks = [
    `### hw-oracle check: ${verdict}`,
    "Nothing was executed.",
    ...targetTable(summary),
    ...listing("Errors", errors),
    ...listing("Warnings", warnings.map(formatProblem))
  ];
  return { verdict, markdown: `${blocks.join("\n\n")}
` };
}
export {
  check,
  renderCheck
};
