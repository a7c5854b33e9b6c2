import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  answerCancellation,
  answerFailure,
  currentJob
} from "./chunk-7C5OQCZ6.js";
import {
  NAME_PART,
  ROLES,
  _enum,
  annotate,
  array,
  coerce_exports,
  connect,
  explainFailure,
  log,
  object,
  planSchema,
  statusOf,
  string,
  union
} from "./chunk-A6LWG2GJ.js";
import {
  getInput
} from "./chunk-FZKDJR52.js";
import {
  NEVER,
  RUNTIME_NAMES
} from "./chunk-TTKYDTN6.js";
import "./chunk-FP6LGB4K.js";
import {
  parseTarget
} from "./chunk-GS4SZ76S.js";
import "./chunk-RUR6Y3ST.js";
import {
  variable
} from "./chunk-MRENHMUB.js";
import {
  OracleError,
  messageOf
} from "./chunk-BVUPRSOX.js";
import "./chunk-LQK3ML4U.js";

// src/action/inputs/inputs.ts
import path from "node:path";

// src/action/inputs/input-types.ts
function oneOf(values) {
  return _enum(values, `must be one of ${values.join(", ")}`);
}
var flag = oneOf(["true", "false"]).transform((text) => text === "true");
function numberFrom(least, most) {
  const message = `must be a number from ${least} to ${most}`;
  return coerce_exports.number(message).min(least, message).max(most, message);
}
function listOf(item) {
  return string().transform((text) => text.split(/[\s,]+/).filter(Boolean)).pipe(array(item));
}
var namePart = string().regex(NAME_PART, 'must be up to 64 letters, digits and "_", in words joined by "-"');
var targetName = string("must name a target, such as gfx1030").transform((text, context) => {
  try {
    return parseTarget(text).name;
  } catch (error) {
    context.addIssue(messageOf(error));
    return NEVER;
  }
});
var shard = string().regex(/^\d{1,3}\/\d{1,3}$/, "must be like 1/2").transform((text) => ({ index: Number(text.split("/")[0]), count: Number(text.split("/")[1]) })).refine(({ index, count }) => index >= 1 && index <= count, "counts from 1, as in 1/2 and 2/2");
function parsedBy(parse, contents) {
  return string().transform((text, context) => {
    try {
      return parse(text);
    } catch (error) {
      context.addIssue(messageOf(error).split("\n")[0]);
      return NEVER;
    }
  }).pipe(contents);
}
var commandWords = parsedBy(
  (text) => text.startsWith("[") ? JSON.parse(text) : text.split(/\s+/),
  array(string("must list only strings")).min(1, "must name a program")
);

// src/action/inputs/inputs.ts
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
  "rate-limit-minutes": "5",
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
  mode: oneOf(["all", "plan", "measure", "report", "check", "verify", "verify-comment"]),
  manifest: repositoryPath,
  source: oneOf(["auto", "commit", "workspace"]),
  label: string(),
  labelRole: oneOf(ROLES),
  requireLabel: oneOf(["true", "forks", "false"]),
  pullRequest: string().regex(/^#?\d{1,9}$/, "must be a number").transform((text) => Number(text.replace("#", ""))).optional(),
  commit: string().optional(),
  onlyTargets: listOf(string().toLowerCase()).optional(),
  fleet: string().optional(),
  fleetFile: repositoryPath.optional(),
  plan: parsedBy(JSON.parse, planSchema).optional(),
  name: namePart.optional(),
  runtime: oneOf(RUNTIME_NAMES).optional(),
  assembler: oneOf(["comgr", "clang"]).optional(),
  device: string().optional(),
  target: listOf(targetName).default([]),
  shard: shard.optional(),
  command: commandWords.optional(),
  baseline: union(
    [_enum(["auto", "measure", "none"]), repositoryPath.transform((folder) => ({ folder }))],
    "must be auto, measure, none or a folder's path from the repository's root"
  ),
  baselineWorkflow: string().transform((file) => path.posix.basename(file)).optional(),
  compareEmulator: flag,
  failOn: listOf(oneOf(["errors", "expectations", "drift", "changes", "mismatches", "none"])),
  comment: oneOf(["true", "false", "on-change"]),
  key: namePart,
  upload: flag,
  retentionDays: numberFrom(1, 400).int("must be a whole number").optional(),
  waitMinutes: numberFrom(0, 1440),
  rateLimitMinutes: numberFrom(0, 61),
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
function describeIssue({ path: [field], message }) {
  if (field === "plan") return 'The input "plan" must be the "plan" output of a step with "mode: plan"';
  return `The input "${inputName(field)}": ${message}`;
}
function conflictsOf({ mode, fleet, fleetFile, plan, target, command, sharedInputs }) {
  const takesTargets = mode === "check" || mode === "verify";
  const rules = [
    [
      mode === "plan" && !fleet && !fleetFile,
      '"mode: plan" needs the input "fleet", such as "- target: gfx1030", or "fleet-file"'
    ],
    [!!fleet && !!fleetFile, 'Give either "fleet" or "fleet-file"'],
    [
      mode !== "plan" && !takesTargets && !!fleetFile,
      'The input "fleet-file" belongs to the modes plan, check and verify'
    ],
    [mode === "verify" && !command, '"mode: verify" needs the input "command", such as "build/model"'],
    [mode !== "verify" && !!command, 'The input "command" belongs to "mode: verify"'],
    [mode !== "plan" && !!fleet, 'The input "fleet" belongs to "mode: plan"'],
    [
      !!plan && mode !== "measure" && mode !== "report",
      'The input "plan" belongs to "mode: measure" and "mode: report"'
    ],
    [
      mode === "check" && target.length === 0 && !fleetFile,
      '"mode: check" needs the input "target", such as "gfx1030, gfx1100", or "fleet-file"'
    ],
    [
      !takesTargets && target.length > 1,
      'Only "mode: check" and "mode: verify" take several targets: measure them as a fleet'
    ],
    ...Object.entries(sharedInputs).map(([name, value]) => [
      !!plan && plan.inputs[name] !== value,
      `The input "${name}" comes from the plan: set it on the step with "mode: plan"`
    ])
  ];
  return rules.filter(([broken]) => broken).map(([, message]) => message);
}
function givenInputs(getInput2) {
  const entries = INPUT_NAMES.map((name) => [name, getInput2(name)]);
  return Object.fromEntries(entries.filter(([name, value]) => value !== "" && value !== DEFAULTS[name]));
}
function readInputs(getInput2) {
  const given = givenInputs(getInput2);
  const own = parseInputs(given);
  const conflicts = conflictsOf(own);
  if (conflicts.length > 0) throw refusal(conflicts);
  return own.plan ? parseInputs({ ...given, ...own.plan.inputs }) : own;
}
function salvageInputs(getInput2) {
  const given = givenInputs(getInput2);
  const fields = Object.entries(schema.shape).map(([field, type]) => [inputName(field), type]);
  const wrong = fields.filter(([name, type]) => name in given && !type.safeParse(given[name]).success).map(([name]) => name);
  if (wrong.includes("mode")) return void 0;
  const right = Object.fromEntries(Object.entries(given).filter(([name]) => !wrong.includes(name)));
  return parseInputs({ ...right, ...parseInputs(right).plan?.inputs });
}

// src/action/step.ts
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path2 from "node:path";
var ActionStep = class {
  constructor(inputs) {
    this.inputs = inputs;
    this.subject = inputs.plan?.subject;
    for (const folder of [this.results, this.scratch]) mkdirSync(folder);
  }
  inputs;
  job = currentJob();
  home = mkdtempSync(path2.join(variable("RUNNER_TEMP") ?? tmpdir(), "hw-oracle-"));
  /** Left for the job's later steps. The runner empties its temporary folder when the job ends. */
  results = path2.join(this.home, "results");
  scratch = path2.join(this.home, "scratch");
  cancellation = new AbortController();
  signal = this.cancellation.signal;
  client;
  /** Files' contents by git's hash, which a commit mostly shares with its base. */
  blobs = /* @__PURE__ */ new Map();
  handedFiles;
  /** From the plan, or once a request is approved. */
  subject;
  /** Whether whoever asked has been told the results, or why there are none. */
  isAnswered = false;
  get github() {
    const { token, rateLimitMinutes } = this.inputs;
    return this.client ??= connect(token, this.job.apiUrl, this.job.repository, rateLimitMinutes);
  }
  /** A step whose token may write, and that owes a request its answer. */
  get answersRequests() {
    return ["all", "plan", "report"].includes(this.inputs.mode);
  }
  /** A step that only measures the workspace, and makes no request. */
  get isOffline() {
    const { mode, upload, plan, source } = this.inputs;
    return mode === "measure" && !upload && !plan && source !== "commit";
  }
  get maxArtifactBytes() {
    return this.inputs.maxArtifactSize * 2 ** 20;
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

// src/action/main.ts
var MODES = {
  all: async (step) => (await import("./measure-W5YVJTG3.js")).measure(step),
  plan: async (step) => (await import("./plan-IXUGXFTM.js")).plan(step),
  measure: async (step) => (await import("./measure-W5YVJTG3.js")).measure(step),
  report: async (step) => (await import("./report-XRQ5Q2YN.js")).report(step),
  check: async (step) => (await import("./check-NRRZBJNC.js")).check(step),
  verify: async (step) => (await import("./verify-OWQCJ7SS.js")).verify(step),
  "verify-comment": async (step) => (await import("./verify-OWQCJ7SS.js")).commentOnVerdict(step)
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
      if (step.signal.aborted) return;
      step.cancel();
      void answerCancellation(step);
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
    step = new ActionStep(readInputs(getInput));
    stopOnSignals(step);
    await MODES[step.inputs.mode](step);
  } catch (error) {
    process.exitCode = 1;
    if (step?.signal.aborted) return tellFailure(new OracleError(CANCELLED, "cancelled"));
    tellFailure(error);
    const inputs = step ? void 0 : salvageInputs(getInput);
    if (inputs) step = new ActionStep(inputs);
    if (step) await answerFailure(step, error);
  } finally {
    step?.cleanUp();
  }
}
await run();
