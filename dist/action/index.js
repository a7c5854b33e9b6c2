import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  _enum,
  array,
  flag,
  fleetSchema,
  int,
  listOf,
  namePart,
  numberFrom,
  object,
  oneOf,
  parsedBy,
  record,
  shard,
  string,
  targetName,
  union
} from "./chunk-CYGC36BW.js";
import {
  ROLES,
  connect,
  currentJob,
  explainFailure,
  statusOf
} from "./chunk-LGSY4BEI.js";
import {
  annotate,
  log
} from "./chunk-RI2WSUBI.js";
import "./chunk-ZQGGGPX6.js";
import {
  getInput
} from "./chunk-DD6V44MM.js";
import {
  RUNTIME_NAMES
} from "./chunk-635JPXH5.js";
import "./chunk-6PYWYFD6.js";
import {
  variable
} from "./chunk-XSM4ZALR.js";
import {
  OracleError
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/action/settings.ts
import path from "node:path";

// src/action/plan-format.ts
var commit = string().regex(/^[0-9a-f]{40}$/);
var subjectSchema = object({
  commit,
  pull: int().optional(),
  /** For a pull request, its merge base. On the default branch, the commit itself. */
  base: object({ branch: string(), commit }),
  order: int(),
  /** The targets that a label narrowed the measurement to. */
  narrowedTo: array(string()).optional()
});
var planSchema = object({
  subject: subjectSchema,
  /** Artifacts of earlier attempts answer an earlier plan. */
  attempt: int(),
  runners: array(object({ name: string(), target: string(), shards: int() })),
  /** The planning step's inputs that hold for the later steps too. */
  inputs: record(string(), string())
});

// src/action/settings.ts
var DEFAULTS = {
  mode: "all",
  manifest: "hw-oracle.yml",
  source: "auto",
  label: "hw-oracle",
  "label-role": "write",
  "require-label": "true",
  baseline: "auto",
  "compare-emulator": "false",
  "fail-on": "errors, expectations",
  comment: "true",
  key: "hw-oracle",
  upload: "true",
  "wait-minutes": "20",
  "max-artifact-size": "8192"
};
var SHARED_INPUTS = [
  "manifest",
  "source",
  "baseline",
  "baseline-workflow",
  "compare-emulator",
  "fail-on",
  "comment",
  "key",
  "retention-days",
  "max-artifact-size"
];
var repositoryPath = string().transform((text) => path.posix.normalize(text.replaceAll("\\", "/"))).refine(
  (file) => !path.win32.isAbsolute(file) && file.split("/")[0] !== "..",
  "must be a path from the repository's root"
);
var schema = object({
  mode: oneOf(["all", "plan", "measure", "report", "check"]),
  manifest: repositoryPath,
  source: oneOf(["auto", "commit", "workspace"]),
  label: string(),
  labelRole: oneOf(ROLES),
  requireLabel: oneOf(["true", "forks", "false"]),
  fleet: fleetSchema.optional(),
  plan: parsedBy(JSON.parse, planSchema).optional(),
  name: namePart.optional(),
  runtime: oneOf(RUNTIME_NAMES).optional(),
  assembler: oneOf(["comgr", "clang"]).optional(),
  device: string().optional(),
  target: listOf(targetName).default([]),
  shard: shard.optional(),
  baseline: union(
    [_enum(["auto", "measure", "none"]), repositoryPath.transform((folder) => ({ folder }))],
    "must be auto, measure, none or a folder's path from the repository's root"
  ),
  baselineWorkflow: string().transform((file) => path.posix.basename(file)).optional(),
  compareEmulator: flag,
  failOn: listOf(oneOf(["errors", "expectations", "drift", "changes", "none"])),
  comment: oneOf(["true", "false", "on-change"]),
  key: namePart,
  upload: flag,
  retentionDays: numberFrom(1, 400).int("must be a whole number").optional(),
  waitMinutes: numberFrom(0, 1440),
  maxArtifactSize: numberFrom(1, 2 ** 20),
  token: string().default("")
});
function inputName(field) {
  return String(field).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
var INPUT_NAMES = Object.keys(schema.shape).map(inputName);
function refusal(messages) {
  return new OracleError([...new Set(messages)].map((message) => ({ message })));
}
function parseInputs(given) {
  const inputs = { ...DEFAULTS, ...given };
  const fields = Object.keys(schema.shape).map((field) => [field, inputs[inputName(field)]]);
  const { data, error } = schema.safeParse(Object.fromEntries(fields));
  if (error) throw refusal(error.issues.map(describeIssue));
  const shared = Object.entries(given).filter(([name]) => SHARED_INPUTS.includes(name));
  return { ...data, sharedInputs: Object.fromEntries(shared) };
}
function describeIssue({ path: [field, entry, key], message }) {
  if (field === "plan") return 'The input "plan" must be the "plan" output of a step with "mode: plan"';
  const runner = field === "fleet" && typeof entry === "number" ? `, runner ${entry + 1}` : "";
  return `The input "${inputName(field)}"${runner}${key ? `, "${String(key)}"` : ""}: ${message}`;
}
function conflictsOf({ mode, fleet, plan, target, sharedInputs }) {
  const rules = [
    [mode === "plan" && !fleet, '"mode: plan" needs the input "fleet", such as "- target: gfx1030"'],
    [mode !== "plan" && !!fleet, 'The input "fleet" belongs to "mode: plan"'],
    [
      !!plan && mode !== "measure" && mode !== "report",
      'The input "plan" belongs to "mode: measure" and "mode: report"'
    ],
    [mode === "check" && target.length === 0, '"mode: check" needs the input "target", such as "gfx1030, gfx1100"'],
    [mode !== "check" && target.length > 1, 'Only "mode: check" takes several targets: measure them as a fleet'],
    ...Object.entries(sharedInputs).map(([name, value]) => [
      !!plan && plan.inputs[name] !== value,
      `The input "${name}" comes from the plan: set it on the step with "mode: plan"`
    ])
  ];
  return rules.filter(([broken]) => broken).map(([, message]) => message);
}
function readSettings(getInput2) {
  const entries = INPUT_NAMES.map((name) => [name, getInput2(name)]);
  const given = Object.fromEntries(entries.filter(([name, value]) => value !== "" && value !== DEFAULTS[name]));
  const own = parseInputs(given);
  const conflicts = conflictsOf(own);
  if (conflicts.length > 0) throw refusal(conflicts);
  return own.plan ? parseInputs({ ...given, ...own.plan.inputs }) : own;
}

// src/action/step.ts
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path2 from "node:path";
var Step = class {
  constructor(settings) {
    this.settings = settings;
    for (const folder of [this.results, this.scratch]) mkdirSync(folder);
  }
  settings;
  job = currentJob();
  home = mkdtempSync(path2.join(variable("RUNNER_TEMP") ?? tmpdir(), "hw-oracle-"));
  /** Left for the job's later steps. The runner empties its temporary folder when the job ends. */
  results = path2.join(this.home, "results");
  scratch = path2.join(this.home, "scratch");
  cancellation = new AbortController();
  signal = this.cancellation.signal;
  client;
  get github() {
    return this.client ??= connect(this.settings.token, this.job.apiUrl, this.job.repository);
  }
  /** A step that only measures the workspace, and makes no request. */
  get isOffline() {
    const { mode, upload, plan, source } = this.settings;
    return mode === "measure" && !upload && !plan && source !== "commit";
  }
  get maxArtifactBytes() {
    return this.settings.maxArtifactSize * 2 ** 20;
  }
  scratchFolder() {
    return mkdtempSync(this.scratch + path2.sep);
  }
  cancel() {
    this.cancellation.abort();
  }
  cleanUp() {
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }
};

// src/action/run.ts
var MODES = {
  all: async (step) => (await import("./measure-A7FJSTJH.js")).measure(step),
  plan: async (step) => (await import("./plan-GFUNMSST.js")).plan(step),
  measure: async (step) => (await import("./measure-A7FJSTJH.js")).measure(step),
  report: async (step) => (await import("./report-HRHS6CDR.js")).report(step),
  check: async (step) => (await import("./check-DVVMP5PD.js")).check(step)
};
var CANCEL_GRACE_MS = 5e3;
var CANCELLED = "The job was cancelled, so nothing more is published.";
function stopOnSignals(step) {
  const giveUp = () => {
    annotate("error", CANCELLED);
    step.cleanUp();
    process.exit(1);
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGBREAK"]) {
    process.on(signal, () => {
      step.cancel();
      setTimeout(giveUp, CANCEL_GRACE_MS).unref();
    });
  }
}
function tellFailure(error) {
  if (error instanceof OracleError) return error.problems.forEach((problem) => annotate("error", problem));
  annotate("error", explainFailure(error));
  if (error instanceof Error && statusOf(error) === void 0) log(error.stack ?? "");
}
async function run() {
  let step;
  try {
    step = new Step(readSettings(getInput));
    stopOnSignals(step);
    await MODES[step.settings.mode](step);
  } catch (error) {
    process.exitCode = 1;
    tellFailure(step?.signal.aborted ? new OracleError(CANCELLED) : error);
  } finally {
    step?.cleanUp();
  }
}

// src/action/main.ts
await run();
