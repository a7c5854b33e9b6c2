import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  WorkerProcess,
  descriptorOf,
  findTraps,
  prepareCases,
  readMode,
  registersIn,
  textOf,
  withModes,
  writeWhole
} from "./chunk-A34DTUXC.js";
import {
  annotateOnce,
  failStep,
  fence,
  folderSource,
  groupBy,
  readCases,
  readsWorkspace,
  setOutputs,
  sourceOf,
  table,
  text,
  workspace,
  writeSummary
} from "./chunk-JBEK6EUI.js";
import {
  annotate,
  firstLines,
  log
} from "./chunk-RI2WSUBI.js";
import "./chunk-DD6V44MM.js";
import {
  counted
} from "./chunk-AKRLRSPW.js";
import {
  modesOf,
  parseTarget
} from "./chunk-6PYWYFD6.js";
import "./chunk-XSM4ZALR.js";
import {
  OracleError,
  fileError,
  formatProblem
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/check-folder.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
function disassembly({ name, waveSize }, target, object, listing2) {
  const code = Buffer.from(textOf(object));
  const lines = listing2.map(({ text: text2, offset, location }, index) => {
    const end = listing2[index + 1]?.offset ?? object.kernels[0].marks.at(-1);
    const words = Buffer.from(code.subarray(offset, end)).swap32().toString("hex").match(/.{8}/g) ?? [];
    const assembly = text2 ?? `.long ${words.map((word) => `0x${word}`).join(", ")}`;
    return `${assembly.padEnd(72)} ; ${words.join(" ")}${location.line ? `, line ${location.line}` : ""}`;
  });
  return [`; ${name}, for ${target} in wave${waveSize}`, ...lines, ""].join("\n");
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
    add: (testCase, target, object, listing2) => attempt(() => {
      mkdirSync(path.join(folder, target), { recursive: true });
      writeFileSync(path.join(folder, target, `${testCase.name}.hsaco`), object.bytes);
      writeFileSync(path.join(folder, target, `${testCase.name}.s`), disassembly(testCase, target, object, listing2));
    }),
    finish: (summary) => writeWhole(path.join(folder, "check.json"), [Buffer.from(`${JSON.stringify(summary, null, 2)}
`)])
  };
}

// src/jobs/check-cases.ts
var DEADLINE_MS = 6e4;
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
function inspect({ testCase, built, listing: listing2 }, target, { summary, readings, folder }) {
  const checked = { name: testCase.name, target: target.name };
  const object = withModes({ ...built.object, kernels: [built.kernel] }, target, testCase.modes);
  const wrong = modesOf(target.name).find(
    (mode) => readMode(descriptorOf(object, built.kernel), mode) !== testCase.modes[mode]
  );
  if (wrong)
    return {
      ...checked,
      status: "failed",
      problem: { ...testCase.location, message: `the kernel lacks its ${wrong} mode` }
    };
  summary.warnings.push(...built.warnings, ...findTraps(testCase, listing2));
  noteRawWords(readings, target.name, listing2);
  folder?.add(testCase, target.name, object, listing2);
  return { ...checked, status: "assembled" };
}
async function listAll(worker, pairs) {
  const listings = /* @__PURE__ */ new Map();
  const bodies = new Map(pairs.map(([{ body }, built]) => [built, body]));
  for (const group of groupBy([...bodies], ([{ object }]) => object)) {
    const kernels = group.map(([{ kernel }, body]) => ({ body, kernel }));
    const listed = await worker.call(DEADLINE_MS, "disassemble", group[0][0].object, kernels);
    group.forEach(([built], index) => listings.set(built, listed[index]));
  }
  return listings;
}
async function checkTarget(cases, target, options, findings) {
  let worker = new WorkerProcess();
  const open = () => worker.call(DEADLINE_MS, "useAssembler", target.name, options.assembler);
  const supply = async () => {
    if (worker.alive) return worker;
    await worker.close();
    worker = new WorkerProcess();
    await open();
    return worker;
  };
  try {
    findings.summary.targets.push({ target: target.name, assembler: await open() });
    for await (const batch of prepareCases(cases, target, supply, { separately: findings.folder !== void 0 })) {
      const listings = await listAll(
        await supply(),
        batch.filter((pair) => !("status" in pair[1]))
      );
      for (const [testCase, built] of batch) {
        const checked = "status" in built ? unassembled(testCase, target.name, built) : inspect({ testCase, built, listing: listings.get(built) ?? [] }, target, findings);
        findings.summary.cases.push(checked);
      }
    }
  } finally {
    await worker.close();
  }
}
async function checkCases(cases, options) {
  const targets = [...new Set(options.targets.map((text2) => parseTarget(text2).name))].map(parseTarget);
  if (targets.length === 0) throw new OracleError("Name at least one target to check for, such as gfx1030");
  const summary = { hardware_executed: false, targets: [], cases: [], warnings: [] };
  const findings = {
    summary,
    readings: /* @__PURE__ */ new Map(),
    folder: options.out === void 0 ? void 0 : openCheckFolder(options.out)
  };
  for (const target of targets) await checkTarget(cases, target, options, findings);
  const warnings = [...summary.warnings, ...ambiguousRawWords(findings.readings)];
  summary.warnings = [...new Map(warnings.map((warning) => [formatProblem(warning), warning])).values()];
  await findings.folder?.finish(summary);
  return summary;
}

// src/action/check-summary.ts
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

// src/action/modes/check.ts
function sourceToCheck(step) {
  const { pull_request: pull } = step.job.payload;
  return readsWorkspace(step) ? folderSource(workspace()) : sourceOf(step, pull?.head.sha ?? step.job.commit);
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
  if (lines.length > 0 && step.settings.failOn.includes("errors")) failStep(`"fail-on" has errors: ${verdict}`);
}
async function check(step) {
  const { manifest, target: targets, assembler } = step.settings;
  const cases = await readCases(sourceToCheck(step), manifest);
  if (cases instanceof OracleError)
    return tell(step, { hardware_executed: false, targets: [], cases: [], warnings: [] }, cases.problems);
  const summary = await checkCases(cases, { targets, assembler, out: step.results });
  setOutputs({ "run-folder": step.results });
  tell(step, summary, []);
}
export {
  check
};
