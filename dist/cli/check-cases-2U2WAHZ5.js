import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findTraps,
  prepareCases,
  registersIn
} from "./chunk-ER4GFXUA.js";
import {
  descriptorOf,
  readMode,
  textOf,
  withModes
} from "./chunk-2OPI27PU.js";
import "./chunk-Z3ZQVOHH.js";
import "./chunk-PQZC4HIU.js";
import "./chunk-C6PH5IIR.js";
import {
  WorkerProcess
} from "./chunk-YTIJ4525.js";
import "./chunk-ZSFBWBLV.js";
import {
  writeWhole
} from "./chunk-46MJBE2M.js";
import {
  groupBy
} from "./chunk-P3XORCCD.js";
import "./chunk-RN2R2H4M.js";
import {
  modesOf,
  parseTarget
} from "./chunk-NLSMZUUM.js";
import "./chunk-34KIYZV5.js";
import "./chunk-JZ4GULAR.js";
import "./chunk-L57RTLKV.js";
import "./chunk-HWT6WZSN.js";
import "./chunk-HHUUROBL.js";
import "./chunk-VQ4WO3QG.js";
import {
  OracleError,
  fileError,
  formatProblem
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/jobs/check-folder.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
function disassembly({ name, waveSize }, target, object, listing) {
  const code = Buffer.from(textOf(object));
  const lines = listing.map(({ text, offset, location }, index) => {
    const end = listing[index + 1]?.offset ?? object.kernels[0].marks.at(-1);
    const words = Buffer.from(code.subarray(offset, end)).swap32().toString("hex").match(/.{8}/g) ?? [];
    const assembly = text ?? `.long ${words.map((word) => `0x${word}`).join(", ")}`;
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
    add: (testCase, target, object, listing) => attempt(() => {
      mkdirSync(path.join(folder, target), { recursive: true });
      writeFileSync(path.join(folder, target, `${testCase.name}.hsaco`), object.bytes);
      writeFileSync(path.join(folder, target, `${testCase.name}.s`), disassembly(testCase, target, object, listing));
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
function noteRawWords(readings, target, listing) {
  const raw = listing.filter((instruction) => instruction.raw);
  for (const instructions of groupBy(raw, ({ location }) => location.line)) {
    const key = JSON.stringify(instructions[0].location);
    const reading = readings.get(key) ?? { place: instructions[0].location, texts: /* @__PURE__ */ new Map() };
    reading.texts.set(target, instructions.map(({ text }) => text ?? "nothing that LLVM knows").join("; "));
    readings.set(key, reading);
  }
}
function ambiguousRawWords(readings) {
  const essence = (text) => JSON.stringify([text.match(/(^|; )\w+/g), registersIn(text).filter(({ kind }) => kind === "v")]);
  return [...readings.values()].filter(({ texts }) => new Set([...texts.values()].map(essence)).size > 1).map(({ place, texts }) => ({
    ...place,
    message: `this .long decodes differently: ${[...texts].map(([target, text]) => `on ${target} as ${text}`).join(", ")}`
  }));
}
function inspect({ testCase, built, listing }, target, { summary, readings, folder }) {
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
  summary.warnings.push(...built.warnings, ...findTraps(testCase, listing));
  noteRawWords(readings, target.name, listing);
  folder?.add(testCase, target.name, object, listing);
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
  const targets = [...new Set(options.targets.map((text) => parseTarget(text).name))].map(parseTarget);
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
export {
  checkCases
};
